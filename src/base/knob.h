// A value of a running scene that can be changed from outside it: an option of the active camera or
// of a light, or a `tune`. The scene makes and owns its knobs; the panel, --set and write-back all
// work from them.
#pragma once

#include "base/option.h"

enum { KNOB_NAME_CAPACITY = 128 };

typedef enum KnobKind { KNOB_CAMERA, KNOB_LIGHT, KNOB_TUNE } KnobKind;

// The call in the user's text that declared a knob: `camera.walk {...}` or `tune(...)`.
typedef struct CallSite {
    const char *file; // NULL when no call did, as with the default camera.
    int line;         // As Lua reports it.
    bool repeated;    // The same call also made something else, as in a loop.
} CallSite;

typedef struct Knob {
    char
        name[KNOB_NAME_CAPACITY]; // "camera.speed", "light.color", "light2.color" or a tune's name.
    KnobKind kind;
    const char *maker; // What was called: "camera.walk", "light.sun", "tune", a controller's name.
    const Option *option;
    OptionValue value;    // As it is now.
    OptionValue declared; // As the file gave it, or the default, before any setting.
    bool reloads;         // A tune that was read while loading: a change needs a fresh load.
    bool inherited;       // A tune that an earlier load reached, and this one has yet to.
    CallSite site;
} Knob;

// A value for the knob of that name, as option_parse reads it. Being text, it outlives any scene.
typedef struct Setting {
    char name[KNOB_NAME_CAPACITY];
    char value[OPTION_TEXT_CAPACITY];
} Setting;
