// Plays a scene with no window, as --take, --rate, --time, --size, --set and --allow ask. It is
// what `trace`, `shot` and `bench` share. A Play must not be moved while it is open.
#pragma once

#include "app/arguments.h"
#include "input/take_player.h"

typedef struct Scene Scene;

typedef struct Play {
    Scene *scene;
    Take take;
    TakePlayer player;
    Viewport size; // --size, or else the recording's viewport, or else the default.
} Play;

typedef enum PlayResult { PLAY_STEPPED, PLAY_ENDED, PLAY_FAILED } PlayResult;

// Loads the scene that the first operand names and makes its first step, with dt = 0. With neither
// --time nor --take it will play for `default_seconds`. After a failure there is nothing to close.
bool play_open(Play *play, const Arguments *arguments, double default_seconds, Error *error);
void play_close(Play *play);

PlayResult play_step(Play *play, Error *error);
