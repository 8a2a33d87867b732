// Reads a take, a line at a time. It works on a copy of the text, which it cuts into words.
#include "input/take.h"

#include "base/memory.h"
#include "base/suggest.h"
#include "base/text.h"
#include "input/take_syntax.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static const double DISTANCE_LIMIT = 1e9; // Pixels or notches in one event.
static const double SHORTEST_FRAME = 1e-9, LONGEST_FRAME = 60;

typedef struct TakeParser {
    Take *take;
    Error *error;
    char *rest;          // What is left of this line.
    const char *example; // Of the kind of line that is being read.
    char *scene_state;   // An stb_ds array of lines, each with its newline.
    double frame_total;
    bool has_header;
} TakeParser;

// NULL at the end of the line or at a comment.
static const char *next_word(TakeParser *parser) {
    char *word = parser->rest + strspn(parser->rest, " \t");
    char *end = word + strcspn(word, " \t#");
    bool more = *end == ' ' || *end == '\t';
    *end = '\0';
    parser->rest = more ? end + 1 : end;
    return word == end ? NULL : word;
}

static const char *need_word(TakeParser *parser) {
    const char *word = next_word(parser);
    if (!word) error_set(parser->error, "a value is missing; write it like '%s'", parser->example);
    return word;
}

static bool refuse_word(TakeParser *parser, const char *word) {
    return error_set(parser->error, "unexpected '%.40s'; write it like '%s'", word,
                     parser->example);
}

static bool end_line(TakeParser *parser) {
    const char *extra = next_word(parser);
    return !extra || refuse_word(parser, extra);
}

static bool to_number(TakeParser *parser, const char *word, const char *what, double min,
                      double max, double *number) {
    if (text_to_number(word, number) && *number >= min && *number <= max) return true;
    const char *hint = strchr(word, ',') ? "; use a point for decimals, and no commas" : "";
    return error_set(parser->error, "expected %s from %.10g to %.10g, got '%.40s'%s", what, min,
                     max, word, hint);
}

static bool read_number(TakeParser *parser, const char *what, double min, double max,
                        double *number) {
    const char *word = need_word(parser);
    return word && to_number(parser, word, what, min, max, number);
}

static bool read_distance(TakeParser *parser, double *distance) {
    return read_number(parser, "a number", -DISTANCE_LIMIT, DISTANCE_LIMIT, distance);
}

static bool read_side(TakeParser *parser, int *side) {
    double pixels = 0;
    if (!read_number(parser, "a size in pixels", 0, VIEWPORT_SIDE_LIMIT, &pixels)) return false;
    *side = (int)round(pixels);
    return true;
}

static bool read_key(TakeParser *parser, Key *key) {
    const char *name = need_word(parser);
    return name && key_parse(name, key, parser->error);
}

static bool read_axis(TakeParser *parser, Event *event) {
    const char *name = need_word(parser);
    if (!name || !axis_parse(name, &event->axis, parser->error)) return false;
    double min = event->axis >= AXIS_LEFT_TRIGGER ? 0 : -1;
    return read_number(parser, "a position", min, 1, &event->amount);
}

// Reads the "pad 2" that may end the line of a gamepad's button or axis.
static bool read_pad(TakeParser *parser, Event *event) {
    bool is_of_pad = event->kind == EVENT_AXIS || event->key >= KEY_PAD_A;
    const char *word = is_of_pad ? next_word(parser) : NULL;
    if (!word) return true;
    if (!text_equal_any_case(word, "pad")) return refuse_word(parser, word);
    parser->example = "down pad_a pad 2";
    double pad = 0;
    if (!read_number(parser, "a gamepad's number", 1, PAD_LIMIT, &pad)) return false;
    event->pad = (int)pad;
    return pad == event->pad ||
           error_set(parser->error, "a gamepad's number is whole, got %g", pad);
}

static bool read_values(TakeParser *parser, Event *event) {
    switch (event->kind) {
    case EVENT_DOWN:
    case EVENT_UP: return read_key(parser, &event->key) && read_pad(parser, event);
    case EVENT_MOVE:
    case EVENT_CURSOR:
        return read_distance(parser, &event->pixels.x) && read_distance(parser, &event->pixels.y);
    case EVENT_WHEEL: return read_distance(parser, &event->amount);
    case EVENT_AXIS: return read_axis(parser, event) && read_pad(parser, event);
    case EVENT_SIZE:
        return read_side(parser, &event->viewport.width) &&
               read_side(parser, &event->viewport.height);
    case EVENT_SCALE: return read_number(parser, "a scale", 0.01, 100, &event->amount);
    case EVENT_BLUR:
    case EVENT_LEAVE: break;
    }
    return true;
}

static bool refuse_event(TakeParser *parser, const char *name) {
    Suggestion suggestion = suggestion_for(name);
    for (int i = 0; i < COUNT_OF(event_syntax); i++)
        suggestion_offer(&suggestion, event_syntax[i].name);
    suggestion_offer(&suggestion, "end");
    const char *hint = suggestion.nearest ? suggestion_hint(&suggestion)
                                          : "; the events are down, up, move, wheel, axis, blur, "
                                            "cursor, leave, size, scale and end";
    return error_set(parser->error, "unknown event '%.40s'%s", name, hint);
}

static bool read_event(TakeParser *parser, const char *name, Event *event) {
    for (int kind = 0; kind < COUNT_OF(event_syntax); kind++) {
        if (!text_equal_any_case(name, event_syntax[kind].name)) continue;
        *event = (Event){.kind = (EventKind)kind};
        parser->example = event_syntax[kind].example;
        return read_values(parser, event);
    }
    return refuse_event(parser, name);
}

static bool read_timed_line(TakeParser *parser, const char *time_word) {
    Take *take = parser->take;
    double time;
    if (!to_number(parser, time_word, "a time in seconds", 0, TAKE_SECONDS_LIMIT, &time))
        return false;
    if (take->has_end) return error_set(parser->error, "no event may follow 'end'");
    if (time < take->duration)
        return error_set(parser->error,
                         "time %.10g is before the last event's %.10g; times count from the start "
                         "of the take, and events go in order",
                         time, take->duration);

    parser->example = "0.5 down w";
    const char *name = need_word(parser);
    if (!name) return false;
    if (text_equal_any_case(name, "end")) {
        parser->example = "2.5 end";
        take->duration = time;
        take->has_end = true;
        return true;
    }
    Event event;
    if (!read_event(parser, name, &event)) return false;
    take_add(take, time, event);
    return true;
}

static bool read_start_key(TakeParser *parser, bool is_shortcut) {
    Event event = {.kind = EVENT_DOWN};
    if (!read_values(parser, &event)) return false;
    if (event.pad > 0) {
        input_state_apply(&parser->take->start, event);
        return true;
    }
    Key key = event.key;
    keys_put(&parser->take->start.held, key, true);
    keys_put(&parser->take->start.shortcuts, key, is_shortcut);
    return true;
}

static bool read_start_line(TakeParser *parser) {
    InputState *start = &parser->take->start;
    if (!parser->take->has_start) *start = input_state_at_rest(DEFAULT_VIEWPORT);
    parser->take->has_start = true;

    parser->example = "start size 1280 720";
    const char *name = need_word(parser);
    if (!name) return false;
    if (text_equal_any_case(name, "down")) return read_start_key(parser, false);
    if (text_equal_any_case(name, "shortcut")) return read_start_key(parser, true);
    if (text_equal_any_case(name, "captured") || text_equal_any_case(name, "free")) {
        start->capture = text_equal_any_case(name, "free") ? CAPTURE_REFUSED : CAPTURE_WANTED;
        return true;
    }
    Event event = {0};
    if (!read_event(parser, name, &event)) return false;
    if (event.kind == EVENT_MOVE || event.kind == EVENT_WHEEL)
        return error_set(parser->error, "'%s' needs a time, not 'start'", name);
    input_state_apply(start, event);
    if (event.kind == EVENT_SIZE) start->cursor = input_state_at_rest(event.viewport).cursor;
    return true;
}

static bool read_frames_line(TakeParser *parser) {
    for (const char *word; (word = next_word(parser));) {
        double dt;
        if (!to_number(parser, word, "a frame time in seconds", SHORTEST_FRAME, LONGEST_FRAME, &dt))
            return false;
        parser->frame_total += dt;
        if (parser->frame_total > TAKE_SECONDS_LIMIT)
            return error_set(parser->error, "the frames last longer than the limit of %d seconds",
                             TAKE_SECONDS_LIMIT);
        arrput(parser->take->frames, dt);
    }
    return true;
}

static bool read_state_line(TakeParser *parser) {
    for (; *parser->rest; parser->rest++) {
        char byte = *parser->rest;
        if (byte == '%') {
            char digits[3] = {0};
            for (int i = 0; i < 2 && isxdigit((unsigned char)parser->rest[1]); i++)
                digits[i] = *++parser->rest;
            byte = (char)strtol(digits, NULL, 16);
            if (!digits[1] || !byte)
                return error_set(parser->error, "the starting state is damaged: a bad %% escape");
        }
        arrput(parser->scene_state, byte);
    }
    arrput(parser->scene_state, '\n');
    return true;
}

static bool refuse_header(TakeParser *parser) {
    return error_set(parser->error, "a take must begin with the line '" TAKE_HEADER "'");
}

static bool read_header(TakeParser *parser, const char *first_word) {
    if (!text_equal_any_case(first_word, TAKE_WORD)) return refuse_header(parser);
    parser->has_header = true;
    parser->example = TAKE_HEADER;
    const char *version = need_word(parser);
    if (!version) return false;
    return text_equal(version, "1") ||
           error_set(parser->error, "this take is of version %.20s; only 1 can be read", version);
}

static bool read_line(TakeParser *parser) {
    const char *word = next_word(parser);
    if (!word) return true;
    if (!parser->has_header) return read_header(parser, word);
    if (text_equal_any_case(word, "start")) return read_start_line(parser);
    if (text_equal_any_case(word, "frames")) return read_frames_line(parser);
    if (text_equal_any_case(word, "state")) return read_state_line(parser);
    return read_timed_line(parser, word);
}

// Text from a web page or a word processor has characters that only look like the right ones.
static bool report_look_alike(TakeParser *parser, const char *line) {
    Error *error = parser->error;
    while (line < parser->rest && (unsigned char)*line < 0x80) line++;
    if (line < parser->rest)
        text_append(error->message, sizeof error->message,
                    " (this line has a character that is not ASCII, such as a no-break space or a "
                    "typographic minus)");
    return false;
}

// A line ends in LF, CRLF or CR. On failure, `number` is the line to blame.
static bool read_lines(TakeParser *parser, char *text, const char *text_end, int *number) {
    for (*number = 1; text < text_end; ++*number) {
        char *end = text + strcspn(text, "\r\n");
        if (end < text_end && !*end)
            return error_set(parser->error, "a take is UTF-8 text, but this has a zero byte; if "
                                            "it was saved as UTF-16, save it as UTF-8");
        const char *line = parser->rest = text;
        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
        *end = '\0';
        if (!read_line(parser) || !end_line(parser)) return report_look_alike(parser, line);
    }
    *number = 1;
    return parser->has_header || refuse_header(parser);
}

bool take_parse(Take *take, const char *text, size_t size, const char *file, Error *error) {
    *take = (Take){0};
    if (size > TAKE_SIZE_LIMIT)
        return error_at(error, file, 0, "a take may have at most %d MiB", TAKE_SIZE_LIMIT >> 20);

    char *copy = memory_copy(text, size);
    TakeParser parser = {.take = take, .error = error};
    int line;
    bool ok = read_lines(&parser, copy + text_bom_size(copy, size), copy + size, &line);

    if (parser.scene_state)
        take->scene_state = memory_copy(parser.scene_state, arrlenu(parser.scene_state) - 1);
    if (!take->has_end) take->duration = fmax(take->duration, parser.frame_total);
    arrfree(parser.scene_state);
    free(copy);
    if (ok) return true;
    take_free(take);
    return error_locate(error, file, line);
}
