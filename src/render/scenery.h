// What every shader knows of the pane that it draws: the view, the lights, fog and dimming. Points
// are relative to the eye. The struct is laid out as the block in shaders/scenery.glsl is.
#pragma once

#include "render/detail.h"
#include "render/programs.h"
#include "render/renderer.h"
#include "render/sight.h"

typedef struct Scenery {
    mat4s to_clip, to_bright_clip;
    vec4s viewer, pixel_right, pixel_up, viewport;
    vec4s measures;
    HalfSpace floor_plane; // Known only once the shapes have been collected.
    vec4s depth_plane, depth_range;
    vec4s fog_color, fog_range, dim_color;
    vec4s ambient, light_places[LIGHT_LIMIT], light_colors[LIGHT_LIMIT];
} Scenery;

// Returns the variant that a lit shape needs, as far as the pane decides it.
Variant scenery_fill(Scenery *scenery, const RenderJob *job, const Sight *sight);

Lighting scenery_lighting(const Scenery *scenery, Variant variant);

// What the pane is cleared to.
Color scenery_background(const RenderJob *job);
