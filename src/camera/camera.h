// A camera: a pose, a lens, and a controller that moves them. It is a plain value that can be
// copied, and it is stepped by a Command, whatever keys or devices made that. It owns nothing, and
// borrows only its controller and, on a path, its spline. Units are metres, seconds and degrees.
//
// `view` is the simulated pose, which the controller moves. The pose that is shown is that with the
// `overrides` and any stages applied, and comes from camera_view.
//
// Other layers read the fields, and change them only through these functions.
#pragma once

#include "base/option.h"
#include "camera/view.h"
#include "input/command.h"
#include "world/collide/collider.h"

typedef struct Controller Controller;

enum { CAMERA_OWN_CAPACITY = 1280, CAMERA_START_CAPACITY = 8 };

// No camera goes farther from the origin along any axis than this many metres.
#define CAMERA_EXTENT WORLD_EXTENT

// The `role` of each option that the code treats specially. A set of roles is an unsigned.
typedef enum CameraRole {
    ROLE_EYE = 1 << 0,
    ROLE_YAW = 1 << 1,
    ROLE_PITCH = 1 << 2,
    ROLE_ROLL = 1 << 3,
    ROLE_LOOK_AT = 1 << 4,
    ROLE_UP_AXIS = 1 << 5,
    ROLE_NEAR = 1 << 6,
    ROLE_FAR = 1 << 7,
    ROLE_MIN_PITCH = 1 << 8,
    ROLE_MAX_PITCH = 1 << 9,
    ROLE_TARGET = 1 << 10,
    ROLE_DISTANCE = 1 << 11,
    ROLE_MIN_DISTANCE = 1 << 12,
    ROLE_MAX_DISTANCE = 1 << 13,
    ROLE_EYE_HEIGHT = 1 << 14,
    ROLE_POINTS = 1 << 15,
    ROLE_SPEED = 1 << 16,
    ROLE_DURATION = 1 << 17,
    ROLE_PROGRESS = 1 << 18,
    ROLE_AIM = 1 << 19,
    ROLE_LOCK_ON = 1 << 20,
    ROLE_STAGES = 1 << 21,
    ROLE_OPTICS = 1 << 22, // Of `focal_length`, `sensor` and `shift`.
} CameraRole;

// How the picture departs from the simulated pose and lens. No controller reads these, so they
// never feed back into the motion.
typedef struct ViewOverrides {
    bool has_view_matrix, has_projection_matrix; // A script's own.
    Matrix view_matrix, projection_matrix;
    double near_scale; // Multiplies `near`, as where solids leave the near plane no room.
    double min_far;    // The far plane is drawn at least this far away.
    bool sees_behind;  // These two are as in Lens.
    double behind;
    bool has_boom; // No solid may come between `boom_root` and the eye.
    Vec3 boom_root;
} ViewOverrides;

typedef struct PoseAndLens {
    Vec3 eye;
    Quat rotation;
    Lens lens;
} PoseAndLens;

// What a camera's stages last made of it: see stages/stage.h.
typedef struct Staged {
    bool applies;
    PoseAndLens before, after;
    bool has_subject, has_boom;
    Vec3 subject, boom_root;
} Staged;

// A zone switches to a camera at the end of the step in which its target crossed the boundary.
typedef struct Crossing {
    Vec3 target;    // Where the target is by then.
    Vec3 overshoot; // How far it has gone since the boundary.
} Crossing;

typedef struct Camera {
    const Controller *controller;

    View view;     // The simulated pose and lens.
    Vec3 up_axis;  // Of any length; camera_up_axis normalises it.
    Angles angles; // Always agrees with view.rotation, and is measured about `up_axis`.
    Vec3 look_at;  // The `look_at` option, which applies only at the start.
    Vec3 faced;    // The last point that it was told to face.
    ViewOverrides overrides;
    Staged staged;
    Crossing crossing;  // That which brought it on screen, until its stages have run.
    bool snapped;       // It has been snapped since its stages last ran.
    unsigned roles_set; // The roles of the options that the user has set.
    bool was_moved;     // Its pose has been assigned since it was made.

    // Only controllers that take input use these.
    Controls controls;
    double min_pitch, max_pitch;
    double smoothing;
    bool smooth_look;
    Vec3 velocity;       // The smoothed velocity from move commands.
    Angles pending_turn; // Degrees that smoothing has yet to turn.
    double swing_rate;   // Degrees a second at which it was last turning by itself.
    bool inherited_roll; // Its roll came from another controller, and goes once the user steers.
    Vec3 eased_move; // A scripted controller's move command (right, up, forward), after smoothing.

    _Alignas(double) unsigned char own[CAMERA_OWN_CAPACITY]; // The controller's options and state.
} Camera;

static inline double viewport_aspect(Viewport viewport) {
    return view_aspect(viewport.width, viewport.height);
}

// The built-in controller at an index; NULL past the last.
const Controller *controller_at(int index);

// Finds a controller by name, such as "walk". `error`, unless it is NULL, suggests the nearest.
const Controller *controller_find(const char *name, Error *error);

const char *controller_name(const Controller *controller);
const OptionTable *controller_options(const Controller *controller);

// Whether camera_convert can turn any camera into one of these. A path needs its points.
bool controller_can_take_over(const Controller *controller);

// A camera with every option at its default.
Camera camera_create(const Controller *controller);

// The option of that name, or NULL; `error`, unless it is NULL, suggests the nearest.
const Option *camera_option(const Camera *camera, const char *name, Error *error);

// Checks a value and assigns it while running, keeping the rest consistent: a new `eye` gives an
// orbit a new distance. It changes nothing if it fails. Read options with option_get.
bool camera_set(Camera *camera, const Option *option, OptionValue value, Error *error);

// The same by name. It does nothing if the camera has no such option, or refuses the value.
void camera_try_set(Camera *camera, const char *name, OptionValue value);

// Faces a point. An orbit takes it as its target, and a follow camera swings around its own.
void camera_look_at(Camera *camera, Vec3 point);

void camera_set_rotation(Camera *camera, Quat rotation);

// Drops its speed, its lag and whatever smoothing has yet to deliver, as after a teleport.
void camera_snap(Camera *camera);

// Changes controller with no jump, keeping the options that the two have in common.
bool camera_convert(Camera *camera, const Controller *controller, const Collider *collider,
                    Error *error);

// Moves a built-in camera. `collider` is NULL for open space.
void camera_step(Camera *camera, const Command *command, const Collider *collider, double dt);

// Moves the eye out of solids, for a camera that was assigned to between its step and its picture.
void camera_keep_clear(Camera *camera, const Collider *collider, Viewport viewport);

// What to draw from: the simulated pose and lens with the overrides and the stages applied.
View camera_view(const Camera *camera);

// Whether a script's view matrix is all that moves it, so that the pose which the matrix implies is
// the only one worth reporting.
bool camera_is_matrix_driven(const Camera *camera);

// A copy whose simulated pose is the one that `camera` shows, but for its stages.
Camera camera_as_shown(const Camera *camera);

// The camera's own axes, and the world's up, all of length 1.
Vec3 camera_forward(const Camera *camera);
Vec3 camera_right(const Camera *camera);
Vec3 camera_up(const Camera *camera);
Vec3 camera_up_axis(const Camera *camera);

// Any rotation as yaw, pitch and roll about this camera's up axis.
Angles camera_angles_of(const Camera *camera, Quat rotation);

// The point that it orbits, follows or watches; false if it has none.
bool camera_target(const Camera *camera, Vec3 *target);

// What its picture is of: the target of its stages, its own, or a point that it was told to face
// and still does. False if there is none.
bool camera_subject(const Camera *camera, Vec3 *subject);

// The point from which it keeps a clear line to its eye; false unless it avoids solids so.
bool camera_boom_root(const Camera *camera, Vec3 *root);

// How far a follow camera's aim trails its target, in metres; 0 for any other.
double camera_lag(const Camera *camera);

bool camera_may_roll(const Camera *camera);
bool camera_takes_input(const Camera *camera);

// Whether an action has any effect on it. Rolling has none on a level camera.
bool camera_obeys(const Camera *camera, Action action);

// Whether a step with no input would leave it where it is.
bool camera_is_at_rest(const Camera *camera);

// The options that, given their present values at creation, start a camera at its present pose,
// such as `eye`, `yaw` and `pitch`. Returns how many.
int camera_start_options(const Camera *camera, const Option *options[CAMERA_START_CAPACITY]);

// Whether an option would contradict the start options, and so must be removed from a call that
// they are written into: `look_at`, or an orbit's `eye`.
bool camera_start_excludes(const Camera *camera, const Option *option);

// One line of the help overlay: "Right drag", "Pan".
typedef struct Gesture {
    const char *input, *help;
} Gesture;

// The mouse gesture at an index; NULL past the last.
const Gesture *camera_gesture(const Camera *camera, int index);
