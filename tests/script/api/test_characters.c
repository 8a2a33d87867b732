// Characters: walking, jumping, what a script can do to one, and who steers which.
#include "base/text.h"
#include "math/scalar.h"
#include "script/fixture.h"

#define FLOOR "plane { size = 200, solid = true }\n"

// A follow camera that is level and faces -z; `hero` is global.
#define HERO(options) "hero = character { " options " }\n"
#define WATCH(callbacks) "scene { camera = camera.follow { target = hero }, " callbacks " }\n"

static Vec3 feet_of(Fixture *f, const char *name) {
    char knob[KNOB_NAME_CAPACITY];
    text_format(knob, sizeof knob, "%s.at", name);
    const Knob *at = scene_find_knob(f->scene, knob, &f->error);
    assert_ok(at, &f->error);
    return at->value.vector;
}

static Vec3 feet(Fixture *f) {
    return feet_of(f, "character");
}

// Returns the greatest height of the feet meanwhile.
static double run_at(Fixture *f, double seconds, int rate) {
    double highest = feet(f).y;
    for (long frame = lround(seconds * rate); frame > 0; frame--) {
        assert_steps(f, 1.0 / rate);
        highest = fmax(highest, feet(f).y);
    }
    return highest;
}

static void hold(Fixture *f, Key key) {
    fixture_key(f, EVENT_DOWN, key);
}

// From rest, an acceleration a loses v² / 2a on a steady speed v.
SCENE_TEST(it_accelerates_and_jumps_exactly_at_any_rate) {
    for (int rate = 30; rate <= 300; rate += 90) {
        assert_loads(f, FLOOR HERO("speed = 4, acceleration = 8, jump_height = 1.5") WATCH(""));
        hold(f, KEY_W);
        run_at(f, 2, rate);
        assert_vec3_near(feet(f), 0, 0, -(8 - 1), 1e-6);
        hold(f, KEY_SPACE);
        assert_near(run_at(f, 2, rate), 1.5, 0.002);
        assert_near(feet(f).y, 0, 1e-6);
        assert_vec3_near(fixture_eye(f), 0, 1.35, -15 + 8, 1e-3);
    }
}

// With g = 10 and h = 1.25 it leaves at 5 m/s. After 0.1 s it is 0.45 up at 4 m/s, and 2 m/s
// carries it 0.2 more.
SCENE_TEST(a_short_press_cuts_the_jump) {
    assert_loads(f, FLOOR HERO("gravity = 10, jump_height = 1.25, jump_cut = 0.5") WATCH(""));
    hold(f, KEY_SPACE);
    run_at(f, 0.1, 100);
    fixture_key(f, EVENT_UP, KEY_SPACE);
    assert_near(run_at(f, 1, 100), 0.65, 1e-3);
}

// Turning at 90 degrees a second and walking at v, it goes round a circle of radius v / ω.
SCENE_TEST(it_walks_along_the_shown_heading_at_any_rate) {
    for (int rate = 30; rate <= 300; rate *= 10) {
        assert_loads(f, FLOOR HERO("speed = 5, acceleration = 1e9") WATCH(""));
        hold(f, KEY_W);
        hold(f, KEY_J);
        run_at(f, 2, rate);
        assert_vec3_near(feet(f), -20 / PI, 0, 0, 1e-3);
    }
}

SCENE_TEST(it_can_jump_just_after_an_edge_and_just_before_landing) {
    const char *ledge = "cube { at = { 0, -1, 1 }, size = 2, solid = true }" //
        HERO("at = { 0, 0, 1 }, acceleration = 1e9, coyote_time = 0.2") WATCH("");
    const double waits[] = {0.35, 0.55}; // It leaves the rim after about 0.25 s.
    for (int i = 0; i < COUNT_OF(waits); i++) {
        assert_loads(f, ledge);
        hold(f, KEY_W);
        run_at(f, waits[i], 100);
        hold(f, KEY_SPACE);
        assert_int_equal(run_at(f, 1, 100) > 1, i == 0);
    }
    const double presses[] = {0.9, 0.7}; // It lands after 1 s.
    for (int i = 0; i < COUNT_OF(presses); i++) {
        assert_loads(f, FLOOR HERO("at = { 0, 5, 0 }, gravity = 10, jump_buffer = 0.2") WATCH(""));
        run_at(f, presses[i], 100);
        hold(f, KEY_SPACE);
        run_at(f, 1.1 - presses[i], 100);
        assert_near(run_at(f, 1, 100), i == 0 ? 1.2 : 0, 1e-3);
    }
}

SCENE_TEST(a_jump_reaches_a_lower_ledge_and_not_a_higher_one) {
    const double tops[] = {1.15, 1.35};
    for (int i = 0; i < COUNT_OF(tops); i++) {
        char text[512];
        text_format(text, sizeof text,
                    FLOOR "cube { on = { 0, 0, -21 }, size = { 9, %g, 40 }, solid = true }" //
                    HERO("") WATCH(""),
                    tops[i]);
        assert_loads(f, text);
        hold(f, KEY_W);
        run_at(f, 0.5, 60);
        hold(f, KEY_SPACE);
        run_at(f, 2, 60);
        assert_near(feet(f).y, i == 0 ? tops[i] : 0, 1e-3);
    }
}

SCENE_TEST(it_climbs_steps_and_slopes_and_hits_ceilings) {
    assert_loads(f, FLOOR
                 "for i = 1, 5 do\n"
                 "  cube { on = { 0, 0, -20 - i }, size = { 4, 0.25 * i, 40 }, solid = true }\n"
                 "end\n" HERO("") WATCH(""));
    hold(f, KEY_W);
    run_at(f, 2, 60);
    assert_near(feet(f).y, 1.25, 1e-3);

    assert_loads(f,
                 "plane { size = 99, rotation = { pitch = 30 }, solid = true }" HERO("") WATCH(""));
    hold(f, KEY_W);
    run_at(f, 1, 60);
    hold(f, KEY_SPACE);
    run_at(f, 2, 60);
    assert_true(feet(f).z < -12);
    assert_near(feet(f).y, -feet(f).z * tan(PI / 6), 1e-3);

    assert_loads(f, FLOOR "cube { on = { 0, 2.3, 0 }, size = 4, solid = true }" HERO("") WATCH(""));
    hold(f, KEY_SPACE);
    assert_near(run_at(f, 1, 300), 2.3 - 1.8, 2e-3);
    assert_near(feet(f).y, 0, 1e-3);
}

SCENE_TEST(it_rides_a_platform_and_lands_on_it_again) {
    assert_loads(f, HERO("") WATCH("draw = function() cube { at = { 4 * time(), -1, 0 }, size = 2, "
                                   "solid = true } end"));
    run_at(f, 1, 100);
    hold(f, KEY_SPACE);
    assert_near(run_at(f, 2, 100), 1.2, 1e-3);
    assert_vec3_near(feet(f), 12, 0, 0, 0.1);
}

SCENE_TEST(it_falls_where_a_walker_holds_its_height_and_jumps) {
    assert_loads(f, HERO("gravity = 10") "scene { camera = camera.walk { jump_height = 1 } }");
    hold(f, KEY_SPACE);
    double highest = 0;
    for (int i = 0; i < 200; i++) {
        assert_steps(f, 0.01);
        highest = fmax(highest, fixture_eye(f).y);
    }
    assert_near(highest, 2.7, 1e-3);
    assert_near(fixture_eye(f).y, 1.7, 1e-9);
    assert_near(feet(f).y, -20, 1e-6);
}

SCENE_TEST(a_script_steers_pushes_and_teleports_it) {
    assert_loads(
        f, NEAR FLOOR HERO("gravity = 10, acceleration = 1e9") //
        "local cam = camera.follow { target = hero, lag = 1 }\n"
        "scene { camera = cam, update = function()\n"
        "  local frame = math.floor(time() * 100 + 0.5)\n"
        "  hero:steer { frame <= 100 and 7 or 0, 0, 0 }\n"
        "  if frame == 101 then near(hero.at, vec3(5, 0, 0)) near(hero.yaw, -90) end\n"
        "  if frame == 110 then assert(hero.grounded) hero:push { 0, 6, 0 } end\n"
        "  if frame == 120 then near(hero.velocity, vec3(0, 5, 0)) assert(not hero.grounded) end\n"
        "  if frame == 300 then hero:teleport { 50, 0, 0 } end\n"
        "end }");
    hold(f, KEY_W);
    assert_near(run_at(f, 3, 100), 1.8, 1e-3);
    assert_vec3_near(fixture_eye(f), 50, 1.35, 8, 1e-6);
}

SCENE_TEST(correcting_its_place_on_every_frame_keeps_its_motion) {
    assert_loads(f,
                 FLOOR HERO("") WATCH("update = function() hero.at = hero.at * vec3(0, 1, 1) end"));
    hold(f, KEY_D);
    hold(f, KEY_SPACE);
    assert_near(run_at(f, 2, 100), 1.2, 1e-3);
    assert_near(feet(f).x, 0.05, 1e-6);
}

SCENE_TEST(two_players_have_their_own_keys_and_gamepads) {
    assert_loads(f, FLOOR "character {} character { keys = { forward = 'up' } } scene {\n"
                          "  camera = camera.fixed {} }");
    hold(f, KEY_UP);
    run_at(f, 1, 60);
    assert_true(feet(f).z == 0 && feet_of(f, "character2").z < -4);

    input_apply(&f->input, (Event){EVENT_AXIS, .axis = AXIS_LEFT_X, .amount = 1});
    run_at(f, 1, 60);
    assert_true(feet(f).x > 4 && feet_of(f, "character2").x == 0);

    hold(f, KEY_PAD_A);
    input_apply(&f->input, (Event){EVENT_DOWN, .key = KEY_PAD_A, .pad = 2});
    assert_near(run_at(f, 0.3, 60), 0, 1e-6);
    assert_true(feet_of(f, "character2").y > 0.9);
}

SCENE_TEST(a_reload_in_the_air_changes_nothing_unless_the_start_is_edited) {
    const char *text = FLOOR HERO("") WATCH("");
    Vec3 ends[2];
    for (int reloads = 0; reloads < 2; reloads++) {
        assert_loads(f, text);
        hold(f, KEY_W);
        hold(f, KEY_SPACE);
        run_at(f, 0.2, 60);
        if (reloads) assert_reloads(f, text);
        hold(f, KEY_W);
        hold(f, KEY_SPACE);
        run_at(f, 0.4, 60);
        ends[reloads] = feet(f);
    }
    assert_vec3_near(ends[1], ends[0].x, ends[0].y, ends[0].z, 1e-9);
    assert_reloads(f, FLOOR HERO("at = { 3, 0, 0 }") WATCH(""));
    assert_vec3_near(feet(f), 3, 0, 0, 1e-9);
}

SCENE_TEST(a_list_stands_for_the_middle_of_its_box) {
    assert_loads(f, NEAR "local a, b = character {}, character { at = { 4, 0, 0 }, height = 1 }\n"
                         "local cam = camera.orbit { target = { a, b, { 1, 0.75, -6 } } }\n"
                         "near(cam.target, vec3(2, 1.05, -3)) scene { camera = cam }");
}

SCENE_TEST(mistakes_are_named) {
    assert_refused(f, "character { jump_hieght = 1 }", 1, "did you mean 'jump_height'");
    assert_refused(f, "print(character {}.velocty)", 1, "did you mean 'velocity'");
    assert_refused(f, "character { keys = { zoom_in = 'z' } }", 1, "has no use for");
    assert_refused(f, "scene { update = function() character {} end }", 1, "while the file loads");
    assert_refused(f, "charactr {}", 1, "did you mean 'character'");
}

SCENE_TEST(a_scene_may_use_the_newer_globals_as_its_own) {
    assert_loads(f, "character = character or 'a' stage = stage or {} stage.level = 1\n"
                    "zone = nil assert(zone == nil) screen = 3\n"
                    "assert(character == 'a' and stage.shake == nil) scene {}");
    assert_loads(f, "character = character {} assert(character.speed == 5) scene {}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_accelerates_and_jumps_exactly_at_any_rate),
        cmocka_unit_test(a_short_press_cuts_the_jump),
        cmocka_unit_test(it_walks_along_the_shown_heading_at_any_rate),
        cmocka_unit_test(it_can_jump_just_after_an_edge_and_just_before_landing),
        cmocka_unit_test(a_jump_reaches_a_lower_ledge_and_not_a_higher_one),
        cmocka_unit_test(it_climbs_steps_and_slopes_and_hits_ceilings),
        cmocka_unit_test(it_rides_a_platform_and_lands_on_it_again),
        cmocka_unit_test(it_falls_where_a_walker_holds_its_height_and_jumps),
        cmocka_unit_test(a_script_steers_pushes_and_teleports_it),
        cmocka_unit_test(correcting_its_place_on_every_frame_keeps_its_motion),
        cmocka_unit_test(two_players_have_their_own_keys_and_gamepads),
        cmocka_unit_test(a_reload_in_the_air_changes_nothing_unless_the_start_is_edited),
        cmocka_unit_test(a_list_stands_for_the_middle_of_its_box),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(a_scene_may_use_the_newer_globals_as_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
