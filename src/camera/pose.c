#include "camera/pose.h"

#include "math/scalar.h"

static const Vec3 Y_AXIS = {0, 1, 0};
static const double GENTLE_TILT = 10;

Vec3 camera_up_axis(const Camera *camera) {
    return vec3_normalize_or(camera->up_axis, Y_AXIS);
}

static bool is_upright(const Camera *camera) {
    return camera->up_axis.x == 0 && camera->up_axis.z == 0 && camera->up_axis.y > 0;
}

static Quat up_frame(const Camera *camera) {
    return is_upright(camera) ? QUAT_IDENTITY : quat_between(Y_AXIS, camera_up_axis(camera));
}

static Angles wrapped(Angles angles) {
    return (Angles){angle_wrap(angles.yaw), angle_wrap(angles.pitch), angle_wrap(angles.roll)};
}

Quat pose_rotation_of(const Camera *camera, Angles angles) {
    Quat rotation = quat_from_angles(wrapped(angles));
    return is_upright(camera) ? rotation : quat_multiply(up_frame(camera), rotation);
}

static Angles measure(const Camera *camera, Quat rotation) {
    if (!is_upright(camera)) rotation = quat_multiply(quat_inverse(up_frame(camera)), rotation);
    return quat_to_angles(rotation);
}

Angles camera_angles_of(const Camera *camera, Quat rotation) {
    // The camera's own angles have not been through floats, and keep yaw and roll apart at a pole.
    if (quat_equal(camera->view.rotation, rotation) && fabs(camera->angles.pitch) <= 90)
        return wrapped(camera->angles);
    return measure(camera, rotation);
}

void pose_set_angles(Camera *camera, Angles angles) {
    camera->angles = angles;
    camera->view.rotation = pose_rotation_of(camera, angles);
}

void pose_set_rotation(Camera *camera, Quat rotation) {
    camera->angles = measure(camera, rotation);
    camera->view.rotation = rotation;
}

Angles pose_angles_facing(const Camera *camera, Vec3 direction) {
    Vec3 local = quat_rotate(quat_inverse(up_frame(camera)), direction);
    double across = hypot(local.x, local.z);
    Angles angles = camera->angles;
    if (across + fabs(local.y) < 1e-12) return angles;
    if (across > 1e-6 * fabs(local.y)) angles.yaw = degrees(atan2(0 - local.x, -local.z));
    angles.pitch = degrees(atan2(local.y, across));
    return angles;
}

void pose_face(Camera *camera, Vec3 direction) {
    pose_set_angles(camera, pose_angles_facing(camera, direction));
}

Vec3 pose_from_heading(const Camera *camera, Vec3 v) {
    double yaw = radians(angle_wrap(camera->angles.yaw)), c = cos(yaw), s = sin(yaw);
    Vec3 level = {c * v.x + s * v.z, 0, c * v.z - s * v.x}, up = camera_up_axis(camera);
    // The frame is in floats. Flattening again keeps a long walk exactly in its plane.
    if (!is_upright(camera)) level = vec3_flatten(quat_rotate(up_frame(camera), level), up);
    return vec3_add_scaled(level, up, v.y);
}

void pose_tilt(Camera *camera, Vec3 up_axis) {
    Quat turn = quat_between(camera->up_axis, up_axis);
    Vec3 heading = quat_rotate(turn, pose_from_heading(camera, (Vec3){0, 0, -1}));
    bool keeps_yaw = is_upright(camera) || vec3_equal(camera->up_axis, up_axis);
    Angles angles = camera->angles;
    camera->up_axis = up_axis;
    camera->velocity = quat_rotate(turn, camera->velocity);
    pose_face(camera, heading);
    if (!keeps_yaw) angles.yaw = camera->angles.yaw;
    pose_set_angles(camera, angles);
}

bool pose_up_has_jumped(const Camera *camera, const Camera *before) {
    return vec3_dot(camera_up_axis(camera), camera_up_axis(before)) < cos(radians(GENTLE_TILT));
}

Vec3 camera_forward(const Camera *camera) {
    return quat_forward(camera->view.rotation);
}

Vec3 camera_right(const Camera *camera) {
    return quat_rotate(camera->view.rotation, (Vec3){1, 0, 0});
}

Vec3 camera_up(const Camera *camera) {
    return quat_rotate(camera->view.rotation, Y_AXIS);
}

Vec3 pose_bound(Vec3 position) {
    return (Vec3){clamp(position.x, -CAMERA_EXTENT, CAMERA_EXTENT),
                  clamp(position.y, -CAMERA_EXTENT, CAMERA_EXTENT),
                  clamp(position.z, -CAMERA_EXTENT, CAMERA_EXTENT)};
}

void pose_add_yaw(Camera *camera, double yaw) {
    camera->angles.yaw += yaw;
    if (yaw != 0) pose_set_angles(camera, camera->angles);
}
