#include "ui/timeline.h"

#include "base/scalar.h"
#include "base/text.h"
#include "ui/plot.h"
#include "ui/theme.h"

float timeline_height(Timeline timeline) {
    if (!timeline.plots) return timeline.transport ? 2.75f : 0;
    return timeline.transport ? 9.4f : 7.6f;
}

static void seek(Pass *pass, double seconds) {
    pass_ask(pass, REQUEST_SEEK, NULL, (OptionValue){.number = seconds});
}

static void show_scrubber(Pass *pass, float width) {
    const Status *status = pass->status;
    char time[64];
    text_format(time, sizeof time, "%.2f / %.2f s", status->take_position, status->take_length);
    bool replaying = status->take_mode == TAKE_REPLAYING;
    GuiArea area = widget_slider(&(Slider){
        .label = replaying ? time : "You are driving",
        .unit = status->simulating ? "simulating…" : NULL,
        .color = THEME_TEXT,
        .fraction =
            replaying && status->take_length > 0 ? status->take_position / status->take_length : 0,
        .home = -1,
        .width = width,
    });
    if (area.held) seek(pass, widget_fraction(area) * status->take_length);
}

typedef struct Control {
    RequestKind request;
    Button button;
    const char *short_label; // For a narrow window.
} Control;

static void show_transport(Pass *pass) {
    const Status *status = pass->status;
    bool replaying = status->take_mode == TAKE_REPLAYING, playing = replaying && !status->paused;
    Control controls[] = {
        {status->has_ghost ? REQUEST_CLEAR_GHOST : REQUEST_PIN_GHOST,
         {.label = status->has_ghost ? "Clear ghost" : "Pin ghost",
          .id = "ghost",
          .color = THEME_GHOST,
          .tip = status->has_ghost
                     ? "Remove the ghost. F9 pins the present tuning in its place."
                     : "Keep this tuning beside the next one, on the same input (F9)."},
         status->has_ghost ? "Unpin" : "Pin"},
        {REQUEST_SAVE_TAKE,
         {.label = status->take_saved ? "Take saved" : "Save take",
          .id = "save",
          .disabled = status->take_saved,
          .tip = "Write the take beside the scene, under a new name."},
         "Save"},
        {REQUEST_TOGGLE_REPLAY,
         {.label = replaying ? "Drive" : "Replay",
          .id = "drive",
          .tip = replaying ? "Take the controls again, and keep the take."
                           : "Play the take in a loop."},
         replaying ? "Drive" : "Replay"},
        {REQUEST_DISCARD_TAKE, {.label = "✕", .tip = "Discard the take.", .flat = true}, "✕"},
    };
    bool narrow = gui_room() < 36 * gui_em();
    Button play = {
        .label = playing ? "❚❚" : "▶", .id = "play", .width = 2 * gui_em(), .lit = !playing};
    float taken = play.width + gui_gap();
    for (int i = 0; i < COUNT_OF(controls); i++) {
        if (narrow) controls[i].button.label = controls[i].short_label;
        taken += widget_button_width(&controls[i].button) + gui_gap();
    }
    float scrubber = fmaxf(gui_room() - taken, 2 * gui_em());
    pass_button(pass, replaying ? REQUEST_TOGGLE_PAUSE : REQUEST_TOGGLE_REPLAY, play);
    gui_same_line();
    show_scrubber(pass, scrubber);
    for (int i = 0; i < COUNT_OF(controls); i++) {
        gui_same_line();
        controls[i].button.width = widget_button_width(&controls[i].button);
        pass_button(pass, controls[i].request, controls[i].button);
    }
}

static void show_plots(Pass *pass, float width, float height) {
    const Status *status = pass->status;
    bool replaying = status->take_mode == TAKE_REPLAYING;
    gui_begin_scroll("plots", (GuiPoint){width, height});
    int columns = (int)clamp(gui_room() / (8.5f * gui_em()), 1, fmax(status->series_count, 1));
    float each = widget_share(gui_room(), columns);
    for (int i = 0; i < status->series_count; i++) {
        if (i % columns) gui_same_line();
        Plot plot = {.series = &status->series[i],
                     .start = status->plot_start,
                     .end = status->plot_end,
                     .now = replaying ? status->take_position : status->plot_end,
                     .playhead = replaying};
        gui_push_id(plot.series->name);
        GuiArea area = gui_area("plot", (GuiPoint){each, height});
        gui_pop_id();
        area.box.width -= gui_gap();
        if (gui_is_visible(area.box)) area.box = plot_draw(&plot, area.box);
        if (area.held && replaying) seek(pass, lerp(plot.start, plot.end, widget_fraction(area)));
    }
    gui_end_scroll();
}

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

static float score_width(const Status *status) {
    return gui_em() * (status->ghost_score.valid ? 14.5f : 11.5f);
}

// Less is better in every row, so a figure that beats the ghost's is green.
static void show_score(const Status *status, GuiPoint at, float height) {
    const Score *now = &status->score,
                *ghost = status->ghost_score.valid ? &status->ghost_score : NULL;
    float row = floorf(height / (COUNT_OF(measures) + 1)), width = score_width(status);
    GuiBox line = {at.x, at.y, width, gui_em()}, left = line;
    if (ghost) left.width -= 3.3f * gui_em();
    widget_draw_label(line, GUI_SMALL, THEME_TEXT, 0, "score");
    widget_draw_label(left, GUI_SMALL, THEME_ACCENT, 1, "now");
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

void timeline_show(Timeline timeline, Pass *pass, GuiBox box) {
    const Status *status = pass->status;
    gui_begin_window(&(GuiWindow){.id = "timeline",
                                  .at = {box.x, box.y},
                                  .size = {box.width, box.height},
                                  .background = THEME_PANEL,
                                  .docked = true});
    float padding = gui_cursor().y - box.y;
    if (timeline.transport) show_transport(pass);
    if (timeline.plots) {
        GuiPoint at = gui_cursor();
        float room = gui_room(), height = box.y + box.height - padding - at.y;
        float score = status->score.valid ? score_width(status) + gui_gap() : 0;
        if (room - score > 6 * gui_em()) show_plots(pass, room - score, height);
        if (score > 0)
            show_score(status, (GuiPoint){at.x + room - score_width(status), at.y}, height);
    }
    gui_end_window();
}
