#include "lab/recipe.h"

#include "base/text.h"

Recipe recipe_make(const char *path, const Source *sources, int count, const Tuning *tuning) {
    Recipe recipe = {.path = text_clone(path), .tuning = tuning_clone(tuning)};
    for (int i = 0; i < count; i++) {
        Source copy = {.path = text_clone(sources[i].path),
                       .bytes = memory_copy(sources[i].bytes, sources[i].size),
                       .size = sources[i].size};
        arrput(recipe.sources, copy);
    }
    return recipe;
}

Recipe recipe_of_scene(const Scene *scene, const Tuning *tuning) {
    int count;
    const Source *sources = scene_sources(scene, &count);
    return recipe_make(scene_path(scene), sources, count, tuning);
}

Recipe recipe_clone(const Recipe *recipe) {
    return recipe_make(recipe->path, recipe->sources, (int)arrlen(recipe->sources),
                       &recipe->tuning);
}

void recipe_free(Recipe *recipe) {
    for (int i = 0; i < arrlen(recipe->sources); i++) {
        free((char *)recipe->sources[i].path);
        free((char *)recipe->sources[i].bytes);
    }
    arrfree(recipe->sources);
    tuning_free(&recipe->tuning);
    free(recipe->path);
    *recipe = (Recipe){0};
}
