#include "support/scratch.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/testing.h"

#include <ftw.h>
#include <sys/stat.h>

struct Scratch {
    char folder[PATH_CAPACITY];
    char **strings;
};

Scratch *scratch_create(void) {
    Scratch *scratch = memory_new(1, sizeof *scratch);
    text_format(scratch->folder, sizeof scratch->folder, "%s/vantage-test-XXXXXX", P_tmpdir);
    assert_non_null(mkdtemp(scratch->folder));
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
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
    FILE *file = fopen(name[0] == '/' ? name : scratch_path(scratch, name), "rb");
    if (!file) fail_msg("cannot read %s", name);
    struct stat status;
    assert_int_equal(fstat(fileno(file), &status), 0);
    char *text = own(scratch, memory_new((size_t)status.st_size + 1, 1));
    assert_int_equal(fread(text, 1, (size_t)status.st_size, file), status.st_size);
    fclose(file);
    return text;
}
