// The reference manual, in Markdown.
#include "app/generate/api_files.h"
#include "app/generate/doc_writer.h"
#include "base/text.h"
#include "input/key.h"
#include "script/api/areas.h"

static const char introduction[] =
    "# Scene reference\n"
    "\n"
    "<!-- Generated from the tables in src by `build/tests/app_generated --write`. -->\n"
    "\n"
    "Every function, type and option that a scene can use. Y is up and the axes are right-handed. "
    "Units are\nmetres, seconds and degrees. A `?` marks an argument that may be left out, or a "
    "result that may be nil.\n"
    "\n"
    "| Type | Is written as |\n"
    "|---|---|\n"
    "| `Point` | `{ 1, 2, 3 }`, `{ x = 1, y = 2, z = 3 }` or a `vec3` |\n"
    "| `Area` | `{ 10, 20 }` or `{ x = 10, z = 20 }` |\n"
    "| `Color` | a CSS name, `\"#rrggbb\"`, `\"#rrggbbaa\"`, or `{ r, g, b }` or `{ r, g, b, a }` "
    "from 0 to 1 |\n"
    "| `Rotation` | `{ yaw = 90, pitch = 0, roll = 0 }`, with any of the three left out, or a "
    "`quat` |\n"
    "| `Key`, `Axis` | one of the [names of keys and axes](#names-of-keys-and-axes) |\n"
    "\n";

// Writes a table cell. An unescaped | would end it, even inside code.
static void write_cell(DocWriter *doc, const char *text, bool code) {
    const char *quote = code && text[0] ? "`" : "";
    doc_write(doc, " %s", quote);
    for (; *text; text++) doc_write(doc, *text == '|' ? "\\%c" : "%c", *text);
    doc_write(doc, "%s |", quote);
}

static void write_option(DocWriter *doc, const Option *option) {
    char phrase[PHRASE_CAPACITY];
    doc_write(doc, "|");
    write_cell(doc, option->name, true);
    write_cell(doc, describe_type(option, phrase), true);
    if (option->flags & OPTION_REQUIRED)
        write_cell(doc, "required", false);
    else
        write_cell(doc, describe_default(option, phrase), true);
    write_cell(doc, describe_range(option, phrase), false);
    write_cell(doc, option->unit ? option->unit : "", false);
    write_cell(doc, option->help, false);
    doc_write(doc, "\n");
}

static void write_options(DocWriter *doc, const OptionTable *table) {
    if (table->count > 0) {
        doc_write(
            doc,
            "| Option | Type | Default | Range | Unit | Meaning |\n|---|---|---|---|---|---|\n");
        for (int i = 0; i < table->count; i++) write_option(doc, &table->options[i]);
        doc_write(doc, "\n");
    }
    for (const OptionTable *parent = table->parent; parent; parent = parent->parent) {
        char class[PHRASE_CAPACITY];
        const char *before = parent == table->parent ? "It also takes" : " and";
        doc_write(doc, "%s `%s`%s", before, describe_class(parent, class),
                  parent->parent ? "" : ".\n\n");
    }
}

// Describes a table and its ancestors under headings of their own, unless that has been done.
static void write_shared_options(DocWriter *doc, const OptionTable *table) {
    for (; table; table = table->parent) {
        if (!doc_first_mention(doc, table)) continue;
        char class[PHRASE_CAPACITY];
        doc_write(doc, "### %s\n\n%s\n\n", describe_class(table, class), table->help);
        write_options(doc, table);
    }
}

static void write_function(DocWriter *doc, const ApiFunction *function) {
    char signature[PHRASE_CAPACITY];
    const char *text = describe_signature(function, signature);
    doc_write(doc, "### %s\n\n`%s%s`\n\n%s\n\n", function->name, function->name, text,
              describe_help(function));
    if (function->options && doc_first_mention(doc, function->options))
        write_options(doc, function->options);
}

static void write_member(DocWriter *doc, const char *member, const char *help) {
    doc_write(doc, "|");
    write_cell(doc, member, true);
    write_cell(doc, help, false);
    doc_write(doc, "\n");
}

static void write_type(DocWriter *doc, const ApiType *type) {
    char member[PHRASE_CAPACITY], signature[PHRASE_CAPACITY];
    doc_write(doc, "### Type %s\n\n%s\n\n", type->name, type->help);
    if (!type->fields && !type->methods) return;
    doc_write(doc, "| Member | Meaning |\n|---|---|\n");
    for (const ApiField *field = type->fields; field && field->name; field++) {
        text_format(member, sizeof member, ".%s: %s", field->name, field->type);
        write_member(doc, member, field->help);
    }
    for (const ApiFunction *method = type->methods; method && method->name; method++) {
        text_format(member, sizeof member, ":%s%s", method->name,
                    describe_signature(method, signature));
        write_member(doc, member, describe_help(method));
    }
    doc_write(doc, "\n");
}

static void write_area(DocWriter *doc, const ApiArea *area) {
    doc_write(doc, "## %s\n\n%s\n\n", area->title, area->help);
    for (const ApiFunction *function = area->functions; function && function->name; function++)
        write_function(doc, function);
    for (const ApiFunction *function = area->functions; function && function->name; function++)
        write_shared_options(doc, function->options ? function->options->parent : NULL);
    for (const OptionTable *const *table = area->tables; table && *table; table++)
        write_shared_options(doc, *table);
    for (const ApiType *const *type = area->types; type && *type; type++) write_type(doc, *type);
}

static void write_contents(DocWriter *doc) {
    doc_write(doc, "| Section | Functions |\n|---|---|\n");
    for (const ApiArea *const *area = api_areas; *area; area++) {
        doc_write(doc, "| [%s](#", (*area)->title);
        for (const char *at = (*area)->title; *at; at++) {
            if (*at != ',') doc_write(doc, "%c", *at == ' ' ? '-' : text_lower(*at));
        }
        doc_write(doc, ") |");
        for (const ApiFunction *function = (*area)->functions; function && function->name;
             function++)
            doc_write(doc, " `%s`", function->name);
        doc_write(doc, " |\n");
    }
    doc_write(doc, "\n");
}

static void write_names(DocWriter *doc) {
    doc_write(doc, "## Names of keys and axes\n\nKeys and buttons:");
    for (Key key = KEY_NONE + 1; key < KEY_COUNT; key++) doc_write(doc, " `%s`", key_name(key));
    doc_write(doc, "\n\nAxes:");
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) doc_write(doc, " `%s`", axis_name(axis));
    doc_write(doc, "\n");
}

char *generate_reference(void) {
    DocWriter doc = {0};
    doc_write(&doc, "%s", introduction);
    write_contents(&doc);
    for (const ApiArea *const *area = api_areas; *area; area++) write_area(&doc, *area);
    write_names(&doc);
    return doc_finish(&doc);
}
