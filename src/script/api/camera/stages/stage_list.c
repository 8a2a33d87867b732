#include "script/api/camera/stages/stage_list.h"

#include "script/api/camera/lua_controller.h"
#include "script/api/camera/stages/stage_value.h"
#include "script/api/options.h"
#include "script/data.h"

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
    StageValue *stages[STAGE_LIMIT];
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, list, i + 1);
        if (!api_test(L, -1, &stage_type)) options_refuse(L, -1, "stages", wanted);
        stages[i] = stage_value_attach(L, camera);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setiuservalue(L, camera, CAMERA_STAGES);
    CameraValue *value = api_test(L, camera, &camera_type);
    for (int i = 0; i < count; i++) value->stages[i] = stages[i];
    value->stage_count = count;
    if (count == 0) value->camera.staged = (Staged){0};
}

// A copy, since the camera's own list is all that keeps its stages alive.
void stage_list_push(lua_State *L, int camera) {
    const CameraValue *value = api_test(L, camera, &camera_type);
    lua_createtable(L, value->stage_count, 0);
    lua_getiuservalue(L, camera, CAMERA_STAGES);
    for (int i = 1; i <= value->stage_count; i++) {
        lua_rawgeti(L, -1, i);
        lua_rawseti(L, -3, i);
    }
    lua_pop(L, 1);
}

static const char *label_of(const CameraValue *value, int index, char label[KNOB_NAME_CAPACITY]) {
    const char *name = stage_value_name(value->stages[index]);
    int number = 1;
    for (int i = 0; i < index; i++) number += text_equal(stage_value_name(value->stages[i]), name);
    text_copy(label, KNOB_NAME_CAPACITY, name);
    if (number > 1) text_append(label, KNOB_NAME_CAPACITY, "%d", number);
    return label;
}

void stage_list_add_knobs(Knobs *knobs, const CameraValue *value) {
    for (int i = 0; i < value->stage_count; i++) {
        StageValue *stage = value->stages[i];
        const CameraValue *stand_in = stage->stand_in;
        char label[KNOB_NAME_CAPACITY], path[2 * KNOB_NAME_CAPACITY];
        text_format(path, sizeof path, "%s.%s", value->name, label_of(value, i, label));
        knobs_add(knobs,
                  (KnobSource){
                      .kind = KNOB_STAGE,
                      .camera = value->number,
                      .prefix = path,
                      .maker = stage_value_options(stage)->name,
                      .table = stage_value_options(stage),
                      .object = stage_value_object(stage),
                      .declared = stand_in ? (const void *)&stand_in->declared : &stage->declared,
                      .site = stage->site,
                      .set = stand_in ? NULL : stage_set_knob,
                  });
    }
}

void stage_list_restart(CameraValue *value) {
    for (int i = 0; i < value->stage_count; i++)
        if (!value->stages[i]->stand_in) stage_restart(&value->stages[i]->stage);
}

void stage_list_save(lua_State *L, int camera, int saved) {
    const CameraValue *value = api_test(L, camera, &camera_type);
    if (value->stage_count == 0) return;
    lua_newtable(L);
    for (int i = 0; i < value->stage_count; i++) {
        const StageValue *stage = value->stages[i];
        if (stage->stand_in) {
            camera_push(L, &stage->stand_in->camera);
            lua_getiuservalue(L, -1, CAMERA_FIELDS);
            lua_remove(L, -2);
        } else {
            push_fields(L, stage->stage.kind->state, &stage->stage);
        }
        char label[KNOB_NAME_CAPACITY];
        lua_setfield(L, -2, label_of(value, i, label));
    }
    lua_setfield(L, saved, "stages");
}

void stage_list_restore(lua_State *L, int camera, int saved) {
    CameraValue *value = api_test(L, camera, &camera_type);
    int top = lua_gettop(L), stages = top + 1, fields = top + 2;
    bool found = lua_getfield(L, saved, "stages") == LUA_TTABLE;
    for (int i = 0; found && i < value->stage_count; i++, lua_settop(L, stages)) {
        StageValue *stage = value->stages[i];
        char label[KNOB_NAME_CAPACITY];
        if (lua_getfield(L, stages, label_of(value, i, label)) != LUA_TTABLE) continue;
        if (stage->stand_in) {
            camera_push(L, &stage->stand_in->camera);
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
