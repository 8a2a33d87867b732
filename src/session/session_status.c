// What the window shows of a session: its Status, and its panes with the ghost's and the paths.
#include "session/session_state.h"

#include "base/text.h"
#include "camera/controllers/path.h"
#include "panes/path_guides.h"
#include "system/path.h"

static bool is_replaying(const Session *session) {
    return transport_is_replaying(&session->transport);
}

static TakeMode take_mode(const Transport *transport) {
    if (transport_is_recording(transport)) return TAKE_RECORDING;
    if (transport->state != TRANSPORT_DRIVING) return TAKE_REPLAYING;
    return transport->open->has_take ? TAKE_SHELVED : TAKE_NONE;
}

bool session_captures_cursor(const Session *session) {
    const Camera *camera = scene_camera(session->live.scene);
    return !session->live.editing && !is_replaying(session) && !session->transport.clock.paused &&
           camera_takes_input(camera) &&
           cursor_is_captured(&session->transport.devices, camera->controls.mouse);
}

static const Track *current_track(const Session *session) {
    return is_replaying(session) ? &session->preview.track : &session->recent;
}

static const Track *ghost_track(const Session *session) {
    return is_replaying(session) ? &session->ghost.preview.track : &session->ghost.recent;
}

static const char *describe_ghost(Session *session) {
    ghost_describe(&session->ghost, &session->live, session_replay(session),
                   session->buffers.ghost_label);
    return session->buffers.ghost_label;
}

// ---- The status

static void show_knobs(Session *session, Status *status) {
    const Tuning *tuning = &session->live.open->tuning;
    StatusBuffers *buffers = &session->buffers;
    int count = 0;
    const Knob *knobs = session->live.blank ? NULL : scene_knobs(session->live.scene, &count);
    arrclear(buffers->knobs);
    for (int i = 0; i < count; i++) {
        const Knob *knob = &knobs[i];
        OptionValue value;
        bool tuned = tuning_get(tuning, knob, &value);
        KnobStatus row = {.knob = knob,
                          .value = tuned && knob->reloads ? value : knob->value,
                          .unsaved = tuned && !option_equal(knob->option, value, knob->declared)};
        status->unsaved_count += row.unsaved;
        arrput(buffers->knobs, row);
    }
    status->knobs = buffers->knobs;
    status->knob_count = count;
    status->controller = controller_name(scene_camera(session->live.scene)->controller);
}

static void show_cameras(Session *session, Status *status) {
    const Scene *scene = session->live.scene;
    status->active_camera = scene_camera_number(scene);
    arrclear(session->buffers.cameras);
    for (int number = status->active_camera > 0;; number++) {
        const Camera *camera = number == 0 ? scene_camera(scene) : scene_camera_at(scene, number);
        if (!camera) break;
        arrput(session->buffers.cameras,
               ((CameraStatus){number, controller_name(camera->controller),
                               scene_declared_controller(scene, number)}));
    }
    status->cameras = session->buffers.cameras;
    status->camera_count = (int)arrlen(session->buffers.cameras);
}

static void show_players(const Scene *scene, Status *status) {
    for (int i = 0; i < PAD_LIMIT; i++)
        status->players[i].name = scene_player_keys(scene, i, &status->players[i].keys);
}

static void add_series(Session *session, const Column *column) {
    Series series = {.unit = column->unit,
                     .current = track_curve(current_track(session), column->name),
                     .ghost = track_curve(ghost_track(session), column->name)};
    text_copy(series.name, sizeof series.name, column->name);
    arrput(session->buffers.series, series);
}

static void show_plots(Session *session, Status *status) {
    const Track *current = current_track(session), *ghost = ghost_track(session);
    arrclear(session->buffers.series);
    for (int i = 0; i < current->column_count; i++) add_series(session, &current->columns[i]);
    for (int i = 0; i < ghost->column_count; i++)
        if (track_curve(current, ghost->columns[i].name).count == 0)
            add_series(session, &ghost->columns[i]);
    status->series = session->buffers.series;
    status->series_count = (int)arrlen(session->buffers.series);

    bool replaying = is_replaying(session);
    status->plot_start = replaying ? 0 : fmax(0, status->time - RECENT_SECONDS);
    status->plot_end = replaying ? status->take_length : status->plot_start + RECENT_SECONDS;
}

static bool is_replay_behind(const Session *session) {
    const Transport *transport = &session->transport;
    return (is_replaying(session) && worker_is_behind(&session->loader.rerun)) ||
           (transport->state == TRANSPORT_REPLAYING &&
            take_player_is_before(&transport->replay, transport->position));
}

static void show_take(Session *session, Status *status) {
    const Ghost *ghost = &session->ghost;
    bool has_take = session->live.open->has_take && !session->live.blank;
    status->take_mode = take_mode(&session->transport);
    status->take_length = transport_length(&session->transport);
    status->take_position =
        status->take_mode == TAKE_RECORDING ? status->take_length : session->transport.position;
    status->take_saved = session->live.open->has_take &&
                         session->live.open->take_source == TAKE_OF_FILE &&
                         status->take_mode != TAKE_RECORDING;
    bool paths_behind = take_preview_is_behind(&session->preview) ||
                        (ghost->pinned && take_preview_is_behind(&ghost->preview));
    status->simulating = has_take && (paths_behind || is_replay_behind(session));
    status->has_ghost = ghost->pinned;
    status->ghost_label = describe_ghost(session);
    if (status->take_mode == TAKE_RECORDING) return;
    status->score = session->preview.track.scorer.score;
    status->ghost_score = ghost->preview.track.scorer.score;
}

const Status *session_status(Session *session) {
    // The error of one save is hidden while the next is visibly loading.
    bool load_failed =
        session->loader.problem.present && !(session->loader.after_save && session->loading);
    const Problem *problem = load_failed ? &session->loader.problem : &session->live.problem;
    const SimClock *clock = &session->transport.clock;
    Status *status = &session->buffers.status;
    *status = (Status){
        .path = session->live.open->path,
        .title = session->live.blank ? path_name(session->live.open->path)
                                     : scene_title(session->live.scene),
        .error = problem->present ? &problem->error : NULL,
        .stopped = !load_failed && scene_has_failed(session->live.scene),
        .bare_model = scene_is_bare_model(session->live.scene),
        .blank = session->live.blank,
        .loading = session->loading,
        .notice = session->console.notice,
        .exercise = load_failed ? (Exercise){0} : session->exercise.verdict,
        .suggest = session->suggester.status,
        .course = session->course.progress,
        .survey = session->surveyor.status,
        .console = session->buffers.console.at,
        .console_count = session->buffers.console.count,
        .time = scene_time(session->live.scene),
        .paused = clock->paused,
        .speed = clock->speed,
        .rate = clock->timing.rate,
        .uneven = clock->timing.uneven,
    };
    status->unsaved_count = documents_changed_lines(session->live.open->history.documents);
    show_knobs(session, status);
    show_cameras(session, status);
    show_players(session->live.scene, status);
    show_take(session, status);
    show_plots(session, status);
    return status;
}

// ---- The pane layout

static const Pane *add_ghost_pane(Session *session, PaneLayout *layout) {
    double time = is_replaying(session) ? session->transport.position : INFINITY;
    const Waypoint *now = track_at(ghost_track(session), time);
    if (!now) return NULL;

    char title[PANE_TEXT_CAPACITY];
    text_format(title, sizeof title, "Ghost: %s", describe_ghost(session));
    if (layout->pane_count == 1 && !layout->panes[0].title[0])
        text_copy(layout->panes[0].title, sizeof layout->panes[0].title, "Current");
    Pane *pane = pane_layout_add_pane(layout, &now->view, title);
    pane->color = color_from_rgba(GHOST_RGBA);
    pane->layer = layout->panes[layout->inspected].layer;
    pane->world = ghost_world(&session->ghost, session_replay(session));
    return pane;
}

static void open_outside_view(Inspection *inspection, Overview overview) {
    if (!overview.known || inspection->outside) return;
    *inspection = (Inspection){.outside = true,
                               .depth = inspection->depth,
                               .placed = true,
                               .eye = overview.eye,
                               .look_at = overview.center};
}

// It is found once for each replay, so that the view stays still while the tuning moves the path.
static Overview take_overview(Session *session) {
    Overview *overview = &session->buffers.take_overview;
    if (!overview->known) *overview = track_overview(&session->preview.track);
    return *overview;
}

typedef void AddTrack(Shape **shapes, const Track *track, PathStyle style);

// The take's tracks; with no take, the last few seconds, but only beside a ghost's.
static void add_tracks(Session *session, AddTrack *add, const Pane *pane, const Pane *ghost) {
    Shape **guides = &session->buffers.guides;
    bool over_take = session->live.open->has_take && !transport_is_recording(&session->transport);
    if (ghost)
        add(guides, over_take ? &session->ghost.preview.track : &session->ghost.recent,
            (PathStyle){ghost->color, .beneath = true});
    if (ghost || over_take)
        add(guides, over_take ? &session->preview.track : &session->recent,
            (PathStyle){.color = pane->color});
}

PaneLayout session_pane_layout(Session *session) {
    const LiveScene *live = &session->live;
    PaneLayout layout = *scene_pane_layout(live->scene);
    const Pane *ghost = add_ghost_pane(session, &layout);
    Pane *pane = &layout.panes[layout.inspected];
    bool flying = editor_is_flying(&session->editor, live);
    bool surveyed = session->surveyor.status.has_result && !live->editing;
    if (flying) pane_set_view(pane, camera_view(&session->editor.camera));
    layout.letterboxed = is_replaying(session);
    if (is_replaying(session)) open_outside_view(&layout.inspection, take_overview(session));
    if (surveyed) open_outside_view(&layout.inspection, session->surveyor.overview);

    // The scene's camera sees only the footprints. The editor's and the outside view see the rest.
    Shape **guides = &session->buffers.guides;
    arrclear(*guides);
    add_tracks(session, track_add_footprints, pane, ghost);
    int footprints = (int)arrlen(*guides);
    add_tracks(session, track_add_flight, pane, ghost);
    arrappend(*guides, pane->guides, (size_t)pane->outside_guide_count); // The scene's zones.
    if (surveyed) arrappend(*guides, session->surveyor.ground, arrlenu(session->surveyor.ground));
    const Camera *camera;
    for (int number = 1; (camera = scene_camera_at(live->scene, number)); number++)
        if (path_curve(camera)) path_guides_add(guides, path_curve(camera), !live->editing);
    pane->guides = *guides;
    pane->guide_count = flying ? (int)arrlen(*guides) : footprints;
    pane->outside_guide_count = (int)arrlen(*guides) - pane->guide_count;
    return layout;
}
