// Notices saves by comparing file stamps, which catches every way that editors have of saving. A
// Watch owns copies of what it is given; {0} is an empty one. Times are in seconds.
#pragma once

#include "script/scene.h"

typedef struct WatchedFile {
    char *path;
    FileStamp stamp; // As last seen.
    bool emptied;    // It has gone missing or empty since the last WATCH_SAVED.
    char *bytes;     // The loaded contents, while a save might not change the stamp; or NULL.
    size_t size;
    double seen_at; // The watch's age at the last look.
} WatchedFile;

typedef struct Watch {
    const char *base_folder; // As in SceneConfig; it is borrowed.
    bool whole_saves;        // As in SessionConfig. `quiet` is then always infinite.
    WatchedFile *files;      // An stb_ds array.
    bool changed;            // Since the last WATCH_SAVED.
    double age;
    double quiet;              // Time since the last change, or since the watch began.
    int last_seen, last_found; // Where the next poll and the next search start in `files`.
} Watch;

typedef enum WatchNews {
    WATCH_NOTHING,
    WATCH_SAVING, // A file has gone missing or empty, as it does in the middle of many a save.
    WATCH_SAVED,
} WatchNews;

// Watches just a scene's files, from the stamps and contents that they had when it read them. A
// file system's clock may tick only every 2 s, and only the contents show two saves in one tick.
void watch_scene(Watch *watch, const Scene *scene);

// Gives the contents that a watched file has, if the scene was loaded with other text in its place.
void watch_expect(Watch *watch, Source source);

// Adds a file, unless it is watched already.
void watch_add(Watch *watch, const SourceFile *file);

// Leaves the watch empty and ready for use.
void watch_clear(Watch *watch);

// Whether a file that held `before` looks as if its new contents were only partly written.
bool source_looks_cut_short(Source now, Source before);

// Checks a few hundred of the files at most for saves. `elapsed` is the time since the last look.
WatchNews watch_poll(Watch *watch, double elapsed);
