// An instance of a unit shape, or of one of the world's meshes.

VARYING vec3 normal;
#if EMISSION_IMAGE
VARYING vec2 emission_uv;
#endif

#if VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_color;
layout(location = 4) in vec2 vertex_emission_uv;

uniform float pattern_periods;

void main() {
    Instance shape = instance_at(first + gl_InstanceID);
    vec3 corner = vertex_position, outward = vertex_normal;
#if TUBE
    // Spins an edge towards the viewer. With sides in fours, two others are then the outline.
    vec2 back = unrotate(shape.rotation, to_viewer(shape.position)).xz;
    back = normalize(back / max(max(abs(back.x), abs(back.y)), 1e-30) + vec2(1e-6, 0.0));
    mat2 spin = mat2(back.y, -back.x, back);
    corner.xz = spin * corner.xz;
    outward.xz = spin * outward.xz;
#endif
    pass_to_fragment(shape.position + rotate(shape.rotation, corner * shape.size));

    // Normals scale by the inverse of the size. This is that, times a factor that keeps it finite.
    vec3 size = shape.size / max(max(shape.size.x, shape.size.y), max(shape.size.z, 1e-30)) + 1e-6;
    normal = rotate(shape.rotation, outward * size.yzx * size.zxy);
#if WIREFRAME
    normal = faceforward(normal, -to_viewer(position), normal); // GL's lines always face the front.
#endif
    light_vertex(normalize(normal));

#if VERTEX_COLORS
    shape.color *= vertex_color;
#endif
#if EMISSION_IMAGE
    emission_uv = vertex_emission_uv;
#endif
#if GRID
    set_surface(shape.color, vertex_position.xz * shape.size.xz / shape.extra);
    gl_Position = project_lifted(position, 0.5);
#else
    set_surface(shape.color, vertex_uv * pattern_periods);
    gl_Position = project(position);
#endif
}

#else

uniform float alpha_cutoff;
uniform vec3 emission;
uniform sampler2D emission_image;

// sRGB's power law, less its offset at black, so that black adds nothing.
vec3 to_linear(vec3 srgb) {
    return pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4)) - 0.000834;
}

vec3 add_emission(vec3 srgb) {
    vec3 light = emission;
#if EMISSION_IMAGE
    light *= to_linear(texture(emission_image, emission_uv).rgb);
#endif
    return 1.055 * pow(to_linear(srgb) + light + 0.000834, vec3(1.0 / 2.4)) - 0.055;
}

void main() {
    vec3 facing = normalize(normal);
#if TWO_SIDED
    if (!gl_FrontFacing) facing = -facing;
#endif
    vec4 surface = surface_color();
    surface.rgb = light_surface(surface.rgb, position, facing, sun_visibility());
#if EMISSIVE
    surface.rgb = add_emission(surface.rgb);
#endif
#if MASKED
    if (surface.a < alpha_cutoff) discard;
#endif
    pixel = apply_view_effects(surface, position);
}

#endif
