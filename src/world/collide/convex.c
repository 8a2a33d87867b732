#include "world/collide/convex.h"

#include "math/scalar.h"

enum { SWEEP_STEP_LIMIT = 100, NEWTON_STEP_LIMIT = 100, STRETCH_STEP_LIMIT = 2000 };

// A motion that closes on a surface more slowly than this, per metre, is sliding along it.
#define SLIDING 1e-9

static const Vec3 up = {0, 1, 0};

Convex convex_from_shape(const Shape *shape) {
    Vec3 half = vec3_scale(vec3_from_floats(shape->size), 0.5);
    bool round =
        shape->kind == SHAPE_CYLINDER || shape->kind == SHAPE_CONE || shape->kind == SHAPE_SPHERE;
    if (round) { // The distance functions of round shapes divide by the size.
        double least = CONVEX_SKIN;
        half =
            (Vec3){max_double(half.x, least), max_double(half.y, least), max_double(half.z, least)};
    }
    return (Convex){.kind = shape->kind, .half = half};
}

static Gap gap_from_offset(Vec3 offset) {
    double length = vec3_length(offset);
    return (Gap){length, length > 1e-100 ? vec3_scale(offset, 1 / length) : up};
}

static Gap box_gap(Vec3 half, Vec3 point) {
    Vec3 sign = {point.x < 0 ? -1 : 1, point.y < 0 ? -1 : 1, point.z < 0 ? -1 : 1};
    Vec3 past = vec3_sub(vec3_mul(point, sign), half);
    if ((past.x > 0) + (past.y > 0) + (past.z > 0) > 1) {
        Vec3 outside = {max_double(past.x, 0), max_double(past.y, 0), max_double(past.z, 0)};
        return gap_from_offset(vec3_mul(outside, sign));
    }
    if (past.y >= past.x && past.y >= past.z) return (Gap){past.y, {0, sign.y, 0}};
    return past.x >= past.z ? (Gap){past.x, {sign.x, 0, 0}} : (Gap){past.z, {0, 0, sign.z}};
}

// The outline of a cone in the plane through its axis: x is the distance from the axis.
static Gap cone_outline_gap(Vec3 half, Vec3 point) {
    double slant = sqrt(half.x * half.x + 4 * half.y * half.y);
    Vec3 outward = {2 * half.y / slant, half.x / slant, 0}, downhill = {outward.y, -outward.x, 0};
    Vec3 from_tip = {point.x, point.y - half.y, 0};
    Gap side = {vec3_dot(from_tip, outward), outward}, base = {-half.y - point.y, {0, -1, 0}};
    if (side.distance <= 0 && base.distance <= 0)
        return side.distance > base.distance ? side : base;
    if (base.distance > 0 && point.x <= half.x) return base;
    double along = vec3_dot(from_tip, downhill);
    if (along < 0) return gap_from_offset(from_tip);
    if (along > slant) return gap_from_offset((Vec3){point.x - half.x, point.y + half.y, 0});
    return side;
}

// A sphere, cylinder or cone whose radius is half.x all the way round.
static Gap round_gap(ShapeKind kind, Vec3 half, Vec3 point) {
    if (kind == SHAPE_SPHERE) {
        Gap gap = gap_from_offset(point);
        return (Gap){gap.distance - half.x, gap.normal};
    }
    double from_axis = sqrt(point.x * point.x + point.z * point.z);
    Vec3 flat = {from_axis, point.y, 0};
    Gap gap = kind == SHAPE_CONE ? cone_outline_gap(half, flat)
                                 : box_gap((Vec3){half.x, half.y, INFINITY}, flat);
    if (from_axis < 1e-100) return gap;
    double outward = gap.normal.x / from_axis;
    return (Gap){gap.distance, {point.x * outward, gap.normal.y, point.z * outward}};
}

// The normal at the nearest point is point / (t + half^2), for the t that puts that point on the
// surface. Newton's method climbs to it from below in a few steps, however flat the shape. The gap
// is to the tangent plane, so it is never too large.
static Gap ellipsoid_gap(Vec3 half, Vec3 point) {
    Vec3 squares = vec3_mul(half, half), normal;
    double t = 0;
    for (int step = 0; step < NEWTON_STEP_LIMIT; step++) {
        Vec3 inverse = {1 / (t + squares.x), 1 / (t + squares.y), 1 / (t + squares.z)};
        normal = vec3_mul(point, inverse);
        Vec3 on_sphere = vec3_mul(normal, half);
        double size = vec3_length(on_sphere);
        if (size < 1 + 1e-14) break;
        t += (size - 1) * size * size / vec3_dot(on_sphere, vec3_mul(on_sphere, inverse));
    }
    normal = vec3_normalize_or(normal, (Vec3){1, 0, 0});
    return (Gap){vec3_dot(normal, point) - vec3_length(vec3_mul(normal, half)), normal};
}

static Gap oval_cylinder_gap(Vec3 half, Vec3 point) {
    Gap side = ellipsoid_gap(half, (Vec3){point.x, 0, point.z});
    Gap end = {fabs(point.y) - half.y, {0, point.y < 0 ? -1 : 1, 0}};
    if (side.distance <= 0 || end.distance <= 0) return side.distance > end.distance ? side : end;
    return gap_from_offset(
        vec3_add_scaled(vec3_scale(side.normal, side.distance), end.normal, end.distance));
}

// Gradient descent with momentum, projecting each step back onto the round cone. Every projection
// gives a tangent plane, whose distance is never too large, so stopping early is safe.
static Gap oval_cone_gap(Vec3 half, Vec3 point) {
    double radius = fmax(half.x, half.z);
    Vec3 whole = {radius, half.y, radius}, squeeze = {half.x / radius, 1, half.z / radius};
    Vec3 stretch = {1 / squeeze.x, 1 / squeeze.y, 1 / squeeze.z};
    double least = fmin(squeeze.x, squeeze.z);
    Gap best = {-INFINITY, up};
    Vec3 guess = vec3_mul(point, stretch), previous = {0};
    for (int step = 0; step < STRETCH_STEP_LIMIT; step++) {
        Gap gap = round_gap(SHAPE_CONE, whole, guess);
        Vec3 surface = vec3_add_scaled(guess, gap.normal, -gap.distance);
        Vec3 normal = vec3_normalize_or(vec3_mul(gap.normal, stretch), up);
        Vec3 offset = vec3_sub(point, vec3_mul(surface, squeeze));
        if (vec3_dot(offset, normal) > best.distance)
            best = (Gap){vec3_dot(offset, normal), normal};
        bool inside = step == 0 && gap.distance <= 0;
        if (inside || vec3_length(offset) - best.distance < 1e-12 * (radius + best.distance)) break;

        Vec3 nearest = gap.distance > 0 ? surface : guess;
        Vec3 ahead = step ? vec3_lerp(previous, nearest, 2 / (1 + least)) : nearest;
        guess = vec3_add(ahead, vec3_mul(squeeze, vec3_sub(point, vec3_mul(ahead, squeeze))));
        previous = nearest;
    }
    return best;
}

static Vec3 offset_from_segment(Vec3 from, Vec3 to, Vec3 point) {
    Vec3 edge = vec3_sub(to, from), offset = vec3_sub(point, from);
    double along = vec3_dot(offset, edge), length_squared = vec3_dot(edge, edge);
    if (along <= 0) return offset;
    if (along >= length_squared) return vec3_sub(point, to);
    return vec3_add_scaled(offset, edge, -along / length_squared);
}

// Not normalised; zero if the triangle has no area.
static Vec3 face_normal(const Vec3 corners[3]) {
    return vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
}

static Gap triangle_gap(const Vec3 corners[3], Vec3 point) {
    Vec3 normal = face_normal(corners), nearest = {0};
    double nearest_squared = INFINITY;
    for (int i = 0; i < 3; i++) {
        Vec3 from = corners[i], to = corners[i == 2 ? 0 : i + 1];
        Vec3 inward = vec3_cross(normal, vec3_sub(to, from));
        if (vec3_dot(inward, vec3_sub(point, from)) > 0) continue;
        Vec3 offset = offset_from_segment(from, to, point);
        if (vec3_dot(offset, offset) < nearest_squared) {
            nearest = offset;
            nearest_squared = vec3_dot(offset, offset);
        }
    }
    if (nearest_squared < INFINITY) return gap_from_offset(nearest);
    normal = gap_from_offset(normal).normal;
    double height = vec3_dot(vec3_sub(point, corners[0]), normal);
    return height < 0 ? (Gap){-height, vec3_scale(normal, -1)} : (Gap){height, normal};
}

Gap convex_gap(const Convex *convex, Vec3 point) {
    Vec3 half = convex->half;
    switch (convex->kind) {
    case SHAPE_MESH: return triangle_gap(convex->corners, point);
    case SHAPE_LINE: return gap_from_offset(offset_from_segment(vec3_scale(half, -1), half, point));
    case SHAPE_CYLINDER:
        return half.x == half.z ? round_gap(SHAPE_CYLINDER, half, point)
                                : oval_cylinder_gap(half, point);
    case SHAPE_CONE:
        return half.x == half.z ? round_gap(SHAPE_CONE, half, point) : oval_cone_gap(half, point);
    case SHAPE_SPHERE:
        return half.x == half.z && half.x == half.y ? round_gap(SHAPE_SPHERE, half, point)
                                                    : ellipsoid_gap(half, point);
    default: return box_gap(half, point);
    }
}

bool convex_is_back(const Convex *convex, Vec3 normal) {
    return convex->kind == SHAPE_MESH && vec3_dot(normal, face_normal(convex->corners)) < 0;
}

// A ray that lands on the seam between triangles should report a face, not the seam.
static Vec3 face_against(const Vec3 corners[3], Vec3 direction, Vec3 fallback) {
    Vec3 normal = vec3_normalize_or(face_normal(corners), fallback);
    return vec3_dot(normal, direction) > 0 ? vec3_scale(normal, -1) : normal;
}

bool convex_sweep(const Convex *convex, Vec3 origin, Vec3 direction, double radius, double limit,
                  Contact *contact) {
    // A ray is slightly thickened, so that it cannot slip between triangles or through a sheet. A
    // sphere is slightly shrunk, so that one resting on a floor does not catch on the seams.
    double reach = max_double(radius - 3 * CONVEX_SKIN, CONVEX_SKIN);
    Gap gap = convex_gap(convex, origin);
    if (gap.distance < -CONVEX_SKIN) return false;

    double first_gap = gap.distance, travelled = 0, closing = -vec3_dot(gap.normal, direction);
    for (int i = 0; i < SWEEP_STEP_LIMIT && gap.distance > reach + CONVEX_SKIN; i++) {
        if (closing < SLIDING) return false;
        double step = (gap.distance - reach) / closing * (1 - 1e-13); // Rounding must fall short.
        travelled += step;
        if (travelled > limit) return false;
        origin = vec3_add_scaled(origin, direction, step);
        gap = convex_gap(convex, origin);
        closing = -vec3_dot(gap.normal, direction);
    }
    if (closing < SLIDING) return false;

    // Correct for that skin, unless the contact is so glancing that this would be a long step.
    if (closing > 1e-3) travelled = max_double(travelled + (gap.distance - radius) / closing, 0);
    if (travelled > limit) return false;
    *contact = (Contact){travelled, gap.normal, travelled > 0 ? radius : first_gap};
    if (radius == 0 && convex->kind == SHAPE_MESH)
        contact->normal = face_against(convex->corners, direction, gap.normal);
    return true;
}
