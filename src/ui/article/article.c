#include "ui/article/article.h"

#include "base/text.h"
#include "ui/article/formula.h"
#include "ui/gui/theme.h"
#include "ui/gui/widgets.h"

#include <math.h>
#include <string.h>

#define LINE_PITCH 1.35f // In multiples of gui_em, as are the next two.
#define WORD_SPACE 0.28f
#define INDENT 1.1f
#define FORMULA_COLOR THEME_CURRENT

extern const EmbeddedFile embedded_articles[];

const EmbeddedFile *article_file(int lesson) {
    for (const EmbeddedFile *file = embedded_articles; file->name; file++)
        if (lesson-- == 0) return file;
    return NULL;
}

typedef struct TextPen {
    GuiPoint at; // The top left of the next word.
    bool draws, in_code, in_bold;
} TextPen;

// Writes up to the next space, or a whole formula, changing style at each mark on the way. Returns
// where it stopped.
static const char *write_word(TextPen *pen, const char *text) {
    while (*text && !strchr(" \n", *text)) {
        size_t length = strcspn(text, pen->in_code ? " \n`" : " \n`*$");
        if (length > 0) {
            char part[128];
            text_copy_part(part, sizeof part, text, length);
            GuiFont font = pen->in_code ? GUI_MONO : pen->in_bold ? GUI_BOLD : GUI_BODY;
            GuiColor color = pen->in_code   ? THEME_GOOD
                             : pen->in_bold ? THEME_TEXT
                                            : THEME_TEXT_SOFT;
            if (pen->draws) gui_draw_text(font, color, pen->at, 0, part);
            pen->at.x += gui_measure(font, 0, part).x;
            text += length;
        } else if (*text == '$') {
            GuiPoint axis = {pen->at.x, pen->at.y + 0.53f * gui_em()};
            if (pen->draws) formula_draw(text + 1, 1, FORMULA_COLOR, axis);
            pen->at.x += formula_measure(text + 1, 1).width;
            text += 1 + strcspn(text + 1, "$");
            text += *text == '$';
        } else if (*text == '`') {
            pen->in_code = !pen->in_code;
            text++;
        } else {
            pen->in_bold = !pen->in_bold;
            text += strspn(text, "*");
        }
    }
    return text;
}

static void show_paragraph(const char *text, const char *end, float indent) {
    GuiPoint start = gui_cursor();
    float left = start.x + indent, right = start.x + gui_room(), pitch = LINE_PITCH * gui_em();
    TextPen pen = {.at = {left, start.y}, .draws = true};
    for (; text < end; text += strspn(text, " \n")) {
        TextPen trial = pen;
        trial.draws = false;
        write_word(&trial, text);
        if (trial.at.x > right && pen.at.x > left) pen.at = (GuiPoint){left, pen.at.y + pitch};
        text = write_word(&pen, text);
        pen.at.x += WORD_SPACE * gui_em();
    }
    gui_reserve(
        (GuiPoint){right - start.x, pen.at.y + pitch - start.y + (indent > 0 ? 0 : gui_gap())});
}

static void show_list(const char *text, const char *end) {
    while (text < end) {
        const char *next = strstr(text, "\n- ");
        if (!next || next > end) next = end;
        GuiPoint at = gui_cursor();
        gui_draw_disc((GuiPoint){at.x + 0.4f * gui_em(), at.y + 0.55f * gui_em()}, gui_em() / 8,
                      THEME_ACCENT);
        show_paragraph(text + 2, next, INDENT * gui_em());
        text = next + 1;
    }
}

// It is centred, and shrinks if it would not fit.
static void show_formula(const char *tex) {
    float factor = fminf(1, gui_room() / formula_measure(tex, 1).width);
    FormulaSize size = formula_measure(tex, factor);
    GuiBox box = gui_reserve((GuiPoint){gui_room(), size.above + size.below + gui_em() / 2});
    formula_draw(tex, factor, FORMULA_COLOR,
                 (GuiPoint){box.x + (box.width - size.width) / 2, box.y + size.above});
}

static void show_code(const char *code) {
    float margin = gui_gap(), width = gui_room() - 2 * margin;
    GuiBox box =
        gui_reserve((GuiPoint){gui_room(), gui_measure(GUI_MONO, width, code).y + 2 * margin});
    gui_draw_box(box, THEME_WELL, widget_rounding());
    gui_draw_text(GUI_MONO, THEME_GOOD, (GuiPoint){box.x + margin, box.y + margin}, width, code);
}

// Shows a block that has no blank line in it.
static void show_block(const char *text, const char *end) {
    char plain[1024];
    int length = (int)(end - text), hashes = (int)strspn(text, "#");
    if (hashes > 0) {
        text_format(plain, sizeof plain, "%.*s", length - hashes - 1, text + hashes + 1);
        gui_reserve((GuiPoint){1, gui_gap()});
        widget_text(hashes == 1 ? GUI_LARGE : GUI_BOLD, hashes == 1 ? THEME_TEXT : THEME_ACCENT,
                    gui_room(), plain);
    } else if (text_starts_with(text, "```")) {
        const char *code = text + strcspn(text, "\n") + 1;
        text_format(plain, sizeof plain, "%.*s", (int)(end - code - strlen("\n```")), code);
        show_code(plain);
    } else if (text_starts_with(text, "$$")) {
        show_formula(text + 2);
    } else if (text_starts_with(text, "- ")) {
        show_list(text, end);
    } else {
        show_paragraph(text, end, 0);
    }
}

// Returns whether the hint is open.
static bool show_hint_heading(int hint, int *open_hints) {
    char title[32];
    bool is_open = hint <= *open_hints;
    text_format(title, sizeof title, is_open ? "Hint %d" : "Show hint %d", hint);
    if (is_open) widget_text(GUI_BOLD, THEME_GHOST, 0, title);
    if (hint == *open_hints + 1 && widget_button(&(Button){.label = title})) ++*open_hints;
    return is_open;
}

void article_show(const char *markdown, int *open_hints) {
    bool shown = true;
    int hint = 0;
    for (const char *text = markdown, *end; *text; text = end + strspn(end, "\n")) {
        end = strstr(text, "\n\n");
        if (!end) end = text + strlen(text);
        if (text_starts_with(text, "<details>"))
            shown = show_hint_heading(++hint, open_hints);
        else if (text_starts_with(text, "</details>"))
            shown = true;
        else if (shown)
            show_block(text, end);
    }
}
