// Blends from one camera to another with no jump. Both keep moving meanwhile, and a blend that is
// interrupted runs on beneath the next, so even the velocity is continuous. A Blend borrows its
// cameras and does not step them; a zeroed one has none.
//
// The eye goes in a straight line, unless the two cameras have the same subject: then it goes round
// that, and the subject crosses the picture in a straight line. Either route bends round solids.
#pragma once

#include "camera/controller.h"

enum { BLEND_LAYER_LIMIT = 8 };

typedef enum Easing { EASING_IN_OUT, EASING_LINEAR, EASING_IN, EASING_OUT } Easing;

#define EASING_OPTION(field_offset)                                                                \
    {                                                                                              \
        "easing", OPTION_CHOICE, (field_offset),                                                   \
            .choices = (const char *const[]){"in_out", "linear", "in", "out", NULL},               \
            .help = "Which ends of the blend are gentle: both, neither, its start or its finish."  \
    }

// A camera that is fading in over the layers before it.
typedef struct BlendLayer {
    Camera *camera;
    double elapsed, seconds;
    Easing easing;

    // These are decided by the first blend_advance, once the camera has stepped.
    bool planned;
    bool circles;  // It goes round `pivot`, the subject that it shares with the layers beneath.
    bool has_boom; // It keeps a clear line to the eye, as those cameras do.
    Vec3 pivot;
    Vec3 detour; // Round the solids in its way; see detour.h.

    // The short way round is chosen once and then tracked, or the view would flip when the two
    // cameras came to face opposite ways.
    bool level; // Its angles are blended, which keeps the horizon level; otherwise its rotation is.
    Angles gap; // From the layers beneath to this camera, when `level`; otherwise `turn` is.
    Quat turn;
} BlendLayer;

typedef struct Blend {
    BlendLayer layers[BLEND_LAYER_LIMIT]; // The last is the active camera's.
    int count;
    Camera still; // A frozen mix of the oldest layers, once there are too many.

    // What solids do to the mixed view.
    double cut; // The share of the boom that is lost.
    Vec3 push;
    double near_scale;
} Blend;

// Makes a camera the active one, over so many seconds; with 0, at once.
void blend_to(Blend *blend, Camera *camera, double seconds, Easing easing);

// Advances the fades. Call it after the cameras have stepped. `step` may have no collider.
void blend_advance(Blend *blend, const Step *step);

View blend_view(const Blend *blend);
bool blend_shows(const Blend *blend, const Camera *camera);

static inline Camera *blend_active(const Blend *blend) {
    return blend->layers[blend->count - 1].camera;
}
