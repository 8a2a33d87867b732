// Which files `vantage check` gives a row: those that are named, and the scenes in folders, but not
// the modules that those scenes load. Submissions own their arrays, and start as {0}.
#pragma once

#include "app/marking/marks.h"
#include "script/sandbox/restrictions.h"

#define SUBMISSION_NO_SCENE "found no scene in this folder"

typedef struct Submissions {
    const Restrictions *marker; // Its hidden files are no submissions.
    CheckedScene *scenes;       // These are stb_ds arrays.
    FileStamp *folders;         // Those that have been listed, or are to be passed over.
    char **modules;             // The resolved paths of the files that scenes load.
    char **other_entries;       // The paths of what has no row in a class's folder.
} Submissions;

// Whether a file's name is that of an archive, such as a zip.
bool submission_is_archive(const char *path);

// Adds one row, whatever the path is.
void submissions_add_row(Submissions *submissions, const char *path);

// Adds a file, or the scenes and archives in a folder and below it. Fails for a folder with none.
bool submissions_add(Submissions *submissions, const char *path, Error *error);

// Once the scenes have their results, removes those that are only a part of another.
void submissions_drop_modules(Submissions *submissions);

// Then gives a failed row to each of `other_entries` that is clearly a student's work, such as a
// .docx. Those that a scene loads leave the list too.
void submissions_add_other_work(Submissions *submissions);

// Then fails each scene that loaded another student's, as one can whose file lies beside it.
void submissions_refuse_borrowing(Submissions *submissions);

void submissions_free(Submissions *submissions);
