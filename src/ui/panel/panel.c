#include "ui/panel/panel.h"

#include "base/text.h"
#include "ui/gui/theme.h"

#define METER_SECONDS 0.5

static const struct {
    const char *title;
    void (*show)(Panel *panel, UiPass *pass);
} pages[PAGE_COUNT] = {
    [PAGE_TUNE] = {"Tune", tune_page_show},          [PAGE_RUN] = {"Run", run_page_show},
    [PAGE_SCENES] = {"Scenes", scenes_page_show},    [PAGE_EDIT] = {"Edit", edit_page_show},
    [PAGE_SUGGEST] = {"Suggest", suggest_page_show}, [PAGE_ARTICLE] = {"Read", article_page_show},
};

Panel panel_create(const UiConfig *config) {
    return (Panel){
        .open = config->list_scenes,
        .page = config->list_scenes ? PAGE_SCENES : PAGE_TUNE,
        .folded[GROUP_POSE] = true,
        .chosen_rate = 30,
        .scenes = config->scenes,
        .scene_count = config->scene_count,
    };
}

void panel_free(Panel *panel) {
    text_list_free(panel->visited);
}

void panel_toggle_article(Panel *panel) {
    panel->open = !panel->open || panel->page != PAGE_ARTICLE;
    panel->page = panel->open ? PAGE_ARTICLE : PAGE_TUNE;
}

bool panel_shows_article(const Panel *panel, const Status *status) {
    return panel->open && panel->page == PAGE_ARTICLE && status && status->course.lesson > 0;
}

void panel_follow_editing(Panel *panel, bool editing) {
    if (editing && !panel->editing) panel->open = true, panel->page = PAGE_EDIT;
    if (!editing && panel->page == PAGE_EDIT) panel->page = PAGE_TUNE;
    panel->editing = editing;
}

enum { EDIT_BUTTON_COUNT = 3 };

static void show_edit_buttons(UiPass *pass, const EditStatus *edit) {
    static const RequestKind requests[] = {REQUEST_UNDO, REQUEST_REDO, REQUEST_TOGGLE_EDITING};
    Button buttons[EDIT_BUTTON_COUNT] = {
        {.label = "↶", .tip = "Undo (Ctrl+Z)", .flat = true, .disabled = !edit->can_undo},
        {.label = "↷", .tip = "Redo (Ctrl+Y)", .flat = true, .disabled = !edit->can_redo},
        {.label = "✎", .tip = "Edit the scene with the mouse (F10)", .highlighted = edit->on},
    };
    for (int i = 0; i < EDIT_BUTTON_COUNT; i++) {
        buttons[i].width = widget_height();
        gui_same_line();
        pass_button(pass, requests[i], buttons[i]);
    }
}

static bool has_page(const Panel *panel, const Status *status, PanelPage page) {
    switch (page) {
    case PAGE_SUGGEST:
        return (status->take_mode != TAKE_NONE || status->survey.finding_count > 0) &&
               !status->blank;
    case PAGE_ARTICLE: return status->course.lesson > 0;
    case PAGE_EDIT: return panel->editing;
    default: return true;
    }
}

static void show_header(Panel *panel, UiPass *pass) {
    float room = gui_room();
    Button close = {.label = "✕", .tip = "Hide the panel. Tab brings it back.", .flat = true};
    close.width = widget_height();
    const EditStatus *edit = pass->captured ? NULL : pass->frame->edit;
    float buttons = (edit ? EDIT_BUTTON_COUNT + 1 : 1) * (gui_gap() + close.width);
    GuiArea title = gui_area("title", (GuiPoint){room - buttons, widget_height()});
    if (pass->captured)
        widget_draw_label(title.box, GUI_BOLD, THEME_UNSAVED, 0, "Press Esc to use the panel");
    else
        widget_draw_label(title.box, GUI_BOLD, THEME_TEXT, 0, pass->status->title);
    widget_tip(title, pass->status->path, pass->status->title);
    if (edit) show_edit_buttons(pass, edit);
    gui_same_line();
    if (widget_button(&close)) panel->open = false;

    if (!has_page(panel, pass->status, panel->page))
        panel->page = panel->page == PAGE_ARTICLE ? PAGE_SCENES : PAGE_TUNE;
    int count = 0;
    for (PanelPage page = 0; page < PAGE_COUNT; page++)
        count += has_page(panel, pass->status, page);
    for (PanelPage page = 0; page < PAGE_COUNT; page++) {
        if (!has_page(panel, pass->status, page)) continue;
        if (page > 0) gui_same_line();
        bool shown = page == panel->page;
        GuiPoint at = gui_cursor();
        Button tab = {
            .label = pages[page].title, .width = widget_column_width(room, count), .flat = true};
        tab.color = shown ? THEME_ACCENT : THEME_TEXT_DIM;
        if (widget_button(&tab)) panel->page = page;
        float line = shown ? roundf(gui_em() / 8) : 1;
        gui_draw_box((GuiBox){at.x, at.y + widget_height() - line, tab.width, line},
                     shown ? THEME_ACCENT : THEME_RULE, 0);
    }
}

static double mean_frame_time(FrameMeter *meter, UiPass *pass) {
    const UiFrame *frame = pass->frame;
    meter->total += frame->statistics.frame_seconds;
    meter->frames++;
    if (frame->now >= meter->shown_at + METER_SECONDS || meter->shown == 0)
        *meter = (FrameMeter){.shown = meter->total / meter->frames, .shown_at = frame->now};
    else // So that a scene that comes to rest does not go on showing an old figure.
        pass_redraw_in(pass, meter->shown_at + METER_SECONDS - frame->now + 1e-3);
    return meter->shown;
}

static void show_statistics(FrameMeter *meter, UiPass *pass, GuiBox box) {
    const UiFrame *frame = pass->frame;
    const UiStatistics *statistics = &frame->statistics;
    double milliseconds = mean_frame_time(meter, pass) * 1000;
    char text[128];
    // With more panes, the count of what is drawn is not a part of the whole.
    char drawn[32] = "";
    if (frame->pane_layout->pane_count == 1 && statistics->drawn < statistics->shapes)
        text_format(drawn, sizeof drawn, "%zu of ", statistics->drawn);
    text_format(text, sizeof text, "%.1f ms · %s%zu shape%s · %zu draw call%s", milliseconds, drawn,
                statistics->shapes, statistics->shapes == 1 ? "" : "s", statistics->draw_calls,
                statistics->draw_calls == 1 ? "" : "s");
    if (gui_measure(GUI_SMALL, 0, text).x > box.width)
        text_format(text, sizeof text, "%.1f ms · %zu shapes · %zu calls", milliseconds,
                    statistics->shapes, statistics->draw_calls);
    widget_draw_label(box, GUI_SMALL, THEME_TEXT_DIM, 0.5f, text);
}

static void show_footer(Panel *panel, UiPass *pass) {
    const Status *status = pass->status;
    float room = gui_room(), narrow = floorf(room * 0.38f), wide = room - narrow - gui_gap();
    GuiBox rule = gui_reserve((GuiPoint){room, 1});
    gui_draw_box(rule, THEME_RULE, 0);

    int unsaved = status->unsaved_count;
    char label[48] = "Nothing to save";
    if (unsaved)
        text_format(label, sizeof label, "Save %d change%s", unsaved, unsaved > 1 ? "s" : "");
    pass_button(pass, REQUEST_SAVE,
                (Button){.label = label,
                         .id = "save",
                         .width = wide,
                         .highlighted = unsaved,
                         .disabled = !unsaved,
                         .tip = "Write the amber values and any edits into the scene's file."});
    gui_same_line();
    pass_button(pass, REQUEST_RESET_ALL,
                (Button){.label = "Reset all",
                         .width = narrow,
                         .warning = unsaved ? "The amber values are not saved." : NULL,
                         .confirm_label = "Reset them",
                         .tip = "Go back to the file's values and its controller."});

    bool recording = status->take_mode == TAKE_RECORDING;
    pass_button(
        pass, REQUEST_TOGGLE_RECORDING,
        (Button){.label = recording ? "■ Stop recording" : "● Record a take",
                 .id = "record",
                 .disabled = status->blank,
                 .width = wide,
                 .color = recording ? THEME_ERROR : 0,
                 .tip = "Record your keys and mouse once, then tune while they play in a loop."});
    gui_same_line();
    pass_button(pass, REQUEST_START_HERE,
                (Button){.label = "Start here",
                         .disabled = status->blank,
                         .width = narrow,
                         .tip = "Write the camera's present pose into the scene's file."});
    show_statistics(&panel->meter, pass, gui_reserve((GuiPoint){room, gui_em()}));
}

void panel_show(Panel *panel, UiPass *pass, GuiBox box) {
    gui_begin_window(&(GuiWindow){
        .id = "panel", .at = {box.x, box.y}, .size = {box.width, box.height}, .docked = true});
    show_header(panel, pass);
    if (panel->page == PAGE_ARTICLE) { // It scrolls by itself, and needs no footer.
        article_page_show(panel, pass);
        gui_end_window();
        return;
    }
    float footer = 1 + 2 * widget_height() + gui_em() + 4 * gui_gap();
    // A survey's findings come at the top of the Run page, which a new identifier scrolls to.
    bool has_findings = panel->page == PAGE_RUN && pass->status->survey.has_result;
    gui_begin_scroll(has_findings ? "Findings" : pages[panel->page].title, (GuiPoint){0, -footer});
    pages[panel->page].show(panel, pass);
    gui_end_scroll();
    show_footer(panel, pass);
    gui_end_window();
}
