#include "ui/overlay/labels.h"

#include "math/scalar.h"
#include "ui/gui/convert.h"

#include <string.h>

// How far beyond a pane's edge a label's centre may be, so that it slides off and does not vanish.
#define REACH 1.3

// A pane with no more labels than this shows them all, even where they overlap.
enum { FEW_LABELS = 64 };

struct LabelCell {
    int placed; // One more than the index of the nearest label centred here; 0 for none.
    bool covered;
};

struct PlacedLabel {
    const Label *label;
    const char *text;
    GuiPoint centre;
    double depth;
    int order; // Among equally near labels, the one that the script made later is on top.
    GuiBox background;
};

// One pane's labels, over a grid of square cells that reaches as far as they may.
typedef struct LabelGrid {
    Labels *labels;
    const Pane *pane;
    Matrix to_clip; // From positions relative to the eye.
    GuiBox box;
    float cell;
    int columns, rows, seen;
} LabelGrid;

void labels_free(Labels *labels) {
    arrfree(labels->cells);
    arrfree(labels->placed);
}

bool labels_are_empty(const World *world) {
    return arrlen(world->statics.labels) == 0 && arrlen(world->drawn.labels) == 0;
}

static LabelGrid grid_begin(Labels *labels, const Pane *pane) {
    Matrix view = view_matrix_at_eye(&pane->view);
    Matrix projection = view_clip_matrix(&pane->view, area_aspect(pane->area));
    GuiBox box = gui_box_of(pane->area);
    float beyond = (float)(REACH - 1) / 2;
    LabelGrid grid = {
        .labels = labels,
        .pane = pane,
        .to_clip = matrix_multiply(&projection, &view),
        .box = {box.x - beyond * box.width, box.y - beyond * box.height, (float)REACH * box.width,
                (float)REACH * box.height},
        .cell = gui_em() / 3,
    };
    grid.columns = (int)(grid.box.width / grid.cell) + 1;
    grid.rows = (int)(grid.box.height / grid.cell) + 1;
    arrsetlen(labels->cells, (size_t)grid.columns * grid.rows);
    memset(labels->cells, 0, arrlenu(labels->cells) * sizeof *labels->cells);
    arrclear(labels->placed);
    return grid;
}

static LabelCell *cell_at(const LabelGrid *grid, int column, int row) {
    return &grid->labels->cells[row * grid->columns + column];
}

// Keeps only the nearest label of each cell, so that a million of them never need sorting.
static void place(LabelGrid *grid, const Label *label, const char *text) {
    Vec3 offset = vec3_sub(label->position, grid->pane->view.eye);
    Vec4 clip = matrix_apply(&grid->to_clip, (Vec4){offset.x, offset.y, offset.z, 1});
    double reach = REACH * clip.w;
    if (!(fabs(clip.x) < reach && fabs(clip.y) < reach && fabs(clip.z) <= clip.w)) return;

    float x = (float)(1 + clip.x / reach) / 2 * grid->box.width;
    float y = (float)(1 - clip.y / reach) / 2 * grid->box.height;
    PlacedLabel placed = {
        label, text, {grid->box.x + x, grid->box.y + y}, clip.z / clip.w, .order = grid->seen++};
    Labels *labels = grid->labels;
    LabelCell *cell = cell_at(grid, (int)(x / grid->cell), (int)(y / grid->cell));
    if (!cell->placed) {
        arrput(labels->placed, placed);
        cell->placed = (int)arrlen(labels->placed);
    } else if (placed.depth <= labels->placed[cell->placed - 1].depth) {
        labels->placed[cell->placed - 1] = placed;
    }
}

static void place_list(LabelGrid *grid, const ShapeList *list) {
    for (ptrdiff_t i = 0; i < arrlen(list->labels); i++) {
        const Label *label = &list->labels[i];
        const char *text = shapes_label_text(list, label);
        if (text[0] && label->color.a && (label->layer == 0 || label->layer == grid->pane->layer))
            place(grid, label, text);
    }
}

static int nearest_first(const void *left, const void *right) {
    const PlacedLabel *a = left, *b = right;
    return a->depth < b->depth ? -1 : a->depth > b->depth ? 1 : b->order - a->order;
}

static float margin_of(const Label *label) {
    return roundf(gui_em() * label->size / 5);
}

static GuiBox background_of(const PlacedLabel *placed) {
    GuiPoint size = gui_measure_sized(placed->label->size, placed->text);
    float margin = margin_of(placed->label);
    return (GuiBox){roundf(placed->centre.x - size.x / 2) - margin,
                    roundf(placed->centre.y - size.y / 2), size.x + 2 * margin, size.y + 1};
}

static int grid_line(const LabelGrid *grid, float pixels, int last) {
    return (int)clamp(pixels / grid->cell + 0.5f, 0, last);
}

// Covers the cells under a box, unless any is covered already.
static bool claim(LabelGrid *grid, GuiBox box) {
    float x = box.x - grid->box.x, y = box.y - grid->box.y;
    int left = grid_line(grid, x, grid->columns), top = grid_line(grid, y, grid->rows);
    int right = grid_line(grid, x + box.width, grid->columns);
    int bottom = grid_line(grid, y + box.height, grid->rows);
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            if (cell_at(grid, column, row)->covered) return false;
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            cell_at(grid, column, row)->covered = true;
    return true;
}

// A background of the opposite tone keeps a label legible against anything.
static GuiColor background_color(Rgba color) {
    bool dark = 2 * color.r + 7 * color.g + color.b < 800;
    return (dark ? 0xffffff00u : 0x10131800u) | (GuiColor)(color.a * 0.7);
}

static void draw_label(const PlacedLabel *placed) {
    const Label *label = placed->label;
    Rgba color = label->color;
    gui_draw_box(placed->background, background_color(color), 0);
    gui_draw_sized_text(label->size, gui_color_of(color, color.a),
                        (GuiPoint){placed->background.x + margin_of(label), placed->background.y},
                        placed->text);
}

static void draw_pane(Labels *labels, const Pane *pane, const World *world) {
    LabelGrid grid = grid_begin(labels, pane);
    place_list(&grid, &world->statics);
    place_list(&grid, &world->drawn);
    PlacedLabel *placed = labels->placed;
    int count = (int)arrlen(placed), kept = 0;
    if (count == 0) return;

    qsort(placed, count, sizeof *placed, nearest_first);
    for (int i = 0; i < count; i++) {
        placed[i].background = background_of(&placed[i]);
        if (grid.seen <= FEW_LABELS || claim(&grid, placed[i].background))
            placed[kept++] = placed[i];
    }
    gui_push_clip(gui_box_of(pane->area));
    while (kept > 0) draw_label(&placed[--kept]);
    gui_pop_clip();
}

void labels_draw(Labels *labels, const PaneLayout *panes, const World *world) {
    if (labels_are_empty(world)) return;
    for (int i = 0; i < panes->pane_count; i++)
        draw_pane(labels, &panes->panes[i], panes->panes[i].world ? panes->panes[i].world : world);
}
