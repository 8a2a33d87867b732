// `vantage export`: plays a scene as `trace` does, and writes it in the format that the output's
// extension names.
#include "app/commands/export.h"

#include "app/commands/commands.h"
#include "base/text.h"
#include "system/path.h"
#include "system/process.h"

static const struct {
    const char *extension;
    ExportEncoder *encode;
} formats[] = {
    {".glb", export_glb},
    {".py", export_blender_script},
    {".json", export_json},
    {".html", export_page},
};

static const Flag flag_output = {
    .name = "output",
    .letter = 'o',
    .type = FLAG_FILE,
    .value = "FILE",
    .required = true,
    .help = "the file to write, by its extension; a file of that name is replaced",
};

static ExitStatus play_and_write(const Arguments *arguments, ExportEncoder *encode,
                                 const char *path) {
    process_expect_large_heap();
    ScenePlayer player;
    Error error;
    if (!scene_player_open(&player, arguments, 1, &error)) return report_failure(&error);
    char *bytes = encode(&player, arguments, &error);
    bool written = bytes && scene_player_write(&player, path, bytes, arrlenu(bytes), &error);
    arrfree(bytes);
    scene_player_close(&player);
    return written ? STATUS_OK : report_failure(&error);
}

static ExitStatus run_export(const Arguments *arguments) {
    const char *path = arguments_text(arguments, &flag_output, "");
    char extensions[64] = "";
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (path_has_extension(path, formats[i].extension))
            return play_and_write(arguments, formats[i].encode, path);
        text_append(extensions, sizeof extensions, "%s%s",
                    i == 0                      ? ""
                    : i + 1 < COUNT_OF(formats) ? ", "
                                                : " or ",
                    formats[i].extension);
    }
    return report_usage(arguments, "'%s' should end in %s", path, extensions);
}

const Subcommand command_export = {
    .name = "export",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "write a scene and its camera as glTF, for Blender, as JSON or as a web page",
    .details = "It plays the scene as `trace` does. FILE.glb holds the static shapes and the "
               "animated camera. FILE.py holds the same as a script for Blender, which also "
               "gets the zoom and the lights. FILE.json holds every tuned value, and each frame's "
               "pose, lens and camera. FILE.html holds the viewer, the scene and its files; it "
               "starts with the values of --set, and replays any --take in a loop.",
    .flags = (const Flag *const[]){&flag_output, &flag_take, &flag_rate, &flag_time, &flag_size,
                                   &flag_set, &flag_allow, &flag_no_ui, NULL},
    .run = run_export,
};
