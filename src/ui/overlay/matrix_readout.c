// The inspected camera's two matrices, and under them a point's journey from the world to a pixel.
#include "base/text.h"
#include "ui/gui/convert.h"
#include "ui/gui/theme.h"
#include "ui/overlay/pane_overlay.h"

// The readout is set on a grid whose unit is the height of its letters.
#define SHEET_WIDTH 31.0f
#define SHEET_HEIGHT 16.2f
#define ROW 1.12f
#define MATRIX_COLUMN 3.35f
#define JOURNEY_COLUMN 4.2f

typedef struct Sheet {
    GuiPoint origin;
    float unit;
} Sheet;

static GuiPoint sheet_point(Sheet sheet, float x, float y) {
    return (GuiPoint){sheet.origin.x + x * sheet.unit, sheet.origin.y + y * sheet.unit};
}

static void put_text(Sheet sheet, float x, float y, GuiColor color, const char *text) {
    gui_draw_sized_text(sheet.unit / gui_em(), color, sheet_point(sheet, x, y), text);
}

// Ends at `right`. Zeros are faint, so that the shape of a matrix stands out.
static void put_number(Sheet sheet, float right, float y, double number) {
    double size = fabs(number);
    bool zero = size < 0.0005;
    int decimals = (size < 9.9995) + (size < 99.995) + (size < 999.95);
    char text[NUMBER_TEXT_CAPACITY] = "0";
    if (!zero) text_format(text, sizeof text, size < 1e7 ? "%.*f" : "%.*e", decimals, number);
    float factor = sheet.unit / gui_em();
    float width = gui_measure_sized(factor, text).x / sheet.unit;
    float shrink = fminf(1, (MATRIX_COLUMN - 0.3f) / width);
    gui_draw_sized_text(shrink * factor, zero ? THEME_TEXT_DIM : THEME_TEXT,
                        sheet_point(sheet, right - shrink * width, y + (1 - shrink) / 2), text);
}

static void put_bracket(Sheet sheet, float x, float y, float serif) {
    float bottom = y + 4 * ROW;
    GuiPoint points[] = {sheet_point(sheet, x + serif, y), sheet_point(sheet, x, y),
                         sheet_point(sheet, x, bottom), sheet_point(sheet, x + serif, bottom)};
    gui_draw_lines(points, 4, THEME_TEXT_DIM, fmaxf(1, sheet.unit / 16));
}

static void put_matrix(Sheet sheet, float x, float y, const char *name, Matrix matrix) {
    put_text(sheet, x, y, THEME_ACCENT, name);
    y += 1.35f;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            put_number(sheet, x + 0.1f + (float)(column + 1) * MATRIX_COLUMN, y + (float)row * ROW,
                       matrix.at[4 * column + row]);
    put_bracket(sheet, x, y, 0.25f);
    put_bracket(sheet, x + 4 * MATRIX_COLUMN + 0.5f, y, -0.25f);
}

typedef struct Step {
    const char *space, *how;
    int count;
    double values[4];
} Step;

static void put_step(Sheet sheet, float y, const Step *step) {
    put_text(sheet, 1, y, THEME_UNSAVED, step->space);
    for (int i = 0; i < step->count; i++)
        put_number(sheet, 3.6f + (float)(i + 1) * JOURNEY_COLUMN, y, step->values[i]);
    put_text(sheet, 22, y, THEME_TEXT_DIM, step->how);
}

static void put_journey(Sheet sheet, float y, const Pane *pane, Vec3 point) {
    Projected p = pane_project(pane, point);
    put_text(sheet, 1, y, THEME_ACCENT,
             p.visible ? "The point's journey"
             : p.ahead ? "The point's journey: it is outside the frustum"
                       : "The point's journey: it is behind the eye");
    char size[48];
    text_format(size, sizeof size, "of %d × %d", pane->area.width, pane->area.height);
    const Step steps[] = {
        {"world", "", 3, {point.x, point.y, point.z}},
        {"eye", "view × world", 3, {p.in_eye.x, p.in_eye.y, p.in_eye.z}},
        {"clip", "projection × eye", 4, {p.clip.x, p.clip.y, p.clip.z, p.clip.w}},
        {"NDC", "clip ÷ w", 3, {p.ndc.x, p.ndc.y, p.ndc.z}},
        {"pixel", size, 2, {p.x, p.y}},
    };
    for (int i = 0; i < (p.ahead ? 5 : 3); i++)
        put_step(sheet, y + 1.35f + (float)i * 1.2f, &steps[i]);
}

void matrix_readout_draw(const PaneLayout *pane_layout, bool interactive) {
    GuiBox box = gui_box_of(pane_layout->readout);
    float unit = fminf(box.width / SHEET_WIDTH, box.height / SHEET_HEIGHT);
    gui_draw_box(box, THEME_WELL, 0);
    if (unit < 1) return;
    Sheet sheet = {{box.x + (box.width - unit * SHEET_WIDTH) / 2,
                    box.y + (box.height - unit * SHEET_HEIGHT) / 2},
                   unit};
    const Pane *pane = &pane_layout->panes[pane_layout->inspected];
    put_matrix(sheet, 1, 0.9f, "View matrix", view_matrix(&pane->view));
    put_matrix(sheet, 16, 0.9f, "Projection matrix",
               view_projection_matrix(&pane->view, area_aspect(pane->area)));
    if (pane_layout->inspection.has_point) {
        put_journey(sheet, 7.9f, pane, pane_layout->inspection.point);
        return;
    }
    if (!interactive) return;
    put_text(sheet, 1, 9.4f, THEME_TEXT_DIM, "Click a point to follow it from world to pixel.");
    put_text(sheet, 1, 11.2f, THEME_TEXT_DIM, "In the outside view, drag to orbit, right drag");
    put_text(sheet, 1, 12.4f, THEME_TEXT_DIM, "to pan, and turn the wheel to zoom.");
}
