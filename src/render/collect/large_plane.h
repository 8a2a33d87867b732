// Turns a large plane or grid into triangles. It is cropped to the frustum in doubles: GL would do
// that in floats, which makes the pattern on a plane of many kilometres swim as the eye moves.
//
// A floor fills more pixels than anything else, so it may also be cut into tiles on screen. A tile
// is small enough to be lit at its corners, and if it meets no more than one edge of a checker each
// way, its pixels need know only how far they are from those two straight lines.
#pragma once

#include "render/collect/batch.h"
#include "render/collect/screen_bounds.h"
#include "render/shadow/sunlit.h"

typedef struct LargePlaneOptions {
    double periods; // Of a plane's texture along a side. A grid has its spacing instead.
    bool tiled;
    bool checkered;
    const SunlitFloor *floor; // If not NULL, tiles that no shadow falls on are kept apart.
} LargePlaneOptions;

// Arrays with an Instance for each corner of each triangle, whose `rotation` holds the normal on
// the viewer's side. The second of each pair is for sunlit tiles.
typedef struct LargePlaneCorners {
    Instance *patterned[2];     // `size` holds the corner's texture coordinates.
    Instance *checker_tiles[2]; // `size` holds its distances to two edges, in half pixels.
    ScreenBounds whole, rim;    // Of all that is in view, and of the edges that are.
} LargePlaneCorners;

// Whether the view is narrow enough for its size that it takes few tiles.
bool large_plane_can_tile(const Frustum *frustum);

// Replaces what is in the arrays.
void large_plane_cut(LargePlaneCorners *corners, const Frustum *frustum, const Shape *shape,
                     LargePlaneOptions options);
