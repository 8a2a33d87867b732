// The API as lua-language-server's annotations, and the settings of the two Lua linters.
#include "app/generate/api_files.h"
#include "app/generate/doc_writer.h"
#include "base/text.h"
#include "input/key.h"
#include "script/api/areas.h"
#include "script/api/options.h"

#include <string.h>

static const char preamble[] =
    "---@meta\n"
    "-- The API of a Vantage scene, for lua-language-server. It is generated, and never run.\n"
    "\n"
    "---@alias Point vec3|number[]|{ x: number, y: number, z: number }\n"
    "---@alias Target Point|Character|(Point|Character)[]\n"
    "---@alias Area number[]|{ x: number, z: number }\n"
    "---@alias Color ColorName|string|number[]|{ r: number, g: number, b: number, a?: number "
    "}|vec3\n"
    "---@alias Rotation quat|Angles\n"
    "\n"
    "---@class Angles\n"
    "---@field yaw? number # A turn to the left, about y. Unit: degrees.\n"
    "---@field pitch? number # Then a tilt upwards. Unit: degrees.\n"
    "---@field roll? number # Then a lift of the right side. Unit: degrees.\n";

static void write_aliases(DocWriter *doc) {
    doc_write(doc, "\n---@alias ColorName\n");
    for (int i = 0; color_name(i); i++) doc_write(doc, "---| \"%s\"\n", color_name(i));
    doc_write(doc, "\n---@alias Key string\n");
    for (Key key = KEY_NONE + 1; key < KEY_COUNT; key++)
        doc_write(doc, "---| \"%s\"\n", key_name(key));
    doc_write(doc, "\n---@alias Axis\n");
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) doc_write(doc, "---| \"%s\"\n", axis_name(axis));
}

static void write_option(DocWriter *doc, const Option *option, const char *type, bool optional) {
    char phrase[PHRASE_CAPACITY];
    doc_write(doc, "---@field %s%s %s # %s", option->name, optional ? "?" : "", type, option->help);
    if (option->unit && option->unit[0]) doc_write(doc, " Unit: %s.", option->unit);
    if (*describe_range(option, phrase)) doc_write(doc, " Range: %s.", phrase);
    if (*describe_default(option, phrase)) doc_write(doc, " Default: `%s`.", phrase);
    doc_write(doc, "\n");
}

static void write_options(DocWriter *doc, const OptionTable *table) {
    if (!table || !doc_first_mention(doc, table)) return;
    char phrase[PHRASE_CAPACITY];
    doc_write(doc, "\n---@class %s\n", describe_class(table, phrase));
    const Option *option;
    for (int i = 0; (option = options_at(table, i)); i++) {
        // lua-language-server would refuse `16 / 2`, a float, for an `integer`.
        const char *type =
            option->type == OPTION_INTEGER ? "number" : describe_type(option, phrase);
        if (option_takes_target(option)) type = "Target";
        write_option(doc, option, type, !(option->flags & OPTION_REQUIRED));
    }
}

// The length of the text up to a comma or a closing bracket that is not inside brackets.
static int item_length(const char *text) {
    int length = 0;
    for (int depth = 0; text[length]; length++) {
        if (strchr("({[<", text[length])) depth++;
        if (strchr(")}]>", text[length])) depth--;
        if (depth < 0 || (depth == 0 && text[length] == ',')) break;
    }
    return length;
}

// Writes a function or, when `owner` is not NULL, a method.
static void write_function(DocWriter *doc, const ApiFunction *function, const char *owner) {
    char signature[PHRASE_CAPACITY], names[PHRASE_CAPACITY] = "";
    const char *at = describe_signature(function, signature);
    doc_write(doc, "\n---%s\n", describe_help(function));
    if (*at == '<') doc_write(doc, "---@generic %.*s\n", item_length(at + 1), at + 1);
    for (at = strchr(at, '(') + 1; *at != ')'; at += strspn(at, ", ")) {
        int name = (int)strcspn(at, ":"), length = item_length(at);
        doc_write(doc, "---@param %.*s%.*s\n", name, at, length - name - 1, at + name + 1);
        text_append(names, sizeof names, "%s%.*s", names[0] ? ", " : "", (int)strcspn(at, "?:"),
                    at);
        at += length;
    }
    for (at += strspn(at, "): "); *at; at += strspn(at, ", ")) {
        doc_write(doc, "---@return %.*s\n", item_length(at), at);
        at += item_length(at);
    }
    doc_write(doc, "function %s%s%s(%s) end\n", owner ? owner : "", owner ? ":" : "",
              function->name, names);
}

// Every function of every area in turn; NULL past the last.
static const ApiFunction *function_at(int index) {
    for (const ApiArea *const *area = api_areas; *area; area++) {
        for (const ApiFunction *function = (*area)->functions; function && function->name;
             function++) {
            if (index-- == 0) return function;
        }
    }
    return NULL;
}

// The type of an option when a script reads it back, however it was written.
static const char *field_type(const Option *option, char buffer[PHRASE_CAPACITY]) {
    if (option_takes_target(option)) return "vec3|number[]|Character|Character[]";
    switch (option->type) {
    case OPTION_POINT:
    case OPTION_DIRECTION:
    case OPTION_SIZE: return option->parts ? "any" : "vec3|number[]";
    default: return describe_type(option, buffer);
    }
}

static bool is_among(const char *const *names, const char *name) {
    for (int i = 0; i < arrlen(names); i++) {
        if (text_equal(names[i], name)) return true;
    }
    return false;
}

// Writes the options that can be read later, but for those in `written`, which it adds to.
static void write_live_options(DocWriter *doc, const OptionTable *table, const char ***written) {
    char phrase[PHRASE_CAPACITY];
    const Option *option;
    for (int i = 0; table && (option = options_at(table, i)); i++) {
        if (option->flags & OPTION_AT_CREATION || is_among(*written, option->name)) continue;
        arrput(*written, option->name);
        Option field = *option;
        field.flags |= OPTION_NO_DEFAULT; // It depends on the constructor.
        write_option(doc, &field, field_type(option, phrase), false);
    }
}

// A type with options has those of all its constructors, so that one variable can hold any camera.
static void write_fields(DocWriter *doc, const ApiType *type) {
    const char **written = NULL;
    for (const ApiField *field = type->fields; field && field->name; field++) {
        doc_write(doc, "---@field %s %s # %s\n", field->name, field->type, field->help);
        arrput(written, field->name);
    }
    write_live_options(doc, type->options, &written);
    char result[PHRASE_CAPACITY];
    text_format(result, sizeof result, "Options): %s", type->name);
    for (int i = 0; type->options && function_at(i); i++) {
        if (text_ends_with(function_at(i)->signature, result))
            write_live_options(doc, function_at(i)->options, &written);
    }
    arrfree(written);
}

static void write_type(DocWriter *doc, const ApiType *type) {
    char phrase[PHRASE_CAPACITY];
    doc_write(doc, "\n---%s\n---@class %s\n", type->help, type->name);
    write_fields(doc, type);
    if (type->open) doc_write(doc, "---@field [string] any\n");
    for (const char *const *operation = type->operators; operation && *operation; operation++)
        doc_write(doc, "---@operator %s\n", *operation);
    if (!type->methods) return;
    text_format(phrase, sizeof phrase, "%s_methods", type->name);
    doc_write(doc, "local %s = {}\n", phrase);
    for (const ApiFunction *method = type->methods; method->name; method++) {
        write_options(doc, method->options);
        write_function(doc, method, phrase);
    }
}

static int global_length(const ApiFunction *function) {
    return (int)strcspn(function->name, ".");
}

static bool share_a_global(const ApiFunction *a, const ApiFunction *b) {
    return global_length(a) == global_length(b) &&
           strncmp(a->name, b->name, (size_t)global_length(a)) == 0;
}

static bool is_first_of_its_global(const ApiFunction *function) {
    for (int i = 0; function_at(i) != function; i++) {
        if (share_a_global(function_at(i), function)) return false;
    }
    return true;
}

static bool global_is_a_table(const ApiFunction *function) {
    for (int i = 0; function_at(i); i++) {
        if (share_a_global(function_at(i), function) && strchr(function_at(i)->name, '.'))
            return true;
    }
    return false;
}

static bool is_standard(const ApiFunction *function) {
    return text_equal(function->name, "print") || text_equal(function->name, "require");
}

static void write_global(DocWriter *doc, const ApiFunction *function) {
    bool is_member = strchr(function->name, '.'), in_table = global_is_a_table(function);
    char signature[PHRASE_CAPACITY];
    int length = global_length(function);
    write_options(doc, function->options);
    if (in_table && is_first_of_its_global(function)) {
        doc_write(doc, "\n");
        if (!is_member) doc_write(doc, "---%s\n", describe_help(function));
        doc_write(doc, "---@class %.*s_library\n", length, function->name);
        if (!is_member)
            doc_write(doc, "---@overload fun%s\n", describe_signature(function, signature));
        doc_write(doc, "%.*s = {}\n", length, function->name);
    }
    if (is_member || !in_table) write_function(doc, function, NULL);
}

char *generate_annotations(void) {
    DocWriter doc = {0};
    doc_write(&doc, "%s", preamble);
    for (const ApiArea *const *area = api_areas; *area; area++) {
        for (const ApiType *const *type = (*area)->types; type && *type; type++)
            write_type(&doc, *type);
        for (const OptionTable *const *table = (*area)->tables; table && *table; table++)
            write_options(&doc, *table);
    }
    for (int i = 0; function_at(i); i++) {
        if (!is_standard(function_at(i))) write_global(&doc, function_at(i));
    }
    write_aliases(&doc);
    return doc_finish(&doc);
}

char *generate_editor_settings(const char *const *libraries) {
    DocWriter doc = {0};
    doc_write(&doc, "{\n"
                    "  \"runtime.version\": \"Lua 5.4\",\n"
                    "  \"runtime.builtin\": { \"os\": \"disable\", \"io\": \"disable\", "
                    "\"debug\": \"disable\" },\n"
                    "  \"workspace.checkThirdParty\": false,\n"
                    "  \"workspace.library\": [");
    for (int i = 0; libraries[i]; i++) doc_write(&doc, "%s\"%s\"", i > 0 ? ", " : "", libraries[i]);
    doc_write(&doc, "]\n}\n");
    return doc_finish(&doc);
}

static void write_luacheck_fields(DocWriter *doc, const ApiFunction *first) {
    doc_write(doc, "  %.*s = {\n    fields = {\n", global_length(first), first->name);
    for (int i = 0; function_at(i); i++) {
        const char *dot = strchr(function_at(i)->name, '.');
        if (dot && share_a_global(function_at(i), first))
            doc_write(doc, "      \"%s\",\n", dot + 1);
    }
    doc_write(doc, "    },\n  },\n");
}

char *generate_luacheck_settings(void) {
    DocWriter doc = {0};
    doc_write(&doc,
              "-- Generated from the tables in src by `build/tests/app_generated --write`.\n"
              "std = \"lua54\"\n"
              "max_line_length = false -- stylua sees to that.\n"
              "not_globals = { \"os\", \"io\", \"debug\", \"package\", \"dofile\", \"loadfile\" }\n"
              "exclude_files = { \"scripts/types\" }\n"
              "files[\"scenes/lessons\"] = { unused_args = false } -- An exercise is to use them.\n"
              "read_globals = {\n");
    for (int i = 0; function_at(i); i++) {
        const ApiFunction *function = function_at(i);
        if (is_standard(function) || !is_first_of_its_global(function)) continue;
        if (global_is_a_table(function))
            write_luacheck_fields(&doc, function);
        else
            doc_write(&doc, "  \"%s\",\n", function->name);
    }
    doc_write(&doc, "}\n");
    return doc_finish(&doc);
}
