// A thin cylinder as one quad, which runs from the near rim of its far end to the far rim of its
// near end and so has the same outline. With POINT it is drawn as one point, whose pixels
// work out whether they are on that quad.

#if POINT
flat VARYING vec4 middle;  // In the window: pixels, depth, and the depth gained towards one end.
flat VARYING vec4 to_quad; // From pixels to where the quad is from -1 to 1 each way.
#else
VARYING vec2 quad_position; // From -1 to 1 across it; and along it, above 0 on the near end.
flat VARYING vec3 side;
flat VARYING vec3 front;
flat VARYING vec3 axis;
#endif

#if VERTEX

#if POINT
vec3 side, front, axis;
#endif

// Most far slivers fall between the pixels' centres, and are much cheaper dropped here than later.
bool misses_pixels(vec2 low, vec2 high) {
    low = max(low, -1.0) * viewport.zw + viewport.xy;
    high = min(high, 1.0) * viewport.zw + viewport.xy;
    return any(greaterThanEqual(floor(low + 0.49), floor(high + 0.51)));
}

// Sets the three directions, with `axis` towards the nearer end. Returns the cosine and the sine of
// its angle with the line of sight.
vec2 face_viewer(Instance shape) {
    vec3 back = normalize(to_viewer(shape.position));
    axis = rotate(shape.rotation, vec3(0.0, 1.0, 0.0));
    float tilt = dot(axis, back);
    axis *= tilt < 0.0 ? -1.0 : 1.0;
    // The nudge gives it a side even when seen exactly end on.
    side = normalize(cross(axis, back + rotate(shape.rotation, vec3(1e-5, 0.0, 0.0))));
    front = cross(side, axis);
    return vec2(abs(tilt), dot(front, back));
}

// Lights it with the mean of two normals across its side, mixed with its end by its share.
void light_evenly(float end_share) {
#if VERTEX_LIT
    vec2 visible = sun_visibility();
    Light beside = light_at(position, 0.8 * front + 0.6 * side, visible) +
                   light_at(position, 0.8 * front - 0.6 * side, visible);
    front_gain = gain_of(mix(0.5 * beside, light_at(position, axis, visible), end_share));
    front_shadow_gain = front_gain;
#endif
}

#if POINT
void place_point(vec4 center, vec4 along, vec4 across) {
    float inverse_w = 1.0 / center.w;
    vec3 ndc = center.xyz * inverse_w;
    vec3 u = (across.xyz - ndc * across.w) * inverse_w, v = (along.xyz - ndc * along.w) * inverse_w;
    vec2 spread = abs(u.xy) + abs(v.xy);
    gl_Position = vec4(clamp(ndc.xy, -0.99999, 0.99999), ndc.z, 1.0); // As in sprite.glsl.
    if (misses_pixels(ndc.xy - spread, ndc.xy + spread)) gl_Position.x = 1e6;
    spread *= viewport.zw;
    gl_PointSize = max(2.0 * max(spread.x, spread.y) + 0.05, 1.0);

    u.xy *= viewport.zw;
    v.xy *= viewport.zw;
    middle = vec4(ndc.xy * viewport.zw + viewport.xy, ndc.z * 0.5 + 0.5, v.z * 0.5);
    to_quad = vec4(v.y, -v.x, -u.y, u.x) / (u.x * v.y - u.y * v.x);
}
#else
void place_corner(vec4 center, vec4 along, vec4 across, vec2 corner) {
    gl_Position = center + across * corner.x + along * corner.y;
#if !MULTISAMPLED
    vec4 near = center + along, far = center - along;
    float inverse_near = 1.0 / near.w, inverse_far = 1.0 / far.w;
    vec2 a = near.xy * inverse_near, b = far.xy * inverse_far;
    vec2 spread = max(abs(across.xy - a * across.w), abs(across.xy - b * across.w)) *
                  (1.01 * max(inverse_near, inverse_far));
    if (misses_pixels(min(a, b) - spread, max(a, b) + spread))
        gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
#endif
}
#endif

void main() {
    int index = POINT == 1 ? gl_VertexID : first + (gl_VertexID >> 2);
    Instance shape = instance_at(index);
    vec2 angle = face_viewer(shape);
    vec4 center = project(shape.position);
    float radius = 0.5 * (shape.size.x + padding(center.w));
    float end = radius * angle.x, body = 0.5 * shape.size.y * angle.y;
    vec3 along = axis * (0.5 * shape.size.y) - front * radius;
    vec4 clip_along = to_clip * vec4(along, 0.0), clip_across = to_clip * vec4(side * radius, 0.0);

    // The far rim is given the depth of the near one, so the whole quad is as near as the surface.
    float lift = lift_per_pixel * radius * angle.y / (pixel_size * center.w);
    center.z += lift;
    clip_along.z += lift;

#if POINT
    pass_to_fragment(shape.position);
    place_around(position, axis, radius);
    light_evenly(0.8 * end / (body + end + 1e-30));
    color = shade(shape.color, position, front, vec2(1.0));
    place_point(center, clip_along, clip_across);
#else
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
#if WEDGE
    // Each triangle is costly in software, so a crowd has one wedge of the same area for each quad.
    // They point up and down in turn, so that it is as dense at both ends.
    float up = dot(axis, rotate(shape.rotation, vec3(0.0, 1.0, 0.0)));
    corner.x *= (corner.y * up > 0.0) == ((index & 1) == 0) ? 0.0 : 2.0;
#endif
    quad_position = vec2(corner.x, corner.y * (body + end) - body + end * 0.8);
    pass_to_fragment(shape.position + along * corner.y);
    // A vertex stands for half of the length, and at the very foot the ground would shade it.
    float reach = (VERTEX_LIT == 1 ? 0.3 : 0.5) * shape.size.y;
    place_around(shape.position + axis * (reach * corner.y), axis, radius);
    light_evenly(0.8 * end / (body + end + 1e-30));
    color = shape.color;
    place_corner(center, clip_along, clip_across, corner);
#endif
}

#elif POINT

void main() {
    vec2 offset = gl_FragCoord.xy - middle.xy;
    vec2 quad_position = vec2(dot(to_quad.xy, offset), dot(to_quad.zw, offset));
    if (abs(quad_position.x) > 1.0 || abs(quad_position.y) > 1.0) discard;
    gl_FragDepth = middle.z + middle.w * quad_position.y;
    pixel = finish(color);
}

#else

void main() {
#if MULTISAMPLED
    // The pixel's centre may be far off a quad that covers one of its samples.
    float across = abs(quad_position.x) < 1.0 ? quad_position.x : 0.6 * sign(quad_position.x);
#else
    float across = quad_position.x;
#endif
    vec3 normal = side * across + front * sqrt(max(1.0 - across * across, 0.0));
    pixel = shade(color, position, quad_position.y > 0.0 ? axis : normal, sun_visibility());
}

#endif
