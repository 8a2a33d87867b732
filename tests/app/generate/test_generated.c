// The committed copies of the generated files. With --write, this program replaces them.
#include "app/generate/api_files.h"
#include "base/text.h"
#include "script/api/areas.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "system/file.h"

static char *generate_own_editor_settings(void) {
    return generate_editor_settings((const char *const[]){"scripts/types", "scripts/lib", NULL});
}

static const struct {
    const char *path;
    char *(*generate)(void);
} files[] = {
    {VANTAGE_ROOT "/docs/reference.md", generate_reference},
    {VANTAGE_ROOT "/scripts/types/vantage.lua", generate_annotations},
    {VANTAGE_ROOT "/.luarc.json", generate_own_editor_settings},
    {VANTAGE_ROOT "/.luacheckrc", generate_luacheck_settings},
};

TEST(the_committed_copies_are_current) {
    Scratch *scratch = scratch_create();
    for (int i = 0; i < COUNT_OF(files); i++) {
        char *text = files[i].generate();
        bool current = text_equal(text, scratch_read(scratch, files[i].path));
        free(text);
        if (!current) fail_msg("%s is stale: run build/tests/app_generated --write", files[i].path);
    }
    scratch_destroy(scratch);
}

static void assert_sentence(const char *name, const char *help) {
    if (!help || !text_ends_with(help, ".")) fail_msg("'%s' needs a sentence of help", name);
}

static void assert_described(const ApiFunction *function) {
    for (; function && function->name; function++) {
        const OptionTable *table = function->options;
        assert_sentence(function->name, function->help || !table ? function->help : table->help);
        const Option *option;
        for (int i = 0; table && (option = options_at(table, i)); i++) {
            assert_sentence(option->name, option->help);
            if (option->type == OPTION_CUSTOM) assert_non_null(option->lua_type);
        }
    }
}

TEST(everything_has_help) {
    for (const ApiArea *const *area = api_areas; *area; area++) {
        assert_described((*area)->functions);
        for (const ApiType *const *type = (*area)->types; type && *type; type++) {
            assert_sentence((*type)->name, (*type)->help);
            assert_described((*type)->methods);
        }
    }
}

TEST(an_option_is_annotated_with_its_unit_range_and_default) {
    char *text = generate_annotations();
    const char *cylinder = strstr(text, "---@class CylinderOptions\n");
    assert_non_null(cylinder);
    assert_contains(cylinder,
                    "radius? number # Half its width. Unit: m. Range: 0 to 1e+12. Default: `0.5`.");
    assert_contains(cylinder, "---@param options? CylinderOptions\n");
    free(text);
}

TEST(a_camera_has_the_options_of_every_controller_as_fields) {
    char *text = generate_annotations();
    char *camera = strstr(text, "---@class Camera\n");
    assert_non_null(camera);
    *strstr(camera, "\n\n") = '\0';
    assert_contains(camera, "---@field strafe_factor number #");
    assert_contains(camera, "---@field min_distance number #");
    assert_null(strstr(strstr(camera, "@field speed ") + 1, "@field speed "));
    free(text);
}

static bool write_copies(void) {
    for (int i = 0; i < COUNT_OF(files); i++) {
        Error error;
        char *text = files[i].generate();
        bool written = file_replace(files[i].path, text, strlen(text), &error);
        free(text);
        if (written) continue;
        error_print(&error, stderr);
        return false;
    }
    return true;
}

int main(int count, char **arguments) {
    if (count == 2 && text_equal(arguments[1], "--write")) return write_copies() ? 0 : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_committed_copies_are_current),
        cmocka_unit_test(everything_has_help),
        cmocka_unit_test(an_option_is_annotated_with_its_unit_range_and_default),
        cmocka_unit_test(a_camera_has_the_options_of_every_controller_as_fields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
