// Builds takes and writes them as text. take_parse.c reads them.
#include "input/take.h"

#include "base/memory.h"
#include "base/text.h"
#include "input/take_syntax.h"

enum { FRAMES_A_LINE = 4 };

Take take_clone(const Take *take) {
    Take copy = *take;
    copy.events = NULL;
    copy.frames = NULL;
    arrappend(copy.events, take->events, arrlenu(take->events));
    arrappend(copy.frames, take->frames, arrlenu(take->frames));
    if (take->scene_state) copy.scene_state = text_clone(take->scene_state);
    return copy;
}

void take_free(Take *take) {
    arrfree(take->events);
    arrfree(take->frames);
    free(take->scene_state);
    *take = (Take){0};
}

Take take_begin_recording(InputState start, const char *scene_state) {
    return (Take){
        .has_end = true,
        .has_start = true,
        .start = start,
        .scene_state = scene_state ? text_clone(scene_state) : NULL,
    };
}

void take_add(Take *take, double time, Event event) {
    arrput(take->events, ((TimedEvent){time, event}));
    if (time > take->duration) take->duration = time;
}

void take_record_step(Take *take, const Input *input, double dt) {
    for (int i = 0; i < arrlen(input->events); i++)
        take_add(take, take->duration, input->events[i]);
    if (dt <= 0) return;
    arrput(take->frames, dt);
    take->duration += dt;
}

// The text is built in an stb_ds array.
static void put_word(char **text, const char *word) {
    arrput(*text, ' ');
    text_push(text, word);
}

static void put_number(char **text, double number) {
    char digits[NUMBER_TEXT_CAPACITY];
    put_word(text, text_from_number(digits, number));
}

static void put_event(char **text, const char *first_word, Event event) {
    text_push(text, first_word);
    put_word(text, event_syntax[event.kind].name);
    switch (event.kind) {
    case EVENT_DOWN:
    case EVENT_UP: put_word(text, key_name(event.key)); break;
    case EVENT_MOVE:
    case EVENT_CURSOR:
        put_number(text, event.pixels.x);
        put_number(text, event.pixels.y);
        break;
    case EVENT_SCALE:
    case EVENT_WHEEL: put_number(text, event.amount); break;
    case EVENT_AXIS:
        put_word(text, axis_name(event.axis));
        put_number(text, event.amount);
        break;
    case EVENT_SIZE:
        put_number(text, event.viewport.width);
        put_number(text, event.viewport.height);
        break;
    case EVENT_BLUR:
    case EVENT_LEAVE: break;
    }
    if (event.pad > 0) {
        put_word(text, "pad");
        put_number(text, event.pad);
    }
    arrput(*text, '\n');
}

static void put_start_of_pad(char **text, const PadState *state, int pad) {
    for (Key key = KEY_PAD_A; key < KEY_COUNT; key++)
        if (keys_have(state->held, key))
            put_event(text, "start", (Event){EVENT_DOWN, .key = key, .pad = pad});
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        // One line is written even at rest, to say that there are several pads.
        if (state->axes[axis] == 0 && (pad > 1 || axis > 0)) continue;
        put_event(text, "start",
                  (Event){EVENT_AXIS, .axis = axis, .amount = state->axes[axis], .pad = pad});
    }
}

static void put_start(char **text, const InputState *start) {
    put_event(text, "start", (Event){EVENT_SIZE, .viewport = start->viewport});
    put_event(text, "start", (Event){EVENT_CURSOR, .pixels = start->cursor});
    if (start->pixel_ratio != 1)
        put_event(text, "start", (Event){EVENT_SCALE, .amount = start->pixel_ratio});
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        if (!keys_have(start->held, key)) continue;
        text_push(text, keys_have(start->shortcuts, key) ? "start shortcut" : "start down");
        put_word(text, key_name(key));
        arrput(*text, '\n');
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (start->axes[axis] == 0) continue;
        put_event(text, "start", (Event){EVENT_AXIS, .axis = axis, .amount = start->axes[axis]});
    }
    for (int i = 0; start->has_several_pads && i < PAD_LIMIT; i++)
        put_start_of_pad(text, &start->pads[i], i + 1);
    if (start->cursor_has_left) text_push(text, "start leave\n");
    if (start->capture != CAPTURE_UNASKED)
        text_push(text, start->capture == CAPTURE_WANTED ? "start captured\n" : "start free\n");
}

// One line of the take for each of the state's. A control character or % is written as %XX.
static void put_scene_state(char **text, const char *state) {
    text_push(text, "state ");
    for (const char *next = state; *next; next++) {
        unsigned char byte = (unsigned char)*next;
        if (byte == '\n') {
            text_push(text, "\nstate ");
        } else if (byte < ' ' || byte == '%') {
            char escape[4];
            text_format(escape, sizeof escape, "%%%02X", byte);
            text_push(text, escape);
        } else {
            arrput(*text, *next);
        }
    }
    arrput(*text, '\n');
}

static void put_frames(char **text, const double *frames) {
    int count = (int)arrlen(frames);
    for (int first = 0; first < count; first += FRAMES_A_LINE) {
        text_push(text, "frames");
        for (int i = first; i < count && i < first + FRAMES_A_LINE; i++)
            put_number(text, frames[i]);
        arrput(*text, '\n');
    }
}

char *take_format(const Take *take, size_t *size) {
    char *text = NULL;
    char time[NUMBER_TEXT_CAPACITY];
    text_push(&text, TAKE_HEADER "\n");
    if (take->has_start) put_start(&text, &take->start);
    text_push(&text, "# seconds event\n");
    for (int i = 0; i < arrlen(take->events); i++)
        put_event(&text, text_from_number(time, take->events[i].time), take->events[i].event);
    if (take->has_end) {
        text_push(&text, text_from_number(time, take->duration));
        text_push(&text, " end\n");
    }
    put_frames(&text, take->frames);
    if (take->scene_state) put_scene_state(&text, take->scene_state);

    char *result = memory_copy(text, arrlenu(text));
    if (size) *size = arrlenu(text);
    arrfree(text);
    return result;
}
