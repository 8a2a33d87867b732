#include "base/text.h"
#include "support/testing.h"

TEST(only_bytes_that_are_not_utf8_are_replaced) {
    char text[] =
        "é€😀 \xE9 \x80\x80 \xC0\xAF \xED\xA0\x80 \xF4\x90\x80\x80 \xF8\x90\x80\x80 \xE2\x82";
    text_repair_utf8(text);
    assert_string_equal(text, "é€😀 ? ?? ?? ??? ???? ???? ??");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_bytes_that_are_not_utf8_are_replaced)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
