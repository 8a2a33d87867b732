// The states that a survey's episodes may start from: the scene's own start, and checkpoints spread
// over the ground that has been reached. A Starts owns its arrays, and {0} may be freed.
#pragma once

#include "check/survey/episode.h"
#include "check/survey/recheck.h"

typedef struct Start {
    char *state;
    Vec3 feet;
    bool is_near_wall;
    int uses;
} Start;

typedef struct Starts {
    char *opening;   // The state to load the scene from; NULL except for a bare model.
    Start *all;      // An stb_ds array. It is empty if the scene cannot go on from a saved state.
    GroundMap taken; // Which blocks of ground have one.
    size_t bytes;
} Starts;

// Loads the scene, measures its avatar, and tries whether it can go on from a saved state.
bool starts_begin(Starts *starts, Avatar *avatar, SceneOpener opener, Error *error);
void starts_free(Starts *starts);

// Takes over those of an episode's checkpoints that are in new places.
void starts_add_episode(Starts *starts, Episode *episode);

// The state of a start that is little used, and near to walls and to ground not yet covered.
const char *starts_choose(Starts *starts, const GroundMap *ground, uint64_t *random);
