#include "script/api/camera/lua_controller.h"

#include "camera/controllers/steering.h"
#include "script/api/camera/command.h"
#include "script/api/options.h"
#include "script/api/tune.h"
#include "script/data/data.h"

#include <string.h>

enum { PARAM_LIMIT = 30, NAME_LIMIT = 60 };

// The part of a Lua controller's camera that is in C. Its other state is in a Lua table.
typedef struct LuaCameraState {
    OptionValue params[PARAM_LIMIT];
    bool has_target;
    Vec3 target;
} LuaCameraState;
OWN_FITS(LuaCameraState);

// A userdata, kept in the registry under its own address for as long as the scene lasts.
typedef struct LuaController {
    Controller controller;
    OptionTable table;
    Option options[PARAM_LIMIT + 1];
    bool rolls;
} LuaController;

// The LuaController's user values.
enum {
    DEFINITION_STEP = 1,
    DEFINITION_STATE,
    DEFINITION_OWN_NAMES, // The set of field names that have been found not to be misspellings.
    DEFINITION_KEPT,      // A list of all the text and lists that its options point into.
};

static const Option ortho_height = ORTHO_HEIGHT_OPTION;

// clang-format off
static const Option definition_options[] = {
    {"name", OPTION_CUSTOM, .lua_type = "string", .help = "What the panel and errors call it."},
    {"step", OPTION_CUSTOM, .lua_type = "fun(cam: Camera, cmd: Command, dt: number)",
     .flags = OPTION_REQUIRED, .help = "Moves the camera through one frame."},
    {"params", OPTION_CUSTOM, .lua_type = "table<string, any>",
     .help = "Its own options, each a default or `{ default, min =, max =, unit =, doc = }` as for `tune`."},
    {"state", OPTION_CUSTOM, .lua_type = "table<string, any>",
     .help = "First values of the fields that it keeps on `cam`. A point named `target` shows in the outside view."},
    {"rolls", OPTION_BOOLEAN, offsetof(LuaController, rolls),
     .help = "Says that it rolls and loops on purpose, so that `vantage check` skips its poles and roll tests."},
    {"coasts", OPTION_BOOLEAN, offsetof(LuaController, controller.coasts),
     .help = "Says that it keeps moving with no key held, so that `vantage check` skips its focus test."},
};
// clang-format on

const OptionTable lua_controller_definition = {
    .name = "camera.controller",
    .help = "Defines a controller, and returns the function that makes its cameras. They have the "
            "common options too, but pitch limits and smoothing are for `step` to apply.",
    .options = definition_options,
    .count = COUNT_OF(definition_options),
};

const OptionTable custom_stage_definition = {
    .name = "stage.custom",
    .help = "Makes a stage of your own, whose `step` gets a `cam` with the pose and lens so far. "
            "Calling the result makes another, with other params.",
    .options = definition_options,
    .count = 4, // All but the traits, which are a controller's to declare.
};

static const LuaController *definition_of(const Camera *camera) {
    return (const LuaController *)camera->controller;
}

static void push_part(lua_State *L, const LuaController *definition, int part) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, definition);
    lua_getiuservalue(L, -1, part);
    lua_remove(L, -2);
}

// Pops a value, which then lasts as long as the definition.
static void keep_alive(lua_State *L, const LuaController *definition) {
    push_part(L, definition, DEFINITION_KEPT);
    lua_insert(L, -2);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    lua_pop(L, 1);
}

static const char *keep_text(lua_State *L, const LuaController *definition, const char *text) {
    const char *kept = lua_pushstring(L, text);
    keep_alive(L, definition);
    return kept;
}

static const char *const *keep_choices(lua_State *L, const LuaController *definition,
                                       const Option *option) {
    int count = option_choice_count(option);
    const char **kept = lua_newuserdatauv(L, (size_t)(count + 1) * sizeof *kept, 0);
    for (int i = 0; i < count; i++) kept[i] = keep_text(L, definition, option->choices[i]);
    kept[count] = NULL;
    keep_alive(L, definition);
    return kept;
}

// A param with a common option's name gives that option a new default and slider.
static Option override_common(lua_State *L, const Option *common, const Option *param) {
    Option option = *common;
    if (common->type == OPTION_CUSTOM || common->flags & OPTION_AT_CREATION)
        script_fail(L, "'%s' is an option of every camera, and cannot be a param", common->name);
    option.initial = check_option(L, TUNE_DEFAULT, common);
    if (param->help[0]) option.help = param->help;
    Range wanted = param->slider, allowed = common->range;
    if (!range_is_open(param->range) && !range_is_open(allowed))
        option.slider = (Range){clamp(wanted.min, allowed.min, allowed.max),
                                clamp(wanted.max, allowed.min, allowed.max)};
    return option;
}

static const Option *find_common(const char *name) {
    if (text_equal(name, ortho_height.name)) return &ortho_height;
    const Option *common = options_find(&steered_options, name, NULL);
    return common && common->flags & OPTION_OVERRIDABLE ? NULL : common;
}

// Without its choices, a word such as "capture" would be taken for a colour.
static void supply_choices(lua_State *L, const Option *common) {
    lua_newtable(L);
    for (int i = 0; common->choices[i]; i++) {
        lua_pushstring(L, common->choices[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, TUNE_OPTIONS, "choices");
}

// Called with the arguments of `tune`, and the definition as its upvalue.
static int add_param(lua_State *L) {
    LuaController *definition = lua_touserdata(L, lua_upvalueindex(1));
    const Option *common = find_common(lua_tostring(L, TUNE_NAME));
    if (common && common->type == OPTION_CHOICE) supply_choices(L, common);
    const char *choices[TUNE_CHOICE_LIMIT + 1];
    Option option = tune_describe(L, choices);
    if (camera_reserves(L, option.name))
        script_fail(L, "every camera has a field '%s', so it cannot be a param", option.name);
    int slot = definition->table.count;
    option.offset = OWN_FIELD(LuaCameraState, params) + (size_t)slot * sizeof(OptionValue);
    option.name = keep_text(L, definition, option.name);
    option.help = keep_text(L, definition, option.help);
    option.unit = option.unit[0] ? keep_text(L, definition, option.unit) : NULL;
    if (option.choices) option.choices = keep_choices(L, definition, &option);
    definition->options[definition->table.count++] =
        common ? override_common(L, common, &option) : option;
    return 0;
}

// Replaces a param's description with its default and a table of the rest.
static void split_description(lua_State *L) {
    int description = lua_gettop(L);
    Vec3 point;
    lua_newtable(L);
    if (lua_istable(L, description) && !to_point(L, description, &point)) {
        for (lua_pushnil(L); lua_next(L, description); lua_pop(L, 1))
            set_entry(L, description + 1, -2, -1);
        lua_rawgeti(L, description, 1);
        lua_replace(L, description);
        lua_pushnil(L);
        lua_rawseti(L, description + 1, 1);
    }
    if (to_point(L, description, &point)) {
        push_vec3(L, point);
        lua_replace(L, description);
    }
}

static bool is_identifier(const char *name) {
    static const char letters[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    size_t length = strlen(name);
    return length > 0 && length <= NAME_LIMIT && name[0] > '9' && strspn(name, letters) == length;
}

// In alphabetical order, since a Lua table has none.
static void read_params(lua_State *L, int params, LuaController *definition) {
    if (!lua_istable(L, params)) options_refuse(L, params, "params", "a table of name = default");
    const char *names[PARAM_LIMIT];
    size_t count = 0;
    for (lua_pushnil(L); lua_next(L, params); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING || !is_identifier(lua_tostring(L, -2)))
            options_refuse(L, -2, "params", "names of up to 60 letters, digits and underscores");
        if (count == PARAM_LIMIT) script_fail(L, "too many params: the limit is %d", PARAM_LIMIT);
        names[count++] = lua_tostring(L, -2);
    }
    qsort(names, count, sizeof *names, text_compare_entries);
    for (size_t i = 0; i < count; i++) {
        lua_pushlightuserdata(L, definition);
        lua_pushcclosure(L, add_param, 1);
        lua_pushstring(L, names[i]);
        push_entry(L, params, -1);
        split_description(L);
        if (lua_isnil(L, -2))
            script_fail(L, "the param '%s' wants a default first, as in { 2, min = 0 }", names[i]);
        lua_call(L, 3, 0);
    }
}

static void refuse_pose_and_lens(lua_State *L, const OptionTable *params) {
    for (const Option *param = params->options; param < params->options + params->count; param++)
        if (param->group == GROUP_POSE || param->group == GROUP_LENS)
            script_fail(L, "a stage gets '%s' from its camera, so it cannot be a param",
                        param->name);
}

static bool target(const Camera *camera, Vec3 *point) {
    const Option *param = camera_option(camera, "target", NULL);
    bool is_param = param && param->type == OPTION_POINT;
    *point = is_param ? option_get(param, camera).vector : OWN(LuaCameraState, camera)->target;
    return is_param || OWN(LuaCameraState, camera)->has_target;
}

static bool may_roll(const Camera *camera) {
    return definition_of(camera)->rolls;
}

// A Lua step may move the camera at any time.
static bool is_at_rest(const Camera *camera) {
    (void)camera;
    return false;
}

static const char *read_name(lua_State *L, int index, const LuaController *definition) {
    if (!index) return "custom";
    size_t length = lua_type(L, index) == LUA_TSTRING ? lua_rawlen(L, index) : 0;
    if (length == 0 || length > NAME_LIMIT || strcspn(lua_tostring(L, index), ";\r\n") != length)
        options_refuse(L, index, "name", "a short name such as \"glider\"");
    return keep_text(L, definition, lua_tostring(L, index));
}

static void read_state(lua_State *L, int state, const LuaController *definition) {
    if (!lua_istable(L, state)) options_refuse(L, state, "state", "a table of name = value");
    for (lua_pushnil(L); lua_next(L, state); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING) options_refuse(L, -2, "state", "names as its keys");
        const char *name = lua_tostring(L, -2);
        const Option *option = options_find(&definition->table, name, NULL);
        if (camera_reserves(L, name) || (option && !(option->flags & OPTION_OVERRIDABLE)))
            script_fail(L, "'state' names '%s', which the camera has already", name);
    }
}

static LuaController *push_definition(lua_State *L) {
    LuaController *definition = lua_newuserdatauv(L, sizeof *definition, DEFINITION_KEPT);
    static const Gesture gestures[] = {{"Left drag", "Look"}, {0}};
    *definition = (LuaController){
        .controller = {.options = &definition->table,
                       .gestures = gestures,
                       .actions =
                           ACTIONS_WALK | ACTIONS_RISE | ACTIONS_LOOK | ACTIONS_ROLL | ACTIONS_ZOOM,
                       .scripted = true,
                       .target = target,
                       .may_roll = may_roll,
                       .is_at_rest = is_at_rest},
        .table = {.help = "A controller that the scene defines.",
                  .options = definition->options,
                  .parent = &steered_options},
    };
    lua_newtable(L);
    lua_setiuservalue(L, -2, DEFINITION_OWN_NAMES);
    lua_newtable(L);
    lua_setiuservalue(L, -2, DEFINITION_KEPT);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, definition);
    return definition;
}

const Controller *lua_controller_define(lua_State *L, const OptionTable *options) {
    lua_settop(L, 1);
    LuaController *definition = push_definition(L);
    const int self = 2;
    Given given;
    options_read(L, 1, options, definition, &given);
    int step = given_function(L, &given, "step", "a function(cam, cmd, dt)");
    int params = given_slot(&given, "params"), state = given_slot(&given, "state");
    definition->controller.name = read_name(L, given_slot(&given, "name"), definition);
    definition->table.name = definition->controller.name;
    if (params) read_params(L, params, definition);
    if (options == &custom_stage_definition) refuse_pose_and_lens(L, &definition->table);
    if (!options_find(&definition->table, ortho_height.name, NULL))
        definition->options[definition->table.count++] = ortho_height;
    if (state) read_state(L, state, definition);

    lua_pushvalue(L, step);
    lua_setiuservalue(L, self, DEFINITION_STEP);
    if (state) {
        lua_pushvalue(L, state);
        lua_setiuservalue(L, self, DEFINITION_STATE);
    }
    return &definition->controller;
}

// Copies the value on top of the stack for the outside view, if it is a point.
static void copy_target(lua_State *L, Camera *camera) {
    LuaCameraState *scripted = OWN(LuaCameraState, camera);
    scripted->has_target = to_point(L, -1, &scripted->target) && vec3_is_finite(scripted->target);
}

void lua_controller_fill_state(lua_State *L, int index) {
    Camera *camera = camera_binding_test(L, index);
    int top = lua_gettop(L), fields = top + 1, defaults = top + 2, copy = top + 3;
    if (lua_getiuservalue(L, index, CAMERA_FIELDS) != LUA_TTABLE) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, fields);
        lua_setiuservalue(L, index, CAMERA_FIELDS);
    }
    push_part(L, definition_of(camera), DEFINITION_STATE);
    lua_newtable(L); // Each camera gets tables of its own.
    if (lua_istable(L, defaults) && !data_merge(L, copy, defaults, 0))
        script_fail(L, "'state' wants plain data: numbers, text, vec3, quat and tables of them");
    for (lua_pushnil(L); lua_next(L, copy); lua_settop(L, copy + 1))
        if (push_entry(L, fields, copy + 1) == LUA_TNIL) set_entry(L, fields, copy + 1, copy + 2);
    lua_getfield(L, fields, "target");
    copy_target(L, camera);
    lua_settop(L, top);
}

// Any new name is a field of the controller's own, unless it is one letter away from a real one.
static void refuse_misspelling(lua_State *L, const Camera *camera) {
    const char *name = lua_tostring(L, 2);
    if ((strlen(name) < 4 && !text_equal(name, "pos")) || text_equal(name, "target")) return;
    Suggestion suggestion = camera_suggest(L, camera, name);
    if (!suggestion.nearest || suggestion.distance > 1 ||
        text_starts_with(name, suggestion.nearest))
        return;
    script_fail(L, "a %s has no field '%s'%s (a field of its own can be declared in `state`)",
                camera->controller->name, name, suggestion_hint(&suggestion));
}

// A step may read a field that is nil on every frame, and a search for misspellings is slow.
static void refuse_misspelling_once(lua_State *L, const Camera *camera) {
    const char *name = lua_tostring(L, 2);
    push_part(L, definition_of(camera), DEFINITION_OWN_NAMES);
    if (lua_getfield(L, -1, name) == LUA_TNIL) {
        refuse_misspelling(L, camera);
        lua_pushboolean(L, true);
        lua_setfield(L, -3, name);
    }
    lua_pop(L, 2);
}

void lua_controller_get_field(lua_State *L, CameraValue *value) {
    lua_getiuservalue(L, 1, CAMERA_FIELDS);
    lua_pushvalue(L, 2);
    if (lua_rawget(L, -2) == LUA_TNIL) refuse_misspelling_once(L, &value->camera);
}

void lua_controller_set_field(lua_State *L, CameraValue *value) {
    lua_controller_get_field(L, value);
    lua_pop(L, 1);
    lua_pushvalue(L, 2);
    lua_pushvalue(L, 3);
    if (text_equal(lua_tostring(L, 2), "target")) copy_target(L, &value->camera);
    lua_rawset(L, -3);
}

void lua_controller_step(lua_State *L, int index, const Command *command, double dt) {
    Camera *camera = camera_binding_test(L, index);
    push_part(L, definition_of(camera), DEFINITION_STEP);
    lua_pushvalue(L, index);
    *(Command *)api_new(L, &command_type, sizeof *command, 0) =
        steering_ease_command(camera, command, dt);
    lua_pushnumber(L, dt);
    lua_call(L, 3, 0);
}
