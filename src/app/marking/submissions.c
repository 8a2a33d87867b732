#include "app/marking/submissions.h"

#include "app/starter.h"
#include "base/text.h"
#include "edit/lua/lua_scan.h"
#include "system/path.h"

#include <string.h>

enum { DEEPEST_FOLDER = 8, LONGEST_SCANNED = 1 << 20 };

// The length of the first of `extensions` that a name ends in, in any letter case; else 0.
static size_t extension_length(const char *name, const char *const *extensions) {
    for (size_t length = strlen(name); *extensions; extensions++)
        if (length > strlen(*extensions) &&
            text_equal_any_case(name + length - strlen(*extensions), *extensions))
            return strlen(*extensions);
    return 0;
}

// Notepad adds ".txt" to the name that it is given.
static const char *const lua_extensions[] = {".lua", ".lua.txt", NULL};
static const char *const archive_extensions[] = {".zip",    ".7z",     ".rar",     ".tar", ".tgz",
                                                 ".tar.gz", ".tar.xz", ".tar.bz2", ".gz",  NULL};

bool submission_is_archive(const char *path) {
    return extension_length(path, archive_extensions) > 0;
}

static void add_scene(Submissions *submissions, const char *path, bool named) {
    if (named || !restrictions_hide(submissions->marker, file_stamp(path)))
        arrput(submissions->scenes, ((CheckedScene){.path = text_clone(path), .named = named}));
}

// `name` is the end of the scene's path.
static void name_student(CheckedScene *scene, const char *name) {
    scene->student = text_clone(name);
    scene->student[strlen(name) - extension_length(name, lua_extensions)] = '\0';
}

// An archive needs no row once it has been unpacked into a folder of its own name.
static void add_archives(Submissions *submissions, const char *folder, char *const *names) {
    char path[PATH_CAPACITY], unpacked[PATH_CAPACITY];
    for (int i = 0; i < arrlen(names); i++) {
        size_t extension = extension_length(names[i], archive_extensions);
        if (!extension || names[i][0] == '.' || !path_join(path, folder, names[i])) continue;
        text_format(unpacked, sizeof unpacked, "%.*s", (int)(strlen(path) - extension), path);
        if (file_stamp(path).kind == FILE_REGULAR && file_stamp(unpacked).kind != FILE_FOLDER)
            add_scene(submissions, path, false);
    }
}

static void note_other_files(Submissions *submissions, const char *folder, char *const *names) {
    char path[PATH_CAPACITY];
    for (int i = 0; i < arrlen(names); i++) {
        if (names[i][0] == '.' || extension_length(names[i], lua_extensions) ||
            submission_is_archive(names[i]) || !path_join(path, folder, names[i]))
            continue;
        FileStamp stamp = file_stamp(path);
        if (stamp.kind != FILE_REGULAR || restrictions_hide(submissions->marker, stamp)) continue;
        text_blank_controls(path,
                            strlen(path)); // A student chose the name, and it will be printed.
        arrput(submissions->other_files, text_clone(path));
    }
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
    ptrdiff_t first = arrlen(submissions->scenes);
    int *empty = NULL;
    bool has_scene_folder = false;
    for (int i = 0; i < arrlen(names); i++) {
        if (names[i][0] == '.' || text_equal(names[i], "__MACOSX") ||
            !path_join(path, folder, names[i]) || is_listed(submissions, path))
            continue;
        ptrdiff_t before = arrlen(submissions->scenes);
        if (file_stamp(path).kind != FILE_FOLDER) {
            if (extension_length(path, lua_extensions)) add_scene(submissions, path, false);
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
    // Beside a student's own scene, an archive is only a part of what was handed in.
    if ((depth == 0 && !is_one_scene) || arrlen(submissions->scenes) == first)
        add_archives(submissions, folder, names);
    for (int i = 0; depth == 0 && has_scene_folder && !is_one_scene && i < arrlen(empty); i++)
        if (path_join(path, folder, names[empty[i]])) add_scene(submissions, path, false);
    if (depth == 0 && !is_one_scene) note_other_files(submissions, folder, names);
    arrfree(empty);
    folder_list_free(names);
    return true;
}

void submissions_add_row(Submissions *submissions, const char *path) {
    add_scene(submissions, path, true);
    name_student(&arrlast(submissions->scenes), path_name(path));
}

bool submissions_add(Submissions *submissions, const char *path, Error *error) {
    if (file_stamp(path).kind != FILE_FOLDER) {
        submissions_add_row(submissions, path);
        return true;
    }
    ptrdiff_t before = arrlen(submissions->scenes);
    if (!add_folder(submissions, path, 0, error)) return false;
    char prefix[PATH_CAPACITY];
    path_join(prefix, path, "");
    for (ptrdiff_t i = before; i < arrlen(submissions->scenes); i++)
        name_student(&submissions->scenes[i], submissions->scenes[i].path + strlen(prefix));
    return arrlen(submissions->scenes) > before ||
           error_at(error, path, 0, "this folder has no scene");
}

static void note_module(Submissions *submissions, const char *path) {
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
        if (!span_is(text, token.span, "require") ||
            !scan_string_argument(text, token, name, sizeof name))
            continue;
        for (char *dot; (dot = strchr(name, '.'));) *dot = '/';
        text_append(name, sizeof name, ".lua");
        // A scene called noise.lua that requires "noise" means the library's, not itself.
        if (!text_equal(name, path_name(scene)) && path_join(path, folder, name))
            note_module(submissions, path);
    }
    free(bytes);
}

// A file that is no scene by itself, and that another one loads, is a part of that submission.
static bool is_module(const Submissions *submissions, const CheckedScene *scene) {
    char resolved[PATH_CAPACITY];
    if (arrlen(scene->results) != 1 || scene->results[0].kind != CHECK_ERROR ||
        !path_resolve(resolved, scene->path))
        return false;
    for (int i = 0; i < arrlen(submissions->modules); i++)
        if (text_equal(submissions->modules[i], resolved)) return true;
    return false;
}

void submissions_drop_modules(Submissions *submissions) {
    for (int i = 0; i < arrlen(submissions->scenes); i++) {
        const CheckedScene *scene = &submissions->scenes[i];
        for (int j = 0; j < arrlen(scene->loaded); j++) note_module(submissions, scene->loaded[j]);
        note_required(submissions, scene->path);
    }
    for (int i = (int)arrlen(submissions->scenes) - 1; i >= 0; i--) {
        if (submissions->scenes[i].named || !is_module(submissions, &submissions->scenes[i]))
            continue;
        checked_scene_free(&submissions->scenes[i]);
        arrdel(submissions->scenes, i);
    }
}

// Files in one folder below the class's are one student's.
static bool is_same_student(const CheckedScene *a, const CheckedScene *b) {
    size_t length = strcspn(a->student, "/");
    return a == b || (a->student[length] && strncmp(a->student, b->student, length + 1) == 0);
}

static void refuse_if_loaded(CheckedScene *scene, const CheckedScene *other, const char *resolved) {
    for (int i = 0; i < arrlen(scene->loaded); i++) {
        if (!text_equal(scene->loaded[i], resolved) || is_same_student(scene, other)) continue;
        for (int j = 0; j < arrlen(scene->figures); j++) free(scene->figures[j]);
        arrfree(scene->figures);
        arrfree(scene->results);
        arrput(scene->figures, NULL);
        arrput(
            scene->results,
            ((CheckResult){CHECK_ERROR, .name = "runs",
                           .detail = "it loads a scene that has a row of its own; if both are one "
                                     "student's, put them in a folder together"}));
    }
}

void submissions_refuse_borrowing(Submissions *submissions) {
    CheckedScene *scenes = submissions->scenes;
    char resolved[PATH_CAPACITY];
    for (int i = 0; i < arrlen(scenes); i++) {
        if (scenes[i].named || !path_resolve(resolved, scenes[i].path)) continue;
        for (int j = 0; j < arrlen(scenes); j++) refuse_if_loaded(&scenes[j], &scenes[i], resolved);
    }
}

void submissions_free(Submissions *submissions) {
    for (int i = 0; i < arrlen(submissions->scenes); i++)
        checked_scene_free(&submissions->scenes[i]);
    for (int i = 0; i < arrlen(submissions->modules); i++) free(submissions->modules[i]);
    for (int i = 0; i < arrlen(submissions->other_files); i++) free(submissions->other_files[i]);
    arrfree(submissions->other_files);
    arrfree(submissions->scenes);
    arrfree(submissions->folders);
    arrfree(submissions->modules);
}
