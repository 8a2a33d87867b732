#include "session/search/search_run.h"

#include "base/text.h"

// The shares of the weighted score that a tuning must gain to be worth changing a value at all,
// moving it across its whole range, and each character that it takes to type.
static const double CHANGE_PRICE = 0.003, DISTANCE_PRICE = 0.02, CHARACTER_PRICE = 0.001;

// Added to a weighted score, so that those prices still count where it is 0.
static const double LEAST_SCORE = 0.01;

static Tuning tuning_at(const SearchRun *search, GridPoint point) {
    Tuning tuning = tuning_clone(&search->run.snapshot.tuning);
    for (int i = 0; i < arrlen(search->setup.variables); i++) {
        const Variable *variable = &search->setup.variables[i];
        double value = variable->values[point.at[i]];
        if (value != variable->own) variable_put(variable, value, &tuning);
    }
    return tuning;
}

static double cost_of(const SearchRun *search, GridPoint point, const TuningResult *result) {
    if (result->error || result->score.valid != search->before.valid) return INFINITY;
    double price = 1;
    for (int i = 0; i < arrlen(search->setup.variables); i++) {
        const Variable *variable = &search->setup.variables[i];
        int steps = abs(point.at[i] - variable->home);
        if (steps == 0) continue;
        char text[NUMBER_TEXT_CAPACITY];
        text_from_number(text, variable->values[point.at[i]]);
        price += CHANGE_PRICE + DISTANCE_PRICE * steps / variable->count +
                 CHARACTER_PRICE * (double)strlen(text);
    }
    double cost = (score_weighted(&result->score, &search->weights) + LEAST_SCORE) * price;
    return isnan(cost) ? INFINITY : cost;
}

static bool results_agree(const Trials *trials) {
    TuningResult a = trials_result(trials, 0), b = trials_result(trials, 1);
    return !a.error == !b.error && a.motion_hash == b.motion_hash &&
           score_weighted(&a.score, &EQUAL_WEIGHTS) == score_weighted(&b.score, &EQUAL_WEIGHTS);
}

// Scores `search->tuning` in full, and for comparison without `draw`.
static void begin_scoring(SearchRun *search, SearchPhase phase) {
    search->phase = phase;
    trials_clear(&search->trials);
    trials_add(&search->trials, &search->setup, &search->tuning, false);
    if (search->skips_draw) trials_add(&search->trials, &search->setup, &search->tuning, true);
    trials_start(&search->trials);
}

static void set_tuning(SearchRun *search, Tuning tuning) {
    tuning_free(&search->tuning);
    search->tuning = tuning;
}

static void explore(SearchRun *search) {
    Minimizer *minimizer = &search->minimizer;
    if (!minimizer_propose(minimizer)) {
        set_tuning(search, tuning_at(search, minimizer->samples[minimizer_best(minimizer)].point));
        begin_scoring(search, SEARCH_CONFIRMING);
        return;
    }
    search->phase = SEARCH_EXPLORING;
    trials_clear(&search->trials);
    for (int i = minimizer->first_new; i < arrlen(minimizer->samples); i++) {
        Tuning tuning = tuning_at(search, minimizer->samples[i].point);
        trials_add(&search->trials, &search->setup, &tuning, search->skips_draw);
        tuning_free(&tuning);
    }
    trials_start(&search->trials);
}

// These three take in the trials of their phase, and return false if the search is over.

static bool take_own_score(SearchRun *search) {
    TuningResult own = trials_result(&search->trials, 0);
    search->before = search->after = own.score;
    search->failed = own.error;
    if (own.error) search->error = *own.error;
    if (own.error || arrlen(search->setup.variables) == 0) return false;
    search->skips_draw = results_agree(&search->trials);
    explore(search);
    return true;
}

static bool take_batch(SearchRun *search) {
    Minimizer *minimizer = &search->minimizer;
    for (int i = minimizer->first_new; i < arrlen(minimizer->samples); i++) {
        TuningResult result = trials_result(&search->trials, i - minimizer->first_new);
        minimizer->samples[i].cost = cost_of(search, minimizer->samples[i].point, &result);
        atomic_fetch_add(&search->tried, 1);
    }
    explore(search);
    return true;
}

static bool take_confirmation(SearchRun *search) {
    if (search->skips_draw && !results_agree(&search->trials)) {
        search->skips_draw = false;
        minimizer_clear(&search->minimizer);
        explore(search);
        return true;
    }
    // The best may still be worse, if the user's own values lie outside the ranges.
    TuningResult best = trials_result(&search->trials, 0);
    if (!best.error && score_weighted(&best.score, &search->weights) <=
                           score_weighted(&search->before, &search->weights))
        search->after = best.score;
    else
        set_tuning(search, tuning_clone(&search->run.snapshot.tuning));
    return false;
}

static void begin(SearchRun *search) {
    Minimizer *minimizer = &search->minimizer;
    search->setup.run = &search->run;
    minimizer->axis_count = (int)arrlen(search->setup.variables);
    for (int i = 0; i < minimizer->axis_count; i++) {
        minimizer->sizes[i] = search->setup.variables[i].count;
        minimizer->home.at[i] = search->setup.variables[i].home;
    }
    search->skips_draw = minimizer->axis_count > 0;
    set_tuning(search, tuning_clone(&search->run.snapshot.tuning));
    begin_scoring(search, SEARCH_SCORING_OWN);
}

static bool step(Run *run) {
    SearchRun *search = (SearchRun *)run;
    if (search->phase == SEARCH_NEW) begin(search);
    if (trials_advance(&search->trials)) return true;
    if (atomic_load(&run->cancel)) return false;
    switch (search->phase) {
    case SEARCH_SCORING_OWN: return take_own_score(search);
    case SEARCH_EXPLORING: return take_batch(search);
    default: return take_confirmation(search);
    }
}

static void release(Run *run) {
    SearchRun *search = (SearchRun *)run;
    trials_clear(&search->trials);
    minimizer_clear(&search->minimizer);
    tuning_free(&search->tuning);
    for (int i = 0; i < arrlen(search->setup.takes); i++) take_free(&search->setup.takes[i]);
    arrfree(search->setup.takes);
    arrfree(search->setup.variables);
}

SearchRun search_run_make(Run run, TrialSetup setup, Weights weights) {
    run.step = step;
    run.release = release;
    run.is_long = true;
    return (SearchRun){.run = run, .setup = setup, .weights = weights};
}

bool search_changed(const SearchRun *search, const Variable *variable) {
    double value = variable_get(variable, &search->tuning);
    return !isnan(value) && value != variable->own;
}
