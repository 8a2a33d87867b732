#include "app/page/page.h"

#include "app/commands/commands.h"
#include "app/page/status_json.h"
#include "base/text.h"
#include "system/clock.h"
#include "ui/shortcuts.h"

// Two endless scripts in one turn, such as a rerun and its take's preview, last at most a second.
static const double LOAD_LIMIT = 0.5, FRAME_LIMIT = 0.4;

// A turn that drew nothing and yet lasted this long has advanced a run, which has more to do.
static const double BUSY_TURN = 0.002, BUSY_WAIT = 0.001;

struct Page {
    Arguments arguments;
    Viewer viewer;
    SceneLimits limits;
    Json status;
};

static const struct {
    const char *name;
    RequestKind kind;
} requests[] = {
    {"open", REQUEST_OPEN},
    {"open_take", REQUEST_OPEN_TAKE},
    {"restart", REQUEST_RESTART},
    {"pause", REQUEST_TOGGLE_PAUSE},
    {"step", REQUEST_STEP},
    {"record", REQUEST_TOGGLE_RECORDING},
    {"save_take", REQUEST_SAVE_TAKE},
    {"pin_ghost", REQUEST_PIN_GHOST},
    {"clear_ghost", REQUEST_CLEAR_GHOST},
    {"save", REQUEST_SAVE},
    {"edit", REQUEST_TOGGLE_EDITING},
    {"undo", REQUEST_UNDO},
    {"redo", REQUEST_REDO},
    {"help", REQUEST_TOGGLE_HELP},
    {"panel", REQUEST_TOGGLE_PANEL},
    {"outside_view", REQUEST_TOGGLE_OUTSIDE_VIEW},
    {"wireframe", REQUEST_TOGGLE_WIREFRAME},
    {"depth_view", REQUEST_TOGGLE_DEPTH_VIEW},
    {"screenshot", REQUEST_SCREENSHOT},
    {"next", REQUEST_OPEN_NEXT},
    {"previous", REQUEST_OPEN_PREVIOUS},
};

static bool report(bool ok, const Error *error) {
    if (!ok) error_print(error, stderr);
    return ok;
}

Page *page_open(int count, char **words, bool patient) {
    Page *page = memory_new(1, sizeof *page);
    page->limits = scene_config("").limits;
    if (!patient) {
        page->limits.load_seconds = page->limits.case_seconds = LOAD_LIMIT;
        page->limits.frame_seconds = FRAME_LIMIT;
    }
    static const Subcommand *const commands[] = {&command_view, NULL};
    Error error;
    bool ok = arguments_parse(&page->arguments, commands, count, words, &error);
    if (ok) {
        const char **operands = page->arguments.operands;
        ViewerConfig config = {&page->arguments, operands ? operands[0] : NULL, &page->limits,
                               .whole_saves = true};
        ok = viewer_open(&page->viewer, &config, &error);
    }
    if (report(ok, &error)) return page;
    viewer_close(&page->viewer);
    arguments_free(&page->arguments);
    free(page);
    return NULL;
}

Window *page_window(const Page *page) {
    return page->viewer.window;
}

double page_tick(Page *page) {
    Viewer *viewer = &page->viewer;
    double started = clock_now();
    Error error;
    if (!report(viewer_tick(viewer, 0, &error), &error)) return -1;
    if (viewer->last_drawn >= started) return 0;
    return clock_now() - started > BUSY_TURN ? BUSY_WAIT : viewer_idle_wait(viewer);
}

bool page_restore_graphics(Page *page) {
    Error error;
    return report(viewer_restore_graphics(&page->viewer, &page->arguments, &error), &error);
}

bool page_request(Page *page, const char *name, const char *text) {
    Request request = {.kind = REQUEST_NONE};
    double number;
    for (int i = 0; text_to_number(name, &number) && shortcut_at(i); i++)
        if (shortcut_at(i)->request == number) request.kind = shortcut_at(i)->request;
    for (int i = 0; i < COUNT_OF(requests); i++)
        if (text_equal(name, requests[i].name)) request.kind = requests[i].kind;
    if (request.kind == REQUEST_NONE) return false;
    text_copy(request.text, sizeof request.text, text);
    viewer_answer(&page->viewer, &request);
    return true;
}

void page_show_verdict(Page *page, bool shown) {
    if (page->viewer.ui) ui_show_verdict(page->viewer.ui, shown);
}

void page_allow_loads(Page *page, double seconds) {
    SceneLimits limits = page->limits;
    if (seconds > 0) limits.load_seconds = seconds;
    session_set_limits(page->viewer.session, limits);
}

const char *page_status(Page *page) {
    arrclear(page->status.text);
    status_json_write(&page->status, &page->viewer);
    arrput(page->status.text, '\0');
    return page->status.text;
}

static void write_request(Json *json, RequestKind kind) {
    for (int i = 0; i < COUNT_OF(requests); i++) {
        if (requests[i].kind != kind) continue;
        json_string(json, "request", requests[i].name);
        return;
    }
    json_number(json, "request", kind);
}

char *page_shortcuts(void) {
    Json json = {0};
    json_begin_array(&json, NULL);
    const Shortcut *shortcut;
    for (int i = 0; (shortcut = shortcut_at(i)); i++) {
        json_begin_object(&json, NULL);
        write_request(&json, shortcut->request);
        json_string(&json, "keys", shortcut->keys);
        json_string(&json, "help", shortcut->help);
        json_end_object(&json);
    }
    json_end_array(&json);
    return json_finish(&json);
}
