// The program's one window, its OpenGL 3.3 core context and its devices, through GLFW. Use it from
// the main thread only. Events and the viewport are in the pixels that the cursor moves in; the
// framebuffer may have more.
#pragma once

#include "input/input.h"
#include "window/headless.h"

typedef struct Window Window;

typedef struct WindowConfig {
    const char *title;
    Viewport size;
    bool scale_to_monitor; // Grow `size` by the monitor's scale, as a default size should.
    int samples;           // Of the window's own framebuffer; a wish.
    bool unthrottled;      // Swap without waiting for the display.
} WindowConfig;

typedef struct WindowEvent {
    Event event;
    char letter; // For a key going down: its letter from a to z on the user's layout, or 0.
} WindowEvent;

// What happened since the last poll. It points into the window, and lasts until the next poll.
typedef struct WindowNews {
    const WindowEvent *events;
    int event_count;
    const char *dropped_file; // Or NULL.
    bool needs_redraw;        // The window was uncovered, resized or restored.
    bool close_requested;
} WindowNews;

// Makes the context current. NULL on failure, such as there being no display.
Window *window_open(const WindowConfig *config, Error *error);
void window_close(Window *window);

// For gladLoadGL.
GlFunction window_gl_function(const char *name);

// Waits up to `seconds` for something to happen; with 0 it only collects what already has.
WindowNews window_poll(Window *window, double seconds);

void window_swap(Window *window);

Viewport window_viewport(const Window *window);
Viewport window_framebuffer_size(const Window *window);
double window_content_scale(const Window *window); // 1 on an ordinary screen, 2 on a HiDPI one.
double window_refresh_rate(const Window *window);  // Hz, of the fastest monitor.
bool window_is_minimised(const Window *window);

void window_set_title(Window *window, const char *title);

// Hides the cursor and holds it in the window, or lets it go. It does nothing if that is so already.
void window_capture_cursor(Window *window, bool captured);

// Labels with the letters of the user's layout.
void window_key_labels(const Window *window, KeyLabels *labels);

// The GLFWwindow, for the overlay's back end. That may chain its callbacks in front of the
// window's, but must leave the user pointer alone.
void *window_handle(const Window *window);
