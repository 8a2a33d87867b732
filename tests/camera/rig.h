// One camera with its input and a world, driven as a scene would drive it, but with no Lua.
// Options are written as after --set, with spaces between them: "eye=0,1,0 speed=2".
#pragma once

#include "camera/controller.h"
#include "math/scalar.h"
#include "world/samples.h"

typedef struct Rig {
    Camera camera;
    Input input;  // For the next step.
    World *world; // Sealed by the first step.
    void *spline;
} Rig;

Rig rig_create(void);
void rig_free(Rig *rig);

// Replaces the camera and the input, keeps the world, and runs the first frame.
void rig_start(Rig *rig, const char *controller, const char *options);
void rig_start_path(Rig *rig, const Vec3 *points, int count, const char *options);

void rig_set(Rig *rig, const char *options);
void rig_put(Rig *rig, const char *name, Vec3 point);
OptionValue rig_get(const Rig *rig, const char *name);

// Holds exactly these keys, such as "w shift".
void rig_hold(Rig *rig, const char *keys);
void rig_drag(Rig *rig, Key button, double x, double y);
void rig_wheel(Rig *rig, double notches);
void rig_axis(Rig *rig, Axis axis, double amount);

Command rig_command(const Rig *rig, double dt); // What its input asks for, by the default keys.
void rig_step(Rig *rig, double dt);
void rig_run(Rig *rig, double seconds, double rate);

// Starts another world, with nothing in it.
void rig_clear(Rig *rig);

// These add solids: a plane at y = 0, a box between two corners, and a pole standing at a point.
void rig_floor(Rig *rig);
void rig_box(Rig *rig, Vec3 low, Vec3 high);
void rig_pole(Rig *rig, Vec3 foot, double radius);

// A level terrain, 40 m square.
void rig_terrain(Rig *rig, double height);

// A sheet 40 m square that passes through a point and rises towards -z at an angle.
void rig_slope(Rig *rig, Vec3 through, double angle);

// Replaces what was drawn with one shape, a sixtieth of a second later.
void rig_draw(Rig *rig, Shape shape);

static inline Vec3 rig_eye(const Rig *rig) {
    return rig->camera.view.eye;
}

static inline Vec3 rig_target(const Rig *rig) {
    return rig_get(rig, "target").vector;
}

// Opens a test that gets a `Rig *r` of its own. List it with cmocka_unit_test.
#define RIG_TEST(name)                                                                             \
    static void name##_body(Rig *r);                                                               \
    TEST(name) {                                                                                   \
        Rig rig = rig_create();                                                                    \
        name##_body(&rig);                                                                         \
        rig_free(&rig);                                                                            \
    }                                                                                              \
    static void name##_body(Rig *r)

// Repeats a statement with `rate` at 30, 60 and 144 Hz.
#define AT_EACH_RATE(rate)                                                                         \
    for (int(rate) = 30; (rate); (rate) = (rate) == 30 ? 60 : (rate) == 60 ? 144 : 0)

#define assert_same_point(actual, expected, tolerance)                                             \
    testing_vec3_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
