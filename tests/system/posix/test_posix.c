// Pipes, resource limits and child processes, as POSIX has them.
#include "support/scratch.h"
#include "support/testing.h"
#include "system/child.h"
#include "system/file.h"
#include "system/process.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

TEST(a_pipe_is_read_to_its_end_or_to_the_limit) {
    char sent[1001], path[32];
    memset(sent, 'x', sizeof sent);
    for (size_t length = sizeof sent - 1; length <= sizeof sent; length++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        assert_int_equal(write(ends[1], sent, length), length);
        close(ends[1]);
        snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
        Error error;
        char *text = file_read_or_pipe(path, 1000, NULL, &error);
        if (length <= 1000) assert_int_equal(strspn(text, "x"), length);
        if (length > 1000) assert_contains(text ? "" : error.message, "larger than the limit");
        free(text);
        close(ends[0]);
    }
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file_and_nothing_else) {
    Scratch *scratch = scratch_create();
    const char *path = scratch_write(scratch, "a", "old");
    process_prepare();
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    Error error;
    bool replaced = file_replace(path, "far too long", 12, &error);
    bool created = file_create(scratch_path(scratch, "b"), "far too long", 12, &error);
    setrlimit(RLIMIT_FSIZE, &limit);

    assert_false(replaced || created);
    assert_string_equal(scratch_read(scratch, "a"), "old");
    assert_int_equal(scratch_count(scratch), 1);
    scratch_destroy(scratch);
}

static ChildJobs shell_jobs(const char *const *scripts, int count, double seconds) {
    static const char *const words[] = {"-c", NULL};
    return (ChildJobs){"/bin/sh", words, scripts, count, .at_once = 2, .seconds = seconds};
}

TEST(each_child_has_its_own_result) {
    ChildResult results[4];
    Error error;
    // The third writes more than a pipe holds.
    const char *const scripts[] = {"", "printf 'job 1'; kill -9 $$", "printf %1048576s ''",
                                   "exit 3"};
    ChildJobs jobs = shell_jobs(scripts, 4, 60);
    assert_ok(child_run_all(&jobs, results, &error), &error);
    assert_int_equal(results[1].end, CHILD_CRASHED);
    assert_string_equal(results[1].output, "job 1");
    assert_int_equal(results[2].size, 1 << 20);
    assert_int_equal(results[3].end, CHILD_EXITED);
    assert_int_equal(results[3].status, 3);
    for (int i = 0; i < 4; i++) free(results[i].output);
}

TEST(a_child_that_hangs_is_stopped) {
    ChildResult result;
    Error error;
    ChildJobs jobs = shell_jobs((const char *const[]){"exec sleep 600"}, 1, 0.05);
    assert_ok(child_run_all(&jobs, &result, &error), &error);
    assert_int_equal(result.end, CHILD_TIMED_OUT);
    free(result.output);
}

static void count_up(FILE *output, void *count) {
    fprintf(output, "%d", ++*(int *)count);
}

TEST(a_copy_starts_from_our_memory_and_leaves_it_alone) {
    ChildResult result;
    Error error;
    int count = 41;
    assert_ok(child_run_copy(count_up, &count, &result, &error), &error);
    assert_string_equal(result.output, "42");
    assert_int_equal(count, 41);
    free(result.output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pipe_is_read_to_its_end_or_to_the_limit),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(each_child_has_its_own_result),
        cmocka_unit_test(a_child_that_hangs_is_stopped),
        cmocka_unit_test(a_copy_starts_from_our_memory_and_leaves_it_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
