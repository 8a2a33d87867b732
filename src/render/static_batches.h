// Lets far static shapes be drawn with no work for each. The world's index is cut into cells of a
// few dozen shapes; in each, those that have a stand-in are grouped into runs of one sort, whose
// records stay in GL. A frame then decides once for a whole run. Zeroed Cells are empty.
#pragma once

#include "render/batch.h"
#include "world/world.h"

enum { CELL_CAPACITY = 128, SORT_COUNT = 20, NO_SORT = SORT_COUNT };

typedef struct CellRun {
    Span records;
    float reach, girth; // The largest of its shapes', in metres.
    uint8_t sort, kind, flags;
} CellRun;

typedef struct Cell {
    Span runs;
    bool has_others; // Some of its shapes are in no run.
} Cell;

typedef struct Cells {
    Cell *cells;            // An array; empty for a world too small to gain by them.
    CellRun *runs;          // An array.
    uint32_t *cell_of_node; // For each node; set for the highest ones that fit a cell.
    Vec3 anchor;            // What the records' positions are relative to.
} Cells;

// Which run of its cell a static shape belongs to, or NO_SORT.
int cells_sort_of(const Shape *shape);

// How many records cells_build will write.
size_t cells_record_count(const World *world);

void cells_build(Cells *cells, const World *world, Record *records);
void cells_free(Cells *cells);
