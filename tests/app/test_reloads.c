// What reloads keep, and what they leave behind, in OpenGL.
#include "app/picture.h"
#include "base/text.h"
#include "session/session.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "system/clock.h"
#include "window/headless.h"

#include <glad/gl.h>
#include <stb_image_write.h>

enum { SIDE = 16, NAMES_SEARCHED = 20000 };

static int count_gl_objects(void) {
    int count = 0;
    for (GLuint name = 1; name < NAMES_SEARCHED; name++)
        count += glIsBuffer(name) + glIsTexture(name) + glIsVertexArray(name) +
                 glIsFramebuffer(name) + glIsRenderbuffer(name) + glIsProgram(name) +
                 glIsShader(name);
    return count;
}

static void draw(Picture *picture, Session *session) {
    Error error;
    PaneLayout pane_layout = session_pane_layout(session);
    pane_layout_arrange(&pane_layout, SIDE, SIDE);
    PictureFrame frame = {scene_world(session_scene(session)), &pane_layout, SIDE, SIDE,
                          .scale = 1};
    assert_ok(picture_draw(picture, &frame, &error), &error);
}

// Every version has a mesh and a texture of its own. The odd ones fail after making them.
static const char *save_version(Scratch *scratch, int version) {
    char text[512];
    text_format(text, sizeof text,
                "scene { camera = camera.fixed { eye = { 0, 3, 6 }, look_at = { 0, 0, 0 } } }\n"
                "terrain { size = 4, cells = 2, height = function(x) return x * %d / 4000 end }\n"
                "cube { texture = 'wall.png' }\n"
                "assert(%s)\n",
                version, version % 2 ? "false" : "true");
    return scratch_write(scratch, "scene.lua", text);
}

static void reload(Scratch *scratch, Session *session, int version) {
    save_version(scratch, version);
    double deadline = clock_now() + 60;
    while (session_advance(session, 0.1), (session_status(session)->error != NULL) != version % 2) {
        assert_true(clock_now() < deadline);
        clock_sleep(0.0003);
    }
}

TEST(gl_objects_stay_flat_over_a_thousand_reloads) {
    Error error;
    Headless *headless = headless_create(&error);
    assert_ok(headless != NULL, &error);
    Picture *picture = picture_create((PictureConfig){.loader = headless_gl_function}, &error);
    assert_ok(picture != NULL, &error);

    Scratch *scratch = scratch_create();
    FILE *log = fopen(scratch_path(scratch, "log.txt"), "w");
    Session *session =
        session_create(&(SessionConfig){.path = save_version(scratch, 0), .log = log}, &error);
    assert_ok(session != NULL, &error);

    // The scene lacks its texture so far, and a picture of the stand-in will do for one.
    draw(picture, session);
    size_t size;
    void *png = picture_png(picture, &size);
    scratch_write_bytes(scratch, "wall.png", png, size);
    free(png);

    int early = 0;
    for (int version = 0; version <= 1020; version++) {
        reload(scratch, session, version);
        draw(picture, session);
        if (version == 20) early = count_gl_objects();
    }
    assert_true(early > 0);
    assert_int_equal(count_gl_objects(), early);

    session_destroy(session);
    fclose(log);
    scratch_destroy(scratch);
    picture_destroy(picture);
    headless_destroy(headless);
}

// The left half of the picture shows a.png, and the right half b.png.
#define HALVES "scene { camera = camera.fixed { eye = { 0, 0, 1 } } }\n"
#define LEFT "cube { at = { -0.5, 0, 0 }, texture = 'a.png', lit = false }\n"
#define RIGHT "cube { at = { 0.5, 0, 0 }, texture = 'b.png', lit = false }\n"

static void await_new_world(Session *session) {
    uint64_t serial = scene_world(session_scene(session))->serial;
    double deadline = clock_now() + 60;
    while (session_advance(session, 0.1), scene_world(session_scene(session))->serial == serial) {
        assert_true(clock_now() < deadline);
        clock_sleep(0.0003);
    }
}

static void assert_halves(Picture *picture, Session *session, const char *left, const char *right) {
    uint8_t row[SIDE][4];
    draw(picture, session);
    glReadPixels(0, SIDE / 2, SIDE, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
    assert_memory_equal(row[SIDE / 4], left, 3);
    assert_memory_equal(row[SIDE * 3 / 4], right, 3);
}

TEST(a_reload_keeps_unchanged_textures_and_shows_changed_ones) {
    Error error;
    Headless *headless = headless_create(&error);
    assert_ok(headless != NULL, &error);
    Picture *picture = picture_create((PictureConfig){.loader = headless_gl_function}, &error);
    assert_ok(picture != NULL, &error);
    Scratch *scratch = scratch_create();
    assert_true(stbi_write_png(scratch_path(scratch, "a.png"), 1, 1, 3, "abc", 0));
    assert_true(stbi_write_png(scratch_path(scratch, "b.png"), 1, 1, 3, "xyz", 0));
    const char *path = scratch_write(scratch, "scene.lua", HALVES LEFT RIGHT);
    Session *session = session_create(&(SessionConfig){.path = path, .log = stderr}, &error);
    assert_ok(session != NULL, &error);
    if (!scene_world(session_scene(session))->images) await_new_world(session);
    assert_halves(picture, session, "abc", "xyz");

    Image *before = images_share(scene_world(session_scene(session))->images);
    scratch_write(scratch, "scene.lua", HALVES RIGHT LEFT);
    await_new_world(session);
    assert_ptr_equal(scene_world(session_scene(session))->images[1].pixels, before[0].pixels);
    assert_halves(picture, session, "abc", "xyz");

    assert_true(stbi_write_png(scratch_path(scratch, "a.png"), 1, 1, 3, "ABC", 0));
    await_new_world(session);
    assert_halves(picture, session, "ABC", "xyz");

    images_free(before);
    session_destroy(session);
    scratch_destroy(scratch);
    picture_destroy(picture);
    headless_destroy(headless);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gl_objects_stay_flat_over_a_thousand_reloads),
        cmocka_unit_test(a_reload_keeps_unchanged_textures_and_shows_changed_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
