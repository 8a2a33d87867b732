// The handles that move, turn and size a selection: where they are, and what a drag makes of them.
// A drag depends only on where it began and where the cursor is, never on the frames between.
// Metres and degrees. Pixels count from the top left of the picture.
#pragma once

#include "session/editor/selection.h"

enum { HANDLE_LIMIT = 4, HANDLE_POINT_LIMIT = 49 };

typedef enum HandleKind { HANDLE_ARROW, HANDLE_GROUND, HANDLE_RING, HANDLE_STRETCH } HandleKind;

typedef struct Handle {
    HandleKind kind;
    int axis;           // From 0 for x.
    const char *option; // The one that it changes.
    Vec3 center;
    Vec3 axes[3]; // Where a step of 1 along each of its own axes leads in the world.
    Vec3 points[HANDLE_POINT_LIMIT]; // The line to draw.
    int point_count;
} Handle;

// Why the tool cannot be used on the selection; false if it can.
bool handles_obstacle(Selection *selection, EditTool tool, char *text, size_t capacity);

// The handles as a pane shows them. Those that it sees end on are left out. Returns the count.
int handles_make(Selection *selection, EditTool tool, const Pane *pane,
                 Handle handles[HANDLE_LIMIT]);

// The index of the one under the cursor, or -1.
int handles_find(const Handle *handles, int count, const Pane *pane, Pixels cursor);

typedef struct Drag {
    Handle handle;
    Pane pane;
    Vec3 grip; // Where the handle was taken hold of.
    OptionValue start;
    Outline outline; // At the start.
} Drag;

bool drag_begin(Drag *drag, Selection *selection, const Handle *handle, const Pane *pane,
                Pixels cursor);

// The value of the handle's option for this cursor, and the outline to match. `grid` is 0 for no
// snapping. False if the cursor points away from the handle's line or plane.
bool drag_follow(const Drag *drag, Selection *selection, Pixels cursor, double grid,
                 OptionValue *value, Outline *outline);

// The nearest multiple of `grid`, or of a hundredth if that is 0, as a person would type it.
double snap_to_grid(double value, double grid);
