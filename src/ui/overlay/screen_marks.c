#include "ui/overlay/screen_marks.h"

#include "ui/gui/convert.h"

#define TEXT_HEIGHT (1.0f / 30) // Of the pane's.

bool screen_marks_are_empty(const World *world) {
    return arrlen(world->statics.screen_marks) + arrlen(world->drawn.screen_marks) == 0;
}

// A shadow keeps it legible on any background.
static void draw_text(const ScreenMark *mark, GuiPoint at, float pane_height, const char *text) {
    float factor = mark->size * TEXT_HEIGHT * pane_height / gui_em();
    float shadow = fmaxf(1, roundf(factor * gui_em() / 16));
    at = (GuiPoint){roundf(at.x - mark->align * gui_measure_sized(factor, text).x), roundf(at.y)};
    gui_draw_sized_text(factor, mark->color.a * 2U / 3, (GuiPoint){at.x + shadow, at.y + shadow},
                        text);
    gui_draw_sized_text(factor, gui_color_of(mark->color, mark->color.a), at, text);
}

static void draw_mark(const ShapeList *list, const ScreenMark *mark, GuiBox pane) {
    // A replay or the outside view may show the picture at another size than the scene knew.
    float scale = mark->picture_height > 0 ? pane.height / (float)mark->picture_height : 1;
    GuiPoint a = {pane.x + scale * mark->from[0], pane.y + scale * mark->from[1]};
    GuiPoint b = {pane.x + scale * mark->to[0], pane.y + scale * mark->to[1]};
    GuiColor color = gui_color_of(mark->color, mark->color.a);
    GuiBox box = {fminf(a.x, b.x), fminf(a.y, b.y), fabsf(b.x - a.x), fabsf(b.y - a.y)};
    // The outline's ends meet in the middle of a side, so that its corners are whole.
    GuiPoint top = {(a.x + b.x) / 2, a.y};
    switch (mark->kind) {
    case MARK_LINE: gui_draw_lines((GuiPoint[]){a, b}, 2, color, scale * mark->size); break;
    case MARK_BOX:
        gui_draw_lines((GuiPoint[]){top, {b.x, a.y}, b, {a.x, b.y}, a, top}, 6, color,
                       scale * mark->size);
        break;
    case MARK_FILLED_BOX: gui_draw_box(box, color, 0); break;
    case MARK_TEXT: draw_text(mark, a, pane.height, list->text + mark->text); break;
    }
}

void screen_marks_draw(const PaneLayout *panes, const World *world) {
    for (const Pane *pane = panes->panes; pane < panes->panes + panes->pane_count; pane++) {
        const World *shown = pane->world ? pane->world : world;
        const ShapeList *const lists[] = {&shown->statics, &shown->drawn};
        GuiBox box = gui_box_of(pane->area);
        gui_push_clip(box);
        for (int i = 0; i < COUNT_OF(lists); i++) {
            const ScreenMark *marks = lists[i]->screen_marks;
            for (const ScreenMark *mark = marks; mark != arrend(marks); mark++)
                if (!pane->outside && (mark->layer == 0 || mark->layer == pane->layer))
                    draw_mark(lists[i], mark, box);
        }
        gui_pop_clip();
    }
}
