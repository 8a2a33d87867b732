// Plays a take through `vantage trace`, and reads the poses back.
#pragma once

#include "math/scalar.h"
#include "support/run.h"
#include "support/testing.h"

typedef struct Pose {
    double time;
    Vec3 eye;
    double yaw, pitch, roll;
    Vec3 forward, up;
} Pose;

typedef struct Trace {
    Scratch *scratch;
    const char *rate;
    const char *setting; // For --set, or NULL.
    Pose *poses;         // An stb_ds array, from the last play.
    const char *printed;
} Trace;

// `scene` is a path, and `events` the lines of a take, with semicolons between them. Returns the
// last pose.
Pose trace_play(Trace *trace, const char *scene, const char *events);

// Runs a test at 30, 60 and 144 Hz.
void trace_at_each_rate(void (*test)(Trace *trace));

#define SHIPPED(name) VANTAGE_ROOT "/scenes/" name ".lua"

// Opens a test that gets a `Trace *t` at each rate. List it with cmocka_unit_test.
#define TRACE_TEST(name)                                                                           \
    static void name##_body(Trace *t);                                                             \
    TEST(name) {                                                                                   \
        trace_at_each_rate(name##_body);                                                           \
    }                                                                                              \
    static void name##_body(Trace *t)
