// Puts one frame on the screen: the scene's panes, then the interface.
#include "app/viewer_state.h"

#include "base/text.h"
#include "math/hash.h"
#include "system/clock.h"
#include "system/file.h"
#include "system/path.h"
#include "system/process.h"

static UiScreen screen_of(const Viewer *viewer) {
    return (UiScreen){
        .framebuffer = window_framebuffer_size(viewer->window),
        .scale = window_content_scale(viewer->window),
    };
}

void viewer_fit_picture(Viewer *viewer) {
    UiScreen screen = screen_of(viewer);
    Viewport size = screen.framebuffer;
    if (size.width < 1 || size.height < 1) return; // Minimised: the scene keeps its last size.
    if (viewer->ui) size = ui_picture_size(viewer->ui, &screen, session_status(viewer->session));
    if (size.width == viewer->picture_size.width && size.height == viewer->picture_size.height)
        return;
    viewer->picture_size = size;
    viewer->needs_frame = true;
    session_event(viewer->session, (Event){EVENT_SIZE, .viewport = size});
}

static void follow_scene(Viewer *viewer, const Status *status) {
    char title[256];
    text_format(title, sizeof title, "%s%.200s - Vantage", status->unsaved_count > 0 ? "* " : "",
                status->title);
    window_set_title(viewer->window, title);
    if (text_equal(viewer->path, status->path)) return;
    text_copy(viewer->path, sizeof viewer->path, status->path);
    outside_view_reset(viewer->outside_view);
    viewer->governor = (QualityGovernor){0};
    viewer->has_coarse_programs = false;
}

// It goes into the current folder, named after the scene.
static void save_picture(Viewer *viewer) {
    char stem[PATH_CAPACITY], path[PATH_CAPACITY];
    scene_path_stem(viewer->path, stem);
    path_join(stem, viewer->base_folder, path_name(stem));

    size_t size;
    void *png = picture_png(viewer->picture, &size);
    Error error;
    if (file_create_numbered(path, stem, ".png", png, size, &error)) {
        session_notify(viewer->session, false, "Saved %s", path);
    } else {
        session_notify(viewer->session, true, "%s: %s", error.file, error.message);
        error_print(&error, stderr);
    }
    free(png);
}

// The scene's part of the window with its labels and notes, but no panel, banner or hint.
static bool save_screenshot(Viewer *viewer, PictureFrame frame, Error *error) {
    frame.width = viewer->picture_size.width;
    frame.height = viewer->picture_size.height;
    if (!picture_draw(viewer->picture, &frame, error)) return false;
    if (viewer->ui) {
        Ui *figure = ui_create(&(UiConfig){0});
        UiScreen screen = {viewer->picture_size, frame.scale};
        ui_update(
            figure,
            &(UiFrame){.screen = screen, .pane_layout = frame.pane_layout, .world = frame.world});
        ui_render(figure);
        ui_destroy(figure);
    }
    save_picture(viewer);
    return true;
}

static void draw_interface(Viewer *viewer, const Scene *scene, const PaneLayout *pane_layout) {
    ui_update(viewer->ui, &(UiFrame){
                              .screen = screen_of(viewer),
                              .pane_layout = pane_layout,
                              .world = scene_world(scene),
                              .status = session_status(viewer->session),
                              .edit = session_edit_status(viewer->session, pane_layout),
                              .now = clock_now(),
                              .camera = scene_camera(scene),
                              .camera_keys = scene_camera_keys(scene),
                              .key_labels = &viewer->key_labels,
                              .wireframe = viewer->wireframe,
                              .statistics = viewer->statistics,
                          });
    ui_render(viewer->ui);
    Error warning;
    if (!ui_font_warning(viewer->ui, &warning)) return;
    session_notify(viewer->session, true, "%s", warning.message);
    error_print(&warning, stderr);
    viewer->needs_frame = true;
}

static void note_statistics(Viewer *viewer, double started) {
    RenderStats stats = picture_stats(viewer->picture);
    viewer->statistics = (UiStatistics){
        .frame_seconds = clock_now() - started,
        .shapes = (size_t)stats.shapes,
        .drawn = (size_t)stats.drawn,
        .draw_calls = (size_t)stats.draw_calls,
    };
}

// A reload or a resize frees large blocks in the middle of the heap, which malloc would keep. After
// a reload a little is kept, since faulting it in again would add a fifth to the next save's time.
static void release_memory_after_change(Viewer *viewer, const PictureFrame *frame) {
    uint64_t layout = 0;
    for (int i = 0; i < frame->pane_layout->pane_count; i++)
        layout = hash_bytes(layout, &frame->pane_layout->panes[i].area, sizeof(Area));
    if (layout != viewer->last_layout)
        process_release_memory(0);
    else if (frame->world->serial != viewer->last_world)
        process_release_memory(32 << 20);
    viewer->last_layout = layout;
    viewer->last_world = frame->world->serial;
}

// To the millimetre, since a smoothed value creeps on long after it looks still.
static uint64_t hash_place(uint64_t hash, Vec3 p) {
    const double rounded[] = {floor(p.x * 1000 + 0.5), floor(p.y * 1000 + 0.5),
                              floor(p.z * 1000 + 0.5)};
    return hash_bytes(hash, rounded, sizeof rounded);
}

static uint64_t hash_pose(uint64_t hash, Vec3 position, Quat rotation) {
    return hash_place(hash_place(hash, position),
                      (Vec3){4 * rotation.x, 4 * rotation.y, 4 * rotation.z});
}

// Changes when something moves. A scene with `update` or `draw` is drawn even while nothing does.
static uint64_t hash_motion(const PictureFrame *frame) {
    const World *world = frame->world;
    uint64_t hash = world->serial;
    for (int i = 0; i < frame->pane_layout->pane_count; i++) {
        const Pane *pane = &frame->pane_layout->panes[i];
        hash = hash_bytes(hash, &pane->area, sizeof pane->area);
        hash = hash_pose(hash, pane->view.eye, pane->view.rotation);
        hash = hash_place(hash, (Vec3){pane->view.lens.fov, pane->view.lens.height, pane->morph});
    }
    for (int i = 0; i < world->light_count; i++)
        hash = hash_place(hash, world->lights[i].direction);
    for (ptrdiff_t i = 0; i < arrlen(world->drawn.shapes); i++) {
        const Shape *shape = &world->drawn.shapes[i];
        hash = hash_pose(hash, shape->position, shape->rotation);
        hash = hash_place(hash, vec3_from_floats(shape->size));
        hash = hash_bytes(hash, &shape->color, sizeof shape->color);
        if (shape->kind == SHAPE_MESH) hash = hash_word(hash, world->meshes[shape->mesh].revision);
    }
    return hash;
}

static bool draw_picture(Viewer *viewer, PictureFrame frame, double now, Error *error) {
    QualityGovernor *governor = &viewer->governor;
    if (!viewer->adapts_quality) return picture_draw(viewer->picture, &frame, error);

    // One unseen frame compiles the coarse shaders, which would hold up the first move or save.
    frame.quality = quality_in_motion(governor);
    if (frame.quality.hard_edges && !viewer->has_coarse_programs) {
        viewer->has_coarse_programs = true;
        if (!picture_draw(viewer->picture, &frame, error)) return false;
    }
    uint64_t before = viewer->last_motion;
    viewer->last_motion = hash_motion(&frame);
    viewer->draw_started = clock_now();
    frame.quality = frame.world->serial != viewer->last_world
                        ? quality_hurry(governor, viewer->draw_started - now)
                        : quality_choose(governor, now, viewer->last_motion != before);
    frame.may_repeat = governor->is_known && !governor->moved;
    return picture_draw(viewer->picture, &frame, error);
}

bool viewer_draw(Viewer *viewer, double started, Error *error) {
    follow_scene(viewer, session_status(viewer->session));
    Scene *scene = session_scene(viewer->session);
    PaneLayout pane_layout = session_pane_layout(viewer->session);
    outside_view_show(viewer->outside_view, &pane_layout, viewer->picture_size.width,
                      viewer->picture_size.height);
    viewer->shows_outside = false;
    for (int i = 0; i < pane_layout.pane_count; i++)
        viewer->shows_outside |= pane_layout.panes[i].outside;

    UiScreen screen = screen_of(viewer);
    PictureFrame frame = {
        .world = scene_world(scene),
        .pane_layout = &pane_layout,
        .width = screen.framebuffer.width,
        .height = screen.framebuffer.height,
        .scale = screen.scale,
        .wireframe = viewer->wireframe,
    };
    if (viewer->wants_screenshot && !save_screenshot(viewer, frame, error)) return false;
    if (!draw_picture(viewer, frame, started, error)) return false;
    viewer->wants_screenshot = viewer->needs_frame = false;
    if (viewer->ui) draw_interface(viewer, scene, &pane_layout);

    // Waiting makes the frame time true, but would stop a GPU working alongside the next frame.
    if (picture_is_software(viewer->picture)) picture_finish(viewer->picture);
    note_statistics(viewer, started);
    window_swap(viewer->window);
    release_memory_after_change(viewer, &frame);
    return true;
}
