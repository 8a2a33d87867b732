// The part of a shape's BatchKey that does not depend on how large it looks. It is inline since it
// runs for every shape.
#pragma once

#include "render/collect/batch.h"
#include "render/pass.h"

static inline uint16_t key_flags(const RenderPass *pass, ShapeKind kind, uint8_t shape_flags) {
    if (kind == SHAPE_LINE || kind == SHAPE_GRID) return shape_flags & SHAPE_ROTATED;
    uint16_t flags = shape_flags & (SHAPE_LIT | SHAPE_WIREFRAME | SHAPE_ROTATED);
    // Edges have no normals, but those of a mesh may be so many that they make a surface.
    bool unlit = pass_draws_casters(pass) || (flags & SHAPE_WIREFRAME && kind != SHAPE_MESH);
    return unlit ? flags & ~SHAPE_LIT : flags;
}

static inline uint16_t key_material_flags(const Material *material) {
    vec3s glow = material->emission;
    return (material->one_sided ? BATCH_ONE_SIDED : 0) |
           (material->alpha_cutoff > 0 ? BATCH_MASKED : 0) |
           (glow.x + glow.y + glow.z > 0 ? BATCH_EMISSIVE : 0);
}

static inline bool key_is_blended(const World *world, const Shape *shape, BatchKey key) {
    if (key.flags & BATCH_MASKED) return false;
    if (shape->color.a < 255 || shape->kind == SHAPE_GRID) return true;
    if (shape->kind == SHAPE_MESH && world->meshes[shape->mesh].translucent) return true;
    const Texture *texture = batch_texture(world, key);
    if (!texture) return false;
    if (texture->kind == TEXTURE_IMAGE) return world->images[texture->image].translucent;
    return texture->colors[0].a < 255 || texture->colors[1].a < 255;
}

// A shadow needs only an outline, and whatever makes holes in it.
static inline BatchKey key_for_caster(BatchKey key) {
    if (key.flags & BATCH_BLENDED) key.flags |= BATCH_DITHERED;
    key.flags &= ~(BATCH_BLENDED | BATCH_ONE_SIDED | BATCH_EMISSIVE);
    if (key.flags & (BATCH_DITHERED | BATCH_MASKED)) return key;
    key.texture = 0;
    key.flags &= ~BATCH_FRAME_TEXTURE;
    return key;
}

// `origin` is BATCH_FRAME_TEXTURE for a drawn shape, BATCH_GUIDE for a guide, and otherwise 0.
static inline BatchKey shape_key(const RenderPass *pass, const Shape *shape, uint16_t origin) {
    uint8_t forced = pass->wireframe && origin != BATCH_GUIDE ? SHAPE_WIREFRAME : 0;
    BatchKey key = {.kind = shape->kind, .texture = shape->texture};
    key.flags = key_flags(pass, shape->kind, shape->flags | forced) |
                (shape->texture ? origin : origin & ~BATCH_FRAME_TEXTURE);
    if (shape->kind == SHAPE_MESH) {
        key.model = shape->mesh;
        key.flags |= key_material_flags(&pass->world->meshes[shape->mesh].material);
    }
    if (key_is_blended(pass->world, shape, key)) key.flags |= BATCH_BLENDED;
    return pass_draws_casters(pass) ? key_for_caster(key) : key;
}
