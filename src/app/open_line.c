#include "app/open_line.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/launch.h"

#define EXAMPLE_COMMAND "code -g {file}:{line}"

// Reads one word from `*command` into a new stb_ds array.
static char *next_word(const char **command, const char *path, const char *line) {
    char *word = NULL, quote = 0;
    const char *at = *command;
    for (; *at && (quote || *at != ' '); at++) {
        const char *value = text_starts_with(at, "{file}")   ? path
                            : text_starts_with(at, "{line}") ? line
                                                             : NULL;
        if (value) {
            text_push(&word, value);
            at = strchr(at, '}');
        } else if (quote ? *at == quote : *at == '"' || *at == '\'') {
            quote = (char)(quote ? 0 : *at);
        } else {
            arrput(word, *at);
        }
    }
    arrput(word, '\0');
    *command = at;
    return word;
}

bool open_line(const char *absolute_path, int line, Error *error) {
    const char *command = getenv("VANTAGE_EDITOR"); // NOLINT(concurrency-mt-unsafe): never set.
    if (!command || !command[0]) command = EXAMPLE_COMMAND;
    bool ok = strstr(command, "{file}") || error_set(error, "the command has no {file} in it");
    char number[NUMBER_TEXT_CAPACITY], **words = NULL;
    text_from_number(number, line);
    while (*(command += strspn(command, " ")))
        arrput(words, next_word(&command, absolute_path, number));
    arrput(words, NULL);
    ok = ok && launch_program((const char *const *)words, error);
    for (int i = 0; i < arrlen(words); i++) arrfree(words[i]);
    arrfree(words);
    return ok || error_set(error, "%s. Set VANTAGE_EDITOR to a command such as " EXAMPLE_COMMAND,
                           error->message);
}
