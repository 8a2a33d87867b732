#include "camera/boom.h"

#include "camera/slide.h"
#include "camera/smooth.h"

enum { MOST_SHRINKS = 16 };

static const double MARGIN = 0.002;      // Between the near plane and a wall.
static const double SMALLEST_BALL = 0.1; // With any smaller, a wall would fill the picture.

// The smallest ball that holds the eye and the near plane.
typedef struct Ball {
    double radius;
    double ahead; // From the eye to its centre.
} Ball;

typedef struct Sweep {
    const World *world; // NULL in open space.
    Hull hull;
    Vec3 nudge; // From the target to the nearest place where the ball fits.
    double recovery, dt;
    bool settled;
} Sweep;

// An orthographic near plane is as large as the picture and could fit nowhere, so only the middle
// of it is kept clear.
static Ball ball_of(const Lens *lens, double aspect) {
    double near = lens->near, corner = near * tan(radians(lens->fov) / 2) * hypot(1, aspect);
    if (corner >= near) return (Ball){corner, near};
    double radius = (near * near + corner * corner) / (2 * near);
    return (Ball){radius, radius};
}

static bool fits(const World *world, Vec3 target, Vec3 center, double radius) {
    Hit hit;
    Vec3 way = vec3_sub(center, target);
    double length = vec3_length(way);
    if (length == 0) return !world_nearest(world, center, radius - MARGIN / 2, &hit);
    return length <= 2 * radius && !world_nearest(world, center, radius - MARGIN / 2, &hit) &&
           !world_cast(world, cast_ray(target, vec3_scale(way, 1 / length), length), &hit);
}

// Finds room for the ball beside the target, shrinking it where a passage is too narrow.
static void make_room(Sweep *sweep, Vec3 target, Vec3 up) {
    // A target inside a solid is in the middle of something to look at, which the sweeps ignore.
    if (slide_is_inside(sweep->world, target)) return;
    Vec3 start = vec3_add_scaled(target, up, MARGIN); // On the ground, this is its upper side.
    for (int shrinks = 0; shrinks < MOST_SHRINKS; shrinks++) {
        Vec3 center = hull_escape(sweep->world, &sweep->hull, start);
        if (fits(sweep->world, start, center, sweep->hull.radius)) {
            if (!vec3_equal(center, start)) sweep->nudge = vec3_sub(center, target);
            return;
        }
        sweep->hull.radius = fmax(0.75 * sweep->hull.radius, 2 * MARGIN);
    }
}

// A goal that is as near as the target to the surface that nudged the ball gets the same nudge.
// Otherwise an arm that lies along the ground or a wall would graze it and collapse.
static Vec3 nudged(const Sweep *sweep, Vec3 goal) {
    double length = vec3_length(sweep->nudge);
    if (length == 0) return goal;
    double clear = vec3_dot(goal, sweep->nudge) / (length * length);
    return vec3_add_scaled(goal, sweep->nudge, clamp(1 - clear, 0, 1));
}

// Extends one stretch towards `goal`, and returns its end. Both are measured from the target.
static Vec3 extend(Sweep *sweep, double *share, Vec3 target, Vec3 from, Vec3 goal) {
    Vec3 way = vec3_sub(nudged(sweep, goal), from);
    double length = vec3_length(way), room = 1;
    if (sweep->world && length > 1e-9) {
        Vec3 start = vec3_add(target, from), direction = vec3_scale(way, 1 / length);
        room = hull_room(sweep->world, &sweep->hull, start, direction, length) / length;
    }
    *share = room - settle(damp(fmax(0, room - *share), 0, sweep->recovery, sweep->dt));
    sweep->settled = sweep->settled && *share == room;
    return vec3_add_scaled(from, way, *share);
}

bool boom_step(Boom *boom, Camera *camera, const BoomPlan *plan, const Step *step) {
    Viewport viewport = step->command->viewport;
    Ball ball = ball_of(&camera->view.lens, view_aspect(viewport.width, viewport.height));
    Sweep sweep = {.world = slide_has_solids(step->world) ? step->world : NULL,
                   .hull.radius = fmax(ball.radius + MARGIN, SMALLEST_BALL),
                   .recovery = plan->recovery,
                   .dt = step->dt,
                   .settled = true};
    if (sweep.world) make_room(&sweep, plan->target, camera_up_axis(camera));
    bool shrunk = sweep.hull.radius < ball.radius + MARGIN;
    camera->near_share = shrunk ? (sweep.hull.radius - MARGIN) / ball.radius : 1;

    Vec3 forward = camera_forward(camera), target = plan->target;
    double ahead = ball.ahead * camera->near_share;
    Vec3 neck = extend(&sweep, &boom->neck, target, sweep.nudge, plan->rise);
    Vec3 goal = vec3_add(vec3_scale(plan->rise, boom->neck), plan->shoulder);
    extend(&sweep, &boom->shoulder, target, neck, goal);
    goal = vec3_add_scaled(vec3_scale(plan->rise, boom->neck), plan->shoulder, boom->shoulder);
    goal = vec3_add_scaled(goal, forward, ahead - plan->distance);
    Vec3 center = vec3_add(target, extend(&sweep, &boom->back, target, neck, goal));
    if (sweep.world) center = hull_escape(sweep.world, &sweep.hull, center);
    camera->view.eye = vec3_add_scaled(center, forward, -ahead);
    return sweep.settled;
}

Vec3 boom_eye(const Boom *boom, const Camera *camera, const BoomPlan *plan) {
    Vec3 neck = vec3_add_scaled(plan->target, plan->rise, boom->neck);
    Vec3 back = vec3_add_scaled(vec3_scale(plan->shoulder, boom->shoulder), camera_forward(camera),
                                -plan->distance);
    return vec3_add_scaled(neck, back, boom->back);
}
