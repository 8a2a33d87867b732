#include "camera/controllers/path_keys.h"

#include "camera/camera.h"
#include "math/scalar.h"

// With no times, a shorter leg takes as long as one of this many metres, so that a turn or a zoom
// on the spot is not a jump.
#define SHORTEST_LEG 1.0

enum { OVERLAP = 2 }; // The knots that a loop's curves repeat at each end.

#define FIELD(name) offsetof(PathKey, name)

// clang-format off
static const Option options[] = {
    {"at", OPTION_POINT, FIELD(at), .range = {-CAMERA_EXTENT, CAMERA_EXTENT}, .unit = "m",
     .flags = OPTION_REQUIRED, .help = "Where the camera passes."},
    {"yaw", OPTION_NUMBER, FIELD(yaw), .range = {-1e6, 1e6}, .slider = {-180, 180},
     .unit = "degrees", .flags = OPTION_NO_DEFAULT,
     .help = "Its heading there, which it turns to the short way round."},
    {"pitch", OPTION_NUMBER, FIELD(pitch), .range = {-90, 90}, .unit = "degrees",
     .flags = OPTION_NO_DEFAULT, .help = "How far up it looks there."},
    {"fov", OPTION_NUMBER, FIELD(fov), {60}, {1, 179}, .slider = {10, 110}, .unit = "degrees",
     .flags = OPTION_NO_DEFAULT, .help = "Its vertical field of view there."},
    {"time", OPTION_NUMBER, FIELD(time), .range = {0, 1e6}, .slider = {0, 40}, .unit = "s",
     .flags = OPTION_NO_DEFAULT, .help = "When it gets there."},
};
// clang-format on

const OptionTable path_point_options = {"path point", "A point of a path with its own aim or time.",
                                        options, COUNT_OF(options), NULL};

typedef struct Knot {
    double progress, value;
} Knot;

struct PathKeys {
    double duration;
    int capacity; // Of each curve.
    int counts[CURVE_COUNT];
    Knot knots[]; // One curve after another.
};

size_t path_keys_size(int count) {
    return sizeof(PathKeys) + CURVE_COUNT * (size_t)(count + 2 * OVERLAP) * sizeof(Knot);
}

// Replaces each knot's `progress`, which comes in as a length, with its time. Between two points
// that have a time, the others get theirs by length; after the last, the mean pace holds.
static bool schedule(PathKeys *keys, const PathKey *points, int count, double duration,
                     Error *error) {
    Knot *knots = keys->knots;
    int last = 0;
    double last_length = 0;
    knots[0].progress = isnan(points[0].time) ? 0 : points[0].time;
    for (int i = 1; i < count; i++) {
        if (isnan(points[i].time)) continue;
        double start = knots[last].progress, length = knots[i].progress;
        if (points[i].time <= start)
            return error_set(error, "point %d has the time %g, which is not later than %g", i + 1,
                             points[i].time, start);
        for (int j = last + 1; j <= i; j++)
            knots[j].progress = lerp(start, points[i].time,
                                     (knots[j].progress - last_length) / (length - last_length));
        last = i;
        last_length = length;
    }
    double start = knots[last].progress;
    double pace = last > 0 ? (start - knots[0].progress) / last_length : 1;
    int total = keys->counts[CURVE_DISTANCE];
    if (last > 0 && last < total - 1 && duration > start)
        pace = (duration - start) / (knots[total - 1].progress - last_length);
    for (int i = last + 1; i < total; i++)
        knots[i].progress = start + (knots[i].progress - last_length) * pace;
    double end = knots[total - 1].progress;
    keys->duration = last > 0 ? end : 0;
    for (int i = 0; i < total; i++) knots[i].progress /= end;
    return true;
}

static void add_knot(PathKeys *keys, PathCurve curve, Knot knot) {
    Knot *next = keys->knots + (size_t)curve * keys->capacity + keys->counts[curve];
    if (isnan(knot.value)) return;
    if (curve == CURVE_YAW && keys->counts[curve] > 0)
        knot.value = next[-1].value + angle_wrap(knot.value - next[-1].value);
    *next = knot;
    keys->counts[curve]++;
}

// Adds knots from the laps before and after, so that a loop has neither a jump nor a kink.
static void close_curve(PathKeys *keys, PathCurve curve) {
    Knot *knots = keys->knots + (size_t)curve * keys->capacity;
    int count = keys->counts[curve];
    if (count == 0) return;
    for (int i = 0; i < OVERLAP; i++)
        add_knot(keys, curve, (Knot){knots[i].progress + 1, knots[i].value});
    double gain = knots[count].value - knots[0].value; // A yaw may gain whole turns in a lap.
    memmove(knots + OVERLAP, knots, (size_t)keys->counts[curve] * sizeof *knots);
    for (int i = OVERLAP - 1; i >= 0; i--)
        knots[i] = (Knot){knots[i + count].progress - 1, knots[i + count].value - gain};
    keys->counts[curve] += OVERLAP;
}

bool path_keys_init(PathKeys *keys, const PathKey *points, int count, const Spline *spline,
                    bool closed, double duration, Error *error) {
    *keys = (PathKeys){.capacity = count + 2 * OVERLAP};
    Knot knot = {0};
    for (int i = 0, leg = 0; i < count + closed; i++) {
        if (i > 0) {
            leg += !spline_points_coincide(points[i - 1].at, points[i % count].at);
            double distance = spline_distance_to(spline, leg);
            knot = (Knot){knot.progress + fmax(distance - knot.value, SHORTEST_LEG), distance};
        }
        add_knot(keys, CURVE_DISTANCE, knot);
    }
    if (!schedule(keys, points, count, duration, error)) return false;
    for (int i = 0; i < count; i++) {
        double progress = keys->knots[i].progress;
        add_knot(keys, CURVE_YAW, (Knot){progress, points[i].yaw});
        add_knot(keys, CURVE_PITCH, (Knot){progress, points[i].pitch});
        add_knot(keys, CURVE_FOV, (Knot){progress, points[i].fov});
    }
    for (PathCurve curve = CURVE_YAW; closed && curve < CURVE_COUNT; curve++)
        close_curve(keys, curve);
    return true;
}

double path_keys_duration(const PathKeys *keys) {
    return keys->duration;
}

static double secant(const Knot *knots, int index) {
    return (knots[index + 1].value - knots[index].value) /
           (knots[index + 1].progress - knots[index].progress);
}

// The harmonic mean of the secants on either side, which keeps the cubic monotone.
static double slope_at(const Knot *knots, int count, int index) {
    double before = secant(knots, max_int(index - 1, 0));
    double after = secant(knots, min_int(index, count - 2));
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

double path_keys_value(const PathKeys *keys, PathCurve curve, double progress) {
    const Knot *knots = keys->knots + (size_t)curve * keys->capacity;
    int count = keys->counts[curve], low = 0, high = count - 1;
    if (count == 0) return NAN;
    if (progress <= knots[low].progress) return knots[low].value;
    if (progress >= knots[high].progress) return knots[high].value;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(knots[middle].progress <= progress ? &low : &high) = middle;
    }
    double span = knots[high].progress - knots[low].progress, mean = secant(knots, low);
    double t = (progress - knots[low].progress) / span;
    double bend = lerp(slope_at(knots, count, low) - mean, mean - slope_at(knots, count, high), t);
    return lerp(knots[low].value, knots[high].value, t) + span * t * (1 - t) * bend;
}

double path_keys_progress_at(const PathKeys *keys, double distance) {
    double low = 0, high = 1;
    for (int round = 0; round < 50; round++) {
        double middle = (low + high) / 2;
        *(path_keys_value(keys, CURVE_DISTANCE, middle) < distance ? &low : &high) = middle;
    }
    return low;
}
