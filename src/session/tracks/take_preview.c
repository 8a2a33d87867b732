#include "session/tracks/take_preview.h"

// A full run that takes fewer seconds is shown soon enough by itself.
static const double WORTH_A_SKETCH = 0.1;

// A longer take keeps only some of its steps in its track, though all of them are scored.
enum { TRACK_POINT_LIMIT = 20000 };

typedef struct PreviewRun {
    LoadRun load;
    bool sketch;
    Track track;
    double good_until;
    uint64_t motion_hash;
} PreviewRun;

static void add_to_track(Track *track, const Scene *scene, const TakePlayer *replay) {
    track_measure(track, scene, replay->dt);
    scorer_add_step(&track->scorer, &track->motion, scene, &replay->input, replay->dt);
    if (replay->time < replay->end * (double)arrlen(track->times) / TRACK_POINT_LIMIT) return;
    track_keep(track, scene, replay->time);
    track_find_ground(track, scene);
}

static bool step(Run *run) {
    PreviewRun *preview = (PreviewRun *)run;
    LoadRun *load = &preview->load;
    if (!load_run_next(load)) {
        scene_free(load->scene); // A large one takes too long to free in the frame loop.
        load->scene = NULL;
        return false;
    }
    if (preview->sketch && arrlen(preview->track.times) == 0) scene_skip_draw(load->scene);
    if (!load->failed) preview->good_until = load->replay.time;
    preview->motion_hash = scene_motion_hash(load->scene);
    add_to_track(&preview->track, load->scene, &load->replay);
    return true;
}

static void release(Run *run) {
    load_run_release(run);
    track_clear(&((PreviewRun *)run)->track);
}

void take_preview_start(TakePreview *preview, LoadRun load) {
    load.run.step = step;
    load.run.release = release;
    load.until = INFINITY;
    PreviewRun run = {.load = load,
                      .sketch = preview->worker.asked && preview->full_seconds > WORTH_A_SKETCH &&
                                !preview->sketch_misleads};
    preview->timing = load.timing;
    preview->confirming = !preview->worker.asked;
    worker_start(&preview->worker, &run.load.run, sizeof run);
}

void take_preview_clear(TakePreview *preview) {
    worker_stop(&preview->worker);
    track_clear(&preview->track);
    *preview = (TakePreview){.worker = preview->worker};
    worker_ask(&preview->worker);
}

bool take_preview_free(TakePreview *preview) {
    track_clear(&preview->track);
    return worker_free(&preview->worker);
}

bool take_preview_collect(TakePreview *preview, double patience) {
    Run *run = worker_take(&preview->worker, patience);
    if (!run) return false;
    PreviewRun *result = (PreviewRun *)run;
    *(result->sketch ? &preview->sketch_seconds : &preview->full_seconds) = run->seconds;
    if (preview->confirming)
        preview->sketch_misleads = preview->motion_hash != result->motion_hash ||
                                   preview->sketch_seconds > run->seconds / 2;
    preview->sketched = result->sketch;
    preview->confirming = false;
    preview->motion_hash = result->motion_hash;
    preview->good_until = result->good_until;
    track_clear(&preview->track);
    preview->track = result->track;
    result->track = (Track){0};
    run_free(run);
    return true;
}

bool take_preview_is_due(const TakePreview *preview) {
    const Worker *worker = &preview->worker;
    if (worker->asked) return preview->confirming || worker_is_due(worker);
    return preview->sketched && !worker_is_behind(worker);
}

bool take_preview_is_behind(const TakePreview *preview) {
    return preview->sketched || worker_is_behind(&preview->worker);
}
