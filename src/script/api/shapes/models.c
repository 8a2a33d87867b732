#include "script/api/shapes/models.h"

#include "script/api/shapes/world_binding.h"
#include "script/sandbox/guard.h"
#include "script/sandbox/model_files.h"

// ---- Reading

// Reads a model, and lends its meshes to the world unless it has them already.
static size_t add_model(lua_State *L, const char *name) {
    Scene *scene = script_scene(L);
    WorldBinding *binding = scene->world_binding;
    Error error;
    guard_poll_now(L);
    ptrdiff_t index = model_store_open(&scene->models, name, &error);
    if (index < 0) script_raise(L, &error);
    while (arrlen(binding->models) <= index) {
        ModelFile *file = scene->models.files[arrlen(binding->models)];
        WorldModel added;
        if (!world_add_model(scene->world, &file->model, &added, &error)) {
            model_store_drop_last(&scene->models);
            script_fail(L, "%s: %s", name, error.message);
        }
        arrput(binding->models, added);
        for (ptrdiff_t i = 0; i < arrlen(file->model.warnings); i++)
            script_print(scene, file->model.warnings[i]);
    }
    return (size_t)index;
}

// The model that the string at `index` names.
static WorldModel find_model(lua_State *L, int index) {
    static const char indices_by_name = 0;
    const char *name = to_text(L, index);
    if (!name) options_refuse(L, index, "file", "the name of a glTF, OBJ or STL file");
    int table = script_push_registry_table(L, &indices_by_name);
    if (push_entry(L, table, index) == LUA_TNIL) {
        lua_pushinteger(L, (lua_Integer)add_model(L, name));
        set_entry(L, table, index, -1);
    }
    WorldModel model = script_scene(L)->world_binding->models[lua_tointeger(L, -1)];
    lua_settop(L, table - 1);
    return model;
}

// ---- model

static PartRange choose_parts(const ShapeCall *call, const Model *model) {
    const char *name = given_string(call->L, &call->given, "node", NULL);
    if (!name) return model_all_parts(model);
    Error error;
    const ModelNode *node = model_find_node(model, name, &error);
    if (!node) script_raise(call->L, &error);
    return node->parts;
}

void model_make_template(const ShapeCall *call, ShapeTemplate *template) {
    int file = given_slot(&call->given, "file");
    if (!file) script_fail(call->L, "model needs a file, as in model { \"level.glb\" }");
    ModelTemplate *made = &template->model;
    made->source = find_model(call->L, file);
    made->parts = choose_parts(call, made->source.model);
    made->style = call->style;
    made->tinted = given_has(&call->given, "color");
    made->tiles = (float)call->options.tiles;

    // The options speak of the scene's axes, and the placement of the file's.
    const ShapeOptions *options = &call->options;
    bool z_up = options->up == UP_Z;
    Vec3 scale = z_up ? (Vec3){options->size.x, options->size.z, options->size.y} : options->size;
    Quat turn = options->rotation;
    if (z_up) turn = quat_multiply(turn, quat_from_axis((Vec3){1, 0, 0}, -90));
    made->placement = (Placement){shape_call_anchor(call), turn, scale};
    if (isnan(options->on.x) || made->parts.first == made->parts.end) return;
    Box bounds = model_bounds(made->source.model, made->parts);
    Vec3 base = box_center(bounds),
         bottom = options->size.y < 0 ? box_max(bounds) : box_min(bounds);
    if (z_up)
        base.z = bottom.z;
    else
        base.y = bottom.y;
    made->placement.at = vec3_sub(options->on, quat_rotate(turn, vec3_mul(base, scale)));
}

static Rgba multiply(Rgba a, Rgba b) {
    return (Rgba){(uint8_t)((a.r * b.r + 127) / 255), (uint8_t)((a.g * b.g + 127) / 255),
                  (uint8_t)((a.b * b.b + 127) / 255), (uint8_t)((a.a * b.a + 127) / 255)};
}

static bool add_part(World *world, const ShapeTemplate *template, const Transform *transform,
                     Shape shape, Error *error) {
    const ModelTemplate *model = &template->model;
    const ModelMesh *mesh = &model->source.model->meshes[shape.mesh];
    shape.mesh += model->source.first_mesh;
    shape.flags |= model->style.flags & ~(SHAPE_ROTATED | (mesh->unlit ? SHAPE_LIT : 0));
    bool replaced = template->textured || (model->tinted && !mesh->has_color);
    shape.color = replaced ? model->style.color : multiply(mesh->color, model->style.color);
    Texture own = mesh->texture;
    own.image += model->source.first_image;
    own.repeats = model->tiles;
    return world_transform_mesh(world, transform, &shape, error) &&
           world_add_part(world, &shape,
                          template->textured ? &template->texture
                          : mesh->textured   ? &own
                                             : NULL,
                          error);
}

uint32_t model_place(lua_State *L, const ShapeTemplate *template, Vec3 offset) {
    Scene *scene = script_scene(L);
    const ModelTemplate *model = &template->model;
    Placement placement = model->placement;
    placement.at = vec3_add(placement.at, offset);
    Transform transform;
    Error error;
    uint32_t id = world_add(scene->world, NULL, 0, NULL, &error);
    bool ok = id && transform_nest(&transform, current_transform(scene->world_binding), placement,
                                   &error);
    for (uint32_t i = model->parts.first; ok && i < model->parts.end; i++) {
        ok = add_part(scene->world, template, &transform, model->source.model->parts[i].shape,
                      &error);
        guard_poll(L);
    }
    if (!ok) script_raise(L, &error);
    if (model->style.flags & SHAPE_SOLID) scene->world->has_solid_model = true;
    return id;
}

// ---- model_info

static void put_extent(lua_State *L, const Model *model, PartRange parts) {
    lua_pushinteger(L, (lua_Integer)model_count_triangles(model, parts));
    lua_setfield(L, -2, "triangles");
    guard_poll(L);
    if (parts.first == parts.end) return;
    Box bounds = model_bounds(model, parts);
    put_vec3(L, "min", box_min(bounds));
    put_vec3(L, "max", box_max(bounds));
}

// Pushes a new table, and stores it in the one on top. Callers go backwards through their lists, so
// that of two with one name the first is kept.
static void push_named(lua_State *L, const char *name, Vec3 at, Quat rotation) {
    lua_createtable(L, 0, 6);
    lua_pushvalue(L, -1);
    lua_setfield(L, -3, name);
    put_vec3(L, "at", at);
    push_quat(L, rotation);
    lua_setfield(L, -2, "rotation");
}

int model_info_call(lua_State *L) {
    check_string(L, 1);
    const Model *model = find_model(L, 1).model;
    lua_createtable(L, 0, 5);
    put_extent(L, model, model_all_parts(model));

    lua_newtable(L);
    for (ptrdiff_t i = arrlen(model->nodes) - 1; i >= 0; i--) {
        const ModelNode *node = &model->nodes[i];
        push_named(L, node->name, node->at, node->rotation);
        put_extent(L, model, node->parts);
        lua_pop(L, 1);
    }
    lua_setfield(L, -2, "nodes");

    lua_newtable(L);
    for (ptrdiff_t i = arrlen(model->cameras) - 1; i >= 0; i--) {
        const ModelCamera *camera = &model->cameras[i];
        push_named(L, camera->name, camera->at, camera->rotation);
        if (camera->fov > 0) put_number(L, "fov", camera->fov);
        if (camera->fov == 0) put_number(L, "ortho_height", camera->height);
        if (camera->far > 0) put_number(L, "far", camera->far);
        put_number(L, "near", camera->near);
        lua_pop(L, 1);
    }
    lua_setfield(L, -2, "cameras");
    return 1;
}

// clang-format off
#define EXTENT_FIELDS                                                                              \
    {"triangles", "integer", "How many triangles it has, counting every copy of a mesh."},         \
    {"min", "vec3", "The lowest corner of the box around them; nil if there are none."},           \
    {"max", "vec3", "The highest corner."}
#define POSE_FIELDS                                                                                \
    {"at", "vec3", "Where it is, measured from the file's origin."},                               \
    {"rotation", "quat", "How it is turned, in the file's axes."}
// clang-format on

const ApiType model_info_type = {
    .name = "ModelInfo",
    .help = "What `model_info` gives, in the file's own axes and units.",
    .fields = (const ApiField[]){
        EXTENT_FIELDS,
        {"nodes", "table<string, ModelNode>", "Its named nodes, or an OBJ's objects and groups."},
        {"cameras", "table<string, ModelCamera>",
         "By the node's name, or else the camera's, or else `camera1`, `camera2` and so on."},
        {0},
    }};

const ApiType model_node_type = {.name = "ModelNode",
                                 .help = "A node of a model, with all that is below it.",
                                 .fields = (const ApiField[]){POSE_FIELDS, EXTENT_FIELDS, {0}}};

const ApiType model_camera_type = {
    .name = "ModelCamera",
    .help = "A camera in a glTF file.",
    .fields = (const ApiField[]){
        POSE_FIELDS,
        {"fov", "number?", "Its vertical field of view, in degrees, unless it is orthographic."},
        {"ortho_height", "number?", "How much it shows from bottom to top, if it is orthographic."},
        {"near", "number", "The distance to its near plane."},
        {"far", "number?", "The distance to its far plane, if it has one."},
        {0},
    }};
