// Blends from one camera to another with no jump. Both keep moving meanwhile, and a blend that is
// interrupted runs on beneath the next, so even the velocity is continuous. A Blend borrows its
// cameras and does not step them; a zeroed one has none.
#pragma once

#include "camera/camera.h"

enum { BLEND_LAYER_LIMIT = 8 };

// A camera that is fading in over the layers before it.
typedef struct BlendLayer {
    Camera *camera;
    double elapsed, seconds;

    // The short way round is chosen once and then tracked, or the view would flip when the two
    // cameras came to face opposite ways.
    bool level; // Its angles are blended, which keeps the horizon level; otherwise its rotation is.
    Angles
        gap; // From the layers beneath to this camera, as angles when `level`, and else as `turn`.
    Quat turn;
} BlendLayer;

typedef struct Blend {
    BlendLayer layers[BLEND_LAYER_LIMIT]; // The last is the active camera's.
    int count;
    Camera
        still; // A frozen copy of the oldest layers, which replaces them when there are too many.
} Blend;

// Makes a camera the active one, over so many seconds; with 0, at once.
void blend_to(Blend *blend, Camera *camera, double seconds);

// Advances the fades. Call it after the cameras have stepped.
void blend_advance(Blend *blend, double dt);

View blend_view(const Blend *blend);
bool blend_shows(const Blend *blend, const Camera *camera);

static inline Camera *blend_active(const Blend *blend) {
    return blend->layers[blend->count - 1].camera;
}
