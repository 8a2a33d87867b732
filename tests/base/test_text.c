#include "base/text.h"
#include "support/testing.h"

TEST(only_bytes_that_are_not_utf8_are_replaced) {
    char text[] =
        "é€😀 \xE9 \x80\x80 \xC0\xAF \xED\xA0\x80 \xF4\x90\x80\x80 \xF8\x90\x80\x80 \xE2\x82";
    text_repair_utf8(text);
    assert_string_equal(text, "é€😀 ? ?? ?? ??? ???? ???? ??");
}

TEST(text_is_cut_between_characters) {
    char buffer[5];
    assert_false(text_copy(buffer, sizeof buffer, "café"));
    assert_string_equal(buffer, "caf");
    assert_false(text_format(buffer, sizeof buffer, "%s", "éé!"));
    assert_string_equal(buffer, "éé");
}

TEST(an_error_can_wrap_its_own_message) {
    Error error;
    error_at(&error, "a.lua", 3, "inner");
    error_at(&error, error.file, error.line, "outer: %s", error.message);
    assert_string_equal(error.message, "outer: inner");
    assert_string_equal(error.file, "a.lua");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_bytes_that_are_not_utf8_are_replaced),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(an_error_can_wrap_its_own_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
