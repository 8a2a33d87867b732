// Writes JSON on one line, placing the commas and escaping the text. Each function takes the
// value's key, which is NULL at the top and inside an array. A Json starts as {0}.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct Json {
    char *text; // An stb_ds array, with no zero byte after it.
} Json;

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);

// Bytes that are not UTF-8 become question marks. NULL is written as "".
void json_string(Json *json, const char *key, const char *text);

// A number that is not finite is written as null.
void json_number(Json *json, const char *key, double number);
void json_numbers(Json *json, const char *key, const double *numbers, int count);

// The same with only the digits that a float needs.
void json_float(Json *json, const char *key, float number);
void json_floats(Json *json, const char *key, const float *numbers, int count);

void json_boolean(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);

// Returns the text, and leaves the writer empty. Release the text with free.
char *json_finish(Json *json);

// Prints the text as a line, and leaves the writer empty.
void json_print(Json *json, FILE *stream);
