#include "camera/motion/slide.h"

#include "math/scalar.h"

enum { CONTACT_LIMIT = 8 };

static const double SKIN = 1e-4; // A move stops this short of a surface.

// A move along a surface tilts outwards by this much, so that rounding cannot turn it inwards.
static const double OUTWARD_BIAS = 1e-6;

static const double SHARP_BEND = 0.9; // The cosine of about 25 degrees.

int hull_spheres(const Hull *hull, Vec3 position, Vec3 centers[HULL_SPHERE_LIMIT]) {
    int gaps = (int)fmin(ceil(hull->drop / (1.6 * hull->radius)), HULL_SPHERE_LIMIT - 1);
    centers[0] = position;
    for (int i = 1; i <= gaps; i++)
        centers[i] = vec3_add_scaled(position, hull->up, -hull->drop * i / gaps);
    return gaps + 1;
}

bool hull_can_stand(const Hull *hull, Vec3 normal) {
    return vec3_dot(normal, hull->up) >= 1 / hypot(1, hull->gradient) - 1e-5;
}

static bool hull_cast(const Collider *collider, const Hull *hull, Vec3 position, Vec3 direction,
                      double distance, Hit *hit) {
    Vec3 centers[HULL_SPHERE_LIMIT];
    bool found = false;
    for (int i = hull_spheres(hull, position, centers) - 1; i >= 0; i--) {
        Cast cast = {centers[i], direction, distance, .radius = hull->radius,
                     .ignores_movers = hull->ignores_movers};
        if (!collider_cast(collider, cast, hit)) continue;
        distance = hit->distance;
        found = true;
    }
    return found;
}

Vec3 hull_escape(const Collider *collider, const Hull *hull, Vec3 position) {
    Hit nearest;
    bool overlaps = collider_nearest(collider, position, hull->radius - 10 * SKIN, &nearest);
    return overlaps ? collider_escape(collider, position, hull->radius) : position;
}

double hull_free_distance(const Collider *collider, const Hull *hull, Vec3 position, Vec3 direction,
                          double distance) {
    Hit hit;
    if (!hull_cast(collider, hull, position, direction, distance, &hit)) return distance;
    return fmax(0, hit.distance - SKIN);
}

double ball_free_share(const Collider *collider, double radius, Vec3 from, Vec3 move) {
    double length = vec3_length(move);
    if (length < 1e-9) return 1;
    Hull ball = {.radius = radius};
    return hull_free_distance(collider, &ball, from, vec3_scale(move, 1 / length), length) / length;
}

// A sphere touches a ledge's rim at a gentle angle too, but only a slope has ground before it.
static bool is_slope(const Collider *collider, const Hull *hull, const Hit *hit) {
    if (!hull_can_stand(hull, hit->normal)) return false;
    if (hull->rests_on_rim) return true;
    const double before = 0.01, above = 0.01;
    Vec3 downhill = vec3_normalize_or(vec3_flatten(hit->normal, hull->up), (Vec3){0});
    Vec3 origin = vec3_add_scaled(vec3_add_scaled(hit->point, downhill, before), hull->up, above);
    double reach = above + fmax(hull->step_height, before * hull->gradient) + 10 * SKIN;
    Hit ground;
    return collider_cast(collider, cast_ray(origin, vec3_scale(hull->up, -1), reach), &ground);
}

static Vec3 climb(const Hull *hull, Vec3 move, Vec3 normal) {
    Vec3 level = vec3_flatten(move, hull->up);
    double rise = -vec3_dot(level, normal) / vec3_dot(hull->up, normal);
    return vec3_add_scaled(level, hull->up, rise + OUTWARD_BIAS * vec3_length(level));
}

static Vec3 along_surface(Vec3 move, Vec3 normal) {
    if (vec3_dot(move, normal) > 0) return move;
    Vec3 flat = vec3_flatten(move, normal);
    return vec3_add_scaled(flat, normal, OUTWARD_BIAS * vec3_length(flat));
}

// Along the line where two surfaces meet.
static Vec3 along_crease(Vec3 move, Vec3 a, Vec3 b) {
    Vec3 crease = vec3_normalize_or(vec3_cross(a, b), (Vec3){0});
    Vec3 outwards = vec3_normalize_or(vec3_add(a, b), (Vec3){0});
    double length = vec3_dot(move, crease);
    return vec3_add_scaled(vec3_scale(crease, length), outwards, 100 * OUTWARD_BIAS * fabs(length));
}

Vec3 hull_slide(const Collider *collider, const Hull *hull, Vec3 position, Vec3 move,
                Vec3 *velocity) {
    const Vec3 intent = move;
    Vec3 last_normal = {0}; // Of the surface that the hull last slid along.
    for (int contact = 0; contact < CONTACT_LIMIT; contact++) {
        double length = vec3_length(move);
        if (length < 1e-12) break;
        Vec3 direction = vec3_scale(move, 1 / length);
        Hit hit;
        if (!hull_cast(collider, hull, position, direction, length, &hit))
            return vec3_add(position, move);
        double travelled = fmax(0, hit.distance - SKIN);
        position = vec3_add_scaled(position, direction, travelled);
        move = vec3_scale(direction, length - travelled);
        Vec3 normal = hit.normal;
        if (hull->on_foot) {
            if (is_slope(collider, hull, &hit)) {
                move = climb(hull, move, normal);
                continue;
            }
            move = vec3_flatten(move, hull->up);
            normal = vec3_normalize_or(vec3_flatten(normal, hull->up), (Vec3){0});
        }
        Vec3 slid = along_surface(move, normal);
        // In a corner that is wider than a right angle, the original move is what leads back in.
        double inwards = vec3_dot(along_surface(intent, normal), last_normal);
        bool wedged = fmin(vec3_dot(slid, last_normal), inwards) < -OUTWARD_BIAS * length;
        move = wedged ? along_crease(move, last_normal, normal) : slid;
        // Keeping its speed round a sharp bend would rock the hull to and fro there.
        bool bends =
            !vec3_equal(last_normal, (Vec3){0}) && vec3_dot(normal, last_normal) < SHARP_BEND;
        if (velocity)
            *velocity = wedged || bends ? along_crease(*velocity, last_normal, normal)
                                        : along_surface(*velocity, normal);
        if (vec3_dot(move, intent) <= 0) break; // Turning back would shake the hull.
        last_normal = normal;
    }
    return position;
}
