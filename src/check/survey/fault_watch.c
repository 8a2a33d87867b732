#include "check/survey/fault_watch.h"

static void look(FaultWatch *watch, const Scene *scene, const TakePlayer *player) {
    if (watch->body_is_lost) return;
    watch->body_is_lost = body_watch_step(&watch->body, &watch->avatar, scene, &player->input,
                                          player->time, &watch->loss);
    view_watch_step(&watch->view, scene, &player->input, watch->body.stance, player->time,
                    &watch->faults);
    if (watch->body_is_lost) arrput(watch->faults, watch->loss);
}

FaultWatch fault_watch_start(const Avatar *avatar, const Scene *scene, const TakePlayer *player) {
    FaultWatch watch = {.avatar = *avatar};
    look(&watch, scene, player);
    return watch;
}

void fault_watch_free(FaultWatch *watch) {
    arrfree(watch->faults);
}

bool fault_watch_step(FaultWatch *watch, Scene *scene, const TakePlayer *player, Error *error) {
    if (!scene_step(scene, &player->input, player->dt, error)) return false;
    look(watch, scene, player);
    return true;
}

void fault_watch_finish(FaultWatch *watch) {
    view_watch_finish(&watch->view, &watch->faults);
}

const Fault *fault_watch_find(const FaultWatch *watch, const Fault *like) {
    const Fault *worst = NULL;
    for (int i = 0; i < arrlen(watch->faults); i++) {
        const Fault *fault = &watch->faults[i];
        if (fault->kind == like->kind && vec3_distance(fault->at, like->at) < FAULT_REACH &&
            (!worst || fault->size > worst->size))
            worst = fault;
    }
    return worst;
}
