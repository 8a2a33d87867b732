// What differs on Windows: its paths, its locks on open files, and its command lines.
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "system/child.h"
#include "system/file.h"
#include "system/path.h"
#include "system/process.h"
#include "system/windows/win32.h"

#define FOLDER "Мои сцены 場面 🎥"

TEST(paths_split_at_drives_shares_and_either_slash) {
    static const char *const cases[][3] = {
        {"C:\\a\\b.lua", "C:/a", "b.lua"},
        {"C:\\b.lua", "C:/", "b.lua"},
        {"c:b.lua", "c:", "b.lua"},
        {"a/b\\c", "a/b", "c"},
        {"\\\\host\\share\\b", "//host/share/", "b"},
        {"\\b", "/", "b"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char folder[PATH_CAPACITY], joined[PATH_CAPACITY], whole[PATH_CAPACITY];
        path_folder(folder, cases[i][0]);
        assert_string_equal(folder, cases[i][1]);
        assert_string_equal(path_name(cases[i][0]), cases[i][2]);
        assert_true(path_join(joined, folder, cases[i][2]) && path_join(whole, "", cases[i][0]));
        assert_string_equal(joined, whole);
    }
}

TEST(shares_devices_streams_and_altered_names_are_not_ordinary) {
    static const char *const refused[] = {"\\\\host\\share\\a",
                                          "//host/share/a",
                                          "/\\host\\a",
                                          "\\\\?\\C:\\a",
                                          "\\\\.\\pipe\\a",
                                          "\\??\\C:\\a",
                                          "CON",
                                          "a\\nul.lua",
                                          "aux .png",
                                          "Com1.lua",
                                          "lpt²",
                                          "conin$",
                                          "a.lua:hidden",
                                          "a.lua::$DATA",
                                          ".. \\a",
                                          "...\\a",
                                          "a.lua.",
                                          "a.lua ",
                                          "a*.lua",
                                          "a<"};
    static const char *const ordinary[] = {"console.lua", "com10.lua", "..\\a",
                                           ".\\a b\\.c",  "C:\\a",     FOLDER};
    for (int i = 0; i < COUNT_OF(refused); i++)
        if (path_is_ordinary(refused[i])) fail_msg("%s", refused[i]);
    for (int i = 0; i < COUNT_OF(ordinary); i++) assert_true(path_is_ordinary(ordinary[i]));
}

static ProgramRun run_requiring(Scratch *scratch, const char *name) {
    char text[2 * PATH_CAPACITY];
    text_format(text, sizeof text, "print(require [[%s]]) scene {}", name);
    scratch_write(scratch, FOLDER "/scene.lua", text);
    return run_vantage(scratch, "trace", ".\\" FOLDER "\\scene.lua", "--time", "0");
}

TEST(a_scene_reads_its_own_folder_by_any_spelling_and_no_other) {
    Scratch *scratch = scratch_create();
    char shouted[PATH_CAPACITY];
    text_copy(shouted, sizeof shouted,
              scratch_write(scratch, FOLDER "/lib/own.lua", "return 'mine'"));
    for (char *c = shouted; *c; c++) *c = *c == '/' ? '\\' : text_upper(*c);
    *strrchr(shouted, '.') = '\0';
    const char *const inside[] = {"lib\\own", "LIB.Own", "lib\\..\\lib/own.lua", shouted,
                                  "..\\мои СЦЕНЫ 場面 🎥\\lib\\own"};
    for (int i = 0; i < COUNT_OF(inside); i++)
        assert_contains(run_requiring(scratch, inside[i]).err, "mine");

    const char *secret = scratch_write(scratch, "secret.lua", "return 'leaked'");
    scratch_write(scratch, FOLDER "2/secret.lua", "return 'leaked'");
    char prefixed[PATH_CAPACITY];
    text_format(prefixed, sizeof prefixed, "//?/%s", secret);
    const char *const outside[] = {"..\\secret",
                                   "lib\\..\\..\\secret",
                                   "..\\" FOLDER "2\\secret",
                                   secret,
                                   secret + 2,
                                   "C:secret",
                                   prefixed,
                                   ".. \\secret",
                                   "lib\\own.lua:stream",
                                   "con"};
    for (int i = 0; i < COUNT_OF(outside); i++) {
        ProgramRun run = run_requiring(scratch, outside[i]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, " the scene's folder");
        assert_null(strstr(run.err, "leaked"));
        assert_null(strstr(run.err, "not found"));
    }
    scratch_destroy(scratch);
}

TEST(every_command_takes_such_paths_and_writes_no_carriage_returns) {
    Scratch *scratch = scratch_create();
    assert_int_equal(run_vantage(scratch, "new", FOLDER "\\new\\").status, 0);
    scratch_write(scratch, FOLDER "/é.lua", "scene { camera = camera.fly { speed = 2 } }\r\n");
    assert_int_equal(run_vantage(scratch, "set", FOLDER "\\é.lua", "camera.speed=3").status, 0);
    assert_string_equal(scratch_read(scratch, FOLDER "/é.lua"),
                        "scene { camera = camera.fly { speed = 3 } }\r\n");
    ProgramRun run = run_vantage(scratch, "check", FOLDER "\\");
    assert_contains(run.out, FOLDER "/é.lua");
    assert_contains(run.out, "2 of 2 pass.\n");
    assert_null(strchr(run.out, '\r'));
    run = run_vantage(scratch, "shot", FOLDER "\\é.lua", "--size", "64x64", "-o", FOLDER "\\é.png");
    assert_memory_equal(scratch_read(scratch, FOLDER "/é.png"), "\x89PNG\r\n\x1a\n", 8);
    scratch_destroy(scratch);
}

TEST(a_file_that_an_editor_has_open_for_writing_is_left_alone) {
    Scratch *scratch = scratch_create();
    const char *path = scratch_write(scratch, "a", "old");
    const FileText old = {"old", 3}, new = {"new", 3};
    HANDLE editor = CreateFileA(path, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    Error error;
    assert_false(file_update(path, old, new, &error));
    assert_contains(error.message, "open for writing");
    CloseHandle(editor);
    assert_ok(file_update(path, old, new, &error), &error);
    assert_string_equal(scratch_read(scratch, "a"), "new");
    assert_int_equal(scratch_count(scratch), 1);
    scratch_destroy(scratch);
}

TEST(a_path_may_be_longer_than_260_characters) {
    Scratch *scratch = scratch_create();
    char path[PATH_CAPACITY];
    text_format(path, sizeof path, "%s/%0150d/%0150d", scratch_path(scratch, ""), 1, 2);
    Error error;
    assert_ok(folder_create(path, &error), &error);
    path_join(path, path, "a");
    assert_ok(file_create(path, "abc", 3, &error), &error);
    assert_int_equal(file_stamp(path).size, 3);
    scratch_destroy(scratch);
}

static int act_as_child(const char *word) {
    child_begin();
    if (text_equal(word, "hang")) Sleep(INFINITE);
    if (text_equal(word, "crash"))
        TerminateProcess(GetCurrentProcess(), EXCEPTION_ACCESS_VIOLATION);
    fputs(word, stdout);
    return 3;
}

TEST(children_get_their_words_whole_and_may_crash_or_hang) {
    const char *const words[] = {"a b\\", "\"\\\"x\\\\\" & %PATH%", "", "\\", FOLDER, "crash",
                                 "hang"};
    ChildResult results[COUNT_OF(words)];
    ChildJobs jobs = {.words = (const char *const[]){NULL},
                      .operands = words,
                      .count = 6,
                      .at_once = 2,
                      .seconds = 100};
    Error error;
    assert_ok(child_run_all(&jobs, results, &error), &error);
    for (int i = 0; i < 5; i++) {
        assert_string_equal(results[i].output, words[i]);
        assert_true(results[i].end == CHILD_EXITED && results[i].status == 3);
    }
    assert_int_equal(results[5].end, CHILD_CRASHED);

    jobs = (ChildJobs){.words = jobs.words, .operands = &words[6], .count = 1, .seconds = 0.1};
    assert_ok(child_run_all(&jobs, &results[6], &error), &error);
    assert_int_equal(results[6].end, CHILD_TIMED_OUT);
    for (int i = 0; i < COUNT_OF(results); i++) free(results[i].output);
}

int main(int count, char **words) {
    process_prepare();
    if (count > 1) return act_as_child(words[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_split_at_drives_shares_and_either_slash),
        cmocka_unit_test(shares_devices_streams_and_altered_names_are_not_ordinary),
        cmocka_unit_test(a_scene_reads_its_own_folder_by_any_spelling_and_no_other),
        cmocka_unit_test(every_command_takes_such_paths_and_writes_no_carriage_returns),
        cmocka_unit_test(a_file_that_an_editor_has_open_for_writing_is_left_alone),
        cmocka_unit_test(a_path_may_be_longer_than_260_characters),
        cmocka_unit_test(children_get_their_words_whole_and_may_crash_or_hang),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
