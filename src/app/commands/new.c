// `vantage new`: a folder to start a scene in.
#include "app/commands/commands.h"
#include "app/starter.h"
#include "system/path.h"

static const Flag flag_model = {
    .name = "model",
    .type = FLAG_FILE,
    .value = "FILE",
    .help = "start from this glTF, OBJ or STL model, copied in if it lies elsewhere",
};

static ExitStatus run(const Arguments *arguments) {
    const char *folder = arguments->operands[0];
    if (!folder[0]) return report_usage(arguments, "the folder needs a name");
    Error error;
    const char *model = arguments_text(arguments, &flag_model, NULL);
    bool copied;
    if (!starter_create(folder, model, &copied, &error)) return report_failure(&error);
    if (copied)
        printf("Copied %s into %s: export it there from now on.\n", path_name(model), folder);
    char scene[PATH_CAPACITY];
    path_join(scene, folder, STARTER_SCENE_NAME);
    printf("Wrote %s. Open it with vantage and in your editor: every save shows at once.\n", scene);
    return STATUS_OK;
}

const Subcommand command_new = {
    .name = "new",
    .operands = "FOLDER",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "write a starter scene, with editor completion set up",
    .details = "It writes scene.lua, and for lua-language-server a .luarc.json and the API's "
               "annotations in .vantage. If any of them exists, it writes nothing.",
    .flags = (const Flag *const[]){&flag_model, NULL},
    .run = run,
};
