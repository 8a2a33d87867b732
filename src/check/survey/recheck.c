#include "check/survey/recheck.h"

bool recheck_start(Recheck *recheck, SceneOpener opener, const Avatar *avatar, const Take *take,
                   Error *error) {
    *recheck = (Recheck){.scene = opener.open(opener.context, take->scene_state, error)};
    if (!recheck->scene) return false;
    recheck->player =
        take_player_start(take, (FrameTiming){.rate = SURVEY_RATE}, WHOLE_TAKE, DEFAULT_VIEWPORT);
    recheck->watch = fault_watch_start(avatar, recheck->scene, &recheck->player);
    return true;
}

bool recheck_step(Recheck *recheck) {
    Error error;
    if (take_player_next(&recheck->player) &&
        fault_watch_step(&recheck->watch, recheck->scene, &recheck->player, &error))
        return true;
    fault_watch_finish(&recheck->watch);
    return false;
}

void recheck_free(Recheck *recheck) {
    scene_free(recheck->scene);
    take_player_free(&recheck->player);
    fault_watch_free(&recheck->watch);
    *recheck = (Recheck){0};
}
