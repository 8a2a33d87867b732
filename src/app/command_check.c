// `vantage check`: finds the scenes, and checks each in a process of its own, so that one that
// hangs or crashes costs only its own row.
#include "app/check_report.h"
#include "app/commands.h"
#include "base/text.h"
#include "script/lua_scan.h"
#include "system/child.h"
#include "system/path.h"
#include "system/process.h"

#include <string.h>

enum { DEFAULT_TIMEOUT = 30, DEEPEST_FOLDER = 8, LONGEST_SCANNED = 1 << 20 };

static const Flag flag_expect = {
    .name = "expect",
    .type = FLAG_FILE,
    .value = "FILE",
    .help = "try the `expect` cases in this file in place of each scene's own"};
static const Flag flag_json = {.name = "json", .help = "print the results as JSON"};
static const Flag flag_timeout = {.name = "timeout",
                                  .type = FLAG_NUMBER,
                                  .value = "SECONDS",
                                  .range = {0.1, 3600},
                                  .help = "give up on a scene after this long (default 30)"};

typedef struct Marking {
    Checker checker;      // For every scene, but for the path.
    CheckedScene *scenes; // These are stb_ds arrays.
    bool *named;          // For each scene, whether it was an operand and not found in a folder.
    FileStamp *folders;   // Those that have been listed.
    char **modules;       // The resolved paths of the files that scenes loaded.
} Marking;

static void add_scene(Marking *marking, const char *path, bool named) {
    const char *teacher = marking->checker.teacher;
    if (!named && teacher && file_stamp_equal(file_stamp(path), file_stamp(teacher))) return;
    arrput(marking->scenes, ((CheckedScene){.path = text_clone(path)}));
    arrput(marking->named, named);
}

// Notepad adds ".txt" to the name that it is given.
static bool is_lua(const char *name) {
    size_t length = strlen(name);
    return (length > 4 && text_equal_any_case(name + length - 4, ".lua")) ||
           (length > 8 && text_equal_any_case(name + length - 8, ".lua.txt"));
}

// A link may lead back to a folder.
static bool is_listed(const Marking *marking, const char *folder) {
    FileStamp stamp = file_stamp(folder);
    for (int i = 0; i < arrlen(marking->folders); i++)
        if (file_stamp_equal(marking->folders[i], stamp)) return true;
    return false;
}

static bool add_folder(Marking *marking, const char *folder, int depth, Error *error) {
    char **names, path[PATH_CAPACITY];
    if (!folder_list(folder, &names, error)) return false;
    arrput(marking->folders, file_stamp(folder));
    int *empty = NULL;
    bool has_scene_folder = false;
    for (int i = 0; i < arrlen(names); i++) {
        if (names[i][0] == '.' || text_equal(names[i], "__MACOSX") ||
            !path_join(path, folder, names[i]) || is_listed(marking, path))
            continue;
        ptrdiff_t before = arrlen(marking->scenes);
        if (file_stamp(path).kind != FILE_FOLDER) {
            if (is_lua(path)) add_scene(marking, path, false);
        } else if (depth == DEEPEST_FOLDER || !add_folder(marking, path, depth + 1, error)) {
            add_scene(marking, path, false); // Its row will say that it gave no scene.
        } else if (arrlen(marking->scenes) > before) {
            has_scene_folder = true;
        } else {
            arrput(empty, i);
        }
    }
    // Where students have a folder each, one who handed in no scene must not go unnoticed.
    bool is_one_scene =
        path_join(path, folder, "scene.lua") && file_stamp(path).kind != FILE_MISSING;
    for (int i = 0; depth == 0 && has_scene_folder && !is_one_scene && i < arrlen(empty); i++)
        if (path_join(path, folder, names[empty[i]])) add_scene(marking, path, false);
    arrfree(empty);
    folder_list_free(names);
    return true;
}

static bool add_operand(Marking *marking, const char *path, Error *error) {
    if (file_stamp(path).kind != FILE_FOLDER) {
        add_scene(marking, path, true);
        return true;
    }
    ptrdiff_t before = arrlen(marking->scenes);
    if (!add_folder(marking, path, 0, error)) return false;
    return arrlen(marking->scenes) > before || error_at(error, path, 0, "this folder has no scene");
}

static void send_finding(void *output, const Finding *finding) {
    fwrite(finding, sizeof *finding, 1, output);
    fflush(output);
}

static int check_in_child(int index, FILE *output, void *context) {
    const Marking *marking = context;
    Checker checker = marking->checker;
    checker.scene.path = marking->scenes[index].path;
    checker.report = send_finding;
    checker.context = output;
    if (file_stamp(checker.scene.path).kind == FILE_FOLDER)
        send_finding(output,
                     &(Finding){FINDING_ERROR, false, "runs", "found no scene in this folder"});
    else
        checker_run(&checker);
    return 0;
}

static void receive_findings(Marking *marking, CheckedScene *scene, const ChildResult *result,
                             double timeout) {
    Finding finding = {0};
    char resolved[PATH_CAPACITY];
    for (size_t at = 0; at + sizeof finding <= result->size; at += sizeof finding) {
        memcpy(&finding, result->output + at, sizeof finding);
        if (finding.kind != FINDING_MODULE)
            arrput(scene->findings, finding);
        else if (path_resolve(resolved, finding.detail))
            arrput(marking->modules, text_clone(resolved));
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
                      .count = (int)arrlen(marking->scenes),
                      .at_once = process_core_count(),
                      .seconds = timeout};
    ChildResult *results = memory_new((size_t)jobs.count, sizeof *results);
    bool ok = child_run_all(&jobs, results, error);
    for (int i = 0; i < jobs.count; i++) {
        if (ok) receive_findings(marking, &marking->scenes[i], &results[i], timeout);
        free(results[i].output);
    }
    free(results);
    return ok;
}

static void free_scene(CheckedScene *scene) {
    free(scene->path);
    arrfree(scene->findings);
}

// A file that is no scene by itself, and that another one loads, is a part of that submission.
static bool is_module(const Marking *marking, const CheckedScene *scene) {
    char resolved[PATH_CAPACITY];
    if (arrlen(scene->findings) != 1 || scene->findings[0].kind != FINDING_ERROR ||
        !path_resolve(resolved, scene->path))
        return false;
    for (int i = 0; i < arrlen(marking->modules); i++)
        if (text_equal(marking->modules[i], resolved)) return true;
    return false;
}

// A load misses a `require` that is in a callback, or after an error.
static void note_required(Marking *marking, const char *scene) {
    char folder[PATH_CAPACITY], name[PATH_CAPACITY], path[PATH_CAPACITY];
    Error unreadable;
    size_t size = 0;
    char *bytes = file_read(scene, LONGEST_SCANNED, &size, &unreadable);
    LuaText text = {bytes, bytes ? size : 0};
    path_folder(folder, scene);
    for (Token token = scan_token(text, 0); token.kind != TOKEN_END;
         token = scan_token(text, token.span.end)) {
        if (!span_is(text, token.span, "require")) continue;
        Token argument = scan_token(text, token.span.end);
        if (span_is(text, argument.span, "(")) argument = scan_token(text, argument.span.end);
        Span quoted = scan_string_contents(text, argument.span);
        text_format(name, sizeof name, "%.*s", (int)(quoted.end - quoted.start),
                    bytes + quoted.start);
        for (char *dot; (dot = strchr(name, '.'));) *dot = '/';
        text_append(name, sizeof name, ".lua");
        if (path_join(path, folder, name) && path_resolve(path, path))
            arrput(marking->modules, text_clone(path));
    }
    free(bytes);
}

static void drop_modules(Marking *marking) {
    for (int i = 0; i < arrlen(marking->scenes); i++)
        note_required(marking, marking->scenes[i].path);
    for (int i = (int)arrlen(marking->scenes) - 1; i >= 0; i--) {
        if (marking->named[i] || !is_module(marking, &marking->scenes[i])) continue;
        free_scene(&marking->scenes[i]);
        arrdel(marking->scenes, i);
    }
}

static ExitStatus mark(Marking *marking, const Arguments *arguments) {
    Error error;
    if (marking->checker.teacher && !checker_try_teacher(&marking->checker, &error))
        return report_failure(&error);
    for (int i = 0; i < arrlen(arguments->operands); i++)
        if (!add_operand(marking, arguments->operands[i], &error)) return report_failure(&error);
    if (!check_all(marking, arguments_number(arguments, &flag_timeout, DEFAULT_TIMEOUT), &error))
        return report_failure(&error);
    drop_modules(marking);

    if (arguments_have(arguments, &flag_json))
        check_print_json(marking->scenes);
    else if (arrlen(marking->named) == 1 && marking->named[0])
        check_print_details(&marking->scenes[0]);
    else
        check_print_table(marking->scenes);

    for (int i = 0; i < arrlen(marking->scenes); i++)
        if (!checked_scene_passed(&marking->scenes[i])) return STATUS_FAILED;
    return STATUS_OK;
}

static ExitStatus run(const Arguments *arguments) {
    Marking marking = {.checker = {.scene = command_scene_config(arguments, NULL),
                                   .teacher = arguments_text(arguments, &flag_expect, NULL)}};

    ExitStatus status = mark(&marking, arguments);
    for (int i = 0; i < arrlen(marking.scenes); i++) free_scene(&marking.scenes[i]);
    for (int i = 0; i < arrlen(marking.modules); i++) free(marking.modules[i]);
    arrfree(marking.scenes);
    arrfree(marking.named);
    arrfree(marking.folders);
    arrfree(marking.modules);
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
    .flags = (const Flag *const[]){&flag_expect, &flag_json, &flag_timeout, &flag_set, &flag_allow,
                                   NULL},
    .run = run,
};
