// Finds the parts of a level floor that no shadow falls on. They are drawn without reading the
// shadow maps, which on open ground more than halves what shadows cost a software rasteriser.
#pragma once

#include "render/shadow/cascades.h"

// It borrows what it points to.
typedef struct SunlitFloor {
    const RenderPass *pass;
    const Frustum *frustum;
    const Cascades *cascades;
    double height; // Of the floor, in the world.
} SunlitFloor;

// Whether to ask of a plane's parts at all.
bool sunlit_can_test(const RenderPass *pass, const Cascades *cascades, const Shape *plane);

// True only if no caster comes between the sun and a convex polygon, whose corners are relative to
// the eye.
bool sunlit_test(const SunlitFloor *floor, const Vec3 *corners, int count);
