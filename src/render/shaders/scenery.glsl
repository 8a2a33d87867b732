// Comes first in both stages of every program: what is known of the pane. Points are relative to
// the eye, and colours are sRGB.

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
    vec4 floor_plane; // Gives a point's height over the floor, as a part of the viewer's.
    vec4 depth_plane;
    vec4 depth_range;
    vec4 fog_color;
    vec4 fog_range; // Where it starts, and how much thicker it gets in a metre.
    vec4 dim_color;
    vec4 ambient;
    vec4 light_places[LIGHT_LIMIT]; // The way to each sun; then each lamp's place and 1 / range^2.
    vec4 light_colors[LIGHT_LIMIT];
};

vec3 turn(vec4 rotation, vec3 v) {
#if ROTATED
    vec3 across = 2.0 * cross(rotation.xyz, v);
    v += rotation.w * across + cross(rotation.xyz, across);
#endif
    return v;
}

vec3 unturn(vec4 rotation, vec3 v) {
    return turn(vec4(-rotation.xyz, rotation.w), v);
}

vec3 to_viewer(vec3 p) {
    return viewer.xyz - p * viewer.w;
}
