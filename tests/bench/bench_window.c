// The real window, at 1280 x 720 on an X server of its own: how soon it shows its first frame,
// beside LÖVE; what it costs while nothing moves; and how soon a save reaches the screen. Then
// `trace`. A time ends when the pixel changes in the server's own memory.
#include "window/window_manager.h"

#include "base/memory.h"
#include "base/percentile.h"
#include "base/text.h"
#include "support/run.h"
#include "system/clock.h"

#define BENCH_FOLDER VANTAGE_ROOT "/tests/bench/"
#define WALK_SCENE VANTAGE_ROOT "/scenes/walk.lua"

enum { STARTS = 11, SAVES = 31, TRACES = 5, TRACE_FRAMES = 600000 };
enum { SKY_X = 100, SKY_Y = 100, BLACK = 0 };

static const double settling_seconds = 3, idle_seconds = 4, look_interval = 0.0005, patience = 30;

static double median(double *values, size_t count) {
    return percentile(values, count, 0.5);
}

static void report(const char *what, double value, const char *unit) {
    printf("%-52s %10.2f %s\n", what, value, unit);
    fflush(stdout);
}

static double seconds_until_sky_changes(Desktop *desktop, unsigned from, double start) {
    while (desktop_pixel(desktop, SKY_X, SKY_Y) == from) {
        if (clock_now() > start + patience) fail_msg("no new frame: %s", desktop_log(desktop));
        clock_sleep(look_interval);
    }
    return clock_now() - start;
}

static void stop(Desktop *desktop) {
    desktop_stop(desktop);
    desktop_wait_for_pixel(desktop, SKY_X, SKY_Y, BLACK);
}

static double time_start(Desktop *desktop, const char *const *words) {
    double start = clock_now();
    desktop_start(desktop, words);
    double seconds = seconds_until_sky_changes(desktop, BLACK, start);
    stop(desktop);
    return seconds;
}

// The programs take turns, and the median leaves out the starts that fill the shader cache.
static void time_starts(Desktop *desktop, const char *workload, const char *samples) {
    setenv("SAMPLES", samples, true);
    char scene[PATH_CAPACITY];
    text_format(scene, sizeof scene, "%s%s.lua", BENCH_FOLDER, workload);
    const char *game = BENCH_FOLDER "love";
    double ours[STARTS], theirs[STARTS];
    for (int i = 0; i < STARTS; i++) {
        ours[i] = time_start(desktop,
                             (const char *[]){VANTAGE_PROGRAM, scene, "--samples", samples, NULL});
        theirs[i] = time_start(desktop, (const char *[]){"love", game, workload, "1000000", NULL});
    }
    char what[96];
    text_format(what, sizeof what, "start to first frame, %s, %s samples", workload, samples);
    report(what, 1000 * median(ours, STARTS), "ms");
    report("  LOVE", 1000 * median(theirs, STARTS), "ms");
    report("  LOVE's time over ours", median(theirs, STARTS) / median(ours, STARTS), "");
}

static void time_rest(Desktop *desktop, const char *what) {
    clock_sleep(settling_seconds);
    double start = clock_now(), used = desktop_processor_time(desktop);
    clock_sleep(idle_seconds);
    report(what, 100 * (desktop_processor_time(desktop) - used) / (clock_now() - start),
           "% of a core");
}

static void time_idling(Desktop *desktop) {
    desktop_launch(desktop, WALK_SCENE);
    time_rest(desktop, "idle, walk");
    desktop_do(desktop, "key", "Tab", "F2");
    time_rest(desktop, "idle, walk with the panel and the outside view");
    desktop_launch(desktop, BENCH_FOLDER "swarm.lua");
    manager_minimise(desktop);
    time_rest(desktop, "minimised, swarm");
    stop(desktop);
}

static void save_poles(Desktop *desktop, const char *fields, int version) {
    char text[512];
    text_format(text, sizeof text,
                "scene { background = { 0, 0, %d / 255 }, %s }\n"
                "plane { size = 100, texture = checker { squares = 8 } }\n"
                "for x = -20, 18, 2 do for z = -20, 18, 2 do\n"
                "  cylinder { on = { x, 0, z }, radius = 0.05, height = 1 }\n"
                "end end\n",
                200 + version, fields);
    scratch_write(desktop->scratch, "scene.lua", text);
}

// Each save falls at a random moment of the frame loop.
static void time_saves(Desktop *desktop, const char *what, const char *fields) {
    save_poles(desktop, fields, 0);
    desktop_launch(desktop, "scene.lua");
    seconds_until_sky_changes(desktop, BLACK, clock_now());
    Random random = {1};
    double seconds[SAVES];
    for (int i = 0; i < SAVES; i++) {
        clock_sleep(random_between(&random, 0.1, 0.2));
        unsigned sky = desktop_pixel(desktop, SKY_X, SKY_Y);
        double start = clock_now();
        save_poles(desktop, fields, i + 1);
        seconds[i] = seconds_until_sky_changes(desktop, sky, start);
    }
    report(what, 1000 * median(seconds, SAVES), "ms");
    stop(desktop);
}

// The whole command, with its CSV going to a file. The camera walks in a circle.
static void time_trace(Scratch *scratch) {
    char take[128];
    text_format(take, sizeof take, "vantage-take 1\n0 down w\n0 down j\n%d end\n",
                TRACE_FRAMES / 60);
    scratch_write(scratch, "circle.take", take);
    const char *scene = WALK_SCENE;
    const char *const words[] = {
        "sh",  "-c", "exec \"$0\" trace \"$1\" --take circle.take > circle.csv", VANTAGE_PROGRAM,
        scene, NULL};
    double seconds[TRACES];
    for (int i = 0; i < TRACES; i++) {
        double start = clock_now();
        assert_int_equal(run_program(scratch, words).status, 0);
        seconds[i] = clock_now() - start;
    }
    report("trace, walk", TRACE_FRAMES / median(seconds, TRACES) / 1000,
           "thousand frames a second");
}

int main(void) {
    Desktop *desktop = desktop_create();
    time_starts(desktop, "walk", "0");
    time_starts(desktop, "walk", "4");
    time_starts(desktop, "field", "0");
    time_starts(desktop, "swarm", "0");
    time_idling(desktop);
    time_saves(desktop, "save to changed pixels, idle",
               "camera = camera.walk { eye = { 1, 0.5, 1 } }");
    time_saves(desktop, "save to changed pixels, drawing every frame",
               "camera = camera.walk { eye = { 1, 0.5, 1 } }, update = function() end");
    time_trace(desktop->scratch);
    desktop_destroy(desktop);
    return 0;
}
