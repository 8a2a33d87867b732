// The program's commands, each defined in a file of its own, and the flags that they share.
// To add a command, declare it here and list it in commands.c. `main` checks that standard output
// was written, so a command need not.
#pragma once

#include "app/arguments.h"
#include "script/scene.h"

extern const Subcommand command_view;
extern const Subcommand command_shot;
extern const Subcommand command_learn;
extern const Subcommand command_trace;
extern const Subcommand command_export;
extern const Subcommand command_set;
extern const Subcommand command_tune;
extern const Subcommand command_check;
extern const Subcommand command_survey;
extern const Subcommand command_bench;
extern const Subcommand command_new;

// What `check` runs for each scene. They are not for users, so they are not in all_commands.
extern const Subcommand command_check_child, command_check_picture;

// In the order of --help, the viewer first. Ends with NULL.
extern const Subcommand *const all_commands[];

extern const Flag flag_size, flag_samples, flag_take, flag_rate, flag_time, flag_set, flag_allow,
    flag_no_ui;

enum { DEFAULT_SAMPLES = 4 };

// A scene's config with the values of --set and --allow, which it borrows from the arguments.
SceneConfig command_scene_config(const Arguments *arguments, const char *path);
