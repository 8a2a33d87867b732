// The transform stack, which moves, turns and scales the shapes made while it is pushed.
#include "script/api/options.h"
#include "script/api/shapes/world_binding.h"

enum { DEPTH_LIMIT = 1000 };

static const Option options[] = {
    {"at", OPTION_POINT, offsetof(Placement, at), .range = {-WORLD_EXTENT, WORLD_EXTENT},
     .unit = "m", .help = "Where the origin goes."},
    {"rotation",
     OPTION_ROTATION,
     offsetof(Placement, rotation),
     {.rotation = {{0, 0, 0, 1}}},
     .unit = "degrees",
     .help = "How shapes turn about that point."},
    {"scale",
     OPTION_SIZE,
     offsetof(Placement, scale),
     {.vector = {1, 1, 1}},
     {-1e9, 1e9},
     .help = "A factor for sizes and distances, or factors along x, y and z."},
};

static const OptionTable transform_options = {
    "transform.push",
    "Scales, turns, then moves every shape that is made until the matching `transform.pop`.",
    options, COUNT_OF(options), NULL};

static Placement check_placement(lua_State *L, int index) {
    Placement placement;
    Given given;
    options_reset(&transform_options, &placement);
    if (api_test(L, index, &quat_type))
        placement.rotation = check_rotation(L, index);
    else
        options_read(L, index, &transform_options, &placement, &given);
    return placement;
}

static int push_call(lua_State *L) {
    Scene *scene = script_scene(L);
    WorldBinding *binding = scene->world_binding;
    if (scene->phase != PHASE_LOADING && scene->phase != PHASE_DRAW)
        script_fail(L, "transform.push is for shapes, so it belongs in 'draw', not in 'update'");
    if (arrlen(binding->transforms) == DEPTH_LIMIT)
        script_fail(L, "%d transforms are pushed, which is the limit: is a transform.pop missing?",
                    DEPTH_LIMIT);
    const Transform *outer = current_transform(binding);
    PushedTransform pushed = {.site = script_call_site(L)};
    Error error;
    bool nested = api_test(L, 1, &mat4_type)
                      ? transform_nest_matrix(&pushed.transform, outer, check_matrix(L, 1), &error)
                      : transform_nest(&pushed.transform, outer, check_placement(L, 1), &error);
    if (!nested) script_raise(L, &error);
    arrput(binding->transforms, pushed);
    return 0;
}

static int pop_call(lua_State *L) {
    WorldBinding *binding = script_scene(L)->world_binding;
    if (arrlen(binding->transforms) == 0)
        script_fail(L, "this transform.pop has no transform.push to undo");
    (void)arrpop(binding->transforms);
    return 0;
}

static int matrix_call(lua_State *L) {
    const Transform *transform = current_transform(script_scene(L)->world_binding);
    push_matrix(L, transform ? &transform->matrix : &MATRIX_IDENTITY);
    return 1;
}

static const ApiFunction functions[] = {
    {"transform.push", push_call, "(change: Options|mat4|quat)", .options = &transform_options},
    {"transform.pop", pop_call, "()", .help = "Undoes the latest `transform.push`."},
    {"transform.matrix", matrix_call, "(): mat4",
     .help = "Everything that is pushed, as one matrix from a shape's numbers to the world's."},
    {0},
};

const ApiArea transform_area = {
    .title = "Transforms",
    .help = "Transforms nest, and the one pushed last acts first. Each must be popped before the "
            "file, or `draw`, ends. They do not act on cameras, lights or casts.",
    .functions = functions,
};
