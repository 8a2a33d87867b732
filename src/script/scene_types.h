// The plain types that pass between a scene and its host: see scene.h. Times are in seconds.
#pragma once

#include "base/knob.h"
#include "input/input.h"
#include "script/sandbox/sources.h"
#include "world/world.h"

#include <stdatomic.h>

typedef struct Scene Scene;

// How a scene reaches whoever runs it. Any field may be NULL.
typedef struct SceneHost {
    // Takes one call of `print`, with no final newline. Without it, that goes to standard error.
    void (*print)(void *context, const char *text);

    // Is told of each file as it joins scene_files, so that one can be watched during the load.
    void (*opening)(void *context, const SourceFile *file);
    void *context;

    // Any thread may set this to make a load or a step fail at once.
    const atomic_bool *cancel;
} SceneHost;

typedef struct SceneLimits {
    double load_seconds;
    double frame_seconds;
    size_t memory_bytes; // Of Lua's own.
    double case_seconds; // For playing a whole `expect` case, or 0 for no limit.
} SceneLimits;

// The scene copies whatever this points to, except for what is in `host`.
typedef struct SceneConfig {
    const char *path; // A file, or "builtin:walk.lua".
    // An absolute folder that relative paths start from, in place of the current one; or NULL.
    // Unlike that one, it is still found after a checkout has replaced it. Messages keep the paths
    // as given.
    const char *base_folder;
    const char *source; // Text that stands in for that file's, or NULL.
    size_t source_size;
    const Source *stand_ins; // The same for any files, such as another scene's scene_sources.
    int stand_in_count;
    const Image *images; // An stb_ds array, such as another world's, to save decoding them again.
    struct ModelFile *const *models; // The same for models, each used if its files are unchanged.
    bool models_stand_in;            // Those are used even if their files have changed.
    bool undeclared; // The file need not call `scene`, as with one that only has expectations.
    const char *const *folders; // Where it may read, besides its own folder.
    int folder_count;
    const struct Restrictions *restrictions; // A marker's, which must outlast the scene; or NULL.
    const Setting *settings;
    int setting_count;
    bool lenient;      // Skips settings that fit no knob, which otherwise fail the first step.
    const char *state; // From scene_save_state, to carry on from; NULL starts from scratch.
    int width, height; // Of the viewport until the first step, in pixels.
    // These will not be drawn, so the pane layout keeps no room for them.
    bool hide_note, hide_readout;
    SceneHost host;
    SceneLimits limits;
} SceneConfig;

typedef struct ScenePlot {
    char name[64];
    double value;
} ScenePlot;

// The keys and axes that a script has asked `input` about.
typedef struct InputUse {
    KeySet keys;
    unsigned axes; // A bit for each Axis.
} InputUse;
