// Smoothing in closed form, so that one long step ends where many short ones would. A half-life is
// the time, in seconds, in which half of a gap closes; with 0, all of it closes at once.
#pragma once

#include "math/vec3.h"

// What is left of a gap after `dt`, from 1 down to 0.
double damp_remainder(double half_life, double dt);

// The integral of damp_remainder over the step: how far a speed of 1 coasts.
double damp_coast(double half_life, double dt);

double damp(double from, double to, double half_life, double dt);
Vec3 damp_vec3(Vec3 from, Vec3 to, double half_life, double dt);

// Damps an angle the short way round, in degrees. The result stays near `from`, and is not wrapped.
double damp_angle(double from, double to, double half_life, double dt);

// A turn, the short way round. Half a turn is always to the left, however it was rounded.
double angle_to_turn(double angle);

// The gap to a goal that moves evenly by `moved` during the step. Damping towards where the goal
// ends up would trail it by an amount that depends on dt.
double damp_lag(double gap, double moved, double half_life, double dt);
Vec3 damp_lag_vec3(Vec3 gap, Vec3 moved, double half_life, double dt);

// The same with a half-life for each axis: `right`, `up`, and the one across both.
Vec3 damp_lag_axes(Vec3 gap, Vec3 moved, Vec3 half_lives, Vec3 right, Vec3 up, double dt);

// A critically damped spring, which starts gently and never overshoots from rest.
void spring(double *value, double *velocity, double goal, double half_life, double dt);

// Smoothstep: rises from 0 to 1 as `t` does, starting and ending at rest.
double ease(double t);

// Rounds a remainder that is too small to see down to zero, so that motion comes to an end.
double settle(double remainder);
Vec3 settle_vec3(Vec3 remainder);

// Into how many equal parts to divide a step or a move, so that none is longer than `longest`: at
// least 1, and at most `limit`.
int count_parts(double whole, double longest, int limit);
