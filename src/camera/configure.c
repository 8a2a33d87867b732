// Creates cameras and assigns their options, keeping dependent fields consistent.
#include "camera/controller.h"
#include "camera/pose.h"

static void halt(Camera *camera) {
    camera->velocity = camera->eased_move = (Vec3){0};
    camera->pending_turn = (Angles){0};
}

static void place(Camera *camera) {
    if (camera->controller->place) camera->controller->place(camera);
}

Camera camera_create(const Controller *controller) {
    Camera camera = {.controller = controller, .overrides.near_scale = 1, .view.lens.height = 10};
    if (controller->state) options_reset(controller->state, &camera);
    options_reset(&steered_options, &camera);
    options_reset(controller->options, &camera);
    pose_set_angles(&camera, camera.angles);
    place(&camera);
    return camera;
}

const Option *camera_option(const Camera *camera, const char *name, Error *error) {
    return options_find(camera->controller->options, name, error);
}

// Catches a field of view in radians. A small one passes if it is whole, or was reached by zooming.
static bool check_fov(double fov, double before, Error *error) {
    if (fov > PI || fov == round(fov) || before < 10) return true;
    return error_set(error,
                     "'fov' wants degrees, got %g, which looks like radians; did you mean %.4g?",
                     fov, degrees(fov));
}

bool check_limits(const char *name, double min, double max, Error *error) {
    return min <= max || error_set(error, "'min_%s' wants to be at most 'max_%s', got %g and %g",
                                   name, name, min, max);
}

static bool check_consistency(const Camera *camera, double fov_before, Error *error) {
    const Lens *lens = &camera->view.lens;
    if (lens->near >= lens->far)
        return error_set(error, "'near' wants to be less than 'far', got near = %g and far = %g",
                         lens->near, lens->far);
    return check_limits("pitch", camera->min_pitch, camera->max_pitch, error) &&
           check_fov(lens->fov, fov_before, error);
}

// A pinhole sees the sensor's height from the focal length away.
static void apply_focal_length(Lens *lens) {
    if (lens->focal_length == 0) return;
    lens->fov = clamp(2 * degrees(atan2(lens->sensor.z / 2, lens->focal_length)), 0.1, 179);
}

static void limit_pitch(Camera *camera, double low, double high) {
    if (!camera_takes_input(camera) || camera->controller->scripted || camera_may_roll(camera))
        return;
    camera->angles.pitch = clamp(camera->angles.pitch, low, high);
}

static void face(Camera *camera, Vec3 point) {
    camera->faced = point;
    if (camera->controller->look_at)
        camera->controller->look_at(camera, point);
    else
        pose_face(camera, vec3_sub(point, camera->view.eye));
}

bool camera_begin(Camera *camera, Declared given, Error *error) {
    unsigned declared = 0;
    for (int i = 0; i < given.count; i++) declared |= given.options[i]->role;
    camera->roles_set |= declared;
    if (!check_consistency(camera, INFINITY, error)) return false;
    apply_focal_length(&camera->view.lens);
    const Controller *controller = camera->controller;
    Angles asked = camera->angles;
    pose_set_angles(camera, asked);
    if (declared & ROLE_LOOK_AT && !controller->look_at) face(camera, camera->look_at);
    if (controller->begin && !controller->begin(camera, declared, error)) return false;

    // An angle that was given outranks one that was worked out. The default limits are for input,
    // and do not stop a scene from starting straight down.
    if (declared & ROLE_YAW) camera->angles.yaw = asked.yaw;
    if (declared & ROLE_PITCH) camera->angles.pitch = asked.pitch;
    limit_pitch(camera, declared & ROLE_MIN_PITCH ? camera->min_pitch : -90,
                declared & ROLE_MAX_PITCH ? camera->max_pitch : 90);
    pose_set_angles(camera, camera->angles);
    camera_snap(camera);
    return true;
}

static void update_dependents(Camera *camera, const Camera *before, const Option *option) {
    bool levelled = camera_may_roll(before) && !camera_may_roll(camera);
    bool pitched = option->role & (ROLE_PITCH | ROLE_MIN_PITCH | ROLE_MAX_PITCH);
    if (levelled) {
        camera->angles = camera_angles_of(before, before->view.rotation);
        camera->angles.roll = 0;
        camera->pending_turn = (Angles){0};
    }
    if (pitched) limit_pitch(camera, camera->min_pitch, camera->max_pitch);
    if (option->role == ROLE_ROLL) camera->inherited_roll = false;
    if (levelled || pitched || option->role & (ROLE_YAW | ROLE_ROLL))
        pose_set_angles(camera, camera->angles);
    if (option->role == ROLE_UP_AXIS) {
        Vec3 up_axis = camera->up_axis;
        camera->up_axis = before->up_axis;
        pose_tilt(camera, up_axis);
        // A large change of axis, as from --set, gives the view that declaring that axis would.
        if (pose_up_has_jumped(camera, before)) pose_set_angles(camera, before->angles);
    }
}

bool camera_set(Camera *camera, const Option *option, OptionValue value, Error *error) {
    if (option->type == OPTION_CUSTOM || option->flags & OPTION_AT_CREATION)
        return error_set(error, "'%s' can only be given when the camera is made", option->name);
    if (!option_check(option, value, error)) return false;
    const Controller *controller = camera->controller;
    Camera after = *camera;
    option_put(option, &after, value);
    after.roles_set |= option->role;
    after.was_moved |= (option->flags & OPTION_STATE) != 0;
    if (!check_consistency(&after, camera->view.lens.fov, error)) return false;
    if (after.view.lens.focal_length > 0 && after.view.lens.fov != camera->view.lens.fov)
        return error_set(
            error, "this camera's 'focal_length' decides its 'fov'; change that, or make it 0");
    apply_focal_length(&after.view.lens);
    update_dependents(&after, camera, option);
    if (controller->changed && !controller->changed(&after, camera, option, error)) return false;
    place(&after);
    *camera = after;
    return true;
}

void camera_try_set(Camera *camera, const char *name, OptionValue value) {
    const Option *option = camera_option(camera, name, NULL);
    if (option) camera_set(camera, option, value, IGNORE_ERROR);
}

void camera_look_at(Camera *camera, Vec3 point) {
    camera->was_moved = true;
    if (camera_may_roll(camera)) camera->angles.roll = 0;
    // A Lua controller may call look_at on every step, so it keeps its pending turn.
    if (!camera->controller->scripted) camera->pending_turn = (Angles){0};
    face(camera, pose_bound(point));
    pose_set_angles(camera, camera->angles);
    place(camera);
}

void camera_set_rotation(Camera *camera, Quat rotation) {
    camera->was_moved = true;
    pose_set_rotation(camera, rotation);
    place(camera);
}

void camera_snap(Camera *camera) {
    halt(camera);
    camera->snapped = true;
    if (camera->controller->snap) camera->controller->snap(camera);
    place(camera);
}

bool camera_set_view_matrix(Camera *camera, const Matrix *matrix, Error *error) {
    Matrix pose;
    if (matrix && !matrix_invert(matrix, &pose))
        return error_set(error, "a view matrix wants an inverse, and this one flattens the world");
    camera->overrides.has_view_matrix = matrix != NULL;
    if (matrix) camera->overrides.view_matrix = *matrix;
    return true;
}

void camera_set_projection_matrix(Camera *camera, const Matrix *matrix, DepthRange range) {
    camera->view.depth_range = range;
    camera->overrides.has_projection_matrix = matrix != NULL;
    if (matrix) camera->overrides.projection_matrix = *matrix;
}

void camera_take_over(Camera *camera, const Camera *from, const Collider *collider) {
    Camera shown = camera_as_shown(from);
    if (camera_is_matrix_driven(from)) from = &shown;
    camera->view.eye = from->view.eye;
    camera->staged = from->staged;
    camera->view.rotation = from->view.rotation;
    camera->up_axis = from->up_axis;
    camera->angles = camera_angles_of(from, from->view.rotation);
    camera->inherited_roll =
        camera->angles.roll != 0 && (camera_may_roll(from) || from->inherited_roll);
    halt(camera);
    if (camera->controller->take_over) camera->controller->take_over(camera, from, collider);
    place(camera);
}

static bool same_meaning(const Option *a, const Option *b) {
    return a->type == b->type && text_equal(a->unit ? a->unit : "", b->unit ? b->unit : "");
}

static void copy_common_options(Camera *camera, const Camera *from) {
    const Option *option;
    for (int i = 0; (option = options_at(camera->controller->options, i)); i++) {
        const Option *source = camera_option(from, option->name, NULL);
        if (!source || option->type == OPTION_CUSTOM || !same_meaning(option, source)) continue;
        OptionValue value = option_get(source, from);
        if (!(option->flags & OPTION_STATE) && option_check(option, value, IGNORE_ERROR))
            option_put(option, camera, value);
    }
}

bool camera_convert(Camera *camera, const Controller *controller, const Collider *collider,
                    Error *error) {
    if (controller == camera->controller) return true;
    if (!controller_can_take_over(controller))
        return error_set(error, "a %s camera needs options that only a scene can give it",
                         controller->name);
    Camera converted = camera_create(controller);
    converted.view = camera->view;
    converted.roles_set = camera->roles_set;
    if (camera->overrides.has_projection_matrix)
        camera_set_projection_matrix(&converted, &camera->overrides.projection_matrix,
                                     camera->view.depth_range);
    copy_common_options(&converted, camera);
    camera_take_over(&converted, camera, collider);
    *camera = converted;
    return true;
}
