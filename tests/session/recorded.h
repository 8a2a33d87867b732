// A recording that is hard to replay, and the poses that it went through.
#pragma once

#include "session/driver.h"

// Its camera depends on frame times, on kept and unkept state, and on chance.
#define TOUCHY                                                                                     \
    "local cam = camera.walk { eye = { 0, 1, 0 }, speed = 2, smoothing = 0.2 }\n"                  \
    "local kept, frames = keep('kept', { drift = 0 }), 0\n"                                        \
    "scene { camera = cam, update = function(dt)\n"                                                \
    "  frames, kept.drift = frames + 1, kept.drift + dt\n"                                         \
    "  cam.yaw = cam.yaw + frames * 0.001 + kept.drift * 0.01 + math.random() * 0.1\n"             \
    "end }\n"

enum { RECORDED_FRAMES = 90 };

typedef struct Recorded {
    double times[RECORDED_FRAMES];
    View views[RECORDED_FRAMES];
} Recorded;

// Begins in mid stride, runs on ragged frames, and leaves the take looping.
void driver_record(Driver *driver, Recorded *recorded);
