// Which shapes, and which parts of them, reach the draw list.
#include "render/collect/mesh_parts.h"
#include "render/collected.h"

TEST(a_shape_is_culled_only_when_it_is_wholly_outside_a_plane) {
    static const struct {
        Vec3 at;
        int count;
    } cases[] = {{{0, 0, -50}, 1},     {{0, 0, 50}, 0},    {{50.9, 0, -50}, 1},  {{54, 0, -50}, 0},
                 {{0, -50.9, -50}, 1}, {{0, -54, -50}, 0}, {{0, 0, -1000.9}, 1}, {{0, 0, -1002}, 0},
                 {{0, 0, -0.1}, 1},    {{0, 0, 1}, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        collected_add(*state, shape_at(SHAPE_CUBE, cases[i].at, 2));
    collected_run(*state);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(collected_find(*state, i).count, cases[i].count);
}

// There are enough shapes for static batches, which may keep some that are out of view.
TEST(every_shape_in_view_is_drawn_exactly_once_from_any_view) {
    enum { COUNT = 3000 };
    Collected *collected = *state;
    Random random = {11};
    static Vec3 positions[COUNT];
    for (int i = 0; i < COUNT; i++) {
        positions[i] = (Vec3){random_between(&random, -300, 300), random_between(&random, -5, 5),
                              random_between(&random, -300, 300)};
        collected_add(collected, shape_at(SHAPE_CUBE + i % 4, positions[i], 1));
    }
    View *view = &collected->pass.view;
    for (int turn = 0; turn < 12; turn++) {
        view->eye = positions[turn];
        view->rotation = glms_quat((float)turn, 0, 1, 0);
        view->lens = turn % 3
                         ? (Lens){.fov = 60, .near = 20, .far = 250}
                         : (Lens){PROJECTION_ORTHOGRAPHIC, .height = 100, .near = -80, .far = 80};
        collected_run(collected);
        int total = 0;
        for (int i = 0; i < COUNT; i++) {
            int count = collected_find(collected, i).count;
            assert_in_range(count, view_project(view, positions[i], 1000, 1000).visible, 1);
            total += count;
        }
        assert_int_equal(collected->list.drawn, total);
        assert_in_range(total, 1, COUNT / 2);
    }
}

TEST(fog_of_the_backgrounds_colour_culls_what_is_beyond_it_for_a_camera_only) {
    Collected *collected = *state;
    int near = collected_add(collected, shape_at(SHAPE_CUBE, (Vec3){0, 0, -100}, 2));
    int far = collected_add(collected, shape_at(SHAPE_CUBE, (Vec3){0, 0, -103}, 2));
    collected->world->fog =
        (Fog){.enabled = true, .color = collected->world->sky.horizon, .far = 100};
    collected_run(collected);
    assert_int_equal(collected_find(collected, near).count, 1);
    assert_int_equal(collected_find(collected, far).count, 0);
    collected->pass.is_observer = true;
    collected_run(collected);
    assert_int_equal(collected_find(collected, far).count, 1);
}

TEST(a_large_plane_is_cropped_to_the_frustum) {
    Collected *collected = *state;
    collected_add(collected, shape_at(SHAPE_PLANE, (Vec3){0, -2, 0}, 1e6f));
    collected_run(collected);
    const Batch *batch = &collected->list.batches[0];
    assert_int_equal(batch->key.method, DRAW_LARGE_PLANE);
    assert_int_equal(arrlen(batch->instances), 6);
    // It shows as a trapezium, from the bottom of the picture at 2 m to the far plane.
    for (int i = 0; i < 6; i++) {
        vec3s corner = batch->instances[i].position;
        assert_near(corner.z, corner.z < -500 ? -1000 : -2, 1e-3);
        assert_near(fabsf(corner.x), -corner.z, 1e-3);
    }
}

// The mesh's x axis, doubled in length, points along the world's -z from 10 m ahead of the eye.
TEST(a_frustum_carries_over_to_a_meshs_own_coordinates) {
    Collected *collected = *state;
    Frustum frustum = frustum_make(&collected->pass.view, 1000, 1000, 0);
    Instance copy = {{{0, 0, -10}}, .size = {{2, 1, 1}}, .rotation = glms_quat(GLM_PI_2f, 0, 1, 0)};
    Frustum local = frustum_within(&frustum, &copy);
    vec3s point = {{5, 0, 0}};
    assert_near(plane_at(&local.clip_w, point), 20, 1e-4);
    assert_near(plane_at(&local.planes[GLM_NEAR], point), 19, 1e-4);
    assert_near(plane_at(&local.planes[GLM_FAR], point), 980, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COLLECT_TEST(a_shape_is_culled_only_when_it_is_wholly_outside_a_plane),
        COLLECT_TEST(every_shape_in_view_is_drawn_exactly_once_from_any_view),
        COLLECT_TEST(fog_of_the_backgrounds_colour_culls_what_is_beyond_it_for_a_camera_only),
        COLLECT_TEST(a_large_plane_is_cropped_to_the_frustum),
        COLLECT_TEST(a_frustum_carries_over_to_a_meshs_own_coordinates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
