// Shadows, the sky and its light, against where geometry puts them.
#include "base/text.h"
#include "pictures/photo.h"

// The sun is 45 degrees up in the west, so a point at height h shades the ground h east of it.
#define SUN "light = light.sun { direction = { 1, -1, 0 } }"
#define GROUND " plane { size = 400, color = 'white' } "

// From straight above, at 20 pixels to the metre. The picture's top is -z.
#define PLAN(fields)                                                                               \
    "scene { camera = camera.fixed { eye = { 0, 30, 0 }, pitch = -90, projection = "               \
    "'orthographic', ortho_height = 12 }, " fields " }"

static const PhotoOptions small = {SMALL_PICTURE};

static int plan_at(const Photo *photo, double x, double z) {
    return photo_at(photo, 160 + 20 * x, 120 + 20 * z).g;
}

// White ground in that sun gets 0.3 + 0.7 cos 45 of the light, and in its shadow about a third.
enum { LIT = 231, SHADED = 159 };

#define assert_lit(level) assert_near(level, LIT, 5)
#define assert_shaded(level) assert_near(level, SHADED, 5)

TEST(every_kind_of_shape_casts_whether_static_or_drawn) {
    static const char *const shapes[] = {
        "cube { at = P }",
        "sphere { at = P, lit = false }",
        "cylinder { at = P }",
        "cone { at = P }",
        "plane { at = P, size = 1 }",
        "mesh { at = P, vertices = { { -1, 0, -1 }, { 1, 0, -1 }, { 0, 0, 1 } } }",
        "terrain { at = P, size = 1, height = function() return 0 end }"};
    for (int i = 0; i < 2 * COUNT_OF(shapes); i++) {
        Photo photo = photo_take(*state, small,
                                 "local P = vec3(-2, 4, 1) local function add() %s end " PLAN(
                                     SUN ", draw = %s") GROUND "%s",
                                 shapes[i / 2], i % 2 ? "add" : "nil", i % 2 ? "" : "add()");
        assert_shaded(plan_at(&photo, 2, 1));
        assert_lit(plan_at(&photo, 2, -1));
        assert_lit(plan_at(&photo, 4, 1));
    }
}

TEST(shadows_can_be_turned_off_and_never_touch_unlit_shapes) {
    Photo shape =
        photo_take(*state, small, PLAN(SUN) GROUND "cube { at = { -2, 4, 0 }, shadow = false }");
    assert_lit(plan_at(&shape, 2, 0));
    Photo sun = photo_take(*state, small,
                           PLAN("light = light.sun { direction = { 1, -1, 0 }, shadows = false }")
                               GROUND "cube { at = { -2, 4, 0 } }");
    assert_lit(plan_at(&sun, 2, 0));
    Photo lamp = photo_take(*state, small,
                            PLAN("light = light.at_camera {}") GROUND "cube { at = { -2, 4, 0 } }");
    assert_int_equal(shape.stats.casters + sun.stats.casters + lamp.stats.casters, 0);
    Photo unlit =
        photo_take(*state, small,
                   PLAN(SUN) "plane { color = '#808182', lit = false } cube { at = { -2, 4, 0 } }");
    assert_color(photo_at(&unlit, 200, 120), RGB(0x80, 0x81, 0x82), 0);
}

TEST(an_edge_is_soft_and_where_it_should_be) {
    Photo photo =
        photo_take(*state, small, PLAN(SUN) GROUND "cube { at = { -3, 5, 0 }, size = 2 }");
    int between = 0;
    for (int y = 120; y < 160; y++)
        between += abs(photo_at(&photo, 200, y).g - (LIT + SHADED) / 2) < 28;
    assert_in_range(between, 2, 8);
    assert_shaded(plan_at(&photo, 2, 0.75));
    assert_lit(plan_at(&photo, 2, 1.25));
}

TEST(a_pole_meets_its_shadow_near_the_origin_and_far_from_it) {
    for (int far = 0; far <= 10000; far += 10000) {
        // The foot is in the middle of the picture, where a metre is 120 pixels.
        Photo photo = photo_take(*state, small,
                                 "local O = vec3(%d, 0, %d) scene { camera = camera.fixed { eye = "
                                 "O + vec3(0, 1, 0), pitch = -90, fov = 90 }, " SUN " } "
                                 "cube { on = O - vec3(0, 1, 0), size = { 50, 1, 50 }, color = "
                                 "'white' } cylinder { on = O, radius = 0.15, height = 0.3 }",
                                 far, -far);
        for (int x = 160 + 27; x < 160 + 38; x++) assert_shaded(photo_at(&photo, x, 120).g);
        Photo beside =
            photo_take(*state, small,
                       "local O = vec3(%d, 0, %d) scene { camera = camera.fixed { eye = O + "
                       "vec3(1, 1, 0), look_at = O + vec3(0.1, 0, 0), fov = 20 }, " SUN " } "
                       "cube { on = O - vec3(0, 1, 0), size = { 50, 1, 50 }, color = 'white' } "
                       "cylinder { on = O, radius = 0.1, color = 'red' }",
                       far, -far);
        for (int y = 121; y < 160; y++) assert_shaded(photo_at(&beside, 160, y).g);
    }
}

// Convex shapes and open ground cannot shade themselves, so shadows must make no difference.
TEST(nothing_shades_itself_at_any_angle_of_the_sun) {
    static const char *const shapes[] = {
        "cube { on = O - vec3(0, 4, 0), size = { 600, 1, 600 } }", "sphere { at = O, radius = 3 }",
        "cylinder { at = O, height = 5, radius = 2 }",
        ("terrain { at = O - vec3(0, 3, 0), size = 60, height = function(x, z) "
         "return -((x - O.x) ^ 2 + (z - O.z) ^ 2) / 90 end }")};
    static const char scene[] =
        "local O = vec3(10000, 0, 10000) scene { camera = camera.fixed { eye = O + vec3(3, 2, 7), "
        "look_at = O }, light = light.sun { direction = { -1, %g, -0.3 }, shadows = %s } } %s";
    for (int i = 0; i < 3 * COUNT_OF(shapes); i++) {
        double down = (const double[]){-0.1, -1, -50}[i % 3];
        Photo with = photo_take(*state, small, scene, down, "true", shapes[i / 3]);
        Photo without = photo_take(*state, small, scene, down, "false", shapes[i / 3]);
        assert_true(with.stats.casters > 0);
        assert_int_equal(photo_strays(&with, &without, 4), 0);
    }
}

// A long wall's shadow runs away from the eye, through every cascade.
TEST(no_seam_crosses_a_long_shadow) {
    Photo photo = photo_take(
        *state, small,
        "scene { camera = camera.fixed { eye = { 0, 1, 0 }, pitch = -20, fov = 70 }, " SUN
        " }" GROUND "cube { on = { -5, 0, 0 }, size = { 1, 10, 380 } }");
    for (int y = 64; y < 240; y++) assert_shaded(photo_at(&photo, 160, y).g);
}

TEST(shadows_keep_still_while_the_camera_slides) {
    Photo photos[6]; // Each is seven pixels east of the last.
    photo_film(*state, small,
               "local cam = camera.fixed { eye = { 10000, 30, 0 }, pitch = -90, projection = "
               "'orthographic', ortho_height = 12 } "
               "scene { camera = cam, " SUN
               ", update = function(dt) cam.eye = cam.eye + vec3(3.5 * dt, 0, 0) end } plane { at "
               "= { 10000, 0, 0 }, size = 99, color = 'white' } "
               "cube { at = { 9990, 12, 0 }, size = 2, rotation = { yaw = 20 } }",
               photos, COUNT_OF(photos));
    assert_shaded(plan_at(&photos[0], 2, 0));
    for (int i = 1; i < COUNT_OF(photos); i++)
        for (int x = 80; x < 280; x++)
            for (int y = 0; y < 240; y++)
                assert_color(photo_at(&photos[i], x - 7 * i, y), photo_at(&photos[0], x, y), 2);
}

#define AVENUE                                                                                     \
    "for i = -200, 200 do cube { on = { i, 0, -3 }, size = { 0.4, 1 + i %% 3, 0.4 } } end"

TEST(only_what_moves_is_drawn_into_the_maps_again) {
    Photo photos[4];
    char scene[600];
    text_format(
        scene, sizeof scene,
        PLAN(SUN ", draw = function() cube { at = { -6 + 20 * math.min(time(), 0.2), 4, 2 } } end")
            GROUND AVENUE);
    photo_film(*state, small, scene, photos, COUNT_OF(photos));
    assert_true(photos[0].stats.casters > 400);
    assert_in_range(photos[1].stats.casters, 1, 40); // One cube, in each part of each cascade.
    assert_int_equal(photos[3].stats.casters, 0);
    for (int i = 0; i < 3; i++)
        for (int k = 0; k < 3; k++)
            assert_near(plan_at(&photos[i], -2 + 2 * k, 2), i == k ? SHADED : LIT,
                        i == 2 && k == 0 ? 255 : 5);
}

TEST(maps_that_have_scrolled_match_fresh_ones) {
    static const char scene[] =
        "local cam = camera.fixed { pitch = -30 } scene { camera = cam, " SUN
        ", update = function() cam.eye = { 23 * (time() + %g), 2, 1 } end, "
        "draw = function() sphere { at = { 15, 1, -1 } } end }" GROUND AVENUE;
    Photo photos[8];
    char source[600];
    text_format(source, sizeof source, scene, 0.0);
    photo_film(*state, small, source, photos, COUNT_OF(photos));
    photo_take(*state, small, "scene {}"); // Drops the maps.
    Photo fresh = photo_take(*state, small, scene, 0.7);
    assert_true(photos[7].stats.casters < fresh.stats.casters / 2);
    assert_near(photo_mean_gap(&photos[7], &fresh), 0, 0.02);
}

// With so many shapes, these are sprites and slivers in static batches.
TEST(the_smallest_shapes_cast_and_receive) {
    static const char *const shapes[] = {
        "cube { at = P, size = 0.1, color = C }", "sphere { at = P, radius = 0.06, color = C }",
        "cylinder { at = P, radius = 0.03, height = 0.2, color = C }",
        "cone { at = P, radius = 0.08, height = 0.1, color = C }"};
    static const char scene[] = "local C = 'white' " PLAN(SUN) GROUND
        "for i = 0, 1599 do local P = vec3(i %% 40 / 20 - 5, 4, i // 40 / 20 - 1) %s end %s";
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Photo open = photo_take(*state, small, scene, shapes[i], "");
        assert_shaded(plan_at(&open, 0, 0));
        Photo covered =
            photo_take(*state, small, scene, shapes[i], "plane { at = { -14, 14, 0 }, size = 8 }");
        assert_in_range(plan_at(&covered, -4, 0), 0, SHADED + 15);
    }
}

TEST(a_translucent_shape_casts_an_even_part_of_a_shadow) {
    Photo photo = photo_take(*state, small,
                             PLAN(SUN) GROUND
                             "plane { at = { -3, 5, 0 }, size = 2, color = { 1, 1, 1, 0.5 } }");
    for (int x = 190; x < 210; x++) assert_near(photo_at(&photo, x, 120).g, 200, 5);
}

TEST(two_suns_cast_two_shadows) {
    Photo photo = photo_take(*state, small,
                             PLAN("light = { light.sun { direction = { 1, -1, 0 }, intensity = 0.5 "
                                  "}, light.sun { direction = { -1, -1, 0 }, intensity = 0.5 } }")
                                 GROUND "cube { at = { 0, 3, 0 } }");
    assert_lit(plan_at(&photo, 0, 3));
    assert_near(plan_at(&photo, 3, 0), 200, 5);
    assert_near(plan_at(&photo, -3, 0), 200, 5);
}

TEST(each_pane_has_its_shadows) {
    Photo photo = photo_take(
        *state, (PhotoOptions){SMALL_PICTURE, .samples = 4},
        "local function over(x) return camera.fixed { eye = { x + 3, 2, 0 }, pitch = -90 } end "
        "local a, b = over(0), over(150) scene { camera = a, " SUN
        " } split { { camera = a }, { camera = b } }" GROUND
        "cube { at = { 0, 3, 0 } } cube { at = { 150, 3, 0 } }");
    assert_shaded(photo_at(&photo, 80, 120).g);
    assert_shaded(photo_at(&photo, 240, 120).g);
}

TEST(each_face_of_a_closed_room_has_its_own_tone) {
    static const char *const ways[] = {"yaw = 0",   "yaw = 90",   "yaw = 180",
                                       "yaw = 270", "pitch = 90", "pitch = -90"};
    Rgba tones[COUNT_OF(ways)];
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Photo photo =
            photo_take(*state, small,
                       "scene { camera = camera.fixed { eye = { 0, 0, 0 }, %s } } cube { size = 6, "
                       "color = 'white' } cube { at = { 0, 4, 0 }, size = { 40, 1, 40 } }",
                       ways[i]);
        tones[i] = photo_at(&photo, 160, 120);
        assert_in_range(tones[i].g, 110, 175);
        for (int k = 0; k < i; k++) assert_true(color_gap(tones[i], tones[k]) >= 6);
    }
}

TEST(a_face_towards_the_sun_shows_its_own_colour) {
    Photo photo = photo_take(
        *state, small,
        PLAN("light = light.sun { direction = { 0, -1, 0 } }") "cube { color = '#c08040' }");
    assert_color(photo_at(&photo, 160, 120), RGB(0xc0, 0x80, 0x40), 1);
}

TEST(the_sky_runs_from_its_horizon_to_its_top_and_fog_meets_it) {
    static const char scene[] =
        "scene { camera = camera.fixed { eye = { 0, 2, 0 }, pitch = %d, fov = 90 }, background = "
        "sky { top = '#0000ff', horizon = '#ff8000' }, fog = { far = 20 } } %s";
    Photo up = photo_take(*state, small, scene, 90, ""),
          level = photo_take(*state, small, scene, 0, "");
    assert_color(photo_at(&up, 160, 120), RGB(0, 0, 255), 0);
    assert_color(photo_at(&level, 160, 119), RGB(255, 128, 0), 4);
    assert_color(photo_at(&level, 160, 200), RGB(255, 128, 0), 0);
    for (int y = 1; y < 120; y++)
        assert_true(photo_at(&level, 30, y).r >= photo_at(&level, 30, y - 1).r);
    // A wall just within the depth at which fog culls, and beyond the distance at which it hides.
    Photo wall =
        photo_take(*state, small, scene, 0,
                   "cube { at = { 0, 0, -20.49 }, size = { 90, 90, 1 }, color = 'black' }");
    assert_int_equal(wall.stats.drawn, 1);
    assert_int_equal(photo_strays(&wall, &level, 1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_shape_casts_whether_static_or_drawn),
        cmocka_unit_test(shadows_can_be_turned_off_and_never_touch_unlit_shapes),
        cmocka_unit_test(an_edge_is_soft_and_where_it_should_be),
        cmocka_unit_test(a_pole_meets_its_shadow_near_the_origin_and_far_from_it),
        cmocka_unit_test(nothing_shades_itself_at_any_angle_of_the_sun),
        cmocka_unit_test(no_seam_crosses_a_long_shadow),
        cmocka_unit_test(shadows_keep_still_while_the_camera_slides),
        cmocka_unit_test(only_what_moves_is_drawn_into_the_maps_again),
        cmocka_unit_test(maps_that_have_scrolled_match_fresh_ones),
        cmocka_unit_test(the_smallest_shapes_cast_and_receive),
        cmocka_unit_test(a_translucent_shape_casts_an_even_part_of_a_shadow),
        cmocka_unit_test(two_suns_cast_two_shadows),
        cmocka_unit_test(each_pane_has_its_shadows),
        cmocka_unit_test(each_face_of_a_closed_room_has_its_own_tone),
        cmocka_unit_test(a_face_towards_the_sun_shows_its_own_colour),
        cmocka_unit_test(the_sky_runs_from_its_horizon_to_its_top_and_fog_meets_it),
    };
    return cmocka_run_group_tests(tests, photo_fixture_open, photo_fixture_close);
}
