// The methods of a script's camera, such as cam:project and cam:set_view_matrix.
#pragma once

#include "camera/view.h"
#include "script/api/userdata.h"

extern const ApiFunction camera_methods[];

// For a `projection_matrix` method, whose argument 2 may give another aspect.
void push_projection_matrix(lua_State *L, const View *view, double usual_aspect);
