// Plays a scene for a long time, to find where its body or its camera fails. docs/survey.md says
// what it looks for.
//
// It plays in rounds. In each, every lane plays one episode on a scene of its own, and sees only
// what earlier rounds found; then the results are merged in the lanes' order. The number of lanes
// depends only on the length of the survey, so its result does not depend on the threads. At the
// end each place's take is played on a fresh load, and only a fault that shows again is reported.
#pragma once

#include "check/survey/ground_map.h"
#include "check/survey/recheck.h"

typedef struct Survey Survey;

typedef struct SurveyConfig {
    SceneOpener opener;
    double seconds; // Of play, in all.
    uint64_t seed;
} SurveyConfig;

typedef struct SurveyFinding {
    Fault fault; // Its times are those of the take.
    int count;   // How often the survey saw it.
    Take take;
} SurveyFinding;

// These are for stb_ds arrays.
SurveyFinding *findings_clone(const SurveyFinding *findings);
void findings_free(SurveyFinding *findings);

// What a survey has so far. The survey owns it.
typedef struct SurveyReport {
    double seconds_played;
    GroundMap ground;
    int place_count;         // Of the faults so far, which have yet to be confirmed.
    SurveyFinding *findings; // Once it has ended, the worst first: an stb_ds array.
    Avatar avatar;
    bool failed; // The scene did, as `error` says, which cut the survey short.
    Error error;
} SurveyReport;

Survey *survey_new(SurveyConfig config);
void survey_free(Survey *survey);

// Works until about the deadline, a clock_now time, on up to that many threads, which have all
// ended when it returns. False once the survey is over.
bool survey_advance(Survey *survey, double deadline, int thread_count);

// Plays no more. Further calls of survey_advance confirm what has been found.
void survey_stop(Survey *survey);

const SurveyReport *survey_report(const Survey *survey);
