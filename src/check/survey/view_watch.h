// Watches the view for `hidden`, `clipped` and `jolt`, step by step, with the score's measures. A
// ViewWatch is a plain value that starts as {0}. Metres, seconds and degrees.
#pragma once

#include "check/score.h"
#include "check/survey/avatar.h"
#include "check/survey/fault.h"

// How the view changed in one step.
typedef struct ViewChange {
    Vec3 move;
    Vec3 turn;       // Of the forward and up directions together, in radians.
    double zoom;     // Of the field of view.
    double shoulder; // Of a boom, after it.
    bool keys_changed;
    bool explained; // By a cut, or by a solid that the camera had to come in front of.
    Vec3 at;        // Where the body was before it.
} ViewChange;

typedef struct ViewWatch {
    Motion motion;
    Scorer scorer;
    Stance stance;
    bool has_stood, is_falling;
    ViewChange changes[3]; // The newest last.
    int steps;
    Fault hidden, clipped; // Those that are going on; `size` is 0 for none.
} ViewWatch;

// Looks at the step that the scene has just taken, and adds any fault that has ended to an stb_ds
// array. What the view does while the body is over nothing is left to `fell`.
void view_watch_step(ViewWatch *watch, const Scene *scene, const Input *input, Stance stance,
                     double time, Fault **faults);

// Adds the faults that are still going on.
void view_watch_finish(ViewWatch *watch, Fault **faults);

// The target has only just gone out of sight, so that standing still would show whether it lasts.
bool view_watch_has_lost_target(const ViewWatch *watch);
