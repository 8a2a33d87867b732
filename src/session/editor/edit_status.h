// What edit mode shows, as plain data for the panel and the overlay. It belongs to the session, and
// holds until its next advance or request. Pixels count from the top left of the picture.
#pragma once

#include "base/option.h"
#include "panes/pane_layout.h"

#include <stdint.h>

typedef enum EditTool { TOOL_MOVE, TOOL_TURN, TOOL_SIZE, TOOL_COUNT } EditTool;

// One option of the selection.
typedef struct EditRow {
    Option option; // A copy, with a slider's range.
    OptionValue value;
    OptionValue before_gesture;
    bool given;          // The call has it.
    char expression[80]; // What the call has there, unless that is a literal.
} EditRow;

// A line or, if both ends are equal, a disc of that width.
typedef struct EditStroke {
    Area clip;
    Pixels from, to;
    uint32_t color; // 0xRRGGBBAA
    float width;
    char label[16]; // Shown beside `to`.
} EditStroke;

typedef struct EditStatus {
    bool on;
    EditTool tool;
    double grid;        // What handles snap to, in metres; 0 for nothing.
    bool through_scene; // The picture is the scene's camera's, and not the editor's own.
    double fov;         // Of the editor's own.
    bool can_undo, can_redo;

    bool selected; // The next five are about the selection.
    char title[64];
    const char *file;
    int line;
    char source_line[256];
    char remark[320]; // Why the tool has no handles, or that the call runs many times; or empty.
    const EditRow *rows;
    int row_count;

    const EditStroke *strokes;
    int stroke_count;

    double scrub_length; // In seconds; 0 unless the scene is animated and has no take.
    double scrub_position;
} EditStatus;
