// What the benchmarks share. Any failure prints its error and ends the program.
#pragma once

#include "app/picture.h"
#include "base/percentile.h"
#include "session/session.h"
#include "support/testing.h"
#include "window/headless.h"

// Seconds of processor time, which mean something even on a busy machine.
double bench_processor_time(void);

// Loads Lua text, with all the time that it needs.
Scene *bench_load(const char *source);

// Opens a scene as the window would at its default size. `take_path` may be NULL.
Session *bench_open_session(const char *path, const char *take_path);

// A GL context with no display, and a picture with the default 4 samples.
typedef struct BenchGl {
    Headless *headless;
    Picture *picture;
} BenchGl;

BenchGl bench_open_gl(void);
void bench_close_gl(BenchGl gl);

// Draws a frame of the default size, and waits for it. The pane layout must be laid out.
void bench_draw(const BenchGl *gl, const World *world, const PaneLayout *pane_layout);
