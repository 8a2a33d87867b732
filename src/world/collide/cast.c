// Casts and nearest-surface queries share one traversal: through the BVHs to shapes, and through a
// mesh's BVH to triangles. They differ only in the test that they apply to each convex piece.
#include "world/collide/cast.h"

#include "math/scalar.h"
#include "world/bvh_walk.h"
#include "world/collide/convex.h"

enum { EVERY_LAYER = -1 };

typedef struct ShapeSearch {
    const World *world;
    Cast cast; // A nearest-surface query has no direction. Each hit shortens the distance.
    bool moving;
    Hit *hit;
    bool found;
} ShapeSearch;

// The search's origin and direction in one shape's own axes.
typedef struct LocalSearch {
    const Shape *shape;
    Vec3 origin, direction;
} LocalSearch;

// A point inside one solid has a negative distance, and may be deeper still inside another.
static double search_limit(const ShapeSearch *search) {
    return search->cast.distance > 0 ? search->cast.distance : 0;
}

static BvhProbe search_probe(const ShapeSearch *search, Vec3 origin, Vec3 direction, Vec3 scale) {
    return bvh_probe(origin, direction, search->cast.radius + 4 * CONVEX_SKIN, scale);
}

static void record_hit(ShapeSearch *search, const Shape *shape, const Convex *convex,
                       Contact contact) {
    const Cast *cast = &search->cast;
    Vec3 normal = shape_turn(shape, contact.normal);
    Vec3 center = vec3_add_scaled(cast->origin, cast->direction, contact.distance);
    *search->hit = (Hit){contact.distance, vec3_add_scaled(center, normal, -contact.gap), normal,
                         shape, convex_is_back(convex, contact.normal)};
    search->cast.distance = contact.distance;
    search->found = true;
}

static void search_convex(ShapeSearch *search, const LocalSearch *local, const Convex *convex) {
    const Cast *cast = &search->cast;
    Contact contact;
    if (search->moving) {
        if (convex_sweep(convex, local->origin, local->direction, cast->radius, cast->distance,
                         &contact))
            record_hit(search, local->shape, convex, contact);
        return;
    }
    Gap gap = convex_gap(convex, local->origin);
    if (gap.distance < cast->distance)
        record_hit(search, local->shape, convex, (Contact){gap.distance, gap.normal, gap.distance});
}

static void search_mesh(ShapeSearch *search, const LocalSearch *local) {
    const Mesh *mesh = &search->world->meshes[local->shape->mesh];
    Vec3 scale = vec3_from_floats(local->shape->size);
    BvhProbe probe = search_probe(search, local->origin, local->direction, scale);
    BvhWalk walk;
    bvh_walk_start(&walk, &mesh->bvh, probe, false);
    for (const BvhNode *leaf; (leaf = bvh_walk_next(&walk, search_limit(search)));) {
        for (uint32_t i = leaf->first; i < leaf->first + leaf->count; i++) {
            Box bounds = triangle_bounds(mesh->vertices, &mesh->triangles[i]);
            if (bvh_probe_distance(&probe, &bounds) > search_limit(search)) continue;
            Convex triangle = {.kind = SHAPE_MESH};
            for (int corner = 0; corner < 3; corner++) {
                vec3s position = mesh->vertices[mesh->triangles[i].corners[corner]].position;
                triangle.corners[corner] = vec3_mul(vec3_from_floats(position), scale);
            }
            search_convex(search, local, &triangle);
        }
    }
}

// Tests the sphere around a primitive, which is much cheaper than the primitive.
static bool is_out_of_reach(const ShapeSearch *search, const Shape *shape, Vec3 offset) {
    const Cast *cast = &search->cast;
    double along = clamp(-vec3_dot(offset, cast->direction), 0, search_limit(search));
    Vec3 closest = vec3_add_scaled(offset, cast->direction, along);
    double reach = 0.501 * vec3_length(vec3_from_floats(shape->size)) + 4 * CONVEX_SKIN +
                   (search->moving ? cast->radius : search_limit(search));
    return vec3_dot(closest, closest) > reach * reach;
}

static void search_shape(ShapeSearch *search, const Shape *shape) {
    if (search->cast.ignores_movers && shape->flags & SHAPE_MOVED) return;
    Vec3 offset = vec3_sub(search->cast.origin, shape->position);
    if (shape->kind != SHAPE_MESH && is_out_of_reach(search, shape, offset)) return;
    LocalSearch local = {shape, shape_unturn(shape, offset),
                         shape_unturn(shape, search->cast.direction)};
    if (shape->kind == SHAPE_MESH) {
        search_mesh(search, &local);
    } else {
        Convex convex = convex_from_shape(shape);
        search_convex(search, &local, &convex);
    }
}

static void search_bvh(ShapeSearch *search, const Bvh *bvh, const Shape *shapes) {
    const Cast *cast = &search->cast;
    if (arrlen(bvh->nodes) == 0) return;
    BvhProbe probe = search_probe(search, cast->origin, cast->direction, (Vec3){1, 1, 1});
    BvhWalk walk;
    bvh_walk_start(&walk, bvh, probe, !cast->all);
    for (const BvhNode *leaf; (leaf = bvh_walk_next(&walk, search_limit(search)));) {
        for (uint32_t i = leaf->first; i < leaf->first + leaf->count; i++)
            if (cast->all || shapes[i].flags & SHAPE_SOLID) search_shape(search, &shapes[i]);
    }
}

static void search_all_drawn(ShapeSearch *search, int layer) {
    const World *world = search->world;
    if (layer == EVERY_LAYER && arrlen(world->pickable) > 0) {
        search_bvh(search, &world->pick_bvh, world->pickable);
        return;
    }
    for (ptrdiff_t i = 0; i < arrlen(world->drawn.shapes); i++) {
        const Shape *shape = &world->drawn.shapes[i];
        if (layer == EVERY_LAYER || shape->layer == 0 || shape->layer == layer)
            search_shape(search, shape);
    }
}

static bool search_world(const World *world, Cast cast, bool moving, int layer, Hit *hit) {
    if (world->intangible && !cast.all) return false;
    if (cast.distance > DBL_MAX) cast.distance = DBL_MAX;
    ShapeSearch search = {world, cast, moving, hit, false};
    search_bvh(&search, &world->bvh, world->statics.shapes);
    for (ptrdiff_t i = 0; i < arrlen(world->loaded); i++)
        search_bvh(&search, &world->loaded[i].bvh, world->statics.shapes + world->loaded[i].first);
    if (cast.all)
        search_all_drawn(&search, layer);
    else
        search_bvh(&search, &world->drawn_bvh, world->drawn_solids);
    return search.found;
}

bool collider_cast(const Collider *collider, Cast cast, Hit *hit) {
    return world_cast_in_layer(collider->world, cast, EVERY_LAYER, hit);
}

bool world_cast_in_layer(const World *world, Cast cast, int layer, Hit *hit) {
    bool finite = vec3_is_finite(cast.origin) && vec3_is_finite(cast.direction);
    return finite && cast.distance >= 0 && search_world(world, cast, true, layer, hit);
}

bool collider_nearest(const Collider *collider, Vec3 point, double reach, Hit *hit) {
    Cast still = {.origin = point, .distance = reach};
    return vec3_is_finite(point) && search_world(collider->world, still, false, EVERY_LAYER, hit);
}

bool collider_shape_cast(const Collider *collider, const Shape *shape, Cast cast, Hit *hit) {
    ShapeSearch search = {collider->world, cast, true, hit, false};
    search_shape(&search, shape);
    return search.found;
}

bool collider_shape_nearest(const Collider *collider, const Shape *shape, Vec3 point, double reach,
                            Hit *hit) {
    ShapeSearch search = {collider->world, {.origin = point, .distance = reach}, false, hit, false};
    search_shape(&search, shape);
    return search.found;
}
