// A boom keeps a follow camera's near plane clear of solids. It has three segments: `neck` rises
// from the target, `shoulder` goes sideways, and `back` goes to the eye. A ball around the eye and
// the near plane is swept along the last two, so the top of the neck is always in sight. Each
// segment shortens at once and lengthens gently. A step in which it meets or clears a solid is
// taken in parts, so that this happens at the same moment at any frame rate.
#pragma once

#include "camera/controller.h"

// The boom's shape with nothing in the way.
typedef struct BoomPlan {
    Vec3 target;
    double rise;            // From the target to the neck, along the up axis.
    Vec3 shoulder;          // From the neck to the point in the middle of the picture.
    Vec3 back;              // From there to the eye.
    Vec3 forward;           // The way that the camera faces.
    double recovery;        // The half-life with which a segment lengthens.
    double occlusion_delay; // How long `back` waits for a solid to pass before it shortens.
} BoomPlan;

typedef struct Boom {
    double neck, shoulder, back; // How much of each segment is extended, from 0 to 1.
    double blocked;              // For how many seconds a solid has been in the way.

    // These are as they were on the last step.
    Vec3 ball; // Where the ball ended.
    BoomPlan plan;
    double lost; // The metres of all three segments that solids left no room for.
} Boom;

// It has been blocked for ever, so that a new camera does not start behind a solid.
#define BOOM_EXTENDED ((Boom){1, 1, 1, .blocked = BOOM_LONGEST_DELAY})
#define BOOM_LONGEST_DELAY 60

// clang-format off
#define BOOM_OPTIONS(recovery_offset, delay_offset)                                                \
    {"recovery", OPTION_NUMBER, (recovery_offset), {.number = 0.25}, .range = {0, 60},             \
     .slider = {0, 1}, .unit = "s",                                                                \
     .help = "The half-life with which it eases back out after a wall has pushed it in."},         \
    {"occlusion_delay", OPTION_NUMBER, (delay_offset), .range = {0, BOOM_LONGEST_DELAY},           \
     .slider = {0, 1}, .unit = "s",                                                                \
     .help = "It ignores a solid that hides the target for less than this, unless the eye would hit it."}

// The entries of a `state` table for the Boom at an offset.
#define BOOM_STATE(at)                                                                             \
    {"neck", OPTION_NUMBER, (at) + offsetof(Boom, neck), {.number = 1}, .range = {0, 1}},          \
    {"shoulder", OPTION_NUMBER, (at) + offsetof(Boom, shoulder), {.number = 1}, .range = {0, 1}},  \
    {"back", OPTION_NUMBER, (at) + offsetof(Boom, back), {.number = 1}, .range = {0, 1}},          \
    {"blocked", OPTION_NUMBER, (at) + offsetof(Boom, blocked), {.number = BOOM_LONGEST_DELAY},     \
     .range = {0, BOOM_LONGEST_DELAY}},                                                            \
    STATE_FIELD("ball", OPTION_POINT, (at) + offsetof(Boom, ball)),                                \
    STATE_FIELD("last_target", OPTION_POINT, (at) + offsetof(Boom, plan.target)),                  \
    STATE_FIELD("last_rise", OPTION_NUMBER, (at) + offsetof(Boom, plan.rise)),                     \
    STATE_FIELD("last_shoulder", OPTION_POINT, (at) + offsetof(Boom, plan.shoulder)),              \
    STATE_FIELD("last_back", OPTION_POINT, (at) + offsetof(Boom, plan.back)),                      \
    STATE_FIELD("last_forward", OPTION_POINT, (at) + offsetof(Boom, plan.forward)),                \
    STATE_FIELD("lost", OPTION_NUMBER, (at) + offsetof(Boom, lost))
// clang-format on

// Sets the camera's eye, near_scale and boom_root. Returns whether the boom has stopped
// lengthening.
bool boom_step(Boom *boom, Camera *camera, const BoomPlan *plan, const Step *step);

// Call it after multiplying the distance by `factor`. Zooming in first uses up the length that a
// wall had cut off, and only then moves the eye.
void boom_zoom(Boom *boom, double factor);

// The eye, with each segment as long as it was left.
Vec3 boom_eye(const Boom *boom, const Camera *camera, const BoomPlan *plan);
