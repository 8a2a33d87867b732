#include "camera/target.h"

#include "camera/motion/character.h"

Vec3 target_member_point(TargetMember member) {
    return member.character ? character_focus(member.character) : member.point;
}

Vec3 target_point(const Target *target) {
    Vec3 low = target_member_point(target->members[0]), high = low;
    for (int i = 1; i < target->count; i++) {
        Vec3 point = target_member_point(target->members[i]);
        low = (Vec3){fmin(low.x, point.x), fmin(low.y, point.y), fmin(low.z, point.z)};
        high = (Vec3){fmax(high.x, point.x), fmax(high.y, point.y), fmax(high.z, point.z)};
    }
    return vec3_lerp(low, high, 0.5);
}

Box target_member_box(TargetMember member) {
    const Character *character = member.character;
    if (!character) return box_around(member.point, (Vec3){0});
    Vec3 half = {character->body.radius, character->height / 2, character->body.radius};
    return box_around(vec3_add(character->at, (Vec3){0, half.y, 0}), half);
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
