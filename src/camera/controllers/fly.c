// Flies along its own axes: level like a drone, or free to roll and loop like an aircraft.
#include "camera/controllers/steering.h"
#include "camera/motion/push.h"
#include "camera/pose.h"

typedef struct Fly {
    double speed, run_factor, cruise, bank_turn, radius;
    bool level;
    uint64_t pushed_frame; // See push_is_due.
} Fly;
OWN_FITS(Fly);

// clang-format off
static const Option options[] = {
    SPEED_OPTION(OWN_FIELD(Fly, speed), 5, "How fast the move keys fly it."),
    RUN_FACTOR_OPTION(OWN_FIELD(Fly, run_factor)),
    {"level", OPTION_BOOLEAN, OWN_FIELD(Fly, level), {.boolean = true},
     .help = "Keeps the horizon level; without it, it turns about its own axes and can roll and loop."},
    {"cruise", OPTION_NUMBER, OWN_FIELD(Fly, cruise), .range = {-1e6, 1e6}, .slider = {0, 100},
     .unit = "m/s", .help = "Its forward speed with no key held."},
    {"bank_turn", OPTION_NUMBER, OWN_FIELD(Fly, bank_turn), .range = {0, 360}, .slider = {0, 120},
     .unit = "degrees/s", .help = "How fast it veers towards the lower side when rolled right over on it."},
    {"radius", OPTION_NUMBER, OWN_FIELD(Fly, radius), {.number = 0.25}, .range = {0, 1000},
     .slider = {0.05, 2}, .unit = "m", .help = "How near it can come to a solid."},
    ORTHO_HEIGHT_OPTION,
};
// clang-format on

// How fast its bank turns it, in degrees a second.
static double veer_rate(const Camera *camera) {
    const Fly *fly = OWN(Fly, camera);
    if (fly->level || fly->bank_turn == 0) return 0;
    double bank = vec3_dot(camera_right(camera), camera_up_axis(camera));
    return fabs(bank) < 1e-6 ? 0 : fly->bank_turn * bank;
}

static void veer(Camera *camera, double angle) {
    if (angle == 0) return;
    Quat turn = quat_from_axis(camera->up_axis, angle);
    pose_set_rotation(camera, quat_multiply(turn, camera->view.rotation));
}

static Vec3 wanted_velocity(Camera *camera, const Command *command, double dt) {
    const Fly *fly = OWN(Fly, camera);
    Vec3 own = vec3_scale((Vec3){command->right, command->up, -command->forward}, fly->speed);
    own.z -= fly->cruise;
    double half_veer = veer_rate(camera) * dt / 2;
    veer(camera, half_veer);
    Vec3 wanted = quat_rotate(camera->view.rotation, own);
    veer(camera, half_veer);
    return vec3_scale(wanted, steering_speed(command, 1, fly->run_factor));
}

static void step(Camera *camera, const Step *step) {
    Fly *fly = OWN(Fly, camera);
    Vec3 move = steering_step(camera, step, wanted_velocity);
    push_and_slide(camera, step->collider, &fly->pushed_frame, fly->radius, move,
                   &camera->velocity);
    camera_fit_near(camera, step);
}

static void snap(Camera *camera) {
    camera->velocity = vec3_scale(camera_forward(camera), OWN(Fly, camera)->cruise);
}

static bool may_roll(const Camera *camera) {
    return !OWN(Fly, camera)->level;
}

static bool is_at_rest(const Camera *camera) {
    return OWN(Fly, camera)->cruise == 0 && veer_rate(camera) == 0;
}

const OptionTable fly_options = {"camera.fly", "Flies along its own axes, and slides along solids.",
                                 options, COUNT_OF(options), &steered_options};

const Controller fly_controller = {
    .name = "fly",
    .options = &fly_options,
    .gestures = (const Gesture[]){{"Left drag", "Look"}, {0}},
    .actions = ACTIONS_WALK | ACTIONS_RISE | ACTIONS_LOOK | ACTIONS_ROLL,
    .step = step,
    .snap = snap,
    .may_roll = may_roll,
    .is_at_rest = is_at_rest,
};
