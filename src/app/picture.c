#include "app/picture.h"

#include "math/hash.h"
#include "math/scalar.h"
#include "panes/morph.h"
#include "render/framebuffer.h"
#include "render/png_file.h"
#include "ui/gui/theme.h"

struct Picture {
    Renderer *renderer;
    int samples;
    bool windowed;
    Framebuffer shrunk[PANE_LIMIT];
    Framebuffer finished;
    Framebuffer kept;   // A copy of the last frame that may be repeated.
    uint64_t kept_hash; // Of that frame's passes.
    RenderStats stats;
    bool transparent; // As the last frame asked.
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
    for (int i = 0; i < PANE_LIMIT; i++) framebuffer_free(&picture->shrunk[i]);
    framebuffer_free(&picture->finished);
    framebuffer_free(&picture->kept);
    renderer_destroy(picture->renderer);
    free(picture);
}

static RenderPass pass_for_pane(const PictureFrame *frame, const Pane *pane, RenderTarget target,
                                int samples) {
    const Pane *bright = pane_layout_dimmed_by(frame->pane_layout, pane);
    return (RenderPass){.kind = pane->depth ? PASS_DEPTH_VIEW : PASS_COLOR,
                        .world = pane->world ? pane->world : frame->world,
                        .view = pane->view,
                        .target = target,
                        .samples = samples,
                        .layer = pane->layer,
                        .guides = pane->guides,
                        .guide_count = pane->guide_count,
                        .is_observer = pane->outside,
                        .bright_view = bright ? &bright->view : NULL,
                        .bright_aspect = bright ? area_aspect(bright->area) : 1,
                        .crop = clamp(pane->morph - MORPH_EYE, 0, 1),
                        .is_morphed = pane->morph > 0,
                        .raw_depth = pane->raw,
                        .target_point = pane->has_target ? &pane->target : NULL,
                        .line_scale =
                            (frame->scale > 0 ? frame->scale : 1) * (1 - frame->quality.shrink),
                        .quality = frame->quality,
                        .wireframe = frame->wireframe,
                        .transparent = frame->transparent,
                        .full_detail = frame->full_detail || pane->morph > 0};
}

static void copy_whole(const Framebuffer *to, const Framebuffer *from) {
    render_target_copy((RenderTarget){.framebuffer = to}, from,
                       (PixelRect){0, 0, from->width, from->height});
}

// Copies the picture that these passes made last time, or else draws it and keeps a copy.
static bool draw_or_repeat(Picture *picture, const RenderPass *passes, int count, Error *error) {
    const Framebuffer *finished = &picture->finished;
    uint64_t hash = hash_word(hash_word(0, finished->width), finished->height);
    for (int i = 0; i < count; i++) hash = hash_word(hash, pass_hash(&passes[i]));
    if (hash == picture->kept_hash) {
        copy_whole(finished, &picture->kept);
        return true;
    }
    if (!renderer_draw(picture->renderer, passes, count, &picture->stats, error) ||
        !framebuffer_fit(&picture->kept, finished->width, finished->height, 0, false, error))
        return false;
    copy_whole(&picture->kept, finished);
    picture->kept_hash = hash;
    return true;
}

static bool draw_panes(Picture *picture, const PictureFrame *frame, Error *error) {
    const Framebuffer *finished = &picture->finished;
    RenderPass passes[PANE_LIMIT] = {0};
    RenderTarget places[PANE_LIMIT]; // Where each pass ends up.
    int count = 0, samples = frame->quality.hard_edges ? 0 : picture->samples;
    double shrink = frame->quality.shrink;
    for (int i = 0; i < frame->pane_layout->pane_count; i++) {
        const Pane *pane = &frame->pane_layout->panes[i];
        Area area = pane->area;
        if (area.width <= 0 || area.height <= 0) continue;
        int bottom = finished->height - area.y - area.height;
        RenderTarget target = places[count] =
            (RenderTarget){finished, area.x, bottom, area.width, area.height};
        if (shrink > 0) {
            Framebuffer *own = &picture->shrunk[count];
            int width = (int)ceil(area.width * (1 - shrink));
            int height = (int)ceil(area.height * (1 - shrink));
            if (!framebuffer_fit(own, width, height, 0, true, error)) return false;
            target = (RenderTarget){own, 0, 0, width, height};
        }
        passes[count++] = pass_for_pane(frame, pane, target, samples);
    }
    bool drawn = frame->may_repeat && shrink == 0
                     ? draw_or_repeat(picture, passes, count, error)
                     : renderer_draw(picture->renderer, passes, count, &picture->stats, error);
    for (int i = 0; drawn && shrink > 0 && i < count; i++)
        render_target_fill(places[i], &picture->shrunk[i]);
    framebuffer_bind(finished);
    return drawn;
}

bool picture_draw(Picture *picture, const PictureFrame *frame, Error *error) {
    int width = frame->width > 0 ? frame->width : 1, height = frame->height > 0 ? frame->height : 1;
    picture->transparent = frame->transparent;
    if (picture->windowed)
        picture->finished = (Framebuffer){.width = width, .height = height};
    else if (!framebuffer_fit(&picture->finished, width, height, 0, !picture->samples, error))
        return false;
    framebuffer_bind(&picture->finished);
    Area first = frame->pane_layout->panes[0].area;
    if (first.width < width || first.height < height)
        framebuffer_clear(color_from_rgba(THEME_PANEL)); // The panel has no background of its own.
    return draw_panes(picture, frame, error);
}

RenderStats picture_stats(const Picture *picture) {
    return picture->stats;
}

bool picture_is_software(const Picture *picture) {
    return renderer_is_software(picture->renderer);
}

void picture_finish(Picture *picture) {
    (void)picture;
    framebuffer_finish();
}

// Blending and multisampling leave colours multiplied by alpha, and a file wants them plain.
static Rgba unpremultiply(Rgba pixel) {
    if (pixel.a == 0 || pixel.a == 255) return pixel;
    double gain = 255.0 / pixel.a;
    return (Rgba){(uint8_t)fmin(pixel.r * gain + 0.5, 255),
                  (uint8_t)fmin(pixel.g * gain + 0.5, 255),
                  (uint8_t)fmin(pixel.b * gain + 0.5, 255), pixel.a};
}

Image picture_read(Picture *picture) {
    int width = picture->finished.width, height = picture->finished.height;
    Rgba *pixels = (Rgba *)framebuffer_read(&picture->finished);
    for (int y = 0; y < height / 2; y++) {
        Rgba *top = pixels + (size_t)y * width, *bottom = pixels + (size_t)(height - 1 - y) * width;
        for (int x = 0; x < width; x++) {
            Rgba pixel = top[x];
            top[x] = bottom[x];
            bottom[x] = pixel;
        }
    }
    for (size_t i = 0; picture->transparent && i < (size_t)width * height; i++)
        pixels[i] = unpremultiply(pixels[i]);
    return (Image){width, height, (uint8_t *)pixels, .translucent = picture->transparent};
}

void *picture_png(Picture *picture, size_t *size) {
    Image image = picture_read(picture);
    void *bytes = png_encode(&image, size);
    free(image.pixels);
    return bytes;
}
