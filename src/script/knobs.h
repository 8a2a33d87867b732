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
    const void *declared; // The same struct as the file's call left it.
    CallSite site;        // From script_call_site; see also knobs_count_call.

    // Without these, fields are read and written at their offsets. `set` gets a checked value, and
    // may still refuse it, as with a near plane beyond the far one.
    OptionValue (*get)(const void *object, const Option *option);
    bool (*set)(void *object, const Option *option, OptionValue value, Error *error);
} KnobSource;

typedef struct Knobs {
    Knob *list;          // These are all stb_ds arrays.
    KnobSource *sources; // One for each knob.
    struct CountedCall *calls;
    struct Tune **tunes;
    Setting *settings;
    bool lenient;
} Knobs;

void knobs_add(Knobs *knobs, KnobSource source);

// Removes every knob of a kind, as when another camera becomes the active one.
void knobs_remove(Knobs *knobs, KnobKind kind);

// Notes that the call at `site` has made one more camera, light or tune. The knobs of a site that
// is counted twice for one maker are marked as `repeated`, whenever they are added.
void knobs_count_call(Knobs *knobs, CallSite site, const char *maker);
