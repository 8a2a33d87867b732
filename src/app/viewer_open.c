// Makes the viewer's parts, and frees them.
#include "app/viewer_state.h"

#include "app/commands/commands.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/path.h"
#include "system/thread.h"

// The first load, which runs while the graphics driver starts.
typedef struct Opening {
    const ViewerConfig *config;
    const char *base_folder;
    Viewport size;
    Session *session;
    Error error;
} Opening;

static void open_session(void *context) {
    Opening *opening = context;
    const Arguments *arguments = opening->config->arguments;
    SessionConfig config = {
        .path = opening->config->path ? opening->config->path : BUILTIN_PREFIX "walk.lua",
        .base_folder = opening->base_folder,
        .folders = arguments->folders,
        .folder_count = (int)arrlen(arguments->folders),
        .settings = arguments->settings,
        .setting_count = (int)arrlen(arguments->settings),
        .take_path = arguments_text(arguments, &flag_take, NULL),
        .rate = arguments_number(arguments, &flag_rate, 0),
        .width = opening->size.width,
        .height = opening->size.height,
        .limits = opening->config->limits,
        .whole_saves = opening->config->whole_saves,
        .no_ui = arguments_have(arguments, &flag_no_ui),
        .log = stderr,
    };
    opening->session = session_create(&config, &opening->error);
}

static bool suggest_shot(Error *error) {
    return error_set(error,
                     "%s\nTo make a picture with no display, use: vantage shot SCENE -o FILE.png",
                     error->message);
}

static bool create_picture(Viewer *viewer, const Arguments *arguments, Error *error) {
    PictureConfig picture = {
        .loader = window_gl_function,
        .samples = (int)arguments_number(arguments, &flag_samples, DEFAULT_SAMPLES),
        .windowed = true,
    };
    viewer->picture = picture_create(picture, error);
    if (!viewer->picture) return false;
    viewer->adapts_quality =
        picture_is_software(viewer->picture) && !arguments_have(arguments, &flag_samples);
    return true;
}

static bool open_window(Viewer *viewer, const Arguments *arguments, Error *error) {
    WindowConfig window = {
        .title = "Vantage",
        .size = viewer->picture_size,
        .scale_to_monitor = !arguments_have(arguments, &flag_size),
    };
    viewer->window = window_open(&window, error);
    if (!viewer->window) return suggest_shot(error);
    window_key_labels(&viewer->key_labels);
    return create_picture(viewer, arguments, error);
}

bool viewer_restore_graphics(Viewer *viewer, const Arguments *arguments, Error *error) {
    picture_destroy(viewer->picture);
    if (viewer->ui) ui_free_graphics(viewer->ui);
    viewer->needs_frame = true;
    return create_picture(viewer, arguments, error);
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

bool viewer_open(Viewer *viewer, const ViewerConfig *config, Error *error) {
    const Arguments *arguments = config->arguments;
    Viewport size = arguments_size(arguments, &flag_size, DEFAULT_VIEWPORT);
    *viewer =
        (Viewer){.outside_view = outside_view_create(), .picture_size = size, .needs_frame = true};
    if (!path_resolve(viewer->base_folder, ".")) viewer->base_folder[0] = '\0';
    if (!window_connect(error)) return suggest_shot(error);

    Opening opening = {config, viewer->base_folder, .size = size};
    Thread thread;
    bool has_thread = thread_start(&thread, open_session, &opening, IGNORE_ERROR);
    bool has_window = open_window(viewer, arguments, error);
    if (has_thread)
        thread_join(&thread);
    else
        open_session(&opening);
    viewer->session = opening.session;
    if (!viewer->session) *error = opening.error;
    if (!viewer->session || !has_window) return false;

    if (!arguments_have(arguments, &flag_no_ui)) open_interface(viewer, !config->path);
    viewer->last_tick = clock_now();
    return true;
}

void viewer_close(Viewer *viewer) {
    session_destroy(viewer->session);
    ui_destroy(viewer->ui);
    outside_view_destroy(viewer->outside_view);
    picture_destroy(viewer->picture);
    window_close(viewer->window);
    text_list_free(viewer->shipped_paths);
}
