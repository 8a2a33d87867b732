// The options of every shape function. One struct serves them all, and each function's table names
// the fields that it uses.
#pragma once

#include "base/option.h"

typedef enum Maker {
    MAKER_PLANE,
    MAKER_GRID,
    MAKER_CUBE,
    MAKER_CYLINDER,
    MAKER_CONE,
    MAKER_SPHERE,
    MAKER_LINE,
    MAKER_ARROW,
    MAKER_AXES,
    MAKER_LABEL,
    MAKER_FRUSTUM,
    MAKER_MESH,
    MAKER_TERRAIN,
    MAKER_COUNT,
} Maker;

typedef struct ShapeOptions {
    Vec3 at, on;
    Quat rotation;
    Color color;
    double tiles;
    bool lit, wireframe, solid, smooth;
    int cells;
    Vec3 size, from, to;
    double radius, height, spacing, width, length;
    double near, far, aspect;
} ShapeOptions;

extern const OptionTable shape_options[MAKER_COUNT];

// Every default. `on.x` is NaN, which no script can give, to tell cheaply that it was left out.
ShapeOptions shape_options_default(Maker maker);
