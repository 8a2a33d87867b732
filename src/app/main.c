#include "app/commands/commands.h"
#include "app/help.h"
#include "base/text.h"
#include "system/file.h"
#include "system/process.h"

static ExitStatus run(const Arguments *arguments) {
    if (arguments_have(arguments, &flag_help)) {
        help_print(stdout, arguments->command, all_commands);
        return STATUS_OK;
    }
    if (arguments_have(arguments, &flag_version)) {
        puts("vantage " VANTAGE_VERSION);
        return STATUS_OK;
    }
    return arguments->command->run(arguments);
}

int main(int count, char **words) {
    process_prepare();
    static const Subcommand *const child_commands[] = {&command_check_child, &command_check_picture,
                                                       NULL};
    bool is_child = count > 1 && (text_equal(words[1], command_check_child.name) ||
                                  text_equal(words[1], command_check_picture.name));
    Arguments arguments;
    Error error;
    ExitStatus status = arguments_parse(&arguments, is_child ? child_commands : all_commands,
                                        count - 1, words + 1, &error)
                            ? run(&arguments)
                            : report_usage(&arguments, "%s", error.message);
    if (!file_flush(stdout, "standard output", &error)) status = report_failure(&error);
    arguments_free(&arguments);
    return process_finish((int)status);
}
