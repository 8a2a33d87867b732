#include "window/window.h"

#include "base/memory.h"
#include "base/text.h"
#include "window/gamepad.h"
#include "window/keyboard.h"

#include <GLFW/glfw3.h>
#include <string.h>

struct Window {
    GLFWwindow *handle;
    char title[256];
    Viewport framebuffer;
    double pixel_ratio; // Framebuffer pixels to one of the units that GLFW gives the cursor in.
    double content_scale;
    bool iconified, blurred, captured;

    Pixels cursor;     // As GLFW last gave it.
    bool cursor_known; // If not, the next sample only says where the cursor is.
    bool entering;     // The next sample is GLFW's own, of where the cursor came in.
    Gamepad gamepad;

    WindowEvent *events; // An stb_ds array.
    bool events_polled;
    char *dropped_file;
    bool needs_redraw;
};

static Window *window_of(GLFWwindow *handle) {
    return glfwGetWindowUserPointer(handle);
}

static void clear_polled_events(Window *window) {
    if (!window->events_polled) return;
    window->events_polled = false;
    arrclear(window->events);
    free(window->dropped_file);
    window->dropped_file = NULL;
}

static void add_window_event(Window *window, WindowEvent event) {
    clear_polled_events(window);
    arrput(window->events, event);
}

static void add_event(Window *window, Event event) {
    add_window_event(window, (WindowEvent){.event = event});
}

static bool is_held(GLFWwindow *handle, int glfw_key) {
    return glfw_key != GLFW_KEY_UNKNOWN && glfwGetKey(handle, glfw_key) == GLFW_PRESS;
}

// Polling the keys would miss a tap shorter than a frame.
static void on_key(GLFWwindow *handle, int glfw_key, int scancode, int action, int modifiers) {
    (void)scancode;
    Key key = keyboard_key(glfw_key);
    if (!key || action == GLFW_REPEAT) return;
    if (is_held(handle, keyboard_other_side(glfw_key))) return;

    Window *window = window_of(handle);
    WindowEvent key_event = {
        .event = {action == GLFW_PRESS ? EVENT_DOWN : EVENT_UP, .key = key},
        .letter = keyboard_letter(glfw_key),
        .ctrl = modifiers & GLFW_MOD_CONTROL,
    };
    // Ctrl can be down with no event to say so: it was pressed in another window, or the user has
    // put it on Caps Lock.
    bool unseen_ctrl = key_event.ctrl && action == GLFW_PRESS &&
                       !is_held(handle, GLFW_KEY_LEFT_CONTROL) &&
                       !is_held(handle, GLFW_KEY_RIGHT_CONTROL);
    if (unseen_ctrl) add_event(window, (Event){EVENT_DOWN, .key = KEY_CTRL});
    add_window_event(window, key_event);
    if (unseen_ctrl) add_event(window, (Event){EVENT_UP, .key = KEY_CTRL});
}

static void on_character(GLFWwindow *handle, unsigned code_point) {
    static const unsigned char lead_bits[] = {0x00, 0xC0, 0xE0, 0xF0};
    int last = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    WindowEvent event = {0};
    for (int i = last; i > 0; i--, code_point >>= 6)
        event.typed[i] = (char)(0x80 | (code_point & 0x3F));
    event.typed[0] = (char)(lead_bits[last] | code_point);
    if (event.typed[0]) add_window_event(window_of(handle), event);
}

static void on_mouse_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    Key key = keyboard_mouse_button(button);
    if (!key) return;
    add_event(window_of(handle), (Event){action == GLFW_PRESS ? EVENT_DOWN : EVENT_UP, .key = key});
}

static Pixels to_pixels(const Window *window, Pixels units) {
    return (Pixels){units.x * window->pixel_ratio, units.y * window->pixel_ratio};
}

// A fast mouse sends a thousand samples a second; those with nothing between them become one.
static void add_move(Window *window, Pixels move) {
    clear_polled_events(window);
    Event *last = arrlen(window->events) > 0 ? &arrlast(window->events).event : NULL;
    if (last && last->kind == EVENT_MOVE) {
        last->pixels = (Pixels){last->pixels.x + move.x, last->pixels.y + move.y};
    } else if (move.x != 0 || move.y != 0) {
        add_event(window, (Event){EVENT_MOVE, .pixels = move});
    }
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    Window *window = window_of(handle);
    Pixels move = {x - window->cursor.x, y - window->cursor.y};
    bool is_movement = window->cursor_known;
    window->cursor = (Pixels){x, y};
    window->cursor_known = !(window->captured && window->entering);
    window->entering = false;

    if (window->captured) {
        if (is_movement && !window->blurred) add_move(window, move);
    } else if (is_movement) {
        add_move(window, move);
    } else {
        add_event(window, (Event){EVENT_CURSOR, .pixels = to_pixels(window, window->cursor)});
    }
}

// A cursor that re-enters elsewhere has not moved the camera, unless it was dragging meanwhile.
static void on_cursor_crossing(GLFWwindow *handle, int entered) {
    bool dragging = false;
    for (int button = 0; button <= GLFW_MOUSE_BUTTON_LAST; button++)
        dragging |= glfwGetMouseButton(handle, button) == GLFW_PRESS;
    Window *window = window_of(handle);
    if (!entered && !window->captured) add_event(window, (Event){.kind = EVENT_LEAVE});
    if (!entered || (dragging && !window->captured)) return;
    window->cursor_known = false;
    window->entering = true;
}

// Reports a free cursor's position. The next sample may jump, so it does not count as movement.
static void resync_cursor(Window *window) {
    window->cursor_known = false;
    if (window->captured) return;
    Pixels cursor;
    glfwGetCursorPos(window->handle, &cursor.x, &cursor.y);
    add_event(window, (Event){EVENT_CURSOR, .pixels = to_pixels(window, cursor)});
}

static void on_scroll(GLFWwindow *handle, double sideways, double notches) {
    (void)sideways;
    if (notches != 0) add_event(window_of(handle), (Event){EVENT_WHEEL, .amount = notches});
}

static void on_focus(GLFWwindow *handle, int focused) {
    Window *window = window_of(handle);
    window->blurred = !focused;
    window->cursor_known = false;
    if (focused) return;
    add_event(window, (Event){.kind = EVENT_BLUR});
    memset(window->gamepad.reported.of, 0, sizeof window->gamepad.reported.of);
    window->needs_redraw = true; // Only drawing detects a window destroyed from outside.
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    Window *window = window_of(handle);
    if (count < 1) return;
    clear_polled_events(window);
    free(window->dropped_file);
    window->dropped_file = text_clone(paths[0]);
}

static void on_refresh(GLFWwindow *handle) {
    window_of(handle)->needs_redraw = true;
}

static void on_iconify(GLFWwindow *handle, int iconified) {
    window_of(handle)->iconified = iconified;
    on_refresh(handle);
}

static int side_within_limit(int pixels) {
    return pixels < VIEWPORT_SIDE_LIMIT ? pixels : VIEWPORT_SIDE_LIMIT;
}

static void on_framebuffer_size(GLFWwindow *handle, int width, int height) {
    Window *window = window_of(handle);
    Viewport units;
    // Both are read now, since the window may have changed again since this event.
    glfwGetFramebufferSize(handle, &width, &height);
    glfwGetWindowSize(handle, &units.width, &units.height);
    window->framebuffer = (Viewport){side_within_limit(width), side_within_limit(height)};
    double ratio = units.width > 0 && width > 0 ? (double)width / units.width : window->pixel_ratio;
    if (ratio != window->pixel_ratio) add_event(window, (Event){EVENT_SCALE, .amount = ratio});
    window->pixel_ratio = ratio;
    window->cursor_known = false;
    on_refresh(handle);
}

static void on_content_scale(GLFWwindow *handle, float x_scale, float y_scale) {
    (void)x_scale;
    window_of(handle)->content_scale = y_scale > 0 ? y_scale : 1;
    on_refresh(handle);
}

static void install_callbacks(Window *window) {
    GLFWwindow *handle = window->handle;
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetMouseButtonCallback(handle, on_mouse_button);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetCursorEnterCallback(handle, on_cursor_crossing);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetDropCallback(handle, on_drop);
    glfwSetWindowRefreshCallback(handle, on_refresh);
    glfwSetWindowIconifyCallback(handle, on_iconify);
    glfwSetFramebufferSizeCallback(handle, on_framebuffer_size);
    glfwSetWindowContentScaleCallback(handle, on_content_scale);

    float x_scale, y_scale;
    glfwGetWindowContentScale(handle, &x_scale, &y_scale);
    on_content_scale(handle, x_scale, y_scale);
    on_framebuffer_size(handle, 0, 0);
    resync_cursor(window);
}

static GLFWwindow *create_handle(const WindowConfig *config) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 24);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, config->scale_to_monitor);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "vantage");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "vantage");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "vantage");
#endif
    return glfwCreateWindow(config->size.width, config->size.height, config->title, NULL, NULL);
}

static bool fail_to_open(Error *error, const char *cause) {
    const char *detail = NULL;
    glfwGetError(&detail);
    error_set(error, "cannot open a window: %s (%s)", cause, detail ? detail : "no reason given");
    glfwTerminate();
    return false;
}

static bool is_wayland(void) {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return strstr(glfwGetVersionString(), "Wayland") != NULL; // 3.3 is built for one platform.
#endif
}

// GLFW reports a lost Wayland compositor only as a request to close, which it repeats at every
// poll. A user's request comes once.
static bool has_lost_compositor(GLFWwindow *handle) {
    if (!glfwWindowShouldClose(handle) || !is_wayland()) return false;
    glfwSetWindowShouldClose(handle, GLFW_FALSE);
    glfwPollEvents();
    bool repeated = glfwWindowShouldClose(handle);
    glfwSetWindowShouldClose(handle, GLFW_TRUE);
    return repeated;
}

bool window_connect(Error *error) {
    return glfwInit() || fail_to_open(error, "there is no display");
}

Window *window_open(const WindowConfig *config, Error *error) {
    if (!window_connect(error)) return NULL;
    GLFWwindow *handle = create_handle(config);
    if (!handle) {
        fail_to_open(error, "the display does not offer OpenGL 3.3");
        return NULL;
    }

    Window *window = memory_new(1, sizeof *window);
    window->handle = handle;
    window->pixel_ratio = 1;
    text_copy(window->title, sizeof window->title, config->title);
    glfwMakeContextCurrent(handle);
    // Wayland never tears, and there a swap that waits would block while the window is hidden.
    glfwSwapInterval(config->unthrottled || is_wayland() ? 0 : 1);
    // Without raw motion, movement queued at the moment of capture would count twice.
    if (glfwRawMouseMotionSupported()) glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    gamepad_read_mappings();
    install_callbacks(window);
    return window;
}

void window_close(Window *window) {
    if (!window) return;
    glfwDestroyWindow(window->handle);
    glfwTerminate();
    arrfree(window->events);
    free(window->dropped_file);
    free(window);
}

GlFunction window_gl_function(const char *name) {
    return glfwGetProcAddress(name);
}

WindowPoll window_poll(Window *window, double seconds) {
    clear_polled_events(window);
    if (seconds > 0 && arrlen(window->events) == 0)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
    bool display_lost = has_lost_compositor(window->handle);
    window->entering = false;

    Event pad_events[GAMEPAD_EVENT_LIMIT];
    int pad_event_count = window->blurred ? 0 : gamepad_poll(&window->gamepad, pad_events);
    for (int i = 0; i < pad_event_count; i++) add_event(window, pad_events[i]);

    WindowPoll polled = {
        .events = window->events,
        .event_count = (int)arrlen(window->events),
        .dropped_file = window->dropped_file,
        .needs_redraw = window->needs_redraw,
        .close_requested = glfwWindowShouldClose(window->handle),
        .display_lost = display_lost,
    };
    window->events_polled = true;
    window->needs_redraw = false;
    return polled;
}

void window_swap(Window *window) {
    glfwSwapBuffers(window->handle);
}

Viewport window_framebuffer_size(const Window *window) {
    return window->framebuffer;
}

double window_content_scale(const Window *window) {
    return window->content_scale;
}

double window_refresh_rate(void) {
    int count, fastest = 60;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (mode && mode->refreshRate > fastest) fastest = mode->refreshRate;
    }
    return fastest;
}

bool window_is_hidden(const Window *window) {
    return window->iconified || window->framebuffer.width < 1 || window->framebuffer.height < 1 ||
           !glfwGetWindowAttrib(window->handle, GLFW_VISIBLE);
}

void window_set_title(Window *window, const char *title) {
    char cut[sizeof window->title];
    text_copy(cut, sizeof cut, title);
    if (text_equal(cut, window->title)) return;
    text_copy(window->title, sizeof window->title, cut);
    glfwSetWindowTitle(window->handle, cut);
}

bool window_capture_cursor(Window *window, bool captured) {
    if (captured == window->captured) return captured;
    window->captured = captured;
    int mode = captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL;
    glfwSetInputMode(window->handle, GLFW_CURSOR, mode);
    resync_cursor(window);
    return captured;
}

void window_key_labels(KeyLabels *labels) {
    keyboard_labels(labels);
}

const char *window_clipboard(Window *window) {
    const char *text = glfwGetClipboardString(window->handle);
    return text ? text : "";
}

void window_set_clipboard(Window *window, const char *text) {
    glfwSetClipboardString(window->handle, text);
}
