// A camera's state as one line of exact text, to carry it across a reload or into a recording. It
// holds where the camera is and how it is moving, and none of its tuning:
//
//     ;controller=walk;eye={ 1, 0.5, -3 };...;start.controller=walk;start.eye={ 0, 0.5, 0 };...
#pragma once

#include "camera/camera.h"

enum { CAMERA_STATE_CAPACITY = 4096 };

// `start` is the same camera as its scene declared it.
void camera_save(const Camera *camera, const Camera *start, char text[CAMERA_STATE_CAPACITY]);

// Marks saved text as the start of a recording, whose place and heading no edit may change. Other
// edits of the start, such as `pitch`, are then applied where the camera stands.
void camera_anchor(char text[CAMERA_STATE_CAPACITY]);

// Restores a camera from saved text, which may come from an edited scene or a damaged file. An edit
// wins: if the declared start pose is not the one that was saved, the camera goes to it. If the
// text is another controller's, this one takes over the pose. Returns whether it resumed its own
// state.
bool camera_restore(Camera *camera, const Camera *start, const char *text,
                    const Collider *collider);
