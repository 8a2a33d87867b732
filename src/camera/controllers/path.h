// What a path camera needs from whoever makes one, besides its plain options.
#pragma once

#include "camera/controller.h"
#include "camera/controllers/path_keys.h"

size_t path_memory_size(int count);

// Gives a path camera its points, before camera_begin or later. `memory` is path_memory_size bytes
// that last as long as the camera and its copies.
bool path_set_points(Camera *camera, void *memory, const Vec3 *points, int count, Error *error);

// After that, gives it the same points' aims and times. `memory` is twice path_keys_size bytes,
// and `duration` is as for path_keys_init.
bool path_set_keys(Camera *camera, void *memory, const PathKey *points, int count, double duration,
                   Error *error);

// A path camera's curve, and how many seconds it takes; NULL and 0 for any other camera.
const Spline *path_curve(const Camera *camera);
double path_duration(const Camera *camera);
