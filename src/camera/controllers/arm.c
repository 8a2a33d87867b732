#include "camera/controllers/arm.h"

#include "camera/motion/slide.h"
#include "camera/pose.h"
#include "math/smooth.h"

#define SHORTEST 1e-4
#define LONGEST 1e9

// clang-format off
static const Option options[] = {
    {"target", OPTION_POINT, OWN_FIELD(Arm, target), WITHIN_EXTENT, .slider = {-50, 50},
     .unit = "m", .flags = OPTION_STATE | OPTION_SAVED, .group = GROUP_POSE, .role = ROLE_TARGET,
     .help = "The point that it turns around."},
    {"distance", OPTION_NUMBER, OWN_FIELD(Arm, distance), {.number = 8},
     .range = {SHORTEST, LONGEST}, .slider = {0.5, 100}, .unit = "m",
     .flags = OPTION_LOGARITHMIC | OPTION_SAVED, .role = ROLE_DISTANCE,
     .help = "How far the eye is from the target."},
    {"min_distance", OPTION_NUMBER, OWN_FIELD(Arm, min_distance), {.number = 0.25},
     .range = {SHORTEST, LONGEST}, .slider = {0.1, 20}, .unit = "m", .flags = OPTION_LOGARITHMIC,
     .role = ROLE_MIN_DISTANCE, .help = "How near it can zoom."},
    {"max_distance", OPTION_NUMBER, OWN_FIELD(Arm, max_distance), {.number = 800},
     .range = {SHORTEST, LONGEST}, .slider = {5, 1000}, .unit = "m", .flags = OPTION_LOGARITHMIC,
     .role = ROLE_MAX_DISTANCE, .help = "How far it can zoom."},
    {"zoom_factor", OPTION_NUMBER, OWN_FIELD(Arm, zoom_factor), {.number = 1.15}, .range = {1, 10},
     .slider = {1, 2}, .help = "What one notch of the wheel divides the distance by."},
    {"eye", OPTION_POINT, offsetof(Camera, view.eye), WITHIN_EXTENT, .slider = {-50, 50},
     .unit = "m", .flags = OPTION_STATE | OPTION_NO_DEFAULT, .group = GROUP_POSE, .role = ROLE_EYE,
     .help = "Where the camera is; giving it sets `yaw`, `pitch` and `distance`."},
};

static const Option state[] = {
    STATE_FIELD("target", OPTION_POINT, OWN_FIELD(Arm, target)),
    {"distance", OPTION_NUMBER, OWN_FIELD(Arm, distance), .range = {SHORTEST, LONGEST}},
    STATE_FIELD("unzoomed", OPTION_NUMBER, OWN_FIELD(Arm, pending_zoom)),
    {"framed", OPTION_NUMBER, OWN_FIELD(Arm, framed), .range = {0, LONGEST}},
};
// clang-format on

const OptionTable arm_options = {"camera on an arm", "What orbit and follow cameras have.", options,
                                 COUNT_OF(options), &steered_options};
const OptionTable arm_state = {.options = state, COUNT_OF(state), &pose_state};

// Clamps a distance to the limits, which widen to hold the present and the framed distance.
static double limited(const Arm *arm, double distance) {
    double framed = arm->framed > 0 ? arm->framed : arm->distance;
    return clamp(distance, fmin(arm->min_distance, fmin(arm->distance, framed)),
                 fmax(arm->max_distance, fmax(arm->distance, framed)));
}

static void set_goal(Arm *arm, double distance) {
    arm->pending_zoom = limited(arm, distance) - arm->distance;
}

void arm_frame(Camera *camera, double distance) {
    Arm *arm = OWN(Arm, camera);
    arm->framed =
        clamp(distance, camera->roles_set & ROLE_MIN_DISTANCE ? arm->min_distance : SHORTEST,
              camera->roles_set & ROLE_MAX_DISTANCE ? arm->max_distance : LONGEST);
    set_goal(arm, arm->framed);
}

double arm_zoomed(const Arm *arm, double notches) {
    return limited(arm, limited(arm, arm_goal(arm)) * pow(arm->zoom_factor, -notches));
}

double arm_take_wheel(Arm *arm, const Command *command) {
    double notches = command->zoom - command->steady_zoom, before = limited(arm, arm_goal(arm));
    if (notches == 0) return 1;
    set_goal(arm, arm_zoomed(arm, notches));
    return arm_goal(arm) / before;
}

void arm_zoom(Camera *camera, const Step *step) {
    Arm *arm = OWN(Arm, camera);
    double notches = step->command->steady_zoom;
    if (notches == 0 && arm->pending_zoom == 0) return;
    double goal = limited(arm, arm_goal(arm)), end = arm_zoomed(arm, notches);
    arm->pending_zoom =
        settle(damp_lag(goal - arm->distance, end - goal, camera->smoothing, step->dt));
    arm->distance = clamp(end - arm->pending_zoom, SHORTEST, LONGEST);
}

void arm_reach(Camera *camera, Vec3 eye, Vec3 offset) {
    Arm *arm = OWN(Arm, camera);
    Vec3 to_target = vec3_sub(arm->target, eye);
    pose_face(camera, to_target);
    // The arm runs beside the target by the offset's x, which turns it by this much.
    double across = vec3_length(vec3_flatten(to_target, camera_up_axis(camera)));
    if (across > 0) camera->angles.yaw -= degrees(asin(clamp(offset.x / across, -1, 1)));
    Vec3 to_shoulder = vec3_add(to_target, pose_from_heading(camera, offset));
    double yaw = camera->angles.yaw;
    pose_face(camera, to_shoulder);
    if (!vec3_equal(offset, (Vec3){0}))
        pose_set_angles(camera, (Angles){yaw, camera->angles.pitch, camera->angles.roll});
    arm->distance = clamp(vec3_length(to_shoulder), SHORTEST, LONGEST);
    arm->pending_zoom = 0;
}

static double height_per_distance(const Camera *camera) {
    return 2 * lens_spread(&camera->view.lens);
}

void arm_fit_lens(Camera *camera) {
    camera->view.lens.height = OWN(Arm, camera)->distance * height_per_distance(camera);
}

// Brings the distance within the limits that the user has set. The others give way to it.
static bool apply_limits(Camera *camera, Error *error) {
    Arm *arm = OWN(Arm, camera);
    if (!(camera->roles_set & ROLE_MIN_DISTANCE))
        arm->min_distance = fmin(arm->min_distance, fmin(arm->distance, arm->max_distance));
    if (!(camera->roles_set & ROLE_MAX_DISTANCE))
        arm->max_distance = fmax(arm->max_distance, fmax(arm->distance, arm->min_distance));
    arm->distance = clamp(arm->distance, arm->min_distance, arm->max_distance);
    return check_limits("distance", arm->min_distance, arm->max_distance, error);
}

bool arm_begin(Camera *camera, unsigned declared, Vec3 offset, Error *error) {
    Arm *arm = OWN(Arm, camera);
    bool aimed = declared & (ROLE_TARGET | ROLE_LOOK_AT);
    bool angled = declared & (ROLE_YAW | ROLE_PITCH);
    if (declared & ROLE_LOOK_AT && !(declared & ROLE_TARGET)) arm->target = camera->look_at;
    if (declared & ROLE_EYE && angled && !aimed) {
        Vec3 shoulder = vec3_add_scaled(camera->view.eye, camera_forward(camera), arm->distance);
        arm->target = pose_bound(vec3_sub(shoulder, pose_from_heading(camera, offset)));
    } else if (declared & ROLE_EYE) {
        double distance = arm->distance;
        arm_reach(camera, camera->view.eye, offset);
        if (declared & ROLE_DISTANCE) arm->distance = distance;
    }
    if (declared & ROLE_LOOK_AT && declared & ROLE_TARGET && !(declared & ROLE_EYE))
        pose_face(camera, vec3_sub(camera->look_at, arm->target));
    return apply_limits(camera, error);
}

bool arm_changed(Camera *camera, const Option *option, Vec3 offset, Error *error) {
    Arm *arm = OWN(Arm, camera);
    if (option->role == ROLE_EYE) arm_reach(camera, camera->view.eye, offset);
    if (!(option->role & (ROLE_DISTANCE | ROLE_MIN_DISTANCE | ROLE_MAX_DISTANCE))) return true;
    if (option->role != ROLE_DISTANCE) arm->framed = 0;
    return apply_limits(camera, error);
}

// The target goes as far ahead as the old one was, but stops `radius` short of any solid.
void arm_take_over(Camera *camera, const Camera *from, const Collider *collider, double radius) {
    Arm *arm = OWN(Arm, camera);
    Vec3 eye = camera->view.eye, forward = camera_forward(camera), target;
    double distance = arm->distance;
    if (camera_target(from, &target) && vec3_dot(vec3_sub(target, eye), forward) > SHORTEST)
        distance = vec3_dot(vec3_sub(target, eye), forward);
    if (collider_has_solids(collider))
        distance = hull_free_distance(collider, &(Hull){.radius = fmax(radius, HULL_MIN_RADIUS)},
                                      eye, forward, distance);
    if (camera->view.lens.projection == PROJECTION_ORTHOGRAPHIC)
        distance = from->view.lens.height / height_per_distance(camera);
    arm->distance = clamp(distance, SHORTEST, LONGEST);
    arm->pending_zoom = 0;
    arm->target = pose_bound(vec3_add_scaled(eye, forward, arm->distance));
}

bool arm_target(const Camera *camera, Vec3 *target) {
    *target = OWN(Arm, camera)->target;
    return true;
}
