// Zones, the names of cameras, and driven options.
#include "base/text.h"
#include "script/fixture.h"

// Three cameras, and a point that is wherever the tune `x` says.
#define ZONES(more)                                                                                \
    "local main, a, b = camera.fixed { name = 'main' }, camera.fixed { name = 'a' },\n"            \
    "  camera.fixed { name = 'b', fov = 30 }\n"                                                    \
    "local outer = zone { at = { 10, 0, 0 }, size = 10, watch = vec3(), camera = a }\n"            \
    "local inner = zone { at = { 14, 0, 0 }, size = 4, watch = vec3(), camera = b, " more " }\n"   \
    "scene { camera = main, update = function()\n"                                                 \
    "  outer.watch = vec3(tune('x', 0.0, { min = -99, max = 99 }), 0, 0)\n"                        \
    "  inner.watch = outer.watch end }"

static void assert_camera_at(Fixture *f, double x, const char *name) {
    assert_ok(scene_set(f->scene, 0, "x", (OptionValue){.number = x}, &f->error), &f->error);
    assert_steps(f, 0.01);
    assert_string_equal(scene_camera_name(f->scene, 0), name);
}

SCENE_TEST(a_zone_is_entered_at_its_edge_and_left_past_its_margin) {
    assert_loads(f, ZONES(""));
    assert_camera_at(f, 4.99, "main");
    for (int i = 0; i < 4; i++) assert_camera_at(f, i % 2 ? 4.6 : 5.01, "a");
    assert_camera_at(f, 4.4, "main");
}

SCENE_TEST(priority_decides_and_then_the_later_entry) {
    assert_loads(f, ZONES(""));
    assert_camera_at(f, 10, "a");
    assert_camera_at(f, 13, "b");
    assert_camera_at(f, 15.9, "b");
    assert_camera_at(f, 14, "a");
    assert_loads(f, ZONES("priority = 1"));
    assert_camera_at(f, 15.9, "b");
    assert_camera_at(f, 14, "b");
    assert_camera_at(f, 10, "a");
    assert_camera_at(f, 30, "main");
}

SCENE_TEST(a_zone_blends_and_lasts_through_a_reload) {
    assert_loads(f, ZONES("blend = 2"));
    assert_camera_at(f, 15.9, "b");
    fixture_run(f, 0.99);
    assert_near(scene_view(f->scene).lens.fov, 45, 2);
    Setting in_margin = {"x", "16.3"};
    f->config.settings = &in_margin;
    f->config.setting_count = 1;
    assert_reloads(f, ZONES("blend = 2"));
    assert_string_equal(scene_camera_name(f->scene, 0), "b");
    assert_camera_at(f, 30, "main");
    assert_int_equal(scene_pane_layout(f->scene)->panes[0].outside_guide_count, 2 * 13);
}

// The target enters at 1.03 s and passes the margin at 3.53 s, both between steps.
SCENE_TEST(a_blend_dates_from_the_crossing_at_any_rate) {
    static const int rates[] = {10, 30, 144};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        assert_loads(
            f, "local box = zone { at = { 2.03, 0, 0 }, size = 2, watch = vec3(),\n"
               "  camera = camera.fixed { eye = { 0, 0, 100 } }, blend = 1, easing = 'linear' }\n"
               "scene { camera = camera.fixed { eye = { 0, 0, 0 } },\n"
               "  update = function() box.watch = vec3(time(), 0, 0) end }");
        for (int step = 0; step <= 4 * rates[i]; step++) {
            assert_steps(f, step == 0 ? 0 : 1.0 / rates[i]);
            if (2 * step == 3 * rates[i]) assert_near(scene_view(f->scene).eye.z, 47, 1e-6);
        }
        assert_near(scene_view(f->scene).eye.z, 53, 1e-6);
    }
}

SCENE_TEST(every_camera_is_set_by_its_name_and_the_active_one_as_camera) {
    Setting settings[] = {{"b.fov", "20"}, {"camera.fov", "50"}, {"zone2.blend", "0"}};
    f->config.settings = settings;
    f->config.setting_count = COUNT_OF(settings);
    assert_loads(f, ZONES(""));
    assert_near(scene_find_knob(f->scene, "main.fov", NULL)->value.number, 50, 0);
    assert_camera_at(f, 15.9, "b");
    assert_near(scene_view(f->scene).lens.fov, 20, 0);
    assert_string_equal(scene_find_knob(f->scene, "camera.fov", NULL)->name, "b.fov");
}

SCENE_TEST(a_name_belongs_to_one_thing) {
    assert_refused(f, "camera.fly { name = 'a' }\ncharacter { name = 'a' }", 2, "line 1");
    assert_refused(f, "camera.fly { name = 'a' }\ntune('a.fov', 1)", 2, "line 1");
    assert_refused(f, "camera.fly { name = 'light2' }", 1, "belongs to");
    assert_refused(f, "camera.fly { name = 'a.b' }", 1, "no . or =");
    assert_loads(f, "local mine = camera.controller { name = 'mine', state = { name = 'own' },\n"
                    "  step = function(cam) assert(cam.name == 'own') cam.game = 1 end }\n"
                    "scene { camera = mine {} }");
    assert_null(scene_find_knob(f->scene, "mine.fov", NULL));
}

SCENE_TEST(an_option_is_driven_while_it_is_assigned_on_every_frame) {
    assert_loads(f, "local cam = camera.fly {}\n"
                    "scene { camera = cam, update = function()\n"
                    "  if time() < 1 then cam.fov = 50 end\n"
                    "  if input.pressed('x') then cam.speed = 1 end end }");
    fixture_run(f, 0.5);
    fixture_key(f, EVENT_DOWN, KEY_X);
    assert_steps(f, 0.01);
    assert_int_equal(scene_find_knob(f->scene, "camera.fov", NULL)->driver.line, 3);
    assert_null(scene_find_knob(f->scene, "camera.speed", NULL)->driver.file);
    fixture_run(f, 1);
    assert_null(scene_find_knob(f->scene, "camera.fov", NULL)->driver.file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_is_entered_at_its_edge_and_left_past_its_margin),
        cmocka_unit_test(priority_decides_and_then_the_later_entry),
        cmocka_unit_test(a_zone_blends_and_lasts_through_a_reload),
        cmocka_unit_test(a_blend_dates_from_the_crossing_at_any_rate),
        cmocka_unit_test(every_camera_is_set_by_its_name_and_the_active_one_as_camera),
        cmocka_unit_test(a_name_belongs_to_one_thing),
        cmocka_unit_test(an_option_is_driven_while_it_is_assigned_on_every_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
