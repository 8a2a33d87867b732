#include "lab/session_state.h"

#include "base/text.h"
#include "system/path.h"

#include <string.h>

// A file that looks half written is given this many seconds for the rest to arrive.
static const double WRITER_PATIENCE = 0.3;

static const char BLANK_SCENE[] =
    "scene { camera = camera.fly { eye = { 0, 3, 8 }, pitch = -15 } }\n"
    "grid { size = 40 }\n";

static void replace_scene(Session *session, Scene *scene) {
    if (session->scene) scene_free(session->scene);
    session->scene = scene;
    session->reload.watched_count = 0;
    session->undrawn = false;
    session->changed = true;
}

void reload_show_blank(Session *session) {
    SceneConfig config = scene_config(BUILTIN_PREFIX "blank.lua");
    config.source = BLANK_SCENE;
    config.source_size = sizeof BLANK_SCENE - 1;
    Error error;
    Scene *scene = scene_open(&config, &error);
    if (!scene) {
        error_print(&error, stderr);
        abort();
    }
    replace_scene(session, scene);
    session->blank = session->undrawn = true;
}

void reload_free(Reload *reload) {
    worker_free(&reload->worker);
    watch_clear(&reload->watch);
}

// ---- What is wanted

void reload_again_soon(Session *session) {
    session->reload.asked++;
    if (worker_is_slow(&session->reload.worker)) worker_stop(&session->reload.worker);
}

void reload_again_now(Session *session) {
    session->reload.asked++;
    worker_stop(&session->reload.worker);
}

bool reload_is_pending(const Session *session) {
    const Reload *reload = &session->reload;
    return worker_is_busy(&reload->worker) || reload->asked > reload->served;
}

void reload_restart(Session *session) {
    takes_shelve(session);
    session->reload.restart = true;
    session->reload.read_files = true; // What was kept may be the very reason that they failed.
    reload_again_now(session);
}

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
    arrput(session->desks, desk);
    return desk;
}

void reload_open(Session *session, const char *path) {
    Reload *reload = &session->reload;
    char resolved[PATH_CAPACITY];
    builtin_resolve(path, resolved);
    takes_shelve(session);
    worker_stop(&reload->worker);
    console_clear(&session->console);
    reload->opening = desk_for(session, resolved);
    reload->read_files = true;
    watch_clear(&reload->watch);
    watch_add(&reload->watch, &(SourceFile){resolved, file_stamp(resolved)}, 1);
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
            if (names[i][0] != '.' && text_ends_with(names[i], ".lua") &&
                path_join(other, folder, names[i]))
                arrput(paths, text_clone(other));
        folder_list_free(names);
    }
    return paths;
}

void reload_open_neighbour(Session *session, int direction) {
    const Desk *from = session->reload.opening ? session->reload.opening : session->desk;
    char **paths = list_scenes_beside(from->path);
    const char *nearest = NULL;
    for (int i = 0; i < arrlen(paths); i++) {
        int order = strcmp(path_name(paths[i]), path_name(from->path));
        if (direction > 0 ? order > 0 && !nearest : order < 0) nearest = paths[i];
    }
    if (nearest)
        reload_open(session, nearest);
    else
        session_notify(session, false, "This is the %s scene in its folder",
                       direction > 0 ? "last" : "first");
    folder_list_free(paths);
}

// ---- Starting a run

static void choose_start(Session *session, Run *run) {
    const Reload *reload = &session->reload;
    bool replaying = session->mode == TAKE_REPLAYING;
    if (reload->opening || reload->restart) return;

    if (replaying || (session->mode == TAKE_RECORDING && !session->cued)) {
        run->start = RUN_FROM_TAKE;
        run->take = take_clone(replaying ? &session->desk->take : &session->recording);
        run->until = replaying ? session->position : 0;
    } else if (!session->blank) {
        run->start = RUN_FROM_STATE;
        run->state = session_save_state(session);
    }
}

static bool start_run(Session *session) {
    Reload *reload = &session->reload;
    bool read_files = reload->read_files && !reload->saving;
    bool again = reload->asked > reload->served && !session->blank && !reload->opening;
    if (worker_is_busy(&reload->worker) || !(read_files || again)) return false;

    const Desk *desk = reload->opening ? reload->opening : session->desk;
    Run run =
        session_plan_run(session, read_files ? recipe_make(desk->path, NULL, 0, &desk->tuning)
                                             : recipe_of_scene(session->scene, &desk->tuning));
    run.aloud = read_files;
    choose_start(session, &run);
    reload->reads_files = read_files;
    reload->serves = reload->asked;
    reload->doubted = false;
    worker_start(&reload->worker, &run);
    return true;
}

// ---- Taking in its result

static void move_to_desk(Session *session) {
    takes_shelve(session);
    takes_clear_ghost(session);
    track_clear(&session->path.track);
    if (!session->blank) tuning_drop_unused(&session->desk->tuning, session->scene);
    session->desk = session->reload.opening;
    session->reload.opening = NULL;
    session->mode = session->desk->has_take ? TAKE_SHELVED : TAKE_NONE;
    session->load_problem.present = session->run_problem.present = false;
    session->pace.paused = false;
    session->devices.capture = CAPTURE_UNASKED;
    session_skip_input(session);
}

// The old scene has run on during the load. Its state as it is now is the one that survives.
static bool catch_up(Session *session, Run *run, bool *moved) {
    char *state = run->start == RUN_FROM_STATE && run->state ? session_save_state(session) : NULL;
    *moved = state && !text_equal(state, run->state);
    bool ok = !*moved || scene_catch_up(run->scene, state, &run->error);
    free(state);
    return ok;
}

static void reconcile_tuning(Session *session) {
    Tuning *tuning = &session->desk->tuning;
    Problem *refusal = &session->refusal;
    if (!tuning_admit(tuning, session->scene, &refusal->error)) {
        refusal->present = true;
        session_notify(session, true, "%s", refusal->error.message);
    }
    if (tuning_yield_to_file(tuning, session->scene)) session->reload.asked++;
    tuning_changed(session);
}

static void swap_in(Session *session, Run *run) {
    Reload *reload = &session->reload;
    scene_set_host(run->scene, console_host(&session->console, false));
    replace_scene(session, run->scene);
    run->scene = NULL;
    session->blank = false;

    if (reload->reads_files) {
        session->load_problem.present = false;
        reconcile_tuning(session);
        takes_invalidate_path(session);
    }
    // Each time round, a replay meets the same error, which should neither flicker nor repeat.
    if (reload->reads_files || run->start != RUN_FROM_TAKE) session->run_problem.present = false;
    if (run->failed) session_report(session, &session->run_problem, &run->error);

    if (run->start == RUN_FROM_TAKE) {
        takes_cue(session, &run->replay, reload->serves == reload->asked);
    } else if (run->start == RUN_FROM_SCRATCH) {
        reload->restart = false;
        takes_regroup(session);
    }
}

static void reject(Session *session, const Run *run) {
    Reload *reload = &session->reload;
    if (reload->reads_files) {
        session->load_problem.present = false; // Every bad save is worth a line in the log.
        session_report(session, &session->load_problem, &run->error);
    } else {
        // The tuning is to blame. The scene that runs is still whole, but no take can be played.
        session_report(session, &session->run_problem, &run->error);
        reload->restart = false;
        if (session->mode == TAKE_RECORDING && !session->cued) takes_shelve(session);
        session->cued = session->mode == TAKE_RECORDING;
    }
}

static void finish_run(Session *session, Run *run) {
    Reload *reload = &session->reload;
    bool opening = reload->opening, moved = false;
    bool works = run->loaded && catch_up(session, run, &moved);
    if (opening) move_to_desk(session);
    if (reload->reads_files) reload->read_files = false;

    // After a bad save, the files that worked can still serve what else was asked.
    if (works || opening || session->blank || !reload->reads_files) reload->served = reload->serves;
    if (works) {
        swap_in(session, run);
        session->undrawn = moved;
    } else {
        if (opening) reload_show_blank(session);
        if (session->blank) reload->restart = false;
        reject(session, run);
    }
    worker_stop(&reload->worker);
}

// ---- Watching

// False if the files have changed, which makes a run that reads them worthless.
static bool look_at_files(Session *session, double elapsed) {
    Reload *reload = &session->reload;
    WatchNews news = watch_poll(&reload->watch, elapsed);
    reload->saving = news == WATCH_SAVING;
    if (news == WATCH_NOTHING) return true;

    reload->read_files = true;
    if (!reload->reads_files && news == WATCH_SAVING) return true;
    worker_stop(&reload->worker);
    return false;
}

static void watch_afresh(Watch *watch, const Scene *scene) {
    int count;
    watch_clear(watch);
    const SourceFile *files = scene_files(scene, &count);
    watch_add(watch, files, count);
    const Source *sources = scene_sources(scene, &count);
    watch_expect(watch, sources, count);
}

static void watch_later_reads(Session *session) {
    Reload *reload = &session->reload;
    int count;
    const SourceFile *files = scene_files(session->scene, &count);
    if (count == reload->watched_count || session->blank || session->load_problem.present ||
        reload->opening)
        return;
    watch_add(&reload->watch, files, count);
    reload->watched_count = count;
}

// The start of a scene is often a scene too, so loading is no proof that the save is complete.
static bool may_be_half_written(const Session *session, const Run *run) {
    if (session->blank || session->reload.opening || session->reload.restart) return false;
    if (!run->loaded) return true;
    size_t old_size, new_size;
    const char *old_text = scene_source(session->scene, &old_size);
    const char *new_text = scene_source(run->scene, &new_size);
    return new_size < old_size && memcmp(old_text, new_text, new_size) == 0;
}

static void collect(Session *session, double patience) {
    Reload *reload = &session->reload;
    Run *run = worker_result(&reload->worker, patience);
    if (!run) return;
    if (reload->reads_files) {
        // A save during the load shows either in the stamps from before it, or in the load's own.
        if (!look_at_files(session, 0)) return;
        reload->doubted =
            reload->watch.quiet < WRITER_PATIENCE && may_be_half_written(session, run);
        if (reload->doubted) return;
        watch_afresh(&reload->watch, run->scene);
        if (!look_at_files(session, 0)) return;
    }
    finish_run(session, run);
}

void reload_advance(Session *session, double elapsed, double patience) {
    watch_later_reads(session);
    look_at_files(session, elapsed);
    collect(session, 0);
    if (start_run(session)) collect(session, patience);
}
