// A scene's note, set word by word in the band that the pane layout keeps for it. A heading, a
// line's lead-in ("Try:"), `code` and this frame's own lines each have a colour.
#include "base/text.h"
#include "ui/gui/convert.h"
#include "ui/gui/theme.h"
#include "ui/overlay/pane_overlay.h"

#include <string.h>

#define LETTER_HEIGHT 0.0265f // In text units.
#define LEADING 1.17f
#define SHRINK 0.94f
#define SMALLEST 0.4f        // Of the usual size. What does not fit even then is cut off.
#define SMALLEST_REMARK 0.7f // Of body text. A remark must be readable, however small the note.

enum { LONG_WORD_BYTES = 48 };

typedef struct Pen {
    GuiPoint at;
    float left, right;
    float text_size; // In pixels.
    bool draws;      // If false, the pen only measures.
    bool in_code;
} Pen;

static void start_line(Pen *pen) {
    pen->at = (GuiPoint){pen->left, pen->at.y + LEADING * pen->text_size};
}

// Writes one word, which may go in and out of backquotes.
static void write_word(Pen *pen, const char *word, size_t length, GuiColor color) {
    char text[256];
    float factor = pen->text_size / gui_em();
    text_copy_part(text, sizeof text, word, length);
    if (pen->at.x > pen->left && pen->at.x + gui_measure_sized(factor, text).x > pen->right)
        start_line(pen);
    for (char *part = text, *quote; part; part = quote ? quote + 1 : NULL) {
        quote = strchr(part, '`');
        if (quote) *quote = '\0';
        if (pen->draws)
            gui_draw_sized_text(factor, pen->in_code ? THEME_GOOD : color, pen->at, part);
        pen->at.x += gui_measure_sized(factor, part).x;
        if (quote) pen->in_code = !pen->in_code;
    }
}

// In bytes. Chinese, Japanese and Thai have no spaces, so a line may also break before an ideograph
// or kana, though not before their punctuation, and within a long run of other wide characters.
static size_t word_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t length = strcspn(text, " \n");
    for (size_t at = 1; at < length; at++) {
        bool ideograph =
            bytes[at] >= 0xE3 && bytes[at] <= 0xE9 && !(bytes[at] == 0xE3 && bytes[at + 1] == 0x80);
        bool thai_consonant = bytes[at] == 0xE0 && bytes[at + 1] == 0xB8 && bytes[at + 2] <= 0xAE;
        if (ideograph || (at >= LONG_WORD_BYTES && (thai_consonant || bytes[at] > 0xE0))) return at;
    }
    return length;
}

static void write_line(Pen *pen, const char *line, size_t length, GuiColor color) {
    pen->in_code = false;
    for (size_t at = 0; at < length;) {
        size_t word = word_length(line + at);
        bool leads = at == 0 && word > 1 && line[word - 1] == ':' && color == THEME_TEXT;
        write_word(pen, line + at, word, leads ? THEME_ACCENT : color);
        at += word;
        if (line[at] != ' ') continue;
        pen->at.x += 0.28f * pen->text_size;
        at++;
    }
    start_line(pen);
}

// Returns how far down the pen went.
static float write_note(const PaneLayout *panes, Pen pen) {
    float top = pen.at.y;
    for (const char *line = panes->note; *line;) {
        size_t length = strcspn(line, "\n");
        const char *next = line + length + (line[length] != '\0');
        if (line - panes->note >= panes->note_live)
            write_line(&pen, line, length, THEME_GHOST);
        else if (text_starts_with(line, "# "))
            write_line(&pen, line + 2, length - 2, THEME_UNSAVED);
        else
            write_line(&pen, line, length, THEME_TEXT);
        line = next;
    }
    return pen.at.y - top;
}

// A pen at the start of the note, with the largest text size that fits.
static Pen fit_pen(const PaneLayout *panes) {
    GuiBox box = gui_box_of(panes->note_area);
    float usual = LETTER_HEIGHT * (float)pane_layout_text_unit(panes), margin = 0.6f * usual;
    Pen pen = {
        .left = box.x + 1.3f * margin, .right = box.x + box.width - margin, .text_size = usual};
    pen.at = (GuiPoint){pen.left, box.y + margin};
    while (write_note(panes, pen) > box.height - 1.5f * margin && pen.text_size > SMALLEST * usual)
        pen.text_size *= SHRINK;
    return pen;
}

bool note_draw_remark(const PaneLayout *panes, GuiColor color, const char *text) {
    if (panes->note_area.height == 0) return false;
    Pen pen = fit_pen(panes);
    float factor = pen.text_size / gui_em();
    if (factor < SMALLEST_REMARK) return false;
    char first_line[256];
    text_copy_part(first_line, sizeof first_line, panes->note, strcspn(panes->note, "\n"));
    float x = pen.right - gui_measure_sized(factor, text).x;
    if (x < pen.left + gui_measure_sized(factor, first_line).x + pen.text_size) return false;
    gui_draw_sized_text(factor, color, (GuiPoint){x, pen.at.y}, text);
    return true;
}

void note_draw(const PaneLayout *panes) {
    GuiBox box = gui_box_of(panes->note_area);
    Pen pen = fit_pen(panes);
    pen.draws = true;
    gui_push_clip(box);
    gui_draw_box(box, THEME_WELL, 0);
    write_note(panes, pen);
    gui_pop_clip();
}
