// Every shape function works in two steps: its options are made into a ShapeTemplate, and the
// template is placed in the world. `stamp` keeps a template and repeats only the second step.
#pragma once

#include "script/api/options.h"
#include "script/api/shapes/shape_options.h"
#include "world/figure.h"
#include "world/world.h"

typedef struct ModelTemplate {
    WorldModel source; // Its `model` is NULL in any other shape's template.
    PartRange parts;
    Placement placement;
    Shape style;
    bool tinted; // The call gave a colour.
    float tiles;
} ModelTemplate;

// Its pointers are into Lua values that shape_template_make leaves on the stack.
typedef struct ShapeTemplate {
    const OptionTable *table; // Of the function that it is for.
    bool textured;
    Texture texture;
    MeshSource mesh; // When the figure is one mesh.
    uint64_t mesh_hash;
    const char *text; // When it is a label, which has no parts; otherwise NULL.
    Label label;
    ModelTemplate model;
    Figure figure;
} ShapeTemplate;

// One call of a shape function, with its options read.
typedef struct ShapeCall {
    lua_State *L;
    ShapeOptions options;
    Given given;
    Shape style; // Has the colour, flags and rotation that were asked for.
} ShapeCall;

// The place that a call gave as `at` or as `on`.
static inline Vec3 shape_call_anchor(const ShapeCall *call) {
    return isnan(call->options.on.x) ? call->options.at : call->options.on;
}
