// How the materials of models are drawn, and the short cuts that large meshes take.
#include "base/text.h"
#include "pictures/photo.h"

static const PhotoOptions small = {SMALL_PICTURE};

// Writes square.gltf: a level square 4 m wide that faces up. Its alpha rises from 0 at -x to 1 at
// +x.
static void write_square(PhotoFixture *fixture, const char *material) {
    static const float vertices[4][7] = {{-2, 0, -2, 1, 1, 1, 0},
                                         {-2, 0, 2, 1, 1, 1, 0},
                                         {2, 0, -2, 1, 1, 1, 1},
                                         {2, 0, 2, 1, 1, 1, 1}};
    scratch_write_bytes(photo_fixture_folder(fixture), "square.bin", vertices, sizeof vertices);
    char text[1200];
    text_format(
        text, sizeof text,
        "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}], "
        "'meshes': [{'primitives': [{'mode': 5, 'material': 0, 'attributes': {'POSITION': 0, "
        "'COLOR_0': 1}}]}], "
        "'materials': [{%s}], 'buffers': [{'uri': 'square.bin', 'byteLength': 112}], "
        "'bufferViews': [{'buffer': 0, 'byteLength': 112, 'byteStride': 28}], "
        "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3', 'min': "
        "[-2, 0, -2], 'max': [2, 0, 2]}, "
        "{'bufferView': 0, 'byteOffset': 12, 'componentType': 5126, 'count': 4, 'type': 'VEC4'}]}",
        material);
    for (char *quote = text; (quote = strchr(quote, '\'')); quote++) *quote = '"';
    scratch_write(photo_fixture_folder(fixture), "square.gltf", text);
}

// From straight above, at 20 pixels to the metre.
#define PLAN(light)                                                                                \
    "scene { camera = camera.fixed { eye = { 0, 30, 0 }, pitch = -90, projection = "               \
    "'orthographic', ortho_height = 12 }, background = 'blue', light = " light " } "

static Rgba plan_at(const Photo *photo, double x) {
    return photo_at(photo, 160 + 20 * x, 120);
}

TEST(a_mask_cuts_a_hole_in_a_surface_and_in_its_shadow) {
    write_square(*state, "'alphaMode': 'MASK', 'alphaCutoff': 0.75");
    Photo photo = photo_take(
        *state, small,
        PLAN("light.sun { direction = { 1, -1, 0 } }") "model { 'square.gltf', at = { -3, 6, 0 }, "
                                                       "color = 'red' } plane { color = 'white' }");
    Rgba lit = plan_at(&photo, 7);
    assert_color(plan_at(&photo, -2.2), lit, 0);
    assert_int_equal(plan_at(&photo, -1.8).g, 0);
    assert_color(plan_at(&photo, 3.5), lit, 1);
    assert_true(plan_at(&photo, 4.4).g < lit.g - 60);
}

TEST(a_one_sided_face_is_unseen_from_behind_but_still_casts) {
    static const char scene[] =
        PLAN("light.sun { direction = { 1, -1, 0 } }") "model { 'square.gltf', at = { -3, 6, 0 }, "
                                                       "color = 'red', rotation = { pitch = 180 } "
                                                       "} plane { color = 'white' }";
    for (int two_sided = 0; two_sided < 2; two_sided++) {
        write_square(*state, two_sided ? "'doubleSided': true" : "");
        Photo photo = photo_take(*state, small, scene);
        Rgba lit = plan_at(&photo, 7);
        assert_color(plan_at(&photo, -3), two_sided ? RGB(lit.r, 0, 0) : lit, 1);
        assert_true(plan_at(&photo, 3).g < lit.g - 60);
    }
}

TEST(emission_adds_to_the_light_in_linear_space) {
    write_square(*state, "'emissiveFactor': [0.5, 0.25, 0]");
    static const char scene[] =
        PLAN("light.at_camera { ambient = 1, intensity = %g }") "model { 'square.gltf' }";
    Photo dark = photo_take(*state, small, scene, 0.0),
          lit = photo_take(*state, small, scene, 0.25);
    assert_color(plan_at(&dark, 0), RGB(188, 137, 0), 2); // sRGB for 0.5 and 0.25; 225 is 0.75.
    assert_color(plan_at(&lit, 0), RGB(225, 188, 137), 3);
}

// A torus of 80,000 triangles, each about a pixel large.
#define TORUS                                                                                      \
    "local vertices, faces, n, m = {}, {}, 400, 100 for i = 0, n - 1 do for j = 0, m - 1 do "      \
    "local a, b = 2 * math.pi * i / n, 2 * math.pi * j / m local r = 1 + 0.3 * math.cos(b) "       \
    "vertices[#vertices + 1] = { r * math.cos(a), 0.3 * math.sin(b), r * math.sin(a) } "           \
    "local i2, j2 = (i + 1) %% n, (j + 1) %% m faces[#faces + 1] = { i * m + j + 1, i * m + j2 + " \
    "1, i2 * m + j2 + 1, i2 * m + j + 1 } end end "                                                \
    "mesh { vertices = vertices, faces = faces, smooth = %s } scene { camera = camera.orbit { "    \
    "distance = 5, pitch = -50 } }"

TEST(a_dense_mesh_looks_the_same_once_it_is_simplified) {
    for (int i = 0; i < 2; i++) {
        char scene[900];
        text_format(scene, sizeof scene, TORUS, i ? "true" : "false");
        PhotoOptions options = {SMALL_PICTURE, .samples = 4 * i};
        Photo photos[20];
        photo_film(*state, options, scene, photos, COUNT_OF(photos));
        options.full_detail = true;
        Photo full = photo_take(*state, options, "%s", scene);
        assert_in_range(photo_strays(&photos[COUNT_OF(photos) - 1], &full, 12), 0, 10);
        assert_near(photo_mean_gap(&photos[COUNT_OF(photos) - 1], &full), 0, 0.3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_cuts_a_hole_in_a_surface_and_in_its_shadow),
        cmocka_unit_test(a_one_sided_face_is_unseen_from_behind_but_still_casts),
        cmocka_unit_test(emission_adds_to_the_light_in_linear_space),
        cmocka_unit_test(a_dense_mesh_looks_the_same_once_it_is_simplified),
    };
    return cmocka_run_group_tests(tests, photo_fixture_open, photo_fixture_close);
}
