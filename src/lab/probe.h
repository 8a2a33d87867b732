// One experiment of the checker's: a fresh load of a scene, played through a short take, with the
// camera's pose noted at every step. Times are in seconds.
#pragma once

#include "input/take.h"
#include "script/scene.h"

// 30, 60 and 144 Hz and the uneven frames all start a step on every beat.
#define PROBE_BEAT (1.0 / 6)

enum { PROBE_UNEVEN = 0 }; // In place of a rate: frames of 5 to 50 ms.

typedef struct Sample {
    double time;
    Vec3 eye, right, up, forward;
    Quat rotation;
    Vec3 subject; // What the move keys move: the target if there is one, else the eye.
    Vec3 up_axis;
    double roll; // In degrees.
} Sample;

// The scene under test, and what has gone wrong with it in any probe so far.
typedef struct Prober {
    const SceneConfig *config;
    bool open_space; // Takes the solids away.
    bool may_roll;
    Bindings keys; // The camera's own, once a probe has run.

    bool failed; // The scene raised `error`. Later probes do nothing.
    Error error;
    char bad_pose[160]; // The first pose that was not finite and orthonormal; else empty.
} Prober;

// Returns the pose at t = 0 and after every step until `seconds`, as an stb_ds array. It is NULL if
// the scene fails or its pose is bad.
Sample *probe_run(Prober *prober, const Take *take, int rate, double seconds);

// The sample that is nearest to a time.
Sample probe_at(const Sample *samples, double time);
