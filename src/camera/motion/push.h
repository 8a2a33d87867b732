// How moving solids move a hull. The solids' last frame is played again in short steps, so that
// none can pass through the hull at any frame rate. Solids that stood still stop it as usual.
#pragma once

#include "camera/camera.h"
#include "camera/motion/slide.h"

// True once for each frame that a world draws, however often a camera is stepped in it. `seen`
// belongs to one hull, and starts at 0.
bool push_is_due(const Collider *collider, uint64_t *seen);

// How a platform moved a point that stood on it.
typedef struct Carry {
    Vec3 move;
    double turn; // Degrees about the up axis.
} Carry;

// Zero if the platform is NULL, or has jumped at that point.
Carry push_carry(const Collider *collider, const Mover *platform, Vec3 point, Vec3 up);

// Where the solids' last move leaves a hull, which the ground has meanwhile moved by `carry`.
Vec3 push_hull(const Collider *collider, const Hull *hull, Vec3 position, Vec3 carry);

// One step of an eye that collides as a sphere. Solids push it, or carry and turn it if it rests on
// one. Then it slides by `move`, and `velocity` loses the part that presses into a solid.
void push_and_slide(Camera *camera, const Collider *collider, uint64_t *seen, double radius,
                    Vec3 move, Vec3 *velocity);
