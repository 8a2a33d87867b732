// damp, spring and the like: the built-in controllers' own smoothing, for scripts.
#include "math/scalar.h"
#include "math/smooth.h"
#include "script/api/options.h"

// A number is taken as the x of a point, so that one body serves both.
typedef struct Amount {
    Vec3 value;
    bool is_point;
} Amount;

static Amount check_amount(lua_State *L, int index) {
    if (lua_type(L, index) == LUA_TNUMBER) return (Amount){.value.x = check_number(L, index)};
    Vec3 point;
    if (!to_point(L, index, &point)) script_refuse(L, index, "a number or a point");
    return (Amount){check_point(L, index), true};
}

static Vec3 check_like(lua_State *L, int index, Amount first) {
    return first.is_point ? check_point(L, index) : (Vec3){.x = check_number(L, index)};
}

static void push_like(lua_State *L, Vec3 value, Amount first) {
    if (first.is_point)
        push_vec3(L, value);
    else
        lua_pushnumber(L, value.x);
}

static int call_damp(lua_State *L) {
    double half_life = check_seconds(L, 3), dt = check_seconds(L, 4);
    const Quat *rotation = api_test(L, 1, &quat_type);
    if (rotation) {
        push_quat(L,
                  quat_slerp(*rotation, check_rotation(L, 2), 1 - damp_remainder(half_life, dt)));
        return 1;
    }
    Amount from = check_amount(L, 1);
    Vec3 goal = check_like(L, 2, from);
    Vec3 was = lua_isnoneornil(L, 5) ? goal : check_like(L, 5, from);
    Vec3 gap = damp_lag_vec3(vec3_sub(was, from.value), vec3_sub(goal, was), half_life, dt);
    push_like(L, vec3_sub(goal, gap), from);
    return 1;
}

static int call_spring(lua_State *L) {
    Amount from = check_amount(L, 1);
    Vec3 value = from.value, velocity = check_like(L, 2, from), goal = check_like(L, 3, from);
    double half_life = check_seconds(L, 4), dt = check_seconds(L, 5);
    spring(&value.x, &velocity.x, goal.x, half_life, dt);
    spring(&value.y, &velocity.y, goal.y, half_life, dt);
    spring(&value.z, &velocity.z, goal.z, half_life, dt);
    push_like(L, value, from);
    push_like(L, velocity, from);
    return 2;
}

static int call_damp_angle(lua_State *L) {
    double from = check_number(L, 1), to = check_number(L, 2), half_life = check_seconds(L, 3);
    lua_pushnumber(L, damp_angle(from, to, half_life, check_seconds(L, 4)));
    return 1;
}

static int call_wrap_angle(lua_State *L) {
    lua_pushnumber(L, angle_wrap(check_number(L, 1)));
    return 1;
}

static int call_angle_difference(lua_State *L) {
    double from = check_number(L, 1);
    lua_pushnumber(L, angle_wrap(check_number(L, 2) - from));
    return 1;
}

static int call_ease(lua_State *L) {
    lua_pushnumber(L, ease(check_number(L, 1)));
    return 1;
}

static int call_clamp(lua_State *L) {
    double value = check_number(L, 1), low = check_number(L, 2), high = check_number(L, 3);
    if (high < low) script_refuse(L, 3, "a number that is at least `low`");
    lua_pushvalue(L, value < low ? 2 : value > high ? 3 : 1);
    return 1;
}

static int call_lerp(lua_State *L) {
    Amount from = check_amount(L, 1);
    Vec3 to = check_like(L, 2, from);
    push_like(L, vec3_lerp(from.value, to, check_number(L, 3)), from);
    return 1;
}

// clang-format off
static const ApiFunction functions[] = {
    {"damp", call_damp, "(value: any, goal: any, half_life: number, dt: number, last_goal?: any): any",
     .help = "Moves a number, a point or a quat towards a goal, closing half the gap in each half-life. "
             "Given where a moving goal was a step ago, it trails by the same distance at any frame rate."},
    {"spring", call_spring, "(value: any, velocity: any, goal: any, half_life: number, dt: number): any, any",
     .help = "The next value and velocity, as numbers or points, of a critically damped spring. From rest "
             "it starts gently, is half way after a half-life, and never overshoots."},
    {"damp_angle", call_damp_angle, "(angle: number, goal: number, half_life: number, dt: number): number",
     .help = "`damp` for degrees, the short way round."},
    {"wrap_angle", call_wrap_angle, "(angle: number): number",
     .help = "The same angle, above -180 and at most 180."},
    {"angle_difference", call_angle_difference, "(from: number, to: number): number",
     .help = "The shortest turn from one angle to another, in degrees."},
    {"ease", call_ease, "(t: number): number",
     .help = "Rises from 0 to 1 as `t` does, starting and ending at rest: the curve of a blend."},
    {"lerp", call_lerp, "(from: any, to: any, t: number): any",
     .help = "The number or point that is the share `t` of the way from one to the other."},
    {"clamp", call_clamp, "(value: number, low: number, high: number): number",
     .help = "The nearest number from `low` to `high`."},
    {0},
};
// clang-format on

const ApiArea smoothing_area = {
    .title = "Smoothing and angles",
    .help = "These run the same code as the built-in controllers, and give the same motion at any "
            "frame rate. A half-life is in seconds, and 0 means at once.",
    .functions = functions,
};
