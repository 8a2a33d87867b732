// `vantage check` and `vantage set` as a user runs them, from start to exit, beside `trace` of one
// frame, which is the cost of starting and loading once.
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "system/clock.h"
#include "system/path.h"

static const char lua_camera[] =
    "local own = camera.controller { name = 'own', step = function(cam, cmd, dt)\n"
    "  cam.yaw = cam.yaw + cmd.yaw\n"
    "  cam.eye = cam.eye + (cam.forward * cmd.forward + cam.right * cmd.right) * dt\n"
    "end }\n"
    "scene { camera = own {} }\n";

// 1,000 moving solids, with more for `draw` to do.
#define CROWD(target, extra)                                                                       \
    "plane { size = 200, solid = true }\n"                                                         \
    "local box, sin, target = stamp(cube, { solid = true }), math.sin, " target "\n"               \
    "local cam = camera.follow { target = target, lag = 0.1 }\n"                                   \
    "scene { camera = cam, draw = function()\n"                                                    \
    "  local t = time()\n"                                                                         \
    "  for i = 1, 1000 do box(i % 32 * 3 - 46 + sin(t + i), 0.5, i // 32 * 3 - 46) end\n"          \
    "  " extra "\n"                                                                                \
    "end }\n"

static double milliseconds_of(Scratch *scratch, const char *const *arguments) {
    double start = clock_now();
    ProgramRun run = run_program(scratch, arguments);
    if (run.status != 0) fprintf(stderr, "%s%s", run.out, run.err);
    return (clock_now() - start) * 1e3;
}

#define TIME(scratch, ...)                                                                         \
    milliseconds_of(scratch, (const char *const[]){VANTAGE_PROGRAM, __VA_ARGS__, NULL})

static void time_scene(Scratch *scratch, const char *name, const char *text) {
    scratch_write(scratch, "scene.lua", text);
    double load = TIME(scratch, "trace", "scene.lua", "--time", "0");
    double check = TIME(scratch, "check", "scene.lua");
    double set = TIME(scratch, "set", "scene.lua", "camera.fov=70");
    printf("%-24s %8.1f %8.1f %8.1f\n", name, load, check, set);
}

static void time_class(Scratch *scratch, int count) {
    char folder[32], name[64];
    text_format(folder, sizeof folder, "%d files", count);
    for (int i = 0; i < count; i++) {
        text_format(name, sizeof name, "%s/%d.lua", folder, i);
        scratch_write(scratch, name, lua_camera);
    }
    printf("%-24s %8s %8.1f\n", folder, "", TIME(scratch, "check", folder));
}

int main(void) {
    static const char *const scenes[] = {
        VANTAGE_ROOT "/scenes/walk.lua",
        VANTAGE_ROOT "/scenes/examples/obstacle_course.lua",
        VANTAGE_ROOT "/scenes/examples/terrain_walk.lua",
        VANTAGE_ROOT "/tests/bench/field.lua",
        VANTAGE_ROOT "/tests/bench/swarm.lua",
    };
    Scratch *scratch = scratch_create();
    printf("%-24s %8s %8s %8s\n", "ms", "load", "check", "set");
    time_scene(scratch, "a Lua controller", lua_camera);
    time_scene(scratch, "crowd, and a character", CROWD("character { at = { 0.5, 0, 0.5 } }", ""));
    time_scene(scratch, "crowd, and the target",
               CROWD("vec3(0, 1, 0)", "cam.target = vec3(5 * sin(t), 1, 0)"));
    for (int i = 0; i < COUNT_OF(scenes); i++)
        time_scene(scratch, path_name(scenes[i]), scratch_read(scratch, scenes[i]));
    time_class(scratch, 20);
    time_class(scratch, 200);
    scratch_destroy(scratch);
    return 0;
}
