// Every way of saving, every file that a scene depends on, and what many reloads leave behind.
#include "base/text.h"
#include "session/driver.h"
#include "session/watch.h"
#include "system/clock.h"

#include <malloc.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Text {
    char bytes[128];
} Text;

// All of one length, so that size tells them apart no better than it would most edits.
static Text version(int number) {
    Text text;
    text_format(text.bytes, sizeof text.bytes, "scene { title = '%04d' }\ncube {}\n", number);
    return text;
}

static long running_version(Driver *driver) {
    return strtol(driver_status(driver)->title, NULL, 10);
}

static void move(Scratch *scratch, const char *from, const char *to) {
    assert_int_equal(rename(scratch_path(scratch, from), scratch_path(scratch, to)), 0);
}

static void save_in_place(Driver *driver, const char *text) {
    scratch_write(driver->scratch, "work/scene.lua", text);
}

static void save_by_rename(Driver *driver, const char *text) {
    scratch_write(driver->scratch, "work/.scene.tmp", text);
    move(driver->scratch, "work/.scene.tmp", "work/scene.lua");
}

static void save_like_vim(Driver *driver, const char *text) {
    move(driver->scratch, "work/scene.lua", "work/scene.lua~");
    driver_run(driver, 0.1);
    save_in_place(driver, text);
    unlink(scratch_path(driver->scratch, "work/scene.lua~"));
}

static void save_after_truncating(Driver *driver, const char *text) {
    save_in_place(driver, "");
    driver_settle(driver);
    driver_run(driver, 0.2);
    driver_settle(driver);
    assert_int_equal(driver_static_count(driver), 1);
    save_in_place(driver, text);
}

static void save_with_an_old_date(Driver *driver, const char *text) {
    save_in_place(driver, text);
    const struct timespec long_ago[2] = {{1000, 0}, {1000, 0}};
    assert_int_equal(utimensat(0, scratch_path(driver->scratch, "work/scene.lua"), long_ago, 0), 0);
}

static void save_by_relinking(Driver *driver, const char *text) {
    char name[32];
    text_format(name, sizeof name, "store/%ld.lua", running_version(driver));
    const char *target = scratch_write(driver->scratch, name, text);
    assert_int_equal(symlink(target, scratch_path(driver->scratch, "work/link")), 0);
    move(driver->scratch, "work/link", "work/scene.lua");
}

static void save_by_replacing_the_folder(Driver *driver, const char *text) {
    char old[32];
    text_format(old, sizeof old, "old%ld", running_version(driver));
    scratch_write(driver->scratch, "next/scene.lua", text);
    move(driver->scratch, "work", old);
    driver_run(driver, 0.1);
    move(driver->scratch, "next", "work");
}

TEST(every_way_of_saving_works_every_time_and_after_every_other) {
    void (*const ways[])(Driver *, const char *) = {save_in_place,
                                                    save_by_rename,
                                                    save_like_vim,
                                                    save_after_truncating,
                                                    save_by_relinking,
                                                    save_with_an_old_date,
                                                    save_by_replacing_the_folder};
    Driver driver = driver_prepare("");
    const char *path = scratch_write(driver.scratch, "work/scene.lua", version(0).bytes);
    driver_open(&driver, (SessionConfig){.path = path});
    int number = 0;
    for (int first = 0; first < COUNT_OF(ways); first++) {
        for (int second = 0; second < COUNT_OF(ways); second++) {
            for (int i = 0; i < 2; i++) {
                ways[i ? second : first](&driver, version(++number).bytes);
                driver_await(&driver, 0.001, running_version(&driver) == number);
            }
        }
    }
    assert_string_equal(driver_log(&driver), "");
    driver_stop(&driver);
}

TEST(no_part_of_a_file_that_is_being_written_is_shown) {
    Text whole = version(1);
    Driver driver = driver_start(whole.bytes);
    for (size_t size = 0; size < strlen(whole.bytes); size++) {
        scratch_write_bytes(driver.scratch, "scene.lua", whole.bytes, size);
        driver_settle(&driver);
        driver_run(&driver, 0.2);
        assert_int_equal(driver_static_count(&driver), 1);
        assert_null(driver_status(&driver)->error);
    }
    driver_stop(&driver);
}

TEST(a_file_that_stays_short_or_empty_or_missing_is_believed) {
    Driver driver = driver_start("scene {}\ncube {}\n");
    driver_save(&driver, "scene.lua", "scene {}\n");
    driver_sit_out(&driver);
    assert_int_equal(driver_static_count(&driver), 0);

    driver_save(&driver, "scene.lua", "");
    driver_sit_out(&driver);
    assert_contains(driver_status(&driver)->error->message, "scene");
    unlink(scratch_path(driver.scratch, "scene.lua"));
    driver_sit_out(&driver);
    assert_contains(driver_status(&driver)->error->message, "No such file");
    driver_stop(&driver);
}

TEST(of_two_saves_close_together_the_second_runs) {
    Driver driver = driver_start(version(0).bytes);
    for (int round = 0; round < 20; round++) {
        scratch_write(driver.scratch, "scene.lua", version(2 * round + 1).bytes);
        session_advance(driver.session, 0);
        clock_sleep(round % 2 ? 0.01 : 0);
        scratch_write(driver.scratch, "scene.lua", version(2 * round + 2).bytes);
        driver_await(&driver, 0.001, running_version(&driver) == 2 * round + 2);
    }
    driver_stop(&driver);
}

TEST(a_save_that_leaves_the_stamp_alone_is_told_by_its_contents) {
    Scratch *scratch = scratch_create();
    SceneConfig config = scene_config(scratch_write(scratch, "scene.lua", "scene {} -- new"));
    config.source = "scene {} -- old";
    config.source_size = strlen(config.source);
    Error error;
    Scene *scene = scene_open(&config, &error);
    assert_ok(scene != NULL, &error);
    Watch watch = {0};
    watch_scene(&watch, scene);
    scene_free(scene);
    assert_int_equal(watch_poll(&watch, 0.05), WATCH_SAVED);
    assert_int_equal(watch_poll(&watch, 5), WATCH_NOTHING);
    watch_clear(&watch);
    scratch_destroy(scratch);
}

TEST(modules_at_any_depth_and_read_files_are_watched) {
    Driver driver = driver_prepare("scene { title = require('outer') .. read('name.txt') }");
    scratch_write(driver.scratch, "outer.lua", "return require('deep.inner')");
    scratch_write(driver.scratch, "deep/inner.lua", "return 'a'");
    scratch_write(driver.scratch, "name.txt", "1");
    driver_open(&driver, (SessionConfig){0});
    driver_save(&driver, "deep/inner.lua", "return 'bb'");
    assert_string_equal(driver_status(&driver)->title, "bb1");
    driver_save(&driver, "name.txt", "22");
    assert_string_equal(driver_status(&driver)->title, "bb22");

    // An empty module is valid, and would show as a scene with a part missing.
    driver_save(&driver, "name.txt", "");
    driver_run(&driver, 0.2);
    assert_string_equal(driver_status(&driver)->title, "bb22");
    driver_stop(&driver);
}

TEST(files_that_were_missing_or_broken_are_watched) {
    Driver driver = driver_start("scene {} require('later') cube { texture = 'wall.png' }");
    assert_contains(driver_status(&driver)->error->message, "later");
    driver_save(&driver, "later.lua", "return return");
    assert_contains(driver_status(&driver)->error->file, "later.lua");
    driver_save(&driver, "later.lua", "return 1");
    assert_contains(driver_status(&driver)->error->message, "wall.png");

    static const char one_pixel[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\0\0\0\0\x3a\x7e\x9b\x55"
        "\0\0\0\nIDATx\x9c\x63\x60\0\0\0\2\0\1\x48\xaf\xa4\x71\0\0\0\0IEND\xae\x42\x60\x82";
    scratch_write_bytes(driver.scratch, "wall.png", one_pixel, sizeof one_pixel - 1);
    driver_settle(&driver);
    assert_null(driver_status(&driver)->error);

    // The runs for a take, its path and a ghost share that image between their threads.
    driver_post(&driver, REQUEST_PIN_GHOST, "", 0);
    driver_ask_text(&driver, REQUEST_OPEN_TAKE, scratch_write(driver.scratch, "a.take", WALK_TAKE));
    assert_int_equal(scene_world(session_scene(driver.session))->images[0].width, 1);
    driver_stop(&driver);
}

TEST(a_file_that_is_first_read_while_running_is_watched) {
    Driver driver = driver_prepare("scene { update = function()\n"
                                   "  if time() > 0.5 then plot('n', tonumber(read('n.txt'))) end\n"
                                   "end }");
    scratch_write(driver.scratch, "n.txt", "1");
    driver_open(&driver, (SessionConfig){0});
    driver_run(&driver, 1);
    driver_save(&driver, "n.txt", "22");
    assert_near(driver_plotted(&driver, "n"), 22, 0);
    driver_stop(&driver);
}

static void reload_many_times(Driver *driver, const char *path, int count) {
    static const char *const bad[] = {"scene {", "error({})", "scene { draw = error }",
                                      "scene {} cube { size = 'big' }"};
    for (int i = 0; i < count; i++) {
        bool failing = i % 2 == 0;
        Text good = version(i);
        const char *text = failing ? bad[i / 2 % COUNT_OF(bad)] : good.bytes;
        FILE *file = fopen(path, "w");
        fputs(text, file);
        fclose(file);
        driver_await(driver, 0.1, (driver_status(driver)->error != NULL) == failing);
    }
}

// The allocator counts the small blocks that it caches for this thread as in use, so fill that
// cache.
static size_t memory_in_use(void) {
    enum { CACHED_SIZE_LIMIT = 1040, CACHED_OF_EACH = 7 };
    for (size_t size = 8; size <= CACHED_SIZE_LIMIT; size += 16) {
        void *volatile blocks[CACHED_OF_EACH];
        for (int i = 0; i < CACHED_OF_EACH; i++) blocks[i] = malloc(size);
        for (int i = 0; i < CACHED_OF_EACH; i++) free(blocks[i]);
    }
#ifdef __GLIBC__
    return mallinfo2().uordblks;
#else
    skip();
    return 0;
#endif
}

// A sanitizer has its own allocator, and there the search for leaks at exit does this job.
TEST(a_thousand_reloads_leave_memory_flat) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
    Driver driver = driver_start(version(0).bytes);
    const char *path = scratch_path(driver.scratch, "scene.lua");
    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    reload_many_times(&driver, path, 40);
    driver_sit_out(&driver);
    size_t before = memory_in_use();
    reload_many_times(&driver, path, 1000);
    driver_sit_out(&driver);
    assert_in_range(memory_in_use(), 0, before + 16000); // Under 16 bytes a reload.
    driver_stop(&driver);
}

TEST(half_of_an_edited_module_is_not_shown_either) {
    static const char
        before[] = "cube { size = 1 }\ncube { at = { 2, 0, 0 }, color = 'red' }\nsphere {}\n",
        after[] = "cube { size = 2 }\ncube { at = { 2, 0, 0 }, color = 'red' }\nsphere {}\n";
    Driver driver = driver_prepare("scene {} require('part')\n");
    scratch_write(driver.scratch, "part.lua", before);
    driver_open(&driver, (SessionConfig){0});
    scratch_write_bytes(driver.scratch, "part.lua", after, sizeof after - sizeof "sphere {}\n");
    driver_settle(&driver);
    driver_run(&driver, 0.2);
    assert_int_equal(driver_static_count(&driver), 3);
    driver_sit_out(&driver);
    assert_int_equal(driver_static_count(&driver), 2);
    driver_stop(&driver);
}

TEST(each_of_a_great_many_files_is_watched) {
    Driver driver =
        driver_start("local found = 0\n"
                     "for i = 1, 600 do found = found + (pcall(read, i .. '') and i or 0) end\n"
                     "scene { title = tostring(found) }\n");
    long sum = 0;
    const char *const names[] = {"1", "256", "257", "600"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        scratch_write(driver.scratch, names[i], "here");
        sum += strtol(names[i], NULL, 10);
        driver_await(&driver, 0, running_version(&driver) == sum);
    }
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_works_every_time_and_after_every_other),
        cmocka_unit_test(no_part_of_a_file_that_is_being_written_is_shown),
        cmocka_unit_test(a_file_that_stays_short_or_empty_or_missing_is_believed),
        cmocka_unit_test(of_two_saves_close_together_the_second_runs),
        cmocka_unit_test(a_save_that_leaves_the_stamp_alone_is_told_by_its_contents),
        cmocka_unit_test(modules_at_any_depth_and_read_files_are_watched),
        cmocka_unit_test(files_that_were_missing_or_broken_are_watched),
        cmocka_unit_test(a_file_that_is_first_read_while_running_is_watched),
        cmocka_unit_test(a_thousand_reloads_leave_memory_flat),
        cmocka_unit_test(half_of_an_edited_module_is_not_shown_either),
        cmocka_unit_test(each_of_a_great_many_files_is_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
