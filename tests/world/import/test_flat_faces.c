// Which faces of a mesh with no normals end up sharing vertices.
#include "base/memory.h"
#include "math/scalar.h"
#include "support/testing.h"
#include "world/import/flat_faces.h"

// A strip of unit squares along x, which bends upwards by `degrees` at each of its inner edges.
static Mesh bent_strip(uint32_t squares, double degrees) {
    Mesh mesh = {0};
    Vec3 at = {0};
    for (uint32_t i = 0; i <= squares; i++) {
        for (int z = 0; z < 2; z++)
            arrput(mesh.vertices,
                   ((Vertex){{{(float)at.x, (float)at.y, (float)z}}, .color = RGBA_WHITE}));
        at = vec3_add(at, (Vec3){cos(radians(i * degrees)), sin(radians(i * degrees)), 0});
        if (i == squares) break;
        arrput(mesh.triangles, ((Triangle){{2 * i, 2 * i + 1, 2 * i + 2}}));
        arrput(mesh.triangles, ((Triangle){{2 * i + 2, 2 * i + 1, 2 * i + 3}}));
    }
    return mesh;
}

TEST(faces_are_flat_unless_the_mesh_is_dense_and_they_nearly_lie_in_one_plane) {
    (void)state;
    const struct {
        uint32_t squares;
        double degrees, most_error;
        uint32_t vertices;
    } cases[] = {{50, 0, 0, 102},
                 {50, 2, 0, 200},
                 {DENSE_MESH / 2, 10, 0, 2 * DENSE_MESH},
                 {DENSE_MESH / 2, 4, 4, DENSE_MESH + 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Mesh mesh = bent_strip(cases[i].squares, cases[i].degrees);
        mesh_split_faces(&mesh);
        mesh_finish(&mesh);
        assert_int_equal(arrlen(mesh.vertices), cases[i].vertices);
        for (ptrdiff_t k = 0; k < 3 * arrlen(mesh.triangles); k++) {
            Triangle triangle = mesh.triangles[k / 3];
            Vec3 given = vec3_from_floats(mesh.vertices[triangle.corners[k % 3]].normal);
            assert_near(vec3_distance(given, triangle_normal(mesh.vertices, triangle)), 0,
                        radians(cases[i].most_error) + 1e-4);
        }
        mesh_free(&mesh);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faces_are_flat_unless_the_mesh_is_dense_and_they_nearly_lie_in_one_plane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
