// input: this step's snapshot, as a script reads it.
#include "script/api/camera/camera_value.h"
#include "script/api/values.h"

static const Input *input_of(lua_State *L) {
    return script_scene(L)->input;
}

static int test_key(lua_State *L, bool (*test)(const Input *input, Key key)) {
    Key key;
    Error error;
    if (!key_parse(check_string(L, 1), &key, &error)) script_raise(L, &error);
    keys_put(&script_scene(L)->input_use.keys, key, true);
    lua_pushboolean(L, test(input_of(L), key));
    return 1;
}

static int down(lua_State *L) {
    return test_key(L, input_down);
}

static int pressed(lua_State *L) {
    return test_key(L, input_pressed);
}

static int released(lua_State *L) {
    return test_key(L, input_released);
}

static int give_pixels(lua_State *L, Pixels pixels) {
    lua_pushnumber(L, pixels.x);
    lua_pushnumber(L, pixels.y);
    return 2;
}

static int mouse(lua_State *L) {
    const Scene *scene = script_scene(L);
    if (scene->phase == PHASE_LOADING) return give_pixels(L, scene->input->now.cursor);
    return give_pixels(L,
                       cursor_position(&scene->input->now, active_camera(scene)->controls.mouse));
}

static int hovering(lua_State *L) {
    const Scene *scene = script_scene(L);
    const InputState *now = &scene->input->now;
    bool is_captured = scene->phase != PHASE_LOADING &&
                       cursor_is_captured(now, active_camera(scene)->controls.mouse);
    bool is_within = now->cursor.x >= 0 && now->cursor.x < now->viewport.width &&
                     now->cursor.y >= 0 && now->cursor.y < now->viewport.height;
    lua_pushboolean(L, is_captured || (is_within && !now->cursor_has_left));
    return 1;
}

static int mouse_delta(lua_State *L) {
    return give_pixels(L, input_of(L)->mouse_delta);
}

static int wheel(lua_State *L) {
    lua_pushnumber(L, input_of(L)->wheel);
    return 1;
}

static int read_axis(lua_State *L) {
    Axis axis;
    Error error;
    if (!axis_parse(check_string(L, 1), &axis, &error)) script_raise(L, &error);
    double dead_zone = check_number_or(L, 2, DEFAULT_DEAD_ZONE);
    if (dead_zone < 0 || dead_zone >= 1) script_refuse(L, 2, "a dead zone from 0 to below 1");
    script_scene(L)->input_use.axes |= 1U << axis;
    lua_pushnumber(L, input_axis(input_of(L), axis, dead_zone));
    return 1;
}

static int viewport(lua_State *L) {
    lua_pushinteger(L, input_of(L)->now.viewport.width);
    lua_pushinteger(L, input_of(L)->now.viewport.height);
    return 2;
}

static const ApiFunction functions[] = {
    {"input.down", down, "(key: Key): boolean",
     .help = "Whether a key or button is held, or was tapped within this step."},
    {"input.pressed", pressed, "(key: Key): boolean", .help = "Whether it went down in this step."},
    {"input.released", released, "(key: Key): boolean", .help = "Whether it came up in this step."},
    {"input.mouse", mouse, "(): number, number",
     .help = "The cursor's x and y, in pixels from the top left; the picture's centre while it is "
             "captured."},
    {"input.hovering", hovering, "(): boolean",
     .help = "Whether the cursor is over the picture, and not over the panel or another window. "
             "Ask before panning at an edge."},
    {"input.mouse_delta", mouse_delta, "(): number, number",
     .help = "How far the mouse moved in this step, right and down, in pixels of an ordinary "
             "screen. It is a distance: do not scale it by `dt`."},
    {"input.wheel", wheel, "(): number", .help = "Wheel notches in this step; positive zooms in."},
    {"input.axis", read_axis, "(axis: Axis, dead_zone?: number): number",
     .help = "A gamepad stick from -1 to 1, with right and down positive, or a trigger from 0 to "
             "1. The dead zone is 0.15 by default."},
    {"input.viewport", viewport, "(): integer, integer",
     .help = "The picture's width and height, in pixels."},
    {0},
};

const ApiArea input_area = {
    .title = "Input",
    .help =
        "Keys, mouse buttons and gamepad buttons share one set of names. A key is named for what "
        "a US keyboard has in its place. While the file loads, nothing is held.",
    .functions = functions,
};
