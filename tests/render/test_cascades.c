// Where shadow maps lie, and which shapes go into them.
#include "render/collected.h"
#include "render/shadow/casters.h"
#include "render/shadow/sunlit.h"

static const Vec3 slanting = {-1, -2, -0.5};

static void fit(Cascades *cascades, const RenderPass *pass, Vec3 direction, Box bounds) {
    Frustum frustum = frustum_make(&pass->view, pass->target.width, pass->target.height, 0);
    cascades_fit(cascades, pass, &frustum, direction, bounds);
}

static double area(TexelRect rect) {
    return texel_rect_is_empty(rect) ? 0
                                     : (rect.high[0] - rect.low[0]) * (rect.high[1] - rect.low[1]);
}

static bool holds(TexelRect rect, double x, double y) {
    return x >= rect.low[0] && x < rect.high[0] && y >= rect.low[1] && y < rect.high[1];
}

TEST(a_window_holds_its_cascades_reach_and_the_filter_wherever_the_eye_is) {
    RenderPass pass = ((Collected *)*state)->pass;
    Random random = {1};
    for (int i = 0; i < 500; i++) {
        pass.view.eye =
            (Vec3){random_between(&random, -1e4, 1e4), 2, random_between(&random, -1e4, 1e4)};
        pass.target.height = (int)random_between(&random, 100, 1500);
        Cascades cascades = {0};
        fit(&cascades, &pass, slanting, box_around(pass.view.eye, (Vec3){200, 10, 200}));
        assert_in_range(cascades.count, 1, CASCADE_LIMIT);
        for (int level = cascades.finest; level < cascades.finest + cascades.count; level++) {
            TexelRect window = cascades_window(&cascades, level);
            double x = ldexp(cascades.focus.x, -level), y = ldexp(cascades.focus.y, -level);
            double reach = CASCADE_REACH * cascades.size + 4;
            assert_true(holds(window, x - reach, y - reach) && holds(window, x + reach, y + reach));
            assert_true(area(window) == cascades.size * cascades.size);
        }
    }
}

TEST(a_point_lands_on_the_same_spot_of_its_texel_from_every_window) {
    RenderPass pass = ((Collected *)*state)->pass;
    Vec3 point = {10000.3, 0.7, -9999.1};
    for (int step = 0; step < 50; step++) {
        pass.view.eye = vec3_add(point, (Vec3){0.013 * step, 1, 0.07 * step});
        Cascades cascades = {0};
        fit(&cascades, &pass, slanting, box_around(point, (Vec3){50, 5, 50}));
        int level = cascades.finest + 2;
        TexelRect window = cascades_window(&cascades, level);
        View view = cascades_view(&cascades, level, window);
        Projected seen = view_project(&view, point, cascades.size, cascades.size);
        Vec3 expected = cascades_to_sun(&cascades, point);
        assert_near(seen.ndc.z, 0, 1);
        assert_near(window.low[0] + seen.x, ldexp(expected.x, -level), 0.01);
        assert_near(window.high[1] - seen.y, ldexp(expected.y, -level), 0.01);
    }
}

TEST(turning_among_the_casters_moves_nothing) {
    RenderPass pass = ((Collected *)*state)->pass;
    Box bounds = box_around((Vec3){0}, (Vec3){80, 5, 80});
    Cascades first = {0};
    fit(&first, &pass, slanting, bounds);
    for (int yaw = 0; yaw < 360; yaw += 25) {
        pass.view.rotation = quat_from_angles((Angles){yaw, -20, 0});
        Cascades turned = first;
        fit(&turned, &pass, slanting, bounds);
        assert_near(vec3_distance(turned.focus, first.focus), 0, 1e-6);
        assert_true(turned.finest == first.finest && turned.count == first.count);
        assert_true(turned.near == first.near && turned.far == first.far);
    }
}

TEST(texels_at_the_target_are_a_few_pixels_wide_through_any_lens) {
    RenderPass pass = ((Collected *)*state)->pass;
    const struct { double fov, distance; } cases[] = {{60, 6}, {5, 150}, {40, 0.2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Vec3 target = {0, 0, -cases[i].distance};
        pass.target_point = &target;
        pass.view.lens = (Lens){.fov = cases[i].fov, .near = 0.01, .far = 1000};
        Cascades cascades = {0};
        fit(&cascades, &pass, slanting, box_around((Vec3){0}, (Vec3){300, 5, 300}));
        double pixel = 2 * lens_half_height(&pass.view.lens, cases[i].distance) / 1000;
        double texel = cascades_texel_at(&cascades, cascades_to_sun(&cascades, target), pixel);
        assert_true(texel > pixel && texel < 2 * pixel);
    }
}

TEST(a_model_in_full_view_takes_few_cascades_at_any_scale) {
    RenderPass pass = ((Collected *)*state)->pass;
    for (int power = -2; power <= 4; power++) {
        double radius = pow(10, power);
        Vec3 target = {0, 0, -3 * radius};
        pass.target_point = &target;
        pass.view.lens = (Lens){.fov = 50, .near = radius / 100, .far = 100 * radius};
        Cascades cascades = {0};
        fit(&cascades, &pass, slanting, box_around(target, (Vec3){radius, radius, radius}));
        assert_in_range(cascades.count, 1, 4);
    }
}

TEST(exposed_strips_and_their_parts_cover_each_new_texel_once) {
    (void)state;
    enum { SIZE = 16 };
    Random random = {2};
    for (int i = 0; i < 300; i++) {
        double x = round(random_between(&random, -40, 40)),
               y = round(random_between(&random, -40, 40));
        double to_x = x + round(random_between(&random, -20, 20)),
               to_y = y + round(random_between(&random, -20, 20));
        TexelRect old = {{x, y}, {x + SIZE, y + SIZE}},
                  window = {{to_x, to_y}, {to_x + SIZE, to_y + SIZE}}, strips[2], parts[4];
        int drawn[SIZE][SIZE] = {0};
        for (int strip = texel_rect_exposed(window, old, strips) - 1; strip >= 0; strip--) {
            for (int part = texel_rect_split(strips[strip], SIZE, parts) - 1; part >= 0; part--) {
                RenderTarget at = texel_rect_target(parts[part], &(Framebuffer){.width = SIZE});
                for (int k = 0; k < at.width * at.height; k++)
                    drawn[at.x + k % at.width][at.y + k / at.width]++;
            }
        }
        for (int k = 0; k < SIZE * SIZE; k++) {
            int column = (int)to_x + k % SIZE, row = (int)to_y + k / SIZE;
            assert_int_equal(drawn[(column + SIZE / 2) & (SIZE - 1)][(row + SIZE / 2) & (SIZE - 1)],
                             !holds(old, column, row));
        }
    }
}

TEST(the_ground_casts_only_once_something_is_below_it) {
    Collected *collected = *state;
    Shape hidden = shape_at(SHAPE_CUBE, (Vec3){30, 1, 0}, 2);
    hidden.flags |= SHAPE_NO_SHADOW;
    collected_add(collected, hidden);
    collected_add(collected, shape_at(SHAPE_PLANE, (Vec3){0}, 100));
    collected_add(collected, shape_at(SHAPE_CUBE, (Vec3){0, 1, 0}, 2));
    world_seal(collected->world);
    StaticCasters cache = {0};
    assert_near(box_size(casters_find(&cache, collected->world, 0, slanting).statics.bounds).x, 2,
                1e-3);
    assert_near(
        box_size(casters_find(&cache, collected->world, 0, (Vec3){0, 1, 0}).statics.bounds).x, 100,
        1e-3);

    world_begin_frame(collected->world);
    collected_add(collected, shape_at(SHAPE_SPHERE, (Vec3){0, -3, 0}, 1));
    world_end_frame(collected->world, 0.1);
    assert_near(box_size(casters_find(&cache, collected->world, 0, slanting).statics.bounds).x, 100,
                1e-3);
}

TEST(a_floor_is_sunlit_only_away_from_shadows) {
    Collected *collected = *state;
    collected_add(collected, shape_at(SHAPE_CUBE, (Vec3){0, 3, -10}, 1));
    world_seal(collected->world);
    Cascades cascades = {0};
    fit(&cascades, &collected->pass, (Vec3){1, -1, 0}, world_bounds(collected->world));
    Frustum frustum = frustum_make(&collected->pass.view, 1000, 1000, 0);
    SunlitFloor floor = {&collected->pass, &frustum, &cascades, -1};
    for (int x = -4; x <= 12; x += 4) { // The shadow is centred 4 m along, since it falls 4 m.
        const Vec3 tile[] = {{x - 0.2, -1, -10}, {x + 0.2, -1, -10}, {x, -1, -10.2}};
        assert_int_equal(sunlit_test(&floor, tile, 3), x != 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COLLECT_TEST(a_window_holds_its_cascades_reach_and_the_filter_wherever_the_eye_is),
        COLLECT_TEST(a_point_lands_on_the_same_spot_of_its_texel_from_every_window),
        COLLECT_TEST(turning_among_the_casters_moves_nothing),
        COLLECT_TEST(texels_at_the_target_are_a_few_pixels_wide_through_any_lens),
        COLLECT_TEST(a_model_in_full_view_takes_few_cascades_at_any_scale),
        COLLECT_TEST(exposed_strips_and_their_parts_cover_each_new_texel_once),
        COLLECT_TEST(the_ground_casts_only_once_something_is_below_it),
        COLLECT_TEST(a_floor_is_sunlit_only_away_from_shadows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
