// One experiment of the checker's: a scene that has just loaded, played through a short take, with
// the camera's pose noted at every step. Times are in seconds.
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
    // If set, each probe plays this in a copy of the process, and need not load the scene again.
    // It is suspended, and the process has no other thread.
    Scene *loaded;
    bool open_space;   // Takes the solids away.
    bool without_draw; // Leaves out the scene's `draw` after the first frame.

    Bindings keys; // These four are known once a probe has run.
    bool may_roll;
    bool draws_solids;
    size_t most_drawn; // Shapes in one frame.

    bool failed; // The scene raised `error`. Later probes do nothing.
    Error error;
    char bad_pose[160]; // The first pose that was not finite and orthonormal; else empty.
} Prober;

// Returns the pose at t = 0 and after every step until `seconds`, as an stb_ds array. It is NULL if
// the scene fails or its pose is bad.
Sample *probe_run(Prober *prober, const Take *take, int rate, double seconds);

// Sets `without_draw` if `draw` is costly, and a trial shows that the camera does not depend on it.
void probe_weigh_draw(Prober *prober);

// The sample that is nearest to a time.
Sample probe_at(const Sample *samples, double time);
