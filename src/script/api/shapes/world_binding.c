// The world's part in loading and stepping a scene.
#include "script/api/shapes/world_binding.h"

#include "script/areas.h"

void world_binding_open(lua_State *L) {
    Scene *scene = script_scene(L);
    scene->world_binding = memory_new(1, sizeof(WorldBinding));
    for (ShapeFunction maker = 0; maker < SHAPE_FUNCTION_COUNT; maker++)
        scene->world_binding->defaults[maker] = shape_options_default(maker);
    lua_newtable(L);
    scene->world_binding->image_numbers = luaL_ref(L, LUA_REGISTRYINDEX);
}

void world_binding_close(Scene *scene) {
    if (scene->world_binding) arrfree(scene->world_binding->transforms);
    free(scene->world_binding);
}

static Fog check_fog(lua_State *L, int index, Color background) {
    Fog fog = {.enabled = lua_toboolean(L, index)};
    options_reset(&fog_options, &fog);
    fog.color = background;
    if (lua_isboolean(L, index)) return fog;
    if (!lua_istable(L, index))
        options_refuse(L, index, "fog", "true, or a table such as { near = 10, far = 100 }");
    Given given;
    options_read(L, index, &fog_options, &fog, &given);
    if (fog.near >= fog.far)
        script_fail(L, "the fog's 'near' (%g) must be less than its 'far' (%g)", fog.near, fog.far);
    return fog;
}

void world_binding_declare(lua_State *L, int light, int fog, const Color *background) {
    World *world = script_scene(L)->world;
    Color backdrop = background ? *background : world->background;
    Fog checked = fog ? check_fog(L, fog, backdrop) : world->fog;
    lights_declare(L, light);
    world->background = backdrop;
    world->fog = checked;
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
