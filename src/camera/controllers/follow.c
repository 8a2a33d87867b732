// Third person. The keys walk a target, or the script assigns it. The camera aims at a point that
// chases the target, and hangs behind that on a boom that respects walls.
#include "camera/controllers/arm.h"
#include "camera/controllers/boom.h"
#include "camera/controllers/steering.h"
#include "camera/controllers/swing.h"
#include "camera/motion/body.h"
#include "camera/pose.h"
#include "math/smooth.h"

typedef struct Follow {
    Arm arm;
    Vec3 offset;
    double speed, run_factor;
    Vec3 lag;
    double dead_zone, look_ahead, look_ahead_lag, recovery, occlusion_delay;
    Body body;
    Boom boom;
    Swing swing;

    // It aims at target - slack - trail + lead: the offsets due to `dead_zone`, `lag` and
    // `look_ahead`.
    Vec3 slack, trail, lead;
    bool assigned;    // The script has set the target since the last step.
    Vec3 assigned_by; // How far that moved it.
    bool recovering;  // The boom is still lengthening.
    bool unchecked;   // The eye has been placed with no regard to walls.
} Follow;
OWN_FITS(Follow);

// clang-format off
static const Option options[] = {
    {"offset", OPTION_POINT, OWN_FIELD(Follow, offset), .range = {-1e6, 1e6}, .slider = {-3, 3},
     .unit = "m", .help = "From the target to the shoulder that it looks over: right, up and back."},
    LAG_OPTION(OWN_FIELD(Follow, lag)),
    {"dead_zone", OPTION_NUMBER, OWN_FIELD(Follow, dead_zone), .range = {0, 1e6}, .slider = {0, 3},
     .unit = "m", .help = "How far the target can stray before the camera follows."},
    LOOK_AHEAD_OPTIONS(OWN_FIELD(Follow, look_ahead), OWN_FIELD(Follow, look_ahead_lag)),
    BOOM_OPTIONS(OWN_FIELD(Follow, recovery), OWN_FIELD(Follow, occlusion_delay)),
    {"recenter", OPTION_BOOLEAN, OWN_FIELD(Follow, swing.recenter),
     .help = "Whether it swings in behind a target that moves."},
    {"recenter_delay", OPTION_NUMBER, OWN_FIELD(Follow, swing.recenter_delay), {.number = 1},
     .range = {0, 600}, .slider = {0, 3}, .unit = "s",
     .help = "How long the target must move, with no look input, before it swings."},
    {"recenter_lag", OPTION_NUMBER, OWN_FIELD(Follow, swing.recenter_lag), {.number = 0.5},
     .range = {0, 60}, .slider = {0, 2}, .unit = "s", .help = "The half-life with which it swings."},
    {"lock_on", OPTION_CUSTOM, .lua_type = "Target", .flags = OPTION_NO_DEFAULT, .role = ROLE_LOCK_ON,
     .help = "A second target, which it turns to hold in the picture with the first; nil lets go."},
    {"lock_lag", OPTION_NUMBER, OWN_FIELD(Follow, swing.lock_lag), {.number = 0.12}, .range = {0, 60},
     .slider = {0, 1}, .unit = "s", .help = "The half-life with which it turns to `lock_on`."},
    SPEED_OPTION(OWN_FIELD(Follow, speed), 4, "How fast the move keys walk the target."),
    RUN_FACTOR_OPTION(OWN_FIELD(Follow, run_factor)),
    BODY_OPTIONS(Follow, 0.4, "How near the keys can walk the target to a solid."),
};

static const Option state[] = {
    BODY_STATE(Follow, "height"),
    BOOM_STATE(OWN_FIELD(Follow, boom)),
    STATE_FIELD("unsteered", OPTION_NUMBER, OWN_FIELD(Follow, swing.unsteered)),
    {"locked", OPTION_BOOLEAN, .offset = OWN_FIELD(Follow, swing.locked)},
    STATE_FIELD("lock_yaw", OPTION_NUMBER, OWN_FIELD(Follow, swing.goal_yaw)),
    STATE_FIELD("swing_rate", OPTION_NUMBER, offsetof(Camera, swing_rate)),
    STATE_FIELD("slack", OPTION_POINT, OWN_FIELD(Follow, slack)),
    STATE_FIELD("trail", OPTION_POINT, OWN_FIELD(Follow, trail)),
    STATE_FIELD("lead", OPTION_POINT, OWN_FIELD(Follow, lead)),
    {"recovering", OPTION_BOOLEAN, .offset = OWN_FIELD(Follow, recovering)},
};
// clang-format on

static Vec3 wanted_velocity(Camera *camera, const Command *command, double dt) {
    (void)dt;
    const Follow *follow = OWN(Follow, camera);
    double speed = steering_speed(command, follow->speed, follow->run_factor);
    return pose_from_heading(camera,
                             vec3_scale((Vec3){command->right, 0, -command->forward}, speed));
}

// The dead zone acts as a leash from the target to the aim, which moves only when the leash is
// taut, and then along a tractrix. Returns the slack after the target has moved in a straight line.
static Vec3 pull_leash(Vec3 slack, Vec3 move, double leash) {
    if (leash == 0) return (Vec3){0};
    double length = vec3_length(slack);
    if (length > leash) slack = vec3_scale(slack, leash / length);
    Vec3 direction = vec3_normalize_or(move, (Vec3){0});
    Vec3 aside = vec3_flatten(slack, direction);
    double along_when_taut = sqrt(fmax(0, leash * leash - vec3_dot(aside, aside)));
    double pulled = vec3_length(move) - (along_when_taut - vec3_dot(slack, direction));
    if (pulled <= 0) return vec3_add(slack, move);

    // The tangent of half the angle between the leash and the motion shrinks exponentially.
    Vec3 half_tangent = vec3_scale(aside, exp(-pulled / leash) / (leash + along_when_taut));
    double square = vec3_dot(half_tangent, half_tangent);
    return vec3_scale(vec3_add_scaled(vec3_scale(half_tangent, 2), direction, 1 - square),
                      leash / (1 + square));
}

static void chase(Camera *camera, Vec3 move, double dt) {
    Follow *follow = OWN(Follow, camera);
    Vec3 right = pose_from_heading(camera, (Vec3){1, 0, 0}), up = camera_up_axis(camera);
    Vec3 slack = pull_leash(follow->slack, move, follow->dead_zone);
    Vec3 dragged = vec3_sub(move, vec3_sub(slack, follow->slack));
    Vec3 lead = vec3_scale(vec3_flatten(move, up), follow->look_ahead / dt);
    follow->slack = slack;
    follow->trail = settle_vec3(damp_lag_axes(follow->trail, dragged, follow->lag, right, up, dt));
    follow->lead = settle_vec3(damp_vec3(follow->lead, lead, follow->look_ahead_lag, dt));
}

static BoomPlan plan_of(const Camera *camera) {
    const Follow *follow = OWN(Follow, camera);
    Vec3 aim = vec3_sub(follow->lead, vec3_add(follow->slack, follow->trail));
    Vec3 beside = pose_from_heading(camera, (Vec3){follow->offset.x, 0, follow->offset.z});
    return (BoomPlan){.target = follow->arm.target,
                      .rise = follow->offset.y - follow->body.ground_lift,
                      .shoulder = vec3_add(aim, beside),
                      .back = vec3_scale(camera_forward(camera), -follow->arm.distance),
                      .forward = camera_forward(camera),
                      .recovery = follow->recovery,
                      .occlusion_delay = follow->occlusion_delay};
}

// The point in the middle of the picture.
static Vec3 pivot_of(const Camera *camera) {
    BoomPlan plan = plan_of(camera);
    return vec3_add_scaled(vec3_add(plan.target, plan.shoulder), camera_up_axis(camera), plan.rise);
}

Target *follow_lock_on(Camera *camera) {
    return &OWN(Follow, camera)->swing.lock_on;
}

// Returns how far the target went in this step. Its hop onto a stair is left out, as it is from the
// plan, so that the camera glides up.
static Vec3 move_target(Camera *camera, const Step *step) {
    Follow *follow = OWN(Follow, camera);
    Vec3 *target = &follow->arm.target, before = *target, up = camera_up_axis(camera);
    BodyPoint point = {target, &camera->velocity, up, .is_eye = false};
    if (!follow->assigned)
        pose_add_yaw(camera, body_follow_solids(&follow->body, point, step->collider));
    Vec3 move = steering_step(camera, step, wanted_velocity);
    if (follow->assigned) {
        move = follow->assigned_by;
        Vec3 start = vec3_sub(*target, move);
        body_skip_step(&follow->body, (BodyPoint){&start, .up = up}, step);
        follow->assigned = false;
        follow->assigned_by = camera->velocity = (Vec3){0};
        return move;
    }
    double ground_lift = follow->body.ground_lift;
    body_step(&follow->body, point, move, step);
    *target = pose_bound(*target);
    return vec3_add_scaled(vec3_sub(*target, before), up, ground_lift - follow->body.ground_lift);
}

static void step_boom(Camera *camera, const Step *step) {
    Follow *follow = OWN(Follow, camera);
    BoomPlan plan = plan_of(camera);
    follow->recovering = !boom_step(&follow->boom, camera, &plan, step);
    follow->unchecked = false;
}

static void keep_clear(Camera *camera, const Step *step) {
    if (OWN(Follow, camera)->unchecked) step_boom(camera, step);
}

static void step(Camera *camera, const Step *step) {
    Follow *follow = OWN(Follow, camera);
    double distance = follow->arm.distance;
    arm_take_wheel(&follow->arm, step->command);
    arm_zoom(camera, step);
    boom_zoom(&follow->boom, follow->arm.distance / distance);
    arm_fit_lens(camera);

    // The target walks by the heading that a swing will have reached in the middle of the step.
    double half_swing = camera->swing_rate * step->dt / 2;
    pose_add_yaw(camera, half_swing);
    Vec3 move = move_target(camera, step);
    if (step->dt > 0) chase(camera, move, step->dt);
    pose_add_yaw(camera, -half_swing);
    swing_step(&follow->swing, camera, pivot_of(camera), move, step);
    step_boom(camera, step);
}

static void place(Camera *camera) {
    OWN(Follow, camera)->unchecked = true;
    BoomPlan plan = plan_of(camera);
    camera->view.eye = pose_bound(boom_eye(&OWN(Follow, camera)->boom, camera, &plan));
    arm_fit_lens(camera);
}

static bool begin(Camera *camera, unsigned declared, Error *error) {
    return arm_begin(camera, declared, OWN(Follow, camera)->offset, error);
}

static void reset_lag(Follow *follow) {
    follow->slack = follow->trail = follow->lead = (Vec3){0};
    follow->boom = BOOM_EXTENDED;
}

static bool changed(Camera *camera, const Camera *before, const Option *option, Error *error) {
    Follow *follow = OWN(Follow, camera);
    Vec3 moved = vec3_sub(follow->arm.target, OWN(Follow, before)->arm.target);
    body_moved(&follow->body, camera, before, moved);
    if (option->role == ROLE_TARGET) {
        follow->assigned = true;
        follow->assigned_by = vec3_add(follow->assigned_by, moved);
    }
    if (option->role == ROLE_EYE) reset_lag(follow);
    if (!arm_changed(camera, option, follow->offset, error)) return false;
    boom_zoom(&follow->boom, follow->arm.distance / OWN(Follow, before)->arm.distance);
    return true;
}

static void snap(Camera *camera) {
    Follow *follow = OWN(Follow, camera);
    reset_lag(follow);
    follow->assigned_by = (Vec3){0};
    follow->arm.pending_zoom = 0;
    place(camera);
    swing_snap(&follow->swing, camera, pivot_of(camera));
}

// Swings around the target until the point is straight ahead.
static void look_at(Camera *camera, Vec3 point) {
    // The shoulder swings too, so close in on it. A few rounds are enough for any distant point.
    for (int round = 0; round < 8; round++) pose_face(camera, vec3_sub(point, pivot_of(camera)));
}

static void take_over(Camera *camera, const Camera *from, const Collider *collider) {
    Follow *follow = OWN(Follow, camera);
    reset_lag(follow);
    body_forget_ground(&follow->body);
    arm_take_over(camera, from, collider, follow->body.radius);
    follow->arm.target = vec3_sub(follow->arm.target, pose_from_heading(camera, follow->offset));
}

static double lag(const Camera *camera) {
    const Follow *follow = OWN(Follow, camera);
    return vec3_length(vec3_add(follow->slack, follow->trail));
}

static bool is_at_rest(const Camera *camera) {
    const Follow *follow = OWN(Follow, camera);
    return follow->arm.pending_zoom == 0 && !follow->recovering && !follow->assigned &&
           follow->swing.lock_on.count == 0 && vec3_equal(follow->trail, (Vec3){0}) &&
           vec3_equal(follow->lead, (Vec3){0}) && body_is_at_rest(&follow->body);
}

const OptionTable follow_options = {
    "camera.follow",
    "Third person, behind a target that the move keys walk or the script "
    "assigns. Its near plane never enters a solid.",
    options, COUNT_OF(options), &arm_options};

const Controller follow_controller = {
    .name = "follow",
    .options = &follow_options,
    .state = &(OptionTable){.options = state, COUNT_OF(state), &arm_state},
    .gestures = (const Gesture[]){{"Left drag", "Turn around the target"}, {"Wheel", "Zoom"}, {0}},
    .actions = ACTIONS_WALK | ACTIONS_LOOK | ACTIONS_ZOOM | ACTION_BIT(ACTION_JUMP),
    .step = step,
    .begin = begin,
    .changed = changed,
    .place = place,
    .keep_clear = keep_clear,
    .snap = snap,
    .look_at = look_at,
    .take_over = take_over,
    .target = arm_target,
    .lag = lag,
    .is_at_rest = is_at_rest,
};
