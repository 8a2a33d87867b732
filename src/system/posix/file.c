#include "system/file_native.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/posix/kernel.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum {
    ANYONE_READS_AND_WRITES = 0666,
    ANY_ACCESS = 0777,
    MODE_BITS = 07777,
    LOCK_WAIT_SECONDS = 2
};

static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec);
}

static FileKind kind_of(mode_t mode) {
    return S_ISREG(mode) ? FILE_REGULAR : S_ISDIR(mode) ? FILE_FOLDER : FILE_SPECIAL;
}

FileStamp file_stamp(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) return (FileStamp){.kind = FILE_MISSING};
    return (FileStamp){
        .kind = kind_of(info.st_mode),
        .size = info.st_size,
        .modified_ns = nanoseconds(info.st_mtim),
        .changed_ns = nanoseconds(info.st_ctim),
        .device = info.st_dev,
        .inode = info.st_ino,
        .link_count = (int)info.st_nlink,
    };
}

// Closes a file after a failure, and so returns false.
static bool abandon(int file) {
    int reason = errno;
    close(file);
    errno = reason;
    return false;
}

bool native_open(const char *path, OpenedFile *opened) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) return false;
    struct stat info;
    if (fstat(file, &info) != 0) return abandon(file);
    fcntl(file, F_SETFL, 0); // Wait for a writer's bytes, though not for a writer.
    *opened = (OpenedFile){fdopen(file, "rb"), kind_of(info.st_mode), S_ISFIFO(info.st_mode),
                           info.st_size};
    return opened->stream || abandon(file);
}

bool native_open_standard_input(OpenedFile *opened) {
    return native_open("/dev/stdin", opened);
}

static bool write_and_close(int file, FileText text, bool to_disk) {
    for (size_t done = 0; done < text.size;) {
        ssize_t count = write(file, text.bytes + done, text.size - done);
        if (count < 0) return abandon(file);
        done += (size_t)count;
    }
    return !to_disk || fsync(file) == 0 ? close(file) == 0 : abandon(file);
}

// Deletes a file after a failure, and so returns false.
static bool discard(const char *path) {
    int reason = errno;
    unlink(path);
    errno = reason;
    return false;
}

bool native_write_new(const char *path, FileText text, const char *replaced) {
    struct stat old;
    bool inherits = replaced && stat(replaced, &old) == 0;
    mode_t mode = inherits ? old.st_mode & MODE_BITS : ANYONE_READS_AND_WRITES;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0) return false;
    if (inherits) {
        // Only root may give a file away, and some file systems have no modes: neither is a fault.
        (void)!fchown(file, old.st_uid, old.st_gid);
        (void)fchmod(file, mode);
    }
    return write_and_close(file, text, inherits) || discard(path);
}

bool native_write_device(const char *path, FileText text) {
    int device = open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
    return device >= 0 && write_and_close(device, text, false);
}

bool native_may_replace(const char *path) {
    return access(path, W_OK) == 0 || errno == ENOENT;
}

// Editors take no lock, so one may save between our check and our rename. Exchanging the two files
// lets us check the old one again once it is out of their reach, and put it back.
static bool commit(const Replacement *job, Error *error) {
    if (!replacement_check(job, job->path, error)) return discard(job->draft);
    bool is_new = job->old_stamp.kind == FILE_MISSING;
    if (!kernel_rename(job->draft, job->target, is_new ? RENAME_IF_FREE : RENAME_BY_EXCHANGE)) {
        // As on a network file system.
        bool unsupported = errno == EINVAL || errno == ENOSYS || errno == ENOTSUP;
        if (unsupported && rename(job->draft, job->target) == 0) return true;
        discard(job->draft);
        return file_fail_with_errno(error, job->path, "write");
    }
    if (is_new) return true;
    // An editor that has opened the old version is about to write into a file with no name.
    bool ok = job->old_text && kernel_has_writer(job->draft)
                  ? replacement_fail_as_open(job, error)
                  : replacement_check(job, job->draft, error);
    if (!ok && !(kernel_rename(job->draft, job->target, RENAME_BY_EXCHANGE) &&
                 file_holds(job->draft, job->text)))
        return replacement_fail_as_raced(job, job->draft, error);
    unlink(job->draft);
    return ok;
}

// Our own writers take turns by a lock on the folder, which outlasts the file's renaming. Where
// there are no locks, commit's checks must do.
bool native_commit(const Replacement *job, Error *error) {
    int lock = open(job->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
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

bool native_make_folder(const char *path) {
    return mkdir(path, ANY_ACCESS) == 0;
}

bool native_list_folder(const char *path, char ***names) {
    DIR *folder = opendir(path);
    if (!folder) return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        arrput(*names, text_clone(entry->d_name));
    closedir(folder);
    return true;
}
