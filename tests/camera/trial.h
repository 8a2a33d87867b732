// What the property tests draw at random: options, input, frame times and solids. Each seed is one
// trial. VANTAGE_TRIALS=100 in the environment runs a hundred times as many.
#pragma once

#include "camera/rig.h"

typedef struct Trial {
    int seed;
    Random random;
    const char *controller;
    char options[2048];
} Trial;

int trial_count(int usual);

// The options begin with those that are random whatever the test.
Trial trial_begin(int seed, const char *controller);

// These add an option.
void trial_number(Trial *trial, const char *name, double low, double high);
void trial_point(Trial *trial, const char *name, Vec3 point);
void trial_text(Trial *trial, const char *option);

// Starts the trial's camera, with its eye or target at `place`.
void trial_start(Trial *trial, Rig *rig, Vec3 place);

bool trial_one_in(Trial *trial, int count);
bool trial_is(const Trial *trial, const char *controller);

// Adds a few events to the rig's next step: keys, drags, the wheel or the sticks.
void trial_fidget(Random *random, Rig *rig);

// From 1 ms to the window's cap of 0.1 s.
double trial_dt(Trial *trial);

// Fails the test with the seed and the options, unless `holds`.
#define trial_assert(trial, holds, ...)                                                            \
    ((holds) ? (void)0 : trial_fail(trial, __FILE__, __LINE__, __VA_ARGS__))
void trial_fail(const Trial *trial, const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// The pose and the matrices are finite, and the axes orthonormal and right-handed.
void trial_assert_sound(const Trial *trial, const View *view);
