// The shape, label, light, zone, character or path point that is being edited. It is known by its
// place in the text, so it outlives any load; its values come from the scene whenever that has
// caught up with the text. A Selection owns what it points to, and {0} selects nothing.
#pragma once

#include "edit/call_edit.h"
#include "script/origins.h"
#include "session/editor/edit_status.h"
#include "session/live_scene.h"

// A box in the world.
typedef struct Outline {
    Vec3 center, size;
    Quat rotation;
} Outline;

typedef struct Selection {
    bool present;
    char path[PATH_CAPACITY];
    Draft text;        // The text that the line counts in.
    Origin origin;     // With no file. Its `count` is 0 until a load has shown it.
    uint32_t instance; // Which of a repeated call's shapes or labels, counting from its first.

    bool has_call; // Otherwise `obstacle` says why the text cannot be edited.
    Error obstacle;
    EditRow rows[ORIGIN_OPTION_LIMIT + 1];
    int row_count;

    bool has_outline;
    Outline outline;
    uint64_t serial, frame; // Of the world that it was last found in.
} Selection;

void selection_clear(Selection *selection);

// Selects one of the live scene's origins, and of its shapes or labels the one with that id or
// index.
void selection_choose(Selection *selection, LiveScene *live, const Origin *origin, uint32_t id);

// Selects what a line of the document will make once it has loaded.
void selection_expect(Selection *selection, const Document *document, Origin origin);

// Follows changes of the text and of the scene.
void selection_update(Selection *selection, LiveScene *live);

bool selection_is_of(const Selection *selection, const Origin *origin);
Document *selection_document(const Selection *selection, LiveScene *live);
CallPlace selection_place(const Selection *selection);

// NULL if it has no such option, or does not use it, as with `at` beside `on`.
EditRow *selection_row(Selection *selection, const char *name);

// Gives one of its rows a value, as a part of the present gesture.
bool selection_set(Selection *selection, LiveScene *live, EditRow *row, OptionValue value,
                   Error *error);

// The document of one of the live scene's files.
Document *live_document(LiveScene *live, const char *path);

// The box around a zone, or around a character where it starts.
Outline origin_outline(const Origin *origin);

// A label by its index, as in scene_origin_of_label, with its text; NULL past the last.
const Label *label_at(const World *world, uint32_t index, const char **text);

// Where the marker of something with no shape is; false if it has none.
bool origin_marker(const Origin *origin, Vec3 *at);

// A sun's marker is this many metres from the world's origin, against its light.
#define SUN_DISTANCE 4.0
