// The API's tables for the page's completion and hover help: `Api` in src/web/engine/types.ts.
#include "app/page/page.h"

#include "app/generate/doc_writer.h"
#include "base/embedded.h"
#include "base/json.h"
#include "base/text.h"
#include "script/api/areas.h"

extern const EmbeddedFile embedded_library[];

typedef struct ApiWriter {
    Json json;
    DocWriter mentions; // Only its list of tables is used.
} ApiWriter;

static void mention_table(ApiWriter *writer, const OptionTable *table) {
    char phrase[PHRASE_CAPACITY];
    json_string(&writer->json, "options", table ? describe_class(table, phrase) : "");
    if (table) doc_first_mention(&writer->mentions, table);
}

static void write_functions(ApiWriter *writer, const ApiFunction *functions) {
    Json *json = &writer->json;
    char phrase[PHRASE_CAPACITY];
    for (const ApiFunction *function = functions; function && function->name; function++) {
        json_begin_object(json, NULL);
        json_string(json, "name", function->name);
        json_string(json, "signature", describe_signature(function, phrase));
        json_string(json, "help", describe_help(function));
        mention_table(writer, function->options);
        json_end_object(json);
    }
}

static void write_type(ApiWriter *writer, const ApiType *type) {
    Json *json = &writer->json;
    json_begin_object(json, NULL);
    json_string(json, "name", type->name);
    json_string(json, "help", type->help);
    json_begin_array(json, "fields");
    for (const ApiField *field = type->fields; field && field->name; field++) {
        json_begin_object(json, NULL);
        json_string(json, "name", field->name);
        json_string(json, "type", field->type);
        json_string(json, "help", field->help);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "methods");
    write_functions(writer, type->methods);
    json_end_array(json);
    mention_table(writer, type->options);
    json_end_object(json);
}

static void write_table(Json *json, const OptionTable *table) {
    char phrase[PHRASE_CAPACITY];
    json_begin_array(json, describe_class(table, phrase));
    const Option *option;
    for (int i = 0; (option = options_at(table, i)); i++) {
        json_begin_object(json, NULL);
        json_string(json, "name", option->name);
        json_string(json, "type", describe_type(option, phrase));
        json_string(json, "help", option->help);
        json_string(json, "unit", option->unit);
        json_string(json, "range", describe_range(option, phrase));
        json_string(json, "default", describe_default(option, phrase));
        json_boolean(json, "required", option->flags & OPTION_REQUIRED);
        json_begin_array(json, "choices");
        for (const char *const *choice = option->choices; choice && *choice; choice++)
            json_string(json, NULL, *choice);
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_names(Json *json) {
    json_begin_array(json, "colors");
    for (int i = 0; color_name(i); i++) json_string(json, NULL, color_name(i));
    json_end_array(json);
    json_begin_array(json, "keys");
    for (Key key = KEY_NONE + 1; key < KEY_COUNT; key++) json_string(json, NULL, key_name(key));
    json_end_array(json);
    json_begin_array(json, "modules");
    for (const EmbeddedFile *file = embedded_library; file->name; file++) {
        char name[PATH_CAPACITY];
        scene_path_stem(file->name, name);
        json_string(json, NULL, name);
    }
    json_end_array(json);
}

char *page_api(void) {
    ApiWriter writer = {0};
    Json *json = &writer.json;
    json_begin_object(json, NULL);
    json_begin_array(json, "functions");
    for (const ApiArea *const *area = api_areas; *area; area++)
        write_functions(&writer, (*area)->functions);
    json_end_array(json);

    json_begin_array(json, "types");
    for (const ApiArea *const *area = api_areas; *area; area++) {
        for (const ApiType *const *type = (*area)->types; type && *type; type++)
            write_type(&writer, *type);
        for (const OptionTable *const *table = (*area)->tables; table && *table; table++)
            doc_first_mention(&writer.mentions, *table);
    }
    json_end_array(json);

    json_begin_object(json, "options");
    for (int i = 0; i < arrlen(writer.mentions.written); i++)
        write_table(json, writer.mentions.written[i]);
    json_end_object(json);
    arrfree(writer.mentions.written);
    write_names(json);
    json_end_object(json);
    return json_finish(json);
}
