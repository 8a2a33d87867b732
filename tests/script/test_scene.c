// Stepping a scene, tuning it, and carrying its state over to a fresh load.
#include "base/text.h"
#include "script/fixture.h"

static void use_settings(Fixture *f, const Setting *settings, int count) {
    f->config.settings = settings;
    f->config.setting_count = count;
}

static const Knob *knob(Fixture *f, const char *name) {
    const Knob *found = scene_find_knob(f->scene, name, &f->error);
    assert_ok(found, &f->error);
    return found;
}

SCENE_TEST(a_frame_is_update_then_the_camera_then_draw) {
    assert_loads(f, "local cam = camera.fly { eye = { 0, 0, 0 }, speed = 2 }\n"
                    "scene { camera = cam,\n"
                    "  update = function(dt) print('update', dt, time(), cam.eye) end,\n"
                    "  draw = function() print('draw', cam.eye) end }");
    fixture_key(f, EVENT_DOWN, KEY_W);
    assert_steps(f, 0.5);
    assert_string_equal(f->printed, "update\t0.0\t0.0\tvec3(0, 0, 0)\ndraw\tvec3(0, 0, 0)\n"
                                    "update\t0.5\t0.5\tvec3(0, 0, 0)\ndraw\tvec3(0, 0, -1)\n");
}

SCENE_TEST(time_does_not_drift) {
    assert_loads(f, "scene {}");
    for (int i = 0; i < 600; i++) assert_steps(f, 1.0 / 60);
    assert_true(scene_time(f->scene) == 10);
    assert_false(scene_is_animated(f->scene));
    assert_string_equal(scene_title(f->scene), "scene.lua");
}

SCENE_TEST(a_failed_step_keeps_the_picture_and_the_camera_and_is_reported_once) {
    assert_loads(f,
                 "scene { camera = camera.fly { eye = { 0, 0, 0 }, speed = 1 }, draw = function()\n"
                 "  cube {} print 'drew' assert(time() == 0) cube {} end }");
    assert_false(fixture_step(f, 0.5));
    assert_int_equal(f->error.line, 2);
    fixture_key(f, EVENT_DOWN, KEY_W);
    assert_steps(f, 1);
    assert_vec3_near(fixture_eye(f), 0, 0, -1, 1e-9);
    assert_int_equal(arrlen(scene_world(f->scene)->drawn.shapes), 2);
    assert_string_equal(f->printed, "drew\ndrew\n");
    assert_true(scene_has_failed(f->scene));
}

SCENE_TEST(input_is_this_steps) {
    assert_loads(
        f, "scene { update = function(dt) if dt > 0 then\n"
           "  print(input.down 'W', input.pressed 'w', input.released 'w', input.wheel(),\n"
           "        input.axis 'left_x', input.mouse_delta()) print(input.mouse()) end end }");
    fixture_key(f, EVENT_DOWN, KEY_W);
    input_apply(&f->input, (Event){EVENT_MOVE, .pixels = {10, -20}});
    input_apply(&f->input, (Event){EVENT_WHEEL, .amount = 2});
    input_apply(&f->input, (Event){EVENT_AXIS, .axis = AXIS_LEFT_X, .amount = 1});
    assert_steps(f, 0.1);
    input_apply(&f->input, (Event){.kind = EVENT_BLUR});
    assert_steps(f, 0.1);
    assert_string_equal(f->printed, "true\ttrue\tfalse\t2.0\t1.0\t10.0\t-20.0\n650.0\t340.0\n"
                                    "false\tfalse\ttrue\t0.0\t0.0\t0.0\t0.0\n650.0\t340.0\n");
}

SCENE_TEST(a_captured_cursor_stays_at_the_centre) {
    assert_loads(f, "scene { camera = camera.walk { mouse = 'capture' }, draw = function() "
                    "print(input.mouse()) end }");
    input_apply(&f->input, (Event){EVENT_MOVE, .pixels = {5000, 0}});
    assert_steps(f, 0.1);
    assert_string_equal(f->printed, "640.0\t360.0\n640.0\t360.0\n");
}

SCENE_TEST(hovering_ends_when_the_cursor_leaves_the_picture) {
    assert_loads(f,
                 "scene { update = function(dt) if dt > 0 then print(input.hovering()) end end }");
    const Event events[] = {{EVENT_CURSOR, .pixels = {1279, 5}},
                            {.kind = EVENT_LEAVE},
                            {EVENT_CURSOR, .pixels = {0, 0}},
                            {EVENT_CURSOR, .pixels = {1280, 5}}};
    for (int i = 0; i < COUNT_OF(events); i++) {
        input_apply(&f->input, events[i]);
        assert_steps(f, 0.01);
    }
    assert_string_equal(f->printed, "true\nfalse\ntrue\nfalse\n");
}

SCENE_TEST(plots_last_one_step) {
    assert_loads(f, "scene { update = function(dt) if dt == 0 then plot('a', 1) plot('b', 2) "
                    "plot('a', 3) end end }");
    int count;
    const ScenePlot *plots = scene_plots(f->scene, &count);
    assert_int_equal(count, 2);
    assert_true(text_equal(plots[0].name, "a") && plots[0].value == 3);
    assert_steps(f, 0.1);
    scene_plots(f->scene, &count);
    assert_int_equal(count, 0);
}

SCENE_TEST(each_kind_of_tune_takes_its_setting) {
    const char *text =
        "print(tune('n', 2, { min = 1, max = 5 }), tune('on', false), tune('tint', 'red')[3],\n"
        "      tune('mode', 'a', { choices = { 'a', 'b' } })) scene {}";
    assert_loads(f, text);
    assert_string_equal(f->printed, "2\tfalse\t0.0\ta\n");
    use_settings(f, (Setting[]){{"n", "2.5"}, {"on", "true"}, {"tint", "blue"}, {"mode", "b"}}, 4);
    assert_loads(f, text);
    assert_string_equal(f->printed, "2.5\ttrue\t1.0\tb\n");
    const Knob *n = knob(f, "n");
    assert_true(n->reloads && n->declared.number == 2 && n->value.number == 2.5 &&
                n->site.line == 1);
}

SCENE_TEST(a_tune_in_a_callback_changes_at_once) {
    assert_loads(f, "scene { update = function() print(tune('n', 1, { max = 9 })) end }");
    assert_false(knob(f, "n")->reloads);
    assert_ok(scene_set(f->scene, 0, "n", (OptionValue){4}, &f->error), &f->error);
    assert_false(scene_set(f->scene, 0, "n", (OptionValue){10}, &f->error));
    assert_steps(f, 0.1);
    assert_string_equal(f->printed, "1\n4\n");
}

SCENE_TEST(a_tune_declared_in_two_places_is_ambiguous) {
    assert_loads(f,
                 "for _ = 1, 2 do tune('a', 1) tune('b', 1) end\ntune('b', 2) tune 'a' scene {}");
    assert_false(knob(f, "a")->site.repeated);
    assert_true(knob(f, "b")->site.repeated);
}

SCENE_TEST(a_bad_tune_is_refused) {
    assert_refused(f, "tune('n', 9, { min = 1, max = 5 })", 1, "from 1 to 5, got 9");
    assert_refused(f, "tune('n', 1, { min = 5, max = 1 })", 1, "min must be below max");
    assert_refused(f, "tune('m', 'c', { choices = { 'a', 'b' } })", 1, "\"a\" or \"b\"");
    assert_refused(f, "tune('camera.speed', 1)", 1, "belong to the camera");
    assert_refused(f, "tune 'n'", 1, "a default");
}

SCENE_TEST(settings_reach_the_camera_and_the_lights_in_any_order) {
    use_settings(
        f, (Setting[]){{"camera.near", "20"}, {"camera.far", "50"}, {"light.color", "red"}}, 3);
    assert_loads(f, "scene { camera = camera.walk { near = 1, far = 10 } }");
    assert_true(scene_view(f->scene).lens.near == 20 && scene_view(f->scene).lens.far == 50);
    assert_true(knob(f, "camera.far")->declared.number == 10);
    assert_true(scene_world(f->scene)->lights[0].color.g == 0);
}

SCENE_TEST(a_setting_reaches_a_camera_by_its_number_unless_the_scene_uses_that_name) {
    use_settings(f, (Setting[]){{"camera2.fov", "30"}, {"camera1.fov", "20"}}, 2);
    assert_loads(f, "local a, b = camera.fly { fov = 50 }, camera.fixed {} scene { camera = a }\n"
                    "assert(tune('camera1.fov', 1) == 20)");
    assert_near(scene_camera_at(f->scene, 2)->view.lens.fov, 30, 0);
    assert_near(scene_camera_at(f->scene, 1)->view.lens.fov, 50, 0);
    assert_refused(f, "scene {}", 0, "no value 'camera2.fov'");
    use_settings(f, &(Setting){"camera.distance", "3"}, 1);
    assert_refused(f, "scene { camera = camera.fixed {} } local other = camera.follow {}", 0,
                   "did you mean 'camera2.distance'?");
}

SCENE_TEST(a_setting_that_fits_nothing_suggests_a_name) {
    const char *text = "tune('size', 1, { min = 0, max = 2 })\n"
                       "scene { camera = camera.walk {}, update = function() if time() > 1 then "
                       "tune ( 'late', 1) end end }";
    use_settings(f, &(Setting){"camera.sped", "1"}, 1);
    assert_refused(f, text, 0, "did you mean 'camera.speed'?");
    use_settings(f, &(Setting){"speed", "1"}, 1);
    assert_refused(f, text, 0, "did you mean 'camera.speed'?");
    use_settings(f, &(Setting){"size", "3"}, 1);
    assert_refused(f, text, 1, "from 0 to 2");
    use_settings(f, &(Setting){"late", "3"}, 1);
    assert_loads(f, text);
    use_settings(f, (Setting[]){{"size", "3"}, {"nothing", "1"}, {"camera.fov", "wide"}}, 3);
    f->config.lenient = true;
    assert_loads(f, text);
    assert_true(knob(f, "size")->value.number == 1);
}

SCENE_TEST(pose_velocity_and_time_survive_a_reload) {
    const char *text = "scene { camera = camera.fly { eye = { 0, 1, 0 }, smoothing = 0.2 } }";
    Vec3 ends[2];
    for (int reloading = 0; reloading < 2; reloading++) {
        assert_loads(f, text);
        fixture_key(f, EVENT_DOWN, KEY_W);
        assert_steps(f, 0.5);
        fixture_key(f, EVENT_UP, KEY_W);
        assert_steps(f, 0.125);
        if (reloading) assert_reloads(f, text);
        Vec3 before = fixture_eye(f);
        assert_steps(f, 0.125);
        assert_true(fixture_eye(f).z < before.z && scene_time(f->scene) == 0.75);
        ends[reloading] = fixture_eye(f);
    }
    assert_true(vec3_equal(ends[0], ends[1]));
}

SCENE_TEST(an_edited_start_pose_wins) {
    assert_loads(f, "scene { camera = camera.fly { eye = { 0, 1, 0 }, speed = 1 } }");
    fixture_key(f, EVENT_DOWN, KEY_W);
    assert_steps(f, 1);
    assert_reloads(f, "scene { camera = camera.fly { eye = { 0, 1, 0 }, speed = 7 } }");
    assert_vec3_near(fixture_eye(f), 0, 1, -1, 1e-9);
    assert_true(knob(f, "camera.speed")->value.number == 7);
    assert_reloads(f, "scene { camera = camera.fly { eye = { 5, 1, 0 } } }");
    assert_vec3_near(fixture_eye(f), 5, 1, 0, 1e-9);
}

SCENE_TEST(every_kind_of_plain_data_is_kept_exactly) {
    scratch_write(
        f->scratch, "data.lua",
        "return { 1, 2.0, 0.1, 1 / 0, math.mininteger, 'é\\0\\n\"\\\\ #1', false, vec3(1 / 3, 0, "
        "1e300),\n"
        "  quat { yaw = 33 }, mat4.perspective(50, 2, 1, 9), [2.5] = 1, [true] = 2, ['a b'] = 3 }");
    assert_loads(f, "local k = keep 'k' k.data, k.nan, k.self = require 'data', 0 / 0, k\n"
                    "keep('other').shared = k.data\n"
                    "for i = 1, 2000 do k.list = { next = k.list } end scene {}");
    assert_reloads(
        f, "local k = keep 'k'\n"
           "for key, v in pairs(require 'data') do\n"
           "  assert(k.data[key] == v and math.type(k.data[key]) == math.type(v), key) end\n"
           "assert(k.nan ~= k.nan and k.self == k and keep('other').shared == k.data)\n"
           "local n, node = 0, k.list while node do n, node = n + 1, node.next end\n"
           "assert(n == 2000) scene {}");
}

#define ANY_FLOATS                                                                                 \
    "local floats = { 0.0, -0.0, 5e-324, -1 / 0, 1.7976931348623157e308 }\n"                       \
    "for i = 6, 2000 do floats[i] = string.unpack('d', string.pack('j', math.random(0))) end\n"

SCENE_TEST(any_float_is_kept_bit_for_bit) {
    assert_loads(f, ANY_FLOATS "keep('k').floats = floats scene {}");
    assert_reloads(f, ANY_FLOATS "for i, x in ipairs(floats) do local kept = keep('k').floats[i]\n"
                                 "  assert(x ~= x or ('%a'):format(kept) == ('%a'):format(x), x)\n"
                                 "end scene {}");
}

SCENE_TEST(an_edit_adds_defaults_but_what_the_script_removed_stays_removed) {
    assert_loads(f, "local k = keep('k', { n = 0, gone = true, list = { 1, 2 }, sub = {} })\n"
                    "k.n, k.gone, k.list[2] = 5 scene {}");
    assert_reloads(f, "scene {}");
    assert_reloads(
        f, "local k = keep('k', { n = 1, gone = true, list = { 1, 2 }, sub = { new = 7 } })\n"
           "print(k.n, k.gone, #k.list, k.sub.new, k == keep 'k') scene {}");
    assert_string_equal(f->printed, "5\tnil\t1\t7\ttrue\n");
}

SCENE_TEST(defaults_with_loops_reload_and_gain_keys) {
    assert_loads(f, "local a = {} a.next, a.previous = a, a keep('ring', a) scene {}");
    assert_reloads(f, "local a = { new = 7 } a.next, a.previous = a, a\n"
                      "local ring = keep('ring', a) print(ring.new, ring.next == ring) scene {}");
    assert_string_equal(f->printed, "7\ttrue\n");
}

SCENE_TEST(what_is_not_plain_data_is_named_and_costs_nothing_else) {
    assert_refused(f, "keep('k', { f = print })", 1, "plain data");
    assert_loads(f, "local k = keep 'k' k[1], k[2], k[{}] = print, 2, 3 scene {}");
    free(scene_save_state(f->scene, &f->error));
    assert_contains(f->printed, "not plain data");
    assert_reloads(f, "local k = keep 'k' assert(k[1] == nil and k[2] == 2) scene {}");
}

static const char counter[] = "local k = keep('k', { loads = 0, sub = { steps = 0 } })\n"
                              "local sub = k.sub k.loads = k.loads + 1\n"
                              "scene { update = function(dt)\n"
                              "  if dt > 0 then sub.steps, k.moved = sub.steps + 1, true\n"
                              "  else print(k.loads, sub.steps, k.moved, time()) end end }";

SCENE_TEST(restoring_changes_kept_tables_in_place) {
    assert_loads(f, counter);
    char *start = scene_save_state(f->scene, &f->error);
    assert_steps(f, 1);
    assert_ok(scene_restore(f->scene, start, &f->error), &f->error);
    assert_steps(f, 0);
    assert_string_equal(f->printed, "1\t0\tnil\t0.0\n1\t0\tnil\t0.0\n");
    char *again = scene_save_state(f->scene, &f->error);
    assert_string_equal(again, start);
    free(again);
    free(start);
}

SCENE_TEST(catching_up_keeps_what_the_load_did) {
    assert_loads(f, counter);
    char *early = scene_save_state(f->scene, &f->error);
    assert_steps(f, 1);
    char *late = scene_save_state(f->scene, &f->error);
    f->config.state = early;
    assert_loads(f, counter);
    assert_ok(scene_catch_up(f->scene, late, &f->error), &f->error);
    assert_steps(f, 0);
    assert_string_equal(f->printed, "2\t0\tnil\t0.0\n2\t1\ttrue\t1.0\n");
    free(early);
    free(late);
}

SCENE_TEST(a_damaged_state_is_an_error) {
    static const char *const states[] = {
        "",          "{",         "1",     "{a={9}}",         "{time=0/0}",  "print(1)",
        "{[nil]=1}", "{[0/0]=1}", "{{0}}", "{quat(0,0,0,0)}", "{vec3(1,2)}", "{\"\\1\"}",
        "{1 2}",     "{},x"};
    assert_loads(f, counter);
    for (int i = 0; i < COUNT_OF(states); i++) {
        assert_false(scene_restore(f->scene, states[i], &f->error));
        assert_contains(f->error.message, "damaged");
    }
}

SCENE_TEST(a_state_that_is_cut_short_anywhere_is_an_error) {
    assert_loads(f, "keep('k', { 'a b', -1.5, 7, true, vec3(), quat(), mat4(), {} }) scene {}");
    char *state = scene_save_state(f->scene, &f->error);
    state[strlen(state) - 1] = ' '; // The last comma may go, and blanks do no harm.
    assert_ok(scene_restore(f->scene, state, &f->error), &f->error);
    for (size_t length = strlen(state) - 1; length-- > 0;) {
        state[length] = '\0';
        assert_false(scene_restore(f->scene, state, &f->error));
        assert_contains(f->error.message, "damaged");
    }
    free(state);
}

SCENE_TEST(shipped_scenes_are_listed_and_load_from_the_program) {
    char path[PATH_CAPACITY];
    bool listed = false;
    for (int i = 0; builtin_scene_at(i, path); i++) listed |= text_equal(path, "builtin:walk.lua");
    assert_true(listed);
    f->config.path = "builtin:walk.lua";
    assert_loads(f, NULL);
    assert_vec3_near(fixture_eye(f), 0, 0.5, 0, 1e-9);
}

SCENE_TEST(a_declaration_that_is_refused_leaves_no_trace) {
    assert_loads(
        f, "local sun, lamp = light.sun { intensity = 2 }, light.point { intensity = 3 }\n"
           "assert(not pcall(scene, { light = { sun, lamp, 7 }, title = 'No', fog = true }))\n"
           "assert(not pcall(scene, { light = { sun, lamp }, camera = 7, fog = true }))\n"
           "scene { light = lamp }\n"
           "sun.intensity = 1\n");
    assert_int_equal(scene_world(f->scene)->light_count, 1);
    assert_false(scene_world(f->scene)->fog.enabled);
    assert_string_equal(scene_title(f->scene), "scene.lua");
    assert_near(knob(f, "light.intensity")->value.number, 3, 0);
    assert_null(scene_find_knob(f->scene, "light2.intensity", &f->error));
    assert_refused(f, "local sun = light.sun {} scene { light = { sun, sun } }", 1, "light twice");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_is_update_then_the_camera_then_draw),
        cmocka_unit_test(time_does_not_drift),
        cmocka_unit_test(a_failed_step_keeps_the_picture_and_the_camera_and_is_reported_once),
        cmocka_unit_test(input_is_this_steps),
        cmocka_unit_test(hovering_ends_when_the_cursor_leaves_the_picture),
        cmocka_unit_test(plots_last_one_step),
        cmocka_unit_test(each_kind_of_tune_takes_its_setting),
        cmocka_unit_test(a_tune_in_a_callback_changes_at_once),
        cmocka_unit_test(a_tune_declared_in_two_places_is_ambiguous),
        cmocka_unit_test(a_bad_tune_is_refused),
        cmocka_unit_test(settings_reach_the_camera_and_the_lights_in_any_order),
        cmocka_unit_test(a_setting_reaches_a_camera_by_its_number_unless_the_scene_uses_that_name),
        cmocka_unit_test(a_setting_that_fits_nothing_suggests_a_name),
        cmocka_unit_test(pose_velocity_and_time_survive_a_reload),
        cmocka_unit_test(an_edited_start_pose_wins),
        cmocka_unit_test(every_kind_of_plain_data_is_kept_exactly),
        cmocka_unit_test(any_float_is_kept_bit_for_bit),
        cmocka_unit_test(an_edit_adds_defaults_but_what_the_script_removed_stays_removed),
        cmocka_unit_test(defaults_with_loops_reload_and_gain_keys),
        cmocka_unit_test(what_is_not_plain_data_is_named_and_costs_nothing_else),
        cmocka_unit_test(restoring_changes_kept_tables_in_place),
        cmocka_unit_test(catching_up_keeps_what_the_load_did),
        cmocka_unit_test(a_damaged_state_is_an_error),
        cmocka_unit_test(a_state_that_is_cut_short_anywhere_is_an_error),
        cmocka_unit_test(shipped_scenes_are_listed_and_load_from_the_program),
        cmocka_unit_test(a_captured_cursor_stays_at_the_centre),
        cmocka_unit_test(a_declaration_that_is_refused_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
