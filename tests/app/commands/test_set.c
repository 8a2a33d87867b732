#include "support/run.h"
#include "support/testing.h"

static const char scene[] = "local fov = 50\n"
                            "scene { camera = camera.walk { speed = 1.5, fov = fov } }\n"
                            "cube { size = tune('box size', 2, { min = 1, max = 5 }) }\n";

TEST(several_values_are_written_at_once) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "s.lua", scene);
    ProgramRun run =
        run_vantage(scratch, "set", "s.lua", "camera.speed=3", "box size=4", "camera.yaw=10");
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    assert_string_equal(scratch_read(scratch, "s.lua"),
                        "local fov = 50\n"
                        "scene { camera = camera.walk { speed = 3, fov = fov, yaw = 10 } }\n"
                        "cube { size = tune('box size', 4, { min = 1, max = 5 }) }\n");
    scratch_destroy(scratch);
}

TEST(one_refusal_leaves_the_whole_file_alone) {
    static const struct {
        const char *setting, *message;
        int status;
    } cases[] = {
        {"camera.fov=70", "s.lua:2: cannot save camera.fov: the file has an expression", 1},
        {"camera.fov=70", "fov = 70,", 1},
        {"camera.sped=3", "did you mean 'camera.speed'?", 1},
        {"camera.yaw=1) os.exit(", "wants a number", 1},
        {"camera.yaw", "NAME=VALUE", 2},
    };
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "s.lua", scene);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ProgramRun run = run_vantage(scratch, "set", "s.lua", "camera.speed=3", cases[i].setting);
        assert_contains(run.err, cases[i].message);
        assert_int_equal(run.status, cases[i].status);
        assert_string_equal(scratch_read(scratch, "s.lua"), scene);
    }
    scratch_destroy(scratch);
}

TEST(of_two_writers_each_lands_or_is_refused) {
    static const char race[] = "\"$0\" set s.lua camera.speed=9 & \"$0\" set s.lua camera.fov=70\n"
                               "second=$?; wait $!; echo $? $second";
    Scratch *scratch = scratch_create();
    for (int i = 0; i < 20; i++) {
        scratch_write(scratch, "s.lua", "scene { camera = camera.walk { speed = 2, fov = 50 } }");
        ProgramRun run =
            run_program(scratch, (const char *[]){"sh", "-c", race, VANTAGE_PROGRAM, NULL});
        const char *saved = scratch_read(scratch, "s.lua");
        assert_contains(run.out, "0");
        assert_contains(saved, run.out[0] == '0' ? "speed = 9" : "speed = 2");
        assert_contains(saved, run.out[2] == '0' ? "fov = 70" : "fov = 50");
    }
    scratch_destroy(scratch);
}

TEST(every_tune_of_a_scene_at_the_limit_is_set_at_once) {
    static const char script[] = "seq -f 'tune(\"t%g\", 1)' 1000 >s.lua; echo scene{} >>s.lua\n"
                                 "\"$0\" set s.lua $(seq -f t%g=2 1000) && grep -c ', 2)' s.lua";
    Scratch *scratch = scratch_create();
    ProgramRun run =
        run_program(scratch, (const char *[]){"sh", "-c", script, VANTAGE_PROGRAM, NULL});
    assert_string_equal(run.out, "1000\n");
    scratch_destroy(scratch);
}

TEST(a_comment_between_a_sign_and_its_number_stays) {
    Scratch *scratch = scratch_create();
    scratch_write(
        scratch, "s.lua",
        "scene { camera = camera.fly { yaw = - --[[a]] 5, eye = { - -- b\n 1, 2, 3 } } }");
    assert_string_equal(
        run_vantage(scratch, "set", "s.lua", "camera.yaw=-7", "camera.eye=4,2,3").err, "");
    assert_string_equal(
        scratch_read(scratch, "s.lua"),
        "scene { camera = camera.fly { yaw = - --[[a]] 7, eye = {  -- b\n 4, 2, 3 } } }");
    scratch_destroy(scratch);
}

TEST(a_zero_byte_in_the_code_is_named) {
    static const char script[] =
        "printf '%2000s\\nscene {} \\0\\n' '' >s.lua; \"$0\" set s.lua a=1";
    Scratch *scratch = scratch_create();
    ProgramRun run =
        run_program(scratch, (const char *[]){"sh", "-c", script, VANTAGE_PROGRAM, NULL});
    assert_contains(run.err, "s.lua:2: unexpected symbol; the line holds a zero byte");
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_values_are_written_at_once),
        cmocka_unit_test(one_refusal_leaves_the_whole_file_alone),
        cmocka_unit_test(of_two_writers_each_lands_or_is_refused),
        cmocka_unit_test(every_tune_of_a_scene_at_the_limit_is_set_at_once),
        cmocka_unit_test(a_comment_between_a_sign_and_its_number_stays),
        cmocka_unit_test(a_zero_byte_in_the_code_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
