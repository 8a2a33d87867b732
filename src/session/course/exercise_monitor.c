#include "session/course/exercise_monitor.h"

#include "check/exercise.h"
#include "check/lesson.h"

typedef struct ExerciseRun {
    Run run;
    Scene *scene;
    int next_case;
    Exercise verdict;
} ExerciseRun;

// One case a step, at the size that `vantage check` uses and not the window's, so that they agree.
static bool step(Run *run) {
    ExerciseRun *exercise = (ExerciseRun *)run;
    SceneConfig config = run_scene_config(run, false);
    if (!exercise->scene) exercise->scene = scene_open(&config, IGNORE_ERROR);
    if (!exercise->scene) return false;
    config.host = run_host(run, true); // A student may print from what only `check` calls.
    exercise->verdict = exercise_judge(&config, exercise->scene, exercise->next_case++);
    return exercise->verdict.state == EXERCISE_CHECKING;
}

static void release(Run *run) {
    scene_free(((ExerciseRun *)run)->scene);
}

void exercise_monitor_start(ExerciseMonitor *monitor, const LiveScene *live, bool other_scene) {
    worker_stop(&monitor->worker);
    if (live->context->no_ui || !(expect_at(live->scene, 0) || lesson_number(live->scene) > 0)) {
        monitor->verdict = (Exercise){.state = EXERCISE_NONE};
        return;
    }
    // After a save the last verdict stands for a moment, so that a quick one does not flicker.
    if (other_scene) monitor->verdict = (Exercise){.state = EXERCISE_CHECKING};

    // A student hands in the file, so the tuning is left out.
    ExerciseRun run = {.run =
                           live_plan_run(live, scene_snapshot_of_scene(live->scene, &(Tuning){0}))};
    run.run.step = step;
    run.run.release = release;
    worker_start(&monitor->worker, &run.run, sizeof run);
}

bool exercise_monitor_advance(ExerciseMonitor *monitor) {
    Run *run = worker_take(&monitor->worker, 0);
    if (run) {
        monitor->verdict = ((ExerciseRun *)run)->verdict;
        run_free(run);
        return true;
    }
    if (!worker_is_slow(&monitor->worker) || monitor->verdict.state == EXERCISE_CHECKING)
        return false;
    monitor->verdict = (Exercise){.state = EXERCISE_CHECKING};
    return true;
}
