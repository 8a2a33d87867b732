#include "ui/panel/score_table.h"

#include "base/text.h"
#include "ui/gui/theme.h"
#include "ui/gui/widgets.h"

static double value_of(const Score *score, const ScoreRow *entry) {
    double value = score_value(score, entry);
    return round(value * pow(10, entry->decimals)) / pow(10, entry->decimals);
}

static void draw_value(GuiBox line, const Score *score, const ScoreRow *entry, GuiColor color) {
    bool at_least = score_is_lower_bound(score, entry);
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
    float row = floorf(fminf(height / (SCORE_ROW_COUNT + 1), 1.5f * gui_em()));
    float width = score_table_width(status) * gui_em();
    GuiBox line = {at.x, at.y, width, gui_em()}, left = line;
    if (ghost) left.width -= 3.3f * gui_em();
    widget_draw_label(line, GUI_SMALL, THEME_TEXT, 0, "score");
    widget_draw_label(left, GUI_SMALL, THEME_CURRENT, 1, "now");
    if (ghost) widget_draw_label(line, GUI_SMALL, THEME_GHOST, 1, "ghost");
    for (int i = 0; i < SCORE_ROW_COUNT; i++) {
        const ScoreRow *entry = &score_rows[i];
        line.y = left.y = line.y + row;
        gui_move_cursor((GuiPoint){line.x, line.y});
        widget_tip(gui_area(entry->name, (GuiPoint){width, row}), NULL, entry->help);
        char name[48];
        text_format(name, sizeof name, "%s, %s", entry->name, entry->unit);
        widget_draw_label(line, GUI_SMALL, THEME_TEXT_DIM, 0, name);
        double gain = ghost ? value_of(ghost, entry) - value_of(now, entry) : 0;
        draw_value(left, now, entry, gain > 0 ? THEME_GOOD : gain < 0 ? THEME_ERROR : THEME_TEXT);
        if (ghost) draw_value(line, ghost, entry, THEME_GHOST);
    }
}
