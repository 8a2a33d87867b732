// Turns a pass into a draw list: culls its shapes, picks the detail of each, and batches them.
#pragma once

#include "render/collect/detail.h"
#include "render/collect/draw_list.h"
#include "render/collect/static_batches.h"

// What to cull by: the view, with room for the width of lines, and ending where fog hides all.
Frustum collect_frustum(const RenderPass *pass, const StaticBatches *statics);

// Replaces what is in the list. `statics` are those of the pass's world.
void collect_shapes(DrawList *list, const RenderPass *pass, const Frustum *frustum,
                    const StaticBatches *statics, DetailLimits limits);
