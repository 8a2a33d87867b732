// Marks edits of the shipped assignments. Each score is worked out from the handout's table.
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/testing.h"

#define ASSIGNMENTS VANTAGE_ROOT "/docs/assignments/"

// A copy of `file` in which the first `old` has become `new`.
typedef struct Attempt {
    const char *file, *old, *new;
    double score;
} Attempt;

static void assert_scores(const char *assignment, const Attempt *attempts, int count) {
    Scratch *scratch = scratch_create();
    char path[PATH_CAPACITY], text[8192];
    for (int i = 0; i < count; i++) {
        text_format(path, sizeof path, ASSIGNMENTS "%s/%s.lua", assignment, attempts[i].file);
        const char *source = scratch_read(scratch, path), *at = strstr(source, attempts[i].old);
        assert_non_null(at);
        text_format(text, sizeof text, "%.*s%s%s", (int)(at - source), source, attempts[i].new,
                    at + strlen(attempts[i].old));
        text_format(path, sizeof path, "class/%d.lua", i);
        scratch_write(scratch, path, text);
    }
    text_format(path, sizeof path, ASSIGNMENTS "%s/marks.lua", assignment);
    ProgramRun run =
        run_vantage(scratch, "check", "class", "--expect", path, "--csv", "--timeout", "200");
    for (int i = 0; i < count; i++) {
        text_format(text, sizeof text, "class/%d.lua,%d,%g,20,", i, i, attempts[i].score);
        assert_contains(run.out, text);
    }
    scratch_destroy(scratch);
}

#define SUBMIT_PERSPECTIVE(body)                                                                   \
    "starter", "perspective = perspective,", "perspective = function(f, a, n, z) " body " end,"

TEST(the_matrices_assignment_gives_marks_only_for_work) {
    static const Attempt attempts[] = {
        {"solution", "", "", 20},
        {"starter", "", "", 0},
        {SUBMIT_PERSPECTIVE("return mat4.perspective(f, a, n, z)"), 0},
        {SUBMIT_PERSPECTIVE("local h = n * math.tan(math.rad(f / 2))"
                            " return mat4.frustum(-h * a, h * a, -h, h, n, z)"),
         0},
        {SUBMIT_PERSPECTIVE(
             "return camera.fixed { fov = f, near = n, far = z }:projection_matrix(a)"),
         0},
        {SUBMIT_PERSPECTIVE("return mat4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -2, -3, 0, 0, -1, 0)"), 0},
        {SUBMIT_PERSPECTIVE("return mat4() * 0"), 0},
        {"starter", "return mat4.translation(0, -2, -12)", "return mat4.look_at(eye, target, up)",
         0},
        {"starter", "return width / 2, height / 2", "return nil", 0},
        {"solution", "math.rad(fov) / 2", "math.rad(fov)", 16},
        {"solution", "2 * far * near / (near - far)", "far * near / (near - far)", 17},
        {"solution", "up:cross(back)", "vec3(0, 1, 0):cross(back)", 18},
        {"solution", "if w <= 0 then return nil end", "", 19},
        {"solution", "(1 - y / w)", "(1 + y / w)", 16},
        {"solution", "local zoom =", "error 'unfinished' local zoom =", 13},
    };
    assert_scores("matrices", attempts, COUNT_OF(attempts));
}

#define STEP(body) "starter", "(cam, cmd, dt) end", "(cam, cmd, dt) " body " end"

TEST(the_walker_assignment_gives_marks_only_for_work) {
    static const Attempt attempts[] = {
        {"solution", "", "", 20},
        {"starter", "", "", 0},
        {"starter", "walker { eye", "camera.walk { eye", 0},
        {STEP("cam.eye = cam.eye + vec3(0, 0, -3 * dt)"), 0},
        {STEP("cam.eye = cam.eye + vec3(0, 0, -1e-4 * cmd.forward * dt)"), 0},
        {STEP("cam.yaw = cam.yaw + cmd.yaw"), 2},
        {"solution", "cam.speed *", "3 *", 13},
        {"solution", "-cam.pitch_limit, cam.pitch_limit", "-80, 80", 18},
        {"solution", "cam.run_factor or", "2 or", 19},
        {"solution", "vec3(0, 1, 0):cross(cam.right)", "cam.forward", 18},
        {"solution", "damp(cam.velocity, wanted, cam.half_life, dt)", "wanted", 17},
        {"solution", "damp(cam.velocity, wanted, cam.half_life, dt)",
         "lerp(cam.velocity, wanted, 0.2)", 14},
    };
    assert_scores("walker", attempts, COUNT_OF(attempts));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_matrices_assignment_gives_marks_only_for_work),
        cmocka_unit_test(the_walker_assignment_gives_marks_only_for_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
