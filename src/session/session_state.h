// The parts of a Session, for session.c, which connects them, and session_status.c, which reads
// them. None of the parts sees the Session or calls another.
#pragma once

#include "session/course_monitor.h"
#include "session/exercise_monitor.h"
#include "session/ghost.h"
#include "session/loader.h"
#include "session/session.h"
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
    bool has_overview;
    Vec3 overview_eye, overview_center; // Where the whole path can be seen from.
} StatusBuffers;

struct Session {
    Console console;
    RunContext context;
    OpenScene *open_scenes; // The first of the list.
    LiveScene live;

    Loader loader;
    Transport transport;
    Ghost ghost;
    Tuner tuner;
    Worker saver;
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
