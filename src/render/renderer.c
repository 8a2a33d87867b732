#include "render/renderer.h"

#include "render/collect/collect.h"
#include "render/gl/painter.h"

struct Renderer {
    Painter painter;
    Assets *assets; // An array, with one for each different world of the last list of passes.
    DrawList list;
    float point_size_limit;
};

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
    bool is_es = GLAD_GL_ES_VERSION_3_0; // There, shaders always set the size of points.
    if (!is_es) glEnable(GL_PROGRAM_POINT_SIZE);
    float point_sizes[2];
    glGetFloatv(is_es ? GL_ALIASED_POINT_SIZE_RANGE : GL_POINT_SIZE_RANGE, point_sizes);
    renderer->point_size_limit = point_sizes[1];
    return renderer;
}

static void keep_assets(Renderer *renderer, ptrdiff_t count) {
    for (; arrlen(renderer->assets) > count; (void)arrpop(renderer->assets))
        assets_free(&arrlast(renderer->assets));
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    painter_free(&renderer->painter);
    keep_assets(renderer, 0);
    arrfree(renderer->assets);
    draw_list_free(&renderer->list);
    free(renderer);
}

const char *renderer_device_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

static bool draw_pass(Renderer *renderer, RenderPass pass, Assets *assets, RenderStats *stats,
                      Error *error) {
    Frustum frustum = collect_frustum(&pass, &assets->static_batches);
    pass.full_detail |= !frustum.ordinary; // The short cuts assume that near things hide far ones.
    PassUniforms uniforms;
    ShaderVariant variant = pass_uniforms_fill(&uniforms, &pass, &frustum);
    // A sprite traces its own outline, so with multisampling it must run for every sample.
    bool has_sprites = !pass.target.framebuffer->samples || GLAD_GL_ARB_sample_shading;
    DetailLimits limits = detail_limits(&pass, &frustum, pass_uniforms_lighting(&uniforms, variant),
                                        has_sprites ? renderer->point_size_limit : 0);
    collect_shapes(&renderer->list, &pass, &frustum, &assets->static_batches, limits);
    uniforms.floor_plane = renderer->list.floor.height;
    stats->drawn += renderer->list.drawn;
    PaintJob job = {&pass, &frustum, &uniforms, variant, &renderer->list, assets};
    return painter_paint(&renderer->painter, job, &stats->draw_calls, error);
}

bool renderer_draw(Renderer *renderer, const RenderPass *passes, int count, RenderStats *stats,
                   Error *error) {
    *stats = (RenderStats){0};
    int world_count = 0;
    for (const RenderPass *pass = passes; pass < passes + count; pass++) {
        const World *world = pass->world;
        int slot = 0;
        while (slot < world_count && renderer->assets[slot].world_serial != world->serial) slot++;
        if (slot == world_count) world_count++;
        if (slot == arrlen(renderer->assets)) arrput(renderer->assets, (Assets){0});
        assets_follow(&renderer->assets[slot], world);
        stats->shapes = (int)(arrlen(world->statics.shapes) + arrlen(world->drawn.shapes));
        if (!draw_pass(renderer, *pass, &renderer->assets[slot], stats, error)) return false;
    }
    if (count > 0) keep_assets(renderer, world_count);
    return true;
}
