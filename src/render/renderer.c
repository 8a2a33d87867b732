#include "render/renderer.h"

#include "render/collect.h"
#include "render/painter.h"

struct Renderer {
    Painter painter;
    Assets assets;
    DrawList list;
    float point_size_limit;
};

Renderer *renderer_create(GlLoader loader, Error *error) {
    if (!gladLoadGL(loader) || !GLAD_GL_VERSION_3_3) {
        error_set(error, "the graphics driver does not have OpenGL 3.3");
        return NULL;
    }
    Renderer *renderer = memory_new(1, sizeof *renderer);
    painter_init(&renderer->painter);
    float point_sizes[2];
    glGetFloatv(GL_POINT_SIZE_RANGE, point_sizes);
    renderer->point_size_limit = point_sizes[1];
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    painter_free(&renderer->painter);
    assets_free(&renderer->assets);
    draw_list_free(&renderer->list);
    free(renderer);
}

const char *renderer_device_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

static DetailLimits detail_limits(const Renderer *renderer, const Painting *painting, int shapes) {
    if (painting->job->full_detail) return (DetailLimits){.full = true, .lighting = LIGHTING_ANY};
    // A sprite traces its own outline, so multisampling needs it to run for every sample.
    bool has_sprites = painting->job->canvas.samples == 0 || GLAD_GL_ARB_sample_shading;
    float reach = (renderer->point_size_limit - 2) / 2 / painting->sight->stretch;
    // It is dimmed, and given a depth to show, as a whole.
    if (painting->variant.features & (FEATURE_DIM | FEATURE_DEPTH)) reach = fminf(reach, 4);
    // Perspective bends a shape by about its reach squared over the focal length, and by more
    // towards the corners of a wide view.
    const Frustum *sight = painting->sight;
    float straight = sqrtf(0.4f * sight->focal / (sight->divisor_slope * sight->stretch + 1e-9f));
    bool crowded = shapes >= SMALL_WORLD;
    return (DetailLimits){.lathe_reach = crowded ? fminf(straight, LATHE_REACH) : 0,
                          .straight_reach = straight,
                          .crowded = crowded,
                          .multisampled = painting->job->canvas.samples > 0,
                          .lighting =
                              pane_uniforms_lighting(painting->pane_uniforms, painting->variant),
                          .sprite_reach = has_sprites ? reach : 0};
}

// Beyond a fog of the background's colour nothing shows but guides, so it serves as the far plane.
static void cull_by_fog(Frustum *sight, const RenderJob *job, Variant variant) {
    const Fog *fog = &job->world->fog;
    Color background = job->world->background;
    if (!(variant.features & FEATURE_FOG) || job->full_detail || job->pane->guide_count > 0) return;
    if (fog->color.r != background.r || fog->color.g != background.g ||
        fog->color.b != background.b)
        return;
    HalfSpace *far = &sight->planes[FAR_PLANE];
    far->d = fminf(far->d, (float)fmax(fog->near, fog->far));
}

// A line's width is in pixels, so part of one that is outside the frustum may still show.
static void leave_room_for_lines(Frustum *sight, const RenderJob *job, const Assets *assets) {
    const Shape *drawn = job->world->drawn.shapes;
    float widest = fmaxf(shapes_widest_line(drawn, arrlenu(drawn)),
                         shapes_widest_line(job->pane->guides, job->pane->guide_count));
    frustum_widen(sight, fmaxf(widest, assets->widest_line) * job->canvas.scale * 0.6 + 0.5);
}

static void clear_area(const RenderJob *job) {
    Area area = job->pane->area;
    int bottom = job->canvas.height - area.y - area.height;
    glViewport(area.x, bottom, area.width, area.height);
    glScissor(area.x, bottom, area.width, area.height);
    bool is_whole = area.width == job->canvas.width && area.height == job->canvas.height;
    (is_whole ? glDisable : glEnable)(GL_SCISSOR_TEST);
    Color color = pane_uniforms_background(job);
    glClearColor((float)color.r, (float)color.g, (float)color.b, 1);
    // Where stencil bits share a word with depth, keeping them would slow the clear.
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

bool renderer_draw(Renderer *renderer, const RenderJob *job, RenderStats *stats, Error *error) {
    const World *world = job->world;
    *stats =
        (RenderStats){(int)(arrlen(world->statics.shapes) + arrlen(world->drawn.shapes)), 0, 0};
    if (job->pane->area.width <= 0 || job->pane->area.height <= 0) return true;

    assets_follow(&renderer->assets, world);
    Frustum sight = frustum_make(job->pane);
    // The short cuts assume that what is nearer hides what is farther.
    RenderJob checked = *job;
    checked.full_detail |= !sight.ordinary;
    job = &checked;
    leave_room_for_lines(&sight, job, &renderer->assets);
    PaneUniforms pane_uniforms;
    Variant variant = pane_uniforms_fill(&pane_uniforms, job, &sight);
    cull_by_fog(&sight, job, variant);
    Painting painting = {job, &sight, &pane_uniforms, variant, &renderer->list, &renderer->assets};
    collect_shapes(&renderer->list, job, &sight, &renderer->assets.cells,
                   detail_limits(renderer, &painting, stats->shapes));
    pane_uniforms.floor_plane = renderer->list.floor.height;
    stats->drawn = renderer->list.drawn;

    clear_area(job);
    bool painted = painter_paint(&renderer->painter, painting, &stats->draw_calls, error);
    glDisable(GL_SCISSOR_TEST);
    return painted;
}
