// Edit mode in the real window, at 1280 x 720, where the panel leaves a picture 923 pixels wide.
#include "window/desktop.h"

#include "base/text.h"
#include "ui/gui/theme.h"

#include <stdlib.h>

// An x arrow is 108 pixels long. At 10 m, a metre is 360 / tan(30°) / 10 = 62 pixels.
enum { CENTER_X = 461, CENTER_Y = 360, ON_ARROW = CENTER_X + 90, METRE = 62 };
enum { LINE_BUTTON_X = 1010, LINE_BUTTON_Y = 240, SHAPE = 0xff0000, BACKGROUND = 0x0000ff };

#define FILE_NAME "a $(b); c.lua"
#define SCENE(x)                                                                                   \
    "scene { camera = camera.walk { eye = { 0, 0, 10 } }, background = 'blue' }\r\n"               \
    "cube { at = { " x ", 0, 0 }, size = 2, color = 'red', lit = false } -- 0\r\n"

static void save_and_expect(Desktop *desktop, const char *text) {
    desktop_do(desktop, "key", "ctrl+s");
    desktop_wait_until(desktop, text_equal(scratch_read(desktop->scratch, FILE_NAME), text));
}

DESKTOP_TEST(a_shape_is_picked_opened_dragged_saved_and_put_back) {
    setenv("VANTAGE_EDITOR", "printf '<%s> <%s>' +{line} {file}", true);
    scratch_write(desktop->scratch, FILE_NAME, SCENE("0"));
    desktop_launch(desktop, FILE_NAME, "--samples", "0");
    desktop_do(desktop, "key", "F10");
    desktop_wait_for_pixel(desktop, 1275, 400, THEME_PANEL >> 8);
    desktop_wait_until(desktop, (desktop_click(desktop, CENTER_X - 40, CENTER_Y + 40),
                                 desktop_pixel(desktop, ON_ARROW, CENTER_Y) != BACKGROUND));
    desktop_click(desktop, LINE_BUTTON_X, LINE_BUTTON_Y);
    desktop_wait_for_log(desktop, "/" FILE_NAME ">");
    assert_contains(desktop_log(desktop), "<+2> </");

    desktop_drag(desktop, ON_ARROW, CENTER_Y, ON_ARROW + 3 * METRE, CENTER_Y + 30);
    desktop_wait_for_pixel(desktop, CENTER_X + 3 * METRE + 30, CENTER_Y + 30, SHAPE);
    save_and_expect(desktop, SCENE("3"));
    desktop_do(desktop, "key", "ctrl+z");
    desktop_wait_for_pixel(desktop, CENTER_X - 30, CENTER_Y + 30, SHAPE);
    save_and_expect(desktop, SCENE("0"));
    desktop_do(desktop, "key", "ctrl+shift+z");
    save_and_expect(desktop, SCENE("3"));
    assert_int_equal(desktop_quit(desktop), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_is_picked_opened_dragged_saved_and_put_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
