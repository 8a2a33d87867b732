#include "script/sandbox/sources.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "base/suggest.h"
#include "base/text.h"
#include "input/take.h"
#include "math/hash.h"
#include "script/sandbox/restrictions.h"
#include "system/path.h"
#include "world/import/import.h"

#include <string.h>

extern const EmbeddedFile embedded_scenes[], embedded_library[];

enum { SNIFFED_SIZE = 16 }; // A picture, an archive or a program has a zero byte this early.

typedef enum Lookup { LOOKUP_FOUND, LOOKUP_MISSING, LOOKUP_FAILED } Lookup;

static void folder_of(char folder[PATH_CAPACITY], const char *path) {
    path_folder(folder, path);
    if (builtin_name(path) && !builtin_name(folder))
        text_copy(folder, PATH_CAPACITY, BUILTIN_PREFIX);
}

void sources_init(Sources *sources, const char *scene_path, const char *const *folders, int count) {
    char folder[PATH_CAPACITY];
    folder_of(folder, scene_path);
    *sources = (Sources){.scene_path = text_clone(scene_path)};
    arrput(sources->folders, text_clone(folder));
    for (int i = 0; i < count; i++) arrput(sources->folders, text_clone(folders[i]));
}

void sources_free(Sources *sources) {
    for (int i = 0; i < arrlen(sources->files); i++) free(sources->files[i].path);
    for (int i = 0; i < arrlen(sources->loaded); i++) {
        free((char *)sources->loaded[i].path);
        free((char *)sources->loaded[i].bytes);
    }
    free(sources->scene_path);
    text_list_free(sources->folders);
    arrfree(sources->files);
    arrfree(sources->loaded);
}

const Source *sources_find(const Sources *sources, const char *path) {
    for (int i = 0; i < arrlen(sources->loaded); i++) {
        if (text_equal(sources->loaded[i].path, path)) return &sources->loaded[i];
    }
    return NULL;
}

// Takes over `bytes`.
static Source adopt(Sources *sources, const char *path, const char *bytes, size_t size) {
    Source source = {text_clone(path), bytes, size};
    arrput(sources->loaded, source);
    sources->byte_count += size;
    return source;
}

static Lookup open_embedded(Sources *sources, const EmbeddedFile *table, const char *prefix,
                            const char *name, Source *source) {
    const EmbeddedFile *file = embedded_find(table, name);
    if (!file) return LOOKUP_MISSING;
    char path[PATH_CAPACITY];
    text_format(path, sizeof path, "%s%s", prefix, name);
    const Source *known = sources_find(sources, path);
    *source =
        known ? *known : adopt(sources, path, memory_copy(file->bytes, file->size), file->size);
    return LOOKUP_FOUND;
}

static const SourceFile *watch(Sources *sources, const char *path, Error *error) {
    for (int i = 0; i < arrlen(sources->files); i++) {
        if (text_equal(sources->files[i].path, path)) return &sources->files[i];
    }
    if (arrlen(sources->files) == SOURCES_FILE_LIMIT) {
        error_set(error, "too many files: the limit for a scene is %d", SOURCES_FILE_LIMIT);
        return NULL;
    }
    char buffer[PATH_CAPACITY];
    FileStamp stamp = file_stamp(path_on_disk(buffer, sources->base_folder, path));
    arrput(sources->files, ((SourceFile){text_clone(path), stamp}));
    if (sources->opening) sources->opening(sources->context, &arrlast(sources->files));
    return &arrlast(sources->files);
}

char *sources_copy(const Sources *sources, const char *path, size_t limit, size_t *size,
                   Error *error) {
    const Source *known = sources_find(sources, path);
    if (known) return memory_copy(known->bytes, *size = known->size);
    char buffer[PATH_CAPACITY];
    char *bytes = file_read(path_on_disk(buffer, sources->base_folder, path), limit, size, error);
    if (!bytes) error_locate(error, path, 0);
    return bytes;
}

static bool read_from_disk(Sources *sources, const char *path, Source *source, Error *error) {
    size_t room =
        sources->byte_count < SOURCES_BYTE_LIMIT ? SOURCES_BYTE_LIMIT - sources->byte_count : 0;
    size_t size;
    char *bytes = sources_copy(sources, path, room, &size, error);
    if (!bytes) return false;
    *source = adopt(sources, path, bytes, size);
    return true;
}

static bool open_shipped(Sources *sources, const char *path, Source *source, Error *error) {
    const char *name = builtin_name(path);
    if (open_embedded(sources, embedded_scenes, BUILTIN_PREFIX, name, source) == LOOKUP_FOUND)
        return true;
    Suggestion suggestion = suggestion_for(name);
    for (const EmbeddedFile *file = embedded_scenes; file->name; file++)
        suggestion_offer(&suggestion, file->name);
    return error_at(error, path, 0, "no such shipped scene%s", suggestion_hint(&suggestion));
}

void sources_supply(Sources *sources, Source source) {
    if (!sources_find(sources, source.path))
        adopt(sources, source.path, memory_copy(source.bytes, source.size), source.size);
}

static bool recall(const Sources *sources, const char *path, Source *source) {
    const Source *known = sources_find(sources, path);
    if (known) *source = *known;
    return known != NULL;
}

bool sources_open(Sources *sources, Source *source, Error *error) {
    const char *path = sources->scene_path;
    if (builtin_name(path))
        return recall(sources, path, source) || open_shipped(sources, path, source, error);
    return watch(sources, path, error) &&
           (recall(sources, path, source) || read_from_disk(sources, path, source, error));
}

static bool is_allowed(const Sources *sources, const char *path) {
    char path_buffer[PATH_CAPACITY], buffer[PATH_CAPACITY];
    path = path_on_disk(path_buffer, sources->base_folder, path);
    const char *own = path_on_disk(buffer, sources->base_folder, sources->scene_path);
    if (model_has_extension(own) && path_is_inside(path, own)) return true; // It may be a link.
    for (int i = 0; i < arrlen(sources->folders); i++) {
        const char *folder = sources->folders[i];
        if (!builtin_name(folder) &&
            path_is_inside(path, path_on_disk(buffer, sources->base_folder, folder)))
            return true;
    }
    return false;
}

// A file that is found on disk and has not been read is given with no bytes.
static Lookup search_folder(Sources *sources, const char *folder, const char *name, Source *source,
                            Error *error) {
    char path[PATH_CAPACITY];
    if (builtin_name(folder)) {
        if (!path_join(path, builtin_name(folder), name)) return LOOKUP_MISSING;
        return open_embedded(sources, embedded_scenes, BUILTIN_PREFIX, path, source);
    }
    if (!path_join(path, folder, name)) return LOOKUP_MISSING;
    if (!path_is_ordinary(name)) {
        error_set(error, "'%s' is not the name of a file in the scene's folder", name);
        return LOOKUP_FAILED;
    }
    const SourceFile *file = watch(sources, path, error);
    if (!file) return LOOKUP_FAILED;
    if (recall(sources, path, source)) return LOOKUP_FOUND;
    // The refusal is the same whether or not the file exists, so that it tells a script nothing.
    if (!is_allowed(sources, path)) {
        error_set(error, "'%s' is outside the scene's folder; --allow FOLDER adds another", name);
        return LOOKUP_FAILED;
    }
    if (file->stamp.kind == FILE_MISSING) return LOOKUP_MISSING;
    if (restrictions_hide(sources->restrictions, file->stamp)) {
        error_set(error, "'%s' is one of the marker's files, which a submission cannot read", name);
        return LOOKUP_FAILED;
    }
    *source = (Source){.path = file->path};
    return LOOKUP_FOUND;
}

static Lookup search_folders(Sources *sources, const char *name, Source *source, Error *error) {
    Lookup result = LOOKUP_MISSING;
    for (int i = 0; i < arrlen(sources->folders) && result == LOOKUP_MISSING; i++)
        result = search_folder(sources, sources->folders[i], name, source, error);
    return result;
}

static Lookup search(Sources *sources, const char *name, Source *source, Error *error) {
    Lookup result = search_folders(sources, name, source, error);
    if (result != LOOKUP_FOUND || source->bytes) return result;
    return read_from_disk(sources, source->path, source, error) ? LOOKUP_FOUND : LOOKUP_FAILED;
}

// Ends a message with the nearest name among a missing file's neighbours and the `library`.
static void suggest_file(const Sources *sources, const char *name, const EmbeddedFile *library,
                         Error *error) {
    Suggestion suggestion = suggestion_for(path_name(name));
    char folder[PATH_CAPACITY], **names = NULL;
    if (path_join(folder, sources->folders[0], name)) {
        path_folder(folder, folder);
        if (is_allowed(sources, folder))
            folder_list(path_on_disk(folder, sources->base_folder, folder), &names, IGNORE_ERROR);
    }
    for (int i = 0; i < arrlen(names); i++) suggestion_offer(&suggestion, names[i]);
    for (; library && library->name; library++) suggestion_offer(&suggestion, library->name);
    // Extensions do not count towards a match, and a broken link must not suggest itself.
    int stem = (int)strcspn(suggestion.typed, ".");
    if (suggestion.nearest && !text_equal(suggestion.nearest, suggestion.typed) &&
        suggestion.distance < stem - 1)
        text_append(error->message, sizeof error->message, "%s", suggestion_hint(&suggestion));
    text_list_free(names);
}

static bool check_found(const Sources *sources, Lookup result, const char *name, Error *error) {
    if (result == LOOKUP_MISSING) {
        error_set(error, "there is no file '%s' in the scene's folder", name);
        suggest_file(sources, name, NULL, error);
    }
    return result == LOOKUP_FOUND;
}

bool sources_read(Sources *sources, const char *name, Source *source, Error *error) {
    return check_found(sources, search(sources, name, source, error), name, error);
}

// A file that is in memory has a stamp made from its contents.
static SourceFile stamped(Sources *sources, Source source) {
    if (!source.bytes) return *watch(sources, source.path, NULL);
    FileStamp stamp = {FILE_REGULAR, (int64_t)source.size,
                       .inode = hash_bytes(0, source.bytes, source.size)};
    return (SourceFile){(char *)source.path, stamp};
}

bool sources_locate(Sources *sources, const char *name, SourceFile *found, Error *error) {
    Source source;
    if (!check_found(sources, search_folders(sources, name, &source, error), name, error))
        return false;
    *found = stamped(sources, source);
    return true;
}

// Gives each part of a relative name the letter case that it has on disk.
static void match_case(const Sources *sources, const char *start, char *name) {
    char folder[PATH_CAPACITY], buffer[PATH_CAPACITY], part[PATH_CAPACITY];
    text_copy(folder, sizeof folder, start);
    for (size_t length; *name; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
        text_copy_part(part, sizeof part, name, length);
        char **names = NULL;
        if (is_allowed(sources, folder))
            folder_list(path_on_disk(buffer, sources->base_folder, folder), &names, IGNORE_ERROR);
        for (int i = 0; i < arrlen(names); i++) {
            if (text_equal_any_case(names[i], part)) memcpy(name, names[i], length);
            if (text_equal(names[i], part)) break;
        }
        text_list_free(names);
        text_append(folder, sizeof folder, "/%.*s", (int)length, name);
    }
}

bool sources_locate_beside(Sources *sources, const char *other, const char *name, SourceFile *found,
                           Error *error) {
    char folder[PATH_CAPACITY], respelt[PATH_CAPACITY];
    folder_of(folder, other);
    Source source;
    Lookup result = search_folder(sources, folder, name, &source, error);
    if (result == LOOKUP_MISSING && !builtin_name(folder) &&
        text_copy(respelt, sizeof respelt, name)) {
        match_case(sources, folder, respelt);
        result = search_folder(sources, folder, respelt, &source, error);
    }
    if (result == LOOKUP_MISSING)
        error_set(error, "it names the file '%s', which is missing", name);
    if (result == LOOKUP_FOUND) *found = stamped(sources, source);
    return result == LOOKUP_FOUND;
}

// Dots separate folders, unless the name is already written as a path.
static bool module_stem(const char *name, char stem[PATH_CAPACITY]) {
    if (!text_copy(stem, PATH_CAPACITY - sizeof "/init.lua", name)) return false;
    if (text_ends_with(stem, ".lua")) stem[strlen(stem) - strlen(".lua")] = '\0';
    if (strpbrk(stem, path_separators)) return true;
    for (char *dot = stem; (dot = strchr(dot, '.'));) *dot = '/';
    return true;
}

bool sources_find_module(Sources *sources, const char *name, Source *source, Error *error) {
    char stem[PATH_CAPACITY], file[PATH_CAPACITY], init[PATH_CAPACITY];
    if (!module_stem(name, stem)) return error_set(error, "a module's name is too long");
    text_format(file, sizeof file, "%s.lua", stem);
    text_format(init, sizeof init, "%s/init.lua", stem);
    // A model that is opened alone runs nothing that lies beside it.
    bool library_first = sources->restrictions && sources->restrictions->library_first;
    if ((library_first || model_has_extension(sources->scene_path)) &&
        open_embedded(sources, embedded_library, LIBRARY_PREFIX, file, source) == LOOKUP_FOUND)
        return true;
    Lookup result = search(sources, file, source, error);
    // A scene called noise.lua that requires "noise" means the library's, not itself.
    if (result == LOOKUP_FOUND && text_equal(source->path, sources->scene_path) &&
        embedded_find(embedded_library, file))
        result = LOOKUP_MISSING;
    if (result == LOOKUP_MISSING) result = search(sources, init, source, error);
    if (result == LOOKUP_MISSING)
        result = open_embedded(sources, embedded_library, LIBRARY_PREFIX, file, source);
    if (result == LOOKUP_MISSING) {
        error_set(error,
                  "module '%s' not found: no %s in the scene's folder or the built-in library",
                  name, file);
        suggest_file(sources, file, embedded_library, error);
    }
    return result == LOOKUP_FOUND;
}

static void skip(Source *text, size_t count) {
    text->bytes += count;
    text->size -= count;
}

Source source_without_bom(Source source) {
    skip(&source, text_bom_size(source.bytes, source.size));
    return source;
}

bool source_as_lua(Source source, Source *text, Error *error) {
    *text = source_without_bom(source);
    if (text->bytes[0] == '#') skip(text, strcspn(text->bytes, "\r\n"));
    if (text_starts_with(text->bytes, "\x1bLua"))
        return error_at(error, source.path, 1,
                        "this is compiled Lua bytecode; only source text can run");
    if (text_starts_with(source.bytes, "\xFF\xFE") || text_starts_with(source.bytes, "\xFE\xFF") ||
        (source.size >= 2 && !source.bytes[0] != !source.bytes[1]))
        return error_at(error, source.path, 1, "this file is saved as UTF-16; save it as UTF-8");
    if (memchr(source.bytes, 0, source.size < SNIFFED_SIZE ? source.size : SNIFFED_SIZE))
        return error_at(error, source.path, 1,
                        "this is not a text file; save a scene as plain text");
    if (text_starts_with(text->bytes, TAKE_WORD))
        return error_at(error, source.path, 1, "this is a take, not a scene; play it with --take");
    return true;
}
