#include "lab/watch.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

// A file that stays missing or empty for this long was meant to be.
static const double SAVE_PATIENCE = 1;

// Contents are compared once a fine clock has ticked, and again once the coarsest has.
static const double FINE_TICK = 0.02, COARSE_TICK = 2.1;
enum { COMPARED_SIZE_LIMIT = 1 << 20, ENDING_LENGTH = 24 };

// The search starts at `likely`, since one scene lists its files in the same order every time.
static WatchedFile *find(Watch *watch, const char *path, int likely) {
    int count = (int)arrlen(watch->files);
    for (int i = 0; i < count; i++) {
        WatchedFile *file = &watch->files[(likely + i) % count];
        if (text_equal(file->path, path)) return file;
    }
    return NULL;
}

void watch_add(Watch *watch, const SourceFile *files, int count) {
    for (int i = 0; i < count; i++) {
        if (find(watch, files[i].path, i)) continue;
        WatchedFile file = {.path = text_clone(files[i].path), .stamp = files[i].stamp};
        arrput(watch->files, file);
    }
}

void watch_expect(Watch *watch, const Source *sources, int count) {
    for (int i = 0; i < count; i++) {
        WatchedFile *file = find(watch, sources[i].path, i);
        if (!file || file->bytes || sources[i].size > COMPARED_SIZE_LIMIT) continue;
        file->bytes = memory_copy(sources[i].bytes, sources[i].size);
        file->size = sources[i].size;
    }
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
    *watch = (Watch){0};
}

static bool contents_differ(const WatchedFile *file) {
    if (!file->bytes || file->stamp.kind != FILE_REGULAR) return false;
    Error error;
    size_t size;
    char *bytes = file_read(file->path, COMPARED_SIZE_LIMIT, &size, &error);
    bool differ = bytes && (size != file->size || memcmp(bytes, file->bytes, size) != 0);
    free(bytes);
    return differ;
}

static bool passes(double moment, double from, double elapsed) {
    return from < moment && moment <= from + elapsed;
}

WatchNews watch_poll(Watch *watch, double elapsed) {
    bool last_comparison = passes(COARSE_TICK, watch->quiet, elapsed);
    bool compare = last_comparison || passes(FINE_TICK, watch->quiet, elapsed);
    watch->quiet += elapsed;

    bool any_emptied = false;
    for (int i = 0; i < arrlen(watch->files); i++) {
        WatchedFile *file = &watch->files[i];
        bool differs = compare && contents_differ(file);
        FileStamp stamp = file_stamp(file->path);
        differs = differs || !file_stamp_equal(stamp, file->stamp);
        if (differs) {
            file->stamp = stamp;
            file->emptied = stamp.kind == FILE_MISSING || stamp.size == 0;
            watch->changed = true;
            watch->quiet = 0;
        }
        if (differs || last_comparison) forget_contents(file);
        any_emptied |= file->emptied;
    }
    if (!watch->changed) return WATCH_NOTHING;
    if (any_emptied && watch->quiet < SAVE_PATIENCE) return WATCH_SAVING;

    for (int i = 0; i < arrlen(watch->files); i++) watch->files[i].emptied = false;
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
