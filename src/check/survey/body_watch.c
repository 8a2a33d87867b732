#include "check/survey/body_watch.h"

#include "check/survey/trap.h"

static const double DT = 1.0 / SURVEY_RATE;

// A script that brings a falling body back sooner than this has dealt with the fall.
static const double FALL_SECONDS = 4, HOVER_SECONDS = 1;
static const double STUCK_SECONDS = 6, SECONDS_EACH_WAY = 0.5, HELD_SECONDS = 1.5;

static bool has_fallen(BodyWatch *watch, Stance stance) {
    bool is_level = fabs(stance.point.y - watch->stance.point.y) < 0.5 * DT;
    if (!stance.over_nothing) watch->void_seconds = watch->hover_seconds = 0;
    if (!stance.over_nothing) return false;
    watch->void_seconds += DT;
    watch->hover_seconds = is_level ? watch->hover_seconds + DT : 0;
    // In a scene with no solid ground at all, a walker holds its height by design.
    if (!watch->needs_ground) return false;
    return watch->hover_seconds >= HOVER_SECONDS ||
           (watch->void_seconds >= FALL_SECONDS && stance.feet.y < watch->last_stood.y - 1);
}

static void restart_pressing(BodyWatch *watch, Vec3 anchor, double time) {
    watch->anchor = anchor;
    watch->anchor_time = time;
    watch->pressing = 0;
    memset(watch->pressing_way, 0, sizeof watch->pressing_way);
}

static void look_for_trap(BodyWatch *watch, const Avatar *avatar, const Scene *scene, Stance stance,
                          double time) {
    Vec3 feet = stance.feet;
    if (watch->trapped) {
        watch->trapped = stance.on_foot && level_distance(feet, watch->trap) < 1.5 * TRAP_REACH &&
                         !(stance.stands && feet.y > watch->ledge.y - 0.05);
        if (watch->trapped) return;
        watch->ledge.y = -INFINITY;
    }
    if (!stance.stands) return;
    double climb = fmax(avatar->step_height, avatar->jump_height);
    bool has_dropped = watch->has_stood && feet.y < watch->ledge.y - climb - 0.01;
    watch->trapped =
        has_dropped && trap_holds(avatar, &scene_world(scene)->collider, feet, watch->ledge);
    if (watch->trapped) {
        watch->trap = feet;
        restart_pressing(watch, feet, watch->ledge_time);
    } else if (has_dropped || !watch->has_stood || feet.y >= watch->ledge.y - 0.01) {
        watch->ledge = feet;
        watch->ledge_time = time;
    }
}

static bool is_stuck(BodyWatch *watch, const Avatar *avatar, const Scene *scene, const Input *input,
                     Stance stance, double time) {
    // Jumping on the spot gets it nowhere, but riding a lift does.
    bool has_moved = level_distance(stance.feet, watch->anchor) > fmin(0.6, avatar->speed / 4) ||
                     fabs(stance.feet.y - watch->anchor.y) > avatar->jump_height + 1;
    if ((has_moved && !watch->trapped) || avatar->speed < 0.02 || stance.over_nothing) {
        restart_pressing(watch, stance.feet, time);
        return false;
    }
    bool is_pressing = false, tried_all = true;
    for (int way = 0; way < 4; way++) {
        bool held = keys_overlap(input->down, avatar_keys(scene, ACTION_BIT(ACTION_FORWARD + way)));
        watch->pressing_way[way] += held * DT;
        is_pressing |= held;
        tried_all &= watch->pressing_way[way] >= SECONDS_EACH_WAY;
    }
    watch->pressing += is_pressing * DT;
    return tried_all && watch->pressing >= STUCK_SECONDS;
}

bool body_watch_step(BodyWatch *watch, const Avatar *avatar, const Scene *scene, const Input *input,
                     double time, Fault *fault) {
    Stance stance = avatar_stance(avatar, scene);
    if (time == 0) {
        watch->stance = stance;
        watch->last_stood = watch->anchor = stance.feet;
    }
    look_for_trap(watch, avatar, scene, stance, time);
    if (stance.stands) {
        watch->has_stood = true;
        watch->last_stood = stance.feet;
        watch->last_stood_time = time;
    }
    watch->needs_ground = watch->has_stood || avatar->kind == AVATAR_CHARACTER;
    if (stance.feet.y > watch->last_stood.y - 0.5) watch->went_down = stance.feet;
    watch->air_seconds = time - watch->last_stood_time;
    bool fell = has_fallen(watch, stance);
    bool is_steered = stance.on_foot || scene_camera_number(scene) == avatar->camera;
    bool stuck = is_steered && is_stuck(watch, avatar, scene, input, stance, time);
    watch->stance = stance;
    // Of the falls at one place, the best to show is one that was no long leap.
    double left = watch->last_stood_time,
           leap = level_distance(watch->last_stood, watch->went_down);
    if (fell)
        *fault = (Fault){FAULT_FELL, watch->last_stood,     watch->went_down, 1 / (1 + leap),
                         left,       fmin(time, left + 0.5)};
    if (stuck)
        *fault = (Fault){FAULT_STUCK, watch->anchor, watch->anchor, 0, watch->anchor_time, time};
    return fell || stuck;
}

bool body_watch_is_held(const BodyWatch *watch) {
    return watch->trapped || watch->pressing > HELD_SECONDS;
}
