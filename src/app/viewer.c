#include "app/viewer.h"

#include "app/commands/commands.h"
#include "app/viewer_state.h"
#include "session/sim_clock.h"
#include "system/clock.h"
#include "system/process.h"

// Where the swap waits for the display it should set the pace, so the loop's own cap is a little
// above the refresh rate.
static const double cap_over_refresh = 1.05;

// Between the frames of a slow simulated rate, an idle loop's long sleep would make them uneven.
static const double wait_between_frames = 0.003;

const Flag *const viewer_flags[] = {
    &flag_size, &flag_samples, &flag_take, &flag_rate, &flag_set, &flag_allow, &flag_no_ui, NULL,
};

static bool quality_needs_frame(const Viewer *viewer, double now) {
    const QualityGovernor *governor = &viewer->governor;
    return viewer->adapts_quality && (quality_wants_frame(governor, now) ||
                                      (governor->level > 0 && !viewer->has_coarse_programs));
}

// Steps the session, and says whether there is anything new to draw.
static bool advance(Viewer *viewer, double elapsed, double now) {
    viewer_fit_picture(viewer);
    bool changed = session_advance(viewer->session, elapsed);
    viewer->captured =
        window_capture_cursor(viewer->window, session_captures_cursor(viewer->session));
    return changed || viewer->needs_frame || quality_needs_frame(viewer, now) ||
           (viewer->ui && ui_wants_frame(viewer->ui, now));
}

static void answer_interface(Viewer *viewer) {
    if (!viewer->ui) return;
    int count;
    const Request *requests = ui_requests(viewer->ui, &count);
    for (int i = 0; i < count; i++) viewer_answer(viewer, &requests[i]);
}

// While the window is hidden the scene's time stands still, but saves are still loaded.
static bool has_frame(Viewer *viewer, double elapsed, double now) {
    if (viewer->hidden && window_is_hidden(viewer->window)) {
        session_poll(viewer->session, elapsed);
        return false;
    }
    viewer->hidden = false;
    if (!advance(viewer, elapsed, now)) return false;
    viewer->hidden = window_is_hidden(viewer->window);
    viewer->needs_frame = true;
    return !viewer->hidden;
}

// A browser draws after the tick returns, so a frame's cost is known only at the next one.
static void measure_last_frame(Viewer *viewer) {
    if (viewer->draw_started == 0) return;
    double now = clock_now();
    quality_measure(&viewer->governor, now, now - viewer->draw_started);
    viewer->draw_started = 0;
}

bool viewer_tick(Viewer *viewer, double wait, Error *error) {
    measure_last_frame(viewer);
    WindowPoll polled = window_poll(viewer->window, wait);
    if (polled.display_lost) return error_set(error, "the connection to the display was lost");
    viewer_handle_poll(viewer, polled);
    double now = clock_now(), elapsed = fmin(now - viewer->last_tick, LONGEST_STEP);
    viewer->last_tick = now;
    if (!has_frame(viewer, elapsed, now)) return true;

    viewer->last_drawn = now;
    if (!viewer_draw(viewer, now, error)) return false;
    answer_interface(viewer);
    return true;
}

double viewer_idle_wait(const Viewer *viewer) {
    double idle = viewer->last_tick - viewer->last_drawn;
    return idle < LONGEST_STEP ? wait_between_frames : session_idle_wait(viewer->session);
}

// The desktop's frame loop, which only decides how long to sleep between ticks.
static bool run_frames(Viewer *viewer, Error *error) {
    double period = 1 / (window_refresh_rate() * cap_over_refresh), wait = 0;
    while (!viewer->quitting && !process_interrupted()) {
        if (!viewer_tick(viewer, wait, error)) return false;
        if (viewer->last_drawn == viewer->last_tick) {
            measure_last_frame(viewer);
            clock_sleep(viewer->last_drawn + period - clock_now());
            wait = 0;
        } else {
            wait = viewer_idle_wait(viewer);
        }
    }
    return true;
}

ExitStatus viewer_run(const Arguments *arguments, const char *path) {
    process_catch_interrupts();
    process_on_stderr_stall(STALL_DROPS_TEXT);
    Viewer viewer;
    Error error;
    bool ok = viewer_open(&viewer, &(ViewerConfig){arguments, .path = path}, &error);
    if (ok) {
        process_set_exit_hook((ExitHook){session_rescue_unsaved, viewer.session});
        ok = run_frames(&viewer, &error);
        process_set_exit_hook((ExitHook){0});
    }
    // The unsaved values are worth waiting for.
    process_on_stderr_stall(STALL_WAITS_UNTIL_INTERRUPTED);
    viewer_close(&viewer);
    return ok ? STATUS_OK : report_failure(&error);
}
