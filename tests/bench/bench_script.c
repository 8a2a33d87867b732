// What the script layer costs: calls with options, vectors, `pairs`, loading, and the collector.
// Times are processor time.
#include "base/text.h"
#include "bench/bench.h"

enum { FRAMES = 300 };

static const struct {
    const char *name, *load, *draw;
} cases[] = {
    {"10,000 empty Lua calls", "local function f() end", "for i = 1, 1e4 do f(i, 1, i) end"},
    {"10,000 stamps", "local f = stamp(cube, {})", "for i = 1, 1e4 do f(i, 1, i) end"},
    {"10,000 options tables, only made", "local function f() end",
     "for i = 1, 1e4 do f { at = { i, 1, i }, size = 0.5, color = 'tomato' } end"},
    {"10,000 cubes from them", "",
     "for i = 1, 1e4 do cube { at = { i, 1, i }, size = 0.5, color = 'tomato' } end"},
    {"10,000 cubes with a colour table", "",
     "for i = 1, 1e4 do cube { at = { i, 1, i }, size = 0.5, color = { 1, 0.5, 0 } } end"},
    {"10,000 of p + v * dt", "local p, v = vec3(), vec3(1)",
     "for _ = 1, 1e4 do p = p + v * 0.1 end"},
    {"10,000 of v.x + v.y + v.z", "local v = vec3(1)",
     "for _ = 1, 1e4 do local _ = v.x + v.y + v.z end"},
    {"next over a list of 10,000", "local t = {} for i = 1, 1e4 do t[i] = i end",
     "for _ in next, t do end"},
    {"pairs over it", "local t = {} for i = 1, 1e4 do t[i] = i end", "for _ in pairs(t) do end"},
    {"next over 10,000 strings", "local t = {} for i = 1, 1e4 do t['k' .. i] = i end",
     "for _ in next, t do end"},
    {"pairs over them", "local t = {} for i = 1, 1e4 do t['k' .. i] = i end",
     "for _ in pairs(t) do end"},
    {"10,000 first keys of them with next", "local t = {} for i = 1, 1e4 do t['k' .. i] = i end",
     "for _ = 1, 1e4 do for _ in next, t do break end end"},
    {"with pairs", "local t = {} for i = 1, 1e4 do t['k' .. i] = i end",
     "for _ = 1, 1e4 do for _ in pairs(t) do break end end"},
    {"next over 2,500 records", "local t = { a = 1, b = 2, c = 3, d = 4 }",
     "for _ = 1, 2500 do for _ in next, t do end end"},
    {"pairs over them", "local t = { a = 1, b = 2, c = 3, d = 4 }",
     "for _ = 1, 2500 do for _ in pairs(t) do end end"},
    {"garbage beside 200,000 live tables", "local live = {} for i = 1, 2e5 do live[i] = { i } end",
     "for i = 1, 1e4 do cube { at = { i, live[i][1], i } } end"},
    {"a million static shapes",
     "for i = 1, 1e6 do cube { at = { i % 1000, 0, i // 1000 }, size = 0.5 } end", ""},
    {"nothing", "", ""},
};

static void run_case(int index) {
    char text[1024];
    text_format(text, sizeof text, "%s scene { draw = function() %s end }", cases[index].load,
                cases[index].draw);
    double start = bench_processor_time(), frames[FRAMES];
    Scene *scene = bench_load(text);
    double load = bench_processor_time() - start;
    Input input = input_create(DEFAULT_VIEWPORT);
    for (int i = 0; i < FRAMES; i++) {
        Error error;
        start = bench_processor_time();
        assert_ok(scene_step(scene, &input, 1.0 / 60, &error), &error);
        frames[i] = bench_processor_time() - start;
    }
    scene_free(scene);
    printf("%-38s %9.2f %9.3f %9.3f\n", cases[index].name, 1e3 * load,
           1e3 * percentile(frames, FRAMES, 0.5), 1e3 * percentile(frames, FRAMES, 0.99));
}

// With an argument, runs only the cases whose name holds it.
int main(int count, char **arguments) {
    printf("%-38s %9s %9s %9s\n", "milliseconds", "load", "median", "p99");
    for (int i = 0; i < COUNT_OF(cases); i++)
        if (count == 1 || strstr(cases[i].name, arguments[1])) run_case(i);
    return 0;
}
