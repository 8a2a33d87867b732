#include "check/survey/pilot.h"

#include "math/hash.h"
#include "math/scalar.h"

enum { WAY_COUNT = 12, SIGHT = 8, DROP_SIGHT = 5 };

static const double PERIOD = (double)PILOT_PERIOD / SURVEY_RATE;
static const double WAIST = 1.1;
static const double JUMP_HOLD = 0.5, JUMP_SECONDS = 1.2, DROP_SECONDS = 0.5;

// What the pilot can see from where it is.
typedef struct Outlook {
    const Avatar *avatar;
    const Collider *collider;
    const GroundMap *known, *own;
    Vec3 feet;
    bool stands;
} Outlook;

double pilot_random(uint64_t *state) {
    *state += 0x9e3779b97f4a7c15u;
    return (double)(hash_word(hash_word(*state >> 32, *state), 0) >> 11) * 0x1p-53;
}

static double between(Pilot *pilot, double low, double high) {
    return low + (high - low) * pilot_random(&pilot->random);
}

static bool chance(Pilot *pilot, double share) {
    return pilot_random(&pilot->random) < share;
}

// How far it is to a wall along a heading; SIGHT if there is none. A slope is no wall.
static double room_along(const Outlook *outlook, double yaw, Vec3 *normal) {
    Vec3 from = raised_by(outlook->feet, fmin(WAIST, fmax(outlook->avatar->height, 0.5)));
    Hit hit;
    if (!collider_cast(outlook->collider, cast_ray(from, yaw_forward(yaw), SIGHT), &hit) ||
        hit.normal.y > 0.6)
        return SIGHT;
    *normal = hit.normal;
    return hit.distance;
}

static double novelty_of(const Outlook *outlook, Vec3 place) {
    double visits =
        ground_map_visits(outlook->known, place) + ground_map_visits(outlook->own, place);
    return 1 / ((1 + visits) * (1 + visits));
}

// Whether there is a drop at a place beside the body. If so, the place becomes its bottom.
static bool find_drop(const Outlook *outlook, Vec3 *place) {
    Hit hit;
    if (!collider_cast(outlook->collider, cast_ray(raised_by(*place, WAIST), SURVEY_DOWN, INFINITY),
                       &hit))
        hit.point = ground_void_below(*place);
    if (hit.point.y > place->y - 1) return false;
    *place = hit.point;
    return true;
}

// A drop that has not been tried counts most, since a small one is easily missed. The cell just
// behind a wall counts too, since the wall may be a stair, or have a gap.
static double novelty_along(const Outlook *outlook, double yaw, double room, bool *drops) {
    Vec3 way = yaw_forward(yaw);
    double novelty = 0;
    for (int metres = 1; metres <= room + 1 && !*drops; metres++) {
        Vec3 place = vec3_add_scaled(outlook->feet, way, metres);
        *drops = outlook->stands && metres <= fmin(room, DROP_SIGHT) && find_drop(outlook, &place);
        novelty += (*drops          ? 6
                    : metres > room ? 0.5
                                    : 1) *
                   novelty_of(outlook, place) / (1 + 0.1 * metres);
    }
    return novelty;
}

// Takes the heading with the most novelty, and finds the nearest wall. Returns how far that is.
static double look_around(Pilot *pilot, const Outlook *outlook, Vec3 *wall_normal) {
    double first = between(pilot, 0, 360), best = -1, nearest = SIGHT, before = pilot->heading;
    for (int i = 0; i < WAY_COUNT; i++) {
        Vec3 normal = {0};
        bool drops = false;
        double yaw = first + 360.0 * i / WAY_COUNT, room = room_along(outlook, yaw, &normal);
        double onward = pilot->has_plan ? 1 + 0.2 * cos(radians(yaw - before)) : 1;
        double worth = (novelty_along(outlook, yaw, room, &drops) + 0.002 * room) * onward *
                       between(pilot, 1, 1.5);
        if (worth > best) best = worth, pilot->heading = yaw, pilot->nears_drop = drops;
        if (room < nearest) nearest = room, *wall_normal = normal;
    }
    return nearest;
}

static void plan(Pilot *pilot, const Outlook *outlook) {
    Vec3 normal = {0};
    double to_wall = look_around(pilot, outlook, &normal), roll = between(pilot, 0, 1);
    double into_wall = degrees(atan2(normal.x, normal.z));
    int side = chance(pilot, 0.5) ? 1 : -1;
    pilot->has_plan = true;
    pilot->is_near_wall = to_wall < SIGHT;
    pilot->seconds_done = 0;
    pilot->runs = chance(pilot, pilot->nears_drop ? 0.1 : 0.4);
    pilot->swing = chance(pilot, 0.3) ? side : 0;
    if (chance(pilot, 0.3))
        pilot->pitch = chance(pilot, 0.6) ? between(pilot, -25, -5) : between(pilot, -50, 25);
    pilot->seconds_left = between(pilot, 1, 2.5);
    if (to_wall < 2.5 && roll < 0.15) {
        pilot->manoeuvre = MANOEUVRE_HUG;
        // Of the two ways along the wall, the one nearer to new ground.
        pilot->heading = into_wall + copysign(55, angle_wrap(pilot->heading - into_wall));
    } else if (to_wall < 2.5 && roll < 0.23) {
        pilot->manoeuvre = MANOEUVRE_BACK_UP;
        pilot->heading = into_wall + side * between(pilot, 0, 45);
    } else if (roll > (to_wall < 4 ? 0.93 : 0.98)) {
        pilot->manoeuvre = MANOEUVRE_SWING;
        pilot->swing = side;
    } else {
        pilot->manoeuvre = MANOEUVRE_EXPLORE;
        pilot->seconds_left = between(pilot, 0.4, 1.2);
    }
}

// A different way each time, and straight back first.
static void struggle(Pilot *pilot) {
    bool goes_on = pilot->manoeuvre == MANOEUVRE_STRUGGLE;
    if (goes_on && pilot->seconds_left > 0) return;
    pilot->manoeuvre = MANOEUVRE_STRUGGLE;
    pilot->heading += goes_on ? 135 : 180;
    pilot->seconds_left = 0.8;
}

// The move keys that come nearest to a heading, which is `turn` degrees left of the view's.
static unsigned move_actions(double turn) {
    const double least = sin(radians(22.5));
    double forward = cos(radians(turn)), left = sin(radians(turn));
    return (forward > least) << ACTION_FORWARD | (forward < -least) << ACTION_BACK |
           (left > least) << ACTION_LEFT | (left < -least) << ACTION_RIGHT;
}

static unsigned look_actions(const Pilot *pilot, const View *view, double turn) {
    if (pilot->manoeuvre == MANOEUVRE_BACK_UP) turn = angle_wrap(turn + 180);
    if (pilot->swing != 0 && pilot->manoeuvre != MANOEUVRE_BACK_UP) turn = 90 * pilot->swing;
    double lift = pilot->pitch - degrees(asin(clamp(quat_forward(view->rotation).y, -1, 1)));
    return (turn > 15) << ACTION_TURN_LEFT | (turn < -15) << ACTION_TURN_RIGHT |
           (lift > 12) << ACTION_LOOK_UP | (lift < -12) << ACTION_LOOK_DOWN;
}

static unsigned jump_actions(Pilot *pilot, const FaultWatch *watch) {
    if (pilot->jump_seconds > JUMP_SECONDS) pilot->jump_seconds = 0;
    bool has_cause = pilot->blocked_periods == 1 || pilot->manoeuvre == MANOEUVRE_STRUGGLE;
    bool is_at_edge = watch->body.stance.over_drop && watch->body.air_seconds < PERIOD;
    bool jumps = watch->avatar.jump_height > 0.05 && chance(pilot, has_cause    ? 0.6
                                                                   : is_at_edge ? 0.3
                                                                                : 0.02);
    if (pilot->jump_seconds > 0 || jumps) pilot->jump_seconds += PERIOD;
    return (pilot->jump_seconds > 0 && pilot->jump_seconds < JUMP_HOLD) << ACTION_JUMP;
}

unsigned pilot_choose(Pilot *pilot, const FaultWatch *watch, const Scene *scene,
                      const GroundMap *known, GroundMap *own) {
    Stance stance = watch->body.stance;
    Outlook outlook = {&watch->avatar, &scene_world(scene)->collider, known, own, stance.feet,
                       stance.stands};
    bool is_blocked =
        pilot->has_plan && pilot->manoeuvre != MANOEUVRE_SWING &&
        pilot->seconds_done > 2.5 * PERIOD &&
        level_distance(stance.feet, pilot->last_feet) < 0.2 * watch->avatar.speed * PERIOD;
    pilot->blocked_periods = is_blocked ? pilot->blocked_periods + 1 : 0;
    pilot->last_feet = stance.feet;

    // Letting go drops it into what it has stepped over, and shows whether a fault lasts.
    const BodyWatch *body = &watch->body;
    bool is_adrift =
        body->has_stood && pilot->jump_seconds == 0 &&
        (stance.over_nothing || (stance.over_drop && body->air_seconds < DROP_SECONDS));
    if (is_adrift || view_watch_has_lost_target(&watch->view)) return 0;

    if (pilot->blocked_periods > (pilot->jump_seconds > 0 ? 4 : 1)) {
        ground_map_add(own, vec3_add(stance.feet, yaw_forward(pilot->heading)), 2, false);
        if (pilot->manoeuvre != MANOEUVRE_STRUGGLE) pilot->seconds_left = 0;
    }
    if (body_watch_is_held(&watch->body))
        struggle(pilot);
    else if (pilot->seconds_left <= 0)
        plan(pilot, &outlook);
    pilot->seconds_left -= PERIOD;
    pilot->seconds_done += PERIOD;

    // The picture's right gives its heading even when it looks straight down.
    const View *view = &watch->view.motion.view;
    Vec3 right = quat_rotate(view->rotation, (Vec3){1, 0, 0});
    double turn = angle_wrap(pilot->heading - degrees(atan2(-right.z, right.x)));
    unsigned actions = jump_actions(pilot, watch) | pilot->runs << ACTION_RUN;
    if (pilot->manoeuvre != MANOEUVRE_STRUGGLE) actions |= look_actions(pilot, view, turn);
    if (pilot->manoeuvre != MANOEUVRE_SWING) actions |= move_actions(turn);
    return actions;
}
