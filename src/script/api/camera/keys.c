#include "script/api/camera/keys.h"

#include "script/api/camera/camera_value.h"
#include "script/api/options.h"

Bindings camera_keys(const Camera *camera) {
    return bindings_only(camera_value_of(camera)->keys, camera->controller->actions);
}

Command camera_command(const Camera *camera, const Input *input, double dt) {
    if (!camera_takes_input(camera)) return (Command){.viewport = input->now.viewport};
    Bindings keys = camera_keys(camera);
    return command_from_input(input, &camera->controls, &keys, dt);
}

// Each action that both have gets the keys of `from`; the others keep those that are still spare.
static void copy_keys(Camera *camera, const Camera *from) {
    Bindings source = camera_keys(from), *bindings = &camera_value_of(camera)->keys;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!(camera->controller->actions & from->controller->actions & ACTION_BIT(action)))
            continue;
        bindings_clear(bindings, action);
        for (Key key = 0; key < KEY_COUNT; key++)
            if (keys_have(source.keys[action], key))
                bindings_add(bindings, action, key, IGNORE_ERROR);
    }
}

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

static Action check_action_of(lua_State *L, int index, unsigned actions, const char *owner) {
    if (lua_type(L, index) != LUA_TSTRING)
        options_refuse(L, index, "keys", "each entry as action = key, such as forward = \"w\"");
    Action action;
    Error error;
    if (!action_parse(lua_tostring(L, index), &action, &error)) script_raise(L, &error);
    if (!(actions & ACTION_BIT(action)))
        script_fail(L, "'keys' names '%s', which %s has no use for", action_name(action), owner);
    return action;
}

static Action check_action(lua_State *L, int index, const Camera *camera) {
    const Controller *controller = camera->controller;
    return check_action_of(L, index, controller->actions, controller->options->name);
}

void keys_read(lua_State *L, int index, Bindings *bindings, unsigned actions, const char *owner) {
    if (!lua_istable(L, index)) options_refuse(L, index, "keys", "a table such as { run = \"r\" }");
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
        check_action_of(L, lua_gettop(L) - 1, actions, owner);
    Bindings changed = *bindings;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        lua_pushstring(L, action_name(action));
        if (lua_rawget(L, index) != LUA_TNIL) rebind(L, &changed, action);
        lua_pop(L, 1);
    }
    *bindings = changed;
}

void camera_read_keys(lua_State *L, int index, Camera *camera) {
    Camera *const *other = api_test(L, index, &camera_keys_type);
    const Controller *controller = camera->controller;
    if (other)
        copy_keys(camera, *other);
    else
        keys_read(L, index, &camera_value_of(camera)->keys, controller->actions,
                  controller->options->name);
}

// `cam.keys` points to the camera, and keeps it alive, so that `cam.keys.run = "r"` takes effect.
void camera_push_keys(lua_State *L, int index) {
    *(Camera **)api_new(L, &camera_keys_type, sizeof(Camera *), 1) = camera_binding_test(L, index);
    lua_pushvalue(L, index);
    lua_setiuservalue(L, -2, 1);
}

static Camera *check_owner(lua_State *L) {
    return *(Camera **)api_check(L, 1, &camera_keys_type);
}

static void push_key_names(lua_State *L, const Camera *camera, Action action) {
    lua_newtable(L);
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (!keys_have(camera_value_of(camera)->keys.keys[action], key)) continue;
        lua_pushstring(L, key_name(key));
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
}

static int keys_index(lua_State *L) {
    const Camera *camera = check_owner(L);
    push_key_names(L, camera, check_action(L, 2, camera));
    return 1;
}

static int keys_newindex(lua_State *L) {
    Camera *camera = check_owner(L);
    Bindings bindings = camera_value_of(camera)->keys;
    rebind(L, &bindings, check_action(L, 2, camera));
    camera_value_of(camera)->keys = bindings;
    return 0;
}

static int keys_next(lua_State *L) {
    const Camera *camera = check_owner(L);
    Action action = lua_isnoneornil(L, 2) ? 0 : check_action(L, 2, camera) + 1;
    while (action < ACTION_COUNT && !controller_uses(camera->controller, action)) action++;
    if (action == ACTION_COUNT) return 0;
    lua_pushstring(L, action_name(action));
    push_key_names(L, camera, action);
    return 2;
}

static int keys_pairs(lua_State *L) {
    lua_pushcfunction(L, keys_next);
    lua_pushvalue(L, 1);
    return 2;
}

#define ACTION(name, help)                                                                         \
    { name, "Key|Key[]|false|nil", help }

const ApiType camera_keys_type = {
    .name = "CameraKeys",
    .help = "Keys for a camera's actions. One that is left out keeps its own, `false` takes them "
            "away, and a key that is named here leaves the action that had it. Each field of "
            "`cam.keys` reads as a list, and can be assigned.",
    .metamethods =
        (const luaL_Reg[]){
            {"__index", keys_index}, {"__newindex", keys_newindex}, {"__pairs", keys_pairs}, {0}},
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
            ACTION("jump", "Space."),
            {0},
        },
};
