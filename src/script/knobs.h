// The scene's knobs. A binding hands over a struct with its option table, and each option that can
// be changed later becomes a knob, which the panel, --set and write-back then find by themselves.
#pragma once

#include "base/knob.h"

typedef struct KnobSource {
    KnobKind kind;
    const char *prefix; // "camera", "light" or "light2"; it is copied.
    const char *maker;  // This and the pointers below must last until the source is removed.
    const OptionTable *table;
    void *object;
    const void *declared; // The same struct as the file's call left it; read only by knobs_add.
    CallSite site;        // From script_call_site; see also knobs_count_call.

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

typedef struct Knobs {
    Knob *list;          // These are all stb_ds arrays.
    KnobSource *sources; // One for each knob.
    struct CountedCall *calls;
    Tune **tunes;
    Setting *settings;
    bool lenient;
} Knobs;

void knobs_add(Knobs *knobs, KnobSource source);

// Makes `copy` stand for the lights and tunes of `knobs`, with no camera. It owns none of them.
void knobs_borrow(Knobs *copy, const Knobs *knobs);

// Removes every knob of a kind, as when another camera becomes the active one.
void knobs_remove(Knobs *knobs, KnobKind kind);

// Records that the call at `site` has made one more camera or light. The knobs of a site that
// is counted twice for one maker are marked as `repeated`, whenever they are added.
void knobs_count_call(Knobs *knobs, CallSite site, const char *maker);

// Takes over a tune that was made with memory_new, and gives it any setting of its name. It
// replaces an inherited one of that name.
bool knobs_add_tune(Knobs *knobs, Tune *tune, Error *error);

// Brings the list up to date with what the script has changed.
void knobs_refresh(Knobs *knobs);

// The index of a knob; or -1, and `error`, unless it is NULL, suggests the nearest.
int knobs_find(const Knobs *knobs, const char *name, Error *error);

bool knobs_set(Knobs *knobs, int index, OptionValue value, Error *error);

// Gives the settings to the camera's and the lights' knobs whose options have all these `flags`.
bool knobs_apply_settings(Knobs *knobs, unsigned flags, Error *error);

// The roles of the options that have a setting.
unsigned knobs_setting_roles(const Knobs *knobs);

void knobs_free(Knobs *knobs);
