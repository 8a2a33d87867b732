#include "script/first_frame.h"

Scene *scene_start(const SceneConfig *config, const Input *input, Error *error) {
    Scene *scene = scene_open(config, error);
    if (scene && (input ? scene_step(scene, input, 0, error) : scene_first_frame(scene, error)))
        return scene;
    scene_free(scene);
    return NULL;
}
