// Gives the user's changes to the live scene's knobs, and keeps its Tuning in step with the scene.
// {0} is a new Tuner.
#pragma once

#include "session/live_scene.h"
#include "session/request.h"

typedef struct Tuner {
    int knob_count;  // When the tuning was last checked against the scene.
    Problem refusal; // Of a setting from the command line.
} Tuner;

typedef enum Retune {
    RETUNE_NONE,
    RETUNE_DONE,       // The scene has the new values.
    RETUNE_NEEDS_LOAD, // They take effect only in a fresh load.
} Retune;

// Answers REQUEST_SET, REQUEST_RESET, REQUEST_RESET_ALL or REQUEST_USE_CONTROLLER.
Retune tuner_request(LiveScene *live, const Request *request);

// Replaces the tuning with a copy of one that was made for this scene, as one step to undo. Follow
// it with a fresh load.
void tuner_adopt(LiveScene *live, const Tuning *tuning);

// Checks the tuning against the scene's knobs; a value that the file has changed gives way to the
// file's. True if that changed the scene.
bool tuner_reconcile(Tuner *tuner, LiveScene *live);

// Whether a step has reached a new `tune`, which calls for tuner_reconcile.
bool tuner_has_new_knobs(const Tuner *tuner, const LiveScene *live);
