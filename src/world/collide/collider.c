// The Collider's simple queries. Casts are in cast.c, and collider_escape is in escape.c.
#include "world/collide/collider.h"

#include "world/world.h"

#define SURFACE_DEPTH 1e-4 // A point no deeper in a solid than this is on its surface.

bool collider_has_solids(const Collider *collider) {
    if (!collider || collider->world->intangible) return false;
    const World *world = collider->world;
    return arrlen(world->drawn_solids) > 0 ||
           (arrlen(world->bvh.nodes) > 0 && world->bvh.nodes[0].solid);
}

bool collider_has_level(const Collider *collider) {
    return collider_has_solids(collider) && collider->world->has_solid_model;
}

Box collider_bounds(const Collider *collider) {
    return collider ? world_bounds(collider->world) : BOX_EMPTY;
}

Box collider_subject_bounds(const Collider *collider) {
    Box bounds = BOX_EMPTY;
    for (int part = 0; collider && part < 2; part++) {
        const ShapeList *list = part == 0 ? &collider->world->statics : &collider->world->drawn;
        for (ptrdiff_t i = 0; i < arrlen(list->shapes); i++)
            if (list->shapes[i].kind != SHAPE_PLANE && list->shapes[i].kind != SHAPE_GRID)
                bounds = box_union(bounds, world_shape_bounds(collider->world, &list->shapes[i]));
    }
    return box_is_empty(bounds) ? collider_bounds(collider) : bounds;
}

bool collider_contains(const Collider *collider, Vec3 point) {
    Hit hit;
    return collider_nearest(collider, point, SURFACE_DEPTH, &hit) && hit.distance < -SURFACE_DEPTH;
}

double collider_depth_under_terrain(const Collider *collider, Vec3 point, Vec3 up, double reach) {
    Hit hit;
    bool is_under = collider_cast(collider, cast_ray(point, up, reach), &hit) &&
                    hit.shape->kind == SHAPE_MESH &&
                    collider->world->meshes[hit.shape->mesh].is_terrain;
    return is_under ? hit.distance : 0;
}

const MotionTracker *collider_motion(const Collider *collider) {
    return &collider->world->motion;
}
