// The built-in cameras as a script sees them.
#include "base/text.h"
#include "script/fixture.h"

// A value that differs from the default, and contradicts no other default.
static const char *another_value(const Option *option, char text[OPTION_TEXT_CAPACITY]) {
    static const char *const special[][2] = {{"far", "500"},
                                             {"max_distance", "500"},
                                             {"fov", "45"},
                                             {"zoom_factor", "2"},
                                             {"eye", "vec3(0, 0, 3)"}};
    for (int i = 0; i < COUNT_OF(special); i++)
        if (text_equal(option->name, special[i][0])) return special[i][1];
    if (option->type == OPTION_BOOLEAN) return option->initial.boolean ? "false" : "true";
    if (option->type == OPTION_NUMBER) return "0.625";
    if (option->type != OPTION_CHOICE) return "vec3(1, 2, 3)";
    text_format(text, OPTION_TEXT_CAPACITY, "'%s'", option->choices[1]);
    return text;
}

SCENE_TEST(every_option_can_be_declared_read_and_assigned) {
    const Controller *controller;
    for (int c = 0; (controller = controller_at(c)); c++) {
        const Option *option;
        for (int i = 0; (option = options_at(controller_options(controller), i)); i++) {
            // A pair is read back as a list, which == cannot compare; test_lens.c tries those.
            if (option->type == OPTION_CUSTOM || option->type == OPTION_AREA ||
                text_equal(option->name, "look_at"))
                continue;
            char value[OPTION_TEXT_CAPACITY], scene[2048];
            const char *name = controller_name(controller);
            text_format(scene, sizeof scene,
                        NEAR "local make, name, value = camera.%s, '%s', %s\n"
                             "local function options() return { %s } end\n"
                             "local function check(cam)\n"
                             "  if cam[name] ~= value then near(cam[name], value) end end\n"
                             "local declared = options() declared[name] = value\n"
                             "check(make(declared))\n"
                             "local cam = make(options())\n"
                             "scene { camera = cam, update = function() cam[name] = value end,\n"
                             "  draw = function() check(cam) end }",
                        name, option->name, another_value(option, value),
                        text_equal(name, "path") ? "points = { { 0, 0, 0 }, { 0, 0, 9 } }" : "");
            if (!fixture_load(f, scene))
                fail_msg("%s.%s: %s", name, option->name, f->error.message);
        }
    }
}

SCENE_TEST(the_axes_follow_the_angles_and_the_rotation) {
    assert_loads(f, NEAR "scene {} local cam = camera.fixed { yaw = 90 }\n"
                         "near(cam.forward, vec3(-1, 0, 0)) near(cam.right, vec3(0, 0, -1))\n"
                         "cam.roll = 90 near(cam.right, vec3(0, 1, 0))\n"
                         "cam.rotation = { pitch = 90 } near(cam.up, vec3(0, 0, 1))\n"
                         "near(cam.pitch, 90) near(cam.roll, 0)\n"
                         "near(cam.rotation * vec3(0, 0, -1), vec3(0, 1, 0))");
}

SCENE_TEST(look_at_faces_a_point_with_any_controller) {
    assert_loads(f, NEAR "scene {} for _, name in ipairs { 'walk', 'fly', 'orbit', 'fixed' } do\n"
                         "  local cam = camera[name] { eye = { 1, 1, 1 }, look_at = { 5, 4, 1 } }\n"
                         "  near(cam.forward, vec3(0.8, 0.6, 0)) near(cam.eye, vec3(1, 1, 1))\n"
                         "  cam:look_at { 1, -9, 1 }\n"
                         "  near(cam.forward, vec3(0, -1, 0)) near(cam.eye, vec3(1, 1, 1))\n"
                         "  cam:look_at(cam.eye) near(cam.forward, vec3(0, -1, 0))\n"
                         "end");
}

SCENE_TEST(the_matrices_take_the_world_to_clip_space) {
    assert_loads(f, NEAR "local cam = camera.fixed { eye = { 5, 0, 0 }, yaw = 90, fov = 90,\n"
                         "  near = 1, far = 9 } scene { camera = cam }\n"
                         "near(cam:view_matrix() * vec3(1, 2, -3), vec3(3, 2, -4))\n"
                         "near(cam:projection_matrix(2) * vec3(2, 1, -1), vec3(1, 1, -1))\n"
                         "near(cam:projection_matrix() * vec3(16, -9, -9), vec3(1, -1, 1))\n"
                         "cam.projection, cam.ortho_height = 'orthographic', 4\n"
                         "near(cam:projection_matrix(1) * vec3(1, 2, -5), vec3(0.5, 1, 0))");
}

SCENE_TEST(a_script_can_supply_its_own_view_matrix) {
    assert_loads(f, NEAR "local cam = camera.fixed {} scene { camera = cam }\n"
                         "cam:set_view_matrix(camera.fixed { eye = { 1, 2, 3 } }:view_matrix())\n"
                         "near(cam:project { 1, 2, 0 }, 640)");
    assert_vec3_near(fixture_eye(f), 1, 2, 3, 1e-9);
}

SCENE_TEST(a_kick_laid_over_the_view_does_not_add_up) {
    static const char *const calls[] = {
        "camera.follow { distance = 6 }", "camera.fly {}",
        "camera.controller { step = function(cam, cmd) cam.yaw = cam.yaw + cmd.yaw end } {}"};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        char source[1024];
        text_format(source, sizeof source,
                    "local cam = %s scene { camera = cam, draw = function()\n"
                    "  cam:set_view_matrix()\n"
                    "  cam:set_view_matrix(mat4.rotation { yaw = 5 } * cam:view_matrix())\n"
                    "  assert(cam.yaw == 0) end }",
                    calls[i]);
        assert_loads(f, source);
        for (int frame = 0; frame < 5; frame++) assert_steps(f, 0.1);
        assert_near(quat_to_angles(scene_view(f->scene).rotation).yaw, -5, 1e-4);
    }
}

SCENE_TEST(a_camera_that_only_a_matrix_moves_reports_its_pose_until_it_is_taken_away) {
    assert_loads(f,
                 NEAR "local cam = camera.fixed { eye = { 7, 0, 0 } } scene { camera = cam }\n"
                      "cam:set_view_matrix(mat4.look_at({ 1, 2, 3 }, { 0, 2, 3 }, { 0, 1, 0 }))\n"
                      "near(cam.eye, vec3(1, 2, 3)) near(cam.forward, vec3(-1, 0, 0))\n"
                      "cam:set_view_matrix()\n"
                      "near(cam.eye, vec3(7, 0, 0)) near(cam.yaw, 0)");
}

SCENE_TEST(project_and_ray_go_between_points_and_pixels) {
    assert_loads(f, NEAR "local cam = camera.fixed { eye = { 0, 0, 4 }, fov = 90 }\n"
                         "scene { camera = cam, update = function(dt) if dt > 0 then\n"
                         "  near(select(2, cam:ray()), vec3(1, 0, -1):normalized()) end end }\n"
                         "local x, y, depth, visible = cam:project { 2, 1, 0 }\n"
                         "near(x, 820) near(y, 270) near(depth, 4) assert(visible)\n"
                         "local origin, direction = cam:ray(x, y)\n"
                         "near(origin + direction * math.sqrt(21), vec3(2, 1, 0))\n"
                         "x, y, depth, visible = cam:project { 0, 0, 6 }\n"
                         "near(depth, -2) assert(not visible)");
    input_apply(&f->input, (Event){EVENT_MOVE, .pixels = {360, 0}});
    assert_steps(f, 0.01);
}

SCENE_TEST(use_blends_to_another_camera_which_then_takes_the_input) {
    assert_loads(f, "local a = camera.fly { eye = { 0, 0, 0 }, speed = 1 }\n"
                    "local b = camera.fly { eye = { 8, 0, 0 }, speed = 2 }\n"
                    "scene { camera = a, update = function(dt) if dt > 0 then\n"
                    "  camera.use(b, 1) assert(camera.active() == b and a.eye.z == 0) end end }");
    fixture_key(f, EVENT_DOWN, KEY_W);
    fixture_run(f, 0.5);
    assert_vec3_near(fixture_eye(f), 4, 0, -0.5, 1e-6);
    fixture_run(f, 0.5);
    assert_vec3_near(fixture_eye(f), 8, 0, -2, 1e-6);
}

SCENE_TEST(use_with_no_time_cuts_and_a_blend_survives_a_reload) {
    static const char scene[] =
        "local a, b = camera.fixed { eye = { 0, 0, 0 } }, camera.fixed { eye = { 8, 0, 0 } }\n"
        "scene { camera = a, update = function()\n"
        "  if input.pressed 'b' then camera.use(b, 1) end\n"
        "  if input.pressed 'a' then camera.use(a) end end }";
    assert_loads(f, scene);
    fixture_key(f, EVENT_DOWN, KEY_B);
    fixture_run(f, 0.25);
    assert_reloads(f, scene);
    fixture_run(f, 0.25);
    assert_near(fixture_eye(f).x, 4, 1e-6);
    fixture_key(f, EVENT_DOWN, KEY_A);
    fixture_run(f, 0.01);
    assert_near(fixture_eye(f).x, 0, 0);
}

SCENE_TEST(use_at_the_top_of_the_file_blends_in_once) {
    static const char scene[] = "scene { camera = camera.fixed { eye = { 0, 0, 0 } } }\n"
                                "camera.use(camera.fixed { eye = { 8, 0, 0 } }, 1)";
    assert_loads(f, scene);
    fixture_run(f, 0.5);
    assert_near(fixture_eye(f).x, 4, 1e-6);
    fixture_run(f, 0.5);
    assert_reloads(f, scene);
    assert_near(fixture_eye(f).x, 8, 1e-6);
    assert_loads(f, "camera.use(camera.fixed { eye = { 8, 0, 0 } }, 1) scene {}");
    assert_near(fixture_eye(f).x, 8, 0);
}

SCENE_TEST(options_are_inherited_through_a_metatable) {
    assert_loads(f, "local function like(base, t) return setmetatable(t, { __index = base }) end\n"
                    "local base = { speed = 9, fov = 20, keys = { run = 'r' }, method = print }\n"
                    "local cam = camera.walk(like(like(base, { fov = 30 }), { speed = 1 }))\n"
                    "assert(cam.speed == 1 and cam.fov == 30 and cam.keys.run[1] == 'r')\n"
                    "local loop = {} cube { rotation = like(like(loop, loop), {}) } scene {}");
}

SCENE_TEST(a_camera_that_comes_back_on_screen_does_not_lurch) {
    assert_loads(f, "local cam = camera.follow { distance = 4, lag = 1, look_ahead = 1 }\n"
                    "scene { update = function()\n"
                    "  cam.target = { 100 * math.min(time(), 0.5), 0, 0 }\n"
                    "  if input.pressed 'c' then camera.use(cam) end end }");
    fixture_run(f, 1);
    fixture_key(f, EVENT_DOWN, KEY_C);
    fixture_run(f, 0.01);
    assert_vec3_near(fixture_eye(f), 50, 0, 4, 1e-6);
}

SCENE_TEST(cameras_that_only_a_blend_holds_are_not_collected) {
    assert_loads(f, "scene { update = function()\n"
                    "  camera.use(camera.path { points = { { 3, 0, 0 }, { 3, 0, -9 } } }, 0.2)\n"
                    "  collectgarbage() end }");
    fixture_run(f, 3);
    assert_near(fixture_eye(f).x, 3, 0.5);
}

SCENE_TEST(a_target_that_is_assigned_in_draw_cannot_put_the_eye_in_a_wall) {
    assert_loads(f, "local cam = camera.follow { distance = 4 }\n"
                    "cube { at = { 0, 0, 10 }, size = { 9, 9, 8 }, solid = true }\n"
                    "scene { camera = cam, draw = function() cam.target = { 0, 0, time() } end }");
    assert_steps(f, 4);
    assert_near(fixture_eye(f).z, 5.95, 0.05);
}

SCENE_TEST(snap_cuts_a_lagging_camera_to_a_teleported_target) {
    assert_loads(f, "local cam = camera.follow { distance = 4, lag = 9 }\n"
                    "scene { camera = cam, update = function(dt)\n"
                    "  if dt > 0 then cam.target = { 50, 0, 0 } cam:snap() end end }");
    assert_steps(f, 0.01);
    assert_vec3_near(fixture_eye(f), 50, 0, 4, 1e-6);
}

SCENE_TEST(a_paths_points_can_be_read_and_replaced) {
    assert_loads(f, NEAR "local cam = camera.path { points = { { 0, 0, 0 }, { 9, 0, 0 } } }\n"
                         "near(cam.points[2], vec3(9, 0, 0))\n"
                         "cam.progress = 0.5 cam.points = { { 0, 0, 0 }, { 0, 0, 6 } }\n"
                         "near(cam.eye, vec3(0, 0, 3)) near(cam.duration, 2)\n"
                         "collectgarbage() scene { camera = cam }");
    fixture_run(f, 0.5);
    assert_vec3_near(fixture_eye(f), 0, 0, 4.5, 1e-6);
}

SCENE_TEST(a_path_keeps_the_points_that_the_file_left_it_with) {
    assert_loads(f, "local cam = camera.path { points = { { 0, 0, 0 }, { 9, 0, 0 } } }\n"
                    "cam.points = { { 0, 5, 0 }, { 0, 5, 6 } }\n"
                    "scene { camera = cam, update = function()\n"
                    "  cam.points = { { 0, 7, 0 }, { 0, 7, 6 } } collectgarbage()\n"
                    "end }");
    assert_steps(f, 0);
    assert_ok(scene_use_controller(f->scene, 0, "fly", &f->error), &f->error);
    assert_ok(scene_use_controller(f->scene, 0, "path", &f->error), &f->error);
    assert_vec3_near(fixture_eye(f), 0, 5, 0, 1e-6);
}

SCENE_TEST(keys_are_rebound_for_one_camera) {
    assert_loads(f, "local cam = camera.walk { eye = { 0, 0, 0 }, speed = 1, turn_speed = 90,\n"
                    "  keys = { forward = { 't', 'pad_a' }, turn_left = 'left', run = false } }\n"
                    "assert(camera.walk {}.keys.forward[1] == 'w') scene { camera = cam }");
    const Key keys[] = {KEY_W, KEY_SHIFT, KEY_PAD_A, KEY_T};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        fixture_key(f, EVENT_DOWN, keys[i]);
        fixture_run(f, 1);
    }
    assert_vec3_near(fixture_eye(f), 0, 0, -2, 1e-9);
    input_apply(&f->input, (Event){.kind = EVENT_BLUR});
    fixture_key(f, EVENT_DOWN, KEY_LEFT);
    fixture_run(f, 1);
    assert_vec3_near(fixture_eye(f), 0, 0, -2, 1e-9);
    assert_near(scene_camera(f->scene)->angles.yaw, 90, 1e-9);
}

SCENE_TEST(keys_can_be_read_assigned_and_copied) {
    assert_loads(f, "local cam = camera.walk {} scene { camera = cam }\n"
                    "cam.keys.forward = 'd' cam.keys = { back = 'x' } cam.keys = cam.keys\n"
                    "local keys = camera.fly { keys = cam.keys }.keys collectgarbage()\n"
                    "for action, list in pairs(keys) do\n"
                    "  print(action, table.concat(list, ' ')) end");
    assert_contains(f->printed, "forward\td\nback\tx\nleft\ta left\nright\tright\nup\te\n");
}

SCENE_TEST(only_a_camera_that_can_roll_lists_keys_for_it) {
    assert_loads(f, "scene { camera = camera.fly {} }");
    assert_false(camera_obeys(scene_camera(f->scene), ACTION_ROLL_LEFT));
    assert_loads(f, "scene { camera = camera.fly { level = false } }");
    assert_true(camera_obeys(scene_camera(f->scene), ACTION_ROLL_LEFT));
}

SCENE_TEST(a_gamepad_flies_and_looks) {
    assert_loads(f, "scene { camera = camera.fly { eye = { 0, 0, 0 }, speed = 2, turn_speed = 40,\n"
                    "  stick_dead_zone = 0.2, invert_y = true } }");
    input_apply(&f->input, (Event){EVENT_AXIS, .axis = AXIS_RIGHT_TRIGGER, .amount = 0.6});
    input_apply(&f->input, (Event){EVENT_AXIS, .axis = AXIS_LEFT_X, .amount = 0.19});
    fixture_run(f, 1);
    assert_vec3_near(fixture_eye(f), 0, 1, 0, 1e-9);
    input_apply(&f->input, (Event){EVENT_AXIS, .axis = AXIS_RIGHT_Y, .amount = 1});
    fixture_run(f, 1);
    assert_near(scene_camera(f->scene)->angles.pitch, 40, 1e-9);
}

SCENE_TEST(a_mistake_names_its_line_and_what_was_wanted) {
    static const char *const mistakes[][2] = {
        {"camera.walk { sped = 1 }", "did you mean 'speed'"},
        {"camera.walk { fov = math.rad(60) }", "radians"},
        {"camera.walk { near = 5, far = 2 }", "less than 'far'"},
        {"camera.walk { min_pitch = 10, max_pitch = 0 }", "at most 'max_pitch'"},
        {"camera.walk { up_axis = { 0, 0, 0 } }", "'up_axis' wants"},
        {"camera.orbit { min_distance = 5, max_distance = 2 }", "at most 'max_distance'"},
        {"camera.path {}", "points"},
        {"camera.path { points = { { 1, 1, 1 }, { 1, 1, 1 } } }", "2 different points"},
        {"camera.walk { keys = { foward = 'w' } }", "did you mean 'forward'"},
        {"camera.walk { keys = { up = 'e' } }", "has no use for"},
        {"camera.walk { keys = { 'w' } }", "action = key"},
        {"cam.keys.run = 'ctrl'", "kept for shortcuts"},
        {"cam.keys.run = 'shfit'", "did you mean 'shift'"},
        {"cam.yaw = 0 / 0", "'yaw' wants"},
        {"cam.eye = { 0, 1 / 0, 0 }", "'eye' wants"},
        {"cam.position = { 0, 0, 0 }", "did you mean 'eye'"},
        {"cam.forward = { 0, 0, 1 }", "cannot be assigned"},
        {"cam.look_at = { 0, 0, 1 }", "cam:look_at(point)"},
        {"cam.look_at { 0, 0, 1 }", "Camera"},
        {"camera.use(cam, -1)", "0 or more"},
        {"camera.use(camera.fly)", "Camera"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        char scene[256];
        text_format(scene, sizeof scene, "local cam = camera.walk {} scene {}\n%s", mistakes[i][0]);
        assert_refused(f, scene, 2, mistakes[i][1]);
    }
}

SCENE_TEST(a_refused_assignment_changes_nothing) {
    assert_loads(f,
                 "scene {} local cam = camera.orbit { max_distance = 20 }\n"
                 "assert(not pcall(function() cam.min_distance = 30 end))\n"
                 "assert(not pcall(function() cam.keys = { back = 'x', run = 'ctrl' } end))\n"
                 "assert(cam.distance == 8 and cam.min_distance < 1 and cam.keys.back[1] == 's')");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_can_be_declared_read_and_assigned),
        cmocka_unit_test(the_axes_follow_the_angles_and_the_rotation),
        cmocka_unit_test(look_at_faces_a_point_with_any_controller),
        cmocka_unit_test(the_matrices_take_the_world_to_clip_space),
        cmocka_unit_test(a_script_can_supply_its_own_view_matrix),
        cmocka_unit_test(a_kick_laid_over_the_view_does_not_add_up),
        cmocka_unit_test(a_camera_that_only_a_matrix_moves_reports_its_pose_until_it_is_taken_away),
        cmocka_unit_test(project_and_ray_go_between_points_and_pixels),
        cmocka_unit_test(use_blends_to_another_camera_which_then_takes_the_input),
        cmocka_unit_test(use_with_no_time_cuts_and_a_blend_survives_a_reload),
        cmocka_unit_test(use_at_the_top_of_the_file_blends_in_once),
        cmocka_unit_test(options_are_inherited_through_a_metatable),
        cmocka_unit_test(a_camera_that_comes_back_on_screen_does_not_lurch),
        cmocka_unit_test(cameras_that_only_a_blend_holds_are_not_collected),
        cmocka_unit_test(a_target_that_is_assigned_in_draw_cannot_put_the_eye_in_a_wall),
        cmocka_unit_test(snap_cuts_a_lagging_camera_to_a_teleported_target),
        cmocka_unit_test(a_paths_points_can_be_read_and_replaced),
        cmocka_unit_test(a_path_keeps_the_points_that_the_file_left_it_with),
        cmocka_unit_test(keys_are_rebound_for_one_camera),
        cmocka_unit_test(keys_can_be_read_assigned_and_copied),
        cmocka_unit_test(only_a_camera_that_can_roll_lists_keys_for_it),
        cmocka_unit_test(a_gamepad_flies_and_looks),
        cmocka_unit_test(a_mistake_names_its_line_and_what_was_wanted),
        cmocka_unit_test(a_refused_assignment_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
