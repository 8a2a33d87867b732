#include "script/api/camera/saved_cameras.h"

#include "camera/camera_state.h"
#include "script/api/camera/lua_controller.h"
#include "script/api/camera/stages/stage_list.h"
#include "script/api/values.h"
#include "script/data/data.h"

static int number_of(const CameraBinding *binding, const Camera *camera) {
    return camera == &binding->blend.still ? 0 : camera_value_of(camera)->number;
}

// A camera with a name is known by that alone.
static int fingerprint_of(CameraValue *value) {
    if (!name_is_reserved(value->name))
        return (int)(stbds_hash_string(value->name, 0) % SAVED_NUMBER_LIMIT);
    const Camera *camera = &value->declared;
    size_t hash = stbds_hash_string((char *)camera->controller->name, 0);
    const Option *option;
    for (int i = 0; (option = options_at(camera->controller->options, i)); i++) {
        char text[OPTION_TEXT_CAPACITY];
        if (option->type != OPTION_CUSTOM)
            hash = stbds_hash_string(option_format(option, option_get(option, camera), text), hash);
    }
    return (int)(hash % SAVED_NUMBER_LIMIT);
}

void camera_binding_finish_load(lua_State *L) {
    Scene *scene = script_scene(L);
    CameraBinding *binding = scene->camera_binding;
    for (int i = 0; i < arrlen(binding->loaded); i++) {
        CameraValue *value = binding->loaded[i];
        value->start = value->camera;
        binding->fingerprints.of[binding->fingerprints.count++] = fingerprint_of(value);
    }
    binding->first = number_of(binding, active_camera(scene));
}

static void push_saved_blend(lua_State *L, const Blend *blend) {
    lua_newtable(L);
    for (int i = 0; i < blend->count; i++) {
        lua_newtable(L);
        put_number(L, "camera",
                   number_of(script_scene(L)->camera_binding, blend->layers[i].camera));
        put_number(L, "elapsed", blend->layers[i].elapsed);
        put_number(L, "seconds", blend->layers[i].seconds);
        if (blend->layers[i].easing) put_number(L, "easing", blend->layers[i].easing);
        lua_rawseti(L, -2, i + 1);
    }
}

void camera_binding_save(lua_State *L, bool anchored) {
    const CameraBinding *binding = script_scene(L)->camera_binding;
    lua_newtable(L);
    int state = lua_gettop(L);
    const CameraValue *value;
    for (int n = 1; (value = camera_push_loaded(L, n)); n++, lua_settop(L, state)) {
        char text[CAMERA_STATE_CAPACITY];
        camera_save(&value->camera, &value->start, text);
        if (anchored) camera_anchor(text);
        lua_newtable(L);
        lua_pushstring(L, text);
        lua_setfield(L, -2, "state");
        put_number(L, "fingerprint", binding->fingerprints.of[n - 1]);
        if (value->declared.controller->scripted) {
            lua_getiuservalue(L, state + 1, CAMERA_FIELDS);
            lua_setfield(L, -2, "fields");
        }
        stage_list_save(L, state + 1, state + 2);
        lua_rawseti(L, state, n);
    }
    lua_settop(L, state);
    impulses_save(L, state);
    put_number(L, "first", binding->first);
    push_saved_blend(L, &binding->blend);
    lua_setfield(L, state, "blend");
}

// The camera and its saved table are on top of the stack.
static void restore_camera(lua_State *L, CameraValue *value) {
    int saved = lua_gettop(L), self = saved - 1;
    if (lua_getfield(L, saved, "state") != LUA_TSTRING) return;
    const World *world = script_scene(L)->world;
    if (!camera_restore(&value->camera, &value->start, lua_tostring(L, -1), &world->collider))
        return;
    stage_list_restore(L, self, saved);
    if (!value->camera.controller->scripted || lua_getfield(L, saved, "fields") != LUA_TTABLE)
        return;
    lua_getiuservalue(L, self, CAMERA_FIELDS);
    data_merge(L, lua_gettop(L), lua_gettop(L) - 1, 0);
    lua_controller_fill_state(L, self);
}

static void restore_blend(lua_State *L, int layers, const Renumbering *renumbering) {
    Blend *blend = &script_scene(L)->camera_binding->blend;
    bool first = true;
    for (int i = 1; i <= BLEND_LAYER_LIMIT && lua_rawgeti(L, layers, i) == LUA_TTABLE; i++) {
        int layer = lua_gettop(L);
        if (camera_push_loaded(
                L, renumbered(renumbering, (int)get_saved_number(L, layer, "camera")))) {
            camera_activate(L, layer + 1, first ? 0 : get_saved_number(L, layer, "seconds"),
                            (Easing)fmin(get_saved_number(L, layer, "easing"), EASING_OUT));
            blend->layers[blend->count - 1].elapsed = get_saved_number(L, layer, "elapsed");
            first = false;
        }
        lua_settop(L, layers);
    }
}

static CameraFingerprints read_fingerprints(lua_State *L, int state) {
    CameraFingerprints fingerprints = {0};
    int top = lua_gettop(L);
    while (fingerprints.count < CAMERA_MATCH_CAPACITY &&
           lua_rawgeti(L, state, fingerprints.count + 1) == LUA_TTABLE) {
        fingerprints.of[fingerprints.count++] = (int)get_saved_number(L, top + 1, "fingerprint");
        lua_settop(L, top);
    }
    lua_settop(L, top);
    return fingerprints;
}

void camera_binding_restore(lua_State *L, int state) {
    const CameraBinding *binding = script_scene(L)->camera_binding;
    int top = lua_gettop(L);
    impulses_restore(L, state);
    CameraFingerprints saved = read_fingerprints(L, state);
    Renumbering renumbering = camera_match(&saved, &binding->fingerprints);
    // If the file now starts with another camera, that edit wins.
    if (renumbered(&renumbering, (int)get_saved_number(L, state, "first")) == binding->first &&
        lua_getfield(L, state, "blend") == LUA_TTABLE)
        restore_blend(L, lua_gettop(L), &renumbering);
    for (int n = 1; n <= saved.count; n++) {
        lua_settop(L, top);
        CameraValue *value = camera_push_loaded(L, renumbered(&renumbering, n));
        lua_rawgeti(L, state, n);
        if (value) restore_camera(L, value);
    }
    lua_settop(L, top);
}
