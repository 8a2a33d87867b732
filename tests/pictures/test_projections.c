// The renderer's short cuts must not show at the near and far planes, under any projection, or in
// motion. Each frame is compared with the same frame at full detail.
#include "base/text.h"
#include "pictures/photo.h"

enum { WIDTH = 320, HEIGHT = 200, FRAMES = 3 };

// Lua that sets up `cam` on every frame. It looks along -z. Most keep only the depths from 20 to 40
// m.
static const char *const lenses[] = {
    "cam.fov = 30",
    "cam.fov = 130; cam.near = 2; cam.far = 9; cam.eye = vec3(0, 0, -25)",
    "cam.projection = 'orthographic'; cam.ortho_height = 16",
    // Orthographic, from 10 m behind the eye.
    "cam.eye = vec3(0, 0, -30) "
    "cam:set_projection_matrix(mat4(0.08,0,0,0, 0,0.128,0,0, 0,0,-0.1,0, 0,0,0,1))",
    // The same with every entry scaled, which changes nothing on screen.
    "cam.eye = vec3(0, 0, -30) "
    "cam:set_projection_matrix(mat4(8,0,0,0, 0,12.8,0,0, 0,0,-10,0, 0,0,0,100))",
    // Part of the way from orthographic to perspective, as during a blend.
    "cam:set_projection_matrix(mat4(0.08,0,0,0, 0,0.128,0,0, 0,0,-0.1,-3, 0,0,-0.0001,1))",
    // Oblique, as in a cabinet drawing.
    "cam:set_projection_matrix(mat4(0.08,0,0.04,1.2, 0,0.128,0.05,1.5, 0,0,-0.1,-3, 0,0,0,1))",
    // Off axis, squeezed and mirrored.
    "cam:set_projection_matrix(mat4(-1.5,0,0.4,0, 0,4,-0.3,0, 0,0,-3,-80, 0,0,-1,0))",
    // With a slanted near plane, as for a portal.
    "cam:set_projection_matrix(mat4(2.3,0,0,0, 0,3.7,0,0, 1,0.5,-3,-80, 0,0,-1,0))",
    // With the far plane at infinity.
    "cam:set_projection_matrix(mat4(2.3,0,0,0, 0,3.7,0,0, 0,0,-1,-56, 0,0,-1,0))",
    // With depth reversed.
    "cam:set_projection_matrix(mat4(2.3,0,0,0, 0,3.7,0,0, 0,0,3,80, 0,0,-1,0))",
    // With no depth at all, and so no inverse.
    "cam:set_projection_matrix(mat4(2.3,0,0,0, 0,3.7,0,0, 0,0,0,0, 0,0,-1,0))",
    // A view matrix that stretches and shears the world.
    "cam.fov = 30 cam:set_view_matrix(mat4(1.5,0.3,0,9*time(), 0,0.6,0,0, 0.2,0,1,0, 0,0,0,1))",
};

// `scatter(count, largest)` makes shapes of every kind around those depths. It is the same on every
// call but for the time, with which they drift and turn.
static const char scatter[] =
    "local opacity, lamp = 1 local function scatter(count, largest) math.randomseed(7) "
    "  local function between(a, b) return a + (b - a) * math.random() end "
    "  for i = 1, count do "
    "    local size, kind = largest * between(0.4, 1) ^ 2, i % 5 "
    "    local o = { at = vec3(between(-14, 14), between(-9, 9), between(-42, -18) + time()), "
    "                color = { between(0, 1), between(0, 0.6), between(0, 1), opacity } } "
    "    if i % 3 > 0 then o.rotation = { yaw = 77 * i + 90 * time(), pitch = 31 * i } end "
    "    if kind == 0 then o.size = size else o.radius = size / (kind == 4 and 12 or 2) end "
    "    if kind > 1 then o.height = size * (kind == 4 and 3 or 1) end "
    "    ({ cube, sphere, cone, cylinder, cylinder })[kind + 1](o) "
    "  end "
    "end ";

// Returns the number of frames that differ, and names them.
static int count_differences(PhotoFixture *fixture, PhotoOptions options, const char *lens,
                             const char *shapes) {
    char source[4096];
    text_format(source, sizeof source,
                "%s local cam = camera.fixed { near = 20, far = 40 } local draw %s "
                "scene { camera = cam, background = 'white', light = lamp, draw = draw, update = "
                "function() "
                "cam.eye = vec3(0, 0, 0) %s "
                "cam.eye = cam.eye + vec3(1, 0, -3) * time(); cam.yaw = 20 * time() end }",
                scatter, shapes, lens);
    Photo quick[FRAMES], full[FRAMES];
    options.width = WIDTH;
    options.height = HEIGHT;
    photo_film(fixture, options, source, quick, FRAMES);
    options.full_detail = true;
    photo_film(fixture, options, source, full, FRAMES);
    assert_true(photo_count(&full[0], RGB(255, 255, 255), 0) < WIDTH * HEIGHT * 0.98);
    assert_true(photo_mean_gap(&full[0], &full[FRAMES - 1]) > 0.5);

    int differences = 0;
    for (int i = 0; i < FRAMES; i++) {
        int strays = photo_strays(&quick[i], &full[i], 48);
        if (strays <= WIDTH * HEIGHT / 2000) continue;
        print_error("%d pixels stray in frame %d of: %s %s\n", strays, i, lens, shapes);
        differences++;
    }
    return differences;
}

static void check_through_every_lens(PhotoFixture *fixture, PhotoOptions options,
                                     const char *shapes) {
    int differences = 0;
    for (int i = 0; i < COUNT_OF(lenses); i++)
        differences += count_differences(fixture, options, lenses[i], shapes);
    assert_int_equal(differences, 0);
}

TEST(moving_shapes_look_as_at_full_detail) {
    check_through_every_lens(*state, (PhotoOptions){0}, "function draw() scatter(150, 1.6) end");
}

TEST(multisampled_shapes_look_as_at_full_detail) {
    check_through_every_lens(*state, (PhotoOptions){.samples = 4}, "scatter(80, 1.6)");
}

// Enough of them to be drawn in static batches, and by the short cuts kept for crowds.
TEST(a_crowd_of_static_shapes_looks_as_at_full_detail) {
    check_through_every_lens(*state, (PhotoOptions){0},
                             "scatter(200, 0.8) for i = 1, 900 do cube { at = { i, 900, 0 } } end");
}

TEST(translucent_shapes_under_a_lamp_at_the_eye_look_as_at_full_detail) {
    check_through_every_lens(*state, (PhotoOptions){0},
                             "lamp = light.at_camera() opacity = 0.6 scatter(100, 1.6)");
}

TEST(the_depth_view_looks_as_at_full_detail) {
    check_through_every_lens(*state, (PhotoOptions){.depth = true}, "scatter(100, 1.6)");
}

// The right-hand pane is resolved in two steps, and dims what the camera cannot see.
TEST(the_outside_view_looks_as_at_full_detail) {
    PhotoOptions options = {.samples = 4, .outside = true};
    assert_int_equal(count_differences(*state, options, lenses[0], "scatter(100, 1.6)"), 0);
}

TEST(floors_terrains_and_rods_look_as_at_full_detail) {
    check_through_every_lens(
        *state, (PhotoOptions){0},
        "plane { at = { 0, -5, -30 }, size = 200, texture = checker { squares = 30 } } "
        "terrain { at = { -9, -3, -30 }, size = 24, cells = 48, height = function(x, z) return "
        "math.sin(x / 2) * math.cos(z / 3) end } "
        "for i = 1, 9 do cylinder { at = { i, i - 4, -30 }, radius = 0.02 * i, height = 90, "
        "rotation = { yaw = 9 * i, pitch = 88 } } end");
}

// Its near plane is behind its eye, which is in the middle of the shapes.
TEST(an_orthographic_orbit_looks_as_at_full_detail) {
    static const char scene[] =
        "%s scatter(300, 1.2) scene { camera = camera.orbit { target = { 0, 0, -30 }, distance = "
        "6, fov = 130, projection = 'orthographic' } }";
    Photo quick = photo_take(*state, (PhotoOptions){SMALL_PICTURE}, scene, scatter);
    Photo full =
        photo_take(*state, (PhotoOptions){SMALL_PICTURE, .full_detail = true}, scene, scatter);
    assert_in_range(quick.stats.drawn, 250, 300);
    assert_in_range(photo_strays(&quick, &full, 48), 0, 32);
}

// Each ball of radius 8 pixels is cut at a known depth, so what is left is a disc or a ring.
TEST(the_near_and_far_planes_slice_a_small_ball) {
    static const char scene[] =
        "scene { background = 'white', camera = camera.fixed { eye = { 0, 0, 0 }, near = 20, far = "
        "40, projection = 'orthographic', ortho_height = 30 } } "
        "sphere { at = { 0, 0, %g }, color = 'red', lit = false, radius = 1 }";
    static const struct {
        double z, share;
    } cases[] = {{-30, 1}, {-40.6, 0.64}, {-20.6, 0.36}, {-19.9, 0}, {-41.1, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Photo photo = photo_take(*state, (PhotoOptions){SMALL_PICTURE}, scene, cases[i].z);
        assert_near(photo_count(&photo, RGB(255, 0, 0), 0), cases[i].share * 201, 13);
    }
}

// At a metre to a pixel, the line runs from 60 m before the near plane to 60 m beyond the far one.
TEST(the_near_and_far_planes_cut_a_line_where_it_crosses_them) {
    Photo photo = photo_take(
        *state, (PhotoOptions){SMALL_PICTURE},
        "scene { camera = camera.fixed { eye = { 0, 0, 0 }, projection = 'orthographic', "
        "ortho_height = 240, near = 100, far = 200 } } "
        "line { from = { -110, 0, -40 }, to = { 110, 0, -260 }, width = 4, color = 'red' }");
    Rgba red = RGB(255, 0, 0);
    for (int x = -108; x <= 108; x += 4)
        assert_int_equal(color_gap(photo_at(&photo, 160 + x, 120), red) == 0, abs(x) < 50);
}

// A line 20 pixels wide runs 4 pixels outside the picture's top edge, so 6 rows of it show.
TEST(a_wide_line_just_outside_the_picture_is_not_culled) {
    static const char *const scenes[] = {
        "dashes()", "draw = dashes", "dashes() for i = 1, 2000 do cube { at = { i, 0, 50 } } end"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Photo photo = photo_take(
            *state, (PhotoOptions){SMALL_PICTURE},
            "local function dashes() for x = -170, 170, 2 do line { from = { x, 124, -9 }, to = { "
            "x + 2, 124, -9 }, width = 20, color = 'red' } end end local draw %s "
            "scene { draw = draw, camera = camera.fixed { eye = { 0, 0, 0 }, projection = "
            "'orthographic', ortho_height = 240 } }",
            scenes[i]);
        assert_int_equal(photo_count(&photo, RGB(255, 0, 0), 8), 6 * 320);
    }
}

// With planes at 2 and 10, a depth of 4 is 5/8 of the way in 1 / depth, and 159 is 5/8 of 255.
TEST(near_hides_far_in_every_depth_range_and_the_raw_buffer_shows_it) {
    static const struct {
        const char *depth_row, *range;
        uint8_t grey;
    } cases[] = {{"-1.5, -5", "nil", 159},
                 {"-1.25, -2.5", "{ near_z = 0, far_z = 1 }", 159},
                 {"0.25, 2.5", "{ near_z = 1, far_z = 0 }", 96},
                 {"0.25, 2.5", "nil", 96},
                 {"1.5, 5", "nil", 96}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        bool raw = i % 2;
        Photo photo =
            photo_take(*state, (PhotoOptions){SMALL_PICTURE},
                       "local cam = camera.fixed { eye = { 0, 0, 0 } } scene { camera = cam } "
                       "cam:set_projection_matrix(mat4(1,0,0,0, 0,1,0,0, 0,0,%s, 0,0,-1,0), %s) "
                       "for depth, color in pairs { [1.5] = 'lime', [4] = 'red', [7] = 'blue' } do "
                       "cube { at = { 0, 0, -depth - 0.05 }, size = { 1, 1, 0.1 }, color = color, "
                       "lit = false } "
                       "end split { { depth = %s, raw = true } }",
                       cases[i / 2].depth_row, cases[i / 2].range, raw ? "true" : "false");
        uint8_t grey = cases[i / 2].grey;
        assert_color(photo_at(&photo, 160, 120), raw ? RGB(grey, grey, grey) : RGB(255, 0, 0), 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moving_shapes_look_as_at_full_detail),
        cmocka_unit_test(multisampled_shapes_look_as_at_full_detail),
        cmocka_unit_test(a_crowd_of_static_shapes_looks_as_at_full_detail),
        cmocka_unit_test(translucent_shapes_under_a_lamp_at_the_eye_look_as_at_full_detail),
        cmocka_unit_test(the_depth_view_looks_as_at_full_detail),
        cmocka_unit_test(the_near_and_far_planes_cut_a_line_where_it_crosses_them),
        cmocka_unit_test(the_outside_view_looks_as_at_full_detail),
        cmocka_unit_test(an_orthographic_orbit_looks_as_at_full_detail),
        cmocka_unit_test(floors_terrains_and_rods_look_as_at_full_detail),
        cmocka_unit_test(the_near_and_far_planes_slice_a_small_ball),
        cmocka_unit_test(near_hides_far_in_every_depth_range_and_the_raw_buffer_shows_it),
        cmocka_unit_test(a_wide_line_just_outside_the_picture_is_not_culled),
    };
    return cmocka_run_group_tests(tests, photo_fixture_open, photo_fixture_close);
}
