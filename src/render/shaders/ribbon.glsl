// A line as one quad of constant width on screen, since core GL promises only lines a pixel wide.
// Multisampling smooths its edges; without that, they fade out over a pixel.

#if !MULTISAMPLED
VARYING vec2 aside; // x / y is the pixels from its middle; dividing undoes the perspective.
flat VARYING float half_width;
#endif

#if VERTEX

// How far inside the near and the far plane a point is, with some room for rounding at the far one.
vec2 depth_inside(vec3 p) {
    vec4 clip = project(p);
    return vec2(clip.w + clip.z, clip.w * 1.0000005 - clip.z);
}

// Moves an end that is beyond either plane along the line, onto that plane.
vec3 trimmed(vec3 end, vec3 other, vec2 here, vec2 there) {
    vec2 share = max(-here, 0.0) / max(there - here, 1e-30);
    return mix(end, other, min(max(share.x, share.y), 1.0));
}

void main() {
    Instance shape = instance_at(first + (gl_VertexID >> 2));
    vec3 start = shape.position - 0.5 * shape.size, finish = shape.position + 0.5 * shape.size;
    vec2 at_start = depth_inside(start), at_finish = depth_inside(finish);
    vec3 from = trimmed(start, finish, at_start, at_finish);
    vec3 to = trimmed(finish, start, at_finish, at_start);
    vec4 a = project(from), b = project(to);
    vec2 along = (b.xy * a.w - a.xy * b.w) * viewport.zw;
    along = normalize(along / max(max(abs(along.x), abs(along.y)), 1e-30) + vec2(1e-6, 0.0));

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    float width = shape.extra * line_scale, reach = 0.5 * width;
#if !MULTISAMPLED
    half_width = reach += 0.5;
#endif
    pass_to_fragment(corner.x < 0.0 ? from : to);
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
        gl_Position.z -= 2.0 * depth_to_viewer * min(height + dot(floor_plane, moved), 0.0);

    // The line's own depth decides what is clipped, and not the depth that it was lifted to.
    gl_Position.z = clamp(gl_Position.z, -gl_Position.w, gl_Position.w);
    if (any(lessThan(max(at_start, at_finish), vec2(0.0)))) gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
}

#else

void main() {
    pixel = shade(color, position, vec3(0.0), vec2(1.0));
#if !MULTISAMPLED
    pixel.a *= clamp(half_width - abs(aside.x / aside.y), 0.0, 1.0);
#endif
}

#endif
