// One scene's unsaved texts, and the steps that undo and redo move through. A step changes a text,
// the tuning, or both. A text's step is merged into whatever the text has become, so it never takes
// back what the user's editor wrote. A History owns everything in it, and {0} is an empty one.
#pragma once

#include "session/editor/document.h"
#include "session/tuning.h"

enum { HISTORY_STEP_LIMIT = 1000, HISTORY_BYTE_LIMIT = 64 << 20 };

// Each pair is the state before the step, and after it.
typedef struct HistoryStep {
    char *path; // NULL if it changes no text.
    Draft texts[2];
    bool tunes;
    Tuning tunings[2];
    bool joined; // It goes with the step before it, as a save does: it changed nothing on screen.
} HistoryStep;

typedef struct History {
    Document *documents; // Both are stb_ds arrays.
    HistoryStep *steps;
    bool changed; // A text has been edited. The owner clears this when it starts a load.
    int done;     // The steps after these have been undone.
    char gesture[KNOB_NAME_CAPACITY]; // Names the last step, for as long as it may grow.
} History;

void history_free(History *history);

// Changes that name the same gesture make one step, until this is called. "" is never the same.
void history_end_gesture(History *history);

// The text from before that gesture began; NULL unless it is under way.
const Draft *history_gesture_text(const History *history, const char *gesture);

// Gives a document a new text.
void history_edit(History *history, const char *gesture, Document *document, LuaText text);

// Records a change of tuning. It copies both.
void history_tune(History *history, const char *gesture, const Tuning *before, const Tuning *after);

// Records a save that has turned tuned values into text. It takes over what the step owns.
void history_note_save(History *history, HistoryStep step);

typedef struct UndoResult {
    bool moved, texts, tuning; // There was a step to take, and what it changed.
    bool conflicts;            // Some of it was left out, since the user's editor has changed that.
} UndoResult;

// Redoes a step if `forward`, and otherwise undoes one.
UndoResult history_undo_or_redo(History *history, bool forward, Tuning *tuning,
                                const char *base_folder);
