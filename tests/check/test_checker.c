// The camera tests, on planted faults of every kind and on sound cameras of many styles.
#include "base/text.h"
#include "check/checker.h"
#include "support/testing.h"
#include "system/path.h"

typedef struct Faults {
    char names[256], details[4096];
} Faults;

static void collect(void *context, const CheckResult *result, const Evidence *evidence) {
    assert_null(evidence);
    Faults *faults = context;
    if (result->outcome != OUTCOME_FAILED) return;
    text_append(faults->names, sizeof faults->names, "%s%s", faults->names[0] ? ", " : "",
                result->name);
    text_append(faults->details, sizeof faults->details, "%s\n", result->detail);
}

static void assert_scene_faults(const char *source, const char *names, const char *detail) {
    Faults faults = {0};
    Checker checker = {.scene = scene_config("planted.lua"), .report = collect, .context = &faults};
    checker.scene.source = source;
    checker.scene.source_size = strlen(source);
    checker_run(&checker);
    size_t length = strcspn(names, "*"); // A star stands for any further faults.
    if (strncmp(faults.names, names, names[length] ? length : length + 1) != 0)
        fail_msg("%s\nhas the faults \"%s\", not \"%s\":\n%s", source, faults.names, names,
                 faults.details);
    assert_contains(faults.details, detail);
}

static void assert_step_faults(const char *step, const char *names, const char *detail) {
    char source[2048];
    text_format(source, sizeof source,
                "local v, goal, owed, turn = vec3(0, 0, 0), vec3(0, 0, 0), 0, 0\n"
                "local own = camera.controller { name = 'own', step = function(cam, cmd, dt)\n"
                "  local wish = cam.forward * cmd.forward + cam.right * cmd.right\n"
                "  %s\n"
                "end }\n"
                "scene { camera = own {} }",
                step);
    assert_scene_faults(source, names, detail);
}

#define LOOK                                                                                       \
    "cam.yaw = cam.yaw + cmd.yaw; cam.pitch = math.max(-89, math.min(89, cam.pitch + "             \
    "cmd.pitch)); "
#define MOVE "cam.eye = cam.eye + wish * (2 * dt); "

TEST(motion_by_the_frame_is_found) {
    assert_step_faults(LOOK "cam.eye = cam.eye + wish * 0.05", "frame rate",
                       "moves 4.8 times faster at 144 Hz than at 30");
    assert_step_faults(MOVE "if input.down('j') then cam.yaw = cam.yaw + 1 end", "frame rate",
                       "turns 4.8 times faster");
    assert_step_faults("goal = goal + wish * dt; cam.eye = cam.eye + (goal - cam.eye) * 0.1",
                       "frame rate", "m apart");
    assert_step_faults("cam.eye = cam.eye + wish * math.min(dt, 0.034)", "frame rate",
                       "with uneven frames");
    assert_scene_faults("local cam = camera.fixed {}\nscene { camera = cam, update = function() "
                        "cam.yaw = cam.yaw + 0.5 end }",
                        "frame rate", "with no input");
}

// Each has one %s, for a share, and is called with the frame's `dt` or with a fixed step's.
static const char *const smoothers[] = {
    "v = lerp(v, wish * 3, %s); cam.eye = cam.eye + v * dt",
    "goal = goal + wish * 3 * dt; v = lerp(v, goal, %s); cam.eye = v + vec3(0, 1.7, 10)",
    "goal = goal + vec3(turn, 0, 0); v = lerp(v, goal, %s); cam.yaw = v.x",
    "goal = goal + vec3(turn, 0, 0); cam.rotation = cam.rotation:slerp(quat { yaw = goal.x }, %s)",
    "goal = goal + vec3(cmd.zoom, 0, 0); cam.fov = lerp(cam.fov, 60 - goal.x * 5, %s)",
    "v = lerp(v, wish * 3, %s); goal = goal + v * dt; cam.eye = damp(cam.eye, goal, 0.1, dt)",
};

#ifdef NDEBUG
enum { STRIDE = 1 };
#else
enum { STRIDE = 8 }; // A sanitizer looks at the checker's code, which a sample covers.
#endif

// `around` has one %s, for the smoother, and sets `turn`.
static void assert_smoothers(const char *around, const char *share, int count, const char *faults) {
    for (int i = 0; i < count; i += STRIDE) {
        char smoother[256], step[512];
        const char *hole = strstr(smoothers[i], "%s"), *outer = strstr(around, "%s");
        text_format(smoother, sizeof smoother, "%.*s%s%s", (int)(hole - smoothers[i]), smoothers[i],
                    share, hole + 2);
        text_format(step, sizeof step, "%.*s%s%s", (int)(outer - around), around, smoother,
                    outer + 2);
        assert_step_faults(step, faults, "");
    }
}

#define EACH_FRAME "local turn = cmd.yaw; %s"

TEST(every_fixed_share_a_frame_is_found) {
    static const char *const shares[] = {"0.0001", "0.01", "0.4", "0.5", "0.75", "0.9"};
    for (int i = 0; i < COUNT_OF(shares); i++)
        assert_smoothers(EACH_FRAME, shares[i], COUNT_OF(smoothers), "frame rate*");
    assert_smoothers(EACH_FRAME, "0.99", COUNT_OF(smoothers) - 1, "frame rate");
    assert_step_faults("v = lerp(v, wish * 3, 0.75); cam.eye = cam.eye + v * dt", "frame rate",
                       "closes 75% of a gap on each frame");
}

TEST(a_share_that_follows_dt_passes) {
    static const char *const shares[] = {"0.5 * dt",
                                         "2 * dt",
                                         "5 * dt",
                                         "10 * dt",
                                         "20 * dt",
                                         "30 * dt",
                                         "math.min(1, 60 * dt)",
                                         "1 - 0.5 ^ (dt / 0.002)",
                                         "1 - 0.1 ^ (dt * 60)",
                                         "1 - math.exp(-8 * math.max(dt, 1 / 240))",
                                         "1"};
    for (int i = 0; i < COUNT_OF(shares); i++)
        assert_smoothers(EACH_FRAME, shares[i], COUNT_OF(smoothers), "");
}

TEST(a_fixed_share_of_a_fixed_time_step_passes) {
    static const int rates[] = {10, 20, 25, 30, 50, 60, 120, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        char around[256];
        text_format(around, sizeof around,
                    "owed, turn = owed + dt, turn + cmd.yaw; local dt = 1 / %d\n"
                    "while owed >= dt do %%s; owed, turn = owed - dt, 0 end",
                    rates[i]);
        assert_smoothers(around, "0.1", 4, "");
        assert_smoothers(around, "0.5", 4, "");
    }
}

TEST(a_fault_cannot_hide_in_draw_or_behind_the_need_for_a_floor) {
    assert_scene_faults(
        "local cam = camera.fixed {}\n"
        "scene { camera = cam, draw = function() for i = 1, 50 do cube {} end\n"
        "  if input.down('up') then cam.eye = cam.eye + cam.forward * 0.1 end end }",
        "frame rate", "holding up");
    assert_scene_faults("cube { at = { 0, -1, 0 }, size = { 99, 1, 99 }, solid = true }\n"
                        "scene { camera = camera.controller { step = function(cam, cmd)\n"
                        "  if not raycast(cam.eye, vec3(0, -1, 0)) then return end\n"
                        "  cam.eye = cam.eye + vec3(0, 0, -0.05) * cmd.forward end } {} }",
                        "frame rate", "4.8 times");
    assert_scene_faults(
        "scene { camera = camera.controller { step = function(cam, cmd)\n"
        "  if not raycast(cam.eye, vec3(0, -1, 0)) then return end\n"
        "  cam.eye = cam.eye + vec3(0, 0, -0.05) * cmd.forward end } {},\n"
        "draw = function() for i = 1, 50 do\n"
        "  cube { at = { 0, -i, 0 }, size = { 99, 1, 99 }, solid = true } end end }",
        "frame rate", "4.8 times");
}

TEST(fast_diagonals_are_found) {
    assert_step_faults("if input.down('w') then cam.eye = cam.eye + cam.forward * dt end\n"
                       "if input.down('d') then cam.eye = cam.eye + cam.right * dt end",
                       "diagonals", "41% faster");
    assert_step_faults(MOVE "if input.down('e') then cam.eye = cam.eye + cam.up * (2 * dt) end\n"
                            "cam.eye = cam.eye + cam.right * (cmd.right * cmd.up * dt)",
                       "diagonals", "and e together");
}

TEST(a_mouse_scaled_by_dt_is_found) {
    assert_step_faults(MOVE "cam.yaw = cam.yaw - input.mouse_delta() * 9 * dt", "mouse look",
                       "15 degrees at 30 Hz and 3.12 at 144 Hz");
}

TEST(flips_at_the_poles_are_found) {
    assert_step_faults("cam.yaw = cam.yaw + cmd.yaw; cam.pitch = cam.pitch + cmd.pitch", "poles",
                       "upside down");
    assert_step_faults(
        "goal = goal + vec3(cmd.yaw, cmd.pitch, 0)\n"
        "cam:look_at(cam.eye + quat { yaw = goal.x, pitch = goal.y } * vec3(0, 0, -1))",
        "poles", "in one frame");
}

#define FREE "cam.rotation = cam.rotation * quat { yaw = cmd.yaw, pitch = cmd.pitch }"

TEST(creeping_roll_is_found_unless_declared) {
    assert_step_faults(FREE, "poles, roll", "tilts the horizon");
    assert_scene_faults("local own = camera.controller { name = 'own', rolls = true, step = "
                        "function(cam, cmd) " FREE " end }\nscene { camera = own {} }",
                        "", "");
}

TEST(a_broken_pose_is_found) {
    assert_step_faults("cam:set_view_matrix(mat4.scale(vec3(1, 1 + time(), 1)))", "pose",
                       "length 1");
    assert_step_faults("cam.eye = cam.eye + wish / wish:length() * dt", "runs", "planted.lua:4:");
}

TEST(running_on_after_losing_focus_is_found) {
    assert_step_faults(
        "if cmd.forward ~= 0 then v = cam.forward * 2 end; cam.eye = cam.eye + v * dt", "focus",
        "still moves 2 m a second");
}

#define BUSY_DRAW(extra)                                                                           \
    "local cam = camera.controller { name = 'own', step = function(cam, cmd)\n"                    \
    "  cam.pitch = cam.pitch + cmd.pitch end } {}\n"                                               \
    "scene { camera = cam, draw = function() for i = 1, 200 do cube {} end " extra " end }"
#define LIMIT_PITCH "if cam.pitch ~= math.max(-80, math.min(80, cam.pitch)) then cam.pitch = 0 end "

TEST(a_costly_draw_still_counts_where_it_moves_the_camera) {
    assert_scene_faults(BUSY_DRAW(""), "poles", "upside down");
    assert_scene_faults(BUSY_DRAW(LIMIT_PITCH), "", "");
    assert_scene_faults(BUSY_DRAW(LIMIT_PITCH "cam.eye = cam.eye + vec3(0.1, 0, 0)"), "frame rate",
                        "4.8 times");
}

#define CROWD(update)                                                                              \
    "local cam = camera.fixed {}\n"                                                                \
    "scene { camera = cam, draw = function() for i = 1, 300 do cube {} end end,\n"                 \
    "  update = function() " update " end }"

TEST(the_update_of_a_crowd_counts_even_if_it_acts_late) {
    assert_scene_faults(CROWD(""), "", "");
    assert_scene_faults(CROWD("if time() > 1.1 then cam.yaw = cam.yaw + 1 end"), "frame rate",
                        "with no input");
    assert_scene_faults(CROWD("assert(time() < 4)"), "runs", "planted.lua:3:");
}

#define FOLLOWED_IN_CROWD(extra)                                                                   \
    "local cam, box = camera.follow {}, stamp(cube, { solid = true })\n"                           \
    "scene { camera = cam, draw = function() for i = 1, 300 do box(i - time(), 0, 3) end\n"        \
    "  " extra " end }"

TEST(a_draw_that_moves_a_crowd_and_the_target_still_counts) {
    assert_scene_faults(FOLLOWED_IN_CROWD("cam.target = vec3(time(), 0, 0)"), "", "");
    assert_scene_faults(FOLLOWED_IN_CROWD("cam.target = cam.target + vec3(0.1, 0, 0)"),
                        "frame rate", "4.8 times");
    assert_scene_faults(
        FOLLOWED_IN_CROWD("cam.target = vec3(time(), 0, 0)\n"
                          "assert(time() < 3 or not raycast({ 0, 0, 0 }, { 0, 0, 1 }))"),
        "runs", "planted.lua:4:");
}

#define SLOW_LOAD "for i = 1, 2e6 do end "

TEST(a_scene_that_is_slow_to_load_gets_the_same_answers) {
    assert_scene_faults(SLOW_LOAD "scene {}", "", "");
    assert_scene_faults(SLOW_LOAD BUSY_DRAW(""), "poles", "upside down");
    assert_scene_faults(SLOW_LOAD "scene { update = function()\nassert(time() < 1.5) end }", "runs",
                        "planted.lua:2:");
}

TEST(sound_cameras_pass_whatever_their_style) {
    static const char *const steps[] = {
        "",
        LOOK MOVE,
        LOOK "cam.eye = cam.eye + (wish + vec3(0, cmd.up, 0) + cam.forward * 5) * dt",
        LOOK "v = v + (wish * 9 - v * 4) * dt; cam.eye = cam.eye + v * dt",
        LOOK "v = (v + wish * dt) * 0.7 ^ dt; cam.eye = cam.eye + v * dt",
        LOOK "goal = goal + wish * dt; cam.eye = goal + (cam.eye - goal) * 0.5 ^ (dt / 0.15)",
        LOOK MOVE "cam.roll = cam.roll + (-10 * cmd.right - cam.roll) * (1 - 0.5 ^ (dt / 0.2))",
        "cam.yaw = cam.yaw - cmd.right * 90 * dt; cam.eye = cam.eye + cam.forward * (cmd.forward * "
        "dt)",
        LOOK "cam.yaw = cam.yaw + cmd.right * 60 * dt; goal = goal + vec3(cmd.forward * dt, 0, 0); "
             "cam.eye = cam.forward * (goal.x - 5)",
    };
    for (int i = 0; i < COUNT_OF(steps); i++) assert_step_faults(steps[i], "", "");
}

TEST(every_built_in_controller_passes_also_against_a_wall) {
    static const char *const cameras[] = {
        "walk { eye = { 0, 1, 0 } }",
        "walk { eye = { 0, 1, 0 }, smoothing = 0.3, mouse = 'capture', roll = 10 }",
        "walk { up_axis = { 0, 0, 1 }, keys = { forward = 't' }, sensitivity = 2 }",
        "fly { eye = { 0, 1, 0 }, pitch = 40 }",
        "fly { level = false, cruise = 5 }",
        "fly { cruise = 5, smoothing = 0.2 }",
        "orbit { smoothing = 0.2 }",
        "orbit { level = false }",
        "orbit { projection = 'orthographic' }",
        "follow { target = { 0, 1, 0 }, smoothing = 0.2, offset = { 0.5, 0.5, 0 } }",
        "path { points = { { 0, 1, 0 }, { 4, 2, 0 }, { 4, 1, 6 } } }",
        "fixed {}",
    };
    for (int i = 0; i < COUNT_OF(cameras); i++) {
        char source[512];
        text_format(source, sizeof source,
                    "scene { camera = camera.%s }\ncube { at = { -4.5, 1, -1.1 }, size = { 9.4, 6, "
                    "1 }, solid = true }",
                    cameras[i]);
        assert_scene_faults(source, "", "");
    }
}

static char *read_text(const char *name) {
    char path[PATH_CAPACITY];
    text_format(path, sizeof path, VANTAGE_ROOT "/tests/check/cameras/%s", name);
    Error error;
    char *text = file_read(path, 1 << 20, NULL, &error);
    assert_ok(text, &error);
    return text;
}

// Each camera in the file follows a line "== FAULTS: title", or "== title" if it has none.
static void assert_each_camera(const char *name) {
    char *prelude = read_text("prelude.txt"), *list = read_text(name);
    int count = 0;
    for (char *title = list + 3, *next; title; title = next ? next + 4 : NULL) {
        next = strstr(title, "\n== ");
        if (next) *next = '\0';
        if (count++ % STRIDE != 0) continue;
        char source[4096], faults[64] = "";
        text_format(source, sizeof source, "%s-- %s", prelude, title);
        size_t length = strcspn(title, ":\n");
        if (title[length] == ':') text_format(faults, sizeof faults, "%.*s", (int)length, title);
        assert_scene_faults(source, faults, "");
    }
    free(prelude);
    free(list);
}

TEST(sound_cameras_as_people_write_them_pass) {
    assert_each_camera("sound.txt");
}

TEST(subtle_faults_are_found_and_named) {
    assert_each_camera("faulty.txt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motion_by_the_frame_is_found),
        cmocka_unit_test(every_fixed_share_a_frame_is_found),
        cmocka_unit_test(a_share_that_follows_dt_passes),
        cmocka_unit_test(a_fixed_share_of_a_fixed_time_step_passes),
        cmocka_unit_test(a_fault_cannot_hide_in_draw_or_behind_the_need_for_a_floor),
        cmocka_unit_test(fast_diagonals_are_found),
        cmocka_unit_test(a_mouse_scaled_by_dt_is_found),
        cmocka_unit_test(flips_at_the_poles_are_found),
        cmocka_unit_test(creeping_roll_is_found_unless_declared),
        cmocka_unit_test(a_broken_pose_is_found),
        cmocka_unit_test(running_on_after_losing_focus_is_found),
        cmocka_unit_test(a_costly_draw_still_counts_where_it_moves_the_camera),
        cmocka_unit_test(the_update_of_a_crowd_counts_even_if_it_acts_late),
        cmocka_unit_test(a_draw_that_moves_a_crowd_and_the_target_still_counts),
        cmocka_unit_test(a_scene_that_is_slow_to_load_gets_the_same_answers),
        cmocka_unit_test(sound_cameras_pass_whatever_their_style),
        cmocka_unit_test(every_built_in_controller_passes_also_against_a_wall),
        cmocka_unit_test(sound_cameras_as_people_write_them_pass),
        cmocka_unit_test(subtle_faults_are_found_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
