#include "render/gl/variants.h"

#include "base/memory.h"
#include "render/collect/shape_key.h"
#include "render/shadow/casters.h"

ShaderVariant variant_for(ShaderVariant pass_variant, const World *world, BatchKey key) {
    ShaderVariant variant = pass_variant;
    const Texture *texture = batch_texture(world, key);
    unsigned features = variant.features;
    bool instanced = method_is_instanced(key.method),
         large_plane = method_is_large_plane(key.method);
    variant.method = key.method;
    if (key.flags & SHAPE_LIT && !(features & FEATURE_DEPTH)) {
        features |= FEATURE_LIT | (key.flags & BATCH_VERTEX_LIT ? FEATURE_VERTEX_LIT : 0);
        if (instanced && batch_shows_both_sides(key)) features |= FEATURE_TWO_SIDED;
    } else {
        variant.suns = variant.lamps = variant.shadows = 0;
        features &= ~(FEATURE_TINTED | FEATURE_RANGED | FEATURE_OVERBRIGHT);
    }
    if (large_plane || key.method == DRAW_BOX || key.method == DRAW_MESH ||
        (instanced && !(features & FEATURE_VERTEX_LIT)))
        features &= ~FEATURE_MULTISAMPLED;
    if (key.flags & BATCH_GUIDE) features &= ~(FEATURE_DIM | FEATURE_FOG | FEATURE_SKY_FOG);
    if (key.flags & BATCH_BLENDED) features |= FEATURE_BLENDED;
    if (key.flags & SHAPE_WIREFRAME && (!instanced || key.method == DRAW_MESH))
        features |= FEATURE_WIREFRAME;
    if (key.flags & SHAPE_ROTATED && key.method != DRAW_RIBBON && !large_plane)
        features |= FEATURE_ROTATED;
    if (key.method == DRAW_SPRITE && key.kind != SHAPE_CUBE)
        features |= key.kind == SHAPE_SPHERE ? FEATURE_SPHERE : FEATURE_CIRCULAR;
    if (key.method == DRAW_SPRITE && key.kind == SHAPE_CONE) features |= FEATURE_CONE;
    if (key.kind == SHAPE_GRID)
        features |= FEATURE_GRID;
    else if (texture && key.kind != SHAPE_LINE)
        features |= texture->kind == TEXTURE_IMAGE ? FEATURE_IMAGE : FEATURE_CHECKER;
    if (key.flags & BATCH_SUNLIT) variant.shadows = 0;
    if (key.flags & BATCH_THIN) features |= FEATURE_HARD_SHADOWS;
    if (!variant.shadows) features &= ~FEATURE_HARD_SHADOWS;
    if (key.flags & BATCH_CROWD) features |= FEATURE_WEDGE;
    if (key.flags & BATCH_DITHERED) features |= FEATURE_DITHERED;
    if (key.flags & BATCH_MASKED) features |= FEATURE_MASKED;
    if (key.flags & BATCH_EMISSIVE) features |= FEATURE_EMISSIVE;
    if (key.flags & BATCH_EMISSIVE && world->meshes[key.model].material.has_emission_image)
        features |= FEATURE_EMISSION_IMAGE;
    variant.features = features;
    return variant;
}

// A bit for each DrawMethod that collect.c may choose for a GPU.
static unsigned possible_methods(const World *world, BatchKey key) {
    const Texture *texture = batch_texture(world, key);
    unsigned primitive = 1u << DRAW_PRIMITIVE, if_plain = texture ? 0 : ~0u;
    switch (key.kind) {
    case SHAPE_LINE: return 1u << DRAW_RIBBON;
    case SHAPE_MESH: return 1u << DRAW_MESH;
    case SHAPE_CUBE: return primitive | (if_plain & (1u << DRAW_SPRITE | 1u << DRAW_BOX));
    case SHAPE_SPHERE: return primitive | (if_plain & 1u << DRAW_SPRITE);
    case SHAPE_CYLINDER: return primitive | (if_plain & (1u << DRAW_SLIVER | 1u << DRAW_TUBE));
    case SHAPE_CONE: return primitive;
    default:
        return primitive | 1u << DRAW_LARGE_PLANE |
               (texture && texture->kind == TEXTURE_CHECKER ? 1u << DRAW_CHECKER_TILE : 0);
    }
}

static void prepare_key(ShaderPrograms *programs, ShaderVariant variant, const World *world,
                        BatchKey key, unsigned methods) {
    for (key.method = 0; methods >> key.method; key.method++)
        if (methods >> key.method & 1) programs_prepare(programs, variant_for(variant, world, key));
    if (!(methods & 1u << DRAW_PRIMITIVE)) return;
    key.method = DRAW_PRIMITIVE;
    key.flags |= BATCH_INSIDE;
    programs_prepare(programs, variant_for(variant, world, key));
}

void variants_prepare(ShaderPrograms *programs, ShaderVariant pass_variant, const RenderPass *pass,
                      bool has_sprites) {
    const World *world = pass->world;
    BatchKey recent[SHAPE_KIND_COUNT];
    memset(recent, 0xff, sizeof recent);
    for (int drawn = 0; drawn < 2; drawn++) {
        const Shape *shapes = drawn ? world->drawn.shapes : world->statics.shapes;
        for (ptrdiff_t i = 0; i < arrlen(shapes); i++) {
            if (pass_draws_casters(pass) && !shape_casts_shadow(&shapes[i], pass->caster_floor))
                continue;
            BatchKey key = shape_key(pass, &shapes[i], drawn ? BATCH_FRAME_TEXTURE : 0);
            key.flags |= SHAPE_ROTATED;
            if (batch_key_equal(key, recent[key.kind])) continue;
            recent[key.kind] = key;
            prepare_key(programs, pass_variant, world, key,
                        possible_methods(world, key) & ~(has_sprites ? 0 : 1u << DRAW_SPRITE));
        }
    }
}
