// A small solid as one point. So small a shape is crossed by rays that are as good as
// parallel, which each pixel traces exactly: outline, faces and depth are the shape's own.

flat VARYING vec3 middle; // The shape's centre in the window: pixels and depth.
#if SPHERE
flat VARYING vec3 right;  // A pixel's step across the rays, in radii.
flat VARYING vec3 upward;
flat VARYING vec3 back;
flat VARYING vec4 sphere; // Centre and radius.
flat VARYING vec3 slopes; // Depth gained by a pixel each way, and by a radius towards the viewer.
#elif CIRCULAR
// In the shape's own axes, with its radius as the unit of length.
flat VARYING vec3 right;  // A pixel's step.
flat VARYING vec3 upward;
flat VARYING vec3 ahead;  // The rays' direction.
// 1 / ahead.y; a ray's length from the middle to an end; a cone's taper; depth gained by a unit.
flat VARYING vec4 cylinder;
flat VARYING vec4 rotation;
flat VARYING float unit; // The radius, in metres.
#else
// For each axis of the cube: how the depth at which a ray crosses its middle changes with a
// pixel's step, and the depth from there to its faces.
flat VARYING vec3 right;
flat VARYING vec3 upward;
flat VARYING vec3 thickness;
flat VARYING vec3 face_x;
flat VARYING vec3 face_y;
flat VARYING vec3 face_z;
#endif

#if VERTEX

void main() {
    Instance shape = instance_at(gl_VertexID);
    vec3 p = shape.position;
    pass_to_fragment(p);
    color = shape.color;
    vec4 clip = project(p);
    float inverse_w = 1.0 / clip.w;
    vec3 ndc = clip.xyz * inverse_w;
    middle = vec3(ndc.xy * viewport.zw + viewport.xy, ndc.z * 0.5 + 0.5);

    // From metres to pixels, and from pixels to metres at the same depth.
    mat4 rows = transpose(to_clip);
    vec3 to_x = (rows[0].xyz - ndc.x * rows[3].xyz) * (viewport.z * inverse_w);
    vec3 to_y = (rows[1].xyz - ndc.y * rows[3].xyz) * (viewport.w * inverse_w);
    vec3 step_x = (pixel_right.xyz - p * pixel_right.w) * clip.w;
    vec3 step_y = (pixel_up.xyz - p * pixel_up.w) * clip.w;
    vec3 ray = to_viewer(p);
    float inverse_length = inversesqrt(dot(ray, ray));
    ray *= inverse_length;
    float depth_rate = depth_to_viewer * inverse_w * inverse_length; // A metre towards the viewer.
    vec3 size = shape.size + padding(clip.w);

#if SPHERE
    float radius = max(0.5 * size.x, 1e-18);
    vec2 nearer = vec2(dot(step_x, ray), dot(step_y, ray));
    right = (step_x - ray * nearer.x) / radius;
    upward = (step_y - ray * nearer.y) / radius;
    back = ray;
    sphere = vec4(p, radius);
    slopes = vec3(-nearer, radius) * depth_rate;
    gl_PointSize = size.x * sqrt(max(dot(to_x, to_x), dot(to_y, to_y))) + 0.05;
#elif CIRCULAR
    float radius = 0.5 * size.x, half_height = 0.5 * size.y / radius;
    right = unrotate(shape.rotation, step_x) / radius;
    upward = unrotate(shape.rotation, step_y) / radius;
    ahead = unrotate(shape.rotation, -ray);
    ahead.y += ahead.y < 0.0 ? -1e-6 : 1e-6;
    cylinder = vec4(1.0 / ahead.y, half_height / abs(ahead.y), 0.5 / half_height,
                 -radius * depth_rate);
    rotation = shape.rotation;
    unit = radius;
    vec3 x = unrotate(shape.rotation, to_x), y = unrotate(shape.rotation, to_y);
    gl_PointSize = 0.05 + max(length(x.xz) * size.x + abs(x.y) * size.y,
                              length(y.xz) * size.x + abs(y.y) * size.y);
#else
    vec3 local_ray = unrotate(shape.rotation, ray);
    vec3 near_side = step(0.0, local_ray) * 2.0 - 1.0;
    vec3 rate = depth_rate / max(abs(local_ray), 1e-5);
    right = -unrotate(shape.rotation, step_x) * near_side * rate;
    upward = -unrotate(shape.rotation, step_y) * near_side * rate;
    thickness = 0.5 * size * abs(rate);
    place_around(p, vec3(0.0), 0.5 * length(size));
    vec2 visible = sun_visibility();
    face_x = shade(color, p, rotate(shape.rotation, vec3(near_side.x, 0.0, 0.0)), visible).rgb;
    face_y = shade(color, p, rotate(shape.rotation, vec3(0.0, near_side.y, 0.0)), visible).rgb;
    face_z = shade(color, p, rotate(shape.rotation, vec3(0.0, 0.0, near_side.z)), visible).rgb;
    gl_PointSize = 0.05 + max(dot(abs(unrotate(shape.rotation, to_x)), size),
                              dot(abs(unrotate(shape.rotation, to_y)), size));
#endif
    gl_PointSize = max(gl_PointSize, 1.0);

    // GL drops a point whose centre is out of view. Moved to the edge, it still covers what shows.
    gl_Position = vec4(clamp(ndc.xy, -0.99999, 0.99999), ndc.z, 1.0);
}

#else

void main() {
#if MULTISAMPLED
    vec2 offset = floor(gl_FragCoord.xy) + gl_SamplePosition - middle.xy;
#else
    vec2 offset = gl_FragCoord.xy - middle.xy;
#endif

#if SPHERE
    vec3 across = right * offset.x + upward * offset.y;
    float rest = 1.0 - dot(across, across);
    if (rest < 0.0) discard;
    float bulge = sqrt(rest);
    vec3 normal = across + back * bulge;
    gl_FragDepth = middle.z + dot(slopes, vec3(offset, bulge));
    vec3 p = sphere.xyz + normal * sphere.w;
    place_on_surface(p, normal);
    pixel = shade(color, p, normal, sun_visibility());
#elif CIRCULAR
    // A ray enters by an end if it is within the radius there, and otherwise perhaps by the side.
    vec3 from = right * offset.x + upward * offset.y;
    float level = -from.y * cylinder.x, enter = level - cylinder.y, leave = level + cylinder.y;
    float taper = CONE == 1 ? cylinder.z : 0.0, radius = CONE == 1 ? 0.5 - taper * from.y : 1.0;
    float widening = -taper * ahead.y;
    float a = dot(ahead.xz, ahead.xz) - widening * widening;
    float b = dot(from.xz, ahead.xz) - radius * widening;
    float c = dot(from.xz, from.xz) - radius * radius;
    float square = b * b - a * c, root = sqrt(max(square, 0.0)) + abs(b) + 1e-20;
    float way = (b < 0.0 ? c : -root) / (b < 0.0 ? root : a + 1e-20);
    vec3 at_end = from + ahead * enter;
    bool by_end = dot(at_end.xz, at_end.xz) <= (CONE == 1 && ahead.y < 0.0 ? -1.0 : 1.0);
    if (!by_end && (square < 0.0 || way < enter || way > leave)) discard;

    vec3 normal = from + ahead * way;
    normal.y = taper * (radius + widening * way) + 1e-9;
    normal = by_end ? vec3(0.0, -sign(ahead.y), 0.0) : normalize(normal);
    gl_FragDepth = middle.z + cylinder.w * (by_end ? enter : way);
    normal = rotate(rotation, normal);
    place_on_surface(position + rotate(rotation, by_end ? at_end : from + ahead * way) * unit, normal);
    pixel = shade(color, position, normal, sun_visibility());
#else
    vec3 crossing = right * offset.x + upward * offset.y;
    vec3 enter = crossing - thickness, leave = crossing + thickness;
    float depth = max(enter.x, max(enter.y, enter.z));
    if (depth > min(leave.x, min(leave.y, leave.z))) discard;
    gl_FragDepth = middle.z + depth;
    vec3 face = depth == enter.x ? face_x : depth == enter.y ? face_y : face_z;
    pixel = finish(vec4(face, color.a));
#endif
}

#endif
