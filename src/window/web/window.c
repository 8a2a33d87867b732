#include "window/web/canvas.h"

#include "base/memory.h"
#include "base/text.h"
#include "window/gamepad.h"

#include <GLES3/gl3.h>
#include <emscripten.h>
#include <emscripten/html5.h>
#include <math.h>

struct Window {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;
    Viewport framebuffer;
    double pixel_ratio;
    bool needs_redraw;
    WindowEvent *pending, *polled; // Two stb_ds arrays, which change places at each poll.
    GamepadSet pads, pads_before;  // As reported since the last poll, and before it.
    char *clipboard;
};

// What the page does for the window: see WindowHost in src/web/engine/runtime.ts.
// clang-format off
EM_JS(void, host_name_canvas, (const char *name), {
    specialHTMLTargets[UTF8ToString(name)] = Module.host.canvas;
})
EM_JS(bool, host_capture_cursor, (bool wanted), { return Module.host.captureCursor(!!wanted); })
EM_JS(void, host_copy, (const char *text), { Module.host.copy(UTF8ToString(text)); })
EM_JS(char *, host_pasted_text, (void), { return allocateUTF8(Module.host.pastedText()); })
EM_JS(char *, unmasked_renderer, (void), {
    const info = GLctx.getExtension("WEBGL_debug_renderer_info");
    return allocateUTF8(info && GLctx.getParameter(info.UNMASKED_RENDERER_WEBGL) || "");
})
EM_JS(void, host_label_key, (const char *name, char *label, size_t capacity), {
    const known = Module.host.keyLabel(UTF8ToString(name));
    if (known) stringToUTF8(known, label, capacity);
})
// clang-format on

// ---- From the page

static void add_event(Window *window, Event event) {
    arrput(window->pending, (WindowEvent){.event = event});
}

void canvas_resize(Window *window, int width, int height, double ratio) {
    if (ratio != window->pixel_ratio) add_event(window, (Event){EVENT_SCALE, .amount = ratio});
    window->framebuffer = (Viewport){width, height};
    window->pixel_ratio = ratio;
    window->needs_redraw = true;
}

bool canvas_key(Window *window, const char *name, bool down, char letter, bool ctrl) {
    WindowEvent input = {
        .event.kind = down ? EVENT_DOWN : EVENT_UP, .letter = letter, .ctrl = ctrl};
    if (!key_parse(name, &input.event.key, IGNORE_ERROR)) return false;
    arrput(window->pending, input);
    return true;
}

void canvas_type(Window *window, const char *character) {
    WindowEvent input = {0};
    if (text_copy(input.typed, sizeof input.typed, character)) arrput(window->pending, input);
}

void canvas_move(Window *window, double x, double y) {
    if (x != 0 || y != 0) add_event(window, (Event){EVENT_MOVE, .pixels = {x, y}});
}

void canvas_place_cursor(Window *window, double x, double y) {
    Pixels cursor = {x * window->pixel_ratio, y * window->pixel_ratio};
    add_event(window, (Event){EVENT_CURSOR, .pixels = cursor});
}

void canvas_leave(Window *window) {
    add_event(window, (Event){.kind = EVENT_LEAVE});
}

void canvas_wheel(Window *window, double notches) {
    if (notches != 0) add_event(window, (Event){EVENT_WHEEL, .amount = notches});
}

void canvas_blur(Window *window) {
    add_event(window, (Event){.kind = EVENT_BLUR});
    window->pads_before = (GamepadSet){.has_had_several = window->pads_before.has_had_several};
}

void canvas_gamepad(Window *window, unsigned buttons, double left_x, double left_y, double right_x,
                    double right_y, double left_trigger, double right_trigger) {
    GamepadState pad = {.axes = {left_x, left_y, right_x, right_y, left_trigger, right_trigger}};
    for (int i = 0; i < GAMEPAD_BUTTON_COUNT; i++) pad.buttons[i] = buttons >> i & 1;
    gamepad_add(&window->pads, &pad);
}

// ---- For the viewer

bool window_connect(Error *error) {
    (void)error;
    return true;
}

Window *window_open(const WindowConfig *config, Error *error) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.antialias = false;
    attributes.alpha = true; // Samples can be resolved only into their own format, which is RGBA.
    // Chromium puts off clearing a discarded frame, and may then do it after a blit.
    attributes.preserveDrawingBuffer = true;
    host_name_canvas("!vantage");
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("!vantage", &attributes);
    if (context <= 0) {
        error_set(error, "this browser does not offer WebGL 2");
        return NULL;
    }
    emscripten_webgl_make_context_current(context);
    Window *window = memory_new(1, sizeof *window);
    *window = (Window){.context = context, .framebuffer = config->size, .pixel_ratio = 1};
    return window;
}

void window_close(Window *window) {
    if (!window) return;
    emscripten_webgl_destroy_context(window->context);
    arrfree(window->pending);
    arrfree(window->polled);
    free(window->clipboard);
    free(window);
}

// WebGL masks the renderer's name, by which the renderer knows to spare a software one.
static const GLubyte *get_string(GLenum name) {
    static char *renderer; // As lasting as GL's own strings.
    if (name != GL_RENDERER) return glGetString(name);
    if (!renderer) renderer = unmasked_renderer();
    return (const GLubyte *)renderer;
}

GlFunction window_gl_function(const char *name) {
    if (text_equal(name, "glGetString")) return (GlFunction)get_string;
    return (GlFunction)emscripten_webgl_get_proc_address(name);
}

// A page cannot wait: it calls again when something happens.
WindowPoll window_poll(Window *window, double seconds) {
    (void)seconds;
    Event pad_events[GAMEPAD_EVENT_LIMIT];
    int count = gamepad_report(&window->pads_before, &window->pads, pad_events);
    for (int i = 0; i < count; i++) add_event(window, pad_events[i]);
    window->pads = (GamepadSet){0};

    WindowEvent *events = window->pending;
    window->pending = window->polled;
    window->polled = events;
    arrclear(window->pending);
    WindowPoll polled = {events, (int)arrlen(events), .needs_redraw = window->needs_redraw};
    window->needs_redraw = false;
    return polled;
}

// The browser shows the frame by itself, and would blend it with the page by its alpha.
void window_swap(Window *window) {
    (void)window;
    glColorMask(false, false, false, true);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColorMask(true, true, true, true);
}

Viewport window_framebuffer_size(const Window *window) {
    return window->framebuffer;
}

double window_content_scale(const Window *window) {
    return window->pixel_ratio;
}

double window_refresh_rate(void) {
    return 60;
}

// The page gives the canvas no size while it is out of sight or has lost its context.
bool window_is_hidden(const Window *window) {
    return window->framebuffer.width < 1 || window->framebuffer.height < 1;
}

// The page takes its title from the viewer's status.
void window_set_title(Window *window, const char *title) {
    (void)window, (void)title;
}

bool window_capture_cursor(Window *window, bool captured) {
    (void)window;
    return host_capture_cursor(captured);
}

void window_key_labels(KeyLabels *labels) {
    key_labels_init(labels);
    for (Key key = KEY_A; key <= KEY_SLASH; key++)
        if (key < KEY_0 || key > KEY_9)
            host_label_key(key_name(key), labels->of[key], sizeof labels->of[key]);
}

const char *window_clipboard(Window *window) {
    free(window->clipboard);
    return window->clipboard = host_pasted_text();
}

void window_set_clipboard(Window *window, const char *text) {
    (void)window;
    host_copy(text);
}
