// Matrices, projecting and rays, against similar triangles.
#include "camera/rig.h"

RIG_TEST(a_point_lands_where_similar_triangles_put_it) {
    rig_start(r, "fixed", "eye=10000,2,3 yaw=90 fov=90 near=1 far=100");
    Projected seen = view_project(&r->camera.view, (Vec3){9996, 3, 1}, 1200, 600);
    assert_vec3_near(seen.in_eye, 2, 1, -4, 1e-6);
    assert_near(seen.x, 600 + 150, 1e-4);
    assert_near(seen.y, 300 - 75, 1e-4);
    assert_true(seen.visible);
    assert_false(view_project(&r->camera.view, (Vec3){10004, 2, 3}, 1200, 600).ahead);
    assert_false(view_project(&r->camera.view, (Vec3){9800, 2, 3}, 1200, 600).visible);
}

RIG_TEST(the_ray_through_a_points_pixel_meets_the_point) {
    static const char *const lenses[] = {"near=0.001 far=100000", "projection=orthographic",
                                         "fov=170 up_axis=1,1,0"};
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        rig_start(r, "fixed", "eye=-10000,50,10000 yaw=33 pitch=-70 roll=12");
        rig_set(r, lenses[i % 3]);
        Vec3 ahead = vec3_add_scaled(rig_eye(r), camera_forward(&r->camera), 20);
        Vec3 point = vec3_add(ahead, random_point(&random, 9));
        Projected seen = view_project(&r->camera.view, point, 800, 900);
        Ray ray = view_ray(&r->camera.view, seen.x, seen.y, 800, 900);
        double along = vec3_distance(ray.origin, point);
        assert_same_point(vec3_add_scaled(ray.origin, ray.direction, along), point, 1e-6);
    }
}

RIG_TEST(the_corners_of_a_plane_run_anticlockwise_from_the_bottom_left) {
    rig_start(r, "fixed", "eye=0,0,0 fov=90");
    Vec3 corners[4];
    view_corners(&r->camera.view, 2, 3, corners);
    assert_vec3_near(corners[0], -6, -3, -3, 1e-9);
    assert_vec3_near(corners[2], 6, 3, -3, 1e-9);
}

RIG_TEST(a_picture_of_no_size_gives_the_ray_straight_ahead) {
    rig_start(r, "fixed", "yaw=90");
    assert_vec3_near(view_ray(&r->camera.view, 5, 5, 0, 0).direction, -1, 0, 0, 1e-6);
    assert_true(isfinite(view_project(&r->camera.view, rig_eye(r), 0, 0).x));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_lands_where_similar_triangles_put_it),
        cmocka_unit_test(the_ray_through_a_points_pixel_meets_the_point),
        cmocka_unit_test(the_corners_of_a_plane_run_anticlockwise_from_the_bottom_left),
        cmocka_unit_test(a_picture_of_no_size_gives_the_ray_straight_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
