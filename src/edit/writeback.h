// Writes tuned values into the scene's own file, so that the script stays the only source of truth.
// Only literals change. The new text is loaded, and must give the intended values, before it
// replaces the file in one step. It is all or nothing: after a refusal the file is as it was.
//
// Of the SceneConfig, `source` is the text that the values were tuned against (NULL for whatever
// the file holds now), and `state` picks the active camera. Its settings and `print` are not used.
#pragma once

#include "edit/lua/lua_edit.h"
#include "edit/tuned.h"

typedef struct WritebackRefusal {
    Error why;
    char text[4096]; // The values as Lua for the user to paste; empty if they are not valid.
} WritebackRefusal;

// Each value goes into the call of its own camera; that of camera 0 into the active one's.
bool writeback_values(const SceneConfig *config, const Tuning *tuning, WritebackRefusal *refusal);

// Where the camera is, to the nearest millimetre and 0.001 degrees. The caller frees it.
Tuning writeback_pose(const Camera *camera);

// Adds where the characters stand, but for those whose call also makes others.
void writeback_add_characters(Tuning *pose, Scene *scene);

// Saves as writeback_values does or, with `is_start`, makes the scene start at a pose from
// writeback_pose. After a success it assigns the new text to `written`, unless that is NULL.
bool writeback_save(const SceneConfig *config, const Tuning *values, bool is_start, Draft *written,
                    WritebackRefusal *refusal);
