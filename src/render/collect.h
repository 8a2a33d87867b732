// Turns a world into a draw list: culls it, picks each shape's detail, and batches. It uses no GL.
#pragma once

#include "render/detail.h"
#include "render/draw_list.h"
#include "render/frustum.h"
#include "render/renderer.h"
#include "render/static_batches.h"

// Replaces what is in the list. `cells` are the world's, or empty.
void collect_shapes(DrawList *list, const RenderJob *job, const Frustum *sight, const Cells *cells,
                    DetailLimits limits);
