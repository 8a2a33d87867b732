// What the interface adds to a frame at 1280 x 720 with 4 samples, beside the picture's own time.
#include "app/picture.h"
#include "base/text.h"
#include "lab/session.h"
#include "support/scratch.h"
#include "system/clock.h"
#include "ui/ui.h"
#include "window/headless.h"

enum { FRAMES = 61 };

typedef struct Times {
    double picture[FRAMES], layout[FRAMES], drawing[FRAMES];
} Times;

static void require(bool ok, const Error *error) {
    if (ok) return;
    error_print(error, stderr);
    exit(1);
}

static int compare(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static double median_ms(double seconds[FRAMES]) {
    qsort(seconds, FRAMES, sizeof *seconds, compare);
    return 1000 * seconds[FRAMES / 2];
}

static double lap(double *since) {
    double earlier = *since;
    *since = clock_now();
    return *since - earlier;
}

static void run_frame(Picture *picture, Session *session, Ui *ui, int index, Times *times) {
    Error error;
    session_advance(session, 1.0 / 60);
    Stage stage = session_stage(session);
    UiFrame frame = {
        .screen = {DEFAULT_VIEWPORT, 1},
        .stage = &stage,
        .world = scene_world(session_scene(session)),
        .status = session_status(session),
        .now = index,
        .camera = scene_camera(session_scene(session)),
    };
    Viewport size = ui_picture_size(ui, &frame.screen, frame.status);
    stage_layout(&stage, size.width, size.height);
    PictureFrame whole = {frame.world, &stage, DEFAULT_VIEWPORT.width, DEFAULT_VIEWPORT.height,
                          .scale = 1};

    double since = clock_now();
    require(picture_draw(picture, &whole, &error), &error);
    picture_finish(picture);
    times->picture[index] = lap(&since);
    ui_update(ui, &frame);
    times->layout[index] = lap(&since);
    ui_render(ui);
    picture_finish(picture);
    times->drawing[index] = lap(&since);
}

static void wait_for_plots(Session *session) {
    for (;; clock_sleep(0.001)) {
        session_advance(session, 0.001);
        const Status *status = session_status(session);
        if (!status->blank && !status->simulating) return;
    }
}

// Returns the median time of the picture.
static double measure(Picture *picture, const char *what, const char *path, const char *take,
                      bool panel, double bare_frame) {
    Error error;
    SessionConfig config = {.path = path,
                            .take_path = take,
                            .width = DEFAULT_VIEWPORT.width,
                            .height = DEFAULT_VIEWPORT.height,
                            .log = stderr};
    Session *session = session_create(&config, &error);
    require(session != NULL, &error);
    wait_for_plots(session);
    Ui *ui = ui_create(&(UiConfig){0});
    if (panel) ui_request(ui, &(Request){.kind = REQUEST_TOGGLE_PANEL});
    Times times;
    for (int i = 0; i < FRAMES; i++) run_frame(picture, session, ui, i, &times);
    double scene = median_ms(times.picture);
    double layout = median_ms(times.layout), drawing = median_ms(times.drawing);
    printf("%-28s %8.2f %8.3f %8.3f %14.2f\n", what, scene, layout, drawing,
           (layout + drawing) / (bare_frame > 0 ? bare_frame : scene));
    ui_destroy(ui);
    session_destroy(session);
    return scene;
}

static const char *write_labels(Scratch *scratch, int count) {
    char text[256];
    text_format(
        text, sizeof text,
        "scene { camera = camera.fixed { eye = { 0, 0, 10 } } }\n"
        "for i = 1, %d do\n"
        "  label { at = { 14 * math.random() - 7, 8 * math.random() - 4, 0 }, text = 'n' .. i }\n"
        "end\n",
        count);
    return scratch_write(scratch, "labels.lua", text);
}

static const char *write_take(Scratch *scratch, int seconds) {
    char text[128];
    text_format(text, sizeof text, "vantage-take 1\n0 down w\n2 down j\n%d end\n", seconds);
    return scratch_write(scratch, "walk.take", text);
}

int main(void) {
    Error error;
    Headless *headless = headless_create(&error);
    require(headless != NULL, &error);
    Picture *picture =
        picture_create((PictureConfig){.loader = headless_gl_function, .samples = 4}, &error);
    require(picture != NULL, &error);
    Scratch *scratch = scratch_create();
    const char *walk = VANTAGE_ROOT "/scenes/walk.lua";
    const char *tunes = scratch_write(scratch, "tunes.lua",
                                      "scene {} for i = 1, 1000 do tune('value ' .. i, i) end");

    printf("%-28s %8s %8s %8s %14s\n", "median ms", "picture", "layout", "drawing",
           "x walk's frame");
    double bare = measure(picture, "hidden", walk, NULL, false, 0);
    measure(picture, "panel", walk, NULL, true, bare);
    measure(picture, "panel, 1,000 sliders", tunes, NULL, true, bare);
    measure(picture, "panel, plots of 10 s", walk, write_take(scratch, 10), true, bare);
    measure(picture, "panel, plots of an hour", walk, write_take(scratch, 3600), true, bare);
    measure(picture, "1,000 labels", write_labels(scratch, 1000), NULL, false, bare);
    measure(picture, "10,000 labels", write_labels(scratch, 10000), NULL, false, bare);
    measure(picture, "100,000 labels", write_labels(scratch, 100000), NULL, false, bare);

    scratch_destroy(scratch);
    picture_destroy(picture);
    headless_destroy(headless);
    return 0;
}
