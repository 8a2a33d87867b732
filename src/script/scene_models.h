// What a host may ask about a scene's models.
#pragma once

#include "script/sandbox/model_files.h"
#include "script/scene.h"

// Every model that it has read, as an stb_ds array. A model that is opened alone is the first.
ModelFile *const *scene_models(const Scene *scene);

// `config` for another load of the same scene, which uses the models, images and other files of
// `loaded` and reads none of them again. It holds until `loaded` is stepped or freed.
SceneConfig scene_config_sharing(SceneConfig config, const Scene *loaded);

// Whether its path is a model's, so that there is no Lua file to edit or to save values in.
bool scene_is_bare_model(const Scene *scene);

#define BARE_MODEL_HINT                                                                            \
    "a model cannot hold values; use Make a scene file in the panel, or vantage new FOLDER "       \
    "--model FILE"

// For such a scene: the text of a scene file that shows the model, which it calls `file`, with the
// present camera and settings. Release it with free.
char *scene_describe_bare_model(Scene *scene, const char *file);

// Writes that text beside the model, under a name that is free, and gives its path.
bool scene_write_beside_model(Scene *scene, char path[PATH_CAPACITY], Error *error);
