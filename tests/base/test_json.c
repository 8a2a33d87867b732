#include "base/json.h"
#include "support/testing.h"

#include <stdlib.h>

static void assert_written(Json *json, const char *expected) {
    char *text = json_finish(json);
    assert_string_equal(text, expected);
    free(text);
}

TEST(commas_stand_between_values_only) {
    Json json = {0};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "empty");
    json_end_array(&json);
    json_begin_array(&json, "list");
    json_string(&json, NULL, "[");
    json_number(&json, NULL, 0.1);
    json_number(&json, NULL, INFINITY);
    json_end_array(&json);
    json_boolean(&json, "on", true);
    json_end_object(&json);
    assert_written(&json, "{\"empty\": [], \"list\": [\"[\", 0.1, null], \"on\": true}");
}

TEST(text_is_escaped_and_made_utf8) {
    Json json = {0};
    json_string(&json, NULL, "\"é\\\n\xFF");
    assert_written(&json, "\"\\\"é\\\\\\u000a?\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commas_stand_between_values_only),
        cmocka_unit_test(text_is_escaped_and_made_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
