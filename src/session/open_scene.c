#include "session/open_scene.h"

#include "base/text.h"
#include "system/path.h"

#include <string.h>

OpenScene *open_scene_create(const char *path, const RunContext *context) {
    OpenScene *open = memory_new(1, sizeof *open);
    builtin_resolve(path, open->path);
    open->context = context;
    return open;
}

static bool locate(const OpenScene *open, const char *path, char real[PATH_CAPACITY]) {
    return path_join(real, open->context->base_folder, path) && path_resolve(real, real);
}

static bool is_for_file(const OpenScene *open, const char *path) {
    char a[PATH_CAPACITY], b[PATH_CAPACITY];
    return text_equal(open->path, path) ||
           (locate(open, open->path, a) && locate(open, path, b) && text_equal(a, b));
}

OpenScene *open_scene_find(OpenScene *first, const char *path) {
    char resolved[PATH_CAPACITY];
    builtin_resolve(path, resolved);
    OpenScene *open = first;
    for (; !is_for_file(open, resolved); open = open->next)
        if (!open->next) open->next = open_scene_create(resolved, open->context);
    return open;
}

void open_scenes_free(OpenScene *first) {
    for (OpenScene *open = first, *next; open; open = next) {
        next = open->next;
        tuning_free(&open->tuning);
        history_free(&open->history);
        take_free(&open->take);
        take_free(&open->recording);
        free(open);
    }
}

// The paths of the scenes in the same folder, in order.
static char **list_neighbours(const OpenScene *open) {
    char folder[PATH_CAPACITY], other[PATH_CAPACITY], **names = NULL, **paths = NULL;
    path_folder(folder, open->path);
    if (text_starts_with(open->path, BUILTIN_PREFIX)) {
        for (int i = 0; builtin_scene_at(i, other); i++) {
            char other_folder[PATH_CAPACITY];
            path_folder(other_folder, other);
            if (text_equal(folder, other_folder)) arrput(paths, text_clone(other));
        }
    } else if (locate(open, folder, other) && folder_list(other, &names, IGNORE_ERROR)) {
        for (int i = 0; i < arrlen(names); i++)
            if (names[i][0] != '.' && path_has_extension(names[i], ".lua") &&
                path_join(other, folder, names[i]))
                arrput(paths, text_clone(other));
        text_list_free(names);
    }
    return paths;
}

bool open_scene_neighbour(const OpenScene *open, int direction, char path[PATH_CAPACITY]) {
    char **paths = list_neighbours(open);
    bool found = false;
    for (int i = 0; i < arrlen(paths); i++) {
        int order = strcmp(path_name(paths[i]), path_name(open->path));
        if (direction > 0 ? order > 0 && !found : order < 0)
            found = text_copy(path, PATH_CAPACITY, paths[i]);
    }
    text_list_free(paths);
    return found;
}

// ---- Takes

// `path` becomes the new file's, relative if `stem` is.
static bool write_numbered(const OpenScene *open, const char *stem, const char *text, size_t size,
                           char path[PATH_CAPACITY], Error *error) {
    char absolute[PATH_CAPACITY], created[PATH_CAPACITY];
    if (!path_join(absolute, open->context->base_folder, stem))
        return error_at(error, stem, 0, "the path is too long");
    if (!file_create_numbered(created, absolute, ".take", text, size, error)) return false;
    text_format(path, PATH_CAPACITY, "%s%s", stem, created + strlen(absolute));
    return true;
}

// Where the scene's folder cannot be written, the current one serves.
static bool write_take(const OpenScene *open, const Take *take, char path[PATH_CAPACITY],
                       Error *error) {
    char stem[PATH_CAPACITY];
    scene_path_stem(open->path, stem);
    size_t size;
    char *text = take_format(take, &size);
    bool saved = write_numbered(open, stem, text, size, path, error) ||
                 write_numbered(open, path_name(stem), text, size, path, IGNORE_ERROR);
    free(text);
    return saved;
}

// Saves a take that is about to be lost. If no file can be made, the log gets its text.
static bool rescue_take(const OpenScene *open, const Take *take, char path[PATH_CAPACITY],
                        Error *error) {
    FILE *log = open->context->console->log;
    bool saved = write_take(open, take, path, error);
    if (saved) {
        fprintf(log, "Saved the take as %s\n", path);
    } else {
        error_print(error, log);
        size_t size;
        char *text = take_format(take, &size);
        fwrite(text, 1, size, log);
        free(text);
    }
    fflush(log);
    return saved;
}

static bool has_unsaved_recording(const OpenScene *open) {
    return open->has_take && open->take_source == TAKE_OF_RECORDING;
}

void open_scene_rescue(const OpenScene *open) {
    for (int i = 0; i < arrlen(open->history.documents); i++)
        document_rescue(&open->history.documents[i], open->context->base_folder,
                        open->context->console->log);
    char path[PATH_CAPACITY];
    Error error;
    if (has_unsaved_recording(open)) rescue_take(open, &open->take, path, &error);
    if (arrlen(open->recording.frames) > 0) rescue_take(open, &open->recording, path, &error);
}

void open_scene_set_take(OpenScene *open, Take *take, TakeSource source) {
    Console *console = open->context->console;
    char path[PATH_CAPACITY];
    Error error;
    if (has_unsaved_recording(open)) {
        if (rescue_take(open, &open->take, path, &error))
            console_notify(console, false, "Saved the earlier take as %s", path);
        else
            console_notify_error(console, "The earlier take is printed, as it was not saved",
                                 &error);
    }
    take_free(&open->take);
    open->take = *take;
    *take = (Take){0};
    open->has_take = true;
    open->take_source = source;
}

void open_scene_save_take(OpenScene *open) {
    char path[PATH_CAPACITY];
    Error error;
    if (!write_take(open, &open->take, path, &error)) {
        console_notify_error(open->context->console, "The take was not saved", &error);
        return;
    }
    open->take_source = TAKE_OF_FILE;
    console_notify(open->context->console, false, "Saved the take as %s", path);
}
