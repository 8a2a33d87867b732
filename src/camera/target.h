// What a camera, a stage or a zone watches: a point, a character, or a list of those. A Target is a
// plain value, and {0} is none. It borrows its characters, which last as long as their scene, so it
// always tells where they are now. Metres and seconds.
#pragma once

#include "math/vec3.h"

typedef struct Character Character;

enum { TARGET_MEMBER_LIMIT = 16 };

typedef struct TargetMember {
    const Character *character; // NULL for a point.
    Vec3 point;
} TargetMember;

typedef struct Target {
    int count;
    TargetMember members[TARGET_MEMBER_LIMIT];
} Target;

static inline Target target_at(Vec3 point) {
    return (Target){1, {{.point = point}}};
}

// The point that it stands for: that at three quarters of a character's height, or the middle of
// the box around such points. The target must not be empty.
Vec3 target_point(const Target *target);

// One of the 8 corners of the box around a character's whole body; or just the point.
Vec3 target_member_corner(TargetMember member, int corner);

// Whether it has a character, and so may move with no assignment.
bool target_is_live(const Target *target);

// Whether one of its characters was teleported in this frame, so that a camera should cut, not lag.
bool target_has_teleported(const Target *target);
