// A page has no processes, so no program ever starts.
#include "system/piped.h"

PipedProgram *piped_start(const char *const *words, Error *error) {
    error_set(error, "cannot start %s in a browser", words[0]);
    return NULL;
}

bool piped_write(PipedProgram *program, const void *bytes, size_t size) {
    (void)program, (void)bytes, (void)size;
    return false;
}

bool piped_finish(PipedProgram *program) {
    (void)program;
    return false;
}

void piped_kill(PipedProgram *program) {
    (void)program;
}
