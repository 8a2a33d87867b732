// Some seconds of the pilot's play, from a saved state. Every key goes through a take, so that any
// part of the episode can be cut out and played again. An Episode owns its arrays but not its
// scene, and must not be moved while it runs.
#pragma once

#include "check/survey/pilot.h"

// A moment that play can start from.
typedef struct Checkpoint {
    char *state; // From scene_save_start.
    double time; // In its episode.
    KeySet held;
    Vec3 feet;
    bool is_safe; // The body stands, and is not held.
    bool is_near_wall;
} Checkpoint;

typedef struct Episode {
    Take take;
    TakePlayer player;
    Pilot pilot;
    FaultWatch watch;
    const GroundMap *known;  // Where earlier episodes have been.
    GroundMap ground;        // Where this one has.
    uint64_t cell;           // The ground_key of where it is.
    Checkpoint *checkpoints; // About one a second: an stb_ds array.
    double seconds;          // It ends after this, unless something is about to go wrong.
    bool saves;              // Else it makes no checkpoints.
} Episode;

typedef enum EpisodeStep { EPISODE_GOES_ON, EPISODE_ENDED, EPISODE_FAILED } EpisodeStep;

// Fill in `pilot`, `known`, `seconds` and `saves` first. The scene must be at `state`, which may be
// NULL for its own start, and have made its first frame.
void episode_start(Episode *episode, const Avatar *avatar, const Scene *scene, const char *state);
void episode_free(Episode *episode);

EpisodeStep episode_step(Episode *episode, Scene *scene, Error *error);

// A take that shows one of its faults, from at least `lead` seconds before that began.
Take episode_cut(const Episode *episode, const Fault *fault, double lead);
