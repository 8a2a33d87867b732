// Whole files and folders. An Error from here has `file` set to the path and a message such as
// "cannot read: No such file or directory".
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef enum FileKind { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

// A file's metadata, with symbolic links followed. Any kind of save changes it.
typedef struct FileStamp {
    FileKind kind;
    int64_t size;
    int64_t modified_ns, changed_ns;
    uint64_t device, inode;
    int link_count; // Of hard links.
} FileStamp;

FileStamp file_stamp(const char *path);
bool file_stamp_equal(FileStamp a, FileStamp b);

// The bytes of a regular file with a zero byte after them; release them with free. Anything else,
// such as a FIFO, is refused without blocking, and so is a file of more than `limit` bytes.
// `size` may be NULL.
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

// The same for a path on the command line, which may also be a pipe, or "-" for standard input.
char *file_read_or_pipe(const char *path, size_t limit, size_t *size, Error *error);

// Creates or replaces a file in one step, so that a failure leaves the old one whole. It keeps the
// file's mode and writes through symbolic links. It refuses a file that is read-only, has hard
// links, or is saved by someone else meanwhile. A device or pipe, such as /dev/stdout, is simply
// written to.
bool file_replace(const char *path, const void *bytes, size_t size, Error *error);

// Creates an empty hidden file beside `path`, in which another program can prepare its contents.
// It fails where file_replace would, so that no long job is wasted. The caller removes the draft.
bool file_create_draft(char draft[PATH_CAPACITY], const char *path, Error *error);

typedef struct FileText {
    const char *bytes;
    size_t size;
} FileText;

// Saves an edit, as file_replace does, but only if the file still holds `old` and no other program
// has it open for writing. So of two edits of one version, the second is refused.
bool file_update(const char *path, FileText old, FileText text, Error *error);

// Creates a file, and fails if anything has that name.
bool file_create(const char *path, const void *bytes, size_t size, Error *error);

// Creates the first of STEM-1EXTENSION, STEM-2EXTENSION... that is free, and says which in `path`.
bool file_create_numbered(char path[PATH_CAPACITY], const char *stem, const char *extension,
                          const void *bytes, size_t size, Error *error);

// Flushes a stream, and fails if any write to it has. `name` is for the message.
bool file_flush(FILE *stream, const char *name, Error *error);

// Makes a folder and those above it. One that exists is fine.
bool folder_create(const char *path, Error *error);

// The names in a folder, in byte order and without "." and "..", as an stb_ds array. Release it
// with text_list_free.
bool folder_list(const char *path, char ***names, Error *error);
