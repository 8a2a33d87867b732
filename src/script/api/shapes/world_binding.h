// What the bindings for shapes, textures, transforms, lights and casts share.
//
// Every shape function works in two steps: its options are made into a ShapeTemplate, and the model
// is placed in the world. `stamp` keeps a model and repeats only the second step.
#pragma once

#include "script/api/api.h"
#include "script/api/options.h"
#include "script/api/shapes/shape_options.h"
#include "script/runtime.h"
#include "world/figure.h"
#include "world/transform.h"

// Its pointers are into Lua values that its maker leaves on the stack.
typedef struct ShapeTemplate {
    bool textured;
    Texture texture;
    MeshSource mesh; // When the figure is one mesh.
    uint64_t mesh_hash;
    const char *text; // When it is a label, which has no parts; otherwise NULL.
    Label label;
    Figure figure;
} ShapeTemplate;

// One call of a shape function, with its options read.
typedef struct ShapeCall {
    lua_State *L;
    ShapeOptions options;
    Given given;
    Shape style; // Has the colour, flags and rotation that were asked for.
} ShapeCall;

typedef struct PushedTransform {
    Transform transform; // Includes those below it.
    CallSite site;
} PushedTransform;

typedef struct WorldBinding {
    ShapeOptions defaults[SHAPE_FUNCTION_COUNT];
    PushedTransform *transforms; // An array.
    int image_numbers;           // In the registry: a table from file names to images.
    Light declared_lights[LIGHT_LIMIT];
} WorldBinding;

// The transform that shapes get now; NULL when there is none.
static inline const Transform *current_transform(const WorldBinding *binding) {
    return arrlen(binding->transforms) > 0 ? &arrlast(binding->transforms).transform : NULL;
}

// Makes a model of the options table at `index`, and may leave values on the stack.
void shape_template_make(lua_State *L, ShapeFunction maker, int index, ShapeTemplate *model);
void shape_template_make_mesh(const ShapeCall *call, ShapeTemplate *model);
void shape_template_make_terrain(const ShapeCall *call, ShapeTemplate *model);

// The place that a call gave as `at` or as `on`.
static inline Vec3 shape_call_anchor(const ShapeCall *call) {
    return isnan(call->options.on.x) ? call->options.at : call->options.on;
}

// Reads the value of a `texture` option.
Texture check_texture(lua_State *L, int index);

// Takes the `light` of scene{} by its stack index, or 0, and adds the knobs.
void lights_declare(lua_State *L, int index);

extern const ApiType texture_type;
int checker_call(lua_State *L);
