#include "session/survey/survey_runs.h"

#include "check/survey/starts.h"
#include "session/runs/load_run.h"
#include "system/clock.h"
#include "system/process.h"
#include "world/import/import.h"

// One step of a survey, in seconds. With several cores, longer ones waste less on starting threads.
static const double SLICE = 0.004, THREADED_SLICE = 0.05;

// Loads the scene as a replay of a take with that state would, with the user's tuning.
static Scene *open_scene(void *context, const char *state, Error *error) {
    const Run *run = context;
    LoadRun load = load_run_make(run_borrow(run), DEFAULT_VIEWPORT);
    load.start = LOAD_FROM_TAKE;
    load.take = take_begin_recording(input_state_at_rest(DEFAULT_VIEWPORT), state);
    Scene *scene = NULL;
    if (load_run_next(&load)) {
        scene = load.scene;
        load.scene = NULL;
        scene_set_host(scene, run_host(run, false));
    } else {
        *error = load.error;
    }
    load_run_release(&load.run);
    return scene;
}

static SceneOpener opener_of(Run *run) {
    return (SceneOpener){open_scene, run, model_has_extension(run->snapshot.path)};
}

static bool step_survey(Run *run) {
    SurveyRun *self = (SurveyRun *)run;
    if (!self->survey) self->survey = survey_new((SurveyConfig){opener_of(run), self->seconds, 0});
    if (atomic_load(&run->cancel)) return false;
    if (atomic_load(&self->stop)) survey_stop(self->survey);
    int cores = max_int(1, process_core_count() - 1); // One is left for the window.
    bool more =
        survey_advance(self->survey, clock_now() + (cores > 1 ? THREADED_SLICE : SLICE), cores);
    atomic_store(&self->percent,
                 (int)(100 * survey_report(self->survey)->seconds_played / self->seconds));
    return more;
}

static void release_survey(Run *run) {
    survey_free(((SurveyRun *)run)->survey);
}

SurveyRun survey_run_make(Run run, double seconds) {
    run.step = step_survey;
    run.release = release_survey;
    run.is_long = true;
    return (SurveyRun){.run = run, .seconds = seconds};
}

// The body is measured again first, since a higher jump may cure a pit.
static bool step_cures(Run *run) {
    CureRun *self = (CureRun *)run;
    int next = (int)arrlen(self->cured);
    if (atomic_load(&run->cancel) || next == arrlen(self->findings)) return false;
    const SurveyFinding *finding = &self->findings[next];
    Error error;
    if (!self->recheck.scene) {
        Starts starts = {0};
        bool ready = next > 0 || starts_begin(&starts, &self->avatar, opener_of(run), &error);
        starts_free(&starts);
        return ready &&
               recheck_start(&self->recheck, opener_of(run), &self->avatar, &finding->take, &error);
    }
    if (recheck_step(&self->recheck)) return true;
    bool shows = fault_watch_find(&self->recheck.watch, &finding->fault);
    arrput(self->cured, !shows && !scene_has_failed(self->recheck.scene));
    recheck_free(&self->recheck);
    return true;
}

static void release_cures(Run *run) {
    CureRun *self = (CureRun *)run;
    recheck_free(&self->recheck);
    findings_free(self->findings);
    arrfree(self->cured);
}

CureRun cure_run_make(Run run, const SurveyFinding *findings) {
    run.step = step_cures;
    run.release = release_cures;
    return (CureRun){.run = run, .findings = findings_clone(findings)};
}
