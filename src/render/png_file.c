#include "render/png_file.h"

#include "base/memory.h"

#include <png.h>
#include <zlib.h>

static void append_bytes(png_structp png, png_bytep bytes, size_t size) {
    uint8_t **file = png_get_io_ptr(png);
    memcpy(arraddnptr(*file, size), bytes, size);
}

// libpng can fail here only by running out of memory, and then ends the program, as we would.
void *png_encode(const Image *image, size_t *size) {
    uint8_t *file = NULL;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_bytes, NULL);
    png_set_IHDR(png, info, image->width, image->height, 8,
                 image->translucent ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Rendered rows differ little from those above, so runs of zeros are most of what there is.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(png, Z_BEST_SPEED);
    png_write_info(png, info);
    if (!image->translucent) png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, image->pixels + (size_t)y * image->width * 4);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);

    *size = arrlenu(file);
    void *bytes = memory_copy(file, *size);
    arrfree(file);
    return bytes;
}
