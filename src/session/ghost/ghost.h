// A ghost: the scene's files and tuning as they were when the user pinned them, run as a second
// scene with the same input, to compare with. A Ghost owns all of that; {0} is one that is not
// pinned. A `replay` is the moment of the take that is on screen, with no take if the user drives.
#pragma once

#include "session/live_scene.h"
#include "session/tracks/take_preview.h"

typedef struct Ghost {
    bool pinned;
    SceneSnapshot snapshot;
    Tuning values;   // Of every knob when it was pinned.
    Tuning compared; // From ghost_title_values, in the live scene's camera numbers.
    TakePreview preview;

    Worker loader;
    Scene *scene;
    TakePlayer replay; // As far as that scene has got, while the take replays.
    Track recent;      // Its last few seconds, while the user drives.
    bool unplayable;   // It does not load for the take.
    bool halted;       // It is not stepped until the live scene, which timed out, works again.
} Ghost;

// Follow it with ghost_restart.
void ghost_pin(Ghost *ghost, const LiveScene *live);
void ghost_clear(Ghost *ghost);

// False if a run is left going.
bool ghost_free(Ghost *ghost);

// Drops its scene and, if the user drives, loads it again where the live scene is now.
void ghost_restart(Ghost *ghost, const LiveScene *live, TakeCue replay);

// Takes in a load that has ended, and starts another if one is needed.
void ghost_advance(Ghost *ghost, LiveScene *live, TakeCue replay);

// Repeats the step of the user's driving that has just cost the live scene `seconds` of real time.
void ghost_step(Ghost *ghost, LiveScene *live, const Input *input, double dt, double seconds);

// Steps towards the replay's position, for as long as a frame can spare. True if it moved.
bool ghost_keep_up(Ghost *ghost, TakeCue replay);

// The shapes of its own scene; NULL while that is not at the moment on screen.
const World *ghost_world(const Ghost *ghost, TakeCue replay);

// How it differs from the live scene, such as "lag=0.2"; empty if it is not pinned.
void ghost_describe(const Ghost *ghost, const LiveScene *live, TakeCue replay,
                    char text[PANE_TEXT_CAPACITY]);
