#include "app/picture.h"

#include "render/framebuffer.h"
#include "render/png_file.h"
#include "ui/theme.h"

// The panel and the timeline rely on it as their background.
#define GAP_COLOR                                                                                  \
    ((Color){(THEME_PANEL >> 24) / 255.0, (THEME_PANEL >> 16 & 255) / 255.0,                       \
             (THEME_PANEL >> 8 & 255) / 255.0, 1})

struct Picture {
    Renderer *renderer;
    int samples;
    bool windowed;
    Framebuffer multisampled; // Unused with no samples.
    Framebuffer finished;
    RenderStats stats;
};

Picture *picture_create(PictureConfig config, Error *error) {
    Renderer *renderer = renderer_create(config.loader, error);
    if (!renderer) return NULL;
    Picture *picture = memory_new(1, sizeof *picture);
    picture->renderer = renderer;
    picture->samples = framebuffer_samples(config.samples);
    picture->windowed = config.windowed;
    return picture;
}

void picture_destroy(Picture *picture) {
    if (!picture) return;
    framebuffer_free(&picture->multisampled);
    framebuffer_free(&picture->finished);
    renderer_destroy(picture->renderer);
    free(picture);
}

static bool fit(Picture *picture, int width, int height, Error *error) {
    int samples = picture->samples;
    if (samples && !framebuffer_fit(&picture->multisampled, width, height, samples, true, error))
        return false;
    if (!picture->windowed)
        return framebuffer_fit(&picture->finished, width, height, 0, !samples, error);
    picture->finished = (Framebuffer){.width = width, .height = height};
    return true;
}

static bool draw_panes(Picture *picture, const PictureFrame *frame, Canvas canvas, Error *error) {
    const Stage *stage = frame->stage;
    Area first = stage->panes[0].area;
    if (first.width < canvas.width || first.height < canvas.height) framebuffer_clear(GAP_COLOR);

    picture->stats = (RenderStats){0};
    for (const Pane *pane = stage->panes; pane < stage->panes + stage->pane_count; pane++) {
        RenderJob job = {
            frame->world,      pane, stage_dimmed_by(stage, pane), canvas, frame->wireframe,
            frame->full_detail};
        RenderStats stats;
        if (!renderer_draw(picture->renderer, &job, &stats, error)) return false;
        picture->stats.shapes = stats.shapes;
        picture->stats.drawn += stats.drawn;
        picture->stats.draw_calls += stats.draw_calls;
    }
    return true;
}

bool picture_draw(Picture *picture, const PictureFrame *frame, Error *error) {
    Canvas canvas = {frame->width > 0 ? frame->width : 1, frame->height > 0 ? frame->height : 1,
                     picture->samples, frame->scale > 0 ? frame->scale : 1};
    if (!fit(picture, canvas.width, canvas.height, error)) return false;
    framebuffer_bind(picture->samples ? &picture->multisampled : &picture->finished);
    if (!draw_panes(picture, frame, canvas, error)) return false;
    if (picture->samples) framebuffer_resolve(&picture->multisampled, &picture->finished);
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
