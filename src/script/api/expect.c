// expect{}: a take, and what must be true after it.
#include "script/expect.h"
#include "base/text.h"
#include "input/take_player.h"
#include "math/scalar.h"
#include "script/api/camera/camera_methods.h"
#include "script/api/camera/camera_value.h"
#include "script/api/marking.h"
#include "script/api/modules.h"
#include "script/api/options.h"
#include "script/sandbox/guard.h"

enum { EXPECT_LIMIT = 200, SETTING_LIMIT = 256 };

static const Option expect_options[] = {
    {"name", OPTION_CUSTOM, .lua_type = "string",
     .help = "What the report calls this case. It may stand first, with no key."},
    {"points",
     OPTION_NUMBER,
     offsetof(Expectation, points),
     {.number = 1},
     .range = {0, POINTS_LIMIT},
     .help = "What the case is worth. It earns the share of this that `check` returns."},
    {"take", OPTION_CUSTOM, .lua_type = "string",
     .help = "The lines of a take, or the name of a `.take` file beside this one."},
    {"time", OPTION_NUMBER, offsetof(Expectation, seconds), .range = {0, TAKE_SECONDS_LIMIT},
     .unit = "s", .flags = OPTION_NO_DEFAULT,
     .help = "How long to play; by default, to the end of the take."},
    {"rate", OPTION_NUMBER, offsetof(Expectation, rate), .range = {1, 1000}, .unit = "Hz",
     .flags = OPTION_NO_DEFAULT,
     .help = "The frame rate; by default a recording's own, or else 60."},
    {"set", OPTION_CUSTOM, .lua_type = "table<string, any>",
     .help = "Values for tunes and camera options, named as for `--set`."},
    {"check", OPTION_CUSTOM,
     .lua_type = "fun(cam: Camera, start: Pose, submitted: table<string, function>, "
                 "path: Pose[]): boolean|number, string?",
     .flags = OPTION_REQUIRED,
     .help = "Returns whether the case passes, or how much of it from 0 to 1, and may add what it "
             "saw."},
};

static const OptionTable expect_table = {
    .name = "expect",
    .help =
        "Declares a case, which `vantage check` and the window play on a fresh load of the scene.",
    .options = expect_options,
    .count = COUNT_OF(expect_options),
};

static void read_take(lua_State *L, const char *text, Take *take) {
    Error error;
    if (text_ends_with(text, ".take") && !strchr(text, '\n')) {
        Source file = script_read_file(L, text);
        if (!take_parse(take, file.bytes, file.size, file.path, &error)) script_raise(L, &error);
        return;
    }
    bool has_header = strstr(text, TAKE_WORD) != NULL;
    if (!has_header) text = lua_pushfstring(L, TAKE_HEADER "\n%s", text);
    if (!take_parse(take, text, strlen(text), "", &error))
        script_fail(L, "line %d of its take: %s", error.line - !has_header, error.message);
}

static void read_settings(lua_State *L, int table, Setting **settings) {
    static const Option point = {"set", .type = OPTION_POINT};
    if (!lua_istable(L, table)) options_refuse(L, table, "set", "a table of names and values");
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING || arrlen(*settings) == SETTING_LIMIT)
            options_refuse(L, table, "set", "a short table of names and values");
        Setting setting;
        OptionValue value;
        text_copy(setting.name, sizeof setting.name, lua_tostring(L, -2));
        if (to_point(L, lua_gettop(L), &value.vector)) {
            option_format(&point, value, setting.value);
        } else {
            text_copy(setting.value, sizeof setting.value, luaL_tolstring(L, -1, NULL));
            lua_pop(L, 1);
        }
        arrput(*settings, setting);
    }
}

static int declare_expect(lua_State *L) {
    Scene *scene = script_scene(L);
    if (scene->phase != PHASE_LOADING)
        script_fail(L, "expect{} belongs at the top level of a file, not in a callback");
    if (arrlen(scene->expectations) == EXPECT_LIMIT)
        script_fail(L, "too many expect{} cases: the limit is %d", EXPECT_LIMIT);

    Expectation fresh = {.line = script_call_site(L).line, .points = 1, .seconds = WHOLE_TAKE};
    Given given;
    options_read(L, options_name_first(L, 1, "name"), &expect_table, &fresh, &given);
    const char *name = given_string(L, &given, "name", NULL);
    const char *take = given_string(L, &given, "take", NULL);
    if (name)
        text_copy(fresh.name, sizeof fresh.name, name);
    else
        text_format(fresh.name, sizeof fresh.name, "expect on line %d", fresh.line);

    fresh.check = given_callback(L, &given, "check");
    lua_Debug check;
    lua_rawgeti(L, LUA_REGISTRYINDEX, fresh.check);
    lua_getinfo(L, ">u", &check);
    fresh.reads_path = check.nparams >= 4;
    int set = given_slot(&given, "set");

    // The scene owns it from here, in case what follows raises.
    Expectation *expectation = memory_copy(&fresh, sizeof fresh);
    arrput(scene->expectations, expectation);
    if (take) read_take(L, take, &expectation->take);
    if (set) read_settings(L, set, &expectation->settings);
    return 0;
}

void expect_binding_close(Scene *scene) {
    for (int i = 0; i < arrlen(scene->expectations); i++) {
        take_free(&scene->expectations[i]->take);
        arrfree(scene->expectations[i]->settings);
        free(scene->expectations[i]);
    }
    arrfree(scene->expectations);
}

const Expectation *expect_at(const Scene *scene, int index) {
    return index < arrlen(scene->expectations) ? scene->expectations[index] : NULL;
}

ShownPose shown_pose_of(Scene *scene) {
    ShownPose pose = {.time = scene->time,
                      .aspect = viewport_aspect(scene->no_input.now.viewport),
                      .view = scene_view(scene)};
    Matrix matrix = view_matrix(&pose.view);
    if (pose.view.has_view_matrix) { // The pose is then the one that the matrix implies.
        const double *at = matrix.at;
        pose.view.rotation =
            quat_looking((Vec3){-at[2], -at[6], -at[10]}, (Vec3){at[1], at[5], at[9]});
        pose.view.eye = quat_rotate(pose.view.rotation, (Vec3){-at[12], -at[13], -at[14]});
    }
    pose.angles = camera_angles_of(active_camera(scene), pose.view.rotation);
    return pose;
}

// The upvalue of these two methods is a ShownPose.
static int pose_view_matrix(lua_State *L) {
    const ShownPose *pose = lua_touserdata(L, lua_upvalueindex(1));
    Matrix matrix = view_matrix(&pose->view);
    push_matrix(L, &matrix);
    return 1;
}

static int pose_projection_matrix(lua_State *L) {
    const ShownPose *pose = lua_touserdata(L, lua_upvalueindex(1));
    push_projection_matrix(L, &pose->view, pose->aspect);
    return 1;
}

// The pose is on top of the stack.
static void put_time_and_matrices(lua_State *L, const ShownPose *pose) {
    static const luaL_Reg methods[] = {
        {"view_matrix", pose_view_matrix}, {"projection_matrix", pose_projection_matrix}, {0}};
    put_number(L, "time", pose->time);
    *(ShownPose *)lua_newuserdatauv(L, sizeof *pose, 0) = *pose;
    luaL_setfuncs(L, methods, 1);
}

static void push_path(lua_State *L, const ShownPose *path) {
    lua_createtable(L, (int)arrlen(path), 0);
    for (int i = 0; i < arrlen(path); i++) {
        const View *view = &path[i].view;
        lua_newtable(L);
        put_vec3(L, "eye", view->eye);
        put_vec3(L, "forward", quat_rotate(view->rotation, (Vec3){0, 0, -1}));
        put_vec3(L, "right", quat_rotate(view->rotation, (Vec3){1, 0, 0}));
        put_vec3(L, "up", quat_rotate(view->rotation, (Vec3){0, 1, 0}));
        put_number(L, "yaw", path[i].angles.yaw);
        put_number(L, "pitch", path[i].angles.pitch);
        put_number(L, "roll", path[i].angles.roll);
        put_number(L, "fov", view->lens.fov);
        put_time_and_matrices(L, &path[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

// A plain table of what can be read from a camera.
static void push_pose(lua_State *L, const Camera *camera, ShownPose pose) {
    Camera shown = camera_as_shown(camera);
    if (camera_is_matrix_driven(camera)) camera = &shown;
    lua_newtable(L);
    put_time_and_matrices(L, &pose);
    const Option *option;
    for (int i = 0; (option = options_at(controller_options(camera->controller), i)); i++) {
        if (option->type == OPTION_CUSTOM || option->flags & OPTION_AT_CREATION) continue;
        push_option(L, option, option_get(option, camera));
        lua_setfield(L, -2, option->name);
    }
    put_vec3(L, "forward", camera_forward(camera));
    put_vec3(L, "right", camera_right(camera));
    put_vec3(L, "up", camera_up(camera));
    Vec3 target;
    if (camera_target(camera, &target)) put_vec3(L, "target", target);
}

typedef struct Judgement {
    int check;
    SubmitLink *link;
    const PlayedCase *played;
    Verdict *verdict;
} Judgement;

static void call_check(lua_State *L, void *context) {
    const Judgement *judgement = context;
    lua_rawgeti(L, LUA_REGISTRYINDEX, judgement->check);
    const PlayedCase *played = judgement->played;
    if (played->scene == script_scene(L))
        camera_binding_push_active(L);
    else
        push_pose(L, active_camera(played->scene), shown_pose_of(played->scene));
    push_pose(L, &played->start, played->start_pose);
    submit_push_functions(L, judgement->link);
    push_path(L, played->path);
    lua_call(L, 4, 2);

    Verdict *verdict = judgement->verdict;
    bool is_share = lua_type(L, -2) == LUA_TNUMBER;
    double share = is_share ? lua_tonumber(L, -2) : lua_toboolean(L, -2);
    verdict->share = share > 0 ? fmin(share, 1) : 0; // NaN earns nothing.
    const char *seen = !lua_isnil(L, -1)  ? luaL_tolstring(L, -1, NULL)
                       : lua_isnil(L, -2) ? "its check returned nothing"
                       : is_share && verdict->share < 1
                           ? lua_pushfstring(L, "its check returned %s", lua_tostring(L, -2))
                           : "";
    text_copy(verdict->seen, sizeof verdict->seen, seen);
}

bool expect_judge(Scene *judge, int index, const PlayedCase *played, Verdict *verdict,
                  Error *error) {
    const Expectation *expectation = expect_at(judge, index);
    if (!expectation)
        return error_at(error, judge->path, 0, "with these settings the case is never declared");
    SubmitLink *link = &judge->expectations[index]->link;
    link->subject = played->scene;
    Judgement judgement = {expectation->check, link, played, verdict};
    bool ran = script_protect(judge, call_check, &judgement, error);
    submit_close_link(link);
    return ran;
}

typedef struct LibraryUse {
    int check;
    const char *name;
    bool found;
} LibraryUse;

// No script can give a chunk a name that starts with @; see sandbox.c.
static void find_library_use(lua_State *L, void *context) {
    LibraryUse *use = context;
    const char *wanted = lua_pushfstring(L, "@" LIBRARY_PREFIX "%s.lua", use->name), *name;
    lua_rawgeti(L, LUA_REGISTRYINDEX, use->check);
    for (int i = 1; (name = lua_getupvalue(L, 2, i)); i++, lua_settop(L, 2)) {
        lua_Debug function;
        if (text_equal(name, use->name) && lua_isfunction(L, -1) && lua_getinfo(L, ">S", &function))
            use->found = text_equal(function.source, wanted);
    }
}

bool expect_uses_library(Scene *scene, int index, const char *name) {
    LibraryUse use = {expect_at(scene, index)->check, name, false};
    return script_protect(scene, find_library_use, &use, IGNORE_ERROR) && use.found;
}

static const ApiType pose_type = {
    .name = "Pose",
    .help = "A camera at one moment, as a plain table. Outside a path, it also holds each of the "
            "camera's options.",
    .fields =
        (const ApiField[]){
            {"time", "number", "In seconds."},
            {"eye", "vec3", "Where it is."},
            {"yaw", "number", "In degrees."},
            {"pitch", "number", "In degrees."},
            {"roll", "number", "In degrees."},
            {"forward", "vec3", "Where it looks."},
            {"right", "vec3", "Its own x axis."},
            {"up", "vec3", "Its own y axis."},
            {"target", "vec3", "What it orbits or follows, if it does."},
            {"fov", "number", "In degrees."},
            {"view_matrix", "fun(self: Pose): mat4", "The view matrix that was shown."},
            {"projection_matrix", "fun(self: Pose, aspect?: number): mat4",
             "The projection matrix that was shown."},
            {0},
        },
    .open = true,
};

const ApiArea expect_area = {
    .title = "Exercises",
    .help = "Cases for `vantage check`: see [checking](checking.md).",
    .functions =
        (const ApiFunction[]){
            {"expect", declare_expect, "(options: Options)", .options = &expect_table},
            {"marking", marking_declare, "(options: Options)", .options = &marking_options},
            {"submit", submit_declare, "(functions: table<string, function>)",
             .help = "Hands in functions by name, for a `check` to call through its third "
                     "argument. A marker's file exchanges only plain data with them."},
            {0}},
    .types = (const ApiType *const[]){&pose_type, NULL},
};
