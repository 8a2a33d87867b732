// A take is input over time, typed by a person or recorded. A recording also has the dt of every
// step and the state that it began in, so that it replays exactly. A Take owns its arrays and text;
// {0} is an empty one. Times are seconds from its start. docs/take-format.md has the format.
#pragma once

#include "input/input.h"

#include <stddef.h>

#define TAKE_WORD "vantage-take"
#define TAKE_HEADER TAKE_WORD " 1" // A take's first line.

enum {
    TAKE_SIZE_LIMIT = 256 << 20, // Bytes of text.
    TAKE_SECONDS_LIMIT = 86400,
};

typedef struct TimedEvent {
    double time;
    Event event;
} TimedEvent;

typedef struct Take {
    TimedEvent *events; // In order of time: an stb_ds array.
    double *frames;     // Each recorded step's dt: an stb_ds array, empty in a typed take.
    double duration;    // The time of its `end`, or else of its last line.
    bool has_end;
    bool has_start; // Without a start, it begins at rest in the player's viewport.
    InputState start;
    char *scene_state; // From scene_save_start, or NULL.
} Take;

// `file` only names the text in errors. On failure the take is left empty.
bool take_parse(Take *take, const char *text, size_t size, const char *file, Error *error);

// The text that take_parse reads back as exactly this take. Release it with free.
char *take_format(const Take *take, size_t *size);

// A copy that shares nothing.
Take take_clone(const Take *take);
void take_free(Take *take);

// An empty recording that continues from `start`. It copies `scene_state`, which may be NULL.
Take take_begin_recording(InputState start, const char *scene_state);

// Adds a step. With dt = 0 only its events are kept, and they replay in the next step.
void take_record_step(Take *take, const Input *input, double dt);

// Adds an event, no earlier than the last, to a take that is being built in code.
void take_add(Take *take, double time, Event event);
