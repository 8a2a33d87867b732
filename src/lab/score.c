#include "lab/score.h"

#include "base/text.h"
#include "camera/controller.h"
#include "world/cast.h"

// Slower than these, the eye sees no movement.
static const double STILL_SPEED = 0.02;
static const double STILL_TURN_RATE = 0.5;

Motion motion_measure(const Motion *before, const Scene *scene, double dt) {
    Motion motion = {.view = scene_view(scene)};
    motion.has_target = camera_target(scene_camera(scene), &motion.target);
    if (dt <= 0) return motion;

    motion.speed = vec3_distance(before->view.eye, motion.view.eye) / dt;
    motion.turn_rate = quat_angle_between(before->view.rotation, motion.view.rotation) / dt;
    if (before->has_target && motion.has_target)
        motion.target_speed = vec3_distance(before->target, motion.target) / dt;
    return motion;
}

// A camera written in Lua may follow; of the built-in ones with a target, only one does.
static bool may_follow(const Camera *camera) {
    return camera->controller->scripted ||
           text_equal(controller_name(camera->controller), "follow");
}

static bool is_target_hidden(const Motion *motion, const World *world, Viewport viewport) {
    if (!view_project(&motion->view, motion->target, viewport.width, viewport.height).visible)
        return true;

    // From the target outwards, because a cast ignores the shape that it starts in: the character.
    Vec3 to_eye = vec3_sub(motion->view.eye, motion->target);
    Cast sight = {.origin = motion->target,
                  .direction = vec3_normalize_or(to_eye, (Vec3){0, 1, 0}),
                  .distance = vec3_length(to_eye)};
    Hit hit;
    return world_cast(world, sight, &hit);
}

static bool is_steering(const Camera *camera, const Input *input, double dt) {
    Command c = camera_command(camera, input, dt);
    return c.forward != 0 || c.right != 0 || c.up != 0 || c.yaw != 0 || c.pitch != 0 ||
           c.roll != 0 || c.zoom != 0;
}

// A Lua controller does not say where it aims. Its lag is how far the target has got from its
// resting place in the camera's frame, sideways or away: a wall only brings it nearer.
static double apparent_lag(Scorer *scorer, const Motion *motion, bool camera_moves) {
    const View *view = &motion->view;
    Vec3 place = quat_rotate(quat_inverse(view->rotation), vec3_sub(motion->target, view->eye));
    bool target_moves = motion->target_speed > STILL_SPEED;
    scorer->target_has_moved |= target_moves;
    if (!scorer->score.valid || !scorer->target_has_moved || (!target_moves && !camera_moves))
        scorer->resting_place = place;
    Vec3 drift = vec3_sub(place, scorer->resting_place);
    drift.z = fmin(drift.z, 0);
    return target_moves ? vec3_length(drift) : 0;
}

void scorer_add_step(Scorer *scorer, const Motion *motion, const Scene *scene, const Input *input,
                     double dt) {
    const Camera *camera = scene_camera(scene);
    if (!motion->has_target || !may_follow(camera)) return;

    bool moving = motion->speed > STILL_SPEED || motion->turn_rate > STILL_TURN_RATE;
    double lag =
        camera->controller->scripted ? apparent_lag(scorer, motion, moving) : camera_lag(camera);
    Score *score = &scorer->score;
    score->valid = true;
    score->worst_lag = fmax(score->worst_lag, lag);
    score->peak_turn_rate = fmax(score->peak_turn_rate, motion->turn_rate);
    if (is_target_hidden(motion, scene_world(scene), input->now.viewport))
        score->hidden_seconds += dt;

    bool prompted = motion->target_speed > STILL_SPEED || is_steering(camera, input, dt);
    scorer->unprompted = prompted ? 0 : scorer->unprompted + dt;
    if (moving) score->settle_seconds = fmax(score->settle_seconds, scorer->unprompted);
    score->settled = !moving && !prompted;
}
