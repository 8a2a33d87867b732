// How a surface's colour becomes a pixel's, in either stage: lights, fog, dimming and depth.
//
// A software rasteriser spends twenty instructions each time that a pixel reads a uniform, and one
// on a flat input. So every vertex shader calls `carry`, which hands on what `shade` needs.

// White light takes a third of the arithmetic.
#if TINTED
#define Light vec3
#define LIGHT(color) color.rgb
#else
#define Light float
#define LIGHT(color) color.r
#endif

#define LIGHTS (SUNS + LAMPS)
#define CARRIES_LIGHTS (LIGHTS > 0 && LIGHTS <= CARRY_LIMIT)

BETWEEN vec3 position;
#if LIT
flat BETWEEN Light base_light;
#endif
#if CARRIES_LIGHTS
flat BETWEEN vec4 places[LIGHTS];
flat BETWEEN Light powers[LIGHTS];
#define POWER(i) powers[i]
#else
#define places light_places
#define POWER(i) LIGHT(light_colors[i])
#endif
#if SHEET
#define GAIN noperspective BETWEEN
#elif MULTISAMPLED
#define GAIN centroid BETWEEN // A pixel's centre may be far off a small facet.
#else
#define GAIN BETWEEN
#endif
#if COARSE
GAIN Light front_gain;
#endif
#if COARSE && TWO_SIDED
GAIN Light back_gain;
#endif
#if FOG
flat BETWEEN vec3 haze;
flat BETWEEN vec2 haze_range;
#endif
#if DIM
BETWEEN vec4 bright_clip;
flat BETWEEN vec3 gloom;
#endif
#if DEPTH
BETWEEN float remoteness;
flat BETWEEN float grey_rate;
#endif

#if VERTEX
void carry(vec3 p) {
    position = p;
#if LIT
    base_light = LIGHT(ambient);
#endif
#if CARRIES_LIGHTS
    for (int i = 0; i < LIGHTS; i++) {
        places[i] = light_places[i];
        powers[i] = LIGHT(light_colors[i]);
    }
#endif
#if FOG
    haze = fog_color.rgb;
    haze_range = fog_range.xy;
#endif
#if DIM
    bright_clip = to_bright_clip * vec4(p, 1.0);
    gloom = dim_color.rgb;
#endif
#if DEPTH
    remoteness = dot(depth_plane.xyz, p) + depth_plane.w;
    grey_rate = depth_range.x;
#endif
}
#endif

#if LIT
// Above its dark end sRGB is a power law shifted by 0.055, so to light a colour in linear space
// only the light need be raised to the power 1 / 2.4.
Light gain_of(Light light) {
#if GLARING
    return pow(light + 1e-9, Light(1.0 / 2.4));
#else
    Light root = sqrt(light); // Up to 1, a cubic in this serves.
    return root * (1.48 + root * (0.42 * root - 0.9));
#endif
}

vec3 brighten(vec3 color, Light gain) {
#if GLARING
    return color * gain + min(color, 0.055) * max(gain - 1.0, 0.0) + 0.055 * min(gain - 1.0, 0.0);
#else
    return color * gain + (0.055 * gain - 0.055);
#endif
}

// `normal` has length 1.
Light light_at(vec3 p, vec3 normal) {
    Light light = base_light;
    for (int i = 0; i < SUNS; i++) light += POWER(i) * max(dot(normal, places[i].xyz), 0.0);
    for (int i = SUNS; i < LIGHTS; i++) {
        vec3 to_lamp = places[i].xyz - p;
        float squared = dot(to_lamp, to_lamp);
        Light facing = POWER(i) * max(dot(normal, to_lamp), 0.0);
#if RANGED
        float left = max(1.0 - squared * places[i].w, 0.0);
        facing *= left * left;
#endif
        light += facing / sqrt(squared + 1e-30);
    }
    return light;
}
#endif

#if VERTEX
// Call it after `carry`.
void light_vertex(vec3 normal) {
#if COARSE
    front_gain = gain_of(light_at(position, normal));
#endif
#if COARSE && TWO_SIDED
    back_gain = gain_of(light_at(position, -normal));
#endif
}
#endif

#if DEPTH
// From black at the near plane to white at the far one. The hue goes round meanwhile, at no change
// of brightness, which shows steps of depth too small to see in grey.
vec3 depth_color() {
    float grey = log2(max(remoteness, 1.0)) * grey_rate, angle = 25.0 * grey;
    vec3 hue = cos(angle) * vec3(-0.149, -0.292, 1.973) + sin(angle) * vec3(1.783, -0.906, 0.0);
    return grey + hue * (0.3 * grey * (1.0 - grey));
}
#endif

// Applies whatever lies between a surface and the picture.
vec4 seen(vec4 color, vec3 p) {
#if DEPTH
    color.rgb = depth_color();
#endif
#if FOG
    float thickness = clamp((length(p) - haze_range.x) * haze_range.y, 0.0, 1.0);
    color.rgb = mix(clamp(color.rgb, 0.0, 1.0), haze, thickness);
#endif
#if DIM
    vec3 reach = abs(bright_clip.xyz);
    if (max(reach.x, max(reach.y, reach.z)) > bright_clip.w)
        color.rgb = 0.55 * mix(clamp(color.rgb, 0.0, 1.0), gloom, 0.45);
#endif
#if !BLENDED
    color.a = 1.0;
#endif
    return color;
}

vec4 shade(vec4 color, vec3 p, vec3 normal) {
#if COARSE && TWO_SIDED && !VERTEX
    color.rgb = brighten(color.rgb, gl_FrontFacing ? front_gain : back_gain);
#elif COARSE
    color.rgb = brighten(color.rgb, front_gain);
#elif LIT
    color.rgb = brighten(color.rgb, gain_of(light_at(p, normal)));
#endif
    return seen(color, p);
}
