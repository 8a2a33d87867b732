#include "ui/panel/timeline.h"

#include "base/text.h"
#include "math/scalar.h"
#include "ui/gui/theme.h"
#include "ui/panel/plot.h"
#include "ui/panel/score_table.h"

// In multiples of gui_em.
#define MARGINS 1.2f
#define TRANSPORT_HEIGHT 1.55f
#define ONE_ROW_HEIGHT 7.2f
#define TWO_ROWS_HEIGHT 10.6f
#define NARROWEST_PLOT 9.5f

static bool has_take(const Status *status) {
    return status->take_mode == TAKE_REPLAYING || status->take_mode == TAKE_SHELVED;
}

// Only a script's own series have no unit.
static bool script_plots(const Status *status) {
    for (int i = 0; i < status->series_count; i++)
        if (!status->series[i].unit[0]) return true;
    return false;
}

bool timeline_wants_plots(const Status *status, const UiPreferences *preferences) {
    if (preferences->plots != PLOTS_WHEN_USEFUL) return preferences->plots == PLOTS_SHOWN;
    return has_take(status) || status->has_ghost || script_plots(status);
}

void timeline_toggle_plots(UiPass *pass) {
    bool shown = timeline_wants_plots(pass->status, pass->preferences);
    pass->preferences->plots = shown ? PLOTS_HIDDEN : PLOTS_SHOWN;
}

Timeline timeline_plan(const Status *status, const UiPreferences *preferences, float width,
                       float window_height) {
    Timeline timeline = {.transport = has_take(status) || status->has_ghost};
    if (timeline.transport) timeline.height = MARGINS + TRANSPORT_HEIGHT;
    bool has_room = window_height > 4 * ONE_ROW_HEIGHT || preferences->plots == PLOTS_SHOWN;
    if (!has_room || !timeline_wants_plots(status, preferences)) return timeline;

    float room = width - MARGINS;
    timeline.score = status->score.valid && room > score_table_width(status) + NARROWEST_PLOT;
    if (timeline.score) room -= score_table_width(status);
    int count = status->series_count > 0 ? status->series_count : 1;
    int columns = (int)clamp(room / NARROWEST_PLOT, 1, count);
    timeline.plot_rows = count > columns && window_height > 3.5f * TWO_ROWS_HEIGHT ? 2 : 1;
    timeline.plot_columns = (int)fmin(columns, ceil((double)count / timeline.plot_rows));
    timeline.height = fmaxf(timeline.height, MARGINS) +
                      (timeline.plot_rows == 1 ? ONE_ROW_HEIGHT : TWO_ROWS_HEIGHT);
    return timeline;
}

// ---- The transport

static void seek(UiPass *pass, double seconds) {
    pass_request(pass, REQUEST_SEEK, NULL, (OptionValue){.number = seconds});
}

static void show_scrubber(UiPass *pass, float width) {
    const Status *status = pass->status;
    char time[64];
    text_format(time, sizeof time, "%.2f / %.2f s", status->take_position, status->take_length);
    bool replaying = status->take_mode == TAKE_REPLAYING;
    const char *state = status->simulating ? "simulating…" : status->paused ? "paused" : "looping";
    GuiArea area = widget_slider(&(Slider){
        .label = replaying ? time : "You are driving",
        .unit = replaying ? state : NULL,
        .color = THEME_TEXT,
        .fraction =
            replaying && status->take_length > 0 ? status->take_position / status->take_length : 0,
        .declared = -1,
        .width = width,
    });
    widget_tip(area, NULL, "Drag here, or on a plot, to pause at any moment of the take.");
    if (area.held) seek(pass, widget_fraction(area) * status->take_length);
}

static void show_player(UiPass *pass, float width) {
    bool replaying = pass->status->take_mode == TAKE_REPLAYING;
    bool playing = replaying && !pass->status->paused;
    Button play = {.label = playing ? "❚❚" : "▶",
                   .id = "play",
                   .tip = playing ? "Pause (F6). F7 steps one frame." : "Play the take in a loop.",
                   .width = 2 * gui_em(),
                   .highlighted = !playing};
    pass_button(pass, replaying ? REQUEST_TOGGLE_PAUSE : REQUEST_TOGGLE_REPLAY, play);
    gui_same_line();
    show_scrubber(pass, fmaxf(width - play.width - gui_gap(), gui_em()));
}

static void show_ghost_label(const Status *status, float width) {
    char text[512];
    text_format(text, sizeof text, "The ghost has %s", status->ghost_label);
    widget_draw_label(gui_reserve((GuiPoint){width, widget_height()}), GUI_BODY, THEME_GHOST, 0,
                      text);
}

typedef struct TransportButton {
    bool shown;
    RequestKind request; // REQUEST_NONE for the Plots button, which the Ui handles itself.
    Button button;
    const char *short_label; // For a narrow window, or NULL.
} TransportButton;

static void show_controls(UiPass *pass, TransportButton *controls, int count) {
    float room = gui_room();
    bool narrow = room < 40 * gui_em();
    for (TransportButton *control = controls; control < controls + count; control++) {
        if (narrow && control->short_label) control->button.label = control->short_label;
        control->button.width = widget_button_width(&control->button);
        if (control->shown) room -= control->button.width + gui_gap();
    }
    if (has_take(pass->status))
        show_player(pass, room);
    else
        show_ghost_label(pass->status, room);
    for (const TransportButton *control = controls; control < controls + count; control++) {
        if (!control->shown) continue;
        gui_same_line();
        if (control->request != REQUEST_NONE)
            pass_button(pass, control->request, control->button);
        else if (widget_button(&control->button))
            timeline_toggle_plots(pass);
    }
}

static void show_transport(UiPass *pass) {
    const Status *status = pass->status;
    bool take = has_take(status), replaying = status->take_mode == TAKE_REPLAYING;
    bool ghost = status->has_ghost, saved = status->take_saved;
    TransportButton controls[] = {
        {take,
         REQUEST_TOGGLE_REPLAY,
         {.label = replaying ? "Drive" : "Replay",
          .id = "drive",
          .highlighted = pass->input_ignored,
          .tip = replaying ? "Take the controls again, and keep the take."
                           : "Play the take in a loop."},
         NULL},
        {true,
         ghost ? REQUEST_CLEAR_GHOST : REQUEST_PIN_GHOST,
         {.label = ghost ? "Clear ghost" : "Pin ghost",
          .id = "ghost",
          .color = THEME_GHOST,
          .tip = ghost ? "Remove the ghost. F9 pins the present tuning in its place."
                       : "Keep this tuning beside the next one, on the same input (F9)."},
         ghost ? "Unpin" : "Pin"},
        {gui_room() > 30 * gui_em(),
         REQUEST_NONE,
         {.label = timeline_wants_plots(status, pass->preferences) ? "Plots ▾" : "Plots ▴",
          .id = "plots",
          .tip = "Show or hide the plots and the score."},
         NULL},
        {take,
         REQUEST_SAVE_TAKE,
         {.label = saved ? "Take saved" : "Save take",
          .id = "save",
          .disabled = saved,
          .tip = "Write the take beside the scene, under a new name."},
         "Save"},
        {take,
         REQUEST_DISCARD_TAKE,
         {.label = "✕",
          .tip = "Close the take.",
          .flat = true,
          .warning = saved ? NULL : "This take is not saved.",
          .confirm_label = "Discard it"},
         NULL},
    };
    show_controls(pass, controls, COUNT_OF(controls));
}

// ---- The plots

static void show_plot(UiPass *pass, const Series *series, GuiPoint size) {
    const Status *status = pass->status;
    bool replaying = status->take_mode == TAKE_REPLAYING;
    Plot plot = {.series = series,
                 .start = status->plot_start,
                 .end = status->plot_end,
                 .now = replaying ? status->take_position : status->plot_end,
                 .playhead = replaying};
    GuiArea area = gui_area(series->name, size);
    area.box.width -= 2 * gui_gap();
    if (!area.visible) return;
    PlotDrawn drawn = plot_draw(&plot, area.box);
    if (drawn.spike != 0) {
        char tip[128];
        text_format(tip, sizeof tip, "Spikes run off the scale, as far as %.4g %s", drawn.spike,
                    series->unit);
        widget_tip(area, NULL, tip);
    }
    area.box = drawn.span;
    if (area.held && replaying) seek(pass, lerp(plot.start, plot.end, widget_fraction(area)));
}

// Plots that do not fit are reached by scrolling.
static void show_plots(Timeline timeline, UiPass *pass, GuiPoint size) {
    gui_begin_scroll("plots", size);
    GuiPoint each = {widget_column_width(gui_room(), timeline.plot_columns),
                     widget_column_width(size.y, timeline.plot_rows)};
    for (int i = 0; i < pass->status->series_count; i++) {
        if (i % timeline.plot_columns) gui_same_line();
        show_plot(pass, &pass->status->series[i], each);
    }
    gui_end_scroll();
}

void timeline_show(Timeline timeline, UiPass *pass, GuiBox box) {
    gui_begin_window(&(GuiWindow){
        .id = "timeline", .at = {box.x, box.y}, .size = {box.width, box.height}, .docked = true});
    if (box.width > pass->picture.width)
        gui_draw_box((GuiBox){pass->picture.width, box.y, box.width, 1}, THEME_RULE, 0);
    float padding = gui_cursor().y - box.y;
    if (timeline.transport) show_transport(pass);
    if (timeline.plot_rows > 0) {
        GuiPoint at = gui_cursor();
        GuiPoint size = {gui_room(), box.y + box.height - padding - at.y};
        if (timeline.score) size.x -= score_table_width(pass->status) * gui_em() + gui_gap();
        show_plots(timeline, pass, size);
        if (timeline.score)
            score_table_show(pass->status, (GuiPoint){at.x + size.x + gui_gap(), at.y}, size.y);
    }
    gui_end_window();
}
