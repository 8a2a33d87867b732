// What every shader knows of the pass: the view, the lights, fog and dimming. The struct has the
// layout of the block in shaders/pass_uniforms.glsl, which describes the fields.
#pragma once

#include "render/collect/detail.h"
#include "render/gl/light_uniforms.h"

typedef struct PassUniforms {
    mat4s to_clip, to_bright_clip;
    vec4s viewer, pixel_right, pixel_up, viewport;
    float pixel_size, line_scale, depth_to_viewer, lift_per_pixel;
    vec4s floor_plane; // Known only once the shapes have been collected.
    vec4s depth_plane, depth_range, crop;
    vec4s fog_color, fog_range, horizon, sky_rise;
    LightUniforms lights;
} PassUniforms;

// Returns the variant that a lit shape needs, as far as the pass decides it.
ShaderVariant pass_uniforms_fill(PassUniforms *uniforms, const RenderPass *pass,
                                 const Frustum *frustum, const PassShadows *shadows);

Lighting pass_uniforms_lighting(const PassUniforms *uniforms, ShaderVariant variant);
