// Keeps the eye in a box.
#include "camera/stages/stage.h"

typedef struct Confine {
    Vec3 min, max;
} Confine;
STAGE_FITS(Confine);

// clang-format off
static const Option options[] = {
    {"min", OPTION_POINT, STAGE_FIELD(Confine, min), {.vector = {-1e9, -1e9, -1e9}}, WITHIN_EXTENT,
     .slider = {-50, 50}, .unit = "m", .help = "The least x, y and z of the eye."},
    {"max", OPTION_POINT, STAGE_FIELD(Confine, max), {.vector = {1e9, 1e9, 1e9}}, WITHIN_EXTENT,
     .slider = {-50, 50}, .unit = "m", .help = "The greatest x, y and z of the eye."},
};
// clang-format on

static void apply(Stage *stage, Camera *shown, const StageStep *step) {
    (void)step;
    Vec3 min = OWN(Confine, stage)->min, max = OWN(Confine, stage)->max, eye = shown->view.eye;
    shown->view.eye =
        (Vec3){clamp(eye.x, min.x, max.x), clamp(eye.y, min.y, max.y), clamp(eye.z, min.z, max.z)};
}

static bool check(const Stage *stage, Error *error) {
    Vec3 min = OWN(Confine, stage)->min, max = OWN(Confine, stage)->max;
    if (min.x <= max.x && min.y <= max.y && min.z <= max.z) return true;
    return error_set(error,
                     "'min' wants to be at most 'max' on each axis, got { %g, %g, %g } and "
                     "{ %g, %g, %g }",
                     min.x, min.y, min.z, max.x, max.y, max.z);
}

const OptionTable confine_stage_options = {"stage.confine", "Keeps the eye in a box.", options,
                                           COUNT_OF(options), NULL};

const StageKind confine_stage = {
    .name = "confine",
    .options = &confine_stage_options,
    .state = &stage_state,
    .apply = apply,
    .check = check,
};
