// Everything that the window does, with no GL and no devices: it runs a scene, reloads it on a
// save, holds the tuning, controls time, and records and replays takes. Slow work goes on in the
// background (see runs/run.h), but every function here is for one thread. Each turn, the frame loop
// passes on the events and requests that it has, calls session_advance, and draws if that returns
// true.
#pragma once

#include "input/input.h"
#include "script/scene.h"
#include "session/editor/edit_status.h"
#include "session/request.h"
#include "session/status.h"

typedef struct Session Session;

// The session copies what it needs.
typedef struct SessionConfig {
    const char *path;
    const char *base_folder;    // As in SceneConfig. Takes are saved from there too.
    const char *const *folders; // Further folders that scenes may read.
    int folder_count;
    const Setting *settings; // From --set: unsaved values to start with.
    int setting_count;
    const char *take_path;     // A take to replay in a loop, or NULL.
    double rate;               // A simulated frame rate in Hz, or 0.
    int width, height;         // Of the picture, in pixels.
    const SceneLimits *limits; // NULL for the stated ones.
    bool whole_saves; // Files change in one step, so no reload waits for the rest of a save.
    bool no_ui;       // Notes will not be drawn, so the pane layout keeps no room for them.
    FILE *log;        // For what scripts print, errors, and unsaved values.
} SessionConfig;

// Fails only for a bad take, or for a setting that the scene refuses. A scene that is slow to load
// or does not load is no failure: a grid stands in for it until it does.
Session *session_create(const SessionConfig *config, Error *error);

// Finishes any save, saves unsaved takes, and prints unsaved values to the log as --set flags.
void session_destroy(Session *session);

// Does all that but destroy the session, for an ExitHook. `context` is the Session.
void session_rescue_unsaved(void *context);

// Sets the limits of later loads, and tries a failed one again. Only a host with no threads may
// call it, since runs read the limits.
void session_set_limits(Session *session, SceneLimits limits);

// Queues an event for the scene's next step.
void session_event(Session *session, Event event);

// False if the request is not the session's to answer.
bool session_request(Session *session, const Request *request);

// Shows the user a message of the frame loop's own, such as where a screenshot went.
void session_notify(Session *session, bool failed, const char *format, ...) PRINTF_LIKE(3);

// Moves on by `elapsed` real seconds: looks at the files, takes in finished loads, and steps.
// False if nothing changed, so that the loop may skip drawing and sleep.
bool session_advance(Session *session, double elapsed);

// The same with no step, for a window that is minimised.
void session_poll(Session *session, double elapsed);

// The longest that an idle loop may sleep before it calls either again, in seconds.
double session_idle_wait(const Session *session);

// The scene to draw; never NULL. It holds until the next session_advance or session_request.
Scene *session_scene(Session *session);

// The scene's pane layout with the ghost's pane and the paths added, ready for outside_view_show.
// What it points to holds for as long as the scene does.
PaneLayout session_pane_layout(Session *session);

// Whether the window should hold the cursor. It never should during a pause or a replay.
bool session_captures_cursor(const Session *session);

const Status *session_status(Session *session);

// ---- Editing

// Offers edit mode an event, with the cursor in the whole picture's pixels, before it is routed to
// session_event. True if it has taken hold of a handle, and so must go no further.
bool session_edit_event(Session *session, Event event);

// Makes the next change a new step for undo. Call it whenever a button or Enter goes down.
void session_end_gesture(Session *session);

// `shown` is the pane layout that is drawn, by which the mouse then picks and drags.
const EditStatus *session_edit_status(Session *session, const PaneLayout *shown);

// The selection's file, as the scene names it, and its line as that file is saved; false if none.
bool session_selected_line(Session *session, char path[PATH_CAPACITY], int *line);

bool session_is_editing(const Session *session);
