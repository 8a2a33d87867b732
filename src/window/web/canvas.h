// In a browser the window is a canvas. The page (src/web/engine/devices.ts) listens to the devices
// and reports them through these functions, which the build exports to JavaScript. Positions and
// movement are in CSS pixels.
#pragma once

#include "window/window.h"

// `ratio` is the framebuffer's pixels to a CSS pixel.
void canvas_resize(Window *window, int width, int height, double ratio);

// A key or button by the name that scripts know it by; false if there is none of that name.
// `letter` and `ctrl` are as in WindowEvent.
bool canvas_key(Window *window, const char *name, bool down, char letter, bool ctrl);

void canvas_type(Window *window, const char *character);
void canvas_move(Window *window, double x, double y);
void canvas_place_cursor(Window *window, double x, double y);
void canvas_leave(Window *window);
void canvas_wheel(Window *window, double notches);
void canvas_blur(Window *window);

// Each gamepad is reported before every poll. `buttons` has a bit for each, from KEY_PAD_A on.
void canvas_gamepad(Window *window, unsigned buttons, double left_x, double left_y, double right_x,
                    double right_y, double left_trigger, double right_trigger);
