// The sky above the horizon: a pyramid of four triangles, infinitely far away.

#if VERTEX

void main() {
    const vec2 compass[5] = vec2[](vec2(1, 0), vec2(0, 1), vec2(-1, 0), vec2(0, -1), vec2(1, 0));
    int face = gl_VertexID / 3, corner = gl_VertexID - 3 * face;
    vec2 level = compass[face + (corner & 1)];
    pass_to_fragment(corner == 2 ? vec3(0.0, 1.0, 0.0) : vec3(level.x, 0.0, level.y));
    gl_Position = to_clip * vec4(position, 0.0);
    gl_Position.z = 0.0;
}

#else

void main() {
    pixel = vec4(sky_color(position.y * inversesqrt(dot(position, position))), 1.0);
}

#endif
