// Notices saves by comparing file stamps, which catches every way that editors have of saving. A
// Watch owns copies of what it is given; {0} is an empty one. Times are in seconds.
#pragma once

#include "script/sandbox/sources.h"

typedef struct WatchedFile {
    char *path;
    FileStamp stamp; // As last seen.
    bool emptied;    // It has gone missing or empty since the last WATCH_SAVED.
    char *bytes;     // As loaded, while a save could still leave the stamp as it is; or NULL.
    size_t size;
    double seen_at; // The watch's age at the last look.
} WatchedFile;

typedef struct Watch {
    WatchedFile *files; // An stb_ds array.
    bool changed;       // Since the last WATCH_SAVED.
    double age;
    double quiet;              // Time since the last change, or since the watch began.
    int last_seen, last_found; // Indices, to carry on from.
} Watch;

typedef enum WatchNews {
    WATCH_NOTHING,
    WATCH_SAVING, // A file has gone missing or empty, as it does in the middle of many a save.
    WATCH_SAVED,
} WatchNews;

// Watches just these files, from the stamps that they had when they were read, and with what they
// held. A file system's clock ticks as seldom as every 2 s, and a second save within one tick can
// be told only by its contents.
void watch_afresh(Watch *watch, const SourceFile *files, int file_count, const Source *sources,
                  int source_count);

// Adds a file, unless it is watched already.
void watch_add(Watch *watch, const SourceFile *file);

// Leaves it empty and ready for use.
void watch_clear(Watch *watch);

// Whether a file that held `before` looks as if its new contents were only partly written.
bool source_looks_cut_short(Source now, Source before);

// Looks at the files; at a few hundred at a time, if there are more. `elapsed` is the time since
// the last look.
WatchNews watch_poll(Watch *watch, double elapsed);
