#include "ui/panel/score_table.h"

#include "base/text.h"
#include "ui/gui/theme.h"
#include "ui/gui/widgets.h"

typedef struct ScoreRow {
    const char *name, *tip, *unit;
    size_t offset;
    int decimals;
} ScoreRow;

static const ScoreRow rows[] = {
    {"target hidden", "Time with the target behind a solid or out of the picture.", "s",
     offsetof(Score, hidden_seconds), 2},
    {"worst lag", "The farthest that the camera's aim trailed the target.", "m",
     offsetof(Score, worst_lag), 2},
    {"peak turn", "The fastest that the view turned.", "°/s", offsetof(Score, peak_turn_rate), 0},
    {"time to settle",
     "The longest that the camera went on moving after the input stopped. With >, the take ended "
     "first.",
     "s", offsetof(Score, settle_seconds), 2},
    {"jolt", "How abruptly the view's motion changed: its root mean square acceleration.", "m/s²",
     offsetof(Score, jolt), 1},
};

static double value_of(const Score *score, const ScoreRow *entry) {
    double value = *(const double *)((const char *)score + entry->offset);
    return round(value * pow(10, entry->decimals)) / pow(10, entry->decimals);
}

static void draw_value(GuiBox line, const Score *score, const ScoreRow *entry, GuiColor color) {
    bool at_least = entry->offset == offsetof(Score, settle_seconds) && !score->settled;
    char text[48];
    text_format(text, sizeof text, "%s%.*f", at_least ? ">" : "", entry->decimals,
                value_of(score, entry));
    widget_draw_label(line, GUI_MONO, color, 1, text);
}

float score_table_width(const Status *status) {
    return status->ghost_score.valid ? 14.5f : 11.5f;
}

// Less is better in every row, so a value that beats the ghost's is green, and a worse one red.
void score_table_show(const Status *status, GuiPoint at, float height) {
    const Score *now = &status->score,
                *ghost = status->ghost_score.valid ? &status->ghost_score : NULL;
    float row = floorf(fminf(height / (COUNT_OF(rows) + 1), 1.5f * gui_em()));
    float width = score_table_width(status) * gui_em();
    GuiBox line = {at.x, at.y, width, gui_em()}, left = line;
    if (ghost) left.width -= 3.3f * gui_em();
    widget_draw_label(line, GUI_SMALL, THEME_TEXT, 0, "score");
    widget_draw_label(left, GUI_SMALL, THEME_CURRENT, 1, "now");
    if (ghost) widget_draw_label(line, GUI_SMALL, THEME_GHOST, 1, "ghost");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const ScoreRow *entry = &rows[i];
        line.y = left.y = line.y + row;
        gui_move_cursor((GuiPoint){line.x, line.y});
        widget_tip(gui_area(entry->name, (GuiPoint){width, row}), NULL, entry->tip);
        char name[48];
        text_format(name, sizeof name, "%s, %s", entry->name, entry->unit);
        widget_draw_label(line, GUI_SMALL, THEME_TEXT_DIM, 0, name);
        double gain = ghost ? value_of(ghost, entry) - value_of(now, entry) : 0;
        draw_value(left, now, entry, gain > 0 ? THEME_GOOD : gain < 0 ? THEME_ERROR : THEME_TEXT);
        if (ghost) draw_value(line, ghost, entry, THEME_GHOST);
    }
}
