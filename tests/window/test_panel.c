// The panel and the overlays in the real window, at 1280 x 720.
#include "window/desktop.h"

#include "base/text.h"
#include "ui/gui/theme.h"

// The first line of the Tune page holds this scene's `tune`, and the fourth its camera's speed.
enum { SLIDER_LEFT = 935, SLIDER_MIDDLE = 1046, FIELD_X = 1200, TUNE_Y = 116, SPEED_Y = 209 };

#define SCENE(height, speed)                                                                       \
    "-- height = 2, speed = 1.5\r\n"                                                               \
    "local height = tune('height',  " height ", { min = 0, max = 10 })\r\n"                        \
    "local cam = camera.walk { eye = { 0, 1, 0 }, speed = " speed " } -- 1.5\r\n"                  \
    "scene { camera = cam, background = 'blue', update = function()\r\n"                           \
    "  if input.pressed('p') then\r\n"                                                             \
    "    print(('pose %.9g %.9g %.9g %.9g;'):format(cam.eye.x, cam.eye.z, cam.yaw, "               \
    "cam.pitch))\r\n"                                                                              \
    "  end\r\n"                                                                                    \
    "end }\r\n"                                                                                    \
    "cube { at = { 0, 0, 9 }, size = { 2, height + 1, 2 } }\r\n"

static void launch(Desktop *desktop) {
    scratch_write(desktop->scratch, "scene.lua", SCENE("2", "1.5"));
    desktop_launch(desktop, "scene.lua", "--samples", "0");
}

static void launch_with_panel(Desktop *desktop) {
    launch(desktop);
    desktop_do(desktop, "key", "Tab");
    desktop_wait_for_pixel(desktop, 1275, 400, THEME_PANEL >> 8);
}

static bool file_is(Desktop *desktop, const char *text) {
    return text_equal(scratch_read(desktop->scratch, "scene.lua"), text);
}

static void assert_camera_never_moved(Desktop *desktop) {
    desktop_do(desktop, "key", "p");
    desktop_wait_for_log(desktop, ";");
    assert_contains(desktop_log(desktop), "pose 0 0 0 0;");
}

DESKTOP_TEST(a_dragged_slider_saves_one_literal_and_never_moves_the_camera) {
    launch_with_panel(desktop);
    desktop_drag(desktop, SLIDER_LEFT + 20, TUNE_Y, SLIDER_MIDDLE, 500);
    desktop_do(desktop, "key", "ctrl+s");
    desktop_wait_until(desktop, !file_is(desktop, SCENE("2", "1.5")));
    assert_string_equal(scratch_read(desktop->scratch, "scene.lua"), SCENE("5", "1.5"));
    desktop_drag(desktop, 1275, 400, 300, 200);
    assert_camera_never_moved(desktop);
    assert_int_equal(desktop_quit(desktop), 0);
    assert_null(strstr(desktop_log(desktop), "--set"));
}

DESKTOP_TEST(typing_in_a_field_never_walks) {
    launch_with_panel(desktop);
    desktop_click(desktop, FIELD_X, SPEED_Y);
    desktop_do(desktop, "type", "wwaj");
    desktop_do(desktop, "key", "Left", "Up", "ctrl+a", "3", "period", "2", "5", "Return");
    assert_camera_never_moved(desktop);
    assert_int_equal(desktop_quit(desktop), 0);
    assert_contains(desktop_log(desktop), "camera.speed=3.25");
    assert_true(file_is(desktop, SCENE("2", "1.5")));
}

DESKTOP_TEST(the_banner_comes_with_a_bad_save_and_goes_with_a_good_one) {
    launch(desktop);
    desktop_wait_for_pixel(desktop, 640, 15, 0x0000ff);
    scratch_write(desktop->scratch, "scene.lua", SCENE("2", "1.5") "cube { sise = 1 }");
    desktop_wait_until(desktop, (desktop_pixel(desktop, 640, 15) & 0xff) < 0x40);
    assert_int_equal(desktop_pixel(desktop, 640, 400), 0x0000ff);
    scratch_write(desktop->scratch, "scene.lua", SCENE("2", "1.5"));
    desktop_wait_for_pixel(desktop, 640, 15, 0x0000ff);
    assert_int_equal(desktop_quit(desktop), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dragged_slider_saves_one_literal_and_never_moves_the_camera),
        cmocka_unit_test(typing_in_a_field_never_walks),
        cmocka_unit_test(the_banner_comes_with_a_bad_save_and_goes_with_a_good_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
