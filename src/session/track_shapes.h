// The shapes that show where a camera went. Each function appends unlit shapes to an stb_ds array.
#pragma once

#include "session/track.h"

typedef struct PathStyle {
    Color color;
    bool beneath; // Thinner and a little lower, so that two paths that are one do not flicker.
} PathStyle;

// The line that the eye took, with a bead every half second so that speed shows as spacing.
void paths_add_flight(Shape **shapes, const Track *track, PathStyle style);

// The same journey along the ground, which the camera that made it can see too.
void paths_add_footprints(Shape **shapes, const Track *track, PathStyle style);

// A place from which all of a track, which must have points, can be seen.
void paths_overview(const Track *track, Vec3 *eye, Vec3 *center);
