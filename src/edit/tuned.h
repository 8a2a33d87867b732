// Values that the user has given a scene and that its file does not hold. They are text, and so
// outlive any scene. session/tuning.h keeps them current, and writeback.h saves them.
#pragma once

#include "script/scene.h"

enum { CONTROLLER_NAME_CAPACITY = 64 };

typedef struct Tuned {
    Setting setting;
    char declared[OPTION_TEXT_CAPACITY]; // Empty until a scene has been seen to have the knob.
    int camera;                          // Its scene_camera_number, if it is a camera's.
} Tuned;

// A camera that the user has switched from the file's controller to another.
typedef struct Switched {
    int camera;
    char controller[CONTROLLER_NAME_CAPACITY], declared[CONTROLLER_NAME_CAPACITY];
} Switched;

typedef struct Tuning {
    Tuned *values; // Both are stb_ds arrays.
    Switched *switches;
    CameraFingerprints fingerprints; // The cameras that their numbers refer to.
} Tuning;
