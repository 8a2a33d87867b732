#include "base/json.h"

#include "base/memory.h"
#include "base/text.h"

#include <float.h>
#include <math.h>
#include <string.h>

static void append_quoted(Json *json, const char *text) {
    char *repaired = text_clone(text);
    text_repair_utf8(repaired);
    arrput(json->text, '"');
    for (const char *c = repaired; *c; c++) {
        if ((unsigned char)*c < ' ') {
            char escape[8];
            text_format(escape, sizeof escape, "\\u%04x", *c);
            text_push(&json->text, escape);
            continue;
        }
        if (*c == '"' || *c == '\\') arrput(json->text, '\\');
        arrput(json->text, *c);
    }
    arrput(json->text, '"');
    free(repaired);
}

static void begin_value(Json *json, const char *key, const char *start) {
    if (arrlen(json->text) > 0 && !strchr("{[", arrlast(json->text))) text_push(&json->text, ", ");
    if (key) {
        append_quoted(json, key);
        text_push(&json->text, ": ");
    }
    text_push(&json->text, start);
}

void json_begin_object(Json *json, const char *key) {
    begin_value(json, key, "{");
}

void json_end_object(Json *json) {
    text_push(&json->text, "}");
}

void json_begin_array(Json *json, const char *key) {
    begin_value(json, key, "[");
}

void json_end_array(Json *json) {
    text_push(&json->text, "]");
}

void json_string(Json *json, const char *key, const char *text) {
    begin_value(json, key, "");
    append_quoted(json, text ? text : "");
}

void json_number(Json *json, const char *key, double number) {
    char text[NUMBER_TEXT_CAPACITY];
    begin_value(json, key, isfinite(number) ? text_from_number(text, number) : "null");
}

void json_numbers(Json *json, const char *key, const double *numbers, int count) {
    json_begin_array(json, key);
    for (int i = 0; i < count; i++) json_number(json, NULL, numbers[i]);
    json_end_array(json);
}

void json_float(Json *json, const char *key, float number) {
    char text[NUMBER_TEXT_CAPACITY] = "null";
    if (isfinite(number))
        text_format(text, sizeof text, "%.*g", FLT_DECIMAL_DIG, number == 0 ? 0.0 : number);
    begin_value(json, key, text);
}

void json_floats(Json *json, const char *key, const float *numbers, int count) {
    json_begin_array(json, key);
    for (int i = 0; i < count; i++) json_float(json, NULL, numbers[i]);
    json_end_array(json);
}

void json_boolean(Json *json, const char *key, bool value) {
    begin_value(json, key, value ? "true" : "false");
}

void json_null(Json *json, const char *key) {
    begin_value(json, key, "null");
}

char *json_finish(Json *json) {
    char *text = memory_copy(json->text, arrlenu(json->text));
    arrfree(json->text);
    return text;
}
