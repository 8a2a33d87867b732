// `vantage learn`: the course, on a copy that the student can edit.
#include "app/commands/commands.h"
#include "app/course.h"
#include "app/viewer.h"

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

static ExitStatus run_learn(const Arguments *arguments) {
    const char *wanted = arrlen(arguments->operands) > 0 ? arguments->operands[0] : NULL;
    if (wanted && !parse_lesson(wanted))
        return report_usage(arguments, "there is no lesson '%s': they go from 1 to %d", wanted,
                            course_length());
    const char *folder =
        arguments_text(arguments, &flag_folder, course_is_in(".") ? "." : USUAL_FOLDER);

    int copied;
    Error error;
    if (!course_copy(folder, &copied, &error)) return report_failure(&error);
    if (copied > 0) printf("Copied %d lesson%s to %s.\n", copied, copied > 1 ? "s" : "", folder);

    char path[PATH_CAPACITY];
    course_lesson_path(path, folder, wanted ? parse_lesson(wanted) : course_latest_lesson(folder));
    printf("Open %s in your editor: every save shows at once.\n"
           "In the window, Tab shows the sliders, and Page Down and Page Up change lesson.\n"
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
               "changed last. To start a lesson afresh, delete your copy of it.",
    .flags = (const Flag *const[]){&flag_folder, &flag_copy_only, &flag_size, &flag_samples,
                                   &flag_set, NULL},
    .run = run_learn,
};
