// How a surface's colour becomes a pixel's, in either stage: lights, fog, dimming and depth.
//
// A software rasteriser spends twenty instructions each time that a pixel reads a uniform, and one
// on a flat input. So every vertex shader calls pass_to_fragment, which sends what `shade` needs.

// White light is one float, which takes a third of the arithmetic.
#if TINTED
#define Light vec3
#define LIGHT(color) color.rgb
#else
#define Light float
#define LIGHT(color) color.r
#endif

#define LIGHTS (SUNS + LAMPS)
#define HAS_FLAT_LIGHTS (LIGHTS > 0 && LIGHTS <= FLAT_LIGHT_LIMIT)

VARYING vec3 position;
#if LIT
flat VARYING Light base_light;
#endif
#if HAS_FLAT_LIGHTS
flat VARYING vec4 flat_light_positions[LIGHTS];
flat VARYING Light flat_light_colors[LIGHTS];
#define LIGHT_COLOR(i) flat_light_colors[i]
#else
#define flat_light_positions light_positions
#define LIGHT_COLOR(i) LIGHT(light_colors[i])
#endif
#if MULTISAMPLED
#define GAIN centroid VARYING // A pixel's centre may be far off a small facet.
#else
#define GAIN VARYING
#endif
#if VERTEX_LIT
GAIN Light front_gain;
#endif
#if VERTEX_LIT && TWO_SIDED
GAIN Light back_gain;
#endif
#if FOG
flat VARYING vec3 flat_fog_color;
flat VARYING vec2 flat_fog_range;
#endif
#if DIM
VARYING vec4 bright_clip;
flat VARYING vec3 flat_dim_color;
#endif
#if DEPTH
VARYING float view_depth;
flat VARYING float grey_rate;
#endif

#if VERTEX
void pass_to_fragment(vec3 p) {
    position = p;
#if LIT
    base_light = LIGHT(ambient);
#endif
#if HAS_FLAT_LIGHTS
    for (int i = 0; i < LIGHTS; i++) {
        flat_light_positions[i] = light_positions[i];
        flat_light_colors[i] = LIGHT(light_colors[i]);
    }
#endif
#if FOG
    flat_fog_color = fog_color.rgb;
    flat_fog_range = fog_range.xy;
#endif
#if DIM
    bright_clip = to_bright_clip * vec4(p, 1.0);
    flat_dim_color = dim_color.rgb;
#endif
#if DEPTH
    view_depth = dot(depth_plane.xyz, p) + depth_plane.w;
    grey_rate = depth_range.x;
#endif
}
#endif

#if LIT
// Above its dark end sRGB is a power law shifted by 0.055, so to light a colour in linear space
// only the light need be raised to the power 1 / 2.4.
Light gain_of(Light light) {
#if OVERBRIGHT
    return pow(light + 1e-9, Light(1.0 / 2.4));
#else
    Light root = sqrt(light); // Up to 1, a cubic in this serves.
    return root * (1.48 + root * (0.42 * root - 0.9));
#endif
}

vec3 brighten(vec3 color, Light gain) {
#if OVERBRIGHT
    return color * gain + min(color, 0.055) * max(gain - 1.0, 0.0) + 0.055 * min(gain - 1.0, 0.0);
#else
    return color * gain + (0.055 * gain - 0.055);
#endif
}

// `normal` has length 1.
Light light_at(vec3 p, vec3 normal) {
    Light light = base_light;
    for (int i = 0; i < SUNS; i++)
        light += LIGHT_COLOR(i) * max(dot(normal, flat_light_positions[i].xyz), 0.0);
    for (int i = SUNS; i < LIGHTS; i++) {
        vec3 to_lamp = flat_light_positions[i].xyz - p;
        float squared = dot(to_lamp, to_lamp);
        Light facing = LIGHT_COLOR(i) * max(dot(normal, to_lamp), 0.0);
#if RANGED
        float left = max(1.0 - squared * flat_light_positions[i].w, 0.0);
        facing *= left * left;
#endif
        light += facing / sqrt(squared + 1e-30);
    }
    return light;
}
#endif

#if VERTEX
// Lights the vertex if VERTEX_LIT. Call it after pass_to_fragment.
void light_vertex(vec3 normal) {
#if VERTEX_LIT
    front_gain = gain_of(light_at(position, normal));
#endif
#if VERTEX_LIT && TWO_SIDED
    back_gain = gain_of(light_at(position, -normal));
#endif
}
#endif

#if DEPTH
// From black at the near plane to white at the far one. The hue goes round meanwhile, at no change
// of brightness, which shows steps of depth too small to see in grey.
vec3 depth_color() {
    float grey = log2(max(view_depth, 1.0)) * grey_rate, angle = 25.0 * grey;
    vec3 hue = cos(angle) * vec3(-0.149, -0.292, 1.973) + sin(angle) * vec3(1.783, -0.906, 0.0);
    return grey + hue * (0.3 * grey * (1.0 - grey));
}
#endif

// Applies the depth view, fog and dimming.
vec4 apply_view_effects(vec4 color, vec3 p) {
#if DEPTH
    color.rgb = depth_color();
#endif
#if FOG
    float thickness = clamp((length(p) - flat_fog_range.x) * flat_fog_range.y, 0.0, 1.0);
    color.rgb = mix(clamp(color.rgb, 0.0, 1.0), flat_fog_color, thickness);
#endif
#if DIM
    vec3 reach = abs(bright_clip.xyz);
    if (max(reach.x, max(reach.y, reach.z)) > bright_clip.w)
        color.rgb = 0.55 * mix(clamp(color.rgb, 0.0, 1.0), flat_dim_color, 0.45);
#endif
#if !BLENDED
    color.a = 1.0;
#endif
    return color;
}

vec3 light_surface(vec3 color, vec3 p, vec3 normal) {
#if VERTEX_LIT && TWO_SIDED && !VERTEX
    return brighten(color, gl_FrontFacing ? front_gain : back_gain);
#elif VERTEX_LIT && LARGE_PLANE && !VERTEX
    return brighten(color, front_gain * gl_FragCoord.w); // See large_plane.glsl.
#elif VERTEX_LIT
    return brighten(color, front_gain);
#elif LIT
    return brighten(color, gain_of(light_at(p, normal)));
#else
    return color;
#endif
}

vec4 shade(vec4 color, vec3 p, vec3 normal) {
    return apply_view_effects(vec4(light_surface(color.rgb, p, normal), color.a), p);
}
