// What a change of controller does in a level: a world that has a solid model.
#pragma once

#include "camera/camera.h"

// Call it on a camera that has just taken over from another. It lets the camera see the whole
// level, and stands one that goes on foot on a floor: the one that it is on, or else one near what
// `from` was looking at. In any other world it does nothing, and returns false.
bool camera_enter_level(Camera *camera, const Camera *from, const Collider *collider);
