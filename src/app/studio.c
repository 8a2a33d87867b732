#include "app/studio.h"

#include "app/commands.h"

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

static bool open_context(Studio *studio, bool windowed, Error *error) {
    if (!windowed) return (studio->headless = headless_create(error)) != NULL;
    WindowConfig config = {.title = "Vantage", .size = studio->size, .unthrottled = true};
    studio->window = window_open(&config, error);
    if (!studio->window) return false;
    studio->size = window_framebuffer_size(studio->window);
    return true;
}

bool studio_open(Studio *studio, const Arguments *arguments, Viewport size, bool windowed,
                 Error *error) {
    *studio = (Studio){.size = size,
                       .outside = arguments_have(arguments, &flag_outside),
                       .depth = arguments_have(arguments, &flag_depth),
                       .wireframe = arguments_have(arguments, &flag_wireframe),
                       .full_detail = arguments_have(arguments, &flag_full_detail)};
    if (!open_context(studio, windowed, error)) return false;
    studio->inspector = inspector_create();
    if (!arguments_have(arguments, &flag_no_ui)) studio->ui = ui_create(&(UiConfig){0});
    PictureConfig config = {windowed ? window_gl_function : headless_gl_function,
                            (int)arguments_number(arguments, &flag_samples, DEFAULT_SAMPLES),
                            windowed};
    studio->picture = picture_create(config, error);
    if (studio->picture) return true;
    studio_close(studio);
    return false;
}

void studio_close(Studio *studio) {
    ui_destroy(studio->ui);
    inspector_destroy(studio->inspector);
    picture_destroy(studio->picture);
    window_close(studio->window);
    headless_destroy(studio->headless);
}

bool studio_draw(Studio *studio, Scene *scene, Error *error) {
    Stage stage = *scene_stage(scene);
    stage.inspection.outside |= studio->outside;
    stage.inspection.depth |= studio->depth;
    inspector_show(studio->inspector, &stage, studio->size.width, studio->size.height);

    PictureFrame frame = {.world = scene_world(scene),
                          .stage = &stage,
                          .width = studio->size.width,
                          .height = studio->size.height,
                          .wireframe = studio->wireframe,
                          .full_detail = studio->full_detail};
    if (!picture_draw(studio->picture, &frame, error)) return false;
    if (!studio->ui) return true;
    UiScreen screen = {.framebuffer = studio->size,
                       .scale = fmax(0.5, studio->size.height / 720.0)};
    ui_update(studio->ui, &(UiFrame){.screen = screen, .stage = &stage, .world = frame.world});
    ui_render(studio->ui);
    Error warning;
    if (ui_font_warning(studio->ui, &warning)) error_print(&warning, stderr);
    return true;
}
