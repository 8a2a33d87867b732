// Each example does what it sets out to show, when driven as its user would drive it.
#include "fixture.h"
#include "world/cast.h"

#define FRAME (1.0 / 30)
#define open_example(f, name)                                                                      \
    ((f)->config.path = VANTAGE_ROOT "/scenes/examples/" name, assert_loads(f, NULL))

static void send(Fixture *f, EventKind kind, Key key) {
    input_apply(&f->input, (Event){kind, .key = key});
}

static void move_mouse(Fixture *f, double x, double y) {
    input_apply(&f->input, (Event){EVENT_MOVE, .pixels = {x, y}});
}

static void play(Fixture *f, double seconds) {
    for (int i = 0; i < round(seconds / FRAME); i++) assert_steps(f, FRAME);
}

static Vec3 eye_of(const Fixture *f) {
    return scene_view(f->scene).eye;
}

// To the first shape straight down, solid or not.
static double height_above_ground(const Fixture *f) {
    Hit hit;
    assert_true(world_cast(scene_world(f->scene),
                           (Cast){eye_of(f), {0, -1, 0}, INFINITY, .all = true}, &hit));
    return hit.distance;
}

SCENE_TEST(the_walker_slides_around_the_poles) {
    open_example(f, "solid_poles.lua");
    send(f, EVENT_DOWN, KEY_W);
    for (int i = 0; i < 120; i++) {
        assert_steps(f, FRAME);
        Vec3 eye = eye_of(f);
        if (eye.z < -1)
            assert_true(hypot(remainder(eye.x, 2), remainder(eye.z, 2)) > 0.15 + 0.25 - 1e-3);
    }
    assert_true(eye_of(f).z < -4);
}

SCENE_TEST(the_eye_keeps_its_height_over_the_hills) {
    open_example(f, "terrain_walk.lua");
    send(f, EVENT_DOWN, KEY_W);
    double start = eye_of(f).y, climbed = 0;
    for (int i = 0; i < 40; i++) {
        play(f, 0.2);
        assert_near(height_above_ground(f), 1.7, 0.1);
        climbed = fmax(climbed, fabs(eye_of(f).y - start));
    }
    assert_true(climbed > 1);
}

SCENE_TEST(the_aircraft_cruises_banks_and_never_goes_underground) {
    open_example(f, "terrain_flight.lua");
    Vec3 start = eye_of(f);
    play(f, 1);
    assert_near(vec3_distance(start, eye_of(f)), 70, 0.1);

    send(f, EVENT_DOWN, KEY_D);
    play(f, 0.5);
    send(f, EVENT_UP, KEY_D);
    play(f, 2);
    assert_true(eye_of(f).x > start.x + 10);

    send(f, EVENT_DOWN, KEY_W);
    play(f, 1);
    send(f, EVENT_UP, KEY_W);
    play(f, 12);
    double height = height_above_ground(f);
    assert_true(height >= 4 - 1e-3 && height < 20);
}

SCENE_TEST(a_click_sticks_a_pin_and_a_drag_does_not) {
    open_example(f, "picking.lua");
    const ShapeList *drawn = &scene_world(f->scene)->drawn;
    ptrdiff_t with_no_pin = arrlen(drawn->shapes);
    assert_int_equal(arrlen(drawn->labels), 1);
    for (int drag = 0; drag <= 20; drag += 20) {
        send(f, EVENT_DOWN, KEY_MOUSE_LEFT);
        assert_steps(f, FRAME);
        move_mouse(f, drag, 0);
        send(f, EVENT_UP, KEY_MOUSE_LEFT);
        assert_steps(f, FRAME);
        assert_int_equal(arrlen(drawn->shapes), with_no_pin + 2);
    }
}

SCENE_TEST(the_tour_passes_through_nothing_and_space_leaves_it) {
    open_example(f, "tour.lua");
    for (int i = 0; i < 35 / FRAME; i++) {
        Vec3 before = eye_of(f);
        assert_steps(f, FRAME);
        Vec3 way = vec3_normalize_or(vec3_sub(eye_of(f), before), (Vec3){0});
        Hit hit;
        assert_false(
            world_cast(scene_world(f->scene), (Cast){before, way, 4 * FRAME, 0.8, true}, &hit));
    }
    send(f, EVENT_DOWN, KEY_SPACE);
    play(f, 2);
    assert_near(vec3_distance(eye_of(f), (Vec3){-5, 0, 6}), 60, 1e-3);
}

SCENE_TEST(the_obstacle_course_can_be_walked_to_its_goal) {
    open_example(f, "obstacle_course.lua");
    send(f, EVENT_DOWN, KEY_W);
    send(f, EVENT_DOWN, KEY_MOUSE_LEFT);
    play(f, 5.1);
    move_mouse(f, 450, 0);
    play(f, 10.2);
    send(f, EVENT_UP, KEY_W);
    play(f, 1);

    // The character stands on the goal, and the first thing drawn is its body.
    Vec3 body = scene_world(f->scene)->drawn.shapes[0].position;
    assert_true(hypot(body.x - 35, body.z + 14) < 1.5);
    assert_near(body.y, 0.15 + 1.1 / 2, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walker_slides_around_the_poles),
        cmocka_unit_test(the_eye_keeps_its_height_over_the_hills),
        cmocka_unit_test(the_aircraft_cruises_banks_and_never_goes_underground),
        cmocka_unit_test(a_click_sticks_a_pin_and_a_drag_does_not),
        cmocka_unit_test(the_tour_passes_through_nothing_and_space_leaves_it),
        cmocka_unit_test(the_obstacle_course_can_be_walked_to_its_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
