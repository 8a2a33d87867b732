// The keyboard and the mouse, through the real window.
#include "window/reporter.h"
#include "window/window_manager.h"

#define WALKER "camera.walk { eye = { 0, 1, 0 }, sensitivity = 0.25 }"

static const SceneReport at_start = {.eye = {0, 1, 0}};

// Holds a key until the camera has gone that way, and returns where it then comes to rest.
static SceneReport walk(Desktop *desktop, const char *key, Vec3 direction) {
    double from = vec3_dot(reporter_ask(desktop).eye, direction);
    desktop_do(desktop, "keydown", key);
    desktop_wait_until(desktop, vec3_dot(reporter_ask(desktop).eye, direction) > from + 0.05);
    desktop_do(desktop, "keyup", key);
    SceneReport stopped = reporter_ask(desktop);
    assert_same_pose(reporter_ask(desktop), stopped);
    return stopped;
}

DESKTOP_TEST(keys_move_for_as_long_as_they_are_held_with_or_without_caps_lock) {
    reporter_launch(desktop, WALKER);
    assert_near(walk(desktop, "w", (Vec3){0, 0, -1}).eye.x, 0, 1e-9);
    walk(desktop, "Right", (Vec3){1, 0, 0});
    desktop_do(desktop, "key", "Caps_Lock");
    walk(desktop, "s", (Vec3){0, 0, 1});
    desktop_do(desktop, "key", "Caps_Lock");

    // Each of these is down for far less than a frame.
    desktop_do(desktop, "type", "--delay", "0", "bcfghmnprtvxyz");
    SceneReport tapped = reporter_ask(desktop);
    assert_string_equal(tapped.pressed, "bcfghmnprstvwxyz");
    desktop_do(desktop, "key", "--delay", "0", "a");
    assert_true(reporter_ask(desktop).eye.x < tapped.eye.x);

    desktop_do(desktop, "key", "j", "i");
    SceneReport looked = reporter_ask(desktop);
    assert_true(looked.yaw > 0 && looked.pitch > 0);

    desktop_do(desktop, "keydown", "w");
    reporter_ask(desktop);
    manager_take_focus();
    desktop_do(desktop, "keyup", "w", "windowfocus", desktop->window); // The viewer sees no keyup.
    SceneReport back = reporter_ask(desktop);
    assert_same_pose(reporter_ask(desktop), back);
    assert_int_equal(desktop_quit(desktop), 0);
}

DESKTOP_TEST(azerty_walks_by_position_and_its_shortcuts_go_by_letter) {
    desktop_run(desktop, (const char *const[]){"setxkbmap", "fr", "-option", "ctrl:nocaps", NULL});
    reporter_launch(desktop, WALKER);

    desktop_do(desktop, "key", "ctrl+s", "ctrl+z", "ctrl+d", "ctrl+j", "ctrl+a");
    desktop_do(desktop, "keydown", "Control_R", "keydown", "z", "keyup", "Control_R");
    reporter_ask(desktop);
    desktop_do(desktop, "keyup", "z");
    const char *caps_lock = "66"; // Its key code. This layout makes it a Ctrl key.
    desktop_do(desktop, "keydown", caps_lock, "key", "z", "keyup", caps_lock);
    assert_same_pose(reporter_ask(desktop), at_start);

    walk(desktop, "z", (Vec3){0, 0, -1});
    walk(desktop, "q", (Vec3){-1, 0, 0});
    assert_int_equal(desktop_quit(desktop), 0);
}

DESKTOP_TEST(a_drag_turns_by_its_length_and_nothing_else_does) {
    reporter_launch(desktop, WALKER);
    desktop_do(desktop, "mousemove", "20", "20", "mousemove", "50", "40");
    SceneReport hovered = reporter_ask(desktop);
    assert_same_pose(hovered, at_start);
    assert_near(hovered.travel, 30 + 20, 0);

    desktop_drag(desktop, 50, 40, 130, 80);
    SceneReport dragged = reporter_ask(desktop);
    assert_near(dragged.yaw, -20, 1e-3);
    assert_near(dragged.pitch, -10, 1e-3);

    // This drag leaves the window and comes back.
    desktop_do(desktop, "mousedown", "1", "mousemove", "600", "80", "mousemove", "90", "80",
               "mouseup", "1");
    dragged = reporter_ask(desktop);
    assert_near(dragged.yaw, -10, 1e-3);

    desktop_do(desktop, "mousemove", "600", "600", "mousemove", "10", "150");
    desktop_do(desktop, "click", "--repeat", "3", "--delay", "1", "4", "click", "--delay", "1",
               "5");
    SceneReport returned = reporter_ask(desktop);
    assert_near(returned.travel, dragged.travel, 0);
    assert_near(returned.mouse_x, 10, 0);
    assert_near(returned.mouse_y, 150, 0);
    assert_near(returned.wheel, 2, 0);
    assert_int_equal(desktop_quit(desktop), 0);
}

// The cursor is captured or freed after the step that the first report comes from.
static SceneReport settle(Desktop *desktop) {
    reporter_ask(desktop);
    return reporter_ask(desktop);
}

// The first sample turns nothing, however large; the next turns by its length.
static void assert_looks_with_no_leap(Desktop *desktop, SceneReport before) {
    assert_same_pose(settle(desktop), before);
    assert_true(manager_cursor_is_held());
    desktop_do(desktop, "mousemove_relative", "70", "30");
    assert_same_pose(reporter_ask(desktop), before);
    desktop_do(desktop, "mousemove_relative", "40", "8");
    SceneReport after = reporter_ask(desktop);
    assert_near(after.yaw, before.yaw - 10, 1e-3);
    assert_near(after.pitch, before.pitch - 2, 1e-3);
}

DESKTOP_TEST(the_view_never_leaps_at_start_capture_release_or_refocus) {
    reporter_launch(desktop,
                    "camera.walk { eye = { 0, 1, 0 }, sensitivity = 0.25, mouse = 'capture' }");
    assert_looks_with_no_leap(desktop, at_start);

    SceneReport before = reporter_ask(desktop);
    desktop_do(desktop, "key", "Escape");
    assert_same_pose(settle(desktop), before);
    assert_false(manager_cursor_is_held());
    desktop_do(desktop, "mousemove", "10", "10", "mousemove", "190", "20", "key", "shift+c");
    assert_looks_with_no_leap(desktop, before);

    before = reporter_ask(desktop);
    manager_take_focus();
    desktop_wait_until(desktop, !manager_cursor_is_held());
    desktop_do(desktop, "mousemove", "20", "140", "mousemove", "900", "700", "windowfocus",
               desktop->window);
    assert_looks_with_no_leap(desktop, before);
    assert_int_equal(desktop_quit(desktop), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_for_as_long_as_they_are_held_with_or_without_caps_lock),
        cmocka_unit_test(azerty_walks_by_position_and_its_shortcuts_go_by_letter),
        cmocka_unit_test(a_drag_turns_by_its_length_and_nothing_else_does),
        cmocka_unit_test(the_view_never_leaps_at_start_capture_release_or_refocus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
