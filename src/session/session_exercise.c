#include "session/session_state.h"

#include "check/lesson.h"
#include "script/expect.h"

static void show(Session *session, Exercise exercise) {
    session->exercise = exercise;
    session->changed = true;
}

void exercise_start(Session *session, bool other_scene) {
    worker_stop(&session->judge);
    if (session->no_overlay ||
        !(expect_at(session->scene, 0) || lesson_test_is_altered(session->scene))) {
        show(session, (Exercise){.state = EXERCISE_NONE});
        return;
    }
    // After a save the last verdict stands for a moment, so that a quick one does not flicker.
    if (other_scene) show(session, (Exercise){.state = EXERCISE_CHECKING});

    // What is handed in is the file, so the sliders have no say.
    Run run = session_plan_run(session, scene_snapshot_of_scene(session->scene, &(Tuning){0}));
    run.judging = true;
    worker_start(&session->judge, &run);
}

void exercise_advance(Session *session) {
    Run run;
    if (worker_take(&session->judge, 0, &run)) {
        show(session, run.exercise);
        run_free(&run);
    } else if (worker_is_slow(&session->judge) && session->exercise.state != EXERCISE_CHECKING) {
        show(session, (Exercise){.state = EXERCISE_CHECKING});
    }
}
