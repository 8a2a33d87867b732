// One sun's shadow maps for one pass, kept from frame to frame. Static casters are drawn into one
// texture array, a layer for each cascade, only where it is out of date. If there are drawn
// casters, they go on top of a copy of that. ShadowMaps own their GL objects; zeroed, they are
// empty.
#pragma once

#include "render/shadow/cascades.h"
#include "render/shadow/casters.h"

typedef struct ShadowTexture {
    unsigned name; // 0 until it is needed.
    Framebuffer layers[CASCADE_LIMIT];
} ShadowTexture;

// What a layer holds. Zeroed, nothing.
typedef struct ShadowLayer {
    int level;
    TexelRect window;
    TexelRect drawn; // The part of the copy that drawn casters may have changed.
    uint64_t drawn_hash;
} ShadowLayer;

typedef struct ShadowMaps {
    Cascades cascades;
    ShadowTexture statics, combined;
    int layer_count;
    ShadowLayer layers[CASCADE_LIMIT];
    uint64_t key; // A hash of all that the layers have in common.
} ShadowMaps;

// What the maps are brought up to date with. `draw` is given a pass of casters for each part.
typedef struct ShadowUpdate {
    const RenderPass *pass;
    const Frustum *frustum;
    Vec3 direction; // The way that the light travels.
    WorldCasters casters;
    bool (*draw)(void *context, const RenderPass *casters);
    void *context;
} ShadowUpdate;

// Fails if `draw` does. If nothing casts a shadow, `cascades.count` is 0 afterwards.
bool shadow_maps_update(ShadowMaps *maps, const ShadowUpdate *update);

// The layer of the texture that holds a level.
int shadow_maps_layer(const ShadowMaps *maps, int level);

void shadow_maps_bind(const ShadowMaps *maps, int unit);
void shadow_maps_free(ShadowMaps *maps);
