// Turns the camera to keep a target at a place in the picture. The dead zone drags a goal along,
// and the angles lag behind that goal.
#include "camera/levelling.h"
#include "camera/pose.h"
#include "camera/stages/framing.h"

static const double STEEP = 0.7; // The sine of a pitch below which levelling has nothing to do.

typedef struct Aim {
    Framing framing;
    Angles turn;  // From the angles that the stage is given to its goal.
    Angles trail; // From those that it shows to the goal.
    double twist; // About the line to the target; see levelling.h.
    Vec3 offset;  // From the eye to the target, on the last step.
} Aim;
STAGE_FITS(Aim);

static const Option options[] = {FRAMING_OPTIONS};

static const Option state[] = {
    STATE_FIELD("yaw", OPTION_NUMBER, STAGE_FIELD(Aim, turn.yaw)),
    STATE_FIELD("pitch", OPTION_NUMBER, STAGE_FIELD(Aim, turn.pitch)),
    STATE_FIELD("yaw_trail", OPTION_NUMBER, STAGE_FIELD(Aim, trail.yaw)),
    STATE_FIELD("pitch_trail", OPTION_NUMBER, STAGE_FIELD(Aim, trail.pitch)),
    STATE_FIELD("twist", OPTION_NUMBER, STAGE_FIELD(Aim, twist)),
    STATE_FIELD("offset", OPTION_POINT, STAGE_FIELD(Aim, offset)),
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

// Its goal, less a trail, given the angles from before the stage.
static Angles aimed(const Aim *aim, Angles given, Angles trail) {
    return (Angles){given.yaw + aim->turn.yaw - trail.yaw,
                    given.pitch + aim->turn.pitch - trail.pitch, given.roll};
}

// Moves the goal so that the point at `offset` from the eye is in the dead zone, and returns how
// far.
static Angles drag_goal(Aim *aim, Camera *shown, const StageStep *step, Angles given, Vec3 offset) {
    Angles before = aimed(aim, given, (Angles){0});
    pose_set_angles(shown, before);
    bring_into_zone(aim, shown, step, offset);
    Angles goal = shown->angles;
    aim->turn = (Angles){angle_wrap(goal.yaw - given.yaw), goal.pitch - given.pitch, 0};
    return (Angles){angle_to_turn(goal.yaw - before.yaw), goal.pitch - before.pitch, 0};
}

static void track(Aim *aim, Camera *shown, const StageStep *step, Angles given, Vec3 offset,
                  double dt) {
    Angles *trail = &aim->trail;
    Quat before = pose_rotation_of(shown, aimed(aim, given, *trail));
    Angles moved = drag_goal(aim, shown, step, given, offset);
    trail->yaw = settle(damp_lag(trail->yaw, moved.yaw, aim->framing.lag.x, dt));
    trail->pitch = settle(damp_lag(trail->pitch, moved.pitch, aim->framing.lag.y, dt));
    pose_set_angles(shown, aimed(aim, given, *trail));

    Vec3 line = vec3_normalize_or(offset, camera_forward(shown));
    Quat turn = quat_multiply(shown->view.rotation, quat_inverse(before));
    double swing = quat_angle_between(QUAT_IDENTITY, quat_between(line, quat_rotate(turn, line)));
    aim->twist = levelling_reduce(aim->twist - quat_twist(turn, line), swing, dt);
    aim->offset = offset;
}

static void apply(Stage *stage, Camera *shown, const StageStep *step) {
    Aim *aim = OWN(Aim, stage);
    Vec3 move, point = framing_advance(&aim->framing, shown, step, &move);
    Vec3 start = aim->offset, end = vec3_sub(point, shown->view.eye);
    Angles given = shown->angles;
    if (step->cuts) {
        *aim = (Aim){aim->framing, .offset = end};
        drag_goal(aim, shown, step, given, end);
        return;
    }
    bool is_steep = fabs(vec3_dot(end, camera_up_axis(shown))) > STEEP * vec3_length(end);
    int parts = is_steep ? levelling_parts(step->frame.dt) : 1;
    for (int i = 1; i <= parts; i++)
        track(aim, shown, step, given, vec3_lerp(start, end, (double)i / parts),
              step->frame.dt / parts);
    if (aim->twist != 0)
        pose_set_rotation(shown,
                          quat_multiply(quat_from_axis(end, aim->twist), shown->view.rotation));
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
