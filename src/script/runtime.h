// The inside of a Scene, for the files of this layer, and what every binding needs of it.
//
// A binding checks its arguments, calls one function and pushes the result. It fails by raising,
// which jumps past C clean-up: so it holds no heap memory of its own while it touches Lua.
#pragma once

#include "script/knobs.h"
#include "script/sandbox/guard.h"
#include "script/sandbox/undefined_globals.h"
#include "script/scene.h"

#include <lauxlib.h>
#include <lua.h>

typedef enum Phase {
    PHASE_LOADING, // The file is running: shapes are static.
    PHASE_UPDATE,  // `update` or a controller's `step` is running: shapes are refused.
    PHASE_DRAW,    // `draw` is running: shapes last one frame.
    PHASE_IDLE,    // Between steps.
} Phase;

// A colour's text that was read lately, since finding a name is the dearest part of a shape's call.
typedef struct KnownColor {
    char text[24];
    Color color;
} KnownColor;

enum { KNOWN_COLOR_COUNT = 61 };

struct Scene {
    Phase phase;
    World *world;
    struct WorldBinding *world_binding; // Each of these is private to its area: see areas.h.
    struct CameraBinding *camera_binding;
    struct ScenePanes *pane_layout_binding;
    struct Expectation **expectations; // An stb_ds array.
    PaneLayout pane_layout;
    bool hide_note, hide_readout;

    const Input *input; // This step's; outside a step, one with nothing held. Never NULL.
    Input no_input;     // Keeps the latest viewport.
    InputUse input_use;
    double time;       // At the end of this step.
    double time_error; // What rounding has added to it, so that 60 steps of 1/60 make 1.
    double dt;
    bool failed; // A step has failed, so no more Lua runs in steps.

    Guard *guard;
    Sources sources;
    Knobs knobs;
    Knobs inactive_knobs; // The last answer of scene_knobs_for about a camera that is not active.
    uint64_t motion_hash;
    struct OptionIndex *option_index;
    int vec3_metatable;                         // In the registry.
    KnownColor known_colors[KNOWN_COLOR_COUNT]; // By the address of the text.
    ScenePlot *plots;                           // An stb_ds array.
    UndefinedRead *undefined_reads;             // An stb_ds array.
    SceneHost host;
    SceneLimits limits;

    const char *path;
    char title[256];
    Source source;
    char *starting_state;
    bool warned_of_keep; // That a kept value cannot be saved.
    bool undeclared;     // As in SceneConfig.
    bool declared;       // `scene` has been called.
    bool stepped;        // The first frame has run.
    int update, draw;    // In the registry, or LUA_NOREF.
};

// The scene that any of its Lua threads belongs to.
static inline Scene *script_scene(lua_State *L) {
    return *(Scene **)lua_getextraspace(L);
}

// These raise a Lua error, placed at the script's running line unless `error` names a file.
_Noreturn void script_raise(lua_State *L, const Error *error);
_Noreturn void script_fail(lua_State *L, const char *format, ...) PRINTF_LIKE(2);

enum { DESCRIPTION_CAPACITY = 96 };

// A value as a message shows it after "got": nil, 3, NaN, "fast", a table. Returns `buffer`.
char *script_describe(lua_State *L, int index, char buffer[DESCRIPTION_CAPACITY]);

// Raises "bad argument #2 to 'name' (wanted <wanted>, got ...)", or for an index that is not an
// argument, "wanted <wanted>, got ...".
_Noreturn void script_refuse(lua_State *L, int index, const char *wanted);

// Raises if the running function was called as in input:down("w").
void script_check_dot(lua_State *L);

// Calls `body` under the limits, from C that is not itself inside Lua; there, use lua_call. It
// starts with an empty stack, and whatever it raises becomes `error`. Inside a load or a step it
// shares their time, and otherwise it has a frame's.
bool script_protect(Scene *scene, GuardedBody body, void *context, Error *error);

// The line of the user's text that is running; the built-in library's lines are passed over. The
// file's name lasts as long as the scene.
CallSite script_call_site(lua_State *L);

// Pushes the registry's table with this address for a key, making it if need be. Returns its index.
int script_push_registry_table(lua_State *L, const void *key);

// Makes that table, and makes it weak: `mode` is "k" or "v".
void script_make_weak_table(lua_State *L, const void *key, const char *mode);

// Shows a line as the script's `print` does.
void script_print(const Scene *scene, const char *text);

// Reads a file that the script named, or raises. It lasts as long as the scene, and is watched.
Source script_read_file(lua_State *L, const char *name);

// Pushes a source as a function, or raises its syntax error.
void script_load_source(lua_State *L, Source source);
