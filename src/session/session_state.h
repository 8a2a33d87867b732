// The inside of a Session, for the files that share its work. The running scene is only ever
// replaced by the result of a Run, and two workers make those. One follows the files, and always
// carries on from the present state. The other runs the files that already work again: for a tune
// that is read while loading, for a restart, and to reach a moment of a take.
#pragma once

#include "session/session.h"
#include "session/take_preview.h"
#include "session/watch.h"
#include "session/worker.h"

// How much of the user's driving is plotted.
#define RECENT_SECONDS 10.0

// What the user has made for one scene. It waits here while other scenes are open.
typedef struct Desk {
    char path[PATH_CAPACITY];
    Tuning tuning;
    int first_camera; // The number of the one that the scene starts with.
    bool has_take, take_saved;
    Take take;
} Desk;

typedef struct Files {
    Watch watch;
    Worker worker;
    Desk *opening; // The other scene that is to be opened, or NULL.
    bool afresh;   // The load is to start from time 0.
    bool news;     // It follows a save, and is no mere second try at files that failed.
    bool waiting;  // For the rest of a save.
} Files;

// Each reason includes those before it.
typedef enum RerunReason {
    RERUN_TO_CUE, // Nothing has changed, but the take needs the scene at another moment.
    RERUN_TO_RETUNE,
    RERUN_TO_RESTART,
} RerunReason;

typedef struct Rerun {
    Worker worker;
    RerunReason reason; // The weightiest that the running scene does not yet answer.
} Rerun;

typedef struct Problem {
    bool present;
    Error error;
} Problem;

typedef struct Ghost {
    bool pinned;
    SceneSnapshot snapshot;
    Tuning values;   // Of every knob when it was pinned.
    Tuning compared; // From ghost_title_values.
    TakePreview path;

    // It is also a second scene that gets the same input, the user's or the take's.
    Worker loader;
    Scene *scene;
    TakePlayer replay; // As far as that scene has got, while the take replays.
    bool unplayable;   // It does not load for the take.
    bool halted;       // It is not stepped until the running scene, which timed out, works again.
    Track recent;
} Ghost;

// What session_status and session_pane_layout hand out. The pointers are stb_ds arrays.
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
    bool no_overlay;
    Viewport first_size; // For a take with none of its own, so that all its runs agree.
    Console console;
    bool changed; // Since the last session_advance returned.

    Scene *scene;
    bool blank;     // `scene` is only the stand-in.
    bool undrawn;   // It has been changed since its last step.
    int knob_count; // When the tuning was last checked against it.
    Files files;
    Rerun rerun;
    bool loading;         // One of those two has been at work for long enough to mention.
    Problem load_problem; // With the files as they are on disk.
    Problem run_problem;  // With the scene that runs.
    Problem refusal;      // Of a setting from the command line.
    Notice notice;
    double notice_age;

    InputState devices; // As they are now, which is ahead of `input` by the queue.
    Event *queue;       // For the next step: an stb_ds array.
    Input input;
    SimClock sim_clock;
    long step_count;
    Track recent; // The last few seconds of driving.

    // Held to change the list of desks, their takes or the recording, since session_rescue_unsaved
    // may save them from another thread. Never held while Lua runs.
    Mutex takes_mutex;
    TakeMode mode;
    bool cued; // The scene was loaded for this take, and is not past `position`.
    Take recording;
    TakePlayer replay; // As far as the scene has got.
    double position;   // Where the replay should be. A scene that is behind hurries to it.
    TakePreview path;
    Ghost ghost;

    Worker judge;
    Exercise exercise;

    Shown shown;
};

// ---- session.c: its life, its requests and its messages

// A Run with the session's surroundings, which starts from scratch. It takes over the snapshot.
Run session_plan_run(Session *session, SceneSnapshot snapshot);

// The running scene's, to be released with free; or NULL, with a notice that says why.
char *session_save_state(Session *session);

// Brings the scene of a run that began from a state up to the present one, since the running scene
// has gone on meanwhile. False, with the run's error set, if the run's scene is of no use.
bool session_catch_up(Session *session, Run *run);

// Takes the scene from the run, and makes it the running one.
void session_swap(Session *session, Run *run);

// Makes the grid the running scene.
void session_show_blank(Session *session);

// Notes an error for the banner, and writes it to the log unless it is already there.
void session_report(Session *session, Problem *problem, const Error *error);

// Shows a notice such as "Not saved: walk.lua:3: ...".
void session_notify_error(Session *session, const char *outcome, const Error *error);

void session_clear_notice(Session *session);

// ---- session_step.c: input and time

bool time_request(Session *session, const Request *request);

// Brings the scene's input up to date with the devices, with no step.
void session_skip_input(Session *session);

// Takes the steps that fall within `elapsed` real seconds.
void session_step(Session *session, double elapsed);

// ---- session_files.c: opening scenes, and reloading them on a save

void files_open(Session *session, const char *path);
void files_open_neighbour(Session *session, int direction);

// Files that have failed to load may work with other values, or from time 0.
void files_try_again(Session *session, bool afresh);

// This and the others of its kind wait for a run until it is `patience` seconds old.
void files_advance(Session *session, double elapsed, double patience);

// ---- session_rerun.c: running the same files again

// Lets a quick run that is under way finish first.
void rerun_ask(Session *session, RerunReason reason);

// Drops the run that is under way, because the files or the take's mode have changed, and asks for
// another if one is still needed.
void rerun_start_over(Session *session);

void rerun_restart(Session *session);
void rerun_advance(Session *session, double patience);

// ---- session_tuning.c: knobs, and writing them back

bool tuning_request(Session *session, const Request *request);

// To be called after any change of the desk's tuning.
void tuning_changed(Session *session);

// Checks the tuning against the running scene's knobs, where an edit of a value wins.
void tuning_reconcile(Session *session);

// Follows one step, which may have reached a new `tune`, or moved the camera from a tuned pose.
void tuning_follow_step(Session *session);

// ---- session_takes.c: recording, and the loop

bool takes_request(Session *session, const Request *request);
bool takes_open(Session *session, const char *path, Error *error);

// Whether the take drives the scene, and not the user.
bool takes_are_replaying(const Session *session);

// Hands the scene back to the user, and keeps the take or the recording.
void takes_shelve(Session *session);

// Saves every recording that the user has not, and logs where. It is for any thread, and for the
// session's end.
void takes_rescue_all(Session *session);

// The scene, its tuning or the frame timing has changed, so the take leads somewhere else.
void takes_invalidate(Session *session);

// The run's scene, which was loaded for the take, has become the running one.
void takes_cue(Session *session, Run *run);

double takes_length(const Session *session);

// Ends a recording at its limit, and rewinds at the end of the loop.
void takes_advance(Session *session);

// ---- session_tracks.c: the paths over the take, and the recent tracks

// Adds the step that a scene has just taken to its recent track.
void tracks_add_recent(const Session *session, Track *track, const Scene *scene, double dt);

// Follows one step of the user's driving.
void tracks_follow_step(Session *session, double dt);

// Begins the recent tracks again, and with them the ghost, from where the scene is now.
void tracks_regroup(Session *session);

// There is another take, or none.
void tracks_forget_take(Session *session);

// Starts the runs that are due, and takes in those that have ended.
void tracks_advance(Session *session, double patience);

// ---- session_ghost.c: the ghost's own scene

// Drops it, and if the user is driving, loads it again where the running scene is now.
void ghost_restart(Session *session);

// Takes in a load that has ended, and starts another if the take has gone back.
void ghost_advance(Session *session);

// Steps the ghost's scene up to the take's position.
void ghost_keep_up(Session *session);

// The shapes of the ghost's own scene; NULL while that is not at the present moment.
const World *ghost_world(const Session *session);

void ghost_pin(Session *session);
void ghost_clear(Session *session);

// ---- session_exercise.c: whether the scene's `expect` cases pass

// The running scene has been loaded from its files.
void exercise_start(Session *session, bool other_scene);

void exercise_advance(Session *session);

// ---- session_show.c: the status and the pane layout

void shown_free(Shown *shown);
