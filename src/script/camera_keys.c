// A camera's `keys` option: { turn_left = "left", run = { "r", "pad_a" }, up = false }.
#include "script/camera_binding.h"
#include "script/options.h"

static void add_key(lua_State *L, Bindings *bindings, Action action) {
    if (lua_type(L, -1) != LUA_TSTRING)
        options_refuse(L, -1, action_name(action), "a key's name, a list of them, or false");
    Key key;
    Error error;
    if (!key_parse(lua_tostring(L, -1), &key, &error) ||
        !bindings_add(bindings, action, key, &error))
        script_raise(L, &error);
}

// The keys are on top of the stack.
static void rebind(lua_State *L, Bindings *bindings, Action action) {
    bindings_clear(bindings, action);
    if (!lua_toboolean(L, -1)) return;
    if (!lua_istable(L, -1)) {
        add_key(L, bindings, action);
        return;
    }
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) add_key(L, bindings, action);
}

static void check_actions(lua_State *L, int index, const Controller *controller) {
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING)
            options_refuse(L, -1, "keys", "each entry as action = key, such as forward = \"w\"");
        Action action;
        Error error;
        if (!action_parse(lua_tostring(L, -2), &action, &error)) script_raise(L, &error);
        if (!(controller->actions & ACTION_BIT(action)))
            script_fail(L, "'keys' names '%s', which %s has no use for", action_name(action),
                        controller->options->name);
    }
}

void camera_read_keys(lua_State *L, int index, Camera *camera) {
    if (!lua_istable(L, index)) options_refuse(L, index, "keys", "a table such as { run = \"r\" }");
    check_actions(L, index, camera->controller);
    Bindings bindings = camera->controls.keys;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        lua_pushstring(L, action_name(action));
        if (lua_rawget(L, index) != LUA_TNIL) rebind(L, &bindings, action);
        lua_pop(L, 1);
    }
    camera->controls.keys = bindings;
}

void camera_push_keys(lua_State *L, const Camera *camera) {
    lua_newtable(L);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!(camera->controller->actions & ACTION_BIT(action))) continue;
        lua_newtable(L);
        for (Key key = 0; key < KEY_COUNT; key++) {
            if (!keys_have(camera->controls.keys.keys[action], key)) continue;
            lua_pushstring(L, key_name(key));
            lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
        }
        lua_setfield(L, -2, action_name(action));
    }
}

#define ACTION(name, help)                                                                         \
    { name, "Key|Key[]|false|nil", help }

const ApiType camera_keys_type = {
    .name = "CameraKeys",
    .help = "Keys for a camera's actions. One that is left out keeps its own, `false` takes them "
            "away, and a key that is named here leaves the action that had it. Reading `cam.keys` "
            "gives a copy: assign a table to change them.",
    .fields =
        (const ApiField[]){
            ACTION("forward", "W and Up."),
            ACTION("back", "S and Down."),
            ACTION("left", "A and Left."),
            ACTION("right", "D and Right."),
            ACTION("up", "E."),
            ACTION("down", "Q."),
            ACTION("run", "Shift."),
            ACTION("turn_left", "J."),
            ACTION("turn_right", "L."),
            ACTION("look_up", "I."),
            ACTION("look_down", "K."),
            ACTION("roll_left", "U."),
            ACTION("roll_right", "O."),
            ACTION("zoom_in", "The = key."),
            ACTION("zoom_out", "The - key."),
            ACTION("frame", "F."),
            {0},
        },
};
