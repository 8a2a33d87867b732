#include "check/survey/view_watch.h"

#include "camera/controller.h"
#include "script/players.h"

static const double DT = 1.0 / SURVEY_RATE;

static const double MOMENT = 1; // A target may be hidden for this long.
// A fault that goes on is reported in parts, to keep takes short.
static const double LONGEST_FAULT = 4;
static const double FIGURE_RADIUS = 0.25;
static const double CLOSE_UP = 2; // From nearer than this, a figure overflows the picture.
static const double JOLT_DISTANCE = 0.3, JOLT_ANGLE = 5, LEAST_PULL = 0.02;

// ---- Hidden

// Whether all of a figure around the target is hidden, as it is not by a thin pole.
static bool figure_is_hidden(Vec3 target, const View *view, const World *world, Viewport viewport) {
    if (!target_is_hidden(target, view, world, viewport)) return false;
    const Vec3 sides[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Vec3 way = quat_rotate(view->rotation, sides[i]);
        Hit wall;
        if (!collider_cast(&world->collider, cast_ray(target, way, FIGURE_RADIUS), &wall) &&
            !target_is_hidden(vec3_add_scaled(target, way, FIGURE_RADIUS), view, world, viewport))
            return false;
    }
    return true;
}

static bool has_clear_line(const Collider *collider, Vec3 from, Vec3 to, double radius) {
    Vec3 way = vec3_sub(to, from);
    Hit hit;
    return !collider_cast(
        collider,
        (Cast){from, vec3_normalize_or(way, SURVEY_UP), vec3_length(way), .radius = radius}, &hit);
}

static bool is_hidden(const ViewWatch *watch, const Scene *scene, Viewport viewport) {
    if (!watch->scorer.hidden) return false;
    const World *world = scene_world(scene);
    const View *view = &watch->motion.view;
    Vec3 target = watch->scorer.target, head;
    // A boom keeps the top of the figure in sight, and not its middle.
    bool has_boom = camera_boom_root(scene_camera(scene), &head);
    if (has_boom && !target_is_hidden(head, view, world, viewport)) return false;
    if (vec3_distance(target, view->eye) < CLOSE_UP &&
        has_clear_line(&world->collider, has_boom ? head : target, view->eye, 0))
        return false;
    // The middle of a group may be inside a wall while its members are in plain sight.
    const Character *player = scene_player(scene);
    return figure_is_hidden(target, view, world, viewport) &&
           (!player || figure_is_hidden(character_focus(player), view, world, viewport));
}

// ---- Clipped

// A solid around a third-person body is its own figure, which a close camera may enter.
static bool is_own_figure(const Collider *collider, const Shape *shape, Vec3 body, Vec3 eye) {
    Hit hit;
    return vec3_distance(body, eye) > 1e-3 &&
           level_distance(shape->position, body) < FIGURE_RADIUS &&
           collider_shape_nearest(collider, shape, body, 0.01, &hit);
}

// Whether a solid reaches into the pyramid from the eye to the near plane, and where.
static bool is_clipped(const View *view, const Collider *collider, Viewport viewport, Vec3 body,
                       Vec3 *at) {
    if (view->lens.projection != PROJECTION_PERSPECTIVE) return false;
    Vec3 corners[4];
    view_corners(view, viewport_aspect(viewport), 0.98 * view->lens.near, corners);
    double reach = fmax(vec3_distance(view->eye, corners[0]), vec3_distance(view->eye, corners[2]));
    Hit hit;
    if (!collider_nearest(collider, view->eye, reach, &hit) || shape_is_see_through(hit.shape) ||
        is_own_figure(collider, hit.shape, body, view->eye))
        return false;
    *at = hit.point;
    if (hit.distance < 0) return true;
    for (int i = 0; i < 4; i++)
        if (!has_clear_line(collider, view->eye, corners[i], 0) ||
            !has_clear_line(collider, corners[i], corners[(i + 1) % 4], 0) ||
            !has_clear_line(collider, corners[i], corners[(i + 2) % 4], 0))
            return true;
    return false;
}

// ---- Jolt

static Vec3 orientation_of(const View *view) {
    return quat_rotate(view->rotation, (Vec3){0, 1, -1});
}

// How much of a follow camera's reach to one side is extended, from 0 to 1. Only a solid lowers it.
static double shoulder_of(const Camera *camera) {
    const OptionTable *state = camera->controller->scripted ? NULL : camera->controller->state;
    const Option *shoulder = state ? options_find(state, "shoulder", NULL) : NULL;
    return shoulder ? option_get(shoulder, camera).number : 1;
}

// Whether the camera came closer to its target because a solid was in the way of where it was.
static bool is_pulled_in(const Motion *before, const Motion *now, const Scene *scene) {
    Vec3 arm = vec3_sub(before->view.eye, before->target), root;
    if (!now->has_target || !before->has_target ||
        vec3_distance(now->view.eye, now->target) > vec3_length(arm) - LEAST_PULL)
        return false;
    const Collider *collider = &scene_world(scene)->collider;
    double radius = 0.4 + 2 * now->view.lens.near;
    if (!camera_boom_root(scene_camera(scene), &root)) root = now->target;
    Hit hit;
    return !has_clear_line(collider, root, vec3_add(now->target, arm), radius) ||
           collider_nearest(collider, now->view.eye, radius, &hit);
}

// How far `middle` lies off the way from `first` to `last`: 0 for a change of speed, however
// sudden.
static double spike(Vec3 first, Vec3 middle, Vec3 last) {
    return (vec3_distance(first, middle) + vec3_distance(middle, last) -
            vec3_distance(first, last)) /
           2;
}

// A jolt is one step that goes much farther than those on either side of it. A key can cut a quick
// motion short, which looks like a small one. Returns its size, or 0.
static double find_jolt(const ViewChange changes[3]) {
    const ViewChange *a = &changes[0], *b = &changes[1], *c = &changes[2];
    if (a->explained || b->explained || c->explained) return 0;
    double usual = fmin(vec3_length(a->move), vec3_length(c->move));
    double move = spike(a->move, b->move, c->move), turn = spike(a->turn, b->turn, c->turn);
    double zoom = spike((Vec3){.x = a->zoom}, (Vec3){.x = b->zoom}, (Vec3){.x = c->zoom});
    double angle = fmax(degrees(turn), zoom);
    double leeway = b->keys_changed || c->keys_changed ? 3 : 1;
    if (move < leeway * JOLT_DISTANCE + usual && angle < leeway * JOLT_ANGLE) return 0;
    return fmax(move, JOLT_REACH * radians(angle));
}

static void watch_for_jolt(ViewWatch *watch, const Motion *before, const Scene *scene,
                           const Input *input, bool was_falling, double time, Fault **faults) {
    const View *view = &watch->motion.view;
    ViewChange *changes = watch->changes;
    changes[0] = changes[1];
    changes[1] = changes[2];
    changes[2] = (ViewChange){
        .move = vec3_sub(view->eye, before->view.eye),
        .turn = vec3_sub(orientation_of(view), orientation_of(&before->view)),
        .zoom = view->lens.fov - before->view.lens.fov,
        .keys_changed = arrlen(input->events) > 0,
        .shoulder = shoulder_of(scene_camera(scene)),
        .at = watch->stance.feet,
    };
    const Character *player = scene_player(scene);
    bool is_sudden = vec3_distance(changes[1].move, changes[2].move) > JOLT_DISTANCE / 2;
    changes[2].explained = watch->steps < 3 || was_falling || (player && player->teleported) ||
                           scene_subject_teleported(scene) ||
                           (watch->motion.cut && watch->motion.switched) ||
                           (is_sudden && (changes[2].shoulder < changes[1].shoulder ||
                                          is_pulled_in(before, &watch->motion, scene)));
    double size = watch->steps < 3 ? 0 : find_jolt(changes);
    if (size > 0)
        arrput(*faults,
               ((Fault){FAULT_JOLT, changes[1].at, changes[1].at, size, time - DT, time - DT}));
}

// ---- Steps

static void end_fault(Fault *fault, Fault **faults) {
    bool is_clip = fault->kind == FAULT_CLIPPED;
    fault->shown = fault->began + (is_clip ? floor(fault->size / DT / 2) * DT : MOMENT / 2);
    if (fault->size > (is_clip ? 0 : MOMENT)) arrput(*faults, *fault);
    fault->size = 0;
}

static void follow_fault(Fault *fault, bool present, Fault beginning, Fault **faults) {
    if (present && fault->size == 0) *fault = beginning;
    if (present) fault->size += DT;
    if (present) fault->ended_at = beginning.at;
    // The pilot stands still to see whether the target stays hidden, and that is the place.
    if (present && fault->kind == FAULT_HIDDEN && fault->size < MOMENT) fault->at = beginning.at;
    if (!present || fault->size > LONGEST_FAULT - DT / 2) end_fault(fault, faults);
}

void view_watch_step(ViewWatch *watch, const Scene *scene, const Input *input, Stance stance,
                     double time, Fault **faults) {
    double dt = watch->steps == 0 ? 0 : DT;
    Motion before = watch->motion;
    watch->motion = motion_measure(&before, scene, dt);
    scorer_add_step(&watch->scorer, &watch->motion, scene, input, dt);
    // A character falls even where it has never stood; a walker holds its height there.
    bool is_falling = stance.over_nothing && (watch->has_stood || scene_player(scene));
    watch_for_jolt(watch, &before, scene, input, is_falling || watch->is_falling, time, faults);
    watch->stance = stance;
    watch->has_stood |= stance.stands;
    watch->is_falling = is_falling;
    if (watch->steps++ == 0) return;

    Viewport viewport = input->now.viewport;
    Vec3 at = stance.feet;
    bool hidden = !is_falling && is_hidden(watch, scene, viewport);
    follow_fault(&watch->hidden, hidden, (Fault){FAULT_HIDDEN, at, at, .began = time}, faults);
    bool clipped = !is_falling && is_clipped(&watch->motion.view, &scene_world(scene)->collider,
                                             viewport, stance.point, &at);
    follow_fault(&watch->clipped, clipped, (Fault){FAULT_CLIPPED, at, at, .began = time}, faults);
}

void view_watch_finish(ViewWatch *watch, Fault **faults) {
    end_fault(&watch->hidden, faults);
    end_fault(&watch->clipped, faults);
}

bool view_watch_has_lost_target(const ViewWatch *watch) {
    return watch->hidden.size > MOMENT / 5 && watch->hidden.size < 1.3 * MOMENT;
}
