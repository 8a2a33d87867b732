// The two runs behind the window's survey: the survey itself, and a check of which findings remain.
#pragma once

#include "check/survey/survey.h"
#include "session/runs/run.h"

typedef struct SurveyRun {
    Run run;
    double seconds;
    Survey *survey;
    atomic_int percent; // Any thread may read it.
    atomic_bool stop;   // Any thread may set it, to end the survey with what it has.
} SurveyRun;

typedef struct CureRun {
    Run run;
    SurveyFinding *findings; // Its own copies: an stb_ds array.
    bool *cured;             // For as many of them as have been played: an stb_ds array.
    Avatar avatar;
    Recheck recheck;
} CureRun;

// Both take over what `run` owns.
SurveyRun survey_run_make(Run run, double seconds);
CureRun cure_run_make(Run run, const SurveyFinding *findings);
