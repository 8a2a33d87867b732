// Edit mode: a camera of its own to fly, a selection, and the mouse that picks and drags. Every
// change is an edit of a Document's text, which the session then loads. An Editor owns everything
// in it, and sees the scene only through a LiveScene.
#pragma once

#include "camera/controllers/path_keys.h"
#include "session/editor/handles.h"
#include "session/request.h"

typedef struct Editor {
    EditTool tool;
    double grid;
    bool through_scene;
    Camera camera;
    Input input; // The camera's, since its last step.

    Selection selection;
    bool has_first_point; // Of a path, which is written once it has a second.
    PathKey first_point;

    Pane panes[PANE_LIMIT]; // As they were last shown; only their views and areas still hold.
    int pane_count;
    InputState mouse;
    Pixels pressed_at;
    bool clicking; // The left button is down, and the mouse has hardly moved.
    bool dragging;
    Drag drag;

    EditStatus status;
    EditStroke *strokes; // An stb_ds array.
} Editor;

// ---- editor.c

void editor_init(Editor *editor);
void editor_free(Editor *editor);

// Enters or leaves edit mode. The editor's camera starts where the scene's is.
void editor_toggle(Editor *editor, LiveScene *live);

// Whether the editor's own camera makes the picture and takes the input.
bool editor_is_flying(const Editor *editor, const LiveScene *live);
void editor_fly(Editor *editor, LiveScene *live, double dt);

// Picks and drags. True if the event is used up.
bool editor_mouse(Editor *editor, LiveScene *live, Event event);

// Answers a request of edit mode's; false for any other.
bool editor_request(Editor *editor, LiveScene *live, const Request *request);

// ---- editor_lines.c: each adds or removes lines, and selects the result.

bool editor_add_shape(Editor *editor, LiveScene *live, const char *name, Error *error);
bool editor_add_point(Editor *editor, LiveScene *live, Error *error);
bool editor_copy(Editor *editor, LiveScene *live, Error *error);
bool editor_delete(Editor *editor, LiveScene *live, Error *error);

// ---- editor_status.c

// Describes edit mode over these panes, and remembers them for the mouse.
EditStatus *editor_status(Editor *editor, LiveScene *live, const PaneLayout *shown);

// The pane that the cursor is in, or NULL.
const Pane *editor_pane_under_cursor(const Editor *editor);
