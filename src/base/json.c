#include "base/json.h"

#include "base/memory.h"
#include "base/text.h"

#include <float.h>
#include <math.h>
#include <string.h>

static void append_quoted(Json *json, const char *text) {
    size_t start = arrlenu(json->text);
    arrput(json->text, '"');
    while (*text) {
        size_t plain = 0;
        while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\')
            plain++;
        arrappend(json->text, text, plain);
        text += plain;
        if (!*text) break;
        text_push_format(&json->text, *text < ' ' ? "\\u%04x" : "\\%c", *text);
        text++;
    }
    arrput(json->text, '\0');
    text_repair_utf8(json->text + start);
    arrlast(json->text) = '"';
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
    if (fabsf(number) < 1e9f && number == truncf(number))
        text_from_number(text, number);
    else if (isfinite(number))
        text_format(text, sizeof text, "%.*g", FLT_DECIMAL_DIG, number);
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
    return text_finish(&json->text);
}

void json_print(Json *json, FILE *stream) {
    fwrite(json->text, 1, arrlenu(json->text), stream);
    fputc('\n', stream);
    arrfree(json->text);
}
