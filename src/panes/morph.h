// The outside view's morph: it takes the world through a camera's eye space and clip space into the
// NDC cube, as `amount` goes from 0 to MORPH_NDC. Every stage is one projective matrix, so the
// renderer draws it as it would any other view. Depth is drawn away from the viewer throughout.
#pragma once

#include "panes/pane_layout.h"

enum { MORPH_WORLD, MORPH_EYE, MORPH_CLIP, MORPH_NDC };

// The view that shows the morphed world. `outside` shows the unmorphed one, from `distance` metres
// before the point that it orbits, and `zoom` is that distance as a multiple of its first. The
// result stays on the same side of the camera, and frames the camera's frustum out to `reach`.
typedef struct MorphViewpoint {
    View outside;
    double aspect, distance, zoom, reach;
} MorphViewpoint;

View morph_view(const Pane *camera, double amount, const MorphViewpoint *viewpoint);

// Where the slider's track is, along the bottom of the outside view's pane.
Area morph_slider_area(const PaneLayout *layout, const Pane *outside);

// The amount for a pixel's x on that track. It snaps to a stage that is close.
double morph_slider_amount(Area track, double x);
