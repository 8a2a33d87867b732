// A scene: one Lua file, run in a sandbox, which advances as a function of (state, input, dt). It
// reads no clock, device or GL and shares nothing with other scenes, so several may run on
// different threads, and one may move between threads. Whatever it hands out is its own, and holds
// until it is next stepped, changed or freed. Times are in seconds.
#pragma once

#include "base/knob.h"
#include "camera/camera.h"
#include "camera/camera_match.h"
#include "camera/view.h"
#include "input/input.h"
#include "panes/pane_layout.h"
#include "script/scene_types.h"
#include "world/world.h"

// A `print` for a scene that should be silent.
void scene_ignore_print(void *context, const char *text);

// The stated limits, 1280 x 720, and nothing else set.
SceneConfig scene_config(const char *path);

// Loads a scene; NULL if that fails. Then call scene_first_frame.
Scene *scene_open(const SceneConfig *config, Error *error);

// scene_open and scene_first_frame; NULL if either fails.
Scene *scene_start(const SceneConfig *config, const Input *input, Error *error);

// scene_open in two parts, for a caller that wants the files of a load that failed. After a failure
// only scene_free and the functions about its files and its knobs may be called.
Scene *scene_new(const SceneConfig *config);
bool scene_load(Scene *scene, Error *error);

void scene_free(Scene *scene);

void scene_set_host(Scene *scene, SceneHost host);

// Later steps leave out the `update` callback, or every `draw` callback.
void scene_skip_update(Scene *scene);
void scene_skip_draw(Scene *scene);

// Runs `update`, steps the cameras, then runs `draw`. A failure is reported once: it stops the
// callbacks for good and keeps the last whole frame, and later steps move only the camera: not
// even the time.
bool scene_step(Scene *scene, const Input *input, double dt, Error *error);

// The step with dt = 0 that every run starts with. The controls are as in `input`, or for NULL at
// rest and at the configured size.
bool scene_first_frame(Scene *scene, const Input *input, Error *error);

// A hash of what the camera has shown and aimed at, on every step so far. `draw` is needless for a
// run's path if this comes out the same with scene_skip_draw as without.
uint64_t scene_motion_hash(const Scene *scene);

// From now on the active camera takes each step as it comes, whatever its pane's `rate`.
void scene_ignore_pane_rate(Scene *scene);

// From now on `stage.shake` does nothing.
void scene_ignore_shake(Scene *scene);

bool scene_has_failed(const Scene *scene);

// Whether it has an `update` or a `draw`.
bool scene_has_callbacks(const Scene *scene);

// Whether a step with no input could change the picture.
bool scene_is_animated(const Scene *scene);

const char *scene_path(const Scene *scene);
const char *scene_title(const Scene *scene); // The file's name, if it gave none.
double scene_time(const Scene *scene);
World *scene_world(const Scene *scene);
Camera *scene_camera(const Scene *scene); // The active one.
View scene_view(const Scene *scene);      // What it sees, with any blend applied.
PaneLayout *scene_pane_layout(Scene *scene);
InputUse scene_input_use(const Scene *scene);

// The active camera's key bindings, and what an input asks of it.
Bindings scene_camera_keys(const Scene *scene);
Command scene_camera_command(const Scene *scene, const Input *input, double dt);

// The name and the keys of the nth character that its keys steer, from 0; NULL past the last.
const char *scene_player_keys(const Scene *scene, int index, Bindings *keys);

// What `plot` was given during the last step.
const ScenePlot *scene_plots(const Scene *scene, int *count);

// Every file that it has read or tried to read, its own first. A step may add more.
const SourceFile *scene_files(const Scene *scene, int *count);

// The bytes of its own file as they were loaded; NULL if they could not be read.
const char *scene_source(const Scene *scene, size_t *size);

// The contents of every file that it has read, its own first.
const Source *scene_sources(const Scene *scene, int *count);

// Every knob, in the order of KnobKind, with its present value. Cameras with no name share the
// prefix "camera".
const Knob *scene_knobs(Scene *scene, int *count);

// Here "camera.fov" is the active camera's, named or not, and "camera2.fov" that of the second one.
// NULL if there is none of that name; then `error`, unless it is NULL, suggests the nearest.
const Knob *scene_find_knob(Scene *scene, const char *name, Error *error);

// Whether a callback may yet reach a `tune` of this name, to judge by the text of its files.
bool scene_may_tune(const Scene *scene, const char *name);

// Adds the knobs of the tunes that an earlier load of the same files had reached, so that a slider
// stays when the scene starts again.
void scene_inherit_tunes(Scene *scene, const Scene *earlier);

// The file's cameras are numbered from 1 in the order that it made them; one made later is 0. These
// give the active one's number, and that of the one that the scene starts with.
int scene_camera_number(const Scene *scene);
int scene_first_camera(const Scene *scene);

// The camera with that number; NULL if there is none.
const Camera *scene_camera_at(const Scene *scene, int number);

// For telling those numbers from the ones that the cameras had before an edit.
const CameraFingerprints *scene_camera_fingerprints(const Scene *scene);

// A camera's `name`, or else "camera". Here and below, the number 0 means the active one.
const char *scene_camera_name(const Scene *scene, int camera);

// scene_find_knob, with the prefix "camera" meaning this camera.
const Knob *scene_find_knob_for(Scene *scene, int camera, const char *name, Error *error);

// Checks a value and gives it to such a knob at once. One that `reloads` also needs a fresh load.
bool scene_set(Scene *scene, int camera, const char *name, OptionValue value, Error *error);

// The name of the controller that the file gave the camera; "" if there is no such camera.
const char *scene_declared_controller(const Scene *scene, int camera);

// Turns the camera, which must exist, into a built-in one such as "fly", with no jump.
bool scene_use_controller(Scene *scene, int camera, const char *name, Error *error);

// Time, the state of the cameras and the `keep` tables, as one line of ASCII; no tuning. Release
// it with free. What is not plain data is left out, and the scene prints a line to say so.
char *scene_save_state(Scene *scene, Error *error);

// The same for the start of a recording: no edit of a start pose moves its cameras elsewhere.
char *scene_save_start(Scene *scene, Error *error);

// Puts a loaded scene into a saved state, changing its `keep` tables in place. A camera whose
// declared start pose is not the one that it had when the state was saved stays at the new one.
bool scene_restore(Scene *scene, const char *state, Error *error);

// For a scene that loaded from `config.state` while its predecessor ran on: takes over the later
// state, but changes only those kept values that differ between the two, so that what the load
// itself did to them stands.
bool scene_catch_up(Scene *scene, const char *state, Error *error);
