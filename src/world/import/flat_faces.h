// Gives flat shading to a mesh whose file has no normals.
#pragma once

#include "world/mesh.h"

// In a mesh of this many triangles, such as a scan, faces that nearly lie in one plane are shaded
// as one. It then needs a fraction of the vertices, and can be drawn with less detail from afar.
enum { DENSE_MESH = 100000 };

// Copies each shared vertex for every face that lies in another plane. The normals must be zero,
// and stay so for mesh_finish to fill in.
void mesh_split_faces(Mesh *mesh);
