// `model` and `model_info`.
#pragma once

#include "script/api/shapes/shape_call.h"

void model_make_template(const ShapeCall *call, ShapeTemplate *template);

// Adds a copy of a model's parts, moved by `offset`, and returns the id that they share.
uint32_t model_place(lua_State *L, const ShapeTemplate *template, Vec3 offset);

int model_info_call(lua_State *L);
extern const ApiType model_info_type, model_node_type, model_camera_type;
