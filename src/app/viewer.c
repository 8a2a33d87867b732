#include "app/viewer.h"

#include "app/commands.h"
#include "app/viewer_state.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/process.h"

static const double longest_frame = 0.1; // A stall must not throw the camera across the scene.
static const double hidden_wait = 0.1;   // Being shown again ends the wait at once.

// Where the swap waits for the display it should set the pace, so the loop's own cap is a little
// above the refresh rate.
static const double cap_over_refresh = 1.05;

const Flag *const viewer_flags[] = {
    &flag_size, &flag_samples, &flag_take, &flag_rate, &flag_set, &flag_allow, &flag_no_ui, NULL,
};

static bool open_window(Viewer *viewer, const Arguments *arguments, Error *error) {
    WindowConfig window = {
        .title = "Vantage",
        .size = arguments_size(arguments, &flag_size, DEFAULT_VIEWPORT),
        .scale_to_monitor = !arguments_have(arguments, &flag_size),
    };
    viewer->window = window_open(&window, error);
    if (!viewer->window)
        return error_set(
            error, "%s\nTo make a picture with no display, use: vantage shot SCENE -o FILE.png",
            error->message);
    window_key_labels(&viewer->key_labels);

    PictureConfig picture = {
        .loader = window_gl_function,
        .samples = (int)arguments_number(arguments, &flag_samples, DEFAULT_SAMPLES),
        .windowed = true,
    };
    viewer->picture = picture_create(picture, error);
    return viewer->picture != NULL;
}

static bool open_session(Viewer *viewer, const Arguments *arguments, const char *path,
                         Error *error) {
    const char **folders = arguments_texts(arguments, &flag_allow);
    Setting *settings = arguments_settings(arguments);
    viewer->picture_size = window_framebuffer_size(viewer->window);
    SessionConfig config = {
        .path = path,
        .folders = folders,
        .folder_count = (int)arrlen(folders),
        .settings = settings,
        .setting_count = (int)arrlen(settings),
        .take_path = arguments_text(arguments, &flag_take, NULL),
        .rate = arguments_number(arguments, &flag_rate, 0),
        .width = viewer->picture_size.width,
        .height = viewer->picture_size.height,
        .log = stderr,
    };
    viewer->session = session_create(&config, error);
    arrfree(folders);
    arrfree(settings);
    return viewer->session != NULL;
}

static const char *get_clipboard(void *window) {
    return window_clipboard(window);
}

static void set_clipboard(void *window, const char *text) {
    window_set_clipboard(window, text);
}

static void open_interface(Viewer *viewer, bool list_scenes) {
    char path[PATH_CAPACITY];
    for (int i = 0; builtin_scene_at(i, path); i++) arrput(viewer->shipped_paths, text_clone(path));
    viewer->ui = ui_create(&(UiConfig){
        .clipboard = {get_clipboard, set_clipboard, viewer->window},
        .scenes = (const char *const *)viewer->shipped_paths,
        .scene_count = (int)arrlen(viewer->shipped_paths),
        .list_scenes = list_scenes,
    });
}

static void close_viewer(Viewer *viewer) {
    session_destroy(viewer->session);
    ui_destroy(viewer->ui);
    inspector_destroy(viewer->inspector);
    if (viewer->picture) picture_destroy(viewer->picture);
    window_close(viewer->window);
    for (int i = 0; i < arrlen(viewer->shipped_paths); i++) free(viewer->shipped_paths[i]);
    arrfree(viewer->shipped_paths);
}

// Steps the session, and says whether there is anything new to draw.
static bool advance(Viewer *viewer, double elapsed, double now) {
    viewer_fit_picture(viewer);
    bool changed = session_advance(viewer->session, elapsed);
    viewer->captured = session_captures_cursor(viewer->session);
    window_capture_cursor(viewer->window, viewer->captured);
    return changed || viewer->needs_frame || (viewer->ui && ui_wants_frame(viewer->ui, now));
}

static void answer_interface(Viewer *viewer) {
    if (!viewer->ui) return;
    int count;
    const Request *requests = ui_requests(viewer->ui, &count);
    for (int i = 0; i < count; i++) viewer_answer(viewer, &requests[i]);
}

// While the window is hidden the scene's time stands still, but saves are still loaded.
static bool has_frame(Viewer *viewer, double elapsed, double now) {
    if (viewer->hidden && window_is_hidden(viewer->window)) {
        session_tend(viewer->session, elapsed);
        return false;
    }
    viewer->hidden = false;
    if (!advance(viewer, elapsed, now)) return false;
    viewer->hidden = window_is_hidden(viewer->window);
    viewer->needs_frame = true;
    return !viewer->hidden;
}

static bool run_frames(Viewer *viewer, Error *error) {
    double period = 1 / (window_refresh_rate() * cap_over_refresh);
    double wait = 0, last = clock_now();
    while (!viewer->quitting && !process_interrupted()) {
        viewer_take_news(viewer, window_poll(viewer->window, wait));
        double now = clock_now(), elapsed = fmin(now - last, longest_frame);
        last = now;
        if (has_frame(viewer, elapsed, now)) {
            if (!viewer_draw(viewer, now, error)) return false;
            answer_interface(viewer);
            clock_sleep(now + period - clock_now());
            wait = 0;
        } else {
            wait = viewer->hidden ? hidden_wait : SESSION_IDLE_WAIT;
        }
    }
    return true;
}

static void print_unsaved(void *session) {
    session_print_unsaved(session);
}

ExitStatus viewer_run(const Arguments *arguments, const char *path) {
    process_catch_interrupts();
    Viewer viewer = {.inspector = inspector_create(), .needs_frame = true};
    Error error;
    bool ok = open_window(&viewer, arguments, &error) &&
              open_session(&viewer, arguments, path ? path : BUILTIN_PREFIX "walk.lua", &error);
    if (ok) {
        if (!arguments_have(arguments, &flag_no_ui)) open_interface(&viewer, !path);
        process_set_last_words((LastWords){print_unsaved, viewer.session});
        ok = run_frames(&viewer, &error);
        process_set_last_words((LastWords){0});
    }
    close_viewer(&viewer);
    return ok ? STATUS_OK : report_failure(&error);
}
