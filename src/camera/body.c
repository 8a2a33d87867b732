// The body collides as a column of spheres that starts a step's height above the feet, so steps
// pass beneath it. A ray from the top finds the ground, and the feet follow that.
#include "camera/body.h"

#include "camera/slide.h"
#include "camera/smooth.h"

enum { MOST_STRIDES = 64 };

static const double CLEARANCE = 1e-3;
static const double SHORTEST_STRIDE = 0.2;
static const double STRAIGHTEN_HALF_LIFE = 0.04;
static const double TALLEST_GUESS = 10;

// One step's view of a body.
typedef struct Walker {
    Body *body;
    const World *world;
    Vec3 up, down;
    Vec3 top;    // The centre of the top sphere.
    double lift; // How far that is above the carried point.
    double radius;
} Walker;

static double feet_below_top(const Walker *walker) {
    return walker->body->height + walker->lift - walker->body->stoop;
}

static Hull hull_of(const Walker *walker) {
    const Body *body = walker->body;
    double lowest = body->step_height + walker->radius + CLEARANCE;
    return (Hull){.radius = walker->radius,
                  .up = walker->up,
                  .drop = fmax(0, feet_below_top(walker) - lowest),
                  .on_foot = true,
                  .step_height = body->step_height,
                  .gradient = tan(radians(body->max_slope))};
}

static bool find_ground(const World *world, Vec3 from, Vec3 up, Hit *ground) {
    Cast ray = cast_ray(vec3_add_scaled(from, up, CLEARANCE), vec3_scale(up, -1), INFINITY);
    if (!world_cast(world, ray, ground)) return false;
    ground->distance = fmax(0, ground->distance - CLEARANCE);
    return true;
}

// For a point that is under the ground, as when an edit has raised the terrain.
static bool find_ground_overhead(const World *world, Vec3 from, Vec3 up, Hit *ground) {
    return world_cast(world, cast_ray(from, up, INFINITY), ground);
}

// A body that was given its height starts on the ground, and one that stood on it stays on it.
static void place(Body *body, Carried carried, const World *world) {
    Hit ground;
    bool below = find_ground(world, *carried.point, carried.up, &ground);
    bool stands = body->seeks_ground || (body->grounded && !below);
    if (stands && (below || find_ground_overhead(world, *carried.point, carried.up, &ground)))
        *carried.point = vec3_add_scaled(ground.point, carried.up, body->height);
    body->seeks_ground = false;
}

// With nothing below, the feet are taken to be at the level of the origin, where most scenes have
// their ground, so that low things are in the way.
static void measure(Body *body, Carried carried, const World *world) {
    Hit ground;
    double guess = clamp(vec3_dot(*carried.point, carried.up), 0, TALLEST_GUESS);
    body->has_height = find_ground(world, *carried.point, carried.up, &ground);
    if (!body->has_height)
        body->height = guess;
    else
        body->height = body->placed ? fmax(ground.distance, body->height) : ground.distance;
    body->grounded = body->has_height;
}

static void rise(Walker *walker, double distance) {
    Hull head = {.radius = walker->radius};
    if (distance <= 0) return;
    distance = hull_room(walker->world, &head, walker->top, walker->up, distance);
    walker->top = vec3_add_scaled(walker->top, walker->up, distance);
    walker->body->stoop = fmax(0, walker->body->stoop - distance);
}

// False if something stopped it.
static bool sink(Walker *walker, double distance) {
    Hull hull = hull_of(walker);
    double room = hull_room(walker->world, &hull, walker->top, walker->down, distance);
    walker->top = vec3_add_scaled(walker->top, walker->down, room);
    return room == distance;
}

// Puts the feet on ground that has risen, or that has fallen away no faster than a slope does over
// `stride`. Returns the drop that is left below them: INFINITY where there is no ground.
static double follow_ground(Walker *walker, double stride) {
    Body *body = walker->body;
    Hull hull = hull_of(walker);
    Hit ground;
    if (!world_cast(walker->world, cast_ray(walker->top, walker->down, INFINITY), &ground))
        return INFINITY;
    double gap = settle(ground.distance - feet_below_top(walker)), slope = stride * hull.gradient;
    if (gap < 0 && hull_can_stand(&hull, ground.normal)) {
        body->stoop -= gap;
        rise(walker, fmin(-gap, slope));
    }
    if (gap <= 0) return 0;
    if (!body->grounded || gap > slope * 1.01) return gap;
    sink(walker, gap);
    return 0;
}

// Whether the feet still rest on the rim of the drop, which also carries them across a crack.
static bool is_on_rim(const Walker *walker, double gap) {
    Hull hull = hull_of(walker);
    Vec3 lowest = vec3_add_scaled(walker->top, walker->down, hull.drop);
    double feet = feet_below_top(walker);
    Hit rim;
    if (gap <= hull.step_height ||
        !world_cast(walker->world,
                    (Cast){lowest, walker->down, feet - hull.drop, .radius = hull.radius}, &rim))
        return false;
    double below_top = vec3_dot(vec3_sub(walker->top, rim.point), walker->up);
    return fabs(below_top - feet) < 10 * CLEARANCE && hull_can_stand(&hull, rim.normal);
}

static void fall(Walker *walker, double gap, double dt) {
    Body *body = walker->body;
    double drop = (body->fall_speed + body->gravity * dt / 2) * dt;
    bool falling = gap > 0 && gap < INFINITY && !is_on_rim(walker, gap) &&
                   sink(walker, fmin(drop, gap)) && drop < gap;
    body->fall_speed = falling ? body->fall_speed + body->gravity * dt : 0;
    body->grounded = !falling && gap < INFINITY;
}

// Something that moves may have pushed into it.
static void make_room(Walker *walker, bool is_eye) {
    Hit nearest;
    // A target inside a solid is inside the character that the scene draws around it.
    if (!is_eye && slide_is_inside(walker->world, walker->top)) return;
    Hull hull = hull_of(walker);
    walker->top = hull_escape(walker->world, &hull, walker->top);
    if (arrlen(walker->world->drawn_solids) == 0) return;

    Vec3 centers[HULL_SPHERE_LIMIT], unused = {0};
    for (int i = 1; i < hull_spheres(&hull, walker->top, centers); i++) {
        if (!world_nearest(walker->world, centers[i], hull.radius - CLEARANCE, &nearest) ||
            hull_can_stand(&hull, nearest.normal))
            continue;
        Vec3 push = vec3_scale(nearest.normal, hull.radius - nearest.distance);
        walker->top =
            hull_slide(walker->world, &hull, walker->top, vec3_flatten(push, hull.up), &unused);
    }
}

static Walker walker_of(Body *body, Carried carried, const World *world) {
    double radius = fmax(body->radius, SMALLEST_HULL);
    double least = radius + CLEARANCE + (carried.is_eye ? 0 : body->step_height);
    double lift = fmax(0, least - body->height);
    return (Walker){.body = body,
                    .world = world,
                    .up = carried.up,
                    .down = vec3_scale(carried.up, -1),
                    .top = vec3_add_scaled(*carried.point, carried.up, lift),
                    .lift = lift,
                    .radius = radius};
}

// In strides that are short enough to notice every stair.
static double stride_through(Walker *walker, Vec3 move, Vec3 *velocity) {
    double length = vec3_length(move), gap = 0;
    int strides = (int)clamp(ceil(length / fmax(walker->radius, SHORTEST_STRIDE)), 1, MOST_STRIDES);
    for (int i = 0; i < strides; i++) {
        Hull hull = hull_of(walker);
        walker->top = hull_slide(walker->world, &hull, walker->top, vec3_scale(move, 1.0 / strides),
                                 velocity);
        gap = follow_ground(walker, length / strides);
        if (gap > 0) walker->body->grounded = false;
    }
    return gap;
}

void body_step(Body *body, Carried carried, Vec3 move, const Step *step) {
    if (!slide_has_solids(step->world)) {
        *carried.point = vec3_add(*carried.point, move);
        body->stoop = body->fall_speed = 0;
        body->grounded = false;
        return;
    }
    if (!body->placed) place(body, carried, step->world);
    bool measured = !body->has_height;
    if (measured) measure(body, carried, step->world);
    // The first frame comes before any `draw`, whose solids may be the ones to stand on.
    if (step->dt > 0) body->placed = true;
    if (!body->placed && measured) body->has_height = false;

    Walker walker = walker_of(body, carried, step->world);
    const Vec3 start = walker.top;
    make_room(&walker, carried.is_eye);
    double gap = stride_through(&walker, move, carried.velocity);
    fall(&walker, gap, step->dt);
    rise(&walker, body->stoop - settle(damp(body->stoop, 0, STRAIGHTEN_HALF_LIFE, step->dt)));
    *carried.point = vec3_add(*carried.point, vec3_sub(walker.top, start));
}

void body_give_height(Body *body) {
    body->has_height = body->keeps_height = true;
}

void body_displace(Body *body) {
    body->has_height = body->keeps_height;
    body->stoop = body->fall_speed = 0;
    body->grounded = body->placed = false;
}

bool body_is_at_rest(const Body *body) {
    return body->stoop == 0 && body->fall_speed == 0;
}
