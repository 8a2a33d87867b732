// The real window: resizing, reloading, dropped files, and each way in which it can end.
#include "window/reporter.h"
#include "window/window_manager.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { BLACK = 0x000000, BLUE = 0x0000ff, GREEN = 0x00ff00, RED = 0xff0000 };

// The front of this cube fills the middle half of the picture's height.
#define LENS "camera.fly { eye = { 0, 0, 3 }, fov = 90, sensitivity = 0.25 }"
#define CUBE(color) "cube { size = 2, color = '" color "', lit = false }"

static void launch(Desktop *desktop) {
    desktop_launch(desktop, "scene.lua", "--size", "200x160", "--samples", "0");
}

static bool shows_cube(const Desktop *desktop, int width, int height) {
    int x = width / 2, y = height / 2, half = height / 4;
    return desktop_pixel(desktop, x - half + 1, y - half + 1) == RED &&
           desktop_pixel(desktop, x + half - 2, y + half - 2) == RED &&
           desktop_pixel(desktop, x - half - 2, y) == BLUE &&
           desktop_pixel(desktop, x, y + half + 1) == BLUE &&
           desktop_pixel(desktop, 0, 0) == BLUE &&
           desktop_pixel(desktop, width - 1, height - 1) == BLUE &&
           desktop_pixel(desktop, width, height) == BLACK;
}

static bool title_is(Desktop *desktop, const char *title) {
    return text_starts_with(desktop_do(desktop, "getwindowname", desktop->window), title);
}

// Makes the cube green, and returns the scene's time as that save is loaded.
static double time_at_save(Desktop *desktop) {
    size_t offset = strlen(desktop_log(desktop));
    reporter_write(desktop, LENS, CUBE("lime") " print(time(), 'is the time')");
    desktop_wait_until(desktop, strstr(desktop_log(desktop) + offset, "is the time\n"));
    return strtod(desktop_log(desktop) + offset, NULL);
}

DESKTOP_TEST(the_picture_follows_the_window_through_any_size_and_minimising) {
    reporter_write(desktop, LENS, CUBE("red") " note('With --no-ui this takes no room.')");
    desktop_launch(desktop, "scene.lua", "--size", "200x160", "--no-ui");
    desktop_wait_until(desktop, shows_cube(desktop, 200, 160));
    desktop_do(desktop, "windowsize", desktop->window, "1", "1");
    desktop_wait_until(desktop, reporter_ask(desktop).width == 1);
    desktop_do(desktop, "windowsize", desktop->window, "240", "320");
    desktop_wait_until(desktop, shows_cube(desktop, 240, 320));

    desktop_drag(desktop, 50, 50, 90, 70);
    SceneReport before = reporter_ask(desktop);
    assert_near(before.yaw, -10, 1e-3);
    manager_minimise(desktop);
    time_at_save(desktop); // By the end of this, the viewer has seen that it is hidden.
    double hidden_at = time_at_save(desktop);
    assert_true(hidden_at > 0);
    assert_near(time_at_save(desktop), hidden_at, 0);
    manager_restore(desktop);
    desktop_wait_for_pixel(desktop, 100, 140, GREEN);
    assert_same_pose(reporter_ask(desktop), before);
    assert_int_equal(desktop_quit(desktop), 0);
}

// With no --size, the window is 1280 x 720 times the scale.
DESKTOP_TEST(at_any_scale_the_picture_fills_the_window_and_a_click_hits_what_is_under_it) {
    scratch_write(desktop->scratch, "scene.lua",
                  "local cam = " LENS "\n" CUBE(
                      "red") "\n"
                             "scene { camera = cam, background = 'blue', update = function()\n"
                             "  if not input.pressed('mouse_left') then return end\n"
                             "  local eye, direction = cam:ray(input.mouse())\n"
                             "  local point = eye + direction * ((1 - eye.z) / direction.z)\n"
                             "  print(('hit %.1f %.1f'):format(point.x, point.y))\n"
                             "end }\n");
    const struct {
        double scale;
        const char *size;
    } screens[] = {{1, "1280x720"}, {1.5, "1920x1080"}, {2, "2560x1440"}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        manager_set_scale(screens[i].scale);
        desktop_launch(desktop, "scene.lua", "--samples", "0", "--no-ui");
        assert_contains(desktop_do(desktop, "getwindowgeometry", desktop->window), screens[i].size);
        desktop_do(desktop, "windowsize", desktop->window, "320", "240");
        desktop_wait_until(desktop, shows_cube(desktop, 320, 240));
        desktop_do(desktop, "mousemove", "5", "5");
        desktop_click(desktop, 160 + 60, 120 - 60);
        desktop_wait_for_log(desktop, "hit 1.0 1.0"); // The cube's top right corner.
        assert_int_equal(desktop_quit(desktop), 0);
    }
}

DESKTOP_TEST(a_good_save_changes_the_picture_and_a_bad_one_leaves_it_running) {
    reporter_write(desktop, LENS, "\ncube { sise = 2 }");
    desktop_launch(desktop, "scene.lua", "--size", "200x160", "--samples", "0", "--no-ui");
    desktop_wait_for_log(desktop, "scene.lua:17: ");
    assert_contains(desktop_log(desktop), "did you mean 'size'");
    desktop_wait_until(desktop, desktop_pixel(desktop, 100, 5) != BLACK);

    reporter_write(desktop, LENS, CUBE("red"));
    desktop_wait_until(desktop, shows_cube(desktop, 200, 160));
    desktop_do(desktop, "key", "F3"); // Wireframe.
    desktop_wait_for_pixel(desktop, 125, 80, BLUE);
    desktop_do(desktop, "key", "F3");
    desktop_drag(desktop, 50, 50, 70, 50);
    SceneReport before = reporter_ask(desktop);
    assert_near(before.yaw, -5, 1e-3);
    reporter_write(desktop, LENS, CUBE("lime"));
    desktop_wait_for_pixel(desktop, 100, 80, GREEN);
    assert_same_pose(reporter_ask(desktop), before);

    reporter_write(desktop, LENS, CUBE("red") "\n\nerror('on purpose')");
    desktop_wait_for_log(desktop, "scene.lua:18: on purpose");
    desktop_drag(desktop, 70, 50, 50, 50);
    assert_near(reporter_ask(desktop).yaw, 0, 1e-3);
    assert_int_equal(desktop_pixel(desktop, 100, 80), GREEN);
    assert_int_equal(desktop_quit(desktop), 0);
}

DESKTOP_TEST(a_dropped_scene_is_opened_and_watched_and_a_dropped_take_is_played) {
    scratch_write(desktop->scratch, "scene.lua", "scene { title = 'First', background = 'blue' }");
    launch(desktop);
    assert_true(title_is(desktop, "First - Vantage"));
    const char *name = "mes scènes/100% vert.LUA";
    manager_drop_file(desktop,
                      scratch_write(desktop->scratch, name, "scene { background = 'lime' }"));
    desktop_wait_for_pixel(desktop, 2, 80, GREEN);
    assert_true(title_is(desktop, "100% vert.LUA - Vantage"));

    manager_drop_file(desktop, scratch_write(desktop->scratch, "notes.txt", "not a scene"));
    scratch_write(desktop->scratch, name,
                  "scene { background = 'red', update = function()\n"
                  "  if input.pressed('t') then print('the take plays') end\n"
                  "end }");
    desktop_wait_for_pixel(desktop, 2, 80, RED);
    manager_drop_file(desktop,
                      scratch_write(desktop->scratch, "a.take", "vantage-take 1\n0 down t\n9 end"));
    desktop_wait_for_log(desktop, "the take plays");

    scratch_write(desktop->scratch, "mine/scene.lua", "scene { background = 'blue' }");
    manager_drop_file(desktop, scratch_path(desktop->scratch, "mine"));
    desktop_wait_for_pixel(desktop, 2, 80, BLUE);
    assert_int_equal(desktop_quit(desktop), 0);
}

DESKTOP_TEST(reloading_goes_on_after_the_current_folder_is_replaced) {
    scratch_write(desktop->scratch, "mine/scene.lua", "scene { background = 'blue' }");
    desktop_launch_words(desktop, (const char *const[]){"env", "-C", "mine", VANTAGE_PROGRAM,
                                                        "scene.lua", "--size", "200x160", NULL});
    desktop_wait_for_pixel(desktop, 2, 80, BLUE);
    assert_int_equal(remove(scratch_path(desktop->scratch, "mine/scene.lua")), 0);
    assert_int_equal(remove(scratch_path(desktop->scratch, "mine")), 0);
    scratch_write(desktop->scratch, "mine/scene.lua", "scene { background = 'red' }");
    desktop_wait_for_pixel(desktop, 2, 80, RED);
    assert_int_equal(desktop_quit(desktop), 0);
}

DESKTOP_TEST(a_screenshot_is_what_shot_draws_and_replaces_no_file) {
    scratch_write(desktop->scratch, "scene.lua", "scene {} cube {}");
    scratch_write(desktop->scratch, "scene-1.png", "mine");
    launch(desktop);
    desktop_do(desktop, "key", "F1", "F12");
    const char *const compare[] = {"cmp", "scene-2.png", "shot.png", NULL};
    run_vantage(desktop->scratch, "shot", "scene.lua", "--size", "200x160", "--samples", "0", "-o",
                "shot.png");
    desktop_wait_until(desktop, run_program(desktop->scratch, compare).status == 0);
    assert_string_equal(scratch_read(desktop->scratch, "scene-1.png"), "mine");
    assert_int_equal(desktop_quit(desktop), 0);
}

static void launch_with_unsaved_value(Desktop *desktop) {
    desktop_launch(desktop, "scene.lua", "--size", "64x64", "--samples", "0", "--no-ui", "--set",
                   "camera.speed=7");
    assert_true(title_is(desktop, "* "));
}

static void assert_ends_with_unsaved_value(Desktop *desktop, int status) {
    assert_int_equal(desktop_wait_for_exit(desktop), status);
    assert_contains(desktop_log(desktop), "--set camera.speed=7");
}

DESKTOP_TEST(however_it_ends_the_unsaved_values_are_printed) {
    scratch_write(desktop->scratch, "scene.lua", "scene { camera = camera.walk {} }");
    launch_with_unsaved_value(desktop);
    manager_close(desktop);
    assert_ends_with_unsaved_value(desktop, 0);

    const int signals[] = {SIGINT, SIGTERM};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        launch_with_unsaved_value(desktop);
        kill(desktop->viewer, signals[i]);
        kill(desktop->viewer, signals[i]); // As `timeout` does.
        assert_ends_with_unsaved_value(desktop, 0);
    }

    // The first cuts the viewer off from the display, and the second destroys its window.
    const char *const commands[] = {"windowkill", "windowclose"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        launch_with_unsaved_value(desktop);
        desktop_do(desktop, commands[i], desktop->window);
        assert_ends_with_unsaved_value(desktop, 1);
    }
}

// Nobody reads the pipe, which the scene fills as it loads and then on every frame.
DESKTOP_TEST(a_full_standard_error_stops_neither_the_window_nor_its_end) {
    scratch_write(desktop->scratch, "scene.lua",
                  "local function flood() print(('x'):rep(200000)) end flood()\n"
                  "scene { background = 'red', camera = camera.walk {}, update = flood }");
    const char *pipe_path = scratch_path(desktop->scratch, "pipe");
    assert_int_equal(mkfifo(pipe_path, 0600), 0);
    const char *command = "exec \"$0\" scene.lua --size 64x64 --no-ui --set camera.speed=7 2<>pipe";
    desktop_launch_words(desktop,
                         (const char *const[]){"sh", "-c", command, VANTAGE_PROGRAM, NULL});
    desktop_wait_for_pixel(desktop, 2, 2, RED);
    kill(desktop->viewer, SIGTERM);
    assert_int_equal(desktop_wait_for_exit(desktop), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_follows_the_window_through_any_size_and_minimising),
        cmocka_unit_test(
            at_any_scale_the_picture_fills_the_window_and_a_click_hits_what_is_under_it),
        cmocka_unit_test(a_good_save_changes_the_picture_and_a_bad_one_leaves_it_running),
        cmocka_unit_test(a_dropped_scene_is_opened_and_watched_and_a_dropped_take_is_played),
        cmocka_unit_test(reloading_goes_on_after_the_current_folder_is_replaced),
        cmocka_unit_test(a_screenshot_is_what_shot_draws_and_replaces_no_file),
        cmocka_unit_test(however_it_ends_the_unsaved_values_are_printed),
        cmocka_unit_test(a_full_standard_error_stops_neither_the_window_nor_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
