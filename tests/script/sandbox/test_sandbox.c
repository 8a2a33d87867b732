// What a stranger's scene cannot do: reach the system, read elsewhere, or outstay its limits.
#include "base/text.h"
#include "script/fixture.h"
#include "system/clock.h"
#include "system/thread.h"

#include <sys/stat.h>
#include <unistd.h>

SCENE_TEST(the_system_is_out_of_reach) {
    static const char *const names[] = {"os", "io", "debug", "package", "dofile", "loadfile"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char text[64];
        text_format(text, sizeof text, "return %s", names[i]);
        assert_refused(f, text, 1, "is not available");
        text_format(text, sizeof text, "require '%s'", names[i]);
        assert_refused(f, text, 1, "not found");
    }
    assert_loads(f, "assert(string.dump == nil and getmetatable(vec3()) == 'vec3') scene {}");
}

SCENE_TEST(bytecode_never_loads) {
    scratch_write(f->scratch, "compiled.lua", "\x1bLua");
    assert_refused(f, "require 'compiled'", 1, "bytecode");
    assert_refused(f, "\x1bLua", 1, "bytecode");
    assert_refused(f, "assert(load('\\27Lua', 'x', 'b'))", 1, "binary chunk");
    assert_loads(f, "assert(load('return 1 + x', 'sum', 't', { x = 2 })() == 3)\n"
                    "assert(load('return vec3')() == vec3) scene {}");
}

static void run_inner(Fixture *f, const char *text) {
    f->config.path = scratch_write(f->scratch, "inner/scene.lua", text);
}

SCENE_TEST(files_outside_the_folder_are_refused) {
    const char *secret = scratch_write(f->scratch, "inner2/secret.lua", "return 'secret'");
    char absolute[PATH_CAPACITY];
    text_format(absolute, sizeof absolute, "read '%s'", secret);
    run_inner(f, "");
    assert_int_equal(symlink(secret, scratch_path(f->scratch, "inner/link.lua")), 0);
    assert_int_equal(symlink("../inner2", scratch_path(f->scratch, "inner/door")), 0);
    const char *attempts[] = {
        "read '../inner2/secret.lua'",         "read '../inner2/absent'", absolute,
        "require '../inner2/secret'",          "require 'link'",          "require 'door.secret'",
        "cube { texture = 'door/secret.lua' }"};
    for (int i = 0; i < COUNT_OF(attempts); i++) {
        run_inner(f, attempts[i]);
        assert_refused(f, NULL, 1, "outside the scene's folder");
    }

    const char *folder = scratch_path(f->scratch, "inner2");
    f->config.folders = &folder;
    f->config.folder_count = 1;
    run_inner(
        f, "assert(require 'secret' == require 'link' and read '../inner2/secret.lua') scene {}");
    assert_loads(f, NULL);
}

SCENE_TEST(a_fifo_is_refused_without_waiting) {
    assert_int_equal(mkfifo(scratch_path(f->scratch, "pipe.lua"), 0600), 0);
    assert_refused(f, "read 'pipe.lua'", 1, "pipe.lua");
    assert_refused(f, "require 'pipe'", 1, "pipe.lua");
}

SCENE_TEST(a_module_runs_once_and_may_not_require_itself) {
    scratch_write(f->scratch, "a/b/init.lua", "print 'ran' return {}");
    assert_loads(f, "assert(require 'a.b' == require 'a/b' and require 'math' == math) scene {}");
    assert_string_equal(f->printed, "ran\n");
    scratch_write(f->scratch, "hen.lua", "require 'egg'");
    scratch_write(f->scratch, "egg.lua", "\nrequire 'hen'");
    assert_refused(f, "require 'hen'", 2, "requires itself");
}

SCENE_TEST(read_gives_text_alike_however_it_was_saved) {
    scratch_write(f->scratch, "a.txt", "\xEF\xBB\xBFx\r\ny");
    scratch_write_bytes(f->scratch, "b.bin", "\0\r\n", 3);
    assert_loads(f, "assert(read 'a.txt' == 'x\\ny' and #read('a.txt', true) == 7)\n"
                    "assert(read 'b.bin' == '\\0\\r\\n') scene {}");
}

static bool watches(const Fixture *f, const char *name) {
    int count;
    const SourceFile *files = scene_files(f->scene, &count);
    for (int i = 0; i < count; i++) {
        if (text_equal(files[i].path, scratch_path(f->scratch, name))) return true;
    }
    return false;
}

SCENE_TEST(everything_that_was_read_or_tried_is_reported) {
    scratch_write(f->scratch, "a.lua",
                  "pcall(read, 'absent.txt') require 'noise' require 'broken'");
    scratch_write(f->scratch, "broken.lua", "(");
    assert_refused(f, "pcall(cube, { texture = 'absent.png' }) require 'a'", 1, "near <eof>");
    const char *names[] = {"scene.lua",  "a.lua",     "absent.txt",
                           "absent.png", "noise.lua", "broken.lua"};
    for (int i = 0; i < COUNT_OF(names); i++) assert_true(watches(f, names[i]));
}

SCENE_TEST(supplied_text_stands_in_for_files) {
    Source module = {scratch_write(f->scratch, "m.lua", "return 1"), "return 2", 8};
    f->config.stand_ins = &module;
    f->config.stand_in_count = 1;
    f->config.source = "print((require 'm')) scene {}";
    f->config.source_size = strlen(f->config.source);
    assert_loads(f, "error 'on disk'");
    assert_string_equal(f->printed, "2\n");
}

TEST(the_limits_are_as_stated) {
    SceneLimits limits = scene_config("").limits;
    assert_true(limits.load_seconds == 10 && limits.frame_seconds == 2);
    assert_int_equal(limits.memory_bytes, 1024 * 1024 * 1024);
}

// The loop is on line 2 of each.
static const char *const endless[] = {
    "\nwhile true do end",
    "while true do pcall(function()\nwhile true do end end) end",
    "while true do xpcall(function()\nwhile true do end end,\nfunction() while true do end end) "
    "end",
    "xpcall(error, function()\nwhile true do end end)",
    "while true do coroutine.resume(coroutine.create(function()\nwhile true do end end)) end",
    "coroutine.wrap(function() local _ <close> = setmetatable({}, { __close = function() while "
    "true do end end })\n"
    "while true do end end)()",
    "local c = coroutine.create(function() local _ <close> = setmetatable({}, { __close = "
    "function()\n"
    "while true do end end }) coroutine.yield() end)\ncoroutine.resume(c) coroutine.close(c)",
    "while true do load(function()\nwhile true do end end) end",
    "table.sort({ 1, 2 }, function()\nwhile true do end end)",
    "\nlocal c = coroutine.wrap(function() while true do coroutine.yield({}) end end) while true "
    "do c() end",
    "\n::again:: goto again",
    "\nrepeat until false",
    "\nfor _ = 1, math.huge do end",
    "\nfor _ in math.abs, 1 do end",
    "\nlocal function f() return f() end f()",
    "\nlocal function f(n) return n > 0 and f(n - 1) or n > 0 and f(n - 1) end f(99)",
    // One call of a library function.
    "\nlocal _ = ('a'):rep(99):find(('a*'):rep(50) .. 'b')",
    "\nlocal _ = ('a'):rep(99):gsub(('a-'):rep(50) .. 'b', '')",
    "\nlocal _ = ('('):rep(1e6):match('%b()')",
    "\nlocal _ = ('a'):rep(1e6):match('[' .. ('b'):rep(1e6) .. 'a]*')",
    "\nlocal _ = ('a'):rep(4e6):find(('a'):rep(2e6) .. 'b', 1, true)",
    "\ntable.move({}, 1, 1e18, 2)",
    "\ntable.insert(setmetatable({}, { __len = function() return 1e18 end }), 1, 0)",
    "\ntable.concat(setmetatable({}, { __index = table.concat }), '', 1, 1e18)",
    "\nlocal _ = load(('do end '):rep(1e7))",
};

SCENE_TEST(an_endless_frame_stops_at_its_line_wherever_it_hides) {
    f->config.limits.frame_seconds = 0.03;
    for (int i = 0; i < COUNT_OF(endless); i++) {
        char text[512];
        text_format(text, sizeof text, "scene { update = function() %s end }", endless[i]);
        assert_refused(f, text, 2, "a frame took longer than the time limit of 0.03 s");
    }
}

SCENE_TEST(an_endless_load_stops_at_its_line) {
    f->config.limits.load_seconds = 0.2;
    assert_refused(f, endless[0], 2, "loading took longer than the time limit of 0.2 s");
    assert_refused(f,
                   "\nerror(setmetatable({}, { __tostring = function() while true do end end }))",
                   2, "time limit");
}

SCENE_TEST(a_finalizer_is_refused) {
    assert_refused(f, "\nsetmetatable({}, { __gc = function() while true do end end })", 2, "__gc");
    assert_loads(f, "local m = {} setmetatable({}, m) m.__gc = function() while true do end end\n"
                    "collectgarbage() scene {}");
}

SCENE_TEST(the_memory_limit_is_named_with_its_line_and_cannot_be_caught) {
    f->config.limits.memory_bytes = 8 << 20;
    assert_refused(f, "local t = {}\nfor i = 1, 1e9 do t[i] = { i } end", 2, "8 MiB");
    assert_refused(f, "\nlocal s = ('x'):rep(1e9)", 2, "8 MiB");
    assert_refused(f, "\npcall(string.rep, 'x', 1e9) scene {}", 2, "8 MiB");
    assert_loads(f, "for i = 1, 100 do local s = ('x'):rep(1e3):rep(1e3) end scene {}");
}

// Every allocation of a load fails in some run, give or take a few bytes.
SCENE_TEST(running_out_of_memory_anywhere_is_an_ordinary_error) {
    const char *text =
        "local k = keep('k', { a = { 1 } }) tune('t', 'a', { choices = { 'a', 'b' } })\n"
        "scene { camera = camera.walk {}, draw = function() cube { at = vec3() } end }";
    scratch_write(f->scratch, "scene.lua", text);
    for (f->config.limits.memory_bytes = 0; !fixture_load(f, NULL);
         f->config.limits.memory_bytes += 331)
        assert_contains(f->error.message, "out of memory");
}

typedef struct Load {
    Fixture *fixture;
    atomic_bool started, cancel;
    bool ok;
} Load;

static void note_start(void *context, const char *text) {
    (void)text;
    atomic_store(&((Load *)context)->started, true);
}

static void load_elsewhere(void *context) {
    Load *load = context;
    load->ok = fixture_load(load->fixture, NULL);
}

SCENE_TEST(another_thread_can_cancel_a_load) {
    Load load = {.fixture = f};
    f->config.host = (SceneHost){.print = note_start, .context = &load, .cancel = &load.cancel};
    f->config.limits.load_seconds = 1000;
    scratch_write(f->scratch, "scene.lua",
                  "print() while true do pcall(function() return {} end) end");
    Thread thread;
    assert_ok(thread_start(&thread, load_elsewhere, &load, &f->error), &f->error);
    while (!atomic_load(&load.started)) clock_sleep(0.001);
    atomic_store(&load.cancel, true);
    thread_join(&thread);
    assert_false(load.ok);
    assert_string_equal(f->error.message, "cancelled");
}

static void pause_a_while(void *context, const char *text) {
    (void)context, (void)text;
    clock_sleep(1.1);
}

SCENE_TEST(time_for_which_the_process_stood_still_is_not_charged) {
    f->config.host.print = pause_a_while;
    f->config.limits.load_seconds = 1;
    assert_loads(f, "print() for _ = 1, 1e4 do end scene {}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_system_is_out_of_reach),
        cmocka_unit_test(bytecode_never_loads),
        cmocka_unit_test(files_outside_the_folder_are_refused),
        cmocka_unit_test(a_fifo_is_refused_without_waiting),
        cmocka_unit_test(a_module_runs_once_and_may_not_require_itself),
        cmocka_unit_test(read_gives_text_alike_however_it_was_saved),
        cmocka_unit_test(everything_that_was_read_or_tried_is_reported),
        cmocka_unit_test(supplied_text_stands_in_for_files),
        cmocka_unit_test(the_limits_are_as_stated),
        cmocka_unit_test(an_endless_frame_stops_at_its_line_wherever_it_hides),
        cmocka_unit_test(an_endless_load_stops_at_its_line),
        cmocka_unit_test(a_finalizer_is_refused),
        cmocka_unit_test(the_memory_limit_is_named_with_its_line_and_cannot_be_caught),
        cmocka_unit_test(running_out_of_memory_anywhere_is_an_ordinary_error),
        cmocka_unit_test(another_thread_can_cancel_a_load),
        cmocka_unit_test(time_for_which_the_process_stood_still_is_not_charged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
