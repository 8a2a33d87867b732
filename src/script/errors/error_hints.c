#include "script/errors/error_hints.h"

#include "base/memory.h"
#include "base/suggest.h"
#include "base/text.h"
#include "edit/lua/lua_scan.h"
#include "script/errors/source_search.h"

#include <string.h>

#define SHAPES_ARE_NOT_OBJECTS "a shape cannot be changed: make it in draw, afresh on each frame"

// A hint applies if Lua's message contains `message`, and the source line without its spaces
// contains `line`. The first that applies is appended.
static const struct {
    const char *message, *line, *hint;
} hints[] = {
    {"near '<\\226>'", "\xE2\x80\x9C", "that is a curly quote: type a plain \""},
    {"near '<\\226>'", "\xE2\x80\x98", "that is a curly quote: type a plain '"},
    {"near '<\\226>'", "\xE2\x88\x92", "that is a typeset minus: type a plain -"},
    {"near '<\\226>'", "\xE2\x80\x93", "that is a dash: type a plain -"},
    {"near '<\\194>'", "\xC2\xA0", "the line has a no-break space: type a plain one"},
    {"near '<\\", "", "outside strings and comments, Lua takes only ASCII"},
    {"near '`'", "```", "that is a Markdown fence: delete the line"},
    {"near '\\'", "{\\rtf", "this file is rich text: save it as plain text"},
    {"malformed number", "color=#", "a colour goes in quotes, as in \"#ff8800\""},
    {"length of a number", "color=#", "a colour goes in quotes, as in \"#ff8800\""},
    {"near '!'", "!=", "Lua writes ~= for \"not equal\""},
    {"near '!'", "!", "Lua writes ! as the word \"not\""},
    {"near '&'", "&&", "Lua writes && as the word \"and\""},
    {"near '|'", "||", "Lua writes || as the word \"or\""},
    {"near '*'", "**", "Lua writes ^ for a power"},
    {"near '//'", "//", "a comment starts with --"},
    {"undefined global", "//", "if // begins a comment, write --"},
    {"near '/'", "/*", "a comment starts with --"},
    {"symbol near '#'", "#", "a comment starts with --"},
    {"near '+'", "+=", "Lua has no +=: write x = x + 1"},
    {"near '+'", "++", "Lua has no ++: write x = x + 1"},
    {"near '-'", "-=", "Lua has no -=: write x = x - 1"},
    {"near '*'", "*=", "Lua has no *=: write x = x * 2"},
    {"near '['", "=[", "a list goes in braces, as in { 1, 2, 3 }"},
    {"')' expected near ','", "=(", "a point goes in braces, as in { 1, 2, 3 }"},
    {"')' expected near '='", "", "options go in braces, as in cube { size = 2 }"},
    {"<name> expected near", ":", "an option is written name = value"},
    {"function arguments expected", ":", "an option is written name = value"},
    {"'then' expected near '='", "", "a comparison is =="},
    {"'}' expected", "", "is a comma or a } missing before this?"},
    {"'end' expected (to close 'if'", "", "each if needs an end, and elseif is one word"},
    {"syntax error", "continue", "Lua has no continue: use an if, or goto"},
    {"(for iterator", "in", "loop over a table with ipairs(t) or pairs(t)"},
    {"'random' (number has no integer", "", "for a fraction, write lerp(low, high, math.random())"},
    {"'format' (number has no integer", "%d", "%d is for whole numbers: use %g or %.2f"},
    {"(field 'round')", "math.round", "write math.floor(x + 0.5)"},
    {"(field 'clamp')", "math.clamp", "it is plain clamp"},
    {"(field 'lerp')", "math.lerp", "it is plain lerp"},
    {"(field 'getn')", "table.getn", "write #t"},
    {"attempt to add a 'string'", "", "Lua joins text with .."},
    {"arithmetic on a table value", "", "a { x, y, z } has no operators: make it a vec3"},
    {"length of a vec3", "", "write v:length()"},
    {"compare two vec3", "", "compare their lengths, or their parts"},
    {"function value (global 'scene')", "scene.", "hand it over, as in scene { draw = draw }"},
    {"function value (global 'vec3')", "vec3.", "write vec3(1, 2, 3), and methods as a:dot(b)"},
    {"on a function value (", "", "to get its result, call it with ()"},
    {"index a function value (", "", "to get its result, call it with ()"},
    {"index a number value (", ".at", SHAPES_ARE_NOT_OBJECTS},
    {"index a number value (", ".pos", SHAPES_ARE_NOT_OBJECTS},
    {"index a number value (", ".rotation", SHAPES_ARE_NOT_OBJECTS},
    {"index a number value (", ".color", SHAPES_ARE_NOT_OBJECTS},
    {"wants a colour: a CSS", "tune(", "to tune a point, give a vec3"},
    {"wants a colour: unknown", "tune(", "to choose among words, list them as choices = { ... }"},
    {"got a Camera with no name", "", "write camera = before it"},
    {"scene wants each option", "", "shapes go before or after scene{}, not inside it"},
    {"with no name", ",", "a point goes in braces, as in at = { 1, 2, 3 }"},
    {"invalid escape sequence", "", "write / between folders, or \\\\ for a backslash"},
    {"in the scene's folder", "\\\\", "write / between folders"},
    {"call a number value (", "", "has a variable taken the name of a function?"},
    {"yield across", "yield", "only a coroutine can yield"},
    {"resulting string too large", "", "the limit for a scene's Lua is 1 GiB"},
    {"stack overflow", "", "does a function call itself for ever?"},
};

static const char *const math_names[] = {
    "abs",   "acos",   "asin",       "atan", "ceil", "cos", "deg",       "exp",
    "floor", "fmod",   "huge",       "log",  "max",  "min", "modf",      "pi",
    "rad",   "random", "randomseed", "sin",  "sqrt", "tan", "tointeger",
};

// The option that a message is about: the name in "'fov' wants" or in "has no option 'fov'".
static bool blamed_option(const char *message, char name[64]) {
    const char *unknown = strstr(message, " has no option '");
    const char *start = unknown ? strchr(unknown, '\'') : message;
    if (*start++ != '\'') return false;
    size_t length = strcspn(start, "'");
    return length > 0 && (unknown || text_starts_with(start + length, "' wants")) &&
           text_copy_part(name, 64, start, length);
}

// Suggests a name for a misspelt member of `math`, of which Lua says only that it is nil.
static void suggest_math_member(const char *line, Error *error) {
    const char *field = strstr(error->message, "nil value (field '");
    if (!field) return;
    char name[64];
    field = strchr(field, '\'') + 1;
    text_format(name, sizeof name, "math.%.*s", (int)strcspn(field, "'"), field);
    if (!strstr(line, name)) return;
    Suggestion suggestion = suggestion_for(name + strlen("math."));
    for (int i = 0; i < COUNT_OF(math_names); i++) suggestion_offer(&suggestion, math_names[i]);
    text_append(error->message, sizeof error->message, "%s", suggestion_hint(&suggestion));
}

static void add_matching_hint(Error *error) {
    char line[sizeof error->source_line], *end = line;
    for (const char *at = error->source_line; *at; at++) {
        if (*at != ' ' && *at != '\t') *end++ = *at;
    }
    *end = '\0';
    for (int i = 0; i < COUNT_OF(hints); i++) {
        if (!strstr(error->message, hints[i].message) || !strstr(line, hints[i].line)) continue;
        text_append(error->message, sizeof error->message, "; %s", hints[i].hint);
        return;
    }
    suggest_math_member(line, error);
}

// Moves a syntax error back to the habit from C that led to it, if any, and returns the hint.
static const char *blame_c_syntax(Source source, Error *error) {
    if (!strstr(error->message, " near ")) return NULL;
    int comment = source_search_slash_comment(source, error->line);
    int block = source_search_braced_block(source, error->line);
    if (!block && !comment) return NULL;
    error->line = block ? block : comment;
    return block ? "a block has no braces: write if x then ... end, or while x do ... end"
                 : "a comment starts with --";
}

// Moves an error about a nil back to the function that should have returned a value, if any.
static void blame_missing_return(Source source, Error *error) {
    const char *message = error->message;
    if (strstr(message, "value (global") || strstr(message, "attempt to call")) return;
    if (!strstr(message, " nil") && !strstr(message, "got no")) return;
    char name[64], cause[sizeof error->message];
    int line = source_search_missing_return(source, error->line, name, sizeof name);
    if (!line) return;
    text_format(cause, sizeof cause, "'%s' gives no value: is its return missing? On line %d: %s",
                name, error->line, message);
    text_copy(error->message, sizeof error->message, cause);
    error->line = line;
}

void error_hints_improve(const Sources *sources, Error *error) {
    const Source *source = sources_find(sources, error->file);
    if (!source || error->line < 1) return;
    char option[64];
    if (blamed_option(error->message, option))
        error->line = source_search_option(*source, error->line, option);
    blame_missing_return(*source, error);
    const char *hint = blame_c_syntax(*source, error);
    Source text = source_without_bom(*source);
    const char *line = text.bytes + scan_line_start((LuaText){text.bytes, text.size}, error->line);
    size_t length = strcspn(line, "\r\n");
    text_copy_part(error->source_line, sizeof error->source_line, line, length);
    bool is_about_the_file = text_starts_with(error->message, "this "); // As from source_as_lua.
    if (!line[length] && line + length < source->bytes + source->size &&
        !strstr(error->message, " near ") && !is_about_the_file)
        text_append(error->message, sizeof error->message, "; the line holds a zero byte");
    else if (hint)
        text_append(error->message, sizeof error->message, "; %s", hint);
    else
        add_matching_hint(error);
}
