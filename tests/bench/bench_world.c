// What shapes and casts cost, through Lua as a user would make them and with no rendering.
// Times are this process's CPU time. Each case runs small and at ten times the size.
#include "base/text.h"
#include "bench/bench.h"
#include "world/collide/cast.h"

#include <sys/resource.h>

static double peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return 1024.0 * (double)usage.ru_maxrss;
}

// The Lua text may use `count`, and `side`, its square root.
static Scene *load(const char *text, int count) {
    char source[2048];
    text_format(source, sizeof source, "local count, side = %d, %d %s", count,
                (int)round(sqrt(count)), text);
    return bench_load(source);
}

static Scene *time_load(const char *name, const char *text, int count) {
    double start = bench_processor_time();
    Scene *scene = load(text, count);
    printf("%-34s %8d %10.1f ms to load\n", name, count, 1e3 * (bench_processor_time() - start));
    return scene;
}

// The best of several batches, in seconds a step.
static double time_steps(Scene *scene, const Input *input, int steps) {
    double best = INFINITY;
    Error error;
    for (int batch = 0; batch < 5; batch++) {
        double start = bench_processor_time();
        for (int i = 0; i < steps; i++)
            assert_ok(scene_step(scene, input, 1.0 / 60, &error), &error);
        best = fmin(best, (bench_processor_time() - start) / steps);
    }
    return best;
}

// Casts from along a walker's path, or from all over the world so that no cache helps.
static void time_casts(const World *world, const char *name, double radius, bool scattered) {
    enum { CASTS = 200000 };
    Random random = {1};
    double reach = box_size(world_bounds(world)).x / 2;
    int hits = 0;
    double start = bench_processor_time();
    for (int i = 0; i < CASTS; i++) {
        double x = random_between(&random, -1, 1), z = random_between(&random, -1, 1);
        Vec3 origin = {x * reach, 0.6, z * reach};
        if (!scattered) origin = (Vec3){reach * i / CASTS, 0.6, 1};
        Vec3 direction = vec3_normalize_or((Vec3){z, -0.1, x}, (Vec3){1, 0, 0});
        Hit hit;
        hits += world_cast(world, (Cast){origin, direction, 5, .radius = radius}, &hit);
    }
    printf("  %-41s %10.2f us (%d%% hit)\n", name, 1e6 * (bench_processor_time() - start) / CASTS,
           hits / (CASTS / 100));
}

static void time_collisions(Scene *scene) {
    const World *world = scene_world(scene);
    time_casts(world, "ray of 5 m, along a path", 0, false);
    time_casts(world, "sphere, along a path", 0.3, false);
    time_casts(world, "sphere, anywhere", 0.3, true);

    Input input = input_create(DEFAULT_VIEWPORT);
    input_state_apply(&input.now, (Event){.kind = EVENT_DOWN, .key = KEY_W});
    for (int i = 0; i < 3; i++) {
        const char *name = (const char *[]){"walk", "fly", "follow"}[i];
        Error error;
        assert_ok(scene_use_controller(scene, 0, name, &error), &error);
        printf("  %-6s %-34s %10.2f us\n", name, "step, with W held",
               1e6 * time_steps(scene, &input, 300));
    }
    input_free(&input);
    scene_free(scene);
}

static void time_frames(const char *name, const char *text, int count) {
    Input input = input_create(DEFAULT_VIEWPORT);
    Scene *scene = load(text, count);
    printf("%-34s %8d %10.2f ms a frame\n", name, count, 1e3 * time_steps(scene, &input, 10));
    scene_free(scene);
    input_free(&input);
}

#define WALKER "scene { camera = camera.walk { eye = { 1, 0.6, 1 }, yaw = 33 } } "
#define EACH_FRAME(call)                                                                           \
    "scene { draw = function() local t = time() for x = 1, side do for z = 1, side do " call       \
    " end end end }"

static const char poles[] =
    WALKER "plane { size = 2 * side, solid = true } "
           "for x = -side, side - 1, 2 do for z = -side, side - 1, 2 do "
           "cylinder { on = { x, 0, z }, radius = 0.2, height = 1, solid = true } end end";

static const char hills[] =
    WALKER "terrain { size = side, cells = side, solid = true, "
           "height = function(x, z) return 0.2 * math.sin(x) * math.cos(z) end }";

static const char lines[] =
    WALKER "local random = math.random for _ = 1, count do "
           "line { from = { 99 * random(), 0, 99 * random() }, to = { 99 * random(), 3, 0 } } end";

static const char planted[] =
    WALKER "plane { size = 1e4, solid = true } for _ = 1, count do "
           "local hit = raycast({ math.random() * 1e3, 9, math.random() * 1e3 }, { 0, -1, 0 }) "
           "cone { on = hit.point, solid = true } end";

static const char *const drawn[][2] = {
    {"stamped cubes", "local box = stamp(cube, { size = 0.5 }) " EACH_FRAME("box(x, t, z)")},
    {"cubes from options tables", EACH_FRAME("cube { at = { x, t, z }, size = 0.5 }")},
    {"stamped solid cubes",
     "local box = stamp(cube, { size = 0.5, solid = true }) " EACH_FRAME("box(x, t, z)")},
    {"cubes, each in a transform",
     EACH_FRAME("transform.push { at = { x, t, z } } cube() transform.pop()")},
    {"cubes, and a pick for each",
     EACH_FRAME("cube { at = { x, t, z } } pick({ x, 99, z }, { 0, -1, 0 })")},
    {"cells of a moving terrain",
     "scene { draw = function() local t = time() "
     "terrain { cells = side, height = function(x) return x * t end } end }"},
};

int main(void) {
    double before = peak_bytes();
    Scene *million = time_load("static solid poles", poles, 1000000);
    printf("  %-41s %10.0f bytes\n", "peak memory for each", (peak_bytes() - before) / 1e6);
    time_collisions(million);
    time_collisions(time_load("static solid poles", poles, 100000));
    for (int count = 100000; count <= 1000000; count *= 10) {
        time_collisions(time_load("cells of a solid terrain", hills, count));
        scene_free(time_load("static lines", lines, count / 10));
        scene_free(time_load("cones placed by raycast", planted, count / 10));
    }
    for (int i = 0; i < COUNT_OF(drawn); i++)
        for (int count = 10000; count <= 100000; count *= 10)
            time_frames(drawn[i][0], drawn[i][1], count);
    return 0;
}
