// The templates of `mesh` and `terrain`.
#pragma once

#include "script/api/shapes/shape_call.h"

void shape_template_make_mesh(const ShapeCall *call, ShapeTemplate *template);
void shape_template_make_terrain(const ShapeCall *call, ShapeTemplate *template);
