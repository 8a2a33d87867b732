// One step's input. The window and a take both make events and feed them in here:
//
//     input_begin_step(&input);  input_apply(&input, event)...  scene_step(scene, &input, dt...)
//
// Positions are in the picture's pixels, from the top left with y down. Mouse movement is in the
// desktop's units, which follow the hand and are `pixel_ratio` pixels each. An Input owns its array
// of events; an InputState is a plain value.
#pragma once

#include "input/key.h"

typedef struct Viewport {
    int width, height;
} Viewport;

#define DEFAULT_VIEWPORT ((Viewport){1280, 720})

enum { VIEWPORT_SIDE_LIMIT = 16384, PAD_LIMIT = 4 };

typedef struct Pixels {
    double x, y;
} Pixels;

typedef enum EventKind {
    EVENT_DOWN,   // key
    EVENT_UP,     // key
    EVENT_MOVE,   // pixels: the mouse moved this far, in the desktop's units.
    EVENT_CURSOR, // pixels: the cursor is now here, which is not a movement.
    EVENT_WHEEL,  // amount, in notches; positive zooms in.
    EVENT_AXIS,   // axis, amount
    EVENT_SIZE,   // viewport
    EVENT_BLUR,   // Focus was lost: every key is released and every axis rests.
    EVENT_SCALE,  // amount: the new pixel_ratio.
    EVENT_LEAVE,  // The cursor has left the picture, until it next moves.
} EventKind;

typedef struct Event {
    EventKind kind;
    union {
        Key key;
        Axis axis;
    };
    union {
        Pixels pixels;
        double amount;
        Viewport viewport;
    };
    int pad; // From 1, if a key or an axis is one gamepad's alone; 0 for all of them merged.
} Event;

// What the user last asked of the cursor, with Shift+C or Esc. Until then the camera decides.
typedef enum CaptureRequest { CAPTURE_UNASKED, CAPTURE_WANTED, CAPTURE_REFUSED } CaptureRequest;

// One of several gamepads.
typedef struct PadState {
    KeySet held;
    double axes[AXIS_COUNT];
} PadState;

// What lasts from one step to the next.
typedef struct InputState {
    KeySet held;
    KeySet shortcuts; // Held keys that went down under Ctrl, and so move no camera.
    Pixels cursor;
    double axes[AXIS_COUNT]; // As the device gave them, with no dead zone.
    Viewport viewport;
    double pixel_ratio; // Pixels to a unit of mouse movement: 2 on a 2x Wayland or macOS screen.
    CaptureRequest capture;
    bool cursor_has_left;
    PadState pads[PAD_LIMIT];
    bool has_several_pads; // An event has had a `pad`. Until then, the first is the merged one.
} InputState;

typedef struct Input {
    InputState before, now; // Either side of this step's events.
    Event *events;          // This step's, in order: an stb_ds array.
    KeySet pressed, released;
    KeySet down;  // Held now, or tapped within this step.
    KeySet moves; // Those of `down` that may move a camera: none that is part of a Ctrl shortcut.
    Pixels mouse_delta;
    double wheel;
} Input;

// Nothing held, and the cursor at the centre.
InputState input_state_at_rest(Viewport viewport);
void input_state_apply(InputState *state, Event event);

// Nothing held, and the cursor at the centre. It allocates nothing until it gets an event.
Input input_create(Viewport viewport);
void input_free(Input *input);

// Continues from another state, with no event.
void input_reset(Input *input, InputState state);

// Forgets the last step's events; what is held stays held.
void input_begin_step(Input *input);

// Ignores a `down` of a key that is held and an `up` of one that is not.
void input_apply(Input *input, Event event);

static inline bool input_down(const Input *input, Key key) {
    return keys_have(input->down, key);
}

static inline bool input_pressed(const Input *input, Key key) {
    return keys_have(input->pressed, key);
}

static inline bool input_released(const Input *input, Key key) {
    return keys_have(input->released, key);
}

#define DEFAULT_DEAD_ZONE 0.15

// An axis after a dead zone, which is round for a stick: 0 inside it, then rising evenly to 1.
double input_axis(const Input *input, Axis axis, double dead_zone);

// The input with the buttons and axes of only one gamepad, counted from 1. It borrows the events.
Input input_of_pad(const Input *input, int pad);

// Whether this step has no event, no key held and no axis outside the default dead zone.
bool input_is_idle(const Input *input);
