// Encodes a picture as a PNG file, through libpng.
#pragma once

#include "world/image.h"

// The file has an alpha channel only if the image is `translucent`. Release the result with free.
void *png_encode(const Image *image, size_t *size);
