// What the interface adds to a frame at 1280 x 720 with 4 samples, beside the picture's own time.
#include "base/text.h"
#include "bench/bench.h"
#include "support/scratch.h"
#include "system/clock.h"
#include "ui/ui.h"

enum { FRAMES = 61 };

typedef struct FrameTimes {
    double picture[FRAMES], layout[FRAMES], drawing[FRAMES];
} FrameTimes;

static double median_ms(double seconds[FRAMES]) {
    return 1000 * percentile(seconds, FRAMES, 0.5);
}

static double lap(double *since) {
    double earlier = *since;
    *since = clock_now();
    return *since - earlier;
}

static void run_frame(const BenchGl *gl, Session *session, Ui *ui, int index, FrameTimes *times) {
    session_advance(session, 1.0 / 60);
    PaneLayout pane_layout = session_pane_layout(session);
    UiFrame frame = {
        .screen = {DEFAULT_VIEWPORT, 1},
        .pane_layout = &pane_layout,
        .world = scene_world(session_scene(session)),
        .status = session_status(session),
        .now = index,
        .camera = scene_camera(session_scene(session)),
        .camera_keys = bindings_default(),
    };
    Viewport size = ui_picture_size(ui, &frame.screen, frame.status);
    pane_layout_arrange(&pane_layout, size.width, size.height);

    double since = clock_now();
    bench_draw(gl, frame.world, &pane_layout);
    times->picture[index] = lap(&since);
    ui_update(ui, &frame);
    times->layout[index] = lap(&since);
    ui_render(ui);
    picture_finish(gl->picture);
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
static double measure(const BenchGl *gl, const char *what, const char *path, const char *take,
                      bool panel, double bare_frame) {
    Session *session = bench_open_session(path, take);
    wait_for_plots(session);
    Ui *ui = ui_create(&(UiConfig){0});
    if (panel) ui_request(ui, &(Request){.kind = REQUEST_TOGGLE_PANEL});
    FrameTimes times;
    for (int i = 0; i < FRAMES; i++) run_frame(gl, session, ui, i, &times);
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
    BenchGl gl = bench_open_gl();
    Scratch *scratch = scratch_create();
    const char *walk = VANTAGE_ROOT "/scenes/walk.lua";
    const char *tunes = scratch_write(scratch, "tunes.lua",
                                      "scene {} for i = 1, 1000 do tune('value ' .. i, i) end");

    printf("%-28s %8s %8s %8s %14s\n", "median ms", "picture", "layout", "drawing",
           "x walk's frame");
    double bare = measure(&gl, "hidden", walk, NULL, false, 0);
    measure(&gl, "panel", walk, NULL, true, bare);
    measure(&gl, "panel, 1,000 sliders", tunes, NULL, true, bare);
    measure(&gl, "panel, plots of 10 s", walk, write_take(scratch, 10), true, bare);
    measure(&gl, "panel, plots of an hour", walk, write_take(scratch, 3600), true, bare);
    measure(&gl, "1,000 labels", write_labels(scratch, 1000), NULL, false, bare);
    measure(&gl, "10,000 labels", write_labels(scratch, 10000), NULL, false, bare);
    measure(&gl, "100,000 labels", write_labels(scratch, 100000), NULL, false, bare);

    scratch_destroy(scratch);
    bench_close_gl(gl);
    return 0;
}
