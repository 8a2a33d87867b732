// Brings the eye towards its target until no solid lies between them, as a follow camera's boom
// does.
#include "camera/controllers/boom.h"
#include "camera/stages/stage.h"

typedef struct Avoid {
    double recovery, occlusion_delay;
    Boom boom;
} Avoid;
STAGE_FITS(Avoid);

static const Option options[] = {
    BOOM_OPTIONS(STAGE_FIELD(Avoid, recovery), STAGE_FIELD(Avoid, occlusion_delay)),
};

static const Option state[] = {BOOM_STATE(STAGE_FIELD(Avoid, boom))};

static void apply(Stage *stage, Camera *shown, const StageStep *step) {
    Avoid *avoid = OWN(Avoid, stage);
    if (step->cuts) avoid->boom = BOOM_EXTENDED;
    Vec3 target = target_point(step->target);
    BoomPlan plan = {.target = target,
                     .back = vec3_sub(shown->view.eye, target),
                     .forward = camera_forward(shown),
                     .recovery = avoid->recovery,
                     .occlusion_delay = avoid->occlusion_delay};
    boom_step(&avoid->boom, shown, &plan, &step->frame);
}

const OptionTable avoid_stage_options = {
    "stage.avoid", "Moves in to keep solids from between the eye and the target.", options,
    COUNT_OF(options), &targeted_options};

const StageKind avoid_stage = {
    .name = "avoid",
    .options = &avoid_stage_options,
    .state = &(OptionTable){.options = state, COUNT_OF(state), &stage_state},
    .apply = apply,
};
