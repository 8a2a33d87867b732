// Plays a take on a fresh load of the scene, a step at a time, to see whether it shows a fault. A
// Recheck borrows its take, and owns the rest.
#pragma once

#include "check/survey/fault_watch.h"

// How a survey gets its scenes. `open` loads one at the default viewport, from a saved state or
// with NULL from its start, and makes its first frame. Several threads may call it at once.
typedef struct SceneOpener {
    Scene *(*open)(void *context, const char *state, Error *error);
    void *context;
    bool is_bare_model;
} SceneOpener;

typedef struct Recheck {
    Scene *scene; // NULL while none is under way.
    TakePlayer player;
    FaultWatch watch;
} Recheck;

bool recheck_start(Recheck *recheck, SceneOpener opener, const Avatar *avatar, const Take *take,
                   Error *error);

// False once the take has ended or the script has failed. Then ask fault_watch_find.
bool recheck_step(Recheck *recheck);

void recheck_free(Recheck *recheck);
