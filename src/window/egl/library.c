// EGL is opened when first needed, so that commands which draw nothing run on a system without it.
#include "window/headless.h"

#include <dlfcn.h>

#ifdef VANTAGE_SANITIZED
// LeakSanitizer would report what an unloaded GL driver still held, so nothing is ever unloaded.
int dlclose(void *handle) {
    (void)handle;
    return 0;
}
#endif

GlFunction headless_gl_function(const char *name) {
    void *library = dlopen("libEGL.so.1", RTLD_LAZY | RTLD_GLOBAL);
    if (!library) return NULL;
    GlFunction (*look_up)(const char *) =
        (GlFunction(*)(const char *))dlsym(library, "eglGetProcAddress");
    return look_up(name);
}
