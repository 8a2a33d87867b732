#include "render/pass.h"

#include "base/memory.h"
#include "math/hash.h"

static uint64_t world_hash(uint64_t hash, const World *world) {
    const ShapeList *drawn = &world->drawn;
    hash = hash_word(hash, world->serial);
    hash = hash_bytes(hash, &world->sky, sizeof world->sky);
    hash = hash_bytes(hash, &world->fog, sizeof world->fog);
    hash = hash_bytes(hash, world->lights, world->light_count * sizeof(Light));
    hash = hash_bytes(hash, drawn->shapes, arrlenu(drawn->shapes) * sizeof(Shape));
    hash = hash_bytes(hash, drawn->textures, arrlenu(drawn->textures) * sizeof(Texture));
    for (ptrdiff_t i = 0; i < arrlen(world->meshes); i++)
        hash = hash_word(hash, world->meshes[i].revision);
    return hash;
}

// Padding is hashed too, which at worst makes equal passes seem to differ.
uint64_t pass_hash(const RenderPass *pass) {
    uint64_t hash = hash_bytes(0, pass, sizeof *pass);
    hash = hash_bytes(hash, pass->guides, pass->guide_count * sizeof(Shape));
    if (pass->bright_view) hash = hash_bytes(hash, pass->bright_view, sizeof(View));
    if (pass->target_point) hash = hash_bytes(hash, pass->target_point, sizeof(Vec3));
    return world_hash(hash, pass->world);
}
