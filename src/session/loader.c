#include "session/loader.h"

#include "base/text.h"

// A file that looks half written is given this many seconds for the rest to arrive.
static const double WRITER_PATIENCE = 0.3;

bool loader_free(Loader *loader) {
    watch_clear(&loader->watch);
    bool ended = worker_free(&loader->reload);
    return worker_free(&loader->rerun) && ended;
}

// ---- Reloads

static void ask_for_reload(Loader *loader, bool from_scratch) {
    worker_stop(&loader->reload);
    worker_ask(&loader->reload);
    loader->after_save = true;
    loader->from_scratch |= from_scratch;
}

void loader_open(Loader *loader, OpenScene *other) {
    loader->opening = other;
    watch_clear(&loader->watch);
    ask_for_reload(loader, true);
}

void loader_retry(Loader *loader, bool from_scratch) {
    bool behind = worker_is_behind(&loader->reload);
    if (from_scratch && (behind || loader->problem.present))
        ask_for_reload(loader, true);
    else if (loader->problem.present && !behind)
        worker_ask(&loader->reload);
}

void loader_reload_first(Loader *loader) {
    worker_stop(&loader->reload);
    worker_ask(&loader->reload);
    loader->goes_first = true;
}

bool loader_watch(Loader *loader, const LiveScene *live, double elapsed) {
    console_hand_over_files(live->context->console, &loader->watch);
    WatchNews news = watch_poll(&loader->watch, elapsed);
    loader->awaiting_rest = news == WATCH_SAVING;
    if (news != WATCH_NOTHING) ask_for_reload(loader, false);
    return news != WATCH_NOTHING;
}

// The files as they are now, but with the edits that are not saved.
static SceneSnapshot snapshot_with_edits(OpenScene *open) {
    Document *documents = open->history.documents;
    for (int i = 0; i < arrlen(documents); i++) {
        FileNews news = document_refresh(&documents[i], open->context->base_folder);
        // A drag that went on from the text that it began with would undo the file's change.
        if (news != FILE_UNCHANGED) history_end_gesture(&open->history);
        if (news == FILE_CONFLICTS)
            console_notify(
                open->context->console, false,
                "Your editor changed a line with an unsaved edit, and its version stands");
    }
    Source *edited = documents_stand_ins(documents);
    SceneSnapshot snapshot =
        scene_snapshot_make(open->path, edited, (int)arrlen(edited), &open->tuning);
    arrfree(edited);
    return snapshot;
}

bool loader_start_reload(Loader *loader, const LiveScene *live) {
    if (loader->awaiting_rest || !worker_is_due(&loader->reload)) return false;
    OpenScene *open = loader->opening ? loader->opening : live->open;
    LoadRun load =
        live_plan_load(live, snapshot_with_edits(open), !loader->from_scratch && !live->blank);
    load.aloud = loader->after_save;
    worker_start(&loader->reload, &load.run, sizeof load);
    return true;
}

// The start of a scene is often a scene too, so loading is no proof that the save is complete.
static bool may_be_half_written(const Loader *loader, const Scene *before, const LoadRun *load) {
    if (load->start != LOAD_FROM_STATE || !loader->after_save) return false;
    if (!load->loaded) return true;
    int old_count, new_count;
    const Source *old = scene_sources(before, &old_count);
    const Source *new = scene_sources(load->scene, &new_count);

    // Files are read in the same order up to the first that differs.
    for (int i = 0; i < old_count && i < new_count; i++)
        if (text_equal(old[i].path, new[i].path) && source_looks_cut_short(new[i], old[i]))
            return true;
    return false;
}

LoadRun *loader_take_reload(Loader *loader, const LiveScene *live, double patience,
                            OpenScene **opened) {
    const LoadRun *ended = (const LoadRun *)worker_result(&loader->reload, patience);

    // A save during the load shows either in the stamps from before it, or in the load's own.
    if (!ended || loader_watch(loader, live, 0)) return NULL;
    loader->awaiting_rest =
        loader->watch.quiet < WRITER_PATIENCE && may_be_half_written(loader, live->scene, ended);
    if (loader->awaiting_rest) return NULL;
    watch_scene(&loader->watch, ended->scene);
    Document *documents = (loader->opening ? loader->opening : live->open)->history.documents;
    for (int i = 0; i < arrlen(documents); i++) {
        if (ended->loaded) document_accept_file(&documents[i]);
        watch_expect(&loader->watch,
                     (Source){documents[i].path, documents[i].disk.bytes, documents[i].disk.size});
    }
    if (loader_watch(loader, live, 0)) return NULL;

    if (loader->after_save) loader->problem.present = false; // So that each bad save is logged.
    loader->from_scratch = loader->after_save = false;
    *opened = loader->opening;
    loader->opening = NULL;
    return (LoadRun *)worker_take(&loader->reload, 0);
}

// ---- Reruns

void loader_ask_rerun(Loader *loader, RerunReason reason) {
    if (reason > loader->reason) loader->reason = reason;
    worker_ask(&loader->rerun);
}

void loader_redo_rerun(Loader *loader, bool for_take) {
    worker_withdraw(&loader->rerun);
    if (loader->reason > RERUN_TO_CUE || for_take) worker_ask(&loader->rerun);
}

bool loader_start_rerun(Loader *loader, const LiveScene *live, TakeCue cue) {
    if (live->blank) {
        loader->reason = RERUN_TO_CUE;
        worker_withdraw(&loader->rerun);
    }
    loader->goes_first &= worker_is_behind(&loader->reload) && !loader->awaiting_rest;
    if (loader->goes_first || !worker_is_due(&loader->rerun)) return false;
    SceneSnapshot snapshot = live_snapshot(live);
    LoadRun load = cue.take ? live_plan_take(live, snapshot, cue)
                            : live_plan_load(live, snapshot, loader->reason != RERUN_TO_RESTART);
    load.aloud = !cue.take;
    worker_start(&loader->rerun, &load.run, sizeof load);
    return true;
}

LoadRun *loader_take_rerun(Loader *loader, double patience, RerunReason *reason) {
    LoadRun *load = (LoadRun *)worker_take(&loader->rerun, patience);
    if (!load) return NULL;
    *reason = loader->reason;
    bool asked_again = worker_is_behind(&loader->rerun);
    loader->reason = asked_again && *reason > RERUN_TO_CUE ? RERUN_TO_RETUNE : RERUN_TO_CUE;
    return load;
}
