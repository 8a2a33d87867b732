// Travels along a spline at even speed, looking ahead or at a point.
#include "camera/controllers/path.h"

#include "camera/levelling.h"
#include "camera/pose.h"

#define FASTEST 1e6
#define SHORTEST_TRIP 1e-3
#define LONGEST_TRIP 1e9

typedef enum PathAim { AIM_AHEAD, AIM_TARGET, AIM_ANGLES } PathAim;

typedef struct Path {
    const Spline *open, *closed;             // Both, so that `loop` can change while it runs.
    const PathKeys *open_keys, *closed_keys; // NULL if the points are only places.
    double speed, duration, progress, look_ahead;
    bool loop;
    PathAim aim;
    Vec3 target;
    double twist; // The part of its roll that levelling has yet to undo, in degrees.
} Path;
OWN_FITS(Path);

// clang-format off
static const Option options[] = {
    {"points", OPTION_CUSTOM, .lua_type = "(Point|{ at: Point, yaw?: number, pitch?: number, fov?: number, time?: number })[]", .flags = OPTION_REQUIRED, .role = ROLE_POINTS,
     .help = "The points that it passes through, in order. A point may have its own aim, field of view and time in seconds."},
    {"loop", OPTION_BOOLEAN, OWN_FIELD(Path, loop),
     .help = "Whether it returns to the first point and goes round again; otherwise it stops at the last."},
    {"speed", OPTION_NUMBER, OWN_FIELD(Path, speed), {.number = 3}, .range = {-FASTEST, FASTEST},
     .slider = {0, 20}, .unit = "m/s", .role = ROLE_SPEED,
     .help = "How fast it travels; below 0, it backs up."},
    {"duration", OPTION_NUMBER, OWN_FIELD(Path, duration), .range = {SHORTEST_TRIP, LONGEST_TRIP},
     .unit = "s", .slider = {1, 120}, .flags = OPTION_STATE | OPTION_NO_DEFAULT,
     .group = GROUP_POSE, .role = ROLE_DURATION,
     .help = "How long the whole path takes; giving it sets `speed`."},
    {"progress", OPTION_NUMBER, OWN_FIELD(Path, progress), .range = {0, 1},
     .flags = OPTION_STATE | OPTION_SAVED, .group = GROUP_POSE, .role = ROLE_PROGRESS,
     .help = "The share of the path's length that is behind it."},
    {"aim", OPTION_CHOICE, OWN_FIELD(Path, aim), .flags = OPTION_NO_DEFAULT,
     .choices = (const char *const[]){"ahead", "target", "angles", NULL}, .role = ROLE_AIM,
     .help = "Where it looks: along the path, unless it is given a `target`, or `yaw` or `pitch`."},
    {"look_ahead", OPTION_NUMBER, OWN_FIELD(Path, look_ahead), {.number = 2}, .range = {0, 1e6},
     .slider = {0, 20}, .unit = "m", .help = "How far along the path it looks; more turns more gently."},
    {"target", OPTION_POINT, OWN_FIELD(Path, target), WITHIN_EXTENT, .slider = {-50, 50},
     .unit = "m", .flags = OPTION_NO_DEFAULT, .role = ROLE_TARGET,
     .help = "A point to keep looking at."},
    {"eye", OPTION_POINT, offsetof(Camera, view.eye), WITHIN_EXTENT, .slider = {-50, 50},
     .unit = "m", .flags = OPTION_STATE | OPTION_NO_DEFAULT, .group = GROUP_POSE, .role = ROLE_EYE,
     .help = "Where the camera is; giving it moves to the nearest place on the path."},
    ORTHO_HEIGHT_OPTION,
};

static const Option state[] = {
    {"progress", OPTION_NUMBER, OWN_FIELD(Path, progress), .range = {0, 1}},
    {"twist", OPTION_NUMBER, OWN_FIELD(Path, twist), .range = {-360, 360}},
};
// clang-format on

size_t path_memory_size(int count) {
    return 2 * spline_size(count);
}

bool path_set_points(Camera *camera, void *memory, const Vec3 *points, int count, Error *error) {
    Spline *open = memory, *closed = (Spline *)((char *)memory + spline_size(count));
    if (!spline_init(open, points, count, false) || !spline_init(closed, points, count, true))
        return error_set(error, "'points' wants at least 2 different points, got %d", count > 0);
    OWN(Path, camera)->open = open;
    OWN(Path, camera)->closed = closed;
    OWN(Path, camera)->open_keys = OWN(Path, camera)->closed_keys = NULL;
    return true;
}

bool path_set_keys(Camera *camera, void *memory, const PathKey *points, int count, double duration,
                   Error *error) {
    Path *path = OWN(Path, camera);
    PathKeys *open = memory, *closed = (PathKeys *)((char *)memory + path_keys_size(count));
    if (!path_keys_init(open, points, count, path->open, false, duration, error) ||
        !path_keys_init(closed, points, count, path->closed, true, duration, error))
        return false;
    path->open_keys = open;
    path->closed_keys = closed;
    return true;
}

static const Spline *curve(const Path *path) {
    return path->loop ? path->closed : path->open;
}

const Spline *path_curve(const Camera *camera) {
    return camera->controller == &path_controller ? curve(OWN(Path, camera)) : NULL;
}

double path_duration(const Camera *camera) {
    return path_curve(camera) ? OWN(Path, camera)->duration : 0;
}

static const PathKeys *keys(const Path *path) {
    return path->loop ? path->closed_keys : path->open_keys;
}

// What the points give at the present progress, or `otherwise`.
static double keyed(const Path *path, PathCurve which, double otherwise) {
    double value = keys(path) ? path_keys_value(keys(path), which, path->progress) : NAN;
    return isnan(value) ? otherwise : value;
}

static void set_twist(Camera *camera, double twist) {
    Path *path = OWN(Path, camera);
    if (twist == path->twist) return;
    Angles angles = camera->angles;
    angles.roll += twist - path->twist;
    if (fabs(angles.roll) < 1e-9) angles.roll = 0;
    path->twist = twist;
    pose_set_angles(camera, angles);
}

// Turns the shortest way to face a direction, and then levels out as far as it may.
static void turn_to(Camera *camera, Vec3 direction, double dt) {
    Quat before = camera->view.rotation;
    set_twist(camera, 0);
    pose_face(camera, direction);
    Quat turn = quat_between(quat_forward(before), camera_forward(camera));
    Quat off_level =
        quat_multiply(quat_inverse(camera->view.rotation), quat_multiply(turn, before));
    double twist = quat_twist(off_level, (Vec3){0, 0, 1});
    set_twist(camera, levelling_reduce(twist, quat_angle_between(QUAT_IDENTITY, turn), dt));
}

// `dt` is the time that it has to level out in.
static void move_to_progress(Camera *camera, double dt) {
    Path *path = OWN(Path, camera);
    if (!curve(path)) return;
    double length = spline_length(curve(path)),
           distance = keyed(path, CURVE_DISTANCE, path->progress * length);
    path->duration = clamp(length / fabs(path->speed), SHORTEST_TRIP, LONGEST_TRIP);
    Vec3 eye = camera->view.eye = pose_bound(spline_at(curve(path), distance));
    Lens *lens = &camera->view.lens;
    if (lens->focal_length == 0) lens->fov = keyed(path, CURVE_FOV, lens->fov);
    if (path->aim == AIM_ANGLES) {
        set_twist(camera, 0);
        Angles angles = camera->angles;
        if (keys(path))
            pose_set_angles(camera, (Angles){angle_wrap(keyed(path, CURVE_YAW, angles.yaw)),
                                             keyed(path, CURVE_PITCH, angles.pitch), angles.roll});
        return;
    }
    Vec3 aim = path->aim == AIM_TARGET
                   ? path->target
                   : spline_at(curve(path), distance + fmax(path->look_ahead, 1e-3));
    turn_to(camera, vec3_sub(aim, eye), dt);
}

static void place(Camera *camera) {
    move_to_progress(camera, 0);
}

static void snap(Camera *camera) {
    move_to_progress(camera, INFINITY);
}

static void step(Camera *camera, const Step *step) {
    Path *path = OWN(Path, camera);
    double start = path->progress, gain = path->speed * step->dt / spline_length(curve(path));
    int parts = levelling_parts(step->dt);
    for (int i = 1; i <= parts; i++) {
        double progress = start + gain * ((double)i / parts);
        path->progress = path->loop ? progress - floor(progress) : clamp(progress, 0, 1);
        move_to_progress(camera, step->dt / parts);
    }
}

static void go_near(Camera *camera, Vec3 point) {
    Path *path = OWN(Path, camera);
    double distance = spline_nearest(curve(path), point);
    path->progress = keys(path) ? path_keys_progress_at(keys(path), distance)
                                : clamp(distance / spline_length(curve(path)), 0, 1);
}

static void fit_speed_to_duration(Path *path) {
    double speed = fmin(spline_length(curve(path)) / path->duration, FASTEST);
    path->speed = path->speed < 0 ? -speed : speed;
}

static void look_at(Camera *camera, Vec3 point) {
    Path *path = OWN(Path, camera);
    path->aim = AIM_TARGET;
    path->target = point;
}

static bool begin(Camera *camera, unsigned declared, Error *error) {
    Path *path = OWN(Path, camera);
    PathAim aim = path->aim;
    bool timed = keys(path) && path_keys_duration(keys(path)) > 0;
    if (timed && !(declared & ROLE_DURATION)) path->duration = path_keys_duration(keys(path));
    if ((timed || declared & ROLE_DURATION) && !(declared & ROLE_SPEED))
        fit_speed_to_duration(path);
    if (declared & ROLE_EYE && !(declared & ROLE_PROGRESS)) go_near(camera, camera->view.eye);
    bool aimed = !isnan(keyed(path, CURVE_YAW, keyed(path, CURVE_PITCH, NAN)));
    if (aimed || declared & (ROLE_YAW | ROLE_PITCH)) path->aim = AIM_ANGLES;
    if (declared & ROLE_TARGET)
        look_at(camera, path->target);
    else if (declared & ROLE_LOOK_AT)
        look_at(camera, camera->look_at);
    if (declared & ROLE_AIM) path->aim = aim;
    (void)error;
    return true;
}

static bool changed(Camera *camera, const Camera *before, const Option *option, Error *error) {
    (void)error;
    Path *path = OWN(Path, camera);
    if (option->role == ROLE_EYE || path->loop != OWN(Path, before)->loop)
        go_near(camera, camera->view.eye);
    if (option->role == ROLE_DURATION) fit_speed_to_duration(path);
    if (option->role == ROLE_TARGET) path->aim = AIM_TARGET;
    if (option->role & (ROLE_YAW | ROLE_PITCH)) path->aim = AIM_ANGLES;
    // A roll that was worked out from the last one has the twist in it already; any other does not.
    double gained = camera->angles.roll - before->angles.roll;
    if (option->role == ROLE_ROLL && fabs(gained + path->twist) < fabs(gained))
        pose_set_angles(camera, (Angles){camera->angles.yaw, camera->angles.pitch,
                                         camera->angles.roll + path->twist});
    return true;
}

static void take_over(Camera *camera, const Camera *from, const Collider *collider) {
    (void)collider;
    go_near(camera, from->view.eye);
    OWN(Path, camera)->twist = 0;
    snap(camera);
}

static bool target(const Camera *camera, Vec3 *point) {
    *point = OWN(Path, camera)->target;
    return OWN(Path, camera)->aim == AIM_TARGET;
}

static bool is_at_rest(const Camera *camera) {
    const Path *path = OWN(Path, camera);
    if (path->twist != 0) return false;
    return path->speed == 0 || (!path->loop && path->progress == (path->speed > 0 ? 1 : 0));
}

const OptionTable path_options = {
    "camera.path",
    "Travels along a smooth curve through points at even speed, looking "
    "ahead or at a point.",
    options, COUNT_OF(options), &camera_options};

const Controller path_controller = {
    .name = "path",
    .options = &path_options,
    .state = &(OptionTable){.options = state, COUNT_OF(state), &pose_state},
    .derived = ROLE_YAW | ROLE_PITCH | ROLE_ROLL | ROLE_UP_AXIS,
    .step = step,
    .begin = begin,
    .changed = changed,
    .place = place,
    .snap = snap,
    .look_at = look_at,
    .take_over = take_over,
    .target = target,
    .is_at_rest = is_at_rest,
};
