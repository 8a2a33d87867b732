// Lights, the sky and fog. A lit surface shows, in linear light, its colour times the sum over the
// lights of
//
//     color * intensity * (ambient + (1 - ambient) * max(0, normal . to_light) * falloff)
//
// so one that faces a default light shows exactly its own colour. `falloff` is 1 for a range of 0,
// and otherwise (1 - (distance / range)^2)^2 out to the range. For a sun it is 0 in shadow and
// otherwise 1, and the ambient part varies with the normal, as light from a sky and a ground does.
#pragma once

#include "base/option.h"

enum { LIGHT_LIMIT = 8 };

typedef enum LightKind { LIGHT_AT_CAMERA, LIGHT_SUN, LIGHT_POINT, LIGHT_KIND_COUNT } LightKind;

typedef struct Light {
    LightKind kind;
    Color color;
    double intensity;
    double ambient;
    Vec3 position;  // Of a point light; of one at the camera, once world_place_lights has run.
    Vec3 direction; // The way that a sun's light travels, of any length.
    double range;
    bool shadows; // Of a sun.
} Light;

// What is behind everything. It is `horizon` level with the eye and below, and `top` straight up;
// a plain background has the same colour for both.
typedef struct Sky {
    Color top, horizon;
} Sky;

static inline bool sky_is_plain(Sky sky) {
    return color_same_rgb(sky.top, sky.horizon);
}

// Fog hides nothing nearer than `near` and everything beyond `far`, by distance from the eye.
typedef struct Fog {
    bool enabled;
    Color color; // If it is the horizon's, the fog takes the sky's colour in every direction.
    double near, far;
} Fog;

extern const OptionTable light_options[LIGHT_KIND_COUNT];
extern const OptionTable sky_options, fog_options;

Light light_default(LightKind kind);
