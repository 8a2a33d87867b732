// Comes first in both stages of every program: what is known of the pass. Points are relative to
// the eye, and colours are sRGB.

layout(std140) uniform PassUniforms {
    mat4 to_clip;
    mat4 to_bright_clip; // Of the camera whose frustum is not dimmed.
    vec4 viewer;         // Where the rays meet: a point, or with w = 0 a direction.
    vec4 pixel_right;    // One pixel's step, taken back through to_clip.
    vec4 pixel_up;
    vec4 viewport;       // Its centre and half its size, in the framebuffer's pixels.
    float pixel_size;    // In metres, where w is 1.
    float line_scale;
    float depth_to_viewer; // Window depth gained, times w, over the whole way to the viewer.
    float lift_per_pixel;  // Clip z gained by coming nearer by a pixel's width.
    vec4 floor_plane; // Gives a point's height over the floor, as a fraction of the viewer's.
    vec4 depth_plane; // These two are for the depth view: see fill_depth in pass_uniforms.c.
    vec4 depth_range;
    vec4 crop; // Its x is that of RenderPass.
    vec4 fog_color;
    // Where it starts, and how much thicker it gets in a metre. A ray rises by z times the rise from
    // the eye, plus w.
    vec4 fog_range;
    vec4 horizon;
    vec4 sky_rise; // The colour straight up, less the horizon's.

    vec4 ambient; // These three are in linear light: see light_uniforms.c.
    vec4 ambient_up;
    vec4 ambient_side;
    vec4 light_positions[LIGHT_LIMIT]; // Towards each sun; then each lamp, and its 1 / range^2.
    vec4 light_colors[LIGHT_LIMIT];
    // The rest is for the suns that cast shadows, which come first: see shadow.glsl.
    mat4 to_sun[SHADOW_SUN_LIMIT];       // To sun space, from the focus and the maps' near plane.
    vec4 shadow_scale[SHADOW_SUN_LIMIT]; // From there to a place; and the finest texel in metres.
    // The focus in widths of the finest map; a texel in widths; and a bias in depth.
    vec4 shadow_grid[SHADOW_SUN_LIMIT];
    // The bounds on a place's w; the finest cascade's layer; and how many layers there are.
    vec4 shadow_levels[SHADOW_SUN_LIMIT];
};

vec3 rotate(vec4 rotation, vec3 v) {
#if ROTATED
    vec3 across = 2.0 * cross(rotation.xyz, v);
    v += rotation.w * across + cross(rotation.xyz, across);
#endif
    return v;
}

vec3 unrotate(vec4 rotation, vec3 v) {
    return rotate(vec4(-rotation.xyz, rotation.w), v);
}

vec3 to_viewer(vec3 p) {
    return viewer.xyz - p * viewer.w;
}
