#include "system/file.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ANYONE_READS_AND_WRITES = 0666, NUMBERED_LIMIT = 1000000, LOCK_WAIT_SECONDS = 2 };

static bool fail_with_errno(Error *error, const char *path, const char *verb) {
    return error_at(error, path, 0, "cannot %s: %s", verb, strerror(errno));
}

static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec);
}

FileStamp file_stamp(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) return (FileStamp){.kind = FILE_MISSING};
    return (FileStamp){
        .kind = S_ISREG(info.st_mode)   ? FILE_REGULAR
                : S_ISDIR(info.st_mode) ? FILE_FOLDER
                                        : FILE_SPECIAL,
        .size = info.st_size,
        .modified_ns = nanoseconds(info.st_mtim),
        .changed_ns = nanoseconds(info.st_ctim),
        .device = info.st_dev,
        .inode = info.st_ino,
        .link_count = (int)info.st_nlink,
    };
}

bool file_stamp_equal(FileStamp a, FileStamp b) {
    return a.kind == b.kind && a.size == b.size && a.modified_ns == b.modified_ns &&
           a.changed_ns == b.changed_ns && a.device == b.device && a.inode == b.inode;
}

static bool fail_as_too_large(Error *error, const char *path, size_t limit) {
    return error_at(error, path, 0, "cannot read: it is larger than the limit of %g MiB",
                    (double)limit / (1 << 20));
}

static bool check_readable(int file, const char *path, size_t limit, bool allow_pipe, size_t *size,
                           Error *error) {
    struct stat info;
    if (fstat(file, &info) != 0) return fail_with_errno(error, path, "read");
    if (S_ISDIR(info.st_mode)) return error_at(error, path, 0, "cannot read: it is a folder");
    if (!S_ISREG(info.st_mode) && !(allow_pipe && S_ISFIFO(info.st_mode)))
        return error_at(error, path, 0, "cannot read: it is not a regular file");
    *size = (size_t)info.st_size;
    return *size <= limit || fail_as_too_large(error, path, limit);
}

// `*size` is a guess on the way in: a pipe has no size, and a file may be growing.
static char *read_to_end(int file, const char *path, size_t limit, size_t *size, Error *error) {
    size_t room = *size + 1, filled = 0;
    char *bytes = memory_new(room, 1);
    ssize_t count = 0;
    while (filled <= limit && (count = read(file, bytes + filled, room - filled)) > 0) {
        filled += (size_t)count;
        if (filled < room) continue;
        room = filled < limit / 2 ? 2 * filled : limit + 2;
        char *larger = memcpy(memory_new(room, 1), bytes, filled);
        free(bytes);
        bytes = larger;
    }
    *size = filled;
    if (count == 0) return bytes;
    if (count < 0) fail_with_errno(error, path, "read");
    if (count > 0) fail_as_too_large(error, path, limit);
    free(bytes);
    return NULL;
}

static char *read_path(const char *path, size_t limit, bool allow_pipe, size_t *size,
                       Error *error) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) {
        fail_with_errno(error, path, "read");
        return NULL;
    }
    if (allow_pipe) fcntl(file, F_SETFL, 0); // Wait for a writer's bytes, though not for a writer.
    size_t length = 0;
    char *bytes = check_readable(file, path, limit, allow_pipe, &length, error)
                      ? read_to_end(file, path, limit, &length, error)
                      : NULL;
    close(file);
    if (size) *size = length;
    return bytes;
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error) {
    return read_path(path, limit, false, size, error);
}

char *file_read_or_pipe(const char *path, size_t limit, size_t *size, Error *error) {
    return read_path(text_equal(path, "-") ? "/dev/stdin" : path, limit, true, size, error);
}

// The functions from here to write_numbered leave the reason for a failure in errno.
static bool write_and_close(int file, const char *bytes, size_t size, bool to_disk) {
    while (size > 0) {
        ssize_t count = write(file, bytes, size);
        if (count < 0) break;
        bytes += count;
        size -= (size_t)count;
    }
    if (size == 0 && (!to_disk || fsync(file) == 0)) return close(file) == 0;
    int reason = errno;
    close(file);
    errno = reason;
    return false;
}

// Deletes a file after a failure, and so returns false.
static bool discard(const char *path) {
    int reason = errno;
    unlink(path);
    errno = reason;
    return false;
}

// `old` is the file that this one will replace, or NULL.
static bool write_new(const char *path, const void *bytes, size_t size, const struct stat *old) {
    mode_t mode = old ? old->st_mode & ALLPERMS : ANYONE_READS_AND_WRITES;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0) return false;
    if (old) {
        // Only root may give a file away, and some file systems have no modes: neither is a fault.
        (void)!fchown(file, old->st_uid, old->st_gid);
        (void)fchmod(file, mode);
    }
    return write_and_close(file, bytes, size, old != NULL) || discard(path);
}

static bool write_numbered(char path[PATH_CAPACITY], const char *stem, const char *extension,
                           const void *bytes, size_t size, const struct stat *old) {
    for (int number = 1; number <= NUMBERED_LIMIT; number++) {
        if (!text_format(path, PATH_CAPACITY, "%s-%d%s", stem, number, extension)) {
            errno = ENAMETOOLONG;
            return false;
        }
        if (write_new(path, bytes, size, old)) return true;
        if (errno != EEXIST) return false;
    }
    return false;
}

// A new version of a file, written beside it and waiting to take its place.
typedef struct Replacement {
    const char *path; // As the user gave it.
    char target[PATH_CAPACITY], draft[PATH_CAPACITY];
    FileStamp old_stamp;
    const FileText *old_text; // NULL if the new version does not derive from the old.
    FileText text;
} Replacement;

static bool file_holds(const char *path, FileText text) {
    Error unreadable;
    size_t size;
    char *bytes = file_read(path, text.size, &size, &unreadable);
    bool same = bytes && size == text.size && memcmp(bytes, text.bytes, size) == 0;
    free(bytes);
    return same;
}

static bool fail_as_changed(Error *error, const char *path) {
    return error_at(error, path, 0, "cannot save: the file has changed since it was loaded");
}

// Whether the file at `path` is still the version that is to be replaced.
static bool check_unchanged(const Replacement *job, const char *path, Error *error) {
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

// An editor that has opened the old version is about to write into a file with no name. The kernel
// tells of one by refusing a read lease.
static bool check_no_writer(const Replacement *job, Error *error) {
    int file = open(job->draft, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) return true;
    fcntl(file, F_SETSIG, SIGURG); // A broken lease would otherwise send SIGIO, which kills.
    bool has_writer = fcntl(file, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
    close(file);
    return !has_writer ||
           error_at(error, job->path, 0, "cannot save: another program has it open for writing");
}

static bool rename_draft(const Replacement *job, unsigned flags) {
    return renameat2(AT_FDCWD, job->draft, AT_FDCWD, job->target, flags) == 0;
}

// Editors take no lock, so one may save between our check and our rename. Exchanging the two files
// lets us check the old one again once it is out of their reach, and put it back.
static bool commit(const Replacement *job, Error *error) {
    if (!check_unchanged(job, job->path, error)) return discard(job->draft);
    bool is_new = job->old_stamp.kind == FILE_MISSING;
    if (!rename_draft(job, is_new ? RENAME_NOREPLACE : RENAME_EXCHANGE)) {
        bool unsupported = errno == EINVAL || errno == ENOSYS; // As on a network file system.
        if (unsupported && rename(job->draft, job->target) == 0) return true;
        discard(job->draft);
        return fail_with_errno(error, job->path, "write");
    }
    if (is_new) return true;
    bool ok =
        (!job->old_text || check_no_writer(job, error)) && check_unchanged(job, job->draft, error);
    if (!ok && !(rename_draft(job, RENAME_EXCHANGE) && file_holds(job->draft, job->text)))
        return error_at(error, job->path, 0,
                        "cannot save: the file has changed twice meanwhile; one version is in %s",
                        job->draft);
    unlink(job->draft);
    return ok;
}

// Our own writers take turns by a lock on the folder, which outlasts the file's renaming. Where
// there are no locks, commit's checks must do.
static bool commit_in_turn(const Replacement *job, const char *folder, Error *error) {
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    double deadline = clock_now() + LOCK_WAIT_SECONDS;
    bool busy;
    while ((busy = lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) &&
           clock_now() < deadline)
        clock_sleep(0.001);
    if (busy) error_at(error, job->path, 0, "cannot write: another program has locked its folder");
    bool ok = busy ? discard(job->draft) : commit(job, error);
    if (lock >= 0) close(lock);
    return ok;
}

static bool replace(const char *path, const FileText *old_text, FileText text, Error *error) {
    Replacement job = {path, .old_stamp = file_stamp(path), .old_text = old_text, .text = text};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return fail_with_errno(error, path, "write");
    if (!path_resolve(job.target, path))
        return error_at(error, path, 0, "cannot write: %s", strerror(ENAMETOOLONG));

    char folder[PATH_CAPACITY], stem[PATH_CAPACITY];
    path_folder(folder, job.target);
    path_join(stem, folder, ".vantage");
    if (!write_numbered(job.draft, stem, ".tmp", text.bytes, text.size, exists ? &old : NULL))
        return fail_with_errno(error, path, "write");
    return commit_in_turn(&job, folder, error);
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error) {
    FileKind kind = file_stamp(path).kind;
    if (kind == FILE_MISSING || kind == FILE_REGULAR)
        return replace(path, NULL, (FileText){bytes, size}, error);
    int device = open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
    return (device >= 0 && write_and_close(device, bytes, size, false)) ||
           fail_with_errno(error, path, "write");
}

bool file_update(const char *path, FileText old, FileText text, Error *error) {
    if (!file_holds(path, old)) return fail_as_changed(error, path);
    bool is_same = text.size == old.size && memcmp(text.bytes, old.bytes, old.size) == 0;
    return is_same || replace(path, &old, text, error);
}

bool file_create(const char *path, const void *bytes, size_t size, Error *error) {
    return write_new(path, bytes, size, NULL) || fail_with_errno(error, path, "create");
}

bool file_create_numbered(char path[PATH_CAPACITY], const char *stem, const char *extension,
                          const void *bytes, size_t size, Error *error) {
    return write_numbered(path, stem, extension, bytes, size, NULL) ||
           fail_with_errno(error, path, "create");
}

bool file_flush(FILE *stream, const char *name, Error *error) {
    return (fflush(stream) == 0 && !ferror(stream)) || fail_with_errno(error, name, "write");
}

static bool make_folders(const char *path) {
    if (file_stamp(path).kind == FILE_FOLDER) return true;
    char parent[PATH_CAPACITY];
    path_folder(parent, path);
    if (!text_equal(parent, path) && !make_folders(parent)) return false;
    return mkdir(path, ACCESSPERMS) == 0 ||
           (errno == EEXIST && file_stamp(path).kind == FILE_FOLDER);
}

bool folder_create(const char *path, Error *error) {
    return make_folders(path) || fail_with_errno(error, path, "make the folder");
}

bool folder_list(const char *path, char ***names, Error *error) {
    *names = NULL;
    DIR *folder = opendir(path);
    if (!folder) return fail_with_errno(error, path, "list");
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (text_equal(entry->d_name, ".") || text_equal(entry->d_name, "..")) continue;
        arrput(*names, text_clone(entry->d_name));
    }
    closedir(folder);
    if (*names) qsort(*names, arrlenu(*names), sizeof **names, text_compare_entries);
    return true;
}

void folder_list_free(char **names) {
    for (int i = 0; i < arrlen(names); i++) free(names[i]);
    arrfree(names);
}
