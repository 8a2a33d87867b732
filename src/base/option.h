// Each option is declared once, in a table beside the struct that it fills. Lua parsing,
// validation, "did you mean", the panel, --set, the reference and the editor annotations all walk
// these tables. Tables are constant, except those that a script builds for `tune` and for its own
// controllers, which live as long as their scene.
#pragma once

#include "base/color.h"
#include "base/error.h"
#include "base/memory.h"
#include "math/rotation.h"

#include <stddef.h>

typedef enum OptionType {
    OPTION_NUMBER,    // double
    OPTION_INTEGER,   // int
    OPTION_BOOLEAN,   // bool
    OPTION_CHOICE,    // int or enum: an index into `choices`
    OPTION_POINT,     // Vec3
    OPTION_DIRECTION, // Vec3, not zero
    OPTION_SIZE,      // Vec3, written as a number or {x, y, z}
    OPTION_AREA,      // Vec3 with y = 0, written as a number or {x, z}
    OPTION_COLOR,     // Color
    OPTION_ROTATION,  // Quat, written as {yaw =, pitch =, roll =} or a quat
    OPTION_CUSTOM,    // Text, a function, a texture...: no field; its binding reads it.
} OptionType;

typedef union OptionValue {
    double number;
    int integer; // Also a choice.
    bool boolean;
    Vec3 vector; // A point, direction, size or area.
    Color color;
    Quat rotation;
} OptionValue;

typedef enum OptionFlag {
    OPTION_REQUIRED = 1 << 0,
    OPTION_NO_DEFAULT = 1 << 1,  // Leaving it out means something that `help` explains.
    OPTION_AT_CREATION = 1 << 2, // Cannot be read or assigned later, so it has no widget.
    OPTION_STATE = 1 << 3,       // Changes as the scene runs, like `eye`, so a call only starts it.
    OPTION_LOGARITHMIC = 1 << 4, // Its slider moves by factors.
    OPTION_SAVED = 1 << 5,       // Part of the pose that "Start here" writes into the file.
    OPTION_OVERRIDABLE = 1 << 6, // A Lua controller's own param or field of this name wins.
} OptionFlag;

// The heading of the panel that an option appears under. A light's options and `tune` values get
// theirs from what they belong to.
typedef enum OptionGroup {
    GROUP_CAMERA,
    GROUP_STAGES,
    GROUP_CONTROLS,
    GROUP_LENS,
    GROUP_POSE,
    GROUP_LIGHTS,
    GROUP_SCENE,
    GROUP_COUNT
} OptionGroup;

// Both ends are included. A range that is left out, so that both are 0, holds every finite number.
typedef struct Range {
    double min, max;
} Range;

static inline bool range_is_open(Range range) {
    return range.min == 0 && range.max == 0;
}

// A bound this large only keeps arithmetic finite, so messages omit it unless it was passed.
#define REMOTE_BOUND 1e9

// The range with its remote bounds made infinite; an open range if both are remote.
Range range_without_remote_bounds(Range range);

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): tables give the first fields in order.
typedef struct Option {
    const char *name;
    OptionType type;
    size_t offset; // Of its field in the struct.
    OptionValue initial;
    Range range;  // What is accepted, of a number or of each part of a vector.
    Range slider; // The useful part of `range`, when that is narrower.
    const char *unit;
    const char *help;           // One sentence.
    const char *const *choices; // Ends with NULL.
    // Names a size's or an area's x, y and z, where those are not axes. Such a size reads back as
    // one number while its parts are equal.
    const char *const *parts;
    const char *lua_type; // A custom option's annotation, such as "fun(dt: number)".
    unsigned flags;
    OptionGroup group;
    unsigned role; // One bit by which code knows it, such as a CameraRole; 0 if none needs to.
} Option;

// A table inherits its parent's options, whose offsets are into the same struct. An option of its
// own hides an inherited one of the same name.
typedef struct OptionTable {
    const char *name; // As a script calls it, such as "camera.walk".
    const char *help;
    const Option *options;
    int count;
    const struct OptionTable *parent;
} OptionTable;

enum { OPTION_TEXT_CAPACITY = 160 };

// Every option in turn, the table's own first; NULL past the last.
const Option *options_at(const OptionTable *table, int index);

// NULL if there is none of that name; then `error`, unless it is NULL, suggests the nearest.
const Option *options_find(const OptionTable *table, const char *name, Error *error);

// Gives every field its initial value.
void options_reset(const OptionTable *table, void *object);

OptionValue option_get(const Option *option, const void *object);

// Stores a value that has passed option_check.
void option_put(const Option *option, void *object, OptionValue value);

// Whether a field of the option's type, or an OptionValue, is finite and in range.
bool option_accepts(const Option *option, const void *field);

// option_accepts, after clamping any part that is out of range by only a rounding error.
bool option_accepts_rounded(const Option *option, void *field);

// Fails unless option_accepts the value, naming the option, what it wants and what it got.
bool option_check(const Option *option, OptionValue value, Error *error);

// Fails with "'fov' wants a number from 1 to 179 (degrees), got <got>".
bool option_refuse(const Option *option, const char *got, Error *error);

int option_choice_count(const Option *option);

bool option_equal(const Option *option, OptionValue a, OptionValue b);

// Reads and checks a value as typed after --set: 3, true, drag, tomato, 1,2,3 or {1, 2, 3}.
bool option_parse(const Option *option, const char *text, OptionValue *value, Error *error);

// The value as Lua source, which option_parse also reads. Returns `buffer`.
char *option_format(const Option *option, OptionValue value, char buffer[OPTION_TEXT_CAPACITY]);
