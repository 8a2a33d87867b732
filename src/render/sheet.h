// Turns a large plane or grid into triangles. It is cropped to the frustum in doubles: GL would do
// that in floats, which makes the pattern on a plane of many kilometres swim as the eye moves.
//
// A floor fills more pixels than anything else, so it may also be cut into tiles on screen. A tile
// is small enough to be lit at its corners, and if it meets no more than one edge of a checker each
// way, its pixels need know only how far they are from those two straight lines.
#pragma once

#include "render/draw_list.h"
#include "render/sight.h"

typedef struct SheetPlan {
    double turns; // How many times a plane's pattern goes by along a side; a grid has its spacing.
    bool tiled;
    bool checkered;
} SheetPlan;

// Whether the view is narrow enough for its size that it takes few tiles.
bool sheet_can_tile(const Sight *sight);

// Replaces what is in the arrays.
void sheet_cut(SheetCorners *corners, const Sight *sight, const Shape *shape, SheetPlan plan);
