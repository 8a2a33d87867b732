#include "camera/controllers/steering.h"

#include "camera/pose.h"
#include "math/smooth.h"

enum { PART_LIMIT = 32 };
static const double DEGREES_A_PART = 1.5;
static const double INHERITED_ROLL_HALF_LIFE = 0.15;

static double angles_size(Angles angles) {
    return fabs(angles.yaw) + fabs(angles.pitch) + fabs(angles.roll);
}

static Angles angles_scale(Angles angles, double factor) {
    return (Angles){angles.yaw * factor, angles.pitch * factor, angles.roll * factor};
}

static double look_half_life(const Camera *camera) {
    return camera->smooth_look ? camera->smoothing : 0;
}

// How far an angle turns in `dt`, while its goal moves evenly by `asked`.
static double smooth_turn(double *pending_turn, double asked, double half_life, double dt) {
    double total = *pending_turn + asked;
    *pending_turn = settle(damp_lag(*pending_turn, asked, half_life, dt));
    return total - *pending_turn;
}

// The goal stops at a limit, perhaps part way through `dt`. A camera that was put beyond a limit is
// not snapped back: it just goes no farther.
static double limited_pitch(Camera *camera, double asked, double dt) {
    double pitch = camera->angles.pitch, half_life = look_half_life(camera);
    double low = fmin(camera->min_pitch, pitch), high = fmax(camera->max_pitch, pitch);
    double goal = clamp(pitch + camera->pending_turn.pitch, low, high);
    double end = clamp(goal + asked, low, high);
    double moving = asked == 0 ? dt : dt * clamp((end - goal) / asked, 0, 1);
    double gap = damp_lag(goal - pitch, end - goal, half_life, moving);
    camera->pending_turn.pitch = settle(damp_lag(gap, 0, half_life, dt - moving));
    return end - camera->pending_turn.pitch;
}

static void turn_level(Camera *camera, Angles asked, double dt) {
    Angles angles = camera->angles;
    angles.yaw += smooth_turn(&camera->pending_turn.yaw, asked.yaw, look_half_life(camera), dt);
    angles.yaw = angle_wrap(angles.yaw);
    angles.pitch = limited_pitch(camera, asked.pitch, dt);
    pose_set_angles(camera, angles);
}

static void turn_freely(Camera *camera, Angles asked, double dt) {
    double half_life = look_half_life(camera);
    Vec3 turn = {smooth_turn(&camera->pending_turn.pitch, asked.pitch, half_life, dt),
                 smooth_turn(&camera->pending_turn.yaw, asked.yaw, half_life, dt),
                 smooth_turn(&camera->pending_turn.roll, asked.roll, half_life, dt)};
    Quat about_own_axes = quat_from_axis(turn, vec3_length(turn));
    pose_set_rotation(camera, quat_multiply(camera->view.rotation, about_own_axes));
}

static void turn(Camera *camera, Angles asked, double dt) {
    if (angles_size(asked) + angles_size(camera->pending_turn) == 0) return;
    if (camera_may_roll(camera))
        turn_freely(camera, asked, dt);
    else
        turn_level(camera, asked, dt);
}

static bool asks_to_move(const Command *command) {
    return command->forward != 0 || command->right != 0 || command->up != 0;
}

// With no input the pose must stay, so a roll left by another controller goes only under input.
static void level_inherited_roll(Camera *camera, const Step *step) {
    const Command *command = step->command;
    if (!camera->inherited_roll || camera_may_roll(camera)) return;
    if (!asks_to_move(command) && command->yaw == 0 && command->pitch == 0) return;
    Angles angles = camera->angles;
    angles.roll = damp(angles.roll, 0, INHERITED_ROLL_HALF_LIFE, step->dt);
    camera->inherited_roll = fabs(angles.roll) > 0.01;
    if (!camera->inherited_roll) angles.roll = 0;
    pose_set_angles(camera, angles);
}

static int parts_for_turn(const Camera *camera, Angles steady, double dt) {
    double delivered = 1 - damp_remainder(look_half_life(camera), dt);
    double angle = angles_size(steady) + angles_size(camera->pending_turn) * delivered;
    return count_parts(angle, DEGREES_A_PART, PART_LIMIT);
}

Vec3 steering_step(Camera *camera, const Step *step, WantedVelocity wanted_velocity) {
    const Command *command = step->command;
    Angles steady = command->steady;
    Angles sudden = {command->yaw - steady.yaw, command->pitch - steady.pitch,
                     command->roll - steady.roll};
    turn(camera, sudden, 0);
    level_inherited_roll(camera, step);

    // A level camera that only turns has no curve to follow.
    bool curves = camera_may_roll(camera) || asks_to_move(command) ||
                  !vec3_equal(camera->velocity, (Vec3){0});
    int parts = curves ? parts_for_turn(camera, steady, step->dt) : 1;
    double dt = step->dt / parts;
    Angles half_turn = angles_scale(steady, 0.5 / parts);
    Vec3 travel = {0};
    for (int part = 0; part < parts; part++) {
        turn(camera, half_turn, dt / 2);
        Vec3 wanted = wanted_velocity(camera, command, dt);
        turn(camera, half_turn, dt / 2);
        Vec3 surplus = vec3_sub(camera->velocity, wanted);
        travel = vec3_add_scaled(travel, wanted, dt);
        travel = vec3_add_scaled(travel, surplus, damp_coast(camera->smoothing, dt));
        camera->velocity = settle_vec3(damp_vec3(camera->velocity, wanted, camera->smoothing, dt));
    }
    return travel;
}

// `steady` is the part of `asked` that comes evenly through the step; the rest is there at once.
static double ease_turn(double *pending_turn, double asked, double steady, double half_life,
                        double dt) {
    *pending_turn += asked - steady;
    return smooth_turn(pending_turn, steady, half_life, dt);
}

double steering_predict_yaw(const Camera *camera, const Command *command, double dt) {
    if (camera->controller->scripted || camera_may_roll(camera)) return 0;
    double pending = camera->pending_turn.yaw + command->yaw - command->steady.yaw;
    return camera->swing_rate * dt +
           smooth_turn(&pending, dt > 0 ? command->steady.yaw : 0, look_half_life(camera), dt);
}

Command steering_ease_command(Camera *camera, const Command *command, double dt) {
    Command eased = *command;
    Vec3 wanted = {command->right, command->up, command->forward};
    Vec3 surplus = vec3_sub(camera->eased_move, wanted);
    camera->eased_move = settle_vec3(damp_vec3(camera->eased_move, wanted, camera->smoothing, dt));
    if (camera->smoothing == 0 || dt == 0) return eased;

    Vec3 mean = vec3_add_scaled(wanted, surplus, damp_coast(camera->smoothing, dt) / dt);
    eased.right = mean.x;
    eased.up = mean.y;
    eased.forward = mean.z;
    Angles *pending = &camera->pending_turn, steady = command->steady;
    double half_life = look_half_life(camera);
    eased.yaw = ease_turn(&pending->yaw, command->yaw, steady.yaw, half_life, dt);
    eased.pitch = ease_turn(&pending->pitch, command->pitch, steady.pitch, half_life, dt);
    eased.roll = ease_turn(&pending->roll, command->roll, steady.roll, half_life, dt);
    return eased;
}
