#include "system/path.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/windows/win32.h"

#include <wchar.h>

#define LONG_PREFIX L"\\\\?\\"
#define LONG_SHARE_PREFIX L"\\\\?\\UNC"
#define DEVICE_PREFIX L"\\\\.\\"

const char path_separators[] = "/\\";

static bool starts_with(const wchar_t *text, const wchar_t *prefix) {
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

WidePath wide_path(const char *path) {
    WidePath wide;
    wide.text[0] = L'\0';
    wchar_t given[PATH_CAPACITY], full[PATH_CAPACITY];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, PATH_CAPACITY))
        return wide;
    DWORD length = GetFullPathNameW(given, PATH_CAPACITY, full, NULL);
    if (length == 0 || length >= PATH_CAPACITY) return wide;

    if (starts_with(full, LONG_PREFIX) || starts_with(full, DEVICE_PREFIX))
        wcscpy(wide.text, full);
    else if (starts_with(full, L"\\\\"))
        wcscat(wcscpy(wide.text, LONG_SHARE_PREFIX), full + 1);
    else
        wcscat(wcscpy(wide.text, LONG_PREFIX), full);
    return wide;
}

bool wide_path_is_device(const WidePath *path) {
    return starts_with(path->text, DEVICE_PREFIX);
}

bool narrow_path(char path[PATH_CAPACITY], const wchar_t *wide) {
    bool is_share = starts_with(wide, LONG_SHARE_PREFIX L"\\");
    if (starts_with(wide, LONG_PREFIX)) wide += wcslen(is_share ? LONG_SHARE_PREFIX : LONG_PREFIX);
    path[0] = '/';
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path + is_share, PATH_CAPACITY - 1, NULL,
                               NULL) &&
           path_join(path, "", path);
}

HANDLE open_for_metadata(const WidePath *path) {
    return CreateFileW(path->text, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

size_t path_root_length(const char *path) {
    char letter = text_lower(path[0]);
    if (letter >= 'a' && letter <= 'z' && path[1] == ':')
        return strspn(path + 2, path_separators) > 0 ? 3 : 2;
    size_t length = strspn(path, path_separators);
    if (length < 2) return length;
    for (int names = 0; names < 2; names++) { // The host and the share.
        length += strcspn(path + length, path_separators);
        length += path[length] != '\0';
    }
    return length;
}

// Windows takes these for devices in every folder, whatever extension or spaces follow.
static bool is_device_name(const char *name) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    static const char *const ports[] = {"0", "1", "2", "3", "4", "5", "6",
                                        "7", "8", "9", "¹", "²", "³"};
    char stem[16];
    size_t length = strcspn(name, "./\\");
    while (length > 0 && name[length - 1] == ' ') length--;
    if (length < 3 || length >= sizeof stem) return false;
    for (size_t i = 0; i < length; i++) stem[i] = text_lower(name[i]);
    stem[length] = '\0';

    for (int i = 0; i < COUNT_OF(devices); i++)
        if (text_equal(stem, devices[i])) return true;
    bool is_port = text_starts_with(stem, "com") || text_starts_with(stem, "lpt");
    for (int i = 0; is_port && i < COUNT_OF(ports); i++)
        if (text_equal(stem + 3, ports[i])) return true;
    return false;
}

// Windows drops the dots and spaces that end a name, so that ".. " could mean "..".
static bool is_altered(const char *name, size_t length) {
    bool is_dots = length <= 2 && strspn(name, ".") == length;
    return !is_dots && (name[length - 1] == '.' || name[length - 1] == ' ');
}

bool path_is_ordinary(const char *path) {
    if (strspn(path, path_separators) >= 2) return false;
    path += path_root_length(path);
    if (strpbrk(path, ":<>\"|?*")) return false;
    while (*path) {
        size_t length = strcspn(path, path_separators);
        if (is_altered(path, length) || is_device_name(path)) return false;
        path += length + strspn(path + length, path_separators);
    }
    return true;
}

// The name that the file system itself gives a file: past links and junctions, long, and in its
// own letter case. This closes the handle.
static bool final_path(char path[PATH_CAPACITY], HANDLE file) {
    wchar_t name[PATH_CAPACITY];
    DWORD length = GetFinalPathNameByHandleW(file, name, PATH_CAPACITY, 0);
    CloseHandle(file);
    return length > 0 && length < PATH_CAPACITY && narrow_path(path, name);
}

bool path_resolve(char resolved[PATH_CAPACITY], const char *path) {
    char full[PATH_CAPACITY], existing[PATH_CAPACITY];
    WidePath wide = wide_path(path[0] ? path : ".");
    if (!wide.text[0] || wide_path_is_device(&wide) || !narrow_path(full, wide.text)) return false;
    text_copy(existing, sizeof existing, full);

    HANDLE file;
    while ((file = open_for_metadata(&wide)) == INVALID_HANDLE_VALUE) {
        // What has attributes but cannot be opened may be a link, and to anywhere.
        if (GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES ||
            strlen(existing) == path_root_length(existing))
            return false;
        path_folder(existing, existing);
        wide = wide_path(existing);
    }
    const char *rest = full + strlen(existing);
    rest += strspn(rest, "/");
    if (!final_path(resolved, file)) return false;
    if (!path_name(resolved)[0]) path_folder(resolved, resolved);
    return !*rest ||
           text_append(resolved, PATH_CAPACITY, text_ends_with(resolved, "/") ? "%s" : "/%s", rest);
}

bool path_of_program_folder(char folder[PATH_CAPACITY]) {
    wchar_t program[PATH_CAPACITY];
    if (!GetModuleFileNameW(NULL, program, PATH_CAPACITY) || !narrow_path(folder, program))
        return false;
    path_folder(folder, folder);
    return true;
}
