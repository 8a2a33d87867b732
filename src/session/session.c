// Connects the session's parts: in each turn, it passes each part's results to the others.
#include "session/session_state.h"

#include "base/text.h"
#include "session/save_run.h"
#include "session/unsaved_report.h"
#include "system/clock.h"

// Waiting this many seconds lets an ordinary scene's run show in the very frame that asked for it.
static const double RUN_PATIENCE = 0.008;

// A save is worth a longer wait, since frames drawn meanwhile would slow its load and delay it.
static const double RELOAD_PATIENCE = 0.03;

// The window opens on the grid if the first load takes longer than this.
static const double FIRST_LOAD_PATIENCE = 1;

// A scene too slow for its frame rate falls behind, and does not hold up the window for longer.
static const double STEP_BUDGET = 0.05;

// Waking is most of what an idle viewer costs, so it wakes often only while a run is about to end.
static const double IDLE_WAIT = 0.015, LOADING_WAIT = 0.002;

// ---- Passing changes between the parts

void session_invalidate_take(Session *session) {
    worker_ask(&session->preview.worker);
    surveyor_invalidate(&session->surveyor);
    suggester_invalidate(&session->suggester, &session->live);
    if (transport_is_replaying(&session->transport))
        loader_ask_rerun(&session->loader, RERUN_TO_RETUNE);
}

static void reconcile_tuning(Session *session) {
    if (tuner_reconcile(&session->tuner, &session->live)) session_invalidate_take(session);
    tuning_follow_cameras(&session->ghost.compared, session->live.scene);
}

// The moment that a rerun is to reach. It has no take if the scene goes on from where it is.
static TakeCue wanted_cue(Session *session) {
    Scrub *scrub = &session->scrub;
    scrub->wanted &= session->transport.state == TRANSPORT_DRIVING;
    TakeCue cue = transport_cue(&session->transport);
    return scrub->wanted ? (TakeCue){&scrub->take, cue.timing, scrub->take.duration} : cue;
}

void session_redo_rerun(Session *session) {
    loader_redo_rerun(&session->loader, wanted_cue(session).take != NULL);
}

// Begins the recent track again, and the ghost with it, from where the live scene is now.
static void restart_tracks(Session *session) {
    track_clear(&session->recent);
    track_add_recent(&session->recent, session->live.scene, 0, session->ghost.pinned);
    ghost_restart(&session->ghost, &session->live, session_replay(session));
}

void session_follow_transport(Session *session) {
    unsigned news = session->transport.news;
    session->transport.news = 0;
    if (news & TRANSPORT_TAKE_REPLACED) {
        take_preview_clear(&session->preview);
        take_preview_clear(&session->ghost.preview);
    }
    if (news & TRANSPORT_INPUT_SWITCHED) session_redo_rerun(session);
    if (news & TRANSPORT_NEEDS_CUE) loader_ask_rerun(&session->loader, RERUN_TO_CUE);
    if (news & TRANSPORT_TIMING_CHANGED) session_invalidate_take(session);
    if (news & TRANSPORT_REPLAY_BEGAN) {
        loader_ask_rerun(&session->loader, RERUN_TO_RETUNE); // That clears an error from driving.
        session->buffers.take_overview.known = false;
    }
    if (news & (TRANSPORT_REPLAY_BEGAN | TRANSPORT_DRIVE_BEGAN)) restart_tracks(session);
}

void session_stop_transport(Session *session) {
    transport_stop(&session->transport);
    session_follow_transport(session);
}

// ---- Taking in runs

static void swap_scene(Session *session, LoadRun *load) {
    live_swap(&session->live, load);
    // With no time passed, a leap to a new start does not count as movement.
    track_measure(&session->recent, session->live.scene, 0);
}

static void switch_scene(Session *session, OpenScene *open) {
    LiveScene *live = &session->live;
    ghost_clear(&session->ghost);
    surveyor_clear(&session->surveyor);
    suggester_reset(&session->suggester);
    transport_switch_scene(&session->transport, open);
    session_follow_transport(session);
    if (!live->blank) tuning_drop_unused(&live->open->tuning, live->scene);
    live->open = open;
    session->scrub = (Scrub){0};
    session->wanted_save = REQUEST_NONE;
    if (live->editing) editor_toggle(&session->editor, live);
    live->problem.present = false;
}

static void accept_reload(Session *session, LoadRun *load, bool retuned) {
    Loader *loader = &session->loader;
    bool from_scratch = load->start == LOAD_FROM_SCRATCH;
    if (from_scratch && transport_is_recording(&session->transport))
        session_stop_transport(session);
    swap_scene(session, load);
    transport_scene_arrived(&session->transport);
    loader->problem.present = session->live.problem.present = false;
    if (from_scratch || loader->reason < RERUN_TO_RESTART)
        loader->reason = retuned ? RERUN_TO_RETUNE : RERUN_TO_CUE;
    session_redo_rerun(session);
    reconcile_tuning(session);
    if (from_scratch) restart_tracks(session);
    session_invalidate_take(session);
}

static void collect_reload(Session *session, double patience) {
    LiveScene *live = &session->live;
    OpenScene *opened;
    LoadRun *load = loader_take_reload(&session->loader, live, patience, &opened);
    if (!load) return;
    if (opened) switch_scene(session, opened);
    live->changed = true;
    bool retuned = !tuning_equal(&load->run.snapshot.tuning, &live->open->tuning); // Meanwhile.
    bool usable = live_catch_up(live, load);
    if (usable) {
        accept_reload(session, load, retuned);
    } else {
        if (opened) live_show_blank(live);
        console_report(&session->console, &session->loader.problem, &load->error);
        if (retuned) loader_retry(&session->loader, false);
    }
    if (usable || opened) {
        exercise_monitor_start(&session->exercise, live, opened != NULL);
        course_monitor_start(&session->course, live, opened != NULL);
    }
    run_free(&load->run);
}

static void accept_rerun(Session *session, LoadRun *load, RerunReason reason) {
    LiveScene *live = &session->live;
    scene_inherit_tunes(load->scene, live->scene);
    swap_scene(session, load);
    // Each time round, a loop meets the same error, which should neither flicker nor repeat.
    if (reason > RERUN_TO_CUE || !transport_is_replaying(&session->transport))
        live->problem.present &= load->failed;
    if (load->failed) console_report(&session->console, &live->problem, &load->error);
    bool scrubbed = session->scrub.wanted && load->start == LOAD_FROM_TAKE;
    if (scrubbed)
        session->scrub.wanted = worker_is_behind(&session->loader.rerun);
    else if (load->start == LOAD_FROM_TAKE)
        transport_cue_reached(&session->transport, load);
    session_follow_transport(session);
    if (load->start == LOAD_FROM_SCRATCH || scrubbed) restart_tracks(session);
    if (!worker_is_behind(&session->loader.rerun)) reconcile_tuning(session);
}

static void collect_rerun(Session *session, double patience) {
    RerunReason reason;
    LoadRun *load = loader_take_rerun(&session->loader, patience, &reason);
    if (!load) return;
    if (live_catch_up(&session->live, load)) {
        accept_rerun(session, load, reason);
    } else {
        // These files have worked, so the tuning is to blame. The live scene is still whole.
        console_report(&session->console, &session->live.problem, &load->error);
        if (session->transport.state == TRANSPORT_ARMING) session_stop_transport(session);
    }
    run_free(&load->run);
}

static void advance_reloads(Session *session, double elapsed, double patience) {
    History *history = &session->live.open->history;
    if (history->changed) worker_ask(&session->loader.reload);
    history->changed = false;
    loader_watch(&session->loader, &session->live, elapsed);
    collect_reload(session, 0);
    if (loader_start_reload(&session->loader, &session->live)) collect_reload(session, patience);
}

static void advance_reruns(Session *session, double patience) {
    if (!session->live.blank) collect_rerun(session, 0);
    if (loader_start_rerun(&session->loader, &session->live, wanted_cue(session)))
        collect_rerun(session, patience);
}

// Takes in a preview's run. True if it is time to start another.
static bool poll_preview(LiveScene *live, TakePreview *preview, double patience) {
    live->changed |= take_preview_collect(preview, patience);
    return take_preview_is_due(preview) && live->open->has_take && !live->blank;
}

static void advance_previews(Session *session, double patience) {
    LiveScene *live = &session->live;
    Ghost *ghost = &session->ghost;
    TakeCue cue = {.take = &live->open->take, .timing = session->transport.clock.timing};
    if (poll_preview(live, &session->preview, patience))
        take_preview_start(&session->preview, live_plan_take(live, live_snapshot(live), cue));
    if (poll_preview(live, &ghost->preview, patience) && ghost->pinned)
        take_preview_start(&ghost->preview,
                           live_plan_take(live, scene_snapshot_clone(&ghost->snapshot), cue));
    ghost_advance(ghost, live, session_replay(session));
}

void session_pin_ghost(Session *session) {
    ghost_pin(&session->ghost, &session->live);
    ghost_restart(&session->ghost, &session->live, session_replay(session));
    console_notify(&session->console, false, "Pinned this tuning as the ghost");
}

static void collect_suggestion(Session *session) {
    LiveScene *live = &session->live;
    SearchRun *search = suggester_collect(&session->suggester, live);
    if (!search) return;
    session_pin_ghost(session);
    tuner_adopt(live, &search->tuning);
    loader_ask_rerun(&session->loader, RERUN_TO_RETUNE);
    session_invalidate_take(session);
    suggester_announce(&session->suggester, live, search);
    run_free(&search->run);
}

// ---- Each turn

void session_poll(Session *session, double elapsed) {
    save_run_collect(&session->saver, &session->live, 0);
    // A reload would mistake a save that is not yet collected for an edit that drops the tuning.
    if (!worker_is_behind(&session->saver)) advance_reloads(session, elapsed, RELOAD_PATIENCE);
    session_advance_save(session);
    collect_suggestion(session);
    surveyor_advance(&session->surveyor, &session->live);
    transport_check_end(&session->transport);
    session_follow_transport(session);
    advance_previews(session, 0); // So that they are worked out alongside the rerun.
    advance_reruns(session, RUN_PATIENCE);
    advance_previews(session, RUN_PATIENCE);
    session->live.changed |= exercise_monitor_advance(&session->exercise);
    session->live.changed |= course_monitor_advance(&session->course, &session->exercise.verdict);
    console_age_notice(&session->console, elapsed);

    bool loading =
        worker_is_slow(&session->loader.reload) || worker_is_slow(&session->loader.rerun);
    session->live.changed |= loading != session->loading;
    session->loading = loading;
}

// A step may have reached a new `tune`, or moved the camera from a tuned pose.
static void follow_tuning(Session *session, bool driving) {
    LiveScene *live = &session->live;
    if (live->blank || arrlen(live->open->tuning.values) == 0) return;
    if (tuner_has_new_knobs(&session->tuner, live)) reconcile_tuning(session);
    if (driving && tuning_drop_outdated_state(&live->open->tuning, live->scene))
        session_invalidate_take(session);
}

static void take_step(Session *session, const TransportStep *step) {
    LiveScene *live = &session->live;
    Transport *transport = &session->transport;
    bool driving = !transport_is_replaying(transport);
    double start = clock_now();
    live_step(live, step->input, step->dt, step->catching_up);
    follow_tuning(session, driving);
    if (driving) {
        track_add_recent(&session->recent, live->scene, step->dt, session->ghost.pinned);
        ghost_step(&session->ghost, live, step->input, step->dt, clock_now() - start);
    }
    transport_end_step(transport, step);
    live->changed |= !driving || transport_is_recording(transport); // The timeline has moved.
}

bool session_advance(Session *session, double elapsed) {
    LiveScene *live = &session->live;
    Transport *transport = &session->transport;
    session_poll(session, elapsed);
    editor_fly(&session->editor, live, elapsed);

    double deadline = clock_now() + STEP_BUDGET;
    transport_begin_turn(transport, elapsed);
    for (TransportStep step; transport_next_step(transport, &step);) {
        take_step(session, &step);
        if (clock_now() > deadline) break;
    }
    transport_end_turn(transport);
    live->changed |= ghost_keep_up(&session->ghost, session_replay(session));
    if (live->undrawn)
        live_redraw(live, transport->state == TRANSPORT_REPLAYING
                              ? transport->replay.input.now.viewport
                              : live->viewport);

    bool changed = console_read(&session->console, elapsed, &session->buffers.console);
    changed |= live->changed;
    live->changed = false;
    return changed;
}

double session_idle_wait(const Session *session) {
    bool soon = session->surveyor.status.running || worker_is_quick(&session->loader.reload) ||
                worker_is_quick(&session->loader.rerun) ||
                worker_is_quick(&session->preview.worker) || worker_is_quick(&session->saver);
    return soon ? LOADING_WAIT : IDLE_WAIT;
}

// ---- Beginning and end

static bool open_first_scene(Session *session, const SessionConfig *config, Error *error) {
    for (int i = 0; i < config->setting_count; i++)
        tuning_add_setting(&session->live.open->tuning, &config->settings[i]);
    if (config->take_path &&
        !transport_open_take(&session->transport, config->take_path, false, error))
        return false;
    session_follow_transport(session);
    loader_open(&session->loader, NULL);
    advance_reloads(session, 0, FIRST_LOAD_PATIENCE);
    advance_reruns(session, FIRST_LOAD_PATIENCE);
    if (session->tuner.refusal.present) *error = session->tuner.refusal.error;
    return !session->tuner.refusal.present;
}

Session *session_create(const SessionConfig *config, Error *error) {
    Session *session = memory_new(1, sizeof *session);
    console_init(&session->console, config->log);
    editor_init(&session->editor);
    suggester_reset(&session->suggester);
    RunContext *context = &session->context;
    *context = (RunContext){.limits = config->limits ? *config->limits : scene_config("").limits,
                            .no_ui = config->no_ui,
                            .console = &session->console};
    if (config->base_folder)
        text_copy(context->base_folder, sizeof context->base_folder, config->base_folder);
    for (int i = 0; i < config->folder_count; i++)
        arrput(context->folders, text_clone(config->folders[i]));

    Viewport size = {config->width, config->height};
    OpenScene *open = session->open_scenes = open_scene_create(config->path, context);
    session->live = (LiveScene){context, open, .viewport = size, .take_viewport = size};
    session->loader.watch.base_folder = context->base_folder;
    session->loader.watch.whole_saves = config->whole_saves;
    session->transport = transport_create(open, size, config->rate);
    live_show_blank(&session->live);
    if (open_first_scene(session, config, error)) return session;

    tuning_free(&open->tuning); // There is nothing to report.
    session_destroy(session);
    return NULL;
}

void session_rescue_unsaved(void *context) {
    Session *session = context;
    LiveScene *live = &session->live;
    for (double end = clock_now() + session->context.limits.load_seconds;
         session->wanted_save != REQUEST_NONE && clock_now() < end; clock_sleep(LOADING_WAIT))
        session_poll(session, LOADING_WAIT);
    save_run_collect(&session->saver, live, SAVE_PATIENCE);
    if (!live->blank) tuning_drop_unused(&live->open->tuning, live->scene);
    for (const OpenScene *open = session->open_scenes; open; open = open->next)
        open_scene_rescue(open);
    for (const OpenScene *open = session->open_scenes; open; open = open->next)
        unsaved_report_print(session->console.log, open->path, &open->tuning, open->first_camera);
}

void session_destroy(Session *session) {
    if (!session) return;
    session_rescue_unsaved(session);
    bool all_ended = loader_free(&session->loader);
    all_ended &= worker_free(&session->saver);
    all_ended &= suggester_free(&session->suggester);
    all_ended &= surveyor_free(&session->surveyor);
    all_ended &= ghost_free(&session->ghost);
    all_ended &= take_preview_free(&session->preview);
    all_ended &= worker_free(&session->exercise.worker);
    all_ended &= worker_free(&session->course.worker);
    transport_free(&session->transport);
    scene_free(session->live.scene);
    track_clear(&session->recent);
    arrfree(session->buffers.knobs);
    arrfree(session->buffers.cameras);
    arrfree(session->buffers.series);
    arrfree(session->buffers.guides);
    editor_free(&session->editor);
    if (!all_ended) return; // A run that is left going still has the use of the rest.

    open_scenes_free(session->open_scenes);
    text_list_free((char **)session->context.folders);
    console_free(&session->console);
    free(session);
}
