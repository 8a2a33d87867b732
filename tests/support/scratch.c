#include "support/scratch.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/testing.h"
#include "system/file.h"
#include "system/path.h"

#include <ftw.h>
#include <sys/stat.h>

struct Scratch {
    char folder[PATH_CAPACITY];
    char **strings;
};

Scratch *scratch_create(void) {
    Scratch *scratch = memory_new(1, sizeof *scratch);
#ifdef _WIN32
    path_join(scratch->folder, getenv("TEMP"), "vantage-test-XXXXXX");
#else
    path_join(scratch->folder, P_tmpdir, "vantage-test-XXXXXX");
#endif
    assert_non_null(mkdtemp(scratch->folder));
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
#ifdef _WIN32
    chmod(path, 0777);
    rmdir(path);
    remove(path);
    return 0; // A process that has just ended may still hold it.
#else
    return remove(path);
#endif
}

void scratch_destroy(Scratch *scratch) {
    assert_int_equal(nftw(scratch->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
    for (int i = 0; i < arrlen(scratch->strings); i++) free(scratch->strings[i]);
    arrfree(scratch->strings);
    free(scratch);
}

static char *own(Scratch *scratch, char *string) {
    arrput(scratch->strings, string);
    return string;
}

const char *scratch_path(Scratch *scratch, const char *name) {
    char path[PATH_CAPACITY];
    assert_true(text_format(path, sizeof path, "%s%s%s", scratch->folder, *name ? "/" : "", name));
    return own(scratch, text_clone(path));
}

const char *scratch_write_bytes(Scratch *scratch, const char *name, const void *bytes,
                                size_t size) {
    const char *path = scratch_path(scratch, name);
    for (const char *slash = path + strlen(scratch->folder); (slash = strchr(slash + 1, '/'));)
        mkdir(own(scratch, memory_copy(path, (size_t)(slash - path))), 0777);

    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text) {
    return scratch_write_bytes(scratch, name, text, strlen(text));
}

const char *scratch_read(Scratch *scratch, const char *name) {
    FILE *file = fopen(path_root_length(name) > 0 ? name : scratch_path(scratch, name), "rb");
    if (!file) fail_msg("cannot read %s", name);
    struct stat status;
    assert_int_equal(fstat(fileno(file), &status), 0);
    char *text = own(scratch, memory_new((size_t)status.st_size + 1, 1));
    assert_int_equal(fread(text, 1, (size_t)status.st_size, file), status.st_size);
    fclose(file);
    return text;
}

int scratch_count(Scratch *scratch) {
    char **names;
    Error error;
    assert_ok(folder_list(scratch_path(scratch, ""), &names, &error), &error);
    int count = (int)arrlen(names);
    text_list_free(names);
    return count;
}
