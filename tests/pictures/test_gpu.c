// What the renderer does differently for a GPU, whose name Mesa is told to give as its own.
#include "pictures/photo.h"

#ifdef VANTAGE_SANITIZED
// Mesa leaks the default value of an option that the environment overrides.
const char *__lsan_default_suppressions(void) {
    return "leak:swrast_dri.so";
}
#endif

static int open_as_gpu(void **state) {
    setenv("force_gl_renderer", "A GPU", true);
    return photo_fixture_open(state);
}

TEST(no_program_is_compiled_after_the_first_frame) {
    if (strcmp(renderer_device_name(), "A GPU") != 0) skip();
    Photo photos[10]; // From far away, to inside the cube.
    photo_film(*state, (PhotoOptions){SMALL_PICTURE},
               "local cam = camera.fixed {} scene { camera = cam, update = function() cam.eye = { "
               "0, 0.5, 600 * 0.4 ^ (10 * time()) } end } "
               "plane { texture = checker {} } for i, shape in ipairs { cube, sphere, cylinder, "
               "cone } do shape { on = { i - 1, 0, 1 - i } } end",
               photos, COUNT_OF(photos));
    assert_int_equal(photos[COUNT_OF(photos) - 1].stats.programs, photos[0].stats.programs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_program_is_compiled_after_the_first_frame),
    };
    return cmocka_run_group_tests(tests, open_as_gpu, photo_fixture_close);
}
