// Watches a body for `fell` and `stuck`, step by step. A BodyWatch is a plain value that starts as
// {0}. Metres and seconds.
#pragma once

#include "check/survey/avatar.h"
#include "check/survey/fault.h"

typedef struct BodyWatch {
    Stance stance; // In the last step.
    bool has_stood;
    bool needs_ground; // It has stood, or is a character, which always falls.
    Vec3 last_stood;
    Vec3 went_down; // Where it last was at about that height.
    double last_stood_time, air_seconds;
    double void_seconds, hover_seconds; // Over nothing, and the part of that at one height.

    Vec3 ledge; // The highest place where it has stood since the last look for a trap.
    double ledge_time;
    bool trapped;
    Vec3 trap;

    Vec3 anchor; // It has stayed close to this point since `anchor_time`.
    double anchor_time;
    double pressing;        // Seconds since then with a move key held.
    double pressing_way[4]; // The same for each of the four move keys.
} BodyWatch;

// Looks at the step that the scene has just taken. True, with `fault` filled in, if the body is
// lost.
bool body_watch_step(BodyWatch *watch, const Avatar *avatar, const Scene *scene, const Input *input,
                     double time, Fault *fault);

// Whether it is in a trap, or has been pressing on for a while to no effect.
bool body_watch_is_held(const BodyWatch *watch);
