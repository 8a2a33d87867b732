#include "ui/panel/survey_section.h"

#include "base/text.h"
#include "ui/gui/convert.h"
#include "ui/gui/theme.h"

enum { MARK_LIMIT = 40 };

static void choose(UiPass *pass, int number) {
    pass_request(pass, REQUEST_PLAY_FINDING, NULL, (OptionValue){.integer = number});
}

static void show_start_buttons(UiPass *pass) {
    const int minutes[] = {5, 20, 60};
    float width = widget_column_width(gui_room(), COUNT_OF(minutes));
    for (int i = 0; i < COUNT_OF(minutes); i++) {
        char label[16];
        text_format(label, sizeof label, "Play %d min", minutes[i]);
        if (i > 0) gui_same_line();
        Button button = {.label = label,
                         .width = width,
                         .disabled = pass->status->blank,
                         .tip =
                             "Play this much of the scene in the background, which takes seconds."};
        if (widget_button(&button))
            pass_request(pass, REQUEST_SURVEY, NULL, (OptionValue){.number = minutes[i]});
    }
}

static void show_finding(UiPass *pass, int number) {
    const SurveyStatus *survey = &pass->status->survey;
    const FindingStatus *finding = &survey->findings[number - 1];
    char id[32], text[96];
    text_format(id, sizeof id, "finding %d", number);
    GuiArea row = gui_area(id, (GuiPoint){gui_room(), widget_height()});
    if (!row.visible) return;
    bool is_chosen = number == survey->chosen;
    gui_draw_box(row.box,
                 is_chosen     ? THEME_SLIDER_FILL
                 : row.hovered ? THEME_CONTROL_HOVERED
                               : THEME_CONTROL_OFF,
                 widget_rounding());
    GuiBox inside = widget_inset(row.box, gui_em() / 2);
    text_format(text, sizeof text, "%d %s%s", number, finding->kind,
                finding->cured ? ", cured" : "");
    widget_draw_label(inside, GUI_BOLD, finding->cured ? THEME_GOOD : THEME_ERROR, 0, text);
    text_format(text, sizeof text, "%.0f, %.0f, %.0f", round(finding->at.x) + 0.0,
                round(finding->at.y) + 0.0, round(finding->at.z) + 0.0);
    widget_draw_label(inside, GUI_SMALL, THEME_TEXT_DIM, 1, text);
    widget_tip(row, finding->description, "Click to loop its take, and tune while it plays.");
    if (row.clicked) choose(pass, number);
}

static void show_suggest_button(Panel *panel, UiPass *pass) {
    const SurveyStatus *survey = &pass->status->survey;
    bool any = false;
    for (int i = 0; i < survey->finding_count; i++)
        any |= finding_is_for_suggest(&survey->findings[i]);
    Button button = {.label = "Suggest a cure",
                     .width = gui_room(),
                     .highlighted = true,
                     .tip = "Open Suggest with the takes of the worst findings of a hidden target "
                            "or a jolt, to search for values that score better on all of them."};
    if (!any || !widget_button(&button)) return;
    pass_request(pass, REQUEST_KEEP_FINDINGS, NULL, (OptionValue){0});
    panel->page = PAGE_SUGGEST;
}

static void show_result(Panel *panel, UiPass *pass) {
    const SurveyStatus *survey = &pass->status->survey;
    int left = 0;
    for (int i = 0; i < survey->finding_count; i++) left += !survey->findings[i].cured;
    char text[96];
    text_format(text, sizeof text, "%d finding%s · %d m² in %.0f min", left, left == 1 ? "" : "s",
                survey->square_metres, survey->minutes);
    Button clear = {.label = "✕",
                    .id = "clear survey",
                    .tip = "Clear the marks.",
                    .flat = true,
                    .width = widget_height()};
    GuiBox line = gui_reserve((GuiPoint){gui_room() - clear.width - gui_gap(), widget_height()});
    widget_draw_label(line, GUI_SMALL, left ? THEME_TEXT : THEME_GOOD, 0, text);
    gui_same_line();
    pass_button(pass, REQUEST_CLEAR_SURVEY, clear);
    if (!survey->on_foot)
        widget_text(GUI_SMALL, THEME_TEXT_DIM, gui_room(),
                    "Nothing walks here, so nothing could fall. To test that, set controller to "
                    "walk or follow.");
    show_suggest_button(panel, pass);
    for (int number = 1; number <= survey->finding_count; number++) show_finding(pass, number);
}

void survey_section_show(Panel *panel, UiPass *pass) {
    const SurveyStatus *survey = &pass->status->survey;
    widget_heading("Survey", NULL, NULL);
    if (survey->running) {
        char label[32];
        text_format(label, sizeof label, "■ Stop at %.0f%%", 100 * survey->share);
        pass_button(pass, REQUEST_SURVEY,
                    (Button){.label = label,
                             .id = "stop survey",
                             .width = gui_room(),
                             .highlighted = true,
                             .tip = "Stop, and show what it has found."});
    } else {
        show_start_buttons(pass);
    }
    if (survey->has_result)
        show_result(panel, pass);
    else
        widget_text(GUI_SMALL, THEME_TEXT_DIM, gui_room(),
                    "It plays the scene by itself, and marks where the body or the camera fails.");
}

// The cards that are on the picture so far.
typedef struct MarkCards {
    GuiBox boxes[MARK_LIMIT];
    int count;
} MarkCards;

static bool overlap(GuiBox a, GuiBox b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

// Raises a card until it overlaps no other.
static GuiBox clear_of(const MarkCards *cards, GuiBox card) {
    for (int i = 0; i < cards->count; i++) {
        if (!overlap(card, cards->boxes[i])) continue;
        card.y = cards->boxes[i].y - card.height - gui_em() / 6;
        return clear_of(cards, card);
    }
    return card;
}

// A pin on the place, under a card that can be clicked. It shows through walls.
static void show_mark(UiPass *pass, const Pane *pane, int number, MarkCards *cards) {
    const SurveyStatus *survey = &pass->status->survey;
    const FindingStatus *finding = &survey->findings[number - 1];
    Projected place = pane_project(pane, finding->at);
    GuiPoint foot = {(float)(pane->area.x + place.x), (float)(pane->area.y + place.y)};
    GuiBox box = widget_inset(gui_box_of(pane->area), 2.5f * gui_em());
    if (!place.visible ||
        !gui_box_holds(box, (GuiPoint){foot.x, foot.y - gui_em() - widget_height()}))
        return;

    char label[32];
    text_format(label, sizeof label, "%d %s", number, finding->kind);
    GuiPoint size = {gui_measure(GUI_SMALL, 0, label).x + gui_em(), 1.4f * gui_em()};
    GuiBox spot =
        clear_of(cards, (GuiBox){foot.x - size.x / 2, foot.y - gui_em() - size.y, size.x, size.y});
    GuiPoint head = {foot.x, spot.y + size.y};
    bool has_room = spot.y >= box.y;
    if (has_room) gui_draw_lines((GuiPoint[]){foot, head}, 2, THEME_ERROR_CARD, gui_em() / 6);
    gui_draw_disc(foot, gui_em() / 2.5f, THEME_ERROR_CARD);
    gui_draw_disc(foot, gui_em() / 3.5f, THEME_ERROR);
    if (!has_room) return;

    cards->boxes[cards->count++] = spot;
    gui_begin_window(&(GuiWindow){.id = label,
                                  .at = head,
                                  .pivot = {0.5f, 1},
                                  .size = size,
                                  .docked = true,
                                  .background = number == survey->chosen ? THEME_ACCENT_FILL
                                                                         : THEME_ERROR_CARD});
    GuiBox card = gui_window_box();
    gui_move_cursor((GuiPoint){card.x, card.y});
    gui_push_clip(card);
    if (gui_area("mark", size).clicked) choose(pass, number);
    widget_draw_label(card, GUI_SMALL, THEME_TEXT, 0.5f, label);
    gui_pop_clip();
    gui_end_window();
}

void survey_marks_show(UiPass *pass) {
    const SurveyStatus *survey = &pass->status->survey;
    const PaneLayout *layout = pass->frame->pane_layout;
    const Pane *pane = &layout->panes[layout->pane_count - 1];
    if (!pane->outside || pane->morph > 0) return;
    MarkCards cards = {0};
    for (int i = 0, shown = 0; i < survey->finding_count && shown < MARK_LIMIT; i++) {
        if (survey->findings[i].cured) continue;
        show_mark(pass, pane, i + 1, &cards);
        shown++;
    }
}
