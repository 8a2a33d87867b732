#include "ui/overlay/messages.h"

#include "base/text.h"
#include "ui/gui/theme.h"
#include "ui/overlay/pane_overlay.h"
#include "ui/shortcuts.h"

#include <string.h>

#define CONSOLE_SECONDS 8.0

enum { CONSOLE_LINES = 8, TRACEBACK_LINES = 5, BADGE_LIMIT = 4 };

typedef struct Badge {
    char text[48];
    GuiColor color;
} Badge;

typedef struct Badges {
    Badge of[BADGE_LIMIT];
    int count;
} Badges;

static float margin(void) {
    return roundf(0.6f * gui_em());
}

PRINTF_LIKE(3) static void add_badge(Badges *badges, GuiColor color, const char *format, ...) {
    Badge *badge = &badges->of[badges->count++];
    badge->color = color;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(badge->text, sizeof badge->text, format, arguments);
    va_end(arguments);
}

static Badges badges_for(const Status *status) {
    Badges badges = {0};
    if (status->take_mode == TAKE_RECORDING)
        add_badge(&badges, THEME_ERROR, "● Recording %.1f s · F8 stops", status->take_length);
    if (status->loading) add_badge(&badges, THEME_ACCENT, "Loading…");
    if (status->paused && status->take_mode != TAKE_REPLAYING)
        add_badge(&badges, THEME_UNSAVED, "Paused · F6 resumes");
    else if (status->speed != 1)
        add_badge(&badges, THEME_TEXT, "%.3g× speed", status->speed);
    if (status->rate > 0)
        add_badge(&badges, THEME_TEXT, "%g Hz%s", status->rate, status->uneven ? ", uneven" : "");
    else if (status->uneven)
        add_badge(&badges, THEME_TEXT, "Uneven frames");
    return badges;
}

// Draws text on a card of its own, whose bottom right corner is given. Returns the card's height.
static float draw_chip(GuiPoint corner, GuiColor color, const char *text) {
    GuiPoint size = gui_measure(GUI_BODY, 0, text);
    GuiBox box = {0, 0, fminf(size.x + 2 * margin(), corner.x - margin()), size.y + margin()};
    box.x = corner.x - box.width;
    box.y = corner.y - box.height;
    gui_draw_box(box, THEME_CARD, box.height / 2);
    widget_draw_label(widget_inset(box, margin()), GUI_BODY, color, 0.5f, text);
    return box.height;
}

static GuiPoint bottom_right(const UiPass *pass) {
    return (GuiPoint){pass->picture.width - margin(), pass->floor - margin()};
}

// Shows the verdict in its strip under a lesson; else beside the note's heading, in as much detail
// as fits; else on a card at `corner`. Returns the height that it took at that corner.
static float show_exercise(const UiPass *pass, GuiPoint corner) {
    static const Badge verdicts[] = {
        [EXERCISE_CHECKING] = {"Checking the exercise…", THEME_TEXT_DIM},
        [EXERCISE_UNSOLVED] = {"Not solved yet", THEME_ERROR},
        [EXERCISE_SOLVED] = {"✓ Exercise solved", THEME_GOOD},
    };
    const Exercise *exercise = &pass->status->exercise;
    if (exercise->state == EXERCISE_NONE || pass->preferences->hides_verdict) return 0;
    const Badge *verdict = &verdicts[exercise->state];
    char full[768], brief[768];
    const char *colon = exercise->reason[0] ? ": " : "";
    text_format(full, sizeof full, "%s%s%s%s%s", verdict->text,
                exercise->failed_case[0] ? " · " : "", exercise->failed_case, colon,
                exercise->reason);
    text_format(brief, sizeof brief, "%s%s%s", verdict->text, colon, exercise->reason);

    const PaneLayout *panes = pass->frame->pane_layout;
    GuiBox box = pass->verdict_box;
    bool floats = box.height == 0;
    if (floats && (note_draw_remark(panes, verdict->color, full) ||
                   note_draw_remark(panes, verdict->color, brief)))
        return 0;
    // The reason names the input that failed, so it wraps and is never cut short.
    float room = corner.x - 3 * margin();
    char *text = gui_measure(GUI_SMALL, 0, full).x < room ? full : brief;
    widget_break_lines(text, GUI_SMALL, room);
    GuiPoint size = gui_measure(GUI_SMALL, 0, text);
    size = (GuiPoint){size.x + 2 * margin(), size.y + margin()};
    if (floats) box = (GuiBox){corner.x - size.x, corner.y - size.y, size.x, size.y};
    box.y -= fmaxf(0, size.y - box.height);
    box.height = fmaxf(box.height, size.y);
    gui_draw_box(box, floats ? THEME_CARD : THEME_PANEL, floats ? margin() : 0);
    gui_draw_text(GUI_SMALL, verdict->color,
                  (GuiPoint){box.x + margin(), box.y + (box.height - size.y + margin()) / 2}, 0,
                  text);
    return floats ? box.height + gui_gap() : 0;
}

static void show_badges(const UiPass *pass, const char *hint) {
    Badges badges = badges_for(pass->status);
    GuiPoint corner = bottom_right(pass);
    corner.y -= show_exercise(pass, corner);
    if (pass->input_ignored)
        corner.y -=
            draw_chip(corner, THEME_TEXT, "The take is driving · click Drive to move") + gui_gap();
    else if (hint && badges.count == 0)
        draw_chip(corner, THEME_TEXT_SOFT, hint);
    for (int i = 0; i < badges.count; i++)
        corner.y -= draw_chip(corner, badges.of[i].color, badges.of[i].text) + gui_gap();
}

static int recent_lines(const Status *status) {
    int count = 0;
    while (count < status->console_count && count < CONSOLE_LINES &&
           status->console[status->console_count - 1 - count].age < CONSOLE_SECONDS)
        count++;
    return count;
}

static void show_console(UiPass *pass) {
    int count = recent_lines(pass->status);
    if (count == 0) return;
    const ConsoleLine *lines = &pass->status->console[pass->status->console_count - count];
    char texts[CONSOLE_LINES][CONSOLE_LINE_CAPACITY + 16];
    float width = 0, row = roundf(1.1f * gui_em());
    for (int i = 0; i < count; i++) {
        text_copy(texts[i], sizeof texts[i], lines[i].text);
        if (lines[i].count > 1) text_append(texts[i], sizeof texts[i], "  ×%d", lines[i].count);
        width = fmaxf(width, gui_measure(GUI_MONO, 0, texts[i]).x);
    }
    GuiBox card = {.x = margin(),
                   .width = fminf(width + 2 * margin(), pass->picture.width * 0.7f),
                   .height = row * (float)count + margin()};
    card.y = bottom_right(pass).y - card.height;
    gui_draw_box(card, THEME_CARD, widget_rounding());
    GuiBox line = widget_inset((GuiBox){card.x, card.y + margin() / 2, card.width, row}, margin());
    for (int i = 0; i < count; i++) {
        widget_draw_label(line, GUI_MONO, THEME_TEXT_SOFT, 0, texts[i]);
        line.y += row;
    }
    pass_redraw_in(pass, CONSOLE_SECONDS - lines[0].age);
}

static const char *consequence(const Status *status) {
    if (status->blank) return "Nothing has loaded yet. Edit the file to try again.";
    if (status->stopped) return "The script has stopped. Edit the file, or press " RESTART_KEYS ".";
    return "The last good version is still running.";
}

static void show_banner_heading(const Status *status, float width) {
    const Error *error = status->error;
    char place[320];
    text_copy(place, sizeof place, error->file[0] ? text_after_last(error->file, '/') : "Error");
    if (error->line > 0) text_append(place, sizeof place, ", line %d", error->line);
    GuiBox line = gui_reserve((GuiPoint){width, gui_em()});
    float taken = widget_draw_label(line, GUI_BOLD, THEME_ERROR, 0, place);
    if (taken + gui_em() + gui_measure(GUI_SMALL, 0, consequence(status)).x <= width)
        widget_draw_label(line, GUI_SMALL, THEME_TEXT_SOFT, 1, consequence(status));
}

static void show_source_line(const Error *error, float width) {
    GuiBox well = gui_reserve((GuiPoint){width, widget_height()});
    gui_draw_box(well, THEME_WELL, widget_rounding());
    char number[16];
    text_format(number, sizeof number, "%d", error->line);
    GuiBox line = widget_inset(well, margin());
    float taken = widget_draw_label(line, GUI_MONO, THEME_TEXT_DIM, 0, number) + gui_em();
    line.x += taken;
    line.width -= taken;
    widget_draw_label(line, GUI_MONO, THEME_TEXT, 0,
                      error->source_line + strspn(error->source_line, " \t"));
}

static void show_traceback(const char *traceback, float width) {
    for (int i = 0; i < TRACEBACK_LINES && *traceback; i++) {
        char call[256];
        int length = (int)strcspn(traceback, "\n");
        text_format(call, sizeof call, "%.*s", length, traceback);
        GuiBox line = gui_reserve((GuiPoint){width, roundf(0.8f * gui_em())});
        widget_draw_label(line, GUI_SMALL, THEME_TEXT_SOFT, 0, call + strspn(call, " \t"));
        traceback += length + (traceback[length] == '\n');
    }
}

// Returns how far down the picture it reaches.
static float show_banner(const UiPass *pass) {
    const Error *error = pass->status->error;
    gui_begin_window(&(GuiWindow){
        .id = "banner",
        .at = {pass->picture.width / 2, margin()},
        .pivot = {0.5f, 0},
        .size = {fminf(pass->picture.width - 2 * margin(), 56 * gui_em()), 0},
        .max_height = pass->picture.height - 2 * margin(),
        .background = THEME_ERROR_CARD,
        .click_through = true,
    });
    float width = gui_room();
    show_banner_heading(pass->status, width);
    widget_text(GUI_LARGE, THEME_TEXT, width, error->message);
    if (error->source_line[0]) show_source_line(error, width);
    show_traceback(error->traceback, width);
    GuiBox box = gui_window_box();
    gui_end_window();
    return box.y + box.height;
}

static void show_text_to_copy(UiPass *pass, const char *text, float width) {
    GuiPoint size = gui_measure(GUI_MONO, width - 2 * margin(), text);
    GuiBox well = gui_reserve((GuiPoint){width, size.y + margin()});
    gui_draw_box(well, THEME_WELL, widget_rounding());
    gui_draw_text(GUI_MONO, THEME_TEXT, (GuiPoint){well.x + margin(), well.y + margin() / 2},
                  width - 2 * margin(), text);
    Button copy = {.label = "Copy and close", .highlighted = true};
    if (widget_button(&copy)) {
        gui_copy(text);
        pass_request(pass, REQUEST_DISMISS_NOTICE, NULL, (OptionValue){0});
    }
    gui_same_line();
    pass_button(pass, REQUEST_DISMISS_NOTICE, (Button){.label = "Close"});
}

static void show_notice(UiPass *pass, float top) {
    const Notice *notice = &pass->status->notice;
    float widest = fminf(pass->picture.width - 5 * margin(), 36 * gui_em());
    gui_begin_window(&(GuiWindow){
        .id = "notice",
        .at = {pass->picture.width / 2, top + margin()},
        .pivot = {0.5f, 0},
        .max_height = pass->picture.height - top - 2 * margin(),
        .background = notice->to_copy ? THEME_POPUP : THEME_CARD,
        .click_through = !notice->to_copy,
    });
    widget_text(GUI_BODY, notice->failed ? THEME_ERROR : THEME_TEXT, widest, notice->message);
    if (notice->to_copy) show_text_to_copy(pass, notice->to_copy, widest);
    gui_end_window();
}

bool messages_are_empty(const Status *status) {
    return !status->error && !status->notice.message[0] && recent_lines(status) == 0 &&
           badges_for(status).count == 0 && status->exercise.state == EXERCISE_NONE;
}

void messages_show(UiPass *pass, const char *hint) {
    show_console(pass);
    show_badges(pass, hint);
    // The panes' titles say which picture is which, so a notice keeps below them.
    float top = pane_overlay_is_empty(pass->frame->pane_layout) ? 0 : 0.055f * pass->picture.height;
    if (pass->status->error) top = show_banner(pass);
    if (pass->status->notice.message[0]) show_notice(pass, top);
}
