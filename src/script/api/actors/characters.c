#include "script/api/actors/characters.h"

#include "camera/controllers/steering.h"
#include "script/api/actors/character_value.h"
#include "script/api/camera/camera_value.h"
#include "script/api/camera/keys.h"
#include "script/api/camera/target_value.h"
#include "script/origins.h"

enum { CHARACTER_LIMIT = 256 };

enum { CHARACTER_ACTIONS = ACTIONS_WALK | ACTION_BIT(ACTION_JUMP) };

// ---- Stepping

// The yaw that is on screen, from the picture's right, which still serves when looking down.
static double shown_heading(const Scene *scene) {
    Vec3 right = quat_rotate(blend_view(&scene->camera_binding->blend).rotation, (Vec3){1, 0, 0});
    return degrees(atan2(-right.z, right.x));
}

// The gamepad that steers a character, counted from 1; 0 for any.
static int pad_of(const Scene *scene, const CharacterValue *value) {
    if (value->character.gamepad > 0) return value->character.gamepad;
    int players = 0, own = 0;
    for (int i = 0; i < arrlen(scene->characters); i++) {
        players += scene->characters[i]->takes_input;
        if (scene->characters[i] == value) own = players;
    }
    return players > 1 ? own : 0;
}

// The camera steps after its characters, so the turn that it is about to make is predicted.
static CharacterCommand steering_from_input(const Scene *scene, const CharacterValue *value) {
    if (!value->takes_input) return (CharacterCommand){0};
    int pad = pad_of(scene, value);
    Input input = pad > 0 ? input_of_pad(scene->input, pad) : *scene->input;
    Controls controls = {.dead_zone = DEFAULT_DEAD_ZONE};
    Command command = command_from_input(&input, &controls, &value->keys, scene->dt);
    CharacterCommand steering = {
        .run = command.run, .jump = command.jump, .jump_pressed = command.jump_pressed};
    if (command.forward == 0 && command.right == 0) return steering;

    const Camera *camera = active_camera(scene);
    Command look = camera_command(camera, scene->input, scene->dt);
    double sudden = steering_predict_yaw(camera, &look, 0);
    double heading = radians(shown_heading(scene) + sudden);
    Vec3 right = {cos(heading), 0, -sin(heading)}, forward = {right.z, 0, -right.x};
    steering.move = vec3_add_scaled(vec3_scale(right, command.right), forward, command.forward);
    steering.turn = steering_predict_yaw(camera, &look, scene->dt) - sudden;
    return steering;
}

static void forget_seen_teleport(CharacterValue *value) {
    if (value->teleport_seen) value->character.teleported = false;
    value->teleport_seen = false;
}

void characters_step(Scene *scene) {
    for (int i = 0; i < arrlen(scene->characters); i++) {
        CharacterValue *value = scene->characters[i];
        forget_seen_teleport(value);
        value->teleport_seen = true;
        CharacterCommand steering =
            value->steered ? value->steering : steering_from_input(scene, value);
        value->jump_was_held = value->steered && steering.jump;
        value->was_steered = value->steered;
        value->steered = false;
        character_step(&value->character, steering, &scene->world->collider, scene->dt);
    }
}

bool characters_are_moving(const Scene *scene) {
    for (int i = 0; i < arrlen(scene->characters); i++)
        if (!character_is_at_rest(&scene->characters[i]->character)) return true;
    return false;
}

const char *characters_player_keys(const Scene *scene, int index, Bindings *keys) {
    for (int i = 0; i < arrlen(scene->characters); i++) {
        const CharacterValue *value = scene->characters[i];
        if (!value->takes_input || value->was_steered || index-- > 0) continue;
        *keys = value->keys;
        return value->name;
    }
    return NULL;
}

// ---- Saved state

void characters_save(lua_State *L, bool anchored) {
    const Scene *scene = script_scene(L);
    lua_newtable(L);
    for (int i = 0; i < arrlen(scene->characters); i++) {
        const CharacterValue *value = scene->characters[i];
        push_fields(L, &character_state, &value->character);
        if (!anchored) {
            put_vec3(L, "start", value->declared.at);
            lua_pushnumber(L, value->declared.yaw);
            lua_setfield(L, -2, "start_yaw");
        }
        lua_pushboolean(L, value->jump_was_held);
        lua_setfield(L, -2, "jump_was_held");
        lua_setfield(L, -2, value->name);
    }
}

void characters_restore(lua_State *L, int saved) {
    const Scene *scene = script_scene(L);
    int top = lua_gettop(L), fields = top + 1;
    for (int i = 0; i < arrlen(scene->characters); i++, lua_settop(L, top)) {
        CharacterValue *value = scene->characters[i];
        if (lua_getfield(L, saved, value->name) != LUA_TTABLE) continue;
        Vec3 start;
        lua_getfield(L, fields, "start");
        if (to_point(L, -1, &start) && !vec3_equal(start, value->declared.at)) continue;
        if (lua_getfield(L, fields, "start_yaw") == LUA_TNUMBER &&
            lua_tonumber(L, -1) != value->declared.yaw)
            continue;
        read_fields(L, fields, &character_state, &value->character);
        value->character.teleported = false;
        lua_getfield(L, fields, "jump_was_held");
        value->jump_was_held = lua_toboolean(L, -1);
    }
}

// ---- Lua

static CharacterValue *check_character(lua_State *L) {
    return api_check(L, 1, &character_type);
}

static bool set_option(void *object, const Option *option, OptionValue wanted, Error *error) {
    (void)error;
    CharacterValue *value = object;
    forget_seen_teleport(value);
    character_set(&value->character, option, wanted);
    return true;
}

// A key that one character names is taken from those that have it only by default.
static void give_way(CharacterValue *value, const CharacterValue *other) {
    KeySet taken = keys_without(other->named_keys, value->named_keys);
    for (Action action = 0; action < ACTION_COUNT; action++)
        value->keys.keys[action] = keys_without(value->keys.keys[action], taken);
}

static void read_keys(lua_State *L, int slot, CharacterValue *value) {
    value->takes_input = !slot || lua_toboolean(L, slot);
    if (!value->takes_input) return;
    value->keys = bindings_only(bindings_default(), CHARACTER_ACTIONS);
    Bindings named = {0};
    if (slot) {
        keys_read(L, slot, &value->keys, CHARACTER_ACTIONS, character_options.name);
        keys_read(L, slot, &named, CHARACTER_ACTIONS, character_options.name);
    }
    for (Key key = KEY_A; key < KEY_PAD_A; key++)
        for (Action action = 0; action < ACTION_COUNT; action++)
            if (keys_have(named.keys[action], key)) keys_put(&value->named_keys, key, true);

    const Scene *scene = script_scene(L);
    for (int i = 0; i < arrlen(scene->characters); i++) {
        give_way(scene->characters[i], value);
        give_way(value, scene->characters[i]);
    }
}

static int make_character(lua_State *L) {
    Scene *scene = script_scene(L);
    if (scene->phase != PHASE_LOADING)
        script_fail(L, "character{} may be called only while the file loads; to bring one in "
                       "later, teleport it");
    int count = (int)arrlen(scene->characters);
    if (count == CHARACTER_LIMIT)
        script_fail(L, "too many characters: the limit is %d", CHARACTER_LIMIT);
    lua_settop(L, 1);
    CharacterValue *value = api_new(L, &character_type, sizeof *value, 0);
    *value = (CharacterValue){.character.teleported = true};
    options_reset(&character_options, &value->character);
    Given given;
    options_read(L, 1, &character_options, &value->character, &given);
    name_read_numbered(L, &given, &character_options, count, value->name);
    read_keys(L, given_slot(&given, "keys"), value);
    value->declared = value->character;

    lua_settop(L, 2);
    lua_pushvalue(L, 2);
    lua_rawsetp(L, LUA_REGISTRYINDEX, value);
    arrput(scene->characters, value);
    origins_note(L, ORIGIN_CHARACTER, &character_options, &value->declared, 0);
    CallSite site = script_call_site(L);
    knobs_count_call(&scene->knobs, site, character_options.name);
    knobs_add(&scene->knobs, (KnobSource){.kind = KNOB_CHARACTER,
                                          .prefix = value->name,
                                          .callee = character_options.name,
                                          .table = &character_options,
                                          .object = value,
                                          .declared = &value->declared,
                                          .site = site,
                                          .set = set_option});
    return 1;
}

static Vec3 check_bounded(lua_State *L, int index) {
    Vec3 vector = check_point(L, index);
    if (vec3_length(vector) > CAMERA_EXTENT) script_refuse(L, index, "a length of up to 1e12");
    return vector;
}

static int steer(lua_State *L) {
    CharacterValue *value = check_character(L);
    Vec3 move = check_bounded(L, 2);
    move.y = 0;
    bool jump = lua_toboolean(L, 3);
    value->steering = (CharacterCommand){.move = vec3_scale(move, 1 / fmax(1, vec3_length(move))),
                                         .jump = jump,
                                         .jump_pressed = jump && !value->jump_was_held};
    value->steered = true;
    return 0;
}

static int push(lua_State *L) {
    CharacterValue *value = check_character(L);
    character_push(&value->character, check_bounded(L, 2));
    return 0;
}

static int teleport(lua_State *L) {
    CharacterValue *value = check_character(L);
    character_teleport(&value->character, check_bounded(L, 2));
    value->teleport_seen = false;
    value->character.yaw = check_number_or(L, 3, value->character.yaw);
    return 0;
}

static bool field_is(lua_State *L, const char *name) {
    return lua_type(L, 2) == LUA_TSTRING && text_equal(lua_tostring(L, 2), name);
}

static int character_index(lua_State *L) {
    const CharacterValue *value = check_character(L);
    const Option *option = options_lookup(L, 2, &character_options);
    if (option && option->type != OPTION_CUSTOM)
        push_option(L, option, option_get(option, &value->character));
    else if (field_is(L, "velocity"))
        push_vec3(L, character_velocity(&value->character));
    else if (field_is(L, "grounded"))
        lua_pushboolean(L, value->character.body.grounded);
    else if (field_is(L, "name"))
        lua_pushstring(L, value->name);
    else
        return api_index_method(L, &character_type);
    return 1;
}

static int character_newindex(lua_State *L) {
    CharacterValue *value = check_character(L);
    if (field_is(L, "velocity")) {
        Vec3 change = vec3_sub(check_bounded(L, 3), character_velocity(&value->character));
        character_push(&value->character, change);
        return 0;
    }
    if (field_is(L, "grounded")) script_fail(L, "a character's 'grounded' can only be read");
    const Option *option = options_check_name(L, 2, &character_options);
    if (option->flags & OPTION_AT_CREATION)
        script_fail(L, "'%s' can only be given when the character is made", option->name);
    set_option(value, option, check_option(L, 3, option), NULL);
    script_note_assignment(L, value, option);
    return 0;
}

// clang-format off
static const ApiField fields[] = {
    {"velocity", "vec3", "How fast it moves, apart from any platform that carries it. It can be assigned."},
    {"grounded", "boolean", "Whether it stands on a solid. Read only."},
    {"name", "string", "Read only."},
    {0},
};

static const ApiFunction methods[] = {
    {"steer", steer, "(direction: Point, jump?: boolean)",
     .help = "Takes the place of the keys for one step. A level direction of length 1 or more is full speed, and `jump` is whether the jump key is held."},
    {"push", push, "(velocity: Point)", .help = "Adds to its velocity, as a spring or a blow does."},
    {"teleport", teleport, "(at: Point, yaw?: number)",
     .help = "Puts its feet at a point, at rest. Cameras that follow it cut there."},
    {0},
};
// clang-format on

static const ApiType description = {
    .name = "Character",
    .tag = &character_type,
    .help = "A character. Each of its options is also a field, to read and to assign.",
    .fields = fields,
    .methods = methods,
    .metamethods =
        (const luaL_Reg[]){{"__index", character_index}, {"__newindex", character_newindex}, {0}},
    .options = &character_options,
};

static const ApiFunction functions[] = {
    {"character", make_character, "(options?: Options): Character", .options = &character_options},
    {0},
};

const ApiArea characters_area = {
    .title = "Characters",
    .help = "Characters move after `update` and before the camera. A `Target` is a point, a "
            "character, which stands for the point at three quarters of its height, or a list of "
            "up to 16 of those, which stands for the middle of their box.",
    .functions = functions,
    .types = (const ApiType *const[]){&description, NULL},
};
