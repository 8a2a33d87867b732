#include "session/ghost/ghost_title.h"

#include "base/text.h"
#include "system/path.h"

#include <string.h>

typedef struct Comparison {
    char *title;
    const Tuning *ghost, *running;
    Scene *scene;
    bool edited; // The files differ, so what one declares says nothing of the other.
} Comparison;

Tuning ghost_title_values(const Tuning *tuning, Scene *scene) {
    Tuning values = tuning_clone(tuning);
    int count;
    const Knob *knobs = scene_knobs(scene, &count);
    for (int i = 0; i < count; i++)
        if (!(knobs[i].option->flags & OPTION_STATE) && !tuning_find(&values, &knobs[i]))
            arrput(values.values, tuned_make(&knobs[i], knobs[i].declared));
    if (!tuning_find_switch(&values, scene)) {
        Switched kept = {.camera = scene_camera_number(scene)};
        text_copy(kept.declared, sizeof kept.declared, scene_declared_controller(scene, 0));
        text_copy(kept.controller, sizeof kept.controller, kept.declared);
        arrput(values.switches, kept);
    }
    return values;
}

static void begin_item(char *title) {
    if (title[0]) text_append(title, PANE_TEXT_CAPACITY, ", ");
}

static void begin_camera_item(const Comparison *c, int camera) {
    begin_item(c->title);
    const char *name = scene_camera_name(c->scene, camera);
    if (camera == 0 || camera == scene_first_camera(c->scene)) return;
    if (text_equal(name, "camera"))
        text_append(c->title, PANE_TEXT_CAPACITY, "camera %d: ", camera);
    else
        text_append(c->title, PANE_TEXT_CAPACITY, "%s: ", name);
}

static void add_controller(const Comparison *c, int camera, const char *then, const char *now) {
    if (text_equal(then, now)) return;
    begin_camera_item(c, camera);
    text_append(c->title, PANE_TEXT_CAPACITY, "camera.%s", then);
}

static void add_controllers(const Comparison *c) {
    for (int i = 0; i < arrlen(c->ghost->switches); i++) {
        const Switched *then = &c->ghost->switches[i];
        const Camera *camera = scene_camera_at(c->scene, then->camera);
        if (camera)
            add_controller(c, then->camera, then->controller, controller_name(camera->controller));
    }
    for (int i = 0; !c->edited && i < arrlen(c->running->switches); i++) {
        const Switched *now = &c->running->switches[i];
        if (!tuning_switch_of(c->ghost, now->camera))
            add_controller(c, now->camera, now->declared, now->controller);
    }
}

static void add_value(const Comparison *c, const Tuned *tuned, const char *then, const char *now) {
    if (!then[0] || text_equal(then, now)) return;
    const char *name = tuned->setting.name;
    bool is_unnamed = text_starts_with(name, "camera.");
    if (is_unnamed) name += strlen("camera.");
    begin_camera_item(c, is_unnamed ? tuned->camera : 0);
    text_append(c->title, PANE_TEXT_CAPACITY, "%s=%s", name, then);
}

static void add_values(const Comparison *c) {
    for (int i = 0; i < arrlen(c->ghost->values); i++) {
        const Tuned *then = &c->ghost->values[i], *now = tuning_counterpart(c->running, then);
        const Knob *knob = scene_find_knob_for(c->scene, then->camera, then->setting.name, NULL);
        char declared[OPTION_TEXT_CAPACITY];
        if (now)
            add_value(c, then, then->setting.value, now->setting.value);
        else if (knob)
            add_value(c, then, then->setting.value,
                      option_format(knob->option, knob->declared, declared));
        else if (!c->edited)
            add_value(c, then, then->setting.value, then->declared);
    }
    for (int i = 0; !c->edited && i < arrlen(c->running->values); i++) {
        const Tuned *now = &c->running->values[i];
        if (!tuning_counterpart(c->ghost, now))
            add_value(c, now, now->declared, now->setting.value);
    }
}

// The path of the first of the ghost's files whose contents differ in the scene; NULL if none.
static const char *find_edited_file(const SceneSnapshot *ghost, const Scene *scene) {
    int count;
    const Source *sources = scene_sources(scene, &count);
    for (int i = 0; i < arrlen(ghost->sources); i++) {
        const Source *then = &ghost->sources[i];
        for (const Source *now = sources; now < sources + count; now++)
            if (text_equal(now->path, then->path) &&
                (now->size != then->size || memcmp(now->bytes, then->bytes, now->size) != 0))
                return then->path;
    }
    return NULL;
}

void ghost_title_list(char title[PANE_TEXT_CAPACITY], const SceneSnapshot *ghost,
                      const Tuning *values, const Tuning *tuning, Scene *scene) {
    const char *edited = find_edited_file(ghost, scene);
    Comparison comparison = {title, values, tuning, scene, edited != NULL};
    add_controllers(&comparison);
    add_values(&comparison);
    if (!edited) return;
    begin_item(title);
    text_append(title, PANE_TEXT_CAPACITY, "the earlier %s", path_name(edited));
}

void ghost_title_add_timing(char title[PANE_TEXT_CAPACITY], FrameTiming ghost,
                            FrameTiming running) {
    if (ghost.rate != running.rate) {
        begin_item(title);
        if (ghost.rate > 0)
            text_append(title, PANE_TEXT_CAPACITY, "%g Hz", ghost.rate);
        else
            text_append(title, PANE_TEXT_CAPACITY, "the take's frame rate");
    }
    if (ghost.uneven == running.uneven) return;
    begin_item(title);
    text_append(title, PANE_TEXT_CAPACITY, "%s frames", ghost.uneven ? "uneven" : "even");
}

// To within a millimetre and a hundredth of a degree.
static bool poses_are_near(Vec3 a, Quat a_rotation, Vec3 b, Quat b_rotation) {
    return vec3_distance(a, b) < 1e-3 && quat_angle_between(a_rotation, b_rotation) < 0.01;
}

bool scenes_look_alike(const Scene *a, const Scene *b) {
    View view_a = scene_view(a), view_b = scene_view(b);
    const Shape *shapes_a = scene_world(a)->drawn.shapes, *shapes_b = scene_world(b)->drawn.shapes;
    if (!poses_are_near(view_a.eye, view_a.rotation, view_b.eye, view_b.rotation) ||
        view_a.lens.fov != view_b.lens.fov || arrlen(shapes_a) != arrlen(shapes_b))
        return false;
    for (int i = 0; i < arrlen(shapes_a); i++) {
        const Shape *p = &shapes_a[i], *q = &shapes_b[i];
        if (p->kind != q->kind ||
            !poses_are_near(p->position, p->rotation, q->position, q->rotation) ||
            p->size.x != q->size.x || p->size.y != q->size.y || p->size.z != q->size.z ||
            memcmp(&p->color, &q->color, sizeof p->color) != 0)
            return false;
    }
    return true;
}
