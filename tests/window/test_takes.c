// Recording in the real window, at 1280 x 720, and every way of playing that again.
#include "window/desktop.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "ui/gui/theme.h"

#include <unistd.h>

enum { TRANSPORT_Y = 584, SAVE_TAKE_X = 1190 };

// It prints its exact pose on each step that W is held, and a mark when W comes up.
static const char scene[] =
    "local cam = camera.walk { eye = { 0, 1, 0 }, smoothing = 0.1 }\n"
    "scene { camera = cam, update = function(dt)\n"
    "  if input.pressed('w') then print('<') end\n"
    "  if input.down('w') then\n"
    "    print(('%a %a %a %a %a'):format(dt, cam.eye.x, cam.eye.z, cam.yaw, cam.pitch))\n"
    "    if cam.eye.x > 0.01 and cam.pitch < -1 then print('veered') end\n"
    "  end\n"
    "  if input.released('w') then print('>') end\n"
    "end }\n";

// The poses of a log's walk number `index`, from 0; NULL until it is over. Release it with free.
static char *walk_in(const char *log, int index) {
    const char *start = strstr(log, "<\n");
    for (; start && index > 0; index--) start = strstr(start + 1, "<\n");
    const char *end = start ? strstr(start, ">\n") : NULL;
    return end ? memory_copy(start, end - start) : NULL;
}

static char *wait_for_walk(Desktop *desktop, int index) {
    char *walk;
    desktop_wait_until(desktop, (walk = walk_in(desktop_log(desktop), index)));
    return walk;
}

static void assert_same_walk(char *replayed, const char *recorded) {
    assert_non_null(replayed);
    assert_string_equal(replayed, recorded);
    free(replayed);
}

static char *record(Desktop *desktop) {
    desktop_do(desktop, "key", "F8", "keydown", "w");
    desktop_wait_for_log(desktop, "<");
    desktop_drag(desktop, 300, 300, 380, 320);
    desktop_wait_for_log(desktop, "veered");
    desktop_do(desktop, "keyup", "w");
    char *recorded = wait_for_walk(desktop, 0);
    desktop_do(desktop, "key", "F8");
    return recorded;
}

DESKTOP_TEST(a_recording_gives_the_same_poses_in_its_loop_in_a_new_window_and_in_a_trace) {
    scratch_write(desktop->scratch, "scene.lua", scene);
    desktop_launch(desktop, "scene.lua", "--samples", "0");
    char *recorded = record(desktop);
    assert_same_walk(wait_for_walk(desktop, 1), recorded);
    assert_same_walk(wait_for_walk(desktop, 2), recorded);

    desktop_wait_for_pixel(desktop, 3, TRANSPORT_Y, THEME_PANEL >> 8);
    desktop_click(desktop, SAVE_TAKE_X, TRANSPORT_Y);
    desktop_wait_until(desktop, access(scratch_path(desktop->scratch, "scene-1.take"), F_OK) == 0);
    assert_int_equal(desktop_quit(desktop), 0);

    desktop_launch(desktop, "scene.lua", "--take", "scene-1.take", "--size", "320x240");
    assert_same_walk(wait_for_walk(desktop, 0), recorded);
    assert_int_equal(desktop_quit(desktop), 0);

    ProgramRun trace =
        run_vantage(desktop->scratch, "trace", "scene.lua", "--take", "scene-1.take");
    assert_same_walk(walk_in(trace.err, 0), recorded);
    free(recorded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_recording_gives_the_same_poses_in_its_loop_in_a_new_window_and_in_a_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
