#include "lab/forecast.h"

// A full run that takes less is shown soon enough by itself.
static const double WORTH_A_SKETCH = 0.1;

void forecast_clear(Forecast *forecast) {
    worker_stop(&forecast->worker);
    track_clear(&forecast->track);
    *forecast = (Forecast){.worker = forecast->worker};
    worker_ask(&forecast->worker);
}

static bool are_alike(const Track *a, const Track *b) {
    if (arrlen(a->times) != arrlen(b->times) || a->column_count != b->column_count) return false;
    for (int i = 0; i < arrlen(a->times); i++)
        if (!view_is_placed_as(&a->waypoints[i].view, &b->waypoints[i].view)) return false;
    return true;
}

bool forecast_collect(Forecast *forecast, double patience) {
    Run run;
    if (!worker_take(&forecast->worker, patience, &run)) return false;
    *(run.sketching ? &forecast->sketch_seconds : &forecast->full_seconds) = run.seconds;
    if (forecast->confirming)
        forecast->sketch_misleads =
            !are_alike(&forecast->track, &run.track) || forecast->sketch_seconds > run.seconds / 2;
    forecast->sketched = run.sketching;
    forecast->good_until = run.good_until;
    forecast->confirming = false;
    track_clear(&forecast->track);
    forecast->track = run.track;
    run.track = (Track){0};
    run_free(&run);
    return true;
}

static bool wants_sketch(const Forecast *forecast) {
    return forecast->worker.asked && forecast->full_seconds > WORTH_A_SKETCH &&
           !forecast->sketch_misleads;
}

bool forecast_is_due(const Forecast *forecast) {
    const Worker *worker = &forecast->worker;
    if (worker->asked) return forecast->confirming || worker_is_due(worker);
    return forecast->sketched && !worker_is_behind(worker);
}

void forecast_start(Forecast *forecast, Run run, const Take *take) {
    run.start = RUN_FROM_TAKE;
    run.take = take_clone(take);
    run.until = INFINITY;
    run.tracking = true;
    run.sketching = wants_sketch(forecast);
    forecast->cadence = run.cadence;
    forecast->confirming = !forecast->worker.asked;
    worker_start(&forecast->worker, &run);
}

bool forecast_is_behind(const Forecast *forecast) {
    return forecast->sketched || worker_is_behind(&forecast->worker);
}
