// The saved state: what a reload and the start of a recording take from one run to the next.
#include "script/state.h"

#include "script/api/actors/characters.h"
#include "script/api/actors/zones.h"
#include "script/api/camera/saved_cameras.h"
#include "script/api/keep.h"
#include "script/api/values.h"
#include "script/data/data.h"
#include "script/sandbox/guard.h"
#include "script/scene.h"

#define LONGEST_TIME 1e12

typedef struct Restoration {
    const char *later, *earlier;
} Restoration;

typedef struct Saving {
    bool anchored;
    char *text; // An stb_ds array.
} Saving;

static void write_state(lua_State *L, void *context) {
    Saving *saving = context;
    Scene *scene = script_scene(L);
    lua_newtable(L);
    put_number(L, "time", scene->time);
    put_number(L, "time_error", scene->time_error);
    camera_binding_save(L, saving->anchored);
    lua_setfield(L, 1, "cameras");
    if (scene->characters) {
        characters_save(L, saving->anchored);
        lua_setfield(L, 1, "characters");
    }
    if (scene->zones) {
        zones_save(L);
        lua_setfield(L, 1, "zones");
    }
    keep_push_all(L);
    lua_setfield(L, 1, "kept");
    if (data_write(L, 1, &saving->text) || scene->warned_of_keep) return;
    scene->warned_of_keep = true;
    script_print(scene, "a kept table holds something that is not plain data, such as a function; "
                        "that part will not survive a reload");
}

static bool run_as_load(Scene *scene, GuardedBody body, void *context, Error *error) {
    guard_begin(scene->guard, JOB_LOAD);
    bool ok = script_protect(scene, body, context, error);
    guard_end(scene->guard);
    return ok;
}

static char *save(Scene *scene, Saving saving, Error *error) {
    bool saved = run_as_load(scene, write_state, &saving, error);
    char *text = saved ? memory_copy(saving.text, arrlenu(saving.text)) : NULL;
    arrfree(saving.text);
    return text;
}

char *scene_save_state(Scene *scene, Error *error) {
    return save(scene, (Saving){0}, error);
}

char *scene_save_start(Scene *scene, Error *error) {
    return save(scene, (Saving){.anchored = true}, error);
}

static double read_time(lua_State *L, int state, const char *name) {
    lua_getfield(L, state, name);
    double seconds = lua_tonumber(L, -1);
    lua_pop(L, 1);
    if (!(fabs(seconds) < LONGEST_TIME)) data_refuse(L);
    return seconds;
}

// Pushes the state's table and returns its index.
static int restore_script(lua_State *L, Restoration texts) {
    Scene *scene = script_scene(L);
    int state = lua_gettop(L) + 1, kept = state + 1, earlier_kept = 0;
    data_read(L, texts.later);
    lua_getfield(L, state, "kept");
    if (texts.earlier) {
        data_read(L, texts.earlier);
        lua_getfield(L, -1, "kept");
        earlier_kept = lua_gettop(L);
    }
    scene->time = read_time(L, state, "time");
    scene->time_error = read_time(L, state, "time_error");
    keep_restore(L, kept, earlier_kept);
    lua_settop(L, state);
    return state;
}

void state_restore_script(lua_State *L, const char *text) {
    restore_script(L, (Restoration){.later = text});
}

void state_restore_cameras(lua_State *L, int state) {
    if (lua_getfield(L, state, "characters") == LUA_TTABLE) characters_restore(L, lua_gettop(L));
    if (lua_getfield(L, state, "cameras") == LUA_TTABLE) camera_binding_restore(L, lua_gettop(L));
    if (script_scene(L)->zones && lua_getfield(L, state, "zones") == LUA_TTABLE)
        zones_restore(L, lua_gettop(L));
}

static void restore_all(lua_State *L, void *context) {
    state_restore_cameras(L, restore_script(L, *(const Restoration *)context));
}

bool scene_restore(Scene *scene, const char *state, Error *error) {
    return run_as_load(scene, restore_all, &(Restoration){.later = state}, error);
}

bool scene_catch_up(Scene *scene, const char *state, Error *error) {
    const char *earlier = scene->starting_state ? scene->starting_state : "{}";
    return run_as_load(scene, restore_all, &(Restoration){state, earlier}, error);
}
