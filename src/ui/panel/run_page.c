// The panel's Run page: pause, speed, simulated frame rate and view modes. None of them is saved.
#include "ui/panel/panel.h"

#include "base/text.h"
#include "ui/gui/theme.h"
#include "ui/layout.h"
#include "ui/panel/survey_section.h"
#include "ui/shortcuts.h"

static bool edit(Panel *panel, Option option, OptionValue *value) {
    OptionEditor editor = {
        .name = option.name, .option = &option, .value = *value, .declared = option.initial};
    bool edited = option_editor_show(&editor, &panel->input_error) == EDIT_SET;
    *value = editor.value;
    return edited;
}

static bool switch_clicked(const char *label, bool on, const char *keys, const char *tip) {
    GuiArea area = widget_checkbox(label, THEME_TEXT, on, gui_room());
    GuiBox before_switch = {area.box.x, area.box.y, area.box.width - 3 * gui_em(), area.box.height};
    if (keys) widget_draw_label(before_switch, GUI_SMALL, THEME_TEXT_DIM, 1, keys);
    widget_tip(area, NULL, tip);
    return area.clicked;
}

static void show_toggle(UiPass *pass, RequestKind kind, const char *label, bool on,
                        const char *tip) {
    if (switch_clicked(label, on, shortcut_keys(kind), tip))
        pass_request(pass, kind, NULL, (OptionValue){.boolean = !on});
}

static void show_speed(Panel *panel, UiPass *pass) {
    Option option = {.name = "Speed",
                     .unit = "× real time",
                     .initial.number = 1,
                     .range = SPEED_RANGE,
                     .flags = OPTION_LOGARITHMIC,
                     .help = "Below 1 is slow motion."};
    OptionValue speed = {.number = pass->status->speed};
    if (edit(panel, option, &speed)) pass_request(pass, REQUEST_SET_SPEED, NULL, speed);

    const double presets[] = {0.1, 0.25, 0.5, 1};
    float width = widget_column_width(gui_room(), COUNT_OF(presets));
    for (int i = 0; i < COUNT_OF(presets); i++) {
        char label[16];
        text_format(label, sizeof label, "%g×", presets[i]);
        if (i > 0) gui_same_line();
        if (widget_button(&(Button){
                .label = label, .width = width, .highlighted = speed.number == presets[i]}))
            pass_request(pass, REQUEST_SET_SPEED, NULL, (OptionValue){.number = presets[i]});
    }
}

static void show_rate(Panel *panel, UiPass *pass) {
    const Status *status = pass->status;
    bool simulated = status->rate > 0;
    if (simulated) panel->chosen_rate = status->rate;
    if (switch_clicked("Simulate a frame rate", simulated, NULL,
                       "Step the scene as a slower or faster machine would."))
        pass_request(pass, REQUEST_SET_RATE, NULL,
                     (OptionValue){.number = simulated ? 0 : panel->chosen_rate});
    Option option = {.name = "Frame rate",
                     .type = OPTION_INTEGER,
                     .unit = "Hz",
                     .initial.integer = 60,
                     .range = RATE_RANGE,
                     .flags = OPTION_LOGARITHMIC,
                     .help = "Steps of the scene a second."};
    OptionValue rate = {.integer = (int)lround(status->rate)};
    if (simulated && edit(panel, option, &rate))
        pass_request(pass, REQUEST_SET_RATE, NULL, (OptionValue){.number = rate.integer});
    show_toggle(pass, REQUEST_SET_UNEVEN, "Uneven frames", status->uneven,
                "Vary the length of each step, as a busy machine does.");
}

static void show_time(Panel *panel, UiPass *pass) {
    bool paused = pass->status->paused;
    widget_heading("Time", NULL, NULL);
    float width = widget_column_width(gui_room(), 3);
    pass_button(pass, REQUEST_TOGGLE_PAUSE,
                (Button){.label = paused ? "Resume" : "Pause",
                         .id = "pause",
                         .width = width,
                         .highlighted = paused});
    gui_same_line();
    pass_button(pass, REQUEST_STEP,
                (Button){.label = "Step", .width = width, .tip = "Advance by one frame."});
    gui_same_line();
    pass_button(pass, REQUEST_RESTART,
                (Button){.label = "Restart",
                         .width = width,
                         .tip = "Start from time 0, keeping the tuning."});
    show_speed(panel, pass);
    show_rate(panel, pass);
}

static void show_view(Panel *panel, UiPass *pass) {
    const Inspection *inspection = &pass->frame->pane_layout->inspection;
    widget_heading("View", NULL, NULL);
    show_toggle(pass, REQUEST_TOGGLE_OUTSIDE_VIEW, "Outside view", inspection->outside,
                "See the camera, its frustum and its matrices from outside.");
    show_toggle(pass, REQUEST_TOGGLE_WIREFRAME, "Wireframe", pass->frame->wireframe, NULL);
    show_toggle(pass, REQUEST_TOGGLE_DEPTH_VIEW, "Depth view", inspection->depth,
                "Show each pixel's distance in place of its colour.");
    if (switch_clicked(
            "Plots", timeline_wants_plots(pass->status, pass->preferences), NULL,
            "Speed, turn rate, distance to the target, and what the script gives plot()."))
        timeline_toggle_plots(pass);
    bool ghost = pass->status->has_ghost;
    if (switch_clicked("Ghost", ghost, shortcut_keys(REQUEST_PIN_GHOST),
                       "Keep the present tuning beside the next one, driven by the same input."))
        pass_request(pass, ghost ? REQUEST_CLEAR_GHOST : REQUEST_PIN_GHOST, NULL, (OptionValue){0});
    Option option = {.name = "Text size",
                     .type = OPTION_CHOICE,
                     .choices = layout_text_sizes,
                     .help = "Larger for a projector."};
    OptionValue size = {.integer = pass->preferences->text_size};
    if (edit(panel, option, &size)) pass->preferences->text_size = size.integer;
    float width = widget_column_width(gui_room(), 2);
    pass_button(
        pass, REQUEST_SCREENSHOT,
        (Button){.label = "Screenshot", .width = width, .tip = "Save the picture as a PNG file."});
    gui_same_line();
    pass_button(pass, REQUEST_TOGGLE_HELP, (Button){.label = "Keys", .width = width});
}

void run_page_show(Panel *panel, UiPass *pass) {
    bool has_findings = pass->status->survey.has_result; // At the end they would be out of sight.
    if (has_findings) survey_section_show(panel, pass);
    show_time(panel, pass);
    show_view(panel, pass);
    if (!has_findings) survey_section_show(panel, pass);
}
