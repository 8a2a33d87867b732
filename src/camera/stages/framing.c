#include "camera/stages/framing.h"

#include "math/smooth.h"

static const Option state[] = {
    STATE_FIELD("target", OPTION_POINT, STAGE_FIELD(Framing, target)),
    STATE_FIELD("lead", OPTION_POINT, STAGE_FIELD(Framing, lead)),
};

const OptionTable framing_state = {.options = state, COUNT_OF(state), &stage_state};

// How far the target has moved relative to a camera that is due to have come on screen earlier in
// this step. A camera that follows the target has moved with it.
static Vec3 overshoot_of(const Camera *shown, Vec3 target) {
    Vec3 followed;
    bool follows = camera_target(shown, &followed) && vec3_equal(followed, target);
    return !follows && vec3_equal(shown->crossing.target, target) ? shown->crossing.overshoot
                                                                  : (Vec3){0};
}

Vec3 framing_advance(Framing *framing, const Camera *shown, const StageStep *step, Vec3 *move) {
    Vec3 target = target_point(step->target);
    if (step->cuts) {
        framing->target = vec3_sub(target, overshoot_of(shown, target));
        framing->lead = (Vec3){0};
    }
    Vec3 moved = vec3_sub(target, framing->target), lead = framing->lead;
    double dt = step->frame.dt;
    if (dt > 0) {
        Vec3 level = vec3_flatten(moved, camera_up_axis(shown));
        lead = settle_vec3(damp_vec3(lead, vec3_scale(level, framing->look_ahead / dt),
                                     framing->look_ahead_lag, dt));
    }
    *move = vec3_add(moved, vec3_sub(lead, framing->lead));
    framing->target = target;
    framing->lead = lead;
    return vec3_add(target, lead);
}

DeadZone framing_zone(const Framing *framing, const Camera *shown, const StageStep *step,
                      double depth) {
    double high = lens_half_height(&shown->view.lens, depth);
    double wide = high * viewport_aspect(step->frame.command->viewport);
    Vec3 screen = framing->screen, shift = shown->view.lens.shift;
    return (DeadZone){
        {(2 * (screen.x + shift.x) - 1) * wide, (1 - 2 * (screen.z - shift.z)) * high, 0},
        {framing->dead_zone.x * wide, framing->dead_zone.z * high, 0}};
}

Vec3 dead_zone_limit(const DeadZone *zone, Vec3 offset) {
    Vec3 half = zone->half_size;
    return (Vec3){clamp(offset.x, -half.x, half.x), clamp(offset.y, -half.y, half.y), 0};
}
