#include "math/smooth.h"

#include "math/scalar.h"

static const double LN_2 = 0.6931471805599453;
static const double NEGLIGIBLE = 1e-7;

double damp_remainder(double half_life, double dt) {
    return half_life > 0 ? exp2(-dt / half_life) : 0;
}

double damp_coast(double half_life, double dt) {
    return half_life > 0 ? -expm1(-LN_2 * dt / half_life) * half_life / LN_2 : 0;
}

double damp(double from, double to, double half_life, double dt) {
    return lerp(to, from, damp_remainder(half_life, dt));
}

Vec3 damp_vec3(Vec3 from, Vec3 to, double half_life, double dt) {
    return vec3_lerp(to, from, damp_remainder(half_life, dt));
}

double damp_angle(double from, double to, double half_life, double dt) {
    return damp(from, from + angle_wrap(to - from), half_life, dt);
}

double angle_to_turn(double angle) {
    double wrapped = angle_wrap(angle);
    return wrapped < -179.9 ? wrapped + 360 : wrapped;
}

// How much of the goal's movement in this step has not been made up by its end.
static double share_behind(double half_life, double dt) {
    return dt > 0 ? damp_coast(half_life, dt) / dt : damp_remainder(half_life, 0);
}

double damp_lag(double gap, double moved, double half_life, double dt) {
    return gap * damp_remainder(half_life, dt) + moved * share_behind(half_life, dt);
}

Vec3 damp_lag_vec3(Vec3 gap, Vec3 moved, double half_life, double dt) {
    return vec3_add_scaled(vec3_scale(gap, damp_remainder(half_life, dt)), moved,
                           share_behind(half_life, dt));
}

Vec3 damp_lag_axes(Vec3 gap, Vec3 moved, Vec3 half_lives, Vec3 right, Vec3 up, double dt) {
    Vec3 lag = damp_lag_vec3(gap, moved, half_lives.z, dt);
    Vec3 sideways = vec3_sub(damp_lag_vec3(gap, moved, half_lives.x, dt), lag);
    Vec3 upward = vec3_sub(damp_lag_vec3(gap, moved, half_lives.y, dt), lag);
    lag = vec3_add_scaled(lag, right, vec3_dot(sideways, right));
    return vec3_add_scaled(lag, up, vec3_dot(upward, up));
}

void spring(double *value, double *velocity, double goal, double half_life, double dt) {
    const double halfway = 1.6783469900166608; // Solves (1 + x) exp(-x) = 1/2.
    if (half_life < NEGLIGIBLE) {
        *value = goal;
        *velocity = 0;
        return;
    }
    double rate = halfway / half_life, gap = *value - goal;
    double push = *velocity + rate * gap, decay = exp(-rate * dt);
    *value = goal + (gap + push * dt) * decay;
    *velocity = (*velocity - rate * push * dt) * decay;
}

double ease(double t) {
    t = clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

double settle(double remainder) {
    return fabs(remainder) < NEGLIGIBLE ? 0 : remainder;
}

Vec3 settle_vec3(Vec3 remainder) {
    return vec3_dot(remainder, remainder) < NEGLIGIBLE * NEGLIGIBLE ? (Vec3){0} : remainder;
}

int count_parts(double whole, double longest, int limit) {
    return (int)clamp(ceil(whole / longest), 1, limit);
}
