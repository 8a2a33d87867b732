#include "ui/overlay/labels.h"

#include "math/scalar.h"
#include "ui/gui/convert.h"

#include <string.h>

// How far beyond a pane's edge a label's centre may be, so that it slides off and does not vanish.
#define REACH 1.3

// Up to so many in a pane, each was probably placed with care, and is wanted even if it overlaps.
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
    GuiBox plate;
};

// One pane's labels, over a grid of square cells that reaches as far as they may.
typedef struct Crowd {
    Labels *labels;
    const Pane *pane;
    Matrix to_clip; // From positions relative to the eye.
    GuiBox grid;
    float cell;
    int columns, rows, seen;
} Crowd;

void labels_free(Labels *labels) {
    arrfree(labels->cells);
    arrfree(labels->placed);
}

bool labels_are_empty(const World *world) {
    return arrlen(world->statics.labels) == 0 && arrlen(world->drawn.labels) == 0;
}

static Crowd crowd_begin(Labels *labels, const Pane *pane) {
    Matrix view = view_matrix_at_eye(&pane->view);
    Matrix projection = view_projection_matrix(&pane->view, area_aspect(pane->area));
    GuiBox box = gui_box_of(pane->area);
    float beyond = (float)(REACH - 1) / 2;
    Crowd crowd = {
        .labels = labels,
        .pane = pane,
        .to_clip = matrix_multiply(&projection, &view),
        .grid = {box.x - beyond * box.width, box.y - beyond * box.height, (float)REACH * box.width,
                 (float)REACH * box.height},
        .cell = gui_em() / 3,
    };
    crowd.columns = (int)(crowd.grid.width / crowd.cell) + 1;
    crowd.rows = (int)(crowd.grid.height / crowd.cell) + 1;
    arrsetlen(labels->cells, (size_t)crowd.columns * crowd.rows);
    memset(labels->cells, 0, arrlenu(labels->cells) * sizeof *labels->cells);
    arrclear(labels->placed);
    return crowd;
}

static LabelCell *cell_at(const Crowd *crowd, int column, int row) {
    return &crowd->labels->cells[row * crowd->columns + column];
}

// Keeps only the nearest label of each cell, so that a million of them never need sorting.
static void place(Crowd *crowd, const Label *label, const char *text) {
    Vec3 offset = vec3_sub(label->position, crowd->pane->view.eye);
    Vec4 clip = matrix_apply(&crowd->to_clip, (Vec4){offset.x, offset.y, offset.z, 1});
    double reach = REACH * clip.w;
    if (!(fabs(clip.x) < reach && fabs(clip.y) < reach && fabs(clip.z) <= clip.w)) return;

    float x = (float)(1 + clip.x / reach) / 2 * crowd->grid.width;
    float y = (float)(1 - clip.y / reach) / 2 * crowd->grid.height;
    PlacedLabel placed = {label,
                          text,
                          {crowd->grid.x + x, crowd->grid.y + y},
                          clip.z / clip.w,
                          .order = crowd->seen++};
    Labels *labels = crowd->labels;
    LabelCell *cell = cell_at(crowd, (int)(x / crowd->cell), (int)(y / crowd->cell));
    if (!cell->placed) {
        arrput(labels->placed, placed);
        cell->placed = (int)arrlen(labels->placed);
    } else if (placed.depth <= labels->placed[cell->placed - 1].depth) {
        labels->placed[cell->placed - 1] = placed;
    }
}

static void place_list(Crowd *crowd, const ShapeList *list) {
    for (ptrdiff_t i = 0; i < arrlen(list->labels); i++) {
        const Label *label = &list->labels[i];
        const char *text = shapes_label_text(list, label);
        if (text[0] && label->color.a && (label->layer == 0 || label->layer == crowd->pane->layer))
            place(crowd, label, text);
    }
}

static int nearest_first(const void *left, const void *right) {
    const PlacedLabel *a = left, *b = right;
    return a->depth < b->depth ? -1 : a->depth > b->depth ? 1 : b->order - a->order;
}

static float margin_of(const Label *label) {
    return roundf(gui_em() * label->size / 5);
}

static GuiBox plate_of(const PlacedLabel *placed) {
    GuiPoint size = gui_measure_sized(placed->label->size, placed->text);
    float margin = margin_of(placed->label);
    return (GuiBox){roundf(placed->centre.x - size.x / 2) - margin,
                    roundf(placed->centre.y - size.y / 2), size.x + 2 * margin, size.y + 1};
}

static int grid_line(const Crowd *crowd, float pixels, int last) {
    return (int)clamp(pixels / crowd->cell + 0.5f, 0, last);
}

// Covers the cells under a box, unless any is covered already.
static bool claim(Crowd *crowd, GuiBox box) {
    float x = box.x - crowd->grid.x, y = box.y - crowd->grid.y;
    int left = grid_line(crowd, x, crowd->columns), top = grid_line(crowd, y, crowd->rows);
    int right = grid_line(crowd, x + box.width, crowd->columns);
    int bottom = grid_line(crowd, y + box.height, crowd->rows);
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            if (cell_at(crowd, column, row)->covered) return false;
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            cell_at(crowd, column, row)->covered = true;
    return true;
}

// A plate in the opposite tone keeps a label legible against anything.
static GuiColor plate_color(Rgba color) {
    bool dark = 2 * color.r + 7 * color.g + color.b < 800;
    return (dark ? 0xffffff00u : 0x10131800u) | (GuiColor)(color.a * 0.7);
}

static void draw_label(const PlacedLabel *placed) {
    const Label *label = placed->label;
    Rgba color = label->color;
    gui_draw_box(placed->plate, plate_color(color), 0);
    gui_draw_sized_text(label->size, gui_color_of(color, color.a),
                        (GuiPoint){placed->plate.x + margin_of(label), placed->plate.y},
                        placed->text);
}

static void draw_pane(Labels *labels, const Pane *pane, const World *world) {
    Crowd crowd = crowd_begin(labels, pane);
    place_list(&crowd, &world->statics);
    place_list(&crowd, &world->drawn);
    PlacedLabel *placed = labels->placed;
    int count = (int)arrlen(placed), kept = 0;
    if (count == 0) return;

    qsort(placed, count, sizeof *placed, nearest_first);
    for (int i = 0; i < count; i++) {
        placed[i].plate = plate_of(&placed[i]);
        if (crowd.seen <= FEW_LABELS || claim(&crowd, placed[i].plate)) placed[kept++] = placed[i];
    }
    gui_push_clip(gui_box_of(pane->area));
    while (kept > 0) draw_label(&placed[--kept]);
    gui_pop_clip();
}

void labels_draw(Labels *labels, const PaneLayout *pane_layout, const World *world) {
    if (labels_are_empty(world)) return;
    for (int i = 0; i < pane_layout->pane_count; i++)
        draw_pane(labels, &pane_layout->panes[i],
                  pane_layout->panes[i].world ? pane_layout->panes[i].world : world);
}
