// Shapes, textures, transforms, lights, casts and marks on the screen, as scripts use them.
#include "base/text.h"
#include "script/fixture.h"

#include <stb_image_write.h>

enum { SOURCE_CAPACITY = 8192 };

// With `near` and `down` defined, and a call of `scene` if the text has none.
static const char *completed(const char *text, char source[SOURCE_CAPACITY]) {
    text_format(source, SOURCE_CAPACITY, NEAR "local down = { 0, -1, 0 } %s\n%s", text,
                strstr(text, "scene {") ? "" : "scene {}");
    return source;
}

static void load(Fixture *f, const char *text) {
    char source[SOURCE_CAPACITY];
    assert_loads(f, completed(text, source));
}

static void assert_fails(Fixture *f, const char *text, int line, const char *message) {
    char source[SOURCE_CAPACITY];
    assert_refused(f, completed(text, source), line, message);
}

static const Shape *shape_with_id(const World *world, uint32_t id) {
    for (ptrdiff_t i = 0; i < arrlen(world->statics.shapes); i++)
        if (world->statics.shapes[i].id == id) return &world->statics.shapes[i];
    fail_msg("no shape has the id %u", id);
    return world->statics.shapes;
}

SCENE_TEST(options_become_the_shapes_record) {
    load(f, "cylinder { on = { 1, 2, 3 }, radius = 0.25, height = 4, color = '#10203040', "
            "lit = false }\n"
            "cube { on = { 0, 0, 0 }, size = { 1, 2, 3 }, rotation = { roll = 90 }, "
            "wireframe = true }\n"
            "grid { size = { 4, 6 }, spacing = 0.5, solid = true }\n"
            "line { from = { 1, 0, 0 }, to = { 1, 0, -2 }, at = { 0, 5, 0 }, width = 3 }\n"
            "sphere { on = { 0, 0, 0 }, radius = 2, rotation = { pitch = 90 } }\n"
            "label { at = { 1, 2, 3 }, text = 'ça va %s' } axes()");
    const World *world = scene_world(f->scene);
    const Shape *cylinder = shape_with_id(world, 1), *cube = shape_with_id(world, 2);
    assert_vec3_near(cylinder->position, 1, 4, 3, 0);
    assert_vec3_near(vec3_from_floats(cylinder->size), 0.5, 4, 0.5, 0);
    assert_memory_equal(&cylinder->color, "\x10\x20\x30\x40", 4);
    assert_int_equal(cylinder->flags, 0);
    assert_vec3_near(cube->position, -1, 0, 0, 1e-6);
    assert_int_equal(cube->flags, SHAPE_LIT | SHAPE_WIREFRAME | SHAPE_ROTATED);
    const Shape *grid = shape_with_id(world, 3), *line = shape_with_id(world, 4);
    assert_true(grid->size.z == 6 && grid->spacing == 0.5 && grid->flags == SHAPE_SOLID);
    assert_vec3_near(line->position, 1, 5, -1, 0);
    assert_true(line->size.z == -2 && line->width == 3);
    assert_vec3_near(shape_with_id(world, 5)->position, 0, 2, 0, 0);
    assert_string_equal(shapes_label_text(&world->statics, world->statics.labels), "ça va %s");
    assert_int_equal(arrlen(world->statics.shapes), 5 + 6);
}

SCENE_TEST(options_are_read_however_their_tables_were_built) {
    load(f, "local at, options = {}, { 'gone', gone = true }\n"
            "at[3], at[2], at[1] = 3, 2.0, 1\n"
            "options[1], options.gone, options.at = nil, nil, at\n"
            "cube(setmetatable(options, { __index = { size = { x = 4, y = 5, z = 6 } } }))");
    const Shape *cube = shape_with_id(scene_world(f->scene), 1);
    assert_vec3_near(cube->position, 1, 2, 3, 0);
    assert_vec3_near(vec3_from_floats(cube->size), 4, 5, 6, 0);
    assert_fails(f, "cube { at = { 1, '2', 3 } }", 1, "'at' wants");
    assert_fails(f, "cube { at = { 1, 2, 3, 4 } }", 1, "'at' wants");
    assert_fails(f, "cube { ['size\\0'] = 1 }", 1, "with no name");
    assert_fails(f, "cube { [2.5] = 1 }", 1, "with no name");
}

SCENE_TEST(a_drawn_shape_lasts_one_frame_and_collides_on_the_next) {
    load(f, "local box, id = stamp(cube, { on = { 0, 0, 0 }, size = 2, solid = true })\n"
            "scene { draw = function() id = box(0, time(), 0) end, update = function(dt)\n"
            "  local hit = raycast({ 0, 50, 0 }, down)\n"
            "  if dt == 0 then return assert(not hit) end\n"
            "  near(hit.point.y, time() - dt + 2) assert(hit.shape == id)\n"
            "end }");
    for (int i = 0; i < 5; i++) assert_steps(f, 0.5);
    assert_int_equal(arrlen(scene_world(f->scene)->drawn.shapes), 1);
    assert_int_equal(arrlen(scene_world(f->scene)->statics.shapes), 0);
}

SCENE_TEST(a_stamp_makes_what_the_plain_call_does) {
    static const char *const calls[][2] = {
        {"cone", "radius = 2, rotation = { yaw = 10, pitch = 20 }, texture = checker()"},
        {"arrow", "to = { 1, 1, 0 }"},
        {"line", "to = { 1, 1, 0 }"},
        {"mesh", "vertices = { { 0, 0, 0 }, { 1, 0, 0 }, { 0, 1, 0 } }"},
    };
    for (int i = 0; i < COUNT_OF(calls); i++) {
        char text[512];
        text_format(text, sizeof text,
                    "local copy = stamp(%s, { %s }) collectgarbage()\n"
                    "scene { draw = function() %s { at = { 1, 2, 3 }, %s } copy(1, 2, 3) copy { 1, "
                    "2, 3 } end }",
                    calls[i][0], calls[i][1], calls[i][0], calls[i][1]);
        load(f, text);
        const Shape *shapes = scene_world(f->scene)->drawn.shapes;
        ptrdiff_t parts = arrlen(shapes) / 3;
        assert_true(parts > 0);
        for (ptrdiff_t part = parts; part < 3 * parts; part++) {
            const Shape *plain = &shapes[part % parts], *copy = &shapes[part];
            assert_near(vec3_distance(plain->position, copy->position), 0, 1e-12);
            assert_memory_equal(&plain->rotation, &copy->rotation,
                                sizeof(Quat) + sizeof(vec3s) + sizeof(Rgba));
            assert_true(plain->texture == copy->texture && plain->mesh == copy->mesh);
        }
    }
}

SCENE_TEST(casts_meet_meshes_and_terrains_while_loading) {
    load(f,
         "local ground = terrain { at = { 100, 1, 0 }, size = { 20, 10 }, solid = true,\n"
         "  height = function(x, z) return (x - 100) / 2 + z end }\n"
         "local hit = raycast({ 104, 50, 3 }, down)\n"
         "near(hit.point, { 104, 6, 3 }) near(hit.normal, vec3(-0.5, 1, -1):normalized(), 1e-5)\n"
         "assert(hit.shape == ground and not raycast({ 104, 50, 5.01 }, down))\n"
         "assert(not raycast({ 104, 50, 3 }, down, 43.9) and raycast({ 104, 50, 3 }, down, "
         "math.huge))\n"
         "near(spherecast({ 104, 50, 3 }, { 0, -9, 0 }, 1).distance, 44 - 1.5, 1e-5)\n"
         "local roof = mesh { on = { 0, 0, 0 }, scale = 2, faces = { { 1, 2, 3, 4 } },\n"
         "  vertices = { { 5, 5, 5 }, { 5, 5, 7 }, { 7, 6, 7 }, { 7, 6, 5 } } }\n"
         "assert(not raycast({ 0, 9, 0 }, down) and pick({ 0, 9, 0 }, down).shape == roof)\n"
         "near(pick({ 1, 9, 1.9 }, down).point.y, 1.5) near(pick({ 1, 9, -1.9 }, down).point.y, "
         "1.5)");
}

SCENE_TEST(transforms_nest_and_take_matrices_and_quaternions) {
    load(f, "transform.push(mat4.translation { 10, 0, 0 })\n"
            "transform.push(quat { yaw = 90 })\n"
            "transform.push { at = { 0, 0, -3 }, scale = { 1, 4, 1 } }\n"
            "near(transform.matrix() * vec3(0, 1, 0), { 7, 4, 0 })\n"
            "sphere { radius = 1, solid = true }\n"
            "transform.pop() transform.pop() transform.pop()\n"
            "cube { solid = true }\n"
            "near(raycast({ 7.6, 9, 0 }, down).point.y, 3.2, 1e-5)\n"
            "near(raycast({ 0, 9, 0 }, down).point.y, 0.5)");
    assert_fails(f, "\ntransform.push {}\n", 2, "no transform.pop");
    assert_fails(f, "scene { draw = function()\ntransform.push {}\nend }", 2, "no transform.pop");
    assert_fails(f, "transform.pop()", 1, "no transform.push");
}

SCENE_TEST(a_frustum_outlines_what_its_camera_sees) {
    load(f, "frustum { aspect = 2, far = 3, camera = camera.fixed "
            "{ eye = { 0, 10, 0 }, fov = 90, near = 1 } }");
    Box bounds = world_bounds(scene_world(f->scene));
    assert_int_equal(arrlen(scene_world(f->scene)->statics.shapes), 12);
    assert_vec3_near(box_min(bounds), -6, 7, -3, 1e-5);
    assert_vec3_near(box_max(bounds), 6, 13, -1, 1e-5);
}

SCENE_TEST(textures_and_meshes_made_in_draw_do_not_pile_up) {
    assert_true(stbi_write_png(scratch_path(f->scratch, "a.png"), 1, 1, 3, "abc", 0));
    load(f,
         "scene { draw = function()\n"
         "  cube { texture = 'a.png', tiles = 3 } cube { texture = 'a.png', tiles = 3 }\n"
         "  for _ = 1, 5 do plane { texture = checker { color = { time() % 1, 0, 0 } } } end\n"
         "  terrain { cells = 4, height = function(x) return x * time() end }\n"
         "  stamp(mesh, { vertices = { { 0, 0, 0 }, { 1, 0, 0 }, { 0, time(), 0 } } })(0, 0, 0)\n"
         "end }");
    for (int i = 0; i < 200; i++) assert_steps(f, 0.01);
    const World *world = scene_world(f->scene);
    assert_int_equal(arrlen(world->images), 1);
    assert_int_equal(arrlen(world->drawn.textures), 2);
    assert_in_range(arrlen(world->meshes), 2, 4);
    assert_true(shapes_texture(&world->drawn, world->drawn.shapes[0].texture)->repeats == 3);
    assert_memory_equal(&world->drawn.shapes[0].color, &RGBA_WHITE, 4);
}

SCENE_TEST(lights_can_be_assigned_and_tuned_while_running) {
    load(f, "local lamp = light.point { at = { 1, 2, 3 }, range = 9 }\n"
            "lamp.color = 'red'\n"
            "scene { camera = camera.fixed(), light = { light.at_camera(), lamp },\n"
            "  background = 'blue', fog = { far = 30 },\n"
            "  update = function() lamp.at = lamp.at + vec3(lamp.intensity, 0, 0) end }");
    const World *world = scene_world(f->scene);
    assert_ok(scene_set(f->scene, 0, "light2.intensity", (OptionValue){.number = 4}, &f->error),
              &f->error);
    assert_ok(scene_set(f->scene, 0, "camera.eye", (OptionValue){.vector = {7, 8, 9}}, &f->error),
              &f->error);
    assert_steps(f, 0.1);
    assert_int_equal(world->light_count, 2);
    assert_vec3_near(world->lights[0].position, 7, 8, 9, 0);
    assert_vec3_near(world->lights[1].position, 1 + 1 + 4, 2, 3, 0);
    assert_true(world->lights[1].color.r == 1 && world->lights[1].color.g == 0);
    assert_true(world->fog.enabled && world->fog.far == 30 && world->fog.color.b == 1);
}

SCENE_TEST(mistakes_name_their_line_and_their_cause) {
    static const char *const cases[][2] = {
        {"scene { update = function() cube {} end }", "make it in 'draw'"},
        {"scene { update = function() stamp(cube)(0, 0, 0) end }", "make it in 'draw'"},
        {"cube { colour = 'red' }", "did you mean 'color'"},
        {"cube { at = { 0, 0, 0 }, on = { 0, 0, 0 } }", "not both"},
        {"sphere { radius = -1 }", "'radius'"},
        {"line { from = { 0, 0, 0 } }", "'to'"},
        {"cube { texture = 'missing.png' }", "missing.png"},
        {"cube { texture = checker }", "checker {}"},
        {"stamp(cube {})", "a shape function"},
        {"stamp(cube)(0, 0 / 0, 0)", "NaN"},
        {"stamp(cube)(0, 1e300, 0)", "within 1e+12 m"},
        {"stamp(cube)(1, 2)", "a number"},
        {"frustum { camera = 1 }", "a camera"},
        {"mesh { vertices = { { 0, 0, 0 } } }", "each three vertices"},
        {"mesh { vertices = { 0, 0, 0 } }", "item 1 of 'vertices'"},
        {"mesh { vertices = { { 0, 0, 0 } }, faces = { { 0, 1, 1 } } }", "from 1 to 1, got 0"},
        {"mesh { vertices = { { 0, 0, 0 } }, faces = { 1, 1, 1 } }", "item 1 of 'faces'"},
        {"mesh { vertices = {}, colors = { 'red' } }", "each of the 0 vertices"},
        {"terrain { height = 3 }", "a function"},
        {"terrain { size = 2, height = function() end }", "x = -1, z = -1 it gave nil"},
        {"raycast({ 0, 0, 0 }, { 0, 0, 0 })", "not zero"},
        {"spherecast({ 0, 0, 0 }, down)", "a radius"},
        {"scene { light = light.sun }", "light.sun {}"},
        {"scene { light = { intensity = 2 } }", "light.sun {}"},
        {"light.sun().intensty = 2", "did you mean 'intensity'"},
        {"scene { fog = { near = 200 } }", "less than its 'far'"},
        {"require('poles').field { hieght = 2 }", "no option 'hieght'"},
        {"require('scatter').points { count = 'ten' }", "'count' wants a number"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_fails(f, cases[i][0], 1, cases[i][1]);
}

SCENE_TEST(the_shape_limit_counts_static_and_drawn_shapes_together) {
    load(f, "cube() scene { draw = function() if time() > 0 then cube() end end }");
    // Standing in for ten million real calls, which would take a gigabyte.
    size_t *static_count = &stbds_header(scene_world(f->scene)->statics.shapes)->length;
    *static_count = WORLD_SHAPE_LIMIT - 1;
    assert_steps(f, 0.1);
    *static_count = WORLD_SHAPE_LIMIT;
    assert_false(fixture_step(f, 0.1));
    assert_contains(f->error.message, "the limit is 10 million");
}

SCENE_TEST(many_picks_in_a_frame_meet_what_a_few_would) {
    load(f, "local ids, frame = {}, 0\n"
            "scene { draw = function()\n"
            "  for x = 1, 60 do\n"
            "    local hit = pick({ 2 * x, 99, 0 }, down)\n"
            "    if frame > 0 then near(hit.point.y, frame - 0.5) assert(hit.shape == ids[x]) end\n"
            "    ids[x] = cube { at = { 2 * x, frame, 0 } }\n"
            "  end\n"
            "  assert(not raycast({ 2, 99, 0 }, down))\n"
            "  frame = frame + 1\n"
            "end }");
    for (int i = 0; i < 3; i++) assert_steps(f, 0.1);
}

SCENE_TEST(a_count_may_be_a_whole_float) {
    load(f, "plane { texture = checker { squares = 16 / 2 } }\n"
            "terrain { cells = 16 / 2, height = math.min }\n"
            "mesh { vertices = { down, { 1, 0, 0 }, { 0, 0, 1 } }, faces = { { 2 "
            "/ 2, 4 / 2, 6 / 2 } } }");
    const World *world = scene_world(f->scene);
    assert_true(world->statics.textures[0].repeats == 8);
    assert_int_equal(arrlen(world->meshes[0].triangles), 2 * 8 * 8);
    assert_fails(f, "checker { squares = 5 / 2 }", 1, "wants a whole number");
}

SCENE_TEST(a_painter_is_told_the_place_the_height_and_the_slope) {
    load(f, "local calls = 0\n"
            "terrain { at = { 100, 7, 0 }, size = { 8, 4 }, cells = 8,\n"
            "  height = function(x, z) return 0.6 * x + 0.8 * z end,\n"
            "  paint = function(x, z, height, slope)\n"
            "    assert(math.abs(x - 100) <= 4 and math.abs(z) <= 2)\n"
            "    near(height, 0.6 * x + 0.8 * z, 1e-4) near(slope, 45, 1e-3)\n"
            "    calls = calls + 1 return 'red'\n"
            "  end }\n"
            "assert(calls == 9 * 5)");
    load(f, "terrain { height = function(x) return x end,\n"
            "  paint = function(...) near(select(4, ...), 45, 1e-3) return 'red' end }");
    assert_fails(f, "terrain { height = math.min, paint = math.max }", 1, "'paint' wants a colour");
}

SCENE_TEST(screen_marks_last_a_frame_from_draw_and_are_limited) {
    assert_loads(f,
                 "screen.line { from = { 0, 0 }, to = { 5, 6 } }\n"
                 "scene { draw = function() screen.box { at = { 1, 2 }, size = { 3, 4 } } end }");
    fixture_run(f, 0.05);
    const World *world = scene_world(f->scene);
    assert_int_equal(arrlen(world->statics.screen_marks), 1);
    assert_int_equal(arrlen(world->drawn.screen_marks), 1);
    assert_near(world->drawn.screen_marks[0].to[1], 6, 0);
    assert_refused(f, "scene { update = function() screen.text { text = 1, at = 0 } end }", 1,
                   "belongs in draw");
    assert_refused(f, "for _ = 0, 1e4 do screen.box { at = 0, size = 1 } end", 1, "the limit");
}

SCENE_TEST(a_concave_face_covers_only_its_inside) {
    load(f, "mesh { vertices = { {4,0,0}, {4,0,1}, {1,0,1}, {1,0,4}, {0,0,4}, {0,0,0} },\n"
            "  faces = { { 1, 2, 3, 4, 5, 6 } }, solid = true }\n"
            "for x = 0.25, 4, 0.5 do for z = 0.25, 4, 0.5 do\n"
            "  assert((raycast({ x, 5, z }, down) ~= nil) == (x < 1 or z < 1))\n"
            "end end");
}

SCENE_TEST(a_list_that_is_too_long_is_told_its_length) {
    assert_fails(f, "local p = {} for i = 1, 100001 do p[i] = down end camera.path { points = p }",
                 1, "got a list of 100001 items");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_become_the_shapes_record),
        cmocka_unit_test(options_are_read_however_their_tables_were_built),
        cmocka_unit_test(a_drawn_shape_lasts_one_frame_and_collides_on_the_next),
        cmocka_unit_test(a_stamp_makes_what_the_plain_call_does),
        cmocka_unit_test(casts_meet_meshes_and_terrains_while_loading),
        cmocka_unit_test(transforms_nest_and_take_matrices_and_quaternions),
        cmocka_unit_test(a_frustum_outlines_what_its_camera_sees),
        cmocka_unit_test(textures_and_meshes_made_in_draw_do_not_pile_up),
        cmocka_unit_test(lights_can_be_assigned_and_tuned_while_running),
        cmocka_unit_test(mistakes_name_their_line_and_their_cause),
        cmocka_unit_test(the_shape_limit_counts_static_and_drawn_shapes_together),
        cmocka_unit_test(many_picks_in_a_frame_meet_what_a_few_would),
        cmocka_unit_test(a_count_may_be_a_whole_float),
        cmocka_unit_test(a_painter_is_told_the_place_the_height_and_the_slope),
        cmocka_unit_test(screen_marks_last_a_frame_from_draw_and_are_limited),
        cmocka_unit_test(a_concave_face_covers_only_its_inside),
        cmocka_unit_test(a_list_that_is_too_long_is_told_its_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
