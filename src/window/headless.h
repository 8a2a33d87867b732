// An OpenGL 3.3 core context that shows nothing. On Linux it needs no display, and is on a GPU if
// there is one (egl/); elsewhere it is a hidden window's. Draw into a framebuffer object.
#pragma once

#include "base/error.h"

typedef struct Headless Headless;
typedef void (*GlFunction)(void);

// Makes the context current on this thread. NULL on failure.
Headless *headless_create(Error *error);
void headless_destroy(Headless *headless);

// For gladLoadGL.
GlFunction headless_gl_function(const char *name);
