#include "script/api/camera/panes.h"

#include "base/text.h"
#include "panes/morph.h"
#include "script/api/camera/camera_value.h"
#include "script/api/camera/pane_binding.h"
#include "script/api/options.h"

#include <string.h>

typedef struct PaneOptions {
    double rate;
    Color color;
    bool depth, raw;
} PaneOptions;

#define RAW_HELP "With `depth`, shows the depth buffer's own values as greys, black for 0."

static const Option pane_options[] = {
    {"camera", OPTION_CUSTOM, .lua_type = "Camera",
     .help = "The camera that it shows; by default, whichever is active."},
    {"title", OPTION_CUSTOM, .lua_type = "string", .help = "Shown at its top."},
    {"color", OPTION_COLOR, offsetof(PaneOptions, color), .flags = OPTION_NO_DEFAULT,
     .help =
         "Of its title, and of its camera in the outside view; by default each pane has its own."},
    {"rate", OPTION_NUMBER, offsetof(PaneOptions, rate), .range = {1, 1000}, .unit = "Hz",
     .flags = OPTION_NO_DEFAULT,
     .help = "Steps its camera as if the computer ran at this frame rate; by default, at the real "
             "one."},
    {"depth", OPTION_BOOLEAN, offsetof(PaneOptions, depth),
     .help = "Shows depth in place of colour."},
    {"raw", OPTION_BOOLEAN, offsetof(PaneOptions, raw), .help = RAW_HELP},
    {"draw", OPTION_CUSTOM, .lua_type = "fun(cam: Camera)",
     .help = "Runs after the scene's `draw`. Its shapes and labels appear in this pane alone, and "
             "its `note` is the pane's caption."},
};

static const OptionTable pane_table = {
    .name = "split",
    .help =
        "Shares the window between up to six panes, each given as a table of these options. "
        "Their cameras all move, on the same input, and each sees its pane as the whole window.",
    .options = pane_options,
    .count = COUNT_OF(pane_options),
};

// clang-format off
#define SWITCH(name, value) #name, OPTION_BOOLEAN, offsetof(Inspection, name), {.boolean = (value)}
// clang-format on

static const Option inspect_options[] = {
    {SWITCH(outside, true), .help = "Opens the outside view."},
    {SWITCH(matrices, true), .help = "Shows the matrices and a point's coordinates beside it."},
    {SWITCH(dim, true), .help = "Dims what the camera cannot see."},
    {SWITCH(trail, true), .help = "Shows where each camera has been."},
    {SWITCH(depth, false), .help = "Shows depth in place of colour."},
    {SWITCH(raw, false), .help = RAW_HELP},
    {"morph", OPTION_NUMBER, offsetof(Inspection, morph), .range = {0, MORPH_NDC},
     .help =
         "Takes the world in the outside view to eye space at 1, clip space at 2 and NDC at 3."},
    {SWITCH(follow, true),
     .help =
         "Carries the outside view along with the camera. Giving `eye` alone turns it off; with "
         "both, `eye` and `look_at` are measured from the camera's target, or else its eye."},
    {"eye", OPTION_POINT, offsetof(Inspection, eye), .range = {-1e9, 1e9}, .unit = "m",
     .flags = OPTION_NO_DEFAULT,
     .help = "Where the outside view starts; by default, over the camera's shoulder."},
    {"look_at", OPTION_POINT, offsetof(Inspection, look_at), .range = {-1e9, 1e9}, .unit = "m",
     .help = "With `eye`, the point that the outside view faces and orbits."},
    {"reach", OPTION_NUMBER, offsetof(Inspection, reach), .range = {0, 1e9}, .unit = "m",
     .help = "How far frustums are drawn; 0 chooses."},
    {"point", OPTION_POINT, offsetof(Inspection, point), .unit = "m", .flags = OPTION_NO_DEFAULT,
     .help = "The point whose journey to the screen is shown, until another is clicked."},
    {"draw", OPTION_CUSTOM, .lua_type = "fun()",
     .help =
         "Runs after the scene's `draw`. Its shapes and labels appear in the outside view alone."},
};

static const OptionTable inspect_table = {
    .name = "inspect",
    .help = "Opens the outside view, as F2 does. It may be called at any time, and options that "
            "are left out keep what an earlier call gave them.",
    .options = inspect_options,
    .count = COUNT_OF(inspect_options),
};

void scene_panes_open(lua_State *L) {
    Scene *scene = script_scene(L);
    ScenePanes *panes = scene->panes = memory_new(1, sizeof *panes);
    pane_layout_init(&scene->pane_layout, &(View){0});
    panes->bindings[0].camera_ref = panes->bindings[0].draw_ref = LUA_NOREF;
    panes->outside_draw_ref = LUA_NOREF;
    options_reset(&inspect_table, &panes->asked);
}

void scene_panes_close(Scene *scene) {
    font_set_destroy(scene->pane_layout.fonts);
    free(scene->panes);
}

static void read_camera(lua_State *L, const Given *given, const PaneBinding *first,
                        PaneBinding *binding) {
    int slot = given_slot(given, "camera");
    binding->camera_ref = LUA_NOREF;
    if (!slot) {
        if (given_has(given, "rate")) script_fail(L, "a pane with a 'rate' needs a 'camera'");
        return;
    }
    binding->camera = camera_binding_test(L, slot);
    if (!binding->camera) options_refuse(L, slot, "camera", "a camera");
    lua_pushvalue(L, slot);
    binding->camera_ref = luaL_ref(L, LUA_REGISTRYINDEX);
    for (const PaneBinding *other = first; other < binding; other++) {
        if (other->camera != binding->camera) continue;
        if (other->fixed_step.rate != binding->fixed_step.rate)
            script_fail(L, "one camera cannot run at two rates; make a camera for each pane");
        binding->repeats = true;
    }
}

static void read_pane(lua_State *L, int index, PaneLayout *layout, PaneBinding *bindings) {
    PaneBinding *binding = &bindings[layout->pane_count];
    Pane *pane = pane_layout_add_pane(layout, &(View){0}, "");
    PaneOptions options = {.color = pane->color};
    Given given;
    options_read(L, index, &pane_table, &options, &given);
    pane->color = options.color;
    pane->depth = options.depth;
    pane->raw = options.raw;
    pane->layer = layout->pane_count;
    text_copy(pane->title, sizeof pane->title, given_string(L, &given, "title", ""));
    *binding = (PaneBinding){.fixed_step.rate = options.rate,
                             .draw_ref = given_callback(L, &given, "draw")};
    read_camera(L, &given, bindings, binding);
}

static int split(lua_State *L) {
    Scene *scene = script_scene(L);
    ScenePanes *panes = scene->panes;
    if (panes->split || scene->phase != PHASE_LOADING)
        script_fail(L, "split{} may be called only once, while the file loads");
    int count = is_list(L, 1) ? (int)lua_rawlen(L, 1) : 0;
    if (count == 0)
        script_refuse(L, 1, "a list of panes, such as { { camera = a }, { camera = b } }");
    if (count > PANE_CAMERA_LIMIT)
        script_fail(L, "too many panes: the limit is %d", PANE_CAMERA_LIMIT);

    // A script may catch a refusal and go on, so nothing changes until every pane has been read.
    PaneLayout layout = scene->pane_layout;
    PaneBinding bindings[PANE_CAMERA_LIMIT];
    layout.pane_count = 0;
    for (int i = 0; i < count; i++) {
        lua_settop(L, 1);
        if (lua_rawgeti(L, 1, i + 1) != LUA_TTABLE)
            script_refuse(L, -1, "a pane such as { camera = cam, title = \"Mine\" }");
        read_pane(L, 2, &layout, bindings);
    }
    scene->pane_layout = layout;
    memcpy(panes->bindings, bindings, (size_t)count * sizeof *bindings);
    panes->split = true;
    return 0;
}

static int inspect(lua_State *L) {
    Scene *scene = script_scene(L);
    ScenePanes *panes = scene->panes;
    Inspection asked = panes->asked;
    Given given;
    options_read(L, 1, &inspect_table, &asked, &given);
    asked.placed |= given_has(&given, "eye");
    if (given_has(&given, "eye") && !given_has(&given, "follow")) asked.follow = false;
    asked.has_point |= given_has(&given, "point");
    if (given_has(&given, "look_at") && !asked.placed)
        script_fail(L, "'look_at' needs an 'eye' to look from");
    if (asked.placed && vec3_equal(asked.eye, asked.look_at))
        script_fail(L, "'eye' and 'look_at' are the same point");
    int draw = given_callback(L, &given, "draw");
    if (draw != LUA_NOREF) {
        luaL_unref(L, LUA_REGISTRYINDEX, panes->outside_draw_ref);
        panes->outside_draw_ref = draw;
        asked.drawn = true;
    }
    scene->pane_layout.inspection = panes->asked = asked;
    return 0;
}

// Appends each line that is not blank, without the indentation of a long string.
static bool append_lines(char *buffer, size_t capacity, const char *text, const char *between) {
    bool fits = true;
    for (text += strspn(text, " \t\r\n"); fits && *text; text += strspn(text, " \t\r\n")) {
        size_t length = strcspn(text, "\r\n");
        fits = length < capacity &&
               text_append(buffer, capacity, "%s%.*s", buffer[0] ? between : "", (int)length, text);
        text += length;
    }
    return fits;
}

static int note(lua_State *L) {
    Scene *scene = script_scene(L);
    ScenePanes *panes = scene->panes;
    PaneLayout *layout = &scene->pane_layout;
    const char *text = check_string(L, 1);
    if (panes->drawing) {
        if (append_lines(panes->drawing->caption, PANE_TEXT_CAPACITY, text, " ")) return 0;
        script_fail(L, "this caption is too long: the limit is %d bytes", PANE_TEXT_CAPACITY - 1);
    }
    char *lines = scene->phase == PHASE_LOADING ? layout->note : panes->live_note;
    if (!append_lines(lines, NOTE_CAPACITY / 2, text, "\n"))
        script_fail(L, "this note is too long: the limit is %d bytes", NOTE_CAPACITY / 2 - 1);
    return 0;
}

static const ApiFunction functions[] = {
    {"split", split, "(panes: Options[])", .options = &pane_table},
    {"inspect", inspect, "(options?: Options)", .options = &inspect_table},
    {"note", note, "(text: string)",
     .help = "Adds text to a band under the picture: for good while the file loads, and for one "
             "frame from a callback. A line that starts with `# ` is a heading, and text in "
             "backquotes is code."},
    {0},
};

const ApiArea panes_area = {
    .title = "Showing cameras",
    .help = "Panes side by side, the outside view, and notes.",
    .functions = functions,
};
