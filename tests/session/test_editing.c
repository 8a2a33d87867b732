// Edit mode: picking, handles, whole lines, paths and the scrub bar.
#include "session/editing.h"

#include "base/text.h"

#define VIEW "scene { camera = camera.fly { eye = { 4, 5, 10 }, look_at = { 0, 0, 0 } } }\n"
#define ORIGIN ((Vec3){0})

TEST(a_click_finds_the_line_in_the_scene_or_in_a_module) {
    Driver driver =
        driver_prepare(VIEW "require('room')\n\n  sphere { at = { 3, 0, 0 } } -- ball\n");
    scratch_write(driver.scratch, "room.lua", "-- A room.\ncube {\n  size = 2,\n}\n");
    driver_open(&driver, (SessionConfig){0});
    driver_ask(&driver, REQUEST_TOGGLE_EDITING);
    const EditStatus *status = editing_click(&driver, (Vec3){3, 0, 0});
    assert_int_equal(status->line, 4);
    assert_string_equal(status->source_line, "sphere { at = { 3, 0, 0 } } -- ball");
    assert_false(editing_click(&driver, (Vec3){-5, 0, 0})->selected);

    status = editing_click(&driver, ORIGIN);
    assert_true(text_ends_with(status->file, "room.lua"));
    assert_int_equal(status->line, 2);
    editing_drag_axis(&driver, ORIGIN, 0, -1.04, 5);
    editing_save(&driver);
    assert_string_equal(scratch_read(driver.scratch, "room.lua"),
                        "-- A room.\ncube {\n  size = 2,\n  at = { -1, 0, 0 },\n}\n");
    driver_stop(&driver);
}

TEST(a_drag_shows_at_once_saves_one_literal_and_is_one_step_at_any_rate) {
    for (int moves = 1; moves < 100; moves *= 7) {
        Driver driver = editing_start(VIEW "cube{at={0.0,0,0.013}} --x\r\n");
        editing_click(&driver, ORIGIN);
        editing_drag_axis(&driver, (Vec3){0, 0, 0.013}, 1, 1.3, moves);
        editing_status(&driver);
        assert_near(scene_world(session_scene(driver.session))->statics.shapes->position.y, 1.25,
                    0);
        assert_int_equal(driver_status(&driver)->unsaved_count, 1);
        assert_string_equal(editing_save(&driver), VIEW "cube{at={0.0,1.25,0.013}} --x\r\n");
        driver_ask(&driver, REQUEST_UNDO);
        assert_false(editing_status(&driver)->can_undo);
        assert_string_equal(editing_save(&driver), VIEW "cube{at={0.0,0,0.013}} --x\r\n");
        driver_stop(&driver);
    }
}

TEST(handles_size_and_turn) {
    Driver driver = editing_start(VIEW "cube { on = { 0, 0, 0 }, rotation = { roll = 0 } }\n");
    editing_click(&driver, ORIGIN);
    driver_ask(&driver, REQUEST_TOOL_SIZE);
    editing_drag_axis(&driver, ORIGIN, 0, 1, 4); // Both sides move,
    editing_drag_axis(&driver, ORIGIN, 1, 1, 4); // but the base stays.
    driver_ask(&driver, REQUEST_TOOL_TURN);
    double radius = 0.3 * tan(3.14159265 / 6) * sqrt(4 * 4 + 5 * 5 + 10 * 10);
    editing_drag(&driver, (Vec3){radius * sin(0.8), 0, radius * cos(0.8)},
                 (Vec3){radius * sin(1.3), 0, radius * cos(1.3)}, 4);
    assert_string_equal(
        editing_save(&driver),
        VIEW "cube { on = { 0, 0, 0 }, rotation = { roll = 0, yaw = 30 }, size = { 3, 2, 1 } }\n");
    driver_stop(&driver);
}

TEST(a_drag_under_a_transform_is_in_the_shapes_own_units) {
    Driver driver = editing_start(VIEW "transform.push { at = { 1, 0, 0 }, scale = 2 }\n"
                                       "cube { at = { 0, 0, 0 } }\ntransform.pop()\n");
    editing_click(&driver, (Vec3){1, 0, 0});
    editing_drag_axis(&driver, (Vec3){1, 0, 0}, 0, 3, 2);
    assert_contains(editing_save(&driver), "cube { at = { 1.5, 0, 0 } }");
    driver_stop(&driver);
}

TEST(lights_and_zones_move_by_their_markers) {
    Driver driver = editing_start("local lamp = light.point { at = { 0, 2, 0 } }\n"
                                  "scene { camera = camera.fly { eye = { 4, 5, 10 }, look_at = { "
                                  "0, 0, 0 } }, light = lamp }\n"
                                  "zone { at = { -3, 0, 0 }, size = 2, watch = character {} }\n");
    assert_string_equal(editing_click(&driver, (Vec3){0, 2, 0})->title, "light.point");
    editing_drag_axis(&driver, (Vec3){0, 2, 0}, 0, 2, 2);
    assert_string_equal(editing_click(&driver, (Vec3){-3, 0, 0})->title, "zone");
    editing_drag_axis(&driver, (Vec3){-3, 0, 0}, 1, 1, 2);
    const char *saved = editing_save(&driver);
    assert_contains(saved, "light.point { at = { 2, 2, 0 } }");
    assert_contains(saved, "zone { at = { -3, 1, 0 }, size = 2,");
    driver_stop(&driver);
}

TEST(labels_are_picked_by_their_text_and_dragged) {
    Driver driver = editing_start("-- Signs.\nlabel { text = 'a long name', at = { 0, 2, 0 } }\n"
                                  "scene { camera = camera.fly { eye = { 4, 5, 10 }, look_at = { "
                                  "0, 0, 0 } }, draw = function()\n"
                                  "  for x = 3, 5, 2 do label { text = x, at = { x, 0, 0 } } end\n"
                                  "end }\n");
    assert_contains(editing_click(&driver, (Vec3){5, 0, 0})->remark, "runs 2 times");
    assert_false(editing_click(&driver, (Vec3){0, 3, 0})->selected);
    assert_int_equal(editing_click(&driver, (Vec3){1, 2, -0.4})->line, 2);
    editing_drag_axis(&driver, (Vec3){0, 2, 0}, 1, 1, 2);
    assert_contains(editing_save(&driver), "label { text = 'a long name', at = { 0, 3, 0 } }");
    driver_stop(&driver);
}

TEST(a_character_is_picked_by_its_figure_and_starts_where_it_is_put) {
    Driver driver = editing_start("local hero = character { at = { 0, 0, 0 } }\n"
                                  "scene { camera = camera.fly { eye = { 4, 5, 10 }, look_at = { "
                                  "0, 0, 0 } }, draw = function()\n"
                                  "  cylinder { on = hero.at, radius = 0.3, height = 1.8 }\n"
                                  "  plot('x', hero.at.x); plot('yaw', hero.yaw)\n"
                                  "end }\nplane { solid = true }\n");
    assert_string_equal(editing_click(&driver, (Vec3){0, 1.5, 0})->title, "character");
    editing_drag_axis(&driver, ORIGIN, 0, 2, 2);
    editing_set(&driver, "height", "2");
    editing_set(&driver, "yaw", "90");
    assert_contains(editing_save(&driver), "character { at = { 2, 0, 0 }, height = 2, yaw = 90 }");
    driver_run(&driver, FRAME);
    assert_near(driver_plotted(&driver, "x"), 2, 1e-9);
    assert_near(driver_plotted(&driver, "yaw"), 90, 1e-9);
    driver_ask(&driver, REQUEST_TOOL_TURN); // Its rings are not in the way.
    assert_string_equal(editing_click(&driver, (Vec3){2, 1.5, 0})->title, "cylinder");
    driver_stop(&driver);
}

TEST(a_model_moves_and_scales_and_so_does_a_shape_in_draw) {
    Driver driver = driver_prepare("scene { camera = camera.fly { eye = { 4, 5, 10 }, look_at = { "
                                   "0, 0, 0 } }, draw = function()\n"
                                   "  sphere { at = { 4, 0, 0 } }\nend }\nmodel { 'sail.obj' }\n");
    scratch_write(driver.scratch, "sail.obj", "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n");
    driver_open(&driver, (SessionConfig){0});
    driver_ask(&driver, REQUEST_TOGGLE_EDITING);
    assert_string_equal(editing_click(&driver, ORIGIN)->title, "model");
    editing_drag_axis(&driver, ORIGIN, 0, -2, 2);
    editing_set(&driver, "scale", "2");
    assert_int_equal(editing_click(&driver, (Vec3){4, 0, 0})->line, 2);
    driver_ask(&driver, REQUEST_TOOL_SIZE);
    editing_drag_axis(&driver, (Vec3){4, 0, 0}, 1, 0.5, 2);
    assert_contains(editing_save(&driver), "  sphere { at = { 4, 0, 0 }, radius = 1 }\nend }\n"
                                           "model { 'sail.obj', at = { -2, 0, 0 }, scale = 2 }\n");
    driver_stop(&driver);
}

TEST(what_cannot_be_dragged_says_why_first) {
    static const char *const cases[][2] = {
        {"local x = 0\ncube { at = { x, 0, 0 } }", "an expression: { x, 0, 0 }"},
        {"for i = 0, 2 do\ncube { at = { 0, 0, 0 } }\nend", "runs 3 times"},
        {"stamp(cube)(0, 0, 0)", "a stamp"},
        {"cube {} cube { at = { 9, 9, 9 } }", "a line of its own"},
        {"local options = {}\ncube(options)", "`options`"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char scene[256];
        text_format(scene, sizeof scene, VIEW "%s", cases[i][0]);
        Driver driver = editing_start(scene);
        assert_contains(editing_click(&driver, ORIGIN)->remark, cases[i][1]);
        editing_drag_axis(&driver, ORIGIN, 0, 2, 2);
        assert_string_equal(editing_save(&driver), scene);
        driver_stop(&driver);
    }
}

TEST(shapes_are_added_copied_and_deleted_in_the_files_style) {
#define TIGHT "scene({camera = camera.fly({eye = {1, 5, 0}, pitch = -89})})\r\nplane()\r\n"
    Driver driver = editing_start(TIGHT "local kept = cone({at = {3, 1, 0}})");
    editing_click(&driver, (Vec3){3, 1, 0});
    driver_ask(&driver, REQUEST_DELETE);
    assert_contains(driver_status(&driver)->notice.message, "uses what this call returns");
    driver_ask_text(&driver, REQUEST_ADD_SHAPE, "cube");
    driver_ask(&driver, REQUEST_COPY);
    editing_set(&driver, "on", "2,0,0");
    assert_string_equal(editing_save(&driver),
                        TIGHT "local kept = cone({at = {3, 1, 0}})\r\n"
                              "cube({on = {1, 0, 0}})\r\ncube({on = {2, 0, 0}})");
    driver_ask(&driver, REQUEST_DELETE);
    assert_int_equal(driver_static_count(&driver), 3);
    driver_stop(&driver);
}

TEST(two_points_make_a_path_and_more_follow_the_selected_one) {
    Driver driver = editing_start("scene { camera = camera.walk { eye = { 0, 2, 0 } } }\n");
    driver_ask(&driver, REQUEST_ADD_POINT);
    for (int i = 0; i < 2; i++) {
        session_event(driver.session, (Event){EVENT_WHEEL, .amount = 4});
        driver_run(&driver, FRAME);
        driver_ask_number(&driver, REQUEST_SET_EDITOR_FOV, 40 - 10 * i);
        driver_ask(&driver, REQUEST_ADD_POINT);
    }
    editing_set(&driver, "duration", "20");
    assert_string_equal(editing_save(&driver),
                        "scene { camera = camera.walk { eye = { 0, 2, 0 } } }\n\n"
                        "local flight = camera.path {\n  duration = 20,\n  points = {\n"
                        "    { at = { 0, 2, 0 }, yaw = 0, pitch = 0, fov = 60 },\n"
                        "    { at = { 0, 2, -3 }, yaw = 0, pitch = 0, fov = 40 },\n"
                        "    { at = { 0, 2, -6 }, yaw = 0, pitch = 0, fov = 30 },\n"
                        "  },\n}\ncamera.use(flight)\n");
    driver_ask_number(&driver, REQUEST_SCRUB, 10);
    assert_vec3_near(driver_eye(&driver), 0, 2, -3, 1e-6);
    assert_near(driver_view(&driver).lens.fov, 40, 1e-6);
    assert_near(editing_status(&driver)->scrub_length, 20, 1e-9);
    driver_stop(&driver);
}

TEST(plain_points_are_dragged_given_options_and_deleted) {
    Driver driver = editing_start(
        VIEW
        "camera.path { points = { { -3, 0, 0 }, vec3(0, 0, 0), { 3, 0, 0 }, { 3, 0, -3 } } }\n");
    editing_click(&driver, ORIGIN);
    editing_drag_axis(&driver, ORIGIN, 1, 2, 3);
    editing_click(&driver, (Vec3){-3, 0, 0});
    editing_set(&driver, "fov", "30");
    editing_click(&driver, (Vec3){3, 0, -3});
    driver_ask(&driver, REQUEST_DELETE);
    assert_contains(editing_save(&driver),
                    "points = { { at = { -3, 0, 0 }, fov = 30 }, vec3(0, 2, 0), { 3, 0, 0 } } }\n");
    driver_stop(&driver);
}

TEST(the_scrub_bar_goes_both_ways_with_no_take) {
    Driver driver = driver_start(
        "local x = 0\nscene { update = function(dt) x = x + 2 * dt; plot('x', x) end }");
    static const double times[] = {3, 0.5, 12.25, 0};
    for (int i = 0; i < COUNT_OF(times); i++) {
        driver_ask_number(&driver, REQUEST_SCRUB, times[i]);
        driver_run(&driver, 0.1);
        assert_near(driver_plotted(&driver, "x"), 2 * times[i], 1e-9);
        assert_int_equal(driver_status(&driver)->take_mode, TAKE_NONE);
    }
    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    driver_run(&driver, 1);
    assert_near(driver_plotted(&driver, "x"), 2, 1e-9);
    driver_stop(&driver);
}

TEST(edits_that_break_the_scene_are_not_saved_and_none_is_lost_on_quitting) {
    Driver driver =
        editing_start(VIEW "cube { solid = true }\nassert(raycast({ 0, 5, 0 }, { 0, -1, 0 }))\n");
    editing_click(&driver, ORIGIN);
    editing_set(&driver, "at", "5,0,0");
    assert_null(strstr(editing_save(&driver), "at = { 5"));
    assert_contains(driver_status(&driver)->notice.message, "Not saved");
    driver_quit(&driver);
    assert_contains(scratch_read(driver.scratch, "scene-unsaved-1.lua"), "at = { 5, 0, 0 }");
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_finds_the_line_in_the_scene_or_in_a_module),
        cmocka_unit_test(a_drag_shows_at_once_saves_one_literal_and_is_one_step_at_any_rate),
        cmocka_unit_test(handles_size_and_turn),
        cmocka_unit_test(a_drag_under_a_transform_is_in_the_shapes_own_units),
        cmocka_unit_test(lights_and_zones_move_by_their_markers),
        cmocka_unit_test(labels_are_picked_by_their_text_and_dragged),
        cmocka_unit_test(a_character_is_picked_by_its_figure_and_starts_where_it_is_put),
        cmocka_unit_test(a_model_moves_and_scales_and_so_does_a_shape_in_draw),
        cmocka_unit_test(what_cannot_be_dragged_says_why_first),
        cmocka_unit_test(shapes_are_added_copied_and_deleted_in_the_files_style),
        cmocka_unit_test(two_points_make_a_path_and_more_follow_the_selected_one),
        cmocka_unit_test(plain_points_are_dragged_given_options_and_deleted),
        cmocka_unit_test(the_scrub_bar_goes_both_ways_with_no_take),
        cmocka_unit_test(edits_that_break_the_scene_are_not_saved_and_none_is_lost_on_quitting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
