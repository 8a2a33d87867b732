#include "check/survey/ground_map.h"

#include "base/memory.h"
#include "math/hash.h"

static const double STOREY = 3; // Metres.

void ground_map_free(GroundMap *map) {
    arrfree(map->cells);
    arrfree(map->slots);
    *map = (GroundMap){0};
}

// The storeys meet at an odd height, where a floor is unlikely to lie.
uint64_t ground_key(Vec3 feet) {
    uint64_t key = hash_word(1, (uint64_t)(int64_t)floor(feet.x));
    key = hash_word(key, (uint64_t)(int64_t)floor((feet.y + 1.37) / STOREY));
    return hash_word(key, (uint64_t)(int64_t)floor(feet.z));
}

// The slot that holds the key, or else the empty one where it belongs.
static int *find_slot(const GroundMap *map, uint64_t key) {
    size_t mask = arrlenu(map->slots) - 1, at = (size_t)key & mask;
    while (map->slots[at] && map->cells[map->slots[at] - 1].key != key) at = (at + 1) & mask;
    return &map->slots[at];
}

static void grow(GroundMap *map) {
    size_t count = map->slots ? 2 * arrlenu(map->slots) : 256;
    arrsetlen(map->slots, count);
    memset(map->slots, 0, count * sizeof *map->slots);
    for (int i = 0; i < arrlen(map->cells); i++) *find_slot(map, map->cells[i].key) = i + 1;
}

int ground_map_visits(const GroundMap *map, Vec3 feet) {
    int slot = map->slots ? *find_slot(map, ground_key(feet)) : 0;
    return slot ? map->cells[slot - 1].visits : 0;
}

void ground_map_add(GroundMap *map, Vec3 feet, int visits, bool walked) {
    if (2 * arrlen(map->cells) >= arrlen(map->slots)) grow(map);
    uint64_t key = ground_key(feet);
    int *slot = find_slot(map, key);
    if (!*slot) {
        arrput(map->cells, (GroundCell){.key = key});
        *slot = (int)arrlen(map->cells);
    }
    GroundCell *cell = &map->cells[*slot - 1];
    cell->visits += visits;
    if (cell->walked) return;
    cell->at = (Vec3){floor(feet.x) + 0.5, feet.y, floor(feet.z) + 0.5};
    cell->walked = walked;
    map->walked_count += walked;
}

void ground_map_merge(GroundMap *map, const GroundMap *other) {
    for (int i = 0; i < arrlen(other->cells); i++)
        ground_map_add(map, other->cells[i].at, other->cells[i].visits, other->cells[i].walked);
}
