// A probe plays a TestInput on a freshly loaded scene, and samples the camera's pose at every step.
// The camera tests compare probes. Times are in seconds.
#pragma once

#include "check/test_input.h"
#include "script/scene.h"

// Runs are compared at multiples of this time, where every rate that is tested starts a step.
#define PROBE_CHECKPOINT (1.0 / 6)

// Frames a second. A test that compares no rates uses the slow one, which is the cheapest.
// PROBE_UNEVEN stands for frames of up to 50 ms.
enum { PROBE_SLOW = 30, PROBE_FAST = 144, PROBE_UNEVEN = 0 };

typedef struct Sample {
    double time;
    uint64_t motion_hash; // Of the run up to here.
    Vec3 eye, right, up, forward;
    Quat rotation;
    Vec3 subject; // What the move keys move: the target if there is one, else the eye.
    Vec3 up_axis;
    Angles angles;     // Of `rotation`.
    Angles own_angles; // The camera's, whatever matrix it shows.
    double span;       // In proportion to how much the lens takes in.
} Sample;

// Behaviour that a controller can declare as intended.
typedef enum Trait { TRAIT_NONE, TRAIT_ROLLS, TRAIT_COASTS, TRAIT_COUNT } Trait;

// What a probe leaves out after the first frame, to save time. Each includes those before it.
typedef enum Skipped { SKIP_NOTHING, SKIP_DRAWN_SOLIDS, SKIP_DRAW, SKIP_DRAW_AND_UPDATE } Skipped;

typedef struct ProbeInput {
    TestInput test_input;
    int rate;
    double seconds;
} ProbeInput;

// The scene under test, how to run it, and what its probes have found. A plain value.
typedef struct Prober {
    const SceneConfig *config;
    // If set, each probe plays this scene in a copy of the process. If NULL, each loads the scene
    // again in this process, which works on any system but takes 25 times as long for a large one.
    Scene *loaded;
    bool without_solids; // Nothing collides.
    Skipped skipped;

    Bindings keys;
    InputUse script_reads; // The keys and axes that the script reads from `input`.
    KeySet moving_keys;    // The keys that move the camera: see probe_find_controls.
    bool declares[TRAIT_COUNT];
    bool draws_solids;
    bool built_in;     // A built-in controller moves the camera, and those need no solids to move.
    size_t most_drawn; // Shapes in one frame.

    ProbeInput latest; // A test stops at its first fault, so this is what shows it.

    bool failed; // The scene raised `error`. Later probes do nothing.
    Error error;
    char bad_pose[256]; // The first pose that was not finite and orthonormal; else empty.
} Prober;

// Returns the pose at t = 0 and after every step until `seconds`, as an stb_ds array. It is NULL if
// the scene fails or its pose is bad.
Sample *probe_run(Prober *prober, TestInput test_input, int rate, double seconds);

// The same through frames of the given lengths.
Sample *probe_run_frames(Prober *prober, TestInput test_input, const double *frames, int count);

// Call this before any test. It tries a key of each action, and each key that the script reads, to
// fill `moving_keys`. It sets `skipped` if callbacks are costly and the camera does not depend on
// them. False if the scene fails with no input.
bool probe_find_controls(Prober *prober);

// Whether the callbacks that are skipped make no difference to the `latest` input.
bool probe_confirm_skipping(const Prober *prober);

// The first keyboard key bound to an action. If none is, the default one, which a script may read.
Key probe_key(const Prober *prober, Action action);

// Whether a key moves the camera, and has an action from `first` to `last`, here or by default.
bool probe_steers(const Prober *prober, Key key, Action first, Action last);

// Whether drags with this button are tested. The left one looks in either mouse mode.
bool probe_drags_with(const Prober *prober, Key button);

// The wheel, and each key and stick that the camera responds to, held for `seconds`: an stb_ds
// array.
TestInput *probe_held_inputs(const Prober *prober, double seconds);

// The sample that is nearest to a time.
Sample probe_at(const Sample *samples, double time);

// One way to measure the difference between two poses, such as distance or angle.
typedef struct PoseMeasure {
    double (*between)(const Sample *a, const Sample *b);
    double threshold; // A smaller difference counts as none.
    const char *verb, *unit;
} PoseMeasure;

extern const PoseMeasure measure_moving, measure_turning, measure_rising, measure_zooming;

// The lasting difference that the drag of a test input makes to the pose; 0 after a failure.
double probe_drag_effect(Prober *prober, const PoseMeasure *measure, TestInput test_input,
                         int rate);
