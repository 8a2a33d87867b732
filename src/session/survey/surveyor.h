// The window's survey: it runs in the background, and then keeps its findings up to date with the
// scene and its tuning. A Surveyor owns all that is in it, and {0} is an idle one.
#pragma once

#include "check/survey/survey.h"
#include "session/live_scene.h"
#include "session/runs/worker.h"
#include "session/survey/survey_status.h"
#include "session/tracks/track_shapes.h"

typedef struct Surveyor {
    Worker survey, cures;
    SurveyStatus status;
    SurveyFinding *findings; // These are stb_ds arrays.
    FindingStatus *rows;
    Shape *ground; // Tiles on the ground that was covered.
    Overview overview;
} Surveyor;

// Stops, and forgets what it found.
void surveyor_clear(Surveyor *surveyor);

// False if a run is left going.
bool surveyor_free(Surveyor *surveyor);

// Starts a survey of that length, or stops the one that is running with what it has.
void surveyor_toggle(Surveyor *surveyor, const LiveScene *live, double minutes);

// The scene or its tuning has changed, so a finding may have been cured, or have come back.
void surveyor_invalidate(Surveyor *surveyor);

// Takes in its runs, and starts those that are due.
void surveyor_advance(Surveyor *surveyor, LiveScene *live);

// The take of the finding with that number, from 1, which becomes the chosen one; or NULL.
const Take *surveyor_choose(Surveyor *surveyor, int number);
