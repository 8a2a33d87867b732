// Culling, batching and levels of detail must not show in the picture.
#include "base/text.h"
#include "pictures/photo.h"

#define POLES(reach)                                                                               \
    "plane { size = 3 * " reach ", texture = checker { squares = 8 } } for x = -" reach ", " reach \
    " - 2, 2 do for z = -" reach ", " reach " - 2, 2 do "                                          \
    "if x ~= 0 or z ~= 0 then cylinder { on = { x, 0, z }, radius = 0.05, height = 1, color = "    \
    "'#dc783c' } end end end "

// Around a point `O`, and `N` of them.
#define JUMBLE                                                                                     \
    "plane { at = O, size = 300, texture = checker { squares = 60 } } "                            \
    "local function between(a, b) return a + (b - a) * math.random() end "                         \
    "for i = 1, N do local size, shape = between(0.3, 1) ^ 3, ({ cube, sphere, cylinder, cone "    \
    "})[i %% 4 + 1] "                                                                              \
    "local options = { at = O + vec3(between(-40, 40), between(0, 4), between(-40, 40)), color = " \
    "{ between(0, 1), between(0, 1), 0.5 } } "                                                     \
    "if i %% 3 == 0 then options.rotation = { yaw = between(0, 360), pitch = between(-90, 90) } "  \
    "end "                                                                                         \
    "if shape == cube then options.size = { size, 1, size } else options.radius = size / 2 end "   \
    "shape(options) end "

enum { WIDTH = 480, HEIGHT = 270 };

static const char *const viewpoints[] = {
    "eye = { 0, 0.5, 0 }, yaw = 17",
    "eye = { 0.2, 0.9, 1.6 }, yaw = 200, pitch = -20, roll = 30, fov = 100",
    "eye = { 3, 12, 45 }, look_at = { 0, 0, 0 }",
    "eye = { 1, 30, 1 }, pitch = -90",
    "eye = { 60, 150, 200 }, look_at = { 0, 0, 0 }, fov = 20",
    "eye = { 40, 30, 50 }, look_at = { 0, 0, 0 }, projection = 'orthographic', ortho_height = 20",
};

static void check_against_full_detail(PhotoFixture *fixture, const char *source, int samples) {
    PhotoOptions options = {WIDTH, HEIGHT, .samples = samples};
    Photo quick = photo_take(fixture, options, "%s", source);
    options.full_detail = true;
    Photo full = photo_take(fixture, options, "%s", source);
    int strays = photo_strays(&quick, &full, 32);
    double gap = photo_mean_gap(&quick, &full);
    if (strays > WIDTH * HEIGHT / 700 || gap > 1)
        fail_msg("%d pixels stray and the mean gap is %.2f, in: %.200s", strays, gap, source);
}

static void check_from_viewpoints(PhotoFixture *fixture, int step, const char *light,
                                  const char *shapes) {
    for (int i = 0; i < COUNT_OF(viewpoints); i += step) {
        char source[2048];
        text_format(source, sizeof source, "scene { camera = camera.fixed { %s }, light = %s } %s",
                    viewpoints[i], light, shapes);
        check_against_full_detail(fixture, source, i == 2 ? 4 : 0);
    }
}

TEST(a_field_of_poles_looks_as_at_full_detail) {
    check_from_viewpoints(*state, 1, "light.at_camera()", POLES("40"));
}

TEST(a_jumble_of_shapes_looks_as_at_full_detail) {
    char shapes[1024];
    text_format(shapes, sizeof shapes, "local O, N = vec3(0, 0, 0), 1100 " JUMBLE);
    check_from_viewpoints(*state, 2, "light.sun()", shapes);
}

TEST(a_terrain_looks_as_at_full_detail) {
    check_from_viewpoints(*state, 2, "light.sun()",
                          "terrain { size = 200, cells = 160, height = function(x, z) return 2 * "
                          "math.sin(x / 9) * math.cos(z / 13) - 2 end }");
}

TEST(no_sky_shows_between_neighbouring_terrains) {
    Photo photo = photo_take(
        *state, (PhotoOptions){.width = 960, .height = 540},
        "scene { camera = camera.fixed { eye = { 3, 60, 10 }, pitch = -45, fov = 40 }, background "
        "= 'red' } for i = -4, 4 do for j = -6, 0 do terrain { at = { 32 * i, 0, 32 * j }, size = "
        "32, cells = 70, height = function(x, z) return 9 * perlin(x / 50, z / 50, 0, 3) end } end "
        "end");
    int sky = 0;
    for (int i = 0; i < 960 * 540; i++) sky += photo.pixels[i].g == 0;
    assert_int_equal(sky, 0);
}

// Many pass beside the eye and end behind it.
TEST(long_rods_look_as_at_full_detail) {
    check_from_viewpoints(*state, 1, "light.at_camera()",
                          "for i = 1, 24 do cylinder { at = vec3(math.random() - 0.5, 0.2, "
                          "math.random() - 0.5) * 20, radius = 0.02 + 0.2 * math.random() ^ 4, "
                          "height = 150, rotation = { yaw = 37 * i, pitch = 70 + i } } end");
}

TEST(fog_culls_only_what_it_makes_invisible) {
    static const char scene[] =
        "local O, N = vec3(0, 0, 0), 1100 scene { camera = camera.fixed { "
        "eye = { 0, 6, 30 } }, background = sky {}, fog = { far = 20%s } } " JUMBLE;
    Photo culled = photo_take(*state, (PhotoOptions){SMALL_PICTURE}, scene, "");
    Photo full = photo_take(*state, (PhotoOptions){SMALL_PICTURE, .full_detail = true}, scene, "");
    Photo red = photo_take(*state, (PhotoOptions){SMALL_PICTURE}, scene, ", color = 'red'");
    assert_near(photo_mean_gap(&culled, &full), 0, 0.2);
    assert_true(2 * culled.stats.drawn < full.stats.drawn);
    assert_true(red.stats.drawn >= full.stats.drawn);
}

// Each shape has a colour to itself, and room enough that no other hides it.
TEST(no_shape_that_covers_a_pixel_disappears) {
    static const char scene[] =
        "scene { camera = camera.fixed { eye = { 0, 0, 0 }, fov = 40 }, background = 'white' } "
        "for x = 0, 39 do for y = 0, 29 do local shape = ({ cube, sphere, cylinder, cone })[(x + "
        "y) %% 4 + 1] "
        "local size, length = 0.1 + 0.4 * math.random(), 0.1 + 0.9 * math.random() "
        "local options = { at = vec3(2 * x - 39, 2 * y - 29, -100) * (1 + math.random()), color = "
        "{ x / 255, y / 255, 0 }, lit = false, "
        "rotation = x %% 2 == 0 and { yaw = 360 * math.random(), pitch = 90 * math.random() } or "
        "nil } "
        "if shape == cube then options.size = { size, length, size } else options.radius = size / "
        "2 end "
        "if shape == cylinder or shape == cone then options.height = length end shape(options) end "
        "end";
    bool shown[2][40][30] = {0};
    for (int full = 0; full < 2; full++) {
        Photo photo = photo_take(*state, (PhotoOptions){WIDTH, HEIGHT, .full_detail = full}, scene);
        for (const Rgba *pixel = photo.pixels; pixel < photo.pixels + WIDTH * HEIGHT; pixel++)
            if (pixel->b == 0) shown[full][pixel->r][pixel->g] = true;
    }
    int expected = 0, lost = 0;
    for (int i = 0; i < 40 * 30; i++) {
        expected += shown[1][i / 30][i % 30];
        lost += shown[1][i / 30][i % 30] && !shown[0][i / 30][i % 30];
    }
    assert_in_range(expected, 400, 1100);
    assert_int_equal(lost, 0);
}

// The middle of a picture that is twice as wide and high has all that lies near its edges.
TEST(nothing_is_culled_at_the_edge_of_the_picture) {
    static const char scene[] =
        "local O, N = vec3(0, 0, 0), 1500 scene { camera = camera.fixed { eye = { 0, 6, 0 }, yaw = "
        "%d, pitch = -25, fov = 2 * math.deg(math.atan(%g)) }, light = light.sun { shadows = false "
        "} } " JUMBLE;
    for (int yaw = 0; yaw < 360; yaw += 130) {
        Photo narrow = photo_take(*state, (PhotoOptions){SMALL_PICTURE}, scene, yaw, 0.3);
        Photo wide =
            photo_take(*state, (PhotoOptions){.width = 640, .height = 480}, scene, yaw, 0.6);
        int different = 0;
        for (int y = 0; y < 240; y++)
            for (int x = 0; x < 320; x++)
                different +=
                    color_gap(photo_at(&narrow, x, y), photo_at(&wide, x + 160, y + 120)) > 16;
        assert_in_range(different, 0, 20);
        assert_true(narrow.stats.drawn < wide.stats.drawn);
    }
}

TEST(a_scene_looks_the_same_far_from_the_origin) {
    static const char scene[] =
        "local O, N = vec3(%g, 0, %g), 1500 scene { light = light.at_camera(), camera = "
        "camera.fixed { eye = O + vec3(0.3, 1.7, 0.1), yaw = 33 } } " JUMBLE;
    PhotoOptions options = {.width = WIDTH, .height = HEIGHT};
    Photo home = photo_take(*state, options, scene, 0.0, 0.0);
    for (int power = 4; power <= 6; power += 2) {
        Photo away = photo_take(*state, options, scene, pow(10, power), -pow(10, power));
        assert_near(photo_mean_gap(&home, &away), 0, 0.05);
    }
}

TEST(the_walk_scene_takes_at_most_six_draw_calls_from_anywhere) {
    Random random = {5};
    for (int i = 0; i < 24; i++) {
        double x = random_between(&random, -0.4, 0.4) + (i % 3 == 0 ? 16 : 2),
               z = random_between(&random, 0.15, 1.9);
        Photo photo = photo_take(*state, (PhotoOptions){.width = 640, .height = 360},
                                 "scene { light = light.at_camera(), camera = camera.fixed { eye = "
                                 "{ %g, 0.5, %g }, yaw = %d, fov = %d } } " POLES("20"),
                                 x, z, 4 * i, i % 2 ? 50 : 20);
        assert_int_equal(photo.stats.shapes, 400);
        assert_in_range(photo.stats.drawn, 1, 300);
        assert_in_range(photo.stats.draw_calls, 1, 6);
    }
}

TEST(colours_do_not_split_batches) {
    static const char scene[] =
        "scene { camera = camera.fixed { eye = { 0, 9, 40 } } } for i = 1, 2000 do cube { at = { i "
        "%% 50 - 25, 0, i // 50 - 20 }, size = 0.5, color = { %d * math.random(), 0, 1 } } end";
    Photo alike = photo_take(*state, (PhotoOptions){SMALL_PICTURE}, scene, 0);
    Photo varied = photo_take(*state, (PhotoOptions){SMALL_PICTURE}, scene, 1);
    assert_true(photo_mean_gap(&alike, &varied) > 1);
    assert_int_equal(varied.stats.draw_calls, alike.stats.draw_calls);
}

// At a metre to a pixel, 12,000 cubes tile the picture's width and 150 rows of it, 2 x 2 pixels
// each. They are long enough not to be sprites, and more than one call or one row of instances
// holds.
TEST(every_box_of_a_long_batch_is_drawn) {
    static const char scene[] =
        "local function boxes() for x = -159, 159, 2 do for y = -75, 73, 2 do cube { at = { x, y, "
        "-50 }, size = { 2, 2, 20 }, color = 'red', lit = false } end end end "
        "local draw %s scene { draw = draw, camera = camera.fixed { eye = { 0, 0, 0 }, projection "
        "= 'orthographic', ortho_height = 240 } }";
    for (int drawn = 0; drawn < 2; drawn++) {
        Photo photo = photo_take(*state, (PhotoOptions){SMALL_PICTURE}, scene,
                                 drawn ? "draw = boxes" : "boxes()");
        assert_int_equal(photo_count(&photo, RGB(255, 0, 0), 0), 320 * 150);
    }
}

// Each scene changes one thing between its first two frames, and nothing after that.
TEST(a_picture_is_used_again_only_if_nothing_in_it_has_changed) {
    static const char *const changes[] = {
        "cam.yaw = n",
        "cam.fov = 40 + n",
        "sun.intensity = n / 20",
        "sphere { at = { n / 9, 0, 0 } }",
        "cube { size = 2, color = { n / 20, 0, 0 } }",
        "plane { size = 9, texture = checker { squares = n } }",
        "mesh { vertices = { X * 0, X, { 0, n / 4, 0 } }, faces = { { 1, 2, 3 } } }",
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        char source[1024];
        text_format(source, sizeof source,
                    "local cam, sun = camera.fixed { eye = { 0, 1, 5 } }, light.sun {} cube {} "
                    "local X = vec3(2, 0, 0) "
                    "scene { camera = cam, light = sun, draw = function() local n = time() > 0 and "
                    "15 or 5 %s end }",
                    changes[i]);
        Photo fresh[3], repeated[3];
        photo_film(*state, (PhotoOptions){SMALL_PICTURE, .samples = 4}, source, fresh, 3);
        photo_film(*state, (PhotoOptions){SMALL_PICTURE, .samples = 4, .may_repeat = true}, source,
                   repeated, 3);
        assert_true(photo_mean_gap(&fresh[0], &fresh[2]) > 0.05);
        for (int k = 0; k < 3; k++) assert_near(photo_mean_gap(&fresh[k], &repeated[k]), 0, 0.01);
        // A frame that is drawn again finds its shadow maps up to date.
        assert_int_equal(fresh[2].stats.casters, 0);
        assert_int_equal(repeated[2].stats.casters, repeated[1].stats.casters);
    }
}

// Without a GPU, only the rectangle that holds the edges is drawn with samples.
TEST(no_edge_is_left_without_samples) {
    static const char *const scenes[] = {
        "cube { rotation = { yaw = 30, roll = 20 } }",
        "plane { at = { 0, -1, 0 }, size = 6 } cube {}",
        "plane { at = { 0, -1, 0 }, size = 900 } cube { at = { 2, 0, 0 } }",
        "plane { at = { 0, -1, 0 }, size = 900 } cube { at = { 0, -1, 2 } }",
        "grid { at = { 0, -1, 0 }, size = 6 }",
        "line { from = { 0, 0, 0 }, to = { 1, 2, 0 }, width = 30 }",
        "mesh { vertices = { { 0, 0, 3 }, { 1, 0, -9 }, { 0, 1, 1 } }, faces = { { 1, 2, 3 } } }",
    };
    const char *source =
        "local cam = camera.fixed { eye = { 1, 1, 9 }, roll = 7 } scene { camera = cam } %s %s";
    for (int i = 0; i < 2 * COUNT_OF(scenes); i++) {
        const char *split = i % 2 ? "split { { camera = camera.fixed {} }, { camera = cam } }" : "";
        PhotoOptions options = {WIDTH, HEIGHT, .samples = 4};
        Photo quick = photo_take(*state, options, source, split, scenes[i / 2]);
        options.full_detail = true;
        Photo full = photo_take(*state, options, source, split, scenes[i / 2]);
        int differing = 0;
        for (int k = 0; k < WIDTH * HEIGHT; k++)
            differing += color_gap(quick.pixels[k], full.pixels[k]) > 8;
        assert_in_range(differing, 0, 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_of_poles_looks_as_at_full_detail),
        cmocka_unit_test(a_jumble_of_shapes_looks_as_at_full_detail),
        cmocka_unit_test(a_terrain_looks_as_at_full_detail),
        cmocka_unit_test(no_sky_shows_between_neighbouring_terrains),
        cmocka_unit_test(long_rods_look_as_at_full_detail),
        cmocka_unit_test(fog_culls_only_what_it_makes_invisible),
        cmocka_unit_test(no_shape_that_covers_a_pixel_disappears),
        cmocka_unit_test(nothing_is_culled_at_the_edge_of_the_picture),
        cmocka_unit_test(a_scene_looks_the_same_far_from_the_origin),
        cmocka_unit_test(the_walk_scene_takes_at_most_six_draw_calls_from_anywhere),
        cmocka_unit_test(every_box_of_a_long_batch_is_drawn),
        cmocka_unit_test(a_picture_is_used_again_only_if_nothing_in_it_has_changed),
        cmocka_unit_test(no_edge_is_left_without_samples),
        cmocka_unit_test(colours_do_not_split_batches),
    };
    return cmocka_run_group_tests(tests, photo_fixture_open, photo_fixture_close);
}
