#include "system/file_native.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/path.h"

#include <errno.h>
#include <string.h>

enum { NUMBERED_LIMIT = 1000000 };

bool file_fail_with_errno(Error *error, const char *path, const char *verb) {
    return error_at(error, path, 0, "cannot %s: %s", verb, strerror(errno));
}

bool file_stamp_equal(FileStamp a, FileStamp b) {
    return a.kind == b.kind && a.size == b.size && a.modified_ns == b.modified_ns &&
           a.changed_ns == b.changed_ns && a.device == b.device && a.inode == b.inode;
}

static bool fail_as_too_large(Error *error, const char *path, size_t limit) {
    return error_at(error, path, 0, "cannot read: it is larger than the limit of %g MiB",
                    (double)limit / (1 << 20));
}

static bool check_readable(OpenedFile file, const char *path, size_t limit, bool allow_pipe,
                           Error *error) {
    if (file.kind == FILE_FOLDER) return error_at(error, path, 0, "cannot read: it is a folder");
    if (file.kind != FILE_REGULAR && !(allow_pipe && file.is_pipe))
        return error_at(error, path, 0, "cannot read: it is not a regular file");
    return (uint64_t)file.size <= limit || fail_as_too_large(error, path, limit);
}

// `*size` is a guess on the way in: a pipe has no size, and a file may be growing.
static char *read_to_end(FILE *stream, const char *path, size_t limit, size_t *size, Error *error) {
    size_t room = *size + 1, filled = 0;
    char *bytes = memory_new(room, 1);
    while ((filled += fread(bytes + filled, 1, room - filled, stream)) == room && filled <= limit) {
        room = filled < limit / 2 ? 2 * filled : limit + 2;
        char *larger = memcpy(memory_new(room, 1), bytes, filled);
        free(bytes);
        bytes = larger;
    }
    *size = filled;
    if (ferror(stream))
        file_fail_with_errno(error, path, "read");
    else if (filled > limit)
        fail_as_too_large(error, path, limit);
    else
        return bytes;
    free(bytes);
    return NULL;
}

static char *read_path(const char *path, size_t limit, bool allow_pipe, size_t *size,
                       Error *error) {
    OpenedFile file;
    bool is_standard_input = allow_pipe && text_equal(path, "-");
    if (!(is_standard_input ? native_open_standard_input(&file) : native_open(path, &file))) {
        file_fail_with_errno(error, path, "read");
        return NULL;
    }
    size_t length = (size_t)file.size;
    char *bytes = check_readable(file, path, limit, allow_pipe, error)
                      ? read_to_end(file.stream, path, limit, &length, error)
                      : NULL;
    if (file.stream) fclose(file.stream);
    if (size) *size = bytes ? length : 0;
    return bytes;
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error) {
    return read_path(path, limit, false, size, error);
}

char *file_read_or_pipe(const char *path, size_t limit, size_t *size, Error *error) {
    return read_path(path, limit, true, size, error);
}

// Leaves the reason for a failure in errno.
static bool write_numbered(char path[PATH_CAPACITY], const char *stem, const char *extension,
                           FileText text, const char *replaced) {
    for (int number = 1; number <= NUMBERED_LIMIT; number++) {
        if (!text_format(path, PATH_CAPACITY, "%s-%d%s", stem, number, extension)) {
            errno = ENAMETOOLONG;
            return false;
        }
        if (native_write_new(path, text, replaced)) return true;
        if (errno != EEXIST) return false;
    }
    return false;
}

bool file_holds(const char *path, FileText text) {
    size_t size;
    char *bytes = file_read(path, text.size, &size, IGNORE_ERROR);
    bool same = bytes && size == text.size && memcmp(bytes, text.bytes, size) == 0;
    free(bytes);
    return same;
}

static bool fail_as_changed(Error *error, const char *path) {
    return error_at(error, path, 0, "cannot save: the file has changed since it was loaded");
}

bool replacement_check(const Replacement *job, const char *path, Error *error) {
    FileStamp now = file_stamp(path);
    now.changed_ns = job->old_stamp.changed_ns; // Renaming changes it.
    if (job->old_text && !file_holds(path, *job->old_text))
        return fail_as_changed(error, job->path);
    if (!file_stamp_equal(now, job->old_stamp))
        return error_at(error, job->path, 0, "cannot write: the file has changed meanwhile");
    return now.link_count <= 1 ||
           error_at(error, job->path, 0,
                    "cannot write: the file has %d names (hard links), and the others would keep "
                    "the old contents; use a copy or a symbolic link",
                    now.link_count);
}

bool replacement_fail_as_open(const Replacement *job, Error *error) {
    return error_at(error, job->path, 0, "cannot save: another program has it open for writing");
}

bool replacement_fail_as_raced(const Replacement *job, const char *kept, Error *error) {
    return error_at(error, job->path, 0,
                    "cannot save: the file has changed twice meanwhile; one version is in %s",
                    kept);
}

// Writes the job's text beside its target.
static bool write_draft(Replacement *job, Error *error) {
    const char *path = job->path;
    if (!native_may_replace(path)) return file_fail_with_errno(error, path, "write");
    if (!path_resolve(job->target, path))
        return error_at(error, path, 0, "cannot write: %s", strerror(ENAMETOOLONG));

    char stem[PATH_CAPACITY];
    path_folder(job->folder, job->target);
    path_join(stem, job->folder, ".vantage");
    return write_numbered(job->draft, stem, ".tmp", job->text,
                          job->old_stamp.kind == FILE_MISSING ? NULL : path) ||
           file_fail_with_errno(error, path, "write");
}

static bool replace(const char *path, const FileText *old_text, FileText text, Error *error) {
    Replacement job = {path, .old_stamp = file_stamp(path), .old_text = old_text, .text = text};
    return write_draft(&job, error) && native_commit(&job, error);
}

bool file_create_draft(char draft[PATH_CAPACITY], const char *path, Error *error) {
    Replacement job = {path, .old_stamp = file_stamp(path), .text = {"", 0}};
    if (job.old_stamp.kind == FILE_FOLDER)
        return error_at(error, path, 0, "cannot write: it is a folder");
    return replacement_check(&job, path, error) && write_draft(&job, error) &&
           text_copy(draft, PATH_CAPACITY, job.draft);
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error) {
    FileKind kind = file_stamp(path).kind;
    FileText text = {bytes, size};
    if (kind == FILE_MISSING || kind == FILE_REGULAR) return replace(path, NULL, text, error);
    return native_write_device(path, text) || file_fail_with_errno(error, path, "write");
}

bool file_update(const char *path, FileText old, FileText text, Error *error) {
    if (!file_holds(path, old)) return fail_as_changed(error, path);
    bool is_same = text.size == old.size && memcmp(text.bytes, old.bytes, old.size) == 0;
    return is_same || replace(path, &old, text, error);
}

bool file_create(const char *path, const void *bytes, size_t size, Error *error) {
    return native_write_new(path, (FileText){bytes, size}, NULL) ||
           file_fail_with_errno(error, path, "create");
}

bool file_create_numbered(char path[PATH_CAPACITY], const char *stem, const char *extension,
                          const void *bytes, size_t size, Error *error) {
    return write_numbered(path, stem, extension, (FileText){bytes, size}, NULL) ||
           file_fail_with_errno(error, path, "create");
}

bool file_flush(FILE *stream, const char *name, Error *error) {
    return (fflush(stream) == 0 && !ferror(stream)) || file_fail_with_errno(error, name, "write");
}

static bool make_folders(const char *path) {
    if (file_stamp(path).kind == FILE_FOLDER) return true;
    char parent[PATH_CAPACITY];
    path_folder(parent, path);
    if (!text_equal(parent, path) && !make_folders(parent)) return false;
    return native_make_folder(path) || (errno == EEXIST && file_stamp(path).kind == FILE_FOLDER);
}

bool folder_create(const char *path, Error *error) {
    return make_folders(path) || file_fail_with_errno(error, path, "make the folder");
}

bool folder_list(const char *path, char ***names, Error *error) {
    *names = NULL;
    if (!native_list_folder(path, names)) return file_fail_with_errno(error, path, "list");
    for (ptrdiff_t i = arrlen(*names) - 1; i >= 0; i--) {
        if (!text_equal((*names)[i], ".") && !text_equal((*names)[i], "..")) continue;
        free((*names)[i]);
        arrdelswap(*names, i);
    }
    if (*names) qsort(*names, arrlenu(*names), sizeof **names, text_compare_entries);
    return true;
}
