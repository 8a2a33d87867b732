// vec3, quat and mat4, as a script uses them.
#include "base/text.h"
#include "script/fixture.h"

static const char near[] = "local function near(a, b) assert((vec3(a) - vec3(b)):length() < 1e-5, "
                           "vec3(a) .. ' is not ' .. vec3(b)) end ";

static void assert_maths(Fixture *f, const char *body) {
    char text[2048];
    text_format(text, sizeof text, "%s%s scene {}", near, body);
    assert_loads(f, text);
}

SCENE_TEST(vectors_do_geometry) {
    assert_maths(
        f,
        "local v = vec3(3, 0, 4)\n"
        "near(-v + { 1, 1, 1 } - 2 * v / 4, { -3.5, 1, -5 }) near(v * v, { 9, 0, 16 })\n"
        "near(v:length(), 5) near(v:normalized(), { 0.6, 0, 0.8 }) near(vec3():normalized(), 0)\n"
        "near(vec3(1, 0, 0):cross { 0, 1, 0 }, { 0, 0, 1 }) near(v:dot { x = 1, y = 1, z = 1 }, "
        "7)\n"
        "near(v:lerp(vec3(), 0.5), v / 2) near(v:distance { 3, 2, 4 }, 2) near(v:angle { 0, 1, 0 "
        "}, 90)\n"
        "near(vec3(1, 2, 3):flatten(), { 1, 0, 3 }) near({ v:unpack() }, { v[1], v.y, v.z })\n"
        "assert(v == vec3 { 3, 0, 4 } and v ~= -v and (vec3(1e7, 0, 0) + { 1e-3, 0, 0 }).x == 1e7 "
        "+ 1e-3)");
    assert_maths(
        f, "local function dive(n) if n == 0 then return end\n"
           "  assert(vec3(n) .. '!' .. vec3() == ('vec3(n, n, n)!vec3(0, 0, 0)'):gsub('n', n))\n"
           "  dive(n - 1) end\n"
           "dive(500) coroutine.wrap(dive)(30)");
    assert_refused(f, "vec3().x = 1", 1, "cannot be changed");
    assert_refused(f, "return vec3() + 1", 1, "wanted a vec3");
    assert_refused(f, "vec3().length()", 1, "with a colon");
}

SCENE_TEST(rotations_follow_the_conventions) {
    assert_maths(
        f,
        "local ahead, left, up = vec3(0, 0, -1), quat { yaw = 90 }, quat.axis_angle({ 1, 0, 0 }, "
        "90)\n"
        "near(left * ahead, { -1, 0, 0 }) near(up * ahead, { 0, 1, 0 })\n"
        "near(left * up * vec3(0, 1, 0), { 1, 0, 0 }) near(left:inverse() * ahead, { 1, 0, 0 })\n"
        "near(quat():slerp(left, 0.5):angle() / 45, 1) near(vec3(quat.angles(10, 20, 30):angles()) "
        "/ 10, { 1, 2, 3 })\n"
        "near(quat.looking { 1, 0, 0 } * ahead, { 1, 0, 0 }) near(quat.between(ahead, -ahead) * "
        "ahead, -ahead)\n"
        "near(left.w, math.sqrt(0.5)) print(left)");
    assert_string_equal(f->printed, "quat { yaw = 90, pitch = 0, roll = 0 }\n");
}

SCENE_TEST(matrices_are_written_by_rows_and_act_on_columns) {
    assert_maths(
        f, "local move = mat4 { { 1, 0, 0, 5 }, { 0, 1, 0, 6 }, { 0, 0, 1, 7 }, { 0, 0, 0, 1 } }\n"
           "assert(move == mat4.translation(5, 6, 7) and move == mat4(move:unpack()) and move == "
           "mat4 { move:unpack() })\n"
           "assert(move:get(1, 4) == 5 and move:transposed():get(4, 1) == 5) near(move:column(4), "
           "{ 5, 6, 7 })\n"
           "local m = move * mat4.rotation({ 0, 1, 0 }, 90) * mat4.scale(2)\n"
           "near(m * { 0, 0, -1 }, { 3, 6, 7 }) near(m:inverse() * { 3, 6, 7 }, { 0, 0, -1 })\n"
           "near(m:direction { 0, 0, -1 }, { -2, 0, 0 })\n"
           "near(mat4.look_at({ 4, 0, 0 }, { 0, 0, 0 }) * { 0, 1, 0 }, { 0, 1, -4 })\n"
           "local lens = mat4.perspective(90, 2, 1, 9)\n"
           "near(lens * { 2, 1, -1 }, { 1, 1, -1 }) near(select(4, lens:transform(0, 0, -9)), 9)\n"
           "near(mat4.orthographic(4, 2, 1, 9) * { 4, 2, -9 }, 1) print(move)");
    assert_contains(f->printed, "  { 0, 1, 0, 6 },\n");
    assert_refused(f, "mat4.scale(0):inverse()", 1, "no inverse");
    assert_refused(f, "mat4(1, 2, 3)", 1, "16 numbers");
}

SCENE_TEST(the_other_operators_work_part_by_part) {
    assert_maths(f,
                 "near(vec3(5, -1, 7) % 3, { 2, 2, 1 }) near(vec3(5, -1, 7) // 2, { 2, -1, 3 })\n"
                 "near(vec3(1, 2, 3) ^ 2, { 1, 4, 9 })\n"
                 "local m = mat4.translation(1, 2, 3) assert(m + m == 2 * m and m - m * 2 == -m "
                 "and (m + m) / 2 == m)");
    assert_refused(f, "return #vec3()", 1, "v:length()");
    assert_refused(f, "return mat4()[1][4]", 1, "m:get(row, column)");
}

SCENE_TEST(rotations_scale_and_mix_with_matrices) {
    assert_maths(
        f,
        "local left, move, ahead = quat { yaw = 90 }, mat4.translation(1, 0, 0), vec3(0, 0, -1)\n"
        "near(left ^ 2 * ahead, -ahead) near((-left) ^ -1 * ahead, { 1, 0, 0 }) "
        "near(left:dot(-left), -1)\n"
        "near(move * left * ahead, 0) near(left * move * vec3(), ahead)\n"
        "local axis, angle = quat { pitch = -30 }:axis_angle() near(axis * angle / 30, { -1, 0, 0 "
        "})");
}

SCENE_TEST(a_vector_prints_as_a_person_would_write_it) {
    assert_maths(f, "print(vec3(0.1 + 0.2, -0.0, 1234567.25), vec3(1e-9, 0 / 0, -1 / 0), 'at ' .. "
                    "vec3(1, 1e-16, 0))");
    assert_string_equal(f->printed,
                        "vec3(0.3, 0, 1234567.25)\tvec3(1e-09, NaN, -inf)\tat vec3(1, 0, 0)\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_do_geometry),
        cmocka_unit_test(rotations_follow_the_conventions),
        cmocka_unit_test(matrices_are_written_by_rows_and_act_on_columns),
        cmocka_unit_test(the_other_operators_work_part_by_part),
        cmocka_unit_test(rotations_scale_and_mix_with_matrices),
        cmocka_unit_test(a_vector_prints_as_a_person_would_write_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
