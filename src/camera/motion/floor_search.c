// Vertical lines are tried in a spiral that widens from the start to the whole level. Each gives
// the surfaces that it passes through, and the one with the fewest flaws wins.
#include "camera/motion/floor_search.h"

#include "math/scalar.h"

enum { LINE_COUNT = 400, SURFACES_A_LINE = 32, VIEW_COUNT = 16 };

static const double HEIGHT = 1.9, RADIUS = 0.45; // Of the room that a person needs.
static const double STEP = 0.35, STRIDE = 1;
static const double LEVEL_NORMAL = 0.8; // The least upward part of a floor's normal.
static const double GOLDEN_ANGLE = 137.508, LONGEST_VIEW = 30;

static const Vec3 UP = {0, 1, 0}, DOWN = {0, -1, 0};

// Each is worse than all that come before it.
typedef enum PlaceFlaw {
    FLAW_ABOVE = 1 << 0,    // Higher than the start, as a roof is.
    FLAW_NARROW = 1 << 1,   // The floor ends within a stride.
    FLAW_ENCLOSED = 1 << 2, // Faces turn their backs to it, as from inside a closed solid.
    FLAW_CRAMPED = 1 << 3,
    FLAW_NO_FLOOR = 1 << 4,
} PlaceFlaw;

static Vec3 raised(Vec3 point, double height) {
    return vec3_add_scaled(point, UP, height);
}

static unsigned find_flaws(const Collider *collider, const Hit *floor, Vec3 near) {
    Vec3 feet = floor->point, head = raised(feet, HEIGHT - RADIUS);
    unsigned flaws =
        (feet.y > near.y + STEP ? FLAW_ABOVE : 0) | (floor->is_back ? FLAW_ENCLOSED : 0);
    Hit hit;
    if (collider_cast(collider, cast_ray(raised(feet, 0.01), UP, HEIGHT), &hit) ||
        collider_nearest(collider, raised(feet, STEP + RADIUS), RADIUS, &hit) ||
        collider_nearest(collider, head, RADIUS, &hit))
        return flaws | FLAW_CRAMPED;
    int backs = 0;
    for (int side = 0; side < 4; side++) {
        Vec3 way = yaw_forward(90.0 * side), beside = vec3_add_scaled(feet, way, STRIDE);
        if (!collider_cast(collider, cast_ray(raised(beside, STEP), DOWN, 2 * STEP), &hit))
            flaws |= FLAW_NARROW;
        backs += collider_cast(collider, cast_ray(head, way, INFINITY), &hit) && hit.is_back;
    }
    return flaws | (backs > 2 ? FLAW_ENCLOSED : 0);
}

// Of equal places, the nearest line wins, and on it the nearest to the start's height.
static void search_line(const Collider *collider, Vec3 top, Vec3 near, unsigned *fewest,
                        Vec3 *feet) {
    bool improved = false;
    Hit hit;
    for (int i = 0;
         i < SURFACES_A_LINE && collider_cast(collider, cast_ray(top, DOWN, INFINITY), &hit); i++) {
        top = raised(hit.point, -0.01);
        if (hit.normal.y < LEVEL_NORMAL) continue;
        unsigned flaws = find_flaws(collider, &hit, near);
        if (flaws > *fewest || (flaws == *fewest && !(improved && flaws & FLAW_ABOVE))) continue;
        *fewest = flaws;
        *feet = hit.point;
        improved = true;
    }
}

// Looking out over nothing counts for little, so that the view is of the level.
static double most_open_yaw(const Collider *collider, Vec3 feet) {
    double best = 0, longest = 0;
    for (int i = 0; i < VIEW_COUNT; i++) {
        double yaw = angle_wrap(360.0 * i / VIEW_COUNT), length = 0;
        Vec3 eye = raised(feet, HEIGHT - RADIUS);
        Hit hit;
        while (length < LONGEST_VIEW &&
               !collider_cast(collider, (Cast){eye, yaw_forward(yaw), STRIDE, .radius = RADIUS / 2},
                              &hit)) {
            eye = vec3_add_scaled(eye, yaw_forward(yaw), STRIDE);
            if (!collider_cast(collider, cast_ray(eye, DOWN, INFINITY), &hit)) break;
            length += STRIDE;
        }
        if (length > longest) best = yaw, longest = length;
    }
    return best;
}

bool floor_search(const Collider *collider, Vec3 near, Footing *footing) {
    Box bounds = collider_subject_bounds(collider);
    if (box_is_empty(bounds)) return false;
    Vec3 low = box_min(bounds), high = box_max(bounds), size = box_size(bounds);
    near = (Vec3){clamp(near.x, low.x, high.x), fmax(near.y, low.y), clamp(near.z, low.z, high.z)};
    double farthest = hypot(size.x, size.z), nearest = fmin(RADIUS, farthest / 100);
    unsigned fewest = FLAW_NO_FLOOR;
    for (int i = 0; i < LINE_COUNT && fewest != 0 && farthest > 0; i++) {
        double reach = nearest * (pow(farthest / nearest, (double)i / LINE_COUNT) - 1);
        Vec3 top = vec3_add_scaled(near, yaw_forward(GOLDEN_ANGLE * i), reach);
        top.y = high.y + 1;
        search_line(collider, top, near, &fewest, &footing->feet);
    }
    if (fewest == FLAW_NO_FLOOR) return false;
    footing->yaw = most_open_yaw(collider, footing->feet);
    return true;
}
