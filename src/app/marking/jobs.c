#include "app/marking/jobs.h"

#include "app/commands/offscreen.h"
#include "app/marking/feedback.h"
#include "app/marking/figure.h"
#include "system/child.h"
#include "system/path.h"
#include "system/process.h"

static const Viewport PICTURE_SIZE = {960, 540};

// A message is a Finding's bytes, and then its figure's text with a zero byte after it.
static void send_finding(void *scene_path, const Finding *finding, const Evidence *evidence) {
    char *figure = evidence ? figure_of(evidence, scene_path) : NULL;
    fwrite(finding, sizeof *finding, 1, stdout);
    if (figure) fputs(figure, stdout);
    putchar('\0');
    fflush(stdout);
    free(figure);
}

void job_send_findings(Checker *checker) {
    const char *path = checker->scene.path;
    checker->report = send_finding;
    checker->context = (void *)path;
    Finding finding = {.kind = FINDING_ERROR, .name = "runs"};
    if (file_stamp(path).kind == FILE_FOLDER)
        text_copy(finding.detail, sizeof finding.detail, "found no scene in this folder");
    else if (submission_is_archive(path))
        text_copy(finding.detail, sizeof finding.detail,
                  "this is an archive; unpack it into a folder, and check again");
    if (finding.detail[0])
        send_finding(NULL, &finding, NULL);
    else
        checker_run(checker);
}

void job_send_picture(const Checker *checker, const Arguments *arguments) {
    SceneConfig config = checker_scene_config(checker);
    config.width = PICTURE_SIZE.width;
    config.height = PICTURE_SIZE.height;
    config.hide_note = true;
    Error ignored;
    Offscreen offscreen;
    Scene *scene = scene_start(&config, NULL, &ignored);
    if (scene && offscreen_open(&offscreen, arguments, PICTURE_SIZE, false, &ignored)) {
        size_t size;
        void *png = offscreen_draw(&offscreen, scene, &ignored)
                        ? picture_png(offscreen.picture, &size)
                        : NULL;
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
    ChildJobs children = {.words = (const char *const *)words,
                          .operands = paths,
                          .count = (int)arrlen(paths),
                          .at_once = process_core_count(),
                          .seconds = jobs->seconds};
    ChildResult *results = memory_new(arrlenu(paths) + 1, sizeof *results);
    bool ok = child_run_all(&children, results, error);
    for (int i = 0; i < arrlen(words); i++) free(words[i]);
    arrfree(words);
    if (ok) return results;
    free(results);
    return NULL;
}

static bool ended_well(const ChildResult *result) {
    return result->end == CHILD_EXITED && result->status == 0;
}

static void receive_findings(CheckedScene *scene, const ChildResult *result, double timeout) {
    Finding finding = {0};
    for (size_t at = 0; at + sizeof finding < result->size;) {
        memcpy(&finding, result->output + at, sizeof finding);
        const char *figure = result->output + at + sizeof finding;
        at += sizeof finding + strlen(figure) + 1;
        if (finding.kind == FINDING_MODULE) {
            char resolved[PATH_CAPACITY];
            if (path_resolve(resolved, finding.detail)) arrput(scene->loaded, text_clone(resolved));
            continue;
        }
        arrput(scene->findings, finding);
        arrput(scene->figures, figure[0] && at <= result->size ? text_clone(figure) : NULL);
    }
    bool overflowed = result->size >= CHILD_OUTPUT_LIMIT;
    if ((ended_well(result) && !overflowed) || finding.kind == FINDING_ERROR) return;

    finding = (Finding){.kind = FINDING_ERROR, .name = "runs"};
    if (result->end == CHILD_TIMED_OUT)
        text_format(finding.detail, sizeof finding.detail,
                    "it had not finished after %g s; --timeout allows longer", timeout);
    else if (overflowed)
        text_copy(finding.detail, sizeof finding.detail, "its results are too large to report");
    else
        text_format(finding.detail, sizeof finding.detail, "it ended the process, with %s %d",
                    result->end == CHILD_CRASHED ? "signal" : "status", result->status);
    arrput(scene->findings, finding);
    arrput(scene->figures, NULL);
}

bool jobs_check(const Jobs *jobs, Submissions *submissions, Error *error) {
    const char **paths = NULL;
    for (int i = 0; i < arrlen(submissions->scenes); i++)
        arrput(paths, submissions->scenes[i].path);
    ChildResult *results = run_children(jobs, paths, error);
    bool ran = results != NULL;
    for (int i = 0; ran && i < arrlen(submissions->scenes); i++) {
        receive_findings(&submissions->scenes[i], &results[i], jobs->seconds);
        free(results[i].output);
    }
    arrfree(paths);
    free(results);
    return ran;
}

bool jobs_draw(const Jobs *jobs, const CheckedScene *scenes, FileText *pictures, Error *error) {
    const char **paths = NULL;
    for (int i = 0; i < arrlen(scenes); i++)
        if (feedback_wants_picture(&scenes[i])) arrput(paths, scenes[i].path);
    ChildResult *results = run_children(jobs, paths, error);
    bool ran = results != NULL;
    for (int i = 0, next = 0; ran && i < arrlen(scenes); i++) {
        if (!feedback_wants_picture(&scenes[i])) continue;
        const ChildResult *result = &results[next++];
        pictures[i] = (FileText){result->output, ended_well(result) ? result->size : 0};
    }
    arrfree(paths);
    free(results);
    return ran;
}
