// A body on foot, which carries one point: a walker's eye, a follow camera's target or a
// character's head. The body keeps its height above solid ground, slides along walls, climbs slopes
// and steps, and falls off edges. With nothing solid below, it holds its height, unless it
// `always_falls`. Metres, seconds and degrees.
#pragma once

#include "camera/controller.h"

typedef struct Body {
    double radius, step_height, max_slope, gravity;
    double jump_height, jump_cut, coyote_time, jump_buffer;
    bool always_falls;

    double height; // Of the point above the feet, when standing straight.
    double crouch; // How far the point is below that, after a step up or under a ceiling.
    double crouch_speed;
    double fall_speed;               // Below 0 while it rises.
    double jump_rise;                // How far it is above where the jump began.
    double coyote_left, buffer_left; // How much longer it may jump, and is asked to.
    bool jumping;                    // It has jumped or been thrown, and has yet to land.
    bool may_cut;                    // Releasing the jump key will slow its rise.
    bool supported;                  // It is on the ground, or holds its height over nothing.
    double ground_lift;   // How far a point near the feet is raised to keep it out of the ground.
    double last_gradient; // Of the ground that the body last stood on.
    Vec3 ground_velocity; // Of the platform that it stands on, or last stood on.
    bool grounded;
    bool has_height;       // `height` was given or measured; until then it is a guess.
    bool height_given;     // `height` is an option's value, so it is never measured.
    bool crouch_blocked;   // A solid keeps `crouch` from returning to 0.
    bool seeks_ground;     // The next step starts by putting the body on the ground.
    bool placed;           // The body's position has been checked against the solids.
    bool legs_overlap;     // The lower spheres may be in a solid, as just after being placed.
    bool in_figure;        // The point is inside a solid figure that the scene draws around it.
    uint64_t pushed_frame; // See push_is_due.
} Body;

// The point that a body carries. Its position and velocity belong to the controller.
typedef struct BodyPoint {
    Vec3 *position, *velocity;
    Vec3 up;
    bool is_eye; // An eye must never be inside a solid, even if it then climbs only lower steps.
} BodyPoint;

// Lets moving solids carry and push the body; call it before each step. Returns the degrees by
// which the ground turned the body about the up axis.
double body_follow_solids(Body *body, BodyPoint point, const Collider *collider);

// Takes one step, with `move` across the up axis, and jumps if the command asks.
void body_step(Body *body, BodyPoint point, Vec3 move, const Step *step);

// Adds to its upward speed.
void body_push_up(Body *body, double speed);

// Replaces body_step while a script moves the point. It only measures the body's height.
void body_skip_step(Body *body, BodyPoint point, const Step *step);

// Marks `height` as given, after it was assigned.
void body_keep_height(Body *body);

// Makes the next step find the ground again, and measure the height unless that was given.
void body_forget_ground(Body *body);

// Call it after assigning any option, with how far that moved the point. A lifted body keeps its
// height, and so falls. A sudden change of the up axis makes it forget the ground.
void body_moved(Body *body, const Camera *camera, const Camera *before, Vec3 moved);

bool body_is_at_rest(const Body *body);

#define BODY_FIELD(Type, field) (OWN_FIELD(Type, body) + offsetof(Body, field))

// `at` is the offset of a Body in the struct that a table describes.
#define IN_BODY(at, field) ((at) + offsetof(Body, field))

// clang-format off
#define BODY_SHAPE_OPTIONS(at, initial_radius, radius_help)                                        \
    {"radius", OPTION_NUMBER, IN_BODY(at, radius), {.number = (initial_radius)},                   \
     .range = {0, 1000}, .slider = {0.05, 2}, .unit = "m", .help = (radius_help)},                 \
    {"step_height", OPTION_NUMBER, IN_BODY(at, step_height), {.number = 0.35},                     \
     .range = {0, 1000}, .slider = {0, 1}, .unit = "m", .help = "The highest step that it climbs."}, \
    {"max_slope", OPTION_NUMBER, IN_BODY(at, max_slope), {.number = 50}, .range = {0, 89},         \
     .unit = "degrees", .help = "The steepest slope that it climbs."}

#define GRAVITY_OPTION(at)                                                                         \
    {"gravity", OPTION_NUMBER, IN_BODY(at, gravity), {.number = 9.81}, .range = {0, 1e4},          \
     .slider = {0, 40}, .unit = "m/s²", .help = "How fast it gathers speed when it falls."}

#define BODY_OPTIONS(Type, initial_radius, radius_help)                                            \
    {"jump_height", OPTION_NUMBER, BODY_FIELD(Type, jump_height), .range = {0, 1000},              \
     .slider = {0, 5}, .unit = "m", .help = "How high Space makes it jump."},                      \
    BODY_SHAPE_OPTIONS(OWN_FIELD(Type, body), initial_radius, radius_help),                        \
    GRAVITY_OPTION(OWN_FIELD(Type, body))

// Recordings store these names, so they stay as they are.
#define BODY_MOTION_STATE(at)                                                                      \
    STATE_FIELD("stoop", OPTION_NUMBER, IN_BODY(at, crouch)),                                      \
    STATE_FIELD("stoop_speed", OPTION_NUMBER, IN_BODY(at, crouch_speed)),                          \
    {"last_gradient", OPTION_NUMBER, IN_BODY(at, last_gradient), .range = {0, 100}},               \
    STATE_FIELD("fall_speed", OPTION_NUMBER, IN_BODY(at, fall_speed)),                             \
    {"grounded", OPTION_BOOLEAN, .offset = IN_BODY(at, grounded)},                                 \
    STATE_FIELD("jump_rise", OPTION_NUMBER, IN_BODY(at, jump_rise)),                               \
    {"coyote_left", OPTION_NUMBER, IN_BODY(at, coyote_left), .range = {0, 60}},                    \
    {"buffer_left", OPTION_NUMBER, IN_BODY(at, buffer_left), .range = {0, 60}},                    \
    {"jumping", OPTION_BOOLEAN, .offset = IN_BODY(at, jumping)},                                   \
    {"may_cut", OPTION_BOOLEAN, .offset = IN_BODY(at, may_cut)},                                   \
    {"supported", OPTION_BOOLEAN, .offset = IN_BODY(at, supported)}

#define BODY_STATE(Type, height_name)                                                              \
    {(height_name), OPTION_NUMBER, BODY_FIELD(Type, height), .range = {0, CAMERA_EXTENT}},         \
    {"has_height", OPTION_BOOLEAN, .offset = BODY_FIELD(Type, has_height)},                        \
    {"seeks_ground", OPTION_BOOLEAN, .offset = BODY_FIELD(Type, seeks_ground)},                    \
    {"raised", OPTION_NUMBER, BODY_FIELD(Type, ground_lift), .range = {0, CAMERA_EXTENT}},         \
    BODY_MOTION_STATE(OWN_FIELD(Type, body))
// clang-format on
