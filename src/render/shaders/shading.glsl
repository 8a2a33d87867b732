// How a surface's colour becomes a pixel's, in either stage: lights, fog, dimming and depth. Every
// vertex shader calls pass_to_fragment, which sends what `shade` needs.

// White light is one float, which takes a third of the arithmetic.
#if TINTED
#define Light vec3
#define LIGHT(color) color.rgb
#else
#define Light float
#define LIGHT(color) color.r
#endif

// Varies linearly across the screen. WebGL 2 lacks noperspective, but there a value that each
// stage multiplies by its SCREEN_W does the same.
#ifdef GL_ES
#define SCREEN_VARYING VARYING
#if VERTEX
#define SCREEN_W gl_Position.w
#else
#define SCREEN_W gl_FragCoord.w
#endif
#else
#define SCREEN_VARYING noperspective VARYING
#define SCREEN_W 1.0
#endif

VARYING vec3 position;
#if LARGE_PLANE
#define GAIN SCREEN_VARYING
#elif MULTISAMPLED
#define GAIN centroid VARYING // A pixel's centre may be far off a small facet.
#else
#define GAIN VARYING
#endif
#if VERTEX_LIT
GAIN Light front_gain, front_shadow_gain;
#endif
#if VERTEX_LIT && TWO_SIDED
GAIN Light back_gain, back_shadow_gain;
#endif
#if DIM
VARYING vec4 bright_clip;
#endif
#if DEPTH
VARYING float view_depth;
#endif

#if VERTEX
void pass_to_fragment(vec3 p) {
    position = p;
    send_flat_uniforms();
#if DIM
    bright_clip = to_bright_clip * vec4(p, 1.0);
#endif
#if DEPTH
    view_depth = dot(depth_plane.xyz, p) + depth_plane.w;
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

const vec2 IN_SUN = vec2(1.0), IN_SHADOW = vec2(0.0);

// `normal` has length 1, and `visible` is how much of the first two suns the point can see.
Light light_at(vec3 p, vec3 normal, vec2 visible) {
    Light light = LIGHT(ambient);
#if SUNS
    light += ambient_up.rgb * normal.y + ambient_side.rgb * dot(normal.xz, vec2(0.38, 0.92));
#endif
    for (int i = 0; i < SUNS; i++) {
        float facing = max(dot(normal, light_positions[i].xyz), 0.0);
        light += LIGHT(light_colors[i]) * (i < SHADOWS ? facing * visible[i & 1] : facing);
    }
    for (int i = SUNS; i < LIGHTS; i++) {
        vec3 to_lamp = light_positions[i].xyz - p;
        float squared = dot(to_lamp, to_lamp);
        Light facing = LIGHT(light_colors[i]) * max(dot(normal, to_lamp), 0.0);
#if RANGED
        float left = max(1.0 - squared * light_positions[i].w, 0.0);
        facing *= left * left;
#endif
        light += facing / sqrt(squared + 1e-30);
    }
    return light;
}
#endif

#if VERTEX
// Places the vertex among the shadows, and lights it if VERTEX_LIT. Call it after pass_to_fragment.
void light_vertex(vec3 normal) {
    place_on_surface(position, normal);
#if VERTEX_LIT
    front_gain = gain_of(light_at(position, normal, IN_SUN));
    front_shadow_gain = gain_of(light_at(position, normal, IN_SHADOW));
#endif
#if VERTEX_LIT && TWO_SIDED
    back_gain = gain_of(light_at(position, -normal, IN_SUN));
    back_shadow_gain = gain_of(light_at(position, -normal, IN_SHADOW));
#endif
}
#endif

// `upward` is the sine of a ray's angle above the horizon.
vec3 sky_color(float upward) {
    float low = 1.0 - max(upward, 0.0);
    return horizon.rgb + sky_rise.rgb * (1.0 - low * low * low);
}

#if DEPTH
// From black at the near plane to white at the far one. The hue goes round meanwhile, at no change
// of brightness, which shows steps of depth too small to see in grey.
vec3 depth_color(vec3 p) {
    if (depth_range.y != 0.0) {
        vec4 clip = to_clip * vec4(p, 1.0);
        return vec3(depth_range.z + depth_range.y * clip.z / clip.w);
    }
    float grey = log2(max(view_depth, 1.0)) * depth_range.x, angle = 25.0 * grey;
    vec3 hue = cos(angle) * vec3(-0.149, -0.292, 1.973) + sin(angle) * vec3(1.783, -0.906, 0.0);
    return grey + hue * (0.3 * grey * (1.0 - grey));
}
#endif

#if !VERTEX
// The last step of every pixel.
vec4 finish(vec4 color) {
#if DITHERED
    // The shadow filter averages any pattern of two texels by two to an even tone.
    ivec2 texel = ivec2(gl_FragCoord.xy) & 1;
    if (4.0 * color.a < float(2 * (texel.x ^ texel.y) + texel.y) + 0.5) discard;
#endif
    return CASTER == 1 ? vec4(0.0) : vec4(color.rgb, BLENDED == 1 ? color.a : 1.0);
}
#endif

// Applies the depth view, fog and dimming.
vec4 apply_view_effects(vec4 color, vec3 p) {
#if DEPTH
    color.rgb = depth_color(p);
#endif
#if FOG
    float away = length(p), thickness = clamp((away - fog_range.x) * fog_range.y, 0.0, 1.0);
#if SKY_FOG
    vec3 fog = sky_color(p.y / (away + 1e-30) * fog_range.z + fog_range.w);
#else
    vec3 fog = fog_color.rgb;
#endif
    color.rgb = mix(clamp(color.rgb, 0.0, 1.0), fog, thickness);
#endif
#if DIM
    vec3 reach = abs(bright_clip.xyz);
    float farthest = max(reach.x, max(reach.y, reach.z));
#if !VERTEX
    if (crop.x > 0.0 && crop.x * farthest > bright_clip.w) discard;
#endif
    if (farthest > bright_clip.w)
        color.rgb = 0.55 * mix(clamp(color.rgb, 0.0, 1.0), horizon.rgb, 0.45);
#endif
#if VERTEX
    return color;
#else
    return finish(color);
#endif
}

vec3 light_surface(vec3 color, vec3 p, vec3 normal, vec2 visible) {
#if VERTEX_LIT
    Light gain = front_gain, shadow_gain = front_shadow_gain;
#if TWO_SIDED && !VERTEX
    gain = gl_FrontFacing ? gain : back_gain;
    shadow_gain = gl_FrontFacing ? shadow_gain : back_shadow_gain;
#endif
#if SHADOWS
    gain = mix(shadow_gain, gain, visible.x * (1.2 - 0.2 * visible.x)); // Near enough to linear light.
#endif
#if LARGE_PLANE && !VERTEX
    gain *= SCREEN_W;
#endif
    return brighten(color, gain);
#elif LIT
    return brighten(color, gain_of(light_at(p, normal, visible)));
#else
    return color;
#endif
}

vec4 shade(vec4 color, vec3 p, vec3 normal, vec2 visible) {
    return apply_view_effects(vec4(light_surface(color.rgb, p, normal, visible), color.a), p);
}
