// What goes into an exported page. tests/web opens real ones in a browser.
#include "base/embedded.h"
#include "support/run.h"
#include "support/testing.h"
#include "system/file.h"
#include "system/path.h"

#include <stdlib.h>
#include <sys/stat.h>

#define run_export(scratch, program, ...)                                                          \
    run_program(scratch, (const char *const[]){program, "export", __VA_ARGS__, NULL})

extern const EmbeddedFile embedded_player[];

// A copy of the program, away from any player that the build folder has.
static const char *install(Scratch *scratch, bool with_player) {
    size_t size;
    Error error;
    char *bytes = file_read(VANTAGE_PROGRAM, 1 << 30, &size, &error);
    assert_ok(bytes, &error);
    char name[PATH_CAPACITY];
    path_join(name, "bin", path_name(VANTAGE_PROGRAM));
    const char *program = scratch_write_bytes(scratch, name, bytes, size);
    chmod(program, 0755);
    free(bytes);
    if (with_player) scratch_write(scratch, "bin/player.html", "<script>SCENE_AS_JSON</script>");
    return program;
}

TEST(a_build_with_no_player_names_the_command_that_adds_it) {
    if (embedded_player->name) skip();
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "old.html", "mine");
    ProgramRun run =
        run_export(scratch, install(scratch, false), "builtin:walk.lua", "-o", "old.html");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "scripts/package web");
    assert_string_equal(scratch_read(scratch, "old.html"), "mine");
    scratch_destroy(scratch);
}

TEST(the_page_holds_the_files_that_the_scene_may_read_and_no_others) {
    Scratch *scratch = scratch_create();
    scratch_write(
        scratch, "game/scene.lua",
        "require 'shared'\n"
        "-- require 'answers'\n"
        "local title, outside = 'answers', '../secret.txt'\n"
        "scene { update = function() if input.down 'x' then require('parts.late') end end }\n");
    scratch_write(scratch, "game/parts/late.lua", "--ab");
    scratch_write(scratch, "game/answers.lua", "return 42");
    scratch_write(scratch, "secret.txt", "hush");
    scratch_write(scratch, "library/shared.lua", "--abc");
    ProgramRun run = run_export(scratch, install(scratch, true), scratch_path(scratch, "game"),
                                "--allow", scratch_path(scratch, "library"), "-o", "page.html");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "late.lua");
    const char *page = scratch_read(scratch, "page.html");
    assert_contains(page, "\"scene\": \"scene.lua\"");
    assert_contains(page, "{\"names\": [\"parts/late.lua\"], \"base64\": \"LS1hYg==\"}");
    assert_contains(page, "{\"names\": [\"shared.lua\"], \"base64\": \"LS1hYmM=\"}");
    assert_null(strstr(page, "answers"));
    assert_null(strstr(page, "secret"));
    assert_null(strstr(page, "vantage-test"));
    scratch_destroy(scratch);
}

TEST(no_text_of_the_user_can_end_the_script) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "scene.lua", "tune('</script><!--', 1) scene {}");
    ProgramRun run = run_export(scratch, install(scratch, true), "scene.lua", "--set",
                                "</script><!--=2", "-o", "page.HTML");
    assert_int_equal(run.status, 0);
    const char *page = scratch_read(scratch, "page.HTML");
    assert_contains(page, "\"--set=\\u003c/script>\\u003c!--=2\"");
    assert_string_equal(strchr(page + 1, '<'), "</script>");
    scratch_destroy(scratch);
}

TEST(a_failed_export_writes_nothing) {
    Scratch *scratch = scratch_create();
    const char *program = install(scratch, true);
    scratch_write(scratch, "scene.lua", "scene {\n update = function(dt) assert(dt == 0) end }");
    ProgramRun run = run_export(scratch, program, "scene.lua", "-o", "page.html");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "scene.lua:2:");
    assert_int_equal(run_export(scratch, program, "scene.lua", "-o", "scene.lua").status, 2);
    assert_int_equal(scratch_count(scratch), 2);
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_build_with_no_player_names_the_command_that_adds_it),
        cmocka_unit_test(the_page_holds_the_files_that_the_scene_may_read_and_no_others),
        cmocka_unit_test(no_text_of_the_user_can_end_the_script),
        cmocka_unit_test(a_failed_export_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
