// A line as one quad of constant width on screen, since core GL promises only lines a pixel wide.
// Multisampling smooths its edges; without that, they fade out over a pixel.

#if !MULTISAMPLED
BETWEEN vec2 aside; // Pixels from its middle, as a fraction, which takes the perspective out.
flat BETWEEN float half_width;
#endif

#if VERTEX

// Moves an end that is before the near plane along the line, onto that plane.
vec3 trimmed(vec3 end, vec3 other) {
    vec4 a = project(end), b = project(other);
    float here = a.z + a.w, there = b.z + b.w;
    return here < 0.0 && there > 0.0 ? mix(end, other, here / (here - there)) : end;
}

void main() {
    Record shape = record_at(gl_VertexID >> 2);
    vec3 start = shape.position - 0.5 * shape.size, finish = shape.position + 0.5 * shape.size;
    vec3 from = trimmed(start, finish), to = trimmed(finish, start);
    vec4 a = project(from), b = project(to);
    vec2 along = (b.xy * a.w - a.xy * b.w) * viewport.zw;
    along = normalize(along / max(max(abs(along.x), abs(along.y)), 1e-30) + vec2(1e-6, 0.0));

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    float width = shape.extra * measures.y, reach = 0.5 * width;
#if !MULTISAMPLED
    half_width = reach += 0.5;
#endif
    carry(corner.x < 0.0 ? from : to);
    color = shape.color;
    gl_Position = project_lifted(position, 2.0 * width);
#if !MULTISAMPLED
    aside = vec2(corner.y * reach, 1.0) * gl_Position.w;
#endif
    vec2 offset = along * (corner.x * 0.25 * width) + vec2(-along.y, along.x) * (corner.y * reach);
    gl_Position.xy += offset / viewport.zw * gl_Position.w;

    // Seen at a low angle, the near edge of a line on the floor would be sunk in it.
    vec4 moved = (pixel_right * offset.x + pixel_up * offset.y) * gl_Position.w;
    float height = dot(floor_plane, vec4(position, 1.0));
    if (height > -1e-4)
        gl_Position.z -= 2.0 * measures.z * min(height + dot(floor_plane, moved), 0.0);
}

#else

void main() {
    pixel = shade(color, position, vec3(0.0));
#if !MULTISAMPLED
    pixel.a *= clamp(half_width - abs(aside.x / aside.y), 0.0, 1.0);
#endif
}

#endif
