#include "window/headless.h"

#include "base/memory.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <string.h>

enum { DEVICE_LIMIT = 16 };

struct Headless {
    EGLDisplay display;
    EGLContext context;
};

// The library is opened while running, so its functions are looked up by name.
#define EGL(name) ((__typeof__(&egl##name))headless_gl_function("egl" #name))

static bool make_context(Headless *headless, EGLenum platform, void *device) {
    static const EGLint attributes[] = {
        EGL_CONTEXT_MAJOR_VERSION,
        3,
        EGL_CONTEXT_MINOR_VERSION,
        3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE,
    };
    EGLDisplay display = EGL(GetPlatformDisplay)(platform, device, NULL);
    if (display == EGL_NO_DISPLAY || !EGL(Initialize)(display, NULL, NULL)) return false;
    EGL(BindAPI)(EGL_OPENGL_API);
    EGLContext context = EGL(CreateContext)(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (context && EGL(MakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        *headless = (Headless){display, context};
        return true;
    }
    EGL(Terminate)(display);
    return false;
}

static bool is_software(EGLDeviceEXT device) {
    PFNEGLQUERYDEVICESTRINGEXTPROC query_string =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)headless_gl_function("eglQueryDeviceStringEXT");
    const char *extensions = query_string(device, EGL_EXTENSIONS);
    return extensions && strstr(extensions, "EGL_MESA_device_software");
}

static bool make_context_on_hardware(Headless *headless) {
    PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)headless_gl_function("eglQueryDevicesEXT");
    EGLDeviceEXT devices[DEVICE_LIMIT];
    EGLint count = 0;
    if (!query_devices || !query_devices(DEVICE_LIMIT, devices, &count)) return false;
    for (int i = 0; i < count; i++)
        if (!is_software(devices[i]) && make_context(headless, EGL_PLATFORM_DEVICE_EXT, devices[i]))
            return true;
    return false;
}

// Mesa's switch, which it does not apply to a device that is asked for by name.
static bool wants_software(void) {
    const char *value = getenv("LIBGL_ALWAYS_SOFTWARE");
    return value && (strcmp(value, "1") == 0 || strcmp(value, "true") == 0);
}

// The surfaceless platform goes second: beside an older NVIDIA driver it is Mesa's software one.
Headless *headless_create(Error *error) {
    Headless headless;
    if (EGL(GetPlatformDisplay) &&
        ((!wants_software() && make_context_on_hardware(&headless)) ||
         make_context(&headless, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY)))
        return memory_copy(&headless, sizeof headless);
    error_set(error, "cannot draw without a display: no EGL driver offers OpenGL 3.3 (on Debian "
                     "and Ubuntu, install libegl1, libegl-mesa0 and libgl1-mesa-dri)");
    return NULL;
}

void headless_destroy(Headless *headless) {
    if (!headless) return;
    EGL(MakeCurrent)(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    EGL(DestroyContext)(headless->display, headless->context);
    EGL(Terminate)(headless->display);
    EGL(ReleaseThread)();
    free(headless);
}
