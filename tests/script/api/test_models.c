// `model`, `model_info`, the reuse of unchanged models, and a model that is opened alone.
#include "script/fixture.h"
#include "script/scene_models.h"

// A slope that fills the box from (0, 0, 0) to (2, 4, 6), and a flag above it.
#define WEDGE "v 0 0 0\nv 2 0 0\nv 2 4 6\nv 0 4 6\nv 1 5 1\no slope\nf 1 4 3 2\no flag\nf 1 2 5\n"

// A floor at y = 1 with a table on it, and a flat roof at y = 4.
#define HALL                                                                                       \
    "v -9 1 -9\nv -9 1 9\nv 9 1 9\nv 9 1 -9\nf 1 2 3 4\n"                                          \
    "v -9 4 -9\nv -9 4 9\nv 9 4 9\nv 9 4 -9\nf 5 6 7 8\n"                                          \
    "v -.6 1.8 -.6\nv -.6 1.8 .6\nv .6 1.8 .6\nv .6 1.8 -.6\nf 9 10 11 12\n"

static void assert_bounds(Fixture *f, const char *call, Vec3 min, Vec3 max) {
    char text[256];
    snprintf(text, sizeof text, "%s scene {}", call);
    assert_loads(f, text);
    Box bounds = world_bounds(scene_world(f->scene));
    assert_vec3_near(box_min(bounds), min.x, min.y, min.z, 1e-4);
    assert_vec3_near(box_max(bounds), max.x, max.y, max.z, 1e-4);
}

SCENE_TEST(options_place_a_model) {
    scratch_write(f->scratch, "w.obj", WEDGE);
    assert_bounds(f, "model { 'w.obj', at = { 1, 1, 1 } }", (Vec3){1, 1, 1}, (Vec3){3, 6, 7});
    assert_bounds(f, "model { file = 'w.obj', node = 'slope', on = { 0, 1, 0 }, scale = 0.5 }",
                  (Vec3){-0.5, 1, -1.5}, (Vec3){0.5, 3, 1.5});
    assert_bounds(f, "model { 'w.obj', up = 'z' }", (Vec3){0, 0, -5}, (Vec3){2, 6, 0});
    assert_bounds(f, "model { 'w.obj', up = 'z', on = { 0, 0, 0 }, scale = { 1, 2, 1 } }",
                  (Vec3){-1, 0, -2.5}, (Vec3){1, 12, 2.5});
    assert_bounds(f, "model { 'w.obj', scale = { -1, 1, 1 } }", (Vec3){-2, 0, 0}, (Vec3){0, 5, 6});
    assert_bounds(f, "transform.push { scale = { 1, 1, -2 } } model { 'w.obj' } transform.pop()",
                  (Vec3){0, 0, -12}, (Vec3){2, 5, 0});
}

SCENE_TEST(copies_share_meshes_and_a_cast_finds_the_call) {
    scratch_write(f->scratch, "w.obj", WEDGE);
    assert_loads(f, NEAR "local id = model { 'w.obj', solid = true, color = 'peru' }\n"
                         "local hit = raycast({ 1, 9, 3 }, { 0, -1, 0 })\n"
                         "near(hit.point.y, 2) assert(hit.shape == id)\n"
                         "local info = model_info('./w.obj')\n"
                         "assert(info.triangles == 3 and info.nodes.flag.triangles == 1)\n"
                         "near(info.max, vec3(2, 5, 6))\n"
                         "local copy = stamp(model, { 'w.obj' })\n"
                         "scene { draw = function() for x = 1, 50 do copy(x, 0, 0) end end }");
    assert_steps(f, 0.1);
    const World *world = scene_world(f->scene);
    assert_int_equal(arrlen(world->drawn.shapes), 100);
    assert_int_equal(arrlen(world->meshes), 2);
    assert_memory_equal(&world->statics.shapes->color, ((uint8_t[]){205, 133, 63, 255}), 4);
}

SCENE_TEST(mistakes_are_explained) {
    scratch_write(f->scratch, "w.obj", WEDGE);
    assert_refused(f, "\nmodel { 'w.obj', node = 'slop' }", 2, "did you mean 'slope'");
    assert_refused(f, "model { 'w.obj', file = 'w.obj' }", 1, "not both");
    assert_refused(f, "model {}", 1, "needs a file");
    assert_refused(f, "model { 'lost.glb' }", 1, "no file 'lost.glb'");
    assert_refused(f, "model { '../w.obj' }", 1, "outside the scene's folder");
}

SCENE_TEST(a_mesh_takes_normals) {
    assert_loads(f, "mesh { vertices = { { 0, 0, 0 }, { 1, 0, 0 }, { 0, 1, 0 } },\n"
                    "  normals = { { 0, 3, 4 }, { 0, 0, 1 }, { 0, 0, 0 } } } scene {}");
    const Vertex *vertices = scene_world(f->scene)->meshes->vertices;
    assert_near(vertices[0].normal.y, 0.6, 1e-6);
    assert_near(vertices[2].normal.z, 1, 1e-6);
}

SCENE_TEST(side_files_are_found_in_any_case_but_only_in_the_sandbox) {
    scratch_write(f->scratch, "secret.mtl", "newmtl paint\nKd 1 0 0\n");
    scratch_write(f->scratch, "level/Art/Paint.MTL", "newmtl paint\nKd 0 1 0\n");
    f->config.path = scratch_write(f->scratch, "level/w.obj",
                                   "mtllib ../secret.mtl art\\paint.mtl\nusemtl paint\n" WEDGE);
    assert_loads(f, NULL);
    assert_memory_equal(&scene_world(f->scene)->statics.shapes->color,
                        ((uint8_t[]){0, 255, 0, 255}), 4);
    assert_contains(f->printed, "outside the scene's folder");
}

// Whether a fresh load, given the present scene's models, uses the same one.
static bool is_reused(Fixture *f) {
    ModelFile **before = model_files_share(scene_models(f->scene));
    f->config.models = before;
    assert_reloads(f, NULL);
    bool reused = scene_models(f->scene)[0] == before[0];
    model_files_free(before);
    return reused;
}

SCENE_TEST(a_model_is_read_again_only_when_one_of_its_files_changes) {
    scratch_write(f->scratch, "w.obj", "mtllib w.mtl\n" WEDGE);
    assert_loads(f, "model { 'w.obj' } scene {}");
    assert_true(is_reused(f));
    int count;
    const SourceFile *files = scene_files(f->scene, &count);
    assert_contains(files[count - 1].path, "w.mtl"); // Watched, though missing.
    scratch_write(f->scratch, "w.mtl", "newmtl paint\n");
    assert_false(is_reused(f));
    scratch_write(f->scratch, "w.obj", WEDGE);
    assert_false(is_reused(f));
    scratch_write(f->scratch, "w.obj", "half written");
    f->config.models_stand_in = true;
    assert_true(is_reused(f));
}

SCENE_TEST(a_bare_model_keeps_the_camera_when_it_is_exported_again) {
    f->config.path = scratch_write(f->scratch, "hall.obj", HALL);
    scratch_write(f->scratch, "props.lua", "error('a neighbour must not run')");
    assert_loads(f, NULL);
    assert_false(scene_is_animated(f->scene));
    fixture_key(f, EVENT_DOWN, KEY_D);
    fixture_run(f, 0.2);
    Vec3 eye = fixture_eye(f);
    scratch_write(f->scratch, "hall.obj", HALL "v 30 0 0\nf 1 2 13\n");
    assert_reloads(f, NULL);
    assert_near(vec3_distance(fixture_eye(f), eye), 0, 1e-9);
}

SCENE_TEST(walk_and_follow_start_on_the_floor_and_not_on_the_roof_or_the_table) {
    f->config.path = scratch_write(f->scratch, "hall.obj", HALL);
    assert_loads(f, NULL);
    assert_ok(scene_use_controller(f->scene, 0, "walk", &f->error), &f->error);
    fixture_run(f, 1);
    Vec3 eye = fixture_eye(f), target;
    assert_near(eye.y, 1 + 1.65, 0.01);
    assert_ok(scene_use_controller(f->scene, 0, "follow", &f->error), &f->error);
    fixture_run(f, 1);
    assert_true(camera_target(scene_camera(f->scene), &target));
    assert_near(vec3_distance(target, (Vec3){eye.x, 1 + 1.35, eye.z}), 0, 0.01);
    assert_true(arrlen(scene_world(f->scene)->drawn.shapes) > 0);

    Vec3 shown = fixture_eye(f);
    char path[PATH_CAPACITY];
    assert_ok(scene_write_beside_model(f->scene, path, &f->error), &f->error);
    f->config.path = path;
    assert_loads(f, NULL);
    assert_contains(path, "hall.lua");
    assert_near(vec3_distance(fixture_eye(f), shown), 0, 0.01);
    fixture_run(f, 1);
    assert_true(arrlen(scene_world(f->scene)->drawn.shapes) > 0);
}

SCENE_TEST(a_files_own_camera_can_be_chosen) {
    f->config.path = BUILTIN_PREFIX "examples/villa.glb";
    f->config.settings = &(Setting){"view", "terrace view"};
    f->config.setting_count = 1;
    assert_loads(f, NULL);
    View view = scene_view(f->scene);
    assert_near(vec3_distance(view.eye, (Vec3){-8.8, 6, 5}), 0, 1e-5);
    assert_near(quat_angle_between(view.rotation, quat_from_angles((Angles){-42, -12, 0})), 0, 0.1);
    assert_near(view.lens.fov, 50, 1e-4);
}

#define FAR_SPHERE                                                                                 \
    "scene { camera = camera.orbit { distance = 8, pitch = 0, pick_target = true } }\n"            \
    "sphere { at = { 6, 0, -30 }, radius = 1 }"

// The sphere's centre is 38 m ahead, and the picture's 360 pixels span tan(fov / 2).
static void point_at_sphere(Fixture *f) {
    double spread = lens_spread(&scene_camera(f->scene)->view.lens);
    input_apply(&f->input, (Event){EVENT_CURSOR, .pixels = {640 + 360 * 6 / 38.0 / spread, 360}});
}

SCENE_TEST(the_wheel_reaches_what_is_under_the_cursor) {
    assert_loads(f, FAR_SPHERE);
    point_at_sphere(f);
    for (int i = 0; i < 60; i++) {
        input_apply(&f->input, (Event){EVENT_WHEEL, .amount = 1});
        assert_steps(f, 0.02);
    }
    fixture_run(f, 1);
    assert_near(vec3_distance(fixture_eye(f), (Vec3){6, 0, -30}), 1 + 0.25, 0.02);
}

static void click(Fixture *f, double seconds) {
    fixture_key(f, EVENT_DOWN, KEY_MOUSE_LEFT);
    fixture_key(f, EVENT_UP, KEY_MOUSE_LEFT);
    fixture_run(f, seconds);
}

SCENE_TEST(only_a_double_click_moves_the_target) {
    assert_loads(f, FAR_SPHERE);
    point_at_sphere(f);
    Vec3 target;
    click(f, 1);
    click(f, 0.2);
    camera_target(scene_camera(f->scene), &target);
    assert_near(vec3_length(target), 0, 0);
    click(f, 1);
    camera_target(scene_camera(f->scene), &target);
    assert_near(vec3_distance(target, (Vec3){6, 0, -30}), 1, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_place_a_model),
        cmocka_unit_test(copies_share_meshes_and_a_cast_finds_the_call),
        cmocka_unit_test(mistakes_are_explained),
        cmocka_unit_test(a_mesh_takes_normals),
        cmocka_unit_test(side_files_are_found_in_any_case_but_only_in_the_sandbox),
        cmocka_unit_test(a_model_is_read_again_only_when_one_of_its_files_changes),
        cmocka_unit_test(a_bare_model_keeps_the_camera_when_it_is_exported_again),
        cmocka_unit_test(walk_and_follow_start_on_the_floor_and_not_on_the_roof_or_the_table),
        cmocka_unit_test(a_files_own_camera_can_be_chosen),
        cmocka_unit_test(the_wheel_reaches_what_is_under_the_cursor),
        cmocka_unit_test(only_a_double_click_moves_the_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
