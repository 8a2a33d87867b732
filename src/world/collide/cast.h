// Casts for the layers that hold a whole World, such as scripts and picking.
#pragma once

#include "world/collide/collider.h"
#include "world/world.h"

static inline bool world_cast(const World *world, Cast cast, Hit *hit) {
    return collider_cast(&world->collider, cast, hit);
}

// The same for a pick in one pane, which ignores the shapes that only other panes show.
bool world_cast_in_layer(const World *world, Cast cast, int layer, Hit *hit);
