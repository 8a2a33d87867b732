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

// What is in `played` must be freed, even after a failure.
static bool play_case(SceneConfig config, const Expectation *expectation, bool by_marker,
                      PlayedCase *played, Error *error) {
    Setting *settings = NULL;
    arrappend(settings, config.settings, (size_t)config.setting_count);
    arrappend(settings, expectation->settings, arrlenu(expectation->settings));
    config.settings = settings;
    config.setting_count = (int)arrlen(settings);
    // A recording's clock and pose belong to the scene that it was made in.
    config.state = by_marker ? NULL : expectation->take.scene_state;
    config.host.print = scene_ignore_print;

    double started = clock_now();
    TakePlayer player =
        take_player_start(&expectation->take, (FrameTiming){.rate = expectation->rate},
                          expectation->seconds, (Viewport){config.width, config.height});
    Scene *scene = scene_start(&config, &player.input, error);
    *played = (PlayedCase){.scene = scene};
    bool ok = scene != NULL;
    if (ok) {
        played->start = *scene_camera(scene);
        played->start_pose = shown_pose_of(scene);
    }
    while (ok) {
        if (expectation->reads_path) arrput(played->path, shown_pose_of(scene));
        if (!take_player_next(&player)) break;
        ok = (arrlen(played->path) < CASE_PATH_LIMIT ||
              error_set(error, "the path that a check reads may have at most %d frames",
                        CASE_PATH_LIMIT)) &&
             may_go_on(&config, started, error) &&
             scene_step(scene, &player.input, player.dt, error);
    }
    take_player_free(&player);
    arrfree(settings);
    return ok;
}

bool exercise_try_case(SceneConfig config, Scene *declarer, bool by_marker, int index,
                       Verdict *verdict, Error *error) {
    PlayedCase played;
    bool ran = play_case(config, expect_at(declarer, index), by_marker, &played, error);
    Scene *scene = played.scene;
    if (ran && !by_marker && lesson_test_is_altered(scene)) { // Its callbacks may have done that.
        *verdict = (Verdict){.seen = LESSON_TEST_ALTERED};
    } else if (ran) {
        scene_set_host(scene, config.host);
        ran = expect_judge(by_marker ? declarer : scene, index, &played, verdict, error);
    }
    scene_free(scene);
    arrfree(played.path);
    return ran;
}

ShownPose *exercise_trace_case(SceneConfig config, const Expectation *expectation, bool by_marker,
                               double rate) {
    Expectation traced = *expectation;
    traced.rate = rate;
    traced.reads_path = true;
    PlayedCase played;
    play_case(config, &traced, by_marker, &played, IGNORE_ERROR);
    scene_free(played.scene);
    return played.path;
}

static Exercise judge_case(const SceneConfig *config, Scene *declarer, bool by_marker, int index) {
    if (!expect_at(declarer, index)) return (Exercise){.state = EXERCISE_SOLVED};
    Verdict verdict;
    Error error;
    bool ran = exercise_try_case(*config, declarer, by_marker, index, &verdict, &error);
    if (ran && verdict.share == 1)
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
    Rubric lesson = lesson_rubric(loaded);
    if (!lesson.marker && index == 0 && lesson_test_is_altered(loaded))
        return (Exercise){EXERCISE_UNSOLVED, LESSON_TEST_NAME, LESSON_TEST_ALTERED};
    if (!lesson.marker) return judge_case(config, loaded, false, index);
    SceneConfig restricted = *config;
    restricted.restrictions = &lesson.restrictions;
    Exercise exercise = judge_case(&restricted, lesson.marker, true, index);
    rubric_free(&lesson);
    return exercise;
}
