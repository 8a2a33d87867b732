// The formats that `vantage export` writes. Each is a function here and a row in export.c.
#pragma once

#include "app/commands/scene_player.h"

// A writer gets the scene at its first frame, plays it as far as it needs, and replaces `path`.
typedef bool ExportWriter(ScenePlayer *player, const Arguments *arguments, const char *path,
                          Error *error);

// One web page that holds the program, the scene and its files.
ExportWriter export_page;

// The static shapes and the camera as glTF, the same inside a script for Blender, and the camera
// with the tuned values as JSON.
ExportWriter export_glb, export_blender_script, export_json;
