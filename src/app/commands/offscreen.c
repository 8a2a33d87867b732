#include "app/commands/offscreen.h"

#include "app/commands/commands.h"

const Flag flag_outside = {
    .name = "outside",
    .type = FLAG_SWITCH,
    .help = "show the camera from outside, beside its own picture",
};

const Flag flag_depth = {
    .name = "depth",
    .type = FLAG_SWITCH,
    .help = "show depth in place of colour",
};

const Flag flag_notes = {
    .name = "notes",
    .type = FLAG_SWITCH,
    .help = "show the scene's note",
};

const Flag flag_wireframe = {
    .name = "wireframe",
    .type = FLAG_SWITCH,
    .help = "draw every shape as its edges",
};

const Flag flag_full_detail = {
    .name = "full-detail",
    .type = FLAG_SWITCH,
    .help = "draw every shape at its finest, however small it looks",
};

static bool open_context(Offscreen *offscreen, bool windowed, Error *error) {
    if (!windowed) return (offscreen->headless = headless_create(error)) != NULL;
    WindowConfig config = {.title = "Vantage", .size = offscreen->size, .unthrottled = true};
    offscreen->window = window_open(&config, error);
    if (!offscreen->window) return false;
    offscreen->size = window_framebuffer_size(offscreen->window);
    return true;
}

bool offscreen_open(Offscreen *offscreen, const Arguments *arguments, Viewport size, bool windowed,
                    Error *error) {
    *offscreen = (Offscreen){.size = size,
                             .outside = arguments_have(arguments, &flag_outside),
                             .depth = arguments_have(arguments, &flag_depth),
                             .wireframe = arguments_have(arguments, &flag_wireframe),
                             .full_detail = arguments_have(arguments, &flag_full_detail)};
    if (!open_context(offscreen, windowed, error)) return false;
    offscreen->outside_view = outside_view_create();
    if (!arguments_have(arguments, &flag_no_ui)) offscreen->ui = ui_create(&(UiConfig){0});
    PictureConfig config = {windowed ? window_gl_function : headless_gl_function,
                            (int)arguments_number(arguments, &flag_samples, DEFAULT_SAMPLES),
                            windowed};
    offscreen->picture = picture_create(config, error);
    if (offscreen->picture) return true;
    offscreen_close(offscreen);
    return false;
}

void offscreen_close(Offscreen *offscreen) {
    ui_destroy(offscreen->ui);
    outside_view_destroy(offscreen->outside_view);
    picture_destroy(offscreen->picture);
    window_close(offscreen->window);
    headless_destroy(offscreen->headless);
}

bool offscreen_draw(Offscreen *offscreen, Scene *scene, Error *error) {
    PaneLayout pane_layout = *scene_pane_layout(scene);
    pane_layout.inspection.outside |= offscreen->outside;
    pane_layout.inspection.depth |= offscreen->depth;
    outside_view_show(offscreen->outside_view, &pane_layout, offscreen->size.width,
                      offscreen->size.height);

    PictureFrame frame = {.world = scene_world(scene),
                          .pane_layout = &pane_layout,
                          .width = offscreen->size.width,
                          .height = offscreen->size.height,
                          .wireframe = offscreen->wireframe,
                          .transparent = offscreen->transparent,
                          .full_detail = offscreen->full_detail};
    if (!picture_draw(offscreen->picture, &frame, error)) return false;
    if (!offscreen->ui) return true;
    UiScreen screen = {.framebuffer = offscreen->size,
                       .scale = fmax(0.5, offscreen->size.height / 720.0)};
    ui_update(offscreen->ui,
              &(UiFrame){.screen = screen, .pane_layout = &pane_layout, .world = frame.world});
    ui_render(offscreen->ui);
    Error warning;
    if (ui_font_warning(offscreen->ui, &warning)) error_print(&warning, stderr);
    return true;
}

void *offscreen_png(Offscreen *offscreen, Scene *scene, size_t *size, Error *error) {
    return offscreen_draw(offscreen, scene, error) ? picture_png(offscreen->picture, size) : NULL;
}
