// The command line. A command is a constant table that names its flags; parsing, --help, the man
// page and shell completion all walk those tables. Arguments borrow the text of argv.
#pragma once

#include "base/error.h"
#include "base/knob.h"
#include "input/input.h"

typedef enum ExitStatus { STATUS_OK, STATUS_FAILED, STATUS_USAGE } ExitStatus;
#define EXIT_STATUS_HELP "0 fine, 1 a scene, a file or a check failed, 2 wrong usage."

typedef enum FlagType {
    FLAG_SWITCH,
    FLAG_NUMBER,
    FLAG_INTEGER,
    FLAG_SIZE,    // WxH
    FLAG_SETTING, // NAME=VALUE
    FLAG_TEXT,
    FLAG_FILE,
    FLAG_FOLDER,
    FLAG_READABLE, // A folder that scenes may read.
} FlagType;

typedef struct Flag {
    const char *name; // Without its dashes.
    char letter;      // Its short form, or 0.
    FlagType type;
    const char *value; // What help calls its value, such as "SECONDS".
    Range range;       // Of a number or an integer.
    bool required;
    const char *help; // One line that starts in lower case.
} Flag;

typedef struct Arguments Arguments;

typedef struct Subcommand {
    const char *name;     // "" for the viewer, which is the default.
    const char *operands; // As help shows them, such as "SCENE NAME=VALUE...".
    int min_operands, max_operands;
    const char *summary;      // One line that starts in lower case.
    const char *details;      // Whole sentences for its own --help, or NULL.
    const Flag *const *flags; // Ends with NULL. Every command also takes --help and --version.
    ExitStatus (*run)(const Arguments *arguments);
} Subcommand;

// One use of a flag, with its value already checked.
typedef struct FlagUse {
    const Flag *flag;
    const char *text;
    double number;
    Viewport size;
} FlagUse;

struct Arguments {
    const Subcommand *command;
    const char **operands; // These are stb_ds arrays, in the order given.
    FlagUse *uses;
    Setting *settings;    // From every FLAG_SETTING.
    const char **folders; // From every FLAG_READABLE.
};

extern const Flag flag_help, flag_version;

// Each of a command's flags in turn, with --help and --version last; NULL past the end.
const Flag *subcommand_flag_at(const Subcommand *command, int index);

// `words` are those after the program's name, and `commands` ends with NULL. On failure
// `arguments->command` is still set, for the usage message.
bool arguments_parse(Arguments *arguments, const Subcommand *const *commands, int count,
                     char *const *words, Error *error);
void arguments_free(Arguments *arguments);

// Where a flag was given twice, the last one counts.
bool arguments_have(const Arguments *arguments, const Flag *flag);
const char *arguments_text(const Arguments *arguments, const Flag *flag, const char *fallback);
double arguments_number(const Arguments *arguments, const Flag *flag, double fallback);
Viewport arguments_size(const Arguments *arguments, const Flag *flag, Viewport fallback);

enum { FLAG_WORD_CAPACITY = PATH_CAPACITY + 32 };

// A flag and its value, which is "" for a switch, as one word of a command line. Returns `word`.
char *flag_format(char word[FLAG_WORD_CAPACITY], const Flag *flag, const char *value);

// Splits NAME=VALUE.
bool setting_parse(const char *text, Setting *setting, Error *error);

// These print to standard error and return the status to exit with.
ExitStatus report_failure(const Error *error);
ExitStatus report_usage(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);
