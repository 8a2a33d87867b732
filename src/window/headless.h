// An OpenGL 3.3 core context that needs no display, through EGL, on a GPU if there is one. It has
// no default framebuffer, so draw into a framebuffer object.
#pragma once

#include "base/error.h"

typedef struct Headless Headless;
typedef void (*GlFunction)(void);

// Makes the context current on this thread. NULL on failure.
Headless *headless_create(Error *error);
void headless_destroy(Headless *headless);

// For gladLoadGL.
GlFunction headless_gl_function(const char *name);
