// Cameras and phones store a photo as the sensor saw it, with an Exif tag that says how to turn it.
#pragma once

#include "world/image.h"

// The tag's value, from 1 to 8. It is 1, for upright, when the bytes are not a JPEG that has one.
int jpeg_orientation(const uint8_t *bytes, size_t size);

void image_turn_upright(Image *image, int orientation);
