// Keeps a Tuning, the user's unsaved values, in step with a scene. Each value remembers what the
// file said when it was set, so that it survives every edit except one of that same value. A Tuning
// owns its arrays, and {0} is an empty one.
#pragma once

#include "edit/tuned.h"

Tuning tuning_clone(const Tuning *tuning);
void tuning_free(Tuning *tuning);
bool tuning_equal(const Tuning *a, const Tuning *b);

// ---- One knob at a time. Each is one of the scene's present knobs.

// Adds a value for a scene that has yet to load. tuning_admit checks it.
void tuning_add_setting(Tuning *tuning, const Setting *setting);

Tuned tuned_make(const Knob *knob, OptionValue value);
void tuning_put(Tuning *tuning, const Knob *knob, OptionValue value);
void tuning_forget(Tuning *tuning, const Knob *knob);

// What the tuning holds for the knob, whatever the file has said since; NULL if nothing.
const Tuned *tuning_find(const Tuning *tuning, const Knob *knob);

// The knob's unsaved value; false if it has none.
bool tuning_get(const Tuning *tuning, const Knob *knob, OptionValue *value);

// Switches a camera's controller, and keeps the values that the new one also has.
bool tuning_use_controller(Tuning *tuning, Scene *scene, int camera, const char *name,
                           Error *error);

// NULL unless that camera, or the active one, has been switched.
const Switched *tuning_switch_of(const Tuning *tuning, int camera);
const Switched *tuning_find_switch(const Tuning *tuning, const Scene *scene);

// ---- Loading a scene with it, in this order

// The values that a SceneConfig can take, as an stb_ds array: all but the cameras'.
Setting *tuning_load_settings(const Tuning *tuning);

// Renumbers and renames the cameras as the scene does, and drops the values of those that are gone.
void tuning_follow_cameras(Tuning *tuning, const Scene *scene);

// Gives each camera its controller and its values. False if there was nothing to give.
bool tuning_apply_cameras(const Tuning *tuning, Scene *scene);

// Gives the cameras their values of state, such as `yaw`, which a saved state overrides.
void tuning_apply_state(const Tuning *tuning, Scene *scene);

// Drops each tune that the file has changed and whose old value has had an effect: one that was
// read while loading, or any at all if the scene `failed`. True if there was one.
bool tuning_drop_edited_tunes(Tuning *tuning, Scene *scene, bool failed);

// ---- Dropping values that a scene has outdated

// Checks the added settings against the knobs. Those that cannot fit are dropped, and the first of
// them fills `error`.
bool tuning_admit(Tuning *tuning, Scene *scene, Error *error);

// Drops the values and switches that the file has since changed, and gives the scene the file's.
// True if that changed the scene.
bool tuning_yield_to_file(Tuning *tuning, Scene *scene);

// Drops the values of state, such as `yaw`, that the camera has moved on from; true if any.
bool tuning_drop_outdated_state(Tuning *tuning, Scene *scene);

// Drops the values whose knobs the scene does not have.
void tuning_drop_unused(Tuning *tuning, Scene *scene);

// A copy with only the values whose knobs the scene has now, in any of its cameras.
Tuning tuning_of_present_knobs(const Tuning *tuning, Scene *scene);

// ---- Comparing two

// What `tuning` holds for the same knob as `tuned`; NULL if nothing.
const Tuned *tuning_counterpart(const Tuning *tuning, const Tuned *tuned);

// The value of every present knob: the tuned one, or else the file's.
Tuning tuning_of_every_knob(const Tuning *tuning, Scene *scene);

// For each value that `other` has and `tuning` lacks, adds the one from `every`.
void tuning_fill_from(Tuning *tuning, const Tuning *every, const Tuning *other);
