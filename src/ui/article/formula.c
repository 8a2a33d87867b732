#include "ui/article/formula.h"

#include "base/memory.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SCRIPT_FACTOR 0.72f

enum { MATRIX_SIDE_LIMIT = 4 };

typedef enum SymbolKind { SYMBOL_PLAIN, SYMBOL_OPERATOR, SYMBOL_FUNCTION } SymbolKind;

typedef struct Symbol {
    const char *tex, *text;
    SymbolKind kind;
} Symbol;

#define PLAIN(tex, text)                                                                           \
    { tex, text, SYMBOL_PLAIN }
#define OPERATOR(tex, text)                                                                        \
    { tex, text, SYMBOL_OPERATOR }
#define FUNCTION(name)                                                                             \
    { "\\" name, name, SYMBOL_FUNCTION }

static const Symbol symbols[] = {
    PLAIN("\\alpha", "α"),    PLAIN("\\theta", "θ"), PLAIN("\\phi", "φ"),
    PLAIN("\\psi", "ψ"),      PLAIN("\\Delta", "Δ"), PLAIN("\\Omega", "Ω"),
    PLAIN("\\dots", "…"),     PLAIN("\\,", " "),     PLAIN("\\qquad", "     "),
    PLAIN(",", ", "),         PLAIN("'", "′"),       OPERATOR("\\cdot", "·"),
    OPERATOR("\\times", "×"), OPERATOR("\\to", "→"), OPERATOR("\\le", "≤"),
    OPERATOR("\\ge", "≥"),    OPERATOR("\\ne", "≠"), OPERATOR("\\approx", "≈"),
    OPERATOR("=", "="),       OPERATOR("+", "+"),    OPERATOR("-", "−"),
    FUNCTION("sin"),          FUNCTION("cos"),       FUNCTION("tan"),
    FUNCTION("ln"),
};

// Each `set_` function reads one part from `*tex`, returns its size, and draws it if the pen does.
typedef struct FormulaPen {
    GuiPoint at; // On the axis.
    float factor;
    GuiColor color; // 0 only measures.
    bool bold;
} FormulaPen;

static FormulaSize set_row(const char **tex, FormulaPen pen);
static FormulaSize set_atom(const char **tex, FormulaPen pen);

static float em(FormulaPen pen) {
    return pen.factor * gui_em();
}

static FormulaPen moved(FormulaPen pen, float right, float down) {
    pen.at = (GuiPoint){pen.at.x + right, pen.at.y + down};
    return pen;
}

static FormulaSize measure(FormulaSize (*set)(const char **, FormulaPen), const char *tex,
                           FormulaPen pen) {
    pen.color = 0;
    return set(&tex, pen);
}

static size_t token_length(const char *tex) {
    if (*tex != '\\') return *tex && *tex != '$';
    size_t letters = strspn(tex + 1, LETTERS);
    return 1 + (letters ? letters : tex[1] != '\0');
}

static bool is_token(const char *tex, const char *token) {
    return token_length(tex) == strlen(token) && text_starts_with(tex, token);
}

// Skips spaces, and then the token if it comes next.
static bool accept(const char **tex, const char *token) {
    *tex += strspn(*tex, " \n");
    if (!is_token(*tex, token)) return false;
    *tex += strlen(token);
    return true;
}

static const Symbol *find_symbol(const char *tex) {
    for (int i = 0; i < COUNT_OF(symbols); i++)
        if (is_token(tex, symbols[i].tex)) return &symbols[i];
    return NULL;
}

static FormulaSize put_text(FormulaPen pen, const char *text) {
    GuiPoint top = {pen.at.x, pen.at.y - 0.53f * em(pen)};
    if (pen.color && pen.bold) gui_draw_text(GUI_BOLD, pen.color, top, 0, text);
    if (pen.color && !pen.bold) gui_draw_sized_text(pen.factor, pen.color, top, text);
    GuiPoint size = pen.bold ? gui_measure(GUI_BOLD, 0, text) : gui_measure_sized(pen.factor, text);
    return (FormulaSize){size.x, 0.5f * em(pen), 0.5f * em(pen)};
}

// `points` are relative to the pen.
static void put_lines(FormulaPen pen, GuiPoint *points, int count) {
    for (int i = 0; i < count; i++)
        points[i] = (GuiPoint){pen.at.x + points[i].x, roundf(pen.at.y + points[i].y) + 0.5f};
    if (pen.color) gui_draw_lines(points, count, pen.color, fmaxf(1, roundf(em(pen) / 16)));
}

// Brackets round something that starts `margin` right of the pen. Returns the size of the whole.
static FormulaSize put_brackets(FormulaPen pen, FormulaSize inside, float margin, bool round) {
    float width = inside.width + 2 * margin,
          bend = round ? 0.25f * (inside.above + inside.below) : 0;
    for (int side = 0; side < 2; side++) {
        float outer = side ? width - 0.3f * margin : 0.3f * margin;
        float inner = side ? width - 0.8f * margin : 0.8f * margin;
        GuiPoint points[] = {{inner, -inside.above},
                             {outer, bend - inside.above},
                             {outer, inside.below - bend},
                             {inner, inside.below}};
        put_lines(pen, points, 4);
    }
    return (FormulaSize){width, inside.above, inside.below};
}

static FormulaSize set_fraction(const char **tex, FormulaPen pen) {
    const char *second = *tex;
    FormulaSize top = set_atom(&second, (FormulaPen){.factor = pen.factor});
    FormulaSize bottom = measure(set_atom, second, pen);
    float gap = 0.12f * em(pen), width = fmaxf(top.width, bottom.width) + 4 * gap;
    set_atom(tex, moved(pen, (width - top.width) / 2, -gap - top.below));
    set_atom(tex, moved(pen, (width - bottom.width) / 2, gap + bottom.above));
    put_lines(pen, (GuiPoint[]){{gap, 0}, {width - gap, 0}}, 2);
    return (FormulaSize){width, gap + top.above + top.below, gap + bottom.above + bottom.below};
}

static FormulaSize set_root(const char **tex, FormulaPen pen) {
    float sign = 0.6f * em(pen);
    FormulaSize size = set_atom(tex, moved(pen, sign, 0));
    size.width += sign;
    GuiPoint points[] = {{0, 0},
                         {sign / 3, 0.7f * size.below},
                         {0.8f * sign, -size.above},
                         {size.width, -size.above}};
    put_lines(pen, points, 4);
    return size;
}

// The cells are read twice: for the widths of the columns, and then to place them.
static FormulaSize set_matrix(const char **tex, FormulaPen pen) {
    float widths[MATRIX_SIDE_LIMIT] = {0}, pitch = 1.25f * em(pen), margin = 0.4f * em(pen);
    const char *start = *tex + strcspn(*tex, " $");
    FormulaSize size = {0};
    for (int pass = 0; pass < 2; pass++) {
        *tex = start;
        int row = 0;
        do {
            int column = 0;
            float x = margin;
            do {
                float width = measure(set_row, *tex, pen).width + em(pen);
                widths[column] = fmaxf(widths[column], width);
                FormulaPen cell = moved(pen, x + (widths[column] - width + em(pen)) / 2,
                                        ((float)row + 0.5f) * pitch - size.above);
                if (pass == 0) cell.color = 0;
                set_row(tex, cell);
                x += widths[column];
            } while (++column < MATRIX_SIDE_LIMIT && accept(tex, "&"));
            size.width = x - margin;
        } while (++row < MATRIX_SIDE_LIMIT && accept(tex, "\\\\"));
        size.above = size.below = (float)row * pitch / 2;
    }
    if (accept(tex, "\\end")) *tex += strcspn(*tex, " $");
    return put_brackets(pen, size, margin, false);
}

static FormulaSize set_parenthesised(const char **tex, FormulaPen pen) {
    float margin = 0.45f * em(pen);
    accept(tex, "(");
    FormulaSize inside = set_row(tex, moved(pen, margin, 0));
    if (accept(tex, "\\right")) accept(tex, ")");
    return put_brackets(pen, inside, margin, true);
}

static FormulaSize set_bold(const char **tex, FormulaPen pen) {
    pen.bold = true;
    return set_atom(tex, pen);
}

static const struct {
    const char *tex;
    FormulaSize (*set)(const char **tex, FormulaPen pen);
} commands[] = {{"\\frac", set_fraction},      {"\\sqrt", set_root},   {"\\begin", set_matrix},
                {"\\left", set_parenthesised}, {"\\mathbf", set_bold}, {"\\text", set_atom}};

static FormulaSize set_atom(const char **tex, FormulaPen pen) {
    if (accept(tex, "{")) {
        FormulaSize size = set_row(tex, pen);
        accept(tex, "}");
        return size;
    }
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (accept(tex, commands[i].tex)) return commands[i].set(tex, pen);
    const Symbol *symbol = find_symbol(*tex);
    char text[32];
    text_copy_part(text, sizeof text, *tex, token_length(*tex));
    *tex += token_length(*tex);
    return put_text(pen, symbol ? symbol->text : text);
}

static bool ends_row(const char *tex) {
    return !*tex || strchr("$}&", *tex) || is_token(tex, "\\\\") || is_token(tex, "\\end") ||
           is_token(tex, "\\right");
}

static FormulaSize set_row(const char **tex, FormulaPen pen) {
    FormulaSize row = {0};
    bool after_operand = false; // Otherwise a minus sign is part of a number, and gets no spaces.
    while (!ends_row(*tex += strspn(*tex, " \n"))) {
        const Symbol *symbol = find_symbol(*tex);
        SymbolKind kind = symbol ? symbol->kind : SYMBOL_PLAIN;
        float space = kind == SYMBOL_FUNCTION                    ? 0.15f * em(pen)
                      : kind == SYMBOL_OPERATOR && after_operand ? 0.22f * em(pen)
                                                                 : 0;
        after_operand = kind == SYMBOL_PLAIN && !strchr("(,", **tex);
        float drop = accept(tex, "^") ? -0.35f * em(pen) : accept(tex, "_") ? 0.27f * em(pen) : 0;
        FormulaPen next = moved(pen, row.width + space, drop);
        if (drop != 0) next.factor *= SCRIPT_FACTOR;
        FormulaSize atom = set_atom(tex, next);
        row = (FormulaSize){row.width + atom.width + 2 * space, fmaxf(row.above, atom.above - drop),
                            fmaxf(row.below, atom.below + drop)};
    }
    return row;
}

FormulaSize formula_measure(const char *tex, float factor) {
    return set_row(&tex, (FormulaPen){.factor = factor});
}

void formula_draw(const char *tex, float factor, GuiColor color, GuiPoint at) {
    set_row(&tex, (FormulaPen){at, factor, .color = color});
}
