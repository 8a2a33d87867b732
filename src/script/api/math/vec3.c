// vec3: an immutable point or direction. Its arithmetic lets NaN through, as numbers do, and
// whatever uses the result refuses it.
#include "base/text.h"
#include "math/scalar.h"
#include "script/api/values.h"

static inline Vec3 operand(lua_State *L, int index) {
    const Vec3 *vector = api_test(L, index, &vec3_type);
    if (vector) return *vector;
    Vec3 point;
    if (!to_point(L, index, &point)) script_refuse(L, index, "a vec3 or {x, y, z}");
    return point;
}

static inline Vec3 factor(lua_State *L, int index) {
    const Vec3 *vector = api_test(L, index, &vec3_type);
    if (vector) return *vector;
    double number = lua_readnumber(L, index);
    if (isnan(number) && lua_type(L, index) != LUA_TNUMBER) return operand(L, index);
    return (Vec3){number, number, number};
}

static inline Vec3 self(lua_State *L) {
    return *(const Vec3 *)api_check(L, 1, &vec3_type);
}

static int give(lua_State *L, Vec3 vector) {
    push_vec3(L, vector);
    return 1;
}

static int give_number(lua_State *L, double number) {
    lua_pushnumber(L, number);
    return 1;
}

static inline double part(lua_State *L, int index) {
    int is_number;
    double number = lua_tonumberx(L, index, &is_number);
    if (!is_number) script_refuse(L, index, "three numbers");
    return number;
}

static int vec3_new(lua_State *L) {
    int count = lua_gettop(L);
    if (count == 0) return give(L, (Vec3){0});
    if (count == 1) return give(L, factor(L, 1));
    if (count > 3) script_fail(L, "vec3 wants three numbers, got %d values", count);
    return give(L, (Vec3){part(L, 1), part(L, 2), part(L, 3)});
}

static int add(lua_State *L) {
    return give(L, vec3_add(operand(L, 1), operand(L, 2)));
}

static int subtract(lua_State *L) {
    return give(L, vec3_sub(operand(L, 1), operand(L, 2)));
}

static int multiply(lua_State *L) {
    const ApiBox *right = lua_touserdata(L, 2);
    if (right && (right->type == &quat_type || right->type == &mat4_type))
        script_fail(L, "a %s goes on the left of a vec3, as in m * v", right->type->name);
    return give(L, vec3_mul(factor(L, 1), factor(L, 2)));
}

static int divide(lua_State *L) {
    Vec3 a = factor(L, 1), b = factor(L, 2);
    return give(L, (Vec3){a.x / b.x, a.y / b.y, a.z / b.z});
}

// Lua's own operator, part by part.
static int apply_to_parts(lua_State *L, int operation) {
    Vec3 a = factor(L, 1), b = factor(L, 2);
    const double operands[][2] = {{a.x, b.x}, {a.y, b.y}, {a.z, b.z}};
    for (int i = 0; i < COUNT_OF(operands); i++) {
        lua_pushnumber(L, operands[i][0]);
        lua_pushnumber(L, operands[i][1]);
        lua_arith(L, operation);
    }
    return give(L, (Vec3){lua_tonumber(L, -3), lua_tonumber(L, -2), lua_tonumber(L, -1)});
}

static int floor_divide(lua_State *L) {
    return apply_to_parts(L, LUA_OPIDIV);
}

static int modulo(lua_State *L) {
    return apply_to_parts(L, LUA_OPMOD);
}

static int power(lua_State *L) {
    return apply_to_parts(L, LUA_OPPOW);
}

static int negate(lua_State *L) {
    return give(L, vec3_sub((Vec3){0}, self(L)));
}

static int equal(lua_State *L) {
    const Vec3 *a = api_test(L, 1, &vec3_type), *b = api_test(L, 2, &vec3_type);
    lua_pushboolean(L, a && b && vec3_equal(*a, *b));
    return 1;
}

static int describe(lua_State *L) {
    Vec3 v = self(L);
    char text[128] = "";
    append_numbers(text, sizeof text, (double[]){v.x, v.y, v.z}, 3);
    lua_pushfstring(L, "vec3(%s)", text);
    return 1;
}

static int read_field(lua_State *L) {
    const double *parts = ((const ApiBox *)lua_touserdata(L, 1))->contents;
    if (lua_type(L, 2) == LUA_TSTRING) {
        const char *name = lua_tostring(L, 2);
        if (name[0] >= 'x' && name[0] <= 'z' && !name[1])
            return give_number(L, parts[name[0] - 'x']);
        return api_index_method(L, &vec3_type);
    }
    lua_Integer position = lua_tointeger(L, 2);
    return position >= 1 && position <= 3 ? give_number(L, parts[position - 1]) : 0;
}

static int refuse_change(lua_State *L) {
    script_fail(L,
                "a vec3 cannot be changed; make another, as in vec3(v.x, 2, v.z), and assign that");
}

static int length(lua_State *L) {
    return give_number(L, vec3_length(self(L)));
}

static int distance(lua_State *L) {
    return give_number(L, vec3_distance(self(L), operand(L, 2)));
}

static int dot(lua_State *L) {
    return give_number(L, vec3_dot(self(L), operand(L, 2)));
}

static int cross(lua_State *L) {
    return give(L, vec3_cross(self(L), operand(L, 2)));
}

static int normalized(lua_State *L) {
    Vec3 v = self(L);
    return give(L, vec3_normalize_or(v, vec3_is_finite(v) ? (Vec3){0} : v));
}

static int blend(lua_State *L) {
    return give(L, vec3_lerp(self(L), operand(L, 2), check_number(L, 3)));
}

static int flatten(lua_State *L) {
    Vec3 normal = lua_isnoneornil(L, 2) ? (Vec3){0, 1, 0} : operand(L, 2);
    return give(L, vec3_flatten(self(L), vec3_normalize_or(normal, (Vec3){0})));
}

static int angle(lua_State *L) {
    Vec3 a = self(L), b = operand(L, 2);
    return give_number(L, degrees(atan2(vec3_length(vec3_cross(a, b)), vec3_dot(a, b))));
}

static int unpack(lua_State *L) {
    Vec3 v = self(L);
    return give_number(L, v.x) + give_number(L, v.y) + give_number(L, v.z);
}

static const ApiField fields[] = {
    {"x", "number", "To the right; also `v[1]`."},
    {"y", "number", "Up; also `v[2]`."},
    {"z", "number", "Towards a viewer who has not turned; also `v[3]`."},
    {0},
};

static const ApiFunction methods[] = {
    {"length", length, "(): number", .help = "Its length."},
    {"distance", distance, "(other: Point): number", .help = "How far it is from another point."},
    {"dot", dot, "(other: Point): number", .help = "The dot product."},
    {"cross", cross, "(other: Point): vec3", .help = "The right-handed cross product."},
    {"normalized", normalized, "(): vec3",
     .help = "The same direction at length 1; zero stays zero."},
    {"lerp", blend, "(other: Point, t: number): vec3",
     .help = "The point a share `t` of the way to another."},
    {"flatten", flatten, "(normal?: Point): vec3",
     .help = "What is left of it in the plane across `normal`; by default, on the ground."},
    {"angle", angle, "(other: Point): number",
     .help = "The angle to another direction, from 0 to 180 degrees."},
    {"unpack", unpack, "(): number, number, number", .help = "Its x, y and z."},
    {0},
};

static const luaL_Reg metamethods[] = {
    {"__index", read_field},
    {"__add", add},
    {"__sub", subtract},
    {"__mul", multiply},
    {"__div", divide},
    {"__idiv", floor_divide},
    {"__mod", modulo},
    {"__pow", power},
    {"__unm", negate},
    {"__eq", equal},
    {"__newindex", refuse_change},
    {"__tostring", describe},
    {"__concat", value_concat},
    {0},
};

static const ApiType description = {
    .name = "vec3",
    .tag = &vec3_type,
    .help = "A point or a direction that never changes. It has `+`, `-`, `==` and `..`; `*`, `/`, "
            "`//`, `%` and `^` take a number, or work part by part with another vector.",
    .fields = fields,
    .methods = methods,
    .metamethods = metamethods,
    .operators =
        (const char *const[]){"add(Point): vec3", "sub(Point): vec3", "mul(number|vec3): vec3",
                              "div(number|vec3): vec3", "idiv(number|vec3): vec3",
                              "mod(number|vec3): vec3", "pow(number|vec3): vec3", "unm: vec3",
                              "concat(any): string", NULL},
};

static const ApiFunction functions[] = {
    {"vec3", vec3_new, "(x?: number|Point, y?: number, z?: number): vec3",
     .help = "Makes a vector from three numbers, from a point, or from one number for all three "
             "parts."},
    {0},
};

const ApiArea vec3_area = {
    .title = "Vectors",
    .help = "Vectors are in double precision. Wherever one is wanted, `{x, y, z}` will do.",
    .functions = functions,
    .types = (const ApiType *const[]){&description, NULL},
};
