#include "camera/boom.h"

#include "camera/nook.h"
#include "camera/slide.h"
#include "camera/smooth.h"

static const double MARGIN = 1.01;       // The ball is swept this much larger than it is.
static const double SMALLEST_BALL = 0.1; // With any smaller, a wall would fill the picture.
static const double HAIR = 1e-5;
static const double LOWEST_NECK = 0.5; // Above the ground.

// The smallest ball that holds the eye and the near plane.
typedef struct Ball {
    double radius;
    double ahead; // From the eye to its centre.
} Ball;

typedef struct Sweep {
    const World *world; // NULL in open space.
    Hull hull;
    Vec3 start;  // The target, out of the ground.
    Vec3 nudge;  // From there to the nearest place where the ball fits.
    bool buried; // The target is inside a solid.
    double recovery, dt;
    bool settled;
} Sweep;

// An orthographic near plane is as large as the picture and could fit nowhere, so only the middle
// of it is kept clear.
static Ball ball_of(const Lens *lens, double aspect) {
    double near = lens->near, corner = lens_half_diagonal(lens, aspect);
    if (corner >= near) return (Ball){corner, near};
    double radius = (near * near + corner * corner) / (2 * near);
    return (Ball){radius, radius};
}

// Returns the nudge that makes the ball fit at a point. One that has to shrink for that shrinks
// further, the tighter the place is, or it would have no room to move.
static Vec3 make_room(Sweep *sweep, Vec3 point) {
    Nook nook = nook_find(sweep->world, point, sweep->hull.radius);
    double slack = fmax(0.5, nook.radius / sweep->hull.radius);
    sweep->hull.radius = fmax(nook.radius * slack, HAIR / 2);
    return nook.nudge;
}

// A target inside a solid is in the middle of something to look at, which the sweeps ignore.
static void start_beside(Sweep *sweep, Vec3 target, Vec3 up) {
    // One that is on the ground is on its upper side, and so is one that a script has put at a
    // terrain's true height, which the triangles may pass above.
    double depth = slide_depth_in_terrain(sweep->world, target, up, LOWEST_NECK);
    sweep->start = vec3_add_scaled(target, up, depth + HAIR);
    sweep->buried = slide_is_inside(sweep->world, sweep->start);
    if (!sweep->buried) sweep->nudge = make_room(sweep, sweep->start);
}

// From a neck that lies on the ground, the slightest look up would shorten the arm to nothing.
static Vec3 neck_goal(const Sweep *sweep, const BoomPlan *plan, Vec3 up) {
    double lowest = fmin(LOWEST_NECK, plan->distance / 10) - vec3_dot(plan->rise, up);
    Cast down = cast_ray(sweep->start, vec3_scale(up, -1), lowest);
    Hit ground;
    if (!sweep->world || !world_cast(sweep->world, down, &ground)) return plan->rise;
    return vec3_add_scaled(plan->rise, up, lowest - ground.distance);
}

// A goal that is as near as the target to the surface that nudged the ball gets the same nudge.
// Otherwise an arm that lies along the ground or a wall would graze it and collapse.
static Vec3 nudged(const Sweep *sweep, Vec3 goal) {
    if (vec3_equal(sweep->nudge, (Vec3){0})) return goal;
    double clear = vec3_dot(goal, sweep->nudge) / vec3_dot(sweep->nudge, sweep->nudge);
    return vec3_add_scaled(goal, sweep->nudge, clamp(1 - clear, 0, 1));
}

// Extends one stretch towards `goal`, and returns its end. Both are measured from the start.
static Vec3 extend(Sweep *sweep, double *share, Vec3 from, Vec3 goal) {
    Vec3 way = vec3_sub(nudged(sweep, goal), from);
    double length = vec3_length(way), room = 1;
    if (sweep->world && length > 1e-9) {
        Vec3 origin = vec3_add(sweep->start, from), direction = vec3_scale(way, 1 / length);
        room = hull_room(sweep->world, &sweep->hull, origin, direction, length) / length;
    }
    *share = room - settle(damp(fmax(0, room - *share), 0, sweep->recovery, sweep->dt));
    sweep->settled = sweep->settled && *share == room;
    return vec3_add_scaled(from, way, *share);
}

static double near_share(const Sweep *sweep, Ball ball) {
    return fmin(1, sweep->hull.radius / (ball.radius * MARGIN));
}

bool boom_step(Boom *boom, Camera *camera, const BoomPlan *plan, const Step *step) {
    Viewport viewport = step->command->viewport;
    Ball ball = ball_of(&camera->view.lens, view_aspect(viewport.width, viewport.height));
    Sweep sweep = {.world = slide_has_solids(step->world) ? step->world : NULL,
                   .hull.radius = fmax(ball.radius * MARGIN, SMALLEST_BALL),
                   .start = plan->target,
                   .recovery = plan->recovery,
                   .dt = step->dt,
                   .settled = true};
    Vec3 forward = camera_forward(camera), up = camera_up_axis(camera);
    if (sweep.world) start_beside(&sweep, plan->target, up);

    Vec3 neck = extend(&sweep, &boom->neck, sweep.nudge, neck_goal(&sweep, plan, up));
    Vec3 rise = vec3_add_scaled(vec3_sub(plan->target, sweep.start), plan->rise, boom->neck);
    extend(&sweep, &boom->shoulder, neck, vec3_add(rise, plan->shoulder));
    Vec3 goal = vec3_add_scaled(vec3_add_scaled(rise, plan->shoulder, boom->shoulder), forward,
                                ball.ahead * near_share(&sweep, ball) - plan->distance);
    Vec3 center = vec3_add(sweep.start, extend(&sweep, &boom->back, neck, goal));
    if (sweep.buried) {
        if (slide_is_inside(sweep.world, center))
            center = world_escape(sweep.world, center, SMALLEST_BALL);
        center = vec3_add(center, make_room(&sweep, center));
    }
    camera->near_share = near_share(&sweep, ball);
    camera->view.eye = vec3_add_scaled(center, forward, -ball.ahead * camera->near_share);
    return sweep.settled;
}

void boom_zoom(Boom *boom, double factor) {
    if (factor < 1) boom->back = fmin(1, boom->back / factor);
}

Vec3 boom_eye(const Boom *boom, const Camera *camera, const BoomPlan *plan) {
    Vec3 neck = vec3_add_scaled(plan->target, plan->rise, boom->neck);
    Vec3 back = vec3_add_scaled(vec3_scale(plan->shoulder, boom->shoulder), camera_forward(camera),
                                -plan->distance);
    return vec3_add_scaled(neck, back, boom->back);
}
