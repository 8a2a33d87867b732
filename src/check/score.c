#include "check/score.h"

#include "camera/controller.h"
#include "script/players.h"
#include "world/collide/cast.h"

enum { SEE_THROUGH_LIMIT = 16 }; // More solids than this in a row hide the target.

// Slower than these, the eye sees no movement.
static const double STILL_SPEED = 0.02;
static const double STILL_TURN_RATE = 0.5;

// A target that moves farther in a step than this plus this speed allows has been teleported.
static const double TELEPORT_DISTANCE = 1, TELEPORT_SPEED = 60;

static const double JOLT_SMOOTHING = 0.04; // A time constant.

static Vec3 point_ahead(const View *view) {
    return vec3_add(view->eye, quat_rotate(view->rotation, (Vec3){0, 0, -JOLT_REACH}));
}

static bool is_cut(const Motion *before, const Motion *motion, const Scene *scene, double dt) {
    if (motion->switched) {
        View own = camera_view(scene_camera(scene));
        return vec3_equal(own.eye, motion->view.eye) &&
               quat_angle_between(own.rotation, motion->view.rotation) < 1e-4;
    }
    if (scene_subject_teleported(scene)) return true;
    return before->has_target && motion->has_target &&
           vec3_distance(before->target, motion->target) > TELEPORT_DISTANCE + TELEPORT_SPEED * dt;
}

static bool aimed_point(const Camera *camera, Vec3 *target) {
    *target = camera->staged.subject;
    return camera->staged.has_subject || camera_target(camera, target);
}

Motion motion_measure(const Motion *before, const Scene *scene, double dt) {
    Motion motion = {.view = scene_view(scene), .camera = scene_camera_number(scene)};
    motion.has_target = aimed_point(scene_camera(scene), &motion.target);
    motion.switched = motion.camera != before->camera;
    motion.cut = is_cut(before, &motion, scene, dt);
    if (dt <= 0 || motion.cut) return motion;

    motion.velocities[0] = vec3_scale(vec3_sub(motion.view.eye, before->view.eye), 1 / dt);
    motion.velocities[1] =
        vec3_scale(vec3_sub(point_ahead(&motion.view), point_ahead(&before->view)), 1 / dt);
    motion.speed = vec3_length(motion.velocities[0]);
    motion.turn_rate = quat_angle_between(before->view.rotation, motion.view.rotation) / dt;
    return motion;
}

// An orbit has a target too, but follows it only if it is a character.
static bool follows(const Camera *camera) {
    Vec3 target;
    return aimed_point(camera, &target) &&
           (camera->staged.has_subject || camera->controller->scripted || camera->controller->lag ||
            camera_targets_character(camera));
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

// Finds the point to keep in sight: the follower's target, or else the player. Stages run only
// while their camera is on screen, so off screen their target is out of date.
static void find_target(Scorer *scorer, const Scene *scene, const Camera *follower) {
    const Character *player = scene_player(scene);
    bool is_stale = follower && follower != scene_camera(scene) && follower->staged.has_subject;
    if (player && (!follower || is_stale)) {
        scorer->target = character_focus(player);
        scorer->has_target = true;
    } else if (follower) {
        scorer->has_target |= aimed_point(follower, &scorer->target);
    }
}

// In first person, the player is not meant to be seen.
static bool is_first_person(const Scene *scene, Vec3 target, Vec3 eye) {
    const Character *player = scene_player(scene);
    return player && !follows(scene_camera(scene)) &&
           vec3_distance(target, eye) < player->height / 2;
}

bool target_is_hidden(Vec3 target, const View *view, const World *world, Viewport viewport) {
    if (!view_project(view, target, viewport.width, viewport.height).visible) return true;

    // From the target outwards, because a cast ignores the shape that it starts in: the character.
    Vec3 to_eye = vec3_sub(view->eye, target);
    Cast sight = {.origin = target,
                  .direction = vec3_normalize_or(to_eye, (Vec3){0, 1, 0}),
                  .distance = vec3_length(to_eye)};
    Hit hit;
    for (int i = 0; i < SEE_THROUGH_LIMIT; i++) {
        if (sight.distance <= 0 || !world_cast(world, sight, &hit)) return false;
        if (!shape_is_see_through(hit.shape)) break;
        sight.origin = vec3_add_scaled(hit.point, sight.direction, 1e-3);
        sight.distance -= hit.distance + 1e-3;
    }
    return true;
}

static bool is_steering(const Scene *scene, const Input *input, double dt) {
    Command c = scene_camera_command(scene, input, dt);
    return c.forward != 0 || c.right != 0 || c.up != 0 || c.yaw != 0 || c.pitch != 0 ||
           c.roll != 0 || c.zoom != 0;
}

// A Lua controller or a stage does not say where it aims. Its lag is how far the target has got
// from its resting place in the camera's frame, sideways or away: a wall only brings it nearer. A
// stage holds a place in the picture, at any depth.
static double apparent_lag(Scorer *scorer, const Camera *camera, bool target_moves,
                           bool camera_moves) {
    View view = camera_view(camera);
    Vec3 place = quat_rotate(quat_inverse(view.rotation), vec3_sub(scorer->target, view.eye));
    scorer->target_has_moved |= target_moves;
    if (!scorer->score.valid || !scorer->target_has_moved || (!target_moves && !camera_moves))
        scorer->resting_place = place;
    Vec3 rest = scorer->resting_place;
    if (camera->staged.has_subject) {
        bool scales = view.lens.projection == PROJECTION_PERSPECTIVE && rest.z < -1e-3;
        rest = scales ? vec3_scale(rest, place.z / rest.z) : (Vec3){rest.x, rest.y, place.z};
    }
    Vec3 drift = vec3_sub(place, rest);
    drift.z = fmin(drift.z, 0);
    return target_moves ? vec3_length(drift) : 0;
}

static void add_jolt(Scorer *scorer, const Motion *motion, double dt) {
    if (dt <= 0 || motion->cut) return;
    double kept = exp(-dt / JOLT_SMOOTHING);
    for (int i = 0; i < 2; i++) {
        // The exact response of both filters to a velocity that is constant through the step.
        Vec3 velocity = motion->velocities[i], gap = vec3_sub(scorer->smoothed[i], velocity);
        scorer->smoothed[i] = vec3_add_scaled(velocity, gap, kept);
        scorer->twice_smoothed[i] = vec3_add_scaled(
            vec3_lerp(velocity, scorer->twice_smoothed[i], kept), gap, kept * dt / JOLT_SMOOTHING);
        double acceleration =
            vec3_distance(scorer->smoothed[i], scorer->twice_smoothed[i]) / JOLT_SMOOTHING;
        scorer->squared_acceleration += acceleration * acceleration * dt / 2;
    }
    scorer->seconds += dt;
    scorer->score.jolt = sqrt(scorer->squared_acceleration / scorer->seconds);
}

void scorer_add_step(Scorer *scorer, const Motion *motion, const Scene *scene, const Input *input,
                     double dt) {
    const Camera *camera = scene_camera(scene), *follower = find_follower(scorer, scene);
    Vec3 before = scorer->target;
    bool had_target = scorer->has_target;
    find_target(scorer, scene, follower);
    bool target_moves =
        had_target && dt > 0 && vec3_distance(before, scorer->target) > STILL_SPEED * dt;
    bool moving = motion->speed > STILL_SPEED || motion->turn_rate > STILL_TURN_RATE;

    Score *score = &scorer->score;
    if (follower ? follower == camera : scorer->has_target) {
        double lag = camera->controller->scripted || camera->staged.has_subject
                         ? apparent_lag(scorer, camera, target_moves, moving)
                         : 0;
        score->worst_lag = fmax(score->worst_lag, fmax(lag, camera_lag(camera)));
        score->valid = true;
    }
    score->peak_turn_rate = fmax(score->peak_turn_rate, motion->turn_rate);
    add_jolt(scorer, motion, dt);
    scorer->hidden =
        scorer->has_target && !is_first_person(scene, scorer->target, motion->view.eye) &&
        target_is_hidden(scorer->target, &motion->view, scene_world(scene), input->now.viewport);
    if (scorer->hidden) score->hidden_seconds += dt;

    bool prompted = target_moves || motion->switched || is_steering(scene, input, dt);
    scorer->unprompted = prompted ? 0 : scorer->unprompted + dt;
    if (moving) score->settle_seconds = fmax(score->settle_seconds, scorer->unprompted);
    score->settled = !moving && !prompted;
}
