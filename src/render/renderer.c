#include "render/renderer.h"

#include "math/hash.h"
#include "render/collect/collect.h"
#include "render/gl/painter.h"
#include "render/gl/variants.h"

// A sprite discards and writes depth, which stops a GPU from testing depth early. So there, only
// shapes whose triangles would be smaller than pixels are sprites. In pixels.
enum { GPU_POINT_SIZE = 16 };

// What one pass keeps from frame to frame.
typedef struct PassBuffers {
    ShadowMaps suns[SHADOW_SUN_LIMIT];
    Framebuffer multisampled, resolved; // Of the target's size, so that no samples lie around it.
} PassBuffers;

struct Renderer {
    Painter painter;
    Assets *assets;       // An array, with one for each different world of the last list of passes.
    PassBuffers *buffers; // An array, with one for each of those passes.
    DrawList list;
};

// What a pass shares with the passes that draw its shadows.
typedef struct Drawing {
    Renderer *renderer;
    Assets *assets;
    PassBuffers *buffers;
    RenderStats *stats;
    Error *error;
} Drawing;

static bool load_gl(GlLoader loader) {
    const char *version = (const char *)((PFNGLGETSTRINGPROC)loader("glGetString"))(GL_VERSION);
    if (strncmp(version, "OpenGL ES", 9) == 0)
        return gladLoadGLES2(loader) && GLAD_GL_ES_VERSION_3_0;
    return gladLoadGL(loader) && GLAD_GL_VERSION_3_3;
}

Renderer *renderer_create(GlLoader loader, Error *error) {
    if (!load_gl(loader)) {
        error_set(error, "the graphics driver does not have OpenGL 3.3");
        return NULL;
    }
    Renderer *renderer = memory_new(1, sizeof *renderer);
    painter_init(&renderer->painter);
    if (!GLAD_GL_ES_VERSION_3_0) glEnable(GL_PROGRAM_POINT_SIZE); // In ES it is always on.
    return renderer;
}

static void keep_assets(Renderer *renderer, ptrdiff_t count) {
    for (; arrlen(renderer->assets) > count; (void)arrpop(renderer->assets))
        assets_free(&arrlast(renderer->assets));
}

static void keep_buffers(Renderer *renderer, ptrdiff_t count) {
    while (arrlen(renderer->buffers) > count) {
        PassBuffers buffers = arrpop(renderer->buffers);
        for (int i = 0; i < SHADOW_SUN_LIMIT; i++) shadow_maps_free(&buffers.suns[i]);
        framebuffer_free(&buffers.multisampled);
        framebuffer_free(&buffers.resolved);
    }
    while (arrlen(renderer->buffers) < count) arrput(renderer->buffers, (PassBuffers){0});
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    painter_free(&renderer->painter);
    keep_assets(renderer, 0);
    keep_buffers(renderer, 0);
    arrfree(renderer->buffers);
    arrfree(renderer->assets);
    draw_list_free(&renderer->list);
    free(renderer);
}

const char *renderer_device_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

bool renderer_is_software(const Renderer *renderer) {
    return renderer->painter.driver.is_software;
}

// The widest sprite that a pass may draw.
static float point_size(const Driver *driver, const RenderPass *pass) {
    // A sprite traces its own outline, so with multisampling it must run for every sample.
    bool shades_samples =
        GLAD_GL_ARB_sample_shading || (driver->is_software && GLAD_GL_OES_sample_variables);
    if (pass->samples && !shades_samples) return 0;
    return driver->is_software ? driver->point_size : fminf(driver->point_size, GPU_POINT_SIZE);
}

// A GPU gains nothing by a program that is a few instructions shorter.
static void use_few_programs(ShaderVariant *variant, DetailLimits *limits) {
    variant->features |= FEATURE_ROTATED;
    limits->lighting = LIGHTING_ANY;
    limits->crowded = false;
    limits->cone_sprite_radius = 0;
}

static void prepare_programs(const Drawing *drawing, ShaderVariant variant, const RenderPass *pass,
                             bool has_sprites) {
    const uint32_t parts[] = {variant.features, variant.suns, variant.lamps, variant.shadows,
                              pass->wireframe};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) hash = hash_word(hash, parts[i]);
    for (ptrdiff_t i = 0; i < arrlen(drawing->assets->prepared); i++)
        if (drawing->assets->prepared[i] == hash) return;
    arrput(drawing->assets->prepared, hash);
    variants_prepare(&drawing->renderer->painter.programs, variant, pass, has_sprites);
}

// Leaves what it drew in the renderer's list.
static bool draw_pass(const Drawing *drawing, RenderPass pass, const Frustum *frustum,
                      const PassShadows *shadows, int *draw_calls) {
    Renderer *renderer = drawing->renderer;
    pass.full_detail |= !frustum->ordinary; // The short cuts assume that near things hide far ones.
    RenderTarget target = pass.target;
    if (pass.samples)
        pass.target =
            (RenderTarget){&drawing->buffers->multisampled, 0, 0, target.width, target.height};
    PassUniforms uniforms;
    ShaderVariant variant = pass_uniforms_fill(&uniforms, &pass, frustum, shadows);
    const Driver *driver = &renderer->painter.driver;
    if (driver->is_llvmpipe) variant.features |= FEATURE_FLAT_UNIFORMS;
    float sprite_size = point_size(driver, &pass);
    DetailLimits limits =
        detail_limits(&pass, frustum, pass_uniforms_lighting(&uniforms, variant), sprite_size);
    if (!driver->is_software) {
        use_few_programs(&variant, &limits);
        prepare_programs(drawing, variant, &pass, sprite_size > 0);
    } else if (!pass.full_detail) {
        if (shadows->count == 1) limits.cascades = &shadows->maps[0]->cascades;
        // Chromium wipes the rest of a target when a part of it is resolved.
        limits.bounds_edges = pass.samples && !GLAD_GL_ES_VERSION_3_0;
    }
    collect_shapes(&renderer->list, &pass, frustum, &drawing->assets->static_batches, limits);
    uniforms.floor_plane = renderer->list.floor.height;
    for (int i = 0; i < shadows->count; i++) shadow_maps_bind(shadows->maps[i], UNIT_SHADOWS + i);
    PaintJob job = {&pass,
                    frustum,
                    &uniforms,
                    variant,
                    &renderer->list,
                    drawing->assets,
                    pass.samples ? &target : NULL};
    return painter_paint(&renderer->painter, job, draw_calls, drawing->error);
}

static bool draw_casters(void *context, const RenderPass *pass) {
    const Drawing *drawing = context;
    Frustum frustum = collect_frustum(pass, &drawing->assets->static_batches);
    int draw_calls = 0;
    bool drawn = draw_pass(drawing, *pass, &frustum, &(PassShadows){0}, &draw_calls);
    drawing->stats->casters += drawing->renderer->list.drawn;
    return drawn;
}

// WebGL 2 cannot move pixels while it averages their samples, so that takes two steps.
static bool resolve(const Drawing *drawing, RenderTarget target, PixelRect part) {
    const Framebuffer *from = &drawing->buffers->multisampled;
    if (target.x != 0 || target.y != 0) {
        Framebuffer *resolved = &drawing->buffers->resolved;
        if (!framebuffer_fit(resolved, target.width, target.height, 0, false, drawing->error))
            return false;
        render_target_copy((RenderTarget){.framebuffer = resolved}, from, part);
        from = resolved;
    }
    render_target_copy(target, from, part);
    return true;
}

// Brings the shadows of a pass's suns up to date, then draws it.
static bool draw_view(Drawing *drawing, const RenderPass *pass) {
    const World *world = pass->world;
    PassBuffers *buffers = drawing->buffers;
    if (pass->samples && !framebuffer_fit(&buffers->multisampled, pass->target.width,
                                          pass->target.height, pass->samples, true, drawing->error))
        return false;
    Frustum frustum = collect_frustum(pass, &drawing->assets->static_batches);
    PassShadows shadows = {0};
    for (int i = 0;
         pass->kind == PASS_COLOR && i < world->light_count && shadows.count < SHADOW_SUN_LIMIT;
         i++) {
        const Light *sun = &world->lights[i];
        if (!sun->shadows || sun->intensity == 0 || sun->ambient == 1) continue;
        ShadowMaps *sun_maps = &buffers->suns[shadows.count];
        ShadowUpdate update = {
            pass,
            &frustum,
            sun->direction,
            casters_find(&drawing->assets->casters, world, pass->layer, sun->direction),
            draw_casters,
            drawing};
        if (!shadow_maps_update(sun_maps, &update)) return false;
        if (sun_maps->cascades.count == 0) continue;
        shadows.suns[shadows.count] = sun;
        shadows.maps[shadows.count++] = sun_maps;
    }
    for (int i = shadows.count; i < SHADOW_SUN_LIMIT; i++) shadow_maps_free(&buffers->suns[i]);
    if (!draw_pass(drawing, *pass, &frustum, &shadows, &drawing->stats->draw_calls)) return false;
    const DrawList *list = &drawing->renderer->list;
    drawing->stats->drawn += list->drawn;
    return !pass->samples || resolve(drawing, pass->target, list->edges);
}

bool renderer_draw(Renderer *renderer, const RenderPass *passes, int count, RenderStats *stats,
                   Error *error) {
    *stats = (RenderStats){0};
    if (count > 0) keep_buffers(renderer, count);
    int world_count = 0;
    for (const RenderPass *pass = passes; pass < passes + count; pass++) {
        const World *world = pass->world;
        int slot = 0;
        while (slot < world_count && renderer->assets[slot].world_serial != world->serial) slot++;
        if (slot == world_count) world_count++;
        if (slot == arrlen(renderer->assets)) arrput(renderer->assets, (Assets){0});
        assets_follow(&renderer->assets[slot], world);
        stats->shapes = (int)(arrlen(world->statics.shapes) + arrlen(world->drawn.shapes));
        Drawing drawing = {renderer, &renderer->assets[slot], &renderer->buffers[pass - passes],
                           stats, error};
        if (!draw_view(&drawing, pass)) return false;
    }
    if (count > 0) keep_assets(renderer, world_count);
    stats->programs = (int)arrlen(renderer->painter.programs.all);
    return true;
}
