// `vantage [SCENE]`: the window.
#include "app/commands.h"
#include "app/viewer.h"

static ExitStatus run_view(const Arguments *arguments) {
    return viewer_run(arguments, arrlen(arguments->operands) > 0 ? arguments->operands[0] : NULL);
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
