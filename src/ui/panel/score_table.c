#include "ui/panel/score_table.h"

#include "base/text.h"
#include "ui/gui/theme.h"
#include "ui/gui/widgets.h"

typedef struct Measure {
    const char *name, *tip, *unit;
    size_t offset;
    int decimals;
} Measure;

static const Measure measures[] = {
    {"target hidden", "Time with the target behind a solid or out of the picture.", "s",
     offsetof(Score, hidden_seconds), 2},
    {"worst lag", "The farthest that the camera's aim trailed the target.", "m",
     offsetof(Score, worst_lag), 2},
    {"peak turn", "The fastest that the view turned.", "°/s", offsetof(Score, peak_turn_rate), 0},
    {"time to settle",
     "The longest that the camera went on moving after the input stopped. With >, the take ended "
     "first.",
     "s", offsetof(Score, settle_seconds), 2},
};

static double figure_of(const Score *score, const Measure *measure) {
    double figure = *(const double *)((const char *)score + measure->offset);
    return round(figure * pow(10, measure->decimals)) / pow(10, measure->decimals);
}

static void draw_figure(GuiBox line, const Score *score, const Measure *measure, GuiColor color) {
    bool at_least = measure->offset == offsetof(Score, settle_seconds) && !score->settled;
    char text[48];
    text_format(text, sizeof text, "%s%.*f", at_least ? ">" : "", measure->decimals,
                figure_of(score, measure));
    widget_draw_label(line, GUI_MONO, color, 1, text);
}

float score_table_width(const Status *status) {
    return status->ghost_score.valid ? 14.5f : 11.5f;
}

// Less is better in every row, so a figure that beats the ghost's is green, and a worse one red.
void score_table_show(const Status *status, GuiPoint at, float height) {
    const Score *now = &status->score,
                *ghost = status->ghost_score.valid ? &status->ghost_score : NULL;
    float row = floorf(fminf(height / (COUNT_OF(measures) + 1), 1.5f * gui_em()));
    float width = score_table_width(status) * gui_em();
    GuiBox line = {at.x, at.y, width, gui_em()}, left = line;
    if (ghost) left.width -= 3.3f * gui_em();
    widget_draw_label(line, GUI_SMALL, THEME_TEXT, 0, "score");
    widget_draw_label(left, GUI_SMALL, THEME_CURRENT, 1, "now");
    if (ghost) widget_draw_label(line, GUI_SMALL, THEME_GHOST, 1, "ghost");
    for (int i = 0; i < COUNT_OF(measures); i++) {
        const Measure *measure = &measures[i];
        line.y = left.y = line.y + row;
        gui_move_cursor((GuiPoint){line.x, line.y});
        widget_tip(gui_area(measure->name, (GuiPoint){width, row}), NULL, measure->tip);
        char name[48];
        text_format(name, sizeof name, "%s, %s", measure->name, measure->unit);
        widget_draw_label(line, GUI_SMALL, THEME_TEXT_DIM, 0, name);
        double gain = ghost ? figure_of(ghost, measure) - figure_of(now, measure) : 0;
        draw_figure(left, now, measure,
                    gain > 0   ? THEME_GOOD
                    : gain < 0 ? THEME_ERROR
                               : THEME_TEXT);
        if (ghost) draw_figure(line, ghost, measure, THEME_GHOST);
    }
}
