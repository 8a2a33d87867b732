// stage.frame and the other constructors, and a stage's fields.
#include "script/api/camera/stages/stages.h"

#include "script/api/camera/lua_controller.h"
#include "script/api/camera/target_value.h"
#include "script/api/options.h"

// The user values of a stage's userdata.
enum { STAGE_STAND_IN = 1, STAGE_COPIES, STAGE_USER_VALUES = STAGE_COPIES };

static StageValue *push_stage(lua_State *L, CallSite site) {
    StageValue *value = api_new(L, &stage_type, sizeof *value, STAGE_USER_VALUES);
    *value = (StageValue){.site = site};
    return value;
}

static void count_call(lua_State *L, const StageValue *value) {
    knobs_count_call(&script_scene(L)->knobs, value->site, stage_value_options(value)->name);
}

static int make_stage(lua_State *L) {
    lua_settop(L, 1);
    StageValue *value = push_stage(L, script_call_site(L));
    value->stage = stage_create(api_data(L));
    Given given;
    options_read(L, 1, value->stage.kind->options, &value->stage, &given);
    int target = given_slot(&given, "target");
    if (target) value->stage.target = check_target(L, target, "target");
    Error error;
    if (!stage_check(&value->stage, &error)) script_raise(L, &error);
    value->declared = value->stage;
    count_call(L, value);
    lua_settop(L, 2);
    return 1;
}

// ---- Custom stages

// Pushes a stage of a Lua controller, with the params of the table at `params`; 0 for none.
static StageValue *push_custom(lua_State *L, const Controller *controller, int params,
                               CallSite site) {
    StageValue *value = push_stage(L, site);
    int self = lua_gettop(L);
    // Every Lua controller's last option is `ortho_height`, which here is the camera's to give.
    const OptionTable *all = controller->options;
    value->params = (OptionTable){all->name, .options = all->options, all->count - 1};
    CameraValue *stand_in = api_new(L, &camera_type, sizeof *stand_in, CAMERA_USER_VALUES);
    *stand_in = (CameraValue){.camera = camera_create(controller), .keys = bindings_default()};
    value->stand_in = &stand_in->camera;
    value->declared_stand_in = &stand_in->declared;
    camera_remember(L);
    lua_controller_fill_state(L, lua_gettop(L));
    lua_setiuservalue(L, self, STAGE_STAND_IN);
    Given given;
    if (params) options_read(L, params, &value->params, value->stand_in, &given);
    stand_in->declared = stand_in->start = stand_in->camera;
    lua_settop(L, self);
    return value;
}

static int make_custom(lua_State *L) {
    const Controller *controller = lua_controller_define(L, &custom_stage_definition);
    push_custom(L, controller, 0, script_call_site(L));
    return 1;
}

// Calling a custom stage makes another, as calling what camera.controller returns makes a camera.
static int stage_call(lua_State *L) {
    const StageValue *original = api_check(L, 1, &stage_type);
    if (!original->stand_in)
        script_fail(L, "a %s is a stage already: put it in a camera's `stages`",
                    stage_value_options(original)->name);
    lua_settop(L, 2);
    count_call(L, push_custom(L, original->stand_in->controller, 2, script_call_site(L)));
    return 1;
}

// ---- Copies

static void push_copy(lua_State *L, const StageValue *original) {
    StageValue *copy;
    if (original->stand_in) {
        copy = push_custom(L, original->stand_in->controller, 0, original->site);
        *copy->stand_in = *original->stand_in;
        *copy->declared_stand_in = *original->declared_stand_in;
    } else {
        copy = push_stage(L, original->site);
        *copy = *original;
        stage_restart(&copy->stage);
    }
    copy->site.repeated = true;
}

// Pushes the copies of the stage at `index`, by their cameras, which they do not keep alive.
static int push_copies(lua_State *L, int index) {
    if (lua_getiuservalue(L, index, STAGE_COPIES) == LUA_TTABLE) return lua_gettop(L);
    lua_pop(L, 1);
    lua_newtable(L);
    lua_newtable(L);
    lua_pushliteral(L, "k");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    lua_pushvalue(L, -1);
    lua_setiuservalue(L, index, STAGE_COPIES);
    return lua_gettop(L);
}

StageValue *stage_value_attach(lua_State *L, int camera) {
    int self = lua_gettop(L);
    StageValue *value = api_test(L, self, &stage_type);
    const Camera *owner = camera_binding_test(L, camera);
    if (value->owner && value->owner != owner) {
        value->site.repeated = true;
        int copies = push_copies(L, self);
        if (push_entry(L, copies, camera) == LUA_TNIL) {
            push_copy(L, value);
            set_entry(L, copies, camera, -1);
        }
        lua_replace(L, self);
        lua_settop(L, self);
        value = api_test(L, self, &stage_type);
    }
    value->owner = owner;
    return value;
}

// ---- Fields

static int stage_index(lua_State *L) {
    const StageValue *value = api_check(L, 1, &stage_type);
    if (value->stand_in) {
        lua_getiuservalue(L, 1, STAGE_STAND_IN);
        lua_pushvalue(L, 2);
        lua_gettable(L, -2);
        return 1;
    }
    const Option *option = options_check_name(L, 2, value->stage.kind->options);
    if (option->role == ROLE_TARGET)
        push_target(L, &value->stage.target);
    else
        push_option(L, option, option_get(option, &value->stage));
    return 1;
}

// Gives the stage at `index` argument 3, as the field that argument 2 names.
static void assign(lua_State *L, int index) {
    StageValue *value = api_check(L, index, &stage_type);
    if (value->stand_in) {
        lua_getiuservalue(L, index, STAGE_STAND_IN);
        lua_pushvalue(L, 2);
        lua_pushvalue(L, 3);
        lua_settable(L, -3);
        lua_pop(L, 1);
        return;
    }
    const Option *option = options_check_name(L, 2, value->stage.kind->options);
    Error error;
    if (option->role == ROLE_TARGET)
        value->stage.target = lua_isnil(L, 3) ? (Target){0} : check_target(L, 3, "target");
    else if (!stage_set(&value->stage, option, check_option(L, 3, option), &error))
        script_raise(L, &error);
    script_note_assignment(L, &value->stage, option);
}

static int stage_newindex(lua_State *L) {
    assign(L, 1);
    if (lua_getiuservalue(L, 1, STAGE_COPIES) != LUA_TTABLE) return 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) assign(L, lua_gettop(L));
    return 0;
}

static int add_impulse(lua_State *L) {
    Scene *scene = script_scene(L);
    Impulse impulse = {.start = scene->time};
    options_reset(&impulse_options, &impulse);
    Given given;
    options_read(L, 1, &impulse_options, &impulse, &given);
    impulse.has_place = given_has(&given, "at");
    impulses_add(&scene->camera_binding->impulses, impulse);
    return 0;
}

const ApiType stage_type = {
    .name = "Stage",
    .help = "A stage of a camera. Each of its options is also a field, to read and to assign.",
    .metamethods =
        (const luaL_Reg[]){
            {"__index", stage_index}, {"__newindex", stage_newindex}, {"__call", stage_call}, {0}},
    .operators = (const char *const[]){"call(table): Stage", NULL},
    .open = true,
};

#define CONSTRUCTOR(name)                                                                          \
    {"stage." #name, make_stage, "(options?: Options): Stage", .options = &name##_stage_options,   \
     .data = &name##_stage},

static const ApiFunction functions[] = {
    BUILT_IN_STAGES(CONSTRUCTOR) //
    {"stage.custom", make_custom, "(definition: Options): Stage",
     .options = &custom_stage_definition},
    {"impulse", add_impulse, "(options?: Options)", .options = &impulse_options},
    {0},
};

const ApiArea stages_area = {
    .title = "Stages",
    .help = "A camera's `stages` run in order after its controller. They change the pose and lens "
            "that are shown, and leave `cam.eye` and the rest alone. See [stages](stages.md).",
    .functions = functions,
    .types = (const ApiType *const[]){&stage_type, NULL},
};
