// An instance of a unit shape, or of one of the world's meshes.

BETWEEN vec3 normal;

#if VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_place;
layout(location = 3) in vec4 vertex_color;

uniform float pattern_turns;

void main() {
    Record shape = record_at(first + gl_InstanceID);
    vec3 corner = vertex_position, outward = vertex_normal;
#if SPUN
    // A level's sides are a multiple of four, so this puts an edge at each side too.
    vec2 back = unturn(shape.rotation, to_viewer(shape.position)).xz;
    back = normalize(back / max(max(abs(back.x), abs(back.y)), 1e-30) + vec2(1e-6, 0.0));
    mat2 spin = mat2(back.y, -back.x, back);
    corner.xz = spin * corner.xz;
    outward.xz = spin * outward.xz;
#endif
    carry(shape.position + turn(shape.rotation, corner * shape.size));

    // Normals scale by the inverse of the size. This is that, times a factor that keeps it finite.
    vec3 size = shape.size / max(max(shape.size.x, shape.size.y), max(shape.size.z, 1e-30)) + 1e-6;
    normal = turn(shape.rotation, outward * size.yzx * size.zxy);
    light_vertex(normalize(normal));

#if PAINTED
    shape.color *= vertex_color;
#endif
#if GRID
    paint(shape.color, vertex_position.xz * shape.size.xz / shape.extra);
    gl_Position = project_lifted(position, 0.5);
#else
    paint(shape.color, vertex_place * pattern_turns);
    gl_Position = project(position);
#endif
}

#else

void main() {
    vec3 facing = normalize(normal);
#if TWO_SIDED
    if (!gl_FrontFacing) facing = -facing;
#endif
    pixel = shade(painted(), position, facing);
}

#endif
