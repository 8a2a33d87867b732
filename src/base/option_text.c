// Option values to and from text, and the words that say what an option wants.
#include "base/option.h"

#include "base/suggest.h"
#include "base/text.h"
#include "math/scalar.h"

#include <limits.h>
#include <string.h>

static void describe_range(const Option *option, char *buffer, size_t capacity) {
    Range range = option->range;
    if (range_is_open(range)) return;
    if (isinf(range.max))
        text_append(buffer, capacity, " of at least %.10g", range.min);
    else if (isinf(range.min))
        text_append(buffer, capacity, " of at most %.10g", range.max);
    else
        text_append(buffer, capacity, " from %.10g to %.10g", range.min, range.max);
}

static void describe_choices(const Option *option, char *buffer, size_t capacity) {
    for (int i = 0; option->choices[i]; i++) {
        const char *joint = i == 0 ? "" : option->choices[i + 1] ? ", " : " or ";
        text_append(buffer, capacity, "%s\"%s\"", joint, option->choices[i]);
    }
}

bool option_refuse(const Option *option, const char *got, Error *error) {
    static const char *const kinds[] = {
        [OPTION_NUMBER] = "a number",
        [OPTION_INTEGER] = "a whole number",
        [OPTION_BOOLEAN] = "true or false",
        [OPTION_CHOICE] = "",
        [OPTION_POINT] = "a point {x, y, z}",
        [OPTION_DIRECTION] = "a direction {x, y, z} that is not zero",
        [OPTION_SIZE] = "a number or {x, y, z}",
        [OPTION_AREA] = "a number or {x, z}",
        [OPTION_COLOR] = "a colour: a CSS name, \"#rrggbb\" or {r, g, b[, a]} from 0 to 1",
        [OPTION_ROTATION] = "{yaw =, pitch =, roll =} or a quat",
        [OPTION_CUSTOM] = "another kind of value",
    };
    char wanted[512];
    text_copy(wanted, sizeof wanted, option->lua_type ? option->lua_type : kinds[option->type]);
    if (option->type == OPTION_AREA && option->parts)
        text_format(wanted, sizeof wanted, "a number or {%s, %s}", option->parts[0],
                    option->parts[2]);
    if (option->type == OPTION_CHOICE)
        describe_choices(option, wanted, sizeof wanted);
    else if (option->type != OPTION_COLOR)
        describe_range(option, wanted, sizeof wanted);
    if (option->unit && option->unit[0]) text_append(wanted, sizeof wanted, " (%s)", option->unit);
    return error_set(error, "'%s' wants %s, got %s", option->name, wanted, got);
}

static void format_list(char *buffer, const double *numbers, int count) {
    char number[NUMBER_TEXT_CAPACITY];
    for (int i = 0; i < count; i++)
        text_append(buffer, OPTION_TEXT_CAPACITY, "%s%s", i ? ", " : "{ ",
                    text_from_number(number, numbers[i]));
    text_append(buffer, OPTION_TEXT_CAPACITY, " }");
}

// Hexadecimal when that is exact, as it is for every colour that came from a name.
static void format_color(char *buffer, Color color) {
    const double channels[] = {color.r, color.g, color.b, color.a};
    int count = color.a == 1 ? 3 : 4;
    for (int i = 0; i < count; i++) {
        if (channels[i] >= 0 && channels[i] <= 1 && round(channels[i] * 255) / 255 == channels[i])
            continue;
        format_list(buffer, channels, count);
        return;
    }
    text_append(buffer, OPTION_TEXT_CAPACITY, "\"#");
    for (int i = 0; i < count; i++)
        text_append(buffer, OPTION_TEXT_CAPACITY, "%02lx", lround(channels[i] * 255));
    text_append(buffer, OPTION_TEXT_CAPACITY, "\"");
}

char *option_format(const Option *option, OptionValue value, char buffer[OPTION_TEXT_CAPACITY]) {
    const size_t capacity = OPTION_TEXT_CAPACITY;
    Vec3 v = value.vector;
    buffer[0] = '\0';
    switch (option->type) {
    case OPTION_NUMBER: return text_from_number(buffer, value.number);
    case OPTION_INTEGER: return text_from_number(buffer, value.integer);
    case OPTION_BOOLEAN: text_copy(buffer, capacity, value.boolean ? "true" : "false"); break;
    case OPTION_CHOICE:
        if (value.integer < 0 || value.integer >= option_choice_count(option))
            return text_from_number(buffer, value.integer);
        text_append_lua_string(buffer, capacity, option->choices[value.integer], '"');
        break;
    case OPTION_SIZE:
        if (v.x == v.y && v.x == v.z) return text_from_number(buffer, v.x);
        __attribute__((fallthrough));
    case OPTION_POINT:
    case OPTION_DIRECTION: format_list(buffer, (double[]){v.x, v.y, v.z}, 3); break;
    case OPTION_AREA:
        if (v.x == v.z && !option->parts) return text_from_number(buffer, v.x);
        format_list(buffer, (double[]){v.x, v.z}, 2);
        break;
    case OPTION_COLOR: format_color(buffer, value.color); break;
    case OPTION_ROTATION: {
        Angles angles = quat_to_angles(value.rotation);
        text_format(buffer, capacity, "{ yaw = %g, pitch = %g, roll = %g }",
                    thousandths(angles.yaw), thousandths(angles.pitch), thousandths(angles.roll));
        break;
    }
    case OPTION_CUSTOM: text_copy(buffer, capacity, "nil"); break;
    }
    return buffer;
}

// Reads up to four numbers between commas, with or without braces. Returns how many, or 0 if the
// text is anything else. `names`, unless NULL, gives each number a name that may stand before it.
static int parse_list(const char *text, const char *const *names, double numbers[4]) {
    bool braced = *text == '{';
    text += braced;
    for (int count = 0; count < 4;) {
        text += strspn(text, " ");
        if (names && names[count] && text_starts_with(text, names[count])) {
            text += strlen(names[count]);
            text += strspn(text, " =");
        }
        char *end;
        numbers[count++] = strtod(text, &end);
        if (end == text) return 0;
        text = end + strspn(end, " ");
        if (*text != ',') return text_equal(text, braced ? "}" : "") ? count : 0;
        text++;
    }
    return 0;
}

static bool parse_numbers(OptionType type, const char *text, OptionValue *value) {
    static const char *const angle_names[] = {"yaw", "pitch", "roll", NULL};
    double n[4] = {0, 0, 0, 1};
    int count = parse_list(text, type == OPTION_ROTATION ? angle_names : NULL, n);
    switch (type) {
    case OPTION_NUMBER: value->number = n[0]; return count == 1;
    case OPTION_INTEGER:
        if (count != 1 || n[0] != trunc(n[0]) || fabs(n[0]) > INT_MAX) return false;
        value->integer = (int)n[0];
        return true;
    case OPTION_POINT:
    case OPTION_DIRECTION: value->vector = (Vec3){n[0], n[1], n[2]}; return count == 3;
    case OPTION_SIZE:
        value->vector = count == 1 ? (Vec3){n[0], n[0], n[0]} : (Vec3){n[0], n[1], n[2]};
        return count == 1 || count == 3;
    case OPTION_AREA:
        value->vector = (Vec3){n[0], 0, count == 1 ? n[0] : n[1]};
        return count == 1 || count == 2;
    case OPTION_COLOR: value->color = (Color){n[0], n[1], n[2], n[3]}; return count >= 3;
    case OPTION_ROTATION:
        value->rotation = quat_from_angles((Angles){n[0], n[1], n[2]});
        return count == 3 && isfinite(n[0] + n[1] + n[2]);
    default: return false;
    }
}

// Drops the spaces around a text, then the quotes that a shell may have left.
static void bare_word(const char *text, char word[OPTION_TEXT_CAPACITY]) {
    text_copy(word, OPTION_TEXT_CAPACITY, text + strspn(text, " "));
    size_t length = strlen(word);
    while (length > 0 && word[length - 1] == ' ') word[--length] = '\0';
    if (length < 2 || !strchr("\"'", word[0]) || word[length - 1] != word[0]) return;
    word[length - 1] = '\0';
    memmove(word, word + 1, length - 1);
}

static bool parse_choice(const Option *option, const char *text, const char *word,
                         OptionValue *value, Error *error) {
    Suggestion suggestion = suggestion_for(word);
    char formatted[OPTION_TEXT_CAPACITY];
    for (value->integer = 0; option->choices[value->integer]; value->integer++) {
        const char *choice = option->choices[value->integer];
        if (text_equal(word, choice) || text_equal(text, option_format(option, *value, formatted)))
            return true;
        suggestion_offer(&suggestion, choice);
    }
    for (value->integer = 0; option->choices[value->integer]; value->integer++)
        if (text_equal_any_case(word, option->choices[value->integer])) return true;
    char got[2 * OPTION_TEXT_CAPACITY];
    text_format(got, sizeof got, "'%s'%s", word, suggestion_hint(&suggestion));
    return option_refuse(option, got, error);
}

bool option_parse(const Option *option, const char *text, OptionValue *value, Error *error) {
    if (strlen(text) >= OPTION_TEXT_CAPACITY)
        return option_refuse(option, "a very long text", error);
    char word[OPTION_TEXT_CAPACITY];
    bare_word(text, word);
    *value = (OptionValue){.color = {0}};

    if (option->type == OPTION_CUSTOM)
        return error_set(error, "'%s' can only be set in the scene's file", option->name);
    if (option->type == OPTION_CHOICE) return parse_choice(option, text, word, value, error);
    if (option->type == OPTION_COLOR && !strchr(word, ','))
        return color_parse(word, &value->color, error);
    if (option->type == OPTION_BOOLEAN) {
        value->boolean = text_equal_any_case(word, "true");
        if (value->boolean || text_equal_any_case(word, "false")) return true;
    } else if (parse_numbers(option->type, word, value)) {
        return option_check(option, *value, error);
    }
    char got[OPTION_TEXT_CAPACITY + 2];
    text_format(got, sizeof got, "'%s'", word);
    return option_refuse(option, got, error);
}
