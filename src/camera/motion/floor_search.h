// Finds somewhere to stand in a level that nobody has marked a start in. Up is +y. Metres.
#pragma once

#include "world/collide/collider.h"

typedef struct Footing {
    Vec3 feet;
    double yaw; // Towards the longest open view from there, in degrees.
} Footing;

// A place with room for a person, on the floor below `near` or close to it. A roof, a table and the
// inside of a wall are used only if there is nothing better. False if nothing solid is level.
bool floor_search(const Collider *collider, Vec3 near, Footing *footing);
