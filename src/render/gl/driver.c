#include "render/gl/driver.h"

#include "base/memory.h"

#include <glad/gl.h>

Driver driver_query(void) {
    static const char *const software[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                           "Basic Render"};
    const char *name = (const char *)glGetString(GL_RENDERER);
    float point_sizes[2];
    glGetFloatv(GLAD_GL_ES_VERSION_3_0 ? GL_ALIASED_POINT_SIZE_RANGE : GL_POINT_SIZE_RANGE,
                point_sizes);
    Driver driver = {.is_llvmpipe = strstr(name, "llvmpipe"), .point_size = point_sizes[1]};
    for (int i = 0; i < COUNT_OF(software); i++)
        driver.is_software |= strstr(name, software[i]) != NULL;
    return driver;
}
