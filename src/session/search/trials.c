#include "session/search/trials.h"

#include "system/process.h"

typedef struct TrialRun {
    LoadRun load; // It borrows all but its scene and its replay.
    Trial *trial;
    Motion motion;
    Scorer scorer;
} TrialRun;

void trials_add(Trials *trials, const TrialSetup *setup, const Tuning *tuning, bool skips_draw) {
    trials->setup = setup;
    for (int take = 0; take < arrlen(setup->takes); take++)
        arrput(trials->list,
               ((Trial){.tuning = tuning_clone(tuning), .take = take, .skips_draw = skips_draw}));
}

// NULL if none is left.
static TrialRun *begin_next(Trials *trials) {
    const TrialSetup *setup = trials->setup;
    int index = atomic_fetch_add(&trials->next, 1);
    if (index >= arrlen(trials->list) || atomic_load(&setup->run->cancel)) return NULL;
    TrialRun *run = memory_new(1, sizeof *run);
    run->trial = &trials->list[index];
    Run shared = run_borrow(setup->run);
    shared.snapshot.tuning = run->trial->tuning;
    run->load = load_run_make(shared, setup->viewport);
    run->load.start = LOAD_FROM_TAKE;
    run->load.take = setup->takes[run->trial->take];
    run->load.timing = setup->timing;
    run->load.until = INFINITY;
    return run;
}

// A load skips a value that the camera refuses, such as a near plane beyond the far one.
static void check_values(const TrialSetup *setup, TrialRun *run) {
    const Tuning *tuning = &run->trial->tuning;
    for (const Variable *v = setup->variables; v != arrend(setup->variables); v++) {
        const char *name = v->knob.setting.name;
        const Knob *knob = scene_find_knob_for(run->load.scene, v->knob.camera, name, NULL);
        if (!knob || knob->option->flags & OPTION_STATE || !tuning_counterpart(tuning, &v->knob) ||
            option_equal(knob->option, knob->value, variable_knob_value(v, tuning)))
            continue;
        error_set(&run->load.error, "the scene does not keep the value given to %s", name);
        run->load.failed = true;
    }
}

// False when it is over.
static bool play(const TrialSetup *setup, TrialRun *run) {
    LoadRun *load = &run->load;
    bool is_first = !load->scene;
    if (atomic_load(&setup->run->cancel) || !load_run_next(load) || load->failed) return false;
    if (is_first) {
        check_values(setup, run);
        if (run->trial->skips_draw) scene_skip_draw(load->scene);
    }
    run->motion = motion_measure(&run->motion, load->scene, load->replay.dt);
    scorer_add_step(&run->scorer, &run->motion, load->scene, &load->replay.input, load->replay.dt);
    return !load->failed;
}

static void finish(TrialRun *run) {
    Trial *trial = run->trial;
    LoadRun *load = &run->load;
    if (load->failed) trial->error = memory_copy(&load->error, sizeof load->error);
    if (load->loaded) trial->motion_hash = scene_motion_hash(load->scene);
    trial->score = run->scorer.score;
    trial->seconds = run->scorer.seconds;
    scene_free(load->scene);
    take_player_free(&load->replay);
    free(run);
}

static void help(void *context) {
    Trials *trials = context;
    for (TrialRun *run; (run = begin_next(trials)); finish(run))
        while (play(trials->setup, run)) {
        }
}

void trials_start(Trials *trials) {
    int wanted = min_int(process_core_count(), (int)arrlen(trials->list)) - 1;
    trials->helpers = memory_new((size_t)wanted + 1, sizeof *trials->helpers);
    while (trials->helper_count < wanted &&
           thread_start(&trials->helpers[trials->helper_count], help, trials, IGNORE_ERROR))
        trials->helper_count++;
}

static void join_helpers(Trials *trials) {
    while (trials->helper_count > 0) thread_join(&trials->helpers[--trials->helper_count]);
}

bool trials_advance(Trials *trials) {
    if (!trials->own) trials->own = begin_next(trials);
    if (!trials->own) {
        join_helpers(trials);
        return false;
    }
    if (play(trials->setup, trials->own)) return true;
    finish(trials->own);
    trials->own = NULL;
    return true;
}

TuningResult trials_result(const Trials *trials, int index) {
    ptrdiff_t count = arrlen(trials->setup->takes);
    TuningResult result = {.score.settled = true};
    Score *all = &result.score;
    double seconds = 0, squared_jolt = 0;
    for (ptrdiff_t i = index * count; i < (index + 1) * count; i++) {
        const Trial *trial = &trials->list[i];
        const Score *score = &trial->score;
        if (!result.error) result.error = trial->error;
        result.motion_hash = result.motion_hash * 31 + trial->motion_hash;
        all->valid |= score->valid;
        all->settled &= score->settled;
        all->hidden_seconds += score->hidden_seconds;
        all->worst_lag = fmax(all->worst_lag, score->worst_lag);
        all->peak_turn_rate = fmax(all->peak_turn_rate, score->peak_turn_rate);
        all->settle_seconds = fmax(all->settle_seconds, score->settle_seconds);
        squared_jolt += score->jolt * score->jolt * trial->seconds;
        seconds += trial->seconds;
    }
    all->jolt = seconds > 0 ? sqrt(squared_jolt / seconds) : 0;
    return result;
}

void trials_clear(Trials *trials) {
    atomic_store(&trials->next, (int)arrlen(trials->list));
    join_helpers(trials);
    if (trials->own) finish(trials->own);
    for (int i = 0; i < arrlen(trials->list); i++) {
        tuning_free(&trials->list[i].tuning);
        free(trials->list[i].error);
    }
    arrfree(trials->list);
    free(trials->helpers);
    *trials = (Trials){0};
}
