#include "check/exercise.h"

#include "base/text.h"
#include "check/lesson.h"
#include "input/playback.h"

#include <string.h>

static bool play(Scene *scene, const Expectation *expectation, const SceneConfig *config,
                 Camera *start, Error *error) {
    const atomic_bool *cancel = config->host.cancel;
    Input input = input_create((Viewport){config->width, config->height});
    Playback playback =
        playback_start(&expectation->take, expectation->rate, expectation->seconds, &input);
    bool ok = scene_step(scene, &input, 0, error);
    *start = *scene_camera(scene);
    for (double dt; ok && playback_next(&playback, &input, &dt);)
        ok = cancel && atomic_load(cancel) ? error_at(error, config->path, 0, "cancelled")
                                           : scene_step(scene, &input, dt, error);
    input_free(&input);
    return ok;
}

bool exercise_try_case(SceneConfig config, Scene *declarer, bool is_teacher, int index,
                       Verdict *verdict, Error *error) {
    const Expectation *expectation = expect_at(declarer, index);
    Setting *settings = NULL;
    arrappend(settings, config.settings, (size_t)config.setting_count);
    arrappend(settings, expectation->settings, arrlenu(expectation->settings));
    config.settings = settings;
    config.setting_count = (int)arrlen(settings);
    // A recording's clock and pose belong to the scene that it was made in.
    config.state = is_teacher ? NULL : expectation->take.scene_state;

    SceneHost host = config.host;
    config.host.print = scene_ignore_print;

    Camera start;
    Scene *scene = scene_open(&config, error);
    bool ran = scene && play(scene, expectation, &config, &start, error);
    if (ran) {
        scene_set_host(scene, host);
        ran = expect_judge(is_teacher ? declarer : scene, index, scene, &start, verdict, error);
    }
    scene_free(scene);
    arrfree(settings);
    return ran;
}

Exercise exercise_judge(const SceneConfig *config, Scene *loaded) {
    if (lesson_test_is_altered(loaded))
        return (Exercise){EXERCISE_UNSOLVED, LESSON_TEST_NAME, LESSON_TEST_ALTERED};
    for (int i = 0; expect_at(loaded, i); i++) {
        Verdict verdict;
        Error error;
        bool ran = exercise_try_case(*config, loaded, false, i, &verdict, &error);
        if (ran && verdict.passed) continue;

        Exercise exercise = {.state = EXERCISE_UNSOLVED};
        text_copy(exercise.failed_case, sizeof exercise.failed_case, expect_at(loaded, i)->name);
        if (!ran && error.line > 0)
            text_format(exercise.reason, sizeof exercise.reason, "line %d: ", error.line);
        const char *seen = ran ? verdict.seen : error.message;
        text_append(exercise.reason, sizeof exercise.reason, "%.*s", (int)strcspn(seen, "\n"),
                    seen);
        return exercise;
    }
    return (Exercise){.state = EXERCISE_SOLVED};
}
