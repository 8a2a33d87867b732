#include "session/course/course_monitor.h"

#include "base/text.h"
#include "check/exercise.h"
#include "check/lesson.h"
#include "system/path.h"

typedef struct CourseRun {
    Run run;
    CourseProgress progress; // Its `lesson` is the one that was marked last.
} CourseRun;

// One lesson a step.
static bool step(Run *run) {
    CourseProgress *progress = &((CourseRun *)run)->progress;
    const EmbeddedFile *file = lesson_file(++progress->lesson);
    char path[PATH_CAPACITY];
    if (!file || !path_join(path, progress->folder, path_name(file->name))) return false;
    SceneConfig config = run_scene_config(run, false);
    config.path = path;
    Scene *scene = scene_open(&config, IGNORE_ERROR);
    if (scene && lesson_number(scene) == progress->lesson &&
        exercise_judge(&config, scene, 0).state == EXERCISE_SOLVED)
        progress->solved |= UINT64_C(1) << progress->lesson;
    scene_free(scene);
    return !atomic_load(&run->cancel);
}

void course_monitor_start(CourseMonitor *monitor, const LiveScene *live, bool other_scene) {
    CourseProgress *progress = &monitor->progress;
    size_t size;
    const char *source = scene_source(live->scene, &size);
    // The articles are about this edition's exercises.
    bool is_current = source && !lesson_is_first_edition(source, size);
    progress->lesson = is_current && !live->context->no_ui ? lesson_number(live->scene) : 0;
    if (progress->lesson == 0 || !other_scene) return;

    char folder[PATH_CAPACITY];
    path_folder(folder, scene_path(live->scene));
    if (text_equal(folder, progress->folder)) return;
    text_copy(progress->folder, sizeof progress->folder, folder);
    progress->solved = 0;
    worker_stop(&monitor->worker);
    if (text_starts_with(folder, BUILTIN_PREFIX)) return;
    CourseRun run = {live_plan_run(live, scene_snapshot_make(folder, NULL, 0, &(Tuning){0})),
                     *progress};
    run.progress.lesson = 0;
    run.run.step = step;
    worker_start(&monitor->worker, &run.run, sizeof run);
}

bool course_monitor_advance(CourseMonitor *monitor, const Exercise *verdict) {
    CourseProgress *progress = &monitor->progress;
    uint64_t before = progress->solved, open = UINT64_C(1) << progress->lesson;
    Run *run = worker_take(&monitor->worker, 0);
    if (run) {
        progress->solved = ((CourseRun *)run)->progress.solved;
        run_free(run);
    }
    if (progress->lesson > 0 && verdict->state == EXERCISE_SOLVED) progress->solved |= open;
    if (verdict->state == EXERCISE_UNSOLVED) progress->solved &= ~open;
    return progress->solved != before;
}
