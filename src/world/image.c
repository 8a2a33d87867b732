#include "world/image.h"

#include "base/memory.h"
#include "base/text.h"
#include "math/hash.h"
#include "world/jpeg.h"

#include <limits.h>
#include <webp/decode.h>

// stb_image grows its buffer for as long as a PNG's data inflates, whatever the picture's size. Its
// allocator takes no context, so the bound for the file being decoded is kept for each thread.
static _Thread_local size_t growth_limit;

// A private build with only the two decoders: the packaged library has every format turned on, and
// some of the others are not safe on files from strangers.
#ifndef __clang_analyzer__
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MALLOC(size) calloc(1, size) // A damaged file must not show what memory held before.
#define STBI_REALLOC(memory, size) ((size) <= growth_limit ? realloc(memory, size) : NULL)
#define STBI_FREE free
#pragma GCC diagnostic ignored "-Wunused-function" // stb_image leaves some undefined.
#ifdef __clang__ // On an empty PNG chunk stb_image adds 0 to NULL, which does no harm.
#pragma clang attribute push(                                                                      \
    __attribute__((no_sanitize("pointer-overflow", "nonnull-attribute"))), apply_to = function)
#endif
#include <stb_image.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

enum {
    JPEG_SCAN_LIMIT = 100,       // Each costs a pass over the picture. Encoders write about ten.
    JPEG_PIXELS_PER_BYTE = 1024, // Twice what a blank picture reaches, at a bit for each 8 x 8.
};

#define PNG_SIGNATURE "\x89PNG"
#define JPEG_SIGNATURE "\xff\xd8"

static bool has_signature(ImageFile file, size_t at, const char *signature) {
    return at + strlen(signature) <= file.size &&
           memcmp(file.bytes + at, signature, strlen(signature)) == 0;
}

static bool is_webp(ImageFile file) {
    return has_signature(file, 0, "RIFF") && has_signature(file, 8, "WEBP");
}

bool image_has_known_format(ImageFile file) {
    return has_signature(file, 0, PNG_SIGNATURE) || has_signature(file, 0, JPEG_SIGNATURE) ||
           is_webp(file);
}

// Names the file's real format, since pictures from the web often have the wrong extension.
static bool refuse_format(ImageFile file, Error *error) {
    static const struct {
        size_t at;
        const char *signature, *name;
    } formats[] = {{1, "KTX", "a KTX"},  {4, "ftypavi", "an AVIF"}, {4, "ftyphei", "a HEIC"},
                   {0, "GIF8", "a GIF"}, {0, "BM", "a BMP"},        {0, "II*", "a TIFF"}};
    if (file.size == 0) return error_set(error, "'%s' is empty", file.name);
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (has_signature(file, formats[i].at, formats[i].signature))
            return error_set(error, "'%s' is %s image: save it as a PNG or JPEG", file.name,
                             formats[i].name);
    }
    return error_set(error, "'%s' is not a PNG, JPEG or WebP image", file.name);
}

static bool refuse_damaged(ImageFile file, const char *reason, Error *error) {
    if (!reason || !reason[0]) reason = "bad data";
    return error_set(error, "'%s' is cut short, damaged or of an unusual kind (%s): save it again",
                     file.name, reason);
}

static bool check_size(const char *name, const Image *image, size_t room, Error *error) {
    int width = image->width, height = image->height;
    if (width > IMAGE_SIDE_LIMIT || height > IMAGE_SIDE_LIMIT)
        return error_set(error, "'%s' is %d x %d pixels: the limit is 16,384 a side", name, width,
                         height);
    if ((size_t)width * height > room)
        return error_set(error, "'%s' is one texture too many: together they may take 2 GiB", name);
    return true;
}

static int big_endian(const uint8_t *bytes) {
    return (bytes[0] & 127) << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static bool read_size(ImageFile file, Image *image) {
    // stb_image will not tell the size of a PNG that is very large.
    if (file.size >= 24 && has_signature(file, 0, PNG_SIGNATURE) &&
        has_signature(file, 12, "IHDR")) {
        image->width = big_endian(file.bytes + 16);
        image->height = big_endian(file.bytes + 20);
        return true;
    }
    return stbi_info_from_memory(file.bytes, (int)file.size, &image->width, &image->height, NULL);
}

// `orientation` is the value of the Exif tag.
static void turn_upright(Image *image, int orientation) {
    bool transposed = orientation >= 5;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    size_t width = transposed ? image->height : image->width;
    size_t height = transposed ? image->width : image->height;
    uint8_t *upright = memory_new(width * height, 4);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            size_t column = transposed ? y : x, row = transposed ? x : y;
            if (from_right) column = image->width - 1 - column;
            if (from_bottom) row = image->height - 1 - row;
            memcpy(upright + 4 * (y * width + x), image->pixels + 4 * (row * image->width + column),
                   4);
        }
    }
    free(image->pixels);
    image->pixels = upright;
    image->width = (int)width;
    image->height = (int)height;
}

static bool decode_webp(Image *image, ImageFile file, size_t room, Error *error) {
    if (!WebPGetInfo(file.bytes, file.size, &image->width, &image->height))
        return refuse_damaged(file, "bad header", error);
    if (!check_size(file.name, image, room, error)) return false;
    size_t size = (size_t)4 * image->width * image->height;
    image->pixels = memory_new(size, 1);
    if (WebPDecodeRGBAInto(file.bytes, file.size, image->pixels, size, 4 * image->width))
        return true;
    free(image->pixels);
    return refuse_damaged(file, NULL, error);
}

static bool decode_png_or_jpeg(Image *image, ImageFile file, size_t room, Error *error) {
    bool is_jpeg = has_signature(file, 0, JPEG_SIGNATURE);
    if (file.size > INT_MAX) return error_set(error, "'%s' is too large a file", file.name);
    JpegInfo info =
        is_jpeg ? jpeg_inspect(file.bytes, file.size) : (JpegInfo){true, true, .orientation = 1};
    if (!info.tables_are_valid) return refuse_damaged(file, "bad or missing tables", error);
    if (!info.is_whole) return refuse_damaged(file, "no end", error);
    if (!read_size(file, image)) return refuse_damaged(file, "bad header", error);
    if (!check_size(file.name, image, room, error)) return false;
    size_t count = (size_t)image->width * image->height;
    if (info.scans > JPEG_SCAN_LIMIT) return refuse_damaged(file, "over 100 scans", error);
    if (is_jpeg && count / JPEG_PIXELS_PER_BYTE > file.size)
        return refuse_damaged(file, "too little data for its size", error);

    // The buffers double as they grow. They hold the file, or up to 9 bytes for each pixel.
    growth_limit = 2 * (file.size + 9 * count) + 65536;
    image->pixels =
        stbi_load_from_memory(file.bytes, (int)file.size, &image->width, &image->height, NULL, 4);
    if (!image->pixels) {
        const char *reason = stbi_failure_reason();
        if (!is_jpeg && reason && text_equal(reason, "outofmem"))
            reason = "too much data for its size";
        return refuse_damaged(file, reason, error);
    }

    if (info.orientation != 1) turn_upright(image, info.orientation);
    return true;
}

static bool decode(Image *image, ImageFile file, size_t room, Error *error) {
    if (!image_has_known_format(file)) return refuse_format(file, error);
    if (!(is_webp(file) ? decode_webp : decode_png_or_jpeg)(image, file, room, error)) return false;
    size_t count =
        has_signature(file, 0, JPEG_SIGNATURE) ? 0 : (size_t)image->width * image->height;
    for (size_t i = 0; i < count && !image->translucent; i++) {
        if (file.opaque) image->pixels[4 * i + 3] = 255;
        image->translucent = image->pixels[4 * i + 3] < 255;
    }
    image->owners = memory_new(1, sizeof *image->owners);
    return true;
}

bool image_open(Image *image, ImageFile file, const Image *known, size_t room, Error *error) {
    uint64_t revision = hash_bytes(file.opaque, file.bytes, file.size);
    ptrdiff_t same = images_find(known, revision);
    *image = same < 0 ? (Image){.revision = revision} : known[same];
    if (!(same < 0 ? decode(image, file, room, error) : check_size(file.name, image, room, error)))
        return false;
    atomic_fetch_add(image->owners, 1);
    return true;
}

void image_free(Image *image) {
    if (atomic_fetch_sub(image->owners, 1) > 1) return;
    free(image->owners);
    free(image->pixels);
}

Image *images_share(const Image *images) {
    Image *shared = NULL;
    for (ptrdiff_t i = 0; i < arrlen(images); i++) {
        atomic_fetch_add(images[i].owners, 1);
        arrput(shared, images[i]);
    }
    return shared;
}

void images_free(Image *images) {
    for (ptrdiff_t i = 0; i < arrlen(images); i++) image_free(&images[i]);
    arrfree(images);
}

ptrdiff_t images_find(const Image *images, uint64_t revision) {
    ptrdiff_t i = arrlen(images) - 1;
    while (i >= 0 && images[i].revision != revision) i--;
    return i;
}
