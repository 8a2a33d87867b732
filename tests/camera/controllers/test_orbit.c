// Orbiting, panning, zooming and framing.
#include "camera/rig.h"

static Projected on_screen(const Rig *r, Vec3 point) {
    Viewport viewport = r->input.now.viewport;
    View view = camera_view(&r->camera);
    return view_project(&view, point, viewport.width, viewport.height);
}

static double distance(const Rig *r) {
    return vec3_distance(rig_eye(r), rig_target(r));
}

static const char *const lenses[] = {"projection=perspective", "projection=orthographic"};

RIG_TEST(it_circles_the_target_at_its_distance) {
    rig_start(r, "orbit", "target=1,2,3 distance=10 sensitivity=1");
    assert_vec3_near(rig_eye(r), 1, 2, 13, 1e-9);
    rig_drag(r, KEY_MOUSE_LEFT, -90, 30);
    rig_step(r, 0.01);
    assert_vec3_near(rig_eye(r), 1 + 10 * sqrt(0.75), 7, 3, 1e-5);
}

RIG_TEST(an_eye_gives_the_angles_and_the_distance) {
    rig_start(r, "orbit", "target=0,1,0 eye=3,5,0");
    assert_vec3_near(rig_eye(r), 3, 5, 0, 1e-6);
    assert_near(rig_get(r, "distance").number, 5, 1e-9);
    assert_near(r->camera.angles.yaw, 90, 1e-9);
    rig_set(r, "eye=0,1,-2");
    rig_step(r, 0.01);
    assert_vec3_near(rig_eye(r), 0, 1, -2, 1e-6);
}

RIG_TEST(a_trackball_goes_over_the_top) {
    rig_start(r, "orbit", "distance=4 level=false sensitivity=1");
    rig_drag(r, KEY_MOUSE_LEFT, 0, 180);
    rig_step(r, 0.01);
    assert_vec3_near(rig_eye(r), 0, 0, -4, 1e-5);
    assert_vec3_near(camera_up(&r->camera), 0, -1, 0, 1e-6);
}

RIG_TEST(a_pan_keeps_the_target_under_the_cursor) {
    for (int i = 0; i < COUNT_OF(lenses); i++) {
        rig_start(r, "orbit", "yaw=40 pitch=-25 fov=35 smoothing=0.05");
        rig_set(r, lenses[i]);
        rig_drag(r, KEY_MOUSE_RIGHT, 200, 0);
        rig_drag(r, KEY_MOUSE_MIDDLE, 0, -90);
        rig_run(r, 2, 60);
        assert_near(on_screen(r, (Vec3){0}).x, 640 + 200, 1e-3);
        assert_near(on_screen(r, (Vec3){0}).y, 360 - 90, 1e-3);
    }
}

RIG_TEST(each_notch_magnifies_by_one_factor) {
    for (int i = 0; i < COUNT_OF(lenses); i++) {
        rig_start(r, "orbit", "zoom_factor=1.25");
        rig_set(r, lenses[i]);
        for (int notch = 0; notch < 10; notch++) {
            double before = on_screen(r, (Vec3){1, 0, 0}).ndc.x;
            rig_wheel(r, 1);
            rig_step(r, 0.01);
            assert_near(on_screen(r, (Vec3){1, 0, 0}).ndc.x / before, 1.25, 1e-9);
        }
    }
}

RIG_TEST(what_is_under_the_cursor_stays_there_all_through_a_smoothed_zoom) {
    for (int i = 0; i < COUNT_OF(lenses); i++) {
        rig_start(r, "orbit", "smoothing=0.1 min_distance=2");
        rig_set(r, lenses[i]);
        const Vec3 point = {3, -2, 0};
        Projected before = on_screen(r, point);
        input_apply(&r->input, (Event){.kind = EVENT_CURSOR, .pixels = {before.x, before.y}});
        for (int frame = 0; frame < 120; frame++) {
            if (frame % 7 == 0) rig_wheel(r, frame < 80 ? 2 : -1);
            rig_step(r, 1.0 / 60);
            assert_near(on_screen(r, point).x, before.x, 1e-3);
            assert_near(on_screen(r, point).y, before.y, 1e-3);
        }
    }
}

RIG_TEST(one_notch_moves_it_at_once_from_either_limit) {
    for (int sign = -1; sign <= 1; sign += 2) {
        rig_start(r, "orbit", "min_distance=0.001 max_distance=100 zoom_factor=2 smoothing=0.1");
        rig_wheel(r, 1000 * sign);
        rig_run(r, 5, 30);
        double limit = sign > 0 ? 0.001 : 100;
        assert_near(distance(r), limit, 1e-9);
        rig_wheel(r, -sign);
        rig_run(r, 0.1, 60);
        assert_near(distance(r), limit * (sign > 0 ? 1.5 : 0.75), 1e-9);
    }
}

RIG_TEST(the_zoom_keys_give_the_same_distance_at_any_rate) {
    AT_EACH_RATE(rate) {
        rig_start(r, "orbit", "distance=64 zoom_factor=2");
        rig_hold(r, "equal");
        rig_run(r, 0.5, rate);
        assert_near(distance(r), 8, 1e-9);
    }
}

RIG_TEST(one_key_frames_the_scene_in_any_shape_of_window) {
    rig_floor(r);
    rig_box(r, (Vec3){100, 0, 40}, (Vec3){102, 9, 42});
    rig_box(r, (Vec3){120, 0, 50}, (Vec3){122, 1, 52});
    for (int i = 0; i < 2 * COUNT_OF(lenses); i++) {
        r->input.now.viewport.width = i < 2 ? 1280 : 300;
        rig_start(r, "orbit", "yaw=30 pitch=-30 distance=0.3 smoothing=0.05");
        rig_set(r, lenses[i % 2]);
        rig_hold(r, "f");
        rig_run(r, 2, 60);
        assert_vec3_near(rig_target(r), 111, 4.5, 46, 0.01);
        double widest = 0;
        for (int corner = 0; corner < 8; corner++) {
            Projected seen = on_screen(
                r, (Vec3){corner & 1 ? 122 : 100, corner & 2 ? 9 : 0, corner & 4 ? 52 : 40});
            assert_true(seen.visible);
            widest = fmax(widest, fmax(fabs(seen.ndc.x), fabs(seen.ndc.y)));
        }
        assert_near(widest, 0.85, 0.01);
    }
}

RIG_TEST(it_passes_behind_a_solid_but_is_never_inside_one) {
    rig_box(r, (Vec3){-1, -1, 3}, (Vec3){1, 1, 5});
    rig_start(r, "orbit", "distance=8");
    assert_vec3_near(rig_eye(r), 0, 0, 8, 1e-9);
    rig_set(r, "distance=4.5");
    rig_step(r, 0.01);
    assert_vec3_near(rig_eye(r), 0, 0, 5.2, 1e-3);
}

static bool shows_whole_box(const Rig *r, double half) {
    for (int i = 0; i < 8; i++) {
        Vec3 corner = {i & 1 ? half : -half, i & 2 ? half : -half, i & 4 ? half : -half};
        if (!on_screen(r, corner).visible) return false;
    }
    return true;
}

RIG_TEST(limits_that_were_not_set_give_way_to_frame_a_scene_of_any_size) {
    const double halves[] = {0.005, 1000, 50000};
    for (int i = 0; i < 2 * COUNT_OF(halves); i++) {
        double half = halves[i / 2];
        rig_clear(r);
        rig_box(r, (Vec3){-half, -half, -half}, (Vec3){half, half, half});
        rig_start(r, "orbit", "yaw=30 pitch=-30");
        rig_set(r, lenses[i % 2]);
        rig_hold(r, "f");
        rig_step(r, 0.01);
        assert_true(shows_whole_box(r, half));
        double framed = distance(r);
        assert_true(framed < 6 * half);

        rig_hold(r, "");
        for (int sign = -1; sign <= 1; sign += 2) { // Away from the default limit, and back.
            rig_wheel(r, half > 1 ? -sign : sign);
            rig_step(r, 0.01);
        }
        assert_near(distance(r) / framed, 1, 1e-6);

        Vec3 target = rig_target(r);
        rig_set(r, "pan_speed=0.5");
        rig_hold(r, "d");
        rig_run(r, 1, 10);
        assert_near(vec3_distance(rig_target(r), target) / framed, 0.5, 1e-6);
    }
}

RIG_TEST(limits_that_were_set_hold) {
    rig_box(r, (Vec3){-1000, -1, -1}, (Vec3){1000, 1, 1});
    rig_start(r, "orbit", "max_distance=800 far=1000 near=0.1");
    rig_hold(r, "f");
    rig_step(r, 0.01);
    assert_near(distance(r), 800, 1e-9);
    assert_near(camera_view(&r->camera).lens.far, 1000, 0);
    assert_near(camera_view(&r->camera).lens.near, 0.1, 0);
}

RIG_TEST(an_orthographic_zoom_cuts_nothing_off_unless_near_is_set) {
    rig_box(r, (Vec3){-2, -2, -3000}, (Vec3){2, 2, 3000});
    rig_start(r, "orbit", "projection=orthographic distance=30");
    rig_wheel(r, 20);
    rig_step(r, 0.01);
    assert_true(on_screen(r, (Vec3){0, 0, 3000}).visible);
    assert_true(on_screen(r, (Vec3){0, 0, -3000}).visible);
    assert_near(on_screen(r, (Vec3){0}).x, 640, 1e-9);
    View view = camera_view(&r->camera);
    assert_true(view_ray(&view, 640, 360, 1280, 720).origin.z > 3000);

    rig_set(r, "near=0.1");
    assert_false(on_screen(r, (Vec3){0, 0, 3}).visible);
}

RIG_TEST(an_assigned_distance_stops_only_at_limits_that_were_set) {
    rig_start(r, "orbit", "");
    rig_set(r, "distance=2000");
    assert_vec3_near(rig_eye(r), 0, 0, 2000, 1e-9);
    rig_set(r, "distance=0.1");
    assert_vec3_near(rig_eye(r), 0, 0, 0.1, 1e-9);
    rig_set(r, "max_distance=800 distance=2000");
    assert_vec3_near(rig_eye(r), 0, 0, 800, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_circles_the_target_at_its_distance),
        cmocka_unit_test(an_eye_gives_the_angles_and_the_distance),
        cmocka_unit_test(a_trackball_goes_over_the_top),
        cmocka_unit_test(a_pan_keeps_the_target_under_the_cursor),
        cmocka_unit_test(each_notch_magnifies_by_one_factor),
        cmocka_unit_test(what_is_under_the_cursor_stays_there_all_through_a_smoothed_zoom),
        cmocka_unit_test(one_notch_moves_it_at_once_from_either_limit),
        cmocka_unit_test(the_zoom_keys_give_the_same_distance_at_any_rate),
        cmocka_unit_test(one_key_frames_the_scene_in_any_shape_of_window),
        cmocka_unit_test(it_passes_behind_a_solid_but_is_never_inside_one),
        cmocka_unit_test(limits_that_were_not_set_give_way_to_frame_a_scene_of_any_size),
        cmocka_unit_test(limits_that_were_set_hold),
        cmocka_unit_test(an_orthographic_zoom_cuts_nothing_off_unless_near_is_set),
        cmocka_unit_test(an_assigned_distance_stops_only_at_limits_that_were_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
