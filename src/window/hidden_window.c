// headless.h where there is no EGL.
#ifndef __linux__
#include "window/headless.h"

#include <GLFW/glfw3.h>

Headless *headless_create(Error *error) {
    GLFWwindow *handle = NULL;
    if (glfwInit()) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        handle = glfwCreateWindow(1, 1, "Vantage", NULL, NULL);
    }
    if (handle) {
        glfwMakeContextCurrent(handle);
        return (Headless *)handle;
    }
    const char *detail = NULL;
    glfwGetError(&detail);
    error_set(error, "cannot draw: the graphics driver does not offer OpenGL 3.3 (%s)",
              detail ? detail : "no reason given");
    glfwTerminate();
    return NULL;
}

void headless_destroy(Headless *headless) {
    if (headless) glfwTerminate();
}

GlFunction headless_gl_function(const char *name) {
    return glfwGetProcAddress(name);
}
#endif
