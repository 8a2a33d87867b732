#include "session/watch.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

// A file that stays missing or empty for this long was meant to be.
static const double EMPTY_FILE_PATIENCE = 1;

// Contents are compared once a fine clock has ticked, and again once the coarsest has.
static const double FINE_TICK = 0.02, COARSE_TICK = 2.1;
enum { COMPARED_SIZE_LIMIT = 1 << 20, ENDING_LENGTH = 24 };

// With more files than this, each look takes in the first and the next so many of the others.
enum { FILES_A_LOOK = 256 };

// The search goes on from the last find, since a scene always opens its files in one order.
static WatchedFile *find(Watch *watch, const char *path) {
    int count = (int)arrlen(watch->files);
    for (int i = 0; i < count; i++) {
        int index = (watch->last_found + i) % count;
        if (!text_equal(watch->files[index].path, path)) continue;
        watch->last_found = index;
        return &watch->files[index];
    }
    return NULL;
}

static void append(Watch *watch, const SourceFile *file) {
    arrput(watch->files, ((WatchedFile){.path = text_clone(file->path), .stamp = file->stamp}));
}

void watch_add(Watch *watch, const SourceFile *file) {
    if (!find(watch, file->path)) append(watch, file);
}

void watch_expect(Watch *watch, Source source) {
    WatchedFile *file = find(watch, source.path);
    if (!file || source.size > COMPARED_SIZE_LIMIT) return;
    free(file->bytes);
    file->bytes = memory_copy(source.bytes, source.size);
    file->size = source.size;
}

void watch_scene(Watch *watch, const Scene *scene) {
    int file_count, source_count;
    const SourceFile *files = scene_files(scene, &file_count);
    const Source *sources = scene_sources(scene, &source_count);
    watch_clear(watch);
    for (int i = 0; i < file_count; i++) append(watch, &files[i]);
    for (int i = 0; i < source_count; i++) watch_expect(watch, sources[i]);
}

static void forget_contents(WatchedFile *file) {
    free(file->bytes);
    file->bytes = NULL;
}

void watch_clear(Watch *watch) {
    for (int i = 0; i < arrlen(watch->files); i++) {
        free(watch->files[i].path);
        free(watch->files[i].bytes);
    }
    arrfree(watch->files);
    watch->changed = false;
    watch->age = watch->quiet = 0;
    watch->last_seen = watch->last_found = 0;
}

static bool contents_differ(const WatchedFile *file, const char *path) {
    if (!file->bytes || file->stamp.kind != FILE_REGULAR) return false;
    Error error;
    size_t size;
    char *bytes = file_read(path, COMPARED_SIZE_LIMIT, &size, &error);
    bool differ = bytes && (size != file->size || memcmp(bytes, file->bytes, size) != 0);
    free(bytes);
    return differ;
}

static bool passes(double moment, double from, double to) {
    return from < moment && moment <= to;
}

static void look_at(Watch *watch, WatchedFile *file) {
    bool last_comparison = passes(COARSE_TICK, file->seen_at, watch->age);
    bool compare = last_comparison || passes(FINE_TICK, file->seen_at, watch->age);
    file->seen_at = watch->age;

    char buffer[PATH_CAPACITY];
    const char *path = path_on_disk(buffer, watch->base_folder, file->path);
    bool differs = compare && contents_differ(file, path);
    FileStamp stamp = file_stamp(path);
    differs = differs || !file_stamp_equal(stamp, file->stamp);
    if (differs) {
        file->stamp = stamp;
        file->emptied = stamp.kind == FILE_MISSING || stamp.size == 0;
        watch->changed = true;
        watch->quiet = 0;
    }
    if (differs || last_comparison) forget_contents(file);
}

WatchNews watch_poll(Watch *watch, double elapsed) {
    int count = (int)arrlen(watch->files);
    watch->age += elapsed;
    watch->quiet += elapsed;
    if (count > 0) look_at(watch, &watch->files[0]);
    for (int i = 1; i < count && i <= FILES_A_LOOK; i++) {
        watch->last_seen = watch->last_seen % (count - 1) + 1;
        look_at(watch, &watch->files[watch->last_seen]);
    }
    if (watch->whole_saves) watch->quiet = INFINITY;
    if (!watch->changed) return WATCH_NOTHING;
    for (int i = 0; i < count; i++)
        if (watch->files[i].emptied && watch->quiet < EMPTY_FILE_PATIENCE) return WATCH_SAVING;

    for (int i = 0; i < count; i++) watch->files[i].emptied = false;
    watch->changed = false;
    return WATCH_SAVED;
}

static bool ends_line(Source source) {
    return source.size > 0 && source.bytes[source.size - 1] == '\n';
}

// An edit may have come before the cut, so it is the file's last bytes that are looked for.
bool source_looks_cut_short(Source now, Source before) {
    if (now.size >= before.size || before.size > COMPARED_SIZE_LIMIT) return false;
    if (ends_line(before) && !ends_line(now)) return true;
    size_t length = now.size < ENDING_LENGTH ? now.size : ENDING_LENGTH;
    const char *ending = now.bytes + now.size - length;
    return !text_ends_with(before.bytes, ending) && strstr(before.bytes, ending);
}
