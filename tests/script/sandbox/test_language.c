// Ordinary Lua does what it does anywhere, and does the same on every run.
#include "base/text.h"
#include "script/fixture.h"

SCENE_TEST(pairs_has_one_order) {
    assert_loads(
        f, "local seen = {}\n"
           "for k in pairs { 'p', 'q', b = 1, a = 1, ab = 1, [9] = 1, [-1] = 1, [0.5] = 1, [true] "
           "= 1 } do\n"
           "  seen[#seen + 1] = tostring(k) end\n"
           "print(table.concat(seen, ' '))\n"
           "local t, last, count = {}, '', 0\n"
           "for i = 1, 500 do t['k' .. math.random(1e9)] = i end\n"
           "for k, v in pairs(t) do assert(k > last and t[k] == v) last, count = k, count + 1 end\n"
           "print(count) scene {}");
    assert_string_equal(f->printed, "1 2 -1 0.5 9 a ab b true\n500\n");
}

SCENE_TEST(pairs_allows_what_lua_allows) {
    assert_loads(f, "local t = { 1, 2, 3, a = 1, b = 2 }\n"
                    "for k in pairs(t) do print(k) t[k], t[2], t.b = nil end\n"
                    "assert(next(t) == nil)\n"
                    "for k in pairs(setmetatable({}, { __pairs = function() return next, { z = 1 } "
                    "end })) do print(k) end\n"
                    "scene {}");
    assert_string_equal(f->printed, "1\n3\na\nz\n");
}

SCENE_TEST(random_numbers_repeat_on_every_load) {
    assert_loads(
        f,
        "print(math.random(), math.random(1e9)) math.randomseed() print(math.random()) scene {}");
    char first[sizeof f->printed];
    text_copy(first, sizeof first, f->printed);
    assert_loads(f, NULL);
    assert_string_equal(f->printed, first);
}

SCENE_TEST(protected_calls_and_coroutines_work_as_in_lua) {
    assert_loads(
        f, "assert(select('#', pcall(function(...) return ... end, 1, nil, 3)) == 4)\n"
           "assert(select(2, xpcall(error, function(e) return e + 1 end, 1)) == 2)\n"
           "assert(select(2, xpcall(math.max, print, 1, 5)) == 5)\n"
           "local c = coroutine.create(function(a)\n"
           "  local ok, b = pcall(function() error(coroutine.yield(a + 1)) end)\n"
           "  assert(not ok) return b, 'end' end)\n"
           "assert(select(2, coroutine.resume(c, 1)) == 2)\n"
           "local ok, b, last = coroutine.resume(c, 7) assert(ok and b == 7 and last == 'end')\n"
           "assert(select(2, coroutine.resume(c)):find('dead') and coroutine.close(c))\n"
           "local closed\n"
           "assert(not pcall(coroutine.wrap(function()\n"
           "  local _ <close> = setmetatable({}, { __close = function() closed = true end }) "
           "error() end)))\n"
           "assert(closed and not coroutine.resume(coroutine.running())) scene {}");
}

SCENE_TEST(a_scene_is_the_main_coroutine) {
    assert_loads(f, "assert(select(2, coroutine.running()) and not coroutine.isyieldable())\n"
                    "assert(not select(2, coroutine.wrap(coroutine.running)())) scene {}");
}

SCENE_TEST(pairs_meets_each_key_once_as_a_large_table_changes) {
    assert_loads(
        f,
        "local t = {}\n"
        "local function key() local n = math.random(150)\n"
        "  return ({ n, -n, n + 0.5, 'k' .. n })[math.random(4)] end\n"
        "for round = 1, 400 do\n"
        "  for _ = 1, math.random(60) do t[key()] = round % 50 < 30 or nil end\n"
        "  local left = {} for k in next, t do left[k] = true end\n"
        "  for k in pairs(t) do\n"
        "    assert(left[k]) left[k] = nil\n"
        "    if math.random(20) == 1 then local gone = key() t[gone], left[gone] = nil, nil end\n"
        "    if math.random(200) == 1 then for _ in pairs(t) do end end\n"
        "  end\n"
        "  assert(next(left) == nil)\n"
        "end scene {}");
}

SCENE_TEST(pairs_puts_the_later_keys_of_a_large_table_last) {
    assert_loads(f, "local t, last = {} for i = 1, 99 do t['k' .. i] = i end\n"
                    "for k in pairs(t) do last = k end print(last)\n"
                    "t.a, t.b = 1, 1 for k in pairs(t) do last = k end print(last) scene {}");
    assert_string_equal(f->printed, "k99\nb\n");
}

SCENE_TEST(pairs_keeps_nothing_alive) {
    assert_loads(f, "local weak, held, large = setmetatable({}, { __mode = 'k' }), {}, {}\n"
                    "for i = 1, 99 do held[i] = {} weak[held[i]], large[-i] = true, true end "
                    "weak[large] = true\n"
                    "for _ in pairs(weak) do end for _ in pairs(large) do end\n"
                    "held, large = nil, nil collectgarbage() assert(next(weak) == nil) scene {}");
}

SCENE_TEST(the_iterator_of_pairs_can_be_called_by_hand) {
    assert_loads(f, "local t = { 7, a = 8 } local step = pairs(t)\n"
                    "print(step(t)) print(step(t, 1)) print(step(t, 'a')) print(step(t)) "
                    "print(step { 9 }) scene {}");
    assert_string_equal(f->printed, "1\t7\na\t8\nnil\n1\t7\n1\t9\n");
}

SCENE_TEST(collection_is_spread_over_many_frames) {
    assert_loads(
        f,
        "local live, last, steepest, highest = {}, 0, 0, 0\n"
        "for i = 1, 2e4 do live[i] = { i } end\n"
        "collectgarbage() local needed = collectgarbage 'count'\n"
        "scene { update = function()\n"
        "  for i = 1, 500 do local _ = { live[i] } end\n"
        "  local now = collectgarbage 'count'\n"
        "  last, steepest, highest = now, math.max(steepest, last - now), math.max(highest, now)\n"
        "  assert(steepest < needed / 8 and highest < needed * 3) end }");
    for (int i = 0; i < 400; i++) assert_steps(f, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_has_one_order),
        cmocka_unit_test(pairs_allows_what_lua_allows),
        cmocka_unit_test(random_numbers_repeat_on_every_load),
        cmocka_unit_test(protected_calls_and_coroutines_work_as_in_lua),
        cmocka_unit_test(a_scene_is_the_main_coroutine),
        cmocka_unit_test(pairs_meets_each_key_once_as_a_large_table_changes),
        cmocka_unit_test(pairs_puts_the_later_keys_of_a_large_table_last),
        cmocka_unit_test(pairs_keeps_nothing_alive),
        cmocka_unit_test(the_iterator_of_pairs_can_be_called_by_hand),
        cmocka_unit_test(collection_is_spread_over_many_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
