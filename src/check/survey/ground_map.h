// How often each square metre of each storey has been entered. A GroundMap owns its arrays, and {0}
// is an empty one.
#pragma once

#include "math/vec3.h"

#include <stdint.h>

typedef struct GroundCell {
    uint64_t key;
    Vec3 at; // The middle of the square, at the height of the ground.
    int visits;
    bool walked; // Else it was only pressed towards, or passed over.
} GroundCell;

typedef struct GroundMap {
    GroundCell *cells; // In the order that they were found: an stb_ds array.
    int *slots;        // A hash table of their indices plus 1: an stb_ds array.
    int walked_count;
} GroundMap;

void ground_map_free(GroundMap *map);

// Where visits to the nothing below a point are counted.
static inline Vec3 ground_void_below(Vec3 point) {
    return (Vec3){point.x, -1e13, point.z};
}

// The same number for every point of one cell.
uint64_t ground_key(Vec3 feet);

int ground_map_visits(const GroundMap *map, Vec3 feet);
void ground_map_add(GroundMap *map, Vec3 feet, int visits, bool walked);

// Adds all the visits of another map.
void ground_map_merge(GroundMap *map, const GroundMap *other);
