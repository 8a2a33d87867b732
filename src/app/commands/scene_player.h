// A scene and the take that drives it, for `trace`, `export`, `shot` and `bench`. It obeys --take,
// --rate, --time, --size, --set and --allow. A ScenePlayer owns the scene and the take, and must
// not be moved while it is open.
#pragma once

#include "app/arguments.h"
#include "input/take_player.h"

typedef struct Scene Scene;

typedef struct ScenePlayer {
    Scene *scene;
    Take take;
    const char *take_path; // NULL with no --take.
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

// Makes all the steps that are left.
bool scene_player_finish(ScenePlayer *player, Error *error);

// Fails if `path`, which a command means to write, is one of its inputs: the take, or a file that
// the scene has read or that its text names, such as a model or a texture.
bool scene_player_check_output(const ScenePlayer *player, const char *path, Error *error);

// file_replace, if that check passes.
bool scene_player_write(const ScenePlayer *player, const char *path, const void *bytes, size_t size,
                        Error *error);
