// What the window shows of a survey, as plain data. It is part of the Status.
#pragma once

#include "check/survey/fault.h"

typedef struct FindingStatus {
    const char *kind;
    char description[FAULT_TEXT_CAPACITY];
    Vec3 at;
    bool scored; // The score has a row for this kind of fault, so Suggest may cure it.
    bool cured; // Its take has been played with the present scene and tuning, and does not show it.
} FindingStatus;

// Suggest scores so many findings at most, since each one lengthens the search.
enum { SUGGESTED_FINDING_LIMIT = 8 };

static inline bool finding_is_for_suggest(const FindingStatus *finding) {
    return finding->scored && !finding->cured;
}

typedef struct SurveyStatus {
    bool running;
    double share; // Of the survey that is running, from 0 to 1.

    bool has_result;
    double minutes;
    int square_metres;
    bool on_foot;                  // Something walked, and so could fall.
    const FindingStatus *findings; // The worst first.
    int finding_count;
    int chosen; // The number, from 1, of the finding whose take was last played; or 0.
} SurveyStatus;
