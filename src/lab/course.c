#include "lab/course.h"

#include "base/embedded.h"
#include "base/text.h"
#include "system/file.h"
#include "system/path.h"

#include <assert.h>

extern const EmbeddedFile embedded_scenes[];

// NULL past the last.
static const EmbeddedFile *lesson_file(int number) {
    for (const EmbeddedFile *file = embedded_scenes; file->name; file++)
        if (text_starts_with(file->name, "lessons/") && --number == 0) return file;
    return NULL;
}

static bool path_of(char path[PATH_CAPACITY], const char *folder, int number) {
    assert(lesson_file(number));
    return path_join(path, folder, path_name(lesson_file(number)->name));
}

int course_length(void) {
    int length = 0;
    while (lesson_file(length + 1)) length++;
    return length;
}

bool course_copy(const char *folder, int *copied, Error *error) {
    *copied = 0;
    if (!folder_create(folder, error)) return false;
    for (int number = 1; number <= course_length(); number++) {
        char path[PATH_CAPACITY];
        if (!path_of(path, folder, number)) return error_at(error, folder, 0, "name too long");
        if (file_stamp(path).kind != FILE_MISSING) continue;
        const EmbeddedFile *file = lesson_file(number);
        if (!file_create(path, file->bytes, file->size, error)) return false;
        ++*copied;
    }
    return true;
}

bool course_is_in(const char *folder) {
    for (int number = 1; number <= course_length(); number++) {
        char path[PATH_CAPACITY];
        if (path_of(path, folder, number) && file_stamp(path).kind == FILE_REGULAR) return true;
    }
    return false;
}

void course_lesson_path(char path[PATH_CAPACITY], const char *folder, int number) {
    path_of(path, folder, number);
}
