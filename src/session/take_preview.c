#include "session/take_preview.h"

// A full run that takes less is shown soon enough by itself.
static const double WORTH_A_SKETCH = 0.1;

void take_preview_clear(TakePreview *take_preview) {
    worker_stop(&take_preview->worker);
    track_clear(&take_preview->track);
    *take_preview = (TakePreview){.worker = take_preview->worker};
    worker_ask(&take_preview->worker);
}

static bool are_alike(const Track *a, const Track *b) {
    if (arrlen(a->times) != arrlen(b->times) || a->column_count != b->column_count) return false;
    for (int i = 0; i < arrlen(a->times); i++)
        if (!view_is_placed_as(&a->waypoints[i].view, &b->waypoints[i].view)) return false;
    return true;
}

bool take_preview_collect(TakePreview *take_preview, double patience) {
    Run run;
    if (!worker_take(&take_preview->worker, patience, &run)) return false;
    *(run.sketching ? &take_preview->sketch_seconds : &take_preview->full_seconds) = run.seconds;
    if (take_preview->confirming)
        take_preview->sketch_misleads = !are_alike(&take_preview->track, &run.track) ||
                                        take_preview->sketch_seconds > run.seconds / 2;
    take_preview->sketched = run.sketching;
    take_preview->good_until = run.good_until;
    take_preview->confirming = false;
    track_clear(&take_preview->track);
    take_preview->track = run.track;
    run.track = (Track){0};
    run_free(&run);
    return true;
}

static bool wants_sketch(const TakePreview *take_preview) {
    return take_preview->worker.asked && take_preview->full_seconds > WORTH_A_SKETCH &&
           !take_preview->sketch_misleads;
}

bool take_preview_is_due(const TakePreview *take_preview) {
    const Worker *worker = &take_preview->worker;
    if (worker->asked) return take_preview->confirming || worker_is_due(worker);
    return take_preview->sketched && !worker_is_behind(worker);
}

void take_preview_start(TakePreview *take_preview, Run run, const Take *take) {
    run.start = RUN_FROM_TAKE;
    run.take = take_clone(take);
    run.until = INFINITY;
    run.tracking = true;
    run.sketching = wants_sketch(take_preview);
    take_preview->frame_timing = run.frame_timing;
    take_preview->confirming = !take_preview->worker.asked;
    worker_start(&take_preview->worker, &run);
}

bool take_preview_is_behind(const TakePreview *take_preview) {
    return take_preview->sketched || worker_is_behind(&take_preview->worker);
}
