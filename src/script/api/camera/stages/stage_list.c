#include "script/api/camera/stages/stage_list.h"

#include "script/api/camera/lua_controller.h"
#include "script/api/camera/stages/stages.h"
#include "script/api/options.h"
#include "script/data/data.h"

bool stage_list_test(lua_State *L, int index) {
    if (!lua_istable(L, index)) return false;
    lua_rawgeti(L, index, 1);
    bool is_stage = api_test(L, -1, &stage_type);
    lua_pop(L, 1);
    return is_stage;
}

void stage_list_read(lua_State *L, int camera, int list) {
    const char *wanted = "a list of stages, such as { stage.shake {} }";
    if (!lua_isnil(L, list) && !is_list(L, list)) options_refuse(L, list, "stages", wanted);
    if (lua_rawlen(L, list) > STAGE_LIMIT)
        script_fail(L, "too many stages: the limit is %d", STAGE_LIMIT);
    int count = (int)lua_rawlen(L, list);
    StageList stages = {.count = count};
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, list, i + 1);
        if (!api_test(L, -1, &stage_type)) options_refuse(L, -1, "stages", wanted);
        stages.at[i] = stage_value_attach(L, camera);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setiuservalue(L, camera, CAMERA_STAGES);
    CameraValue *value = api_test(L, camera, &camera_type);
    value->stages = stages;
    if (count == 0) value->camera.staged = (Staged){0};
}

// A copy, since the camera's own list is all that keeps its stages alive.
void stage_list_push(lua_State *L, int camera) {
    const CameraValue *value = api_test(L, camera, &camera_type);
    lua_createtable(L, value->stages.count, 0);
    lua_getiuservalue(L, camera, CAMERA_STAGES);
    for (int i = 1; i <= value->stages.count; i++) {
        lua_rawgeti(L, -1, i);
        lua_rawseti(L, -3, i);
    }
    lua_pop(L, 1);
}

void stage_list_save(lua_State *L, int camera, int saved) {
    const CameraValue *value = api_test(L, camera, &camera_type);
    if (value->stages.count == 0) return;
    lua_newtable(L);
    for (int i = 0; i < value->stages.count; i++) {
        const StageValue *stage = value->stages.at[i];
        if (stage->stand_in) {
            camera_push(L, stage->stand_in);
            lua_getiuservalue(L, -1, CAMERA_FIELDS);
            lua_remove(L, -2);
        } else {
            push_fields(L, stage->stage.kind->state, &stage->stage);
        }
        char label[KNOB_NAME_CAPACITY];
        lua_setfield(L, -2, stage_list_label(&value->stages, i, label));
    }
    lua_setfield(L, saved, "stages");
}

void stage_list_restore(lua_State *L, int camera, int saved) {
    CameraValue *value = api_test(L, camera, &camera_type);
    int top = lua_gettop(L), stages = top + 1, fields = top + 2;
    bool found = lua_getfield(L, saved, "stages") == LUA_TTABLE;
    for (int i = 0; found && i < value->stages.count; i++, lua_settop(L, stages)) {
        StageValue *stage = value->stages.at[i];
        char label[KNOB_NAME_CAPACITY];
        if (lua_getfield(L, stages, stage_list_label(&value->stages, i, label)) != LUA_TTABLE)
            continue;
        if (stage->stand_in) {
            camera_push(L, stage->stand_in);
            lua_getiuservalue(L, fields + 1, CAMERA_FIELDS);
            data_merge(L, fields + 2, fields, 0);
            lua_controller_fill_state(L, fields + 1);
        } else {
            read_fields(L, fields, stage->stage.kind->state, &stage->stage);
        }
        value->camera.snapped = false;
    }
    lua_settop(L, top);
}

void impulses_save(lua_State *L, int saved) {
    const Scene *scene = script_scene(L);
    lua_newtable(L);
    for (int i = 0; i < IMPULSE_LIMIT; i++) {
        const Impulse *impulse = &scene->camera_binding->impulses.list[i];
        if (impulse->start + impulse->duration <= scene->time) continue;
        push_fields(L, &impulse_state, impulse);
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
    if (lua_rawlen(L, -1) > 0)
        lua_setfield(L, saved, "impulses");
    else
        lua_pop(L, 1);
}

void impulses_restore(lua_State *L, int saved) {
    Impulses *impulses = &script_scene(L)->camera_binding->impulses;
    *impulses = (Impulses){0};
    int top = lua_gettop(L);
    bool found = lua_getfield(L, saved, "impulses") == LUA_TTABLE;
    for (int i = 0; found && i < IMPULSE_LIMIT; i++, lua_pop(L, 1))
        if (lua_rawgeti(L, top + 1, i + 1) == LUA_TTABLE)
            read_fields(L, top + 2, &impulse_state, &impulses->list[i]);
    lua_settop(L, top);
}
