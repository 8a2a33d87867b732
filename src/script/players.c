#include "script/players.h"

#include "script/api/actors/character_value.h"
#include "script/api/camera/camera_value.h"

static bool has_member(const Target *target, const Character *character) {
    for (int i = 0; i < target->count; i++)
        if (target->members[i].character == character) return true;
    return false;
}

static bool watches(const CameraValue *camera, const Character *character) {
    for (int i = 0; i < camera->stages.count; i++)
        if (has_member(&camera->stages.at[i]->stage.target, character)) return true;
    return has_member(&camera->target, character);
}

const Character *scene_player(const Scene *scene) {
    const CameraValue *camera = camera_value_of(active_camera(scene));
    const Character *best = NULL;
    int best_rank = 0;
    for (int i = 0; i < arrlen(scene->characters); i++) {
        const CharacterValue *value = scene->characters[i];
        int rank = 2 * value->takes_input + watches(camera, &value->character);
        if (rank <= best_rank) continue;
        best = &value->character;
        best_rank = rank;
    }
    return best;
}

bool scene_subject_teleported(const Scene *scene) {
    for (int i = 0; i < arrlen(scene->characters); i++) {
        const Character *character = &scene->characters[i]->character;
        if (character->teleported && watches(camera_value_of(active_camera(scene)), character))
            return true;
    }
    return false;
}

bool camera_targets_character(const Camera *camera) {
    return target_is_live(&camera_value_of(camera)->target);
}
