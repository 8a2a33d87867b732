#include "base/option.h"
#include "support/testing.h"

typedef struct Lamp {
    double height;
    int count, mode;
    bool on;
    Vec3 at, floor;
    Color color;
    Quat rotation;
} Lamp;

static const char *const modes[] = {"drag", "capture", "say \"hi\"", NULL};

static const Option common_options[] = {
    {.name = "height",
     .type = OPTION_NUMBER,
     .offset = offsetof(Lamp, height),
     .initial.number = 1},
    {.name = "count",
     .type = OPTION_INTEGER,
     .offset = offsetof(Lamp, count),
     .initial.integer = 3},
    {.name = "mode", .type = OPTION_CHOICE, .offset = offsetof(Lamp, mode), .choices = modes},
    {.name = "on", .type = OPTION_BOOLEAN, .offset = offsetof(Lamp, on)},
    {.name = "at", .type = OPTION_POINT, .offset = offsetof(Lamp, at)},
    {.name = "floor", .type = OPTION_AREA, .offset = offsetof(Lamp, floor)},
    {.name = "color", .type = OPTION_COLOR, .offset = offsetof(Lamp, color)},
    {.name = "rotation", .type = OPTION_ROTATION, .offset = offsetof(Lamp, rotation)},
};
static const Option lamp_options[] = {
    {.name = "height",
     .type = OPTION_NUMBER,
     .offset = offsetof(Lamp, height),
     .initial.number = 2,
     .range = {0, 5},
     .unit = "m"},
};
static const OptionTable common = {
    .name = "common", .options = common_options, .count = COUNT_OF(common_options)};
static const OptionTable lamp = {
    .name = "lamp", .options = lamp_options, .count = 1, .parent = &common};

static void assert_reads_as(const char *name, const char *typed, const char *lua) {
    const Option *option = options_find(&lamp, name, NULL);
    OptionValue value, again;
    Error error;
    char text[OPTION_TEXT_CAPACITY];
    assert_ok(option_parse(option, typed, &value, &error), &error);
    assert_string_equal(option_format(option, value, text), lua);
    assert_ok(option_parse(option, text, &again, &error), &error);
    assert_true(option_equal(option, value, again));
}

static void assert_refused(const char *name, const char *typed, const char *message) {
    OptionValue value;
    Error error;
    assert_false(option_parse(options_find(&lamp, name, NULL), typed, &value, &error));
    assert_contains(error.message, message);
}

TEST(a_tables_own_option_hides_the_inherited_one) {
    Lamp object;
    options_reset(&lamp, &object);
    assert_near(object.height, 2, 0);
    assert_int_equal(object.count, 3);
    assert_string_equal(options_at(&lamp, 1)->name, "count");
    assert_null(options_at(&lamp, COUNT_OF(common_options)));
}

TEST(an_unknown_name_suggests_the_nearest_or_lists_them) {
    Error error;
    assert_null(options_find(&lamp, "hieght", &error));
    assert_string_equal(error.message, "lamp has no option 'hieght'; did you mean 'height'?");
    assert_null(options_find(&lamp, "Colour", &error));
    assert_contains(error.message, "'color'?");
    assert_null(options_find(&lamp, "zzz", &error));
    assert_contains(error.message, "it has height, count, mode");
}

TEST(typed_values_become_lua_and_read_back) {
    assert_reads_as("height", " 0.10 ", "0.1");
    assert_reads_as("height", "-0", "0");
    assert_reads_as("height", "0.30000000000000004", "0.30000000000000004");
    assert_reads_as("count", "8.0", "8");
    assert_reads_as("on", "TRUE", "true");
    assert_reads_as("mode", "Capture", "\"capture\"");
    assert_reads_as("mode", "say \"hi\"", "\"say \\\"hi\\\"\"");
    assert_reads_as("at", "1,2.5,-3", "{ 1, 2.5, -3 }");
    assert_reads_as("floor", "{4, 4}", "4");
    assert_reads_as("floor", "4,5", "{ 4, 5 }");
    assert_reads_as("color", "Tomato", "\"#ff6347\"");
    assert_reads_as("color", "'#f80'", "\"#ff8800\"");
    assert_reads_as("color", "#00000080", "\"#00000080\"");
    assert_reads_as("color", "1,0.5,0,0.25", "{ 1, 0.5, 0, 0.25 }");
    assert_reads_as("rotation", "30,-10,0", "{ yaw = 30, pitch = -10, roll = 0 }");
}

TEST(a_refusal_names_the_option_what_it_wants_and_what_it_got) {
    assert_refused("height", "7", "'height' wants a number from 0 to 5 (m), got 7");
    assert_refused("height", "nan", "got nan");
    assert_refused("height", "1,5", "got '1,5'");
    assert_refused("count", "2.5", "a whole number");
    assert_refused("count", "1e30", "a whole number");
    assert_refused("mode", "captrue", "did you mean 'capture'?");
    assert_refused("at", "1,2", "a point {x, y, z}");
    assert_refused("color", "tomatoe", "did you mean 'tomato'?");
    assert_refused("color", "255,0,0", "from 0 to 1, got { 255, 0, 0 }");
    assert_refused("color", "#12345", "#rrggbb");
}

TEST(every_css_name_is_found) {
    int count = 0;
    Color color;
    Error error;
    for (; color_name(count); count++)
        assert_ok(color_parse(color_name(count), &color, &error), &error);
    assert_int_equal(count, 148);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tables_own_option_hides_the_inherited_one),
        cmocka_unit_test(an_unknown_name_suggests_the_nearest_or_lists_them),
        cmocka_unit_test(typed_values_become_lua_and_read_back),
        cmocka_unit_test(a_refusal_names_the_option_what_it_wants_and_what_it_got),
        cmocka_unit_test(every_css_name_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
