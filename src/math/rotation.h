// Rotations as quaternions, of cglm's type. The operations stay valid for parallel and zero
// vectors. Angles are in degrees: yaw turns left about +y, then pitch looks up about +x, then
// roll turns about +z, which lifts the right side. With no rotation, forward is -z.
#pragma once

#include "math/scalar.h"
#include "math/vec3.h"

typedef versors Quat;

#define QUAT_IDENTITY ((Quat){{0, 0, 0, 1}})

typedef struct Angles {
    double yaw, pitch, roll;
} Angles;

Quat quat_from_angles(Angles angles);

// Pitch is within 90 either way. Straight up or down, the whole turn is reported as yaw.
Angles quat_to_angles(Quat rotation);

// The axis may have any length; with none, there is no rotation.
Quat quat_from_axis(Vec3 axis, double angle);

// Turns -z to `forward` with +y as near to `up` as it can be. Always a valid rotation, even when
// the two are parallel or zero.
Quat quat_looking(Vec3 forward, Vec3 up);

// The shortest turn that takes one direction to another, also when they are opposite.
Quat quat_between(Vec3 from, Vec3 to);

// Applies `inner`, then `outer`; renormalised, so that error cannot build up.
Quat quat_multiply(Quat outer, Quat inner);

Quat quat_inverse(Quat rotation);

// The other quaternion for the same rotation, which turns the other way round to reach it.
static inline Quat quat_negate(Quat q) {
    return (Quat){{-q.x, -q.y, -q.z, -q.w}};
}

static inline bool quat_equal(Quat a, Quat b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

// The dot product; below 0 when the two turn opposite ways round.
static inline float quat_dot(Quat a, Quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

// A fraction of a rotation, about the same axis. It goes the long way round if its w is negative.
Quat quat_scale(Quat turn, double share);

// Spherical interpolation, the short way round.
Quat quat_slerp(Quat from, Quat to, double t);

// The size of the turn from one rotation to the other, from 0 to 180.
double quat_angle_between(Quat a, Quat b);

// How far a rotation turns about an axis of length 1, above -180 and at most 180.
double quat_twist(Quat rotation, Vec3 axis);

// Works in double precision and keeps the length of `v`, though the quaternion is in floats.
static inline Vec3 quat_rotate(Quat rotation, Vec3 v) {
    Vec3 axis = {rotation.x, rotation.y, rotation.z};
    double w = rotation.w;
    Vec3 across = vec3_scale(vec3_cross(axis, v), 2 / (vec3_dot(axis, axis) + w * w));
    return vec3_add(vec3_add_scaled(v, across, w), vec3_cross(axis, across));
}

// Where a rotation turns -z to.
static inline Vec3 quat_forward(Quat rotation) {
    return quat_rotate(rotation, (Vec3){0, 0, -1});
}

// The level direction that a yaw faces.
static inline Vec3 yaw_forward(double yaw) {
    return (Vec3){-sin(radians(yaw)), 0, -cos(radians(yaw))};
}
