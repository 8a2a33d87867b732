#include "script/api/camera/target_value.h"

#include "camera/camera.h"
#include "script/api/values.h"

const ApiType character_type = {.name = "Character"};

static bool to_member(lua_State *L, int index, TargetMember *member) {
    *member = (TargetMember){.character = api_test(L, index, &character_type)};
    return member->character ||
           (to_point(L, index, &member->point) && vec3_length(member->point) <= CAMERA_EXTENT);
}

bool to_target(lua_State *L, int index, Target *target) {
    index = lua_absindex(L, index);
    target->count = 1;
    if (to_member(L, index, &target->members[0])) return true;
    lua_Unsigned count = is_list(L, index) ? lua_rawlen(L, index) : 0;
    for (target->count = 0; (lua_Unsigned)target->count < count; target->count++) {
        TargetMember member;
        lua_rawgeti(L, index, target->count + 1);
        bool is_member = to_member(L, -1, &member);
        lua_pop(L, 1);
        if (!is_member) return false;
        if (target->count == TARGET_MEMBER_LIMIT)
            script_fail(L, "too many targets in one list: the limit is %d", TARGET_MEMBER_LIMIT);
        target->members[target->count] = member;
    }
    return count > 0;
}

Target check_target(lua_State *L, int index, const char *name) {
    Target target = {0};
    char got[DESCRIPTION_CAPACITY];
    if (!to_target(L, index, &target))
        script_fail(L, "'%s' wants a character, a point {x, y, z} or a list of those, got %s", name,
                    script_describe(L, index, got));
    return target;
}

static void push_member(lua_State *L, TargetMember member) {
    if (member.character)
        lua_rawgetp(L, LUA_REGISTRYINDEX, member.character);
    else
        push_vec3(L, member.point);
}

void push_target(lua_State *L, const Target *target) {
    if (target->count == 0) {
        lua_pushnil(L);
    } else if (target->count == 1) {
        push_member(L, target->members[0]);
    } else {
        lua_createtable(L, target->count, 0);
        for (int i = 0; i < target->count; i++) {
            push_member(L, target->members[i]);
            lua_rawseti(L, -2, i + 1);
        }
    }
}
