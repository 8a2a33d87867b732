#include "check/checker.h"

#include "base/text.h"
#include "check/exercise.h"
#include "check/lesson.h"
#include "system/clock.h"

static const double QUICK_LOAD = 0.002; // Seconds. Copying the process does not beat such a load.

static void report(const Checker *checker, FindingKind kind, const char *name, Outcome outcome,
                   const char *detail) {
    Finding finding = {.kind = kind, .outcome = outcome};
    text_copy(finding.name, sizeof finding.name, name);
    text_copy(finding.detail, sizeof finding.detail, detail);
    checker->report(checker->context, &finding);
}

static void report_error(const Checker *checker, FindingKind kind, const char *name,
                         const Error *error) {
    char line[ERROR_LINE_CAPACITY];
    report(checker, kind, name, OUTCOME_FAILED, error_format(error, line));
}

static bool moves_by_keys(const Prober *prober) {
    for (Key key = KEY_A; key_is_keyboard(key); key++)
        if (probe_steers(prober, key, ACTION_FORWARD, ACTION_RIGHT)) return true;
    return false;
}

// A wall can stop one key and not two, or catch a camera at one frame rate only. So a fault counts
// only if it is still there with the solids taken away, or if the script cannot do without them.
static bool passes(CameraTest *test, Prober *prober, char detail[DETAIL_CAPACITY]) {
    Prober quick = *prober;
    if (quick.without_draw && test(&quick, detail) && !quick.failed && !quick.bad_pose[0])
        return true;
    prober->without_draw = false; // A fault must be confirmed with `draw` running.
    bool sound = test(prober, detail);
    prober->without_draw = quick.without_draw;
    if (sound) return true;

    Prober open = *prober;
    open.without_solids = true;
    open.without_draw = false;
    probe_find_controls(&open);
    if (moves_by_keys(prober) && !moves_by_keys(&open)) return false;
    char open_detail[DETAIL_CAPACITY];
    bool passed = test(&open, open_detail);
    if (open.failed || open.bad_pose[0]) return false;
    text_copy(detail, DETAIL_CAPACITY, open_detail);
    return passed;
}

static const struct {
    const char *name;
    CameraTest *run;
    Trait waived_by;
} camera_tests[CAMERA_TEST_COUNT] = {
    {"frame rate", test_frame_rate, TRAIT_NONE},
    {"diagonals", test_diagonals, TRAIT_NONE},
    {"mouse look", test_mouse_look, TRAIT_NONE},
    {"poles", test_poles, TRAIT_ROLLS},
    {"roll", test_roll, TRAIT_ROLLS},
    {"focus", test_focus, TRAIT_COASTS},
    {"pose", test_pose, TRAIT_NONE},
};

enum { POSE_TEST = CAMERA_TEST_COUNT - 1 };

static const char *const trait_names[TRAIT_COUNT] = {
    [TRAIT_ROLLS] = "rolls", [TRAIT_COASTS] = "coasts"};

bool checker_excuse(Checker *checker, const char *name, Error *error) {
    char names[128] = "";
    for (int i = 0; i < CAMERA_TEST_COUNT; i++) {
        if (text_equal_any_case(name, camera_tests[i].name)) return checker->excused[i] = true;
        text_append(names, sizeof names, "%s'%s'", i ? ", " : "", camera_tests[i].name);
    }
    return error_set(error, "there is no camera test '%s': they are %s", name, names);
}

static Outcome run_test(const Checker *checker, Prober *prober, int index, char *detail) {
    Trait trait = camera_tests[index].waived_by;
    // A broken pose stops the other tests, so it is a failure even where its own test is excused.
    if (checker->excused[index] && !(index == POSE_TEST && prober->bad_pose[0])) {
        SET_DETAIL(detail, "excused by --excuse");
        return OUTCOME_SKIPPED;
    }
    if (prober->declares[trait] && !checker->teacher) {
        SET_DETAIL(detail, "it declares that it %s", trait_names[trait]);
        return OUTCOME_SKIPPED;
    }
    bool passed = passes(camera_tests[index].run, prober, detail);
    if (prober->bad_pose[0] && index == POSE_TEST) {
        SET_DETAIL(detail, "%s", prober->bad_pose);
        return OUTCOME_FAILED;
    }
    if (prober->failed || prober->bad_pose[0]) {
        SET_DETAIL(detail, "%s", prober->failed ? "the scene failed first" : "its pose is broken");
        return OUTCOME_SKIPPED;
    }
    if (!passed && trait != TRAIT_NONE && !checker->teacher)
        text_append(detail, DETAIL_CAPACITY, "; if that is meant, declare `%s = true`",
                    trait_names[trait]);
    if (!passed && prober->declares[trait] && checker->teacher)
        text_append(detail, DETAIL_CAPACITY,
                    "; it declares that it %s, which only --excuse accepts", trait_names[trait]);
    return passed ? OUTCOME_PASSED : OUTCOME_FAILED;
}

// How long an empty probe takes. Infinite if it fails, as it does where no process can be copied.
static double probe_seconds(const SceneConfig *config, Scene *loaded) {
    double started = clock_now();
    Prober prober = {.config = config, .loaded = loaded};
    Sample *samples = probe_run(&prober, (TestInput){0}, 30, 0);
    arrfree(samples);
    return prober.failed ? INFINITY : clock_now() - started;
}

// False if the scene fails even with no input.
static bool test_camera(const Checker *checker, const SceneConfig *config, Scene *loaded,
                        double load_seconds) {
    Prober prober = {.config = config};
    // Each of over a hundred probes either copies the process or loads the scene again.
    if (load_seconds > QUICK_LOAD && probe_seconds(config, loaded) < probe_seconds(config, NULL))
        prober.loaded = loaded;
    bool runs = probe_find_controls(&prober);
    for (int i = 0; runs && i < CAMERA_TEST_COUNT; i++) {
        char detail[DETAIL_CAPACITY] = "";
        Outcome outcome = run_test(checker, &prober, i, detail);
        report(checker, FINDING_CAMERA, camera_tests[i].name, outcome, detail);
    }
    if (prober.failed) report_error(checker, FINDING_ERROR, "runs", &prober.error);
    return runs;
}

static void try_cases(const Checker *checker, const SceneConfig *config, Scene *declarer,
                      bool is_teacher) {
    const Expectation *expectation;
    for (int i = 0; (expectation = expect_at(declarer, i)); i++) {
        Verdict verdict;
        Error error;
        if (exercise_try_case(*config, declarer, is_teacher, i, &verdict, &error))
            report(checker, FINDING_EXPECT, expectation->name,
                   verdict.passed ? OUTCOME_PASSED : OUTCOME_FAILED, verdict.seen);
        else
            report_error(checker, FINDING_EXPECT, expectation->name, &error);
    }
}

static Scene *open_teacher(const Checker *checker, Error *error) {
    SceneConfig config = scene_config(checker->teacher);
    config.folders = checker->scene.folders;
    config.folder_count = checker->scene.folder_count;
    config.undeclared = true;
    config.host.print = scene_ignore_print;
    return scene_open(&config, error);
}

bool checker_try_teacher(const Checker *checker, Error *error) {
    Scene *teacher = open_teacher(checker, error);
    if (!teacher) return false;
    bool has_case = expect_at(teacher, 0) != NULL;
    scene_free(teacher);
    return has_case || error_at(error, checker->teacher, 0, "this file has no `expect` case");
}

static void try_teachers_cases(const Checker *checker, const SceneConfig *config) {
    Error error;
    Scene *teacher = open_teacher(checker, &error);
    if (teacher)
        try_cases(checker, config, teacher, true);
    else
        report_error(checker, FINDING_ERROR, "runs", &error);
    scene_free(teacher);
}

static void try_own_cases(const Checker *checker, const SceneConfig *config, Scene *scene) {
    Scene *marker = lesson_open_marker(scene);
    if (!marker && lesson_test_is_altered(scene))
        report(checker, FINDING_EXPECT, LESSON_TEST_NAME, OUTCOME_FAILED, LESSON_TEST_ALTERED);
    else
        try_cases(checker, config, marker ? marker : scene, marker != NULL);
    scene_free(marker);
}

void checker_run(const Checker *checker) {
    SceneConfig config = checker->scene;
    config.host = (SceneHost){.print = scene_ignore_print};
    Error error;
    Scene *scene = scene_new(&config);
    double started = clock_now();
    bool loaded = scene_load(scene, &error);
    double load_seconds = clock_now() - started;
    int file_count;
    const SourceFile *files = scene_files(scene, &file_count);
    for (int i = 1; i < file_count; i++)
        report(checker, FINDING_MODULE, "", OUTCOME_PASSED, files[i].path);

    if (!loaded) {
        report_error(checker, FINDING_ERROR, "runs", &error);
    } else if (test_camera(checker, &config, scene, load_seconds)) {
        if (checker->teacher)
            try_teachers_cases(checker, &config);
        else
            try_own_cases(checker, &config, scene);
    }
    scene_free(scene);
}
