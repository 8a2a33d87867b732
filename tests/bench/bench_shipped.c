// Every shipped scene in the real window at its defaults, on an X server of its own: how soon a
// save reaches the screen, and how many frames a second it draws while things move. Then the same
// beside a model of a million triangles. An argument keeps only the scenes whose names contain it.
#include "bench/bench.h"
#include "window/desktop.h"

#include "base/text.h"
#include "script/sandbox/sources.h"
#include "system/clock.h"

#define GENERATORS VANTAGE_ROOT "/scripts/models.d/"

enum { SAVES = 5, MARK_X = 60, MARK_Y = 90 };

// Long enough for full quality to have returned, so that each save finds the window at rest.
static const double opening_seconds = 1.5, resting_seconds = 0.5, look_interval = 0.001;

// Goes before a scene's text, and prints the frames in each of its first seconds. The line moves,
// so that even a still camera counts as motion.
static const char frame_counter[] =
    "local function scene(options) local draw, second, frames = options.draw, 0, 0 "
    "function options.draw(...) "
    "  line { from = { 0, 0, 0 }, to = { 0, time() / 8, 0 } } "
    "  if time() // 1 > second then "
    "    print(('second %d: %d frames'):format(second, frames)) second, frames = second + 1, 0 "
    "  end "
    "  frames = frames + 1 "
    "  return draw and draw(...) "
    "end _ENV.scene(options) end ";

// The scene's text follows `head` on its first line.
static void save(Desktop *desktop, const char *path, const char *head, const char *text) {
    static char all[1 << 16];
    assert_true(text_format(all, sizeof all, "%s %s", head, text));
    scratch_write(desktop->scratch, path, all);
}

// Each version has a mark of its own colour, which is returned.
static unsigned save_version(Desktop *desktop, const char *path, const char *text, int version) {
    unsigned color = 0x800000 + 0x10 * version;
    char mark[128];
    text_format(mark, sizeof mark,
                "screen.box { at = { %d, %d }, size = 8, filled = true, color = '#%06x' }",
                MARK_X - 4, MARK_Y - 4, color);
    save(desktop, path, mark, text);
    return color;
}

static double seconds_to_show_a_save(Desktop *desktop, const char *path, const char *text) {
    unsigned color = save_version(desktop, path, text, 0);
    desktop_launch(desktop, path);
    desktop_wait_for_pixel(desktop, MARK_X, MARK_Y, color);
    clock_sleep(opening_seconds);
    Random random = {1};
    double seconds[SAVES];
    for (int i = 0; i < SAVES; i++) {
        clock_sleep(resting_seconds * random_between(&random, 1, 1.1));
        double start = clock_now();
        color = save_version(desktop, path, text, i + 1);
        while (desktop_pixel(desktop, MARK_X, MARK_Y) != color && clock_now() < start + 10)
            clock_sleep(look_interval);
        seconds[i] = clock_now() - start;
    }
    desktop_stop(desktop);
    return percentile(seconds, SAVES, 0.5);
}

static double frames_in(Desktop *desktop, const char *second) {
    desktop_wait_for_log(desktop, second);
    return strtod(strstr(desktop_log(desktop), second) + strlen(second), NULL);
}

// The lower of one second with no input and one with W held. The first second is left out.
static double frames_a_second(Desktop *desktop, const char *path, const char *text) {
    save(desktop, path, frame_counter, text);
    desktop_launch(desktop, path);
    double untouched = frames_in(desktop, "second 1:");
    desktop_do(desktop, "keydown", "w");
    double driven = frames_in(desktop, "second 2:");
    desktop_do(desktop, "keyup", "w");
    desktop_stop(desktop);
    return fmin(untouched, driven);
}

static void time_scene(Desktop *desktop, const char *path, const char *filter) {
    if (!strstr(path, filter)) return;
    const char *text = scratch_read(desktop->scratch, path);
    double seconds = seconds_to_show_a_save(desktop, path, text);
    printf("%-40s %10.0f %10.0f\n", path, 1000 * seconds, frames_a_second(desktop, path, text));
    fflush(stdout);
}

int main(int argc, char **argv) {
    const char *filter = argc > 1 ? argv[1] : "", *scenes = VANTAGE_ROOT "/scenes/.";
    Desktop *desktop = desktop_create();
    desktop_run(desktop,
                (const char *[]){"cp", "-r", scenes, scratch_path(desktop->scratch, ""), NULL});
    printf("%-40s %10s %10s\n", "", "save, ms", "frames/s");
    char path[PATH_CAPACITY];
    for (int i = 0; builtin_scene_at(i, path); i++)
        time_scene(desktop, path + strlen(BUILTIN_PREFIX), filter);

    desktop_run(desktop,
                (const char *[]){"lua5.4", "-e", "package.path = '" GENERATORS "?.lua'",
                                 GENERATORS "tori.lua", scratch_path(desktop->scratch, "torus.glb"),
                                 "1", "1000000", NULL});
    scratch_write(desktop->scratch, "million_triangles.lua",
                  "model { 'torus.glb', solid = true } scene { camera = camera.orbit { distance = "
                  "4, pitch = -25 } }");
    time_scene(desktop, "million_triangles.lua", filter);
    desktop_destroy(desktop);
    return 0;
}
