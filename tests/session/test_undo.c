// Undo and redo, across saves and beside the user's own editor.
#include "session/editing.h"

#include "base/text.h"

#define VIEW "scene { camera = camera.fly { eye = { 4, 5, 10 }, look_at = { 0, 0, 0 } } }\n"

TEST(a_sliders_gesture_and_a_reset_are_one_step_each) {
    Driver driver = driver_start(WALKER("2"));
    for (int speed = 3; speed <= 6; speed++) driver_set(&driver, "camera.speed", speed);
    session_end_gesture(driver.session);
    driver_set(&driver, "camera.speed", 9);
    driver_ask(&driver, REQUEST_RESET_ALL);
    static const double speeds[] = {9, 6, 2};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        driver_ask(&driver, REQUEST_UNDO);
        driver_assert_knob(&driver, "camera.speed", speeds[i], speeds[i] != 2);
    }
    driver_ask(&driver, REQUEST_REDO);
    driver_assert_knob(&driver, "camera.speed", 6, true);
    driver_stop(&driver);
}

TEST(undoing_a_slider_of_the_pose_turns_the_camera_back) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.yaw", 40);
    driver_ask(&driver, REQUEST_UNDO);
    assert_near(driver_knob(&driver, "camera.yaw")->value.number, 0, 1e-6);
    driver_stop(&driver);
}

TEST(undo_across_a_save_removes_the_option_that_the_save_added) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.fov", 33);
    assert_contains(editing_save(&driver), "fov = 33");
    driver_ask(&driver, REQUEST_UNDO);
    driver_assert_knob(&driver, "camera.fov", 60, false);
    assert_string_equal(editing_save(&driver), WALKER("2"));
    driver_ask(&driver, REQUEST_REDO);
    assert_contains(editing_save(&driver), "fov = 33");
    driver_stop(&driver);
}

static void write_from_editor(Driver *driver, const char *text) {
    driver_save(driver, "scene.lua", text);
    driver_sit_out(driver);
}

TEST(what_the_users_editor_wrote_is_merged_and_never_undone) {
    Driver driver = editing_start(VIEW "cube { size = 1 }\nsphere { at = { 3, 0, 0 } }\n");
    editing_click(&driver, (Vec3){3, 0, 0});
    editing_set(&driver, "radius", "0.7");
    editing_click(&driver, (Vec3){0});
    editing_set(&driver, "size", "2");
    write_from_editor(&driver,
                      "-- Mine.\n" VIEW "cube { size = 1 }\nsphere { at = { 3, 0, 0 } }\n");
    assert_int_equal(editing_status(&driver)->line, 3);
    assert_string_equal(editing_save(&driver),
                        "-- Mine.\n" VIEW
                        "cube { size = 2 }\nsphere { at = { 3, 0, 0 }, radius = 0.7 }\n");

    write_from_editor(&driver, "-- Mine.\n" VIEW
                               "cube { size = 5 }\nsphere { at = { 3, 0, 0 }, radius = 0.7 }\n");
    driver_ask(&driver, REQUEST_UNDO);
    assert_contains(driver_status(&driver)->notice.message, "your editor has changed");
    driver_ask(&driver, REQUEST_UNDO);
    assert_string_equal(editing_save(&driver),
                        "-- Mine.\n" VIEW "cube { size = 5 }\nsphere { at = { 3, 0, 0 } }\n");
    driver_stop(&driver);
}

// ---- Random edits

static const char *pick(Random *random, const char *const *choices) {
    int count = 0;
    while (choices[count]) count++;
    return choices[random_below(random, count)];
}

#define PICK(random, ...) pick(random, (const char *const[]){__VA_ARGS__, NULL})

enum { SCENE_CAPACITY = 4096 };

// Shapes at x = -3, 0 and 3, and a path behind them, in a random style.
static void write_scene(Random *random, char text[SCENE_CAPACITY]) {
    const char *end = PICK(random, "\n", "\r\n"), *pad = PICK(random, " ", "");
    const char *open = PICK(random, " {", "{", "({"), *close = open[0] == '(' ? "})" : "}";
    const char *indent = PICK(random, "  ", "    ", "\t"), *equals = PICK(random, " = ", "=");
    text_format(text, SCENE_CAPACITY,
                "%s%sscene%s%scamera = camera.fly%s eye = {4, 5, 10}, look_at = {0, 0, 0} %s%s%s%s",
                PICK(random, "", "\xEF\xBB\xBF"), PICK(random, "", "--[[ cube {} ]] "), open, pad,
                open, close, pad, close, end);
    for (int x = -3; x <= 3; x += 3) {
        char gap[16];
        bool tall = random_below(random, 2);
        text_format(gap, sizeof gap, "%s%s", tall ? end : pad, tall ? indent : "");
        text_append(text, SCENE_CAPACITY, "%s%s%sat%s", PICK(random, "cube", "sphere", "cylinder"),
                    open, gap, equals);
        if (random_below(random, 2))
            text_append(text, SCENE_CAPACITY, "vec3(%d, 0.0, -0)", x);
        else
            text_append(text, SCENE_CAPACITY, "{%sx = %d, z = 0e0, y = 0%s}", pad, x, pad);
        text_append(text, SCENE_CAPACITY, "%s%scolor%s%s%s%s%s%s%s", PICK(random, ",", ";"), gap,
                    equals, PICK(random, "'red'", "\"#00ff00\"", "{ 0, 0, 1 }"),
                    PICK(random, "", ","), tall ? end : pad, close,
                    PICK(random, "", ";", " -- at = { 1, 2, 3 }"), end);
    }
    const char *between = PICK(random, " ", end);
    text_append(text, SCENE_CAPACITY,
                "camera.path%s points = {%s{-3, 3, -3},%s{at = {0, 3, -3}, fov = 30},%s{3, 3, "
                "-3}%s%s} %s%s",
                open, between, between, between, PICK(random, "", ","), between, close,
                PICK(random, "", end));
}

static void edit_at_random(Driver *driver, Random *random) {
    bool of_path = random_below(random, 3) == 0;
    Vec3 place = {3 * (random_below(random, 3) - 1), of_path ? 3 : 0, of_path ? -3 : 0};
    const EditStatus *status = editing_click(driver, place);
    switch (random_below(random, 9)) {
    case 0: driver_ask(driver, REQUEST_COPY); break;
    case 1: driver_ask(driver, REQUEST_DELETE); break;
    case 2: driver_ask_text(driver, REQUEST_ADD_SHAPE, PICK(random, "cube", "cone")); break;
    case 3: driver_ask(driver, REQUEST_ADD_POINT); break;
    case 4: driver_set(driver, "camera.speed", 1 + random_below(random, 90)); break;
    case 5:
        if (status->selected && !text_starts_with(status->title, "Point"))
            editing_set(driver, "rotation", PICK(random, "30,0,0", "0,-45,10"));
        break;
    case 6: editing_save(driver); break;
    default:
        driver_ask(driver, random_below(random, 2) ? REQUEST_TOOL_MOVE : REQUEST_TOOL_SIZE);
        editing_drag_axis(driver, place, random_below(random, 3), random_between(random, -1, 1), 4);
    }
    editing_status(driver);
    if (driver_status(driver)->error) fail_msg("%s", driver_status(driver)->error->message);
}

TEST(random_edits_saves_and_undos_give_back_the_original_bytes) {
    int changed = 0;
    for (uint64_t seed = 1; seed <= 24; seed++) {
        Random random = {seed};
        char original[SCENE_CAPACITY];
        write_scene(&random, original);
        Driver driver = editing_start(original);
        for (int i = 0; i < 12; i++) {
            edit_at_random(&driver, &random);
            if (random_below(&random, 5) == 0) driver_ask(&driver, REQUEST_UNDO);
        }
        const char *edited = editing_save(&driver);
        changed += !text_equal(edited, original);
        int steps = 0;
        for (; editing_status(&driver)->can_undo; steps++) driver_ask(&driver, REQUEST_UNDO);
        assert_string_equal(editing_save(&driver), original);
        while (steps-- > 0) driver_ask(&driver, REQUEST_REDO);
        assert_string_equal(editing_save(&driver), edited);
        driver_stop(&driver);
    }
    assert_true(changed > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sliders_gesture_and_a_reset_are_one_step_each),
        cmocka_unit_test(undoing_a_slider_of_the_pose_turns_the_camera_back),
        cmocka_unit_test(undo_across_a_save_removes_the_option_that_the_save_added),
        cmocka_unit_test(what_the_users_editor_wrote_is_merged_and_never_undone),
        cmocka_unit_test(random_edits_saves_and_undos_give_back_the_original_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
