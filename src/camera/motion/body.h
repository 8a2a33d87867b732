// A point that is carried on foot: a walker's eye, or the target of a follow camera. It keeps its
// height above solid ground, slides along walls, climbs slopes and steps, and drops off edges.
// With nothing solid below it, its height holds.
#pragma once

#include "camera/controller.h"

typedef struct Body {
    double radius, step_height, max_slope, gravity;

    double height;   // Of the point above the feet, when standing straight.
    bool has_height; // It was given or measured; until then it is a guess.
    double crouch;   // How much lower it is, after a step up or under a ceiling; below 0, higher.
    double crouch_speed, fall_speed;
    double ground_lift;   // How much higher the point is than that, to keep it out of the ground.
    double last_gradient; // Of the ground that it last stood on.
    bool grounded;
    bool crouch_blocked; // Something keeps it from standing straight.
    bool height_given;   // Its height was given, so it is never measured.
    bool seeks_ground;   // Its next step starts by putting it on the ground.
    bool placed;         // It has been checked against this world.
    bool entangled;      // It may have been placed with its legs in a solid.
    bool in_figure; // The point is inside a solid: the figure that the scene draws around a target.
    uint64_t pushed_frame; // See push_is_due.
} Body;

// What is being carried, and where.
typedef struct BodyPoint {
    Vec3 *position;
    Vec3 *velocity;
    Vec3 up;
    bool is_eye; // It must never be inside a solid, even at the cost of climbing lower steps.
} BodyPoint;

// Lets moving solids carry and push it; call it before each step. Returns the degrees by which the
// ground turned it about the up axis.
double body_follow_solids(Body *body, BodyPoint point, const Collider *collider);

// Takes one step, with `move` across the up axis.
void body_step(Body *body, BodyPoint point, Vec3 move, const Step *step);

// Stands in for a step in which a script moves the point. It only measures the body's height.
void body_skip_step(Body *body, BodyPoint point, const Step *step);

// After `height` was assigned.
void body_keep_height(Body *body);

// After the point was put at another height, which becomes the one to keep unless one was given.
void body_forget_ground(Body *body);

// After any option was assigned, which moved the point by `moved`. A body that was lifted keeps its
// height, and so falls. It is displaced if the up axis has jumped, but not if that bends gradually.
void body_moved(Body *body, const Camera *camera, const Camera *before, Vec3 moved);

bool body_is_at_rest(const Body *body);

#define BODY_FIELD(Type, field) (OWN_FIELD(Type, body) + offsetof(Body, field))

// clang-format off
#define BODY_OPTIONS(Type, initial_radius, radius_help)                                            \
    {"radius", OPTION_NUMBER, BODY_FIELD(Type, radius), {.number = (initial_radius)},              \
     .range = {0, 1000}, .slider = {0.05, 2}, .unit = "m", .help = (radius_help)},                 \
    {"step_height", OPTION_NUMBER, BODY_FIELD(Type, step_height), {.number = 0.35},                \
     .range = {0, 1000}, .slider = {0, 1}, .unit = "m", .help = "The highest step that it climbs."}, \
    {"max_slope", OPTION_NUMBER, BODY_FIELD(Type, max_slope), {.number = 50}, .range = {0, 89},    \
     .unit = "degrees", .help = "The steepest slope that it climbs."},                             \
    {"gravity", OPTION_NUMBER, BODY_FIELD(Type, gravity), {.number = 9.81}, .range = {0, 1e4},     \
     .slider = {0, 30}, .unit = "m/s²", .help = "How fast it gathers speed when it falls."}

#define BODY_STATE(Type, height_name)                                                              \
    {(height_name), OPTION_NUMBER, BODY_FIELD(Type, height), .range = {0, CAMERA_EXTENT}},         \
    {"has_height", OPTION_BOOLEAN, .offset = BODY_FIELD(Type, has_height)},                        \
    {"seeks_ground", OPTION_BOOLEAN, .offset = BODY_FIELD(Type, seeks_ground)},                    \
    STATE_FIELD("stoop", OPTION_NUMBER, BODY_FIELD(Type, crouch)),                                  \
    STATE_FIELD("stoop_speed", OPTION_NUMBER, BODY_FIELD(Type, crouch_speed)),                      \
    {"raised", OPTION_NUMBER, BODY_FIELD(Type, ground_lift), .range = {0, CAMERA_EXTENT}},              \
    {"last_gradient", OPTION_NUMBER, BODY_FIELD(Type, last_gradient), .range = {0, 100}},          \
    {"fall_speed", OPTION_NUMBER, BODY_FIELD(Type, fall_speed), .range = {0, CAMERA_EXTENT}},      \
    {"grounded", OPTION_BOOLEAN, .offset = BODY_FIELD(Type, grounded)}
// clang-format on
