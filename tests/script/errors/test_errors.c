// What a script's mistakes look like, and the ways of saving a file that are not mistakes.
#include "base/text.h"
#include "script/fixture.h"

SCENE_TEST(an_error_has_its_file_line_source_and_traceback) {
    scratch_write(f->scratch, "parts/wall.lua",
                  "return function()\r\n  local t\r\n  return t.x\r\nend");
    assert_refused(f, "local wall = require 'parts.wall'\nwall()\nscene {}", 3,
                   "attempt to index a nil");
    assert_string_equal(f->error.file, scratch_path(f->scratch, "parts/wall.lua"));
    assert_string_equal(f->error.source_line, "  return t.x");
    assert_string_equal(f->error.traceback,
                        "  wall.lua:3: in function 'wall'\n  scene.lua:2: at the top level");
}

SCENE_TEST(a_syntax_error_has_its_line) {
    assert_refused(f, "scene {}\nlocal x = = 1\n", 2, "unexpected symbol");
    assert_string_equal(f->error.source_line, "local x = = 1");
}

SCENE_TEST(a_long_path_with_spaces_and_accents_is_named_whole) {
    const char *name =
        "un dossier très long, bien plus long que Lua ne le permet:12: oui/scène.lua";
    f->config.path = scratch_write(f->scratch, name, "scene {}\nlocal x = = 1");
    assert_refused(f, NULL, 2, "unexpected symbol");
    assert_string_equal(f->error.file, f->config.path);
    assert_true(text_starts_with(f->error.message, "unexpected"));
}

SCENE_TEST(a_missing_return_is_blamed_on_its_function) {
    assert_refused(f, "\nlocal function half(x) if x then x = x / 2 end end\nprint(half(1) * 2)", 2,
                   "'half' gives no value: is its return missing? On line 3");
    assert_refused(f,
                   "local function slide() end\nlocal far = slide()\nprint(far * 2)\n"
                   "submit { slide = slide }",
                   1, "'slide' gives no value");
    assert_refused(f, "local function tick() end\nlocal t = {} tick() print(t.x * 2)", 2,
                   "field 'x'");
    assert_refused(f, "local function find(t) return t.x end\nprint(find({}) * 2)", 2, "nil");
}

SCENE_TEST(any_error_value_gives_a_message_and_a_line) {
    static const char *const cases[][2] = {
        {"\nerror()", "nil"},
        {"\nerror('')", "called with \"\""},
        {"\nerror(42)", "42"},
        {"\nerror({})", "a table"},
        {"\nerror(false)", "false"},
        {"\nerror('bare', 0)", "bare"},
        {"\nerror('100%s %n')", "100%s %n"},
        {"\nerror(vec3(1, 2, 3))", "vec3(1, 2, 3)"},
        {"\nerror({ message = 'inside' })", "inside"},
        {"\nerror(setmetatable({}, { __tostring = function() return 'worded' end }))", "worded"},
        {"\nerror(setmetatable({}, { __tostring = function() error('again') end }))",
         "cannot be shown"},
        {"\ncoroutine.wrap(function() error('deep') end)()", "deep"},
        {"\nlocal function f() return 1 + f() end f()", "stack overflow"},
        {"\ncoroutine.yield()", "yield"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_refused(f, cases[i][0], 2, cases[i][1]);
}

SCENE_TEST(an_error_may_blame_its_caller) {
    assert_refused(f, "local function f() error('yours', 2) end\nf()", 2, "yours");
}

SCENE_TEST(a_misspelling_suggests_the_word) {
    assert_refused(f, "\ncube { colour = 'red' }", 2, "did you mean 'color'?");
    assert_refused(f, "\ncube { color = 'tomatoe' }", 2, "did you mean 'tomato'?");
    assert_refused(f, "\ncylnder {}", 2, "did you mean 'cylinder'?");
    assert_refused(f, "local height = 1\nprint(hieght)", 2, "did you mean 'height'?");
    assert_refused(f, "\nprint(sin(1))", 2, "did you mean 'math.sin'?");
    assert_refused(f, "\ncamera.wlak {}", 2, "did you mean 'walk'?");
    assert_refused(f, "\ninput.down('spcae')", 2, "did you mean 'space'?");
    assert_refused(f, "\nscene { udpate = print }", 2, "did you mean 'update'?");
    assert_refused(f, "\nvec3():normalize()", 2, "did you mean 'normalized'?");
    assert_refused(f, "\ncube { rotation = { yaww = 1 } }", 2, "did you mean 'yaw'?");
    assert_refused(f, "\nrequire 'nosie'", 2, "did you mean 'noise.lua'?");
}

SCENE_TEST(a_bad_value_names_the_option_what_it_wanted_and_what_it_got) {
    assert_refused(f, "sphere { radius = 'big' }", 1, "'radius' wants a number");
    assert_contains(f->error.message, "got \"big\"");
    assert_refused(f, "sphere { radius = 0 / 0 }", 1, "got NaN");
    assert_refused(f, "cube { at = { 1, 0 / 0, 2 } }", 1, "got {1, NaN, 2}");
    assert_refused(f, "cube { at = { 1, 2 } }", 1, "got {1, 2}");
    assert_refused(f, "cube { at = vec3(1, 0, 0) / 0 }", 1, "got vec3(inf, NaN, NaN)");
    assert_refused(f, "cube { size = vec3(1, -2, 3) }", 1, "got vec3(1, -2, 3)");
    assert_refused(f, "cube { color = { 255, 0, 0 } }", 1, "from 0 to 1");
    assert_refused(f, "cube { lit = 1 }", 1, "true or false");
    assert_refused(f, "checker { squares = 2.5 }", 1, "a whole number");
    assert_refused(f, "cube { 1, 2, 3 }", 1, "name = value");
    assert_refused(f, "tune('a', 1, 0, 5)", 1, "{ min = 1, max = 5 }");
    assert_refused(f, "cube(1)", 1, "a table of options");
    assert_refused(f, "line {}", 1, "needs the option 'to'");
    assert_refused(f, "scene { draw = 3 }", 1, "'draw' wants a function, got 3");
    assert_refused(f, "scene { camera = camera.walk { fov = math.rad(60) } }", 1, "radians");
    assert_refused(f, "scene { camera = camera.walk { near = 10, far = 1 } }", 1, "near");
}

SCENE_TEST(a_rounding_error_past_a_bound_is_no_mistake) {
    assert_loads(f, "local none = 0.3 - 0.1 - 0.2 assert(none < 0)\n"
                    "sphere { radius = none, color = { 1 + 1e-7, 0, 0, none } }\n"
                    "cube { size = { 1, none, 1 }, color = 'transparent' }\n"
                    "assert(camera.walk { speed = none }.speed == 0) scene {}");
    assert_refused(f, "sphere { radius = -0.00001 }", 1, "'radius' wants");
    assert_refused(f, "camera.walk { near = 0 }", 1, "'near' wants");
}

SCENE_TEST(a_mistake_in_a_call_of_many_lines_has_its_own_line) {
    assert_refused(f,
                   "scene {\r\n  camera = camera.walk { -- sped = }\r\n    eye = { 0, 1, 0 },\r\n  "
                   "  sped = 2,\r\n} }",
                   4, "did you mean 'speed'?");
    assert_string_equal(f->error.source_line, "    sped = 2,");
    assert_refused(f, "sphere {\n  radius = -1,\n}\nsphere { radius = 1 }", 2, "'radius' wants");
    assert_refused(f, "local o = { radius = -1 }\nsphere(o)\nsphere { radius = 1 }", 2,
                   "'radius' wants");
}

SCENE_TEST(the_tables_of_constructors_are_not_the_scenes_camera_and_light) {
    assert_refused(f, "scene {}\ncamera.yaw = 90", 2, "local mine = camera.walk {}");
    assert_refused(f, "scene {}\nprint(camera.target)", 2, "local mine = camera.orbit {}");
    assert_refused(f, "scene {}\nlight.color = 'red'", 2, "write mine.color");
    assert_loads(f, "camera.main = camera.fly {} scene { camera = camera.main }");
}

SCENE_TEST(a_light_or_camera_that_goes_nowhere_is_pointed_out) {
    assert_loads(
        f, "camera.walk {}\nscene {}\nfor x = 1, 3 do\n  light.point { at = { x, 1, 0 } }\nend");
    assert_contains(f->printed, "scene.lua:1: this camera does nothing");
    assert_contains(f->printed, "scene.lua:4: this light does nothing");
    assert_loads(f, "local cam =\ncamera.walk {}\ncamera.use(cam)\ncamera.fly {}:snap()\n"
                    "scene { light = {\nlight.sun {},\nfalse or\nlight.point {}\n} }");
    assert_string_equal(f->printed, "");
}

SCENE_TEST(scene_is_called_exactly_once) {
    assert_refused(f, "\nscene = {}", 2, "remove the =");
    assert_refused(f, "cube {}", 1, "never calls scene{}");
    assert_string_equal(f->error.file, f->config.path);
    assert_refused(f, "", 1, "never calls scene{}");
    assert_refused(f, "scene {}\nscene {}", 2, "exactly once");
}

SCENE_TEST(a_global_callback_must_be_handed_over) {
    assert_refused(f, "scene {}\nfunction draw() cube {} end", 2, "scene { draw = draw }");
    assert_refused(f, "function update(dt) end\nscene { draw = function() end }", 1,
                   "update = update");
    assert_refused(f, "scene { draw = draw }\nfunction draw() end", 1, "above this line");
    assert_refused(f, "scene {}\nfunction Draw() end", 2, "draw = draw");
    assert_refused(f, "\nlocal function draw() end\nscene {}", 2, "draw = draw");
    assert_refused(f, "local function draw() end\nscene { draw = draw() }", 2, "draw = draw");
    assert_loads(f, "local function draw() end\nscene {\n-- draw = draw,\n}");
    assert_refused(f, "local hero = { draw = print } hero:draw()\ndraw = function() end scene {}",
                   2, "draw = draw");
    assert_loads(f, "--[[\nlocal function draw() end\n]] scene {}");
    assert_loads(
        f, "function update() end scene { draw = function() if time() > 1 then update() end end }");
    assert_loads(f, "function draw() print 'drawn' end scene { draw = draw }");
    assert_string_equal(f->printed, "drawn\n");
    assert_loads(f, "function draw() cube {} end draw() scene {}");
    assert_loads(f, "function update() end scene { draw = function() update() end }");
}

SCENE_TEST(a_shape_in_update_says_where_it_belongs) {
    assert_refused(f, "scene { update = function()\ncube {}\nend }", 2, "update");
    assert_contains(f->error.message, "draw");
}

SCENE_TEST(a_global_that_was_assigned_may_be_nil) {
    assert_loads(f, "a = nil; b = 1; b = nil; assert(a == nil and b == nil) scene {}");
}

SCENE_TEST(files_as_people_save_them_keep_their_line_numbers) {
    static const char *const starts[] = {"\xEF\xBB\xBF\r\n", "#!/usr/bin/env vantage\n",
                                         "\xEF\xBB\xBF#!vantage\r\n", "\r"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        char text[128];
        text_format(text, sizeof text, "%sscene {}\r\nerror 'third'\r\n", starts[i]);
        assert_refused(f, text, 3, "third");
        assert_string_equal(f->error.source_line, "error 'third'");
        text_format(text, sizeof text, "%sreturn 7", starts[i]);
        scratch_write(f->scratch, "seven.lua", text);
        assert_loads(f, "assert(require 'seven' == 7) scene {}");
    }
}

SCENE_TEST(utf16_is_named_as_the_cause) {
    scratch_write_bytes(f->scratch, "scene.lua", "\xFF\xFEs\0c\0", 6);
    assert_refused(f, NULL, 1, "UTF-16");
    scratch_write_bytes(f->scratch, "scene.lua", "\0s\0c", 4);
    assert_refused(f, NULL, 1, "UTF-16");
    assert_true(text_ends_with(f->error.message, "save it as UTF-8"));
}

SCENE_TEST(a_file_of_another_kind_is_named_as_that) {
    assert_refused(f, "vantage-take 1\n0 down w\n", 1, "--take");
    scratch_write_bytes(f->scratch, "scene.lua", "PK\3\4\24\0\0\0", 8);
    assert_refused(f, NULL, 1, "not a text file");
}

SCENE_TEST(pasted_typography_is_named_as_the_cause) {
    assert_refused(f, "\nscene { title = \xE2\x80\x9Chi\xE2\x80\x9D }", 2, "curly quote");
    assert_refused(f, "\nif 1 != 2 then end", 2, "~=");
    assert_refused(f, "local x = 1\nx += 1", 2, "x = x + 1");
}

SCENE_TEST(braces_and_slashes_from_c_are_blamed_on_their_own_line) {
    static const char *const blocks[] = {
        "if (x) { }\ncube {}",        "if (x) {\n  cube {}\n  cube {}\n}",
        "if x {\n  y = 1\n}\n",       "while (x) {\n  print(x)\n}\ncube {}",
        "if (x)\n{\n  print(x)\n}\n", "if (x > 1) { print(x) } else { print(1) }",
        "for i = 1, x {\n}\ncube {}", "if (x) {\n  if (x) {\n  }\n}",
    };
    static const char *const comments[] = {
        "// text\ncube {}",         "// some text\ncube {}",  "x = 2 // the speed\n\ncube {}",
        "x = 2 // speed:\nlocal y", "x = 2 // in m a second", "cube { size = 1 // the side\n}",
    };
    char text[128];
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        text_format(text, sizeof text, "local x = 1\n%s", blocks[i]);
        assert_refused(f, text, 2, "if x then ... end");
    }
    for (int i = 0; i < COUNT_OF(comments); i++) {
        text_format(text, sizeof text, "local x = 1\n%s", comments[i]);
        assert_refused(f, text, 2, " --");
    }
    assert_refused(f, "local n = 4\nlocal half = n // n\nlocal = 1", 3, "<name> expected");
    assert_refused(f, "for _ in ipairs { 1 } do end\nif next { 1\n2 } then end", 3, "a comma");
}

SCENE_TEST(a_library_may_test_for_globals_that_are_absent) {
    scratch_write(f->scratch, "library.lua",
                  "local unpack, load = unpack or table.unpack, loadstring or load\n"
                  "if class_commons ~= false and not common then common = {} end\n"
                  "local ffi = type(jit) == 'table' and jit.status() and require 'ffi'\n"
                  "local setfenv, clock = setfenv, os and os.clock\n"
                  "assert(load('return nowhere')() == nil and _G.bit32 == nil)\n"
                  "return { unpack = unpack, bit = bit, love = love }");
    assert_loads(f, "assert(require('library').unpack == table.unpack and common) scene {}");
    assert_loads(f, "count = count or 0\nassert((unpack or table.unpack) { 1 }) scene {}");
    assert_refused(f, "require 'library'\nif jit then end", 2, "undefined global 'jit'");
    assert_refused(f, "require 'library'\nlocal t t.x = 1", 2, "attempt to index a nil value");
    assert_null(strchr(f->error.message, ';'));
}

SCENE_TEST(a_misspelling_in_a_module_is_named_by_the_error_that_it_causes) {
    static const char *const cases[][2] = {
        {"\ncylnder {}", "did you mean 'cylinder'?"},
        {"local height = 1\nprint(hieght * 2)", "did you mean 'height'?"},
        {"local height = 1\nmath.floor(hieght)", "did you mean 'height'?"},
        {"local height = 1 local h = hieght\nprint(h * 2)",
         "part.lua:1: undefined global 'hieght'"},
        {"local height = 1\ncube { size = hieght }", "did you mean 'height'?"},
        {"cube {\n  color = tomato,\n}", "in quotes"},
        {"\nos.exit()", "'os' is not available"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(f->scratch, "part.lua", cases[i][0]);
        assert_refused(f, "require 'part'", 2, cases[i][1]);
    }
}

SCENE_TEST(a_habit_from_elsewhere_is_named) {
    static const char *const cases[][2] = {
        {"cube { position = { 1, 2, 3 } }", "did you mean 'at'?"},
        {"camera.fly { position = { 1, 2, 3 } }", "did you mean 'eye'?"},
        {"box {}", "did you mean 'cube'?"},
        {"cube { at = (1, 2, 3) }", "a point goes in braces"},
        {"cube { at = [1, 2, 3] }", "a list goes in braces"},
        {"cube { at: { 1, 2, 3 } }", "name = value"},
        {"cube(size = 1)", "options go in braces"},
        {"cube { size = 1 lit = true }", "a comma"},
        {"cube { at = { x = 1, y = 2 } }", "a point {x, y, z} (m), got {x = 1, y = 2}"},
        {"cube { size = -1 }", "of at least 0 (m), got -1"},
        {"cube { size = 1e13 }", "from 0 to 1e+12"},
        {"cube { color = red }", "in quotes: \"red\""},
        {"cube { lit = True }", "Lua writes true"},
        {"camera:walk {}", "with a dot"},
        {"input:down 'w'", "with a dot"},
        {"camera {}", "camera.walk"},
        {"function love.draw() end", "draw = draw"},
        {"function scene.draw() end", "draw = draw"},
        {"local t = time * 2", "call it with ()"},
        {"count = count + 1", "give it a value"},
        {"print(math.PI * 2)", "did you mean 'pi'?"},
        {"tune('sun', { 1, 2, 3 })", "give a vec3"},
        {"tune('mode', 'fast')", "choices = {"},
        {"camera.third_person {}", "there are camera.active,"},
        {"camera.controller { step = print } { sped = 1 }", "custom has no option"},
        {"math.round(1)", "math.floor(x + 0.5)"},
        {"math.random(0.5, 1.5)", "lerp("},
        {"print({ 1, 2, 3 } + { 1, 2, 3 })", "make it a vec3"},
        {"vec3.new(1, 2, 3)", "write vec3(1, 2, 3)"},
        {"for _, v in {} do end", "ipairs(t)"},
        {"local box = cube {} box.at = { 1, 2, 3 }", "make it in draw"},
        {"cube { at = 1, 2, 3 }", "goes in braces"},
        {"cube { color = { r = 1, g = 0, b = 0, alpha = 0.5 } }", "alpha = 0.5}"},
        {"read 'data\\\\a.txt'", "write / between"},
        {"mat4.perspective(math.rad(60), 1, 1, 9)", "radians"},
        {"# comment", "starts with --"},
        {"```lua", "Markdown"},
        {"coroutine.yield()", "only a coroutine"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[128];
        text_format(text, sizeof text, "scene {}\n%s", cases[i][0]);
        assert_refused(f, text, 2, cases[i][1]);
    }
}

SCENE_TEST(a_missing_file_suggests_only_a_real_likeness) {
    skip_on_windows("letter case does not count");
    scratch_write(f->scratch, "Wood.png", "");
    scratch_write(f->scratch, "a.lua", "");
    assert_refused(f, "read 'wood.png'", 1, "did you mean 'Wood.png'?");
    assert_refused(f, "require 'b'", 1, "not found");
    assert_null(strstr(f->error.message, "did you mean"));
}

SCENE_TEST(a_missing_file_is_named) {
    assert_refused(f, NULL, 0, "No such file");
    assert_string_equal(f->error.file, f->config.path);
    f->config.path = "builtin:wakl.lua";
    assert_refused(f, NULL, 0, "did you mean 'walk.lua'?");
}

SCENE_TEST(a_script_cannot_command_the_terminal) {
    assert_refused(f, "print('a\\27[2Jb\\0c') error('d\\27e')", 1, "d e");
    assert_string_equal(f->printed, "a [2Jb c\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_has_its_file_line_source_and_traceback),
        cmocka_unit_test(a_syntax_error_has_its_line),
        cmocka_unit_test(a_long_path_with_spaces_and_accents_is_named_whole),
        cmocka_unit_test(a_missing_return_is_blamed_on_its_function),
        cmocka_unit_test(any_error_value_gives_a_message_and_a_line),
        cmocka_unit_test(an_error_may_blame_its_caller),
        cmocka_unit_test(a_misspelling_suggests_the_word),
        cmocka_unit_test(a_bad_value_names_the_option_what_it_wanted_and_what_it_got),
        cmocka_unit_test(a_rounding_error_past_a_bound_is_no_mistake),
        cmocka_unit_test(a_mistake_in_a_call_of_many_lines_has_its_own_line),
        cmocka_unit_test(the_tables_of_constructors_are_not_the_scenes_camera_and_light),
        cmocka_unit_test(a_light_or_camera_that_goes_nowhere_is_pointed_out),
        cmocka_unit_test(scene_is_called_exactly_once),
        cmocka_unit_test(a_global_callback_must_be_handed_over),
        cmocka_unit_test(a_shape_in_update_says_where_it_belongs),
        cmocka_unit_test(a_global_that_was_assigned_may_be_nil),
        cmocka_unit_test(files_as_people_save_them_keep_their_line_numbers),
        cmocka_unit_test(utf16_is_named_as_the_cause),
        cmocka_unit_test(pasted_typography_is_named_as_the_cause),
        cmocka_unit_test(a_missing_file_is_named),
        cmocka_unit_test(a_script_cannot_command_the_terminal),
        cmocka_unit_test(braces_and_slashes_from_c_are_blamed_on_their_own_line),
        cmocka_unit_test(a_library_may_test_for_globals_that_are_absent),
        cmocka_unit_test(a_misspelling_in_a_module_is_named_by_the_error_that_it_causes),
        cmocka_unit_test(a_habit_from_elsewhere_is_named),
        cmocka_unit_test(a_file_of_another_kind_is_named_as_that),
        cmocka_unit_test(a_missing_file_suggests_only_a_real_likeness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
