// What colours a shape's surface: a checkerboard, which is worked out as it is drawn, or an image.
#pragma once

#include "base/option.h"
#include "world/shape.h"

typedef enum TextureKind { TEXTURE_CHECKER, TEXTURE_IMAGE } TextureKind;

typedef enum TextureWrap { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR } TextureWrap;

// How an image is read. Zeroed, it repeats and is smooth.
typedef struct Sampler {
    uint8_t wrap_u, wrap_v; // TextureWraps.
    bool nearest;           // Magnified pixels are sharp squares.
    uint8_t unused;
} Sampler;

// A plain value with no padding, so that equal textures have equal bytes.
typedef struct Texture {
    TextureKind kind;
    float repeats;  // Squares of a checker, or copies of an image, along each side of a face.
    Rgba colors[2]; // Of a checker. The first is at the corner where u and v are 0.
    uint32_t image; // An index into the world's images.
    Sampler sampler;
} Texture;

typedef struct CheckerOptions {
    int squares;
    Color color, other_color;
} CheckerOptions;

extern const OptionTable checker_options;

Texture texture_checker(const CheckerOptions *checker);
