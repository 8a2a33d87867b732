#include "check/checker.h"

#include "base/text.h"
#include "camera/controller.h"
#include "check/exercise.h"
#include "check/lesson.h"
#include "input/take_player.h"
#include "script/scene_models.h"
#include "system/clock.h"

static const double QUICK_LOAD = 0.002; // Seconds. Copying the process is no quicker than that.

SceneConfig checker_scene_config(const Checker *checker) {
    SceneConfig config = checker->scene;
    config.host = (SceneHost){.print = scene_ignore_print};
    config.restrictions = &checker->rubric.restrictions;
    return config;
}

static CheckResult result_of(CheckKind kind, const char *name, Outcome outcome,
                             const char *detail) {
    CheckResult result = {.kind = kind, .outcome = outcome};
    text_copy(result.name, sizeof result.name, name);
    text_copy(result.detail, sizeof result.detail, detail);
    return result;
}

static CheckResult failure_of(CheckKind kind, const char *name, const Error *error) {
    char line[ERROR_LINE_CAPACITY];
    return result_of(kind, name, OUTCOME_FAILED, error_format(error, line));
}

static void report(const Checker *checker, CheckResult result) {
    checker->report(checker->context, &result, NULL);
}

// Reports a result that a case made. With `other_rate`, its evidence is also played at that.
static void report_case(const Checker *checker, CheckResult result, const Expectation *played,
                        bool by_marker, double other_rate) {
    if (result.outcome != OUTCOME_FAILED || !checker->wants_evidence) {
        report(checker, result);
        return;
    }
    Evidence evidence = {played, {{.rate = played->rate}, {.rate = other_rate}}};
    for (int i = 0; i < (other_rate > 0 ? 2 : 1); i++)
        evidence.runs[i].path = exercise_trace_case(checker_scene_config(checker), played,
                                                    by_marker, evidence.runs[i].rate);
    checker->report(checker->context, &result, &evidence);
    for (int i = 0; i < COUNT_OF(evidence.runs); i++) arrfree(evidence.runs[i].path);
}

static void report_probe(const Checker *checker, CheckResult result, ProbeInput input,
                         bool compares_rates) {
    double rate = compares_rates ? PROBE_FAST : input.rate;
    Expectation played = {.take = test_input_take(&input.test_input, rate, input.seconds),
                          .seconds = WHOLE_TAKE,
                          .rate = rate};
    report_case(checker, result, &played, true, compares_rates ? PROBE_SLOW : 0);
    take_free(&played.take);
}

static bool moves_by_keys(const Prober *prober) {
    for (Key key = KEY_A; key_is_keyboard(key); key++)
        if (probe_steers(prober, key, ACTION_FORWARD, ACTION_RIGHT)) return true;
    return false;
}

static bool is_broken(const Prober *prober) {
    return prober->failed || prober->bad_pose[0];
}

// Skipped callbacks may have been what kept the camera right, so a fault that they could affect is
// looked for again with them.
static bool passes_with_callbacks(CameraTest *test, Prober *prober, char detail[DETAIL_CAPACITY]) {
    Prober quick = *prober;
    if (quick.skipped != SKIP_NOTHING) {
        bool passed = test(&quick, detail);
        prober->latest = quick.latest;
        if (!is_broken(&quick) && (passed || probe_confirm_skipping(&quick))) return passed;
    }
    prober->skipped = SKIP_NOTHING;
    bool passed = test(prober, detail);
    prober->skipped = quick.skipped;
    return passed;
}

// A wall can stop one key and not two, or catch a camera at one frame rate only. So a fault counts
// only if it is still there with the solids taken away, or if the script cannot do without them.
static bool passes(CameraTest *test, Prober *prober, char detail[DETAIL_CAPACITY]) {
    if (passes_with_callbacks(test, prober, detail)) return true;
    Prober open = *prober;
    open.without_solids = true;
    open.skipped = SKIP_NOTHING;
    probe_find_controls(&open);
    if (moves_by_keys(prober) && !moves_by_keys(&open)) return false;
    char open_detail[DETAIL_CAPACITY];
    bool passed = test(&open, open_detail);
    if (is_broken(&open)) return false;
    text_copy(detail, DETAIL_CAPACITY, open_detail);
    prober->latest = open.latest;
    return passed;
}

static const char *const trait_names[TRAIT_COUNT] = {
    [TRAIT_ROLLS] = "rolls", [TRAIT_COASTS] = "coasts"};

static Outcome run_test(const Checker *checker, Prober *prober, int index, unsigned obeyed,
                        char *detail) {
    const Rubric *rubric = &checker->rubric;
    Trait trait = camera_tests[index].waived_by;
    // A broken pose stops the other tests, so it is a failure even where its own test is excused.
    if (rubric->tests[index].excused && !(index == POSE_TEST && prober->bad_pose[0])) {
        SET_DETAIL(detail, "excused by --excuse");
        return OUTCOME_SKIPPED;
    }
    if (prober->declares[trait] && !rubric->marker) {
        SET_DETAIL(detail, "it declares that it %s", trait_names[trait]);
        return OUTCOME_SKIPPED;
    }
    unsigned needed =
        CONTROL_ANY | (rubric->tests[index].points > 0 ? camera_tests[index].tries : 0);
    if (needed & ~obeyed) {
        SET_DETAIL(detail, "%s", controls_complain(prober, needed & ~obeyed));
        return OUTCOME_FAILED;
    }
    bool passed = passes(camera_tests[index].run, prober, detail);
    if (prober->bad_pose[0] && index == POSE_TEST) {
        SET_DETAIL(detail, "%s", prober->bad_pose);
        return OUTCOME_FAILED;
    }
    if (is_broken(prober)) {
        SET_DETAIL(detail, "%s", prober->failed ? "the scene failed first" : "its pose is broken");
        return OUTCOME_SKIPPED;
    }
    if (!passed && trait != TRAIT_NONE && !rubric->marker)
        text_append(detail, DETAIL_CAPACITY, "; if that is meant, declare `%s = true`",
                    trait_names[trait]);
    if (!passed && prober->declares[trait] && rubric->marker)
        text_append(detail, DETAIL_CAPACITY,
                    "; it declares that it %s, which only --excuse accepts", trait_names[trait]);
    return passed ? OUTCOME_PASSED : OUTCOME_FAILED;
}

// How long an empty probe takes. Infinite if it fails, as it does where no process can be copied.
static double probe_seconds(const SceneConfig *config, Scene *loaded) {
    double started = clock_now();
    Prober prober = {.config = config, .loaded = loaded};
    Sample *samples = probe_run(&prober, (TestInput){0}, PROBE_SLOW, 0);
    arrfree(samples);
    return prober.failed ? INFINITY : clock_now() - started;
}

// False if the scene fails even with no input.
static bool test_camera(const Checker *checker, const SceneConfig *config, Scene *loaded,
                        double load_seconds) {
    const Rubric *rubric = &checker->rubric;
    if (rubric->marking.chooses_tests && rubric->marking.test_count == 0) return true;
    Prober prober = {.config = config};
    // Each of over a hundred probes either copies the process or loads the scene again.
    if (load_seconds > QUICK_LOAD && probe_seconds(config, loaded) < probe_seconds(config, NULL))
        prober.loaded = loaded;
    bool runs = probe_find_controls(&prober);
    unsigned obeyed = rubric->marking.must_move ? controls_obeyed(&prober) : ~0U;
    if (is_broken(&prober)) obeyed = ~0U; // That is the fault to report.
    for (int i = 0; runs && i < CAMERA_TEST_COUNT; i++) {
        if (rubric->tests[i].left_out) continue;
        char detail[DETAIL_CAPACITY] = "";
        Outcome outcome = run_test(checker, &prober, i, obeyed, detail);
        CheckResult result = result_of(CHECK_CAMERA, camera_tests[i].name, outcome, detail);
        result.points = rubric->tests[i].points;
        result.score = outcome == OUTCOME_PASSED ? result.points : 0;
        report_probe(checker, result, prober.latest, camera_tests[i].compares_rates);
    }
    if (prober.failed)
        report_probe(checker, failure_of(CHECK_ERROR, "runs", &prober.error), prober.latest, false);
    else if (prober.bad_pose[0] && rubric->tests[POSE_TEST].left_out) // It stopped the others.
        report_probe(checker, result_of(CHECK_ERROR, "runs", OUTCOME_FAILED, prober.bad_pose),
                     prober.latest, false);
    return runs;
}

static void try_cases(const Checker *checker, const SceneConfig *config, Scene *declarer,
                      bool by_marker) {
    const Expectation *expectation;
    for (int i = 0; (expectation = expect_at(declarer, i)); i++) {
        Verdict verdict;
        Error error;
        bool ran = exercise_try_case(*config, declarer, by_marker, i, &verdict, &error);
        CheckResult result =
            ran ? result_of(CHECK_EXPECT, expectation->name,
                            verdict.share == 1 ? OUTCOME_PASSED : OUTCOME_FAILED, verdict.seen)
                : failure_of(CHECK_EXPECT, expectation->name, &error);
        result.points = expectation->points;
        result.score = ran ? verdict.share * result.points : 0;
        report_case(checker, result, expectation, by_marker, 0);
    }
}

static void try_own_cases(const Checker *checker, SceneConfig config, Scene *scene) {
    Rubric lesson = lesson_rubric(scene);
    if (lesson.marker) {
        config.restrictions = &lesson.restrictions;
        try_cases(checker, &config, lesson.marker, true);
    } else if (lesson_test_is_altered(scene)) {
        report(checker,
               result_of(CHECK_EXPECT, LESSON_TEST_NAME, OUTCOME_FAILED, LESSON_TEST_ALTERED));
    } else {
        try_cases(checker, &config, scene, false);
    }
    rubric_free(&lesson);
}

// The built-in controllers' functions are withheld, but a scene with no camera is given one.
static bool obeys_marker(const Rubric *rubric, Scene *scene, Error *error) {
    if (!rubric->marker || rubric->marking.built_in) return true;
    const Camera *camera = scene_camera(scene);
    for (int number = 1; camera; camera = scene_camera_at(scene, number++))
        if (camera->controller->step)
            return error_at(error, scene_path(scene), 0,
                            "this assignment does not allow camera.%s; give the scene a camera "
                            "from your own camera.controller",
                            camera->controller->name);
    return true;
}

void checker_run(const Checker *checker) {
    SceneConfig config = checker_scene_config(checker);
    Error error;
    Scene *scene = scene_new(&config);
    double started = clock_now();
    bool loaded = scene_load(scene, &error);
    double load_seconds = clock_now() - started;
    int file_count;
    const SourceFile *files = scene_files(scene, &file_count);
    for (int i = 1; i < file_count; i++)
        report(checker, result_of(CHECK_MODULE, "", OUTCOME_PASSED, files[i].path));

    if (loaded) config = scene_config_sharing(config, scene);
    if (!loaded || !obeys_marker(&checker->rubric, scene, &error)) {
        report(checker, failure_of(CHECK_ERROR, "runs", &error));
    } else if (test_camera(checker, &config, scene, load_seconds)) {
        if (checker->rubric.marker)
            try_cases(checker, &config, checker->rubric.marker, true);
        else
            try_own_cases(checker, config, scene);
    }
    scene_free(scene);
}
