#include "lab/checker.h"

#include "base/text.h"
#include "lab/exercise.h"
#include "system/clock.h"

static const double QUICK_LOAD = 0.002; // In seconds.

static void report(const Checker *checker, FindingKind kind, const char *name, bool passed,
                   const char *detail) {
    Finding finding = {.kind = kind, .passed = passed};
    text_copy(finding.name, sizeof finding.name, name);
    text_copy(finding.detail, sizeof finding.detail, detail);
    checker->report(checker->context, &finding);
}

static void report_error(const Checker *checker, FindingKind kind, const char *name,
                         const Error *error) {
    char line[ERROR_LINE_CAPACITY];
    report(checker, kind, name, false, error_format(error, line));
}

static void report_stuck(void *context, const Error *error) {
    report_error(context, FINDING_ERROR, "runs", error);
}

// A wall can stop one key and not two, or catch a camera at one frame rate only. So a fault counts
// only if it is still there with the solids taken away, or if the script cannot do without them.
static bool passes(CameraTest *test, Prober *prober, char detail[DETAIL_CAPACITY]) {
    Prober quick = *prober;
    if (quick.without_draw && test(&quick, detail) && !quick.failed && !quick.bad_pose[0])
        return true;
    prober->without_draw = false; // No fault is reported that the whole scene has not shown.
    bool sound = test(prober, detail);
    prober->without_draw = quick.without_draw;
    if (sound) return true;

    Prober open = *prober;
    open.open_space = true;
    open.without_draw = false;
    char open_detail[DETAIL_CAPACITY];
    bool passed = test(&open, open_detail);
    if (open.failed || open.bad_pose[0]) return false;
    text_copy(detail, DETAIL_CAPACITY, open_detail);
    return passed;
}

static const struct {
    const char *name;
    CameraTest *run;
} camera_tests[] = {
    {"frame rate", test_frame_rate}, {"diagonals", test_diagonals}, {"mouse look", test_mouse_look},
    {"poles", test_poles},           {"roll", test_roll},           {"focus", test_focus},
    {"pose", test_extremes},
};

static double probe_seconds(const SceneConfig *config, Scene *loaded) {
    double started = clock_now();
    Sample *samples =
        probe_run(&(Prober){.config = config, .loaded = loaded}, (Stimulus){0}, 30, 0);
    arrfree(samples);
    return clock_now() - started;
}

// False if the scene fails even with no input.
static bool test_camera(const Checker *checker, const SceneConfig *config, Scene *loaded,
                        double load_seconds) {
    scene_suspend(loaded);
    Prober prober = {.config = config};
    // Each of over a hundred probes either copies the process or loads the scene again.
    if (load_seconds > QUICK_LOAD && probe_seconds(config, loaded) < probe_seconds(config, NULL))
        prober.loaded = loaded;
    bool runs = probe_survey(&prober);
    for (int i = 0; i < COUNT_OF(camera_tests); i++) {
        char detail[DETAIL_CAPACITY] = "";
        bool passed = passes(camera_tests[i].run, &prober, detail);
        if (prober.failed || prober.bad_pose[0]) break;
        report(checker, FINDING_CAMERA, camera_tests[i].name, passed, detail);
    }
    if (!scene_resume(loaded, &prober.error)) {
        prober.failed = true;
        runs = false;
    }
    if (prober.failed) report_error(checker, FINDING_ERROR, "runs", &prober.error);
    if (prober.bad_pose[0]) report(checker, FINDING_CAMERA, "pose", false, prober.bad_pose);
    return runs;
}

static void try_cases(const Checker *checker, const SceneConfig *config, Scene *declarer,
                      bool is_teacher) {
    const Expectation *expectation;
    for (int i = 0; (expectation = expect_at(declarer, i)); i++) {
        Verdict verdict;
        Error error;
        if (exercise_try_case(*config, declarer, is_teacher, i, &verdict, &error))
            report(checker, FINDING_EXPECT, expectation->name, verdict.passed, verdict.seen);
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
    if (!teacher) {
        report_error(checker, FINDING_ERROR, "runs", &error);
        return;
    }
    try_cases(checker, config, teacher, true);
    scene_free(teacher);
}

void checker_run(const Checker *checker) {
    SceneConfig config = checker->scene;
    config.host =
        (SceneHost){.print = scene_ignore_print, .stuck = report_stuck, .context = (void *)checker};
    Error error;
    Scene *scene = scene_new(&config);
    double started = clock_now();
    bool loaded = scene_load(scene, &error);
    double load_seconds = clock_now() - started;
    int file_count;
    const SourceFile *files = scene_files(scene, &file_count);
    for (int i = 1; i < file_count; i++) report(checker, FINDING_MODULE, "", true, files[i].path);

    if (!loaded) {
        report_error(checker, FINDING_ERROR, "runs", &error);
    } else if (test_camera(checker, &config, scene, load_seconds)) {
        if (checker->teacher)
            try_teachers_cases(checker, &config);
        else
            try_cases(checker, &config, scene, false);
    }
    scene_free(scene);
}
