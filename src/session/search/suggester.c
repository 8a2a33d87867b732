#include "session/search/suggester.h"

#include "base/text.h"

_Static_assert((int)VARIED_LIMIT == (int)AXIS_LIMIT, "each varied option is an axis");

static void forget_takes(Suggester *suggester) {
    for (int i = 0; i < arrlen(suggester->takes); i++) take_free(&suggester->takes[i]);
    arrfree(suggester->takes);
    suggester->status.kept_takes = 0;
}

static void stop(Suggester *suggester) {
    worker_stop(&suggester->worker);
    suggester->status.searching = suggester->status.has_result = false;
}

void suggester_reset(Suggester *suggester) {
    stop(suggester);
    forget_takes(suggester);
    suggester->status = (SuggestStatus){.weights = EQUAL_WEIGHTS};
}

bool suggester_free(Suggester *suggester) {
    forget_takes(suggester);
    return worker_free(&suggester->worker);
}

static void add_take_once(Take **takes, const Take *take) {
    size_t size;
    char *text = take_format(take, &size);
    bool is_new = true;
    for (int i = 0; is_new && i < arrlen(*takes); i++) {
        if ((*takes)[i].duration != take->duration) continue;
        char *other = take_format(&(*takes)[i], &size);
        is_new = !text_equal(text, other);
        free(other);
    }
    free(text);
    if (is_new) arrput(*takes, take_clone(take));
}

void suggester_keep_take(Suggester *suggester, const Take *take) {
    add_take_once(&suggester->takes, take);
    suggester->status.kept_takes = (int)arrlen(suggester->takes);
}

static bool make_variable(Variable *variable, LiveScene *live, const VariedOption *varied,
                          bool has_range, Error *error) {
    const Knob *knob = variable_find_knob(live->scene, varied->camera, varied->name, error);
    has_range &= knob && knob->option->type != OPTION_BOOLEAN;
    return knob && variable_make(variable, knob, varied->name, has_range ? &varied->range : NULL,
                                 &live->open->tuning, error);
}

static int find_varied(const SuggestStatus *status, const Request *request) {
    int at = 0;
    while (at < status->varied_count && (status->varied[at].camera != request->camera ||
                                         !text_equal(status->varied[at].name, request->text)))
        at++;
    return at;
}

// A new option gets the default range, and one that is there already the request's.
static bool vary(SuggestStatus *status, LiveScene *live, const Request *request, Error *error) {
    int at = find_varied(status, request);
    if (at == VARIED_LIMIT)
        return error_set(error, "at most %d options can be varied at once", VARIED_LIMIT);
    VariedOption varied = {.camera = request->camera,
                           .range = {request->value.vector.x, request->value.vector.y}};
    text_copy(varied.name, sizeof varied.name, request->text);
    Variable variable;
    if (!make_variable(&variable, live, &varied, at < status->varied_count, error)) return false;
    varied.range = (Range){variable.values[0], variable.values[variable.count - 1]};
    status->varied[at] = varied;
    status->varied_count += at == status->varied_count;
    return true;
}

static void stop_varying(SuggestStatus *status, const Request *request) {
    int at = find_varied(status, request);
    if (at == status->varied_count) return;
    status->varied_count--;
    for (int i = at; i < status->varied_count; i++) status->varied[i] = status->varied[i + 1];
}

static bool start(Suggester *suggester, LiveScene *live, FrameTiming timing, Error *error) {
    SuggestStatus *status = &suggester->status;
    if (live->blank || !live->open->has_take)
        return error_set(error, "record a take, or click a survey's finding, first");
    if (status->varied_count == 0) return error_set(error, "choose an option to vary first");
    TrialSetup setup = {.timing = timing, .viewport = live->take_viewport};
    for (int i = 0; i < status->varied_count; i++) {
        if (make_variable(arraddnptr(setup.variables, 1), live, &status->varied[i], true, error))
            continue;
        arrfree(setup.variables);
        return false;
    }
    for (int i = 0; i < arrlen(suggester->takes); i++)
        arrput(setup.takes, take_clone(&suggester->takes[i]));
    add_take_once(&setup.takes, &live->open->take);
    SearchRun search =
        search_run_make(live_plan_run(live, live_snapshot(live)), setup, status->weights);
    worker_start(&suggester->worker, &search.run, sizeof search);
    status->searching = true;
    status->tried = 0;
    return true;
}

bool suggester_request(Suggester *suggester, LiveScene *live, const Request *request,
                       FrameTiming timing) {
    if (request->kind < REQUEST_SUGGEST || request->kind > REQUEST_FORGET_TAKES) return false;
    SuggestStatus *status = &suggester->status;
    bool was_searching = status->searching, ok = true;
    stop(suggester);
    Error error;
    switch (request->kind) {
    case REQUEST_SUGGEST: ok = was_searching || start(suggester, live, timing, &error); break;
    case REQUEST_VARY: ok = vary(status, live, request, &error); break;
    case REQUEST_STOP_VARYING: stop_varying(status, request); break;
    case REQUEST_WEIGH:
        for (int i = 0; i < SCORE_ROW_COUNT; i++)
            if (text_equal(request->text, score_rows[i].key))
                status->weights.of[i] = request->value.number;
        break;
    case REQUEST_KEEP_TAKE:
        if (live->open->has_take) suggester_keep_take(suggester, &live->open->take);
        break;
    default: forget_takes(suggester); break;
    }
    if (!ok) console_notify_error(live->context->console, "Suggest", &error);
    return true;
}

void suggester_invalidate(Suggester *suggester, LiveScene *live) {
    if (suggester->status.searching)
        console_notify(live->context->console, false, "Suggest stopped, since the scene changed");
    stop(suggester);
}

// Returns how many values it has changed.
static int note_result(SuggestStatus *status, const SearchRun *search) {
    int changes = 0;
    for (int i = 0; i < status->varied_count; i++) {
        const Variable *variable = &search->setup.variables[i];
        char *change = status->varied[i].change;
        char before[OPTION_TEXT_CAPACITY], after[OPTION_TEXT_CAPACITY];
        change[0] = '\0';
        if (!search_changed(search, variable)) continue;
        changes++;
        text_format(change, sizeof status->varied[i].change, "%s → %s",
                    variable_format(variable, &search->run.snapshot.tuning, before),
                    variable_format(variable, &search->tuning, after));
    }
    status->has_result = true;
    status->before = score_weighted(&search->before, &search->weights);
    status->after = score_weighted(&search->after, &search->weights);
    return changes;
}

SearchRun *suggester_collect(Suggester *suggester, LiveScene *live) {
    SuggestStatus *status = &suggester->status;
    const SearchRun *running = (const SearchRun *)suggester->worker.current.run;
    int tried = running ? atomic_load(&running->tried) : status->tried;
    SearchRun *search = (SearchRun *)worker_take(&suggester->worker, 0);
    live->changed |= search || tried != status->tried;
    status->tried = tried;
    if (!search) return NULL;

    Console *console = live->context->console;
    status->searching = false;
    if (search->failed)
        console_notify_error(console, "Suggest", &search->error);
    else if (note_result(status, search) > 0)
        return search;
    else
        console_notify(console, false, "Nothing in these ranges scores clearly better");
    run_free(&search->run);
    return NULL;
}

void suggester_announce(Suggester *suggester, LiveScene *live, const SearchRun *search) {
    int changes = note_result(&suggester->status, search);
    console_notify(live->context->console, false,
                   "Suggested %d value%s. The ghost has the old tuning; Ctrl+Z goes back to it",
                   changes, changes > 1 ? "s" : "");
}
