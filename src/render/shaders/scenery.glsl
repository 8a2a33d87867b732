// Comes first in both stages of every program: what is known of the pane, and how a surface's
// colour becomes a pixel's. Points are relative to the eye, and colours are sRGB.

layout(std140) uniform Scenery {
    mat4 to_clip;
    mat4 to_bright_clip; // Of the camera whose frustum is not dimmed.
    vec4 viewer;         // Where the rays meet: a point, or with w = 0 a direction.
    vec4 pixel_right;    // One pixel's step, taken back through to_clip.
    vec4 pixel_up;
    vec4 viewport;       // Its centre and half its size, in the framebuffer's pixels.
    // Metres a pixel where w is 1; the scale of lines; the depth gained on the way to the viewer;
    // and the clip z gained by coming nearer by a pixel's width.
    vec4 measures;
    vec4 depth_plane;
    vec4 depth_range;
    vec4 fog_color;
    vec4 fog_range; // Where it starts, and how much thicker it gets in a metre.
    vec4 dim_color;
    vec4 ambient;
    vec4 light_places[8]; // The way to each sun; then each lamp's place and 1 / range^2.
    vec4 light_colors[8];
};

// White light takes a third of the arithmetic.
#if TINTED
#define Light vec3
#define LIGHT(color) color.rgb
#else
#define Light float
#define LIGHT(color) color.r
#endif

vec3 to_viewer(vec3 p) {
    return viewer.xyz - p * viewer.w;
}

// A colour under so much linear light. Above its dark end sRGB is a power law shifted by 0.055, so
// only the light need be raised to the power 1 / 2.4, for which a cubic in its square root serves.
vec3 illuminate(vec3 color, Light light) {
    Light root = sqrt(light);
    Light gain = root * (1.36 + root * (0.21 * root - 0.57));
    return color * gain + (0.055 * min(gain, 1.0) - 0.055);
}

// `normal` has length 1.
Light light_at(vec3 p, vec3 normal) {
    Light light = LIGHT(ambient);
    for (int i = 0; i < SUNS; i++)
        light += LIGHT(light_colors[i]) * max(dot(normal, light_places[i].xyz), 0.0);
    for (int i = SUNS; i < SUNS + LAMPS; i++) {
        vec3 to_lamp = light_places[i].xyz - p;
        float squared = dot(to_lamp, to_lamp);
        float share = max(dot(normal, to_lamp) * inversesqrt(squared), 0.0);
#if RANGED
        float left = max(1.0 - squared * light_places[i].w, 0.0);
        share *= left * left;
#endif
        light += LIGHT(light_colors[i]) * share;
    }
    return light;
}

// Applies whatever lies between a surface and the picture.
vec3 seen(vec3 color, vec3 p) {
#if DEPTH
    color = vec3(log2(max(dot(depth_plane.xyz, p) + depth_plane.w, 1.0)) * depth_range.x);
#endif
#if FOG
    float thickness = clamp((length(p) - fog_range.x) * fog_range.y, 0.0, 1.0);
    color = mix(clamp(color, 0.0, 1.0), fog_color.rgb, thickness);
#endif
#if DIM
    vec4 clip = to_bright_clip * vec4(p, 1.0);
    vec3 reach = abs(clip.xyz);
    if (max(reach.x, max(reach.y, reach.z)) > clip.w)
        color = 0.55 * mix(clamp(color, 0.0, 1.0), dim_color.rgb, 0.45);
#endif
    return color;
}

vec4 shade(vec4 color, vec3 p, vec3 normal) {
#if LIT
    color.rgb = illuminate(color.rgb, light_at(p, normal));
#endif
#if !BLENDED
    color.a = 1.0;
#endif
    return vec4(seen(color.rgb, p), color.a);
}
