// split, inspect and note.
#include "script/fixture.h"

// Counts its frames and their seconds, and turns with the mouse.
#define COUNTER                                                                                    \
    "local counter = camera.controller { step = function(cam, cmd, dt)\n"                          \
    "  cam.yaw = cam.yaw + cmd.yaw\n"                                                              \
    "  if dt > 0 then cam.eye = cam.eye + vec3(1, dt, cmd.forward * dt) end\n"                     \
    "end }\n"                                                                                      \
    "local function make() return counter { eye = { 0, 0, 0 }, sensitivity = 0.1 } end\n"

static const Pane *pane(Fixture *f, int index) {
    return &scene_pane_layout(f->scene)->panes[index];
}

SCENE_TEST(each_pane_steps_at_its_own_rate_on_the_same_input) {
    const int real_rates[] = {24, 60, 250};
    for (int r = 0; r < COUNT_OF(real_rates); r++) {
        assert_loads(f,
                     COUNTER "local a = make()\n"
                             "scene { camera = a }\n"
                             "split { { camera = a, rate = 10 }, { camera = make(), rate = 144 },"
                             "  { camera = make() }, { camera = a, rate = 10 } }");
        fixture_key(f, EVENT_DOWN, KEY_W);
        fixture_key(f, EVENT_DOWN, KEY_MOUSE_LEFT);
        for (int i = 0; i < real_rates[r]; i++) {
            input_apply(&f->input, (Event){EVENT_MOVE, .pixels = {-300.0 / real_rates[r], 0}});
            assert_steps(f, 1.0 / real_rates[r]);
        }
        const int frames[] = {10, 144, real_rates[r], 10};
        for (int i = 0; i < COUNT_OF(frames); i++) {
            assert_vec3_near(pane(f, i)->view.eye, frames[i], 1, 1, 1e-9);
            assert_near(quat_to_angles(pane(f, i)->view.rotation).yaw, 30, 1e-3);
        }
    }
}

SCENE_TEST(a_pane_has_its_own_shapes_caption_and_viewport) {
    assert_loads(f, "scene { draw = function() cube {} end }\n"
                    "split { { title = '100%s', color = 'red', depth = true },\n"
                    "  { camera = camera.fixed { fov = 33 }, draw = function(cam)\n"
                    "    sphere {}\n"
                    "    note(('%.0f, %d x %d'):format(cam.fov, input.viewport()))\n"
                    "  end } }\n"
                    "inspect { outside = false, draw = function() cone {} end }");
    assert_steps(f, 0.1);
    assert_string_equal(pane(f, 0)->title, "100%s");
    assert_true(pane(f, 0)->depth && pane(f, 0)->color.r == 1 && pane(f, 0)->color.g == 0);
    assert_string_equal(pane(f, 0)->caption, "");
    assert_string_equal(pane(f, 1)->caption, "33, 639 x 720");
    const Shape *drawn = scene_world(f->scene)->drawn.shapes;
    assert_int_equal(arrlen(drawn), 3);
    assert_int_equal(drawn[0].layer, 0);
    assert_int_equal(drawn[1].layer, pane(f, 1)->layer);
    assert_int_not_equal(drawn[1].layer, pane(f, 0)->layer);
    assert_int_equal(drawn[2].layer, PANE_OUTSIDE_LAYER);
}

SCENE_TEST(every_panes_camera_keeps_its_place_over_a_reload) {
    const char *text =
        COUNTER "scene {}\nsplit { { camera = make() }, { camera = make(), rate = 4 } }";
    assert_loads(f, text);
    for (int i = 0; i < 8; i++) assert_steps(f, 0.125);
    assert_reloads(f, text);
    assert_near(pane(f, 0)->view.eye.x, 8, 0);
    assert_near(pane(f, 1)->view.eye.x, 4, 0);
}

SCENE_TEST(a_pane_shows_its_cameras_target_trail_and_matrices) {
    assert_loads(f,
                 "local cam = camera.follow { target = { 1, 0, 0 } }\n"
                 "local own = camera.fixed {}\n"
                 "own:set_view_matrix(mat4.translation(-1, -2, -3))\n"
                 "own:set_projection_matrix(mat4.perspective(50, 1, 2, 7))\n"
                 "scene { camera = cam, update = function() cam.target = { time(), 0, 0 } end }\n"
                 "split { { camera = own }, { camera = cam } }");
    for (int i = 0; i < 5; i++) assert_steps(f, 0.1);
    assert_int_equal(scene_pane_layout(f->scene)->inspected, 1);
    assert_true(pane(f, 1)->has_target);
    assert_near(pane(f, 1)->target.x, 0.5, 1e-9);
    assert_int_equal(pane(f, 1)->trail_count, 6);
    assert_vec3_near(pane(f, 0)->view.eye, 1, 2, 3, 1e-9);
    assert_near(pane(f, 0)->view.lens.far, 7, 1e-9);
}

SCENE_TEST(inspect_keeps_what_earlier_calls_gave) {
    assert_loads(f, "inspect { eye = { 1, 2, 3 }, dim = false }\n"
                    "scene { update = function()\n"
                    "  if time() > 0 then inspect { point = { 4, 5, 6 }, depth = true } end\n"
                    "end }");
    const Inspection *asked = &scene_pane_layout(f->scene)->inspection;
    assert_true(asked->outside && asked->matrices && !asked->follow && !asked->has_point);
    assert_steps(f, 0.1);
    assert_true(asked->placed && !asked->dim && asked->depth && asked->has_point);
    assert_vec3_near(asked->eye, 1, 2, 3, 0);
    assert_vec3_near(asked->point, 4, 5, 6, 0);
}

SCENE_TEST(a_frames_note_goes_but_its_room_stays) {
    assert_loads(f, "note '  # Heading\\r\\n\\r\\n  100%d'\n"
                    "scene { update = function() if time() == 1 then note 'Now' end end }");
    const PaneLayout *pane_layout = scene_pane_layout(f->scene);
    int before = pane_layout->note_area.height;
    assert_steps(f, 1);
    assert_string_equal(pane_layout->note, "# Heading\n100%d\nNow");
    int grown = pane_layout->note_area.height;
    assert_true(grown > before && before > 0);
    assert_steps(f, 1);
    assert_string_equal(pane_layout->note, "# Heading\n100%d");
    assert_int_equal(pane_layout->note_area.height, grown);
    assert_int_equal(pane(f, 0)->area.height, 720 - grown);
}

SCENE_TEST(a_failure_in_a_pane_names_its_line_and_keeps_the_last_picture) {
    assert_loads(f, "scene {}\nsplit { { draw = function()\n"
                    "  cube {} note 'Fine'\n"
                    "  if time() > 0 then error('oh') end\n"
                    "end } }");
    assert_false(fixture_step(f, 0.1));
    assert_int_equal(f->error.line, 4);
    assert_steps(f, 0.1);
    assert_string_equal(pane(f, 0)->caption, "Fine");
    assert_int_equal(arrlen(scene_world(f->scene)->drawn.shapes), 1);
}

SCENE_TEST(a_refusal_that_is_caught_changes_nothing) {
    assert_loads(
        f, "pcall(split, { 1 })\n"
           "pcall(split, { { title = 'a', camera = camera.fly {}, draw = error }, { rate = 5 } })\n"
           "pcall(inspect, { look_at = { 1, 1, 1 } })\n"
           "scene { camera = camera.fixed { eye = { 1, 2, 3 } } }");
    assert_steps(f, 0.1);
    assert_int_equal(scene_pane_layout(f->scene)->pane_count, 1);
    assert_false(scene_pane_layout(f->scene)->inspection.outside);
    assert_string_equal(pane(f, 0)->title, "");
    assert_vec3_near(pane(f, 0)->view.eye, 1, 2, 3, 0);
}

SCENE_TEST(mistakes_are_named) {
    static const char *const cases[][2] = {
        {"split {}", "a list of panes"},
        {"split { camera = camera.walk {} }", "a list of panes"},
        {"split { camera.walk {} }", "a pane such as"},
        {"split { {}, {}, {}, {}, {}, {}, {} }", "the limit is 6"},
        {"split { {} } split { {} }", "only once"},
        {"split { { titel = 'a' } }", "did you mean 'title'"},
        {"split { { title = 3 } }", "a string"},
        {"split { { camera = camera.walk } }", "a camera"},
        {"split { { rate = 30 } }", "needs a 'camera'"},
        {"local c = camera.walk {} split { { camera = c, rate = 0 } }", "'rate'"},
        {"local c = camera.walk {} split { { camera = c, rate = 9 }, { camera = c } }",
         "two rates"},
        {"split { { draw = function() note(('a'):rep(200)) end } }", "caption is too long"},
        {"inspect { look_at = { 1, 1, 1 } }", "needs an 'eye'"},
        {"inspect { eye = { 0, 0, 0 } }", "the same point"},
        {"inspect { point = { 0, 0 / 0, 0 } }", "'point'"},
        {"note(('a'):rep(1e6))", "note is too long"},
        {"note {}", "'note'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "scene {}\n%s", cases[i][0]);
        assert_refused(f, text, 2, cases[i][1]);
    }
    assert_refused(f, "scene { update = function()\nsplit { {} } end }", 2, "while the file loads");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pane_steps_at_its_own_rate_on_the_same_input),
        cmocka_unit_test(a_pane_has_its_own_shapes_caption_and_viewport),
        cmocka_unit_test(every_panes_camera_keeps_its_place_over_a_reload),
        cmocka_unit_test(a_pane_shows_its_cameras_target_trail_and_matrices),
        cmocka_unit_test(inspect_keeps_what_earlier_calls_gave),
        cmocka_unit_test(a_frames_note_goes_but_its_room_stays),
        cmocka_unit_test(a_failure_in_a_pane_names_its_line_and_keeps_the_last_picture),
        cmocka_unit_test(a_refusal_that_is_caught_changes_nothing),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
