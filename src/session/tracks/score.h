// Measures how a camera moves, step by step, and scores how well it follows its target. Both
// structs are plain values that start as {0}. Metres, seconds and degrees.
#pragma once

#include "script/scene.h"
#include "session/status.h"

// The view on screen over one step, and the active camera's target.
typedef struct Motion {
    View view;
    int camera;    // The active one's number.
    bool switched; // To that camera, in this step.
    double speed, turn_rate;
    bool has_target;
    Vec3 target;
} Motion;

typedef struct Scorer {
    Score score;
    int follower; // The number of the camera whose target is scored; 0 for none of the file's.
    bool has_target;
    Vec3 target;
    double unprompted;  // How long neither the user nor the target has given a reason to move.
    Vec3 resting_place; // Of the target, in the camera's frame, when both were last still.
    bool target_has_moved;
} Scorer;

// The motion in the scene's last step. A step with dt = 0, or a cut, has none.
Motion motion_measure(const Motion *before, const Scene *scene, double dt);

void scorer_add_step(Scorer *scorer, const Motion *motion, const Scene *scene, const Input *input,
                     double dt);
