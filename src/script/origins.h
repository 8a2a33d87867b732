// Which call in the user's text made each shape, label, light, zone, character and path point, for
// edit mode. A scene records this only if it is asked to before it loads. What these functions hand
// out is the scene's, and holds until its next step.
#pragma once

#include "script/scene_types.h"

#include <lua.h>

enum { ORIGIN_OPTION_LIMIT = 24 };

typedef enum OriginKind {
    ORIGIN_SHAPE,
    ORIGIN_LABEL,
    ORIGIN_LIGHT,
    ORIGIN_ZONE,
    ORIGIN_CHARACTER,
    ORIGIN_POINT
} OriginKind;

// One call, or one point of a call of camera.path. The values are those of its first run.
typedef struct Origin {
    OriginKind kind;
    CallSite site;
    const OptionTable *table;
    int point;         // Its place among a path's points, from 0.
    int count;         // How many times it ran: while loading, and in the last frame.
    int loaded_count;  // The first part of that.
    uint32_t first_id; // Of the shape that it made, or the index of the label.
    bool has_values;   // A stamp's copies have none.
    OptionValue values[ORIGIN_OPTION_LIMIT]; // In the order of options_at.
    Matrix transform;                        // What transform.push applied to it.
    int next;                                // Private: the next in its hash bucket, from 1.
} Origin;

void scene_record_origins(Scene *scene);
void origins_free(Scene *scene); // The scene then records no more.

// One whose `count` is 0 ran only in an earlier frame.
const Origin *scene_origins(const Scene *scene, int *count);

// NULL if no line of the user's made that shape.
const Origin *scene_origin_of(const Scene *scene, uint32_t shape_id);

// The same for a label, counting from 0 through the world's static ones and then its drawn ones.
const Origin *scene_origin_of_label(const Scene *scene, uint32_t index);

// ---- For the script layer. Each does nothing unless the scene records origins.

// Notes that the running line made something, whose options are the fields of `object`, which may
// be NULL. `number` is a shape's id, or a point's place.
void origins_note(lua_State *L, OriginKind kind, const OptionTable *table, const void *object,
                  uint32_t number);
void origins_begin_frame(Scene *scene);
