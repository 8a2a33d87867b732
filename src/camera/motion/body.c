// The body collides as a column of spheres that starts a step's height above the feet, so steps
// pass beneath it. A ray from the top finds the ground, and the feet follow that.
#include "camera/motion/body.h"

#include "camera/motion/jump.h"
#include "camera/motion/push.h"
#include "camera/pose.h"
#include "math/smooth.h"

enum { STRIDE_LIMIT = 64 };

static const double CLEARANCE = 1e-3;
static const double MIN_STRIDE = 0.2;
static const double STRAIGHTEN_HALF_LIFE = 0.08;
static const double MAX_GUESSED_HEIGHT = 10;

// A body and its collision geometry, for the length of one step.
typedef struct Walker {
    Body *body;
    const Collider *collider;
    Vec3 up, down;
    Vec3 top;    // The centre of the top sphere.
    double lift; // How far `top` is above the carried point.
    double radius;
} Walker;

static double feet_below_top(const Walker *walker) {
    return walker->body->height + walker->lift - walker->body->crouch;
}

static Hull hull_of(const Walker *walker) {
    const Body *body = walker->body;
    // With room for a step beneath it, a jump would reach a ledge that much higher than it rose.
    double lowest = (body->jumping ? 0 : body->step_height) + walker->radius + CLEARANCE;
    double tall = body->height + walker->lift - fmax(0, body->crouch);
    return (Hull){.radius = walker->radius,
                  .up = walker->up,
                  .drop = fmax(0, tall - lowest),
                  .on_foot = true,
                  .step_height = body->step_height,
                  .gradient = tan(radians(body->max_slope)),
                  .rests_on_rim = body->crouch_blocked && body->crouch < 0,
                  .in_figure = body->in_figure};
}

static bool find_ground(const Collider *collider, Vec3 from, Vec3 up, Hit *ground) {
    Cast ray = cast_ray(vec3_add_scaled(from, up, CLEARANCE), vec3_scale(up, -1), INFINITY);
    if (!collider_cast(collider, ray, ground)) return false;
    ground->distance = fmax(0, ground->distance - CLEARANCE);
    return true;
}

// With nothing below, the feet are taken to be at the level of the origin, where most scenes have
// their ground, so that low solids still block the body.
static double guess_height(BodyPoint point) {
    return clamp(vec3_dot(*point.position, point.up), 0, MAX_GUESSED_HEIGHT);
}

// A target that is only just under a terrain was meant to be on it. Anything deeper, with nothing
// to stand on, was placed as if the ground were flat.
static void lift_out_of_terrain(const Body *body, BodyPoint point, const Collider *collider,
                                bool has_ground) {
    double depth = collider_depth_under_terrain(collider, *point.position, point.up, INFINITY);
    bool is_shallow = !point.is_eye && depth <= body->step_height;
    if (depth == 0 || (has_ground && !is_shallow)) return;
    double height = is_shallow ? 0 : guess_height(point);
    *point.position = vec3_add_scaled(*point.position, point.up, depth + height);
}

// A body that was given its height starts on the ground, and one that stood on it stays on it.
static void place(Body *body, BodyPoint point, const Step *step) {
    const Collider *collider = step->collider;
    Hit ground;
    bool below = find_ground(collider, *point.position, point.up, &ground);
    // In the first frame a character may be on a solid that `draw` has yet to make.
    bool lost_ground = body->grounded && !below && (step->dt > 0 || !body->always_falls);
    bool stands = body->seeks_ground || lost_ground;
    Cast overhead = cast_ray(*point.position, point.up, INFINITY); // An edit may raise the ground.
    if (stands && (below || collider_cast(collider, overhead, &ground)))
        *point.position = vec3_add_scaled(ground.point, point.up, body->height);
    else
        lift_out_of_terrain(body, point, collider, below);
    body->seeks_ground = false;
    body->legs_overlap = true;
}

static void measure_height(Body *body, BodyPoint point, const Collider *collider) {
    Hit ground;
    body->has_height = find_ground(collider, *point.position, point.up, &ground);
    if (!body->has_height)
        body->height = guess_height(point);
    else
        body->height = body->placed ? fmax(ground.distance, body->height) : ground.distance;
    body->grounded = body->has_height;
}

// Moves the top sphere up, or down if `distance` is negative, and leaves the feet where they are.
// False if a solid stopped it.
static bool move_top(Walker *walker, double distance) {
    if (distance == 0) return true;
    Hull hull = distance > 0 ? (Hull){.radius = walker->radius} : hull_of(walker);
    Vec3 direction = distance > 0 ? walker->up : walker->down;
    double room =
        hull_free_distance(walker->collider, &hull, walker->top, direction, fabs(distance));
    walker->top = vec3_add_scaled(walker->top, direction, room);
    walker->body->crouch -= copysign(room, distance);
    return room == fabs(distance);
}

static double gradient_of(Vec3 normal, Vec3 up) {
    return vec3_length(vec3_flatten(normal, up)) / vec3_dot(normal, up);
}

// Puts the feet on ground that has risen, or has fallen by no more than a step or a slope. The top
// follows a slope at once, and is left to ease over a step. Returns the drop that is left below the
// feet: INFINITY where there is no ground.
static double follow_ground(Walker *walker, double stride) {
    Body *body = walker->body;
    Hull hull = hull_of(walker);
    Hit ground;
    if (!collider_cast(walker->collider, cast_ray(walker->top, walker->down, INFINITY), &ground))
        return INFINITY;
    double gap = settle(ground.distance - feet_below_top(walker));
    double reach = body->grounded ? fmax(body->step_height, stride * hull.gradient) + CLEARANCE : 0;
    if (gap > reach || !hull_can_stand(&hull, ground.normal)) return fmax(gap, 0);

    // Between two samples, rough ground may be steeper than at either.
    double gradient = gradient_of(ground.normal, walker->up);
    double slope = 2 * stride * fmax(gradient, body->last_gradient);
    body->last_gradient = gradient;
    body->crouch -= gap;
    move_top(walker, -clamp(gap, -slope, slope));
    return 0;
}

// A cast of the lowest sphere down to the feet, which finds the rim of a drop.
static Cast rim_cast(const Walker *walker, const Hull *hull) {
    Vec3 lowest = vec3_add_scaled(walker->top, walker->down, hull->drop);
    double distance = feet_below_top(walker) - hull->drop;
    return (Cast){lowest, walker->down, distance, .radius = hull->radius};
}

static bool is_underfoot(const Walker *walker, const Hull *hull, const Hit *hit) {
    double below_top = vec3_dot(vec3_sub(walker->top, hit->point), walker->up);
    return fabs(below_top - feet_below_top(walker)) < 10 * CLEARANCE &&
           hull_can_stand(hull, hit->normal);
}

// Whether the feet still rest on the rim of the drop, which also carries them across a crack.
static bool is_on_rim(const Walker *walker, double gap) {
    Hull hull = hull_of(walker);
    Hit rim;
    return gap > hull.step_height &&
           collider_cast(walker->collider, rim_cast(walker, &hull), &rim) &&
           is_underfoot(walker, &hull, &rim);
}

// The moving solid that the feet stood on before its move, if any. One under the middle of the feet
// counts first, then still ground there, and then a rim.
static const Mover *find_platform(const Walker *walker) {
    const Collider *collider = walker->collider;
    const Mover *movers = collider_motion(collider)->movers;
    Hull hull = hull_of(walker);
    Cast ray = cast_ray(walker->top, walker->down, feet_below_top(walker) + 10 * CLEARANCE);
    const Mover *rim = NULL;
    Hit hit;
    for (ptrdiff_t i = 0; i < arrlen(movers); i++) {
        const Mover *mover = &movers[i];
        double reach = mover->radius + ray.distance + hull.radius;
        if (vec3_distance(mover->before.position, walker->top) > reach) continue;
        if (collider_shape_cast(collider, &mover->before, ray, &hit) &&
            is_underfoot(walker, &hull, &hit))
            return mover;
        if (collider_shape_cast(collider, &mover->before, rim_cast(walker, &hull), &hit) &&
            is_underfoot(walker, &hull, &hit))
            rim = mover;
    }
    ray.ignores_movers = true;
    return rim && !collider_cast(collider, ray, &hit) ? rim : NULL;
}

// Lowers the feet: first by straightening any crouch, then by moving the whole body, which slides
// off whatever it hits. False if the body is wedged.
static bool lower_feet(Walker *walker, double distance) {
    double straightened = clamp(walker->body->crouch, 0, distance);
    walker->body->crouch -= straightened;
    distance -= straightened;
    Hull hull = hull_of(walker);
    hull.on_foot = false;
    Vec3 from = walker->top, move = vec3_scale(walker->down, distance);
    walker->top = hull_slide(walker->collider, &hull, from, move, NULL);
    return vec3_dot(vec3_sub(from, walker->top), walker->up) >= distance / 10;
}

// Raises the whole body, which slides along a sloping ceiling and is stopped by a flat one.
static void rise(Walker *walker, double distance) {
    Hull hull = hull_of(walker);
    hull.on_foot = false;
    Vec3 from = walker->top;
    walker->top = hull_slide(walker->collider, &hull, from, vec3_scale(walker->up, distance), NULL);
    double risen = vec3_dot(vec3_sub(walker->top, from), walker->up);
    if (risen < distance / 2) walker->body->fall_speed = 0;
}

// In a jump the lowest sphere meets a slope or a rim before the feet do. If it does so within this
// drop, the feet go onto that.
static bool land_on_sphere(Walker *walker, double drop, double gap) {
    Hull hull = hull_of(walker);
    Cast cast = rim_cast(walker, &hull);
    cast.distance = drop;
    Hit hit;
    if (drop >= gap || !collider_cast(walker->collider, cast, &hit) ||
        !hull_can_stand(&hull, hit.normal))
        return false;
    double to_rim = vec3_dot(vec3_sub(walker->top, hit.point), walker->up) - feet_below_top(walker);
    walker->body->crouch -= gap > hull.step_height ? to_rim : gap;
    return true;
}

// Speeds up the fall, and returns how far that takes the body down.
static double accelerate_fall(Body *body, double dt) {
    double drop = (body->fall_speed + body->gravity * dt / 2) * dt;
    body->fall_speed += body->gravity * dt;
    body->supported = false;
    return drop;
}

// A body that holds its height over nothing comes down from a jump to where that began.
static double drop_over_nothing(const Body *body) {
    return body->always_falls ? INFINITY : fmax(body->jump_rise, 0);
}

static void fall(Walker *walker, double gap, double dt) {
    Body *body = walker->body;
    bool hovers = gap == INFINITY && !body->always_falls;
    if (gap == INFINITY) gap = drop_over_nothing(body);
    double drop = accelerate_fall(body, dt);
    bool airborne = drop < 0 || body->fall_speed < 0;
    if (airborne)
        rise(walker, -drop);
    else
        airborne = gap > 0 && !is_on_rim(walker, gap) &&
                   !(body->jumping && land_on_sphere(walker, drop, gap)) &&
                   lower_feet(walker, fmin(drop, gap)) && drop < gap;
    if (body->jumping) body->jump_rise -= drop;
    if (!airborne) jump_land(body);
    body->grounded = !airborne && !hovers;
}

// Eases `crouch` to 0. A spring turns stairs into a ramp, where damping would jolt at each one.
static void straighten(Walker *walker, double dt) {
    Body *body = walker->body;
    double crouch = body->crouch;
    spring(&crouch, &body->crouch_speed, 0, STRAIGHTEN_HALF_LIFE, dt);
    body->crouch_blocked = !move_top(walker, body->crouch - settle(crouch));
    if (body->crouch_blocked || body->crouch == 0) body->crouch_speed = 0;
}

// Takes the body out of a solid that it was placed in, or that appeared around it. One that could
// walk on through such a solid might come out in a pocket with no way back.
static void leave_solids(Walker *walker, bool is_eye) {
    Hit nearest;
    walker->body->in_figure = !is_eye && collider_contains(walker->collider, walker->top);
    if (walker->body->in_figure) return;
    Hull hull = hull_of(walker);
    walker->top = hull_escape(walker->collider, &hull, walker->top);
    if (!walker->body->legs_overlap && collider_motion(walker->collider)->solid_count == 0) return;
    walker->body->legs_overlap = false;

    Vec3 centers[HULL_SPHERE_LIMIT];
    for (int i = 1; i < hull_spheres(&hull, walker->top, centers); i++) {
        if (!collider_nearest(walker->collider, centers[i], hull.radius - CLEARANCE, &nearest) ||
            hull_can_stand(&hull, nearest.normal))
            continue;
        walker->body->legs_overlap = true;
        Vec3 push = vec3_scale(nearest.normal, hull.radius - nearest.distance), from = walker->top;
        Vec3 level = vec3_flatten(push, hull.up);
        walker->top = hull_slide(walker->collider, &hull, from, level, NULL);
        // With no room to the side, as at the bottom of a V, the way out is up.
        if (vec3_dot(vec3_sub(walker->top, from), level) < vec3_dot(level, level) / 2)
            move_top(walker, fmax(0, vec3_dot(push, hull.up)));
    }
}

static Walker walker_of(Body *body, BodyPoint point, const Collider *collider) {
    double radius = fmax(body->radius, HULL_MIN_RADIUS);
    double least = radius + CLEARANCE + (point.is_eye ? 0 : body->step_height);
    double lift = fmax(0, least - body->height);
    return (Walker){.body = body,
                    .collider = collider,
                    .up = point.up,
                    .down = vec3_scale(point.up, -1),
                    .top = vec3_add_scaled(*point.position, point.up, lift - body->ground_lift),
                    .lift = lift,
                    .radius = radius};
}

// Strides are short enough to find every stair. Returns the drop below the feet at the end.
static double walk_in_strides(Walker *walker, Vec3 move, Vec3 *velocity) {
    double length = vec3_length(move), gap = 0;
    int strides = count_parts(length, fmax(walker->radius, MIN_STRIDE), STRIDE_LIMIT);
    for (int i = 0; i < strides; i++) {
        Hull hull = hull_of(walker);
        walker->top = hull_slide(walker->collider, &hull, walker->top,
                                 vec3_scale(move, 1.0 / strides), velocity);
        gap = follow_ground(walker, length / strides);
        if (gap > 0) walker->body->grounded = false;
    }
    return gap;
}

// Raises a point that is near the feet onto the step or slope that would otherwise bury it.
// Returns the change in `ground_lift`.
static double keep_above_ground(Walker *walker) {
    Body *body = walker->body;
    double before = body->ground_lift;
    Hit ground;
    Cast ray = cast_ray(walker->top, walker->down, walker->lift);
    bool buried = walker->lift > 0 && collider_cast(walker->collider, ray, &ground);
    body->ground_lift = buried ? settle(walker->lift - ground.distance) : 0;
    return body->ground_lift - before;
}

static void reset_vertical_motion(Body *body) {
    body->crouch = body->crouch_speed = body->fall_speed = body->ground_lift = 0;
    body->jump_rise = body->coyote_left = 0;
    body->grounded = body->supported = body->jumping = body->may_cut = false;
}

// Returns how far the body goes down in a world with no solids.
static double fall_in_open_space(Body *body, double dt) {
    double drop = fmin(accelerate_fall(body, dt), drop_over_nothing(body));
    body->jump_rise -= drop;
    if (body->always_falls || body->jump_rise > 0 || body->fall_speed < 0) return drop;
    reset_vertical_motion(body);
    jump_land(body);
    return drop;
}

double body_follow_solids(Body *body, BodyPoint point, const Collider *collider) {
    if (body->grounded) body->ground_velocity = (Vec3){0};
    if (!collider_has_solids(collider) || !push_is_due(collider, &body->pushed_frame)) return 0;
    Walker walker = walker_of(body, point, collider);
    Vec3 feet = vec3_add_scaled(walker.top, walker.down, feet_below_top(&walker));
    const Mover *platform = body->grounded ? find_platform(&walker) : NULL;
    Carry carry = push_carry(collider, platform, feet, point.up);
    Hull hull = hull_of(&walker);
    Vec3 top = push_hull(collider, &hull, walker.top, carry.move);
    *point.position = vec3_add(*point.position, vec3_sub(top, walker.top));
    double dt = collider_motion(collider)->dt;
    if (platform && dt > 0) body->ground_velocity = vec3_scale(carry.move, 1 / dt);
    return carry.turn;
}

void body_skip_step(Body *body, BodyPoint point, const Step *step) {
    if (!body->has_height && step->dt > 0 && collider_has_solids(step->collider))
        measure_height(body, point, step->collider);
    body->grounded = false;
}

void body_step(Body *body, BodyPoint point, Vec3 move, const Step *step) {
    jump_take_command(body, step->command, step->dt);
    // The first frame comes before any `draw`, whose solids may be the ones to stand on.
    bool may_stand = body->grounded && !body->placed && step->dt == 0;
    if (!collider_has_solids(step->collider)) {
        move = vec3_add_scaled(move, point.up, -fall_in_open_space(body, step->dt));
        *point.position = vec3_add(*point.position, move);
        body->grounded = may_stand;
        return;
    }
    if (!body->placed) place(body, point, step);
    bool measured = !body->has_height;
    if (measured) measure_height(body, point, step->collider);
    if (step->dt > 0) body->placed = true;
    if (!body->placed && measured) body->has_height = false;

    Walker walker = walker_of(body, point, step->collider);
    const Vec3 start = walker.top;
    leave_solids(&walker, point.is_eye);
    double gap = walk_in_strides(&walker, move, point.velocity);
    fall(&walker, gap, step->dt);
    body->grounded |= may_stand;
    straighten(&walker, step->dt);
    Vec3 moved = vec3_add_scaled(vec3_sub(walker.top, start), point.up, keep_above_ground(&walker));
    *point.position = vec3_add(*point.position, moved);
}

void body_keep_height(Body *body) {
    body->has_height = body->height_given = true;
}

void body_forget_ground(Body *body) {
    body->has_height = body->height_given;
    body->placed = false;
    reset_vertical_motion(body);
}

void body_moved(Body *body, const Camera *camera, const Camera *before, Vec3 moved) {
    if (pose_up_has_jumped(camera, before)) {
        body_forget_ground(body);
    } else if (fabs(vec3_dot(moved, camera_up_axis(camera))) > 1e-9) {
        body->placed = false;
        reset_vertical_motion(body);
    }
}

bool body_is_at_rest(const Body *body) {
    return (body->crouch == 0 || body->crouch_blocked) && body->fall_speed == 0;
}
