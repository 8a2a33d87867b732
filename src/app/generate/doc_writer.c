#include "app/generate/doc_writer.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

bool doc_first_mention(DocWriter *doc, const OptionTable *table) {
    for (int i = 0; i < arrlen(doc->written); i++) {
        if (doc->written[i] == table) return false;
    }
    arrput(doc->written, table);
    return true;
}

char *doc_finish(DocWriter *doc) {
    arrfree(doc->written);
    return text_finish(&doc->text);
}

char *describe_type(const Option *option, char buffer[PHRASE_CAPACITY]) {
    static const char *const types[] = {
        [OPTION_NUMBER] = "number",     [OPTION_INTEGER] = "integer",  [OPTION_BOOLEAN] = "boolean",
        [OPTION_CHOICE] = "",           [OPTION_POINT] = "Point",      [OPTION_DIRECTION] = "Point",
        [OPTION_SIZE] = "number|Point", [OPTION_AREA] = "number|Area", [OPTION_COLOR] = "Color",
        [OPTION_ROTATION] = "Rotation", [OPTION_CUSTOM] = "any",
    };
    text_copy(buffer, PHRASE_CAPACITY, option->lua_type ? option->lua_type : types[option->type]);
    for (int i = 0; option->type == OPTION_CHOICE && option->choices[i]; i++)
        text_append(buffer, PHRASE_CAPACITY, "%s\"%s\"", i > 0 ? "|" : "", option->choices[i]);
    return buffer;
}

char *describe_range(const Option *option, char buffer[PHRASE_CAPACITY]) {
    Range range = option->range;
    if (range_is_open(range))
        buffer[0] = '\0';
    else if (isinf(range.max))
        text_format(buffer, PHRASE_CAPACITY, "%.10g or more", range.min);
    else if (isinf(range.min))
        text_format(buffer, PHRASE_CAPACITY, "up to %.10g", range.max);
    else
        text_format(buffer, PHRASE_CAPACITY, "%.9g to %.9g", range.min, range.max);
    return buffer;
}

char *describe_default(const Option *option, char buffer[PHRASE_CAPACITY]) {
    buffer[0] = '\0';
    if (option->type == OPTION_CUSTOM || option->flags & (OPTION_NO_DEFAULT | OPTION_REQUIRED))
        return buffer;
    OptionValue value = option->initial;
    if (option->type == OPTION_COLOR && value.color.a < 1) {
        value.color = (Color){round(value.color.r * 100) / 100, round(value.color.g * 100) / 100,
                              round(value.color.b * 100) / 100, value.color.a};
    }
    return option_format(option, value, buffer);
}

char *describe_class(const OptionTable *table, char buffer[PHRASE_CAPACITY]) {
    buffer[0] = '\0';
    for (const char *at = table->name; *at; at++) {
        if (!isalnum((unsigned char)*at)) continue;
        bool starts_word = at == table->name || !isalnum((unsigned char)at[-1]);
        text_append(buffer, PHRASE_CAPACITY, "%c", starts_word ? text_upper(*at) : *at);
    }
    text_append(buffer, PHRASE_CAPACITY, "Options");
    return buffer;
}

char *describe_signature(const ApiFunction *function, char buffer[PHRASE_CAPACITY]) {
    const char *rest = function->signature, *word;
    char class[PHRASE_CAPACITY];
    buffer[0] = '\0';
    while (function->options && (word = strstr(rest, "Options"))) {
        bool alone = !isalpha((unsigned char)word[-1]);
        text_append(buffer, PHRASE_CAPACITY, "%.*s%s", (int)(word - rest), rest,
                    alone ? describe_class(function->options, class) : "Options");
        rest = word + strlen("Options");
    }
    text_append(buffer, PHRASE_CAPACITY, "%s", rest);
    return buffer;
}

const char *describe_help(const ApiFunction *function) {
    return function->help ? function->help : function->options->help;
}
