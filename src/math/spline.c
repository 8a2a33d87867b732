#include "math/spline.h"

#include "math/scalar.h"

enum { SLICES = 16 }; // A segment's arc length is tabulated at this many intervals.

// A cubic from one point to the next, as t goes from 0 to 1.
typedef struct Segment {
    Vec3 terms[4];
    double distances[SLICES + 1]; // The distance along the whole spline at each t = i / SLICES.
} Segment;

struct Spline {
    int count;
    bool closed;
    Segment segments[];
};

size_t spline_size(int count) {
    return sizeof(Spline) + (size_t)count * sizeof(Segment);
}

static Vec3 segment_at(const Segment *segment, double t) {
    const Vec3 *c = segment->terms;
    return vec3_add_scaled(c[0], vec3_add_scaled(c[1], vec3_add_scaled(c[2], c[3], t), t), t);
}

static Vec3 segment_velocity(const Segment *segment, double t) {
    const Vec3 *c = segment->terms;
    return vec3_add_scaled(c[1], vec3_add_scaled(vec3_scale(c[2], 2), c[3], 3 * t), t);
}

// By three-point Gauss-Legendre quadrature.
static double segment_length(const Segment *segment, double from, double to) {
    double middle = (from + to) / 2, half = (to - from) / 2, aside = half * sqrt(0.6);
    return half / 9 *
           (5 * vec3_length(segment_velocity(segment, middle - aside)) +
            8 * vec3_length(segment_velocity(segment, middle)) +
            5 * vec3_length(segment_velocity(segment, middle + aside)));
}

// The velocity between two chords, when each takes the square root of its length in time.
static Vec3 knot_velocity(Vec3 in, Vec3 out) {
    double before = sqrt(vec3_length(in)), after = sqrt(vec3_length(out));
    Vec3 sum = vec3_add_scaled(vec3_scale(in, after / before), out, before / after);
    return vec3_scale(sum, 1 / (before + after));
}

static Vec3 point_of(const Spline *spline, int points, int index) {
    return spline->segments[(index + points) % points].terms[0];
}

// An open spline goes straight on at its ends.
static Vec3 chord_of(const Spline *spline, int points, int index) {
    if (!spline->closed) index = (int)clamp(index, 0, points - 2);
    return vec3_sub(point_of(spline, points, index + 1), point_of(spline, points, index));
}

static void fit_segment(Spline *spline, int points, int index) {
    Segment *segment = &spline->segments[index];
    Vec3 chord = chord_of(spline, points, index);
    double time = sqrt(vec3_length(chord));
    Vec3 first = vec3_scale(knot_velocity(chord_of(spline, points, index - 1), chord), time);
    Vec3 last = vec3_scale(knot_velocity(chord, chord_of(spline, points, index + 1)), time);
    segment->terms[1] = first;
    segment->terms[2] = vec3_sub(vec3_add_scaled(vec3_scale(chord, 3), first, -2), last);
    segment->terms[3] = vec3_add_scaled(vec3_add(first, last), chord, -2);
    segment->distances[0] = index == 0 ? 0 : segment[-1].distances[SLICES];
    for (int i = 0; i < SLICES; i++)
        segment->distances[i + 1] =
            segment->distances[i] + segment_length(segment, (double)i / SLICES, (i + 1.0) / SLICES);
}

bool spline_points_coincide(Vec3 a, Vec3 b) {
    return vec3_distance(a, b) < 1e-9;
}

bool spline_init(Spline *spline, const Vec3 *points, int count, bool closed) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (kept == 0 || !spline_points_coincide(points[i], spline->segments[kept - 1].terms[0]))
            spline->segments[kept++].terms[0] = points[i];
    while (closed && kept > 1 &&
           spline_points_coincide(points[0], spline->segments[kept - 1].terms[0]))
        kept--;
    if (kept < 2) return false;
    spline->closed = closed;
    spline->count = closed ? kept : kept - 1;
    for (int i = 0; i < spline->count; i++) fit_segment(spline, kept, i);
    return true;
}

double spline_length(const Spline *spline) {
    return spline->segments[spline->count - 1].distances[SLICES];
}

static const Segment *segment_holding(const Spline *spline, double distance) {
    int low = 0, high = spline->count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (spline->segments[middle].distances[0] <= distance)
            low = middle;
        else
            high = middle - 1;
    }
    return &spline->segments[low];
}

// Newton's method within one slice, halving instead wherever the curve all but stops.
static double parameter_at(const Segment *segment, double distance) {
    int slice = 0;
    while (slice < SLICES - 1 && segment->distances[slice + 1] < distance) slice++;
    const double start = (double)slice / SLICES, wanted = distance - segment->distances[slice];
    const double whole = segment->distances[slice + 1] - segment->distances[slice];
    double low = start, high = start + 1.0 / SLICES;
    double t = whole > 0 ? lerp(low, high, wanted / whole) : low;
    for (int round = 0; round < 32; round++) {
        double excess = segment_length(segment, start, t) - wanted;
        if (fabs(excess) <= 1e-9 * whole) break;
        *(excess > 0 ? &high : &low) = t;
        t -= excess / vec3_length(segment_velocity(segment, t));
        if (!(t > low && t < high)) t = (low + high) / 2;
    }
    return t;
}

Vec3 spline_at(const Spline *spline, double distance) {
    double length = spline_length(spline);
    if (spline->closed) distance -= length * floor(distance / length);
    double within = clamp(distance, 0, length);
    const Segment *segment = segment_holding(spline, within);
    double t = parameter_at(segment, within);
    Vec3 point = segment_at(segment, t);
    if (within == distance) return point;
    Vec3 onwards = vec3_normalize_or(segment_velocity(segment, t), (Vec3){0});
    return vec3_add_scaled(point, onwards, distance - within);
}

double spline_nearest(const Spline *spline, Vec3 point) {
    double best = 0, least = INFINITY;
    for (const Segment *segment = spline->segments; segment < spline->segments + spline->count;
         segment++) {
        for (int i = 0; i < SLICES; i++) {
            Vec3 from = segment_at(segment, (double)i / SLICES);
            Vec3 chord = vec3_sub(segment_at(segment, (i + 1.0) / SLICES), from);
            double t = clamp(vec3_dot(vec3_sub(point, from), chord) / vec3_dot(chord, chord), 0, 1);
            double miss = vec3_distance(vec3_add_scaled(from, chord, t), point);
            if (!(miss < least)) continue;
            least = miss;
            best = lerp(segment->distances[i], segment->distances[i + 1], t);
        }
    }
    return best;
}

double spline_distance_to(const Spline *spline, int legs) {
    return legs < spline->count ? spline->segments[legs].distances[0] : spline_length(spline);
}
