// A scene that prints its camera and the input that it has had, for a test to read. The X server
// keeps events in order, so a report covers all that was done before it was asked for.
#pragma once

#include "window/desktop.h"

typedef struct SceneReport {
    Vec3 eye;
    double yaw, pitch;
    double width, height;    // Of the picture.
    double mouse_x, mouse_y; // The cursor.
    double travel, wheel;    // Since the start: the mouse's path in pixels, and notches.
    char pressed[64];        // Every letter key that has gone down, in the order of the alphabet.
} SceneReport;

// Writes scene.lua: a camera such as "camera.walk {}", a blue background, then `rest`.
void reporter_write(Desktop *desktop, const char *camera, const char *rest);

// Writes scene.lua, and shows it in a window of 200 x 160 with no interface.
void reporter_launch(Desktop *desktop, const char *camera);

// Presses the space bar, which the scene answers.
SceneReport reporter_ask(Desktop *desktop);

#define assert_same_pose(a, b)                                                                     \
    do {                                                                                           \
        SceneReport first = (a), second = (b);                                                     \
        assert_vec3_near(first.eye, second.eye.x, second.eye.y, second.eye.z, 1e-9);               \
        assert_near(first.yaw, second.yaw, 1e-3);                                                  \
        assert_near(first.pitch, second.pitch, 1e-3);                                              \
    } while (0)
