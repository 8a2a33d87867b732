#include "script/sandbox/scene_paths.h"

#include "base/embedded.h"
#include "base/text.h"
#include "system/file.h"
#include "system/path.h"
#include "world/import/import.h"

#include <string.h>

extern const EmbeddedFile embedded_scenes[];

const char *builtin_name(const char *path) {
    return text_starts_with(path, BUILTIN_PREFIX) ? path + strlen(BUILTIN_PREFIX) : NULL;
}

void scene_path_stem(const char *path, char stem[PATH_CAPACITY]) {
    text_copy(stem, PATH_CAPACITY, builtin_name(path) ? path_name(builtin_name(path)) : path);
    if (path_has_extension(stem, ".lua") || model_has_extension(stem)) *strrchr(stem, '.') = '\0';
}

bool builtin_scene_at(int index, char path[PATH_CAPACITY]) {
    for (const EmbeddedFile *file = embedded_scenes; file->name; file++) {
        if (text_ends_with(file->name, ".lua") && index-- == 0)
            return text_format(path, PATH_CAPACITY, BUILTIN_PREFIX "%s", file->name);
    }
    return false;
}

void builtin_resolve(const char *path, char resolved[PATH_CAPACITY]) {
    char program[PATH_CAPACITY], cache[PATH_CAPACITY], file[PATH_CAPACITY];
    const char *name = builtin_name(path);
    if (name && path_of_program_folder(program) && path_join(cache, program, "CMakeCache.txt") &&
        file_stamp(cache).kind == FILE_REGULAR) {
        path_folder(program, program);
        if (text_format(file, sizeof file, "%s/scenes/%s", program, name) &&
            file_stamp(file).kind == FILE_REGULAR)
            path = file;
    }
    path_join(resolved, "", path);
}

const char *path_on_disk(char buffer[PATH_CAPACITY], const char *base_folder, const char *path) {
    return base_folder && path_join(buffer, base_folder, path) ? buffer : path;
}
