// The program's one window, its GL context and its devices: through GLFW, or a canvas in web/. Use
// it from the main thread only. Sizes and cursor positions are in the framebuffer's pixels, even on
// a HiDPI screen; mouse movement is as input/input.h says.
#pragma once

#include "input/input.h"
#include "window/headless.h"

typedef struct Window Window;

typedef struct WindowConfig {
    const char *title;
    Viewport size;
    bool scale_to_monitor; // Grow `size` by the monitor's scale, as a default size should.
    bool unthrottled;      // Swap without waiting for the display.
} WindowConfig;

typedef struct WindowEvent {
    char typed[5]; // A character in UTF-8. When there is one, the other fields mean nothing.
    Event event;
    char letter; // For a key going down: its letter from a to z on the user's layout, or 0.
    bool ctrl;   // For a key going down: whether Ctrl was held.
} WindowEvent;

// What happened since the last poll. It points into the window, and lasts until the next poll
// or change of capture.
typedef struct WindowPoll {
    const WindowEvent *events; // Never EVENT_SIZE: the picture may not fill the window.
    int event_count;
    const char *dropped_file; // Or NULL.
    bool needs_redraw;        // The window was uncovered, resized or restored.
    bool close_requested;
    bool display_lost; // On Wayland. Xlib ends the process instead.
} WindowPoll;

// Connects to the display. window_open does so too, but this is far quicker at finding none.
bool window_connect(Error *error);

// Makes the context current; its framebuffer has 24 bits of depth and no multisampling. NULL on
// failure, such as there being no display.
Window *window_open(const WindowConfig *config, Error *error);
void window_close(Window *window);

// For gladLoadGL.
GlFunction window_gl_function(const char *name);

// Waits up to `seconds` for something to happen; with 0 it only collects what already has.
WindowPoll window_poll(Window *window, double seconds);

void window_swap(Window *window);

Viewport window_framebuffer_size(const Window *window);
double window_content_scale(const Window *window); // 1 on an ordinary screen, 2 on a HiDPI one.

// In Hz, of the fastest monitor, since GLFW does not say which one a window is on.
double window_refresh_rate(void);

// Whether it is minimised, on another desktop or of no size. This asks the display, which is slow.
bool window_is_hidden(const Window *window);

// Both are cheap enough to call on every frame. A captured cursor is hidden and held in the window.
// The second says whether the cursor is captured, which a browser allows only after a click.
void window_set_title(Window *window, const char *title);
bool window_capture_cursor(Window *window, bool captured);

// Labels with the letters of the user's layout.
void window_key_labels(KeyLabels *labels);

// The clipboard's text is never NULL, and lasts until the next call of either.
const char *window_clipboard(Window *window);
void window_set_clipboard(Window *window, const char *text);
