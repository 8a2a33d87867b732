// What the five reference scenes hold: their lenses, shapes and lights.
#include "base/text.h"
#include "scenes/trace.h"
#include "script/scene.h"

static void step(Scene *scene, Key held, double dt) {
    Input input = input_create(DEFAULT_VIEWPORT);
    if (held) input_apply(&input, (Event){EVENT_DOWN, .key = held});
    Error error;
    assert_ok(scene_step(scene, &input, dt, &error), &error);
    input_free(&input);
}

static Scene *open_scene(const char *path) {
    SceneConfig config = scene_config(path);
    Error error;
    Scene *scene = scene_open(&config, &error);
    assert_ok(scene, &error);
    step(scene, KEY_NONE, 0);
    return scene;
}

static const Shape *find_static(const Scene *scene, ShapeKind kind) {
    const Shape *shape = scene_world(scene)->statics.shapes;
    while (shape->kind != kind) shape++;
    return shape;
}

static void assert_rgba(Rgba color, int r, int g, int b, int a) {
    assert_memory_equal(&color, (&(Rgba){r, g, b, a}), sizeof color);
}

static const Texture *assert_checkerboard(const Scene *scene, int squares) {
    const Shape *ground = find_static(scene, SHAPE_PLANE);
    const Texture *texture = shapes_texture(&scene_world(scene)->statics, ground->texture);
    assert_vec3_near(vec3_from_floats(ground->size), 100, 0, 100, 0);
    assert_int_equal(texture->kind, TEXTURE_CHECKER);
    assert_near(texture->repeats, squares, 0);
    return texture;
}

static void assert_lens(const Scene *scene, double fov, double near, double far) {
    Lens lens = scene_view(scene).lens;
    assert_vec3_near(((Vec3){lens.fov, lens.near, lens.far}), fov, near, far, 0);
}

TEST(walk_has_399_poles_on_a_checkerboard_and_a_light_at_the_camera) {
    Scene *scene = open_scene(SHIPPED("walk"));
    const World *world = scene_world(scene);
    assert_near(scene_view(scene).lens.fov, 50, 0);
    assert_checkerboard(scene, 8);
    assert_int_equal(arrlen(world->statics.shapes), 1 + 399);
    for (int x = -20; x <= 18; x += 2) {
        for (int z = -20; z <= 18; z += 2) {
            int poles = 0;
            for (int i = 0; i < arrlen(world->statics.shapes); i++) {
                const Shape *shape = &world->statics.shapes[i];
                if (!vec3_equal(shape->position, (Vec3){x, 0.5, z})) continue;
                poles += shape->kind == SHAPE_CYLINDER;
                assert_vec3_near(vec3_from_floats(shape->size), 0.1, 1, 0.1, 1e-7);
            }
            assert_int_equal(poles, x != 0 || z != 0);
        }
    }
    step(scene, KEY_W, 1);
    assert_vec3_near(world->lights[0].position, 0, 0.5, -1.5, 1e-9);
    scene_free(scene);
}

TEST(first_person_has_an_unlit_black_and_white_floor_and_a_captured_cursor) {
    Scene *scene = open_scene(SHIPPED("first_person"));
    assert_lens(scene, 60, 1, 75);
    const Texture *checker = assert_checkerboard(scene, 50);
    assert_rgba(checker->colors[0], 0, 0, 0, 255);
    assert_rgba(checker->colors[1], 255, 255, 255, 255);
    assert_false(find_static(scene, SHAPE_PLANE)->flags & SHAPE_LIT);
    assert_int_equal(scene_camera(scene)->controls.mouse, MOUSE_CAPTURE);
    scene_free(scene);
}

TEST(free_frame_has_a_grid_in_the_plane_of_a_grey_ground) {
    Scene *scene = open_scene(SHIPPED("free_frame"));
    const Shape *ground = find_static(scene, SHAPE_PLANE), *grid = find_static(scene, SHAPE_GRID);
    assert_vec3_near(vec3_from_floats(ground->size), 60, 0, 60, 0);
    assert_rgba(ground->color, 153, 153, 153, 255);
    assert_rgba(grid->color, 0, 0, 0, 102);
    assert_near(grid->spacing, 1, 0);
    assert_true(vec3_equal(grid->position, ground->position));
    scene_free(scene);
}

TEST(third_person_has_ten_white_cubes_and_a_red_one_in_the_middle_of_the_picture) {
    Scene *scene = open_scene(SHIPPED("third_person"));
    const World *world = scene_world(scene);
    assert_lens(scene, 60, 1, 100);
    assert_rgba(rgba_from_color(world->sky.horizon), 0, 0, 0, 255);
    assert_int_equal(arrlen(world->statics.shapes), 10);
    for (int i = 0; i < 10; i++) {
        const Shape *cube = &world->statics.shapes[i];
        assert_rgba(cube->color, 255, 255, 255, 255);
        assert_vec3_near(vec3_from_floats(cube->size), 2, 2, 2, 0);
        assert_true(cube->flags & SHAPE_LIT);
        assert_vec3_near(cube->position, -30, 0, -30, 20 * sqrt(2) + 1e-9);
        assert_true(fmod(cube->position.x, 10) == 0 && fmod(cube->position.z, 10) == 0);
    }
    step(scene, KEY_J, 0.5);
    step(scene, KEY_W, 0.5);
    const Shape *character = &world->drawn.shapes[0];
    View view = scene_view(scene);
    assert_rgba(character->color, 255, 0, 0, 255);
    assert_vec3_near(vec3_from_floats(character->size), 2, 2, 2, 0);
    assert_vec3_near(view_project(&view, character->position, 4, 3).in_eye, 0, 0, -10, 1e-6);
    assert_near(quat_to_angles(character->rotation).yaw, 45, 1e-4);
    scene_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walk_has_399_poles_on_a_checkerboard_and_a_light_at_the_camera),
        cmocka_unit_test(first_person_has_an_unlit_black_and_white_floor_and_a_captured_cursor),
        cmocka_unit_test(free_frame_has_a_grid_in_the_plane_of_a_grey_ground),
        cmocka_unit_test(
            third_person_has_ten_white_cubes_and_a_red_one_in_the_middle_of_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
