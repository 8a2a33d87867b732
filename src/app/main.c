#include "app/commands/commands.h"
#include "app/help.h"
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
    Arguments arguments;
    Error error;
    ExitStatus status = arguments_parse(&arguments, all_commands, count - 1, words + 1, &error)
                            ? run(&arguments)
                            : report_usage(&arguments, "%s", error.message);
    if (!file_flush(stdout, "standard output", &error)) status = report_failure(&error);
    arguments_free(&arguments);
    return (int)status;
}
