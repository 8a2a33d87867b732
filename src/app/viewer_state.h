// What the viewer's files share. A Viewer owns everything that it points to.
#pragma once

#include "app/arguments.h"
#include "app/picture.h"
#include "panes/outside_view.h"
#include "render/quality.h"
#include "session/session.h"
#include "ui/ui.h"
#include "window/window.h"

typedef struct Viewer {
    Window *window;
    Picture *picture;
    Session *session;
    OutsideView *outside_view;
    Ui *ui;               // NULL with --no-ui.
    char **shipped_paths; // An stb_ds array.

    char base_folder[PATH_CAPACITY]; // The current folder at the start, as an absolute path.
    double last_tick, last_drawn;    // When the last tick began, and the last that drew.
    char path[PATH_CAPACITY];        // Of the scene that was last drawn.
    Viewport picture_size;           // The part of the window that the panel leaves to the scene.
    uint64_t last_layout;            // A hash of the panes' sizes that were last drawn.
    uint64_t last_world;             // The serial of the world that was.
    KeyLabels key_labels;
    UiStatistics statistics;
    bool wireframe;
    bool shows_outside; // The last frame had the outside view.
    bool captured;      // The window holds the cursor.
    bool hidden;

    bool adapts_quality; // There is no GPU, and the user has not chosen the samples.
    QualityGovernor governor;
    bool has_coarse_programs; // The scene has been drawn at a lower quality.
    uint64_t last_motion;     // A hash of where things stood in the last frame.
    double draw_started;      // Of a frame that has yet to be measured; or 0.

    bool needs_frame; // Even if the session has nothing new to show.
    bool wants_screenshot;
    bool quitting;

    // For a page, which opens the line itself whenever the count grows.
    char opened_file[PATH_CAPACITY];
    int opened_line, opened_count;
} Viewer;

typedef struct ViewerConfig {
    const Arguments *arguments;
    const char *path;          // As for viewer_run.
    const SceneLimits *limits; // These two are as in SessionConfig.
    bool whole_saves;
} ViewerConfig;

// viewer_open.c. Close the viewer even if it failed to open.
bool viewer_open(Viewer *viewer, const ViewerConfig *config, Error *error);
void viewer_close(Viewer *viewer);

// Makes every GL object again, for a context that has lost them.
bool viewer_restore_graphics(Viewer *viewer, const Arguments *arguments, Error *error);

// viewer.c. One turn of the frame loop: handles the window's events, for which it waits up to
// `wait` seconds, advances the session, and draws if anything changed. It waits for nothing else.
bool viewer_tick(Viewer *viewer, double wait, Error *error);

// How long the frame loop may wait after a turn that drew nothing.
double viewer_idle_wait(const Viewer *viewer);

// viewer_input.c
void viewer_handle_poll(Viewer *viewer, WindowPoll polled);
void viewer_answer(Viewer *viewer, const Request *request);

// viewer_draw.c
void viewer_fit_picture(Viewer *viewer);
bool viewer_draw(Viewer *viewer, double started, Error *error);
