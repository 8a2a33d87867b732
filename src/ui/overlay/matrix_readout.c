// The inspected camera's two matrices, and under them a point in each space from world to pixel.
#include "base/memory.h"
#include "base/text.h"
#include "ui/gui/convert.h"
#include "ui/gui/theme.h"
#include "ui/overlay/pane_overlay.h"

// The readout is set on a grid whose unit is the height of its letters.
#define WIDE_GRID ((GuiPoint){31, 16.2f})
#define TALL_GRID ((GuiPoint){21.5f, 23.2f})
#define BLOCK_HEIGHT 7.0f // Of a matrix with its name.
#define ROW 1.12f
#define MATRIX_COLUMN 3.35f
#define SPACE_COLUMN 4.2f

typedef struct TextGrid {
    GuiPoint origin;
    float unit;
    bool is_tall; // One matrix is under the other, and the spaces have no explanations.
} TextGrid;

static GuiPoint grid_point(TextGrid grid, float x, float y) {
    return (GuiPoint){grid.origin.x + x * grid.unit, grid.origin.y + y * grid.unit};
}

static void put_text(TextGrid grid, float x, float y, GuiColor color, const char *text) {
    gui_draw_sized_text(grid.unit / gui_em(), color, grid_point(grid, x, y), text);
}

// Ends at `right`. Zeros are faint, so that the shape of a matrix stands out.
static void put_number(TextGrid grid, float right, float y, double number) {
    double size = fabs(number);
    bool zero = size < 0.0005;
    int decimals = (size < 9.9995) + (size < 99.995) + (size < 999.95);
    char text[NUMBER_TEXT_CAPACITY] = "0";
    if (!zero) text_format(text, sizeof text, size < 1e7 ? "%.*f" : "%.*e", decimals, number);
    float factor = grid.unit / gui_em();
    float width = gui_measure_sized(factor, text).x / grid.unit;
    float shrink = fminf(1, (MATRIX_COLUMN - 0.3f) / width);
    gui_draw_sized_text(shrink * factor, zero ? THEME_TEXT_DIM : THEME_TEXT,
                        grid_point(grid, right - shrink * width, y + (1 - shrink) / 2), text);
}

static void put_bracket(TextGrid grid, float x, float y, float serif) {
    float bottom = y + 4 * ROW;
    GuiPoint points[] = {grid_point(grid, x + serif, y), grid_point(grid, x, y),
                         grid_point(grid, x, bottom), grid_point(grid, x + serif, bottom)};
    gui_draw_lines(points, 4, THEME_TEXT_DIM, fmaxf(1, grid.unit / 16));
}

static void put_matrix(TextGrid grid, float x, float y, const char *name, Matrix matrix) {
    put_text(grid, x, y, THEME_ACCENT, name);
    y += 1.35f;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            put_number(grid, x + 0.1f + (float)(column + 1) * MATRIX_COLUMN, y + (float)row * ROW,
                       matrix.at[4 * column + row]);
    put_bracket(grid, x, y, 0.25f);
    put_bracket(grid, x + 4 * MATRIX_COLUMN + 0.5f, y, -0.25f);
}

typedef struct SpaceRow {
    const char *space, *how;
    int count;
    double values[4];
} SpaceRow;

static void put_space(TextGrid grid, float y, const SpaceRow *row) {
    put_text(grid, 1, y, THEME_UNSAVED, row->space);
    for (int i = 0; i < row->count; i++)
        put_number(grid, 3.6f + (float)(i + 1) * SPACE_COLUMN, y, row->values[i]);
    if (!grid.is_tall) put_text(grid, 22, y, THEME_TEXT_DIM, row->how);
}

static void put_spaces(TextGrid grid, float y, const Pane *pane, Vec3 point) {
    Projected p = pane_project(pane, point);
    put_text(grid, 1, y, THEME_ACCENT,
             p.visible ? "The point's journey"
             : p.ahead ? "The point's journey: it is outside the frustum"
                       : "The point's journey: it is behind the eye");
    char size[48];
    text_format(size, sizeof size, "of %d × %d", pane->area.width, pane->area.height);
    const SpaceRow rows[] = {
        {"world", "", 3, {point.x, point.y, point.z}},
        {"eye", "view × world", 3, {p.in_eye.x, p.in_eye.y, p.in_eye.z}},
        {"clip", "projection × eye", 4, {p.clip.x, p.clip.y, p.clip.z, p.clip.w}},
        {"NDC", "clip ÷ w", 3, {p.ndc.x, p.ndc.y, p.ndc.z}},
        {"pixel", size, 2, {p.x, p.y}},
    };
    for (int i = 0; i < (p.ahead ? 5 : 3); i++)
        put_space(grid, y + 1.35f + (float)i * 1.2f, &rows[i]);
}

static TextGrid fit_grid(GuiBox box, bool is_tall) {
    GuiPoint size = is_tall ? TALL_GRID : WIDE_GRID;
    float unit = fminf(box.width / size.x, box.height / size.y);
    GuiPoint origin = {box.x + (box.width - unit * size.x) / 2,
                       box.y + (box.height - unit * size.y) / 2};
    return (TextGrid){origin, unit, is_tall};
}

void matrix_readout_draw(const PaneLayout *panes, bool interactive) {
    static const char *const hints[] = {"Click a point to follow it from world to pixel.", "",
                                        "In the outside view, drag to orbit, right drag",
                                        "to pan, and turn the wheel to zoom."};
    GuiBox box = gui_box_of(panes->readout);
    TextGrid grid = fit_grid(box, fit_grid(box, true).unit > 1.15f * fit_grid(box, false).unit);
    gui_draw_box(box, THEME_WELL, 0);
    if (grid.unit < 1) return;
    const Pane *pane = &panes->panes[panes->inspected];
    float y = 0.9f;
    put_matrix(grid, 1, y, "View matrix", view_matrix(&pane->view));
    if (grid.is_tall) y += BLOCK_HEIGHT;
    put_matrix(grid, grid.is_tall ? 1 : 16, y, "Projection matrix",
               view_projection_matrix(&pane->view, area_aspect(pane->area)));
    y += BLOCK_HEIGHT;
    if (panes->inspection.has_point)
        put_spaces(grid, y, pane, panes->inspection.point);
    else
        for (int i = 0; interactive && i < COUNT_OF(hints); i++)
            put_text(grid, 1, y + 1.2f * (float)(i + 1), THEME_TEXT_DIM, hints[i]);
}
