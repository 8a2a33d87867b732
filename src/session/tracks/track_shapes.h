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

// A place from which the outside view takes in the whole of something.
typedef struct Overview {
    bool known;
    Vec3 eye, center;
} Overview;

// It is not `known` for a track with no points.
Overview track_overview(const Track *track);
