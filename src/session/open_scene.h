// What the user has made for one scene file: its tuning, edits and take. It is kept while other
// scenes are open, in a list that only grows, so that nothing is lost before the session ends.
#pragma once

#include "input/take.h"
#include "session/editor/history.h"
#include "session/runs/run.h"

// Where a take came from.
typedef enum TakeSource {
    TAKE_OF_RECORDING, // It is in no file, so it is saved before it would be lost.
    TAKE_OF_FILE,
    TAKE_OF_SURVEY,
} TakeSource;

typedef struct OpenScene OpenScene;
struct OpenScene {
    char path[PATH_CAPACITY]; // As the user named it.
    const RunContext *context;
    OpenScene *next;
    Tuning tuning;
    History history;
    int first_camera; // The number of the one that the scene starts with.
    bool has_take;
    TakeSource take_source;
    Take take, recording;
};

OpenScene *open_scene_create(const char *path, const RunContext *context);

// The entry for that file in the list that starts at `first`; it is added if there is none.
OpenScene *open_scene_find(OpenScene *first, const char *path);

// The path of the next (1) or previous (-1) scene by name in its folder; false if there is none.
bool open_scene_neighbour(const OpenScene *open, int direction, char path[PATH_CAPACITY]);

// Takes over `*take`, leaving it empty. An unsaved take that it replaces is saved first.
void open_scene_set_take(OpenScene *open, Take *take, TakeSource source);

// Writes the take beside the scene, and posts a notice of where.
void open_scene_save_take(OpenScene *open);

// Saves the take if the user has not, any recording and any unsaved text, and logs where.
void open_scene_rescue(const OpenScene *open);

void open_scenes_free(OpenScene *first);
