// A camera's rotation and its angles, which are two forms of one thing. The angles are measured in
// a frame whose +y is the camera's up axis, so that any up axis works alike.
#pragma once

#include "camera/camera.h"

void pose_set_angles(Camera *camera, Angles angles);
void pose_set_rotation(Camera *camera, Quat rotation);
void pose_add_yaw(Camera *camera, double yaw);

// The rotation that these angles mean about the camera's up axis.
Quat pose_rotation_of(const Camera *camera, Angles angles);

// The angles that face a direction, and a turn on the spot to those. The roll stays as it is, and
// straight up or down so does the yaw.
Angles pose_angles_facing(const Camera *camera, Vec3 direction);
void pose_face(Camera *camera, Vec3 direction);

// Takes the shortest turn to another up axis, and turns the view and the velocity with it. So a
// walker whose up axis follows the curve of a planet goes straight on.
void pose_tilt(Camera *camera, Vec3 up_axis);

// Whether the up axis has changed by more than a script that bends it would in one frame.
bool pose_up_has_jumped(const Camera *camera, const Camera *before);

// Turns a vector from the heading's axes (x right, y along the up axis, z back) to the world's.
Vec3 pose_from_heading(const Camera *camera, Vec3 v);

// Clamps a position to CAMERA_EXTENT.
Vec3 pose_bound(Vec3 position);
