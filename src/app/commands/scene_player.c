#include "app/commands/scene_player.h"

#include "app/commands/commands.h"
#include "app/commands/offscreen.h"
#include "app/starter.h"
#include "script/scene.h"
#include "session/take_file.h"
#include "system/file.h"

static Scene *open_scene(const ScenePlayer *player, const Arguments *arguments, Error *error) {
    char found[PATH_CAPACITY];
    SceneConfig config =
        command_scene_config(arguments, starter_scene_in(arguments->operands[0], found));
    config.state = player->take.scene_state;
    config.width = player->take_player.input.now.viewport.width;
    config.height = player->take_player.input.now.viewport.height;
    // A picture has its note only with --notes. A trace or an export lays the scene out as the
    // window does.
    bool is_picture = arguments->command != &command_trace && arguments->command != &command_export;
    config.hide_readout = arguments_have(arguments, &flag_no_ui);
    config.hide_note =
        config.hide_readout || (is_picture && !arguments_have(arguments, &flag_notes));
    return scene_start(&config, &player->take_player.input, error);
}

bool scene_player_open(ScenePlayer *player, const Arguments *arguments, double default_seconds,
                       Error *error) {
    *player = (ScenePlayer){0};
    const char *take_path = arguments_text(arguments, &flag_take, NULL);
    if (take_path && !take_read(&player->take, take_path, error)) return false;

    Viewport recorded = player->take.has_start ? player->take.start.viewport : DEFAULT_VIEWPORT;
    if (recorded.width < 1 || recorded.height < 1) recorded = DEFAULT_VIEWPORT;
    player->size = arguments_size(arguments, &flag_size, recorded);
    double seconds = take_path ? WHOLE_TAKE : default_seconds;
    player->take_player = take_player_start(
        &player->take, (FrameTiming){.rate = arguments_number(arguments, &flag_rate, 0)},
        arguments_number(arguments, &flag_time, seconds), player->size);

    player->scene = open_scene(player, arguments, error);
    if (player->scene) return true;
    scene_player_close(player);
    return false;
}

void scene_player_close(ScenePlayer *player) {
    scene_free(player->scene);
    take_player_free(&player->take_player);
    take_free(&player->take);
}

PlayResult scene_player_step(ScenePlayer *player, Error *error) {
    if (!take_player_next(&player->take_player)) return PLAY_ENDED;
    return scene_step(player->scene, &player->take_player.input, player->take_player.dt, error)
               ? PLAY_STEPPED
               : PLAY_FAILED;
}

bool scene_player_write(const ScenePlayer *player, const char *path, const void *bytes, size_t size,
                        Error *error) {
    FileStamp output = file_stamp(path);
    int count;
    const SourceFile *files = scene_files(player->scene, &count);
    for (int i = 0; i < count && output.kind == FILE_REGULAR; i++)
        if (file_stamp_equal(output, file_stamp(files[i].path)))
            return error_at(error, path, 0,
                            "not written: the scene reads this file; give -o another name");
    return file_replace(path, bytes, size, error);
}
