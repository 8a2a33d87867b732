// Solids made in `draw` push, lift and carry cameras. A camera meets them one frame late, so each
// expected place is where the solid stood a frame before the end.
#include "base/text.h"
#include "camera/camera.h"
#include "math/scalar.h"
#include "script/fixture.h"

#define FLOOR "plane { size = 1e4, solid = true } "

static const double rates[] = {10, 30, 60, 144};

// Each is placed at `start`, collides with a radius of 0.25, and stands on a floor at y = 0.
static const struct {
    const char *call;
    double height;
} cameras[] = {
    {"camera.walk { eye = start }", 1.7},
    {"camera.follow { target = start, radius = 0.25 }", 0.9},
    {"camera.fly { eye = start }", 0.25},
    {"camera.controller { step = function(cam, _, dt)"
     " camera.slide(cam, { 0, -dt, 0 }, 0.25) end } { eye = start }",
     0.25},
};

typedef struct Case {
    int camera;
    double rate, height;
} Case;

#define EACH_CASE(c)                                                                               \
    for (int n = 0; n < COUNT_OF(cameras) * COUNT_OF(rates); n++)                                  \
        for (Case c = case_at(n); (c).rate > 0; (c).rate = 0)

static Case case_at(int n) {
    int camera = n / COUNT_OF(rates);
    return (Case){camera, rates[n % COUNT_OF(rates)], cameras[camera].height};
}

static void run(Fixture *f, double seconds, double rate) {
    for (long i = lround(seconds * rate); i > 0; i--) assert_steps(f, 1 / rate);
}

// Where the feet of a camera that starts at x = `x` are after some seconds. In `draw`, `t` is the
// time, and `box(x, top, size, yaw)` makes a solid cube.
static Vec3 feet_after(Fixture *f, Case c, double x, double seconds, const char *statics,
                       const char *draw) {
    char text[2048];
    text_format(text, sizeof text,
                "local function box(x, top, size, yaw) cube { at = { x, top - size[2] / 2, 0 },"
                " size = size, rotation = { yaw = yaw or 0 }, solid = true } end\n"
                "local start = { %g, %g, 0 } %s\n"
                "scene { camera = %s, draw = function() local t = time() %s end }",
                x, c.height, statics, cameras[c.camera].call, draw);
    assert_loads(f, text);
    run(f, seconds, c.rate);
    Vec3 point;
    if (!camera_target(scene_camera(f->scene), &point)) point = fixture_eye(f);
    return vec3_sub(point, (Vec3){0, c.height, 0});
}

#define assert_feet(feet, x, y, z) assert_vec3_near(feet, x, y, z, 0.01)

static double late(Case c, double seconds) {
    return seconds - 1 / c.rate;
}

SCENE_TEST(a_thin_wall_pushes_at_any_speed_and_frame_rate) {
    EACH_CASE(c) {
        assert_feet(feet_after(f, c, 0, 2, FLOOR, "box(10 * t - 3.05, 4, { 0.1, 4, 30 })"),
                    10 * late(c, 2) - 2.75, 0, 0);
        assert_feet(feet_after(f, c, 0, 2, FLOOR, "box(100 * t - 3, 4, { 0.002, 4, 30 })"),
                    100 * late(c, 2) - 2.749, 0, 0);
    }
}

SCENE_TEST(a_lift_carries_up_and_down) {
    static const double speeds[] = {3, 30, 100, -3, -30, -100};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        char draw[64];
        text_format(draw, sizeof draw, "box(0, %g * t, { 3, 0.2, 3 })", speeds[i]);
        EACH_CASE(c) assert_feet(feet_after(f, c, 0, 4, "", draw), 0, speeds[i] * late(c, 4), 0);
    }
}

SCENE_TEST(a_lift_that_rises_through_the_floor_picks_up_what_stands_there) {
    EACH_CASE(c) {
        assert_feet(feet_after(f, c, 0, 3, FLOOR, "box(0, 30 * t - 10, { 3, 0.2, 3 })"), 0,
                    30 * late(c, 3) - 10, 0);
    }
}

SCENE_TEST(a_column_that_grows_lifts_too) {
    EACH_CASE(c) {
        assert_feet(feet_after(f, c, 0, 2, "", "box(0, 3 * t, { 3, 1 + 3 * t, 3 })"), 0,
                    3 * late(c, 2), 0);
    }
}

SCENE_TEST(a_platform_carries_until_a_wall_sweeps_its_rider_off) {
    EACH_CASE(c) {
        const char *draw = "box(t, 0, { 3, 0.2, 3 })";
        assert_feet(feet_after(f, c, 0, 4, "", draw), late(c, 4), 0, 0);
        assert_feet(feet_after(f, c, 0, 2, "box(1.5, 4, { 1, 3.99, 9 })", draw), 0.75, 0, 0);
    }
}

SCENE_TEST(a_turntable_carries_and_turns) {
    EACH_CASE(c) {
        double angle = 60 * late(c, 2);
        assert_feet(feet_after(f, c, 3, 2, "", "box(0, 0, { 9, 0.2, 9 }, 60 * t)"),
                    3 * cos(radians(angle)), 0, -3 * sin(radians(angle)));
        assert_near(scene_camera(f->scene)->angles.yaw, angle, 0.01);
    }
}

SCENE_TEST(a_swinging_door_never_passes_through) {
    EACH_CASE(c) {
        // The door swings from yaw -30 to 60 about the origin, and so ends with its leading face
        // towards (-sin 60, 0, -cos 60).
        Vec3 feet =
            feet_after(f, c, 2, 1, FLOOR, "box(0, 4, { 20, 4, 0.1 }, math.min(600 * t - 30, 60))");
        assert_near(-feet.x * sin(radians(60)) - feet.z * cos(radians(60)), 0.3, 0.01);
    }
}

SCENE_TEST(a_moving_wall_pushes_nobody_through_a_still_one) {
    EACH_CASE(c) {
        Vec3 feet = feet_after(f, c, 0, 1, FLOOR "box(3, 50, { 0.01, 50, 90 })",
                               "box(30 * t - 3, 4, { 0.1, 4, 30 })");
        assert_true(feet.x < 2.75);
    }
}

SCENE_TEST(solids_are_known_by_look_and_place_whatever_the_order) {
    static const char *const draws[] = {
        "local tiles = { -2, -1, 0, 1, 2 } while #tiles > 0 do"
        " box(2 * t + table.remove(tiles, math.random(#tiles)), 0, { 1, 0.2, 1 }) end",
        "if math.random(2) == 1 then box(2 * t + 1, 0, { 1, 0.2, 1 }) end"
        " box(2 * t, 0, { 1, 0.2, 1 })",
        "cube { at = { 2 * t, -0.5, 0 }, color = { t % 0.3, 1, 0 }, solid = true }",
    };
    for (int i = 0; i < COUNT_OF(draws); i++)
        EACH_CASE(c) assert_feet(feet_after(f, c, 0, 2, "", draws[i]), 2 * late(c, 2), 0, 0);
}

SCENE_TEST(a_solid_that_jumps_or_is_replaced_takes_nobody_with_it) {
    static const char *const draws[] = {
        "box(130 * t, 0.001, { 3, 0.2, 3 })",
        "box(t < 0.5 and -20 or 20, 4, { 0.1, 4, 30 })",
        "if t < 0.5 then box(-1, 4, { 0.1, 4, 30 }) else box(1, 3, { 1, 3, 1 }) end",
        "if t < 0.5 then box(-1, 4, { 0.1, 4, 30 }) end box(1, 4, { 0.1, 4, 30 })",
    };
    for (int i = 0; i < COUNT_OF(draws); i++)
        EACH_CASE(c) assert_feet(feet_after(f, c, 0, 1, FLOOR, draws[i]), 0, 0, 0);
}

SCENE_TEST(a_pane_with_its_own_frame_rate_is_carried_as_far) {
    assert_loads(f, "local cam = camera.walk { eye = { 0, 1.7, 0 } }\n"
                    "split { { camera = cam, rate = 20 }, { camera = camera.fixed {} } }\n"
                    "scene { camera = cam,\n"
                    "  draw = function() cube { at = { time(), -0.5, 0 }, solid = true } end }");
    run(f, 2, 60);
    assert_vec3_near(fixture_eye(f), 2, 1.7, 0, 0.06);
}

SCENE_TEST(a_reload_leaves_a_walker_on_its_lift) {
    Case walker = {0, 60, 1.7};
    static const char *const statics[] = {"", "box(0, -99, { 9, 1, 9 })"};
    for (int i = 0; i < COUNT_OF(statics); i++) {
        feet_after(f, walker, 0, 1, statics[i], "box(0, -6 * t, { 3, 0.2, 3 })");
        assert_reloads(f, NULL);
        run(f, 0.5, 60);
        assert_near(fixture_eye(f).y, 1.7 - 6 * late(walker, 1.5), 0.01);
    }
}

SCENE_TEST(a_cast_gives_the_velocity_of_the_surface_that_it_met) {
    assert_loads(f,
                 NEAR FLOOR "scene { draw = function()\n"
                            "  cube { at = { 0, 1, 3 * time() }, size = 2, solid = true }\n"
                            "  if time() < 0.05 then return end\n"
                            "  near(raycast({ 0, 9, 0 }, { 0, -1, 0 }).velocity, vec3(0, 0, 3))\n"
                            "  near(raycast({ 5, 9, 0 }, { 0, -1, 0 }).velocity, vec3(0, 0, 0))\n"
                            "end }");
    fixture_run(f, 0.2);
}

SCENE_TEST(what_a_script_lifts_falls_back_once_it_lets_go) {
    static const char *const scripts[] = {
        "local cam, point = camera.follow { target = { 0, 0.9, 0 } }, 'target' local from = 0.5",
        "local cam, point = camera.follow { target = { 0, 0.9, 0 } }, 'target' local from = -1",
        "local cam, point = camera.walk { eye = { 0, 0.9, 0 } }, 'eye' local from = 0.5",
    };
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        char text[1024];
        text_format(text, sizeof text,
                    NEAR FLOOR "%s scene { camera = cam, update = function(dt)\n"
                               "  if time() > from and time() < 0.8 then\n"
                               "    cam[point] = cam[point] + vec3(0, 5 * dt, 0) end\n"
                               "  if time() > 2.5 then near(cam[point].y, 0.9) end\n"
                               "end }",
                    scripts[i]);
        assert_loads(f, text);
        fixture_run(f, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thin_wall_pushes_at_any_speed_and_frame_rate),
        cmocka_unit_test(a_lift_carries_up_and_down),
        cmocka_unit_test(a_lift_that_rises_through_the_floor_picks_up_what_stands_there),
        cmocka_unit_test(a_column_that_grows_lifts_too),
        cmocka_unit_test(a_platform_carries_until_a_wall_sweeps_its_rider_off),
        cmocka_unit_test(a_turntable_carries_and_turns),
        cmocka_unit_test(a_swinging_door_never_passes_through),
        cmocka_unit_test(a_moving_wall_pushes_nobody_through_a_still_one),
        cmocka_unit_test(solids_are_known_by_look_and_place_whatever_the_order),
        cmocka_unit_test(a_solid_that_jumps_or_is_replaced_takes_nobody_with_it),
        cmocka_unit_test(a_pane_with_its_own_frame_rate_is_carried_as_far),
        cmocka_unit_test(a_reload_leaves_a_walker_on_its_lift),
        cmocka_unit_test(a_cast_gives_the_velocity_of_the_surface_that_it_met),
        cmocka_unit_test(what_a_script_lifts_falls_back_once_it_lets_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
