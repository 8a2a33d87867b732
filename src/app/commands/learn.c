// `vantage learn`: the course, on a copy that the student can edit.
#include "app/commands/commands.h"
#include "app/course.h"
#include "app/viewer.h"
#include "base/text.h"
#include "system/path.h"

#include <stdlib.h>

#define USUAL_FOLDER "vantage-lessons"

static const Flag flag_folder = {
    .name = "folder",
    .type = FLAG_FOLDER,
    .value = "FOLDER",
    .help = "keep the copy here (default: the current folder if it has one, else " USUAL_FOLDER ")",
};

static const Flag flag_copy_only = {
    .name = "copy-only",
    .type = FLAG_SWITCH,
    .help = "make the copy, and open no window",
};

// Returns 0 unless the text is the number of a lesson.
static int parse_lesson(const char *text) {
    char *end;
    long number = strtol(text, &end, 10);
    return !*end && number >= 1 && number <= course_length() ? (int)number : 0;
}

// A copy of the first edition is left as it is, and this edition goes into a folder beside it.
static bool choose_folder(char folder[PATH_CAPACITY], const char *asked, Error *error) {
    text_copy(folder, PATH_CAPACITY, asked);
    if (!course_is_first_edition(asked)) return true;
    char whole[PATH_CAPACITY];
    bool is_named = path_name(asked)[0] != '\0' && path_name(asked)[0] != '.';
    if (!is_named && !path_resolve(whole, asked))
        return error_at(error, asked, 0, "no such folder");
    for (int edition = 2; course_is_first_edition(folder); edition++)
        if (!text_format(folder, PATH_CAPACITY, "%s-%d", is_named ? asked : whole, edition))
            return error_at(error, asked, 0, "this name is too long");
    printf("%s holds the first edition of the course. It is left as it is, and its lessons still\n"
           "open with: vantage FILE. The new edition, with articles and a third week, is in %s.\n",
           is_named ? asked : whole, folder);
    return true;
}

static ExitStatus run_learn(const Arguments *arguments) {
    const char *wanted = arrlen(arguments->operands) > 0 ? arguments->operands[0] : NULL;
    if (wanted && !parse_lesson(wanted))
        return report_usage(arguments, "there is no lesson '%s': they go from 1 to %d", wanted,
                            course_length());
    const char *asked =
        arguments_text(arguments, &flag_folder, course_is_in(".") ? "." : USUAL_FOLDER);

    int copied;
    Error error;
    char folder[PATH_CAPACITY];
    if (!choose_folder(folder, asked, &error) || !course_copy(folder, &copied, &error))
        return report_failure(&error);
    if (copied > 0) printf("Copied %d lesson%s to %s.\n", copied, copied > 1 ? "s" : "", folder);

    char path[PATH_CAPACITY];
    course_lesson_path(path, folder, wanted ? parse_lesson(wanted) : course_latest_lesson(folder));
    printf(
        "Open %s in your editor: every save shows at once.\n"
        "In the window, F11 shows the lesson's article, Tab shows the sliders, and Page Down and\n"
        "Page Up change lesson.\n"
        "After each save, the window says whether the exercise is solved.\n",
        path);
    fflush(stdout);
    return arguments_have(arguments, &flag_copy_only) ? STATUS_OK : viewer_run(arguments, path);
}

const Subcommand command_learn = {
    .name = "learn",
    .operands = "[N]",
    .max_operands = 1,
    .summary = "open the camera course, on a copy that you can edit",
    .details = "It copies the lessons that the folder lacks, with editor completion set up, and "
               "never changes a file that exists. Then it opens lesson N, or else the one that you "
               "changed last. To start a lesson afresh, delete your copy of it. If the folder "
               "holds the course of "
               "Vantage 0.1.0, the new edition goes into FOLDER-2.",
    .flags = (const Flag *const[]){&flag_folder, &flag_copy_only, &flag_size, &flag_samples,
                                   &flag_set, NULL},
    .run = run_learn,
};
