// Moves the camera, without turning it, to keep a target at a place in the picture. The dead zone
// drags a goal along, and the eye lags behind that goal.
#include "camera/stages/framing.h"
#include "math/smooth.h"

typedef struct Frame {
    Framing framing;
    double distance;

    double depth; // At which it began, in units of zoom_of; 0 until then.
    Vec3 slack;   // From the dead zone's middle to the target, in the camera's axes.
    Vec3 trail;   // From the eye to its goal.
} Frame;
STAGE_FITS(Frame);

// clang-format off
static const Option options[] = {
    FRAMING_OPTIONS,
    {"distance", OPTION_NUMBER, STAGE_FIELD(Frame, distance), .range = {0, 1e9}, .slider = {0, 50},
     .unit = "m", .help = "The depth at which it keeps the target; with 0, the depth at which it began."},
};

static const Option state[] = {
    {"depth", OPTION_NUMBER, STAGE_FIELD(Frame, depth), .range = {0, CAMERA_EXTENT}},
    STATE_FIELD("slack", OPTION_POINT, STAGE_FIELD(Frame, slack)),
    STATE_FIELD("trail", OPTION_POINT, STAGE_FIELD(Frame, trail)),
};
// clang-format on

// The depth scales with an orbit's or a follow camera's `distance`, so that the wheel still zooms.
static double zoom_of(const Camera *camera) {
    const Option *distance = camera_option(camera, "distance", NULL);
    return distance && distance->role == ROLE_DISTANCE ? option_get(distance, camera).number : 1;
}

static void apply(Stage *stage, Camera *shown, const StageStep *step) {
    Frame *frame = OWN(Frame, stage);
    View *view = &shown->view;
    Quat to_camera = quat_inverse(view->rotation);
    Vec3 move, point = framing_advance(&frame->framing, shown, step, &move);
    Vec3 seen =
        quat_rotate(to_camera, vec3_sub(vec3_sub(point, move), view->eye)); // Before its move.
    // A target that begins behind the camera is kept as far in front.
    if (frame->depth == 0)
        frame->depth =
            (-seen.z > view->lens.near ? -seen.z : fmax(vec3_length(seen), 1)) / zoom_of(shown);
    double depth = frame->distance > 0 ? frame->distance : frame->depth * zoom_of(shown);

    DeadZone zone = framing_zone(&frame->framing, shown, step, depth);
    if (step->cuts) {
        frame->slack = vec3_sub(seen, zone.middle);
        frame->trail = (Vec3){0};
    }
    Vec3 wanted = vec3_add(dead_zone_limit(&zone, frame->slack), quat_rotate(to_camera, move));
    frame->slack = dead_zone_limit(&zone, wanted);
    Vec3 dragged = quat_rotate(view->rotation, vec3_sub(wanted, frame->slack));
    frame->trail =
        settle_vec3(damp_lag_axes(frame->trail, dragged, frame->framing.lag, camera_right(shown),
                                  camera_up(shown), step->frame.dt));

    Vec3 place = vec3_add(zone.middle, (Vec3){frame->slack.x, frame->slack.y, -depth});
    view->eye = vec3_sub(point, vec3_add(quat_rotate(view->rotation, place), frame->trail));
}

const OptionTable frame_stage_options = {
    "stage.frame", "Moves, without turning, to keep the target at a place in the picture.", options,
    COUNT_OF(options), &targeted_options};

const StageKind frame_stage = {
    .name = "frame",
    .options = &frame_stage_options,
    .state = &(OptionTable){.options = state, COUNT_OF(state), &framing_state},
    .apply = apply,
};
