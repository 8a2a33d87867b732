#include "ui/overlay/edit_overlay.h"

#include "base/text.h"
#include "ui/gui/convert.h"
#include "ui/gui/theme.h"

#define EDGE_COLOR 0x000000b0u // Around every stroke, so that it shows on any background.

static void draw_stroke(const EditStroke *stroke, GuiColor color, float margin) {
    gui_push_clip(gui_box_of(stroke->clip));
    GuiPoint ends[] = {{(float)stroke->from.x, (float)stroke->from.y},
                       {(float)stroke->to.x, (float)stroke->to.y}};
    float width = stroke->width * gui_em() / 17 + 2 * margin;
    if (ends[0].x == ends[1].x && ends[0].y == ends[1].y)
        gui_draw_disc(ends[0], width / 2, color);
    else
        gui_draw_lines(ends, 2, color, width);
    GuiPoint corner = {ends[1].x + gui_em() / 2 + margin, ends[1].y - gui_em() + margin};
    if (stroke->label[0]) gui_draw_text(GUI_BOLD, color, corner, 0, stroke->label);
    gui_pop_clip();
}

void edit_overlay_draw(const EditStatus *edit) {
    for (int i = 0; i < edit->stroke_count; i++) draw_stroke(&edit->strokes[i], EDGE_COLOR, 1);
    for (int i = 0; i < edit->stroke_count; i++)
        draw_stroke(&edit->strokes[i], edit->strokes[i].color, 0);
}

void scrub_bar_show(UiPass *pass) {
    const EditStatus *edit = pass->frame->edit;
    // The readout of matrices fills the lower left quarter, so the bar keeps to its right.
    float em = gui_em(), left = (float)pass->frame->pane_layout->readout.width;
    float room = pass->picture.width - left;
    gui_begin_window(&(GuiWindow){.id = "scrub",
                                  .at = {left + room / 2, pass->floor - em / 2},
                                  .pivot = {0.5f, 1},
                                  .size = {fminf(room - em, 32 * em), 0},
                                  .background = THEME_CARD});
    bool paused = pass->status->paused;
    pass_button(pass, REQUEST_TOGGLE_PAUSE,
                (Button){.label = paused ? "▶" : "❚❚", .id = "play", .width = 2 * em});
    gui_same_line();
    char time[64];
    text_format(time, sizeof time, "%.2f / %.4g s", edit->scrub_position, edit->scrub_length);
    GuiArea area = widget_slider(&(Slider){
        .label = time,
        .color = THEME_TEXT,
        .fraction = fmin(edit->scrub_position / edit->scrub_length, 1),
        .declared = -1,
        .width = gui_room(),
    });
    double seconds = round(widget_fraction(area) * edit->scrub_length * 20) / 20;
    if (area.held) pass_request(pass, REQUEST_SCRUB, NULL, (OptionValue){.number = seconds});
    pass->floor = gui_window_box().y;
    gui_end_window();
}
