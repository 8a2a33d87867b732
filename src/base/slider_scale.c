#include "base/slider_scale.h"

#include "base/text.h"
#include "math/scalar.h"

// A slider's steps: about one for each two pixels, so that every one can be reached.
enum { STEPS = 200 };

// A limit beyond this is there to keep arithmetic sound, and is no use as a slider's end.
#define FAR_LIMIT 1e6

static Range range_around(double value, Range accepted) {
    double reach = value == 0 ? 1 : scale_round_step(fmin(fabs(value), 1e300) * 3);
    Range range = {value > 0 ? 0 : -reach, reach};
    if (range_is_open(accepted)) return range;
    if (fabs(accepted.min) < FAR_LIMIT) range.min = accepted.min;
    if (fabs(accepted.max) < FAR_LIMIT) range.max = accepted.max;
    return range;
}

SliderScale scale_for(const Option *option, double declared) {
    Range range = option->slider;
    if (range_is_open(range)) range = range_around(declared, option->range);
    SliderScale scale = {.min = fmin(range.min, declared), .max = fmax(range.max, declared)};
    scale.logarithmic = (option->flags & OPTION_LOGARITHMIC) && scale.min > 0;
    scale.whole = option->type == OPTION_INTEGER;
    return scale;
}

double scale_fraction(SliderScale scale, double value) {
    if (!(scale.max > scale.min)) return 0;
    value = clamp(value, scale.min, scale.max);
    if (scale.logarithmic) return log(value / scale.min) / log(scale.max / scale.min);
    return (value - scale.min) / (scale.max - scale.min);
}

double scale_round_step(double size) {
    double decade = pow(10, floor(log10(size)));
    double leading = size / decade * (1 - 1e-9);
    return decade * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

// 0.1 * 3 is not the double that "0.3" reads as.
static double as_decimal(double value) {
    return text_round_to_digits(value, 12);
}

static double exact_value(SliderScale scale, double fraction) {
    return scale.logarithmic ? scale.min * pow(scale.max / scale.min, fraction)
                             : lerp(scale.min, scale.max, fraction);
}

double scale_roundest(SliderScale scale, double fraction, double tolerance) {
    double value = exact_value(scale, fraction);
    if (scale.whole && scale.max - scale.min < 1 / tolerance) return round(value) + 0.0;
    double low = exact_value(scale, fmax(fraction - tolerance, 0));
    double high = exact_value(scale, fmin(fraction + tolerance, 1));
    double decade = pow(10, ceil(log10(fmax(fabs(low), fabs(high)))));
    for (int i = 0; i < 24; i++) { // Steps of 1, 0.5, 0.1, 0.05 and so on, times the decade.
        double step = decade * pow(10, -(i >> 1)) / (i % 2 + 1);
        double rounded = as_decimal(round(value / step) * step);
        if (rounded >= low && rounded <= high) return rounded;
    }
    return value;
}

double scale_value(SliderScale scale, double fraction) {
    if (fraction <= 0 || !(scale.max > scale.min)) return scale.min;
    if (fraction >= 1) return scale.max;
    double value = exact_value(scale, fraction), slope = scale.max - scale.min;
    if (scale.logarithmic) {
        // The step changes only at round numbers, where both steps agree, so values keep their
        // order.
        slope = scale_round_step(value) / 2 * log(scale.max / scale.min);
    }
    double step = scale_round_step(slope / STEPS);
    if (scale.whole) step = fmax(step, 1);
    return clamp(as_decimal(round(value / step) * step), scale.min, scale.max);
}

char *scale_format(char buffer[SCALE_TEXT_CAPACITY], double value) {
    double size = fabs(value);
    if (size < 1e-9) value = 0;
    int digits = size < 0.001 || size >= 1e7 ? 2 : size < 1 ? 3 : 4;
    if (size >= 1000 && size < 1e7)
        text_format(buffer, SCALE_TEXT_CAPACITY, "%.0f", value);
    else
        text_format(buffer, SCALE_TEXT_CAPACITY, "%.*g", digits, value);
    return buffer;
}
