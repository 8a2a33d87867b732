#include "app/commands/commands.h"

#include "input/take.h"

const Subcommand *const all_commands[] = {
    &command_view, &command_shot,  &command_trace,  &command_export, &command_bench, &command_set,
    &command_tune, &command_check, &command_survey, &command_learn,  &command_new,   NULL,
};

const Flag flag_size = {
    .name = "size",
    .type = FLAG_SIZE,
    .value = "WxH",
    .help = "the picture's size in pixels (default: 1280x720)",
};

const Flag flag_samples = {
    .name = "samples",
    .type = FLAG_INTEGER,
    .value = "N",
    .range = {0, 64},
    .help = "samples a pixel, for smooth edges; 0 is off (default: 4)",
};

const Flag flag_take = {
    .name = "take",
    .type = FLAG_FILE,
    .value = "FILE",
    .help = "play this recorded or typed input",
};

const Flag flag_rate = {
    .name = "rate",
    .type = FLAG_NUMBER,
    .value = "HZ",
    .range = {0.1, 100000},
    .help = "step at this fixed rate (default: a recording's own frame times, else 60)",
};

const Flag flag_time = {
    .name = "time",
    .type = FLAG_NUMBER,
    .value = "SECONDS",
    .range = {0, TAKE_SECONDS_LIMIT},
    .help = "play for this long (default: to the end of the take)",
};

const Flag flag_set = {
    .name = "set",
    .type = FLAG_SETTING,
    .value = "NAME=VALUE",
    .help = "override an option or a tune, such as camera.speed=3; may be repeated",
};

const Flag flag_allow = {
    .name = "allow",
    .type = FLAG_READABLE,
    .value = "FOLDER",
    .help = "let the scene read this folder as well as its own; may be repeated",
};

const Flag flag_no_ui = {
    .name = "no-ui",
    .type = FLAG_SWITCH,
    .help = "show no panel, banner or overlay",
};

SceneConfig command_scene_config(const Arguments *arguments, const char *path) {
    SceneConfig config = scene_config(path);
    config.folders = arguments->folders;
    config.folder_count = (int)arrlen(arguments->folders);
    config.settings = arguments->settings;
    config.setting_count = (int)arrlen(arguments->settings);
    return config;
}
