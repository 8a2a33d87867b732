#include "camera/stages/stage.h"

#include "camera/pose.h"

static const Option of_targeted[] = {
    {"target", OPTION_CUSTOM, .lua_type = "Target", .flags = OPTION_NO_DEFAULT, .role = ROLE_TARGET,
     .help = "A character, a point or a list of them; by default, the camera's own target."},
};

const OptionTable targeted_options = {"stage with a target",
                                      "What every stage that watches something has.", of_targeted,
                                      COUNT_OF(of_targeted), NULL};

static const Option carried[] = {{"running", OPTION_BOOLEAN, .offset = offsetof(Stage, running)}};

const OptionTable stage_state = {.options = carried, .count = COUNT_OF(carried)};

void stage_restart(Stage *stage) {
    options_reset(stage->kind->state, stage);
}

Stage stage_create(const StageKind *kind) {
    Stage stage = {.kind = kind};
    options_reset(kind->options, &stage);
    stage_restart(&stage);
    return stage;
}

bool stage_check(const Stage *stage, Error *error) {
    return !stage->kind->check || stage->kind->check(stage, error);
}

bool stage_set(Stage *stage, const Option *option, OptionValue value, Error *error) {
    Stage after = *stage;
    option_put(option, &after, value);
    if (!stage_check(&after, error)) return false;
    *stage = after;
    return true;
}

Camera stages_begin(const Camera *camera) {
    Camera shown = camera_as_shown(camera);
    shown.overrides.has_view_matrix = false;
    shown.staged = (Staged){0};
    return shown;
}

void stage_apply(Stage *stage, Camera *shown, StageStep step) {
    Target cameras_target;
    step.target = &stage->target;
    if (stage->target.count == 0 && options_find(stage->kind->options, "target", NULL)) {
        Vec3 point;
        if (!camera_target(shown, &point)) return;
        cameras_target = target_at(point);
        step.target = &cameras_target;
    }
    step.cuts = !stage->running || shown->snapped || target_has_teleported(step.target);
    stage->kind->apply(stage, shown, &step);
    stage->running = true;
    shown->view.eye = pose_bound(shown->view.eye);
    if (step.target->count == 0) return;
    shown->staged.has_subject = true;
    shown->staged.subject = target_point(step.target);
}

static PoseAndLens pose_and_lens(const View *view) {
    return (PoseAndLens){view->eye, view->rotation, view->lens};
}

static PoseAndLens unstaged(const Camera *camera) {
    Camera shown = camera_as_shown(camera);
    return pose_and_lens(&shown.view);
}

static bool is_same(PoseAndLens a, PoseAndLens b) {
    return vec3_equal(a.eye, b.eye) && quat_equal(a.rotation, b.rotation) &&
           a.lens.projection == b.lens.projection && a.lens.fov == b.lens.fov &&
           a.lens.height == b.lens.height && a.lens.near == b.lens.near &&
           a.lens.far == b.lens.far && vec3_equal(a.lens.shift, b.lens.shift);
}

void stages_end(Camera *camera, Camera *shown, const Step *step) {
    // A near plane that cleared the walls may reach one once it has been shaken or widened.
    if (shown->overrides.has_boom) camera_fit_near(shown, step);
    View view = camera_view(shown);
    camera->staged = shown->staged;
    camera->staged.applies = true;
    camera->staged.before = unstaged(camera);
    camera->staged.after = pose_and_lens(&view);
    camera->staged.has_boom = shown->overrides.has_boom;
    camera->staged.boom_root = shown->overrides.boom_root;
    camera->snapped = false;
    camera->crossing = (Crossing){0};
}

bool stages_are_stale(const Camera *camera) {
    return !camera->staged.applies || camera->snapped ||
           !is_same(camera->staged.before, unstaged(camera));
}
