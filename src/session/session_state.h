// The parts of a Session, for session.c, session_request.c and session_edit.c, which connect them,
// and session_status.c, which reads them. None of the parts sees the Session or calls another.
#pragma once

#include "session/course/course_monitor.h"
#include "session/course/exercise_monitor.h"
#include "session/editor/editor.h"
#include "session/ghost/ghost.h"
#include "session/loader.h"
#include "session/search/suggester.h"
#include "session/session.h"
#include "session/survey/surveyor.h"
#include "session/transport.h"
#include "session/tuner.h"

// What session_status and session_pane_layout hand out. The pointers are stb_ds arrays.
typedef struct StatusBuffers {
    Status status;
    ConsoleLines console;
    KnobStatus *knobs;
    CameraStatus *cameras;
    Series *series;
    char ghost_label[PANE_TEXT_CAPACITY];
    Shape *guides;
    Overview take_overview;
} StatusBuffers;

// A moment of a scene that has no take is reached by playing a take with no input in it.
typedef struct Scrub {
    bool wanted; // The scene has yet to reach the end of the take.
    Take take;
    double length; // Of the bar, in seconds.
} Scrub;

// Quitting and undo wait for a save that is under way, whose loads have time limits of their own.
#define SAVE_PATIENCE 3600.0

struct Session {
    Console console;
    RunContext context;
    OpenScene *open_scenes; // The first of the list.
    LiveScene live;

    Loader loader;
    Transport transport;
    Ghost ghost;
    Tuner tuner;
    Suggester suggester;
    Surveyor surveyor;
    Editor editor;
    Scrub scrub;
    Worker saver;
    RequestKind wanted_save; // One that waits for a load, or REQUEST_NONE.
    ExerciseMonitor exercise;
    CourseMonitor course;

    Track recent; // The live scene's last few seconds, while the user drives.
    TakePreview preview;
    bool loading; // A load has been under way for long enough to mention.
    StatusBuffers buffers;
};

// The moment of the take that is on screen; it has no take unless one replays.
static inline TakeCue session_replay(const Session *session) {
    const Transport *transport = &session->transport;
    return transport_is_replaying(transport) ? transport_cue(transport) : (TakeCue){0};
}

// ---- session.c

// The scene, its tuning or the frame timing has changed, so the take leads somewhere else.
void session_invalidate_take(Session *session);

// To be called after anything that may change the transport's state.
void session_follow_transport(Session *session);

void session_stop_transport(Session *session);
void session_redo_rerun(Session *session);
void session_pin_ghost(Session *session);

// ---- session_edit.c

// False if the request is not about editing, undo or the scrub bar.
bool session_edit_request(Session *session, const Request *request);

// Starts the wanted save, if there is one and its time has come.
void session_advance_save(Session *session);
