// The viewer under Weston, which runs on the test's X server so that xdotool can drive
// it. Debian 12's GLFW for Wayland cannot be installed beside the one for X11, so scripts/test
// unpacks it into the build folder.
#include "window/reporter.h"

#include "base/text.h"
#include "window/window.h"

#include <GLFW/glfw3.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define GLFW_FOLDER VANTAGE_BUILD "/glfw-wayland"

enum { BLUE = 0x0000ff };

static pid_t start_weston(Desktop *desktop, const char *scale) {
#ifndef GLFW_PLATFORM_WAYLAND
    if (access(GLFW_FOLDER, F_OK) != 0) skip();
#endif
    const char *folder = scratch_path(desktop->files, "");
    setenv("XDG_RUNTIME_DIR", folder, true);
    const char *const words[] = {
        "weston",       "--backend=x11-backend.so", "--use-pixman", "--no-config", "--width=200",
        "--height=150", "--socket=wayland",         scale,          NULL};
    pid_t weston = start_process(words, folder, scratch_write(desktop->files, "weston", ""));
    desktop_wait_until(desktop, access(scratch_path(desktop->files, "wayland"), F_OK) == 0);
    return weston;
}

#define start_client(desktop, ...)                                                                 \
    desktop_start(desktop,                                                                         \
                  (const char *const[]){"env", "-u", "DISPLAY", "WAYLAND_DISPLAY=wayland",         \
                                        "XDG_SESSION_TYPE=wayland",                                \
                                        ("LD_LIBRARY_PATH=" GLFW_FOLDER), __VA_ARGS__, NULL})

// Weston places a window at random, unless it is larger than the screen.
static void launch(Desktop *desktop, const char *camera) {
    reporter_write(desktop, camera, "");
    start_client(desktop, VANTAGE_PROGRAM, "scene.lua", "--samples", "0", "--no-ui", "--size",
                 "480x320", "--set", "camera.fov=90");
    desktop_wait_for_pixel(desktop, 100, 140, BLUE);
}

// At 2x, each unit of the hand's movement is two pixels of the screen, which xdotool counts in.
DESKTOP_TEST(on_a_2x_screen_a_drag_turns_by_the_hand_and_the_cursor_is_in_pixels) {
    pid_t weston = start_weston(desktop, "--scale=2");
    launch(desktop, "camera.fly { sensitivity = 0.25 }");
    desktop_click(desktop, 98, 200);
    desktop_wait_until(desktop, reporter_ask(desktop).width == 2 * 480);
    desktop_click(desktop, 100, 200);
    SceneReport before = reporter_ask(desktop);
    desktop_drag(desktop, 100, 200, 100 + 2 * 80, 200);
    SceneReport after = reporter_ask(desktop);
    assert_near(after.yaw - before.yaw, -80 * 0.25, 1e-3);
    assert_near(after.mouse_x - before.mouse_x, 2 * 80, 0);
    stop_process(weston, SIGTERM);
}

DESKTOP_TEST(a_lost_compositor_is_a_failure_and_the_unsaved_values_are_printed) {
    pid_t weston = start_weston(desktop, "--scale=1");
    launch(desktop, "camera.fly {}");
    stop_process(weston, SIGKILL);
    assert_int_equal(desktop_wait_for_exit(desktop), 1);
    assert_contains(desktop_log(desktop), "--set camera.fov=90");
}

// Only a window's own program can minimise it, so this one is run again to do so.
static int swap_while_minimised(void) {
    Error error;
    Window *window = window_open(&(WindowConfig){"Minimised", .size = {64, 64}}, &error);
    if (!window) return EXIT_FAILURE;
    for (int frame = 0; frame < 20; frame++) {
        if (frame == 5) glfwIconifyWindow(glfwGetCurrentContext());
        window_poll(window, 0.02);
        window_swap(window);
    }
    _exit(EXIT_SUCCESS);
}

DESKTOP_TEST(the_swap_of_a_minimised_window_returns) {
    pid_t weston = start_weston(desktop, "--scale=1");
    start_client(desktop, (VANTAGE_BUILD "/tests/window_wayland"), "--minimise");
    assert_int_equal(desktop_wait_for_exit(desktop), 0);
    stop_process(weston, SIGTERM);
}

int main(int count, char **words) {
    if (count == 2 && text_equal(words[1], "--minimise")) return swap_while_minimised();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_2x_screen_a_drag_turns_by_the_hand_and_the_cursor_is_in_pixels),
        cmocka_unit_test(a_lost_compositor_is_a_failure_and_the_unsaved_values_are_printed),
        cmocka_unit_test(the_swap_of_a_minimised_window_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
