// The outside view's numbers against geometry, and whose the mouse is.
#include "panes/outside_view.h"

#include "base/memory.h"
#include "panes/morph.h"
#include "support/testing.h"

// With the outside view open, the camera's pane is 400 x 200 and the outside view starts at 402.
enum { WIDTH = 802, HEIGHT = 402 };

// A camera at (1, 2, 3) that faces -x, so its right is -z. A wall stands 5 m in front of it.
typedef struct Fixture {
    OutsideView *outside_view;
    World *world;
    PaneLayout scene, shown;
    int events_for_scene;
    Pixels cursor_for_scene;
} Fixture;

static Shape wall_at(double x) {
    return (Shape){.kind = SHAPE_CUBE,
                   .position = {x - 0.5, 0, 0},
                   .rotation = QUAT_IDENTITY,
                   .size = {{1, 40, 40}}};
}

static void show(Fixture *b) {
    pane_layout_arrange(&b->scene, WIDTH, HEIGHT);
    b->shown = b->scene;
    outside_view_show(b->outside_view, &b->shown, WIDTH, HEIGHT);
}

static int set_up(void **state) {
    Fixture *b = *state = memory_new(1, sizeof *b);
    b->outside_view = outside_view_create();
    b->world = world_create();
    Error error;
    Shape wall = wall_at(-4);
    world_add(b->world, &wall, 1, NULL, &error);
    world_seal(b->world);
    pane_layout_init(&b->scene, &(View){.eye = {1, 2, 3},
                                        .rotation = quat_from_angles((Angles){90, 0, 0}),
                                        .lens = {.fov = 90, .near = 1, .far = 9}});
    outside_view_toggle_outside(b->outside_view);
    show(b);
    return 0;
}

static int tear_down(void **state) {
    Fixture *b = *state;
    outside_view_destroy(b->outside_view);
    world_destroy(b->world);
    free(b);
    return 0;
}

#define FIXTURE_TEST(name)                                                                         \
    static void name##_on(Fixture *b);                                                             \
    static void name(void **state) {                                                               \
        name##_on(*state);                                                                         \
    }                                                                                              \
    static void name##_on(Fixture *b)

static void send(Fixture *b, Event event) {
    Routed routed = outside_view_route(b->outside_view, event, b->world, false);
    b->events_for_scene += routed.count;
    if (routed.count > 0 && routed.events[routed.count - 1].kind == EVENT_CURSOR)
        b->cursor_for_scene = routed.events[routed.count - 1].pixels;
    show(b);
}

static void drag(Fixture *b, Pixels from, Pixels by) {
    send(b, (Event){EVENT_CURSOR, .pixels = from});
    b->events_for_scene = 0;
    send(b, (Event){EVENT_DOWN, .key = KEY_MOUSE_LEFT});
    send(b, (Event){EVENT_MOVE, .pixels = by});
    send(b, (Event){EVENT_UP, .key = KEY_MOUSE_LEFT});
}

static void click(Fixture *b, double x, double y) {
    drag(b, (Pixels){x, y}, (Pixels){0, 0});
}

static const Pane *outside(const Fixture *b) {
    const Pane *pane = &b->shown.panes[b->shown.pane_count - 1];
    assert_true(pane->outside);
    return pane;
}

static bool has_line(const Fixture *b, Vec3 from, Vec3 to) {
    const Pane *pane = outside(b);
    for (const Shape *line = pane->guides; line < pane->guides + pane->guide_count; line++) {
        Vec3 half = vec3_scale(vec3_from_floats(line->size), 0.5);
        Vec3 a = vec3_sub(line->position, half), z = vec3_add(line->position, half);
        if (line->kind == SHAPE_LINE && fmin(vec3_distance(a, from) + vec3_distance(z, to),
                                             vec3_distance(z, from) + vec3_distance(a, to)) < 1e-4)
            return true;
    }
    return false;
}

FIXTURE_TEST(a_click_gives_every_step_of_a_points_journey) {
    click(b, 300, 25);
    assert_true(b->shown.inspection.has_point);
    assert_vec3_near(b->shown.inspection.point, -4, 5.75, -2, 1e-4);

    // For near 1 and far 9, clip z is 1.25 times the depth, less 2.25.
    Projected seen = pane_project(&b->shown.panes[0], b->shown.inspection.point);
    assert_vec3_near(seen.in_eye, 5, 3.75, -5, 1e-4);
    assert_vec3_near(((Vec3){seen.clip.x, seen.clip.y, seen.clip.z}), 2.5, 3.75, 4, 1e-4);
    assert_near(seen.clip.w, 5, 1e-4);
    assert_vec3_near(seen.ndc, 0.5, 0.75, 0.8, 1e-4);
    assert_near(seen.x, 300, 1e-3);
    assert_near(seen.y, 25, 1e-3);
    assert_true(has_line(b, (Vec3){1, 2, 3}, (Vec3){-4, 5.75, -2}));
}

FIXTURE_TEST(a_click_outside_picks_what_is_under_it_and_a_drag_picks_nothing) {
    b->scene.inspection.placed = true;
    b->scene.inspection.follow = false;
    b->scene.inspection.eye = (Vec3){20, 7, 6};
    b->scene.inspection.look_at = (Vec3){0, 7, 6};
    show(b);
    click(b, 602, 201);
    assert_vec3_near(b->shown.inspection.point, -4, 7, 6, 1e-4);
    drag(b, (Pixels){100, 100}, (Pixels){30, 0});
    assert_vec3_near(b->shown.inspection.point, -4, 7, 6, 1e-4);
}

FIXTURE_TEST(a_click_passes_what_its_pane_does_not_show) {
    Error error;
    Shape in_another_pane = wall_at(-2), before_near = wall_at(0.9);
    before_near.size.x = 0.5F;
    world_begin_frame(b->world);
    world_add(b->world, &before_near, 1, NULL, &error);
    DrawnCount before = world_drawn_count(b->world);
    world_add(b->world, &in_another_pane, 1, NULL, &error);
    world_set_layer(b->world, before, 2);
    world_end_frame(b->world, 0);
    click(b, 200, 100);
    assert_vec3_near(b->shown.inspection.point, -4, 2, 3, 1e-4);
}

FIXTURE_TEST(the_guides_are_where_the_camera_is) {
    static const Vec3 trail[] = {{5, 2, 3}, {4, 2, 4}};
    Pane *pane = &b->scene.panes[0];
    *pane = (Pane){.view = pane->view, .has_target = true, .target = {-2, 2, 3}};
    pane->trail = trail;
    pane->trail_count = COUNT_OF(trail);
    show(b);
    for (int up = -1; up <= 1; up += 2)
        for (int side = -2; side <= 2; side += 4)
            assert_true(
                has_line(b, (Vec3){0, 2 + up, 3 + side}, (Vec3){-8, 2 + 9 * up, 3 + 9 * side}));
    assert_true(has_line(b, (Vec3){1, 2, 3}, (Vec3){-2, 2, 3}));
    assert_true(has_line(b, trail[0], trail[1]));
    assert_true(has_line(b, trail[1], (Vec3){1, 2, 3}));
    assert_ptr_equal(pane_layout_dimmed_by(&b->shown, outside(b)), &b->shown.panes[0]);
    assert_null(pane_layout_dimmed_by(&b->shown, &b->shown.panes[0]));
}

FIXTURE_TEST(it_opens_on_any_camera_and_keeps_it_in_view) {
    Random random = {11};
    for (int trial = 0; trial < 300; trial++) {
        View *view = &b->scene.panes[0].view;
        double far_off = trial % 2 ? 1e4 : 10;
        view->eye = (Vec3){random_between(&random, -far_off, far_off), far_off, -far_off};
        view->rotation = quat_from_angles(
            (Angles){random_between(&random, -180, 180), random_between(&random, -90, 90), 0});
        view->lens =
            (Lens){.projection = trial % 3 ? PROJECTION_PERSPECTIVE : PROJECTION_ORTHOGRAPHIC,
                   .fov = random_between(&random, 1, 170),
                   .height = random_between(&random, 0.1, 500),
                   .near = pow(10, random_between(&random, -3, 1)),
                   .far = pow(10, random_between(&random, 1.1, 6))};
        outside_view_reset(b->outside_view);
        outside_view_toggle_outside(b->outside_view);
        show(b);
        assert_true(pane_project(outside(b), view->eye).visible);
        view->eye.x += 500;
        show(b);
        assert_true(pane_project(outside(b), view->eye).visible);
    }
}

FIXTURE_TEST(a_place_that_follows_is_measured_from_the_camera) {
    b->scene.inspection.placed = true;
    b->scene.inspection.eye = (Vec3){0, 3, 4};
    show(b);
    assert_vec3_near(outside(b)->view.eye, 1, 5, 7, 1e-4);
    b->scene.panes[0].view.eye.x += 10;
    show(b);
    assert_vec3_near(outside(b)->view.eye, 11, 5, 7, 1e-4);
}

FIXTURE_TEST(the_mouse_belongs_to_the_pane_where_its_drag_began) {
    View before = outside(b)->view;
    drag(b, (Pixels){300, 100}, (Pixels){300, 0});
    assert_true(b->events_for_scene >= 3);
    assert_true(vec3_equal(outside(b)->view.eye, before.eye));

    drag(b, (Pixels){600, 100}, (Pixels){-300, 0});
    assert_int_equal(b->events_for_scene, 0);
    assert_true(quat_angle_between(outside(b)->view.rotation, before.rotation) > 20);

    send(b, (Event){EVENT_CURSOR, .pixels = {600, 100}});
    before = outside(b)->view;
    send(b, (Event){EVENT_WHEEL, .amount = 3});
    assert_int_equal(b->events_for_scene, 0);
    assert_false(vec3_equal(outside(b)->view.eye, before.eye));
    send(b, (Event){EVENT_DOWN, .key = KEY_W});
    assert_int_equal(b->events_for_scene, 1);
}

FIXTURE_TEST(the_scene_gets_the_cursor_over_the_same_spot_of_its_own_picture) {
    send(b, (Event){EVENT_CURSOR, .pixels = {300, 50}});
    assert_near(b->cursor_for_scene.x, WIDTH / 2.0 + HEIGHT / 2.0, 1e-9);
    assert_near(b->cursor_for_scene.y, HEIGHT / 4.0, 1e-9);
}

FIXTURE_TEST(a_scripts_own_projection_is_never_stretched) {
    Pane *second = pane_layout_add_pane(&b->scene, &b->scene.panes[0].view, "");
    second->view.has_projection_matrix = true;
    second->view.projection_matrix = matrix_perspective(60, 1, 1, 9);
    show(b);
    assert_near(area_aspect(b->shown.panes[1].area), area_aspect(second->area), 0.01);
}

FIXTURE_TEST(of_the_scene_and_the_user_the_latest_to_switch_wins) {
    b->scene.inspection.outside = true;
    show(b);
    outside_view_toggle_outside(b->outside_view);
    outside_view_toggle_depth(b->outside_view);
    show(b);
    show(b);
    assert_int_equal(b->shown.pane_count, 1);
    assert_true(b->shown.panes[0].depth);

    b->scene.inspection.outside = false;
    show(b);
    b->scene.inspection.outside = true;
    show(b);
    assert_false(outside(b)->depth);
}

FIXTURE_TEST(a_takes_picture_and_its_ghosts_keep_the_takes_shape) {
    const Viewport takes[] = {{1280, 720}, {400, 900}, {2000, 200}};
    for (int i = 0; i < 2 * COUNT_OF(takes); i++) {
        Viewport take = takes[i / 2];
        pane_layout_arrange(&b->scene, take.width, take.height);
        b->shown = b->scene;
        b->shown.letterboxed = true;
        if (i % 2) pane_layout_add_pane(&b->shown, &b->shown.panes[0].view, "Ghost");
        outside_view_show(b->outside_view, &b->shown, WIDTH, HEIGHT);
        for (int pane = 0; pane <= i % 2; pane++) {
            Area area = b->shown.panes[pane].area;
            assert_near(area_aspect(area) * take.height / take.width, 1, 0.01);
            assert_true(area.width == 400 || area.height == 200);
        }
    }
}

static Vec3 ndc_outside(const Fixture *b, double right, double up, double depth) {
    return pane_project(outside(b), (Vec3){1 - depth, 2 + up, 3 - right}).ndc;
}

FIXTURE_TEST(the_slider_morphs_the_frustum_into_a_cube_that_is_in_view) {
    Vec3 in_world = ndc_outside(b, 1, 0.5, 3);
    b->scene.inspection.morph = 1e-9;
    show(b);
    assert_near(vec3_distance(ndc_outside(b, 1, 0.5, 3), in_world), 0, 1e-6);

    Area track = morph_slider_area(&b->shown, outside(b));
    drag(b, (Pixels){track.x, track.y + 2}, (Pixels){track.width + 20, 0});
    assert_near(outside(b)->morph, MORPH_NDC, 0);
    assert_int_equal(b->events_for_scene, 0);
    // The frustum is 4 by 2 at a depth of 1. A cube's four diagonals cross at its centre, which the
    // view faces, and with planes at 1 and 9 that is at a depth of 1.8.
    Vec3 centre = ndc_outside(b, 0, 0, 1.8);
    assert_near(hypot(centre.x, centre.y), 0, 1e-9);
    for (int i = 0; i < 4; i++) {
        double right = i % 2 ? 2 : -2, up = i < 2 ? 1 : -1;
        Vec3 front = ndc_outside(b, right, up, 1), back = ndc_outside(b, -9 * right, -9 * up, 9);
        assert_near(front.x * back.y - front.y * back.x, 0, 1e-9);
        assert_true(fmax(fabs(front.x), fabs(front.y)) < 1 && fmax(fabs(back.x), fabs(back.y)) < 1);
    }
}

int main(void) {
#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_click_gives_every_step_of_a_points_journey),
        WITH_FIXTURE(a_click_outside_picks_what_is_under_it_and_a_drag_picks_nothing),
        WITH_FIXTURE(a_click_passes_what_its_pane_does_not_show),
        WITH_FIXTURE(the_guides_are_where_the_camera_is),
        WITH_FIXTURE(it_opens_on_any_camera_and_keeps_it_in_view),
        WITH_FIXTURE(a_place_that_follows_is_measured_from_the_camera),
        WITH_FIXTURE(the_mouse_belongs_to_the_pane_where_its_drag_began),
        WITH_FIXTURE(the_scene_gets_the_cursor_over_the_same_spot_of_its_own_picture),
        WITH_FIXTURE(a_scripts_own_projection_is_never_stretched),
        WITH_FIXTURE(a_takes_picture_and_its_ghosts_keep_the_takes_shape),
        WITH_FIXTURE(the_slider_morphs_the_frustum_into_a_cube_that_is_in_view),
        WITH_FIXTURE(of_the_scene_and_the_user_the_latest_to_switch_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
