// What a step of each controller costs among a million static solids, and among a hundredth of
// that. Each camera runs, turns and looks about for five simulated minutes, through the same call
// as a frame of the window, so it keeps meeting solids that are not in any cache.
#include "base/text.h"
#include "bench/bench.h"
#include "system/clock.h"

enum { STEPS = 18000 };

static const char cameras[] =
    "local eye = { 1, 2, 1 } "
    "local cameras = { "
    "  camera.walk { eye = eye, smoothing = 0.1 }, "
    "  camera.fly { eye = eye, smoothing = 0.1, max_pitch = 0 }, "
    "  camera.orbit { target = eye, smoothing = 0.1, pitch = -10 }, "
    "  camera.follow { target = { 1, 1, 1 }, distance = 5, pitch = -15, smoothing = 0.1, "
    "    offset = { 0.5, 0.6, 0 }, lag = 0.1, look_ahead = 0.2, dead_zone = 0.3 }, "
    "  camera.path { points = { eye, { 40, 3, 9 }, { 0, 2, 40 } }, loop = true }, "
    "  camera.fixed {}, "
    "  camera.walk { eye = eye, smoothing = 0.1, stages = { "
    "    stage.aim { target = eye, lag = 0.1 }, stage.fit { target = eye, by = 'fov' }, "
    "    stage.confine {}, stage.shake { amplitude = 1 } } }, "
    "  camera.controller { params = { speed = 3 }, step = function(cam, cmd, dt) "
    "    cam.yaw = cam.yaw + cmd.yaw "
    "    cam.eye = cam.eye + (cam.forward * cmd.forward + cam.right * cmd.right) * (cam.speed * dt)"
    "  end } {} } "
    "scene { camera = cameras[1], update = function() "
    "  if input.pressed 'space' then table.remove(cameras, 1) camera.use(cameras[1]) end end } ";

static const char *const names[] = {"walk", "fly",   "orbit",  "follow",
                                    "path", "fixed", "stages", "Lua"};

// Each camera's Lua text may use `side`, the square root of the number of solids.
static const char *const worlds[][2] = {
    {"poles", "plane { size = 2 * side, solid = true } "
              "for x = -side, side - 1, 2 do for z = -side, side - 1, 2 do "
              "cylinder { on = { x, 0, z }, radius = 0.15, height = 3, solid = true } end end"},
    {"rubble",
     "plane { size = 2 * side, solid = true } local r = math.random "
     "for _ = 1, side * side do "
     "local shape = { at = { (2 * r() - 1) * side, r() / 2, (2 * r() - 1) * side }, "
     "  rotation = { yaw = 360 * r(), pitch = 90 * r() }, solid = true } "
     "if r() < 0.5 then shape.size = { r(), r(), r() } cube(shape) "
     "else shape.radius = 0.1 + r() / 3; ({ sphere, cone, cylinder })[r(3)](shape) end end"},
    {"terrain", "terrain { size = side, cells = math.floor(side / 2 ^ 0.5), solid = true, "
                "height = function(x, z) return math.sin(x / 3) * math.cos(z / 4) - 0.5 end }"},
};

static void hold(Input *input, Key key, bool down) {
    input_apply(input, (Event){down ? EVENT_DOWN : EVENT_UP, .key = key});
}

static void time_camera(Scene *scene, Input *input, const char *name, bool is_first) {
    double *times = memory_new(STEPS, sizeof *times);
    double start = bench_processor_time();
    for (int i = 0; i < STEPS; i++) {
        input_begin_step(input);
        hold(input, KEY_SPACE, i == 0 && !is_first);
        hold(input, KEY_W, true);
        hold(input, KEY_J, i % 300 < 70);
        hold(input, KEY_SHIFT, i % 500 < 200);
        hold(input, i % 400 < 200 ? KEY_K : KEY_I, i % 200 < 10);
        Error error;
        double before = clock_now();
        assert_ok(scene_step(scene, input, 1.0 / 60, &error), &error);
        times[i] = clock_now() - before;
    }
    double mean = (bench_processor_time() - start) / STEPS;
    printf("  %-8s %8.2f %8.2f %8.2f\n", name, 1e6 * mean, 1e6 * percentile(times, STEPS, 0.5),
           1e6 * percentile(times, STEPS, 0.99));
    free(times);
}

static void time_world(const char *name, const char *solids, int side) {
    char source[4096];
    text_format(source, sizeof source, "local side = %d %s %s", side, cameras, solids);
    Scene *scene = bench_load(source);
    printf("%s, %d solids: mean, median and 99th percentile of a step, in microseconds\n", name,
           side * side);
    Input input = input_create(DEFAULT_VIEWPORT);
    for (int i = 0; i < COUNT_OF(names); i++) time_camera(scene, &input, names[i], i == 0);
    input_free(&input);
    scene_free(scene);
}

int main(void) {
    for (int i = 0; i < COUNT_OF(worlds); i++)
        for (int side = 100; side <= 1000; side *= 10) time_world(worlds[i][0], worlds[i][1], side);
    return 0;
}
