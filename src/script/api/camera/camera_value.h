// What the files that bind cameras share. A script's camera is a userdata that holds a CameraValue,
// so any Camera that this layer hands out is the first field of one.
#pragma once

#include "base/suggest.h"
#include "camera/blend.h"
#include "camera/controller.h"
#include "script/areas.h"

typedef struct CameraValue {
    Camera camera;
    Camera declared; // As its call made it.
    Camera start;    // As the whole file left it, with any tuning: what a reload compares.
    CallSite site;
    bool aims_yaw, aims_pitch; // Whether `look_at` decides that angle at the start.
    int number;                // As scene_camera_number gives it.
    uint64_t pushed_frame;     // For camera.slide: see push_is_due.
} CameraValue;

// A camera's Lua values.
enum {
    CAMERA_FIELDS = 1, // A table: a Lua controller's own state, or a path's points.
    // The memory that each of a path's three Cameras borrows. Assigning `points` makes another.
    CAMERA_SPLINE,
    CAMERA_DECLARED_SPLINE,
    CAMERA_START_SPLINE,
    CAMERA_USER_VALUES = CAMERA_START_SPLINE
};

typedef struct CameraBinding {
    Blend blend;
    CameraValue **loaded;      // Those that the file made, in order: an stb_ds array.
    CameraFingerprints roster; // Of those, once the file has run.
    int first; // Where the camera that the file left active is in the list of loaded ones.
} CameraBinding;

extern const ApiType camera_type, command_type;

// Pushes a new camera, with the options of the table at `index`; 0 for none.
CameraValue *camera_push_new(lua_State *L, const Controller *controller, int index);

// Pushes the userdata of a camera that is still alive.
void camera_push(lua_State *L, const Camera *camera);

// Takes note of the new camera on top of the stack.
void camera_register(lua_State *L);

// Has a reload carry the camera on top of the stack.
void camera_carry(lua_State *L);

// Makes the camera at `index` the active one.
void camera_activate(lua_State *L, int index, double seconds);

// Between a camera's bindings and its `keys` option.
void camera_read_keys(lua_State *L, int index, Camera *camera);
void camera_push_keys(lua_State *L, int index); // Of the camera at `index`.
extern const ApiType camera_keys_type;

// Whether every camera has a field or method of this name that is not an option.
bool camera_reserves(const char *name);

// The field, option or method whose name is nearest.
Suggestion camera_suggest(const Camera *camera, const char *typed);

// Controllers that are written in Lua. The camera is at `index`; a field's name is argument 2 of
// the running metamethod, and its new value argument 3.
int scripted_define(lua_State *L);
extern const OptionTable scripted_definition;
void scripted_fill_state(lua_State *L, int index); // With the defaults that it lacks.
void scripted_step(lua_State *L, int index, const Command *command, double dt);
void scripted_get_field(lua_State *L, CameraValue *value);
void scripted_set_field(lua_State *L, CameraValue *value);
