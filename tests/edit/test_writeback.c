#include "base/text.h"
#include "edit/writeback.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <sys/stat.h>
#include <unistd.h>

static bool set_in(SceneConfig config, const char *name, const char *value,
                   WritebackRefusal *refusal) {
    Setting setting;
    text_copy(setting.name, sizeof setting.name, name);
    text_copy(setting.value, sizeof setting.value, value);
    Tuning tuning = {0};
    arrput(tuning.values, ((Tuned){.setting = setting}));
    bool saved = writeback_values(&config, &tuning, refusal);
    arrfree(tuning.values);
    return saved;
}

static bool set(const char *path, const char *name, const char *value, WritebackRefusal *refusal) {
    return set_in(scene_config(path), name, value, refusal);
}

static void assert_becomes(const char *before, const char *name, const char *value,
                           const char *after) {
    Scratch *scratch = scratch_create();
    WritebackRefusal refusal;
    assert_ok(set(scratch_write(scratch, "s.lua", before), name, value, &refusal), &refusal.why);
    assert_string_equal(scratch_read(scratch, "s.lua"), after);
    scratch_destroy(scratch);
}

static void assert_refused(const char *text, const char *name, const char *reason) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "rig.lua", "return camera.walk { speed = 2 }");
    WritebackRefusal refusal;
    assert_false(set(scratch_write(scratch, "s.lua", text), name, "7", &refusal));
    assert_contains(refusal.why.message, reason);
    assert_contains(refusal.text, "7");
    assert_string_equal(scratch_read(scratch, "s.lua"), text);
    scratch_destroy(scratch);
}

#define WALK(options) "scene { camera = camera.walk " options " }"

TEST(only_the_literal_changes) {
    assert_becomes(WALK("{ yaw = - 2 --[[ left ]], fov=50 }"), "camera.yaw", "7.5",
                   WALK("{ yaw = 7.5 --[[ left ]], fov=50 }"));
    assert_becomes(WALK("({ ['speed'] = 0x2 })"), "camera.speed", "3", WALK("({ ['speed'] = 3 })"));
    assert_becomes(WALK("{ mouse = 'drag' }"), "camera.mouse", "capture",
                   WALK("{ mouse = 'capture' }"));
    assert_becomes(WALK("{ eye = {z=3.0, x=1,  y=2} }"), "camera.eye", "-1,2,3",
                   WALK("{ eye = {z=3.0, x=-1,  y=2} }"));
    assert_becomes(WALK("{ eye = vec3(1, 2, 3) }"), "camera.eye", "1,5,3",
                   WALK("{ eye = vec3(1, 5, 3) }"));
    assert_becomes("scene { light = { light.sun {}, light.point { color = 'red' } } }",
                   "light2.color", "blue",
                   "scene { light = { light.sun {}, light.point { color = 'blue' } } }");
}

TEST(tunes_are_found_by_name_wherever_they_are) {
    assert_becomes("scene {} local a, b = tune('a', 2), tune(\"b\", 2, { max = 9 })", "b", "3",
                   "scene {} local a, b = tune('a', 2), tune(\"b\", 3, { max = 9 })");
    assert_becomes("scene { draw = function() tune('on', true) end }", "on", "false",
                   "scene { draw = function() tune('on', false) end }");
    assert_becomes(WALK("{ speed = tune('pace', 2) }"), "pace", "1",
                   WALK("{ speed = tune('pace', 1) }"));
}

TEST(a_tune_that_the_first_frame_does_not_reach_is_saved) {
#define JUMP(height)                                                                               \
    "scene { update = function()\r\nif input.down 'space' then tune('jump', " #height              \
    ", { max = 9 }) end end }"
    assert_becomes(JUMP(2), "jump", "3", JUMP(3));
}

TEST(a_camera_that_is_off_screen_is_found_by_its_number) {
    assert_becomes(WALK("{}") "\nlocal other = camera.fixed { fov = 50 }", "camera2.fov", "30",
                   WALK("{}") "\nlocal other = camera.fixed { fov = 30 }");
}

TEST(the_default_camera_and_light_get_a_call) {
    assert_becomes("scene { title = 'x' }", "light.intensity", "2",
                   "scene { title = 'x', light = light.sun { intensity = 2 } }");
    assert_becomes("scene {}", "camera.fov", "70",
                   "scene { camera = camera.orbit { yaw = 30, pitch = -25, fov = 70 } }");
}

TEST(a_controller_in_lua_and_an_alias_are_found) {
#define GLIDER                                                                                     \
    "local make = camera.controller { name = 'glider', params = { speed = { 2 } }, step = "        \
    "function(a, b) end }\n"
    assert_becomes(GLIDER "scene { camera = make { speed = 2 }, light = light.sun {} }",
                   "camera.speed", "3",
                   GLIDER "scene { camera = make { speed = 3 }, light = light.sun {} }");
}

TEST(a_new_option_follows_the_files_style) {
    assert_becomes(WALK("{}"), "camera.speed", "7", WALK("{ speed = 7 }"));
    assert_becomes(WALK("{}"), "camera.roll", "0", WALK("{ roll = 0 }"));
    assert_becomes(WALK("()"), "camera.speed", "7", WALK("({ speed = 7 })"));
    assert_becomes("scene{camera=camera.walk{fov=50;yaw=1}}", "camera.speed", "7",
                   "scene{camera=camera.walk{fov=50;yaw=1;speed=7}}");
    assert_becomes(WALK("{\r\n\tfov = 50 -- wide\r\n}"), "camera.speed", "7",
                   WALK("{\r\n\tfov = 50, -- wide\r\n\tspeed = 7\r\n}"));
    assert_becomes(WALK("{\n  fov   = 50,\n  pitch = 1,\n}"), "camera.yaw", "3",
                   WALK("{\n  fov   = 50,\n  pitch = 1,\n  yaw   = 3,\n}"));
    assert_becomes("scene { title = 'x', camera = camera.walk {} }", "camera.mouse", "capture",
                   "scene { title = 'x', camera = camera.walk { mouse = 'capture' } }");
}

TEST(what_cannot_be_saved_is_refused_with_the_reason) {
    assert_refused(WALK("{ speed = 1 + 1 }"), "camera.speed", "expression there, `1 + 1`");
    assert_refused("local o = { speed = 2 }\n" WALK("(o)"), "camera.speed", "`o`");
    assert_refused(WALK("{ speed = 1, speed = 2 }"), "camera.speed", "twice");
    assert_refused(
        "local c for i = 1, 2 do\nc = camera.walk { speed = 2 } end\nscene { camera = c }",
        "camera.speed", "more than once");
    assert_refused("local a, b = camera.walk {}, camera.walk {}\nscene { camera = b }",
                   "camera.speed", "more than one call");
    assert_refused("local c = camera.walk { speed = 2 }\nc.speed = 5\nscene { camera = c }",
                   "camera.speed", "would still make it 5");
    assert_refused("scene {} tune('n', 2)\ntune('n', 2)", "n", "more than one call");
    assert_refused("scene { camera = require 'rig' }", "camera.speed", "module");
    assert_refused("scene {} assert(tune('n', 2) < 3, 'too many')", "n", "would then fail");
}

TEST(the_mode_and_a_link_stay) {
    Scratch *scratch = scratch_create();
    const char *real = scratch_write(scratch, "real.lua", WALK("{ speed = 2 }")),
               *link = scratch_path(scratch, "link.lua");
    assert_int_equal(chmod(real, 0750), 0);
    assert_int_equal(symlink("real.lua", link), 0);
    WritebackRefusal refusal;
    assert_ok(set(link, "camera.speed", "3", &refusal), &refusal.why);

    struct stat status;
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(real, &status) == 0 && (status.st_mode & 0777) == 0750);
    assert_string_equal(scratch_read(scratch, "real.lua"), WALK("{ speed = 3 }"));
    scratch_destroy(scratch);
}

TEST(a_file_that_changed_meanwhile_is_left_alone) {
    Scratch *scratch = scratch_create();
    SceneConfig config = scene_config(scratch_write(scratch, "s.lua", WALK("{ speed = 4 }")));
    config.source = WALK("{ speed = 2 }");
    config.source_size = strlen(config.source);
    WritebackRefusal refusal;
    assert_false(set_in(config, "camera.speed", "3", &refusal));
    assert_contains(refusal.why.message, "has changed");
    assert_string_equal(scratch_read(scratch, "s.lua"), WALK("{ speed = 4 }"));
    scratch_destroy(scratch);
}

#define OWN "camera.controller { params = { speed = 2 }, step = function() end }"

TEST(a_lua_controllers_call_is_told_from_its_neighbours) {
    assert_becomes("scene { camera = " OWN " { speed = 1 } }", "camera.speed", "3",
                   "scene { camera = " OWN " { speed = 3 } }");
    assert_becomes("local g = " OWN "\nscene { camera = g { speed = 1 } } cube {}", "camera.speed",
                   "3", "local g = " OWN "\nscene { camera = g { speed = 3 } } cube {}");
}

TEST(an_empty_call_over_two_lines_gets_a_line) {
    assert_becomes(WALK("{\r\n  -- speed = 2,\r\n}"), "camera.speed", "3",
                   WALK("{\r\n  -- speed = 2,\r\n  speed = 3,\r\n}"));
}

TEST(an_edit_that_would_do_more_or_less_than_was_asked_is_refused) {
    assert_refused("for i = 1, 3 do tune('size' .. i, 1) end scene {}", "size2", "others would");
    assert_refused("local c = camera.walk { yaw = 2 } c:look_at { 5, 0, 0 } scene { camera = c }",
                   "camera.yaw", "still make it");
    assert_refused(
        "local c = camera.fixed {}\nscene { camera = c, update = function() c.yaw = time() end }",
        "camera.yaw", "still make it 0");
}

TEST(a_refusal_names_the_expressions_own_line) {
    Scratch *scratch = scratch_create();
    WritebackRefusal refusal;
    const char *path = scratch_write(scratch, "s.lua", WALK("{\nfov = 50,\nspeed = 1 + 1 }"));
    assert_false(set(path, "camera.speed", "3", &refusal));
    assert_int_equal(refusal.why.line, 3);
    scratch_destroy(scratch);
}

static Scene *open_scene(const SceneConfig *config) {
    Error error;
    Scene *scene = scene_open(config, &error);
    assert_ok(scene, &error);
    return scene;
}

TEST(start_here_makes_each_controller_start_at_the_pose) {
    static const char *const scenes[] = {
        WALK("{ eye = { 0, 1, 5 }, look_at = { 1, 0, 0 }, speed = 2 }"),
        "scene { camera = camera.fly {\n  look_at = { 1, 0, 0 },\n} }",
        "scene { camera = camera.orbit { eye = { 3, 4, 5 } } }",
        "scene { camera = camera.follow { distance = 4 } }",
        "scene {\n  title = 'no camera',\n}",
    };
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Scratch *scratch = scratch_create();
        SceneConfig config = scene_config(scratch_write(scratch, "s.lua", scenes[i]));
        Scene *scene = open_scene(&config);
        Camera moved = *scene_camera(scene);
        camera_step(&moved,
                    &(Command){.forward = 1, .yaw = 25, .pitch = -10, .viewport = DEFAULT_VIEWPORT},
                    NULL, 1);
        for (int step = 0; step < 10; step++)
            camera_step(&moved, &(Command){.viewport = DEFAULT_VIEWPORT}, NULL, 1);
        WritebackRefusal refusal;
        Tuning pose = writeback_pose(&moved);
        assert_ok(writeback_save(&config, &pose, true, NULL, &refusal), &refusal.why);
        arrfree(pose.values);
        arrfree(pose.switches);

        Scene *again = open_scene(&config);
        assert_near(vec3_distance(scene_view(again).eye, moved.view.eye), 0, 2e-3);
        assert_near(quat_angle_between(scene_view(again).rotation, moved.view.rotation), 0, 2e-3);
        scene_free(again);
        scene_free(scene);
        scratch_destroy(scratch);
    }
}

enum { SCENE_CAPACITY = 4096 };

#define PICK(random, ...)                                                                          \
    pick(random, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

static const char *pick(Random *random, const char *const *choices, int count) {
    return choices[random_below(random, count)];
}

static const char *blank(Random *random) {
    return PICK(random, "", " ", " ", "\t", "\n  ", "\r\n", " -- speed = 2, }\n",
                " --[==[ ]] speed = 2\n{ ]==] ");
}

static const char *look_alike(Random *random) {
    return PICK(random, "", "local t = { speed = 2 } ", "-- camera.walk { speed = 2 }\n",
                "local s = 'camera.walk { speed = 2 } \\' --' ",
                "local s = [[\ncamera.walk { speed = 2 }]] ", "camera.walk { speed = 2 }\n",
                "camera.fly { speed = 2 } ", "local s = \"a\\z\n  b\" ", "local n = 1e-2 - -2 ");
}

static void append_other_options(Random *random, char *text, const char *const *options) {
    for (; *options; options++)
        if (random_below(random, 2))
            text_append(text, SCENE_CAPACITY, "%s%s%s%s", blank(random), *options, blank(random),
                        PICK(random, ",", ";"));
}

// Each scene is written around a hole, so what it must become is known without the scanner.
TEST(generated_scenes_change_in_exactly_one_literal) {
    Random random = {7};
    for (int round = 0; round < 150; round++) {
        char head[SCENE_CAPACITY] = "", tail[SCENE_CAPACITY] = "", before[2 * SCENE_CAPACITY],
             after[2 * SCENE_CAPACITY];
        bool parenthesised = random_below(&random, 2);
        text_append(head, sizeof head, "%s%s",
                    PICK(&random, "", "\xEF\xBB\xBF", "#!vantage 'speed = 2\n"),
                    look_alike(&random));
        text_append(head, sizeof head, "%sscene { camera = %scamera.walk%s%s{", look_alike(&random),
                    blank(&random), blank(&random), parenthesised ? "(" : "");
        append_other_options(
            &random, head,
            (const char *const[]){"eye = { 1, 2, 2 }", "run_factor = ({ speed = 2 }).speed", NULL});
        text_append(head, sizeof head, "%s%s%s=%s", blank(&random),
                    PICK(&random, "speed", "['speed']", "[ [[speed]] ]"), blank(&random),
                    blank(&random));
        text_append(tail, sizeof tail, "%s,", blank(&random));
        append_other_options(
            &random, tail,
            (const char *const[]){"fov = (function() local a, speed = 1, 2 return 50 end)()",
                                  "mouse = 'drag'", NULL});
        text_append(tail, sizeof tail, "}%s }\n%s", parenthesised ? ")" : "", look_alike(&random));

        const char *value = PICK(&random, "3", "0.125", "12.5");
        text_format(before, sizeof before, "%s%s%s", head,
                    PICK(&random, "2", "2.0", "0.2e+1", "0x2"), tail);
        text_format(after, sizeof after, "%s%s%s", head, value, tail);
        assert_becomes(before, "camera.speed", value, after);
    }
}

// Adding only inserts: the old text is still there, in order, and `set` has loaded the new.
TEST(generated_scenes_keep_every_byte_when_an_option_is_added) {
    Random random = {8};
    Scratch *scratch = scratch_create();
    for (int round = 0; round < 100; round++) {
        char before[SCENE_CAPACITY];
        text_format(before, sizeof before, "%sscene { camera = camera.walk {", look_alike(&random));
        append_other_options(&random, before,
                             (const char *const[]){"eye = { 1, 2, 2 }", "fov=50", NULL});
        text_append(before, sizeof before, "%s%s%s} }", blank(&random),
                    PICK(&random, "", "yaw = 1"), blank(&random));
        WritebackRefusal refusal;
        assert_ok(set(scratch_write(scratch, "s.lua", before), "camera.speed", "7.25", &refusal),
                  &refusal.why);

        const char *after = scratch_read(scratch, "s.lua"), *unmatched = before;
        assert_contains(after, "7.25");
        for (const char *c = after; *c; c++) unmatched += *c == *unmatched;
        assert_string_equal(unmatched, "");
    }
    scratch_destroy(scratch);
}

TEST(a_stages_value_goes_into_its_own_call) {
#define STAGED(stages) WALK("{ stages = { " stages " } }")
#define CUSTOM(params) "stage.custom { name = 'sway', params = { " params " }, step = print }"
    assert_becomes(STAGED("stage.aim {}, stage.frame { lag = { 1, 2, 3 } }"), "camera.frame.lag",
                   "0.3", STAGED("stage.aim {}, stage.frame { lag = 0.3 }"));
    assert_becomes(STAGED("stage.aim { screen = { 0.4, 0.5 } }"), "camera.aim.screen", "0.5",
                   STAGED("stage.aim { screen = { 0.5, 0.5 } }"));
    assert_becomes(STAGED(CUSTOM("by = { 1, max = 9 }")), "camera.sway.by", "2",
                   STAGED(CUSTOM("by = { 2, max = 9 }")));
    assert_becomes(STAGED(CUSTOM("by = 1") " {}"), "camera.sway.by", "2",
                   STAGED(CUSTOM("by = 1") " { by = 2 }"));
    assert_refused("local s = stage.shake {}\ncamera.fly { stages = { s } }\n" STAGED("s"),
                   "camera.shake.amplitude", "others would change");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_literal_changes),
        cmocka_unit_test(tunes_are_found_by_name_wherever_they_are),
        cmocka_unit_test(a_tune_that_the_first_frame_does_not_reach_is_saved),
        cmocka_unit_test(a_camera_that_is_off_screen_is_found_by_its_number),
        cmocka_unit_test(the_default_camera_and_light_get_a_call),
        cmocka_unit_test(a_controller_in_lua_and_an_alias_are_found),
        cmocka_unit_test(a_new_option_follows_the_files_style),
        cmocka_unit_test(what_cannot_be_saved_is_refused_with_the_reason),
        cmocka_unit_test(the_mode_and_a_link_stay),
        cmocka_unit_test(a_file_that_changed_meanwhile_is_left_alone),
        cmocka_unit_test(start_here_makes_each_controller_start_at_the_pose),
        cmocka_unit_test(generated_scenes_change_in_exactly_one_literal),
        cmocka_unit_test(generated_scenes_keep_every_byte_when_an_option_is_added),
        cmocka_unit_test(a_lua_controllers_call_is_told_from_its_neighbours),
        cmocka_unit_test(an_empty_call_over_two_lines_gets_a_line),
        cmocka_unit_test(an_edit_that_would_do_more_or_less_than_was_asked_is_refused),
        cmocka_unit_test(a_refusal_names_the_expressions_own_line),
        cmocka_unit_test(a_stages_value_goes_into_its_own_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
