#include "system/launch.h"

#include "system/path.h"
#include "system/windows/win32.h"

bool launch_program(const char *const *words, Error *error) {
    if (path_has_extension(words[0], ".cmd") || path_has_extension(words[0], ".bat"))
        return error_set(error, "%s would be run by a shell; name an .exe file", words[0]);
    char path[PATH_CAPACITY];
    HANDLE process =
        spawn_find(path, words[0], error) ? spawn_start(path, words, NULL, error) : NULL;
    if (process) CloseHandle(process);
    return process != NULL;
}
