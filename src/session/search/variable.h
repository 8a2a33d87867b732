// A number that a search may change: a knob, or one part of a vector's, with the round values that
// it may take. A Variable is a plain value that outlives its scene.
#pragma once

#include "session/tuning.h"

enum { VARIABLE_STEPS = 64, WHOLE_KNOB = -1 };

typedef struct Variable {
    char name[KNOB_NAME_CAPACITY];     // As the user gave it, such as "camera.offset.y".
    Tuned knob;                        // With the user's own value.
    Option option;                     // Enough of the knob's to parse and format a value.
    int part;                          // 0 to 2, or WHOLE_KNOB.
    double own;                        // NaN for a size whose parts differ.
    double values[VARIABLE_STEPS + 2]; // In rising order. A switch's are 0 and 1.
    int count;
    int home; // The index of the value nearest to `own`.
} Variable;

// The knob that the name or all but its last word means, as scene_find_knob_for finds it.
const Knob *variable_find_knob(Scene *scene, int camera, const char *name, Error *error);

// `name` is one that variable_find_knob took to this knob. A range of NULL is its slider's or,
// where that moves by factors, from half to twice the user's own value.
bool variable_make(Variable *variable, const Knob *knob, const char *name, const Range *range,
                   const Tuning *tuning, Error *error);

// Whether both would change the same number.
bool variables_overlap(const Variable *a, const Variable *b);

// Gives the variable this value in a tuning.
void variable_put(const Variable *variable, double number, Tuning *tuning);

// Its knob's value in a tuning.
OptionValue variable_knob_value(const Variable *variable, const Tuning *tuning);

// Its own value there; NaN for a size whose parts differ.
double variable_get(const Variable *variable, const Tuning *tuning);

// That value as a user would type it. Returns `buffer`.
char *variable_format(const Variable *variable, const Tuning *tuning,
                      char buffer[OPTION_TEXT_CAPACITY]);
