// Which shapes cast shadows, and a summary of them that tells when a shadow map is out of date.
// Plain values, in metres.
//
// A level plane with nothing below it has nothing to shade, and would fill every map. So each
// function takes a `floor` height, and level planes at or below it cast no shadow.
#pragma once

#include "world/world.h"

typedef struct Casters {
    double floor;
    Box bounds;    // Empty if there are none.
    uint64_t hash; // Of all that decides their shadows.
} Casters;

// What is kept between frames of a world's static shapes. Zeroed, it has not been worked out.
typedef struct StaticCasters {
    bool known;
    double lowest; // The lowest centre of a lit shape.
    Casters casters;
} StaticCasters;

typedef struct WorldCasters {
    Casters statics, drawn;
} WorldCasters;

static inline bool shape_is_level(const Shape *shape) {
    return shape->rotation.x == 0 && shape->rotation.z == 0;
}

static inline bool shape_casts_shadow(const Shape *shape, double floor) {
    if (shape->flags & SHAPE_NO_SHADOW || shape->kind == SHAPE_LINE || shape->kind == SHAPE_GRID)
        return false;
    return shape->kind != SHAPE_PLANE || !shape_is_level(shape) || shape->position.y > floor;
}

// The casters of the static shapes, and of the drawn ones in layer 0 or `layer`, for light that
// travels along `direction`. `cache` belongs to this world.
WorldCasters casters_find(StaticCasters *cache, const World *world, int layer, Vec3 direction);
