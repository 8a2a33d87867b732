// Pictures against what projection and the lighting formula predict.
#include "math/scalar.h"
#include "pictures/photo.h"
#include "render/png_file.h"

#include <stb_image_write.h>

// At the origin and looking down -z, with 120 pixels to a unit of x / -z.
#define LOOKING(fields)                                                                            \
    "scene { camera = camera.fixed { eye = { 0, 0, 0 }, fov = 90 }, background = 'black', " fields \
    " } "

#define WHITE RGB(255, 255, 255)
#define BLACK RGB(0, 0, 0)

static const PhotoOptions plain = {SMALL_PICTURE}, smooth = {SMALL_PICTURE, .samples = 4};

static Vec3 ray_through(double x, double y) {
    return (Vec3){(x - 160) / 120, (120 - y) / 120, -1};
}

static Rgba seen_at(const Photo *photo, Vec3 p) {
    return photo_at(photo, 160 + 120 * p.x / -p.z, 120 - 120 * p.y / -p.z);
}

// What an sRGB channel shows under so much linear light.
static uint8_t under(double channel, double light) {
    double linear = channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
    linear = fmin(linear * light, 1);
    return (uint8_t)round(
        255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055));
}

static Rgba grey(uint8_t level) {
    return RGB(level, level, level);
}

static bool holds(const char *shape, Vec3 p) {
    double radius = hypot(p.x, p.z);
    if (strcmp(shape, "cube") == 0) return fmax(fabs(p.x), fmax(fabs(p.y), fabs(p.z))) < 0.5;
    if (strcmp(shape, "sphere") == 0) return vec3_length(p) < 0.5;
    return fabs(p.y) < 0.5 && radius < (strcmp(shape, "cone") == 0 ? (0.5 - p.y) / 2 : 0.5);
}

static bool is_hit(const char *shape, Vec3 center, double x, double y) {
    Vec3 ray = ray_through(x, y);
    for (int step = -300; step <= 300; step++)
        if (holds(shape, vec3_sub(vec3_scale(ray, step / 600.0 - center.z), center))) return true;
    return false;
}

// Only where a ray would give another answer within half a pixel may the picture differ.
static void check_outline(const Photo *photo, const char *shape, Vec3 center) {
    int left = (int)(160 + 120 * center.x / -center.z),
        top = (int)(120 - 120 * center.y / -center.z);
    int reach = (int)(140 / -center.z) + 2, covered = 0;
    for (int y = top - reach; y <= top + reach; y++) {
        for (int x = left - reach; x <= left + reach; x++) {
            bool white = photo_at(photo, x, y).r == 255, agrees = false;
            for (int i = 4; i < 13 && !agrees; i++)
                agrees =
                    is_hit(shape, center, x + 0.5 * (i % 3), y + 0.5 * (int)(i % 9 / 3)) == white;
            if (!agrees) fail_msg("%s at %g m: pixel (%d, %d)", shape, -center.z, x, y);
            covered += white;
        }
    }
    assert_true(covered > 0);
    assert_int_equal(covered + photo_count(photo, BLACK, 0), 320 * 240);
}

TEST(a_cube_covers_the_pixels_that_projection_predicts) {
    // Its front is 2 m wide and 4 m away, which is 60 pixels.
    for (int i = 0; i < 2; i++) {
        Photo photo = photo_take(
            *state, i ? smooth : plain,
            LOOKING("") "cube { at = { 0, 0, -5 }, size = 2, color = 'white', lit = false }");
        assert_int_equal(photo_count(&photo, WHITE, 0), 60 * 60);
        assert_color(photo_at(&photo, 130, 90), WHITE, 0);
        assert_color(photo_at(&photo, 189, 149), WHITE, 0);
    }
}

TEST(every_shape_has_its_outline_at_every_distance) {
    const char *shapes[] = {"cube", "sphere", "cylinder", "cone"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        for (int distance = 3; distance < 60; distance *= 2) {
            Vec3 center = {0.5 * distance, -0.3 * distance, -distance};
            Photo photo =
                photo_take(*state, plain,
                           LOOKING("") "%s { at = { %g, %g, %g }, color = 'white', lit = false }",
                           shapes[i], center.x, center.y, center.z);
            check_outline(&photo, shapes[i], center);
        }
    }
}

TEST(an_orthographic_picture_has_no_perspective) {
    Photo photo = photo_take(
        *state, plain,
        "scene { camera = camera.fixed { eye = { 0, 0, 0 }, projection = 'orthographic', "
        "ortho_height = 12 } } "
        "for i = 1, 3 do cube { at = { 3 * i - 6, 2, -5 ^ i }, color = 'white', lit = false } end");
    assert_int_equal(photo_count(&photo, WHITE, 0), 3 * 20 * 20);
}

TEST(unlit_shapes_and_the_background_show_exactly_their_colours) {
    for (int i = 0; i < 2; i++) {
        Photo photo = photo_take(
            *state, i ? smooth : plain,
            "scene { camera = camera.fixed { eye = { 0, 0, 0 }, fov = 90 }, background = '#0a80f3' "
            "} "
            "for i, shape in ipairs { cube, sphere, cylinder, cone } do "
            "shape { at = { 2 * i - 5, 0, -4 }, color = '#01fe7' .. i, lit = false } end "
            "plane { at = { 0, -2, 0 }, color = '#336699', lit = false }");
        assert_color(photo_at(&photo, 0, 0), RGB(0x0a, 0x80, 0xf3), 0);
        assert_color(photo_at(&photo, 160, 239), RGB(0x33, 0x66, 0x99), 0);
        for (int k = 1; k <= 4; k++)
            assert_color(seen_at(&photo, (Vec3){2 * k - 5, 0, -4}), RGB(1, 0xfe, 0x70 + k), 0);
    }
}

TEST(light_adds_up_in_linear_space) {
    static const double lights[] = {0.02, 0.1, 0.25, 0.5, 1, 2, 6};
    for (int i = 0; i < COUNT_OF(lights); i++) {
        // Two suns, each at 60 degrees to the face.
        Photo photo = photo_take(
            *state, plain,
            "local function sun(x) return light.sun { direction = { x * 3 ^ 0.5, 0, -1 }, ambient "
            "= 0, intensity = %g } end " LOOKING(
                "light = { sun(1), sun(-1) }") "cube { at = { 0, 0, -2 }, color = { 1, 0.4, 0 } }",
            lights[i]);
        assert_color(photo_at(&photo, 160, 120), RGB(under(1, lights[i]), under(0.4, lights[i]), 0),
                     3);
    }
}

TEST(a_lamp_lights_each_point_by_its_angle_and_range) {
    Photo photo =
        photo_take(*state, plain,
                   LOOKING("light = light.point { at = { 1, 0, -3 }, ambient = 0.1, range = 4, "
                           "color = 'yellow' }") "plane { at = { 0, 0, -4 }, rotation = { pitch = "
                                                 "90 }, color = 'white' }");
    for (int x = 5; x < 320; x += 10) {
        double distance =
            vec3_length(vec3_sub(vec3_scale(ray_through(x + 0.5, 120.5), 4), (Vec3){1, 0, -3}));
        uint8_t level =
            under(1, 0.1 + 0.9 / distance * pow(fmax(0, 1 - distance * distance / 16), 2));
        assert_color(photo_at(&photo, x, 120), RGB(level, level, 0), 3);
    }
}

TEST(a_light_at_the_camera_shades_the_ground_by_the_angle_of_view) {
    Photo photo = photo_take(
        *state, plain,
        LOOKING("light = light.at_camera { ambient = 0.2 }") "plane { at = { 0, -1, 0 }, size = "
                                                             "500, color = 'white' }");
    for (int i = 0; i < 110; i++) {
        Vec3 ray = ray_through(2 * i + 0.5, 125.5 + i);
        assert_color(photo_at(&photo, 2 * i, 125 + i),
                     grey(under(1, 0.2 - 0.8 * ray.y / vec3_length(ray))), 3);
    }
}

TEST(normals_stay_square_to_a_surface_under_uneven_scale) {
    // The ramp rises 1 in 1, then is stretched to 1 in 3. A cone's side has the same slope.
    const char *shapes[] = {"mesh { at = { 0, 0, -6 }, vertices = { { -2, -1, 1 }, { 2, -1, 1 }, { "
                            "0, 1, -1 } }, scale = { 1, 1, 3 }, color = 'white' }",
                            "cone { at = { 0, 0, -6 }, radius = 3, height = 1, color = 'white' }"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Photo photo = photo_take(
            *state, plain,
            LOOKING("light = light.sun { direction = { 0, 0, -1 }, ambient = 0 }") "%s", shapes[i]);
        assert_color(photo_at(&photo, 160, 124), grey(under(1, 1 / sqrt(10))), 3);
    }
}

TEST(fog_thickens_evenly_from_near_to_far) {
    for (int distance = 2; distance <= 14; distance += 3) {
        Photo photo = photo_take(
            *state, plain,
            LOOKING(
                "fog = { near = 4, far = 12, color = 'white' }") "cube { at = { 0, 0, -%d - 0.5 }, "
                                                                 "color = 'black', lit = false }",
            distance);
        assert_color(photo_at(&photo, 160, 120),
                     grey((uint8_t)(255 * clamp((distance - 4) / 8.0, 0, 1))), 1);
    }
}

TEST(translucent_shapes_blend_from_back_to_front_in_any_order_of_calls) {
    for (int order = -1; order <= 1; order += 2) {
        Photo photo =
            photo_take(*state, plain,
                       LOOKING("") "for _, side in ipairs { %d, %d } do "
                                   "cube { at = { 0, 0, side - 5 }, color = { (1 + side) / 2, (1 - "
                                   "side) / 2, 0, 0.5 }, lit = false } end "
                                   "cube { at = { 0, 0, -9 }, color = 'blue', lit = false }",
                       order, -order);
        assert_color(photo_at(&photo, 160, 120), RGB(128, 64, 64), 1);
    }
}

TEST(translucent_shapes_are_ordered_by_their_surfaces_and_not_their_centres) {
    const char *pairs[] = {
        "sphere { at = { 0, 0, -5 }, radius = 2, color = red, lit = false } sphere { at = { 0, 0, "
        "-4.5 }, color = green, lit = false }",
        "cube { at = { 0, -0.1, -5 }, color = red, lit = false } plane { at = { 0, -1, 0 }, size = "
        "400, color = green, lit = false }",
        "plane { at = { 30, 0, -3 }, size = 99, rotation = { pitch = 90 }, color = red, lit = "
        "false } cone { at = { 0, 0, -5 }, color = green, lit = false }"};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Photo photo = photo_take(
            *state, plain, LOOKING("") "local red, green = { 1, 0, 0, 0.5 }, { 0, 1, 0, 0.5 } %s",
            pairs[i]);
        assert_color(photo_at(&photo, 160, 124), RGB(128, 64, 0), 1);
    }
}

// Rows of shapes of every kind, each farther one hidden by the next, which is all but opaque.
TEST(translucent_shapes_that_share_draw_calls_keep_their_order) {
    Photo photo = photo_take(
        *state, plain,
        LOOKING("") "for x = -4, 4 do for y = -3, 3 do for step = 1, 4 do "
                    "local shape = ({ cube, sphere, cylinder, cone })[math.random(4)] "
                    "shape { at = vec3(x, y, -4) * (4 + step + math.random() / 2), color = { step "
                    "== 1 and 1 or 0, 0, 0, 0.99 }, lit = false } end end end");
    for (int i = 0; i < 63; i++)
        assert_color(photo_at(&photo, 160 + 30 * (i % 9 - 4), 120 + 30 * (int)(i / 9 - 3)),
                     RGB(252, 0, 0), 1);
    assert_in_range(photo.stats.draw_calls, 1, 252 / 4);
}

TEST(a_line_is_as_wide_near_as_far_even_from_behind_the_eye) {
    Photo photo = photo_take(
        *state, plain,
        LOOKING(
            "") "line { from = { 0, -1, 5 }, to = { 0, -1, -60 }, width = 6, color = 'white' }");
    for (int y = 125; y < 240; y += 19)
        for (int x = 150; x < 170; x++)
            assert_color(photo_at(&photo, x, y), x >= 157 && x < 163 ? WHITE : BLACK, 2);
    assert_color(photo_at(&photo, 160, 118), BLACK, 0);
}

TEST(a_line_of_any_length_is_in_its_place) {
    Photo photo = photo_take(
        *state, plain,
        LOOKING(
            "") "line { from = { -1e9, 1, -4 }, to = { 1e9, 1, -4 }, width = 2, color = 'white' }");
    assert_int_equal(photo_count(&photo, WHITE, 2), 2 * 320);
    assert_color(seen_at(&photo, (Vec3){5, 1, -4}), WHITE, 2);
}

TEST(wireframe_shows_edges_front_and_back_and_no_faces) {
    Photo photo =
        photo_take(*state, (PhotoOptions){SMALL_PICTURE, .wireframe = true},
                   LOOKING("") "cube { at = { 0.01, 0.01, -3 }, size = 2, color = 'white' }");
    int crossed = 0;
    for (int x = 0; x < 320; x++) crossed += photo_at(&photo, x, 120).r > 0;
    assert_int_equal(crossed, 4);
    assert_color(seen_at(&photo, (Vec3){1.01, 0, -2}), WHITE, 0);
    assert_color(seen_at(&photo, (Vec3){1.01, 0, -4}), WHITE, 0);
}

TEST(depth_grows_lighter_with_the_logarithm_of_distance) {
    for (int power = 0; power < 3; power++) {
        Photo photo = photo_take(
            *state, (PhotoOptions){SMALL_PICTURE, .depth = true},
            "scene { camera = camera.fixed { eye = { 0, 0, 0 }, near = 0.1, far = 1000 } } "
            "plane { at = { 0, 0, -10 ^ %d }, size = 10 ^ %d / 2, rotation = { pitch = 90 } }",
            power, power);
        Rgba color = photo_at(&photo, 160, 120);
        assert_near(0.3 * color.r + 0.59 * color.g + 0.11 * color.b, 255 * (power + 1) / 4.0, 2);
        assert_color(photo_at(&photo, 0, 0), WHITE, 0);
    }
}

TEST(an_image_is_upright_and_its_clear_pixels_leave_no_fringe) {
    enum { SIDE = 64 };
    static const Rgba quarters[] = {
        {0, 0, 255, 255}, {255, 255, 255, 255}, {255, 0, 0, 255}, {0, 255, 0, 255}};
    Rgba pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = quarters[i % SIDE * 2 / SIDE + (i < SIDE * SIDE / 2 ? 2 : 0)];
    size_t size;
    void *png = png_encode(&(Image){SIDE, SIDE, .pixels = (uint8_t *)pixels}, &size);
    scratch_write_bytes(photo_fixture_folder(*state), "quarters.png", png, size);
    free(png);
    Photo photo =
        photo_take(*state, plain,
                   LOOKING("") "cube { at = { 0, 0, -2 }, texture = 'quarters.png', lit = false }");
    for (int i = 0; i < 4; i++)
        assert_color(photo_at(&photo, i % 2 ? 180 : 140, i < 2 ? 140 : 100), quarters[i], 0);

    const Rgba half_clear[] = {WHITE, {0, 0, 0, 0}};
    assert_true(stbi_write_png(scratch_path(photo_fixture_folder(*state), "half.png"), 2, 1, 4,
                               half_clear, 0));
    photo = photo_take(*state, plain,
                       "scene { camera = camera.fixed { eye = { 0, 0, 2 } }, background = 'white' "
                       "} cube { texture = 'half.png', lit = false }");
    assert_int_equal(photo_count(&photo, WHITE, 1), 320 * 240);
}

TEST(the_inside_of_a_shape_shows_when_the_eye_is_in_it) {
    const char *shapes[] = {"cube { size = 9,", "sphere { radius = 5,",
                            "cylinder { radius = 5, height = 9,"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Photo photo =
            photo_take(*state, plain, LOOKING("") "%s color = 'white', lit = false }", shapes[i]);
        assert_int_equal(photo_count(&photo, WHITE, 0), 320 * 240);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cube_covers_the_pixels_that_projection_predicts),
        cmocka_unit_test(every_shape_has_its_outline_at_every_distance),
        cmocka_unit_test(an_orthographic_picture_has_no_perspective),
        cmocka_unit_test(unlit_shapes_and_the_background_show_exactly_their_colours),
        cmocka_unit_test(light_adds_up_in_linear_space),
        cmocka_unit_test(a_lamp_lights_each_point_by_its_angle_and_range),
        cmocka_unit_test(a_light_at_the_camera_shades_the_ground_by_the_angle_of_view),
        cmocka_unit_test(normals_stay_square_to_a_surface_under_uneven_scale),
        cmocka_unit_test(fog_thickens_evenly_from_near_to_far),
        cmocka_unit_test(translucent_shapes_blend_from_back_to_front_in_any_order_of_calls),
        cmocka_unit_test(translucent_shapes_are_ordered_by_their_surfaces_and_not_their_centres),
        cmocka_unit_test(translucent_shapes_that_share_draw_calls_keep_their_order),
        cmocka_unit_test(a_line_is_as_wide_near_as_far_even_from_behind_the_eye),
        cmocka_unit_test(a_line_of_any_length_is_in_its_place),
        cmocka_unit_test(wireframe_shows_edges_front_and_back_and_no_faces),
        cmocka_unit_test(depth_grows_lighter_with_the_logarithm_of_distance),
        cmocka_unit_test(an_image_is_upright_and_its_clear_pixels_leave_no_fringe),
        cmocka_unit_test(the_inside_of_a_shape_shows_when_the_eye_is_in_it),
    };
    return cmocka_run_group_tests(tests, photo_fixture_open, photo_fixture_close);
}
