// What one step's input asks of one camera: the `cmd` of a controller. It is a pure function of
// the Input and the camera's Controls and Bindings, so any number of cameras can share an Input.
#pragma once

#include "input/bindings.h"
#include "input/input.h"
#include "math/rotation.h"

typedef enum MouseMode { MOUSE_DRAG, MOUSE_CAPTURE } MouseMode;

// The options of a camera that turn input into a command. A plain value.
typedef struct Controls {
    double sensitivity; // Degrees a unit of mouse movement.
    double turn_speed;  // Degrees a second, for keys and the stick.
    double dead_zone;   // The part of a stick's travel that does nothing.
    bool invert_y;      // Of the mouse and the stick.
    MouseMode mouse;
} Controls;

typedef struct Command {
    double forward, right, up; // A vector no longer than 1.
    double yaw, pitch, roll;   // Degrees in this step, from mouse, keys and stick together.
    Angles steady;             // The part of those from keys and stick: even through the step.
    double zoom;               // Wheel notches, and their equivalent from keys; positive is in.
    double steady_zoom;        // The part of that from keys.
    bool run;
    bool frame;              // The key that frames the scene was pressed.
    int clicks;              // How many times the left button went down.
    bool jump, jump_pressed; // The jump key is held, and went down in this step.

    // Mouse movement that did not go into looking.
    Pixels right_drag, middle_drag;
    Pixels ctrl_drag; // With the left button and Ctrl.

    Pixels cursor; // As cursor_position gives it.
    Viewport viewport;
    double pixel_ratio; // Turns the drags into pixels.
} Command;

Command command_from_input(const Input *input, const Controls *controls, const Bindings *bindings,
                           double dt);

// Whether the mouse looks with no button held. The window hides and holds the cursor while it does.
bool cursor_is_captured(const InputState *state, MouseMode mouse);

// Where the cursor points: the centre of the viewport while it is captured.
Pixels cursor_position(const InputState *state, MouseMode mouse);
