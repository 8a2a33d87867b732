// What the user asks of the viewer, from the panel or by a key: a plain value that owns nothing.
// The session answers most requests (session_request), and the frame loop the rest.
#pragma once

#include "base/knob.h"

typedef enum RequestKind {
    REQUEST_NONE,

    // The scene.
    REQUEST_OPEN,      // `text` is a scene's path.
    REQUEST_OPEN_NEXT, // The next scene by name in the same folder: the next lesson.
    REQUEST_OPEN_PREVIOUS,
    REQUEST_MAKE_SCENE_FILE, // Beside a model that was opened alone; then opens it.
    REQUEST_RESTART,         // From time 0, with nothing kept but the tuning.
    REQUEST_DISMISS_NOTICE,

    // Tuning.
    REQUEST_SET,            // Gives the knob named `text` the `value`.
    REQUEST_RESET,          // Gives the knob named `text` the file's value again.
    REQUEST_RESET_ALL,      // Every knob, and the controller.
    REQUEST_SAVE,           // Writes the unsaved values into the scene's file.
    REQUEST_START_HERE,     // Writes the camera's pose into it.
    REQUEST_USE_CONTROLLER, // `text` is "walk", "fly"...
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_TOGGLE_EDITING,

    // Only in edit mode.
    REQUEST_TOOL_MOVE, // These three are in the order of EditTool.
    REQUEST_TOOL_TURN,
    REQUEST_TOOL_SIZE,
    REQUEST_SET_GRID,       // `value.number` metres, or 0.
    REQUEST_SET_EDITOR_FOV, // `value.number`
    REQUEST_TOGGLE_SCENE_CAMERA,
    REQUEST_EDIT_OPTION, // Gives the selection's option named `text` the `value`.
    REQUEST_ADD_SHAPE,   // `text` is "cube", "sphere"...
    REQUEST_ADD_POINT,
    REQUEST_COPY,
    REQUEST_DELETE,

    // Time.
    REQUEST_SCRUB,        // With no take: pauses at `value.number` seconds of a run with no input.
    REQUEST_TOGGLE_PAUSE, // Of the live scene and of a replay alike.
    REQUEST_STEP,         // Pauses, and advances by one frame.
    REQUEST_SET_SPEED,    // `value.number` simulated seconds a real second.
    REQUEST_SET_RATE,     // `value.number` Hz, or 0 for the display's (in a replay, the take's).
    REQUEST_SET_UNEVEN,   // `value.boolean`

    // Takes.
    REQUEST_TOGGLE_RECORDING, // Stopping starts the loop.
    REQUEST_TOGGLE_REPLAY,    // Between looping the take and driving live.
    REQUEST_SEEK,             // Pauses the replay at `value.number` seconds.
    REQUEST_SAVE_TAKE,        // Beside the scene, under a name that is free.
    REQUEST_OPEN_TAKE,        // `text` is a take's path.
    REQUEST_DISCARD_TAKE,
    REQUEST_PIN_GHOST, // In place of any earlier one.
    REQUEST_CLEAR_GHOST,

    // Suggest. suggester.c relies on the first and the last.
    REQUEST_SUGGEST, // Starts a search, or stops one.
    REQUEST_VARY,    // Adds the option named `text`, or gives it the range `value.vector` x to y.
    REQUEST_STOP_VARYING, // The option named `text`.
    REQUEST_WEIGH,        // Gives the score's row with the key `text` the weight `value.number`.
    REQUEST_KEEP_TAKE,
    REQUEST_FORGET_TAKES,

    // The survey.
    REQUEST_SURVEY,        // Starts one of `value.number` minutes, or stops one.
    REQUEST_PLAY_FINDING,  // Loops the take of the finding with the number `value.integer`, from 1.
    REQUEST_KEEP_FINDINGS, // Gives Suggest the takes of the worst findings, and loops the first.
    REQUEST_CLEAR_SURVEY,

    // The frame loop's.
    REQUEST_TOGGLE_HELP,
    REQUEST_TOGGLE_PANEL,
    REQUEST_TOGGLE_ARTICLE,
    REQUEST_TOGGLE_OUTSIDE_VIEW,
    REQUEST_TOGGLE_WIREFRAME,
    REQUEST_TOGGLE_DEPTH_VIEW,
    REQUEST_SCREENSHOT,
    REQUEST_OPEN_LINE, // The selection's, in the user's editor.
    REQUEST_QUIT,
} RequestKind;

static inline bool request_needs_edit_mode(RequestKind kind) {
    return kind >= REQUEST_TOOL_MOVE && kind <= REQUEST_DELETE;
}

typedef struct Request {
    RequestKind kind;
    char text[PATH_CAPACITY];
    OptionValue value;
    int camera; // The number of the camera that a tuning request is about; 0 for the active one.
} Request;

// What REQUEST_SET_SPEED and REQUEST_SET_RATE accept; other numbers are brought within these.
#define SPEED_RANGE ((Range){0.01, 4})
#define RATE_RANGE ((Range){10, 240})
