// A scene's cameras: which exist, which one is active, and their knobs. A script's camera is a
// userdata that holds a CameraValue, so any Camera that this layer hands out is the first field of
// one.
#pragma once

#include "base/suggest.h"
#include "camera/blend.h"
#include "camera/camera_match.h"
#include "camera/controller.h"
#include "script/api/camera/stages/stage_value.h"
#include "script/api/names.h"
#include "script/runtime.h"

typedef struct CameraValue {
    Camera camera;
    Camera declared; // As its call made it.
    Camera start;    // As the whole file left it, with any tuning: what a reload compares.
    Bindings keys;   // For every action, so that they last through a switch of controller.
    CallSite site;
    char name[NAME_CAPACITY];  // The prefix of its knobs: "camera" unless it was given a name.
    Target target;             // What its `target` option follows, if that has a character.
    bool aims_yaw, aims_pitch; // Whether `look_at` decides that angle at the start.
    int number;                // As scene_camera_number gives it.
    uint64_t pushed_frame;     // For camera.slide: see push_is_due.
    StageList stages;
} CameraValue;

// The user values of a camera's userdata.
enum {
    CAMERA_FIELDS = 1, // A table: a Lua controller's own state, or a path's points.
    CAMERA_STAGES,     // A list, which keeps them alive.
    // The memory that each of a path's three Cameras borrows. Assigning `points` makes another.
    CAMERA_SPLINE,
    CAMERA_DECLARED_SPLINE,
    CAMERA_START_SPLINE,
    CAMERA_USER_VALUES = CAMERA_START_SPLINE
};

typedef struct CameraBinding {
    Blend blend;
    CameraValue **loaded;            // The cameras that the file made, in order: an stb_ds array.
    CameraFingerprints fingerprints; // Their fingerprints, once the file has run.
    int first; // Where the camera that the file left active is in the list of loaded ones.
    Impulses impulses;
    bool ignores_shake;
} CameraBinding;

extern const ApiType camera_type; // The tag; cameras.c describes it.

static inline CameraValue *camera_value_of(const Camera *camera) {
    return (CameraValue *)camera;
}

static inline CameraValue *check_camera(lua_State *L, int index) {
    return api_check(L, index, &camera_type);
}

static inline Camera *active_camera(const Scene *scene) {
    return blend_active(&scene->camera_binding->blend);
}

// `open` runs before the file does, and `close` after the Lua state is gone, even with no `open`.
void camera_binding_open(lua_State *L);
void camera_binding_close(Scene *scene);

// Adds the new camera on top of the stack to the scene's.
void camera_register(lua_State *L);

// Lets camera_push find the camera on top of the stack. camera_register does this too.
void camera_remember(lua_State *L);

// The camera with a number, or the active one for 0; NULL if there is none.
CameraValue *camera_value_at(const Scene *scene, int number);

// The camera at a stack index; NULL if that value is not one.
Camera *camera_binding_test(lua_State *L, int index);

// These push a camera's userdata: of one that is still alive; of the active one; and of the nth
// that the file made, which it returns. Past the last, that pushes nil and returns NULL.
void camera_push(lua_State *L, const Camera *camera);
void camera_binding_push_active(lua_State *L);
CameraValue *camera_push_loaded(lua_State *L, lua_Integer n);

// Makes the camera at `index` the active one, blending over that time.
void camera_activate(lua_State *L, int index, double seconds, Easing easing);

// Gives a camera another controller, with no jump.
bool camera_value_convert(Scene *scene, CameraValue *value, const Controller *controller,
                          Error *error);

// Makes a camera's knobs afresh. One that was made in a callback has them only while it is active.
void camera_renew_knobs(Scene *scene, CameraValue *value);

// Gives the `target` option the point where the camera's characters now are, if it follows any.
void camera_track_target(CameraValue *value);

// Faces the declared `look_at` again if a setting has moved `eye`.
void camera_binding_keep_aim(Scene *scene);

bool camera_binding_is_moving(const Scene *scene);

// Whether every camera has a field or method of this name that is not an option.
bool camera_reserves(lua_State *L, const char *name);

// The field, option or method whose name is nearest.
Suggestion camera_suggest(lua_State *L, const Camera *camera, const char *typed);
