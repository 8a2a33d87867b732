// Crops a large plane or grid to the frustum, in doubles. GL would do it in floats, which makes the
// pattern on a plane of many kilometres swim as the eye moves.
#pragma once

#include "render/draw_list.h"
#include "render/sight.h"

enum { SHEET_CORNER_LIMIT = 4 + FRUSTUM_PLANES };

// Fills a record for each corner of what is left, in order round it, and returns how many. In each,
// `size` holds the corner's place in the pattern, and `rotation` the normal on the viewer's side.
// `repeats` is how many times the plane's pattern goes by along a side; a grid has its spacing.
int sheet_crop(const Sight *sight, const Shape *shape, double repeats,
               Record corners[SHEET_CORNER_LIMIT]);
