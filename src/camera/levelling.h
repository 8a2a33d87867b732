// A level camera whose aim passes straight up or down would spin on the spot. Levelling limits that
// spin, and leaves the rest of it as a twist about the aim, which it undoes over time. Degrees and
// seconds.
#pragma once

#include "math/smooth.h"

// It may spin by this many degrees for each degree that its aim turns, which keeps it exactly level
// up to a pitch of atan(3) = 72 degrees, and by this many degrees a second besides.
#define LEVELLING_PER_TURN 3.0
#define LEVELLING_SPEED 90.0

// What is left of a twist after the aim has turned by `turn` in `dt`.
static inline double levelling_reduce(double twist, double turn, double dt) {
    twist = angle_to_turn(twist);
    double most = LEVELLING_PER_TURN * turn + LEVELLING_SPEED * dt;
    return fabs(twist) > most + 1e-3 ? twist - copysign(most, twist) : 0;
}

// The twist depends on the way that the aim went, so a long step is taken in this many parts.
static inline int levelling_parts(double dt) {
    return count_parts(dt, 0.003, 64);
}
