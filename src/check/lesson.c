#include "check/lesson.h"

#include "base/text.h"
#include "edit/lua/lua_scan.h"
#include "script/expect.h"
#include "system/path.h"

#include <string.h>

extern const EmbeddedFile embedded_scenes[], embedded_marking[];

const EmbeddedFile *lesson_file(int number) {
    for (const EmbeddedFile *file = embedded_scenes; file->name; file++)
        if (text_starts_with(file->name, "lessons/") && --number == 0) return file;
    return NULL;
}

// The heading is a whole line of the note, such as "# 9. Held keys and dt".
static bool has_heading_of(const EmbeddedFile *lesson, const char *source) {
    char heading[128];
    const char *start = strstr(lesson->bytes, "\n# ");
    text_copy_part(heading, sizeof heading, start, strcspn(start + 1, "\r\n") + 1);
    const char *found = strstr(source, heading);
    return found && is_line_end(found[strlen(heading)]);
}

// The heading comes first, since a file may have been saved under another lesson's name.
int lesson_number(const Scene *scene) {
    size_t size;
    const char *source = scene_source(scene, &size);
    const EmbeddedFile *file;
    int named = 0;
    for (int number = 1; source && (file = lesson_file(number)); number++) {
        if (has_heading_of(file, source)) return number;
        if (text_equal_any_case(path_name(file->name), path_name(scene_path(scene))))
            named = number;
    }
    return named;
}

Rubric lesson_rubric(Scene *scene) {
    Rubric rubric = {0};
    int number = lesson_number(scene);
    if (number == 0 || !submit_has_functions(scene)) return rubric;
    const EmbeddedFile *file =
        embedded_find(embedded_marking, path_name(lesson_file(number)->name));
    char path[PATH_CAPACITY]; // As a shipped file, it can `require` nothing from the disk.
    text_format(path, sizeof path, BUILTIN_PREFIX "marking/%s", file->name);
    SceneConfig config = scene_config(path);
    config.source = file->bytes;
    config.source_size = file->size;
    config.undeclared = true;
    // With no marker, the lesson counts as one whose test is missing.
    Scene *marker = scene_open(&config, IGNORE_ERROR);
    if (marker) rubric_set_marker(&rubric, marker);
    return rubric;
}

// The test that a lesson had in the first edition; empty if it was not in that.
static LuaText first_edition_test(int number) {
    const char *text = embedded_find(embedded_marking, "first_edition.txt")->bytes;
    for (; number > 0; number--) {
        text = strstr(text, "\n\n");
        if (!text) return (LuaText){"", 0};
        text += 2;
    }
    const char *end = strstr(text, "\n\n");
    return (LuaText){text, end ? (size_t)(end - text) : strlen(text)};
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

// Where the first run of tokens that matches `wanted` is; an empty span if there is none.
static LuaSpan find_tokens(LuaText source, LuaText wanted) {
    for (Token token = next_token(source, 0); wanted.size > 0 && token.kind != TOKEN_END;
         token = next_token(source, token.span.end)) {
        size_t end = match_end(source, token.span.start, wanted);
        if (end) return (LuaSpan){token.span.start, end};
    }
    return (LuaSpan){0};
}

static bool mentions(LuaText source, const char *code) {
    return find_tokens(source, (LuaText){code, strlen(code)}).end > 0;
}

bool lesson_is_first_edition(const char *source, size_t size) {
    LuaText text = {source, size};
    return mentions(text, "require 'agree'") && !mentions(text, "submit {");
}

bool lesson_test_is_altered(Scene *scene) {
    int number = lesson_number(scene);
    if (number == 0) return false;
    LuaText source;
    source.bytes = scene_source(scene, &source.size);
    LuaSpan test = find_tokens(source, first_edition_test(number));
    const Expectation *expectation;
    for (int i = 0; test.end > 0 && (expectation = expect_at(scene, i)); i++)
        if (expectation->line >= scan_line(source, test.start) &&
            expectation->line <= scan_line(source, test.end))
            return !expect_uses_library(scene, i, "agree");
    return true;
}
