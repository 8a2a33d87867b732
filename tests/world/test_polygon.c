#include "base/memory.h"
#include "math/scalar.h"
#include "support/testing.h"
#include "world/polygon.h"

// An outline is an stb_ds array of points with z = 0.
static void add(Vec3 **outline, double x, double y) {
    arrput(*outline, ((Vec3){x, y, 0}));
}

static Triangle *triangulate(const Vertex *vertices, uint32_t count, uint32_t first,
                             bool reversed) {
    uint32_t *corners = memory_new(count, sizeof *corners);
    for (uint32_t i = 0; i < count; i++) corners[i] = (first + (reversed ? count - i : i)) % count;
    void *scratch = memory_new(polygon_scratch_size(count), 1);
    Triangle *triangles = memory_new(count - 2, sizeof *triangles);
    polygon_triangulate((FacePolygon){vertices, corners, count}, scratch, triangles);
    free(scratch);
    free(corners);
    return triangles;
}

// Clipping keeps the signed area, so the triangles cover the outline exactly if none is backwards.
// The outline is laid in a random plane, with a random first corner and winding. Frees it.
static void assert_covered(Vec3 *outline, Random *random, bool tilted) {
    static const Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    int axis = random_below(random, 3), count = (int)arrlen(outline);
    Vec3 u = tilted ? random_direction(random) : axes[axis];
    Vec3 v = vec3_cross(u, tilted ? random_direction(random) : axes[(axis + 1) % 3]);
    v = vec3_scale(v, 1 / vec3_length(v));
    Vertex *vertices = memory_new(count, sizeof *vertices);
    double area = 0;
    for (int i = 0; i < count; i++) {
        Vec3 point = outline[i];
        vertices[i].position =
            vec3_to_floats(vec3_add(vec3_scale(u, point.x), vec3_scale(v, point.y)));
        area += vec3_cross(point, outline[(i + 1) % count]).z;
    }
    bool reversed = random_below(random, 2);
    Triangle *triangles = triangulate(vertices, count, random_below(random, count), reversed);
    double forwards = 0, backwards = 0;
    for (int i = 0; i < count - 2; i++) {
        double part = vec3_dot(triangle_normal(vertices, triangles[i]), vec3_cross(u, v));
        *((part * area > 0) != reversed ? &forwards : &backwards) += fabs(part);
    }
    assert_near(forwards / fabs(area), 1, 1e-4);
    assert_near(backwards / fabs(area), 0, tilted ? 1e-5 : 0);
    free(triangles);
    free(vertices);
    arrfree(outline);
}

static Vec3 *star(int count, Random *random) {
    Vec3 *outline = NULL;
    for (int i = 0; i < count; i++) {
        double radius = random_between(random, 1, 10), angle = 2 * PI * i / count;
        add(&outline, radius * cos(angle), radius * sin(angle));
    }
    return outline;
}

// Columns of random heights on a grid, which puts many corners in line with one another.
static Vec3 *skyline(int columns, Random *random) {
    Vec3 *outline = NULL;
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < columns; i++) {
            int height = side * (1 + random_below(random, 3)), x = side < 0 ? i : columns - i;
            add(&outline, x, height); // Level neighbours repeat a point.
            add(&outline, x - side, height);
        }
    }
    return outline;
}

static Vec3 *spiral(int count) {
    Vec3 *outline = NULL;
    for (int i = 0; i < count; i++) {
        bool outer = i < count / 2;
        double angle = 0.1 * (outer ? i : count - 1 - i), radius = 5 + angle + 3 * outer;
        add(&outline, radius * cos(angle), radius * sin(angle));
    }
    return outline;
}

// A wall with a row of windows, each reached by a cut from the floor.
static Vec3 *wall(int windows) {
    static const int steps[][2] = {{0, 0}, {1, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}, {1, 0}};
    Vec3 *outline = NULL;
    for (int i = 0; i < windows; i++)
        for (int j = 0; j < COUNT_OF(steps); j++) add(&outline, 3 * i + steps[j][0], steps[j][1]);
    add(&outline, 3 * windows, 0);
    add(&outline, 3 * windows, 3);
    add(&outline, 0, 3);
    return outline;
}

TEST(outlines_are_covered_exactly_in_any_plane_and_winding) {
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        assert_covered(star(4 + i % 40, &random), &random, i % 2);
        assert_covered(skyline(1 + i % 23, &random), &random, i % 2);
        assert_covered(wall(1 + i % 5), &random, i % 2);
        if (i < 200) assert_covered(spiral(4 + 2 * i), &random, i % 2);
    }
}

TEST(large_outlines_are_covered) {
    enum { COUNT = 40000 };
    Random random = {2};
    assert_covered(star(COUNT, &random), &random, false);
    assert_covered(skyline(COUNT / 4, &random), &random, false);
    assert_covered(spiral(COUNT), &random, true);
    assert_covered(wall(COUNT / 8), &random, false);
}

TEST(an_outline_that_crosses_itself_gets_triangles_of_its_own_corners) {
    Random random = {3};
    for (uint32_t count = 3; count < 200; count++) {
        Vertex vertices[200], *end = vertices + count;
        for (Vertex *vertex = vertices; vertex < end; vertex++)
            vertex->position = vec3_to_floats(random_point(&random, count % 7));
        Triangle *triangles = triangulate(vertices, count, 0, false);
        for (uint32_t i = 0; i < count - 2; i++) {
            const uint32_t *corners = triangles[i].corners;
            for (int j = 0; j < 3; j++)
                assert_true(corners[j] < count && corners[j] != corners[(j + 1) % 3]);
        }
        free(triangles);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outlines_are_covered_exactly_in_any_plane_and_winding),
        cmocka_unit_test(large_outlines_are_covered),
        cmocka_unit_test(an_outline_that_crosses_itself_gets_triangles_of_its_own_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
