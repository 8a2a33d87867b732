// Turns the camera by noise. That is a function of the scene's time and its impulses, so it has no
// state, and is the same at any frame rate.
#include "camera/pose.h"
#include "camera/stages/stage.h"
#include "math/perlin.h"

typedef struct Shake {
    double amplitude, frequency, gain, reach, roll;
    int seed;
} Shake;
STAGE_FITS(Shake);

// clang-format off
static const Option options[] = {
    {"amplitude", OPTION_NUMBER, STAGE_FIELD(Shake, amplitude), .range = {0, 180}, .slider = {0, 5},
     .unit = "degrees", .help = "The most that it turns about each axis, with no impulse."},
    {"frequency", OPTION_NUMBER, STAGE_FIELD(Shake, frequency), {.number = 12}, .range = {0, 1000},
     .slider = {0.1, 30}, .unit = "Hz", .flags = OPTION_LOGARITHMIC,
     .help = "How fast it shakes: about 0.5 for a hand-held camera, and 12 for a blow."},
    {"gain", OPTION_NUMBER, STAGE_FIELD(Shake, gain), {.number = 1}, .range = {0, 100},
     .slider = {0, 3}, .help = "Multiplies the strength of every impulse."},
    {"reach", OPTION_NUMBER, STAGE_FIELD(Shake, reach), {.number = 20}, .range = {0.001, 1e9},
     .slider = {1, 200}, .unit = "m", .flags = OPTION_LOGARITHMIC,
     .help = "The distance from the eye at which an impulse is half as strong."},
    {"roll", OPTION_NUMBER, STAGE_FIELD(Shake, roll), {.number = 0.5}, .range = {0, 1},
     .help = "How much it rolls, as a share of its yaw and pitch."},
    {"seed", OPTION_INTEGER, STAGE_FIELD(Shake, seed), .slider = {0, 20},
     .help = "Picks another noise."},
};
// clang-format on

// From -1 to 1. The line slants, since the noise is 0 at every corner of its grid.
static double noise(const Shake *shake, double time, int axis) {
    Perlin perlin = {.seed = 3 * (uint64_t)shake->seed + (uint64_t)axis, .layers = 1};
    double along = fmod(time * shake->frequency, PERLIN_EXTENT);
    return perlin_at(&perlin, 0.96 * along + 0.31, 0.28 * along + 0.57);
}

static void apply(Stage *stage, Camera *shown, const StageStep *step) {
    const Shake *shake = OWN(Shake, stage);
    if (!step->impulses) return;
    double time = step->time;
    double size = shake->amplitude + shake->gain * impulses_strength(step->impulses, time,
                                                                     shown->view.eye, shake->reach);
    if (size == 0) return;
    Angles turn = {size * noise(shake, time, 0), size * noise(shake, time, 1),
                   size * noise(shake, time, 2) * shake->roll};
    pose_set_rotation(shown, quat_multiply(shown->view.rotation, quat_from_angles(turn)));
}

const OptionTable shake_stage_options = {"stage.shake",
                                         "Turns the camera by seeded noise, and answers `impulse`.",
                                         options, COUNT_OF(options), NULL};

const StageKind shake_stage = {
    .name = "shake",
    .options = &shake_stage_options,
    .state = &stage_state,
    .apply = apply,
};
