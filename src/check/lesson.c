#include "check/lesson.h"

#include "base/embedded.h"
#include "base/text.h"
#include "edit/lua/lua_scan.h"
#include "script/expect.h"
#include "system/path.h"

#include <string.h>

extern const EmbeddedFile embedded_scenes[];

// The heading is a whole line of the note, such as "# 9. Held keys and dt".
static bool has_heading_of(const EmbeddedFile *lesson, const char *source) {
    char heading[128];
    const char *start = strstr(lesson->bytes, "\n# ");
    text_format(heading, sizeof heading, "%.*s", (int)strcspn(start + 1, "\r\n") + 1, start);
    const char *found = strstr(source, heading);
    return found && is_line_end(found[strlen(heading)]);
}

// The heading comes first, since a file may have been saved under another lesson's name.
static const EmbeddedFile *find_lesson(const char *path, const char *source) {
    const EmbeddedFile *named = NULL;
    for (const EmbeddedFile *file = embedded_scenes; file->name; file++) {
        if (!text_starts_with(file->name, "lessons/")) continue;
        if (has_heading_of(file, source)) return file;
        if (text_equal_any_case(path_name(file->name), path_name(path))) named = file;
    }
    return named;
}

static LuaText last_paragraph(const char *text) {
    for (const char *gap; (gap = strstr(text, "\n\n"));) text = gap + 2;
    return (LuaText){text, strlen(text)};
}

// Skips the punctuation that a formatter may add or remove.
static Token next_token(LuaText text, size_t from) {
    Token token = scan_token(text, from);
    while (token.kind == TOKEN_SYMBOL && strchr("(),;", text.bytes[token.span.start]))
        token = scan_token(text, token.span.end);
    return token;
}

static LuaText token_text(LuaText text, Token token) {
    LuaSpan span = token.kind == TOKEN_STRING ? scan_string_contents(text, token.span) : token.span;
    return (LuaText){text.bytes + span.start, span.end - span.start};
}

// Where the tokens of `test` end in `source`, if they start at `from`; else 0.
static size_t match_end(LuaText source, size_t from, LuaText test) {
    for (Token wanted = next_token(test, 0); wanted.kind != TOKEN_END;
         wanted = next_token(test, wanted.span.end)) {
        Token found = next_token(source, from);
        LuaText a = token_text(test, wanted), b = token_text(source, found);
        if (found.kind != wanted.kind || a.size != b.size || memcmp(a.bytes, b.bytes, a.size) != 0)
            return 0;
        from = found.span.end;
    }
    return from;
}

static bool declares_case_between(const Scene *scene, int first_line, int last_line) {
    const Expectation *expectation;
    for (int i = 0; (expectation = expect_at(scene, i)); i++)
        if (expectation->line >= first_line && expectation->line <= last_line) return true;
    return false;
}

bool lesson_test_is_altered(const Scene *scene) {
    LuaText source;
    source.bytes = scene_source(scene, &source.size);
    const EmbeddedFile *lesson = source.bytes ? find_lesson(scene_path(scene), source.bytes) : NULL;
    if (!lesson) return false;

    LuaText test = last_paragraph(lesson->bytes);
    for (Token token = next_token(source, 0); token.kind != TOKEN_END;
         token = next_token(source, token.span.end)) {
        size_t start = token.span.start, end = match_end(source, start, test);
        if (end)
            return !declares_case_between(scene, scan_line(source, start), scan_line(source, end));
    }
    return true;
}
