// The formats that `vantage export` writes. Each is a function here and a row in export.c.
#pragma once

#include "app/commands/scene_player.h"

// An encoder gets the scene at its first frame, and plays it to the end. It returns the file's
// bytes as an stb_ds array, or NULL.
typedef char *ExportEncoder(ScenePlayer *player, const Arguments *arguments, Error *error);

// One web page that holds the program, the scene and its files.
ExportEncoder export_page;

// The static shapes and the camera as glTF, the same inside a script for Blender, and the camera
// with the tuned values as JSON.
ExportEncoder export_glb, export_blender_script, export_json;
