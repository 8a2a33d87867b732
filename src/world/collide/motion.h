// Works out how the solids made in `draw` moved between two frames. Shapes have no identity, so a
// solid is matched with the one on the frame before that is most like it and nearest to it.
// Metres and seconds. A zeroed tracker is empty, and a tracker owns its arrays.
#pragma once

#include "base/memory.h"
#include "world/mesh.h"

// A surface that moves faster than this, in metres a second, has jumped, and moves no body.
#define MOTION_JUMP_SPEED 120.0

// A solid that moved, turned or changed size in the last frame.
typedef struct Mover {
    Shape before, after; // They differ only in position, rotation and size.
    double radius;       // Of a sphere about its position that holds it throughout.
    double turn;         // In radians.
    double growth;       // The farthest that the change of size moved any point.
} Mover;

typedef struct TrackedSolid TrackedSolid;

typedef struct MotionTracker {
    Mover *movers;      // An array, in order of their shapes' ids.
    double dt;          // How long their moves took.
    uint64_t frame;     // How many frames have been tracked.
    size_t solid_count; // In the last frame, moving or not.

    TrackedSolid *current, *previous; // Arrays, private to motion.c.
    uint32_t *unmatched;              // An array of indices into `previous`, in the order of `bvh`.
    Bvh bvh;
} MotionTracker;

// Takes the solids of a new frame, in order of id, and flags those that moved with SHAPE_MOVED.
void motion_track(MotionTracker *tracker, Shape *solids, size_t count, const Mesh *meshes,
                  double dt);

void motion_free(MotionTracker *tracker);

// Whether a point that moved this far in the last frame has jumped.
static inline bool motion_is_jump(const MotionTracker *tracker, Vec3 move) {
    return vec3_length(move) > MOTION_JUMP_SPEED * tracker->dt;
}

// The velocity of a point on a shape; zero if the shape stood still, is new or has jumped.
Vec3 motion_velocity(const MotionTracker *tracker, const Shape *shape, Vec3 point);

// The solid part of the way through its move, from 0 to 1.
Shape mover_at(const Mover *mover, double share);

// Where a point that is fixed to a shape ends up, when the shape takes another place and size.
Vec3 motion_map_point(const Shape *from, const Shape *to, Vec3 point);
