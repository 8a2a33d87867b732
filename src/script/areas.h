// What loading and stepping a scene ask of each area of the bindings, in the order that they ask.
// A function that takes a lua_State runs inside Lua and may raise. One that takes the Scene does
// not, and uses script_protect if it has Lua to run.
#pragma once

#include "script/api/api.h"
#include "script/runtime.h"

extern const ApiArea scene_area, input_area, tune_area, keep_area, module_area, expect_area;
extern const ApiArea shapes_area, transform_area, lights_area, casts_area, noise_area;
extern const ApiArea camera_area, smoothing_area, pane_layout_area;
extern const ApiArea vec3_area, quat_area, mat4_area;

// Shapes, textures, lights, fog and casts. An `open` runs before the file does, and its `close`
// after the Lua state is gone, even if the `open` never ran.
void world_binding_open(lua_State *L);
void world_binding_close(Scene *scene);

// Takes these fields of scene{}, as stack indexes; 0 for one that was left out.
void world_binding_declare(lua_State *L, int light, int fog, const Color *background);
void world_binding_finish_load(lua_State *L);

// These go around `draw`, even in a scene that has none. A frame that is not `whole` is dropped,
// and the one before it stays. Lights at the camera go to `eye` either way.
void world_binding_begin_frame(Scene *scene);
void world_binding_end_frame(Scene *scene, Vec3 eye, bool whole);

// Raises if a transform is still pushed, as none may be once a `draw` has returned.
void world_binding_check_balance(lua_State *L);

// The cases of `expect`.
void expect_binding_close(Scene *scene);

// Cameras.
void camera_binding_open(lua_State *L);
void camera_binding_close(Scene *scene);
void camera_binding_check_declared(lua_State *L, int camera); // Refuses what is no camera.
void camera_binding_declare(lua_State *L, int camera);        // From scene{}; adds the knobs.
void camera_binding_finish_load(lua_State *L); // After the world's, and before settings.
void camera_binding_keep_aim(Scene *scene); // Faces `look_at` again if a setting has moved `eye`.

// Steps by scene->input and scene->dt. Once scene->failed is set it runs no Lua, and still leaves
// the user a camera that moves.
bool camera_binding_step(Scene *scene, Error *error);
Camera *camera_binding_test(lua_State *L, int index); // NULL if that value is not a camera.
bool camera_binding_is_moving(const Scene *scene);
Knobs *camera_binding_knobs(Scene *scene, int camera); // See scene_knobs_for.

// Pushes the state of every camera as a table of plain data, with no tuning; and takes such a
// table back, which may come from an edited scene or a damaged file.
void camera_binding_save(lua_State *L, bool anchored);
void camera_binding_restore(lua_State *L, int state);

// One step of the camera at a stack index, whether its controller is in C or in Lua.
void camera_binding_drive(lua_State *L, int index, const Command *command, double dt);
void camera_binding_push_active(lua_State *L);

// Split panes, the outside view and notes.
void scene_panes_open(lua_State *L);
void scene_panes_close(Scene *scene);
void scene_panes_finish_load(Scene *scene);

// Returns the input as the cameras get it, which lasts until the next step.
const Input *scene_panes_begin_step(Scene *scene, const Input *input);

// Steps the panes' cameras, but for the active one unless its pane has a rate.
bool scene_panes_step_cameras(Scene *scene, Error *error);
bool scene_panes_draw(Scene *scene, Error *error); // After the scene's own `draw`.
void scene_panes_skip_draw(Scene *scene);
void scene_panes_end_step(Scene *scene);

// Whether a pane has this camera, and whether it steps it at a rate of its own.
bool scene_panes_shows(const Scene *scene, const Camera *camera);
bool scene_panes_paces(const Scene *scene, const Camera *camera);
bool scene_panes_is_moving(const Scene *scene);
