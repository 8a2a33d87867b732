#include "session/save_run.h"

#include "base/text.h"
#include "edit/writeback.h"
#include "system/path.h"

// Its snapshot holds the scene's own text, and the values to write.
typedef struct SaveRun {
    Run run;
    OpenScene *open; // Only for save_run_collect: the run itself must not touch it.
    bool start_pose;
    char *state;
    Viewport viewport;
    bool saved;
    Draft written;
    WritebackRefusal refusal;
} SaveRun;

static bool step(Run *run) {
    SaveRun *save = (SaveRun *)run;
    SceneConfig config = run_scene_config(run, false);
    config.source = config.stand_ins[0].bytes;
    config.source_size = config.stand_ins[0].size;
    config.stand_in_count = 0;
    config.state = save->state;
    config.width = save->viewport.width;
    config.height = save->viewport.height;
    const Tuning *values = &run->snapshot.tuning;
    save->saved = writeback_save(&config, values, save->start_pose, &save->written, &save->refusal);
    return false;
}

static void release(Run *run) {
    free(((SaveRun *)run)->state);
    free(((SaveRun *)run)->written.bytes);
}

static void mention_the_rest(const LiveScene *live) {
    Notice *notice = &live->context->console->notice;
    Tuning rest = tuning_clone(&live->open->tuning);
    tuning_drop_unused(&rest, live->scene);
    Tuning present = tuning_of_present_knobs(&rest, live->scene);
    int count = (int)(arrlen(rest.values) - arrlen(present.values));
    if (count > 0)
        text_append(notice->message, sizeof notice->message,
                    ". %d more can be saved when %s tune is in use", count,
                    count == 1 ? "its" : "their");
    tuning_free(&rest);
    tuning_free(&present);
}

static void explain_nothing_to_save(const LiveScene *live) {
    Console *console = live->context->console;
    const Switched *switched = tuning_find_switch(&live->open->tuning, live->scene);
    if (switched) {
        console_notify(console, false, "To keep this controller, write camera.%s in the file",
                       switched->controller);
    } else {
        console_notify(console, false, "Nothing to save: every value shown is the file's");
        mention_the_rest(live);
    }
}

void save_run_start(Worker *worker, const LiveScene *live, bool start_pose) {
    if (scene_is_bare_model(live->scene)) {
        console_notify(live->context->console, true, "Not saved: " BARE_MODEL_HINT);
        return;
    }
    if (worker_is_behind(worker)) {
        console_notify(live->context->console, true, "Not saved: the last save is still under way");
        return;
    }
    Tuning values = start_pose ? writeback_pose(scene_camera(live->scene))
                               : tuning_of_present_knobs(&live->open->tuning, live->scene);
    if (start_pose) writeback_add_characters(&values, live->scene);
    if (start_pose || arrlen(values.values) > 0) {
        Source own = {.path = live->open->path};
        own.bytes = scene_source(live->scene, &own.size);
        SaveRun save = {.run = live_plan_run(live, scene_snapshot_make(own.path, &own, 1, &values)),
                        .open = live->open,
                        .start_pose = start_pose,
                        .state = live_save_state(live),
                        .viewport = live->viewport};
        save.run.step = step;
        save.run.release = release;
        worker_start(worker, &save.run, sizeof save);
    } else {
        explain_nothing_to_save(live);
    }
    tuning_free(&values);
}

static void announce(const SaveRun *save, const LiveScene *live) {
    Console *console = live->context->console;
    const Tuned *values = save->run.snapshot.tuning.values;
    const char *file = path_name(save->open->path);
    if (!save->saved) {
        console_notify_error(console, "Not saved", &save->refusal.why);
        if (save->refusal.text[0]) console->notice.to_copy = text_clone(save->refusal.text);
    } else if (save->start_pose) {
        console_notify(console, false, "%s now starts here", file);
    } else {
        if (arrlen(values) == 1)
            console_notify(console, false, "Saved %s = %s to %s", values->setting.name,
                           values->setting.value, file);
        else
            console_notify(console, false, "Saved %d values to %s", (int)arrlen(values), file);
        if (save->open == live->open && !live->blank) mention_the_rest(live);
    }
}

// A value that the user has changed again meanwhile stays, as a change from the one just saved.
static void forget_saved(Tuning *tuning, const Tuning *saved) {
    for (ptrdiff_t i = arrlen(tuning->values) - 1; i >= 0; i--) {
        Tuned *tuned = &tuning->values[i];
        const Tuned *written = tuning_counterpart(saved, tuned);
        if (written && text_equal(written->setting.value, tuned->setting.value))
            arrdel(tuning->values, i);
        else if (written)
            text_copy(tuned->declared, sizeof tuned->declared, written->setting.value);
    }
}

// The save becomes a step of the history, so that undoing it gives back the very same text.
static void accept(const SaveRun *save) {
    OpenScene *open = save->open;
    Source old = save->run.snapshot.sources[0];
    HistoryStep step = {
        .path = text_clone(old.path),
        .texts = {draft_of(old.bytes, old.size), draft_clone(&save->written)},
        .tunes = true,
        .tunings[0] = tuning_clone(&open->tuning),
        .joined = !save->start_pose,
    };
    if (!save->start_pose) forget_saved(&open->tuning, &save->run.snapshot.tuning);
    step.tunings[1] = tuning_clone(&open->tuning);
    history_note_save(&open->history, step);
}

bool save_run_collect(Worker *worker, const LiveScene *live, double patience) {
    SaveRun *save = (SaveRun *)worker_take(worker, patience);
    if (!save) return false;
    if (save->saved) accept(save);
    announce(save, live);
    run_free(&save->run);
    return true;
}
