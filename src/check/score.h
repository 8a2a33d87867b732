// Measures how a camera moves, step by step, and scores how well it follows its target. Both
// structs are plain values that start as {0}. Metres, seconds and degrees.
#pragma once

#include "check/score_rows.h"
#include "script/scene.h"

// A turn counts towards a jolt by how it moves the point this far in front of the eye.
#define JOLT_REACH 3.0

// The view on screen over one step, and the active camera's target.
typedef struct Motion {
    View view;
    int camera;    // The active one's number.
    bool switched; // To that camera, in this step.
    bool cut;      // The view jumped by design: to another camera, or after a teleport.
    double speed, turn_rate;
    Vec3 velocities[2]; // Of the eye, and of a point a few metres in front of it.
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
    bool hidden; // In the last step.

    // Motion's velocities smoothed once and twice. Their difference gives an acceleration that
    // stays finite across a jump of the view, and hardly depends on the frame rate.
    Vec3 smoothed[2], twice_smoothed[2];
    double seconds, squared_acceleration; // Both summed over time.
} Scorer;

// The motion in the scene's last step. A step with dt = 0, or a cut, has none.
Motion motion_measure(const Motion *before, const Scene *scene, double dt);

static inline bool shape_is_see_through(const Shape *shape) {
    return shape->color.a < 128;
}

// Whether a point is behind a solid that is not see-through, or out of the picture.
bool target_is_hidden(Vec3 target, const View *view, const World *world, Viewport viewport);

void scorer_add_step(Scorer *scorer, const Motion *motion, const Scene *scene, const Input *input,
                     double dt);
