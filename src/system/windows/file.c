#include "system/file_native.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/path.h"
#include "system/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

// Editors, virus scanners and indexers all hold a file for a moment after it is saved.
#define BUSY_SECONDS 0.3

#define TICKS_AT_1970 116444736000000000 // Windows counts 100 ns ticks from 1601.

// Turns the last Windows error into errno, so that messages read the same on every system.
static bool fail(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: errno = ENOENT; break;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME: errno = EINVAL; break;
    case ERROR_ACCESS_DENIED: errno = EACCES; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_UNABLE_TO_REMOVE_REPLACED: errno = EBUSY; break;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: errno = ENOSPC; break;
    case ERROR_WRITE_PROTECT: errno = EROFS; break;
    case ERROR_DIRECTORY: errno = ENOTDIR; break;
    case ERROR_FILENAME_EXCED_RANGE: errno = ENAMETOOLONG; break;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: errno = EPIPE; break;
    default: errno = EIO;
    }
    return false;
}

// After a failure: whether the file was only busy, and there is still time to try again.
static bool should_retry(double started) {
    fail();
    if (errno != EBUSY || clock_now() - started > BUSY_SECONDS) return false;
    clock_sleep(0.005);
    return true;
}

// NULL on failure.
static HANDLE open_file(const char *path, DWORD access, DWORD sharing, DWORD creation) {
    WidePath wide = wide_path(path);
    double started = clock_now();
    do {
        HANDLE file = CreateFileW(wide.text, access, sharing, NULL, creation, 0, NULL);
        if (file != INVALID_HANDLE_VALUE) return file;
    } while (should_retry(started));
    return NULL;
}

static int64_t nanoseconds(LARGE_INTEGER time) {
    return (int64_t)(((uint64_t)time.QuadPart - TICKS_AT_1970) * 100);
}

FileStamp file_stamp(const char *path) {
    WidePath wide = wide_path(path);
    if (wide_path_is_device(&wide)) return (FileStamp){.kind = FILE_SPECIAL};
    HANDLE file = open_for_metadata(&wide);
    if (file == INVALID_HANDLE_VALUE) return (FileStamp){.kind = FILE_MISSING};
    BY_HANDLE_FILE_INFORMATION info;
    FILE_BASIC_INFO times;
    bool on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &info) &&
                   GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    CloseHandle(file);
    if (!on_disk) return (FileStamp){.kind = FILE_SPECIAL};
    return (FileStamp){
        .kind = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
        .size = (int64_t)info.nFileSizeHigh << 32 | info.nFileSizeLow,
        .modified_ns = nanoseconds(times.LastWriteTime),
        .changed_ns = nanoseconds(times.ChangeTime),
        .device = info.dwVolumeSerialNumber,
        .inode = (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow,
        .link_count = (int)info.nNumberOfLinks,
    };
}

// Takes over the handle.
static bool open_stream(HANDLE file, OpenedFile *opened) {
    DWORD type = GetFileType(file);
    LARGE_INTEGER size = {0};
    if (type == FILE_TYPE_DISK) GetFileSizeEx(file, &size);
    *opened = (OpenedFile){
        .stream = _fdopen(_open_osfhandle((intptr_t)file, _O_RDONLY | _O_BINARY), "rb"),
        .kind = type == FILE_TYPE_DISK ? FILE_REGULAR : FILE_SPECIAL,
        .is_pipe = type == FILE_TYPE_PIPE,
        .size = size.QuadPart,
    };
    if (!opened->stream) CloseHandle(file);
    return opened->stream != NULL;
}

bool native_open(const char *path, OpenedFile *opened) {
    *opened = (OpenedFile){.kind = file_stamp(path).kind};
    if (opened->kind == FILE_FOLDER || opened->kind == FILE_SPECIAL) return true;
    HANDLE file = open_file(path, GENERIC_READ, SHARE_ALL, OPEN_EXISTING);
    return file && open_stream(file, opened);
}

bool native_open_standard_input(OpenedFile *opened) {
    HANDLE self = GetCurrentProcess(), copy;
    return DuplicateHandle(self, GetStdHandle(STD_INPUT_HANDLE), self, &copy, 0, FALSE,
                           DUPLICATE_SAME_ACCESS)
               ? open_stream(copy, opened)
               : fail();
}

static bool write_and_close(HANDLE file, FileText text, bool to_disk) {
    bool ok = true;
    for (size_t done = 0; ok && done < text.size;) {
        DWORD count = text.size - done < INT_MAX ? (DWORD)(text.size - done) : INT_MAX;
        ok = WriteFile(file, text.bytes + done, count, &count, NULL);
        done += count;
    }
    ok = (ok && (!to_disk || FlushFileBuffers(file))) || fail();
    CloseHandle(file);
    return ok;
}

static void delete_file(const char *path) {
    WidePath wide = wide_path(path);
    DeleteFileW(wide.text);
}

// native_commit passes on the replaced file's permissions.
bool native_write_new(const char *path, FileText text, const char *replaced) {
    errno = EEXIST; // Windows would say that access to a folder of that name is denied.
    if (file_stamp(path).kind != FILE_MISSING) return false;
    HANDLE file = open_file(path, GENERIC_WRITE, FILE_SHARE_READ, CREATE_NEW);
    if (!file) return false;
    if (write_and_close(file, text, replaced != NULL)) return true;
    delete_file(path);
    return false;
}

bool native_write_device(const char *path, FileText text) {
    errno = EISDIR;
    if (file_stamp(path).kind == FILE_FOLDER) return false;
    HANDLE device = open_file(path, GENERIC_WRITE, SHARE_ALL, OPEN_EXISTING);
    return device && write_and_close(device, text, false);
}

bool native_may_replace(const char *path) {
    WidePath wide = wide_path(path);
    DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES) return fail() || errno == ENOENT;
    errno = EACCES;
    return !(attributes & FILE_ATTRIBUTE_READONLY);
}

static bool move_file(const char *from, const char *to, DWORD flags) {
    WidePath wide_from = wide_path(from), wide_to = wide_path(to);
    return MoveFileExW(wide_from.text, wide_to.text, flags) || fail();
}

// The draft takes over the target's name, permissions and attributes, and the old file is kept.
static bool replace_keeping(const Replacement *job, const char *kept) {
    WidePath target = wide_path(job->target), draft = wide_path(job->draft), old = wide_path(kept);
    double started = clock_now();
    do {
        if (ReplaceFileW(target.text, draft.text, old.text, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL,
                         NULL))
            return true;
        if (GetLastError() != ERROR_UNABLE_TO_MOVE_REPLACEMENT_2) continue;
        MoveFileExW(old.text, target.text, 0); // It failed with the old file already moved away.
        SetLastError(ERROR_SHARING_VIOLATION);
    } while (should_retry(started));
    return false;
}

// An editor may rename its own save into place between our check and our replacement. So the old
// file is checked again once it is out of reach, and put back if it is not the one we expected.
static bool replace_checked(const Replacement *job, Error *error) {
    char kept[PATH_CAPACITY + 16];
    text_format(kept, sizeof kept, "%s.%lu", job->draft, GetCurrentThreadId());
    if (!replace_keeping(job, kept)) return file_fail_with_errno(error, job->path, "write");
    Replacement moved = *job;
    moved.old_stamp.inode = file_stamp(kept).inode; // On FAT a file's number follows its name.
    if (replacement_check(&moved, kept, error)) {
        delete_file(kept);
        return true;
    }
    if (!file_holds(job->target, job->text) ||
        !move_file(kept, job->target, MOVEFILE_REPLACE_EXISTING))
        replacement_fail_as_raced(job, kept, error);
    return false;
}

// Opening `guard` fails if another program has the old file open for writing.
static bool commit(const Replacement *job, Error *error) {
    if (job->old_stamp.kind == FILE_MISSING)
        return move_file(job->draft, job->target, 0) ||
               file_fail_with_errno(error, job->path, "write");
    HANDLE guard =
        open_file(job->target, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_EXISTING);
    if (!guard)
        return errno == EBUSY ? replacement_fail_as_open(job, error)
                              : file_fail_with_errno(error, job->path, "write");
    bool is_unchanged = replacement_check(job, job->path, error);
    CloseHandle(guard);
    return is_unchanged && replace_checked(job, error);
}

bool native_commit(const Replacement *job, Error *error) {
    if (commit(job, error)) return true;
    if (file_holds(job->draft, job->text)) delete_file(job->draft); // Else the name is another's.
    return false;
}

bool native_make_folder(const char *path) {
    WidePath wide = wide_path(path);
    return CreateDirectoryW(wide.text, NULL) || fail();
}

bool native_list_folder(const char *path, char ***names) {
    char name[PATH_CAPACITY];
    path_join(name, path, "*");
    WidePath pattern = wide_path(name);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern.text, &entry);
    // An empty drive has not even "." in it.
    if (search == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_FILE_NOT_FOUND || fail();
    do {
        if (narrow_path(name, entry.cFileName)) arrput(*names, text_clone(name));
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}
