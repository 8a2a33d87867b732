// Turns a large plane or grid into triangles. It is cropped to the frustum in doubles: GL would do
// that in floats, which makes the pattern on a plane of many kilometres swim as the eye moves.
//
// A floor fills more pixels than anything else, so it may also be cut into tiles on screen. A tile
// is small enough to be lit at its corners, and if it meets no more than one edge of a checker each
// way, its pixels need know only how far they are from those two straight lines.
#pragma once

#include "render/batch.h"
#include "render/frustum.h"

typedef struct SheetPlan {
    double turns; // How many times a plane's pattern goes by along a side; a grid has its spacing.
    bool tiled;
    bool checkered;
} SheetPlan;

// Arrays with a record for each corner of each triangle of a sheet, whose `rotation` holds the
// normal on the viewer's side.
typedef struct SheetCorners {
    Record *patterned; // For FORM_SHEET: `size` holds the corner's place in the pattern.
    Record *edged;     // For FORM_TILE: it holds the distances to two edges, in half pixels.
} SheetCorners;

// Whether the view is narrow enough for its size that it takes few tiles.
bool sheet_can_tile(const Frustum *sight);

// Replaces what is in the arrays.
void sheet_cut(SheetCorners *corners, const Frustum *sight, const Shape *shape, SheetPlan plan);
