// A world's static shapes as glTF nodes. Shapes that look alike share a mesh and its material.
#pragma once

#include "app/export/glb_file.h"
#include "world/world.h"

void glb_add_shapes(GlbFile *file, const World *world);
