#include "base/option.h"

#include "base/suggest.h"
#include "base/text.h"

#include <string.h>

static size_t field_size(OptionType type) {
    switch (type) {
    case OPTION_NUMBER: return sizeof(double);
    case OPTION_INTEGER:
    case OPTION_CHOICE: return sizeof(int);
    case OPTION_BOOLEAN: return sizeof(bool);
    case OPTION_POINT:
    case OPTION_DIRECTION:
    case OPTION_SIZE:
    case OPTION_AREA: return sizeof(Vec3);
    case OPTION_COLOR: return sizeof(Color);
    case OPTION_ROTATION: return sizeof(Quat);
    case OPTION_CUSTOM: break;
    }
    return 0;
}

// Names are a few letters long, and most differ at the first, so this beats a call of strcmp.
static bool same_name(const char *a, const char *b) {
    while (*a && *a == *b) a++, b++;
    return *a == *b;
}

const Option *options_find(const OptionTable *table, const char *name, Error *error) {
    const OptionTable *owner = table;
    do {
        for (int i = 0; i < owner->count; i++)
            if (same_name(owner->options[i].name, name)) return &owner->options[i];
    } while ((owner = owner->parent));
    if (!error) return NULL;

    Suggestion suggestion = suggestion_for(name);
    char all[512] = "";
    const Option *option;
    for (int i = 0; (option = options_at(table, i)); i++) {
        suggestion_offer(&suggestion, option->name);
        text_append(all, sizeof all, "%s%s", i ? ", " : "; it has ", option->name);
    }
    error_set(error, "%s has no option '%s'%s", table->name, name,
              suggestion.nearest ? suggestion_hint(&suggestion) : all);
    return NULL;
}

static bool is_hidden(const OptionTable *table, const OptionTable *owner, const char *name) {
    for (; table != owner; table = table->parent)
        for (int i = 0; i < table->count; i++)
            if (same_name(table->options[i].name, name)) return true;
    return false;
}

const Option *options_at(const OptionTable *table, int index) {
    for (const OptionTable *owner = table; owner; owner = owner->parent)
        for (int i = 0; i < owner->count; i++)
            if (!is_hidden(table, owner, owner->options[i].name) && index-- == 0)
                return &owner->options[i];
    return NULL;
}

void options_reset(const OptionTable *table, void *object) {
    if (table->parent) options_reset(table->parent, object);
    for (int i = 0; i < table->count; i++)
        option_put(&table->options[i], object, table->options[i].initial);
}

OptionValue option_get(const Option *option, const void *object) {
    OptionValue value = {.color = {0}};
    memcpy(&value, (const char *)object + option->offset, field_size(option->type));
    return value;
}

void option_put(const Option *option, void *object, OptionValue value) {
    memcpy((char *)object + option->offset, &value, field_size(option->type));
}

Range range_without_remote_bounds(Range range) {
    if (range.min <= -REMOTE_BOUND) range.min = -INFINITY;
    if (range.max >= REMOTE_BOUND) range.max = INFINITY;
    return isinf(range.min) && isinf(range.max) ? (Range){0} : range;
}

static bool in_range(Range range, double number) {
    return ((number >= range.min && number <= range.max) || range_is_open(range)) &&
           isfinite(number);
}

static bool all_in_range(Range range, Vec3 v) {
    return in_range(range, v.x) && in_range(range, v.y) && in_range(range, v.z);
}

bool option_accepts(const Option *option, const void *field) {
    const Range unit = {0, 1}, range = option->range;
    const double *number = field;
    const int *integer = field;
    const Vec3 *v = field;
    const Color *color = field;
    const Quat *q = field;
    switch (option->type) {
    case OPTION_NUMBER: return in_range(range, *number);
    case OPTION_INTEGER: return in_range(range, *integer);
    case OPTION_CHOICE: return *integer >= 0 && *integer < option_choice_count(option);
    case OPTION_POINT:
    case OPTION_SIZE: return all_in_range(range, *v);
    case OPTION_DIRECTION:
        return all_in_range(range, *v) && vec3_length(vec3_normalize_or(*v, (Vec3){0})) > 0;
    case OPTION_AREA: return in_range(range, v->x) && in_range(range, v->z);
    case OPTION_COLOR:
        return all_in_range(unit, (Vec3){color->r, color->g, color->b}) && in_range(unit, color->a);
    case OPTION_ROTATION: return isfinite(q->x + q->y + q->z + q->w);
    case OPTION_BOOLEAN:
    case OPTION_CUSTOM: break;
    }
    return true;
}

#define ROUNDING 5e-7 // What a few operations on floats can lose near 1.

// A bound just above zero is there to refuse zero.
static void round_into(Range range, double *number) {
    double bounded = fmin(fmax(*number, range.min), range.max);
    if (!range_is_open(range) && *number != 0 && fabs(*number - bounded) < ROUNDING)
        *number = bounded;
}

bool option_accepts_rounded(const Option *option, void *field) {
    Vec3 *v = field;
    Color *color = field;
    if (option->type == OPTION_NUMBER) round_into(option->range, field);
    if (option->type == OPTION_SIZE || option->type == OPTION_AREA) {
        double *const parts[] = {&v->x, &v->y, &v->z};
        for (int i = 0; i < COUNT_OF(parts); i++) round_into(option->range, parts[i]);
    }
    if (option->type == OPTION_COLOR) {
        double *const parts[] = {&color->r, &color->g, &color->b, &color->a};
        for (int i = 0; i < COUNT_OF(parts); i++) round_into((Range){0, 1}, parts[i]);
    }
    return option_accepts(option, field);
}

bool option_check(const Option *option, OptionValue value, Error *error) {
    if (option_accepts(option, &value)) return true;
    char got[OPTION_TEXT_CAPACITY];
    return option_refuse(option, option_format(option, value, got), error);
}

int option_choice_count(const Option *option) {
    int count = 0;
    while (option->choices[count]) count++;
    return count;
}

bool option_equal(const Option *option, OptionValue a, OptionValue b) {
    switch (option->type) {
    case OPTION_NUMBER: return a.number == b.number;
    case OPTION_INTEGER:
    case OPTION_CHOICE: return a.integer == b.integer;
    case OPTION_BOOLEAN: return a.boolean == b.boolean;
    case OPTION_POINT:
    case OPTION_DIRECTION:
    case OPTION_SIZE:
    case OPTION_AREA: return vec3_equal(a.vector, b.vector);
    case OPTION_COLOR:
        return a.color.r == b.color.r && a.color.g == b.color.g && a.color.b == b.color.b &&
               a.color.a == b.color.a;
    case OPTION_ROTATION:
        return quat_angle_between(a.rotation, b.rotation) < 2e-3; // Its text is rounded.
    case OPTION_CUSTOM: break;
    }
    return true;
}
