// What a scene's camera showed on each frame of a run, and the values that the scene was tuned to.
// A CameraLog starts as {0}, owns its arrays, and must not outlast its scene.
#pragma once

#include "script/scene.h"

enum { CAMERA_LOG_FRAME_LIMIT = 1000 * 1000 };

typedef struct LoggedFrame {
    double time; // The scene's, in seconds.
    Vec3 eye;
    Quat rotation;
    Lens lens;
    const char *camera; // Its name.
} LoggedFrame;

typedef struct CameraLog {
    LoggedFrame *frames; // These are stb_ds arrays.
    Knob *first_knobs;   // As on the first frame.
    char **names;
    int first_camera;
} CameraLog;

// Adds the scene's present frame. Fails at the limit.
bool camera_log_add(CameraLog *log, Scene *scene, Error *error);

// Fails if that many frames are over the limit.
bool camera_log_check_count(double frame_count, Error *error);

// {"values": {...}, "frames": [...]}, as docs/export.md describes: an stb_ds array.
char *camera_log_json(const CameraLog *log, Scene *scene);

void camera_log_free(CameraLog *log);
