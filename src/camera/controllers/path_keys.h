// The aim, field of view and time that a path's points may have, and the curves that join them.
// Each curve is a function of the path's progress, from 0 to 1. It passes through its points and
// never overshoots them. Keys live in memory that the caller provides. Metres, degrees and seconds.
#pragma once

#include "base/option.h"
#include "math/spline.h"

// What a point leaves out is NaN.
typedef struct PathKey {
    Vec3 at;
    double yaw, pitch, fov, time;
} PathKey;

#define PATH_POINT_EMPTY ((PathKey){.yaw = NAN, .pitch = NAN, .fov = NAN, .time = NAN})

extern const OptionTable path_point_options;

typedef enum PathCurve { CURVE_DISTANCE, CURVE_YAW, CURVE_PITCH, CURVE_FOV, CURVE_COUNT } PathCurve;

typedef struct PathKeys PathKeys;

size_t path_keys_size(int count);

// `spline` runs through the same points. `duration`, unless it is 0, is the time of the path's end
// if that has none and another point has. Fails unless the times rise.
bool path_keys_init(PathKeys *keys, const PathKey *points, int count, const Spline *spline,
                    bool closed, double duration, Error *error);

// How long the points' times make the whole path take; 0 if they have none.
double path_keys_duration(const PathKeys *keys);

// NaN if no point has a value for that curve.
double path_keys_value(const PathKeys *keys, PathCurve curve, double progress);

// The first progress at which the path has gone that far along its spline.
double path_keys_progress_at(const PathKeys *keys, double distance);
