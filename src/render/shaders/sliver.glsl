// A thin cylinder as one quad, which runs from the near rim of its far end to the far rim of its
// near end and so has the same outline.

BETWEEN vec2 spot; // From -1 to 1 across it; and along it, above 0 on the near end.
flat BETWEEN vec3 side;
flat BETWEEN vec3 front;
#if ROTATED
flat BETWEEN vec3 axis;
#else
flat BETWEEN float axis_y;
#define axis vec3(0.0, axis_y, 0.0)
#endif

#if VERTEX

// Most far slivers fall between the pixels' centres, and are much cheaper dropped here than later.
bool misses_pixels(vec4 center, vec4 along, vec4 across) {
    vec4 near = center + along, far = center - along;
    float inverse_near = 1.0 / near.w, inverse_far = 1.0 / far.w;
    vec2 a = near.xy * inverse_near, b = far.xy * inverse_far;
    vec2 spread = max(abs(across.xy - a * across.w), abs(across.xy - b * across.w)) *
                  (1.01 * max(inverse_near, inverse_far));
    vec2 low = max(min(a, b) - spread, -1.0) * viewport.zw + viewport.xy;
    vec2 high = min(max(a, b) + spread, 1.0) * viewport.zw + viewport.xy;
    return any(greaterThanEqual(floor(low + 0.49), floor(high + 0.51)));
}

void main() {
    Record shape = record_at(gl_VertexID >> 2);
    vec3 back = normalize(to_viewer(shape.position));
    vec3 up = turn(shape.rotation, vec3(0.0, 1.0, 0.0));
    float tilt = dot(up, back);
    up *= tilt < 0.0 ? -1.0 : 1.0;
    tilt = abs(tilt);

    // The nudge gives it a side even when seen exactly end on.
    side = normalize(cross(up, back + turn(shape.rotation, vec3(1e-5, 0.0, 0.0))));
    front = cross(side, up);
    vec4 center = project(shape.position);
    float radius = 0.5 * (shape.size.x + padding(center.w));
    vec3 along = up * (0.5 * shape.size.y) - front * radius, across = side * radius;
    vec4 clip_along = to_clip * vec4(along, 0.0), clip_across = to_clip * vec4(across, 0.0);

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    float end = radius * tilt, body = 0.5 * shape.size.y * dot(front, back);
    spot = vec2(corner.x, corner.y * (body + end) - body + end * 0.8);
    carry(shape.position + along * corner.y);
    color = shape.color;
#if COARSE
    // The mean of two places across its side, and of its end as far as that shows.
    Light beside = 0.5 * (gain_of(light_at(position, 0.5 * side + 0.866 * front)) +
                          gain_of(light_at(position, -0.5 * side + 0.866 * front)));
    front_gain = mix(beside, gain_of(light_at(position, up)), 0.8 * end / (body + end + 1e-30));
#endif
#if ROTATED
    axis = up;
#else
    axis_y = up.y;
#endif
    gl_Position = center + clip_across * corner.x + clip_along * corner.y;
    // The far rim is given the depth of the near one, so the whole quad is as near as the surface.
    gl_Position.z += (corner.y + 1.0) * measures.w * radius * dot(front, back) / (measures.x * center.w);
#if !MULTISAMPLED
    if (misses_pixels(center, clip_along, clip_across)) gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
#endif
}

#else

void main() {
#if MULTISAMPLED
    // The pixel's centre may be far off a quad that covers one of its samples.
    float across = abs(spot.x) < 1.0 ? spot.x : 0.6 * sign(spot.x);
#else
    float across = spot.x;
#endif
    vec3 normal = side * across + front * sqrt(max(1.0 - across * across, 0.0));
    pixel = shade(color, position, spot.y > 0.0 ? axis : normal);
}

#endif
