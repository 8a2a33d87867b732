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

// clang-format off
#define FRAMING_OPTIONS                                                                             \
    {"screen", OPTION_AREA, STAGE_FIELD(Framing, screen), {.vector = {0.5, 0, 0.5}}, .range = {0, 1}, \
     .parts = (const char *const[]){"x", NULL, "y"},                                                \
     .help = "Where it keeps the target, as fractions of the picture from its top left corner."},   \
    {"dead_zone", OPTION_AREA, STAGE_FIELD(Framing, dead_zone), .range = {0, 2}, .slider = {0, 1},  \
     .parts = (const char *const[]){"width", NULL, "height"},                                       \
     .help = "The width and height, as fractions of the picture, within which the target moves freely."}, \
    LAG_OPTION(STAGE_FIELD(Framing, lag)),                                                          \
    LOOK_AHEAD_OPTIONS(STAGE_FIELD(Framing, look_ahead), STAGE_FIELD(Framing, look_ahead_lag))
// clang-format on

extern const OptionTable framing_state;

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
