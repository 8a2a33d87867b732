// scene{}, and what a script asks of the scene as a whole: time, print and plot.
#include "base/text.h"
#include "script/api/camera/cameras.h"
#include "script/api/modules.h"
#include "script/api/options.h"
#include "script/api/shapes/lights.h"

enum { PLOT_LIMIT = 64, FONT_LIMIT = 16 };

static const Option scene_options[] = {
    {"title", OPTION_CUSTOM, .lua_type = "string",
     .help = "The window's title; by default, the file's name."},
    {"camera", OPTION_CUSTOM, .lua_type = "Camera", .help = "The camera to start with."},
    {"light", OPTION_CUSTOM, .lua_type = "Light|Light[]", .help = "One light or a list of them."},
    {"background", OPTION_CUSTOM, .lua_type = "Color|Sky",
     .help = "What is behind everything: one colour, or by default `sky {}`."},
    {"fog", OPTION_CUSTOM, .lua_type = "boolean|FogOptions",
     .help = "Fades distant shapes; off unless it is asked for."},
    {"font", OPTION_CUSTOM, .lua_type = "string|string[]",
     .help = "A font file or a list of them, for characters that the built-in font lacks."},
    {"update", OPTION_CUSTOM, .lua_type = "fun(dt: number)",
     .help = "Runs on every frame before the camera moves, with the frame's length in seconds."},
    {"draw", OPTION_CUSTOM, .lua_type = "fun()",
     .help = "Runs on every frame after the camera has moved. Its shapes last one frame."},
};

static const OptionTable scene_table = {
    .name = "scene",
    .help = "Declares the scene. A file calls it exactly once, and may leave out any option.",
    .options = scene_options,
    .count = COUNT_OF(scene_options),
};

static void add_font(lua_State *L, FontSet *fonts, int index) {
    const char *name = to_text(L, index);
    if (!name) options_refuse(L, index, "font", "the name of a font file, or a list of names");
    Source file = script_read_file(L, name);
    Error error;
    if (!font_set_add(fonts, name, file.bytes, file.size, &error)) script_raise(L, &error);
}

static void declare_fonts(lua_State *L, int index) {
    FontSet **fonts = &script_scene(L)->pane_layout.fonts;
    font_set_destroy(*fonts); // Of an earlier call that was refused.
    *fonts = index ? font_set_create() : NULL;
    if (!index) return;
    size_t count = lua_istable(L, index) ? lua_rawlen(L, index) : 0;
    if (count > FONT_LIMIT) script_fail(L, "too many fonts: the limit is %d", FONT_LIMIT);
    if (count == 0) add_font(L, *fonts, index);
    for (size_t i = 1; i <= count; i++) {
        lua_rawgeti(L, index, (lua_Integer)i);
        add_font(L, *fonts, lua_gettop(L));
        lua_pop(L, 1);
    }
}

static Fog check_fog(lua_State *L, int index, Color background) {
    Fog fog = {.enabled = lua_toboolean(L, index)};
    options_reset(&fog_options, &fog);
    fog.color = background;
    if (lua_isboolean(L, index)) return fog;
    if (!lua_istable(L, index))
        options_refuse(L, index, "fog", "true, or a table such as { near = 10, far = 100 }");
    Given given;
    options_read(L, index, &fog_options, &fog, &given);
    if (fog.near >= fog.far)
        script_fail(L, "the fog's 'near' (%g) must be less than its 'far' (%g)", fog.near, fog.far);
    return fog;
}

// Each option is a stack index, or 0 if it was left out.
static void declare_world(lua_State *L, int light, int fog, int background) {
    World *world = script_scene(L)->world;
    Sky sky = background ? check_background(L, background) : world->sky;
    Fog checked = fog ? check_fog(L, fog, sky.horizon) : world->fog;
    lights_declare(L, light);
    if (checked.enabled && !background) sky.horizon = checked.color;
    world->sky = sky;
    world->fog = checked;
}

static int declare_scene(lua_State *L) {
    Scene *scene = script_scene(L);
    if (scene->declared || scene->phase != PHASE_LOADING)
        script_fail(L, "scene{} is called a second time; a file calls it exactly once");
    Given given;
    options_read(L, 1, &scene_table, NULL, &given);
    // Whatever can be refused comes first, so that a script that catches the error can try again.
    const char *title = given_string(L, &given, "title", scene->title);
    int update = given_callback(L, &given, "update"), draw = given_callback(L, &given, "draw");
    declare_fonts(L, given_slot(&given, "font"));
    camera_binding_check_declared(L, given_slot(&given, "camera"));
    declare_world(L, given_slot(&given, "light"), given_slot(&given, "fog"),
                  given_slot(&given, "background"));
    camera_binding_declare(L, given_slot(&given, "camera"));
    text_copy(scene->title, sizeof scene->title, title);
    scene->update = update;
    scene->draw = draw;
    scene->declared = true;
    return 0;
}

static int read_time(lua_State *L) {
    lua_pushnumber(L, script_scene(L)->time);
    return 1;
}

static int print(lua_State *L) {
    int count = lua_gettop(L);
    luaL_Buffer line;
    luaL_buffinit(L, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) luaL_addchar(&line, '\t');
        luaL_tolstring(L, i, NULL);
        luaL_addvalue(&line);
    }
    text_blank_controls(luaL_buffaddr(&line), luaL_bufflen(&line));
    luaL_pushresult(&line);
    script_print(script_scene(L), lua_tostring(L, -1));
    return 0;
}

static int plot(lua_State *L) {
    Scene *scene = script_scene(L);
    ScenePlot point;
    text_copy(point.name, sizeof point.name, check_string(L, 1));
    point.value = lua_isboolean(L, 2) ? lua_toboolean(L, 2) : check_number(L, 2);
    for (int i = 0; i < arrlen(scene->plots); i++) {
        if (!text_equal(scene->plots[i].name, point.name)) continue;
        scene->plots[i] = point;
        return 0;
    }
    if (arrlen(scene->plots) == PLOT_LIMIT)
        script_fail(L, "too many plots: the limit is %d names a frame", PLOT_LIMIT);
    arrput(scene->plots, point);
    return 0;
}

static const ApiFunction functions[] = {
    {"scene", declare_scene, "(options?: Options)", .options = &scene_table},
    {"time", read_time, "(): number",
     .help = "Simulated seconds at the end of this step. It survives a reload."},
    {"print", print, "(...: any)", .help = "Shows values in the window and on standard error."},
    {"plot", plot, "(name: string, value: number|boolean)",
     .help = "Adds this frame's point to a live plot."},
    {0},
};

const ApiArea scene_area = {
    .title = "The scene",
    .help = "A scene file runs once from top to bottom. Then each frame runs `update`, moves the "
            "camera, and runs `draw`. The first frame has `dt` = 0 and no input.",
    .functions = functions,
    .tables = (const OptionTable *const[]){&fog_options, NULL},
};
