#include "base/memory.h"
#include "support/testing.h"
#include "world/image.h"

#include <stb_image_write.h>

enum { WIDTH = 32, HEIGHT = 16, ROOM = 1 << 20 };

static void append(void *file, void *bytes, int size) {
    memcpy(arraddnptr(*(uint8_t **)file, size), bytes, size);
}

// Red grows to the right, and green downwards.
static uint8_t *encode(char format, uint8_t alpha) {
    uint8_t pixels[HEIGHT][WIDTH][4], *file = NULL;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            memcpy(pixels[y][x], (uint8_t[]){8 * x, 16 * y, 7, alpha}, 4);
    if (format == 'p') stbi_write_png_to_func(append, &file, WIDTH, HEIGHT, 4, pixels, 0);
    if (format == 'j') stbi_write_jpg_to_func(append, &file, WIDTH, HEIGHT, 4, pixels, 95);
    if (format == 'b') stbi_write_bmp_to_func(append, &file, WIDTH, HEIGHT, 4, pixels);
    return file;
}

static ImageFile file_of(const uint8_t *bytes) {
    return (ImageFile){"wall.png", bytes, .size = arrlenu(bytes)};
}

TEST(a_png_comes_out_exactly_with_its_top_row_first) {
    for (int alpha = 254; alpha <= 255; alpha++) {
        uint8_t *file = encode('p', alpha);
        Image image;
        Error error;
        assert_ok(image_open(&image, file_of(file), NULL, ROOM, &error), &error);
        assert_true(image.width == WIDTH && image.height == HEIGHT);
        assert_memory_equal(image.pixels + 4 * (3 * WIDTH + 5), ((uint8_t[]){40, 48, 7, alpha}), 4);
        assert_int_equal(image.translucent, alpha < 255);
        image_free(&image);
        arrfree(file);
    }
}

// Which stored corner a pixel came from: 1 for the right, plus 2 for the bottom.
static int stored_corner(const uint8_t *pixel) {
    return (pixel[0] > 128) + 2 * (pixel[1] > 128);
}

TEST(a_photo_is_turned_as_its_exif_tag_says) {
    // For each value in the Exif standard, the stored corners that show at top left and top right.
    static const int corners[9][2] = {{0},    {0, 1}, {1, 0}, {3, 2}, {2, 3},
                                      {0, 2}, {2, 0}, {3, 1}, {1, 3}};
    for (int i = 2; i < 18; i++) {
        int orientation = i / 2;
        char big[] = "\xff\xe1\0\036Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0";
        char little[] =
            "\xff\xe1\0\036Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0?\0\0\0";
        big[29] = little[28] = (char)orientation;
        uint8_t *file = encode('j', 255);
        arrinsn(file, 2, 32);
        memcpy(file + 2, i % 2 ? big : little, 32);
        Image image;
        Error error;
        assert_ok(image_open(&image, file_of(file), NULL, ROOM, &error), &error);
        assert_int_equal(image.width, orientation < 5 ? WIDTH : HEIGHT);
        assert_int_equal(stored_corner(image.pixels), corners[orientation][0]);
        assert_int_equal(stored_corner(image.pixels + 4 * (image.width - 1)),
                         corners[orientation][1]);
        image_free(&image);
        arrfree(file);
    }
}

static void assert_refused(const uint8_t *bytes, size_t size, size_t room, const char *reason) {
    Image image;
    Error error;
    assert_false(
        image_open(&image, (ImageFile){"wall.png", bytes, .size = size}, NULL, room, &error));
    assert_contains(error.message, "'wall.png'");
    assert_contains(error.message, reason);
}

TEST(other_formats_and_cut_files_are_refused) {
    uint8_t *bmp = encode('b', 255), *png = encode('p', 255), *jpeg = encode('j', 255);
    assert_refused(bmp, arrlen(bmp), ROOM, "is a BMP image: save it as a PNG or JPEG");
    assert_refused((const uint8_t *)"RIFF....WEBPVP8 ", 16, ROOM, "cut short");
    assert_refused((const uint8_t *)"<html>", 6, ROOM, "not a PNG, JPEG or WebP");
    assert_refused(png, 0, ROOM, "is empty");
    for (ptrdiff_t size = 4; size < arrlen(png) - 20; size++)
        assert_refused(png, size, ROOM, "cut short");
    for (ptrdiff_t size = 2; size < arrlen(jpeg); size++)
        assert_refused(jpeg, size, ROOM, "cut short");
    arrfree(bmp);
    arrfree(png);
    arrfree(jpeg);
}

TEST(a_jpeg_table_of_more_than_256_codes_is_refused_wherever_it_is) {
    enum { CODES = 2 * 255, LENGTH = 2 + 17 + CODES };
    uint8_t table[2 + LENGTH] = {0xff, 0xc4, LENGTH >> 8, LENGTH & 255, [19] = 255, 255};
    for (int at_end = 0; at_end <= 1; at_end++) {
        uint8_t *file = encode('j', 255);
        size_t place = at_end ? arrlenu(file) - 2 : 2;
        arrinsn(file, place, sizeof table);
        memcpy(file + place, table, sizeof table);
        assert_refused(file, arrlenu(file), ROOM, "tables");
        arrfree(file);
    }
}

TEST(a_known_file_shares_its_pixels_which_outlive_their_first_owner) {
    uint8_t *opaque = encode('p', 255), *clear = encode('p', 0);
    Image *known = NULL, same, other;
    Error error;
    assert_ok(image_open(arraddnptr(known, 1), file_of(opaque), NULL, ROOM, &error), &error);
    assert_ok(image_open(&same, file_of(opaque), known, ROOM, &error), &error);
    assert_ptr_equal(same.pixels, known[0].pixels);
    assert_false(image_open(&other, file_of(opaque), known, WIDTH * HEIGHT - 1, &error));
    assert_ok(image_open(&other, file_of(clear), known, ROOM, &error), &error);
    images_free(known);
    assert_true(same.pixels[3] == 255 && other.pixels[3] == 0);
    image_free(&same);
    image_free(&other);
    arrfree(opaque);
    arrfree(clear);
}

TEST(size_limits_are_applied_to_the_header_alone) {
    uint8_t *png = encode('p', 255);
    assert_refused(png, 33, WIDTH * HEIGHT - 1, "2 GiB");
    memcpy(png + 16, (uint8_t[]){0, 0, 0x40, 1}, 4);
    assert_refused(png, 33, ROOM, "16385 x 16 pixels: the limit is 16,384");
    memcpy(png + 16, (uint8_t[]){0, 1, 0, 0, 0, 1, 0, 0}, 8);
    assert_refused(png, 33, ROOM, "65536 x 65536");
    arrfree(png);
}

TEST(a_png_that_inflates_far_past_its_size_is_refused) {
    enum { SIDE = 512 };
    uint8_t *black = memory_new((size_t)SIDE * SIDE, 4), *png = NULL;
    stbi_write_png_to_func(append, &png, SIDE, SIDE, 4, black, 0);
    memcpy(png + 16, (uint8_t[]){0, 0, 0, 1, 0, 0, 0, 1}, 8);
    assert_refused(png, arrlenu(png), ROOM, "too much data for its size");
    arrfree(png);
    free(black);
}

TEST(a_small_jpeg_cannot_ask_for_much_work) {
    static const uint8_t scan[] = {0xff, 0xda, 0, 8, 1, 1, 0, 0, 63, 0};
    uint8_t *jpeg = encode('j', 255), *frame = memmem(jpeg, arrlenu(jpeg), "\xff\xc0", 2);
    memcpy(frame + 5, (uint8_t[]){0x10, 0, 0x10, 0}, 4);
    assert_refused(jpeg, arrlenu(jpeg), 1 << 24, "too little data for its size");
    for (int i = 0; i < 100; i++) {
        size_t end = arrlenu(jpeg) - 2;
        arrinsn(jpeg, end, sizeof scan);
        memcpy(jpeg + end, scan, sizeof scan);
    }
    assert_refused(jpeg, arrlenu(jpeg), 1 << 24, "over 100 scans");
    arrfree(jpeg);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_comes_out_exactly_with_its_top_row_first),
        cmocka_unit_test(a_photo_is_turned_as_its_exif_tag_says),
        cmocka_unit_test(other_formats_and_cut_files_are_refused),
        cmocka_unit_test(a_jpeg_table_of_more_than_256_codes_is_refused_wherever_it_is),
        cmocka_unit_test(a_known_file_shares_its_pixels_which_outlive_their_first_owner),
        cmocka_unit_test(size_limits_are_applied_to_the_header_alone),
        cmocka_unit_test(a_png_that_inflates_far_past_its_size_is_refused),
        cmocka_unit_test(a_small_jpeg_cannot_ask_for_much_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
