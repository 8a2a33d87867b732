#include "script/scene_models.h"

#include "base/text.h"
#include "script/runtime.h"
#include "system/path.h"
#include "world/import/import.h"

enum { TEXT_CAPACITY = 8 * PATH_CAPACITY };

ModelFile *const *scene_models(const Scene *scene) {
    return scene->models.files;
}

SceneConfig scene_config_sharing(SceneConfig config, const Scene *loaded) {
    config.stand_ins = scene_sources(loaded, &config.stand_in_count);
    config.images = scene_world(loaded)->images;
    config.models = scene_models(loaded);
    config.models_stand_in = config.models != NULL;
    return config;
}

bool scene_is_bare_model(const Scene *scene) {
    return model_has_extension(scene->path);
}

// To six figures, so that it suits a model of any size.
static double rounded(double number) {
    return text_round_to_digits(number, 6);
}

// Writes "name = value" between two other texts, unless it is the default.
static void append_option(char *text, const Option *option, OptionValue value, const char *before,
                          const char *after) {
    Vec3 v = value.vector;
    if (option->type == OPTION_NUMBER) value.number = rounded(value.number);
    if (option->type == OPTION_POINT)
        value.vector = (Vec3){rounded(v.x), rounded(v.y), rounded(v.z)};
    if (option_equal(option, value, option->initial) && !(option->flags & OPTION_NO_DEFAULT))
        return;
    char buffer[OPTION_TEXT_CAPACITY];
    text_append(text, TEXT_CAPACITY, "%s%s = %s%s", before, option->name,
                option_format(option, value, buffer), after);
}

static void append_camera(char *text, const Camera *camera) {
    text_append(text, TEXT_CAPACITY, "  camera = camera.%s {\n",
                controller_name(camera->controller));
    const Option *start[CAMERA_START_CAPACITY], *option;
    int count = camera_start_options(camera, start);
    for (int i = 0; i < count; i++)
        append_option(text, start[i], option_get(start[i], camera), "    ", ",\n");
    for (int i = 0; (option = options_at(controller_options(camera->controller), i)); i++) {
        unsigned unwanted = OPTION_SAVED | OPTION_STATE | OPTION_AT_CREATION | OPTION_NO_DEFAULT;
        if (text_equal(option->name, "ortho_height") &&
            camera->view.lens.projection == PROJECTION_PERSPECTIVE)
            continue;
        if (option->type != OPTION_CUSTOM && !(option->flags & unwanted))
            append_option(text, option, option_get(option, camera), "    ", ",\n");
    }
    text_append(text, TEXT_CAPACITY, "  },\n");
}

char *scene_describe_bare_model(Scene *scene, const char *file) {
    char *text = memory_new(TEXT_CAPACITY, 1), title[PATH_CAPACITY];
    text_append(
        text, TEXT_CAPACITY,
        "-- Change anything and save, or export the model again: the window follows at once.\n"
        "model { ");
    text_append_lua_string(text, TEXT_CAPACITY, file, '"');
    for (const char *const *name = (const char *const[]){"scale", "up", NULL}; *name; name++) {
        const Knob *knob = scene_find_knob(scene, *name, NULL);
        Option option = *knob->option;
        option.initial = knob->declared;
        append_option(text, &option, knob->value, ", ", "");
    }
    text_append(text, TEXT_CAPACITY, ", solid = true }\n\nscene {\n  title = ");
    scene_path_stem(path_name(file), title);
    text_append_lua_string(text, TEXT_CAPACITY, title, '"');
    text_append(text, TEXT_CAPACITY, ",\n");
    append_camera(text, scene_camera(scene));
    text_append(text, TEXT_CAPACITY,
                "  draw = require(\"props\").figure_at_target, -- Only for a follow camera.\n"
                "  light = {\n"
                "    light.sun { direction = { 0.5, -0.8, -0.45 }, intensity = 0.8 },\n"
                "    light.at_camera { intensity = 0.2 },\n"
                "  },\n}\n");
    return text;
}

bool scene_write_beside_model(Scene *scene, char path[PATH_CAPACITY], Error *error) {
    char buffer[PATH_CAPACITY], stem[PATH_CAPACITY];
    if (text_starts_with(scene->path, BUILTIN_PREFIX))
        return error_set(error, "a shipped model has no folder: use vantage new FOLDER --model");
    scene_path_stem(path_on_disk(buffer, scene->sources.base_folder, scene->path), stem);
    text_format(path, PATH_CAPACITY, "%s.lua", stem);
    char *text = scene_describe_bare_model(scene, path_name(scene->path));
    bool written = file_stamp(path).kind == FILE_MISSING
                       ? file_create(path, text, strlen(text), error)
                       : file_create_numbered(path, stem, ".lua", text, strlen(text), error);
    free(text);
    return written;
}
