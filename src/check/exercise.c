#include "check/exercise.h"

#include "base/text.h"
#include "check/lesson.h"
#include "input/take_player.h"
#include "script/scene.h"
#include "system/clock.h"

#include <string.h>

static bool may_go_on(const SceneConfig *config, double started, Error *error) {
    if (config->host.cancel && atomic_load(config->host.cancel))
        return error_at(error, config->path, 0, "cancelled");
    double limit = config->limits.case_seconds;
    return limit == 0 || clock_now() - started < limit ||
           error_at(error, config->path, 0,
                    "the case takes over %g s to play here; the camera tests can judge it", limit);
}

// Returns the scene at the end of the case's take, and its camera at the start; NULL if it fails.
static Scene *play_case(const SceneConfig *config, const Expectation *expectation, Camera *start,
                        Error *error) {
    double started = clock_now();
    TakePlayer player =
        take_player_start(&expectation->take, (FrameTiming){.rate = expectation->rate},
                          expectation->seconds, (Viewport){config->width, config->height});
    Scene *scene = scene_start(config, &player.input, error);
    if (scene) *start = *scene_camera(scene);
    bool ok = scene != NULL;
    while (ok && take_player_next(&player))
        ok =
            may_go_on(config, started, error) && scene_step(scene, &player.input, player.dt, error);
    take_player_free(&player);
    if (ok) return scene;
    scene_free(scene);
    return NULL;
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
    Scene *scene = play_case(&config, expectation, &start, error);
    bool ran = scene != NULL;
    if (ran && !is_teacher && lesson_test_is_altered(scene)) { // Its callbacks may have done that.
        *verdict = (Verdict){.seen = LESSON_TEST_ALTERED};
    } else if (ran) {
        scene_set_host(scene, host);
        ran = expect_judge(is_teacher ? declarer : scene, index, scene, &start, verdict, error);
    }
    scene_free(scene);
    arrfree(settings);
    return ran;
}

static Exercise judge_case(const SceneConfig *config, Scene *declarer, bool is_teacher, int index) {
    if (!expect_at(declarer, index)) return (Exercise){.state = EXERCISE_SOLVED};
    Verdict verdict;
    Error error;
    bool ran = exercise_try_case(*config, declarer, is_teacher, index, &verdict, &error);
    if (ran && verdict.passed)
        return (Exercise){.state =
                              expect_at(declarer, index + 1) ? EXERCISE_CHECKING : EXERCISE_SOLVED};

    Exercise exercise = {.state = EXERCISE_UNSOLVED};
    text_copy(exercise.failed_case, sizeof exercise.failed_case, expect_at(declarer, index)->name);
    if (!ran && error.line > 0)
        text_format(exercise.reason, sizeof exercise.reason, "line %d: ", error.line);
    const char *seen = ran ? verdict.seen : error.message;
    text_append(exercise.reason, sizeof exercise.reason, "%.*s", (int)strcspn(seen, "\n"), seen);
    return exercise;
}

Exercise exercise_judge(const SceneConfig *config, Scene *loaded, int index) {
    Scene *marker = lesson_open_marker(loaded);
    if (!marker && index == 0 && lesson_test_is_altered(loaded))
        return (Exercise){EXERCISE_UNSOLVED, LESSON_TEST_NAME, LESSON_TEST_ALTERED};
    Exercise exercise = judge_case(config, marker ? marker : loaded, marker != NULL, index);
    scene_free(marker);
    return exercise;
}
