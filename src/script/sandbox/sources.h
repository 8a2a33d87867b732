// The files that a scene may read: those in its own folder and in any extra ones, wherever their
// links lead, and nothing else. A shipped scene reads the embedded files beside it. Every attempt
// is recorded, so that a reload can watch them all.
#pragma once

#include "script/sandbox/scene_paths.h"
#include "system/file.h"

enum { SOURCES_BYTE_LIMIT = 1 << 30, SOURCES_FILE_LIMIT = 10000 }; // Of all that one scene reads.

typedef struct SourceFile {
    char *path;
    FileStamp stamp; // Taken before it was read, so that no save is missed.
} SourceFile;

typedef struct Source {
    const char *path;  // As errors name it.
    const char *bytes; // A zero byte follows them.
    size_t size;
} Source;

typedef struct Sources {
    char *scene_path;
    char base_folder[PATH_CAPACITY]; // As in SceneConfig.
    char **folders;                  // The scene's own first. These three are stb_ds arrays.
    SourceFile *files;
    Source *loaded;
    size_t byte_count;
    const struct Restrictions *restrictions;                // As in SceneConfig.
    void (*opening)(void *context, const SourceFile *file); // As in SceneHost.
    void *context;
} Sources;

void sources_init(Sources *sources, const char *scene_path, const char *const *folders, int count);
void sources_free(Sources *sources);

// Copies contents that are to stand in for those of the file with that path.
void sources_supply(Sources *sources, Source source);

// Reads the scene's own file, wherever it is. What these functions read lasts as long as `sources`,
// and is read only once.
bool sources_open(Sources *sources, Source *source, Error *error);

// Reads a file that the script named, relative to the first folder that has it.
bool sources_read(Sources *sources, const char *name, Source *source, Error *error);

// Finds such a file without reading it. The result's path lasts as long as `sources`.
bool sources_locate(Sources *sources, const char *name, SourceFile *found, Error *error);

// The same for a file that another one names, relative to itself and in any letter case.
bool sources_locate_beside(Sources *sources, const char *other, const char *name, SourceFile *found,
                           Error *error);

// The bytes of a file that one of those two found, as file_read gives them. They are not kept.
char *sources_copy(const Sources *sources, const char *path, size_t limit, size_t *size,
                   Error *error);

// Finds what `require` names: "a.b" is a/b.lua or a/b/init.lua, else in the built-in library.
bool sources_find_module(Sources *sources, const char *name, Source *source, Error *error);

// The file with this path, if it has been read.
const Source *sources_find(const Sources *sources, const char *path);

// A source with no byte-order mark.
Source source_without_bom(Source source);

// A source's text as Lua is to see it: with no byte-order mark, and a #! line left empty. It fails
// for what is not Lua text at all, and names the cause.
bool source_as_lua(Source source, Source *text, Error *error);
