// The shape functions and `stamp`: placing templates in the world.
#include "script/api/shapes/models.h"
#include "script/api/shapes/shape_template.h"
#include "script/api/shapes/textures.h"
#include "script/api/shapes/world_binding.h"
#include "script/origins.h"

static void check_phase(lua_State *L, const Scene *scene) {
    if (scene->phase == PHASE_LOADING || scene->phase == PHASE_DRAW) return;
    script_fail(L, "a shape cannot be made in 'update' or while a camera steps: make it in 'draw' "
                   "to last one frame, or at the top of the file to last for good");
}

static void check_place(lua_State *L, Vec3 place) {
    if (fabs(place.x) <= WORLD_EXTENT && fabs(place.y) <= WORLD_EXTENT &&
        fabs(place.z) <= WORLD_EXTENT)
        return;
    script_fail(L, "a shape must be within %g m of the origin, but this one is at %g, %g, %g",
                WORLD_EXTENT, place.x, place.y, place.z);
}

static void place_label(lua_State *L, Scene *scene, const ShapeTemplate *template, Vec3 offset) {
    const Transform *transform = current_transform(scene->world_binding);
    Label label = template->label;
    label.position = vec3_add(label.position, offset);
    if (transform) label.position = transform_point(transform, label.position);
    check_place(L, label.position);
    Error error;
    if (!world_add_label(scene->world, label, template->text, &error)) script_raise(L, &error);
}

static uint32_t place_figure(lua_State *L, Scene *scene, ShapeTemplate *template, Vec3 offset) {
    Error error;
    if (template->mesh_hash && !world_add_mesh(scene->world, &template->mesh, template->mesh_hash,
                                               &template->figure.parts[0].mesh, &error))
        script_raise(L, &error);

    const Transform *transform = current_transform(scene->world_binding);
    Shape parts[FIGURE_CAPACITY];
    for (int i = 0; i < template->figure.count; i++) {
        parts[i] = template->figure.parts[i];
        parts[i].position = vec3_add(template->figure.parts[i].position, offset);
        if (transform && !transform_shape(transform, &parts[i], &error)) script_raise(L, &error);
        check_place(L, parts[i].position);
    }
    uint32_t id = world_add(scene->world, parts, template->figure.count,
                            template->textured ? &template->texture : NULL, &error);
    if (!id) script_raise(L, &error);
    return id;
}

// Adds a copy of the template, moved by `offset`, and returns its id to Lua. `options` is what the
// running call gave, or NULL for a stamp.
static inline int place_template(lua_State *L, Scene *scene, ShapeTemplate *template, Vec3 offset,
                                 const ShapeOptions *options) {
    if (template->text) {
        place_label(L, scene, template, offset);
        origins_note(L, ORIGIN_LABEL, template->table, options, 0);
        return 0;
    }
    uint32_t id = template->model.source.model ? model_place(L, template, offset)
                                               : place_figure(L, scene, template, offset);
    if (scene->origins) origins_note(L, ORIGIN_SHAPE, template->table, options, id);
    lua_pushinteger(L, id);
    return 1;
}

static ShapeFunction function_of(const void *options) {
    return (ShapeFunction)((const OptionTable *)options - shape_options);
}

static int shape_call(lua_State *L) {
    Scene *scene = script_scene(L);
    check_phase(L, scene);
    ShapeCall call;
    ShapeTemplate template;
    shape_template_make(L, function_of(api_data(L)), 1, &call, &template);
    return place_template(L, scene, &template, (Vec3){0}, &call.options);
}

// Upvalue 1 is the template. The others only keep alive what it points into.
static int stamped_call(lua_State *L) {
    Scene *scene = script_scene(L);
    check_phase(L, scene);
    ShapeTemplate *template = lua_touserdata(L, lua_upvalueindex(1));
    return place_template(L, scene, template, check_point_or_parts(L), NULL);
}

static int stamp_call(lua_State *L) {
    if (lua_tocfunction(L, 1) != shape_call)
        script_refuse(L, 1, "a shape function, as in stamp(cube, { size = 0.5 })");
    lua_settop(L, 2);
    lua_getupvalue(L, 1, 1);
    ShapeFunction function = function_of(lua_touserdata(L, -1));
    lua_pop(L, 1);
    ShapeCall call;
    shape_template_make(L, function, 2, &call, lua_newuserdatauv(L, sizeof(ShapeTemplate), 0));
    lua_pushcclosure(L, stamped_call, lua_gettop(L) - 2);
    return 1;
}

#define SHAPE(name, function, signature)                                                           \
    { name, shape_call, signature, NULL, &shape_options[function], &shape_options[function] }

static const ApiFunction functions[] = {
    SHAPE("plane", SHAPE_FUNCTION_PLANE, "(options?: Options): integer"),
    SHAPE("grid", SHAPE_FUNCTION_GRID, "(options?: Options): integer"),
    SHAPE("cube", SHAPE_FUNCTION_CUBE, "(options?: Options): integer"),
    SHAPE("cylinder", SHAPE_FUNCTION_CYLINDER, "(options?: Options): integer"),
    SHAPE("cone", SHAPE_FUNCTION_CONE, "(options?: Options): integer"),
    SHAPE("sphere", SHAPE_FUNCTION_SPHERE, "(options?: Options): integer"),
    SHAPE("line", SHAPE_FUNCTION_LINE, "(options: Options): integer"),
    SHAPE("arrow", SHAPE_FUNCTION_ARROW, "(options: Options): integer"),
    SHAPE("axes", SHAPE_FUNCTION_AXES, "(options?: Options): integer"),
    SHAPE("label", SHAPE_FUNCTION_LABEL, "(options: Options)"),
    SHAPE("frustum", SHAPE_FUNCTION_FRUSTUM, "(options: Options): integer"),
    SHAPE("mesh", SHAPE_FUNCTION_MESH, "(options: Options): integer"),
    SHAPE("terrain", SHAPE_FUNCTION_TERRAIN, "(options: Options): integer"),
    SHAPE("model", SHAPE_FUNCTION_MODEL, "(options: Options): integer"),
    {"model_info", model_info_call, "(file: string): ModelInfo",
     .help = "The size, the nodes and the cameras of a model's file."},
    {"stamp", stamp_call,
     "(shape: function, options?: CubeOptions|CylinderOptions|table): fun(x: number|Point, y?: "
     "number, z?: number): integer",
     .help = "Checks a shape's options once, and returns a function that makes a copy of it moved "
             "by x, y and z: the fast way to make many."},
    {"checker", checker_call, "(options?: Options): Texture", .options = &checker_options},
    {0},
};

const ApiArea shapes_area = {
    .title = "Shapes",
    .help =
        "A shape that is made while the file loads is static, and costs no Lua time per frame. The "
        "same call inside `draw` lasts one frame, and inside `update` it is an error. Each call "
        "returns a number, which is the `shape` of any cast that hits it.",
    .functions = functions,
    .types = (const ApiType *const[]){&texture_type, &model_info_type, &model_node_type,
                                      &model_camera_type, NULL},
};
