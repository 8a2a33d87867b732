// What every shader knows of the pane that it draws: the view, the lights, fog and dimming. Points
// are relative to the eye. The struct is laid out as the block in shaders/scenery.glsl is.
#pragma once

#include "render/detail.h"
#include "render/frustum.h"
#include "render/programs.h"
#include "render/renderer.h"

typedef struct PaneUniforms {
    mat4s to_clip, to_bright_clip;
    vec4s viewer, pixel_right, pixel_up, viewport;
    vec4s measures;
    HalfSpace floor_plane; // Known only once the shapes have been collected.
    vec4s depth_plane, depth_range;
    vec4s fog_color, fog_range, dim_color;
    vec4s ambient, light_places[LIGHT_LIMIT], light_colors[LIGHT_LIMIT];
} PaneUniforms;

// Returns the variant that a lit shape needs, as far as the pane decides it.
Variant pane_uniforms_fill(PaneUniforms *pane_uniforms, const RenderJob *job, const Frustum *sight);

Lighting pane_uniforms_lighting(const PaneUniforms *pane_uniforms, Variant variant);

// What the pane is cleared to.
Color pane_uniforms_background(const RenderJob *job);
