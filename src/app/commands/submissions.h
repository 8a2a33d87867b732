// Which files `vantage check` gives a row: those that are named, and the scenes in folders, but not
// the modules that those scenes load. Submissions own their arrays, and start as {0}.
#pragma once

#include "app/commands/check_report.h"

typedef struct Submissions {
    const char *teacher;  // The file of `expect` cases, which is no submission; or NULL.
    CheckedScene *scenes; // These are stb_ds arrays.
    FileStamp *folders;   // Those that have been listed.
    char **modules;       // The resolved paths of the files that scenes load.
} Submissions;

// Adds a file, or the scenes in a folder and below it. Fails for a folder that has none.
bool submissions_add(Submissions *submissions, const char *path, Error *error);

// Takes note of a file that a scene has loaded.
void submissions_note_module(Submissions *submissions, const char *path);

// Once the scenes have their findings, removes those that are only a part of another.
void submissions_drop_modules(Submissions *submissions);

void submissions_free(Submissions *submissions);
