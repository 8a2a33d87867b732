// The fields of a Scene, which only this layer sees, and the helpers that every binding needs.
//
// A binding checks its arguments, calls one function and pushes the result. It fails by raising,
// which jumps past C clean-up: so it holds no heap memory of its own while it touches Lua.
#pragma once

#include "panes/pane_layout.h"
#include "script/knobs.h"
#include "script/sandbox/model_files.h"
#include "script/scene_types.h"

#include <lauxlib.h>
#include <lua.h>

typedef enum Phase {
    PHASE_LOADING, // The file is running: shapes are static.
    PHASE_UPDATE,  // `update` or a controller's `step` is running: shapes are refused.
    PHASE_DRAW,    // `draw` is running: shapes last one frame.
    PHASE_IDLE,    // Between steps.
} Phase;

struct Scene {
    Phase phase;
    World *world;
    struct WorldBinding *world_binding; // Each of these is private to its folder of api/.
    struct CameraBinding *camera_binding;
    struct ScenePanes *panes;
    struct Expectation **expectations;  // An stb_ds array.
    struct CharacterValue **characters; // An stb_ds array.
    struct Zones *zones;                // NULL if it has none.
    struct Origins *origins;            // NULL unless it records them.
    PaneLayout pane_layout;
    bool hide_note, hide_readout;

    const Input *input; // This step's; outside a step, one with nothing held. Never NULL.
    Input no_input;     // Keeps the latest viewport.
    InputUse input_use;
    double time;       // At the end of this step.
    double time_error; // What rounding has added to it, so that 60 steps of 1/60 make 1.
    double dt;
    bool failed; // A step has failed, so no more Lua runs in steps.

    struct Guard *guard;
    Sources sources;
    ModelStore models;
    Knobs knobs;
    uint64_t motion_hash;
    int vec3_metatable;                    // In the registry.
    ScenePlot *plots;                      // An stb_ds array.
    struct UndefinedRead *undefined_reads; // An stb_ds array.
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

// Pushes table[key], with no metamethod, and returns its type. `table` counts from the bottom.
static inline int push_entry(lua_State *L, int table, int key) {
    lua_pushvalue(L, key);
    return lua_rawget(L, table);
}

// Sets table[key] = value, with no metamethod, and pops nothing. `table` counts from the bottom.
static inline void set_entry(lua_State *L, int table, int key, int value) {
    lua_pushvalue(L, key);
    lua_pushvalue(L, value < 0 ? value - 1 : value);
    lua_rawset(L, table);
}

// Lua finds a call by counting from the top, so a search of a deep stack must stop somewhere.
enum { DEEPEST_LEVEL = 200 };

// The line of the user's text that is running; the built-in library's lines are passed over. The
// file's name lasts as long as the scene.
CallSite script_call_site(lua_State *L);

// Records that the running line has assigned an option of a KnobSource's object, so that the panel
// can show it as driven if that happens on every frame.
void script_note_assignment(lua_State *L, const void *object, const Option *option);

// Pushes the registry's table with this address for a key, making it if need be. Returns its index.
int script_push_registry_table(lua_State *L, const void *key);

// Makes that table, and makes it weak: `mode` is "k" or "v".
void script_make_weak_table(lua_State *L, const void *key, const char *mode);

// Shows a line as the script's `print` does.
void script_print(const Scene *scene, const char *text);
