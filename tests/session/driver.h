// Drives a Session as the frame loop does, on a scene in a scratch folder. Time passes only when a
// test says so, and every wait is for a condition. Any failure fails the test.
#pragma once

#include "session/session.h"
#include "support/scratch.h"
#include "support/testing.h"

#define FRAME (1.0 / 60)

// A scene that walks at that speed from 1 m above the origin.
#define WALKER(speed) "scene { camera = camera.walk { eye = { 0, 1, 0 }, speed = " speed " } }\n"

#define WALK_TAKE "vantage-take 1\n0 down w\n1 up w\n2 end\n"

typedef struct Driver {
    Scratch *scratch;
    FILE *log;
    Session *session;
} Driver;

// Writes scene.lua, for a test that has more to prepare before driver_open.
Driver driver_prepare(const char *scene);

// Fills in the log and the size, and the path if there is none. Then waits for the first load.
void driver_open(Driver *driver, SessionConfig config);

// Both of those.
Driver driver_start(const char *scene);

// The same, replaying a take with this text.
Driver driver_start_with_take(const char *scene, const char *take);

// Ends the session and keeps its files. driver_stop does so too, if need be, and removes them.
void driver_quit(Driver *driver);
void driver_stop(Driver *driver);

// Waits until the session has done all that it was asked, and passes no time.
void driver_settle(Driver *driver);

// Passes time until the session has given up waiting for the rest of a save, and has loaded it.
void driver_sit_out(Driver *driver);

// Writes a file in place, and settles.
void driver_save(Driver *driver, const char *name, const char *text);

// Saves a file whose load then stands still, at its first `print`, until driver_release.
void driver_save_and_hold(Driver *driver, const char *name, const char *text);
void driver_release(Driver *driver);

// Advances in frames of 1/60 s, or of `frame`.
void driver_run(Driver *driver, double seconds);
void driver_run_at(Driver *driver, double seconds, double frame);

void driver_key(Driver *driver, EventKind kind, Key key);
void driver_move(Driver *driver, double x, double y);
void driver_hold(Driver *driver, Key key, double seconds);

// Makes a request, and passes neither time nor a turn.
void driver_post(Driver *driver, RequestKind kind, const char *text, double number);

// These make a request, and settle.
void driver_ask(Driver *driver, RequestKind kind);
void driver_ask_text(Driver *driver, RequestKind kind, const char *text);
void driver_ask_number(Driver *driver, RequestKind kind, double number);
void driver_set(Driver *driver, const char *knob, double number);

const Status *driver_status(Driver *driver);
const KnobStatus *driver_knob(Driver *driver, const char *name);
const Series *driver_series(Driver *driver, const char *name);
View driver_view(Driver *driver);
Vec3 driver_eye(Driver *driver);
void driver_assert_knob(Driver *driver, const char *name, double value, bool unsaved);
int driver_static_count(Driver *driver);

// The first value at or after that time.
double curve_at(Curve curve, double time);

// What the script gave `plot` under that name in its last step.
double driver_plotted(Driver *driver, const char *name);

// All that has been written to the log, and how often some text occurs in it.
const char *driver_log(Driver *driver);
int driver_log_count(Driver *driver, const char *text);

// Runs until the condition holds, with `elapsed` seconds a turn.
#define driver_await(driver, elapsed, condition)                                                   \
    for (int turn = 0; session_advance((driver)->session, elapsed), !(condition); turn++)          \
    driver_be_patient(driver, turn, #condition)

void driver_be_patient(Driver *driver, int turn, const char *condition);
