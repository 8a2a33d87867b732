// The window's choice of quality, against a simulated driver.
#include "base/memory.h"
#include "render/quality.h"
#include "support/testing.h"

typedef struct Simulation {
    QualityGovernor governor;
    double now;
    double cost; // Of the last frame.
    int changes; // Of quality, from one frame to the next.
    Quality quality;
} Simulation;

// Samples make a frame three times as costly, and its cost follows its pixels.
static void draw(Simulation *run, double full_cost, bool moved) {
    Quality quality = quality_choose(&run->governor, run->now, moved);
    run->changes +=
        quality.hard_edges != run->quality.hard_edges || quality.shrink != run->quality.shrink;
    run->quality = quality;
    run->cost = full_cost / (quality.hard_edges ? 3 : 1) * pow(1 - quality.shrink, 2);
    run->now += fmax(run->cost, 1 / 60.0);
    quality_measure(&run->governor, run->now, run->cost);
}

static void move(Simulation *run, double full_cost, double seconds) {
    for (double end = run->now + seconds; run->now < end;) draw(run, full_cost, true);
}

TEST(a_driver_that_keeps_up_stays_at_full_quality_despite_stalls) {
    (void)state;
    Simulation run = {0};
    for (int frame = 0; frame < 1000; frame++) draw(&run, frame % 5 ? 0.025 : 0.5, true);
    assert_int_equal(run.changes, 0);
}

TEST(a_slow_driver_reaches_30_frames_a_second_and_then_keeps_its_level) {
    (void)state;
    for (int milliseconds = 35; milliseconds < 330; milliseconds += 5) {
        Simulation run = {0};
        move(&run, milliseconds / 1000.0, 5);
        assert_true(run.cost < 1 / 30.0);
        run.changes = 0;
        for (int frame = 0; frame < 3000; frame++) // A tenth more or less, in slow waves.
            draw(&run, milliseconds / 1000.0 * (1 + 0.1 * sin(frame / 100.0)), true);
        assert_in_range(run.changes, 0, 2); // It may try a level that it skipped, once.
    }
}

TEST(full_quality_returns_at_rest) {
    (void)state;
    Simulation run = {0};
    move(&run, 0.06, 2);
    draw(&run, 0.06, false); // For the interface alone.
    assert_true(run.quality.hard_edges);
    assert_false(quality_wants_frame(&run.governor, run.now));

    run.now += QUALITY_REST;
    assert_true(quality_wants_frame(&run.governor, run.now));
    draw(&run, 0.06, false);
    assert_false(run.quality.hard_edges || quality_wants_frame(&run.governor, run.now + 10));
}

TEST(a_still_scene_is_measured_unseen_so_that_its_first_change_is_quick) {
    (void)state;
    const double costs[] = {0.01, 0.06, 0.2};
    for (int i = 0; i < COUNT_OF(costs); i++) {
        Simulation run = {0};
        draw(&run, 1, true); // It compiles shaders.
        for (int frames = 0; quality_wants_frame(&run.governor, run.now); frames++) {
            assert_true(frames < QUALITY_FRAMES);
            draw(&run, costs[i], false);
        }
        draw(&run, costs[i], false);
        assert_int_equal(run.changes, 0);
        draw(&run, costs[i], true);
        assert_true(run.cost < 1 / 30.0);
        assert_int_equal(run.quality.hard_edges, costs[i] > 1 / 30.0);
    }
}

TEST(a_slow_reload_gets_a_coarser_first_frame_only_where_quality_is_lowered_anyway) {
    (void)state;
    Simulation light = {0}, heavy = {0};
    move(&light, 0.02, 1);
    move(&heavy, 0.06, 1); // 20 ms with hard edges.
    assert_false(quality_hurry(&light.governor, 0.025).hard_edges);
    assert_near(quality_hurry(&heavy.governor, 0.002).shrink, 0, 0);
    assert_true(quality_hurry(&heavy.governor, 0.015).shrink > 0);
    draw(&heavy, 0.06, true);
    assert_near(heavy.quality.shrink, 0, 0);
}

TEST(quality_rises_again_when_the_view_gets_lighter) {
    (void)state;
    Simulation run = {0};
    move(&run, 0.3, 6);
    assert_true(run.quality.shrink > 0);
    move(&run, 0.015, 10);
    assert_false(run.quality.hard_edges);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_driver_that_keeps_up_stays_at_full_quality_despite_stalls),
        cmocka_unit_test(a_slow_driver_reaches_30_frames_a_second_and_then_keeps_its_level),
        cmocka_unit_test(full_quality_returns_at_rest),
        cmocka_unit_test(a_still_scene_is_measured_unseen_so_that_its_first_change_is_quick),
        cmocka_unit_test(
            a_slow_reload_gets_a_coarser_first_frame_only_where_quality_is_lowered_anyway),
        cmocka_unit_test(quality_rises_again_when_the_view_gets_lighter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
