#include "support/run.h"
#include "support/testing.h"

static const char scene[] = "local fov = 50\n"
                            "scene { camera = camera.walk { speed = 1.5, fov = fov } }\n"
                            "cube { size = tune('box size', 2, { min = 1, max = 5 }) }\n";

TEST(several_values_are_written_at_once) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "s.lua", scene);
    Run run = run_vantage(scratch, "set", "s.lua", "camera.speed=3", "box size=4", "camera.yaw=10");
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
        Run run = run_vantage(scratch, "set", "s.lua", "camera.speed=3", cases[i].setting);
        assert_contains(run.err, cases[i].message);
        assert_int_equal(run.status, cases[i].status);
        assert_string_equal(scratch_read(scratch, "s.lua"), scene);
    }
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_values_are_written_at_once),
        cmocka_unit_test(one_refusal_leaves_the_whole_file_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
