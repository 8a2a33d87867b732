#include "app/course.h"

#include "app/starter.h"
#include "base/text.h"
#include "check/lesson.h"
#include "system/file.h"
#include "system/path.h"

#include <assert.h>
#include <stdlib.h>

enum { LESSON_BYTE_LIMIT = 1 << 20 }; // A larger file is not read to find its edition.

int course_length(void) {
    int length = 0;
    while (lesson_file(length + 1)) length++;
    return length;
}

bool course_lesson_path(char path[PATH_CAPACITY], const char *folder, int number) {
    const EmbeddedFile *file = lesson_file(number);
    assert(file);
    return path_join(path, folder, path_name(file->name));
}

bool course_copy(const char *folder, int *copied, Error *error) {
    *copied = 0;
    if (!folder_create(folder, error)) return false;
    const EmbeddedFile *file;
    for (int number = 1; (file = lesson_file(number)); number++) {
        char path[PATH_CAPACITY];
        if (!course_lesson_path(path, folder, number))
            return error_at(error, folder, 0, "this name is too long");
        if (file_stamp(path).kind != FILE_MISSING) continue;
        if (!file_create(path, file->bytes, file->size, error)) return false;
        ++*copied;
    }
    return starter_add_editor_files(folder, error);
}

bool course_is_in(const char *folder) {
    for (int number = 1; lesson_file(number); number++) {
        char path[PATH_CAPACITY];
        if (course_lesson_path(path, folder, number) && file_stamp(path).kind == FILE_REGULAR)
            return true;
    }
    return false;
}

bool course_is_first_edition(const char *folder) {
    bool found = false;
    for (int number = 1; lesson_file(number); number++) {
        char path[PATH_CAPACITY];
        size_t size;
        if (!course_lesson_path(path, folder, number)) continue;
        char *text = file_read(path, LESSON_BYTE_LIMIT, &size, IGNORE_ERROR);
        found |= text && lesson_is_first_edition(text, size);
        free(text);
    }
    return found;
}

static bool is_as_shipped(const char *path, const EmbeddedFile *file) {
    char *text = file_read(path, file->size, NULL, IGNORE_ERROR);
    bool same = text && text_equal(text, file->bytes);
    free(text);
    return same;
}

int course_latest_lesson(const char *folder) {
    int latest = 1;
    int64_t latest_save = INT64_MIN;
    const EmbeddedFile *file;
    for (int number = 1; (file = lesson_file(number)); number++) {
        char path[PATH_CAPACITY];
        if (!course_lesson_path(path, folder, number)) continue;
        FileStamp stamp = file_stamp(path);
        if (stamp.kind != FILE_REGULAR || stamp.modified_ns < latest_save) continue;
        if (is_as_shipped(path, file)) continue;
        latest = number;
        latest_save = stamp.modified_ns;
    }
    return latest;
}
