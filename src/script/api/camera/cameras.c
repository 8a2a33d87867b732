#include "script/api/camera/cameras.h"

#include "base/suggest.h"
#include "camera/controllers/swing.h"
#include "camera/motion/push.h"
#include "camera/pose.h"
#include "script/api/camera/camera_methods.h"
#include "script/api/camera/command.h"
#include "script/api/camera/keys.h"
#include "script/api/camera/lua_controller.h"
#include "script/api/camera/path_points.h"
#include "script/api/camera/stages/stage_list.h"
#include "script/api/camera/target_value.h"

static void read_custom(lua_State *L, int self, const Option *option, int index) {
    if (option->role == ROLE_POINTS)
        path_points_read(L, self, index);
    else if (option->role == ROLE_STAGES)
        stage_list_read(L, self, index);
    else if (option->role == ROLE_LOCK_ON)
        *follow_lock_on(camera_binding_test(L, self)) =
            lua_toboolean(L, index) ? check_target(L, index, option->name) : (Target){0};
    else if (text_equal(option->name, "keys"))
        camera_read_keys(L, index, camera_binding_test(L, self));
}

// Has the camera follow the value at `index`, if that is a target.
static void follow_target(lua_State *L, CameraValue *value, int index) {
    if (!to_target(L, index, &value->target)) value->target.count = 0;
}

// Pushes a new camera, with the options of the table at `index`; 0 for none.
static CameraValue *camera_push_new(lua_State *L, const Controller *controller, int index) {
    CameraValue *value = api_new(L, &camera_type, sizeof *value, CAMERA_USER_VALUES);
    int self = lua_gettop(L);
    *value = (CameraValue){.camera = camera_create(controller),
                           .keys = bindings_default(),
                           .site = script_call_site(L)};
    Given given = {0};
    if (index) options_read(L, index, controller->options, &value->camera, &given);
    for (int i = 0; i < given.count; i++)
        if (given.slots[i]) read_custom(L, self, given.options[i], given.slots[i]);
    name_read(L, &given, controller->options, "camera", value->name);
    if (given_has(&given, "target")) {
        lua_getfield(L, index, "target");
        follow_target(L, value, -1);
    }
    bool aims = given_has(&given, "look_at");
    value->aims_yaw = aims && !given_has(&given, "yaw");
    value->aims_pitch = aims && !given_has(&given, "pitch");
    Error error;
    if (!camera_begin(&value->camera, (Declared){given.options, given.count}, &error))
        script_raise(L, &error);
    lua_settop(L, self);
    lua_getiuservalue(L, self, CAMERA_SPLINE);
    lua_setiuservalue(L, self, CAMERA_DECLARED_SPLINE);
    if (controller->scripted) lua_controller_fill_state(L, self);
    value->declared = value->start = value->camera;
    camera_register(L);
    return value;
}

static int make_camera(lua_State *L) {
    lua_settop(L, 1);
    camera_push_new(L, api_data(L), 1);
    return 1;
}

static int define_controller(lua_State *L) {
    lua_pushlightuserdata(L, (void *)lua_controller_define(L, &lua_controller_definition));
    lua_pushcclosure(L, make_camera, 1);
    return 1;
}

// An orbit that looks at the origin from a little above and to one side.
static void push_default_camera(lua_State *L) {
    lua_newtable(L);
    put_number(L, "yaw", 30);
    put_number(L, "pitch", -25);
    CameraValue *value = camera_push_new(L, &orbit_controller, lua_gettop(L));
    value->site = (CallSite){0};
    camera_renew_knobs(script_scene(L), value);
    lua_remove(L, -2);
}

void camera_binding_check_declared(lua_State *L, int camera) {
    if (camera && !camera_binding_test(L, camera))
        options_refuse(L, camera, "camera",
                       lua_isfunction(L, camera)
                           ? "a camera: call the function, as in camera.walk {}"
                           : "a camera, such as camera.walk {}");
}

void camera_binding_declare(lua_State *L, int camera) {
    if (camera) {
        camera_activate(L, camera, 0, EASING_IN_OUT);
    } else if (script_scene(L)->camera_binding->blend.count == 0) {
        push_default_camera(L);
        camera_activate(L, lua_gettop(L), 0, EASING_IN_OUT);
        lua_pop(L, 1);
    }
}

static int use_camera(lua_State *L) {
    check_camera(L, 1);
    double seconds = lua_isnoneornil(L, 2) ? 0 : check_seconds(L, 2);
    const Option easings = EASING_OPTION(0);
    Easing easing =
        lua_isnoneornil(L, 3) ? EASING_IN_OUT : (Easing)check_option(L, 3, &easings).integer;
    camera_activate(L, 1, script_scene(L)->camera_binding->blend.count > 0 ? seconds : 0, easing);
    return 0;
}

static int get_active_camera(lua_State *L) {
    camera_binding_push_active(L);
    return 1;
}

static int slide_camera(lua_State *L) {
    CameraValue *value = check_camera(L, 1);
    Vec3 move = check_point(L, 2);
    double radius = check_number(L, 3);
    if (!(vec3_length(move) <= CAMERA_EXTENT)) script_refuse(L, 2, "a move of up to 1e12 metres");
    if (radius < 0 || radius > 1000) script_refuse(L, 3, "a radius from 0 to 1000");
    Vec3 velocity = lua_isnoneornil(L, 4) ? move : check_point(L, 4);
    if (value->camera.controller->step)
        script_refuse(L, 1, "a camera from camera.controller, or a fixed one");
    World *world = script_scene(L)->world;
    push_and_slide(&value->camera, &world->collider, &value->pushed_frame, radius, move, &velocity);
    value->camera.view.eye = pose_bound(value->camera.view.eye);
    push_vec3(L, velocity);
    return 1;
}

static bool push_axis_or_rotation(lua_State *L, const Camera *camera, const char *name) {
    if (text_equal(name, "forward"))
        push_vec3(L, camera_forward(camera));
    else if (text_equal(name, "right"))
        push_vec3(L, camera_right(camera));
    else if (text_equal(name, "up"))
        push_vec3(L, camera_up(camera));
    else if (text_equal(name, "rotation"))
        push_quat(L, camera->view.rotation);
    else
        return false;
    return true;
}

static const char *check_field_name(lua_State *L) {
    char key[DESCRIPTION_CAPACITY];
    if (lua_type(L, 2) != LUA_TSTRING)
        script_fail(L, "a camera has no field %s", script_describe(L, 2, key));
    return lua_tostring(L, 2);
}

_Noreturn static void refuse_field(lua_State *L, const Camera *camera, const char *name) {
    const Option *option = camera_option(camera, name, NULL);
    if (option) script_fail(L, "'%s' can only be given when the camera is made", name);
    Suggestion suggestion = camera_suggest(L, camera, name);
    script_fail(L, "a %s has no field '%s'%s", camera->controller->options->name, name,
                suggestion_hint(&suggestion));
}

// A Lua controller's `stages` is a field of its own until it is given a list of stages.
static bool has_own_stages_field(lua_State *L, const Camera *camera) {
    if (!camera->controller->scripted || stage_list_test(L, 3)) return false;
    bool never_had_any = lua_getiuservalue(L, 1, CAMERA_STAGES) == LUA_TNIL;
    lua_pop(L, 1);
    return never_had_any;
}

// The option that argument 2 names, if it can be read and assigned.
static const Option *live_option(lua_State *L, const Camera *camera) {
    const Option *option = options_lookup(L, 2, camera->controller->options);
    if (option && option->role == ROLE_STAGES && has_own_stages_field(L, camera)) return NULL;
    // A Lua controller may use these names for its own fields, unless it was given the option.
    if (option && option->role & ROLE_OPTICS & ~camera->roles_set && camera->controller->scripted)
        return NULL;
    return option && !(option->flags & OPTION_AT_CREATION) ? option : NULL;
}

static int camera_index(lua_State *L) {
    CameraValue *value = check_camera(L, 1);
    const Camera *camera = &value->camera;
    const char *name = check_field_name(L);
    Camera shown;
    if (camera_is_matrix_driven(camera)) {
        shown = camera_as_shown(camera);
        camera = &shown;
    }
    if (push_axis_or_rotation(L, camera, name)) return 1;
    if (push_entry(L, lua_upvalueindex(1), 2) != LUA_TNIL) return 1;

    const Option *option = live_option(L, camera);
    if (option && option->type != OPTION_CUSTOM)
        push_option(L, option, option_get(option, camera));
    else if (option && option->role == ROLE_POINTS)
        lua_getiuservalue(L, 1, CAMERA_FIELDS);
    else if (option && option->role == ROLE_STAGES)
        stage_list_push(L, 1);
    else if (option && option->role == ROLE_LOCK_ON)
        push_target(L, follow_lock_on(&value->camera));
    else if (option)
        camera_push_keys(L, 1);
    else if (camera->controller->scripted)
        lua_controller_get_field(L, value);
    else if (text_equal(name, "name"))
        lua_pushstring(L, value->name);
    else
        refuse_field(L, camera, name);
    return 1;
}

static int camera_newindex(lua_State *L) {
    CameraValue *value = check_camera(L, 1);
    Camera *camera = &value->camera;
    const char *name = check_field_name(L);
    const Option *option = live_option(L, camera);
    Error error;
    if (option && option->type == OPTION_CUSTOM) {
        read_custom(L, 1, option, 3);
        if (option->role == ROLE_POINTS) camera_snap(camera);
        if (option->role == ROLE_STAGES) camera_renew_knobs(script_scene(L), value);
    } else if (option) {
        if (!camera_set(camera, option, check_option(L, 3, option), &error))
            script_raise(L, &error);
        if (option_takes_target(option)) follow_target(L, value, 3);
        script_note_assignment(L, value, option);
    } else if (text_equal(name, "rotation")) {
        camera_set_rotation(camera, check_rotation(L, 3));
    } else if (text_equal(name, "look_at")) {
        script_fail(L, "'look_at' is a method once the camera is made: write cam:look_at(point)");
    } else if (camera_reserves(L, name)) {
        script_fail(L,
                    "a camera's '%s' cannot be assigned; turn it with yaw, pitch, roll, rotation "
                    "or look_at",
                    name);
    } else if (camera->controller->scripted) {
        lua_controller_set_field(L, value);
    } else {
        refuse_field(L, camera, name);
    }
    return 0;
}

static int camera_tostring(lua_State *L) {
    const Camera *camera = &check_camera(L, 1)->camera;
    Vec3 eye = camera->view.eye;
    char text[256];
    text_format(text, sizeof text, "%s { eye = { %g, %g, %g }, yaw = %g, pitch = %g, roll = %g }",
                camera->controller->options->name, eye.x, eye.y, eye.z, camera->angles.yaw,
                camera->angles.pitch, camera->angles.roll);
    lua_pushstring(L, text);
    return 1;
}

// clang-format off
static const ApiField fields[] = {
    {"forward", "vec3", "The way that it looks, of length 1. Read only."},
    {"right", "vec3", "Its own x axis, of length 1. Read only."},
    {"up", "vec3", "Its own y axis, of length 1. Read only."},
    {"rotation", "Rotation", "Its rotation in the world. Assigning it sets `yaw`, `pitch` and `roll`."},
    {0},
};
// clang-format on

static const ApiType description = {
    .name = "Camera",
    .tag = &camera_type,
    .help = "A camera. Each option of its controller is also a field, to read and to assign.",
    .fields = fields,
    .methods = camera_methods,
    .metamethods = (const luaL_Reg[]){{"__index", camera_index},
                                      {"__newindex", camera_newindex},
                                      {"__tostring", camera_tostring},
                                      {0}},
    .options = &steered_options,
    .open = true,
};

#define CONSTRUCTOR(name)                                                                          \
    {"camera." #name, make_camera, "(options?: Options): Camera", .options = &name##_options,      \
     .data = &name##_controller},

static const ApiFunction functions[] = {
    BUILT_IN_CONTROLLERS(CONSTRUCTOR) //
    {"camera.controller", define_controller, "(definition: Options): fun(options?: table): Camera",
     .options = &lua_controller_definition},
    {"camera.slide", slide_camera,
     "(cam: Camera, move: Point, radius: number, velocity?: Point): vec3",
     .help =
         "For a controller's `step`: moves the eye as a sphere that slides along solids, and that "
         "moving solids push and carry. Returns `velocity`, or else `move`, less the part that "
         "presses into what it met."},
    {"camera.use", use_camera,
     "(cam: Camera, seconds?: number, easing?: \"in_out\"|\"linear\"|\"in\"|\"out\")",
     .help = "Switches to another camera, blending the short way round over that time."},
    {"camera.active", get_active_camera, "(): Camera", .help = "The camera that is in use."},
    {0},
};

const ApiArea camera_area = {
    .title = "Cameras",
    .help = "A camera is a value. Give one to `scene`, or switch to it with `camera.use`; only a "
            "camera that is on screen moves.",
    .functions = functions,
    .types = (const ApiType *const[]){&description, &camera_keys_type, &command_type, NULL},
};
