// How long the viewer takes from a save to changed pixels, and from a slider's move to the path of
// a whole take. Each line gives the median and the worst of many tries, in milliseconds.
#include "app/picture.h"
#include "base/text.h"
#include "input/take.h"
#include "lab/session.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "system/clock.h"
#include "window/headless.h"

enum { TRIES = 31, WIDTH = 1280, HEIGHT = 720 };

static const double DISPLAY_FRAME = 1.0 / 60;

static void require(bool ok, const Error *error) {
    if (ok) return;
    error_print(error, stderr);
    exit(1);
}

static int compare(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static void report(const char *what, double seconds[TRIES]) {
    qsort(seconds, TRIES, sizeof *seconds, compare);
    printf("%-52s %8.1f %8.1f\n", what, 1000 * seconds[TRIES / 2], 1000 * seconds[TRIES - 1]);
}

static Session *open_session(const char *path, const char *take_path) {
    Error error;
    SessionConfig config = {
        .path = path, .take_path = take_path, .width = WIDTH, .height = HEIGHT, .log = stderr};
    Session *session = session_create(&config, &error);
    require(session != NULL, &error);
    const Error *problem = session_status(session)->error;
    require(!problem, problem);
    return session;
}

static void draw(Picture *picture, Session *session) {
    Error error;
    Stage stage = session_stage(session);
    stage_layout(&stage, WIDTH, HEIGHT);
    PictureFrame frame = {scene_world(session_scene(session)), &stage, WIDTH, HEIGHT, .scale = 1};
    require(picture_draw(picture, &frame, &error), &error);
    picture_finish(picture);
}

// The walk scene with about that many poles, under a title that tells the saves apart.
static const char *save_poles(Scratch *scratch, int poles, int version) {
    char text[512];
    int reach = (int)sqrt(poles);
    text_format(text, sizeof text,
                "scene { title = '%d', camera = camera.walk { eye = { 1, 0.5, 1 } } }\n"
                "plane { size = 100, texture = checker { squares = 8 } }\n"
                "for x = -%d, %d, 2 do for z = -%d, %d, 2 do\n"
                "  cylinder { on = { x, 0, z }, radius = 0.05, height = 1 }\n"
                "end end\n",
                version, reach, reach - 2, reach, reach - 2);
    return scratch_write(scratch, "poles.lua", text);
}

// Each save falls at a random moment of the idle loop's sleep.
static void time_saves(Scratch *scratch, Picture *picture, int poles) {
    Session *session = open_session(save_poles(scratch, poles, 0), NULL);
    Random random = {1};
    double to_swap[TRIES], to_pixels[TRIES];
    draw(picture, session);
    for (int i = 0; i < TRIES; i++) {
        save_poles(scratch, poles, i + 1);
        double start = clock_now();
        clock_sleep(random_between(&random, 0, SESSION_IDLE_WAIT));
        while (!session_advance(session, SESSION_IDLE_WAIT) ||
               strtol(session_status(session)->title, NULL, 10) != i + 1)
            clock_sleep(SESSION_IDLE_WAIT);
        to_swap[i] = clock_now() - start;
        draw(picture, session);
        to_pixels[i] = clock_now() - start;
    }
    char what[96];
    text_format(what, sizeof what, "save to new scene, %d poles", poles);
    report(what, to_swap);
    text_format(what, sizeof what, "save to pixels, %d poles", poles);
    report(what, to_pixels);
    session_destroy(session);
}

// It walks and looks about on every frame.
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

static void wait_for_path(Session *session) {
    for (session_advance(session, 0); session_status(session)->simulating;
         session_advance(session, 0))
        clock_sleep(DISPLAY_FRAME);
    session_stage(session);
}

// The replay is paused at its end, which is the most work: the scene is played there as well.
static void time_slider(Scratch *scratch, const char *scene, int take_seconds) {
    char path[PATH_CAPACITY], what[96];
    text_format(path, sizeof path, BUILTIN_PREFIX "%s.lua", scene);
    Session *session = open_session(path, save_take(scratch, take_seconds));
    session_request(session, &(Request){REQUEST_SEEK, .value.number = take_seconds});
    wait_for_path(session);

    double seconds[TRIES];
    for (int i = 0; i < TRIES; i++) {
        double start = clock_now();
        session_request(session, &(Request){REQUEST_SET, "camera.speed", {.number = 1 + 0.1 * i}});
        wait_for_path(session);
        seconds[i] = clock_now() - start;
    }
    text_format(what, sizeof what, "slider to path, %d s take, %s", take_seconds, scene);
    report(what, seconds);
    session_request(session, &(Request){.kind = REQUEST_RESET_ALL});
    session_destroy(session);
}

int main(void) {
    Error error;
    Headless *headless = headless_create(&error);
    require(headless != NULL, &error);
    Picture *picture =
        picture_create((PictureConfig){.loader = headless_gl_function, .samples = 4}, &error);
    require(picture != NULL, &error);
    Scratch *scratch = scratch_create();

    printf("%-52s %8s %8s\n", "", "median", "worst");
    for (int poles = 400; poles <= 40000; poles *= 10) time_saves(scratch, picture, poles);
    const char *const scenes[] = {"walk", "first_person", "free_frame", "third_person",
                                  "turn_keys"};
    for (int seconds = 10; seconds <= 100; seconds *= 10)
        for (int i = 0; i < COUNT_OF(scenes); i++) time_slider(scratch, scenes[i], seconds);

    scratch_destroy(scratch);
    picture_destroy(picture);
    headless_destroy(headless);
    return 0;
}
