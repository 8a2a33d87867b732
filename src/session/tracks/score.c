#include "session/tracks/score.h"

#include "base/text.h"
#include "camera/controller.h"
#include "world/collide/cast.h"

// Slower than these, the eye sees no movement.
static const double STILL_SPEED = 0.02;
static const double STILL_TURN_RATE = 0.5;

Motion motion_measure(const Motion *before, const Scene *scene, double dt) {
    Motion motion = {.view = scene_view(scene), .camera = scene_camera_number(scene)};
    motion.has_target = camera_target(scene_camera(scene), &motion.target);
    View own = camera_view(scene_camera(scene));
    motion.switched = motion.camera != before->camera;
    bool cut = motion.switched && vec3_equal(own.eye, motion.view.eye) &&
               quat_angle_between(own.rotation, motion.view.rotation) < 1e-4;
    if (dt <= 0 || cut) return motion;

    motion.speed = vec3_distance(before->view.eye, motion.view.eye) / dt;
    motion.turn_rate = quat_angle_between(before->view.rotation, motion.view.rotation) / dt;
    return motion;
}

// A camera written in Lua may follow; of the built-in ones with a target, only one does.
static bool follows(const Camera *camera) {
    Vec3 target;
    return camera_target(camera, &target) &&
           (camera->controller->scripted ||
            text_equal(controller_name(camera->controller), "follow"));
}

// The active camera if it follows, else the last one that did, else the file's first that does.
static const Camera *find_follower(Scorer *scorer, const Scene *scene) {
    const Camera *camera = scene_camera(scene);
    if (follows(camera)) {
        scorer->follower = scene_camera_number(scene);
        return camera;
    }
    for (int i = 1; !scorer->has_target && (camera = scene_camera_at(scene, i)); i++)
        if (scorer->follower == 0 && follows(camera)) scorer->follower = i;
    return scene_camera_at(scene, scorer->follower);
}

static bool is_hidden(Vec3 target, const View *view, const World *world, Viewport viewport) {
    if (!view_project(view, target, viewport.width, viewport.height).visible) return true;

    // From the target outwards, because a cast ignores the shape that it starts in: the character.
    Vec3 to_eye = vec3_sub(view->eye, target);
    Cast sight = {.origin = target,
                  .direction = vec3_normalize_or(to_eye, (Vec3){0, 1, 0}),
                  .distance = vec3_length(to_eye)};
    Hit hit;
    return world_cast(world, sight, &hit);
}

static bool is_steering(const Scene *scene, const Input *input, double dt) {
    Command c = scene_camera_command(scene, input, dt);
    return c.forward != 0 || c.right != 0 || c.up != 0 || c.yaw != 0 || c.pitch != 0 ||
           c.roll != 0 || c.zoom != 0;
}

// A Lua controller does not say where it aims. Its lag is how far the target has got from its
// resting place in the camera's frame, sideways or away: a wall only brings it nearer.
static double apparent_lag(Scorer *scorer, const View *view, bool target_moves, bool camera_moves) {
    Vec3 place = quat_rotate(quat_inverse(view->rotation), vec3_sub(scorer->target, view->eye));
    scorer->target_has_moved |= target_moves;
    if (!scorer->score.valid || !scorer->target_has_moved || (!target_moves && !camera_moves))
        scorer->resting_place = place;
    Vec3 drift = vec3_sub(place, scorer->resting_place);
    drift.z = fmin(drift.z, 0);
    return target_moves ? vec3_length(drift) : 0;
}

void scorer_add_step(Scorer *scorer, const Motion *motion, const Scene *scene, const Input *input,
                     double dt) {
    const Camera *camera = scene_camera(scene), *follower = find_follower(scorer, scene);
    Vec3 before = scorer->target;
    bool had_target = scorer->has_target;
    if (follower) scorer->has_target |= camera_target(follower, &scorer->target);
    bool target_moves =
        had_target && dt > 0 && vec3_distance(before, scorer->target) > STILL_SPEED * dt;
    bool moving = motion->speed > STILL_SPEED || motion->turn_rate > STILL_TURN_RATE;

    Score *score = &scorer->score;
    if (follower && follower == camera) {
        View own = camera_view(camera);
        double lag = camera->controller->scripted ? apparent_lag(scorer, &own, target_moves, moving)
                                                  : camera_lag(camera);
        score->worst_lag = fmax(score->worst_lag, lag);
        score->valid = true;
    }
    score->peak_turn_rate = fmax(score->peak_turn_rate, motion->turn_rate);
    if (scorer->has_target &&
        is_hidden(scorer->target, &motion->view, scene_world(scene), input->now.viewport))
        score->hidden_seconds += dt;

    bool prompted = target_moves || motion->switched || is_steering(scene, input, dt);
    scorer->unprompted = prompted ? 0 : scorer->unprompted + dt;
    if (moving) score->settle_seconds = fmax(score->settle_seconds, scorer->unprompted);
    score->settled = !moving && !prompted;
}
