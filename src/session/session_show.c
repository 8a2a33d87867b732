#include "session/session_state.h"

#include "base/text.h"
#include "session/ghost_title.h"
#include "session/track_shapes.h"
#include "system/path.h"

void shown_free(Shown *shown) {
    arrfree(shown->knobs);
    arrfree(shown->series);
    arrfree(shown->guides);
}

static const Track *current_track(const Session *session) {
    return takes_are_replaying(session) ? &session->path.track : &session->recent;
}

static const Track *ghost_track(const Session *session) {
    return takes_are_replaying(session) ? &session->ghost.path.track : &session->ghost.recent;
}

// ---- The ghost's label

static void label_ghost(Session *session) {
    const Ghost *ghost = &session->ghost;
    char *label = session->shown.ghost_label;
    label[0] = '\0';
    if (!ghost->pinned) return;

    ghost_title_list(label, &ghost->snapshot, &ghost->compared, &session->desk->tuning,
                     session->scene);
    bool replaying = takes_are_replaying(session);
    if (replaying)
        ghost_title_add_timing(label, ghost->path.frame_timing, session->sim_clock.frame_timing);
    if (label[0]) return;
    // While the user drives, a value that was changed and changed back leaves its mark.
    bool apart = !replaying && ghost->scene && !scenes_look_alike(ghost->scene, session->scene);
    text_copy(label, PANE_TEXT_CAPACITY,
              apart ? "an equal tuning, in another state" : "the same values");
}

// ---- The status

static void show_knobs(Session *session, Status *status) {
    const Tuning *tuning = &session->desk->tuning;
    Shown *shown = &session->shown;
    int count = 0;
    const Knob *knobs = session->blank ? NULL : scene_knobs(session->scene, &count);
    arrclear(shown->knobs);
    for (int i = 0; i < count; i++) {
        const Knob *knob = &knobs[i];
        OptionValue value;
        bool tuned = tuning_get(tuning, session->scene, knob, &value);
        KnobStatus row = {.knob = knob,
                          .value = tuned && knob->reloads ? value : knob->value,
                          .unsaved = tuned && !option_equal(knob->option, value, knob->declared)};
        status->unsaved_count += row.unsaved;
        arrput(shown->knobs, row);
    }
    // Saving takes other cameras' values too.
    for (int i = 0; count > 0 && i < arrlen(tuning->values); i++) {
        int camera = tuning->values[i].camera;
        status->unsaved_count += camera > 0 && camera != scene_camera_number(session->scene);
    }
    status->knobs = shown->knobs;
    status->knob_count = count;
    status->controller = controller_name(scene_camera(session->scene)->controller);
    status->declared_controller = scene_declared_controller(session->scene);
}

static void add_series(Session *session, const Column *column) {
    Series series = {.unit = column->unit,
                     .current = track_curve(current_track(session), column->name),
                     .ghost = track_curve(ghost_track(session), column->name)};
    text_copy(series.name, sizeof series.name, column->name);
    arrput(session->shown.series, series);
}

static void show_plots(Session *session, Status *status) {
    const Track *current = current_track(session), *ghost = ghost_track(session);
    arrclear(session->shown.series);
    for (int i = 0; i < current->column_count; i++) add_series(session, &current->columns[i]);
    for (int i = 0; i < ghost->column_count; i++)
        if (track_curve(current, ghost->columns[i].name).count == 0)
            add_series(session, &ghost->columns[i]);
    status->series = session->shown.series;
    status->series_count = (int)arrlen(session->shown.series);

    bool replaying = takes_are_replaying(session);
    status->plot_start = replaying ? 0 : fmax(0, status->time - RECENT_SECONDS);
    status->plot_end = replaying ? status->take_length : status->plot_start + RECENT_SECONDS;
}

static bool is_replay_behind(const Session *session) {
    return takes_are_replaying(session) &&
           (worker_is_behind(&session->rerun.worker) ||
            (session->cued && take_player_is_before(&session->replay, session->position)));
}

static void show_take(Session *session, Status *status) {
    const Ghost *ghost = &session->ghost;
    bool has_take = session->desk->has_take && !session->blank;
    status->take_mode = session->mode;
    status->take_length = takes_length(session);
    status->take_position =
        session->mode == TAKE_RECORDING ? status->take_length : session->position;
    status->take_saved = session->desk->take_saved && session->mode != TAKE_RECORDING;
    bool paths_behind = take_preview_is_behind(&session->path) ||
                        (ghost->pinned && take_preview_is_behind(&ghost->path));
    status->simulating = has_take && (paths_behind || is_replay_behind(session));
    status->has_ghost = ghost->pinned;
    label_ghost(session);
    status->ghost_label = session->shown.ghost_label;
    if (session->mode == TAKE_RECORDING) return;
    status->score = session->path.track.scorer.score;
    status->ghost_score = ghost->path.track.scorer.score;
}

const Status *session_status(Session *session) {
    // The error of one save is no news while the next is visibly loading.
    bool load_failed = session->load_problem.present && !(session->files.news && session->loading);
    const Problem *problem = load_failed ? &session->load_problem : &session->run_problem;
    const SimClock *sim_clock = &session->sim_clock;
    Status *status = &session->shown.status;
    *status = (Status){
        .path = session->desk->path,
        .title = session->blank ? path_name(session->desk->path) : scene_title(session->scene),
        .error = problem->present ? &problem->error : NULL,
        .stopped = !load_failed && scene_has_failed(session->scene),
        .blank = session->blank,
        .loading = session->loading,
        .notice = session->notice,
        .exercise = load_failed ? (Exercise){0} : session->exercise,
        .console = session->shown.console.at,
        .console_count = session->shown.console.count,
        .time = scene_time(session->scene),
        .paused = sim_clock->paused,
        .speed = sim_clock->speed,
        .rate = sim_clock->frame_timing.rate,
        .uneven = sim_clock->frame_timing.uneven,
    };
    show_knobs(session, status);
    show_take(session, status);
    show_plots(session, status);
    return status;
}

// ---- The pane layout

static const Pane *add_ghost_pane(Session *session, PaneLayout *pane_layout) {
    double time = takes_are_replaying(session) ? session->position : INFINITY;
    const Waypoint *now = track_at(ghost_track(session), time);
    if (!now) return NULL;

    label_ghost(session);
    char title[PANE_TEXT_CAPACITY];
    text_format(title, sizeof title, "Ghost: %s", session->shown.ghost_label);
    if (pane_layout->pane_count == 1 && !pane_layout->panes[0].title[0])
        text_copy(pane_layout->panes[0].title, sizeof pane_layout->panes[0].title, "Current");
    Pane *pane = pane_layout_add_pane(pane_layout, &now->view, title);
    pane->color = color_from_rgba(GHOST_RGBA);
    pane->layer = pane_layout->panes[pane_layout->inspected].layer;
    pane->world = ghost_world(session);
    return pane;
}

// A path is best seen from outside, from one place that takes in all of it.
static void open_overview(Session *session, Inspection *inspection) {
    Shown *shown = &session->shown;
    if (!shown->has_overview && arrlen(session->path.track.times) > 0) {
        paths_overview(&session->path.track, &shown->overview_eye, &shown->overview_center);
        shown->has_overview = true;
    }
    if (!shown->has_overview || inspection->outside) return;
    *inspection = (Inspection){.outside = true,
                               .depth = inspection->depth,
                               .placed = true,
                               .eye = shown->overview_eye,
                               .look_at = shown->overview_center};
}

PaneLayout session_pane_layout(Session *session) {
    PaneLayout pane_layout = *scene_pane_layout(session->scene);
    const Pane *ghost = add_ghost_pane(session, &pane_layout);
    bool over_take = session->mode == TAKE_REPLAYING || session->mode == TAKE_SHELVED;
    for (int i = 0; i < pane_layout.pane_count; i++)
        pane_layout.panes[i].view.letterboxed = takes_are_replaying(session);
    if (takes_are_replaying(session)) open_overview(session, &pane_layout.inspection);
    if (!over_take && !ghost) return pane_layout;

    Pane *pane = &pane_layout.panes[pane_layout.inspected];
    const Track *track = over_take ? &session->path.track : &session->recent;
    const Track *other = over_take ? &session->ghost.path.track : &session->ghost.recent;
    Shape **guides = &session->shown.guides;
    arrclear(*guides);
    if (ghost) paths_add_footprints(guides, other, (PathStyle){ghost->color, true});
    paths_add_footprints(guides, track, (PathStyle){pane->color, false});
    pane->guide_count = (int)arrlen(*guides);
    if (ghost) paths_add_flight(guides, other, (PathStyle){ghost->color, true});
    paths_add_flight(guides, track, (PathStyle){pane->color, false});
    pane->guides = *guides;
    pane->outside_guide_count = (int)arrlen(*guides) - pane->guide_count;
    return pane_layout;
}
