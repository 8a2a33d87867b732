// The shader programs: one source, compiled for each set of features when that is first drawn. A
// software rasteriser pays for every instruction, and every driver for every program, so neither a
// feature nor a program that is not in use costs anything. Zeroed Programs are empty.
#pragma once

#include "base/error.h"

#include <glad/gl.h>

// Each is a macro of the same name, less its prefix, in the shaders.
typedef enum Feature {
    FEATURE_LIT = 1 << 0,
    FEATURE_WIREFRAME = 1 << 1,
    FEATURE_ROTATED = 1 << 2,
    FEATURE_BALL = 1 << 3, // A sprite of a sphere, not of a cube.
    FEATURE_TWO_SIDED = 1 << 4,
    FEATURE_CHECKER = 1 << 5,
    FEATURE_IMAGE = 1 << 6,
    FEATURE_GRID = 1 << 7,
    FEATURE_BLENDED = 1 << 8,
    FEATURE_MULTISAMPLED = 1 << 9,
    FEATURE_FOG = 1 << 10,
    FEATURE_DIM = 1 << 11,
    FEATURE_DEPTH = 1 << 12,
    FEATURE_TINTED = 1 << 13,  // Some light is not white.
    FEATURE_RANGED = 1 << 14,  // Some lamp fades with distance.
    FEATURE_GLARING = 1 << 15, // The lights add up to more than 1.
    FEATURE_COARSE = 1 << 16,  // Lit at the vertices.
    FEATURE_LATHE = 1 << 17,   // A sprite of a cylinder or a cone.
    FEATURE_POINTED = 1 << 18, // Of a cone.
} Feature;

typedef struct Variant {
    uint32_t features;
    uint8_t form; // A Form.
    uint8_t suns, lamps;
} Variant;

typedef struct Program {
    Variant variant;
    GLuint name;
    GLint first, origin, pattern_turns, checker; // Uniforms' locations.
} Program;

typedef struct Programs {
    Program *all; // An array.
} Programs;

// Where every program looks for things.
enum { UNIT_IMAGE, UNIT_RECORDS };
enum { BINDING_SCENERY };

// The pointer lasts until the next call.
const Program *programs_use(Programs *programs, Variant variant, Error *error);

void programs_free(Programs *programs);
