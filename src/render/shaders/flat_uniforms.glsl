// llvmpipe spends twenty instructions each time that a pixel reads a uniform, and one on a flat
// input. So with FLAT_UNIFORMS the vertex shader sends on the uniforms that pixels need, and in the
// fragment shader their names stand for those copies. The linker drops the copies that go unread.

#define LIGHTS (SUNS + LAMPS)
#define FLAT_LIGHTS (FLAT_UNIFORMS && LIGHTS > 0 && LIGHTS <= FLAT_LIGHT_LIMIT)

#if FLAT_UNIFORMS
flat VARYING vec3 flat_ambient, flat_ambient_up, flat_ambient_side;
flat VARYING vec3 flat_fog_color, flat_sky_rise, flat_horizon;
flat VARYING vec4 flat_fog_range, flat_depth_range;
#endif
#if FLAT_LIGHTS
flat VARYING vec4 flat_light_positions[LIGHTS];
flat VARYING vec3 flat_light_colors[LIGHTS];
#endif
#if FLAT_UNIFORMS && SHADOWS
flat VARYING vec4 flat_shadow_grid[SHADOWS], flat_shadow_levels[SHADOWS];
#endif

#if VERTEX

void send_flat_uniforms() {
#if FLAT_UNIFORMS
    flat_ambient = ambient.rgb;
    flat_ambient_up = ambient_up.rgb;
    flat_ambient_side = ambient_side.rgb;
    flat_fog_color = fog_color.rgb;
    flat_sky_rise = sky_rise.rgb;
    flat_horizon = horizon.rgb;
    flat_fog_range = fog_range;
    flat_depth_range = depth_range;
#endif
#if FLAT_LIGHTS
    for (int i = 0; i < LIGHTS; i++) {
        flat_light_positions[i] = light_positions[i];
        flat_light_colors[i] = light_colors[i].rgb;
    }
#endif
#if FLAT_UNIFORMS && SHADOWS
    for (int i = 0; i < SHADOWS; i++) {
        flat_shadow_grid[i] = shadow_grid[i];
        flat_shadow_levels[i] = shadow_levels[i];
    }
#endif
}

#elif FLAT_UNIFORMS

#define ambient flat_ambient
#define ambient_up flat_ambient_up
#define ambient_side flat_ambient_side
#define fog_color flat_fog_color
#define sky_rise flat_sky_rise
#define horizon flat_horizon
#define fog_range flat_fog_range
#define depth_range flat_depth_range
#define shadow_grid flat_shadow_grid
#define shadow_levels flat_shadow_levels
#if FLAT_LIGHTS
#define light_positions flat_light_positions
#define light_colors flat_light_colors
#endif

#endif
