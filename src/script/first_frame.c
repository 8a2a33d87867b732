#include "script/first_frame.h"

Scene *scene_start(const SceneConfig *config, const Input *input, Error *error) {
    Scene *scene = scene_open(config, error);
    Input at_rest = input_create((Viewport){config->width, config->height});
    if (!scene || scene_step(scene, input ? input : &at_rest, 0, error)) return scene;
    scene_free(scene);
    return NULL;
}
