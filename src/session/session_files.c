#include "session/session_state.h"

#include "base/text.h"
#include "system/path.h"

#include <string.h>

// A file that looks half written is given this many seconds for the rest to arrive.
static const double WRITER_PATIENCE = 0.3;

// ---- What to load

static bool is_same_file(const char *a, const char *b) {
    char real_a[PATH_CAPACITY], real_b[PATH_CAPACITY];
    return text_equal(a, b) ||
           (path_resolve(real_a, a) && path_resolve(real_b, b) && text_equal(real_a, real_b));
}

static Desk *desk_for(Session *session, const char *path) {
    for (int i = 0; i < arrlen(session->desks); i++)
        if (is_same_file(session->desks[i]->path, path)) return session->desks[i];
    Desk *desk = memory_new(1, sizeof *desk);
    text_copy(desk->path, sizeof desk->path, path);
    mutex_lock(&session->takes_mutex);
    arrput(session->desks, desk);
    mutex_unlock(&session->takes_mutex);
    return desk;
}

static void load_afresh(Files *files) {
    worker_stop(&files->worker);
    worker_ask(&files->worker);
    files->afresh = files->news = true;
}

void files_open(Session *session, const char *path) {
    Files *files = &session->files;
    char resolved[PATH_CAPACITY];
    builtin_resolve(path, resolved);
    session_clear_notice(session);
    takes_shelve(session);
    console_clear(&session->console);
    files->opening = desk_for(session, resolved);
    watch_clear(&files->watch);
    load_afresh(files);
}

// The paths of the scenes that are in the same folder as `path`, in order.
static char **list_scenes_beside(const char *path) {
    char folder[PATH_CAPACITY], other[PATH_CAPACITY], **names = NULL, **paths = NULL;
    Error unreadable;
    path_folder(folder, path);
    if (text_starts_with(path, BUILTIN_PREFIX)) {
        for (int i = 0; builtin_scene_at(i, other); i++) {
            char other_folder[PATH_CAPACITY];
            path_folder(other_folder, other);
            if (text_equal(folder, other_folder)) arrput(paths, text_clone(other));
        }
    } else if (folder_list(folder, &names, &unreadable)) {
        for (int i = 0; i < arrlen(names); i++)
            if (names[i][0] != '.' && path_has_extension(names[i], ".lua") &&
                path_join(other, folder, names[i]))
                arrput(paths, text_clone(other));
        folder_list_free(names);
    }
    return paths;
}

void files_open_neighbour(Session *session, int direction) {
    const Desk *from = session->files.opening ? session->files.opening : session->desk;
    char **paths = list_scenes_beside(from->path);
    const char *nearest = NULL;
    for (int i = 0; i < arrlen(paths); i++) {
        int order = strcmp(path_name(paths[i]), path_name(from->path));
        if (direction > 0 ? order > 0 && !nearest : order < 0) nearest = paths[i];
    }
    if (nearest)
        files_open(session, nearest);
    else
        session_notify(session, false, "This is the %s scene in its folder",
                       direction > 0 ? "last" : "first");
    folder_list_free(paths);
}

void files_try_again(Session *session, bool afresh) {
    Files *files = &session->files;
    bool behind = worker_is_behind(&files->worker);
    if (afresh && (behind || session->load_problem.present))
        load_afresh(files);
    else if (session->load_problem.present && !behind)
        worker_ask(&files->worker);
}

static void start_load(Session *session) {
    Files *files = &session->files;
    const Desk *desk = files->opening ? files->opening : session->desk;
    Run run = session_plan_run(session, scene_snapshot_make(desk->path, NULL, 0, &desk->tuning));
    run.aloud = files->news;
    if (!files->afresh && !session->blank) {
        run.start = RUN_FROM_STATE;
        run.state = session_save_state(session);
    }
    worker_start(&files->worker, &run);
}

// ---- Taking in a load

static void move_to_desk(Session *session) {
    takes_shelve(session);
    ghost_clear(session);
    if (!session->blank) tuning_drop_unused(&session->desk->tuning, session->scene);
    session->desk = session->files.opening;
    session->files.opening = NULL;
    session->mode = session->desk->has_take ? TAKE_SHELVED : TAKE_NONE;
    session->position = 0;
    take_player_free(&session->replay);
    tracks_forget_take(session);
    session->run_problem.present = false;
    session->sim_clock.paused = false;
    session->devices.capture = CAPTURE_UNASKED;
    session_skip_input(session);
}

static void accept(Session *session, Run *run, bool retuned) {
    bool from_scratch = run->start == RUN_FROM_SCRATCH;
    if (from_scratch && session->mode == TAKE_RECORDING) takes_shelve(session);
    session_swap(session, run);
    session->load_problem.present = session->run_problem.present = false;
    if (from_scratch || session->rerun.reason < RERUN_TO_RESTART)
        session->rerun.reason = retuned ? RERUN_TO_RETUNE : RERUN_TO_CUE;
    rerun_start_over(session);
    tuning_reconcile(session);
    if (from_scratch) tracks_regroup(session);
    takes_invalidate(session);
}

static void take_in(Session *session, Run *run) {
    Files *files = &session->files;
    bool opening = files->opening;
    if (files->news) session->load_problem.present = false; // Each bad save is logged.
    files->afresh = files->news = false;
    if (opening) move_to_desk(session);
    bool retuned = !tuning_equal(&run->snapshot.tuning, &session->desk->tuning); // During the load.
    if (session_catch_up(session, run)) {
        accept(session, run, retuned);
        exercise_start(session, opening);
        return;
    }
    if (opening) {
        session_show_blank(session);
        exercise_start(session, true);
        session->rerun.reason = RERUN_TO_CUE;
        rerun_start_over(session);
        tuning_changed(session);
    }
    session_report(session, &session->load_problem, &run->error);
    if (retuned) files_try_again(session, false);
}

// ---- Watching

// False if the files have changed, which makes any load that is under way worthless.
static bool look_at_files(Session *session, double elapsed) {
    Files *files = &session->files;
    console_hand_over_files(&session->console, &files->watch);
    WatchNews news = watch_poll(&files->watch, elapsed);
    files->waiting = news == WATCH_SAVING;
    if (news == WATCH_NOTHING) return true;

    worker_stop(&files->worker);
    worker_ask(&files->worker);
    files->news = true;
    return false;
}

static void watch_scene(Watch *watch, const Scene *scene) {
    int file_count, source_count;
    const SourceFile *files = scene_files(scene, &file_count);
    const Source *sources = scene_sources(scene, &source_count);
    watch_afresh(watch, files, file_count, sources, source_count);
}

// The start of a scene is often a scene too, so loading is no proof that the save is complete.
static bool may_be_half_written(const Session *session, const Run *run) {
    if (run->start != RUN_FROM_STATE || !session->files.news) return false;
    if (!run->loaded) return true;
    int old_count, new_count;
    const Source *old = scene_sources(session->scene, &old_count);
    const Source *new = scene_sources(run->scene, &new_count);

    // Files are read in the same order up to the first that differs.
    for (int i = 0; i < old_count && i < new_count; i++)
        if (text_equal(old[i].path, new[i].path) && source_looks_cut_short(new[i], old[i]))
            return true;
    return false;
}

static void collect(Session *session, double patience) {
    Files *files = &session->files;
    const Run *ended = worker_result(&files->worker, patience);

    // A save during the load shows either in the stamps from before it, or in the load's own.
    if (!ended || !look_at_files(session, 0)) return;
    files->waiting = files->watch.quiet < WRITER_PATIENCE && may_be_half_written(session, ended);
    if (files->waiting) return;
    watch_scene(&files->watch, ended->scene);
    Run run;
    if (!look_at_files(session, 0) || !worker_take(&files->worker, 0, &run)) return;
    take_in(session, &run);
    run_free(&run);
}

void files_advance(Session *session, double elapsed, double patience) {
    Files *files = &session->files;
    look_at_files(session, elapsed);
    collect(session, 0);
    if (files->waiting || !worker_is_due(&files->worker)) return;
    start_load(session);
    collect(session, patience);
}
