// Dollies or zooms until a group just fits in the picture. It neither turns nor moves sideways.
#include "camera/stages/stage.h"
#include "math/smooth.h"

typedef enum FitMethod { FIT_BY_DISTANCE, FIT_BY_FOV } FitMethod;

typedef struct Fit {
    FitMethod by;
    double margin, lag;
    double min_distance, max_distance, min_fov, max_fov;

    double goal;  // The depth, field of view or height that fitted on the last step.
    double trail; // From what is shown to that.
} Fit;
STAGE_FITS(Fit);

// clang-format off
static const Option options[] = {
    {"margin", OPTION_NUMBER, STAGE_FIELD(Fit, margin), {.number = 1}, .range = {0, 1e6},
     .slider = {0, 10}, .unit = "m", .help = "The room that it leaves around each of the group."},
    {"by", OPTION_CHOICE, STAGE_FIELD(Fit, by), .choices = (const char *const[]){"distance", "fov", NULL},
     .help = "Whether it dollies or zooms. An orthographic lens always changes its height."},
    {"lag", OPTION_NUMBER, STAGE_FIELD(Fit, lag), .range = {0, 60}, .slider = {0, 1}, .unit = "s",
     .help = "The half-life with which it follows the group's size."},
    {"min_distance", OPTION_NUMBER, STAGE_FIELD(Fit, min_distance), {.number = 1}, .range = {0.001, 1e9},
     .slider = {1, 50}, .unit = "m", .flags = OPTION_LOGARITHMIC,
     .help = "How near it can dolly to the group's middle."},
    {"max_distance", OPTION_NUMBER, STAGE_FIELD(Fit, max_distance), {.number = 800}, .range = {0.001, 1e9},
     .slider = {5, 1000}, .unit = "m", .flags = OPTION_LOGARITHMIC, .help = "How far it can dolly."},
    {"min_fov", OPTION_NUMBER, STAGE_FIELD(Fit, min_fov), {.number = 1}, .range = {0.1, 179},
     .slider = {1, 90}, .unit = "degrees", .help = "The narrowest field of view that it zooms to."},
    {"max_fov", OPTION_NUMBER, STAGE_FIELD(Fit, max_fov), {.number = 150}, .range = {0.1, 179},
     .slider = {30, 170}, .unit = "degrees", .help = "The widest field of view that it zooms to."},
};

static const Option state[] = {
    STATE_FIELD("goal", OPTION_NUMBER, STAGE_FIELD(Fit, goal)),
    STATE_FIELD("trail", OPTION_NUMBER, STAGE_FIELD(Fit, trail)),
};
// clang-format on

// What each way of fitting would take to hold every corner of every member.
typedef struct FitNeeds {
    double retreat, spread, half_height;
} FitNeeds;

// The half size of a picture that holds a place and its margin, along an axis on which the lens is
// shifted. A shift that takes the line of sight out of the picture is treated as a little less.
static double half_size_for(double place, double margin, double shift) {
    shift = clamp(2 * shift, -0.9, 0.9);
    return fmax((margin + place) / (1 + shift), (margin - place) / (1 - shift));
}

static FitNeeds needs_of(const Fit *fit, const View *view, const StageStep *step) {
    double aspect = viewport_aspect(step->frame.command->viewport);
    Quat to_camera = quat_inverse(view->rotation);
    FitNeeds needs = {.retreat = -INFINITY};
    for (int i = 0; i < 8 * step->target->count; i++) {
        Vec3 corner = target_member_corner(step->target->members[i / 8], i % 8);
        Vec3 seen = quat_rotate(to_camera, vec3_sub(corner, view->eye));
        double half = fmax(half_size_for(seen.x, fit->margin, view->lens.shift.x) / aspect,
                           half_size_for(seen.y, fit->margin, view->lens.shift.z));
        double depth = fmax(half / lens_spread(&view->lens), 2 * view->lens.near);
        needs.retreat = fmax(needs.retreat, depth + seen.z);
        needs.spread = fmax(needs.spread, half / fmax(-seen.z, view->lens.near));
        needs.half_height = fmax(needs.half_height, half);
    }
    return needs;
}

// Lags behind a goal that is kept within limits.
static double chase(Fit *fit, const StageStep *step, double wanted, Range limits) {
    double goal = clamp(wanted, limits.min, limits.max);
    fit->trail =
        step->cuts ? 0 : settle(damp_lag(fit->trail, goal - fit->goal, fit->lag, step->frame.dt));
    fit->goal = goal;
    return clamp(goal - fit->trail, limits.min, limits.max);
}

static void apply(Stage *stage, Camera *shown, const StageStep *step) {
    Fit *fit = OWN(Fit, stage);
    View *view = &shown->view;
    FitNeeds needs = needs_of(fit, view, step);
    Range distances = {fit->min_distance, fit->max_distance};
    if (view->lens.projection == PROJECTION_ORTHOGRAPHIC) {
        // The limits are what a perspective lens would show at those distances.
        double scale = 2 * lens_spread(&view->lens);
        view->lens.height = scale * chase(fit, step, 2 * needs.half_height / scale, distances);
    } else if (fit->by == FIT_BY_FOV) {
        view->lens.fov =
            chase(fit, step, 2 * degrees(atan(needs.spread)), (Range){fit->min_fov, fit->max_fov});
    } else {
        Vec3 forward = camera_forward(shown);
        double depth = vec3_dot(vec3_sub(target_point(step->target), view->eye), forward);
        view->eye = vec3_add_scaled(view->eye, forward,
                                    depth - chase(fit, step, depth + needs.retreat, distances));
    }
}

static bool check(const Stage *stage, Error *error) {
    const Fit *fit = OWN(Fit, stage);
    return check_limits("distance", fit->min_distance, fit->max_distance, error) &&
           check_limits("fov", fit->min_fov, fit->max_fov, error);
}

const OptionTable fit_stage_options = {"stage.fit",
                                       "Dollies or zooms to hold a group in the picture.", options,
                                       COUNT_OF(options), &targeted_options};

const StageKind fit_stage = {
    .name = "fit",
    .options = &fit_stage_options,
    .state = &(OptionTable){.options = state, COUNT_OF(state), &stage_state},
    .apply = apply,
    .check = check,
};
