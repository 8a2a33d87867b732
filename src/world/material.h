// What a model's file says about a surface, beyond the colour and texture that any Shape has. A
// plain value. Zeroed, it gives off no light and is seen from both sides.
#pragma once

#include "world/texture.h"

typedef struct Material {
    vec3s emission;          // Linear light, added after shading. It may exceed 1.
    bool has_emission_image; // Whether an opaque image multiplies `emission`.
    uint32_t emission_image; // An index into the world's images.
    Sampler emission_sampler;
    float alpha_cutoff; // Above 0, a mask: less alpha than this is a hole, and the rest is opaque.
    bool one_sided;     // Back faces are not drawn. They still collide and cast shadows.
} Material;
