// Draws a scene for the commands: its panes, labels and titles, with no panel. An Offscreen owns
// its GL context, which is current while it is open.
#pragma once

#include "app/arguments.h"
#include "app/picture.h"
#include "panes/outside_view.h"
#include "script/scene.h"
#include "ui/ui.h"
#include "window/window.h"

typedef struct Offscreen {
    Window *window; // One of these two is NULL.
    Headless *headless;
    Picture *picture;
    OutsideView *outside_view;
    Ui *ui; // NULL with --no-ui.
    Viewport size;
    bool outside, depth, wireframe, full_detail;
    bool transparent; // False until the caller sets it.
} Offscreen;

extern const Flag flag_outside, flag_depth, flag_notes, flag_wireframe, flag_full_detail;

// The flags that offscreen_open reads.
#define OFFSCREEN_FLAGS                                                                            \
    &flag_samples, &flag_no_ui, &flag_outside, &flag_depth, &flag_notes, &flag_wireframe,          \
        &flag_full_detail

// After a failure there is nothing to close.
bool offscreen_open(Offscreen *offscreen, const Arguments *arguments, Viewport size, bool windowed,
                    Error *error);
void offscreen_close(Offscreen *offscreen);

// Draws the scene as it stands.
bool offscreen_draw(Offscreen *offscreen, Scene *scene, Error *error);

// The same, as the bytes of a PNG file, or NULL. Release them with free.
void *offscreen_png(Offscreen *offscreen, Scene *scene, size_t *size, Error *error);
