#include "check/rubric.h"

#include "camera/controller.h"
#include "script/expect.h"
#include "system/path.h"

static bool choose_tests(Rubric *rubric, const char *path, Error *error) {
    const Marking *marking = &rubric->marking;
    for (int i = 0; i < CAMERA_TEST_COUNT; i++) rubric->tests[i].left_out = marking->chooses_tests;
    for (int i = 0; i < marking->test_count; i++) {
        int test = camera_test_find(marking->tests[i].name, error);
        if (test < 0) return error_locate(error, path, marking->line);
        rubric->tests[test].left_out = false;
        rubric->tests[test].points = rubric->tests[test].excused ? 0 : marking->tests[i].points;
    }
    return true;
}

// Whatever the marker's file reads may hold answers, except what --allow shares with the class.
static void hide_files(Rubric *rubric, const SceneConfig *config) {
    marking_find_files(rubric->marker);
    int count;
    const SourceFile *files = scene_files(rubric->marker, &count);
    for (int i = 0; i < count; i++) {
        bool shared = false;
        for (int j = 0; i > 0 && j < config->folder_count; j++)
            shared |= path_is_inside(files[i].path, config->folders[j]);
        if (!shared && files[i].stamp.kind == FILE_REGULAR)
            arrput(rubric->restrictions.hidden, files[i].stamp);
    }
}

void rubric_set_marker(Rubric *rubric, Scene *marker) {
    rubric->marker = marker;
    rubric->marking = marking_of(marker);
    const Marking *marking = &rubric->marking;
    arrappend(rubric->restrictions.withheld, marking->withheld, (size_t)marking->withheld_count);
    const Controller *controller;
    for (int i = 0; !marking->built_in && (controller = controller_at(i)); i++) {
        if (!controller->step) continue;
        FunctionName name;
        text_format(name.text, sizeof name.text, "camera.%s", controller->name);
        arrput(rubric->restrictions.withheld, name);
    }
}

bool rubric_load(Rubric *rubric, const char *path, const SceneConfig *config, Error *error) {
    static const Restrictions markers_own = {.library_first = true};
    SceneConfig own = scene_config(path);
    own.folders = config->folders;
    own.folder_count = config->folder_count;
    own.restrictions = &markers_own;
    own.undeclared = true;
    own.host.print = scene_ignore_print;
    Scene *marker = scene_open(&own, error);
    if (!marker) return false;
    rubric_set_marker(rubric, marker);
    if (!expect_at(rubric->marker, 0) && rubric->marking.test_count == 0)
        return error_at(error, path, 0, "this file has no `expect` case");
    hide_files(rubric, config);
    return choose_tests(rubric, path, error);
}

void rubric_free(Rubric *rubric) {
    scene_free(rubric->marker);
    arrfree(rubric->restrictions.hidden);
    arrfree(rubric->restrictions.withheld);
}

bool rubric_excuse(Rubric *rubric, const char *test, Error *error) {
    int index = camera_test_find(test, error);
    if (index < 0) return false;
    rubric->tests[index].excused = true;
    rubric->tests[index].points = 0;
    return true;
}

static CheckResult blank_result(CheckKind kind, const char *name, double points) {
    CheckResult result = {kind, OUTCOME_SKIPPED, .detail = "the scene failed first",
                          .points = points};
    text_copy(result.name, sizeof result.name, name);
    return result;
}

CheckResult *rubric_blank_results(const Rubric *rubric) {
    CheckResult *results = NULL;
    for (int i = 0; i < CAMERA_TEST_COUNT; i++)
        if (!rubric->tests[i].left_out)
            arrput(results,
                   blank_result(CHECK_CAMERA, camera_tests[i].name, rubric->tests[i].points));
    const Expectation *expectation;
    for (int i = 0; rubric->marker && (expectation = expect_at(rubric->marker, i)); i++)
        arrput(results, blank_result(CHECK_EXPECT, expectation->name, expectation->points));
    return results;
}
