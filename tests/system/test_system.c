#include "base/memory.h"
#include "base/text.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "system/clock.h"
#include "system/file.h"
#include "system/path.h"
#include "system/thread.h"

#include <sys/stat.h>
#include <unistd.h>

static void make_link(Scratch *scratch, const char *name, const char *target) {
    assert_int_equal(symlink(target, scratch_path(scratch, name)), 0);
}

TEST(paths_split_and_join) {
    char path[PATH_CAPACITY];
    assert_string_equal(path_name("a/b/c.lua"), "c.lua");
    path_folder(path, "c.lua");
    assert_string_equal(path, ".");
    assert_true(path_join(path, path, "a/b"));
    assert_string_equal(path, "a/b");
    path_folder(path, "/c.lua");
    assert_true(path_join(path, path, "d"));
    assert_string_equal(path, "/d");
    assert_true(path_of_program_folder(path) && path_join(path, path, "CTestTestfile.cmake"));
    assert_int_equal(file_stamp(path).kind, FILE_REGULAR);
}

TEST(containment_follows_links_and_dots_even_to_missing_files) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "scene/a.lua", "");
    scratch_write(scratch, "scene2/b.lua", "");
    make_link(scratch, "scene/out", "../scene2");
    make_link(scratch, "scene/dangling", "../missing.lua");
    make_link(scratch, "scene/loop", "loop");
    make_link(scratch, "alias", "scene");
    const char *const inside[] = {"scene", "scene/a.lua", "alias/new/b.lua",
                                  "scene2/../scene/a.lua"};
    const char *const outside[] = {"scene2/b.lua",   "scene/../scene2", "scene/out/b.lua",
                                   "scene/dangling", "scene/loop",      "scene/no/../out/b.lua"};
    const char *folder = scratch_path(scratch, "alias/");
    for (int i = 0; i < COUNT_OF(inside); i++)
        assert_true(path_is_inside(scratch_path(scratch, inside[i]), folder));
    for (int i = 0; i < COUNT_OF(outside); i++)
        assert_false(path_is_inside(scratch_path(scratch, outside[i]), folder));
    scratch_destroy(scratch);
}

TEST(only_regular_files_within_the_limit_are_read) {
    Scratch *scratch = scratch_create();
    Error error;
    size_t size;
    const char *path = scratch_write_bytes(scratch, "a", "x\0y", 3);
    char *bytes = file_read(path, 3, &size, &error);
    assert_int_equal(size, 3);
    assert_memory_equal(bytes, "x\0y", 4);
    free(bytes);
    assert_null(file_read(path, 2, NULL, &error));
    assert_contains(error.message, "limit");

    assert_int_equal(mkfifo(scratch_path(scratch, "fifo"), 0600), 0);
    assert_null(file_read(scratch_path(scratch, "fifo"), 99, NULL, &error));
    assert_contains(error.message, "not a regular file");
    assert_null(file_read(scratch_path(scratch, ""), 99, NULL, &error));
    assert_contains(error.message, "folder");
    scratch_destroy(scratch);
}

TEST(replacing_keeps_the_mode_and_the_link_and_changes_the_stamp) {
    Scratch *scratch = scratch_create();
    Error error;
    const char *path = scratch_write(scratch, "a", "old"), *link = scratch_path(scratch, "link");
    make_link(scratch, "link", "a");
    assert_int_equal(chmod(path, 0762), 0);
    FileStamp before = file_stamp(link);
    assert_true(file_stamp_equal(before, file_stamp(path)));

    assert_ok(file_replace(link, "new", 3, &error), &error);
    assert_string_equal(scratch_read(scratch, "a"), "new");
    assert_false(file_stamp_equal(before, file_stamp(link)));
    struct stat info;
    assert_true(stat(path, &info) == 0 && (info.st_mode & 0777) == 0762);
    assert_true(lstat(link, &info) == 0 && S_ISLNK(info.st_mode));
    assert_int_equal(scratch_count(scratch), 2);
    scratch_destroy(scratch);
}

TEST(creating_never_overwrites) {
    Scratch *scratch = scratch_create();
    Error error;
    assert_false(file_create(scratch_write(scratch, "a-1.take", "mine"), "x", 1, &error));
    char path[PATH_CAPACITY];
    assert_ok(file_create_numbered(path, scratch_path(scratch, "a"), ".take", "x", 1, &error),
              &error);
    assert_string_equal(path_name(path), "a-2.take");
    assert_string_equal(scratch_read(scratch, "a-1.take"), "mine");
    scratch_destroy(scratch);
}

TEST(folders_are_made_with_their_parents_and_listed_in_order) {
    Scratch *scratch = scratch_create();
    Error error;
    assert_ok(folder_create(scratch_path(scratch, "b/c/d/"), &error), &error);
    assert_ok(folder_create(scratch_path(scratch, "b/c"), &error), &error);
    assert_false(folder_create(scratch_write(scratch, "a", ""), &error));
    char **names;
    assert_ok(folder_list(scratch_path(scratch, ""), &names, &error), &error);
    assert_int_equal(arrlen(names), 2);
    assert_string_equal(names[0], "a");
    assert_string_equal(names[1], "b");
    text_list_free(names);
    scratch_destroy(scratch);
}

typedef struct Doorbell {
    Mutex mutex;
    Condition condition;
    bool rung;
} Doorbell;

static void ring(void *context) {
    Doorbell *bell = context;
    mutex_lock(&bell->mutex);
    bell->rung = true;
    condition_wake_all(&bell->condition);
    mutex_unlock(&bell->mutex);
}

TEST(a_wait_ends_at_its_deadline_or_when_woken) {
    Doorbell bell = {0};
    mutex_init(&bell.mutex);
    condition_init(&bell.condition);
    mutex_lock(&bell.mutex);
    double deadline = clock_now() + 0.01;
    while (condition_wait_until(&bell.condition, &bell.mutex, deadline)) continue;
    assert_true(clock_now() >= deadline - 1e-6);

    Thread thread;
    Error error;
    assert_ok(thread_start(&thread, ring, &bell, &error), &error);
    while (!bell.rung) assert_true(condition_wait_until(&bell.condition, &bell.mutex, INFINITY));
    mutex_unlock(&bell.mutex);
    thread_join(&thread);
    condition_destroy(&bell.condition);
    mutex_destroy(&bell.mutex);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_split_and_join),
        cmocka_unit_test(containment_follows_links_and_dots_even_to_missing_files),
        cmocka_unit_test(only_regular_files_within_the_limit_are_read),
        cmocka_unit_test(replacing_keeps_the_mode_and_the_link_and_changes_the_stamp),
        cmocka_unit_test(creating_never_overwrites),
        cmocka_unit_test(folders_are_made_with_their_parents_and_listed_in_order),
        cmocka_unit_test(a_wait_ends_at_its_deadline_or_when_woken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
