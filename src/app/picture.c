#include "app/picture.h"

#include "render/framebuffer.h"
#include "render/png_file.h"
#include "ui/gui/theme.h"

struct Picture {
    Renderer *renderer;
    Renderer *guest; // For a pane with a world of its own, since each keeps one on the GPU.
    GlLoader loader;
    int samples;
    bool windowed;
    Framebuffer multisampled[PANE_LAYOUT_PANE_LIMIT]; // Unused with no samples.
    Framebuffer finished;
    RenderStats stats;
};

Picture *picture_create(PictureConfig config, Error *error) {
    Renderer *renderer = renderer_create(config.loader, error);
    if (!renderer) return NULL;
    Picture *picture = memory_new(1, sizeof *picture);
    picture->renderer = renderer;
    picture->loader = config.loader;
    picture->samples = framebuffer_samples(config.samples);
    picture->windowed = config.windowed;
    return picture;
}

void picture_destroy(Picture *picture) {
    if (!picture) return;
    for (int i = 0; i < PANE_LAYOUT_PANE_LIMIT; i++) framebuffer_free(&picture->multisampled[i]);
    framebuffer_free(&picture->finished);
    renderer_destroy(picture->renderer);
    renderer_destroy(picture->guest);
    free(picture);
}

static bool draw_job(Picture *picture, const RenderJob *job, Error *error) {
    RenderStats stats;
    if (job->pane->world && !picture->guest)
        picture->guest = renderer_create(picture->loader, error);
    Renderer *renderer = job->pane->world ? picture->guest : picture->renderer;
    if (!renderer || !renderer_draw(renderer, job, &stats, error)) return false;
    picture->stats.shapes = stats.shapes;
    picture->stats.drawn += stats.drawn;
    picture->stats.draw_calls += stats.draw_calls;
    return true;
}

// Each pane has samples of its own, so that none are cleared or resolved for the space around it.
static bool draw_multisampled(Picture *picture, Framebuffer *samples, RenderJob job, Error *error) {
    Area area = job.pane->area;
    if (area.width <= 0 || area.height <= 0) return true;
    if (!framebuffer_fit(samples, area.width, area.height, picture->samples, true, error))
        return false;
    Pane alone = *job.pane;
    alone.area.x = alone.area.y = 0;
    job.pane = &alone;
    job.canvas = (Canvas){area.width, area.height, picture->samples, job.canvas.scale};
    framebuffer_bind(samples);
    if (!draw_job(picture, &job, error)) return false;
    framebuffer_resolve(samples, &picture->finished, area.x, area.y);
    return true;
}

bool picture_draw(Picture *picture, const PictureFrame *frame, Error *error) {
    Canvas canvas = {frame->width > 0 ? frame->width : 1, frame->height > 0 ? frame->height : 1,
                     .scale = frame->scale > 0 ? frame->scale : 1};
    if (picture->windowed)
        picture->finished = (Framebuffer){.width = canvas.width, .height = canvas.height};
    else if (!framebuffer_fit(&picture->finished, canvas.width, canvas.height, 0, !picture->samples,
                              error))
        return false;
    framebuffer_bind(&picture->finished);

    const PaneLayout *pane_layout = frame->pane_layout;
    Area first = pane_layout->panes[0].area;
    if (first.width < canvas.width || first.height < canvas.height)
        framebuffer_clear(color_from_rgba(THEME_PANEL)); // The panel has no background of its own.
    picture->stats = (RenderStats){0};
    for (int i = 0; i < pane_layout->pane_count; i++) {
        const Pane *pane = &pane_layout->panes[i];
        RenderJob job = {pane->world ? pane->world : frame->world,
                         pane,
                         pane_layout_dimmed_by(pane_layout, pane),
                         canvas,
                         frame->wireframe,
                         frame->full_detail};
        if (picture->samples ? !draw_multisampled(picture, &picture->multisampled[i], job, error)
                             : !draw_job(picture, &job, error))
            return false;
    }
    return true;
}

RenderStats picture_stats(const Picture *picture) {
    return picture->stats;
}

void picture_finish(Picture *picture) {
    (void)picture;
    framebuffer_finish();
}

void *picture_png(Picture *picture, size_t *size) {
    const Framebuffer *finished = &picture->finished;
    uint8_t *pixels = framebuffer_read(finished);
    void *bytes = png_encode(pixels, finished->width, finished->height, size);
    free(pixels);
    return bytes;
}
