// The reference manual, in Markdown.
#include "app/generate/generated.h"
#include "app/generate/page.h"
#include "base/text.h"
#include "input/key.h"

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

// A bar would end the cell, even inside code.
static void write_cell(Page *page, const char *text, bool code) {
    const char *quote = code && text[0] ? "`" : "";
    page_write(page, " %s", quote);
    for (; *text; text++) page_write(page, *text == '|' ? "\\%c" : "%c", *text);
    page_write(page, "%s |", quote);
}

static void write_option(Page *page, const Option *option) {
    char phrase[PHRASE_CAPACITY];
    page_write(page, "|");
    write_cell(page, option->name, true);
    write_cell(page, phrase_type(option, phrase), true);
    if (option->flags & OPTION_REQUIRED)
        write_cell(page, "required", false);
    else
        write_cell(page, phrase_default(option, phrase), true);
    write_cell(page, phrase_range(option, phrase), false);
    write_cell(page, option->unit ? option->unit : "", false);
    write_cell(page, option->help, false);
    page_write(page, "\n");
}

static void write_options(Page *page, const OptionTable *table) {
    if (table->count > 0) {
        page_write(
            page,
            "| Option | Type | Default | Range | Unit | Meaning |\n|---|---|---|---|---|---|\n");
        for (int i = 0; i < table->count; i++) write_option(page, &table->options[i]);
        page_write(page, "\n");
    }
    for (const OptionTable *parent = table->parent; parent; parent = parent->parent) {
        char class[PHRASE_CAPACITY];
        const char *before = parent == table->parent ? "It also takes" : " and";
        page_write(page, "%s `%s`%s", before, phrase_class(parent, class),
                   parent->parent ? "" : ".\n\n");
    }
}

// Describes a table and its ancestors under headings of their own, unless that has been done.
static void write_shared_options(Page *page, const OptionTable *table) {
    for (; table; table = table->parent) {
        if (!page_is_new(page, table)) continue;
        char class[PHRASE_CAPACITY];
        page_write(page, "### %s\n\n%s\n\n", phrase_class(table, class), table->help);
        write_options(page, table);
    }
}

static void write_function(Page *page, const ApiFunction *function) {
    char signature[PHRASE_CAPACITY];
    const char *text = phrase_signature(function, signature);
    page_write(page, "### %s\n\n`%s%s`\n\n%s\n\n", function->name, function->name, text,
               phrase_help(function));
    if (function->options && page_is_new(page, function->options))
        write_options(page, function->options);
}

static void write_member(Page *page, const char *member, const char *help) {
    page_write(page, "|");
    write_cell(page, member, true);
    write_cell(page, help, false);
    page_write(page, "\n");
}

static void write_type(Page *page, const ApiType *type) {
    char member[PHRASE_CAPACITY], signature[PHRASE_CAPACITY];
    page_write(page, "### Type %s\n\n%s\n\n", type->name, type->help);
    if (!type->fields && !type->methods) return;
    page_write(page, "| Member | Meaning |\n|---|---|\n");
    for (const ApiField *field = type->fields; field && field->name; field++) {
        text_format(member, sizeof member, ".%s: %s", field->name, field->type);
        write_member(page, member, field->help);
    }
    for (const ApiFunction *method = type->methods; method && method->name; method++) {
        text_format(member, sizeof member, ":%s%s", method->name,
                    phrase_signature(method, signature));
        write_member(page, member, phrase_help(method));
    }
    page_write(page, "\n");
}

static void write_area(Page *page, const ApiArea *area) {
    page_write(page, "## %s\n\n%s\n\n", area->title, area->help);
    for (const ApiFunction *function = area->functions; function && function->name; function++)
        write_function(page, function);
    for (const ApiFunction *function = area->functions; function && function->name; function++)
        write_shared_options(page, function->options ? function->options->parent : NULL);
    for (const OptionTable *const *table = area->tables; table && *table; table++)
        write_shared_options(page, *table);
    for (const ApiType *const *type = area->types; type && *type; type++) write_type(page, *type);
}

static void write_contents(Page *page) {
    page_write(page, "| Section | Functions |\n|---|---|\n");
    for (const ApiArea *const *area = api_areas; *area; area++) {
        page_write(page, "| [%s](#", (*area)->title);
        for (const char *at = (*area)->title; *at; at++) {
            if (*at != ',') page_write(page, "%c", *at == ' ' ? '-' : text_lower(*at));
        }
        page_write(page, ") |");
        for (const ApiFunction *function = (*area)->functions; function && function->name;
             function++)
            page_write(page, " `%s`", function->name);
        page_write(page, " |\n");
    }
    page_write(page, "\n");
}

static void write_names(Page *page) {
    page_write(page, "## Names of keys and axes\n\nKeys and buttons:");
    for (Key key = KEY_NONE + 1; key < KEY_COUNT; key++) page_write(page, " `%s`", key_name(key));
    page_write(page, "\n\nAxes:");
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) page_write(page, " `%s`", axis_name(axis));
    page_write(page, "\n");
}

char *generate_reference(void) {
    Page page = {0};
    page_write(&page, "%s", introduction);
    write_contents(&page);
    for (const ApiArea *const *area = api_areas; *area; area++) write_area(&page, *area);
    write_names(&page);
    return page_finish(&page);
}
