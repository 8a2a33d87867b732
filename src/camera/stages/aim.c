// Turns the camera to keep a target at a place in the picture. The dead zone drags a goal along,
// and the angles lag behind that goal.
#include "camera/pose.h"
#include "camera/stages/framing.h"
#include "math/smooth.h"

typedef struct Aim {
    Framing framing;
    Angles turn;  // From the angles that the stage is given to its goal.
    Angles trail; // From those that it shows to the goal.
} Aim;
STAGE_FITS(Aim);

static const Option options[] = {FRAMING_OPTIONS};

static const Option state[] = {
    STATE_FIELD("yaw", OPTION_NUMBER, STAGE_FIELD(Aim, turn.yaw)),
    STATE_FIELD("pitch", OPTION_NUMBER, STAGE_FIELD(Aim, turn.pitch)),
    STATE_FIELD("yaw_trail", OPTION_NUMBER, STAGE_FIELD(Aim, trail.yaw)),
    STATE_FIELD("pitch_trail", OPTION_NUMBER, STAGE_FIELD(Aim, trail.pitch)),
};

// Turns the camera so that `ray`, in its own axes, points along `direction`. It keeps its roll.
static void point_ray(Camera *camera, Vec3 ray, Vec3 direction) {
    pose_face(camera, direction);
    Angles angles = camera->angles;
    ray = quat_rotate(quat_from_angles((Angles){.roll = angles.roll}),
                      vec3_normalize_or(ray, (Vec3){0, 0, -1}));

    // Pitching turns the ray within a circle about x, until it is as high as the direction.
    double radius = fmax(hypot(ray.y, ray.z), 1e-9);
    double elevation = asin(clamp(sin(radians(angles.pitch)) / radius, -1, 1));
    angles.pitch = degrees(elevation - atan2(ray.y, -ray.z));
    angles.yaw += degrees(atan2(ray.x, radius * cos(elevation)));
    pose_set_angles(camera, angles);
}

// Turns as little as brings the point at `offset` from the eye into the dead zone.
static void bring_into_zone(const Aim *aim, Camera *shown, const StageStep *step, Vec3 offset) {
    bool flat = shown->view.lens.projection == PROJECTION_ORTHOGRAPHIC;
    DeadZone zone = framing_zone(&aim->framing, shown, step, 1);
    Vec3 seen = quat_rotate(quat_inverse(shown->view.rotation), offset), ray = zone.middle;
    if (seen.z < 0) {
        Vec3 stray = vec3_sub(flat ? seen : vec3_scale(seen, -1 / seen.z), zone.middle);
        Vec3 allowed = dead_zone_limit(&zone, stray);
        if (allowed.x == stray.x && allowed.y == stray.y) return;
        ray = vec3_add(zone.middle, allowed);
    }
    ray.z = flat ? -sqrt(fmax(0, vec3_dot(offset, offset) - vec3_dot(ray, ray))) : -1;
    point_ray(shown, ray, offset);
}

static void apply(Stage *stage, Camera *shown, const StageStep *step) {
    Aim *aim = OWN(Aim, stage);
    Vec3 move, point = framing_advance(&aim->framing, shown, step, &move);
    if (step->cuts) aim->turn = aim->trail = (Angles){0};
    Angles given = shown->angles;
    Angles before = {given.yaw + aim->turn.yaw, given.pitch + aim->turn.pitch, given.roll};
    pose_set_angles(shown, before);
    bring_into_zone(aim, shown, step, vec3_sub(point, shown->view.eye));

    Angles goal = shown->angles, *trail = &aim->trail;
    aim->turn = (Angles){angle_wrap(goal.yaw - given.yaw), goal.pitch - given.pitch, 0};
    if (step->cuts) return;
    Vec3 lag = aim->framing.lag;
    double dt = step->frame.dt;
    trail->yaw = settle(damp_lag(trail->yaw, angle_wrap(goal.yaw - before.yaw), lag.x, dt));
    trail->pitch = settle(damp_lag(trail->pitch, goal.pitch - before.pitch, lag.y, dt));
    pose_set_angles(shown, (Angles){goal.yaw - trail->yaw, goal.pitch - trail->pitch, goal.roll});
}

const OptionTable aim_stage_options = {
    "stage.aim", "Turns, without moving, to keep the target at a place in the picture.", options,
    COUNT_OF(options), &targeted_options};

const StageKind aim_stage = {
    .name = "aim",
    .options = &aim_stage_options,
    .state = &(OptionTable){.options = state, COUNT_OF(state), &framing_state},
    .apply = apply,
};
