// A path camera's curve and points, as shapes for the outside view.
#pragma once

#include "math/spline.h"
#include "world/shape.h"

// Adds them to an stb_ds array.
void path_guides_add(Shape **guides, const Spline *curve, bool with_points);
