// The state that the bindings for shapes, models and transforms share, and the world's
// part in loading and stepping a scene.
#pragma once

#include "script/api/shapes/shape_options.h"
#include "script/scene_types.h"
#include "world/transform.h"

#include <lua.h>

typedef struct PushedTransform {
    Transform transform; // Includes those below it.
    CallSite site;
} PushedTransform;

typedef struct WorldBinding {
    ShapeOptions defaults[SHAPE_FUNCTION_COUNT];
    PushedTransform *transforms; // An stb_ds array.
    WorldModel *models;          // An stb_ds array, in the order of the scene's `models.files`.
} WorldBinding;

// The transform that shapes get now; NULL when there is none.
static inline const Transform *current_transform(const WorldBinding *binding) {
    return arrlen(binding->transforms) > 0 ? &arrlast(binding->transforms).transform : NULL;
}

// `open` runs before the file does, and `close` after the Lua state is gone, even with no `open`.
void world_binding_open(Scene *scene);
void world_binding_close(Scene *scene);
void world_binding_finish_load(lua_State *L);

// These go around `draw`, even in a scene that has none. A frame that is not `whole` is dropped,
// and the one before it stays. Lights at the camera go to `eye` either way.
void world_binding_begin_frame(Scene *scene);
void world_binding_end_frame(Scene *scene, Vec3 eye, bool whole);

// Raises if a transform is still pushed, as none may be once a `draw` has returned.
void world_binding_check_balance(lua_State *L);
