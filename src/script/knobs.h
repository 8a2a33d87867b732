// The scene's knobs. A binding hands over a struct with its option table, and each option that can
// be changed later becomes a knob, which the panel, --set and write-back then find by themselves.
#pragma once

#include "base/knob.h"
#include "camera/target.h"

typedef struct KnobSource {
    KnobKind kind;
    int camera;         // As in Knob.
    const char *prefix; // Such as "side", "side.frame" or "light2"; it is copied.
    const char *callee; // This and the pointers below must last until the source is removed.
    const OptionTable *table;
    void *object;
    const void *declared; // The same struct as the file's call left it; read only by knobs_add.
    CallSite site;        // From script_call_site; see also knobs_count_call.

    bool has_params;      // The script chose the options of the table itself.
    const Target *target; // What its `target` option follows, or NULL.

    // Without this, a field is written at its offset. It gets a checked value, and may still refuse
    // it, as with a near plane beyond the far one.
    bool (*set)(void *object, const Option *option, OptionValue value, Error *error);
} KnobSource;

// A `tune`, which owns its option and what that points to.
typedef struct Tune {
    Option option;
    OptionValue value;
    bool whole; // Its default was an integer to Lua, so whole values are given back as integers.
    bool read_while_loading, repeated, inherited;
    CallSite site;
    char **texts; // An stb_ds array: its choices and a NULL, then its other strings.
} Tune;

// An option that the script has assigned in this frame or the last.
typedef struct Assignment {
    const void *object;
    const Option *option;
    CallSite site;
    bool is_recent; // In this frame.
    bool repeats;   // In the one before it too.
} Assignment;

typedef struct Knobs {
    Knob *list;          // These are all stb_ds arrays.
    KnobSource *sources; // One for each knob.
    struct CountedCall *calls;
    Tune **tunes;
    Setting *settings;
    Assignment *assignments;
    bool lenient;
    bool is_sorted;
    int active_camera; // Its number.
} Knobs;

void knobs_add(Knobs *knobs, KnobSource source);

// Puts the knobs in the order of their kinds, which they then keep. Doing so for each one while a
// scene loads would take quadratic time.
void knobs_sort(Knobs *knobs);

// Removes the knobs of the camera with this number, and of its stages.
void knobs_remove_camera(Knobs *knobs, int camera);

// The record that the script has assigned an option in this frame. Its `site` is empty at first.
// NULL if there are too many.
Assignment *knobs_note_assignment(Knobs *knobs, const void *object, const Option *option);

// Forgets the assignments that the last frame did not repeat.
void knobs_begin_frame(Knobs *knobs);

// Records that the call at `site` has made one more camera or light. The knobs of a site that
// is counted twice for one callee are marked as `repeated`, whenever they are added.
void knobs_count_call(Knobs *knobs, CallSite site, const char *callee);

// Takes over a tune that was made with memory_new, and gives it any setting of its name. It
// replaces an inherited one of that name.
bool knobs_add_tune(Knobs *knobs, Tune *tune, Error *error);

// Brings one knob up to date with what the script has changed, and returns it.
const Knob *knobs_refresh(Knobs *knobs, int index);

// The index of a knob; or -1, and `error`, unless it is NULL, suggests the nearest. The prefix
// "camera" means the camera with that number, or the active one for 0, whatever its name. Unless
// the scene has its own use for it, "camera2" means the one with the number 2.
int knobs_find(const Knobs *knobs, int camera, const char *name, Error *error);

bool knobs_set(Knobs *knobs, int index, OptionValue value, Error *error);

// Gives the settings to the knobs, other than tunes, whose options have all these `flags`.
bool knobs_apply_settings(Knobs *knobs, unsigned flags, Error *error);

// The roles of a camera's options that have a setting.
unsigned knobs_setting_roles(const Knobs *knobs, int camera);

void knobs_free(Knobs *knobs);
