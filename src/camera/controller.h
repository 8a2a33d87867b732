// What a controller is made of. To add one, write a file like fly.c, with its struct, its option
// table and a Controller, and name it in BUILT_IN_CONTROLLERS. Lua, the panel, --set, reloads and
// the reference then know it.
#pragma once

#include "base/text.h"
#include "camera/camera.h"
#include "math/scalar.h"

typedef struct Step {
    const Command *command;
    const Collider *collider; // NULL in open space.
    double dt;
} Step;

// The options that a camera was created with.
typedef struct Declared {
    const Option *const *options;
    int count;
} Declared;

// Only `name` and `options` are required. Any function may be NULL.
struct Controller {
    const char *name;
    const OptionTable *options;
    const OptionTable *state; // The fields that a reload or a take saves; see camera_state.h.
    const Gesture *gestures;  // Ends with a zeroed one.
    unsigned actions; // The ACTION_BITs of the actions that it obeys; with 0 it takes no input.
    unsigned derived; // The roles of options that it works out itself, and so does not save.
    bool scripted;    // A script steps it, and applies its pitch limits.
    bool coasts;      // By design it keeps moving after its input ends.

    // Advances the camera by one frame.
    void (*step)(Camera *camera, const Step *step);

    // Completes a new camera, once its options are stored. A controller with a `look_at` function
    // applies the `look_at` option here. `declared` holds the roles of the options that were given.
    bool (*begin)(Camera *camera, unsigned declared, Error *error);

    // Updates other fields to agree with an option that was just assigned, or refuses it.
    bool (*changed)(Camera *camera, const Camera *before, const Option *option, Error *error);

    // Works out the pose from its own fields, after anything but a step has changed them.
    void (*place)(Camera *camera);

    // Takes the eye out of any solid that `place` has put it in. No time passes.
    void (*keep_clear)(Camera *camera, const Step *step);

    // Ends any lag or smoothing, as a long time with no input would. A new camera is snapped too.
    void (*snap)(Camera *camera);

    // Faces a point, for a controller that does so in some other way than by turning on the spot.
    void (*look_at)(Camera *camera, Vec3 point);

    // Fills in its own fields so that the pose, which came from another camera, stays as it is.
    void (*take_over)(Camera *camera, const Camera *from, const Collider *collider);

    // These answer camera_target, camera_lag, camera_may_roll and camera_is_at_rest.
    bool (*target)(const Camera *camera, Vec3 *target);
    double (*lag)(const Camera *camera);
    bool (*may_roll)(const Camera *camera);
    bool (*is_at_rest)(const Camera *camera);
};

// Each NAME has a file that defines NAME_controller and NAME_options.
#define BUILT_IN_CONTROLLERS(X) X(walk) X(fly) X(orbit) X(follow) X(path) X(fixed)

#define DECLARE_CONTROLLER(name)                                                                   \
    extern const Controller name##_controller;                                                     \
    extern const OptionTable name##_options;
BUILT_IN_CONTROLLERS(DECLARE_CONTROLLER)

// A controller's struct lives in `own`.
#define OWN(Type, camera) ((Type *)(camera)->own)
#define OWN_FIELD(Type, field) (offsetof(Camera, own) + offsetof(Type, field))
#define OWN_FITS(Type) _Static_assert(sizeof(Type) <= CAMERA_OWN_CAPACITY, #Type " is too large")

enum {
    ACTIONS_WALK = ACTION_BIT(ACTION_FORWARD) | ACTION_BIT(ACTION_BACK) | ACTION_BIT(ACTION_LEFT) |
                   ACTION_BIT(ACTION_RIGHT) | ACTION_BIT(ACTION_RUN),
    ACTIONS_RISE = ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_DOWN),
    ACTIONS_LOOK = ACTION_BIT(ACTION_TURN_LEFT) | ACTION_BIT(ACTION_TURN_RIGHT) |
                   ACTION_BIT(ACTION_LOOK_UP) | ACTION_BIT(ACTION_LOOK_DOWN),
    ACTIONS_ROLL = ACTION_BIT(ACTION_ROLL_LEFT) | ACTION_BIT(ACTION_ROLL_RIGHT),
    ACTIONS_ZOOM = ACTION_BIT(ACTION_ZOOM_IN) | ACTION_BIT(ACTION_ZOOM_OUT),
};

static inline bool controller_uses(const Controller *controller, Action action) {
    return controller->actions & ACTION_BIT(action);
}

static inline bool controller_saves(const Controller *controller, const Option *option) {
    return option->flags & OPTION_SAVED && !(option->role & controller->derived);
}

// The options of every camera, and of every one that takes input.
extern const OptionTable camera_options, steered_options;
extern const OptionTable pose_state;

#define WITHIN_EXTENT .range = {-CAMERA_EXTENT, CAMERA_EXTENT}

// An entry of a `state` table. Its name is part of the take format, so it must never change.
#define STATE_FIELD(field_name, field_type, field_offset)                                          \
    { .name = (field_name), .type = (field_type), .offset = (field_offset), WITHIN_EXTENT }

// Options that several controllers have, but not all.
#define ORTHO_HEIGHT_OPTION                                                                        \
    {                                                                                              \
        "ortho_height", OPTION_NUMBER, offsetof(Camera, view.lens.height), {.number = 10},         \
            .range = {0.001, 1e9}, .slider = {1, 200}, .unit = "m", .flags = OPTION_LOGARITHMIC,   \
            .group = GROUP_LENS,                                                                   \
            .help = "How much an orthographic projection shows, from bottom to top."               \
    }

#define SPEED_OPTION(field_offset, initial_speed, speed_help)                                      \
    {                                                                                              \
        "speed", OPTION_NUMBER, (field_offset), {.number = (initial_speed)},                       \
            .range = {0, 1e6}, .slider = {0, 20}, .unit = "m/s", .help = (speed_help)              \
    }

#define RUN_FACTOR_OPTION(field_offset)                                                            \
    {                                                                                              \
        "run_factor", OPTION_NUMBER, (field_offset), {.number = 3},                                \
            .range = {0, 1000}, .slider = {1, 10},                                                 \
            .help = "How many times faster it moves while Shift is held."                          \
    }

// clang-format off
#define LAG_OPTION(field_offset)                                                                   \
    {"lag", OPTION_SIZE, (field_offset), .range = {0, 60}, .slider = {0, 1}, .unit = "s",          \
     .parts = (const char *const[]){"sideways", "up", "forward"},                                  \
     .help = "The half-life with which it catches up with the target; or three, for sideways, up and forward."}

#define LOOK_AHEAD_OPTIONS(time_offset, lag_offset)                                                \
    {"look_ahead", OPTION_NUMBER, (time_offset), .range = {0, 60}, .slider = {0, 1.5},             \
     .unit = "s", .help = "It aims where the target will be after this long."},                    \
    {"look_ahead_lag", OPTION_NUMBER, (lag_offset), {.number = 0.3}, .range = {0, 60},             \
     .slider = {0, 1}, .unit = "s",                                                                \
     .help = "The half-life with which the look-ahead follows a change of velocity."}
// clang-format on

// Finishes a camera from camera_create whose declared options have been stored at their offsets.
bool camera_begin(Camera *camera, Declared declared, Error *error);

// Fails unless the option min_NAME is at most max_NAME.
bool check_limits(const char *name, double min, double max, Error *error);

// Gives `camera` the pose of another, with no jump.
void camera_take_over(Camera *camera, const Camera *from, const Collider *collider);

// Draws the near plane closer while a solid is within its reach, so that no wall is seen through.
void camera_fit_near(Camera *camera, const Step *step);

// Shows the camera through a script's matrix, in place of its pose or its lens; NULL ends that.
bool camera_set_view_matrix(Camera *camera, const Matrix *matrix, Error *error);
void camera_set_projection_matrix(Camera *camera, const Matrix *matrix, DepthRange range);
