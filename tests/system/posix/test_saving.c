// Another program's save is made to land at the worst moments of ours, by standing in for the C
// library's fsync and renameat2.
#include "support/scratch.h"
#include "support/testing.h"
#include "system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef enum Moment { NEVER, DURING_FSYNC, BEFORE_RENAME } Moment;

static struct {
    Scratch *scratch;
    Moment moment;
    bool by_renaming;
    bool plain_renames_only; // As on a network file system.
} editor;

static void save_if(Moment moment) {
    if (editor.moment != moment) return;
    editor.moment = NEVER;
    const char *saved = scratch_write(editor.scratch, editor.by_renaming ? "a~" : "a", "own");
    assert_int_equal(rename(saved, scratch_path(editor.scratch, "a")), 0);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): those names are reserved.
int fsync(int file) {
    (void)file;
    save_if(DURING_FSYNC);
    return 0;
}

int renameat2(int from_folder, const char *from, int to_folder, const char *to, unsigned flags) {
    save_if(BEFORE_RENAME);
    errno = EINVAL;
    if (editor.plain_renames_only) return -1;
    return (int)syscall(SYS_renameat2, from_folder, from, to_folder, to, flags);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void assert_only_file_holds(Scratch *scratch, const char *text) {
    assert_string_equal(scratch_read(scratch, "a"), text);
    assert_int_equal(file_stamp(scratch_path(scratch, ".vantage-1.tmp")).kind, FILE_MISSING);
    scratch_destroy(scratch);
}

static bool update(const char *path, Error *error) {
    return file_update(path, (FileText){"old", 3}, (FileText){"new", 3}, error);
}

TEST(a_save_that_lands_during_ours_wins) {
    for (int i = 0; i < 6; i++) {
        Scratch *scratch = editor.scratch = scratch_create();
        const char *path = scratch_write(scratch, "a", "old");
        editor.by_renaming = i % 2;
        editor.moment = i < 4 ? DURING_FSYNC : BEFORE_RENAME;
        editor.plain_renames_only = i < 2;
        Error error;
        assert_false(update(path, &error));
        assert_contains(error.message, "has changed");
        assert_only_file_holds(scratch, "own");
    }
}

TEST(it_also_wins_over_a_picture_whether_or_not_there_was_a_file) {
    for (int i = 0; i < 3; i++) {
        Scratch *scratch = editor.scratch = scratch_create();
        if (i > 0) scratch_write(scratch, "a", "older");
        editor.moment = i == 1 ? DURING_FSYNC : BEFORE_RENAME;
        Error error;
        assert_false(file_replace(scratch_path(scratch, "a"), "new", 3, &error));
        assert_only_file_holds(scratch, "own");
    }
}

TEST(an_editor_that_has_opened_the_file_to_write_it_wins) {
    Scratch *scratch = scratch_create();
    const char *path = scratch_write(scratch, "a", "old");
    int file = open(path, O_WRONLY);
    Error error;
    assert_false(update(path, &error));
    assert_contains(error.message, "open for writing");
    assert_int_equal(write(file, "own", 3), 3);
    close(file);
    assert_only_file_holds(scratch, "own");
}

TEST(an_undisturbed_save_lands_on_any_file_system) {
    for (int plain = 1; plain >= 0; plain--) {
        editor.plain_renames_only = plain;
        Scratch *scratch = scratch_create();
        Error error;
        assert_ok(file_replace(scratch_path(scratch, "a"), "old", 3, &error), &error);
        assert_ok(update(scratch_path(scratch, "a"), &error), &error);
        assert_only_file_holds(scratch, "new");
    }
}

TEST(a_file_with_two_names_is_refused) {
    Scratch *scratch = scratch_create();
    const char *path = scratch_write(scratch, "a", "old");
    assert_int_equal(link(path, scratch_path(scratch, "b")), 0);
    Error error;
    assert_false(update(path, &error));
    assert_contains(error.message, "hard link");
    assert_false(file_replace(path, "new", 3, &error));
    assert_contains(error.message, "hard link");
    assert_only_file_holds(scratch, "old");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_that_lands_during_ours_wins),
        cmocka_unit_test(it_also_wins_over_a_picture_whether_or_not_there_was_a_file),
        cmocka_unit_test(an_editor_that_has_opened_the_file_to_write_it_wins),
        cmocka_unit_test(an_undisturbed_save_lands_on_any_file_system),
        cmocka_unit_test(a_file_with_two_names_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
