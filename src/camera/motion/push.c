#include "camera/motion/push.h"

#include "camera/pose.h"
#include "math/scalar.h"

enum { SUBSTEP_LIMIT = 2048 };

static const double FLOOR_RISE = 0.7;   // A normal that rises more is a floor's; a ceiling's falls.
static const double RESTING_GAP = 1e-3; // A sphere this near to a floor rests on it.

typedef struct Push {
    const Collider *collider;
    Hull hull;
    Vec3 position;
    Vec3 carry;
    double time; // From 0 to 1 over the frame.
} Push;

bool push_is_due(const Collider *collider, uint64_t *seen) {
    const MotionTracker *motion = collider_motion(collider);
    bool is_new = *seen != motion->frame;
    *seen = motion->frame;
    return is_new && arrlen(motion->movers) > 0;
}

// The rise and the level part are separate, since a wall takes the rise out of a move on foot.
static void slide_hull(Push *push, Vec3 move) {
    if (push->hull.on_foot) {
        Vec3 level = vec3_flatten(move, push->hull.up);
        Hull airborne = push->hull;
        airborne.on_foot = false;
        push->position =
            hull_slide(push->collider, &airborne, push->position, vec3_sub(move, level), NULL);
        move = level;
    }
    push->position = hull_slide(push->collider, &push->hull, push->position, move, NULL);
}

// A hull on foot is lifted by what is under it, ducks under a ceiling, and is otherwise kept level.
static Vec3 separating_move(const Push *push, const Shape *shape, Vec3 center, const Hit *hit) {
    const Hull *hull = &push->hull;
    double depth = hull->radius - hit->distance, rise = vec3_dot(hit->normal, hull->up);
    if (!hull->on_foot || rise < -FLOOR_RISE) return vec3_scale(hit->normal, depth);
    Hit ground;
    Cast down = cast_ray(center, vec3_scale(hull->up, -1), hull->radius / fmax(rise, 0.01));
    if (hull_can_stand(hull, hit->normal) &&
        collider_shape_cast(push->collider, shape, down, &ground))
        return vec3_scale(hull->up, depth / rise);
    Vec3 level = vec3_flatten(hit->normal, hull->up);
    return vec3_scale(level, depth / fmax(vec3_dot(level, level), 0.25));
}

// Pushes the hull out of one solid, and returns the gap between them, or `reach` if that is less.
static double separate(Push *push, const Mover *mover, double reach) {
    Shape shape = mover_at(mover, push->time);
    Vec3 centers[HULL_SPHERE_LIMIT];
    for (int i = 0; i < hull_spheres(&push->hull, push->position, centers); i++) {
        Hit hit;
        double limit = push->hull.radius + reach;
        if (!collider_shape_nearest(push->collider, &shape, centers[i], limit, &hit)) continue;
        reach = clamp(hit.distance - push->hull.radius, 0, reach);
        if (push->time == 0 || hit.distance >= push->hull.radius || hit.distance < 0) continue;
        Vec3 move = vec3_sub(motion_map_point(&shape, &mover->after, hit.point),
                             motion_map_point(&shape, &mover->before, hit.point));
        if (!motion_is_jump(collider_motion(push->collider), move))
            slide_hull(push, separating_move(push, &shape, centers[i], &hit));
    }
    return reach;
}

// Separates the hull from every moving solid. Returns the share of the frame that can pass before
// any of them is half a radius into it.
static double separate_all(Push *push, Vec3 start) {
    const Mover *movers = collider_motion(push->collider)->movers;
    const Hull *hull = &push->hull;
    double safe = 1, size = hull->radius + hull->drop;
    for (ptrdiff_t i = 0; i < arrlen(movers); i++) {
        const Mover *mover = &movers[i];
        Vec3 move = vec3_sub(mover->after.position, mover->before.position);
        double distance = vec3_distance(vec3_add_scaled(mover->before.position, move, push->time),
                                        push->position);
        double closing = vec3_distance(move, push->carry) + mover->growth +
                         mover->turn * (distance < mover->radius ? distance + size : mover->radius);
        double gap = distance - mover->radius - size;
        if (gap > closing) continue;
        Vec3 off_axis = vec3_flatten(vec3_sub(mover->after.position, start), hull->up);
        if (hull->in_figure && vec3_length(off_axis) < hull->radius) continue;
        gap = separate(push, mover, closing);
        if (closing > 0) safe = fmin(safe, (gap + hull->radius / 2) / closing);
    }
    return fmax(safe, 1.0 / SUBSTEP_LIMIT);
}

Vec3 push_hull(const Collider *collider, const Hull *hull, Vec3 position, Vec3 carry) {
    Push push = {collider, *hull, position, carry, 0};
    push.hull.ignores_movers = true;

    // A still wall may shorten the carry, which changes how fast the moving solids approach.
    slide_hull(&push, carry);
    push.carry = vec3_sub(push.position, position);
    push.position = position;

    for (double step = separate_all(&push, position); push.time < 1;) {
        double next = fmin(1, push.time + step);
        slide_hull(&push, vec3_scale(push.carry, next - push.time));
        push.time = next;
        step = separate_all(&push, position);
    }
    return push.position;
}

Carry push_carry(const Collider *collider, const Mover *platform, Vec3 point, Vec3 up) {
    if (!platform) return (Carry){0};
    const Shape *before = &platform->before, *after = &platform->after;
    Vec3 move = vec3_sub(motion_map_point(before, after, point), point);
    if (motion_is_jump(collider_motion(collider), move)) return (Carry){0};
    if (platform->turn == 0) return (Carry){move, 0};
    Quat turn = quat_multiply(after->rotation, quat_inverse(before->rotation));
    return (Carry){move, quat_twist(turn, up)};
}

// The moving solid that a sphere rested on before its move, if any.
static const Mover *find_platform(const Collider *collider, Vec3 center, double radius, Vec3 up) {
    const Mover *movers = collider_motion(collider)->movers;
    for (ptrdiff_t i = 0; i < arrlen(movers); i++) {
        Hit hit;
        if (collider_shape_nearest(collider, &movers[i].before, center, radius + RESTING_GAP,
                                   &hit) &&
            hit.distance > 0 && vec3_dot(hit.normal, up) > FLOOR_RISE)
            return &movers[i];
    }
    return NULL;
}

void push_and_slide(Camera *camera, const Collider *collider, uint64_t *seen, double radius,
                    Vec3 move, Vec3 *velocity) {
    Vec3 *eye = &camera->view.eye;
    if (!collider_has_solids(collider)) {
        *eye = vec3_add(*eye, move);
        return;
    }
    Hull ball = {.radius = fmax(radius, HULL_MIN_RADIUS)};
    if (push_is_due(collider, seen)) {
        Vec3 up = camera_up_axis(camera);
        Vec3 base = vec3_add_scaled(*eye, up, -ball.radius);
        Carry carry =
            push_carry(collider, find_platform(collider, *eye, ball.radius, up), base, up);
        *eye = push_hull(collider, &ball, *eye, carry.move);
        pose_add_yaw(camera, carry.turn);
    }
    *eye = hull_slide(collider, &ball, hull_escape(collider, &ball, *eye), move, velocity);
}
