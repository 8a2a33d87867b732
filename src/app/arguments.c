#include "app/arguments.h"

#include "base/suggest.h"
#include "base/text.h"
#include "system/file.h"

#include <stdarg.h>
#include <string.h>

const Flag flag_help = {"help", 'h', FLAG_SWITCH, .help = "print this help"};
const Flag flag_version = {"version", 0, FLAG_SWITCH, .help = "print the version"};

const Flag *subcommand_flag_at(const Subcommand *command, int index) {
    int own = 0;
    while (command->flags && command->flags[own]) own++;
    if (index < own) return command->flags[index];
    return index == own ? &flag_help : index == own + 1 ? &flag_version : NULL;
}

static const Subcommand *find_command(const Subcommand *const *commands, const char *name) {
    while (*commands && !text_equal((*commands)->name, name)) commands++;
    return *commands;
}

// `word` is a flag as typed, with its dashes and no value.
static const Flag *find_flag(const Subcommand *command, const char *word) {
    const Flag *flag;
    for (int i = 0; (flag = subcommand_flag_at(command, i)); i++) {
        if (word[1] == '-' ? text_equal(word + 2, flag->name) : word[1] == flag->letter && !word[2])
            break;
    }
    return flag;
}

static bool refuse_flag(const Subcommand *command, const Subcommand *const *commands,
                        const char *word, Error *error) {
    char others[256] = "";
    for (; *commands; commands++) {
        if (!find_flag(*commands, word)) continue;
        const char *name = (*commands)->name[0] ? (*commands)->name : "the viewer";
        text_append(others, sizeof others, "%s%s", others[0] ? ", " : "", name);
    }
    if (others[0]) return error_set(error, "%s does not apply here; it is for %s", word, others);

    Suggestion suggestion = suggestion_for(word + strspn(word, "-"));
    const Flag *flag;
    for (int i = 0; (flag = subcommand_flag_at(command, i)); i++)
        suggestion_offer(&suggestion, flag->name);
    if (!suggestion.nearest) return error_set(error, "unknown flag '%s'", word);
    return error_set(error, "unknown flag '%s'; did you mean '--%s'?", word, suggestion.nearest);
}

static bool read_number(FlagUse *use, Error *error) {
    const Flag *flag = use->flag;
    bool whole = flag->type == FLAG_INTEGER, open = range_is_open(flag->range);
    if (text_to_number(use->text, &use->number) && (!whole || use->number == floor(use->number)) &&
        (open || (use->number >= flag->range.min && use->number <= flag->range.max)))
        return true;

    char range[64] = "";
    if (!open)
        text_format(range, sizeof range, " from %.10g to %.10g", flag->range.min, flag->range.max);
    return error_set(error, "--%s wants a %snumber%s, got '%s'", flag->name, whole ? "whole " : "",
                     range, use->text);
}

// Reads the digits at `*text` and moves past them. 0 if they are not a side within the limit.
static int read_side(const char **text) {
    size_t digits = strspn(*text, "0123456789");
    long side = digits > 0 ? strtol(*text, NULL, 10) : 0;
    *text += digits;
    return side <= VIEWPORT_SIDE_LIMIT ? (int)side : 0;
}

static bool read_size(FlagUse *use, Error *error) {
    const char *rest = use->text;
    use->size.width = read_side(&rest);
    if (*rest == 'x' || *rest == 'X') {
        rest++;
        use->size.height = read_side(&rest);
    }
    if (use->size.width > 0 && use->size.height > 0 && !*rest) return true;
    return error_set(error, "--%s wants a size such as 1280x720, from 1 to %d a side, got '%s'",
                     use->flag->name, VIEWPORT_SIDE_LIMIT, use->text);
}

bool setting_parse(const char *text, Setting *setting, Error *error) {
    const char *equals = strchr(text, '=');
    int name_length = equals ? (int)(equals - text) : 0;
    while (name_length > 0 && text[name_length - 1] == ' ') name_length--;
    if (name_length == 0)
        return error_set(error, "expected NAME=VALUE, such as camera.speed=3, got '%s'", text);
    if (text_format(setting->name, sizeof setting->name, "%.*s", name_length, text) &&
        text_copy(setting->value, sizeof setting->value, equals + 1 + strspn(equals + 1, " ")))
        return true;
    return error_set(error, "a name may have %d bytes and a value %d: '%.60s...' is too long",
                     KNOB_NAME_CAPACITY - 1, OPTION_TEXT_CAPACITY - 1, text);
}

static bool read_value(Arguments *arguments, FlagUse *use, Error *error) {
    switch (use->flag->type) {
    case FLAG_NUMBER:
    case FLAG_INTEGER: return read_number(use, error);
    case FLAG_SIZE: return read_size(use, error);
    case FLAG_SETTING: return setting_parse(use->text, arraddnptr(arguments->settings, 1), error);
    case FLAG_READABLE: arrput(arguments->folders, use->text); break;
    default: break;
    }
    return use->text[0] || error_set(error, "--%s got an empty value", use->flag->name);
}

// Reads the flag at `words[0]`. Returns how many words it took up, or 0 on failure.
static int read_flag(Arguments *arguments, const Subcommand *const *commands, int count,
                     char *const *words, Error *error) {
    const char *equals = strchr(words[0], '=');
    char word[128];
    text_copy_part(word, sizeof word, words[0], strcspn(words[0], "="));
    FlagUse use = {.flag = find_flag(arguments->command, word), .text = ""};
    if (!use.flag) return refuse_flag(arguments->command, commands, word, error);

    bool has_value = use.flag->type != FLAG_SWITCH;
    if (!has_value && equals) return error_set(error, "%s takes no value", word);
    if (has_value && !equals && (count < 2 || text_starts_with(words[1], "--")))
        return error_set(error, "%s needs a value: %s %s", word, word, use.flag->value);
    if (has_value) {
        use.text = equals ? equals + 1 : words[1];
        if (!read_value(arguments, &use, error)) return 0;
    }
    arrput(arguments->uses, use);
    return has_value && !equals ? 2 : 1;
}

// The viewer would take a misspelt command for a scene that has yet to be written.
static bool check_not_a_command(const Subcommand *const *commands, const char *word, Error *error) {
    if (word[0] == '-' || strpbrk(word, "./:") || file_stamp(word).kind != FILE_MISSING)
        return true;
    Suggestion suggestion = suggestion_for(word);
    for (; *commands; commands++) {
        if ((*commands)->name[0]) suggestion_offer(&suggestion, (*commands)->name);
    }
    return error_set(error, "'%s' is neither a command nor a file%s", word,
                     suggestion_hint(&suggestion));
}

static bool check_complete(const Arguments *arguments, Error *error) {
    const Subcommand *command = arguments->command;
    if (arguments_have(arguments, &flag_help) || arguments_have(arguments, &flag_version))
        return true;
    if (arrlen(arguments->operands) < command->min_operands)
        return error_set(error, "expected %s", command->operands);
    if (arrlen(arguments->operands) > command->max_operands)
        return error_set(error, "unexpected '%s'", arguments->operands[command->max_operands]);
    const Flag *flag;
    for (int i = 0; (flag = subcommand_flag_at(command, i)); i++) {
        if (!flag->required || arguments_have(arguments, flag)) continue;
        if (flag->letter) return error_set(error, "expected -%c %s", flag->letter, flag->value);
        return error_set(error, "expected --%s %s", flag->name, flag->value);
    }
    return true;
}

bool arguments_parse(Arguments *arguments, const Subcommand *const *commands, int count,
                     char *const *words, Error *error) {
    const Subcommand *named = count > 0 && words[0][0] ? find_command(commands, words[0]) : NULL;
    *arguments = (Arguments){.command = named ? named : find_command(commands, "")};
    if (!named && count > 0 && !check_not_a_command(commands, words[0], error)) return false;

    bool flags_ended = false;
    for (int i = named ? 1 : 0, used; i < count; i += used) {
        used = 1;
        if (flags_ended || words[i][0] != '-' || !words[i][1]) {
            arrput(arguments->operands, words[i]);
        } else if (text_equal(words[i], "--")) {
            flags_ended = true;
        } else {
            used = read_flag(arguments, commands, count - i, words + i, error);
            if (used == 0) return false;
        }
    }
    return check_complete(arguments, error);
}

void arguments_free(Arguments *arguments) {
    arrfree(arguments->operands);
    arrfree(arguments->uses);
    arrfree(arguments->settings);
    arrfree(arguments->folders);
}

static const FlagUse *last_use(const Arguments *arguments, const Flag *flag) {
    for (ptrdiff_t i = arrlen(arguments->uses) - 1; i >= 0; i--) {
        if (arguments->uses[i].flag == flag) return &arguments->uses[i];
    }
    return NULL;
}

bool arguments_have(const Arguments *arguments, const Flag *flag) {
    return last_use(arguments, flag) != NULL;
}

const char *arguments_text(const Arguments *arguments, const Flag *flag, const char *fallback) {
    const FlagUse *use = last_use(arguments, flag);
    return use ? use->text : fallback;
}

double arguments_number(const Arguments *arguments, const Flag *flag, double fallback) {
    const FlagUse *use = last_use(arguments, flag);
    return use ? use->number : fallback;
}

Viewport arguments_size(const Arguments *arguments, const Flag *flag, Viewport fallback) {
    const FlagUse *use = last_use(arguments, flag);
    return use ? use->size : fallback;
}

char *flag_format(char word[FLAG_WORD_CAPACITY], const Flag *flag, const char *value) {
    text_format(word, FLAG_WORD_CAPACITY, "--%s%s%s", flag->name, value[0] ? "=" : "", value);
    return word;
}

ExitStatus report_failure(const Error *error) {
    error_print(error, stderr);
    return STATUS_FAILED;
}

ExitStatus report_usage(const Arguments *arguments, const char *format, ...) {
    const char *name = arguments->command->name, *space = name[0] ? " " : "";
    fprintf(stderr, "vantage%s%s: ", space, name);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fprintf(stderr, "\nSee 'vantage%s%s --help'.\n", space, name);
    return STATUS_USAGE;
}
