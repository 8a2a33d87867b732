#include "system/launch.h"

#include "base/text.h"
#include "system/path.h"
#include "system/windows/win32.h"

#include <stdlib.h>

void command_line_join(char *line, size_t capacity, const char *const *words) {
    line[0] = '\0';
    for (const char *const *word = words; *word; word++) {
        char *quoted = text_shell_word(*word);
        text_append(line, capacity, "%s%s", word == words ? "" : " ", quoted);
        free(quoted);
    }
}

bool launch_program(const char *const *words, Error *error) {
    if (path_has_extension(words[0], ".cmd") || path_has_extension(words[0], ".bat"))
        return error_set(error, "%s would be run by a shell; name an .exe file", words[0]);
    char line[4 * PATH_CAPACITY];
    command_line_join(line, sizeof line, words);
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION started;
    if (!CreateProcessA(NULL, line, NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL, &startup,
                        &started))
        return error_set(error, "cannot start %s (error %lu)", words[0], GetLastError());
    CloseHandle(started.hThread);
    CloseHandle(started.hProcess);
    return true;
}
