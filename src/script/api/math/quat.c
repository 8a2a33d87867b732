// quat: an immutable rotation, which is always of unit length.
#include "script/api/options.h"

static Quat self(lua_State *L) {
    return *(const Quat *)api_check(L, 1, &quat_type);
}

static int give(lua_State *L, Quat rotation) {
    push_quat(L, rotation);
    return 1;
}

static int quat_new(lua_State *L) {
    if (lua_isnone(L, 1)) return give(L, QUAT_IDENTITY);
    if (lua_type(L, 1) != LUA_TNUMBER) return give(L, check_rotation(L, 1));
    double parts[4];
    for (int i = 0; i < 4; i++) parts[i] = check_number(L, i + 1);
    if (!push_quat_parts(L, parts)) script_fail(L, "a quat cannot be made from zeros");
    return 1;
}

static int from_axis(lua_State *L) {
    return give(L, quat_from_axis(check_point(L, 1), check_number(L, 2)));
}

static int from_angles(lua_State *L) {
    Angles angles = {check_number(L, 1), check_number_or(L, 2, 0), check_number_or(L, 3, 0)};
    return give(L, quat_from_angles(angles));
}

static int looking(lua_State *L) {
    Vec3 up = lua_isnoneornil(L, 2) ? (Vec3){0, 1, 0} : check_point(L, 2);
    return give(L, quat_looking(check_point(L, 1), up));
}

static int between(lua_State *L) {
    return give(L, quat_between(check_point(L, 1), check_point(L, 2)));
}

static int multiply(lua_State *L) {
    const Quat *outer = api_test(L, 1, &quat_type);
    if (!outer) script_fail(L, "a quat goes on the left of a point, as in q * v");
    Quat rotation = *outer;
    const Matrix *matrix = api_test(L, 2, &mat4_type);
    if (matrix) {
        Matrix turn = matrix_from_pose((Vec3){0}, rotation),
               product = matrix_multiply(&turn, matrix);
        push_matrix(L, &product);
        return 1;
    }
    const Quat *inner = api_test(L, 2, &quat_type);
    if (inner) return give(L, quat_multiply(rotation, *inner));
    Vec3 vector;
    if (!to_point(L, 2, &vector)) script_refuse(L, 2, "a quat, a mat4 or a point");
    push_vec3(L, quat_rotate(rotation, vector));
    return 1;
}

static int negate(lua_State *L) {
    return give(L, quat_negate(self(L)));
}

// Gives the angle in degrees, the short way round.
static double to_axis(Quat q, Vec3 *axis) {
    Vec3 parts = vec3_scale((Vec3){q.x, q.y, q.z}, q.w < 0 ? -1 : 1);
    *axis = vec3_normalize_or(parts, (Vec3){0, 1, 0});
    return quat_angle_between(q, QUAT_IDENTITY);
}

static int power(lua_State *L) {
    Vec3 axis;
    double angle = to_axis(self(L), &axis) * check_number(L, 2);
    if (!isfinite(angle)) script_refuse(L, 2, "a smaller power");
    return give(L, quat_from_axis(axis, angle));
}

static int axis_angle(lua_State *L) {
    Vec3 axis;
    double angle = to_axis(self(L), &axis);
    push_vec3(L, axis);
    lua_pushnumber(L, angle);
    return 2;
}

static int dot(lua_State *L) {
    Quat a = self(L), b = check_rotation(L, 2);
    lua_pushnumber(L, quat_dot(a, b));
    return 1;
}

static int equal(lua_State *L) {
    const Quat *a = api_test(L, 1, &quat_type), *b = api_test(L, 2, &quat_type);
    lua_pushboolean(L, a && b && quat_equal(*a, *b));
    return 1;
}

// Shows yaw, pitch and roll, which are easier to read than x, y, z and w.
static int describe(lua_State *L) {
    static const Option rotation = {.type = OPTION_ROTATION};
    char text[OPTION_TEXT_CAPACITY];
    lua_pushfstring(L, "quat %s",
                    option_format(&rotation, (OptionValue){.rotation = self(L)}, text));
    return 1;
}

static int read_field(lua_State *L) {
    const char *name = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "";
    if (name[0] < 'w' || name[0] > 'z' || name[1]) return api_index_method(L, &quat_type);
    lua_pushnumber(L, self(L).raw[name[0] == 'w' ? 3 : name[0] - 'x']);
    return 1;
}

static int refuse_change(lua_State *L) {
    script_fail(L, "a quat cannot be changed; make another");
}

static int inverse(lua_State *L) {
    return give(L, quat_inverse(self(L)));
}

static int slerp(lua_State *L) {
    return give(L, quat_slerp(self(L), check_rotation(L, 2), check_number(L, 3)));
}

static int to_angles(lua_State *L) {
    Angles angles = quat_to_angles(self(L));
    lua_pushnumber(L, angles.yaw);
    lua_pushnumber(L, angles.pitch);
    lua_pushnumber(L, angles.roll);
    return 3;
}

static int angle(lua_State *L) {
    Quat other = lua_isnoneornil(L, 2) ? QUAT_IDENTITY : check_rotation(L, 2);
    lua_pushnumber(L, quat_angle_between(self(L), other));
    return 1;
}

static const ApiField fields[] = {
    {"x", "number", "The axis's x, times the sine of half the angle."},
    {"y", "number", "The same of its y."},
    {"z", "number", "The same of its z."},
    {"w", "number", "The cosine of half the angle."},
    {0},
};

static const ApiFunction methods[] = {
    {"inverse", inverse, "(): quat", .help = "The rotation that undoes it."},
    {"slerp", slerp, "(other: Rotation, t: number): quat",
     .help = "A share `t` of the way to another, the short way round and at even speed."},
    {"angles", to_angles, "(): number, number, number", .help = "Its yaw, pitch and roll."},
    {"axis_angle", axis_angle, "(): vec3, number",
     .help = "The axis that it turns about, and how far."},
    {"dot", dot, "(other: Rotation): number", .help = "The dot product of their four parts."},
    {"angle", angle, "(other?: Rotation): number",
     .help = "How far it turns, or how far it is from another, from 0 to 180 degrees."},
    {0},
};

static const luaL_Reg metamethods[] = {
    {"__index", read_field},
    {"__mul", multiply},
    {"__pow", power},
    {"__unm", negate},
    {"__eq", equal},
    {"__newindex", refuse_change},
    {"__tostring", describe},
    {"__concat", value_concat},
    {0},
};

static const ApiType description = {
    .name = "quat",
    .tag = &quat_type,
    .help =
        "A rotation that never changes. `q * v` rotates a vector, `a * b` is `b`, then `a`, and `q "
        "^ 0.5` turns half as far. `-q` is the same rotation with its four parts negated.",
    .fields = fields,
    .methods = methods,
    .metamethods = metamethods,
    .operators =
        (const char *const[]){"mul(quat): quat", "mul(vec3): vec3", "mul(mat4): mat4",
                              "pow(number): quat", "unm: quat", "concat(any): string", NULL},
};

static const ApiFunction functions[] = {
    {"quat", quat_new, "(x?: number|Rotation, y?: number, z?: number, w?: number): quat",
     .help = "Makes a rotation from `{yaw =, pitch =, roll =}` or from its four parts; with "
             "nothing, it does not turn."},
    {"quat.axis_angle", from_axis, "(axis: Point, degrees: number): quat",
     .help = "A turn about an axis, anticlockwise when the axis points at you."},
    {"quat.angles", from_angles, "(yaw: number, pitch?: number, roll?: number): quat",
     .help = "Yaw about y, then pitch about the turned x, then roll."},
    {"quat.looking", looking, "(forward: Point, up?: Point): quat",
     .help = "Turns -z to `forward`, with +y as near to `up` as it can be."},
    {"quat.between", between, "(from: Point, to: Point): quat",
     .help = "The shortest turn that takes one direction to another."},
    {0},
};

const ApiArea quat_area = {
    .title = "Rotations",
    .help = "Angles are in degrees. Positive yaw turns left, and positive pitch looks up.",
    .functions = functions,
    .types = (const ApiType *const[]){&description, NULL},
};
