// `vantage set`: write-back from the shell.
#include "app/commands/commands.h"
#include "app/starter.h"
#include "edit/writeback.h"
#include "script/scene_models.h"
#include "session/tuning.h"
#include "world/import/import.h"

static ExitStatus write_settings(const Arguments *arguments, const Tuning *tuning) {
    char found[PATH_CAPACITY];
    SceneConfig config =
        command_scene_config(arguments, starter_scene_in(arguments->operands[0], found));

    WritebackRefusal refusal;
    if (model_has_extension(config.path)) {
        error_at(&refusal.why, config.path, 0, BARE_MODEL_HINT);
        return report_failure(&refusal.why);
    }
    if (writeback_values(&config, tuning, &refusal)) return STATUS_OK;

    error_print(&refusal.why, stderr);
    if (refusal.text[0])
        fprintf(stderr, "The file is unchanged. To make the edit by hand:\n%s", refusal.text);
    return STATUS_FAILED;
}

static ExitStatus run(const Arguments *arguments) {
    Tuning tuning = {0};
    Error error;
    bool parsed = true;
    for (int i = 1; parsed && i < arrlen(arguments->operands); i++) {
        Setting setting;
        parsed = setting_parse(arguments->operands[i], &setting, &error);
        if (parsed) tuning_add_setting(&tuning, &setting);
    }
    ExitStatus status =
        parsed ? write_settings(arguments, &tuning) : report_usage(arguments, "%s", error.message);
    tuning_free(&tuning);
    return status;
}

const Subcommand command_set = {
    .name = "set",
    .operands = "SCENE NAME=VALUE...",
    .min_operands = 2,
    .max_operands = 1 << 20,
    .summary = "write values into a scene's file, as saving from the panel does",
    .details = "A NAME is camera.OPTION, light.OPTION, the name of a tune, or an option of a named "
               "camera or character, such as side.fov. Only literals change. Where "
               "the file has an expression, it is left alone and the text to paste is printed.",
    .flags = (const Flag *const[]){&flag_allow, NULL},
    .run = run,
};
