// What frame and aim share: a place in the picture for the target, a dead zone around that place,
// and a lag. A Framing is the first field of such a stage's struct.
#pragma once

#include "camera/stages/stage.h"

typedef struct Framing {
    Vec3 screen, dead_zone; // Fractions of the picture: x across, and z down.
    Vec3 lag;
    double look_ahead, look_ahead_lag;

    Vec3 target; // Where the target was on the last step.
    Vec3 lead;   // From there to the point that is framed.
} Framing;

extern const OptionTable framing_options, framing_state;

// NULL for another kind of stage.
const Framing *framing_of(const Stage *stage);

// Returns the point to frame. `move` gets how far that went in this step.
Vec3 framing_advance(Framing *framing, const Camera *shown, const StageStep *step, Vec3 *move);

// The dead zone at a depth, in metres along the camera's x and y.
typedef struct DeadZone {
    Vec3 middle, half_size;
} DeadZone;

DeadZone framing_zone(const Framing *framing, const Camera *shown, const StageStep *step,
                      double depth);

// The nearest offset from the zone's middle that is within it.
Vec3 dead_zone_limit(const DeadZone *zone, Vec3 offset);
