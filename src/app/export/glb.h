// A scene as binary glTF: its static shapes, and one camera that moves as the shown one did.
#pragma once

#include "app/export/camera_log.h"

typedef struct GlbScene {
    const char *title;
    const World *world;
    const CameraLog *log; // With at least one frame.
    Viewport size;        // Of the picture, in pixels.
    double rate;          // The frames a second that a film of it should have.
} GlbScene;

// The file's bytes as an stb_ds array, or NULL.
char *glb_encode(const GlbScene *scene, Error *error);

// A Python script for Blender that holds those bytes, as an stb_ds array.
char *glb_wrap_for_blender(const char *glb);

// Whether Blender's own importer would miss part of the lens, which that script supplies.
bool glb_needs_blender_script(const CameraLog *log);
