#include "camera/controllers/boom.h"

#include "camera/motion/free_space.h"
#include "camera/motion/slide.h"
#include "math/smooth.h"

static const double MARGIN = 1.01;       // The ball is swept this much larger than it is.
static const double SMALLEST_BALL = 0.1; // With any smaller, a wall would fill the picture.
static const double TINY_GAP = 1e-5;
static const double LOWEST_NECK = 0.5; // The neck's least height above the ground.

// A step is halved, down to SHORTEST_PART seconds, while the room that a lengthening boom has
// changes by more than ROOM_TOLERANCE of its length.
static const double SHORTEST_PART = 0.002, ROOM_TOLERANCE = 0.005;

// The smallest ball that holds the eye and the near plane.
typedef struct Ball {
    double radius;
    double ahead; // From the eye to its centre.
} Ball;

typedef struct Sweep {
    const Collider *collider;
    double radius; // Of the ball that is swept.
    Vec3 neck;
    Vec3 nudge;  // From the neck to the nearest place where the ball fits.
    bool buried; // The neck is inside a solid, such as the character, which the sweeps ignore.
    double recovery, dt;
    bool settled;
    double lost; // As in Boom.
} Sweep;

// An orthographic near plane is as large as the picture and could fit nowhere, so only the middle
// of it is kept clear.
static Ball ball_of(const Lens *lens, double aspect) {
    double near = lens->near, corner = lens_half_diagonal(lens, aspect);
    if (corner >= near) return (Ball){corner, near};
    double radius = (near * near + corner * corner) / (2 * near);
    return (Ball){radius, radius};
}

// Returns the nudge that makes the ball fit at a point. In a tight place the ball shrinks by more
// than it must to fit, so that it has room to move.
static Vec3 make_room(Sweep *sweep, Vec3 point) {
    FreeSpace free_space = free_space_find(sweep->collider, point, sweep->radius);
    double slack = fmax(0.5, free_space.radius / sweep->radius);
    sweep->radius = fmax(free_space.radius * slack, TINY_GAP / 2);
    return free_space.nudge;
}

static void approach(Sweep *sweep, double *share, double room, double length) {
    *share = room - settle(damp(fmax(0, room - *share), 0, sweep->recovery, sweep->dt));
    sweep->settled = sweep->settled && *share == room;
    sweep->lost += (1 - room) * length;
}

// From a neck that lies on the ground, the slightest look up would shorten the arm to nothing.
static double neck_height(const Collider *collider, const BoomPlan *plan, Vec3 foot, Vec3 up) {
    double lowest = fmin(LOWEST_NECK, vec3_length(plan->back) / 10);
    Hit ground;
    if (!collider_cast(collider, cast_ray(foot, vec3_scale(up, -1), lowest - plan->rise), &ground))
        return plan->rise;
    return lowest - ground.distance;
}

// The neck is found with a ray, since a ball would catch on every stair and bump beside the feet.
static void raise_neck(Sweep *sweep, double *share, const BoomPlan *plan, Vec3 up) {
    // A target on the ground is on its upper side, and so is one that a script has put at a
    // terrain's true height, which the triangles may pass above.
    double depth = collider_depth_under_terrain(sweep->collider, plan->target, up, LOWEST_NECK);
    Vec3 foot = vec3_add_scaled(plan->target, up, depth + TINY_GAP);
    double height = neck_height(sweep->collider, plan, foot, up), length = fabs(height);
    Cast ray = cast_ray(foot, vec3_scale(up, copysign(1, height)), length + sweep->radius);
    Hit hit;
    bool is_cut = length > 0 && collider_cast(sweep->collider, ray, &hit);
    approach(sweep, share, is_cut ? fmax(0, hit.distance - sweep->radius) / length : 1, length);
    sweep->neck = vec3_add_scaled(foot, up, height * *share);
    sweep->buried = collider_contains(sweep->collider, sweep->neck);
    if (!sweep->buried) sweep->nudge = make_room(sweep, sweep->neck);
}

// A goal that is as near as the neck to the surface that nudged the ball gets the same nudge.
// Otherwise an arm that lies along the ground or a wall would graze it and collapse.
static Vec3 nudged(const Sweep *sweep, Vec3 goal) {
    if (vec3_equal(sweep->nudge, (Vec3){0})) return goal;
    double clear = vec3_dot(goal, sweep->nudge) / vec3_dot(sweep->nudge, sweep->nudge);
    return vec3_add_scaled(goal, sweep->nudge, clamp(1 - clear, 0, 1));
}

// A straight run from the neck, and the share of it along which the ball is free.
typedef struct BoomSegment {
    Vec3 from, way;
    double room;
} BoomSegment;

static BoomSegment segment_between(const Sweep *sweep, Vec3 from, Vec3 way) {
    return (BoomSegment){from, way, ball_free_share(sweep->collider, sweep->radius, from, way)};
}

static BoomSegment segment_to(const Sweep *sweep, Vec3 goal) {
    Vec3 way = vec3_sub(nudged(sweep, vec3_sub(goal, sweep->neck)), sweep->nudge);
    return segment_between(sweep, vec3_add(sweep->neck, sweep->nudge), way);
}

// Whether `back` may keep its length although a solid is in the way: that has only just come, and
// the ball itself touches nothing on its way to where it would then be.
static bool waits(const Sweep *sweep, Boom *boom, const BoomPlan *plan, BoomSegment back) {
    boom->blocked = back.room < 1 ? fmin(boom->blocked + sweep->dt, BOOM_LONGEST_DELAY) : 0;
    if (back.room >= boom->back || boom->blocked >= plan->occlusion_delay) return false;
    Vec3 end = vec3_add_scaled(back.from, back.way, boom->back);
    Hit hit;
    return segment_between(sweep, boom->ball, vec3_sub(end, boom->ball)).room == 1 &&
           !collider_nearest(sweep->collider, end, sweep->radius / MARGIN, &hit);
}

static double near_scale(const Sweep *sweep, Ball ball) {
    return fmin(1, sweep->radius / (ball.radius * MARGIN));
}

static void sweep_to_eye(Sweep *sweep, Boom *boom, Camera *camera, const BoomPlan *plan,
                         Ball ball) {
    Vec3 up = camera_up_axis(camera);
    raise_neck(sweep, &boom->neck, plan, up);
    Vec3 pivot = vec3_add_scaled(plan->target, up, plan->rise * boom->neck);
    approach(sweep, &boom->shoulder, segment_to(sweep, vec3_add(pivot, plan->shoulder)).room,
             vec3_length(plan->shoulder));
    Vec3 eye = vec3_add(vec3_add_scaled(pivot, plan->shoulder, boom->shoulder), plan->back);
    BoomSegment back = segment_to(
        sweep, vec3_add_scaled(eye, plan->forward, ball.ahead * near_scale(sweep, ball)));
    if (waits(sweep, boom, plan, back))
        sweep->settled = false;
    else
        approach(sweep, &boom->back, back.room, vec3_length(plan->back));
    Vec3 center = vec3_add_scaled(back.from, back.way, boom->back);
    if (sweep->buried) {
        if (collider_contains(sweep->collider, center))
            center = collider_escape(sweep->collider, center, SMALLEST_BALL);
        center = vec3_add(center, make_room(sweep, center));
    }
    boom->ball = center;
    boom->plan = *plan;
    boom->lost = sweep->lost;
    camera->overrides.boom_root = back.from;
    camera->overrides.near_scale = near_scale(sweep, ball);
    camera->view.eye =
        vec3_add_scaled(center, plan->forward, -ball.ahead * camera->overrides.near_scale);
}

// Its length is the new one throughout, as boom_zoom has already allowed for that.
static BoomPlan plan_halfway(const BoomPlan *from, const BoomPlan *to) {
    BoomPlan plan = *to;
    plan.target = vec3_lerp(from->target, to->target, 0.5);
    plan.rise = (from->rise + to->rise) / 2;
    plan.shoulder = vec3_lerp(from->shoulder, to->shoulder, 0.5);
    Vec3 back = vec3_normalize_or(vec3_add(from->back, to->back), (Vec3){0});
    plan.back = vec3_scale(back, vec3_length(to->back));
    plan.forward = vec3_normalize_or(vec3_add(from->forward, to->forward), to->forward);
    return plan;
}

// Whether the two ends of a step, `before` and `after`, may hide something that happened between
// them: a solid was passed over, or the room changed while the boom was lengthening.
static bool needs_halving(const Sweep *sweep, const Boom *before, const Boom *after, Vec3 up) {
    const BoomPlan *from = &before->plan, *to = &after->plan;
    Vec3 walk = vec3_sub(to->target, from->target), swing = vec3_sub(to->back, from->back);
    double length = vec3_length(to->back);
    bool has_jumped = 2 * vec3_length(walk) + vec3_length(swing) >= length / 2;
    if (has_jumped || sweep->dt < SHORTEST_PART) return false;
    double stride = fmax(vec3_length(walk), vec3_length(vec3_add(walk, swing)));
    bool room_changed = fabs(after->lost - before->lost) > ROOM_TOLERANCE * length;
    if (stride < 2 * fmax(sweep->radius, SMALLEST_BALL) && (sweep->settled || !room_changed))
        return false;
    // A straight line through a stair or a wall is not the way that the target went.
    return ball_free_share(sweep->collider, 0, vec3_add_scaled(from->target, up, TINY_GAP), walk) ==
           1;
}

bool boom_step(Boom *boom, Camera *camera, const BoomPlan *plan, const Step *step) {
    Ball ball = ball_of(&camera->view.lens, viewport_aspect(step->command->viewport));
    Sweep sweep = {.collider = step->collider,
                   .radius = fmax(ball.radius * MARGIN, SMALLEST_BALL),
                   .recovery = plan->recovery,
                   .dt = step->dt,
                   .settled = true};
    camera->overrides.has_boom = collider_has_solids(step->collider);
    if (!camera->overrides.has_boom) {
        approach(&sweep, &boom->neck, 1, 0);
        approach(&sweep, &boom->shoulder, 1, 0);
        approach(&sweep, &boom->back, 1, 0);
        camera->overrides.near_scale = 1;
        camera->view.eye = boom_eye(boom, camera, plan);
        return sweep.settled;
    }
    Boom before = *boom;
    sweep_to_eye(&sweep, boom, camera, plan, ball);
    if (!needs_halving(&sweep, &before, boom, camera_up_axis(camera))) return sweep.settled;
    *boom = before;
    BoomPlan halfway = plan_halfway(&before.plan, plan);
    Step half = {step->command, step->collider, step->dt / 2};
    boom_step(boom, camera, &halfway, &half);
    return boom_step(boom, camera, plan, &half);
}

void boom_zoom(Boom *boom, double factor) {
    if (factor < 1) boom->back = fmin(1, boom->back / factor);
}

Vec3 boom_eye(const Boom *boom, const Camera *camera, const BoomPlan *plan) {
    Vec3 neck = vec3_add_scaled(plan->target, camera_up_axis(camera), plan->rise * boom->neck);
    Vec3 back = vec3_add_scaled(plan->back, plan->shoulder, boom->shoulder);
    return vec3_add_scaled(neck, back, boom->back);
}
