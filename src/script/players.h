// Whom a scene's user plays, for the tools that watch a scene from outside.
#pragma once

#include "camera/motion/character.h"
#include "script/scene_types.h"

// Of the characters that take input, the first that the active camera watches, or else the first.
// With none of those, a character that the camera watches, as a script may steer it. May be NULL.
const Character *scene_player(const Scene *scene);

// Whether a character that the active camera watches was teleported in the last step.
bool scene_subject_teleported(const Scene *scene);

// Whether the `target` option of one of a scene's cameras holds a character.
bool camera_targets_character(const Camera *camera);
