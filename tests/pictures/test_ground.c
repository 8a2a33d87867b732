// Floors and what lies in them: checkers, grids and lines, at any distance and angle.
#include "math/scalar.h"
#include "pictures/photo.h"

#define CHECKERED(size, squares)                                                                   \
    "plane { size = " size ", lit = false, texture = checker { squares = " squares                 \
    ", color = 'white', other_color = 'black' } } "

static const PhotoOptions plain = {.width = 640, .height = 360};

TEST(a_checker_has_its_squares_where_rays_meet_them) {
    for (int yaw = 0; yaw < 360; yaw += 50) {
        Photo photo = photo_take(
            *state, plain,
            "scene { camera = camera.fixed { eye = { 1, 3, 2 }, yaw = %d, fov = 60 } } " CHECKERED(
                "80", "20"),
            yaw);
        double focal = 180 * sqrt(3), c = cos(yaw * PI / 180), s = sin(yaw * PI / 180);
        for (int y = 230; y < 360; y++) {
            for (int x = 0; x < 640; x += 3) {
                double ahead = 3 * focal / (y + 0.5 - 180), aside = ahead * (x + 0.5 - 320) / focal;
                double u = (41 + aside * c - ahead * s) / 4, v = (42 - aside * s - ahead * c) / 4;
                double pixel = 1.5 * ahead / (y - 180) / 4; // At most, in squares.
                if (fabs(u - round(u)) < pixel || fabs(v - round(v)) < pixel) continue;
                assert_int_equal(photo_at(&photo, x, y).g, ((int)u + (int)v) % 2 ? 0 : 255);
            }
        }
    }
}

TEST(a_checker_fades_to_its_mean_and_does_not_shimmer_at_the_horizon) {
    for (int step = 0; step < 4; step++) {
        Photo photo = photo_take(
            *state, plain,
            "scene { camera = camera.fixed { eye = { %g, 1, 0 }, yaw = 20, fov = 60 } } " CHECKERED(
                "2000", "4000"),
            0.13 * step);
        // Here a pixel is more than a square deep.
        for (int y = 181; y < 200; y++)
            for (int x = 0; x < 640; x++) assert_near(photo_at(&photo, x, y).g, 127.5, 1);
        assert_true(photo_count(&photo, RGB(255, 255, 255), 0) > 640 * 360 / 8);
    }
}

// With the plane in the background's colour, only a fight could tell the two pictures apart. The
// speck under the plane keeps it in the depth test.
static void check_lies_in_plane(PhotoFixture *fixture, const char *shape) {
    static const char scene[] =
        "local eye = vec3(%g, 7 + %g, %g) scene { background = 'white', camera = camera.fixed { "
        "eye = eye, look_at = { 0, 7, 0 }, near = 0.05, far = 5000 } } "
        "%s cube { at = { 0, 6.99, 0 }, size = 1e-6 } "
        "if %d == 1 then plane { at = { 0, 7, 0 }, size = 600, color = 'white', lit = false } end";
    Random random = {7};
    for (int i = 0; i < 12; i++) {
        PhotoOptions options = {SMALL_PICTURE, .samples = i % 2 * 4};
        double far = pow(10, random_between(&random, 0, 2.8)),
               x = random_between(&random, -far, far);
        double height = far * pow(10, random_between(&random, -1.5, 0.3)) * (i % 3 ? 1 : -1);
        Photo alone = photo_take(fixture, options, scene, x, height, far, shape, 0);
        Photo lying = photo_take(fixture, options, scene, x, height, far, shape, 1);
        assert_true(photo_count(&alone, RGB(255, 255, 255), 60) < 320 * 240 - 50);
        assert_near(photo_mean_gap(&alone, &lying), 0, 0.01);
    }
}

TEST(a_grid_lies_in_a_plane_without_fighting_it) {
    check_lies_in_plane(
        *state, "grid { at = { 0, 7, 0 }, size = 600, spacing = eye.z / 3, color = 'black' }");
}

TEST(a_line_lies_in_a_plane_at_its_full_width) {
    check_lies_in_plane(*state, "line { from = { -50, 7, -40 }, to = { 60, 7, 45 }, width = 3 }");
}

TEST(grid_lines_are_antialiased_and_keep_their_weight) {
    Photo photo = photo_take(*state, plain,
                             "scene { background = 'white', camera = camera.fixed { eye = { 0, 10, "
                             "0 }, pitch = -90, yaw = 3 } } "
                             "grid { size = 400, spacing = 100, color = 'black' }");
    for (int y = 0; y < 150; y++) {
        double ink = 0;
        for (int x = 280; x < 360; x++) ink += 1 - photo_at(&photo, x, y).g / 255.0;
        assert_near(ink, 1.3, 0.05);
    }
}

TEST(a_floor_has_no_cracks_and_hides_what_is_below_it) {
    Random random = {3};
    for (int i = 0; i < 8; i++) {
        Photo photo = photo_take(
            *state, (PhotoOptions){333, 251, .samples = i % 2 * 4},
            "scene { background = 'red', light = light.at_camera(), camera = camera.fixed { eye = "
            "{ 0, 2, 0 }, pitch = -70, yaw = %g, roll = %g, fov = 50 } } "
            "plane { size = 100, texture = checker { squares = 40, color = 'blue', other_color = "
            "'lime' } } cube { at = { 0, -1, 0 }, color = 'red' }",
            random_between(&random, -180, 180), random_between(&random, -180, 180));
        for (int k = 0; k < photo.width * photo.height; k++) assert_int_equal(photo.pixels[k].r, 0);
    }
}

TEST(a_rod_that_lies_half_in_the_ground_shows_all_along) {
    Photo photo = photo_take(*state, plain,
                             "scene { camera = camera.fixed { eye = { 0, 4, 8 }, look_at = { 0, 0, "
                             "0 } } } plane { color = 'black' } "
                             "cylinder { radius = 0.05, height = 4, rotation = { roll = 90 }, "
                             "color = 'white', lit = false }");
    for (int x = 260; x < 380; x++) assert_color(photo_at(&photo, x, 179), RGB(255, 255, 255), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checker_has_its_squares_where_rays_meet_them),
        cmocka_unit_test(a_checker_fades_to_its_mean_and_does_not_shimmer_at_the_horizon),
        cmocka_unit_test(a_grid_lies_in_a_plane_without_fighting_it),
        cmocka_unit_test(a_line_lies_in_a_plane_at_its_full_width),
        cmocka_unit_test(grid_lines_are_antialiased_and_keep_their_weight),
        cmocka_unit_test(a_floor_has_no_cracks_and_hides_what_is_below_it),
        cmocka_unit_test(a_rod_that_lies_half_in_the_ground_shows_all_along),
    };
    return cmocka_run_group_tests(tests, photo_fixture_open, photo_fixture_close);
}
