// Encodes a picture as a PNG file, through libpng.
#pragma once

#include <stddef.h>
#include <stdint.h>

// `pixels` are as framebuffer_read gives them; their alpha is left out. Release the result with
// free.
void *png_encode(const uint8_t *pixels, int width, int height, size_t *size);
