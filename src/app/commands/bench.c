// `vantage bench`: how long a scene's frames take, as JSON.
#include "app/commands/commands.h"
#include "app/commands/offscreen.h"
#include "app/commands/scene_player.h"
#include "base/percentile.h"
#include "math/scalar.h"
#include "system/clock.h"

#include <string.h>
#include <time.h>

// The first frames compile shaders and fault memory in, so they are drawn but not counted.
enum { DEFAULT_FRAMES = 120, WARM_UP_FRAMES = 5 };

static const Flag flag_frames = {
    .name = "frames",
    .type = FLAG_INTEGER,
    .value = "N",
    .range = {1, 10 * 1000 * 1000},
    .help = "how many frames to time (default: 120)",
};

static const Flag flag_headless = {
    .name = "headless",
    .type = FLAG_SWITCH,
    .help = "draw off screen, with no window or display",
};

// Times are in seconds.
typedef struct Timings {
    double *frames, *scripts, *work; // Arrays, with one for each frame.
    double load, start;
    RenderStats most; // The highest counts of any frame.
} Timings;

static bool present(Offscreen *offscreen, Scene *scene, Error *error) {
    if (!offscreen_draw(offscreen, scene, error)) return false;
    if (offscreen->window) {
        window_swap(offscreen->window);
        window_poll(offscreen->window, 0);
    }
    picture_finish(offscreen->picture);
    return true;
}

static bool time_frame(Offscreen *offscreen, ScenePlayer *player, Timings *timings, Error *error) {
    clock_t worked = clock();
    double start = clock_now();
    if (scene_player_step(player, error) == PLAY_FAILED) return false;
    arrput(timings->scripts, clock_now() - start);
    if (!present(offscreen, player->scene, error)) return false;
    arrput(timings->frames, clock_now() - start);
    arrput(timings->work, (double)(clock() - worked) / CLOCKS_PER_SEC);

    RenderStats stats = picture_stats(offscreen->picture), most = timings->most;
    timings->most =
        (RenderStats){max_int(most.shapes, stats.shapes), max_int(most.drawn, stats.drawn),
                      max_int(most.draw_calls, stats.draw_calls),
                      max_int(most.casters, stats.casters), stats.programs};
    return true;
}

static bool time_frames(Offscreen *offscreen, ScenePlayer *player, int count, Timings *timings,
                        Error *error) {
    arrsetcap(timings->frames, count);
    arrsetcap(timings->scripts, count);
    arrsetcap(timings->work, count);
    for (int i = 0; i < WARM_UP_FRAMES; i++)
        if (!present(offscreen, player->scene, error)) return false;
    for (int i = 0; i < count; i++)
        if (!time_frame(offscreen, player, timings, error)) return false;
    return true;
}

static double percentile_ms(double *times, double share) {
    return 1000 * percentile(times, arrlenu(times), share);
}

static void print_timings(Timings *timings) {
    const char *device = renderer_device_name(); // Printed up to any character that JSON escapes.
    printf(
        "{\"frame_ms\": %.3f, \"p99_ms\": %.3f, \"script_ms\": %.3f, \"cpu_ms\": %.3f, "
        "\"load_ms\": %.3f, \"start_ms\": %.3f, \"shapes\": %d, \"drawn\": %d, \"draw_calls\": %d, "
        "\"frames\": %d, \"renderer\": \"%.*s\"}\n",
        percentile_ms(timings->frames, 0.5), percentile_ms(timings->frames, 0.99),
        percentile_ms(timings->scripts, 0.5), percentile_ms(timings->work, 0.5),
        1000 * timings->load, 1000 * timings->start, timings->most.shapes, timings->most.drawn,
        timings->most.draw_calls, (int)arrlen(timings->frames), (int)strcspn(device, "\"\\\n"),
        device);
}

static ExitStatus run_bench(const Arguments *arguments) {
    ScenePlayer player;
    Offscreen offscreen;
    Error error;
    double start = clock_now();
    if (!scene_player_open(&player, arguments, 0, &error)) return report_failure(&error);
    // Every run takes the same steps, however the take was recorded and however long it is.
    player.take_player.timing.rate = DEFAULT_RATE;
    player.take_player.end = INFINITY;
    Timings timings = {.load = clock_now() - start};

    bool windowed = !arguments_have(arguments, &flag_headless);
    bool done = offscreen_open(&offscreen, arguments, player.size, windowed, &error);
    if (done) {
        int count = (int)arguments_number(arguments, &flag_frames, DEFAULT_FRAMES);
        done = present(&offscreen, player.scene, &error);
        timings.start = clock_now() - start;
        done = done && time_frames(&offscreen, &player, count, &timings, &error);
        if (done) print_timings(&timings);
        offscreen_close(&offscreen);
    }
    arrfree(timings.frames);
    arrfree(timings.scripts);
    arrfree(timings.work);
    scene_player_close(&player);
    return done ? STATUS_OK : report_failure(&error);
}

const Subcommand command_bench = {
    .name = "bench",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "time a scene's frames, and print the figures as JSON",
    .details = "It steps at 60 Hz and draws as fast as it can. frame_ms is the median frame, with "
               "the GL work and the swap; p99_ms the 99th percentile; script_ms the median step; "
               "cpu_ms the median processor time of all threads; "
               "load_ms the scene's load; and start_ms the time until the first frame is shown. "
               "shapes, drawn and draw_calls are the most in any frame, and renderer names the "
               "GPU or the software that drew them.",
    .flags = (const Flag *const[]){&flag_frames, &flag_headless, &flag_take, &flag_size, &flag_set,
                                   &flag_allow, OFFSCREEN_FLAGS, NULL},
    .run = run_bench,
};
