#include "pictures/photo.h"

#include "app/picture.h"
#include "panes/outside_view.h"
#include "script/scene.h"
#include "window/headless.h"

#include <glad/gl.h>

#ifdef __linux__
#include <EGL/egl.h>
#endif

struct PhotoFixture {
    Headless *headless;
    Picture *pictures[2]; // Without multisampling, and with.
    Scratch *folder;
    Rgba **pixel_arrays; // An array.
};

// OpenGL ES 3.0 is what WebGL 2 is specified from. The context ends with its display.
static void switch_to_gles(void) {
#ifdef __linux__
    EGLDisplay display = eglGetCurrentDisplay();
    eglBindAPI(EGL_OPENGL_ES_API);
    EGLContext context = eglCreateContext(display, NULL, EGL_NO_CONTEXT,
                                          (const EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE});
    assert_true(context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context));
#endif
}

int photo_fixture_open(void **state) {
    setenv("MESA_GL_VERSION_OVERRIDE", "3.3", true);
    setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", true);
    setenv("MESA_GLSL_VERSION_OVERRIDE", "330", true);
    PhotoFixture *fixture = *state = memory_new(1, sizeof *fixture);
    Error error;
    fixture->headless = headless_create(&error);
    assert_ok(fixture->headless, &error);
    if (getenv("VANTAGE_TEST_GLES")) switch_to_gles();
    for (int i = 0; i < 2; i++) {
        PictureConfig config = {.loader = headless_gl_function, .samples = 4 * i};
        fixture->pictures[i] = picture_create(config, &error);
        assert_ok(fixture->pictures[i], &error);
    }
    assert_int_equal(GLAD_GL_ES_VERSION_3_0, getenv("VANTAGE_TEST_GLES") != NULL);
    fixture->folder = scratch_create();
    return 0;
}

int photo_fixture_close(void **state) {
    PhotoFixture *fixture = *state;
    for (int i = 0; i < 2; i++) picture_destroy(fixture->pictures[i]);
    headless_destroy(fixture->headless);
    scratch_destroy(fixture->folder);
    for (ptrdiff_t i = 0; i < arrlen(fixture->pixel_arrays); i++) free(fixture->pixel_arrays[i]);
    arrfree(fixture->pixel_arrays);
    free(fixture);
    return 0;
}

Scratch *photo_fixture_folder(PhotoFixture *fixture) {
    return fixture->folder;
}

static Scene *open_scene(PhotoFixture *fixture, const char *source) {
    SceneConfig config = scene_config(scratch_path(fixture->folder, "scene.lua"));
    config.source = source;
    config.source_size = strlen(source);
    Error error;
    Scene *scene = scene_open(&config, &error);
    assert_ok(scene, &error);
    return scene;
}

static void draw(Picture *picture, Scene *scene, PhotoOptions options) {
    PaneLayout pane_layout = *scene_pane_layout(scene);
    pane_layout.inspection.depth |= options.depth;
    pane_layout.inspection.outside |= options.outside;
    OutsideView *outside_view = outside_view_create();
    outside_view_show(outside_view, &pane_layout, options.width, options.height);
    PictureFrame frame = {.world = scene_world(scene),
                          .pane_layout = &pane_layout,
                          .width = options.width,
                          .height = options.height,
                          .wireframe = options.wireframe,
                          .full_detail = options.full_detail,
                          .may_repeat = options.may_repeat};
    Error error;
    assert_ok(picture_draw(picture, &frame, &error), &error);
    outside_view_destroy(outside_view);
}

static Photo read_photo(PhotoFixture *fixture, const Picture *picture, PhotoOptions options) {
    Rgba *pixels = memory_new((size_t)options.width * options.height, sizeof *pixels);
    arrput(fixture->pixel_arrays, pixels);
    glReadPixels(0, 0, options.width, options.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return (Photo){options.width, options.height, pixels, picture_stats(picture)};
}

void photo_film(PhotoFixture *fixture, PhotoOptions options, const char *source, Photo *photos,
                int count) {
    Picture *picture = fixture->pictures[options.samples > 0];
    Scene *scene = open_scene(fixture, source);
    Input input = input_create((Viewport){options.width, options.height});
    for (int i = 0; i < count; i++) {
        Error error;
        assert_ok(scene_step(scene, &input, i == 0 ? 0 : 0.1, &error), &error);
        draw(picture, scene, options);
        photos[i] = read_photo(fixture, picture, options);
    }
    input_free(&input);
    scene_free(scene);
}

Photo photo_take(PhotoFixture *fixture, PhotoOptions options, const char *format, ...) {
    char source[4096];
    va_list values;
    va_start(values, format);
    assert_in_range(vsnprintf(source, sizeof source, format, values), 0, sizeof source - 1);
    va_end(values);
    Photo photo;
    photo_film(fixture, options, source, &photo, 1);
    return photo;
}

Rgba photo_at(const Photo *photo, double x, double y) {
    if (x < 0 || y < 0 || x >= photo->width || y >= photo->height)
        fail_msg("(%g, %g) is off the picture", x, y);
    return photo->pixels[(photo->height - 1 - (int)y) * photo->width + (int)x];
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

int color_gap(Rgba a, Rgba b) {
    return larger(abs(a.r - b.r), larger(abs(a.g - b.g), abs(a.b - b.b)));
}

int photo_count(const Photo *photo, Rgba color, int tolerance) {
    int count = 0;
    for (int i = 0; i < photo->width * photo->height; i++)
        count += color_gap(photo->pixels[i], color) <= tolerance;
    return count;
}

// Whether each channel lies among those of the pixels around a place.
static bool is_near(const Photo *photo, int x, int y, Rgba color, int tolerance) {
    int above[3] = {255, 255, 255}, below[3] = {255, 255, 255};
    for (int i = 0; i < 9; i++) {
        int column = x + i % 3 - 1, row = y + i / 3 - 1;
        if (column < 0 || row < 0 || column >= photo->width || row >= photo->height) return true;
        Rgba other = photo_at(photo, column, row);
        int gaps[3] = {color.r - other.r, color.g - other.g, color.b - other.b};
        for (int k = 0; k < 3; k++) {
            above[k] = -larger(-above[k], -gaps[k]);
            below[k] = -larger(-below[k], gaps[k]);
        }
    }
    for (int k = 0; k < 3; k++)
        if (larger(above[k], below[k]) > tolerance) return false;
    return true;
}

int photo_strays(const Photo *a, const Photo *b, int tolerance) {
    int count = 0;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            Rgba in_a = photo_at(a, x, y), in_b = photo_at(b, x, y);
            count += color_gap(in_a, in_b) > tolerance &&
                     !(is_near(b, x, y, in_a, tolerance) && is_near(a, x, y, in_b, tolerance));
        }
    }
    return count;
}

double photo_mean_gap(const Photo *a, const Photo *b) {
    double sum = 0;
    for (int i = 0; i < a->width * a->height; i++) sum += color_gap(a->pixels[i], b->pixels[i]);
    return sum / (a->width * a->height);
}
