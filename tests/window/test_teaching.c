// The outside view and the course, in the real window.
#include "window/reporter.h"

enum { BLUE = 0x0000ff, RED = 0xff0000, MARK = 0xeef1f6 };

static bool title_has(Desktop *desktop, const char *part) {
    return strstr(desktop_do(desktop, "getwindowname", desktop->window), part) != NULL;
}

// The camera's picture goes from the whole window to its top left quarter.
DESKTOP_TEST(f2_shows_any_scene_from_outside_and_leaves_its_camera_alone) {
    reporter_write(desktop, "camera.fly { eye = { 0, 0, 3 }, fov = 90 }",
                   "cube { size = 2, color = 'red', lit = false }");
    desktop_launch(desktop, "scene.lua", "--size", "642x482", "--samples", "0");
    desktop_wait_for_pixel(desktop, 160, 120, BLUE);
    SceneReport before = reporter_ask(desktop);
    desktop_do(desktop, "key", "F2");
    desktop_wait_for_pixel(desktop, 160, 120, RED);

    uint64_t readout = desktop_checksum(desktop, 0, 242, 320, 240);
    desktop_click(desktop, 180, 100);
    desktop_wait_for_pixel(desktop, 180, 100, MARK);
    desktop_wait_until(desktop, desktop_checksum(desktop, 0, 242, 320, 240) != readout);

    uint64_t outside = desktop_checksum(desktop, 322, 0, 320, 482);
    desktop_drag(desktop, 500, 200, 560, 230);
    desktop_wait_until(desktop, desktop_checksum(desktop, 322, 0, 320, 482) != outside);
    assert_same_pose(reporter_ask(desktop), before);

    desktop_do(desktop, "key", "F4");
    desktop_wait_for_pixel(desktop, 20, 200, 0xffffff);
    desktop_do(desktop, "key", "F4", "F4", "F2");
    desktop_wait_for_pixel(desktop, 160, 120, BLUE);
    assert_int_equal(desktop_quit(desktop), 0);
}

DESKTOP_TEST(learn_opens_the_students_copy_and_pages_through_it) {
    scratch_write(desktop->scratch, "vantage-lessons/10_walk_and_fly.lua",
                  "scene { title = 'My answer' }");
    desktop_launch(desktop, "learn", "9", "--size", "320x180", "--samples", "0");
    desktop_wait_until(desktop, title_has(desktop, "09_held_keys"));
    desktop_do(desktop, "key", "Next");
    desktop_wait_until(desktop, title_has(desktop, "My answer"));
    desktop_do(desktop, "key", "Prior", "Prior");
    desktop_wait_until(desktop, title_has(desktop, "08_yaw"));
    assert_int_equal(desktop_quit(desktop), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f2_shows_any_scene_from_outside_and_leaves_its_camera_alone),
        cmocka_unit_test(learn_opens_the_students_copy_and_pages_through_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
