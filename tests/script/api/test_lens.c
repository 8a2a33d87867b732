// Focal length, sensor and shift; mat4.frustum; and the depth range of a script's own projection.
#include "script/fixture.h"

SCENE_TEST(a_focal_length_and_a_sensor_decide_the_field_of_view) {
    assert_loads(f, NEAR "local cam = camera.walk { focal_length = 12 } scene { camera = cam }\n"
                         "near(cam.fov, 90)\n"
                         "cam.sensor = { 50, 24 * math.sqrt(3) } near(cam.fov, 120)\n"
                         "near(cam.sensor[1], 50) near(cam.shift[2], 0)\n"
                         "cam.focal_length = 36 near(cam.fov, 60)\n"
                         "cam.focal_length = 0 cam.fov = 45 near(cam.fov, 45)\n"
                         "near(camera.fixed { focal_length = 600 }.fov, 2.2915, 1e-4)");
    assert_refused(f, "local cam = camera.fly { focal_length = 50 }\ncam.fov = 30", 2,
                   "'focal_length' decides its 'fov'");
}

SCENE_TEST(a_shift_moves_the_picture_and_its_rays_with_either_projection) {
    assert_loads(f, NEAR "scene {} for _, kind in ipairs { 'perspective', 'orthographic' } do\n"
                         "local cam = camera.fixed { eye = { 0, 0, 0 }, shift = { 0.25, 0.1 }, "
                         "projection = kind }\n"
                         "local x, y = cam:project { 0, 0, -7 } near(x, 320) near(y, 432)\n"
                         "local from, along = cam:ray(320, 432)\n"
                         "near(from, vec3()) near(along, vec3(0, 0, -1)) end");
}

SCENE_TEST(a_lua_controllers_own_names_win_over_the_lens_options) {
    assert_loads(
        f,
        NEAR "local make = camera.controller { params = { sensor = true },\n"
             "state = { shift = 'down' }, step = function(cam) cam.focal_length = 5 end }\n"
             "local cam = make {} scene { camera = cam, draw = function()\n"
             "assert(cam.sensor == true and cam.shift == 'down') near(cam.fov, 60) end }\n"
             "local other = camera.controller { step = print } { focal_length = 12 }\n"
             "near(other.fov, 90) other.sensor = 48 other.focal_length = 24 near(other.fov, 90)");
}

SCENE_TEST(mat4_frustum_takes_its_corners_to_those_of_ndc) {
    assert_loads(f, NEAR "scene {} local m = mat4.frustum(-1, 3, 0.5, 2, 2, 10)\n"
                         "near(m * vec3(-1, 0.5, -2), vec3(-1, -1, -1))\n"
                         "near(m * vec3(15, 10, -10), vec3(1, 1, 1))");
    assert_refused(f, "mat4.frustum(1, 1, 0, 1, 1, 2)", 1, "apart from the left");
    assert_refused(f, "mat4.frustum(0, 1, 0, 1, 0, 2)", 1, "above 0");
}

SCENE_TEST(a_depth_range_says_where_the_near_and_far_planes_are) {
    // From 1 at a depth of 2 to 0 at a depth of 4.
    assert_loads(f, "local cam = camera.fixed { eye = { 0, 0, 0 } } scene { camera = cam }\n"
                    "local m = mat4(1,0,0,0, 0,1,0,0, 0,0,1,4, 0,0,-1,0)\n"
                    "cam:set_projection_matrix(m, { near_z = 1, far_z = 0 })\n"
                    "assert(cam:projection_matrix() == m)\n"
                    "for depth, seen in pairs { [1.9] = false, [2.1] = true, [3.9] = true, "
                    "[4.1] = false } do\n"
                    "assert(select(4, cam:project { 0, 0, -depth }) == seen) end");
    assert_near(scene_pane_layout(f->scene)->panes[0].view.lens.near, 2, 1e-9);
    assert_near(scene_pane_layout(f->scene)->panes[0].view.lens.far, 4, 1e-9);
    assert_refused(f, "camera.fixed {}:set_projection_matrix(mat4(), { near_z = 1, far_z = 1 })", 1,
                   "must differ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_focal_length_and_a_sensor_decide_the_field_of_view),
        cmocka_unit_test(a_shift_moves_the_picture_and_its_rays_with_either_projection),
        cmocka_unit_test(a_lua_controllers_own_names_win_over_the_lens_options),
        cmocka_unit_test(mat4_frustum_takes_its_corners_to_those_of_ndc),
        cmocka_unit_test(a_depth_range_says_where_the_near_and_far_planes_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
