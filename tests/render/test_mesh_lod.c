// Simplified clusters of a large mesh.
#include "render/collect/mesh_lod.h"
#include "support/testing.h"

enum { CELLS = 64, SIDE = CELLS + 1 };

// A square of side 1 with a bump 0.1 high, as one cluster.
static Mesh bump(void) {
    Vertex *vertices = NULL;
    Triangle *triangles = NULL;
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        uint32_t column = i % SIDE, row = i / SIDE;
        float x = (float)column / CELLS, z = (float)row / CELLS;
        arrput(vertices, ((Vertex){.position = {{x, 1.6f * x * (1 - x) * z * (1 - z), z}},
                                   .color = RGBA_WHITE}));
        if (column == CELLS || row == CELLS) continue;
        arrput(triangles, ((Triangle){{i, i + SIDE, i + 1}}));
        arrput(triangles, ((Triangle){{i + 1, i + SIDE, i + SIDE + 1}}));
    }
    Mesh mesh = {0};
    mesh_build(&mesh, &(MeshSource){.vertices = vertices,
                                    .triangles = triangles,
                                    .vertex_count = arrlenu(vertices),
                                    .triangle_count = arrlenu(triangles),
                                    .smooth = true});
    arrfree(vertices);
    arrfree(triangles);
    return mesh;
}

static void assert_covers_square(const Mesh *mesh, const Triangle *triangles, size_t count,
                                 double tolerance) {
    double area = 0; // Seen from above.
    bool used[SIDE * SIDE] = {0};
    for (size_t i = 0; i < count; i++) {
        area += triangle_normal(mesh->vertices, triangles[i]).y / 2;
        for (int k = 0; k < 3; k++) used[triangles[i].corners[k]] = true;
    }
    assert_near(area, 1, tolerance);
    for (int i = 0; i < SIDE; i++)
        assert_true(used[i] && used[i * SIDE] && used[i * SIDE + CELLS] && used[CELLS * SIDE + i]);
}

TEST(merging_thins_out_tiny_triangles_at_once_and_keeps_the_rim) {
    (void)state;
    Mesh mesh = bump();
    MeshMerger merger = {0};
    Triangle *triangles = NULL;
    assert_false(mesh_merge(&merger, &mesh, 0, 1000, &triangles));
    assert_true(mesh_merge(&merger, &mesh, 0, 50, &triangles));
    assert_in_range(arrlen(triangles), 4 * CELLS - 2, 2 * CELLS * CELLS / 4);
    assert_covers_square(&mesh, triangles, arrlenu(triangles), 0.02); // Folds overlap a little.

    // Where no two neighbours have one colour, nothing merges.
    for (int i = 0; i < SIDE * SIDE; i++) mesh.vertices[i].color.r = (uint8_t)(i % 3 * 100);
    for (int i = 0; i < SIDE * SIDE; i++) mesh.vertices[i].color.g = (uint8_t)(i / SIDE % 2 * 100);
    arrclear(triangles);
    assert_true(mesh_merge(&merger, &mesh, 0, 50, &triangles));
    assert_int_equal(arrlen(triangles), 2 * CELLS * CELLS);
    arrfree(triangles);
    mesh_merger_free(&merger);
    mesh_free(&mesh);
}

TEST(a_cluster_is_simplified_after_some_frames_and_keeps_its_rim) {
    (void)state;
    Mesh mesh = bump();
    MeshLod lod = {.may_simplify = true};
    Triangle *triangles = NULL;
    for (int frame = 0; frame < 10; frame++) {
        arrclear(triangles);
        assert_true(mesh_lod_choose(&lod, &mesh, 0, 50, &triangles));
        if (frame == 0) assert_false(lod.clusters[0].is_simplified);
    }
    assert_in_range(arrlen(triangles), 4 * CELLS - 2, 2 * CELLS * CELLS / 8);
    assert_covers_square(&mesh, triangles, arrlenu(triangles), 1e-6);
    assert_false(mesh_lod_choose(&lod, &mesh, 0, 1e5f, &triangles));
    arrfree(triangles);
    mesh_lod_free(&lod);
    mesh_free(&mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merging_thins_out_tiny_triangles_at_once_and_keeps_the_rim),
        cmocka_unit_test(a_cluster_is_simplified_after_some_frames_and_keeps_its_rim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
