// The modules of scripts/lib that any scene may require, and the noise beneath them.
#include "script/fixture.h"

static ptrdiff_t static_count(const Fixture *f) {
    return arrlen(scene_world(f->scene)->statics.shapes);
}

SCENE_TEST(the_default_pole_field_is_the_walk_scenes) {
    assert_loads(f, "scene {} assert(require('poles').field() == 399)");
    assert_int_equal(static_count(f), 399);
    Box bounds = world_bounds(scene_world(f->scene));
    assert_vec3_near(box_min(bounds), -20.05, 0, -20.05, 1e-4);
    assert_vec3_near(box_max(bounds), 18.05, 1, 18.05, 1e-4);
}

SCENE_TEST(poles_stand_on_the_ground_and_keep_clear_of_the_origin) {
    assert_loads(
        f, "scene {}\n"
           "require('poles').field { size = 0.6, spacing = 0.1, radius = 0.01, clear = 0.15,\n"
           "  solid = true, ground = function(x) return 10 * x end }\n"
           "local function top(x, z) return raycast({ x, 99, z }, { 0, -1, 0 }) end\n"
           "assert(math.abs(top(-0.3, 0.2).point.y + 2) < 1e-6)\n"
           "assert(not top(0.3, 0) and not top(0.1, 0.1))");
    assert_int_equal(static_count(f), 6 * 6 - 3 * 3);
}

SCENE_TEST(scattered_points_keep_their_distances) {
    assert_loads(
        f,
        "scene {} local scatter = require('scatter')\n"
        "local plan = { count = 400 / 2, size = 50, apart = 2, clear = 5,\n"
        "  ground = function(x) return x < 20 and 3 or nil end }\n"
        "local points = scatter.points(plan)\n"
        "assert(#points == 200)\n"
        "for i, p in ipairs(points) do\n"
        "  assert(p.y == 3 and p.x < 20 and math.abs(p.z) <= 25 and p:distance { 0, 3, 0 } >= 5)\n"
        "  for j = 1, i - 1 do assert(p:distance(points[j]) >= 2) end\n"
        "end\n"
        "assert(#scatter.points { count = 9, size = 1, apart = 2 } == 1)");
}

SCENE_TEST(scattered_points_fill_their_square_and_depend_only_on_their_seed) {
    assert_loads(
        f, "scene {} local scatter = require('scatter')\n"
           "local first = scatter.points()[1]\n"
           "math.random()\n"
           "assert(first == scatter.points()[1] and first ~= scatter.points { seed = 1 }[1])\n"
           "local counts = {}\n"
           "for _, p in ipairs(scatter.points { count = 16000, size = 4 }) do\n"
           "  local square = math.floor(p.x + 2) * 4 + math.floor(p.z + 2) + 1\n"
           "  counts[square] = (counts[square] or 0) + 1\n"
           "end\n"
           "for square = 1, 16 do assert(math.abs(counts[square] - 1000) < 130) end");
}

SCENE_TEST(random_numbers_are_even_and_unrelated_to_their_neighbours) {
    assert_loads(f, "scene {} local random = require('noise').random\n"
                    "local mean, product = 0, 0\n"
                    "for i = -5000, 4999 do\n"
                    "  mean = mean + random(i, 7) / 1e4\n"
                    "  product = product + random(i, 7) * random(i + 1, 7) / 1e4\n"
                    "end\n"
                    "assert(math.abs(mean - 1 / 2) < 0.01 and math.abs(product - 1 / 4) < 0.01)");
}

SCENE_TEST(perlin_noise_is_bounded_smooth_and_level_on_average) {
    assert_loads(
        f,
        "scene {} local mean, low, high = 0, 0, 0\n"
        "for i = -5000, 4999 do\n"
        "  local x, z = i * 0.25, i * 0.37\n"
        "  local value = perlin(x, z, 2)\n"
        "  mean, low, high = mean + value / 1e4, math.min(low, value), math.max(high, value)\n"
        "  assert(math.abs(perlin(x - 1e-4, z - 1e-4, 2) - value) < 1e-3)\n"
        "  assert(perlin(x, z, 2, 5, 0) == value and math.abs(perlin(x, z, 2, 16, 1)) <= 1)\n"
        "end\n"
        "assert(math.abs(mean) < 0.02 and low >= -1 and low < -0.7 and high > 0.7 and high <= 1)\n"
        "assert(perlin(0.4, 0.3, 1) ~= perlin(0.4, 0.3, 2) and perlin(0.4) == perlin(0.4, 0, 0, "
        "1))\n"
        "assert(math.abs(perlin(1e12, -1e12, -1e12, 16)) <= 1)");
    assert_refused(f, "perlin(0 / 0)", 1, "NaN");
    assert_refused(f, "perlin(1, 2, 3, 17)", 1, "1 to 16 layers");
}

SCENE_TEST(hills_scale_with_their_height_and_width) {
    assert_loads(f, "scene {} local hills = require('noise').hills\n"
                    "local small = hills { height = 1, width = 1, layers = 6 / 2, seed = -4 }\n"
                    "local large = hills { height = 8, width = 32, layers = 3, seed = -4 }\n"
                    "local highest = 0\n"
                    "for x = -20, 20, 0.01 do\n"
                    "  assert(large(32 * x, 32) == 8 * small(x, 1))\n"
                    "  highest = math.max(highest, math.abs(small(x, 1)))\n"
                    "end\n"
                    "assert(highest > 0.3 and highest <= 1)");
}

SCENE_TEST(a_mistake_in_a_modules_options_names_the_scenes_line) {
    assert_refused(f, "\nrequire('poles').field { spaceing = 1 }", 2, "has no option 'spaceing'");
    assert_refused(f, "\nrequire('poles').field { spacing = 0 }", 2, "above 0");
    assert_refused(f, "\nrequire('poles').field { color = 'rde' }", 2, "did you mean 'red'");
    assert_refused(f, "\nrequire('scatter').points(5)", 2, "wants a table of options");
    assert_refused(f, "\nrequire('scatter').points { size = 0 / 0 }", 2, "got NaN");
    assert_refused(f, "\nrequire('noise').hills { height = '3' }", 2,
                   "wants a number, got a string");
    assert_refused(f, "\nrequire('noise').hills { layers = 0 }", 2, "1 to 16");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_pole_field_is_the_walk_scenes),
        cmocka_unit_test(poles_stand_on_the_ground_and_keep_clear_of_the_origin),
        cmocka_unit_test(scattered_points_keep_their_distances),
        cmocka_unit_test(scattered_points_fill_their_square_and_depend_only_on_their_seed),
        cmocka_unit_test(random_numbers_are_even_and_unrelated_to_their_neighbours),
        cmocka_unit_test(perlin_noise_is_bounded_smooth_and_level_on_average),
        cmocka_unit_test(hills_scale_with_their_height_and_width),
        cmocka_unit_test(a_mistake_in_a_modules_options_names_the_scenes_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
