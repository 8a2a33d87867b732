// `write_manual FOLDER`, which the build runs to write the man page and the completion scripts.
#include "app/generate/manual.h"
#include "base/memory.h"
#include "system/file.h"
#include "system/path.h"

static const struct {
    const char *name;
    void (*print)(FILE *stream);
} files[] = {
    {"vantage.1", man_page_print},
    {"vantage.bash", bash_completion_print},
    {"_vantage", zsh_completion_print},
    {"vantage.fish", fish_completion_print},
};

int main(int count, char **words) {
    if (count != 2) return STATUS_USAGE;
    for (int i = 0; i < COUNT_OF(files); i++) {
        char path[PATH_CAPACITY];
        path_join(path, words[1], files[i].name);
        FILE *stream = fopen(path, "w");
        if (stream) files[i].print(stream);
        if (stream && fclose(stream) == 0) continue;
        perror(path);
        return STATUS_FAILED;
    }
    return STATUS_OK;
}
