// The panel's Suggest page: which options to search, on which takes, and how the score's rows
// weigh.
#include "ui/panel/panel.h"

#include "base/slider_scale.h"
#include "base/text.h"
#include "ui/gui/theme.h"

enum { OFFER_LIMIT = 96 };

// The options that may still be added.
typedef struct Offers {
    char names[OFFER_LIMIT][KNOB_NAME_CAPACITY];
    int cameras[OFFER_LIMIT];
    const char *labels[OFFER_LIMIT + 1];
    int count;
} Offers;

static const char *short_name(const char *name) {
    return text_starts_with(name, "camera.") ? strchr(name, '.') + 1 : name;
}

static void offer(Offers *offers, const SuggestStatus *suggest, const Knob *knob,
                  const char *part) {
    if (offers->count == OFFER_LIMIT) return;
    char *name = offers->names[offers->count];
    text_format(name, KNOB_NAME_CAPACITY, "%s%s", knob->name, part);
    for (int i = 0; i < suggest->varied_count; i++)
        if (suggest->varied[i].camera == knob->camera && text_equal(suggest->varied[i].name, name))
            return;
    offers->cameras[offers->count] = knob->camera;
    offers->labels[offers->count++] = short_name(name);
}

static void offer_knob(Offers *offers, const SuggestStatus *suggest, const Knob *knob) {
    OptionType type = knob->option->type;
    if (type <= OPTION_BOOLEAN || type == OPTION_SIZE || type == OPTION_AREA)
        offer(offers, suggest, knob, "");
    if (type != OPTION_POINT || knob->option->flags & OPTION_STATE) return;
    offer(offers, suggest, knob, ".x");
    offer(offers, suggest, knob, ".y");
    offer(offers, suggest, knob, ".z");
}

// The scene's tunes and the options of what the Tune page has picked, those in the file first.
static void show_offers(Panel *panel, UiPass *pass) {
    const Status *status = pass->status;
    Offers offers = {0};
    picker_show(&panel->picker, pass);
    for (KnobRank rank = 0; rank < RANK_COUNT; rank++) {
        for (int i = 0; i < status->knob_count; i++) {
            const Knob *knob = status->knobs[i].knob;
            if (knob->rank == rank && !knob->driver.file &&
                (knob->kind == KNOB_TUNE || picker_holds(&panel->picker, knob)))
                offer_knob(&offers, &status->suggest, knob);
        }
    }
    int picked = widget_choice("offers", "Add an option", offers.labels, gui_room());
    if (picked >= 0)
        pass_request(pass, REQUEST_VARY, offers.names[picked], (OptionValue){0})->camera =
            offers.cameras[picked];
}

static bool is_switch(const Status *status, const VariedOption *varied) {
    for (int i = 0; i < status->knob_count; i++) {
        const Knob *knob = status->knobs[i].knob;
        if (knob->camera == varied->camera && text_equal(knob->name, varied->name))
            return knob->option->type == OPTION_BOOLEAN;
    }
    return false;
}

static bool edit_end(const char *id, float width, double *end) {
    char text[OPTION_TEXT_CAPACITY];
    gui_same_line();
    return gui_field(id, width, scale_format(text, *end), sizeof text) && text_to_number(text, end);
}

static void show_varied(UiPass *pass, const VariedOption *varied) {
    bool has_range = !is_switch(pass->status, varied);
    float field = roundf(3.3f * gui_em()), height = widget_height();
    float fields = has_range ? 2 * (field + gui_gap()) : 0;
    gui_push_id(varied->name);
    GuiArea label = gui_area("name", (GuiPoint){gui_room() - fields - gui_gap() - height, height});
    widget_draw_label(label.box, GUI_BODY, THEME_TEXT, 0, short_name(varied->name));
    widget_tip(label, varied->name,
               has_range ? "The least and the most to try." : "It is tried both on and off.");
    Range range = varied->range;
    bool edited = has_range && edit_end("min", field, &range.min);
    edited |= has_range && edit_end("max", field, &range.max);
    if (edited)
        pass_request(pass, REQUEST_VARY, varied->name,
                     (OptionValue){.vector = {range.min, range.max, 0}})
            ->camera = varied->camera;
    gui_same_line();
    if (widget_button(
            &(Button){.label = "✕", .tip = "Leave it alone.", .width = height, .flat = true}))
        pass_request(pass, REQUEST_STOP_VARYING, varied->name, (OptionValue){0})->camera =
            varied->camera;
    gui_pop_id();
}

static void show_result_line(const char *name, const char *change, GuiColor color) {
    GuiBox line = gui_reserve((GuiPoint){gui_room(), gui_em()});
    line.width -= widget_draw_label(line, GUI_MONO, color, 1, change) + gui_gap();
    widget_draw_label(line, GUI_SMALL, THEME_TEXT_DIM, 0, name);
}

static void show_search(UiPass *pass, const SuggestStatus *suggest) {
    char text[64] = "Suggest values";
    if (suggest->searching) text_format(text, sizeof text, "■ Stop (%d tried)", suggest->tried);
    pass_button(pass, REQUEST_SUGGEST,
                (Button){.label = text,
                         .id = "suggest",
                         .width = gui_room(),
                         .highlighted = suggest->varied_count > 0 && !suggest->searching,
                         .disabled = suggest->varied_count == 0,
                         .tip = "Search these options for a better score. The result arrives as "
                                "unsaved values, with the old tuning as the ghost."});
    if (!suggest->has_result) return;
    for (const VariedOption *v = suggest->varied; v < suggest->varied + suggest->varied_count; v++)
        if (v->change[0]) show_result_line(short_name(v->name), v->change, THEME_UNSAVED);
    text_format(text, sizeof text, "%.2f → %.2f", suggest->before, suggest->after);
    show_result_line("weighted score", text,
                     suggest->after < suggest->before ? THEME_GOOD : THEME_TEXT);
}

static void show_weights(Panel *panel, UiPass *pass, const Weights *weights) {
    widget_heading("How much each row matters", NULL, NULL);
    for (int i = 0; i < SCORE_ROW_COUNT; i++) {
        const ScoreRow *row = &score_rows[i];
        Option option = {.name = row->name,
                         .initial.number = 1,
                         .range = WEIGHT_RANGE,
                         .slider = {0, 5},
                         .help = row->help};
        OptionEditor editor = {.name = row->key,
                               .option = &option,
                               .value.number = weights->of[i],
                               .declared = option.initial};
        if (option_editor_show(&editor, &panel->input_error) == EDIT_SET)
            pass_request(pass, REQUEST_WEIGH, row->key, editor.value);
    }
}

static void show_takes(UiPass *pass, int kept) {
    char title[64] = "Scored on this take";
    if (kept > 0) text_append(title, sizeof title, " and those kept (%d)", kept);
    widget_heading(title, NULL, NULL);
    float width = widget_column_width(gui_room(), 2);
    pass_button(pass, REQUEST_KEEP_TAKE,
                (Button){.label = "Keep this take",
                         .width = width,
                         .tip = "Go on scoring it after you record or open another."});
    gui_same_line();
    pass_button(pass, REQUEST_FORGET_TAKES,
                (Button){.label = "Forget kept", .width = width, .disabled = kept == 0});
}

void suggest_page_show(Panel *panel, UiPass *pass) {
    const SuggestStatus *suggest = &pass->status->suggest;
    widget_heading("Options to vary", NULL, NULL);
    if (suggest->varied_count == 0)
        widget_text(GUI_SMALL, THEME_TEXT_DIM, gui_room(),
                    "Add those that may change. Suggest searches them for a better score.");
    for (int i = 0; i < suggest->varied_count; i++) show_varied(pass, &suggest->varied[i]);
    show_offers(panel, pass);
    show_search(pass, suggest);
    show_takes(pass, suggest->kept_takes);
    show_weights(panel, pass, &suggest->weights);
}
