// The rows that edit one option, chosen by its type alone: a slider and a field for a number, a
// switch, a list, a colour, or three numbers.
#pragma once

#include "base/knob.h"
#include "ui/gui/gui.h"

// What was wrong with the last thing typed. It shows under that editor until the next edit.
typedef struct Complaint {
    char name[KNOB_NAME_CAPACITY];
    char message[320];
} Complaint;

typedef struct Editor {
    const char *name; // Unique in the window, and the title of its tip.
    const Option *option;
    OptionValue value;
    OptionValue home; // What a reset gives.
    bool resettable;  // Leaves room for a reset button, which shows while it is `changed`.
    bool changed;
} Editor;

typedef enum Edit { EDIT_NONE, EDIT_SET, EDIT_RESET } Edit;

// After EDIT_SET, `editor->value` is a new value that the option accepts.
Edit editor_show(Editor *editor, Complaint *complaint);
