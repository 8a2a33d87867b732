#include "check/survey/trap.h"

#include "math/scalar.h"

enum { CELLS_A_METRE = 2, HALF_SIDE = (int)TRAP_REACH * CELLS_A_METRE, SIDE = 2 * HALF_SIDE + 1 };
enum { CELL_LIMIT = 50 * CELLS_A_METRE * CELLS_A_METRE, STRIDES_A_CELL = 4 };

static const double SPARE_HEIGHT = 0.05;

typedef enum Passage { PASSAGE_BLOCKED, PASSAGE_OPEN, PASSAGE_OVER_NOTHING } Passage;

typedef struct Cell {
    int x, z;
    Vec3 floor;
    double foothold; // The height of the last ground that was level enough to climb from.
} Cell;

// Moves a cell's floor by a level offset, over whatever is low enough to climb.
static Passage cross(const Avatar *avatar, const Collider *collider, Cell *cell, Vec3 offset) {
    double climb = fmax(avatar->step_height, avatar->jump_height) + SPARE_HEIGHT;
    double stride = vec3_length(offset) / STRIDES_A_CELL;
    Vec3 way = vec3_normalize_or(offset, SURVEY_UP);
    for (int i = 0; i < STRIDES_A_CELL; i++) {
        Vec3 from = raised_by(cell->floor, SPARE_HEIGHT / 2);
        double rise = fmax(0, cell->foothold + climb - from.y);
        Hit hit;
        if (collider_cast(collider, cast_ray(from, SURVEY_UP, rise), &hit)) rise = hit.distance / 2;
        from = raised_by(from, rise);
        if (collider_cast(collider, cast_ray(from, way, stride + 1e-3), &hit))
            return PASSAGE_BLOCKED;
        from = vec3_add_scaled(from, way, stride);
        if (!collider_cast(collider, cast_ray(from, SURVEY_DOWN, INFINITY), &hit))
            return PASSAGE_OVER_NOTHING;
        cell->floor = hit.point;
        if (hit.normal.y >= cos(radians(avatar->max_slope + 1)) || hit.point.y < cell->foothold)
            cell->foothold = hit.point.y;
    }
    return PASSAGE_OPEN;
}

// A lift or a door may be the way out.
static bool is_near_mover(const Collider *collider, Vec3 feet) {
    const Mover *movers = collider_motion(collider)->movers;
    for (int i = 0; i < arrlen(movers); i++) {
        double distance = vec3_distance(movers[i].after.position, feet);
        bool is_own_figure = level_distance(movers[i].after.position, feet) < 0.3;
        if (distance < TRAP_REACH + movers[i].radius && !is_own_figure) return true;
    }
    return false;
}

static bool is_way_out(const Avatar *avatar, const Cell *cell, Vec3 ledge) {
    return abs(cell->x) == HALF_SIDE || abs(cell->z) == HALF_SIDE ||
           cell->foothold > ledge.y - SPARE_HEIGHT ||
           vec3_distance(cell->floor, avatar->start) < 0.5;
}

// Depth first, so that in the open it is soon out of reach.
bool trap_holds(const Avatar *avatar, const Collider *collider, Vec3 feet, Vec3 ledge) {
    if (is_near_mover(collider, feet)) return false;
    bool seen[SIDE][SIDE] = {0};
    Cell pending[CELL_LIMIT] = {{.floor = feet, .foothold = feet.y}};
    int pending_count = 1, seen_count = 1;
    seen[HALF_SIDE][HALF_SIDE] = true;
    while (pending_count > 0) {
        Cell from = pending[--pending_count];
        for (int i = 0; i < 9; i++) {
            int x = i % 3 - 1, z = i / 3 - 1;
            Cell to = {from.x + x, from.z + z, from.floor, from.foothold};
            bool *is_seen = &seen[HALF_SIDE + to.x][HALF_SIDE + to.z];
            if (*is_seen) continue;
            Vec3 offset = vec3_scale((Vec3){x, 0, z}, 1.0 / CELLS_A_METRE);
            Passage passage = cross(avatar, collider, &to, offset);
            if (passage == PASSAGE_BLOCKED) continue;
            if (passage == PASSAGE_OVER_NOTHING || is_way_out(avatar, &to, ledge) ||
                ++seen_count == CELL_LIMIT)
                return false;
            *is_seen = true;
            pending[pending_count++] = to;
        }
    }
    return true;
}
