#include "camera/rig.h"

#include "camera/controllers/path.h"

enum { OPTION_LIMIT = 48, TEXT_CAPACITY = 2048 };

typedef struct Assignments {
    const Option *options[OPTION_LIMIT];
    OptionValue values[OPTION_LIMIT];
    int count;
} Assignments;

static Assignments parse(const Camera *camera, const char *options) {
    Assignments parsed = {0};
    char text[TEXT_CAPACITY], *rest = NULL;
    Error error;
    assert_true(text_format(text, sizeof text, "%s", options));
    for (char *name = strtok_r(text, " =", &rest); name; name = strtok_r(NULL, " =", &rest)) {
        const Option *option = parsed.options[parsed.count] = camera_option(camera, name, &error);
        assert_ok(option, &error);
        const char *value = strtok_r(NULL, " ", &rest);
        assert_ok(option_parse(option, value, &parsed.values[parsed.count++], &error), &error);
    }
    return parsed;
}

Rig rig_create(void) {
    return (Rig){.input = input_create(DEFAULT_VIEWPORT), .world = world_create()};
}

void rig_free(Rig *rig) {
    input_free(&rig->input);
    world_destroy(rig->world);
    free(rig->spline);
}

static void begin(Rig *rig, const char *options) {
    Assignments given = parse(&rig->camera, options);
    for (int i = 0; i < given.count; i++)
        option_put(given.options[i], &rig->camera, given.values[i]);
    Error error;
    assert_ok(camera_begin(&rig->camera, (Declared){given.options, given.count}, &error), &error);
    input_reset(&rig->input, input_state_at_rest(rig->input.now.viewport));
    rig_step(rig, 0);
}

void rig_start(Rig *rig, const char *controller, const char *options) {
    rig->camera = camera_create(controller_find(controller, NULL));
    begin(rig, options);
}

void rig_start_path(Rig *rig, const Vec3 *points, int count, const char *options) {
    free(rig->spline);
    rig->spline = memory_new(1, path_memory_size(count));
    rig->camera = camera_create(&path_controller);
    Error error;
    assert_ok(path_set_points(&rig->camera, rig->spline, points, count, &error), &error);
    begin(rig, options);
}

void rig_set(Rig *rig, const char *options) {
    Assignments given = parse(&rig->camera, options);
    Error error;
    for (int i = 0; i < given.count; i++)
        assert_ok(camera_set(&rig->camera, given.options[i], given.values[i], &error), &error);
}

void rig_put(Rig *rig, const char *name, Vec3 point) {
    Error error;
    const Option *option = camera_option(&rig->camera, name, NULL);
    assert_ok(camera_set(&rig->camera, option, (OptionValue){.vector = point}, &error), &error);
}

OptionValue rig_get(const Rig *rig, const char *name) {
    Error error;
    const Option *option = camera_option(&rig->camera, name, &error);
    assert_ok(option, &error);
    return option_get(option, &rig->camera);
}

void rig_hold(Rig *rig, const char *keys) {
    KeySet wanted = {0};
    char text[TEXT_CAPACITY], *rest = NULL;
    text_format(text, sizeof text, "%s", keys);
    for (char *name = strtok_r(text, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
        Key key;
        Error error;
        assert_ok(key_parse(name, &key, &error), &error);
        keys_put(&wanted, key, true);
    }
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        input_apply(&rig->input,
                    (Event){.kind = keys_have(wanted, key) ? EVENT_DOWN : EVENT_UP, .key = key});
}

void rig_drag(Rig *rig, Key button, double x, double y) {
    input_apply(&rig->input, (Event){.kind = EVENT_DOWN, .key = button});
    input_apply(&rig->input, (Event){.kind = EVENT_MOVE, .pixels = {x, y}});
    input_apply(&rig->input, (Event){.kind = EVENT_UP, .key = button});
}

void rig_wheel(Rig *rig, double notches) {
    input_apply(&rig->input, (Event){.kind = EVENT_WHEEL, .amount = notches});
}

void rig_axis(Rig *rig, Axis axis, double amount) {
    input_apply(&rig->input, (Event){.kind = EVENT_AXIS, .axis = axis, .amount = amount});
}

static void seal(Rig *rig) {
    if (rig->world->phase == WORLD_LOADING) world_seal(rig->world);
}

Command rig_command(const Rig *rig, double dt) {
    Bindings keys = bindings_only(bindings_default(), rig->camera.controller->actions);
    return command_from_input(&rig->input, &rig->camera.controls, &keys, dt);
}

void rig_step(Rig *rig, double dt) {
    seal(rig);
    Command command = rig_command(rig, dt);
    camera_step(&rig->camera, &command, &rig->world->collider, dt);
    input_begin_step(&rig->input);
}

void rig_run(Rig *rig, double seconds, double rate) {
    long steps = lround(fmax(1, seconds * rate));
    for (long i = 0; i < steps; i++) rig_step(rig, seconds / (double)steps);
}

void rig_clear(Rig *rig) {
    world_destroy(rig->world);
    rig->world = world_create();
}

void rig_floor(Rig *rig) {
    add_shape(rig->world, solid_shape(SHAPE_PLANE, (Vec3){0}, (Vec3){1e5, 0, 1e5}));
}

void rig_box(Rig *rig, Vec3 low, Vec3 high) {
    add_shape(rig->world, solid_shape(SHAPE_CUBE, vec3_lerp(low, high, 0.5), vec3_sub(high, low)));
}

void rig_pole(Rig *rig, Vec3 foot, double radius) {
    Vec3 center = vec3_add(foot, (Vec3){0, 2, 0});
    add_shape(rig->world, solid_shape(SHAPE_CYLINDER, center, (Vec3){2 * radius, 4, 2 * radius}));
}

void rig_terrain(Rig *rig, double height) {
    add_terrain(rig->world, solid_shape(SHAPE_MESH, (Vec3){0, height, 0}, (Vec3){1, 1, 1}),
                level_ground);
}

void rig_slope(Rig *rig, Vec3 through, double angle) {
    Shape slope = solid_shape(SHAPE_PLANE, through, (Vec3){40, 0, 40});
    shape_set_rotation(&slope, quat_from_angles((Angles){.pitch = angle}));
    add_shape(rig->world, slope);
}

void rig_draw(Rig *rig, Shape shape) {
    seal(rig);
    world_begin_frame(rig->world);
    add_shape(rig->world, shape);
    world_end_frame(rig->world, 1.0 / 60);
}
