// What shaders know of a pass's lights and shadows. The struct has the layout of the last part of
// the block in shaders/pass_uniforms.glsl, which describes the fields.
#pragma once

#include "render/gl/programs.h"
#include "render/shadow/shadow_maps.h"

typedef struct LightUniforms {
    vec4s ambient, ambient_up, ambient_side;
    vec4s positions[LIGHT_LIMIT], colors[LIGHT_LIMIT];
    mat4s to_sun[SHADOW_SUN_LIMIT];
    vec4s shadow_scale[SHADOW_SUN_LIMIT], shadow_grid[SHADOW_SUN_LIMIT],
        shadow_levels[SHADOW_SUN_LIMIT];
} LightUniforms;

// The suns whose shadows a pass shows, with their maps up to date.
typedef struct PassShadows {
    int count;
    const Light *suns[SHADOW_SUN_LIMIT];
    const ShadowMaps *maps[SHADOW_SUN_LIMIT];
} PassShadows;

// Fills zeroed uniforms, and adds to a variant what the lights need.
void light_uniforms_fill(LightUniforms *uniforms, ShaderVariant *variant, const RenderPass *pass,
                         const Frustum *frustum, const PassShadows *shadows);
