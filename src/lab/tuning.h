// The values that the user has given a scene and that its file does not hold. Each remembers what
// the file said at the time, so that it survives any edit but one of that very value. A Tuning is
// text, and so outlives scenes; it owns its array, and {0} is an empty one.
#pragma once

#include "script/scene.h"

enum { CONTROLLER_NAME_CAPACITY = 64 };

typedef struct Tuned {
    Setting setting;
    char declared[OPTION_TEXT_CAPACITY]; // Empty until a scene has been seen to have the knob.
} Tuned;

typedef struct Tuning {
    Tuned *values; // An stb_ds array.

    // Both are empty unless the user has switched from the file's controller to another.
    char controller[CONTROLLER_NAME_CAPACITY];
    char declared_controller[CONTROLLER_NAME_CAPACITY];
} Tuning;

Tuning tuning_clone(const Tuning *tuning);
void tuning_free(Tuning *tuning);

// Adds a value for a scene that has yet to load. tuning_admit checks it.
void tuning_add_setting(Tuning *tuning, const Setting *setting);

// Checks the added settings against a scene's knobs. Those that do not fit are dropped, and the
// first of them fills `error`.
bool tuning_admit(Tuning *tuning, Scene *scene, Error *error);

// Notes a knob's new value.
void tuning_put(Tuning *tuning, const Knob *knob, OptionValue value);
void tuning_forget(Tuning *tuning, const char *name);

// The knob's unsaved value; false if it has none.
bool tuning_get(const Tuning *tuning, const Knob *knob, OptionValue *value);

// Switches a scene's controller, and keeps the values that the new one also has.
bool tuning_use_controller(Tuning *tuning, Scene *scene, const char *name, Error *error);

// The values as an stb_ds array for a SceneConfig.
Setting *tuning_settings(const Tuning *tuning);

// Gives a scene that loaded with those settings what a load cannot: the controller, with its
// values. True if it switched.
bool tuning_apply_controller(const Tuning *tuning, Scene *scene);

// Gives the same scene the values of state, such as `distance`, that a saved state has overridden.
void tuning_apply_state(const Tuning *tuning, Scene *scene);

// Drops the values that the file has since changed, and gives the scene the file's. True if one of
// them was read while loading, so that the scene must be loaded again.
bool tuning_yield_to_file(Tuning *tuning, Scene *scene);

// Drops the values of state, such as `yaw`, that the camera has moved on from. True if it drops
// any.
bool tuning_drop_outdated_state(Tuning *tuning, Scene *scene);

// Drops the values whose knobs the scene no longer has.
void tuning_drop_unused(Tuning *tuning, Scene *scene);

// Writes the values as a command that a POSIX shell runs to get them back; nothing if there are
// none. `text` is an stb_ds array, with no final zero.
void tuning_describe(const Tuning *tuning, const char *path, char **text);
