#include "app/marking/jobs.h"

#include "app/commands/offscreen.h"
#include "app/marking/feedback.h"
#include "app/marking/figure.h"
#include "base/text.h"
#include "system/child.h"
#include "system/path.h"
#include "system/process.h"

static const Viewport PICTURE_SIZE = {960, 540};

// A message is a CheckResult's bytes, and then its figure's text with a zero byte after it.
static void send_result(void *scene_path, const CheckResult *result, const Evidence *evidence) {
    char *figure = evidence ? figure_of(evidence, scene_path) : NULL;
    fwrite(result, sizeof *result, 1, stdout);
    if (figure) fputs(figure, stdout);
    putchar('\0');
    fflush(stdout);
    free(figure);
}

void job_send_results(Checker *checker) {
    const char *path = checker->scene.path;
    checker->report = send_result;
    checker->context = (void *)path;
    CheckResult result = {.kind = CHECK_ERROR, .name = "runs"};
    if (file_stamp(path).kind == FILE_FOLDER)
        text_copy(result.detail, sizeof result.detail, SUBMISSION_NO_SCENE);
    else if (submission_is_archive(path))
        text_copy(result.detail, sizeof result.detail,
                  "this is an archive; unpack it into a folder, and check again");
    if (result.detail[0])
        send_result(NULL, &result, NULL);
    else
        checker_run(checker);
}

void job_send_picture(const Checker *checker, const Arguments *arguments) {
    SceneConfig config = checker_scene_config(checker);
    config.width = PICTURE_SIZE.width;
    config.height = PICTURE_SIZE.height;
    config.hide_note = true;
    Offscreen offscreen;
    Scene *scene = scene_start(&config, NULL, IGNORE_ERROR);
    if (scene && offscreen_open(&offscreen, arguments, PICTURE_SIZE, false, IGNORE_ERROR)) {
        size_t size;
        void *png = offscreen_png(&offscreen, scene, &size, IGNORE_ERROR);
        if (png) fwrite(png, 1, size, stdout);
        free(png);
        offscreen_close(&offscreen);
    }
    scene_free(scene);
}

// Returns a result for each of an stb_ds array of paths; NULL if no process can be started.
static ChildResult *run_children(const Jobs *jobs, const char **paths, Error *error) {
    char **words = NULL, word[FLAG_WORD_CAPACITY];
    arrput(words, text_clone(jobs->command));
    for (int i = 0; i < arrlen(jobs->arguments->uses); i++) {
        const FlagUse *use = &jobs->arguments->uses[i];
        arrput(words, text_clone(flag_format(word, use->flag, use->text)));
    }
    arrput(words, text_clone("--"));
    arrput(words, NULL);
    ChildJobs all = {.words = (const char *const *)words,
                     .operands = paths,
                     .count = (int)arrlen(paths),
                     .at_once = process_core_count(),
                     .seconds = jobs->seconds};
    ChildResult *children = memory_new(arrlenu(paths) + 1, sizeof *children);
    bool ok = child_run_all(&all, children, error);
    text_list_free(words);
    if (ok) return children;
    free(children);
    return NULL;
}

static bool ended_well(const ChildResult *child) {
    return child->end == CHILD_EXITED && child->status == 0;
}

static void receive_results(CheckedScene *scene, const ChildResult *child, double timeout) {
    CheckResult result = {0};
    for (size_t at = 0; at + sizeof result < child->size;) {
        memcpy(&result, child->output + at, sizeof result);
        const char *figure = child->output + at + sizeof result;
        at += sizeof result + strlen(figure) + 1;
        if (result.kind == CHECK_MODULE) {
            char resolved[PATH_CAPACITY];
            if (path_resolve(resolved, result.detail)) arrput(scene->loaded, text_clone(resolved));
            continue;
        }
        arrput(scene->results, result);
        arrput(scene->figures, figure[0] && at <= child->size ? text_clone(figure) : NULL);
    }
    bool overflowed = child->size >= CHILD_OUTPUT_LIMIT;
    if ((ended_well(child) && !overflowed) || result.kind == CHECK_ERROR) return;

    result = (CheckResult){.kind = CHECK_ERROR, .name = "runs"};
    if (child->end == CHILD_TIMED_OUT)
        text_format(result.detail, sizeof result.detail,
                    "it had not finished after %g s; --timeout allows longer", timeout);
    else if (overflowed)
        text_copy(result.detail, sizeof result.detail, "its results are too large to report");
    else
        text_format(result.detail, sizeof result.detail, "it ended the process, with %s %d",
                    child->end == CHILD_CRASHED ? "signal" : "status", child->status);
    arrput(scene->results, result);
    arrput(scene->figures, NULL);
}

bool jobs_check(const Jobs *jobs, Submissions *submissions, Error *error) {
    const char **paths = NULL;
    for (int i = 0; i < arrlen(submissions->scenes); i++)
        arrput(paths, submissions->scenes[i].path);
    ChildResult *children = run_children(jobs, paths, error);
    bool ran = children != NULL;
    for (int i = 0; ran && i < arrlen(submissions->scenes); i++) {
        receive_results(&submissions->scenes[i], &children[i], jobs->seconds);
        free(children[i].output);
    }
    arrfree(paths);
    free(children);
    return ran;
}

bool jobs_draw(const Jobs *jobs, const CheckedScene *scenes, FileText *pictures, Error *error) {
    const char **paths = NULL;
    for (int i = 0; i < arrlen(scenes); i++)
        if (feedback_wants_picture(&scenes[i])) arrput(paths, scenes[i].path);
    ChildResult *children = run_children(jobs, paths, error);
    bool ran = children != NULL;
    for (int i = 0, next = 0; ran && i < arrlen(scenes); i++) {
        if (!feedback_wants_picture(&scenes[i])) continue;
        const ChildResult *child = &children[next++];
        pictures[i] = (FileText){child->output, ended_well(child) ? child->size : 0};
    }
    arrfree(paths);
    free(children);
    return ran;
}
