#include "ui/overlay/dead_zone.h"

#include "base/text.h"
#include "ui/gui/convert.h"
#include "ui/gui/theme.h"

#define TINT 0x62b0ff30u

// The value of another option of the same stage, if it is a pair of fractions.
static bool find_pair(const Status *status, const Knob *tuned, const char *option, Vec3 *pair) {
    char name[KNOB_NAME_CAPACITY];
    int prefix = (int)(text_after_last(tuned->name, '.') - tuned->name);
    text_format(name, sizeof name, "%.*s%s", prefix, tuned->name, option);
    for (const KnobStatus *each = status->knobs; each < status->knobs + status->knob_count;
         each++) {
        if (each->knob->camera != tuned->camera || !text_equal(each->knob->name, name)) continue;
        *pair = each->value.vector;
        return each->knob->option->type == OPTION_AREA;
    }
    return false;
}

// A dark edge keeps it visible against the sky.
static void draw_line(GuiPoint from, GuiPoint to, GuiColor color) {
    GuiPoint ends[] = {from, to};
    gui_draw_lines(ends, 2, THEME_CARD, gui_em() / 5);
    gui_draw_lines(ends, 2, color, gui_em() / 10);
}

void dead_zone_draw(const UiPass *pass) {
    const Knob *tuned = pass->tuned_knob;
    Vec3 screen, size;
    if (!tuned || tuned->kind != KNOB_STAGE || tuned->camera != pass->status->active_camera ||
        !find_pair(pass->status, tuned, "screen", &screen) ||
        !find_pair(pass->status, tuned, "dead_zone", &size))
        return;
    const PaneLayout *layout = pass->frame->pane_layout;
    GuiBox pane = gui_box_of(layout->panes[layout->inspected].area);
    GuiPoint at = {pane.x + pane.width * (float)screen.x, pane.y + pane.height * (float)screen.z};
    GuiPoint half = {pane.width * (float)size.x / 2, pane.height * (float)size.z / 2};

    gui_push_clip(pane);
    gui_draw_box((GuiBox){at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y}, TINT, 0);
    for (int side = -1; side <= 1; side += 2) {
        float x = at.x + (float)side * half.x, y = at.y + (float)side * half.y;
        draw_line((GuiPoint){x, at.y - half.y}, (GuiPoint){x, at.y + half.y}, THEME_ACCENT);
        draw_line((GuiPoint){at.x - half.x, y}, (GuiPoint){at.x + half.x, y}, THEME_ACCENT);
    }
    float arm = gui_em() / 2;
    draw_line((GuiPoint){at.x - arm, at.y}, (GuiPoint){at.x + arm, at.y}, THEME_CURRENT);
    draw_line((GuiPoint){at.x, at.y - arm}, (GuiPoint){at.x, at.y + arm}, THEME_CURRENT);
    gui_pop_clip();
}
