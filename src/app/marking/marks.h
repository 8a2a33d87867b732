// What `vantage check` found in one scene, and the marks that this comes to. A CheckedScene owns
// its text and arrays.
#pragma once

#include "base/text.h"
#include "check/check_result.h"

typedef struct CheckedScene {
    char *path;
    char *student; // The path below the folder that was given, less a Lua file's extension.
    bool named;    // It was an operand, and not found in a folder.

    // An stb_ds array, with none of CHECK_MODULE. After the first `reported` come the rubric's
    // tests and cases that the scene never reached, so that a class is marked out of one total.
    CheckResult *results;
    int reported;
    char **figures; // For each reported result, HTML that shows it, or NULL: an stb_ds array.
    char **loaded;  // The resolved paths of the other files that it read as it loaded: likewise.
} CheckedScene;

void checked_scene_free(CheckedScene *scene);

// Adds those of a rubric's blank results that the scene has not reported.
void checked_scene_complete(CheckedScene *scene, const CheckResult *blanks);

bool checked_scene_passed(const CheckedScene *scene);

// "ok", "FAIL" or "ERROR".
const char *checked_scene_status(const CheckedScene *scene);

typedef struct Marks {
    double score, out_of;
} Marks;

Marks checked_scene_marks(const CheckedScene *scene);

// Points as they are written for programs: to four decimals.
double points_rounded(double points);

// Points as they are written for people: to two decimals at most. Returns `text`.
char *points_text(char text[NUMBER_TEXT_CAPACITY], double points);
