// Watches a scene being played at SURVEY_RATE for every kind of fault. It sees only the scene and
// its input, so a take that is played again gives the same faults. It owns its array.
#pragma once

#include "check/survey/body_watch.h"
#include "check/survey/view_watch.h"
#include "input/take_player.h"

typedef struct FaultWatch {
    Avatar avatar;
    BodyWatch body;
    ViewWatch view;
    Fault *faults;     // In the order that they ended: an stb_ds array.
    bool body_is_lost; // It fell or is stuck, as `loss` says, so there is no more to see.
    Fault loss;
} FaultWatch;

// For a scene that has just made its first frame.
FaultWatch fault_watch_start(const Avatar *avatar, const Scene *scene, const TakePlayer *player);
void fault_watch_free(FaultWatch *watch);

// Steps the scene with the player's latest input, and looks at the result.
bool fault_watch_step(FaultWatch *watch, Scene *scene, const TakePlayer *player, Error *error);

// Adds the faults that are still going on.
void fault_watch_finish(FaultWatch *watch);

// The worst of its faults that has the kind and the place of another; NULL if there is none.
const Fault *fault_watch_find(const FaultWatch *watch, const Fault *like);
