// The inside of a Session, for the files that share its work:
//
//     session.c         its life, its requests and its steps
//     session_reload.c  keeping the running scene up to date with the files, the tuning and the
//     take session_tuning.c  knobs, and writing them back session_takes.c   recording, the loop,
//     the path and the ghost session_show.c    the status and the stage
#pragma once

#include "lab/session.h"
#include "lab/watch.h"
#include "lab/worker.h"

// How much of the user's driving is plotted.
#define RECENT_SECONDS 10.0

// What the user has made for one scene. It waits here while other scenes are open.
typedef struct Desk {
    char path[PATH_CAPACITY];
    Tuning tuning;
    bool has_take, take_saved;
    Take take;
} Desk;

typedef struct Reload {
    Watch watch;
    int watched_count; // How many of the running scene's files the watch has been told of.
    Worker worker;

    // What is still to be done.
    Desk *opening;   // Open this other scene.
    bool read_files; // The files have changed.
    bool saving;     // But one is in the middle of a save.
    bool restart;
    long asked, served; // Requests to run the same files again.

    // What the worker's run does.
    bool reads_files;
    long serves;
    bool doubted; // It has ended, but what it read may be only the start of a save.
} Reload;

typedef struct Problem {
    bool present;
    Error error;
} Problem;

// A run whose result is shown, and is made again whenever it goes out of date.
typedef struct Forecast {
    Worker worker;
    bool stale;
    Track track;
} Forecast;

typedef struct Ghost {
    bool pinned;
    Recipe recipe;
    Setting *values; // Of every knob when it was pinned: an stb_ds array.
    char controller[CONTROLLER_NAME_CAPACITY];
    Forecast path; // Over the take.

    // While the user drives, it is a second scene that gets the same input.
    Worker loader;
    Scene *scene;
    Track recent;
} Ghost;

// What session_status and session_stage hand out. The pointers are stb_ds arrays.
typedef struct Shown {
    Status status;
    ConsoleLines console;
    KnobStatus *knobs;
    Series *series;
    char ghost_label[PANE_TEXT_CAPACITY];
    Shape *guides;
    bool has_overview;
    Vec3 overview_eye, overview_center; // Where the whole path can be seen from.
} Shown;

struct Session {
    const char **folders; // An stb_ds array, as is the next.
    Desk **desks;
    Desk *desk; // The open scene's.
    SceneLimits limits;
    Console console;
    bool changed; // Since the last session_advance returned.

    Scene *scene;
    bool blank;   // `scene` is only the stand-in.
    bool undrawn; // It has been changed since its last step.
    Reload reload;
    Problem load_problem; // With the files as they are on disk.
    Problem run_problem;  // With the scene that runs.
    Problem refusal;      // Of a setting from the command line.
    Notice notice;
    double notice_age;

    InputState devices; // As they are now, which is ahead of `input` by the queue.
    Event *queue;       // For the next step: an stb_ds array.
    Input input;
    Pace pace;
    long step_count;
    Track recent; // The last few seconds of driving.

    TakeMode mode;
    Take recording;
    Replay replay;
    bool cued;       // The scene was loaded for this recording, or this point of the replay.
    double position; // Where the replay is, or is about to be.
    Forecast path;
    Ghost ghost;

    Shown shown;
};

// ---- session.c

// A Run with the session's surroundings, which starts from scratch. It takes over the recipe.
Run session_plan_run(Session *session, Recipe recipe);

// The running scene's, to be released with free; or NULL, with a notice that says why.
char *session_save_state(Session *session);

// Notes an error for the banner, and writes it to the log unless it is already there.
void session_report(Session *session, Problem *problem, const Error *error);

// Shows a notice such as "Not saved: walk.lua:3: ...".
void session_notify_error(Session *session, const char *outcome, const Error *error);

// Brings the scene's input up to date with the devices, with no step.
void session_skip_input(Session *session);

// ---- session_reload.c

void reload_open(Session *session, const char *path);
void reload_open_neighbour(Session *session, int direction);
void reload_restart(Session *session);

// Both load the same files again. The first lets a quick run that is under way finish first.
void reload_again_soon(Session *session);
void reload_again_now(Session *session);

// Waits at most `patience` seconds for a run that it starts.
void reload_advance(Session *session, double elapsed, double patience);

bool reload_is_pending(const Session *session);
void reload_show_blank(Session *session);
void reload_free(Reload *reload);

// ---- session_tuning.c

bool tuning_request(Session *session, const Request *request);

// To be called after any change of the desk's tuning.
void tuning_changed(Session *session);

// ---- session_takes.c

bool takes_request(Session *session, const Request *request);
bool takes_open(Session *session, const char *path, Error *error);

// Whether the take drives the scene, and not the user.
bool takes_are_replaying(const Session *session);

// Hands the scene back to the user, and keeps the take or the recording.
void takes_shelve(Session *session);

// The scene, its tuning or the cadence has changed, so the take leads somewhere else.
void takes_invalidate(Session *session);

// The same for a change that the running scene already shows.
void takes_invalidate_path(Session *session);

// The scene has been loaded for the take, and played as far as `replay`, which this takes over.
// It is not `up_to_date` if the user has since asked for another moment or tuning.
void takes_cue(Session *session, Replay *replay, bool up_to_date);

double takes_length(const Session *session);

// Follows one step of the user's driving.
void takes_follow_step(Session *session, double dt);

// Begins the recent tracks again, and with them the ghost, from where the scene is now.
void takes_regroup(Session *session);

// Rewinds at the end of the loop, and starts and collects the runs of the paths and the ghost.
void takes_advance(Session *session);

void takes_clear_ghost(Session *session);
void takes_free(Session *session);

// ---- session_show.c

// Lists the present value of every knob that is no mere state, as an stb_ds array.
Setting *show_knob_values(Scene *scene);

void shown_free(Shown *shown);
