// mat4: an immutable 4 x 4 matrix. Scripts write and read it row by row, as a textbook does.
#include "base/text.h"
#include "math/scalar.h"
#include "script/api/options.h"

static const Matrix *self(lua_State *L) {
    return api_check(L, 1, &mat4_type);
}

static int give(lua_State *L, Matrix matrix) {
    push_matrix(L, &matrix);
    return 1;
}

// Replaces a table that is the last value on the stack with its `count` items.
static void spread(lua_State *L, int count) {
    int table = lua_gettop(L);
    if (!lua_istable(L, table) || lua_rawlen(L, table) != (lua_Unsigned)count)
        script_refuse(L, -1, "16 numbers, or 4 rows of 4");
    for (int i = 1; i <= count; i++) lua_rawgeti(L, table, i);
    lua_remove(L, table);
}

static int mat4_new(lua_State *L) {
    if (lua_isnone(L, 1)) return give(L, MATRIX_IDENTITY);
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    if (lua_gettop(L) == 1) spread(L, lua_rawlen(L, 1) == 4 ? 4 : 16);
    for (int row = lua_gettop(L) == 4 ? 0 : 4; row < 4; row++) {
        lua_rotate(L, 1, -1);
        spread(L, 4);
    }
    if (lua_gettop(L) != 16) script_fail(L, "mat4 wants 16 numbers, got %d", lua_gettop(L));
    Matrix rows;
    for (int i = 0; i < 16; i++) {
        if (lua_type(L, i + 1) != LUA_TNUMBER) script_refuse(L, i + 1, "a number");
        rows.at[i] = lua_tonumber(L, i + 1);
    }
    return give(L, matrix_transpose(&rows));
}

static int translation(lua_State *L) {
    return give(L, matrix_from_pose(check_point_or_parts(L), QUAT_IDENTITY));
}

static int rotation(lua_State *L) {
    Quat turn = lua_isnoneornil(L, 2) ? check_rotation(L, 1)
                                      : quat_from_axis(check_point(L, 1), check_number(L, 2));
    return give(L, matrix_from_pose((Vec3){0}, turn));
}

static int scaling(lua_State *L) {
    if (lua_gettop(L) == 1 && lua_type(L, 1) == LUA_TNUMBER) {
        lua_pushvalue(L, 1);
        lua_pushvalue(L, 1);
    }
    Vec3 size = check_point_or_parts(L);
    return give(L, (Matrix){{[0] = size.x, [5] = size.y, [10] = size.z, [15] = 1}});
}

static int pose(lua_State *L) {
    return give(L, matrix_from_pose(check_point(L, 1), check_rotation(L, 2)));
}

static int look_at(lua_State *L) {
    Vec3 eye = check_point(L, 1), target = check_point(L, 2);
    Vec3 up = lua_isnoneornil(L, 3) ? (Vec3){0, 1, 0} : check_point(L, 3);
    Quat undo = quat_inverse(quat_looking(vec3_sub(target, eye), up));
    return give(L, matrix_from_pose(quat_rotate(undo, vec3_scale(eye, -1)), undo));
}

static int give_projection(lua_State *L, Matrix (*make)(double, double, double, double)) {
    double size = check_number(L, 1), aspect = check_number(L, 2);
    double near = check_number(L, 3), far = check_number(L, 4);
    if (size <= 0) script_refuse(L, 1, "a number above 0");
    if (aspect <= 0) script_refuse(L, 2, "an aspect above 0");
    if (far <= near) script_refuse(L, 4, "a far plane beyond the near one");
    return give(L, make(size, aspect, near, far));
}

static int perspective(lua_State *L) {
    double fov = check_number(L, 1);
    if (fov >= 180) script_refuse(L, 1, "a fov below 180 degrees");
    // Once the scene is running, so narrow a lens may have been reached by zooming.
    if (fov < PI && fov != round(fov) && !script_scene(L)->stepped)
        script_refuse(L, 1, "a fov in degrees, not radians");
    if (check_number(L, 3) <= 0) script_refuse(L, 3, "a near plane above 0");
    return give_projection(L, matrix_perspective);
}

static int orthographic(lua_State *L) {
    return give_projection(L, matrix_orthographic);
}

static int frustum(lua_State *L) {
    double sides[6];
    for (int i = 0; i < 6; i++) sides[i] = check_number(L, i + 1);
    Vec3 low = {sides[0], sides[2], sides[4]}, high = {sides[1], sides[3], sides[5]};
    if (high.x == low.x) script_refuse(L, 2, "a right side apart from the left one");
    if (high.y == low.y) script_refuse(L, 4, "a top apart from the bottom");
    if (low.z <= 0) script_refuse(L, 5, "a near plane above 0");
    if (high.z <= low.z) script_refuse(L, 6, "a far plane beyond the near one");
    return give(L, matrix_frustum(low, high));
}

// a * x + b * y, entry by entry.
static int give_sum(lua_State *L, const Matrix *a, double x, const Matrix *b, double y) {
    Matrix sum;
    for (int i = 0; i < 16; i++) sum.at[i] = a->at[i] * x + b->at[i] * y;
    return give(L, sum);
}

static int give_multiple(lua_State *L, const Matrix *matrix, double factor) {
    return give_sum(L, matrix, factor, &(Matrix){0}, 0);
}

static int add(lua_State *L) {
    return give_sum(L, self(L), 1, api_check(L, 2, &mat4_type), 1);
}

static int subtract(lua_State *L) {
    return give_sum(L, self(L), 1, api_check(L, 2, &mat4_type), -1);
}

static int negate(lua_State *L) {
    return give_multiple(L, self(L), -1);
}

static int divide(lua_State *L) {
    return give_multiple(L, self(L), 1 / check_number(L, 2));
}

static int multiply(lua_State *L) {
    if (lua_type(L, 1) == LUA_TNUMBER) lua_insert(L, 1);
    const Matrix *matrix = api_test(L, 1, &mat4_type), *inner = api_test(L, 2, &mat4_type);
    if (!matrix) script_fail(L, "a mat4 goes on the left of a point, as in m * v");
    if (inner) return give(L, matrix_multiply(matrix, inner));
    if (lua_type(L, 2) == LUA_TNUMBER) return give_multiple(L, matrix, lua_tonumber(L, 2));
    const Quat *quat = api_test(L, 2, &quat_type);
    if (quat) {
        Matrix turn = matrix_from_pose((Vec3){0}, *quat);
        return give(L, matrix_multiply(matrix, &turn));
    }
    Vec3 point;
    if (!to_point(L, 2, &point)) script_refuse(L, 2, "a mat4, a quat, a point or a number");
    Vec4 v = matrix_apply(matrix, (Vec4){point.x, point.y, point.z, 1});
    push_vec3(L, (Vec3){v.x / v.w, v.y / v.w, v.z / v.w});
    return 1;
}

static int equal(lua_State *L) {
    const Matrix *a = api_test(L, 1, &mat4_type), *b = api_test(L, 2, &mat4_type);
    bool same = a && b;
    for (int i = 0; same && i < 16; i++) same = a->at[i] == b->at[i];
    lua_pushboolean(L, same);
    return 1;
}

static int describe(lua_State *L) {
    Matrix rows = matrix_transpose(self(L));
    char text[512] = "mat4 {";
    for (int row = 0; row < 4; row++) {
        text_append(text, sizeof text, "\n  { ");
        append_numbers(text, sizeof text, &rows.at[4 * row], 4);
        text_append(text, sizeof text, " },");
    }
    lua_pushfstring(L, "%s\n}", text);
    return 1;
}

static int read_field(lua_State *L) {
    if (lua_type(L, 2) == LUA_TNUMBER) script_fail(L, "a mat4 is read with m:get(row, column)");
    return api_index_method(L, &mat4_type);
}

static int refuse_change(lua_State *L) {
    script_fail(L, "a mat4 cannot be changed; make another");
}

static int transform(lua_State *L) {
    const Matrix *matrix = self(L);
    Vec4 v;
    if (lua_type(L, 2) == LUA_TNUMBER) {
        v = (Vec4){check_number(L, 2), check_number(L, 3), check_number(L, 4),
                   check_number_or(L, 5, 1)};
    } else {
        Vec3 point = check_point(L, 2);
        v = (Vec4){point.x, point.y, point.z, check_number_or(L, 3, 1)};
    }
    v = matrix_apply(matrix, v);
    lua_pushnumber(L, v.x);
    lua_pushnumber(L, v.y);
    lua_pushnumber(L, v.z);
    lua_pushnumber(L, v.w);
    return 4;
}

static int direction(lua_State *L) {
    const Matrix *matrix = self(L);
    Vec3 given = check_point(L, 2);
    Vec4 v = matrix_apply(matrix, (Vec4){given.x, given.y, given.z, 0});
    push_vec3(L, (Vec3){v.x, v.y, v.z});
    return 1;
}

static int inverse(lua_State *L) {
    Matrix result;
    if (!matrix_invert(self(L), &result))
        script_fail(L, "this mat4 has no inverse: it flattens space, or holds NaN");
    return give(L, result);
}

static int transposed(lua_State *L) {
    return give(L, matrix_transpose(self(L)));
}

static int check_line(lua_State *L, int index) {
    lua_Integer line = lua_tointeger(L, index);
    if (line < 1 || line > 4) script_refuse(L, index, "1, 2, 3 or 4");
    return (int)line - 1;
}

static int get(lua_State *L) {
    const Matrix *matrix = self(L);
    lua_pushnumber(L, matrix->at[check_line(L, 2) + 4 * check_line(L, 3)]);
    return 1;
}

static int column(lua_State *L) {
    const Matrix *matrix = self(L);
    const double *at = &matrix->at[4 * check_line(L, 2)];
    push_vec3(L, (Vec3){at[0], at[1], at[2]});
    return 1;
}

static int unpack(lua_State *L) {
    Matrix rows = matrix_transpose(self(L));
    for (int i = 0; i < 16; i++) lua_pushnumber(L, rows.at[i]);
    return 16;
}

static const ApiFunction methods[] = {
    {"transform", transform,
     "(x: number|Point, y?: number, z?: number, w?: number): number, number, number, number",
     .help = "Multiplies (x, y, z, w), or a point and w, and gives all four results. `w` is 1 by "
             "default."},
    {"direction", direction, "(v: Point): vec3",
     .help = "Transforms a direction, which translation does not move."},
    {"inverse", inverse, "(): mat4",
     .help = "The matrix that undoes it; an error if there is none."},
    {"transposed", transposed, "(): mat4", .help = "The same with its rows as columns."},
    {"get", get, "(row: integer, column: integer): number", .help = "One entry, counting from 1."},
    {"column", column, "(column: integer): vec3",
     .help = "The top three entries of a column: of a pose, its right, up, back and position."},
    {"unpack", unpack, "(): number ...", .help = "Its 16 entries, row by row."},
    {0},
};

static const luaL_Reg metamethods[] = {
    {"__index", read_field},
    {"__add", add},
    {"__sub", subtract},
    {"__unm", negate},
    {"__div", divide},
    {"__mul", multiply},
    {"__eq", equal},
    {"__newindex", refuse_change},
    {"__tostring", describe},
    {"__concat", value_concat},
    {0},
};

static const ApiType description = {
    .name = "mat4",
    .tag = &mat4_type,
    .help = "A 4 x 4 matrix that never changes. `a * b` is `b`, then `a`. `m * point` transforms a "
            "point and divides by its w. It also has `+`, `-` and `==`, and multiplies with a "
            "number or a quat.",
    .methods = methods,
    .metamethods = metamethods,
    .operators =
        (const char *const[]){"mul(mat4): mat4", "mul(quat): mat4", "mul(number): mat4",
                              "mul(vec3): vec3", "add(mat4): mat4", "sub(mat4): mat4",
                              "div(number): mat4", "unm: mat4", "concat(any): string", NULL},
};

static const ApiFunction functions[] = {
    {"mat4", mat4_new, "(...: number|number[]|number[][]): mat4",
     .help = "Makes a matrix from 16 numbers or 4 rows of 4, loose or in a table; with nothing, "
             "the identity."},
    {"mat4.translation", translation, "(x: number|Point, y?: number, z?: number): mat4",
     .help = "Moves by a vector."},
    {"mat4.rotation", rotation, "(rotation: Rotation|Point, degrees?: number): mat4",
     .help = "Turns by a rotation, or by an angle about an axis."},
    {"mat4.scale", scaling, "(x: number|Point, y?: number, z?: number): mat4",
     .help = "Scales evenly, or along each axis."},
    {"mat4.pose", pose, "(position: Point, rotation: Rotation): mat4",
     .help = "Turns, then moves."},
    {"mat4.look_at", look_at, "(eye: Point, target: Point, up?: Point): mat4",
     .help = "The view matrix of a camera at `eye` that looks at `target`."},
    {"mat4.perspective", perspective,
     "(fov: number, aspect: number, near: number, far: number): mat4",
     .help = "A perspective projection; `fov` is vertical, in degrees."},
    {"mat4.frustum", frustum,
     "(left: number, right: number, bottom: number, top: number, near: number, far: number): mat4",
     .help =
         "A perspective projection through a rectangle of the near plane, as `glFrustum` makes."},
    {"mat4.orthographic", orthographic,
     "(height: number, aspect: number, near: number, far: number): mat4",
     .help = "A parallel projection that sees `height` metres from bottom to top."},
    {0},
};

const ApiArea mat4_area = {
    .title = "Matrices",
    .help = "Matrices act on column vectors, as OpenGL's do, and are written row by row, so a "
            "translation is in the last column.",
    .functions = functions,
    .types = (const ApiType *const[]){&description, NULL},
};
