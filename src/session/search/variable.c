#include "session/search/variable.h"

#include "base/slider_scale.h"
#include "base/text.h"

static bool is_vector(const Option *option) {
    return option->type >= OPTION_POINT && option->type <= OPTION_AREA;
}

// The part that a name's last word stands for; WHOLE_KNOB if it is the knob's own name.
static int find_part(const Option *option, const char *name) {
    const char *word = text_after_last(name, '.');
    for (int i = 0; is_vector(option) && !text_ends_with(name, option->name) && i < 3; i++) {
        const char *own_word = option->parts ? option->parts[i] : NULL;
        bool matches =
            (word[0] == "xyz"[i] && !word[1]) || (own_word && text_equal(word, own_word));
        if (matches && (i != 1 || option->type != OPTION_AREA)) return i;
    }
    return WHOLE_KNOB;
}

const Knob *variable_find_knob(Scene *scene, int camera, const char *name, Error *error) {
    const Knob *knob = scene_find_knob_for(scene, camera, name, error);
    const char *dot = strrchr(name, '.');
    if (knob || !dot) return knob;
    char whole[KNOB_NAME_CAPACITY];
    text_format(whole, sizeof whole, "%.*s", (int)(dot - name), name);
    knob = scene_find_knob_for(scene, camera, whole, NULL);
    return knob && find_part(knob->option, name) != WHOLE_KNOB ? knob : NULL;
}

static double number_in(const Variable *variable, OptionValue value) {
    Vec3 v = value.vector;
    if (variable->part != WHOLE_KNOB) return *vec3_part(&v, variable->part);
    switch (variable->option.type) {
    case OPTION_INTEGER: return value.integer;
    case OPTION_BOOLEAN: return value.boolean;
    case OPTION_SIZE: return v.x == v.y && v.x == v.z ? v.x : NAN;
    case OPTION_AREA: return v.x == v.z ? v.x : NAN;
    default: return value.number;
    }
}

static OptionValue with_number(const Variable *variable, OptionValue value, double number) {
    if (variable->part != WHOLE_KNOB) {
        *vec3_part(&value.vector, variable->part) = number;
        return value;
    }
    switch (variable->option.type) {
    case OPTION_INTEGER: return (OptionValue){.integer = (int)number};
    case OPTION_BOOLEAN: return (OptionValue){.boolean = number != 0};
    case OPTION_SIZE: return (OptionValue){.vector = {number, number, number}};
    case OPTION_AREA: return (OptionValue){.vector = {number, 0, number}};
    default: return (OptionValue){.number = number};
    }
}

static bool check_kind(const Variable *variable, const Knob *knob, Error *error) {
    OptionType type = knob->option->type;
    if (knob->driver.file)
        return error_set(error, "line %d of the script drives it", knob->driver.line);
    if (type == OPTION_CHOICE || type > OPTION_AREA)
        return error_set(error, "only numbers and switches can be varied");
    if (variable->part == WHOLE_KNOB && (type == OPTION_POINT || type == OPTION_DIRECTION))
        return error_set(error, "it has three parts; name one, such as %s.y", variable->name);
    return true;
}

static bool check_range(const Variable *variable, const Option *option, OptionValue own,
                        Range range, Error *error) {
    if (range.min > range.max) return error_set(error, "the range must start at its lower end");
    if (option->type == OPTION_BOOLEAN) return error_set(error, "a switch takes no range");
    if (fmax(-range.min, range.max) > REMOTE_BOUND)
        return error_set(error, "the range must lie within %g of 0", REMOTE_BOUND);
    if (option->type == OPTION_INTEGER && ceil(range.min) > floor(range.max))
        return error_set(error, "the range holds no whole number");
    return option_check(option, with_number(variable, own, range.min), error) &&
           option_check(option, with_number(variable, own, range.max), error);
}

static void add_value(Variable *variable, double number) {
    int at = 0;
    while (at < variable->count && variable->values[at] < number) at++;
    if (at < variable->count && variable->values[at] == number) return;
    double *slot = &variable->values[at];
    memmove(slot + 1, slot, (size_t)(variable->count++ - at) * sizeof *slot);
    *slot = number;
}

static void list_values(Variable *variable, SliderScale scale, double middle) {
    add_value(variable, scale.min);
    add_value(variable, scale.max);
    for (int i = 1; scale.max > scale.min && i < VARIABLE_STEPS; i++)
        add_value(variable,
                  scale_roundest(scale, (double)i / VARIABLE_STEPS, 0.5 / VARIABLE_STEPS));
    if (variable->own >= scale.min && variable->own <= scale.max)
        add_value(variable, variable->own);
    for (int i = 1; i < variable->count; i++)
        if (fabs(variable->values[i] - middle) < fabs(variable->values[variable->home] - middle))
            variable->home = i;
}

bool variable_make(Variable *variable, const Knob *knob, const char *name, const Range *range,
                   const Tuning *tuning, Error *error) {
    const Option *option = knob->option;
    OptionValue own;
    if (!tuning_get(tuning, knob, &own)) own = knob->declared;
    // A tune's option goes with its scene, but only C's constant options have `parts`.
    *variable = (Variable){.knob = tuned_make(knob, own),
                           .option = {.name = "", .type = option->type, .parts = option->parts},
                           .part = find_part(option, name)};
    text_copy(variable->name, sizeof variable->name, name);
    if (!check_kind(variable, knob, error) ||
        (range && !check_range(variable, option, own, *range, error)))
        return error_set(error, "cannot vary %s: %s", name, error->message);

    variable->own = number_in(variable, own);
    double middle = isnan(variable->own) ? own.vector.x : variable->own;
    SliderScale scale = scale_for(option, middle);
    if (option->type == OPTION_BOOLEAN) scale = (SliderScale){.max = 1, .whole = true};
    if (range) {
        scale.min = scale.whole ? ceil(range->min) : range->min;
        scale.max = scale.whole ? floor(range->max) : range->max;
        scale.logarithmic &= scale.min > 0;
    } else if (scale.logarithmic && !scale.whole) { // A distance's slider spans far too much.
        scale.min = fmax(scale.min, middle / 2);
        scale.max = fmin(scale.max, middle * 2);
    }
    list_values(variable, scale, middle);
    return true;
}

bool variables_overlap(const Variable *a, const Variable *b) {
    return a->knob.camera == b->knob.camera &&
           text_equal(a->knob.setting.name, b->knob.setting.name) &&
           (a->part == b->part || a->part == WHOLE_KNOB || b->part == WHOLE_KNOB);
}

OptionValue variable_knob_value(const Variable *variable, const Tuning *tuning) {
    const Tuned *tuned = tuning_counterpart(tuning, &variable->knob);
    OptionValue value = {0};
    option_parse(&variable->option, (tuned ? tuned : &variable->knob)->setting.value, &value,
                 IGNORE_ERROR);
    return value;
}

void variable_put(const Variable *variable, double number, Tuning *tuning) {
    Tuned tuned = variable->knob;
    OptionValue value = with_number(variable, variable_knob_value(variable, tuning), number);
    option_format(&variable->option, value, tuned.setting.value);
    const Tuned *earlier = tuning_counterpart(tuning, &tuned);
    if (earlier)
        tuning->values[earlier - tuning->values] = tuned;
    else
        arrput(tuning->values, tuned);
}

double variable_get(const Variable *variable, const Tuning *tuning) {
    return number_in(variable, variable_knob_value(variable, tuning));
}

char *variable_format(const Variable *variable, const Tuning *tuning,
                      char buffer[OPTION_TEXT_CAPACITY]) {
    if (variable->part != WHOLE_KNOB)
        return text_from_number(buffer, variable_get(variable, tuning));
    return option_format(&variable->option, variable_knob_value(variable, tuning), buffer);
}
