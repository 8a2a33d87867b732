#include "app/commands/submissions.h"

#include "app/starter.h"
#include "base/text.h"
#include "edit/lua/lua_scan.h"
#include "system/path.h"

#include <string.h>

enum { DEEPEST_FOLDER = 8, LONGEST_SCANNED = 1 << 20 };

static void add_scene(Submissions *submissions, const char *path, bool named) {
    const char *teacher = submissions->teacher;
    if (!named && teacher && file_stamp_equal(file_stamp(path), file_stamp(teacher))) return;
    arrput(submissions->scenes, ((CheckedScene){.path = text_clone(path), .named = named}));
}

// Notepad adds ".txt" to the name that it is given.
static bool is_lua(const char *name) {
    size_t length = strlen(name);
    return (length > 4 && text_equal_any_case(name + length - 4, ".lua")) ||
           (length > 8 && text_equal_any_case(name + length - 8, ".lua.txt"));
}

// Whether a folder has been searched already, which a symbolic link can cause.
static bool is_listed(const Submissions *submissions, const char *folder) {
    FileStamp stamp = file_stamp(folder);
    for (int i = 0; i < arrlen(submissions->folders); i++)
        if (file_stamp_equal(submissions->folders[i], stamp)) return true;
    return false;
}

static bool add_folder(Submissions *submissions, const char *folder, int depth, Error *error) {
    char **names, path[PATH_CAPACITY];
    if (!folder_list(folder, &names, error)) return false;
    arrput(submissions->folders, file_stamp(folder));
    int *empty = NULL;
    bool has_scene_folder = false;
    for (int i = 0; i < arrlen(names); i++) {
        if (names[i][0] == '.' || text_equal(names[i], "__MACOSX") ||
            !path_join(path, folder, names[i]) || is_listed(submissions, path))
            continue;
        ptrdiff_t before = arrlen(submissions->scenes);
        if (file_stamp(path).kind != FILE_FOLDER) {
            if (is_lua(path)) add_scene(submissions, path, false);
        } else if (depth == DEEPEST_FOLDER || !add_folder(submissions, path, depth + 1, error)) {
            add_scene(submissions, path, false); // Its row will say that it gave no scene.
        } else if (arrlen(submissions->scenes) > before) {
            has_scene_folder = true;
        } else {
            arrput(empty, i);
        }
    }
    // Where students have a folder each, one who handed in no scene must not go unnoticed.
    bool is_one_scene =
        path_join(path, folder, STARTER_SCENE_NAME) && file_stamp(path).kind != FILE_MISSING;
    for (int i = 0; depth == 0 && has_scene_folder && !is_one_scene && i < arrlen(empty); i++)
        if (path_join(path, folder, names[empty[i]])) add_scene(submissions, path, false);
    arrfree(empty);
    folder_list_free(names);
    return true;
}

bool submissions_add(Submissions *submissions, const char *path, Error *error) {
    if (file_stamp(path).kind != FILE_FOLDER) {
        add_scene(submissions, path, true);
        return true;
    }
    ptrdiff_t before = arrlen(submissions->scenes);
    if (!add_folder(submissions, path, 0, error)) return false;
    return arrlen(submissions->scenes) > before ||
           error_at(error, path, 0, "this folder has no scene");
}

void submissions_note_module(Submissions *submissions, const char *path) {
    char resolved[PATH_CAPACITY];
    if (path_resolve(resolved, path)) arrput(submissions->modules, text_clone(resolved));
}

// Finds modules in a scene's text, since a load misses a `require` in a callback or after an error.
static void note_required(Submissions *submissions, const char *scene) {
    char folder[PATH_CAPACITY], name[PATH_CAPACITY], path[PATH_CAPACITY];
    Error unreadable;
    size_t size = 0;
    char *bytes = file_read(scene, LONGEST_SCANNED, &size, &unreadable);
    LuaText text = {bytes, bytes ? size : 0};
    path_folder(folder, scene);
    for (Token token = scan_token(text, 0); token.kind != TOKEN_END;
         token = scan_token(text, token.span.end)) {
        if (!span_is(text, token.span, "require")) continue;
        Token argument = scan_token(text, token.span.end);
        if (span_is(text, argument.span, "(")) argument = scan_token(text, argument.span.end);
        LuaSpan quoted = scan_string_contents(text, argument.span);
        text_format(name, sizeof name, "%.*s", (int)(quoted.end - quoted.start),
                    bytes + quoted.start);
        for (char *dot; (dot = strchr(name, '.'));) *dot = '/';
        text_append(name, sizeof name, ".lua");
        // A scene called noise.lua that requires "noise" means the library's, not itself.
        if (!text_equal(name, path_name(scene)) && path_join(path, folder, name))
            submissions_note_module(submissions, path);
    }
    free(bytes);
}

// A file that is no scene by itself, and that another one loads, is a part of that submission.
static bool is_module(const Submissions *submissions, const CheckedScene *scene) {
    char resolved[PATH_CAPACITY];
    if (arrlen(scene->findings) != 1 || scene->findings[0].kind != FINDING_ERROR ||
        !path_resolve(resolved, scene->path))
        return false;
    for (int i = 0; i < arrlen(submissions->modules); i++)
        if (text_equal(submissions->modules[i], resolved)) return true;
    return false;
}

static void free_scene(CheckedScene *scene) {
    free(scene->path);
    arrfree(scene->findings);
}

void submissions_drop_modules(Submissions *submissions) {
    for (int i = 0; i < arrlen(submissions->scenes); i++)
        note_required(submissions, submissions->scenes[i].path);
    for (int i = (int)arrlen(submissions->scenes) - 1; i >= 0; i--) {
        if (submissions->scenes[i].named || !is_module(submissions, &submissions->scenes[i]))
            continue;
        free_scene(&submissions->scenes[i]);
        arrdel(submissions->scenes, i);
    }
}

void submissions_free(Submissions *submissions) {
    for (int i = 0; i < arrlen(submissions->scenes); i++) free_scene(&submissions->scenes[i]);
    for (int i = 0; i < arrlen(submissions->modules); i++) free(submissions->modules[i]);
    arrfree(submissions->scenes);
    arrfree(submissions->folders);
    arrfree(submissions->modules);
}
