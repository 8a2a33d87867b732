// Calls every function with arguments built from the input, and then uses what it made: real option
// names and stray ones, holding values of every kind. Each must be refused or give a sound frame.
#include "base/text.h"
#include "script/api/areas.h"
#include "script/scene.h"

#include <stdint.h>
#include <string.h>

enum { TEXT_CAPACITY = 1 << 14, DEEPEST = 3 };

typedef struct Script {
    const uint8_t *data;
    size_t size;
    char text[TEXT_CAPACITY];
} Script;

static const char *const values[] = {
    "0",
    "1",
    "-1",
    "2",
    "0.5",
    "90",
    "16/2",
    "1e-320",
    "1e30",
    "1e308",
    "-1e308",
    "1/0",
    "0/0",
    "2^31",
    "math.mininteger",
    "true",
    "false",
    "nil",
    "''",
    "'red'",
    "'#12'",
    "'#12345678'",
    "'w'",
    "'drag'",
    "'orthographic'",
    "'a\\0b'",
    "('x'):rep(5000)",
    "vec3(1,2,3)",
    "vec3()",
    "vec3(0/0)",
    "vec3(1e308)",
    "quat{yaw=30}",
    "mat4()",
    "print",
    "function() return 1 end",
    "function() end",
    "checker{}",
    "light.sun{}",
    "camera.orbit{}",
    "input",
    "_G",
    "{0,1,0}",
    "{{0,0,0},{1,0,0},{0,1,0}}",
    "{{1,2,3}}",
    "{'a','b'}",
    "setmetatable({},{__index=error,__len=error})",
};

static const char *const stray_keys[] = {"x",      "y",       "z",         "r",     "yaw",
                                         "pitch",  "forward", "min",       "[1]",   "[0.5]",
                                         "[true]", "[{}]",    "['at\\0']", "colour"};

// What may stand between a value and some arguments.
static const char *const uses[] = {"",
                                   "*",
                                   "+",
                                   "/",
                                   "%",
                                   "^",
                                   "..",
                                   "==",
                                   ":look_at",
                                   ":project",
                                   ":ray",
                                   ":view_matrix",
                                   ":projection_matrix",
                                   ":slerp",
                                   ":lerp",
                                   ":angle",
                                   ":inverse",
                                   ":transform",
                                   ":get",
                                   ":column"};

static int choose(Script *script, int count) {
    if (script->size == 0) return 0;
    script->size--;
    return *script->data++ % count;
}

static void put(Script *script, const char *text) {
    text_append(script->text, TEXT_CAPACITY, "%s", text);
}

static void put_table(Script *script, const OptionTable *table, int depth);

static void put_value(Script *script, int depth) {
    int choice = choose(script, COUNT_OF(values) + (depth < DEEPEST ? 12 : 0));
    if (choice < COUNT_OF(values))
        put(script, values[choice]);
    else
        put_table(script, NULL, depth + 1);
}

static void put_table(Script *script, const OptionTable *table, int depth) {
    put(script, "{");
    for (int count = choose(script, 6); count > 0; count--) {
        int choice = choose(script, 3 * COUNT_OF(stray_keys));
        const Option *option = table ? options_at(table, choice) : NULL;
        if (option || choice % 3 == 0) {
            put(script, option ? option->name : stray_keys[choice / 3]);
            put(script, "=");
        }
        put_value(script, depth);
        put(script, ",");
    }
    put(script, "}");
}

static const ApiFunction *choose_function(Script *script) {
    for (int skip = choose(script, 256);;) {
        for (const ApiArea *const *area = api_areas; *area; area++) {
            for (const ApiFunction *function = (*area)->functions; function->name; function++) {
                if (skip-- == 0) return function;
            }
        }
    }
}

// Up to five values, and then any table of options.
static void put_arguments(Script *script, const OptionTable *table) {
    put(script, "(");
    for (int count = choose(script, 6); count > 0; count--) {
        put_value(script, 0);
        put(script, table || count > 1 ? "," : "");
    }
    if (table) put_table(script, table, 0);
    put(script, ")");
}

static void put_use(Script *script, const OptionTable *table) {
    const Option *option = table ? options_at(table, choose(script, 40)) : NULL;
    put(script, " pcall(function() ");
    if (option) {
        text_append(script->text, TEXT_CAPACITY, "made.%s=", option->name);
        put_value(script, 0);
    } else {
        text_append(script->text, TEXT_CAPACITY, "return made%s",
                    uses[choose(script, COUNT_OF(uses))]);
        put_arguments(script, NULL);
    }
    put(script, " end)");
}

static void put_scene(Script *script) {
    const ApiFunction *function = choose_function(script);
    text_format(script->text, TEXT_CAPACITY, "local made = %s", function->name);
    put_arguments(script, function->options);
    put(script, " pcall(scene, {camera = made}) pcall(scene, {light = made})");
    for (int count = choose(script, 8); count > 0; count--) put_use(script, function->options);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Script script = {data, size, ""};
    put_scene(&script);
    SceneConfig config = scene_config("builtin:fuzz.lua");
    config.source = script.text;
    config.source_size = strlen(script.text);
    config.undeclared = true;
    config.host.print = scene_ignore_print;
    Error error = {0};
    Input input = input_create(DEFAULT_VIEWPORT);
    Scene *scene = scene_open(&config, &error);
    if (!scene && !error.message[0]) abort();
    for (int frame = 0; scene && frame < 2; frame++) {
        scene_step(scene, &input, frame / 60.0, &error);
        if (!vec3_is_finite(scene_view(scene).eye)) abort();
    }
    scene_free(scene);
    return 0;
}
