// How long a session takes from a save to its new scene, and from a slider's move to the path of a
// whole take. Each line gives the median and the worst of many trials, and the median of the
// longest that a trial held up the window, in milliseconds. bench_shipped.c times saves to pixels.
#include "base/text.h"
#include "bench/bench.h"
#include "input/take.h"
#include "support/scratch.h"
#include "system/clock.h"
#include "system/path.h"

enum { TRIALS = 31 };

static const double DISPLAY_FRAME = 1.0 / 60, SECONDS_A_LINE = 1;

typedef struct Trials {
    double seconds[TRIALS], stalls[TRIALS];
    int count;
    double first_start, start;
} Trials;

// Starts a trial; false once there have been enough.
static bool trials_begin(Trials *trials) {
    trials->start = clock_now();
    if (trials->count == 0) trials->first_start = trials->start;
    return trials->count < TRIALS &&
           (trials->count < 3 || trials->start - trials->first_start < SECONDS_A_LINE);
}

static void trials_end(Trials *trials) {
    trials->seconds[trials->count++] = clock_now() - trials->start;
}

static bool trials_advance(Trials *trials, Session *session, double elapsed) {
    double start = clock_now();
    bool changed = session_advance(session, elapsed);
    trials->stalls[trials->count] = fmax(trials->stalls[trials->count], clock_now() - start);
    return changed;
}

static void report(Trials *trials, const char *what, const char *scene) {
    size_t count = (size_t)trials->count;
    printf("%-28s %-22s %8.1f %8.1f %8.1f\n", what, scene,
           1000 * percentile(trials->seconds, count, 0.5),
           1000 * percentile(trials->seconds, count, 1),
           1000 * percentile(trials->stalls, count, 0.5));
}

// The version is a tune, so that any scene's text can follow it.
static const char *save_version(Scratch *scratch, const char *text, int version) {
    static char all[1 << 16];
    text_format(all, sizeof all, "tune('version', %d.5)\n%s", version, text);
    return scratch_write(scratch, "saved.lua", all);
}

static int running_version(Session *session) {
    return (int)scene_find_knob(session_scene(session), "version", NULL)->value.number;
}

// Each save falls at a random moment of the idle loop's sleep.
static void time_saves(Scratch *scratch, const char *name, const char *text) {
    Session *session = bench_open_session(save_version(scratch, text, 0), NULL);
    Random random = {1};
    Trials trials = {0};
    while (save_version(scratch, text, trials.count + 1), trials_begin(&trials)) {
        clock_sleep(random_between(&random, 0, session_idle_wait(session)));
        while (!trials_advance(&trials, session, session_idle_wait(session)) ||
               running_version(session) <= trials.count)
            clock_sleep(session_idle_wait(session));
        trials_end(&trials);
    }
    report(&trials, "save to new scene", name);
    session_destroy(session);
}

// Writes a take that walks and looks about on every frame.
static const char *save_take(Scratch *scratch, int seconds) {
    Take take = {.has_end = true};
    take_add(&take, 0, (Event){EVENT_DOWN, .key = KEY_W});
    take_add(&take, 0, (Event){EVENT_DOWN, .key = KEY_MOUSE_LEFT});
    for (int frame = 0; frame < seconds * 60; frame++) {
        Pixels move = {6 * sin(frame * 0.02), 2 * cos(frame * 0.05)};
        take_add(&take, frame / 60.0, (Event){EVENT_MOVE, .pixels = move});
    }
    take.duration = seconds;
    size_t size;
    char *text = take_format(&take, &size);
    const char *path = scratch_write(scratch, "bench.take", text);
    free(text);
    take_free(&take);
    return path;
}

static const float *path_shown(Session *session) {
    const Status *status = session_status(session);
    return status->series_count > 0 ? status->series[0].current.times : NULL;
}

static void wait_for_path(Trials *trials, Session *session) {
    const float *before = path_shown(session);
    while (trials_advance(trials, session, 0), path_shown(session) == before)
        clock_sleep(DISPLAY_FRAME);
    session_pane_layout(session);
}

static void wait_for_the_rest(Session *session) {
    while (session_advance(session, 0), session_status(session)->simulating)
        clock_sleep(DISPLAY_FRAME);
}

// The replay is paused at its end, which is the most work: the scene is played there as well.
static void time_slider(Scratch *scratch, const char *name, const char *text, int take_seconds) {
    Session *session =
        bench_open_session(save_version(scratch, text, 0), save_take(scratch, take_seconds));
    session_request(session, &(Request){REQUEST_SEEK, .value.number = take_seconds});
    wait_for_the_rest(session);
    Trials trials = {0};
    while (trials_begin(&trials)) {
        session_request(session,
                        &(Request){REQUEST_SET, "camera.fov", .value.number = 41 + trials.count});
        wait_for_path(&trials, session);
        trials_end(&trials);
        wait_for_the_rest(session);
    }
    char what[96];
    text_format(what, sizeof what, "slider to path, %d s take", take_seconds);
    report(&trials, what, name);
    session_request(session, &(Request){.kind = REQUEST_RESET_ALL});
    session_destroy(session);
}

static void time_scene(Scratch *scratch, const char *name, const char *text) {
    time_saves(scratch, name, text);
    time_slider(scratch, name, text, 10);
}

static void time_file(Scratch *scratch, const char *name, bool long_take) {
    char path[PATH_CAPACITY];
    text_format(path, sizeof path, VANTAGE_ROOT "/%s.lua", name);
    Error error;
    char *text = file_read(path, 1 << 15, NULL, &error);
    assert_ok(text, &error);
    time_scene(scratch, path_name(name), text);
    if (long_take) time_slider(scratch, path_name(name), text, 100);
    free(text);
}

static const char MANY_POLES[] =
    "scene { camera = camera.walk { eye = { 1, 0.5, 1 } } }\n"
    "plane { size = 200, texture = checker { squares = 8 } }\n"
    "for x = -62, 62, 2 do for z = -62, 62, 2 do\n"
    "  cylinder { on = { x, 0, z }, radius = 0.05, height = 1, solid = true }\n"
    "end end\n";

static const char MUCH_KEPT[] = "local points = keep('points', {})\n"
                                "for i = #points + 1, 10000 do points[i] = vec3(i, i / 7, 0) end\n"
                                "scene { update = function() end }\n";

int main(void) {
    Scratch *scratch = scratch_create();

    printf("%-51s %8s %8s %8s\n", "", "median", "worst", "stall");
    const char *const reference[] = {"scenes/walk", "scenes/first_person", "scenes/free_frame",
                                     "scenes/third_person", "scenes/turn_keys"};
    const char *const heavy[] = {"scenes/examples/obstacle_course", "scenes/examples/terrain_walk",
                                 "tests/bench/field", "tests/bench/swarm"};
    for (int i = 0; i < COUNT_OF(reference); i++) time_file(scratch, reference[i], true);
    time_scene(scratch, "4,000 solid poles", MANY_POLES);
    time_scene(scratch, "10,000 kept points", MUCH_KEPT);
    for (int i = 0; i < COUNT_OF(heavy); i++) time_file(scratch, heavy[i], false);

    scratch_destroy(scratch);
    return 0;
}
