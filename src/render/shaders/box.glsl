// The faces of a cube that face the viewer: three quads, one across each axis.

flat VARYING vec3 normal;

#if VERTEX

void main() {
    int quad = gl_VertexID >> 2, index = quad / 3, axis = quad - 3 * index;
    Instance shape = instance_at(first + index);
    vec3 back = unrotate(shape.rotation, to_viewer(shape.position));
    vec3 near_side = step(0.0, back) * 2.0 - 1.0;
    vec3 face = vec3(equal(ivec3(axis), ivec3(0, 1, 2)));

    // A viewer between two opposite faces sees neither, so that quad shrinks to a point.
    vec2 across = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - 0.5;
    if (dot(face, abs(back) - 0.5 * shape.size * viewer.w) <= 0.0) across = vec2(0.0);
    vec3 corner = face * near_side * 0.5 + face.yzx * across.x + face.zxy * across.y;

    pass_to_fragment(shape.position + rotate(shape.rotation, corner * shape.size));
    normal = rotate(shape.rotation, face * near_side);
    color = shape.color;
    light_vertex(normal);
    gl_Position = project(position);
}

#else

void main() {
    pixel = shade(color, position, normal, sun_visibility());
}

#endif
