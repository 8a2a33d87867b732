// The Lua that we build gives Lua's own answers, where older releases or the locale would not.
#include "base/text.h"
#include "script/fixture.h"

#include <ctype.h>
#include <lauxlib.h>
#include <locale.h>
#include <lualib.h>

SCENE_TEST(a_concat_metamethod_may_move_the_stack) {
    assert_loads(f, "local function walk(n)\n"
                    "  if n == 0 then return 0 end\n"
                    "  assert(n .. ': ' .. vec3() == n .. ': ' .. tostring(vec3()))\n"
                    "  return 1 + walk(n - 1)\n"
                    "end\n"
                    "coroutine.wrap(walk)(500) walk(5000) scene {}");
}

SCENE_TEST(break_closes_the_closing_value_of_a_loop) {
    assert_loads(f, "local closed = false\n"
                    "local value = setmetatable({}, { __close = function() closed = true end })\n"
                    "for _ in next, { 1 }, nil, value do break end\n"
                    "assert(closed) scene {}");
}

SCENE_TEST(a_bitwise_constant_is_right_in_a_function_with_many_constants) {
    assert_loads(f, "local list = {}\n"
                    "for i = 1, 257 do list[i] = i .. '.5' end\n"
                    "local code = 'local _ = {' .. table.concat(list, ',') .. '} '\n"
                    "assert(load(code .. 'return (1 ~ (2 or 3))')() == 3)\n"
                    "assert(load(code .. 'return (1 | (2 or 3))')() == 3)\n"
                    "assert(1 | (2 or 3) == 3) scene {}");
}

SCENE_TEST(an_upvalue_may_be_indexed_by_a_comparison) {
    assert_loads(f, "local labels = { [true] = 'less', [false] = 'not less' }\n"
                    "local function compare(a, b) return labels[a < b] end\n"
                    "print(compare(1, 2), compare(2, 1)) scene {}");
    assert_string_equal(f->printed, "less\tnot less\n");
}

SCENE_TEST(closing_a_coroutine_forgets_the_handler_of_its_xpcall) {
    assert_loads(f, "local c = coroutine.create(function()\n"
                    "  local _ <close> = setmetatable({}, { __close = function()\n"
                    "    local a, b, c, d, e = print, print, print, print, print\n"
                    "    error('from close', 0)\n"
                    "  end })\n"
                    "  xpcall(coroutine.yield, function() return 'handled' end)\n"
                    "end)\n"
                    "coroutine.resume(c) print(coroutine.close(c)) scene {}");
    assert_string_equal(f->printed, "false\tfrom close\n");
}

SCENE_TEST(coroutines_that_close_one_another_cannot_overflow_the_c_stack) {
    assert_refused(f,
                   "local last\n"
                   "for _ = 1, 1e4 do\n"
                   "  local before = last\n"
                   "  last = coroutine.create(function()\n"
                   "    local _ <close> = setmetatable({}, { __close = function()\n"
                   "      if before then assert(coroutine.close(before)) end\n"
                   "    end })\n"
                   "    coroutine.yield()\n"
                   "  end)\n"
                   "  coroutine.resume(last)\n"
                   "end\n"
                   "error(select(2, coroutine.close(last)):match('C stack overflow'))",
                   12, "C stack overflow");
}

SCENE_TEST(repeating_nothing_takes_no_time) {
    assert_loads(f, "assert((''):rep(1e18) == '') scene {}");
}

typedef struct Allocator {
    bool refuse_next; // Which makes Lua collect garbage, and ask again.
    const void *watched;
    bool watched_was_freed;
} Allocator;

// The watched block is kept, so that a Lua with the fault fails the test and does not crash it.
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    (void)old_size;
    Allocator *allocator = context;
    if (size > 0 && !allocator->refuse_next) return realloc(block, size);
    if (size > 0)
        allocator->refuse_next = false;
    else if (block && block == allocator->watched)
        allocator->watched_was_freed = true;
    else
        free(block);
    return NULL;
}

TEST(a_weakly_held_newindex_table_survives_a_collection_while_it_grows) {
    Allocator allocator = {0};
    lua_State *L = lua_newstate(allocate, &allocator);
    lua_gc(L, LUA_GCSTOP);
    luaL_requiref(L, LUA_GNAME, luaopen_base, true);
    assert_false(luaL_dostring(L,
                               "local weak = setmetatable({ __newindex = {} }, { __mode = 'v' })\n"
                               "return setmetatable({}, weak), weak.__newindex"));
    allocator.watched = lua_topointer(L, -1);
    lua_pop(L, 1);
    lua_pushboolean(L, true);
    allocator.refuse_next = true;
    lua_seti(L, -2, 1);
    assert_false(allocator.refuse_next);
    assert_false(allocator.watched_was_freed);
    allocator.watched = NULL;
    lua_close(L);
}

// GLFW sets the locale's character classes when it starts.
SCENE_TEST(letters_are_those_of_ascii_in_a_turkish_locale) {
    char command[2 * PATH_CAPACITY];
    text_format(command, sizeof command, "localedef -i tr_TR -f ISO-8859-9 '%s'",
                scratch_path(f->scratch, "tr_TR.ISO-8859-9"));
    assert_int_equal(system(command), 0); // NOLINT(cert-env33-c)
    setenv("LOCPATH", scratch_path(f->scratch, "."), true);
    assert_non_null(setlocale(LC_CTYPE, "tr_TR.ISO-8859-9"));
    assert_non_null(setlocale(LC_COLLATE, "tr_TR.ISO-8859-9"));
    assert_int_not_equal(toupper('i'), 'I');
    bool loaded = fixture_load(f, "assert(('title'):upper() == 'TITLE' and ('I'):lower() == 'i')\n"
                                  "assert(not ('\\231\\199'):find('[%a%l%u%w%g]') and 'Z' < 'a')\n"
                                  "assert(tonumber('i', 36) == 18) scene {}");
    setlocale(LC_ALL, "C");
    assert_ok(loaded, &f->error);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_concat_metamethod_may_move_the_stack),
        cmocka_unit_test(break_closes_the_closing_value_of_a_loop),
        cmocka_unit_test(a_bitwise_constant_is_right_in_a_function_with_many_constants),
        cmocka_unit_test(an_upvalue_may_be_indexed_by_a_comparison),
        cmocka_unit_test(closing_a_coroutine_forgets_the_handler_of_its_xpcall),
        cmocka_unit_test(coroutines_that_close_one_another_cannot_overflow_the_c_stack),
        cmocka_unit_test(repeating_nothing_takes_no_time),
        cmocka_unit_test(a_weakly_held_newindex_table_survives_a_collection_while_it_grows),
        cmocka_unit_test(letters_are_those_of_ascii_in_a_turkish_locale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
