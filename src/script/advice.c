#include "script/advice.h"

#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

// What Lua's message holds, what the line holds, and what to add.
static const struct {
    const char *message, *line, *advice;
} habits[] = {
    {"near '<\\226>'", "\xE2\x80\x9C", "that is a curly quote: type a plain \""},
    {"near '<\\226>'", "\xE2\x80\x98", "that is a curly quote: type a plain '"},
    {"near '<\\226>'", "\xE2\x88\x92", "that is a typeset minus: type a plain -"},
    {"near '<\\226>'", "\xE2\x80\x93", "that is a dash: type a plain -"},
    {"near '<\\194>'", "\xC2\xA0", "the line has a no-break space: type a plain one"},
    {"near '!'", "!=", "Lua writes ~= for \"not equal\""},
    {"near '!'", "!", "Lua writes not"},
    {"near '&'", "&&", "Lua writes and"},
    {"near '|'", "||", "Lua writes or"},
    {"near '//'", "//", "a comment starts with --"},
    {"near '+'", "+=", "Lua has no +=: write x = x + 1"},
    {"near '-'", "-=", "Lua has no -=: write x = x - 1"},
    {"near '*'", "*=", "Lua has no *=: write x = x * 2"},
    {"'then' expected near '='", "", "a comparison is =="},
    {"'}' expected (to close '{'", "", "is a comma or a } missing before this?"},
};

static const char *after_line_end(const char *at) {
    return at + (text_starts_with(at, "\r\n") ? 2 : 1);
}

// NULL if the text is shorter.
static const char *find_line(const char *text, int number) {
    for (int line = 1; line < number; line++) {
        text += strcspn(text, "\r\n");
        if (!*text) return NULL;
        text = after_line_end(text);
    }
    return text;
}

// The option that a message is about: the name in "'fov' wants" or in "has no option 'fov'".
static bool blamed_option(const char *message, char name[64]) {
    const char *unknown = strstr(message, " has no option '");
    const char *start = unknown ? strchr(unknown, '\'') : message;
    if (*start++ != '\'') return false;
    size_t length = strcspn(start, "'");
    return length > 0 && (unknown || text_starts_with(start + length, "' wants")) &&
           text_format(name, 64, "%.*s", (int)length, start);
}

static bool is_word_part(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

static bool is_assignment_to(const char *at, const char *name) {
    if (!text_starts_with(at, name)) return false;
    at += strlen(name);
    at += strspn(at, " \t");
    return at[0] == '=' && at[1] != '=';
}

// Reads on from a call's first line until its braces close. Says how many lines down `name =` is,
// or 0 unless it is there exactly once.
static int lines_to_option(const char *at, const char *name) {
    int depth = 0, line = 0, found = 0, count = 0;
    for (char before = ' '; *at; before = at[-1]) {
        if (*at == '\r' || *at == '\n') {
            if (depth <= 0) break;
            at = after_line_end(at);
            line++;
        } else if (text_starts_with(at, "--")) {
            at += strcspn(at, "\r\n");
        } else {
            if (!is_word_part(before) && before != '.' && is_assignment_to(at, name))
                found = line, count++;
            depth += (*at == '{') - (*at == '}');
            at++;
        }
    }
    return count == 1 ? found : 0;
}

void advice_improve(const Sources *sources, Error *error) {
    const Source *source = sources_find(sources, error->file);
    if (!source || error->line < 1) return;
    const char *line = find_line(source_without_mark(*source).bytes, error->line);
    if (!line) return;
    char option[64];
    int further = blamed_option(error->message, option) ? lines_to_option(line, option) : 0;
    error->line += further;
    line = find_line(line, 1 + further);

    size_t length = strcspn(line, "\r\n"), capacity = sizeof error->source_line;
    text_format(error->source_line, capacity, "%.*s", (int)(length < capacity ? length : capacity),
                line);
    for (int i = 0; i < COUNT_OF(habits); i++) {
        if (!strstr(error->message, habits[i].message) ||
            !strstr(error->source_line, habits[i].line))
            continue;
        text_append(error->message, sizeof error->message, "; %s", habits[i].advice);
        return;
    }
}
