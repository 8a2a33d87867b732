// The formats of `vantage export` that hold the camera's motion: .glb, .py and .json.
#include "app/commands/commands.h"
#include "app/commands/export.h"
#include "app/export/glb.h"

static bool log_to_end(ScenePlayer *player, CameraLog *log, Error *error) {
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

char *export_json(ScenePlayer *player, const Arguments *arguments, Error *error) {
    (void)arguments;
    CameraLog log = {0};
    char *json = log_to_end(player, &log, error) ? camera_log_json(&log, player->scene) : NULL;
    camera_log_free(&log);
    return json;
}

static char *play_to_glb(ScenePlayer *player, const Arguments *arguments, bool *needs_script,
                         Error *error) {
    CameraLog log = {0};
    char *glb = NULL;
    if (log_to_end(player, &log, error)) {
        GlbScene scene = {scene_title(player->scene), scene_world(player->scene), &log,
                          player->size, arguments_number(arguments, &flag_rate, DEFAULT_RATE)};
        glb = glb_encode(&scene, error);
    }
    *needs_script = glb && glb_needs_blender_script(&log);
    camera_log_free(&log);
    return glb;
}

char *export_glb(ScenePlayer *player, const Arguments *arguments, Error *error) {
    bool needs_script;
    char *glb = play_to_glb(player, arguments, &needs_script, error);
    if (needs_script)
        fputs("The lens zooms or is shifted, which Blender's importer ignores. For Blender, export "
              "to FILE.py and run `blender --python FILE.py`.\n",
              stderr);
    return glb;
}

char *export_blender_script(ScenePlayer *player, const Arguments *arguments, Error *error) {
    char *glb = play_to_glb(player, arguments, &(bool){false}, error);
    char *script = glb ? glb_wrap_for_blender(glb) : NULL;
    arrfree(glb);
    return script;
}
