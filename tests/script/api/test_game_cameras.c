// A follow camera's lag, swing, lock-on and patience with poles; and blends about a target.
#include "math/scalar.h"
#include "script/fixture.h"

// A follow camera whose target goes along `path`, an expression of `t`.
#define CHASE(options, path)                                                                       \
    "local cam = camera.follow { " options " }\n"                                                  \
    "scene { camera = cam, update = function() local t = time() cam.target = " path " end }\n"

static bool sees(const Fixture *f, Vec3 point) {
    View view = scene_view(f->scene);
    return view_project(&view, point, 1280, 720).visible;
}

static bool is_hidden(const Fixture *f, Vec3 point) {
    Vec3 way = vec3_sub(fixture_eye(f), point);
    Hit hit;
    return collider_cast(&scene_world(f->scene)->collider,
                         cast_ray(point, vec3_normalize_or(way, way), vec3_length(way)), &hit);
}

// A half-life h trails a speed v by v h / ln 2. Facing -x, sideways is along z.
SCENE_TEST(lag_is_one_half_life_or_three) {
    assert_loads(f, CHASE("yaw = 90, lag = { 0.1, 0.2, 0.3 }", "vec3(t, t, t)"));
    fixture_run(f, 10);
    assert_vec3_near(fixture_eye(f), 18 - 0.3 / log(2), 10 - 0.2 / log(2), 10 - 0.1 / log(2), 1e-5);
    assert_loads(f, "local cam = camera.follow { lag = 0.25 } assert(cam.lag * 2 == 0.5)\n"
                    "cam.lag = { 1, 2, 3 } assert(cam.lag.y == 2) scene { camera = cam }");
}

SCENE_TEST(recentering_waits_and_then_halves_the_angle_in_each_half_life) {
    for (int rate = 30; rate <= 300; rate *= 10) {
        assert_loads(f, CHASE("recenter = true, recenter_delay = 1, recenter_lag = 0.5",
                              "vec3(-3 * t, 0, 0)"));
        for (int i = 0; i < rate; i++) assert_steps(f, 1.0 / rate);
        assert_near(scene_camera(f->scene)->angles.yaw, 0, 1e-6);
        for (int i = 0; i < rate; i++) assert_steps(f, 1.0 / rate);
        assert_near(scene_camera(f->scene)->angles.yaw, 67.5, 1e-6);
    }
}

SCENE_TEST(lock_on_holds_both_targets) {
    const char *scene = "local cam = camera.follow { pitch = -50, distance = 5 }\n"
                        "scene { camera = cam, update = function() local t = time()\n"
                        "  cam.lock_on = vec3(20 * math.sin(t), 3 * t, 20 * math.cos(t)) end }";
    assert_loads(f, scene);
    fixture_run(f, 1);
    for (int i = 0; i < 50; i++) {
        fixture_run(f, 0.1);
        double t = scene_time(f->scene);
        assert_true(sees(f, (Vec3){0}) && sees(f, (Vec3){20 * sin(t), 3 * t, 20 * cos(t)}));
    }
}

SCENE_TEST(strafing_round_a_locked_target_is_the_same_at_any_rate) {
    Vec3 ends[2];
    for (int fast = 0; fast < 2; fast++) {
        assert_loads(f, "scene { camera = camera.follow { lock_on = { 0, 0, -4 } } }");
        fixture_key(f, EVENT_DOWN, KEY_D);
        for (int i = 0; i < (fast ? 900 : 90); i++) assert_steps(f, fast ? 1.0 / 300 : 1.0 / 30);
        ends[fast] = fixture_eye(f);
    }
    assert_near(vec3_distance(ends[0], ends[1]), 0, 0.02);
}

SCENE_TEST(a_pole_that_passes_quickly_is_ignored_and_a_wall_is_not) {
    assert_loads(
        f, CHASE("occlusion_delay = 0.3", "vec3(4 * t, 0, 0)") //
        "for x = 2, 10, 2 do cylinder { at = { x, 0, 4 }, radius = 0.1, solid = true } end\n"
        "cube { at = { 20, 0, 4 }, size = { 10, 2, 1 }, solid = true }");
    for (int i = 0; i < 390; i++) {
        assert_steps(f, 0.01);
        assert_near(fixture_eye(f).z, 8, 1e-6);
    }
    fixture_run(f, 0.2);
    assert_true(fixture_eye(f).z < 3.5);
}

SCENE_TEST(the_eye_never_waits_inside_a_solid) {
    assert_loads(f, CHASE("occlusion_delay = 5", "vec3(0, 0, 4 * t)") //
                 "cube { at = { 0, 0, 10 }, size = { 10, 10, 0.01 }, solid = true }");
    for (int i = 0; i < 20; i++) {
        assert_steps(f, 0.1);
        assert_true(fixture_eye(f).z < 10);
    }
}

#define BLEND(a, b, easing)                                                                        \
    "local a, b = " a ", " b "\n"                                                                  \
    "scene { camera = a, update = function() camera.use(b, 2, " easing ") end }\n"

SCENE_TEST(each_easing_has_its_curve) {
#define SLIDE(easing)                                                                              \
    BLEND("camera.fixed { eye = { 0, 0, 0 } }", "camera.fixed { eye = { 32, 0, 0 } }", easing)
    const char *scenes[] = {SLIDE("nil"), SLIDE("'linear'"), SLIDE("'in'"), SLIDE("'out'")};
    const double quarter_way[] = {5, 8, 2, 14};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        assert_loads(f, scenes[i]);
        fixture_run(f, 0.5);
        assert_near(fixture_eye(f).x, quarter_way[i], 1e-9);
    }
    assert_refused(f, SLIDE("'liner'"), 2, "did you mean 'linear'");
}

SCENE_TEST(a_blend_goes_round_a_shared_target) {
    const char *scenes[] = {
        BLEND("camera.orbit { eye = { 0, 0, 8 } }", "camera.orbit { eye = { 0, 0, -8 } }", "nil"),
        BLEND("camera.follow { offset = { 3, 0, 0 }, fov = 30 }",
              "camera.fixed { eye = { 0, 6, -9 }, look_at = { 0, 0, 0 } }", "'linear'"),
        BLEND("camera.orbit { projection = 'orthographic', yaw = 170 }",
              "camera.fixed { eye = { 9, 9, 9 }, stages = {\n"
              "  stage.frame { target = { 0, 0, 0 }, screen = { 0.05, 0.9 } } } }",
              "nil"),
    };
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        assert_loads(f, scenes[i]);
        for (int frame = 0; frame < 210; frame++) {
            Vec3 before = fixture_eye(f);
            assert_steps(f, 0.01);
            assert_true(sees(f, (Vec3){0}));
            assert_true(vec3_length(fixture_eye(f)) > 7.99);
            assert_true(vec3_distance(before, fixture_eye(f)) < 0.4);
        }
    }
}

SCENE_TEST(a_blend_between_follow_cameras_stays_in_their_corridor) {
    assert_loads(f, BLEND("camera.follow {}", "camera.follow { yaw = 180 }", "nil") //
                 "for x = -3, 3, 6 do cube { at = { x, 0, 0 }, size = { 2, 9, 40 }, solid = true } "
                 "end");
    for (int frame = 0; frame < 210; frame++) {
        Vec3 before = fixture_eye(f);
        assert_steps(f, 0.01);
        assert_true(!is_hidden(f, (Vec3){0}) && sees(f, (Vec3){0}));
        assert_true(vec3_distance(before, fixture_eye(f)) < 0.7);
    }
    assert_vec3_near(fixture_eye(f), 0, 0, -8, 1e-5);
}

// It passes the point between two frames, at 1.03 s, and the camera swings round on its 8 m arm.
SCENE_TEST(walking_through_a_locked_target_is_the_same_at_any_rate) {
    const char *scenes[] = {"scene { camera = camera.follow { lock_on = { 0, 0, -4.12 } } }",
                            "scene { camera = camera.follow { lock_on = { 0.05, 0, -4.12 } } }",
                            "plane { size = 99, solid = true }\n"
                            "scene { camera = camera.follow { target = character { speed = 4 }, "
                            "lock_on = { 0, 1, -4.12 } } }"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Vec3 eyes[60];
        for (int parts = 1; parts <= 10; parts += 9) {
            assert_loads(f, scenes[i]);
            fixture_key(f, EVENT_DOWN, KEY_W);
            for (int frame = 0; frame < COUNT_OF(eyes); frame++) {
                for (int part = 0; part < parts; part++) assert_steps(f, 1.0 / 30 / parts);
                if (parts == 1) eyes[frame] = fixture_eye(f);
                assert_near(vec3_distance(eyes[frame], fixture_eye(f)), 0, 0.01 * 8);
            }
        }
    }
}

// A wall 2.5 m high and 40 m long stands between them. The way over it is less than 20 m long, and
// the blend's top speed is 1.5 times its mean.
SCENE_TEST(a_blend_goes_round_a_solid_in_its_way) {
#define WALL                                                                                       \
    "plane { size = 99, solid = true } cube { on = { 0, 0, 0 }, size = { 40, 2.5, 1 }, solid = "   \
    "true }"
    const char *scenes[] = {
        BLEND("camera.walk { eye = { 0, 1.7, 3 } }", "camera.fly { eye = { 0, 1, -6 } }", "nil")
            WALL,
        BLEND("camera.follow { target = { 0, 1, 4 }, distance = 3, yaw = 90 }",
              "camera.follow { target = { 0, 1, -4 }, distance = 3, yaw = 90 }", "nil") WALL};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        assert_loads(f, scenes[i]);
        for (int frame = 0; frame < 200; frame++) {
            Vec3 before = fixture_eye(f);
            assert_steps(f, 0.01);
            assert_false(is_hidden(f, before));
            assert_near(vec3_distance(before, fixture_eye(f)), 0, 1.5 * 20 / 200);
        }
        assert_true(fixture_eye(f).z < -3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lag_is_one_half_life_or_three),
        cmocka_unit_test(recentering_waits_and_then_halves_the_angle_in_each_half_life),
        cmocka_unit_test(lock_on_holds_both_targets),
        cmocka_unit_test(strafing_round_a_locked_target_is_the_same_at_any_rate),
        cmocka_unit_test(a_pole_that_passes_quickly_is_ignored_and_a_wall_is_not),
        cmocka_unit_test(the_eye_never_waits_inside_a_solid),
        cmocka_unit_test(each_easing_has_its_curve),
        cmocka_unit_test(a_blend_goes_round_a_shared_target),
        cmocka_unit_test(a_blend_between_follow_cameras_stays_in_their_corridor),
        cmocka_unit_test(walking_through_a_locked_target_is_the_same_at_any_rate),
        cmocka_unit_test(a_blend_goes_round_a_solid_in_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
