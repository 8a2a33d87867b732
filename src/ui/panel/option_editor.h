// The rows that edit one option, chosen by its type alone: a slider and a field for a number, a
// switch, a list, a colour, or three numbers.
#pragma once

#include "base/knob.h"
#include "ui/gui/gui.h"

// Why the last value typed was refused. It shows under that editor until the next edit.
typedef struct InputError {
    char name[KNOB_NAME_CAPACITY];
    char message[320];
} InputError;

typedef struct OptionEditor {
    const char *name; // Unique in the window, and the title of its tip.
    const Option *option;
    OptionValue value;
    OptionValue declared; // What a reset gives.
    bool resettable;      // Leaves room for a reset button, which shows while it is `changed`.
    bool changed;
    bool pointed_at; // Set when the cursor is on one of its sliders, or is dragging one.
} OptionEditor;

typedef enum EditResult { EDIT_NONE, EDIT_SET, EDIT_RESET } EditResult;

// After EDIT_SET, `editor->value` is a new value that the option accepts.
EditResult option_editor_show(OptionEditor *editor, InputError *input_error);
