#include "render/shadow/shadow_maps.h"

#include "math/hash.h"
#include "math/scalar.h"

#include <glad/gl.h>

static void texture_make(ShadowTexture *texture, int size, int layer_count) {
    glGenTextures(1, &texture->name);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture->name);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT32F, size, size, layer_count, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindTexture(GL_TEXTURE_2D_ARRAY, 0);
    for (int i = 0; i < layer_count; i++) {
        Framebuffer *layer = &texture->layers[i];
        *layer = (Framebuffer){.width = size, .height = size};
        glGenFramebuffers(1, &layer->name);
        framebuffer_bind(layer);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture->name, 0, i);
        glDrawBuffers(1, &(GLenum){GL_NONE});
        glReadBuffer(GL_NONE);
    }
}

static void texture_free(ShadowTexture *texture) {
    if (!texture->name) return;
    for (int i = 0; i < CASCADE_LIMIT; i++) framebuffer_free(&texture->layers[i]);
    glDeleteTextures(1, &texture->name);
    texture->name = 0;
}

void shadow_maps_free(ShadowMaps *maps) {
    texture_free(&maps->statics);
    texture_free(&maps->combined);
    *maps = (ShadowMaps){0};
}

void shadow_maps_bind(const ShadowMaps *maps, int unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY,
                  maps->combined.name ? maps->combined.name : maps->statics.name);
}

int shadow_maps_layer(const ShadowMaps *maps, int level) {
    return (level % maps->layer_count + maps->layer_count) % maps->layer_count;
}

// Makes room for the cascades, and forgets whatever the layers hold that no longer applies.
static void prepare(ShadowMaps *maps, const ShadowUpdate *update) {
    Cascades cascades = maps->cascades;
    if (cascades.count > maps->layer_count || cascades.size != maps->statics.layers[0].width) {
        shadow_maps_free(maps);
        maps->cascades = cascades;
        maps->layer_count = min_int(cascades.count + 1, CASCADE_LIMIT); // A view often adds one.
        texture_make(&maps->statics, cascades.size, maps->layer_count);
    }
    if (!maps->combined.name && !box_is_empty(update->casters.drawn.bounds))
        texture_make(&maps->combined, cascades.size, maps->layer_count);
    uint64_t key =
        hash_word(update->casters.statics.hash, maps->combined.name << 1 | update->pass->wireframe);
    key = hash_bytes(key, &cascades.rotation, sizeof cascades.rotation);
    key = hash_bytes(key, (double[]){cascades.near, cascades.far}, 2 * sizeof(double));
    if (key != maps->key) memset(maps->layers, 0, sizeof maps->layers);
    maps->key = key;
}

// One cascade that is being updated.
typedef struct LayerUpdate {
    const Cascades *cascades;
    const ShadowUpdate *update;
    int level;
    const Framebuffer *statics, *combined;
} LayerUpdate;

static void clear_statics(const LayerUpdate *layer, TexelRect rect) {
    int size = layer->cascades->size;
    if (rect.high[0] - rect.low[0] == size && rect.high[1] - rect.low[1] == size)
        rect = (TexelRect){{-size / 2.0, -size / 2.0},
                           {size / 2.0, size / 2.0}}; // One clear, not four.
    TexelRect parts[4];
    for (int i = texel_rect_split(rect, size, parts) - 1; i >= 0; i--) {
        render_target_bind(texel_rect_target(parts[i], layer->statics));
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    glDisable(GL_SCISSOR_TEST);
}

static void copy_statics(const LayerUpdate *layer, TexelRect rect) {
    TexelRect parts[4];
    for (int i = texel_rect_split(rect, layer->cascades->size, parts) - 1; i >= 0; i--) {
        RenderTarget part = texel_rect_target(parts[i], layer->combined);
        int right = part.x + part.width, top = part.y + part.height;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, layer->statics->name);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, layer->combined->name);
        glBlitFramebuffer(part.x, part.y, right, top, part.x, part.y, right, top,
                          GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
}

static bool draw_casters(const LayerUpdate *layer, PassKind kind, TexelRect rect) {
    const ShadowUpdate *update = layer->update;
    bool is_static = kind == PASS_STATIC_CASTERS;
    const Casters *casters = is_static ? &update->casters.statics : &update->casters.drawn;
    rect =
        texel_rect_intersect(rect, cascades_cover(layer->cascades, layer->level, casters->bounds));
    TexelRect parts[4];
    for (int i = texel_rect_split(rect, layer->cascades->size, parts) - 1; i >= 0; i--) {
        RenderPass pass = {
            .kind = kind,
            .world = update->pass->world,
            .view = cascades_view(layer->cascades, layer->level, parts[i]),
            .target = texel_rect_target(parts[i], is_static ? layer->statics : layer->combined),
            .layer = update->pass->layer,
            .caster_floor = casters->floor,
            .line_scale = 1,
            .wireframe = update->pass->wireframe};
        if (!update->draw(update->context, &pass)) return false;
    }
    return true;
}

static bool update_layer(ShadowMaps *maps, const ShadowUpdate *update, int level) {
    int index = shadow_maps_layer(maps, level);
    LayerUpdate layer = {&maps->cascades, update, level, &maps->statics.layers[index],
                         &maps->combined.layers[index]};
    ShadowLayer old = maps->layers[index].level == level ? maps->layers[index] : (ShadowLayer){0};
    TexelRect window = cascades_window(&maps->cascades, level), exposed[2];
    TexelRect drawn = texel_rect_intersect(
        window, cascades_cover(&maps->cascades, level, update->casters.drawn.bounds));
    maps->layers[index] = (ShadowLayer){level, window, drawn, update->casters.drawn.hash};

    int exposed_count = texel_rect_exposed(window, old.window, exposed);
    for (int i = 0; i < exposed_count; i++) {
        clear_statics(&layer, exposed[i]);
        if (!draw_casters(&layer, PASS_STATIC_CASTERS, exposed[i])) return false;
        if (maps->combined.name) copy_statics(&layer, exposed[i]);
    }
    if (old.drawn_hash != update->casters.drawn.hash) {
        copy_statics(&layer, texel_rect_intersect(old.drawn, window));
        return draw_casters(&layer, PASS_DRAWN_CASTERS, window);
    }
    for (int i = 0; i < exposed_count; i++)
        if (!draw_casters(&layer, PASS_DRAWN_CASTERS, exposed[i])) return false;
    return true;
}

bool shadow_maps_update(ShadowMaps *maps, const ShadowUpdate *update) {
    const Cascades *cascades = &maps->cascades;
    cascades_fit(&maps->cascades, update->pass, update->frustum, update->direction,
                 box_union(update->casters.statics.bounds, update->casters.drawn.bounds));
    if (cascades->count == 0) return true;
    prepare(maps, update);
    for (int i = 0; i < cascades->count; i++)
        if (!update_layer(maps, update, cascades->finest + i)) return false;
    return true;
}
