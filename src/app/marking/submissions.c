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

// "~$" starts the name of the lock file of a document that is open in Word.
static bool is_hidden(const char *name) {
    return name[0] == '.' || text_starts_with(name, "~$") || text_equal(name, "__MACOSX");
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
        if (!extension || is_hidden(names[i]) || !path_join(path, folder, names[i])) continue;
        text_copy_part(unpacked, sizeof unpacked, path, strlen(path) - extension);
        if (file_stamp(path).kind == FILE_REGULAR && file_stamp(unpacked).kind != FILE_FOLDER)
            add_scene(submissions, path, false);
    }
}

static void note_other_entries(Submissions *submissions, const char *folder, char *const *names) {
    char path[PATH_CAPACITY];
    for (int i = 0; i < arrlen(names); i++) {
        if (is_hidden(names[i]) || extension_length(names[i], lua_extensions) ||
            submission_is_archive(names[i]) || !path_join(path, folder, names[i]))
            continue;
        FileStamp stamp = file_stamp(path);
        if (stamp.kind == FILE_REGULAR && !restrictions_hide(submissions->marker, stamp))
            arrput(submissions->other_entries, text_clone(path));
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
        if (is_hidden(names[i]) || !path_join(path, folder, names[i]) ||
            is_listed(submissions, path))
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
    bool is_class = depth == 0 && path_join(path, folder, STARTER_SCENE_NAME) &&
                    file_stamp(path).kind == FILE_MISSING;
    // Beside a student's own scene, an archive is only a part of what was handed in.
    if (is_class || arrlen(submissions->scenes) == first) add_archives(submissions, folder, names);
    // Where students have a folder each, one who handed in no scene must not go unnoticed.
    for (int i = 0; is_class && i < arrlen(empty); i++) {
        if (!path_join(path, folder, names[empty[i]])) continue;
        if (has_scene_folder)
            add_scene(submissions, path, false);
        else
            arrput(submissions->other_entries, text_clone(path));
    }
    if (is_class) note_other_entries(submissions, folder, names);
    arrfree(empty);
    text_list_free(names);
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
    size_t size = 0;
    char *bytes = file_read(scene, LONGEST_SCANNED, &size, IGNORE_ERROR);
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

// Whether `path` starts with the first `length` bytes of `start`, and then ends or has one of
// `marks`.
static bool extends(const char *path, const char *start, size_t length, const char *marks) {
    return strncmp(path, start, length) == 0 && strchr(marks, path[length]);
}

// Whether a scene loads this file, or one in this folder.
static bool is_loaded(const Submissions *submissions, const char *path) {
    char resolved[PATH_CAPACITY];
    if (!path_resolve(resolved, path)) return false;
    for (int i = 0; i < arrlen(submissions->modules); i++)
        if (extends(submissions->modules[i], resolved, strlen(resolved), "/")) return true;
    return false;
}

// What is no scene by itself, and is loaded by one, is a part of that submission.
static bool is_module(const Submissions *submissions, const CheckedScene *scene) {
    return arrlen(scene->results) == 1 && scene->results[0].kind == CHECK_ERROR &&
           is_loaded(submissions, scene->path);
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

// The length of the extension of a document or a program, which a student may hand in by mistake.
// It is 0 for any other file, and for one that describes the folder.
static size_t work_extension_length(const char *name) {
    static const char *const extensions[] = {".doc", ".docx",  ".odt", ".pages", ".pdf", ".rtf",
                                             ".txt", ".pptx",  ".c",   ".cpp",   ".cs",  ".java",
                                             ".js",  ".ipynb", ".py",  NULL};
    static const char *const descriptions[] = {"readme", "license", "licence", "notes", "handout"};
    size_t length = extension_length(name, extensions);
    char stem[PATH_CAPACITY];
    text_copy_part(stem, sizeof stem, name, strlen(name) - length);
    for (int i = 0; i < COUNT_OF(descriptions); i++)
        if (text_equal_any_case(stem, descriptions[i])) return 0;
    return length;
}

static bool holds_work(const char *path, int depth) {
    if (file_stamp(path).kind != FILE_FOLDER) return work_extension_length(path_name(path)) > 0;
    char **names, inner[PATH_CAPACITY];
    if (depth == 0 || !folder_list(path, &names, IGNORE_ERROR)) return false;
    bool found = false;
    for (int i = 0; !found && i < arrlen(names); i++)
        found = !is_hidden(names[i]) && path_join(inner, path, names[i]) &&
                holds_work(inner, depth - 1);
    text_list_free(names);
    return found;
}

// ann.pdf belongs with ann.lua, ann_camera.lua, ann.zip or a scene in the folder ann.
static bool has_row_of_its_name(const Submissions *submissions, const char *path) {
    size_t length = strlen(path) - work_extension_length(path_name(path));
    for (int i = 0; i < arrlen(submissions->scenes); i++)
        if (extends(submissions->scenes[i].path, path, length, "./_")) return true;
    return false;
}

static void add_failed_row(Submissions *submissions, const char *path) {
    submissions_add_row(submissions, path);
    CheckedScene *scene = &arrlast(submissions->scenes);
    scene->named = false;
    CheckResult result = {.kind = CHECK_ERROR, .name = "runs"};
    text_copy(result.detail, sizeof result.detail,
              file_stamp(path).kind == FILE_FOLDER ? SUBMISSION_NO_SCENE
                                                   : "this is not a scene; hand in a .lua file");
    arrput(scene->results, result);
    arrput(scene->figures, NULL);
}

void submissions_add_other_work(Submissions *submissions) {
    enum { FOLDERS_SEARCHED = 3 };
    int kept = 0;
    for (int i = 0; i < arrlen(submissions->other_entries); i++) {
        char *path = submissions->other_entries[i];
        bool loaded = is_loaded(submissions, path);
        if (!loaded &&
            (!holds_work(path, FOLDERS_SEARCHED) || has_row_of_its_name(submissions, path))) {
            submissions->other_entries[kept++] = path;
            continue;
        }
        if (!loaded) add_failed_row(submissions, path);
        free(path);
    }
    arrsetlen(submissions->other_entries, kept);
}

// Files in one folder below the class's are one student's.
static bool is_same_student(const CheckedScene *a, const CheckedScene *b) {
    size_t length = strcspn(a->student, "/");
    return a == b || (a->student[length] && strncmp(a->student, b->student, length + 1) == 0);
}

static void refuse_if_loaded(CheckedScene *scene, const CheckedScene *other, const char *resolved) {
    for (int i = 0; i < arrlen(scene->loaded); i++) {
        if (!text_equal(scene->loaded[i], resolved) || is_same_student(scene, other)) continue;
        text_list_free(scene->figures);
        scene->figures = NULL;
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
    text_list_free(submissions->other_entries);
    arrfree(submissions->scenes);
    arrfree(submissions->folders);
    text_list_free(submissions->modules);
}
