// A scene and the take that drives it, for `trace`, `shot` and `bench`, as --take, --rate, --time,
// --size, --set and --allow ask. A ScenePlayer owns both, and must not be moved while it is open.
#pragma once

#include "app/arguments.h"
#include "input/take_player.h"

typedef struct Scene Scene;

typedef struct ScenePlayer {
    Scene *scene;
    Take take;
    TakePlayer take_player;
    Viewport size; // --size, or else the recording's viewport, or else the default.
} ScenePlayer;

typedef enum PlayResult { PLAY_STEPPED, PLAY_ENDED, PLAY_FAILED } PlayResult;

// Loads the scene that the first operand names and makes its first step, with dt = 0. With neither
// --time nor --take it will play for `default_seconds`. After a failure there is nothing to close.
bool scene_player_open(ScenePlayer *player, const Arguments *arguments, double default_seconds,
                       Error *error);
void scene_player_close(ScenePlayer *player);

PlayResult scene_player_step(ScenePlayer *player, Error *error);

// Writes a command's output as file_replace does, but refuses a file that the scene has read, such
// as its model or a texture.
bool scene_player_write(const ScenePlayer *player, const char *path, const void *bytes, size_t size,
                        Error *error);
