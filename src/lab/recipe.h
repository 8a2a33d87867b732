// All that it takes to load a scene again exactly as it is now, whatever becomes of its files. A
// Recipe owns everything in it; {0} may be freed.
#pragma once

#include "lab/tuning.h"

typedef struct Recipe {
    char *path;
    Source *sources; // These stand in for files, and any others are read: an stb_ds array.
    Tuning tuning;
} Recipe;

// Copies its arguments.
Recipe recipe_make(const char *path, const Source *sources, int count, const Tuning *tuning);
Recipe recipe_of_scene(const Scene *scene, const Tuning *tuning);
Recipe recipe_clone(const Recipe *recipe);

void recipe_free(Recipe *recipe);
