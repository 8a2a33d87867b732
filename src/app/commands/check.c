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

static const Flag *const flags[] = {&flag_expect, &flag_excuse, &flag_json, &flag_timeout,
                                    &flag_set,    &flag_allow,  NULL};

static bool read_checker(Checker *checker, const Arguments *arguments, Error *error) {
    *checker = (Checker){.scene = command_scene_config(arguments, arguments->operands[0]),
                         .teacher = arguments_text(arguments, &flag_expect, NULL)};
    for (int i = 0; i < arrlen(arguments->uses); i++)
        if (arguments->uses[i].flag == &flag_excuse &&
            !checker_excuse(checker, arguments->uses[i].text, error))
            return false;
    return true;
}

// ---- The child: checks one scene, and writes each Finding's bytes to standard output

static void send_finding(void *output, const Finding *finding) {
    fwrite(finding, sizeof *finding, 1, output);
    fflush(output);
}

static ExitStatus run_child(const Arguments *arguments) {
    child_begin();
    Checker checker;
    Error error;
    if (!read_checker(&checker, arguments, &error)) return report_failure(&error);
    checker.report = send_finding;
    checker.context = stdout;
    if (file_stamp(checker.scene.path).kind == FILE_FOLDER)
        send_finding(stdout, &(Finding){FINDING_ERROR, OUTCOME_FAILED, "runs",
                                        "found no scene in this folder"});
    else
        checker_run(&checker);
    return STATUS_OK;
}

const Subcommand command_check_child = {
    .name = "--check-child",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .flags = flags,
    .run = run_child,
};

// ---- The parent

static void receive_findings(Submissions *submissions, CheckedScene *scene,
                             const ChildResult *result, double timeout) {
    Finding finding = {0};
    for (size_t at = 0; at + sizeof finding <= result->size; at += sizeof finding) {
        memcpy(&finding, result->output + at, sizeof finding);
        if (finding.kind != FINDING_MODULE)
            arrput(scene->findings, finding);
        else
            submissions_note_module(submissions, finding.detail);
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

// Returns the children's arguments, which pass on every flag: an stb_ds array of copies.
static char **child_words(const Arguments *arguments) {
    char **words = NULL, word[PATH_CAPACITY + 32];
    arrput(words, text_clone(command_check_child.name));
    for (int i = 0; i < arrlen(arguments->uses); i++) {
        const FlagUse *use = &arguments->uses[i];
        text_format(word, sizeof word, "--%s%s%s", use->flag->name, use->text[0] ? "=" : "",
                    use->text);
        arrput(words, text_clone(word));
    }
    arrput(words, text_clone("--"));
    arrput(words, NULL);
    return words;
}

static bool check_all(Submissions *submissions, const Arguments *arguments, Error *error) {
    char **words = child_words(arguments);
    const char **paths = NULL;
    for (int i = 0; i < arrlen(submissions->scenes); i++)
        arrput(paths, submissions->scenes[i].path);
    ChildJobs jobs = {.words = (const char *const *)words,
                      .operands = paths,
                      .count = (int)arrlen(paths),
                      .at_once = process_core_count(),
                      .seconds = arguments_number(arguments, &flag_timeout, DEFAULT_TIMEOUT)};
    ChildResult *results = memory_new((size_t)jobs.count, sizeof *results);
    bool ok = child_run_all(&jobs, results, error);
    for (int i = 0; ok && i < jobs.count; i++) {
        receive_findings(submissions, &submissions->scenes[i], &results[i], jobs.seconds);
        free(results[i].output);
    }
    for (int i = 0; i < arrlen(words); i++) free(words[i]);
    arrfree(words);
    arrfree(paths);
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

static ExitStatus run(const Arguments *arguments) {
    Checker checker;
    Error error;
    if (!read_checker(&checker, arguments, &error))
        return report_usage(arguments, "%s", error.message);
    Submissions submissions = {.teacher = checker.teacher};
    bool ok = !checker.teacher || checker_try_teacher(&checker, &error);
    for (int i = 0; ok && i < arrlen(arguments->operands); i++)
        ok = submissions_add(&submissions, arguments->operands[i], &error);
    ok = ok && check_all(&submissions, arguments, &error);
    if (ok) submissions_drop_modules(&submissions);
    ExitStatus status = ok ? report(submissions.scenes, arguments_have(arguments, &flag_json))
                           : report_failure(&error);
    submissions_free(&submissions);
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
    .flags = flags,
    .run = run,
};
