#include "session/session_state.h"

void rerun_ask(Session *session, RerunReason reason) {
    Rerun *rerun = &session->rerun;
    if (session->blank) return;
    if (reason > rerun->reason) rerun->reason = reason;
    worker_ask(&rerun->worker);
}

static bool is_for_take(const Session *session) {
    return session->mode == TAKE_REPLAYING || (session->mode == TAKE_RECORDING && !session->cued);
}

void rerun_start_over(Session *session) {
    Rerun *rerun = &session->rerun;
    worker_withdraw(&rerun->worker);
    if (rerun->reason > RERUN_TO_CUE || is_for_take(session)) rerun_ask(session, rerun->reason);
}

void rerun_restart(Session *session) {
    takes_shelve(session);
    rerun_ask(session, RERUN_TO_RESTART);
    rerun_start_over(session);
    files_try_again(session, true);
}

static void start_run(Session *session) {
    bool replaying = session->mode == TAKE_REPLAYING;
    Run run =
        session_plan_run(session, scene_snapshot_of_scene(session->scene, &session->desk->tuning));
    if (is_for_take(session)) {
        run.start = RUN_FROM_TAKE;
        run.viewport = session->first_size;
        run.take = take_clone(replaying ? &session->desk->take : &session->recording);
        run.until = replaying ? session->position : 0;
    } else if (session->rerun.reason != RERUN_TO_RESTART) {
        run.start = RUN_FROM_STATE;
        run.state = session_save_state(session);
    }
    run.aloud = run.start != RUN_FROM_TAKE;
    worker_start(&session->rerun.worker, &run);
}

static void take_in(Session *session, Run *run, RerunReason reason) {
    if (!session_catch_up(session, run)) {
        // These files have worked, so the tuning is to blame. The running scene is still whole.
        session_report(session, &session->run_problem, &run->error);
        if (session->mode == TAKE_RECORDING && !session->cued) takes_shelve(session);
        return;
    }
    scene_inherit_tunes(run->scene, session->scene);
    session_swap(session, run);
    // Each time round, a loop meets the same error, which should neither flicker nor repeat.
    if (reason > RERUN_TO_CUE || session->mode != TAKE_REPLAYING)
        session->run_problem.present &= run->failed;
    if (run->failed) session_report(session, &session->run_problem, &run->error);
    if (run->start == RUN_FROM_TAKE) takes_cue(session, run);
    if (run->start == RUN_FROM_SCRATCH) tracks_regroup(session);
    if (!worker_is_behind(&session->rerun.worker)) tuning_reconcile(session);
}

static void collect(Session *session, double patience) {
    Rerun *rerun = &session->rerun;
    Run run;
    if (!worker_take(&rerun->worker, patience, &run)) return;

    RerunReason reason = rerun->reason;
    bool asked_again = worker_is_behind(&rerun->worker);
    rerun->reason = asked_again && reason > RERUN_TO_CUE ? RERUN_TO_RETUNE : RERUN_TO_CUE;
    take_in(session, &run, reason);
    run_free(&run);
}

void rerun_advance(Session *session, double patience) {
    collect(session, 0);
    if (!worker_is_due(&session->rerun.worker)) return;
    start_run(session);
    collect(session, patience);
}
