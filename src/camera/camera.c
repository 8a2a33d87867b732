// Stepping a camera and asking about it, whatever its controller.
#include "camera/controller.h"
#include "camera/pose.h"
#include "world/collide/collider.h"

bool camera_takes_input(const Camera *camera) {
    return camera->controller->actions != 0;
}

void camera_step(Camera *camera, const Command *command, const Collider *collider, double dt) {
    if (!camera->controller->step) return;
    camera->controller->step(camera, &(Step){command, collider, dt});
    camera->view.eye = pose_bound(camera->view.eye);
}

void camera_keep_clear(Camera *camera, const Collider *collider, Viewport viewport) {
    if (!camera->controller->keep_clear) return;
    camera->controller->keep_clear(camera, &(Step){&(Command){.viewport = viewport}, collider, 0});
    camera->view.eye = pose_bound(camera->view.eye);
}

void camera_fit_near(Camera *camera, const Step *step) {
    const Lens *lens = &camera->view.lens;
    camera->overrides.near_scale = 1;
    if (!collider_has_solids(step->collider) || lens->projection != PROJECTION_PERSPECTIVE) return;
    double corner = lens_half_diagonal(lens, viewport_aspect(step->command->viewport));
    double reach = 1.01 * hypot(lens->near, corner);
    Hit nearest;
    if (collider_nearest(step->collider, camera->view.eye, reach, &nearest))
        camera->overrides.near_scale = fmin(1, fmax(nearest.distance, 1e-6) / reach);
}

// Also sets the eye and the rotation as near to the matrix as they go, for lights and guides.
static void apply_view_matrix(View *view, const Matrix *matrix) {
    Matrix pose;
    if (!matrix_invert(matrix, &pose)) return;
    view->has_view_matrix = true;
    view->view_matrix = *matrix;
    view->eye = pose_bound(matrix_column(&pose, 3));
    view->rotation = quat_looking(vec3_scale(matrix_column(&pose, 2), -1), matrix_column(&pose, 1));
}

View camera_view(const Camera *camera) {
    const ViewOverrides *overrides = &camera->overrides;
    View view = camera->view;
    view.lens.near *= camera->overrides.near_scale;
    view.lens.far = fmax(view.lens.far, overrides->min_far);
    view.lens.sees_behind = overrides->sees_behind;
    view.lens.behind = overrides->sees_behind ? overrides->behind : 0;
    view.has_projection_matrix = overrides->has_projection_matrix;
    view.projection_matrix = overrides->projection_matrix;
    if (camera->staged.applies) {
        view.eye = camera->staged.after.eye;
        view.rotation = camera->staged.after.rotation;
        view.lens = camera->staged.after.lens;
    } else if (overrides->has_view_matrix) {
        apply_view_matrix(&view, &overrides->view_matrix);
    }
    return view;
}

bool camera_is_matrix_driven(const Camera *camera) {
    return camera->overrides.has_view_matrix && !camera->controller->step && !camera->was_moved;
}

Camera camera_as_shown(const Camera *camera) {
    Camera shown = *camera;
    if (!camera->overrides.has_view_matrix) return shown;
    View view = camera->view;
    apply_view_matrix(&view, &camera->overrides.view_matrix);
    shown.view.eye = view.eye;
    pose_set_rotation(&shown, view.rotation);
    return shown;
}

bool camera_target(const Camera *camera, Vec3 *target) {
    return camera->controller->target && camera->controller->target(camera, target);
}

bool camera_subject(const Camera *camera, Vec3 *subject) {
    *subject = camera->staged.subject;
    if (camera->staged.has_subject || camera_target(camera, subject)) return true;
    *subject = camera->faced;
    Vec3 direction = vec3_normalize_or(vec3_sub(*subject, camera->view.eye), (Vec3){0});
    return (camera->was_moved || camera->roles_set & ROLE_LOOK_AT) &&
           vec3_dot(direction, camera_forward(camera)) > 0.9999;
}

bool camera_boom_root(const Camera *camera, Vec3 *root) {
    *root = camera->staged.applies ? camera->staged.boom_root : camera->overrides.boom_root;
    return camera->staged.applies ? camera->staged.has_boom : camera->overrides.has_boom;
}

double camera_lag(const Camera *camera) {
    return camera->controller->lag ? camera->controller->lag(camera) : 0;
}

bool camera_may_roll(const Camera *camera) {
    return camera->controller->may_roll && camera->controller->may_roll(camera);
}

bool camera_is_at_rest(const Camera *camera) {
    Angles turn = camera->pending_turn;
    if (turn.yaw != 0 || turn.pitch != 0 || turn.roll != 0) return false;
    if (!vec3_equal(camera->velocity, (Vec3){0})) return false;
    return !camera->controller->is_at_rest || camera->controller->is_at_rest(camera);
}

int camera_start_options(const Camera *camera, const Option *options[CAMERA_START_CAPACITY]) {
    int count = 0;
    const Option *option;
    for (int i = 0; (option = options_at(camera->controller->options, i)); i++)
        if (controller_saves(camera->controller, option)) options[count++] = option;
    return count;
}

bool camera_start_excludes(const Camera *camera, const Option *option) {
    const Controller *controller = camera->controller;
    return option->role & (ROLE_LOOK_AT | ROLE_EYE) && !(controller->derived & ROLE_YAW) &&
           !controller_saves(controller, option);
}

bool camera_obeys(const Camera *camera, Action action) {
    bool is_level = !camera->controller->scripted && !camera_may_roll(camera);
    return controller_uses(camera->controller, action) &&
           !(is_level && ACTIONS_ROLL & ACTION_BIT(action));
}

const Gesture *camera_gesture(const Camera *camera, int index) {
    const Gesture *gesture = camera->controller->gestures;
    for (; gesture && gesture->input; gesture++)
        if (index-- == 0) return gesture;
    return NULL;
}
