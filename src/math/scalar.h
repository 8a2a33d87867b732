// Arithmetic on single numbers. Angles are in degrees unless a name says otherwise.
#pragma once

#include <math.h>

#define PI 3.14159265358979323846

static inline double radians(double angle) {
    return angle * (PI / 180);
}

static inline double degrees(double angle_in_radians) {
    return angle_in_radians * (180 / PI);
}

static inline double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

// Unlike fmax, it compiles to one instruction. With a NaN, it gives `b`.
static inline double max_double(double a, double b) {
    return a > b ? a : b;
}

static inline double lerp(double from, double to, double t) {
    return from + (to - from) * t;
}

// Rounded to three places, and never -0.
static inline double thousandths(double value) {
    return round(value * 1000) / 1000 + 0.0;
}

// The same angle, above -180 and at most 180.
static inline double angle_wrap(double angle) {
    double wrapped = remainder(angle, 360);
    return wrapped == -180 ? 180 : wrapped;
}
