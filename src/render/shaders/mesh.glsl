// An instance of a unit shape, or of one of the world's meshes.

BETWEEN vec3 position;
BETWEEN vec3 normal;
BETWEEN vec2 place;
#if PAINTED
BETWEEN vec4 color;
#else
flat BETWEEN vec4 color;
#endif

#if VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_place;
layout(location = 3) in vec4 vertex_color;

uniform float pattern_turns;

void main() {
    Record shape = record_at(first + gl_InstanceID);
    position = shape.position + turn(shape.rotation, vertex_position * shape.size);

    // Normals scale by the inverse of the size. This is that, times a factor that keeps it finite.
    vec3 size = shape.size / max(max(shape.size.x, shape.size.y), max(shape.size.z, 1e-30)) + 1e-6;
    normal = turn(shape.rotation, vertex_normal * size.yzx * size.zxy);

    color = shape.color;
#if PAINTED
    color *= vertex_color;
#endif
#if GRID
    place = vertex_position.xz * shape.size.xz / shape.extra;
    gl_Position = project_lifted(position, 0.5);
#else
    place = vertex_place * pattern_turns;
    gl_Position = project(position);
#endif
}

#else

void main() {
    vec3 facing = normalize(normal);
#if TWO_SIDED
    if (!gl_FrontFacing) facing = -facing;
#endif
    pixel = shade(patterned(color, place), position, facing);
}

#endif
