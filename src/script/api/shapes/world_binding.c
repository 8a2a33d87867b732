#include "script/api/shapes/world_binding.h"

#include "script/errors/raise.h"
#include "script/runtime.h"

void world_binding_open(Scene *scene) {
    scene->world_binding = memory_new(1, sizeof(WorldBinding));
    for (ShapeFunction function = 0; function < SHAPE_FUNCTION_COUNT; function++)
        scene->world_binding->defaults[function] = shape_options_default(function);
}

void world_binding_close(Scene *scene) {
    if (!scene->world_binding) return;
    arrfree(scene->world_binding->transforms);
    arrfree(scene->world_binding->models);
    free(scene->world_binding);
}

void world_binding_finish_load(lua_State *L) {
    world_binding_check_balance(L);
    world_seal(script_scene(L)->world);
}

void world_binding_begin_frame(Scene *scene) {
    arrclear(scene->world_binding->transforms);
    world_begin_frame(scene->world);
}

void world_binding_end_frame(Scene *scene, Vec3 eye, bool whole) {
    if (whole) world_end_frame(scene->world, scene->dt);
    world_place_lights(scene->world, eye);
}

void world_binding_check_balance(lua_State *L) {
    const WorldBinding *binding = script_scene(L)->world_binding;
    if (arrlen(binding->transforms) == 0) return;
    CallSite site = arrlast(binding->transforms).site;
    Error error;
    error_at(&error, site.file ? site.file : "", site.line,
             "this transform.push has no transform.pop to undo it");
    script_raise(L, &error);
}
