#include "camera/target.h"

#include "camera/motion/character.h"

static Vec3 point_of(TargetMember member) {
    return member.character ? character_focus(member.character) : member.point;
}

Vec3 target_point(const Target *target) {
    Vec3 low = point_of(target->members[0]), high = low;
    for (int i = 1; i < target->count; i++) {
        Vec3 point = point_of(target->members[i]);
        low = (Vec3){fmin(low.x, point.x), fmin(low.y, point.y), fmin(low.z, point.z)};
        high = (Vec3){fmax(high.x, point.x), fmax(high.y, point.y), fmax(high.z, point.z)};
    }
    return vec3_lerp(low, high, 0.5);
}

Vec3 target_member_corner(TargetMember member, int corner) {
    const Character *character = member.character;
    if (!character) return member.point;
    double radius = character->body.radius;
    return vec3_add(character->at,
                    (Vec3){corner & 1 ? radius : -radius, corner & 2 ? character->height : 0,
                           corner & 4 ? radius : -radius});
}

bool target_is_live(const Target *target) {
    for (int i = 0; i < target->count; i++)
        if (target->members[i].character) return true;
    return false;
}

bool target_has_teleported(const Target *target) {
    for (int i = 0; i < target->count; i++)
        if (target->members[i].character && target->members[i].character->teleported) return true;
    return false;
}
