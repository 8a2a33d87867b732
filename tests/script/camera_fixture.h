// For tests whose assertions are in Lua, and that steer a camera.
#pragma once

#include "fixture.h"

// Opens a scene with `near(actual, expected, tolerance)`, for numbers and points, on its first
// line.
#define NEAR                                                                                       \
    "local function near(a, b, tolerance) "                                                        \
    "local gap = type(a) == 'number' and math.abs(a - b) or (a - b):length() "                     \
    "if not (gap <= (tolerance or 1e-5)) then "                                                    \
    "error('got ' .. a .. ', not ' .. tostring(b), 2) end end "

static inline void fixture_key(Fixture *fixture, EventKind kind, Key key) {
    input_apply(&fixture->input, (Event){kind, .key = key});
}

static inline void fixture_run(Fixture *fixture, double seconds) {
    for (long frame = lround(seconds * 100); frame > 0; frame--) assert_steps(fixture, 0.01);
}

static inline Vec3 fixture_eye(const Fixture *fixture) {
    return scene_view(fixture->scene).eye;
}
