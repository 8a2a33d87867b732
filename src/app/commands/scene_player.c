#include "app/commands/scene_player.h"

#include "app/commands/commands.h"
#include "app/commands/offscreen.h"
#include "app/starter.h"
#include "base/text.h"
#include "edit/lua/lua_scan.h"
#include "script/scene.h"
#include "session/take_file.h"
#include "system/file.h"
#include "system/path.h"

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
    const char *take_path = arguments_text(arguments, &flag_take, NULL);
    *player = (ScenePlayer){.take_path = take_path};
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

bool scene_player_finish(ScenePlayer *player, Error *error) {
    PlayResult result = PLAY_STEPPED;
    while (result == PLAY_STEPPED) result = scene_player_step(player, error);
    return result == PLAY_ENDED;
}

// Whether a string in some Lua is the path of `output`, relative to a folder.
static bool names_file(LuaText lua, const char *folder, const char *output) {
    char name[PATH_CAPACITY], path[PATH_CAPACITY];
    for (Token token = scan_token(lua, 0); token.kind != TOKEN_END;
         token = scan_token(lua, token.span.end)) {
        if (token.kind != TOKEN_STRING) continue;
        span_copy(name, sizeof name, lua, scan_string_contents(lua, token.span));
        if (text_equal_any_case(path_name(name), path_name(output)) &&
            path_join(path, folder, name) && file_stamp_equal(file_stamp(path), file_stamp(output)))
            return true;
    }
    return false;
}

// A file that it only names may be read after the moment that is played to.
static bool is_read_by(const Scene *scene, const char *output) {
    int count;
    FileStamp stamp = file_stamp(output);
    const SourceFile *files = scene_files(scene, &count);
    for (int i = 0; i < count; i++)
        if (file_stamp_equal(stamp, file_stamp(files[i].path))) return true;

    char folder[PATH_CAPACITY];
    path_folder(folder, scene_path(scene));
    const Source *sources = scene_sources(scene, &count);
    for (int i = 0; i < count; i++)
        if (path_has_extension(sources[i].path, ".lua") &&
            names_file((LuaText){sources[i].bytes, sources[i].size}, folder, output))
            return true;
    return false;
}

bool scene_player_check_output(const ScenePlayer *player, const char *path, Error *error) {
    FileStamp output = file_stamp(path);
    if (output.kind != FILE_REGULAR) return true;
    bool is_take = player->take_path && file_stamp_equal(output, file_stamp(player->take_path));
    if (!is_take && !is_read_by(player->scene, path)) return true;
    return error_at(error, path, 0, "not written: %s; give -o another name",
                    is_take ? "this file is the take" : "the scene reads this file");
}

bool scene_player_write(const ScenePlayer *player, const char *path, const void *bytes, size_t size,
                        Error *error) {
    return scene_player_check_output(player, path, error) && file_replace(path, bytes, size, error);
}
