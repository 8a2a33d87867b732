#include "camera/controllers/swing.h"

#include "camera/pose.h"
#include "math/smooth.h"

static const double SLOWEST = 0.1;    // A target that is slower than this, in m/s, is at rest.
static const double LOCK_SHARE = 0.8; // Of the picture's height, that a locked target stays within.

// Within CLOSE metres of the second target, the heading to it changes too fast to follow, and flips
// as the first passes through. There the half-life grows by CLOSE_LAG * ((CLOSE / distance)^2 - 1).
static const double CLOSE = 3, CLOSE_LAG = 0.12;

// Faces along the line to the second target. It pitches only as far as keeps that in the picture.
static Angles lock_goal(const Swing *swing, const Camera *camera, Vec3 pivot) {
    Vec3 line = vec3_sub(target_point(&swing->lock_on), pivot);
    Angles goal = pose_angles_facing(camera, line);
    // Measured from over a shoulder, the heading to a near target would move as the camera turned.
    Vec3 first;
    camera_target(camera, &first);
    goal.yaw = pose_angles_facing(camera, vec3_sub(target_point(&swing->lock_on), first)).yaw;

    // In the triangle of the eye, the pivot and the target, `widest` is the angle at the eye. The
    // law of sines gives the one at the target, and the two add up to the pitch that is allowed.
    const Lens *lens = &camera->view.lens;
    double widest = atan(LOCK_SHARE * lens_spread(lens));
    double across = vec3_distance(camera->view.eye, pivot) * sin(widest);
    double allowed = across < vec3_length(line) ? asin(across / vec3_length(line)) : PI;
    if (lens->projection == PROJECTION_PERSPECTIVE) allowed += widest;
    goal.pitch =
        clamp(camera->angles.pitch, goal.pitch - degrees(allowed), goal.pitch + degrees(allowed));
    goal.pitch = clamp(goal.pitch, camera->min_pitch, camera->max_pitch);
    return goal;
}

// Returns for how much of this step it swings in behind the target. It does not while the player
// backs up, as the keys go by the camera's heading and would chase it round for ever.
static double recenter_time(Swing *swing, Vec3 level_move, const Step *step) {
    const Command *command = step->command;
    bool steered = command->yaw != 0 || command->pitch != 0 || command->forward < 0;
    bool moves = vec3_length(level_move) > SLOWEST * step->dt;
    swing->unsteered = swing->recenter && moves && !steered ? swing->unsteered + step->dt : 0;
    return clamp(swing->unsteered - swing->recenter_delay, 0, step->dt);
}

// The heading is that of the middle of the step, so it is taken to hold throughout.
static void recenter(Swing *swing, Camera *camera, Vec3 move, const Step *step) {
    Vec3 level_move = vec3_flatten(move, camera_up_axis(camera));
    double dt = recenter_time(swing, level_move, step);
    if (dt == 0) return;
    Angles angles = camera->angles;
    angles.yaw =
        damp_angle(angles.yaw, pose_angles_facing(camera, level_move).yaw, swing->recenter_lag, dt);
    pose_set_angles(camera, angles);
}

// The half-life of its yaw, in the middle of a step in which the target went by `move`.
static double lock_yaw_lag(const Swing *swing, const Camera *camera, Vec3 move) {
    Vec3 first;
    camera_target(camera, &first);
    Vec3 line = vec3_sub(target_point(&swing->lock_on), vec3_add_scaled(first, move, -0.5));
    double nearness = CLOSE / fmax(vec3_length(vec3_flatten(line, camera_up_axis(camera))), 1e-6);
    return swing->lock_lag + CLOSE_LAG * fmax(0, nearness * nearness - 1);
}

static void turn_to_lock(Swing *swing, Camera *camera, Vec3 pivot, Vec3 move, const Step *step) {
    double dt = step->dt;
    Angles angles = camera->angles, goal = lock_goal(swing, camera, pivot);
    double moved = swing->locked ? angle_to_turn(goal.yaw - swing->goal_yaw) : 0;
    moved -= step->command->steady.yaw; // A held key turns it away evenly through the step.
    double gap = angle_to_turn(goal.yaw - angles.yaw);
    angles.yaw += gap - damp_lag(gap - moved, moved, lock_yaw_lag(swing, camera, move), dt);
    angles.pitch = damp(angles.pitch, goal.pitch, swing->lock_lag, dt);
    pose_set_angles(camera, angles);
    swing->goal_yaw = goal.yaw;
}

void swing_step(Swing *swing, Camera *camera, Vec3 pivot, Vec3 move, const Step *step) {
    if (step->dt == 0) return;
    double yaw = camera->angles.yaw;
    if (swing->lock_on.count > 0)
        turn_to_lock(swing, camera, pivot, move, step);
    else
        recenter(swing, camera, move, step);
    swing->locked = swing->lock_on.count > 0;
    camera->swing_rate = (camera->angles.yaw - yaw) / step->dt;
}

void swing_snap(Swing *swing, Camera *camera, Vec3 pivot) {
    swing->locked = false;
    swing->unsteered = camera->swing_rate = 0;
    if (swing->lock_on.count > 0) pose_set_angles(camera, lock_goal(swing, camera, pivot));
}
