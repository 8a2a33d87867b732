#include "panes/pane_layout.h"

#include "base/text.h"
#include "panes/morph.h"

#include <assert.h>
#include <string.h>

enum { GAP = 2 }; // Pixels between panes.

// In a picture that is less wide than this for its height, text shrinks with the width, down to
// a share of its usual size.
#define NARROW_ASPECT 1.5
#define SMALLEST_TEXT 0.75

// In pixels. It makes notes and titles 12 pixels high; below that, thin strokes drop out.
#define LEAST_TEXT_UNIT 450

// A note's sizes, in text units. NOTE_TALLEST is a share of the picture's height.
#define NOTE_LINE 0.031
#define NOTE_LETTER 0.0118
#define NOTE_MARGINS 0.03
#define NOTE_TALLEST 0.4

// A far plane at infinity is drawn this many times as far as the near one.
#define INFINITE_FAR_RATIO 1e9

// The panes' colours are bright on any background, and distinct with the common kinds of colour
// blindness.
static const Color pane_colors[PANE_LIMIT] = {
    {1.00, 0.78, 0.20, 1}, {0.35, 0.75, 1.00, 1}, {1.00, 0.50, 0.75, 1}, {0.40, 0.90, 0.65, 1},
    {1.00, 0.55, 0.25, 1}, {0.90, 0.90, 0.90, 1}, {0.84, 0.61, 1.00, 1}, {0.65, 0.69, 0.75, 1},
};

void pane_layout_init(PaneLayout *layout, const View *view) {
    *layout = (PaneLayout){.inspection = INSPECTION_DEFAULT};
    pane_layout_add_pane(layout, view, "");
}

Pane *pane_layout_add_pane(PaneLayout *layout, const View *view, const char *title) {
    assert(layout->pane_count < PANE_LIMIT);
    int index = layout->pane_count++;
    Pane *pane = &layout->panes[index];
    *pane = (Pane){.view = *view, .color = pane_colors[index]};
    text_copy(pane->title, sizeof pane->title, title);
    return pane;
}

// The width of a line in letters. Backquotes and UTF-8 continuation bytes take no room.
static int count_letters(const char *text, size_t length) {
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        count += byte != '`' && (byte & 0xc0) != 0x80;
        count += byte >= 0xe3; // Chinese, Japanese and Korean characters are twice as wide.
    }
    return count;
}

double pane_layout_text_unit(const PaneLayout *layout) {
    double height = layout->size.height;
    double unit = fmin(height, fmax(layout->size.width / NARROW_ASPECT, SMALLEST_TEXT * height));
    return fmax(unit, LEAST_TEXT_UNIT);
}

// The layout must not depend on fonts, because scenes see it. The overlay fits its text to this.
static int note_height(const PaneLayout *layout) {
    double unit = pane_layout_text_unit(layout);
    double letters_across = fmax(1, (layout->size.width / unit - NOTE_MARGINS) / NOTE_LETTER);
    double lines = layout->note_spare_lines;
    for (const char *line = layout->note; *line;) {
        size_t length = strcspn(line, "\n");
        bool live = line - layout->note >= layout->note_live;
        lines += live ? 1 : fmax(1, ceil(count_letters(line, length) / letters_across));
        line += length + (line[length] != '\0');
    }
    if (lines == 0) return 0;
    return (int)fmin((lines * NOTE_LINE + NOTE_MARGINS) * unit, NOTE_TALLEST * layout->size.height);
}

// One of the equal cells of a grid, counted along its rows.
static Area grid_cell(Area whole, int columns, int rows, int index) {
    int width = (int)fmax(0, (whole.width - GAP * (columns - 1)) / (double)columns);
    int height = (int)fmax(0, (whole.height - GAP * (rows - 1)) / (double)rows);
    int column = index % columns, row = index / columns;
    return (Area){whole.x + (columns > 1 ? column * (whole.width - width) / (columns - 1) : 0),
                  whole.y + (rows > 1 ? row * (whole.height - height) / (rows - 1) : 0), width,
                  height};
}

static void fill_with_cameras(PaneLayout *layout, int count, Area whole, int rows) {
    int columns = (count + rows - 1) / rows;
    for (int i = 0; i < count; i++) layout->panes[i].area = grid_cell(whole, columns, rows, i);
}

// Places the cameras and the readout, and returns what is left for the outside view.
static Area layout_inspected(PaneLayout *layout, int cameras, Area whole) {
    bool readout = layout->inspection.matrices;
    if (readout) layout->readout = grid_cell(whole, 2, 2, 2);
    if (cameras + readout <= 2) { // A column of them, beside a tall outside view.
        for (int i = 0; i < cameras; i++)
            layout->panes[i].area = grid_cell(whole, 2, cameras + readout, 2 * i);
        return grid_cell(whole, 2, 1, 1);
    }
    if (cameras == 5 && !readout) {
        fill_with_cameras(layout, cameras, whole, 2);
        return grid_cell(whole, 3, 2, cameras);
    }
    fill_with_cameras(layout, cameras, grid_cell(whole, 1, 2, 0), 1);
    return readout ? grid_cell(whole, 2, 2, 3) : grid_cell(whole, 1, 2, 1);
}

void pane_layout_arrange(PaneLayout *layout, int width, int height) {
    layout->size = (Viewport){width, height};
    int band = note_height(layout);
    Area whole = {0, 0, width, height - band};
    layout->note_area = band ? (Area){0, whole.height, width, band} : (Area){0};
    layout->readout = (Area){0};

    Pane *last = &layout->panes[layout->pane_count - 1];
    int cameras = layout->pane_count - last->outside;
    if (!layout->inspection.outside) {
        fill_with_cameras(layout, cameras, whole, cameras > 3 ? 2 : 1);
        return;
    }
    Area rest = layout_inspected(layout, cameras, whole);
    if (last->outside) last->area = rest;
}

int pane_layout_pane_at(const PaneLayout *layout, Pixels pixel) {
    for (int i = 0; i < layout->pane_count; i++) {
        Area area = layout->panes[i].area;
        double x = pixel.x - area.x, y = pixel.y - area.y;
        if (x >= 0 && x < area.width && y >= 0 && y < area.height) return i;
    }
    return -1;
}

static void narrow_state(const PaneLayout *layout, InputState *state) {
    int index = pane_layout_pane_at(layout, state->cursor);
    Area area = layout->panes[index < 0 ? 0 : index].area;
    state->cursor = (Pixels){state->cursor.x - area.x, state->cursor.y - area.y};
    state->viewport = (Viewport){area.width, area.height};
}

Input pane_layout_narrow_input(const PaneLayout *layout, const Input *input) {
    Input narrow = *input;
    narrow_state(layout, &narrow.before);
    narrow_state(layout, &narrow.now);
    return narrow;
}

const Pane *pane_layout_dimmed_by(const PaneLayout *layout, const Pane *pane) {
    bool dims = pane->outside && (layout->inspection.dim || pane->morph > MORPH_EYE);
    return dims ? &layout->panes[layout->inspected] : NULL;
}

// Among several cameras that are shown as equals, the axes of one would be clutter.
bool pane_layout_shows_axes(const PaneLayout *layout) {
    if (layout->inspection.morph > MORPH_EYE) return false;
    return layout->pane_count <= 2 || layout->inspection.matrices;
}

void pane_set_view(Pane *pane, View view) {
    pane->view = view;
    if (!view.has_projection_matrix || view.fits_aspect) return;
    // The depths along the axis at which NDC's z is -1 and 1.
    Matrix clip = view_clip_matrix(&view, 1);
    const double *m = clip.at;
    double low = (m[14] + m[15]) / (m[10] + m[11]), high = (m[14] - m[15]) / (m[10] - m[11]);
    double near = fmin(fabs(low), fabs(high)), far = fmax(fabs(low), fabs(high));
    if (!(near > 0 && near < far) || (near != low && near != high)) return;
    pane->view.lens.near = near;
    pane->view.lens.far = fmin(far, INFINITE_FAR_RATIO * near);
}

Projected pane_project(const Pane *pane, Vec3 point) {
    return view_project(&pane->view, point, pane->area.width, pane->area.height);
}

bool pane_pixel(const Pane *pane, Vec3 point, Pixels *pixel) {
    Projected projected = pane_project(pane, point);
    *pixel = (Pixels){pane->area.x + projected.x, pane->area.y + projected.y};
    return projected.ahead;
}

Ray pane_ray(const Pane *pane, Pixels cursor) {
    Area area = pane->area;
    return view_ray(&pane->view, cursor.x - area.x, cursor.y - area.y, area.width, area.height);
}

double area_aspect(Area area) {
    return view_aspect(area.width, area.height);
}
