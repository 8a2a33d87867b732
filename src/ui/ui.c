#include "ui/ui.h"

#include "math/hash.h"
#include "math/scalar.h"
#include "ui/input_queue.h"
#include "ui/layout.h"
#include "ui/overlay/dead_zone.h"
#include "ui/overlay/edit_overlay.h"
#include "ui/overlay/key_help.h"
#include "ui/overlay/labels.h"
#include "ui/overlay/messages.h"
#include "ui/overlay/pane_overlay.h"
#include "ui/overlay/screen_marks.h"
#include "ui/panel/panel.h"
#include "ui/panel/survey_section.h"
#include "ui/shortcuts.h"

#define HINT_SECONDS 8.0
#define HINT_WIDTH 32 // In multiples of gui_em.
#define IGNORED_SECONDS 2.5
#define CARET_SECONDS 0.05 // Between frames while typing, for its blink and for held keys.

// The most passes that one frame spends on growing the fonts and fitting windows.
enum { SETTLING_PASSES = 3 };

struct Ui {
    GuiClipboard clipboard;
    Gui *gui; // Made when there is first something to show.
    InputQueue input_queue;
    Panel panel;
    Labels labels;
    UiPreferences preferences;
    bool help;
    bool has_gamepad;
    bool touched; // A key has gone to the scene since the last frame.
    bool shown;   // The last frame had something in it.
    UiClearance clearance;
    Request *requests;
    uint64_t text_source; // A hash of the scene's path and fonts.
    bool font_warning_given;

    bool started;
    double last_time, redraw_at;
    double hint_until, ignored_until;
};

Ui *ui_create(const UiConfig *config) {
    Ui *ui = memory_new(1, sizeof *ui);
    ui->clipboard = config->clipboard;
    ui->input_queue.pixel_ratio = 1;
    ui->panel = panel_create(config);
    return ui;
}

void ui_destroy(Ui *ui) {
    if (!ui) return;
    gui_destroy(ui->gui);
    panel_free(&ui->panel);
    labels_free(&ui->labels);
    arrfree(ui->input_queue.pending);
    arrfree(ui->requests);
    free(ui);
}

// Whether a key press may be meant to move the camera: it is no modifier, button or shortcut.
static bool is_plain_key(const Ui *ui, const Event *event, char letter) {
    return event->kind == EVENT_DOWN && event->key < KEY_SHIFT && event->key != KEY_ESCAPE &&
           shortcut_request(event->key, letter, ui->input_queue.state.ctrl) == REQUEST_NONE;
}

bool ui_filter_event(Ui *ui, Event *event, char letter, bool captured) {
    if (ui->help && event->kind == EVENT_DOWN && event->key == KEY_ESCAPE) {
        ui->help = false;
        ui->redraw_at = 0;
    }
    if (captured != ui->input_queue.captured && ui->shown) ui->redraw_at = 0;
    ui->has_gamepad |=
        event->kind == EVENT_AXIS || (event->kind == EVENT_DOWN && event->key >= KEY_PAD_A);
    if (!input_queue_filter(&ui->input_queue, event, letter, captured)) return false;
    ui->touched |= is_plain_key(ui, event, letter);
    if (ui->touched && ui->shown) ui->redraw_at = 0;
    return true;
}

void ui_type(Ui *ui, const char *text) {
    input_queue_type(&ui->input_queue, text);
}

bool ui_request(Ui *ui, const Request *request) {
    if (request->kind == REQUEST_TOGGLE_HELP)
        ui->help = !ui->help;
    else if (request->kind == REQUEST_TOGGLE_PANEL)
        ui->panel.open = !ui->panel.open;
    else if (request->kind == REQUEST_TOGGLE_ARTICLE)
        panel_toggle_article(&ui->panel);
    else
        return false;
    ui->hint_until = ui->redraw_at = 0;
    return true;
}

bool ui_shows_help(const Ui *ui) {
    return ui->help;
}

void ui_show_verdict(Ui *ui, bool shown) {
    ui->preferences.hides_verdict = !shown;
    ui->redraw_at = 0;
}

static UiLayout layout_for(const Ui *ui, const UiScreen *screen, const Status *status) {
    return layout_plan(screen, status, &ui->preferences, ui->panel.open,
                       panel_shows_article(&ui->panel, status));
}

Viewport ui_picture_size(const Ui *ui, const UiScreen *screen, const Status *status) {
    GuiBox picture = layout_for(ui, screen, status).picture;
    return (Viewport){(int)picture.width, (int)picture.height};
}

UiClearance ui_clearance(const Ui *ui) {
    return ui->clearance;
}

bool ui_wants_frame(const Ui *ui, double now) {
    return arrlen(ui->input_queue.pending) > 0 || now >= ui->redraw_at;
}

static bool has_scrub_bar(const Ui *ui, const UiFrame *frame) {
    // Beside the matrices it would cover part of the outside view, so there it waits for a pause.
    bool has_room = frame->pane_layout->readout.height == 0;
    return frame->edit && frame->edit->scrub_length > 0 &&
           ((ui->panel.open && has_room) || frame->edit->on || frame->status->paused);
}

static bool is_empty(const Ui *ui, const UiFrame *frame, const UiLayout *layout) {
    if (!labels_are_empty(frame->world) || !pane_overlay_is_empty(frame->pane_layout)) return false;
    if (!screen_marks_are_empty(frame->world)) return false;
    if (!frame->status) return true;
    if (has_scrub_bar(ui, frame) || ui->panel.editing) return false;
    return !ui->panel.open && !ui->help && layout->timeline_box.height == 0 &&
           frame->now >= ui->hint_until && messages_are_empty(frame->status) &&
           arrlen(ui->input_queue.pending) == 0;
}

static void show_controls(Ui *ui, UiPass *pass, const UiLayout *layout) {
    survey_marks_show(pass);
    if (layout->panel.width > 0) panel_show(&ui->panel, pass, layout->panel);
    if (layout->timeline_box.height > 0)
        timeline_show(layout->timeline, pass, layout->timeline_box);
    if (has_scrub_bar(ui, pass->frame)) scrub_bar_show(pass);
    if (pass->input_ignored) pass_redraw_in(pass, ui->ignored_until - pass->frame->now);
    const char *hint = NULL;
    // A picture as narrow as a phone's has no keys to hint at, or no room to.
    if (pass->frame->now < ui->hint_until && layout->picture.width > HINT_WIDTH * gui_em()) {
        hint = ui->panel.open ? "F1 for keys · Tab hides the panel" : "F1 for keys · Tab to tune";
        if (pass->status->course.lesson > 0 && shortcut_keys(REQUEST_TOGGLE_ARTICLE))
            hint = "F11 to read the lesson · F1 for keys · Tab to tune";
        pass_redraw_in(pass, ui->hint_until - pass->frame->now);
    }
    messages_show(pass, hint);
    if (ui->help) ui->help = key_help_show(pass);
}

// False if the pass must be repeated before it is shown; see gui_end_frame.
static bool run_pass(Ui *ui, UiPass *pass, const UiLayout *layout, double dt) {
    const UiFrame *frame = pass->frame;
    QueuedInput queued = input_queue_next(&ui->input_queue);
    GuiInput input = queued.input;
    input.size =
        (GuiPoint){(float)frame->screen.framebuffer.width, (float)frame->screen.framebuffer.height};
    input.scale = layout->scale;
    input.dt = (float)dt;
    input.typed = queued.typed;
    input.scene_fonts = frame->pane_layout->fonts;
    pass->is_in_use =
        ui->input_queue.typing ||
        (input.has_mouse && (input.button || gui_box_holds(layout->panel, input.mouse)));
    gui_begin_frame(ui->gui, &input);
    if (arrlen(ui->input_queue.pending) == 0) {
        labels_draw(&ui->labels, frame->pane_layout, frame->world);
        screen_marks_draw(frame->pane_layout, frame->world);
        pane_overlay_draw(frame->pane_layout, frame->status != NULL);
        if (frame->edit) edit_overlay_draw(frame->edit);
    }
    pass->tuned_knob = NULL;
    pass->floor = pane_overlay_floor(frame->pane_layout, layout->picture.height);
    if (frame->status) show_controls(ui, pass, layout);
    dead_zone_draw(pass);
    if (queued.shortcut != REQUEST_NONE)
        pass_request(pass, queued.shortcut, NULL, (OptionValue){0});
    return gui_end_frame(ui->gui);
}

static void run_passes(Ui *ui, const UiFrame *frame, const UiLayout *layout, double dt) {
    UiPass pass = {
        .frame = frame,
        .status = frame->status,
        .preferences = &ui->preferences,
        .picture = layout->picture,
        .verdict_box = layout->verdict_box,
        .has_gamepad = ui->has_gamepad,
        .input_ignored = frame->now < ui->ignored_until,
        .captured = ui->input_queue.captured,
        .requests = ui->requests,
        .redraw_at = INFINITY,
    };
    bool had_input = arrlen(ui->input_queue.pending) > 0;
    bool whole = run_pass(ui, &pass, layout, dt);
    while (arrlen(ui->input_queue.pending) > 0) whole = run_pass(ui, &pass, layout, 0);
    for (int i = 0; i < SETTLING_PASSES; i++) {
        // The viewer can finish fitting windows in its next frame, but a figure has only this one.
        if (whole && (frame->status || gui_is_settled(ui->gui))) break;
        whole = run_pass(ui, &pass, layout, 0);
    }

    ui->input_queue.typing = gui_is_typing(ui->gui);
    if (ui->input_queue.typing) pass_redraw_in(&pass, CARET_SECONDS);
    if (had_input || !gui_is_settled(ui->gui)) pass_redraw_in(&pass, 0);
    ui->clearance.floor = pass.floor;
    ui->requests = pass.requests;
    ui->redraw_at = pass.redraw_at;
}

static void follow_session(Ui *ui, const UiFrame *frame) {
    if (frame->status->course.lesson == 0) panel_remember_scene(&ui->panel, frame->status->path);
    panel_follow_editing(&ui->panel, frame->edit && frame->edit->on);
    if (ui->touched) ui->ignored_until = frame->now + IGNORED_SECONDS;
    if (frame->status->take_mode != TAKE_REPLAYING) ui->ignored_until = 0;
    ui->touched = false;
}

static void follow_fonts(Ui *ui, const UiFrame *frame) {
    const char *path = frame->status ? frame->status->path : "";
    uint64_t source = hash_bytes(font_set_hash(frame->pane_layout->fonts), path, strlen(path));
    ui->font_warning_given &= source == ui->text_source;
    ui->text_source = source;
}

void ui_update(Ui *ui, const UiFrame *frame) {
    arrclear(ui->requests);
    if (frame->status) follow_session(ui, frame);
    follow_fonts(ui, frame);
    double dt = clamp(frame->now - ui->last_time, 0, 0.1);
    ui->last_time = frame->now;
    UiLayout layout = layout_for(ui, &frame->screen, frame->status);
    ui->shown = !is_empty(ui, frame, &layout);
    ui->redraw_at = INFINITY;
    float bottom = layout.picture.height - (float)frame->pane_layout->note_area.height;
    ui->clearance = (UiClearance){pane_overlay_ceiling(frame->pane_layout), bottom, bottom};
    if (ui->shown) {
        if (!ui->gui) ui->gui = gui_create(ui->clipboard);
        run_passes(ui, frame, &layout, dt);
    }
    ui->input_queue.gui = ui->shown ? ui->gui : NULL;
    ui->input_queue.typing &= ui->shown;

    // The hint waits for the second frame, so that the first need not wait for the fonts.
    if (!ui->started && frame->status) {
        ui->started = true;
        ui->hint_until = frame->now + HINT_SECONDS;
        ui->redraw_at = 0;
    }
}

void ui_render(Ui *ui) {
    if (ui->shown) gui_render(ui->gui);
}

void ui_free_graphics(Ui *ui) {
    if (ui->gui) gui_free_graphics(ui->gui);
}

bool ui_font_warning(Ui *ui, Error *warning) {
    const char *missing = ui->shown ? gui_missing_character(ui->gui) : "";
    if (!missing[0] || ui->font_warning_given) return false;
    ui->font_warning_given = true;
    error_set(warning,
              "no font has the character %s; name a font file that does, as in scene { font = "
              "\"NotoSans.ttf\" }",
              missing);
    return true;
}

const Request *ui_requests(const Ui *ui, int *count) {
    *count = (int)arrlen(ui->requests);
    return ui->requests;
}
