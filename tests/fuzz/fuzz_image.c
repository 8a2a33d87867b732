// Any file is either refused or decoded. So that the decoders are reached with no corpus, the bytes
// are also tried as damage to a sound PNG and a sound JPEG.
#include "base/memory.h"
#include "world/image.h"

#include <stb_image_write.h>
#include <string.h>

enum { SIDE = 17, ROOM = 1 << 14 };

static void open_file(const uint8_t *bytes, size_t size) {
    Image image;
    Error error;
    if (image_open(&image, (ImageFile){"file", bytes, .size = size}, NULL, ROOM, &error))
        image_free(&image);
}

static void append(void *file, void *bytes, int size) {
    memcpy(arraddnptr(*(uint8_t **)file, size), bytes, size);
}

// Each three bytes of the damage are a place and what to put there.
static void open_damaged(uint8_t *file, const uint8_t *damage, size_t size) {
    for (size_t at = 0; file && at + 3 <= size; at += 3)
        file[(damage[at] << 8 | damage[at + 1]) % arrlen(file)] = damage[at + 2];
    open_file(file, arrlenu(file));
    arrfree(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint8_t pixels[SIDE * SIDE * 3], *png = NULL, *jpeg = NULL;
    for (size_t i = 0; i < sizeof pixels; i++) pixels[i] = (uint8_t)(i * i / 64);
    stbi_write_png_to_func(append, &png, SIDE, SIDE, 3, pixels, 0);
    stbi_write_jpg_to_func(append, &jpeg, SIDE, SIDE, 3, pixels, 50);
    open_file(bytes, size);
    open_damaged(png, bytes, size);
    open_damaged(jpeg, bytes, size);
    return 0;
}
