// A scene in a scratch folder, loaded and stepped as any host would.
#pragma once

#include "script/scene.h"
#include "support/scratch.h"
#include "support/testing.h"

typedef struct Fixture {
    Scratch *scratch;
    SceneConfig config; // For scene.lua in that folder; change it before loading.
    Scene *scene;
    Input input; // For the next step: add to it with input_apply.
    Error error;
    char printed[4096]; // Since the last load began, a line for each call.
} Fixture;

Fixture *fixture_new(void);
void fixture_free(Fixture *fixture);

// Writes scene.lua unless `text` is NULL, loads it in place of any scene, and runs the first frame.
bool fixture_load(Fixture *fixture, const char *text);

// The same, carrying on from the present scene's state.
bool fixture_reload(Fixture *fixture, const char *text);

bool fixture_step(Fixture *fixture, double dt);

#define assert_loads(fixture, text) assert_ok(fixture_load(fixture, text), &(fixture)->error)
#define assert_reloads(fixture, text) assert_ok(fixture_reload(fixture, text), &(fixture)->error)
#define assert_steps(fixture, dt) assert_ok(fixture_step(fixture, dt), &(fixture)->error)

// Asserts that the load or the first frame fails at a line, with `part` in its message.
#define assert_refused(fixture, text, line, part)                                                  \
    fixture_refused(fixture, text, line, part, __FILE__, __LINE__)

void fixture_refused(Fixture *fixture, const char *text, int line, const char *part,
                     const char *test_file, int test_line);

// Starts a scene with `near(actual, expected, tolerance)`, for numbers and points. It adds no line.
#define NEAR                                                                                       \
    "local function near(a, b, tolerance) "                                                        \
    "local gap = type(a) == 'number' and math.abs(a - b) or (a - b):length() "                     \
    "if not (gap <= (tolerance or 1e-6)) then "                                                    \
    "error('got ' .. a .. ', not ' .. tostring(b), 2) end end "

static inline void fixture_key(Fixture *fixture, EventKind kind, Key key) {
    input_apply(&fixture->input, (Event){kind, .key = key});
}

static inline void fixture_run(Fixture *fixture, double seconds) {
    for (long frame = lround(seconds * 100); frame > 0; frame--) assert_steps(fixture, 0.01);
}

static inline Vec3 fixture_eye(const Fixture *fixture) {
    return scene_view(fixture->scene).eye;
}

// Opens a test that gets a `Fixture *f` of its own. List it with cmocka_unit_test.
#define SCENE_TEST(name)                                                                           \
    static void name##_body(Fixture *f);                                                           \
    TEST(name) {                                                                                   \
        Fixture *fixture = fixture_new();                                                          \
        name##_body(fixture);                                                                      \
        fixture_free(fixture);                                                                     \
    }                                                                                              \
    static void name##_body(Fixture *f)
