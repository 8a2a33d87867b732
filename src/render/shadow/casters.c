#include "render/shadow/casters.h"

#include "math/hash.h"

// A shape that is centred in a plane, to within rounding, is not below it.
#define FLOOR_TOLERANCE 1e-3

static double lowest_centre(const World *world, const ShapeList *list) {
    double lowest = INFINITY;
    for (ptrdiff_t i = 0; i < arrlen(list->shapes); i++) {
        const Shape *shape = &list->shapes[i];
        if (!(shape->flags & SHAPE_LIT) || shape->kind == SHAPE_LINE) continue;
        double height = shape->kind == SHAPE_MESH ? box_center(world_shape_bounds(world, shape)).y
                                                  : shape->position.y;
        if (height < lowest) lowest = height;
    }
    return lowest;
}

// Colours, ids and indices are left out, so that a save that changes only those keeps the maps.
static uint64_t shape_hash(const World *world, const ShapeList *list, const Shape *shape) {
    uint64_t hash = hash_word(shape->kind, shape->color.a << 8 | (shape->flags & SHAPE_WIREFRAME));
    hash = hash_bytes(hash, &shape->position, sizeof shape->position);
    hash = hash_bytes(hash, &shape->rotation, sizeof shape->rotation);
    hash = hash_bytes(hash, &shape->size, sizeof shape->size);
    if (shape->kind == SHAPE_MESH) hash = hash_word(hash, world->meshes[shape->mesh].revision);
    const Texture *texture = shapes_texture(list, shape->texture);
    if (!texture) return hash;
    hash = hash_bytes(hash, texture, sizeof *texture);
    return texture->kind == TEXTURE_IMAGE ? hash_word(hash, world->images[texture->image].revision)
                                          : hash;
}

static Casters summarise(const World *world, const ShapeList *list, int layer, double floor) {
    Casters casters = {floor, BOX_EMPTY, 0};
    for (ptrdiff_t i = 0; i < arrlen(list->shapes); i++) {
        const Shape *shape = &list->shapes[i];
        if (!shape_casts_shadow(shape, floor) || (shape->layer && shape->layer != layer)) continue;
        casters.bounds = box_union(casters.bounds, world_shape_bounds(world, shape));
        casters.hash += shape_hash(world, list, shape);
    }
    return casters;
}

WorldCasters casters_find(StaticCasters *cache, const World *world, int layer, Vec3 direction) {
    if (!cache->known) cache->lowest = lowest_centre(world, &world->statics);
    double lowest = fmin(cache->lowest, lowest_centre(world, &world->drawn));
    double floor = direction.y < 0 ? lowest + FLOOR_TOLERANCE : -INFINITY;
    // The static floor takes only two values, so that moving shapes seldom change it.
    double static_floor = floor >= cache->lowest ? cache->lowest + FLOOR_TOLERANCE : -INFINITY;
    if (!cache->known || cache->casters.floor != static_floor)
        cache->casters = summarise(world, &world->statics, 0, static_floor);
    cache->known = true;
    return (WorldCasters){cache->casters, summarise(world, &world->drawn, layer, floor)};
}
