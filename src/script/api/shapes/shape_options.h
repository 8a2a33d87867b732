// The options of every shape function. One struct serves them all, and each function's table names
// the fields that it uses.
#pragma once

#include "base/option.h"

typedef enum ShapeFunction {
    SHAPE_FUNCTION_PLANE,
    SHAPE_FUNCTION_GRID,
    SHAPE_FUNCTION_CUBE,
    SHAPE_FUNCTION_CYLINDER,
    SHAPE_FUNCTION_CONE,
    SHAPE_FUNCTION_SPHERE,
    SHAPE_FUNCTION_LINE,
    SHAPE_FUNCTION_ARROW,
    SHAPE_FUNCTION_AXES,
    SHAPE_FUNCTION_LABEL,
    SHAPE_FUNCTION_FRUSTUM,
    SHAPE_FUNCTION_MESH,
    SHAPE_FUNCTION_TERRAIN,
    SHAPE_FUNCTION_MODEL,
    SHAPE_FUNCTION_COUNT,
} ShapeFunction;

typedef enum UpAxis { UP_Y, UP_Z } UpAxis;

typedef struct ShapeOptions {
    Vec3 at, on;
    Quat rotation;
    Color color;
    double tiles;
    bool lit, shadow, wireframe, solid, smooth;
    int cells;
    UpAxis up;
    Vec3 size, from, to;
    double radius, height, spacing, width, length;
    double near, far, aspect;
} ShapeOptions;

extern const OptionTable shape_options[SHAPE_FUNCTION_COUNT];

// Every default. `on.x` is NaN, which no script can give, to tell cheaply that it was left out.
ShapeOptions shape_options_default(ShapeFunction function);
