#include "system/launch.h"

bool launch_program(const char *const *words, Error *error) {
    return error_set(error, "a page cannot start %s", words[0]);
}
