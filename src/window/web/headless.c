// Commands run in a Worker, which has no canvas.
#include "window/headless.h"

Headless *headless_create(Error *error) {
    error_set(error, "this command needs the desktop program; a browser can only draw on its page");
    return NULL;
}

void headless_destroy(Headless *headless) {
    (void)headless;
}

GlFunction headless_gl_function(const char *name) {
    (void)name;
    return NULL;
}
