// Points and directions in double precision, which cglm lacks and which keeps motion exact far
// from the origin. Metres; y is up and the axes are right-handed.
#pragma once

#include <math.h>
#include <stdbool.h>

#include <cglm/types-struct.h>

typedef struct Vec3 {
    double x, y, z;
} Vec3;

// Its x, y or z, for an axis of 0, 1 or 2.
static inline double *vec3_part(Vec3 *v, int axis) {
    return axis == 0 ? &v->x : axis == 1 ? &v->y : &v->z;
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_mul(Vec3 a, Vec3 b) {
    return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline Vec3 vec3_scale(Vec3 v, double factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline Vec3 vec3_add_scaled(Vec3 from, Vec3 direction, double amount) {
    return vec3_add(from, vec3_scale(direction, amount));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double t) {
    return vec3_add_scaled(from, vec3_sub(to, from), t);
}

static inline double vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec3_length(Vec3 v) {
    return sqrt(vec3_dot(v, v));
}

static inline double vec3_distance(Vec3 a, Vec3 b) {
    return vec3_length(vec3_sub(a, b));
}

// `v` at length 1, or `fallback` when `v` has no direction.
static inline Vec3 vec3_normalize_or(Vec3 v, Vec3 fallback) {
    double length = vec3_length(v);
    if (!(length > 1e-12 && isfinite(length))) return fallback;
    return (Vec3){v.x / length, v.y / length, v.z / length};
}

// What is left of `v` in the plane across a unit normal.
static inline Vec3 vec3_flatten(Vec3 v, Vec3 normal) {
    return vec3_add_scaled(v, normal, -vec3_dot(v, normal));
}

static inline bool vec3_equal(Vec3 a, Vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline bool vec3_is_finite(Vec3 v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static inline vec3s vec3_to_floats(Vec3 v) {
    return (vec3s){{(float)v.x, (float)v.y, (float)v.z}};
}

static inline Vec3 vec3_from_floats(vec3s v) {
    return (Vec3){v.x, v.y, v.z};
}
