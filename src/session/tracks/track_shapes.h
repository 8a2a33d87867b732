// The shapes that show where a camera went. Each function appends unlit shapes to an stb_ds array.
#pragma once

#include "session/tracks/track.h"

typedef struct PathStyle {
    Color color;
    bool beneath; // Thinner and a little lower, so that two paths that are one do not flicker.
} PathStyle;

// The line that the eye took, with a bead every half second so that speed shows as spacing.
void track_add_flight(Shape **shapes, const Track *track, PathStyle style);

// That line dropped to the ground, where the camera itself can see it.
void track_add_footprints(Shape **shapes, const Track *track, PathStyle style);

// A place from which all of a track, which must have points, can be seen.
void track_overview(const Track *track, Vec3 *eye, Vec3 *center);
