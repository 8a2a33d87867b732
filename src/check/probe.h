// One experiment of the checker's: a scene that has just loaded, played through a test input, with
// the camera's pose noted at every step. Times are in seconds.
#pragma once

#include "check/test_input.h"
#include "script/scene.h"

// 30, 60 and 144 Hz and the uneven frames all start a step on every beat.
#define PROBE_BEAT (1.0 / 6)

enum { PROBE_UNEVEN = 0 }; // In place of a rate: frames of up to 50 ms.

typedef struct Sample {
    double time;
    Vec3 eye, right, up, forward;
    Quat rotation;
    Vec3 subject; // What the move keys move: the target if there is one, else the eye.
    Vec3 up_axis;
    Angles angles;     // Of `rotation`.
    Angles own_angles; // The camera's, whatever matrix it shows.
    double span;       // In proportion to how much the lens takes in.
} Sample;

// What a camera can declare that it does on purpose.
typedef enum Trait { TRAIT_NONE, TRAIT_ROLLS, TRAIT_COASTS, TRAIT_COUNT } Trait;

// The scene under test, what has been learnt of it, and what has gone wrong with it so far.
typedef struct Prober {
    const SceneConfig *config;
    // If set, each probe plays this in a copy of the process, and need not load the scene again.
    // It is suspended, and the process has no other thread.
    Scene *loaded;
    bool open_space;   // Takes the solids away.
    bool without_draw; // Leaves out the scene's `draw` after the first frame.

    Bindings keys;
    InputUse asked; // What the script reads for itself.
    KeySet live;    // The keys that move the camera: see probe_survey.
    bool declares[TRAIT_COUNT];
    bool draws_solids;
    bool built_in;     // A built-in controller moves the camera, and those need no solids to move.
    size_t most_drawn; // Shapes in one frame.

    bool failed; // The scene raised `error`. Later probes do nothing.
    Error error;
    char bad_pose[256]; // The first pose that was not finite and orthonormal; else empty.
} Prober;

// Returns the pose at t = 0 and after every step until `seconds`, as an stb_ds array. It is NULL if
// the scene fails or its pose is bad.
Sample *probe_run(Prober *prober, TestInput test_input, int rate, double seconds);

// The same through frames of the given lengths.
Sample *probe_run_frames(Prober *prober, TestInput test_input, const double *frames, int count);

// Comes before the tests. It tries a key of each action, and each key that the script reads, to
// fill `live`. It sets `without_draw` if `draw` is costly and the camera does not depend on it.
// False if the scene fails with no input.
bool probe_survey(Prober *prober);

// The first keyboard key of an action, or the usual one, which a script may read for itself.
Key probe_key(const Prober *prober, Action action);

// Whether a key is live, and is bound to an action from `first` to `last` or usually is.
bool probe_steers(const Prober *prober, Key key, Action first, Action last);

// Whether to try dragging with it. The left button looks in either mouse mode.
bool probe_drags_with(const Prober *prober, Key button);

// The sample that is nearest to a time.
Sample probe_at(const Sample *samples, double time);

// Change of one kind, which is never negative.
typedef struct Measure {
    double (*between)(const Sample *a, const Sample *b);
    double least; // Anything less is standing still.
    const char *verb, *unit;
} Measure;

extern const Measure measure_moving, measure_turning, measure_rising, measure_zooming;

// How far apart a test input leaves the camera and one that does not get its drag; 0 after a
// failure.
double probe_drag_effect(Prober *prober, const Measure *measure, TestInput test_input, int rate);
