// Impulses: brief shakes, which every shake stage in a scene adds to its own. All are plain values,
// and {0} is none. Times are the scene's, in seconds, and strengths are in degrees.
#pragma once

#include "base/option.h"

typedef struct Impulse {
    double strength, duration, start;
    bool has_place; // Without one it is as strong everywhere.
    Vec3 at;
} Impulse;

enum { IMPULSE_LIMIT = 32 };

typedef struct Impulses {
    Impulse list[IMPULSE_LIMIT];
} Impulses;

// What a script gives, and what a reload or a take saves.
extern const OptionTable impulse_options, impulse_state;

// Takes the place of the impulse that has the least strength left.
void impulses_add(Impulses *impulses, Impulse impulse);

// Their combined strength at a point. Each is half as strong at `reach` from its own place.
double impulses_strength(const Impulses *impulses, double time, Vec3 point, double reach);
