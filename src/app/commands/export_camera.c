// The formats of `vantage export` that hold the camera's motion: .glb, .py and .json.
#include "app/commands/commands.h"
#include "app/commands/export.h"
#include "app/export/glb.h"

static bool play_to_end(ScenePlayer *player, CameraLog *log, Error *error) {
    const TakePlayer *take = &player->take_player;
    double step = take_player_peek(take); // A recording's steps vary, so the log checks them.
    bool is_fixed = take->timing.rate > 0 || !player->take.has_start;
    if (is_fixed && step > 0 && !camera_log_check_count(take->end / step, error)) return false;
    PlayResult result = PLAY_STEPPED;
    while (result == PLAY_STEPPED) {
        if (!camera_log_add(log, player->scene, error)) return false;
        result = scene_player_step(player, error);
    }
    return result == PLAY_ENDED;
}

bool export_json(ScenePlayer *player, const Arguments *arguments, const char *path, Error *error) {
    (void)arguments;
    CameraLog log = {0};
    char *json = play_to_end(player, &log, error) ? camera_log_json(&log, player->scene) : NULL;
    bool written = json && scene_player_write(player, path, json, strlen(json), error);
    free(json);
    camera_log_free(&log);
    return written;
}

static char *play_to_glb(ScenePlayer *player, const Arguments *arguments, CameraLog *log,
                         Error *error) {
    if (!play_to_end(player, log, error)) return NULL;
    GlbScene scene = {scene_title(player->scene), scene_world(player->scene), log, player->size,
                      arguments_number(arguments, &flag_rate, DEFAULT_RATE)};
    return glb_encode(&scene, error);
}

bool export_glb(ScenePlayer *player, const Arguments *arguments, const char *path, Error *error) {
    CameraLog log = {0};
    char *glb = play_to_glb(player, arguments, &log, error);
    bool written = glb && scene_player_write(player, path, glb, arrlenu(glb), error);
    if (written && glb_needs_blender_script(&log))
        fputs("The lens zooms or is shifted, which Blender's importer ignores. For Blender, export "
              "to FILE.py and run `blender --python FILE.py`.\n",
              stderr);
    arrfree(glb);
    camera_log_free(&log);
    return written;
}

bool export_blender_script(ScenePlayer *player, const Arguments *arguments, const char *path,
                           Error *error) {
    CameraLog log = {0};
    char *glb = play_to_glb(player, arguments, &log, error);
    char *script = glb ? glb_wrap_for_blender(glb) : NULL;
    bool written = script && scene_player_write(player, path, script, arrlenu(script), error);
    arrfree(script);
    arrfree(glb);
    camera_log_free(&log);
    return written;
}
