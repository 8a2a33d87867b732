// What a session shows of itself, as plain data for the panel and the overlays. Everything here
// belongs to the session, and holds until its next session_advance or session_request.
// Metres, seconds and degrees.
#pragma once

#include "base/knob.h"
#include "check/exercise_status.h"
#include "check/score_rows.h"
#include "input/command.h"
#include "session/search/suggest_status.h"
#include "session/survey/survey_status.h"

enum { CONSOLE_LINE_CAPACITY = 256, SERIES_NAME_CAPACITY = 64 };

#define GHOST_RGBA 0xd59bffffu // Of the ghost's pane, path and curves.

typedef struct KnobStatus {
    const Knob *knob;
    OptionValue value; // What its widget shows, which the knob gets only when a reload ends.
    bool unsaved;      // The value is not the file's.
} KnobStatus;

typedef struct CameraStatus {
    int number;                      // As in Knob.
    const char *controller;          // "walk", or a Lua controller's name.
    const char *declared_controller; // The file's, which the user may have switched from.
} CameraStatus;

// A character that takes input.
typedef struct PlayerStatus {
    const char *name; // NULL past the last.
    Bindings keys;
} PlayerStatus;

// A line that the script printed.
typedef struct ConsoleLine {
    char text[CONSOLE_LINE_CAPACITY];
    int count;  // How many times in a row it was printed.
    double age; // Real seconds since the last of them.
} ConsoleLine;

// The answer to a request, such as "Saved 2 values to walk.lua".
typedef struct Notice {
    char message[1280];  // Empty when there is none. The session clears it after some seconds.
    const char *to_copy; // Text to paste, or NULL. Such a notice stays until it is dismissed.
    bool failed;
} Notice;

// Points in order of time. A value is NaN where there was none.
typedef struct Curve {
    const float *times, *values;
    int count;
} Curve;

typedef struct Series {
    char name[SERIES_NAME_CAPACITY]; // "speed", "turn rate", "distance", or a script's own.
    const char *unit;                // May be empty.
    Curve current, ghost;            // Either may have no points.
} Series;

typedef enum TakeMode {
    TAKE_NONE,
    TAKE_RECORDING,
    TAKE_REPLAYING, // In a loop; the user's input does not reach the scene.
    TAKE_SHELVED,   // There is a take, but the user drives.
} TakeMode;

typedef struct Status {
    const char *path;   // Of the scene that is open.
    const char *title;  // The scene's own, or else its file's name.
    const Error *error; // For the banner; NULL when all is well.
    bool stopped;       // The error came while running, and has stopped the callbacks.
    bool bare_model;    // The path is a model's, which has no scene file.
    bool blank;         // No load has worked yet, and a grid stands in for the scene.
    bool loading;       // A load has been running for long enough to mention.
    Notice notice;
    Exercise exercise;
    CourseProgress course;
    const ConsoleLine *console; // Oldest first.
    int console_count;

    const KnobStatus *knobs;
    int knob_count;
    int unsaved_count;
    const CameraStatus *cameras; // One for each camera that has knobs.
    int camera_count;
    PlayerStatus players[PAD_LIMIT];
    int active_camera;      // Its number.
    const char *controller; // The active camera's.

    double time; // The scene's.
    bool paused;
    double speed; // 1 is real time.
    double rate;  // The simulated frame rate, or 0 when it is not simulated.
    bool uneven;

    TakeMode take_mode;
    double take_length; // So far, while recording.
    double take_position;
    bool take_saved;
    bool simulating; // The path, plots and score are out of date, and being worked out.
    bool has_ghost;
    const char *ghost_label; // How the ghost's tuning differs, such as "lag=0.2".

    const Series *series; // Over the take while it replays, else over the last few seconds.
    int series_count;
    double plot_start, plot_end; // The span of their times.
    Score score, ghost_score;
    SuggestStatus suggest;
    SurveyStatus survey;
} Status;
