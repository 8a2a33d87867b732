// Controllers that are written in Lua, and the helpers that they smooth with.
#include "base/text.h"
#include "script/fixture.h"

#define GLIDER                                                                                     \
    "local glider = camera.controller { name = 'glider',\n"                                        \
    "  params = { speed = { 2, min = 0, max = 10, unit = 'm/s', doc = 'Forward speed.' } },\n"     \
    "  step = function(cam, cmd, dt)\n"                                                            \
    "    cam.yaw = cam.yaw + cmd.yaw cam.pitch = cam.pitch + cmd.pitch\n"                          \
    "    cam.eye = cam.eye + (cam.forward * cmd.forward + cam.right * cmd.right) *\n"              \
    "      (cam.speed * dt) end }\n"

static void drag(Fixture *f, double x, double y) {
    fixture_key(f, EVENT_DOWN, KEY_MOUSE_LEFT);
    input_apply(&f->input, (Event){EVENT_MOVE, .pixels = {x, y}});
    fixture_key(f, EVENT_UP, KEY_MOUSE_LEFT);
}

SCENE_TEST(a_controller_gets_the_common_options_and_no_pitch_limit) {
    assert_loads(f, GLIDER "scene { camera = glider { eye = { 0, 1, 0 }, speed = 3,\n"
                           "  sensitivity = 1, fov = 40, keys = { forward = 't' } } }");
    drag(f, 90, 0);
    fixture_key(f, EVENT_DOWN, KEY_T);
    fixture_run(f, 1);
    assert_vec3_near(fixture_eye(f), 3, 1, 0, 1e-6);
    assert_near(scene_view(f->scene).lens.fov, 40, 0);
    drag(f, 0, -180);
    assert_steps(f, 0.01);
    assert_vec3_near(camera_up(scene_camera(f->scene)), 0, -1, 0, 1e-6);
}

// After two half-lives a quarter of a turn is left. A speed that closes on 2 m/s in that way covers
// 2 * (1 - 0.75 * 0.5 / ln 2) metres in the second.
SCENE_TEST(smoothing_eases_its_command_alike_at_any_rate) {
    const char *scene =
        GLIDER "local cam = glider { eye = { 0, 0, 0 }, smoothing = 0.5, sensitivity = 1 }\n"
               "scene { camera = cam, update = function() cam:look_at(cam.eye + cam.forward) end }";
    for (int rate = 10; rate <= 160; rate *= 4) {
        assert_loads(f, scene);
        drag(f, -40, 0);
        for (int i = 0; i < rate; i++) assert_steps(f, 1.0 / rate);
        assert_near(scene_camera(f->scene)->angles.yaw, 30, 1e-2);

        assert_loads(f, scene);
        fixture_key(f, EVENT_DOWN, KEY_W);
        for (int i = 0; i < rate; i++) assert_steps(f, 1.0 / rate);
        fixture_key(f, EVENT_UP, KEY_W);
        assert_near(fixture_eye(f).z, -2 * (1 - 0.75 * 0.5 / log(2)), 1e-6);
    }
}

SCENE_TEST(its_params_are_checked_and_are_knobs) {
    assert_refused(f, GLIDER "glider { speed = 11 }", 7, "from 0 to 10");
    assert_refused(f, GLIDER "glider { sped = 1 }", 7, "did you mean 'speed'");
    assert_refused(f, GLIDER "glider {}.speed = 'fast'", 7, "'speed' wants");
    assert_loads(f, GLIDER "scene { camera = glider { eye = { 0, 0, 0 } } }");
    const Knob *knob = scene_find_knob(f->scene, "camera.speed", &f->error);
    assert_ok(knob, &f->error);
    assert_string_equal(knob->option->unit, "m/s");
    assert_string_equal(knob->option->help, "Forward speed.");
    assert_ok(scene_set(f->scene, 0, "camera.speed", (OptionValue){.number = 5}, &f->error),
              &f->error);
    fixture_key(f, EVENT_DOWN, KEY_W);
    fixture_run(f, 1);
    assert_near(fixture_eye(f).z, -5, 1e-6);
}

SCENE_TEST(params_may_be_of_any_kind_and_may_restate_a_common_option) {
    assert_loads(f,
                 "scene {} local cam = camera.controller { step = function() end, params = {\n"
                 "  bob = true, gain = 2, offset = { 1, 2, 3 }, fov = { 30, min = 5, max = 50 },\n"
                 "  mode = { 'low', choices = { 'low', 'high' } } } } { mode = 'high' }\n"
                 "collectgarbage() print(cam.bob, cam.gain, cam.offset, cam.fov, cam.mode)");
    assert_string_equal(f->printed, "true\t2.0\tvec3(1, 2, 3)\t30.0\thigh\n");
}

SCENE_TEST(the_command_holds_what_was_asked_for_in_this_step) {
    assert_loads(f,
                 NEAR "scene { camera = camera.controller { step = function(_, cmd, dt)\n"
                      "  if dt == 0 then return end\n"
                      "  near(vec3(cmd.right, cmd.up, cmd.forward), vec3(-1, 1, 1):normalized())\n"
                      "  near(vec3(cmd.yaw, cmd.pitch, cmd.roll), vec3(50 - 5, -10, -50))\n"
                      "  print(cmd.zoom, cmd.run)\n"
                      "end } { sensitivity = 0.5, turn_speed = 100 } }");
    const Key keys[] = {KEY_W, KEY_A, KEY_E, KEY_J, KEY_O, KEY_SHIFT};
    for (int i = 0; i < COUNT_OF(keys); i++) fixture_key(f, EVENT_DOWN, keys[i]);
    drag(f, 10, 20);
    input_apply(&f->input, (Event){EVENT_WHEEL, .amount = 2});
    assert_steps(f, 0.5);
    assert_string_equal(f->printed, "2.0\ttrue\n");
}

SCENE_TEST(a_controller_may_change_its_own_copy_of_the_command) {
    assert_loads(f, "scene { camera = camera.controller { step = function(cam, cmd)\n"
                    "  cmd.forward = cmd.forward + 2 cam.eye = { cmd.forward, 0, 0 } end } {} }");
    fixture_run(f, 0.1);
    assert_near(fixture_eye(f).x, 2, 0);
}

SCENE_TEST(each_camera_has_its_own_state_which_survives_a_reload) {
    static const char scene[] =
        "local counter = camera.controller { state = { seen = { steps = 0 } },\n"
        "  step = function(cam, _, dt) if dt > 0 then\n"
        "    cam.seen.steps = cam.seen.steps + 1 cam.total = (cam.total or 0) + dt end end }\n"
        "local a, b = counter {}, counter {}\n"
        "scene { camera = a, draw = function() print(a.seen.steps, b.seen.steps, a.total) end }";
    assert_loads(f, scene);
    assert_steps(f, 0.25);
    assert_steps(f, 0.25);
    assert_reloads(f, scene);
    assert_string_equal(f->printed, "2\t0\t0.5\n");
}

SCENE_TEST(a_controller_that_fails_leaves_a_camera_that_flies_from_where_it_was) {
    static const char *const faults[][2] = {
        {"error('oops')", "oops"},
        {"cam.eye = cam.eye / 0", "'eye' wants"},
        {"cam.yaw = 0 / 0", "'yaw' wants"},
        {"cam.pich = 1", "did you mean 'pitch'"},
        {"print(cmd.foward)", "did you mean 'forward'"},
        {"cube {}", "draw"},
        {"while true do end", "limit"},
    };
    f->config.limits.frame_seconds = 0.1;
    for (int i = 0; i < COUNT_OF(faults); i++) {
        char scene[512];
        text_format(scene, sizeof scene,
                    "scene { camera = camera.controller { step = function(cam, cmd, dt)\n"
                    "  if dt > 0 then %s end end } { eye = { 1, 2, 3 }, yaw = 90 } }",
                    faults[i][0]);
        assert_loads(f, scene);
        assert_false(fixture_step(f, 0.01));
        assert_contains(f->error.message, faults[i][1]);
        assert_int_equal(f->error.line, 2);
        fixture_run(f, 0.1);
        assert_vec3_near(fixture_eye(f), 1, 2, 3, 0);
        fixture_key(f, EVENT_DOWN, KEY_W);
        fixture_run(f, 1);
        assert_vec3_near(fixture_eye(f), -4, 2, 3, 1e-5);
    }
}

SCENE_TEST(the_mended_controller_takes_over_where_the_user_flew_to) {
    assert_loads(f, GLIDER "scene { camera = glider { eye = { 0, 0, 0 } },\n"
                           "  update = function(dt) assert(dt == 0) end }");
    fixture_key(f, EVENT_DOWN, KEY_W);
    assert_false(fixture_step(f, 1));
    assert_reloads(f, GLIDER "scene { camera = glider { eye = { 0, 0, 0 } } }");
    assert_string_equal(controller_name(scene_camera(f->scene)->controller), "glider");
    assert_vec3_near(fixture_eye(f), 0, 0, -5, 1e-6);
}

SCENE_TEST(a_controller_may_switch_camera_from_its_own_step) {
    assert_loads(f, "local next = camera.fixed { eye = { 7, 0, 0 } }\n"
                    "scene { camera = camera.controller { step = function()\n"
                    "  if time() > 0 then camera.use(next, 0.5) end collectgarbage() end } {} }");
    fixture_run(f, 0.6);
    assert_vec3_near(fixture_eye(f), 7, 0, 0, 0);
}

SCENE_TEST(a_bad_definition_says_what_was_wanted) {
    static const char *const mistakes[][2] = {
        {"{}", "step"},
        {"{ step = 1 }", "function(cam, cmd, dt)"},
        {"{ step = print, params = { forward = 1 } }", "cannot be a param"},
        {"{ step = print, params = { speed = { min = 0 } } }", "wants a default"},
        {"{ step = print, params = { speed = { 1, mni = 0 } } }", "did you mean 'min'"},
        {"{ step = print, state = { yaw = 0 } }", "has already"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        char scene[256];
        text_format(scene, sizeof scene, "scene {}\ncamera.controller %s", mistakes[i][0]);
        assert_refused(f, scene, 2, mistakes[i][1]);
    }
}

SCENE_TEST(damp_halves_the_gap_in_each_half_life) {
    assert_loads(f, NEAR "scene {}\n"
                         "near(damp(0, 8, 0.5, 1), 6) near(damp(3, 8, 0, 0), 8)\n"
                         "near(damp(vec3(2, 0, 0), { 0, 4, 0 }, 1, 1), vec3(1, 2, 0))\n"
                         "local turned = damp(camera.fixed {}.rotation, { yaw = 60 }, 1, 1)\n"
                         "near((turned * vec3(0, 0, -1)).x, -0.5)\n"
                         "near(damp_angle(170, -170, 1, 1), 180)");
}

SCENE_TEST(damp_trails_a_moving_goal_by_one_distance_at_any_rate) {
    assert_loads(f,
                 NEAR "scene {} for _, dt in ipairs { 0.005, 0.05 } do\n"
                      "  local value, goal = 0, 0\n"
                      "  for _ = 1, 1000 do\n"
                      "    value, goal = damp(value, goal + 5 * dt, 0.1, dt, goal), goal + 5 * dt\n"
                      "  end\n"
                      "  near(goal - value, 5 * 0.1 / math.log(2)) end");
}

SCENE_TEST(a_spring_is_half_way_after_a_half_life_and_never_overshoots) {
    assert_loads(f, NEAR
                 "scene {} for _, steps in ipairs { 1, 6, 60 } do\n"
                 "  local x, v = 0, 0\n"
                 "  for i = 1, 20 * steps do\n"
                 "    x, v = spring(x, v, 10, 0.2, 0.2 / steps) assert(x <= 10)\n"
                 "    if i == steps then near(x, 5) end\n"
                 "  end near(x, 10) end\n"
                 "near(spring(vec3(0, 0, 0), vec3(0, 0, 0), { 2, 4, 6 }, 1, 1), vec3(1, 2, 3))");
}

SCENE_TEST(the_angle_and_range_helpers) {
    assert_loads(
        f,
        NEAR "scene {}\n"
             "near(wrap_angle(-180), 180) near(wrap_angle(725), 5)\n"
             "near(angle_difference(350, 10), 20) near(angle_difference(10, 350), -20)\n"
             "near(ease(-1), 0) near(ease(0.25), 5 / 32) near(clamp(5, 0, 2), 2)\n"
             "near(lerp(2, 4, 1.5), 5) near(lerp({ 0, 0, 2 }, { 2, 0, 0 }, 0.5), vec3(1, 0, 1))");
    assert_refused(f, "damp(0, 1, -1, 0.1)", 1, "0 or more");
    assert_refused(f, "damp(0, vec3(1, 1, 1), 1, 0.1)", 1, "a number");
    assert_refused(f, "clamp(0, 2, 1)", 1, "at least");
}

SCENE_TEST(a_param_may_give_a_common_choice_another_default) {
    assert_loads(
        f, "local c = camera.controller { step = print, params = { mouse = 'capture' } }\n"
           "assert(c().mouse == 'capture' and c { mouse = 'drag' }.mouse == 'drag') scene {}");
    assert_refused(f, "camera.controller { step = print, params = { mouse = 'red' } }", 1,
                   "\"drag\" or \"capture\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_controller_gets_the_common_options_and_no_pitch_limit),
        cmocka_unit_test(a_param_may_give_a_common_choice_another_default),
        cmocka_unit_test(smoothing_eases_its_command_alike_at_any_rate),
        cmocka_unit_test(its_params_are_checked_and_are_knobs),
        cmocka_unit_test(params_may_be_of_any_kind_and_may_restate_a_common_option),
        cmocka_unit_test(the_command_holds_what_was_asked_for_in_this_step),
        cmocka_unit_test(a_controller_may_change_its_own_copy_of_the_command),
        cmocka_unit_test(each_camera_has_its_own_state_which_survives_a_reload),
        cmocka_unit_test(a_controller_that_fails_leaves_a_camera_that_flies_from_where_it_was),
        cmocka_unit_test(the_mended_controller_takes_over_where_the_user_flew_to),
        cmocka_unit_test(a_controller_may_switch_camera_from_its_own_step),
        cmocka_unit_test(a_bad_definition_says_what_was_wanted),
        cmocka_unit_test(damp_halves_the_gap_in_each_half_life),
        cmocka_unit_test(damp_trails_a_moving_goal_by_one_distance_at_any_rate),
        cmocka_unit_test(a_spring_is_half_way_after_a_half_life_and_never_overshoots),
        cmocka_unit_test(the_angle_and_range_helpers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
