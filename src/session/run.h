// One run of a scene from a fresh Lua state: it loads, makes its first frame, and plays as much of
// a take as is asked. Every reload, rewind, path and ghost is such a run, which is why they agree.
// A Run owns all that it points to but the console and the folders, so any one thread may perform
// it.
#pragma once

#include "input/take_player.h"
#include "session/console.h"
#include "session/scene_snapshot.h"
#include "session/sim_clock.h"
#include "session/track.h"

typedef enum RunStart {
    RUN_FROM_SCRATCH,
    RUN_FROM_STATE, // Its first frame is only a trial, and leaves no trace.
    RUN_FROM_TAKE,
} RunStart;

typedef struct Run {
    // What to do.
    SceneSnapshot snapshot;
    Image *images;              // Decoded already, and shared: an stb_ds array.
    const char *const *folders; // An stb_ds array.
    SceneLimits limits;
    bool no_overlay;
    Console *console;
    bool aloud; // Shows what the load and the first frame print. A take is always played quietly.
    Viewport viewport;
    bool judging; // Only plays the scene's `expect` cases, and fills `exercise`.
    RunStart start;
    char *state; // For RUN_FROM_STATE.
    Take take;   // For RUN_FROM_TAKE, as are the next four.
    FrameTiming frame_timing;
    double until;   // Seconds of the take to play.
    bool tracking;  // Fills `track`, and needs no scene afterwards.
    bool sketching; // Leaves out `draw` after the first frame.

    // What came of it.
    Scene *scene;      // Even if it did not load, for the sake of its files.
    bool loaded;       // And got through its first frame.
    bool failed;       // Then or later.
    double good_until; // The time in the take before any failure.
    bool undrawn;      // The scene has been changed since its last step.
    Error error;
    TakePlayer replay;
    Track track;
    Exercise exercise;
    double seconds; // How long it took.
} Run;

// Setting `cancel`, from any thread, makes it fail soon.
void run_perform(Run *run, const atomic_bool *cancel);

// Moves the replay out of the run, to carry on in the take that the run's own is a copy of.
TakePlayer run_hand_over_replay(Run *run, const Take *original);

void run_free(Run *run);

// scene_step, which also sets `changed` if the picture may now be another.
bool scene_step_noting(Scene *scene, const Input *input, double dt, bool *changed, Error *error);

// Steps by no time and with no input, to draw the scene anew, and then puts its state back.
bool scene_redraw(Scene *scene, Viewport viewport, Error *error);
