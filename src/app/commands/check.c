// `vantage check`: checks each scene in a process of its own, so that one that hangs or crashes
// costs only its own row.
#include "app/commands/commands.h"
#include "app/commands/submissions.h"
#include "base/text.h"
#include "system/child.h"
#include "system/process.h"

#include <string.h>

enum { DEFAULT_TIMEOUT = 30 };

static const Flag flag_expect = {
    .name = "expect",
    .type = FLAG_FILE,
    .value = "FILE",
    .help = "try the `expect` cases in this file in place of each scene's own"};
static const Flag flag_excuse = {.name = "excuse",
                                 .type = FLAG_TEXT,
                                 .value = "TEST",
                                 .help = "skip this camera test for every scene; may be repeated"};
static const Flag flag_json = {.name = "json", .help = "print the results as JSON"};
static const Flag flag_timeout = {.name = "timeout",
                                  .type = FLAG_NUMBER,
                                  .value = "SECONDS",
                                  .range = {0.1, 3600},
                                  .help = "give up on a scene after this long (default 30)"};

typedef struct Marking {
    Checker checker; // For every scene, but for the path.
    Submissions submissions;
} Marking;

static void send_finding(void *output, const Finding *finding) {
    fwrite(finding, sizeof *finding, 1, output);
    fflush(output);
}

static int check_in_child(int index, FILE *output, void *context) {
    const Marking *marking = context;
    Checker checker = marking->checker;
    checker.scene.path = marking->submissions.scenes[index].path;
    checker.report = send_finding;
    checker.context = output;
    if (file_stamp(checker.scene.path).kind == FILE_FOLDER)
        send_finding(output, &(Finding){FINDING_ERROR, OUTCOME_FAILED, "runs",
                                        "found no scene in this folder"});
    else
        checker_run(&checker);
    return 0;
}

static void receive_findings(Marking *marking, CheckedScene *scene, const ChildResult *result,
                             double timeout) {
    Finding finding = {0};
    for (size_t at = 0; at + sizeof finding <= result->size; at += sizeof finding) {
        memcpy(&finding, result->output + at, sizeof finding);
        if (finding.kind != FINDING_MODULE)
            arrput(scene->findings, finding);
        else
            submissions_note_module(&marking->submissions, finding.detail);
    }
    if ((result->end == CHILD_EXITED && result->status == 0) || finding.kind == FINDING_ERROR)
        return;

    finding = (Finding){.kind = FINDING_ERROR, .name = "runs"};
    if (result->end == CHILD_TIMED_OUT)
        text_format(finding.detail, sizeof finding.detail,
                    "it had not finished after %g s; --timeout allows longer", timeout);
    else
        text_format(finding.detail, sizeof finding.detail, "it ended the process, with %s %d",
                    result->end == CHILD_CRASHED ? "signal" : "status", result->status);
    arrput(scene->findings, finding);
}

static bool check_all(Marking *marking, double timeout, Error *error) {
    ChildJobs jobs = {.run = check_in_child,
                      .context = marking,
                      .count = (int)arrlen(marking->submissions.scenes),
                      .at_once = process_core_count(),
                      .seconds = timeout};
    ChildResult *results = memory_new((size_t)jobs.count, sizeof *results);
    bool ok = child_run_all(&jobs, results, error);
    for (int i = 0; i < jobs.count; i++) {
        if (ok) receive_findings(marking, &marking->submissions.scenes[i], &results[i], timeout);
        free(results[i].output);
    }
    free(results);
    return ok;
}

static ExitStatus report(const CheckedScene *scenes, bool as_json) {
    if (as_json)
        check_print_json(scenes);
    else if (arrlen(scenes) == 1 && scenes[0].named)
        check_print_details(&scenes[0]);
    else
        check_print_table(scenes);

    for (int i = 0; i < arrlen(scenes); i++)
        if (!checked_scene_passed(&scenes[i])) return STATUS_FAILED;
    return STATUS_OK;
}

static ExitStatus mark(Marking *marking, const Arguments *arguments) {
    Error error;
    for (int i = 0; i < arrlen(arguments->uses); i++)
        if (arguments->uses[i].flag == &flag_excuse &&
            !checker_excuse(&marking->checker, arguments->uses[i].text, &error))
            return report_usage(arguments, "%s", error.message);
    if (marking->checker.teacher && !checker_try_teacher(&marking->checker, &error))
        return report_failure(&error);
    for (int i = 0; i < arrlen(arguments->operands); i++)
        if (!submissions_add(&marking->submissions, arguments->operands[i], &error))
            return report_failure(&error);
    if (!check_all(marking, arguments_number(arguments, &flag_timeout, DEFAULT_TIMEOUT), &error))
        return report_failure(&error);
    submissions_drop_modules(&marking->submissions);
    return report(marking->submissions.scenes, arguments_have(arguments, &flag_json));
}

static ExitStatus run(const Arguments *arguments) {
    const char *teacher = arguments_text(arguments, &flag_expect, NULL);
    Marking marking = {
        .checker = {.scene = command_scene_config(arguments, NULL), .teacher = teacher},
        .submissions.teacher = teacher};
    ExitStatus status = mark(&marking, arguments);
    submissions_free(&marking.submissions);
    return status;
}

const Subcommand command_check = {
    .name = "check",
    .operands = "SCENE|FOLDER...",
    .min_operands = 1,
    .max_operands = 1 << 20,
    .summary = "test each scene's camera and its `expect` cases",
    .details = "One scene gets a line for each test; several, or a folder, get a table. The exit "
               "status is 1 if anything fails. No display is needed.",
    .flags = (const Flag *const[]){&flag_expect, &flag_excuse, &flag_json, &flag_timeout, &flag_set,
                                   &flag_allow, NULL},
    .run = run,
};
