// The shader programs. The sources in shaders/ are compiled for each set of features,
// since a software rasteriser pays for every instruction. Zeroed ShaderPrograms are empty.
#pragma once

#include "base/error.h"

#include <glad/gl.h>

// Each is a macro of the same name, less its prefix, in the shaders.
typedef enum ShaderFeature {
    FEATURE_LIT = 1 << 0,
    FEATURE_WIREFRAME = 1 << 1,
    FEATURE_ROTATED = 1 << 2,
    FEATURE_SPHERE = 1 << 3, // A sprite of a sphere, not of a cube.
    FEATURE_TWO_SIDED = 1 << 4,
    FEATURE_CHECKER = 1 << 5,
    FEATURE_IMAGE = 1 << 6,
    FEATURE_GRID = 1 << 7,
    FEATURE_BLENDED = 1 << 8,
    FEATURE_MULTISAMPLED = 1 << 9,
    FEATURE_FOG = 1 << 10,
    FEATURE_DIM = 1 << 11,
    FEATURE_DEPTH = 1 << 12,
    FEATURE_TINTED = 1 << 13,     // Some light is not white.
    FEATURE_RANGED = 1 << 14,     // Some lamp fades with distance.
    FEATURE_OVERBRIGHT = 1 << 15, // The lights add up to more than 1.
    FEATURE_VERTEX_LIT = 1 << 16, // Lit at the vertices.
    FEATURE_CIRCULAR = 1 << 17,   // A sprite of a cylinder or a cone.
    FEATURE_CONE = 1 << 18,       // With CIRCULAR: of a cone.
    FEATURE_MASKED = 1 << 19,
    FEATURE_EMISSIVE = 1 << 20,
    FEATURE_EMISSION_IMAGE = 1 << 21,
    FEATURE_CASTER = 1 << 22, // Only depth is wanted.
    FEATURE_DITHERED = 1 << 23,
    FEATURE_SKY_FOG = 1 << 24, // With FOG: its colour is the sky's, which varies.
    FEATURE_FLAT_UNIFORMS = 1 << 25,
    FEATURE_HARD_SHADOWS = 1 << 26, // A pixel reads the shadow map once.
    FEATURE_WEDGE = 1 << 27,        // A sliver is one triangle.
} ShaderFeature;

typedef struct ShaderVariant {
    uint32_t features;
    uint8_t method; // A DrawMethod.
    uint8_t suns, lamps;
    uint8_t shadows; // How many of the suns cast them.
} ShaderVariant;

typedef struct ShaderProgram {
    ShaderVariant variant;
    GLuint name;
    bool is_ready; // It has linked, and the rest is known.
    GLint first, origin, pattern_periods, checker, alpha_cutoff, emission; // Uniforms' locations.
} ShaderProgram;

typedef struct ShaderPrograms {
    ShaderProgram *all; // An array.
} ShaderPrograms;

// The texture units and the uniform buffer binding of every program.
enum { UNIT_IMAGE, UNIT_INSTANCES, UNIT_EMISSION, UNIT_SHADOWS /* and on, one for each sun */ };
enum { BINDING_PASS_UNIFORMS };

// Starts to compile the variant if it is new, and does not wait: a GPU's driver does that on
// threads of its own. The pointer lasts until the next call.
ShaderProgram *programs_prepare(ShaderPrograms *programs, ShaderVariant variant);

// The same, but waits for the program and makes it current.
const ShaderProgram *programs_use(ShaderPrograms *programs, ShaderVariant variant, Error *error);

void programs_free(ShaderPrograms *programs);
