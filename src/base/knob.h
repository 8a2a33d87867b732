// A value of a running scene that can be changed from outside it: an option of a camera, a stage, a
// character, a zone or a light, or a `tune`. The scene makes and owns its knobs; the panel, --set
// and write-back all work from them.
#pragma once

#include "base/option.h"

enum { KNOB_NAME_CAPACITY = 128 };

typedef enum KnobKind {
    KNOB_CAMERA,
    KNOB_STAGE,
    KNOB_CHARACTER,
    KNOB_ZONE,
    KNOB_LIGHT,
    KNOB_TUNE
} KnobKind;

// The call in the user's text that declared a knob: `camera.walk {...}` or `tune(...)`.
typedef struct CallSite {
    const char *file; // NULL when no call did, as with the default camera.
    int line;         // As Lua reports it.
    bool repeated;    // The same call also made something else, as in a loop.
} CallSite;

// How early the panel lists a knob in its group.
typedef enum KnobRank {
    RANK_CHOSEN,    // The file gives it a value, or it is a Lua controller's param.
    RANK_OWN,       // It is special to its controller.
    RANK_INHERITED, // Other controllers have it too.
    RANK_COUNT
} KnobRank;

typedef struct Knob {
    // "side.fov", "side.frame.lag", "light2.color" or a tune's name. Every camera with no name has
    // the prefix "camera".
    char name[KNOB_NAME_CAPACITY];
    KnobKind kind;
    int camera;         // The number of the camera that it or its stage belongs to; else 0.
    const char *callee; // What was called: "camera.walk", "light.sun", "tune", a controller's name.
    const Option *option;
    KnobRank rank;
    OptionValue value;    // As it is now.
    OptionValue declared; // As the file gave it, or the default, before any setting.
    bool reloads;         // A tune that was read while loading: a change needs a fresh load.
    bool inherited;       // A tune that an earlier load reached, and this one has yet to.
    CallSite site;
    CallSite driver;      // The line that assigns it on every frame, or that gave it a live target.
    bool has_live_target; // It follows a character.
} Knob;

static inline bool knob_is_of_camera(const Knob *knob) {
    return knob->kind == KNOB_CAMERA || knob->kind == KNOB_STAGE;
}

// Writes the name by which --set finds a knob while the camera with the number `active` is on
// screen: its own, but "camera2.fov" for another camera with no name. Returns `name`.
char *knob_setting_name(const Knob *knob, int active, char name[KNOB_NAME_CAPACITY]);

// A value for the knob of that name, as option_parse reads it. Being text, it outlives any scene.
typedef struct Setting {
    char name[KNOB_NAME_CAPACITY];
    char value[OPTION_TEXT_CAPACITY];
} Setting;
