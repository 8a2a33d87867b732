// The geometry that a shape gets for its size on screen.
#include "math/scalar.h"
#include "render/collect/terrain_lod.h"
#include "render/collected.h"

TEST(small_shapes_become_impostors_unless_sliced_or_at_full_detail) {
    static const struct {
        ShapeKind kind;
        double distance;
        DrawMethod method;
    } cases[] = {
        {SHAPE_CUBE, 10, DRAW_BOX},
        {SHAPE_CUBE, 500, DRAW_SPRITE},
        {SHAPE_CUBE, 1000, DRAW_BOX},
        {SHAPE_SPHERE, 5, DRAW_PRIMITIVE},
        {SHAPE_SPHERE, 100, DRAW_SPRITE},
        {SHAPE_SPHERE, 1000, DRAW_PRIMITIVE},
        {SHAPE_CYLINDER, 10, DRAW_TUBE},
        {SHAPE_CYLINDER, 200, DRAW_SLIVER},
        {SHAPE_CYLINDER, 1000, DRAW_PRIMITIVE},
    };
    Collected *collected = *state;
    for (int i = 0; i < COUNT_OF(cases); i++)
        collected_add(collected, shape_at(cases[i].kind, (Vec3){0, 0, -cases[i].distance}, 1));
    for (int full = 0; full < 2; full++) {
        collected->pass.full_detail = full;
        collected_run(collected);
        for (int i = 0; i < COUNT_OF(cases); i++)
            assert_int_equal(collected_find(collected, i).key.method,
                             full ? DRAW_PRIMITIVE : cases[i].method);
    }
}

TEST(a_round_shapes_polygon_is_within_half_a_pixel_of_its_circle) {
    for (int i = 0; i < 200; i++)
        collected_add(*state, shape_at(SHAPE_CONE, (Vec3){0, 0, -3 - i}, 1));
    collected_run(*state);
    for (int i = 0; i < 200; i++) {
        int sides = level_sides[collected_find(*state, i).key.model];
        assert_true(250.0 / (3 + i) * (1 - cos(PI / sides)) < 0.5);
    }
    assert_int_equal(collected_find(*state, 199).key.model, 0);
}

TEST(a_shape_around_the_eye_shows_its_inside) {
    int room = collected_add(*state, shape_at(SHAPE_CUBE, (Vec3){0, 0, -4}, 10));
    int wall = collected_add(*state, shape_at(SHAPE_CUBE, (Vec3){0, 0, -6}, 10));
    collected_run(*state);
    assert_true(collected_find(*state, room).key.flags & BATCH_INSIDE);
    assert_false(collected_find(*state, wall).key.flags & BATCH_INSIDE);
}

// Seen from above, triangles that neither overlap nor leave gaps have the area of the grid.
TEST(a_terrain_has_fewer_triangles_from_afar_and_they_still_tile_it) {
    enum { CELLS = 100 };
    Mesh terrain = {.columns = CELLS + 1};
    for (int z = 0; z <= CELLS; z++)
        for (int x = 0; x <= CELLS; x++)
            arrput(terrain.vertices,
                   ((Vertex){
                       .position = {{(float)x - 50, sinf((float)(x * z) / 300), (float)z - 50}}}));
    TerrainLod lod = {0};
    terrain_lod_build(&lod, &terrain);
    ptrdiff_t most = 2 * CELLS * CELLS;
    for (int height = 100; height <= 900; height *= 3) {
        View view = ((Collected *)*state)->pass.view;
        view.rotation = glms_quat(-GLM_PI_2f, 1, 0, 0);
        Matrix lift = matrix_from_pose((Vec3){0, -height, 0}, QUAT_IDENTITY),
               turn = view_matrix(&view);
        view.view_matrix = matrix_multiply(&turn, &lift);
        view.has_view_matrix = true;
        Frustum frustum = frustum_make(&view, 1000, 1000, 0);
        terrain_lod_choose(&lod, &terrain, &frustum);
        double area = 0;
        for (ptrdiff_t i = 0; i < arrlen(lod.triangles); i++) {
            const uint32_t *corners = lod.triangles[i].corners;
            vec3s a = terrain.vertices[corners[0]].position;
            float upward = glms_vec3_cross(glms_vec3_sub(terrain.vertices[corners[1]].position, a),
                                           glms_vec3_sub(terrain.vertices[corners[2]].position, a))
                               .y;
            assert_true(upward >= 0);
            area += upward / 2;
        }
        assert_near(area, CELLS * CELLS, 1e-6);
        assert_true(arrlen(lod.triangles) < most);
        most = arrlen(lod.triangles);
    }
    terrain_lod_free(&lod);
    arrfree(terrain.vertices);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COLLECT_TEST(small_shapes_become_impostors_unless_sliced_or_at_full_detail),
        COLLECT_TEST(a_round_shapes_polygon_is_within_half_a_pixel_of_its_circle),
        COLLECT_TEST(a_shape_around_the_eye_shows_its_inside),
        COLLECT_TEST(a_terrain_has_fewer_triangles_from_afar_and_they_still_tile_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
