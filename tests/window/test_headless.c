// Which EGL device a context with no display is made on. This file stands in for EGL.
#include "support/testing.h"
#include "window/headless.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdlib.h>
#include <string.h>

// A device and its display are both the address of one of these.
typedef struct FakeDevice {
    const char *extensions;
    bool works;
} FakeDevice;

static FakeDevice software = {"EGL_MESA_device_software", true}, surfaceless = {"", true};
static FakeDevice broken_gpu = {"EGL_EXT_device_drm", false}, gpu = {"EGL_NV_device_cuda", true};
static int device_count;
static const FakeDevice *current;

static EGLBoolean query_devices(EGLint limit, EGLDeviceEXT *found, EGLint *count) {
    assert_true(limit >= 3);
    found[0] = &software;
    found[1] = &broken_gpu;
    found[2] = &gpu;
    *count = device_count;
    return EGL_TRUE;
}

static const char *query_device_string(EGLDeviceEXT device, EGLint name) {
    return name == EGL_EXTENSIONS ? ((FakeDevice *)device)->extensions : NULL;
}

EGLDisplay eglGetPlatformDisplay(EGLenum platform, void *native_display,
                                 const EGLAttrib *attrib_list) {
    (void)attrib_list;
    return platform == EGL_PLATFORM_DEVICE_EXT ? native_display : &surfaceless;
}

EGLBoolean eglInitialize(EGLDisplay dpy, EGLint *major, EGLint *minor) {
    if (major && minor) *major = *minor = 1;
    return ((FakeDevice *)dpy)->works;
}

EGLContext eglCreateContext(EGLDisplay dpy, EGLConfig config, EGLContext share_context,
                            const EGLint *attrib_list) {
    (void)config, (void)share_context, (void)attrib_list;
    return dpy;
}

EGLBoolean eglMakeCurrent(EGLDisplay dpy, EGLSurface draw, EGLSurface read, EGLContext ctx) {
    (void)dpy, (void)draw, (void)read;
    current = ctx;
    return EGL_TRUE;
}

static EGLBoolean succeed(void) {
    return EGL_TRUE;
}

GlFunction headless_gl_function(const char *name) {
    static const struct {
        const char *name;
        GlFunction function;
    } fakes[] = {
        {"eglQueryDevicesEXT", (GlFunction)query_devices},
        {"eglQueryDeviceStringEXT", (GlFunction)query_device_string},
        {"eglGetPlatformDisplay", (GlFunction)eglGetPlatformDisplay},
        {"eglInitialize", (GlFunction)eglInitialize},
        {"eglCreateContext", (GlFunction)eglCreateContext},
        {"eglMakeCurrent", (GlFunction)eglMakeCurrent},
    };
    for (size_t i = 0; i < sizeof fakes / sizeof *fakes; i++)
        if (strcmp(name, fakes[i].name) == 0) return fakes[i].function;
    return (GlFunction)succeed;
}

static const FakeDevice *choice_among(int count) {
    device_count = count;
    Error error;
    Headless *headless = headless_create(&error);
    assert_ok(headless, &error);
    free(headless); // It holds nothing of the real EGL's.
    return current;
}

TEST(a_working_gpu_comes_before_software_unless_software_is_asked_for) {
    unsetenv("LIBGL_ALWAYS_SOFTWARE");
    assert_ptr_equal(choice_among(3), &gpu);
    assert_ptr_equal(choice_among(2), &surfaceless);
    assert_ptr_equal(choice_among(0), &surfaceless);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    assert_ptr_equal(choice_among(3), &surfaceless);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_working_gpu_comes_before_software_unless_software_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
