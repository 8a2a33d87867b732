// What it costs to record which line made each shape. Times are processor time.
#include "bench/bench.h"
#include "script/origins.h"

enum { ROUNDS = 3 };

static const struct {
    const char *name, *source;
} cases[] = {
    {"a million cubes", "scene {} for i = 1, 1e6 do cube { at = { i % 1000, 0, i // 1000 } } end"},
    {"a million stamps",
     "scene {} local f = stamp(cube) for i = 1, 1e6 do f(i % 1000, 0, i // 1000) end"},
};

static double time_load(const char *source, bool records) {
    SceneConfig config = scene_config("bench.lua");
    config.source = source;
    config.source_size = strlen(source);
    config.limits.load_seconds = 600;
    double start = bench_processor_time();
    Scene *scene = scene_new(&config);
    if (records) scene_record_origins(scene);
    Error error;
    assert_ok(scene_load(scene, &error), &error);
    double seconds = bench_processor_time() - start;
    scene_free(scene);
    return seconds;
}

int main(void) {
    printf("%-38s %9s %9s %9s\n", "milliseconds to load", "usually", "editing", "ratio");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        double best[2] = {INFINITY, INFINITY};
        for (int round = 0; round < 2 * ROUNDS; round++)
            best[round % 2] = fmin(best[round % 2], time_load(cases[i].source, round % 2));
        printf("%-38s %9.0f %9.0f %9.2f\n", cases[i].name, 1e3 * best[0], 1e3 * best[1],
               best[1] / best[0]);
    }
    return 0;
}
