// Walks across the up axis, at one speed and eye height whatever the pitch.
#include "camera/controllers/steering.h"
#include "camera/motion/body.h"
#include "camera/pose.h"

typedef struct Walk {
    double speed, strafe_factor, run_factor, drag_step;
    Body body;
} Walk;
OWN_FITS(Walk);

// clang-format off
static const Option options[] = {
    SPEED_OPTION(OWN_FIELD(Walk, speed), 3, "How fast it walks forward and back."),
    {"strafe_factor", OPTION_NUMBER, OWN_FIELD(Walk, strafe_factor), {.number = 1},
     .range = {0, 1000}, .slider = {0, 1}, .help = "Its sideways speed, as a share of `speed`."},
    RUN_FACTOR_OPTION(OWN_FIELD(Walk, run_factor)),
    {"drag_step", OPTION_NUMBER, OWN_FIELD(Walk, drag_step), {.number = 0.02}, .range = {0, 1000},
     .slider = {0, 0.2}, .unit = "m/px", .help = "How far dragging with the right button walks."},
    {"eye_height", OPTION_NUMBER, BODY_FIELD(Walk, height), .range = {0, 1e6}, .slider = {0.1, 5},
     .unit = "m", .flags = OPTION_NO_DEFAULT | OPTION_STATE, .group = GROUP_POSE,
     .role = ROLE_EYE_HEIGHT,
     .help = "How high the eye is kept above solid ground; left out, as high as it starts."},
    BODY_OPTIONS(Walk, 0.25, "How near it can come to a solid."),
    ORTHO_HEIGHT_OPTION,
};
// clang-format on

static const Option state[] = {BODY_STATE(Walk, "eye_height")};

static Vec3 wanted_velocity(Camera *camera, const Command *command, double dt) {
    (void)dt;
    const Walk *walk = OWN(Walk, camera);
    Vec3 keys = {command->right * walk->strafe_factor, 0, -command->forward};
    double speed = steering_speed(command, walk->speed, walk->run_factor);
    return pose_from_heading(camera, vec3_scale(keys, speed));
}

// Turns the up axis, the walking plane and the view together.
static void tilt(Camera *camera, Pixels drag) {
    if (drag.x == 0 && drag.y == 0) return;
    Vec3 axis = pose_from_heading(camera, (Vec3){-drag.y, 0, -drag.x});
    Quat turn = quat_from_axis(axis, vec3_length(axis) * camera->controls.sensitivity);
    pose_tilt(camera, quat_rotate(turn, camera_up_axis(camera)));
    body_forget_ground(&OWN(Walk, camera)->body);
}

static void step(Camera *camera, const Step *step) {
    Walk *walk = OWN(Walk, camera);
    tilt(camera, step->command->ctrl_drag);
    BodyPoint eye = {&camera->view.eye, &camera->velocity, camera_up_axis(camera), .is_eye = true};
    pose_add_yaw(camera, body_follow_solids(&walk->body, eye, step->collider));
    Vec3 move = {0, 0, step->command->right_drag.y * walk->drag_step};
    if (move.z != 0) move = pose_from_heading(camera, move);
    move = vec3_add(move, steering_step(camera, step, wanted_velocity));
    body_step(&walk->body, eye, move, step);
    camera_fit_near(camera, step);
}

static void stand_at_height(Body *body) {
    body_keep_height(body);
    body->seeks_ground = true;
    body->placed = false;
}

static bool begin(Camera *camera, unsigned declared, Error *error) {
    (void)error;
    if (declared & ROLE_EYE_HEIGHT) stand_at_height(&OWN(Walk, camera)->body);
    return true;
}

static bool changed(Camera *camera, const Camera *before, const Option *option, Error *error) {
    (void)error;
    Body *body = &OWN(Walk, camera)->body;
    body_moved(body, camera, before, vec3_sub(camera->view.eye, before->view.eye));
    if (option->role == ROLE_EYE_HEIGHT) {
        // A script may assign it on every frame, to crouch, and must not end a fall by that.
        if (!body->placed) stand_at_height(body);
        if (body->placed) body->crouch += body->height - OWN(Walk, before)->body.height;
        body->crouch_blocked = false;
        body_keep_height(body);
    }
    return true;
}

static void take_over(Camera *camera, const Camera *from, const Collider *collider) {
    (void)from, (void)collider;
    Body *body = &OWN(Walk, camera)->body;
    body->height_given = body->seeks_ground = false;
    body_forget_ground(body);
}

static bool is_at_rest(const Camera *camera) {
    return body_is_at_rest(&OWN(Walk, camera)->body);
}

const OptionTable walk_options = {
    "camera.walk",
    "Walks across the up axis, at one speed and eye height whatever the "
    "pitch. It slides along solids, climbs slopes and steps, jumps and falls.",
    options, COUNT_OF(options), &steered_options};

const Controller walk_controller = {
    .name = "walk",
    .options = &walk_options,
    .state = &(OptionTable){.options = state, COUNT_OF(state), &pose_state},
    .gestures = (const Gesture[]){{"Left drag", "Look"},
                                  {"Right drag", "Walk forward and back"},
                                  {"Ctrl + left drag", "Tilt the up axis"},
                                  {0}},
    .actions = ACTIONS_WALK | ACTIONS_LOOK | ACTION_BIT(ACTION_JUMP),
    .step = step,
    .begin = begin,
    .changed = changed,
    .take_over = take_over,
    .is_at_rest = is_at_rest,
};
