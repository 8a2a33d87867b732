// Turns around a target, level or as a trackball. It pans, zooms, and frames the scene.
#include "camera/controllers/arm.h"
#include "camera/controllers/steering.h"
#include "camera/pose.h"
#include "math/smooth.h"

static const double FRAMED_SHARE = 0.85; // How much of the picture a framed scene fills.

// Where the near plane gives way, it stays within these shares of the distance to the target.
static const double NEAREST_SHARE = 2e-4, FARTHEST_NEAR_SHARE = 0.4;

static const double DOUBLE_CLICK_SECONDS = 0.4, DOUBLE_CLICK_PIXELS = 6;

typedef struct Orbit {
    Arm arm;
    double pan_speed, run_factor;
    bool level, zoom_to_cursor, pick_target;
    Vec3 pending_pan;  // Movement of the target that smoothing has yet to deliver.
    double click_wait; // Seconds in which another click would make a double one.
    Pixels click;      // Where the first click was; the second must be near it.
} Orbit;
OWN_FITS(Orbit);

// clang-format off
static const Option options[] = {
    {"level", OPTION_BOOLEAN, OWN_FIELD(Orbit, level), {.boolean = true},
     .help = "Keeps the horizon level; without it, it is a trackball."},
    {"zoom_to_cursor", OPTION_BOOLEAN, OWN_FIELD(Orbit, zoom_to_cursor), {.boolean = true},
     .help = "Whether the wheel keeps what is under the cursor in place, rather than the target."},
    {"pick_target", OPTION_BOOLEAN, OWN_FIELD(Orbit, pick_target),
     .help = "Whether the wheel goes all the way to the surface under the cursor, and a double click orbits that point."},
    {"pan_speed", OPTION_NUMBER, OWN_FIELD(Orbit, pan_speed), {.number = 0.6}, .range = {0, 100},
     .slider = {0, 3}, .unit = "distances/s", .help = "How fast the move keys move the target."},
    RUN_FACTOR_OPTION(OWN_FIELD(Orbit, run_factor)),
};
// clang-format on

static const Option state[] = {
    STATE_FIELD("unpanned", OPTION_POINT, OWN_FIELD(Orbit, pending_pan))};

static Vec3 wanted_velocity(Camera *camera, const Command *command, double dt) {
    (void)dt;
    const Orbit *orbit = OWN(Orbit, camera);
    // At the distance that the zoom keys will have reached in the middle of the step.
    double distance = arm_zoomed(&orbit->arm, command->steady_zoom / 2);
    double speed = steering_speed(command, orbit->pan_speed * distance, orbit->run_factor);
    Vec3 keys = vec3_scale((Vec3){command->right, command->up, -command->forward}, speed);
    return orbit->level ? pose_from_heading(camera, keys)
                        : quat_rotate(camera->view.rotation, keys);
}

// Converts a movement on screen to one in the world, in the plane at that distance.
static Vec3 across_picture(const Camera *camera, Pixels pixels, Viewport viewport,
                           double distance) {
    if (viewport.height <= 0) return (Vec3){0};
    double scale = 2 * distance * lens_spread(&camera->view.lens) / viewport.height;
    return quat_rotate(camera->view.rotation, (Vec3){pixels.x * scale, -pixels.y * scale, 0});
}

// How far in front of the eye the surface under the cursor is; 0 if there is none.
static double depth_under_cursor(const Camera *camera, const Step *step, Vec3 eye, Vec3 *point) {
    const Command *command = step->command;
    Pixels from_middle = {command->cursor.x - command->viewport.width / 2.0,
                          command->cursor.y - command->viewport.height / 2.0};
    double distance = OWN(Arm, camera)->distance;
    Vec3 forward = camera_forward(camera);
    Vec3 across = across_picture(camera, from_middle, command->viewport, 1);
    Cast cast = {eye, forward, INFINITY, .all = true};
    if (camera->view.lens.projection == PROJECTION_PERSPECTIVE)
        cast.direction = vec3_normalize_or(vec3_add(forward, across), forward);
    else
        cast.origin = vec3_add_scaled(vec3_add_scaled(eye, across, distance), forward,
                                      -camera->overrides.behind);
    Hit hit;
    if (!step->collider || !collider_cast(step->collider, cast, &hit)) return 0;
    *point = hit.point;
    return vec3_dot(vec3_sub(hit.point, eye), forward);
}

// Slides the target along the line of sight to the depth of the surface under the cursor, which
// leaves the picture as it is. Returns whether there is a surface, and gives its point.
static bool aim_at_depth(Camera *camera, const Step *step, Vec3 *point) {
    Arm *arm = OWN(Arm, camera);
    Vec3 forward = camera_forward(camera),
         eye = vec3_add_scaled(arm->target, forward, -arm->distance);
    double depth = depth_under_cursor(camera, step, eye, point);
    if (depth == 0) return false;
    bool is_perspective = camera->view.lens.projection == PROJECTION_PERSPECTIVE;
    double goal = arm_goal(arm) + depth - arm->distance;
    // Smoothing may be about to carry the eye past a surface that has just come under the cursor.
    if (is_perspective && goal < fmin(depth, arm->min_distance)) {
        arm->pending_zoom = 0;
        OWN(Orbit, camera)->pending_pan = (Vec3){0};
    }
    arm->target = vec3_add_scaled(eye, forward, depth);
    if (is_perspective) arm->distance = depth;
    return true;
}

static bool is_double_click(Orbit *orbit, const Step *step) {
    const Command *command = step->command;
    orbit->click_wait = fmax(0, orbit->click_wait - step->dt);
    if (command->clicks == 0) return false;
    double moved = hypot(command->cursor.x - orbit->click.x, command->cursor.y - orbit->click.y);
    bool is_double = command->clicks > 1 ||
                     (orbit->click_wait > 0 && moved <= DOUBLE_CLICK_PIXELS * command->pixel_ratio);
    orbit->click_wait = is_double ? 0 : DOUBLE_CLICK_SECONDS;
    orbit->click = command->cursor;
    return is_double;
}

static void pick_target(Camera *camera, const Step *step) {
    Orbit *orbit = OWN(Orbit, camera);
    bool clicked = is_double_click(orbit, step);
    bool wheeled = step->command->zoom != step->command->steady_zoom;
    Vec3 point;
    if ((clicked || wheeled) && aim_at_depth(camera, step, &point) && clicked) {
        orbit->pending_pan = vec3_sub(point, orbit->arm.target);
        orbit->arm.pending_zoom = 0;
    }
}

// The pan and the zoom are smoothed alike, so the point under the cursor stays there throughout.
static void take_mouse(Camera *camera, const Command *command) {
    Orbit *orbit = OWN(Orbit, camera);
    Viewport viewport = command->viewport;
    double distance = arm_goal(&orbit->arm), factor = arm_take_wheel(&orbit->arm, command);
    double closing = orbit->zoom_to_cursor || orbit->pick_target ? 1 - factor : 0;
    Pixels pan = {(command->cursor.x - viewport.width / 2.0) * closing,
                  (command->cursor.y - viewport.height / 2.0) * closing};
    double ratio = command->pixel_ratio;
    pan.x -= ratio * (command->right_drag.x + command->middle_drag.x + command->ctrl_drag.x);
    pan.y -= ratio * (command->right_drag.y + command->middle_drag.y + command->ctrl_drag.y);
    if (pan.x == 0 && pan.y == 0) return;
    orbit->pending_pan =
        vec3_add(orbit->pending_pan, across_picture(camera, pan, viewport, distance));
}

// From the middle of a box, the distance at which all of it is in the picture.
static double distance_to_fit(const Camera *camera, Vec3 size, double aspect) {
    const Lens *lens = &camera->view.lens;
    double spread = FRAMED_SHARE * lens_spread(lens), distance = 0;
    for (int i = 0; i < 8; i++) {
        Vec3 sides = {i & 1 ? 0.5 : -0.5, i & 2 ? 0.5 : -0.5, i & 4 ? 0.5 : -0.5};
        Vec3 corner = quat_rotate(quat_inverse(camera->view.rotation), vec3_mul(size, sides));
        double fit = fmax(fabs(corner.x) / aspect, fabs(corner.y)) / spread;
        if (lens->projection == PROJECTION_PERSPECTIVE) fit += corner.z;
        double clearance = 2 * lens->near;
        if (!(camera->roles_set & ROLE_NEAR)) clearance = fmin(clearance, fabs(corner.z));
        distance = fmax(distance, fmax(fit, corner.z + clearance));
    }
    return distance;
}

static void frame(Camera *camera, const Step *step) {
    Orbit *orbit = OWN(Orbit, camera);
    Box bounds = collider_subject_bounds(step->collider);
    if (box_is_empty(bounds)) bounds = box_around((Vec3){0}, (Vec3){1, 1, 1});
    if (vec3_length(box_size(bounds)) == 0)
        bounds = box_around(box_center(bounds), (Vec3){1, 1, 1});
    double aspect = viewport_aspect(step->command->viewport);
    arm_frame(camera, distance_to_fit(camera, box_size(bounds), aspect));
    orbit->pending_pan = vec3_sub(box_center(bounds), orbit->arm.target);
    camera->velocity = (Vec3){0};
}

// Depth limits that the user did not set give way, so that what is framed is seen whole.
static void fit_depth_range(Camera *camera) {
    const Arm *arm = OWN(Arm, camera);
    const Lens *lens = &camera->view.lens;
    bool fits_near = !(camera->roles_set & ROLE_NEAR), fits_far = !(camera->roles_set & ROLE_FAR);
    double near = fmin(lens->near, FARTHEST_NEAR_SHARE * arm->distance);
    if (fits_far) near = fmax(near, NEAREST_SHARE * arm->distance); // Keeps depth precise.
    camera->overrides.near_scale = fits_near ? near / lens->near : 1;
    camera->overrides.min_far = fits_far ? 2 * fmax(arm->distance, arm->framed) : 0;
    camera->overrides.sees_behind = fits_near && lens->projection == PROJECTION_ORTHOGRAPHIC;
}

// An orthographic picture does not depend on the eye's depth, so it takes in the world's whole
// depth.
static void fit_depth_to_world(Camera *camera, const Collider *collider) {
    if (camera->view.lens.projection != PROJECTION_ORTHOGRAPHIC) return;
    Box bounds = collider_bounds(collider);
    if (box_is_empty(bounds)) return;
    Vec3 forward = camera_forward(camera);
    Vec3 spans = {fabs(forward.x), fabs(forward.y), fabs(forward.z)};
    double middle = vec3_dot(vec3_sub(box_center(bounds), camera->view.eye), forward);
    double half = 0.51 * vec3_dot(box_size(bounds), spans) + 0.01;
    ViewOverrides *overrides = &camera->overrides;
    overrides->behind = fmax(0, half - middle);
    if (!(camera->roles_set & ROLE_FAR))
        overrides->min_far = fmax(overrides->min_far, middle + half);
}

static void place(Camera *camera) {
    const Arm *arm = OWN(Arm, camera);
    camera->view.eye =
        pose_bound(vec3_add_scaled(arm->target, camera_forward(camera), -arm->distance));
    arm_fit_lens(camera);
    fit_depth_range(camera);
}

// An orbit passes behind solids, but its eye is moved out of any that it is inside. That is
// left to `stage.avoid` if it has one, which would otherwise jump as the eye crossed a wall.
static void keep_clear(Camera *camera, const Step *step) {
    fit_depth_to_world(camera, step->collider);
    if (camera->overrides.sees_behind || (camera->staged.applies && camera->staged.has_boom))
        return;
    if (collider_has_solids(step->collider) && collider_contains(step->collider, camera->view.eye))
        camera->view.eye =
            collider_escape(step->collider, camera->view.eye, 2 * camera->view.lens.near);
}

static void step(Camera *camera, const Step *step) {
    Orbit *orbit = OWN(Orbit, camera);
    if (orbit->pick_target) pick_target(camera, step);
    take_mouse(camera, step->command);
    if (step->command->frame) frame(camera, step);
    Vec3 move = vec3_add(steering_step(camera, step, wanted_velocity), orbit->pending_pan);
    orbit->pending_pan =
        settle_vec3(damp_vec3(orbit->pending_pan, (Vec3){0}, camera->smoothing, step->dt));
    orbit->arm.target = pose_bound(vec3_add(orbit->arm.target, vec3_sub(move, orbit->pending_pan)));
    arm_zoom(camera, step);
    place(camera);
    keep_clear(camera, step);
}

static void snap(Camera *camera) {
    Orbit *orbit = OWN(Orbit, camera);
    orbit->pending_pan = (Vec3){0};
    orbit->arm.pending_zoom = orbit->click_wait = 0;
}

static bool begin(Camera *camera, unsigned declared, Error *error) {
    return arm_begin(camera, declared, (Vec3){0}, error);
}

static bool changed(Camera *camera, const Camera *before, const Option *option, Error *error) {
    (void)before;
    return arm_changed(camera, option, (Vec3){0}, error);
}

static void look_at(Camera *camera, Vec3 point) {
    Orbit *orbit = OWN(Orbit, camera);
    orbit->arm.target = point;
    orbit->pending_pan = (Vec3){0};
    arm_reach(camera, camera->view.eye, (Vec3){0});
}

static void take_over(Camera *camera, const Camera *from, const Collider *collider) {
    OWN(Orbit, camera)->pending_pan = (Vec3){0};
    arm_take_over(camera, from, collider, 0);
}

static bool may_roll(const Camera *camera) {
    return !OWN(Orbit, camera)->level;
}

static bool is_at_rest(const Camera *camera) {
    const Orbit *orbit = OWN(Orbit, camera);
    return orbit->arm.pending_zoom == 0 && (orbit->click_wait == 0 || !orbit->pick_target) &&
           vec3_equal(orbit->pending_pan, (Vec3){0});
}

const OptionTable orbit_options = {
    "camera.orbit",
    "Turns around a target. It pans, zooms to the cursor, and frames the "
    "scene on one key.",
    options, COUNT_OF(options), &arm_options};

const Controller orbit_controller = {
    .name = "orbit",
    .options = &orbit_options,
    .state = &(OptionTable){.options = state, COUNT_OF(state), &arm_state},
    .gestures =
        (const Gesture[]){
            {"Left drag", "Orbit"}, {"Right or middle drag", "Pan"}, {"Wheel", "Zoom"}, {0}},
    .actions = ACTIONS_WALK | ACTIONS_RISE | ACTIONS_LOOK | ACTIONS_ROLL | ACTIONS_ZOOM |
               ACTION_BIT(ACTION_FRAME),
    .step = step,
    .begin = begin,
    .changed = changed,
    .place = place,
    .keep_clear = keep_clear,
    .snap = snap,
    .look_at = look_at,
    .take_over = take_over,
    .target = arm_target,
    .may_roll = may_roll,
    .is_at_rest = is_at_rest,
};
