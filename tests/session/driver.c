#include "session/driver.h"

#include "base/text.h"
#include "session/session_state.h"
#include "system/clock.h"

void driver_be_patient(Driver *driver, int turn, const char *condition) {
    if (turn > 100000) fail_msg("never true: %s\nThe log:\n%s", condition, driver_log(driver));
    clock_sleep(0.0003);
}

Driver driver_prepare(const char *scene) {
    Driver driver = {.scratch = scratch_create()};
    scratch_write(driver.scratch, "scene.lua", scene);
    driver.log = fopen(scratch_path(driver.scratch, "log.txt"), "w");
    assert_non_null(driver.log);
    return driver;
}

void driver_open(Driver *driver, SessionConfig config) {
    if (!config.path) config.path = scratch_path(driver->scratch, "scene.lua");
    config.log = driver->log;
    config.width = DEFAULT_VIEWPORT.width;
    config.height = DEFAULT_VIEWPORT.height;
    Error error;
    driver->session = session_create(&config, &error);
    assert_ok(driver->session != NULL, &error);
    driver_settle(driver);
}

Driver driver_start(const char *scene) {
    Driver driver = driver_prepare(scene);
    driver_open(&driver, (SessionConfig){0});
    return driver;
}

Driver driver_start_with_take(const char *scene, const char *take) {
    Driver driver = driver_prepare(scene);
    const char *path = scratch_write(driver.scratch, "typed.take", take);
    driver_open(&driver, (SessionConfig){.take_path = path});
    return driver;
}

void driver_quit(Driver *driver) {
    session_destroy(driver->session);
    driver->session = NULL;
}

void driver_stop(Driver *driver) {
    driver_quit(driver);
    fclose(driver->log);
    scratch_destroy(driver->scratch);
}

// A save that is being waited out is as settled as it can be while no time passes.
static bool is_settled(Session *session) {
    if (worker_is_behind(&session->loader.rerun) || worker_is_behind(&session->saver) ||
        worker_is_behind(&session->ghost.loader))
        return false;
    bool loading =
        worker_is_behind(&session->loader.reload) || worker_is_behind(&session->exercise.worker);
    return (session->loader.awaiting_rest || !loading) && !session_status(session)->simulating;
}

void driver_settle(Driver *driver) {
    driver_await(driver, 0, is_settled(driver->session));
}

void driver_sit_out(Driver *driver) {
    for (int i = 0; i < 2; i++) {
        driver_settle(driver);
        session_advance(driver->session, 1.5);
    }
    driver_settle(driver);
}

void driver_save(Driver *driver, const char *name, const char *text) {
    scratch_write(driver->scratch, name, text);
    driver_settle(driver);
}

void driver_save_and_hold(Driver *driver, const char *name, const char *text) {
    flockfile(driver->log);
    scratch_write(driver->scratch, name, text);
    driver_await(driver, 0, driver->session->loader.reload.current.run);
}

void driver_release(Driver *driver) {
    funlockfile(driver->log);
    driver_settle(driver);
}

void driver_run_at(Driver *driver, double seconds, double frame) {
    for (long i = 0; i < lround(seconds / frame); i++) session_advance(driver->session, frame);
}

void driver_run(Driver *driver, double seconds) {
    driver_run_at(driver, seconds, FRAME);
}

void driver_key(Driver *driver, EventKind kind, Key key) {
    session_event(driver->session, (Event){.kind = kind, .key = key});
}

void driver_move(Driver *driver, double x, double y) {
    session_event(driver->session, (Event){.kind = EVENT_MOVE, .pixels = {x, y}});
}

void driver_hold(Driver *driver, Key key, double seconds) {
    driver_key(driver, EVENT_DOWN, key);
    driver_run(driver, seconds);
    driver_key(driver, EVENT_UP, key);
}

void driver_post(Driver *driver, RequestKind kind, const char *text, double number) {
    Request request = {.kind = kind, .value.number = number};
    text_copy(request.text, sizeof request.text, text);
    assert_true(session_request(driver->session, &request));
}

static void ask(Driver *driver, RequestKind kind, const char *text, double number) {
    driver_post(driver, kind, text, number);
    driver_settle(driver);
}

void driver_ask(Driver *driver, RequestKind kind) {
    ask(driver, kind, "", 0);
}

void driver_ask_text(Driver *driver, RequestKind kind, const char *text) {
    ask(driver, kind, text, 0);
}

void driver_ask_number(Driver *driver, RequestKind kind, double number) {
    ask(driver, kind, "", number);
}

void driver_set(Driver *driver, const char *knob, double number) {
    ask(driver, REQUEST_SET, knob, number);
}

const Status *driver_status(Driver *driver) {
    return session_status(driver->session);
}

const KnobStatus *driver_knob(Driver *driver, const char *name) {
    const Status *status = driver_status(driver);
    for (int i = 0; i < status->knob_count; i++) {
        const Knob *knob = status->knobs[i].knob;
        bool is_hidden = text_starts_with(name, "camera.") && knob->camera != status->active_camera;
        if (text_equal(knob->name, name) && !is_hidden) return &status->knobs[i];
    }
    fail_msg("no knob named %s", name);
    abort();
}

void driver_assert_knob(Driver *driver, const char *name, double value, bool unsaved) {
    assert_near(driver_knob(driver, name)->value.number, value, 0);
    assert_int_equal(driver_knob(driver, name)->unsaved, unsaved);
}

const Series *driver_series(Driver *driver, const char *name) {
    const Status *status = driver_status(driver);
    for (int i = 0; i < status->series_count; i++)
        if (text_equal(status->series[i].name, name)) return &status->series[i];
    fail_msg("no series named %s", name);
    abort();
}

double curve_at(Curve curve, double time) {
    for (int i = 0; i < curve.count; i++)
        if (curve.times[i] >= time - 1e-4) return curve.values[i];
    return NAN;
}

View driver_view(Driver *driver) {
    return scene_view(session_scene(driver->session));
}

Vec3 driver_eye(Driver *driver) {
    return driver_view(driver).eye;
}

int driver_static_count(Driver *driver) {
    return (int)arrlen(scene_world(session_scene(driver->session))->statics.shapes);
}

double driver_plotted(Driver *driver, const char *name) {
    int count;
    const ScenePlot *plots = scene_plots(session_scene(driver->session), &count);
    for (int i = 0; i < count; i++)
        if (text_equal(plots[i].name, name)) return plots[i].value;
    return NAN;
}

const char *driver_log(Driver *driver) {
    fflush(driver->log);
    return scratch_read(driver->scratch, "log.txt");
}

int driver_log_count(Driver *driver, const char *text) {
    int count = 0;
    for (const char *at = driver_log(driver); (at = strstr(at, text)); at++) count++;
    return count;
}
