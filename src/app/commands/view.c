// `vantage [SCENE]`: the window.
#include "app/commands/commands.h"
#include "app/starter.h"
#include "app/viewer.h"

static ExitStatus run_view(const Arguments *arguments) {
    if (arrlen(arguments->operands) == 0) return viewer_run(arguments, NULL);
    char found[PATH_CAPACITY];
    return viewer_run(arguments, starter_scene_in(arguments->operands[0], found));
}

const Subcommand command_view = {
    .name = "",
    .operands = "[SCENE]",
    .max_operands = 1,
    .summary = "show a Lua scene in a window, and reload it on every save",
    .details = "With no scene it shows builtin:walk.lua and a list of the other shipped ones. In "
               "the window, F1 lists the keys and Tab opens the tuning panel.",
    .flags = viewer_flags,
    .run = run_view,
};
