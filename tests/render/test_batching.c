// Which shapes share a draw call, and the order of translucent ones.
#include "render/collected.h"

TEST(shapes_share_a_batch_whatever_their_colour_and_size) {
    Collected *collected = *state;
    for (int i = 0; i < 100; i++) {
        Shape cube = shape_at(SHAPE_CUBE, (Vec3){i - 50, 0, -60}, 2 + (float)i / 50);
        if (i % 10 == 0) cube.flags &= ~SHAPE_LIT;
        collected_add(collected, cube);
    }
    collected_run(collected);
    assert_int_equal(collected->list.batch_count, 2);
    assert_int_equal(arrlen(collected->list.batches[0].instances) *
                         arrlen(collected->list.batches[1].instances),
                     10 * 90);
}

TEST(a_list_finds_each_of_many_batches_again) {
    DrawList *list = &((Collected *)*state)->list;
    draw_list_clear(list);
    for (uint32_t i = 0; i < 1000; i++) {
        const Batch *batch = draw_list_batch(list, (BatchKey){.texture = i % 500});
        assert_int_equal(batch - list->batches, i % 500);
    }
}

TEST(a_distant_crowd_is_drawn_from_one_static_range) {
    Collected *collected = *state;
    for (int x = 0; x < 50; x++)
        for (int y = 0; y < 40; y++)
            collected_add(collected, shape_at(SHAPE_SPHERE, (Vec3){x, y, -400}, 1));
    collected_run(collected);
    assert_int_equal(collected->list.batch_count, 1);
    const Batch *batch = collected->list.batches;
    assert_int_equal(arrlen(batch->instances), 0);
    assert_int_equal(arrlen(batch->static_ranges), 1);
    assert_int_equal(batch->static_ranges[0].count, 2000);
    assert_true(collected_find(collected, 1234).is_static);
}

static int add_glass(Collected *collected, ShapeKind kind, Vec3 position, float size) {
    Shape shape = shape_at(kind, position, size);
    shape.color.a = 128;
    return collected_add(collected, shape);
}

TEST(translucent_shapes_that_overlap_on_screen_go_from_back_to_front) {
    enum { COUNT = 300 };
    Collected *collected = *state;
    Random random = {4};
    Vec3 at[COUNT];
    for (int i = 0; i < COUNT; i++) {
        double depth = random_between(&random, 10, 60);
        at[i] = vec3_scale(
            (Vec3){random_between(&random, -0.7, 0.7), random_between(&random, -0.7, 0.7), -1},
            depth);
        add_glass(collected, i % 2 ? SHAPE_CUBE : SHAPE_SPHERE, at[i], 2);
    }
    collected_run(collected);
    int overlaps = 0;
    for (int a = 0; a < COUNT; a++) {
        for (int b = 0; b < COUNT; b++) {
            // Each shape holds a ball of radius 1, so these overlap if their balls do.
            double far = vec3_length(at[a]), near = vec3_length(at[b]);
            double angle = acos(fmin(vec3_dot(at[a], at[b]) / (far * near), 1));
            if (far < near + 0.01 || angle > asin(1 / far) + asin(1 / near)) continue;
            assert_true(collected_find(collected, a).order < collected_find(collected, b).order);
            overlaps++;
        }
    }
    assert_true(overlaps > COUNT);
    assert_true(arrlen(collected->list.blended) < COUNT / 4);
}

// The sheet of water has the nearest centre of the three, yet the eye sees one cube through it.
TEST(a_translucent_plane_goes_between_the_shapes_on_its_two_sides) {
    int above = add_glass(*state, SHAPE_CUBE, (Vec3){0, -3, -60}, 2);
    int water = add_glass(*state, SHAPE_PLANE, (Vec3){0, -5, 0}, 400);
    int below = add_glass(*state, SHAPE_CUBE, (Vec3){0, -8, -30}, 2);
    collected_run(*state);
    assert_true(collected_find(*state, below).order < collected_find(*state, water).order);
    assert_true(collected_find(*state, water).order < collected_find(*state, above).order);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COLLECT_TEST(shapes_share_a_batch_whatever_their_colour_and_size),
        COLLECT_TEST(a_list_finds_each_of_many_batches_again),
        COLLECT_TEST(a_distant_crowd_is_drawn_from_one_static_range),
        COLLECT_TEST(translucent_shapes_that_overlap_on_screen_go_from_back_to_front),
        COLLECT_TEST(a_translucent_plane_goes_between_the_shapes_on_its_two_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
