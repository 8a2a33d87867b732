// `vantage check`: tests scenes, and reports their marks. The parts are in app/marking.
#include "app/commands/commands.h"
#include "app/marking/feedback.h"
#include "app/marking/jobs.h"
#include "app/marking/report.h"
#include "system/child.h"

enum { DEFAULT_TIMEOUT = 30 };

static const Flag flag_expect = {
    .name = "expect",
    .type = FLAG_FILE,
    .value = "FILE",
    .help = "mark by this file's `expect` cases and points, in place of each scene's own"};
static const Flag flag_excuse = {.name = "excuse",
                                 .type = FLAG_TEXT,
                                 .value = "TEST",
                                 .help = "skip this camera test for every scene; may be repeated"};
static const Flag flag_json = {.name = "json", .help = "print the results as JSON"};
static const Flag flag_csv = {.name = "csv", .help = "print the marks as CSV, for a gradebook"};
static const Flag flag_junit = {.name = "junit",
                                .help = "print the results as JUnit's XML, for CI"};
static const Flag flag_gradescope = {
    .name = "gradescope", .help = "print one student's marks as Gradescope's results.json"};
static const Flag flag_feedback = {
    .name = "feedback",
    .type = FLAG_FOLDER,
    .value = "FOLDER",
    .help = "write a web page for each scene: its marks, and each failure with a plot and a take"};
static const Flag flag_timeout = {.name = "timeout",
                                  .type = FLAG_NUMBER,
                                  .value = "SECONDS",
                                  .range = {0.1, 3600},
                                  .help = "give up on a scene after this long (default 30)"};

static const Flag *const flags[] = {
    &flag_expect,   &flag_excuse,  &flag_json, &flag_csv,   &flag_junit, &flag_gradescope,
    &flag_feedback, &flag_timeout, &flag_set,  &flag_allow, NULL};

// Reports its own failure. The rubric must be freed either way.
static ExitStatus open_checker(Checker *checker, const Arguments *arguments) {
    *checker = (Checker){.scene = command_scene_config(arguments, arguments->operands[0]),
                         .wants_evidence = arguments_have(arguments, &flag_feedback)};
    Error error;
    for (int i = 0; i < arrlen(arguments->uses); i++)
        if (arguments->uses[i].flag == &flag_excuse &&
            !rubric_excuse(&checker->rubric, arguments->uses[i].text, &error))
            return report_usage(arguments, "%s", error.message);
    const char *marker = arguments_text(arguments, &flag_expect, NULL);
    bool loaded = !marker || rubric_load(&checker->rubric, marker, &checker->scene, &error);
    return loaded ? STATUS_OK : report_failure(&error);
}

static ExitStatus run_child(const Arguments *arguments) {
    child_begin();
    Checker checker;
    ExitStatus status = open_checker(&checker, arguments);
    if (status == STATUS_OK && arguments->command == &command_check_picture)
        job_send_picture(&checker, arguments);
    else if (status == STATUS_OK)
        job_send_results(&checker);
    rubric_free(&checker.rubric);
    return status;
}

const Subcommand command_check_child = {"--check-child", "SCENE",         1, 1,
                                        .flags = flags,  .run = run_child};
const Subcommand command_check_picture = {"--check-picture", "SCENE",         1, 1,
                                          .flags = flags,    .run = run_child};

static Jobs jobs_of(const Arguments *arguments, const Subcommand *command) {
    return (Jobs){arguments, command->name,
                  arguments_number(arguments, &flag_timeout, DEFAULT_TIMEOUT)};
}

static bool check_all(Submissions *submissions, const Arguments *arguments,
                      const CheckResult *blanks, Error *error) {
    const char *feedback = arguments_text(arguments, &flag_feedback, NULL);
    if (feedback && file_stamp(feedback).kind == FILE_FOLDER) // It is no student's.
        arrput(submissions->folders, file_stamp(feedback));
    for (int i = 0; i < arrlen(arguments->operands); i++) {
        if (submissions_add(submissions, arguments->operands[i], error)) continue;
        if (!arguments_have(arguments, &flag_gradescope)) return false;
        submissions_add_row(submissions, arguments->operands[i]); // The student must be told.
    }
    Jobs jobs = jobs_of(arguments, &command_check_child);
    if ((feedback && !folder_create(feedback, error)) || !jobs_check(&jobs, submissions, error))
        return false;
    submissions_drop_modules(submissions);
    if (arguments_have(arguments, &flag_expect)) {
        // Gradescope's folder is one student's.
        if (!arguments_have(arguments, &flag_gradescope)) submissions_add_other_work(submissions);
        submissions_refuse_borrowing(submissions);
    }
    for (int i = 0; i < arrlen(submissions->scenes); i++)
        checked_scene_complete(&submissions->scenes[i], blanks);
    return arrlen(submissions->scenes) > 0 || error_set(error, "found only modules, and no scene");
}

static ExitStatus report(const CheckedScene *scenes, const Arguments *arguments,
                         const CheckResult *blanks) {
    if (arguments_have(arguments, &flag_json))
        report_print_json(scenes);
    else if (arguments_have(arguments, &flag_csv))
        report_print_csv(scenes, blanks);
    else if (arguments_have(arguments, &flag_junit))
        report_print_junit(scenes);
    else if (arguments_have(arguments, &flag_gradescope))
        report_print_gradescope(scenes);
    else
        report_print_text(scenes);

    for (int i = 0; i < arrlen(scenes); i++)
        if (!checked_scene_passed(&scenes[i])) return STATUS_FAILED;
    return STATUS_OK;
}

static bool write_feedback(const CheckedScene *scenes, const Arguments *arguments,
                           const char *title, Error *error) {
    const char *folder = arguments_text(arguments, &flag_feedback, NULL);
    if (!folder) return true;
    Jobs jobs = jobs_of(arguments, &command_check_picture);
    FileText *pictures = memory_new(arrlenu(scenes), sizeof *pictures);
    bool ok = jobs_draw(&jobs, scenes, pictures, error) &&
              feedback_write(folder, title, scenes, pictures, error);
    for (int i = 0; i < arrlen(scenes); i++) free((char *)pictures[i].bytes);
    free(pictures);
    return ok;
}

// Such a file may be all that a student handed in, who would then be missing from the gradebook.
static void name_unmarked_entries(Submissions *submissions) {
    fflush(stdout);
    for (int i = 0; i < arrlen(submissions->other_entries); i++) {
        char *path = submissions->other_entries[i];
        text_blank_controls(path, strlen(path)); // A student chose the name.
        fprintf(stderr, "%s: not marked, since it is no scene\n", path);
    }
}

static ExitStatus mark(const Rubric *rubric, const Arguments *arguments) {
    Submissions submissions = {.marker = &rubric->restrictions};
    CheckResult *blanks = rubric_blank_results(rubric);
    Error error;
    bool ok = check_all(&submissions, arguments, blanks, &error);
    ExitStatus status = ok ? report(submissions.scenes, arguments, blanks) : STATUS_FAILED;
    if (!ok || !write_feedback(submissions.scenes, arguments, rubric->marking.title, &error))
        status = report_failure(&error);
    if (arguments_have(arguments, &flag_expect)) name_unmarked_entries(&submissions);
    arrfree(blanks);
    submissions_free(&submissions);
    return status;
}

static ExitStatus run(const Arguments *arguments) {
    int formats = arguments_have(arguments, &flag_json) + arguments_have(arguments, &flag_csv) +
                  arguments_have(arguments, &flag_junit) +
                  arguments_have(arguments, &flag_gradescope);
    if (formats > 1)
        return report_usage(arguments, "give only one of --json, --csv, --junit and --gradescope");
    Checker checker;
    ExitStatus status = open_checker(&checker, arguments);
    if (status == STATUS_OK) status = mark(&checker.rubric, arguments);
    rubric_free(&checker.rubric);
    return status;
}

const Subcommand command_check = {
    .name = "check",
    .operands = "SCENE|FOLDER...",
    .min_operands = 1,
    .max_operands = 1 << 20,
    .summary = "test each scene's camera and its `expect` cases, or mark a class",
    .details = "One scene gets a line for each test; several, or a folder, get a table. The exit "
               "status is 1 if anything fails. No display is needed.",
    .flags = flags,
    .run = run,
};
