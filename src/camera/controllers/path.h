// What a path camera needs from whoever makes one, besides its plain options.
#pragma once

#include "camera/controller.h"
#include "math/spline.h"

size_t path_memory_size(int count);

// Gives a path camera its points, before camera_begin or later. `memory` is path_memory_size bytes
// that last as long as the camera and its copies.
bool path_set_points(Camera *camera, void *memory, const Vec3 *points, int count, Error *error);
