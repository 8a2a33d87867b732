#include "math/rotation.h"

#include "math/scalar.h"

#include <cglm/struct/quat.h>

// Rounds to floats once, at the end, so that a rotation is as exact as its type allows.
static Quat normalized(Vec3 axis, double w) {
    double length = sqrt(vec3_dot(axis, axis) + w * w);
    if (!(length > 1e-12 && isfinite(length))) return QUAT_IDENTITY;
    vec3s v = vec3_to_floats(vec3_scale(axis, 1 / length));
    return (Quat){{v.x, v.y, v.z, (float)(w / length)}};
}

static Vec3 axis_part(Quat rotation) {
    return (Vec3){rotation.x, rotation.y, rotation.z};
}

static Vec3 any_perpendicular(Vec3 unit) {
    Vec3 other = fabs(unit.y) < 0.9 ? (Vec3){0, 1, 0} : (Vec3){0, 0, unit.y};
    return vec3_normalize_or(vec3_flatten(other, unit), other);
}

Quat quat_from_angles(Angles angles) {
    double yaw = radians(angles.yaw) / 2, pitch = radians(angles.pitch) / 2,
           roll = radians(angles.roll) / 2;
    double cy = cos(yaw), sy = sin(yaw), cp = cos(pitch), sp = sin(pitch), cr = cos(roll),
           sr = sin(roll);
    Vec3 axis = {cy * sp * cr + sy * cp * sr, sy * cp * cr - cy * sp * sr,
                 cy * cp * sr - sy * sp * cr};
    return normalized(axis, cy * cp * cr + sy * sp * sr);
}

static Angles angles_of_frame(Vec3 right, Vec3 up, Vec3 forward) {
    double level = hypot(forward.x, forward.z);
    if (level < 1e-6)
        return (Angles){angle_wrap(degrees(atan2(-right.z, right.x))), copysign(90, forward.y), 0};
    return (Angles){
        .yaw = angle_wrap(degrees(atan2(-forward.x, -forward.z))),
        .pitch = degrees(atan2(forward.y, level)),
        .roll = angle_wrap(degrees(atan2(right.y, up.y))),
    };
}

Angles quat_to_angles(Quat rotation) {
    return angles_of_frame(quat_rotate(rotation, (Vec3){1, 0, 0}),
                           quat_rotate(rotation, (Vec3){0, 1, 0}), quat_forward(rotation));
}

Quat quat_from_axis(Vec3 axis, double angle) {
    double half = radians(angle) / 2;
    return normalized(vec3_scale(vec3_normalize_or(axis, (Vec3){0}), sin(half)), cos(half));
}

Quat quat_looking(Vec3 forward, Vec3 up) {
    forward = vec3_normalize_or(forward, (Vec3){0, 0, -1});
    up = vec3_normalize_or(vec3_flatten(up, forward), any_perpendicular(forward));
    return quat_from_angles(angles_of_frame(vec3_cross(forward, up), up, forward));
}

Quat quat_between(Vec3 from, Vec3 to) {
    from = vec3_normalize_or(from, (Vec3){0, 0, -1});
    to = vec3_normalize_or(to, from);
    double w = 1 + vec3_dot(from, to);
    if (w < 1e-14) return normalized(any_perpendicular(from), 0);
    return normalized(vec3_cross(from, to), w);
}

Quat quat_multiply(Quat outer, Quat inner) {
    Quat product = glms_quat_mul(outer, inner);
    return normalized(axis_part(product), product.w);
}

Quat quat_inverse(Quat rotation) {
    return glms_quat_conjugate(rotation);
}

// The turn that leads from one rotation to the other, the short way round.
static Quat difference(Quat from, Quat to) {
    Quat turn = quat_multiply(quat_inverse(from), to);
    return turn.w < 0 ? quat_negate(turn) : turn;
}

static double size_of_turn(Quat turn) {
    return degrees(2 * atan2(vec3_length(axis_part(turn)), turn.w));
}

Quat quat_scale(Quat turn, double share) {
    return quat_from_axis(axis_part(turn), size_of_turn(turn) * share);
}

Quat quat_slerp(Quat from, Quat to, double t) {
    return quat_multiply(from, quat_scale(difference(from, to), t));
}

double quat_angle_between(Quat a, Quat b) {
    return size_of_turn(difference(a, b));
}

double quat_twist(Quat rotation, Vec3 axis) {
    return angle_wrap(degrees(2 * atan2(vec3_dot(axis_part(rotation), axis), rotation.w)));
}
