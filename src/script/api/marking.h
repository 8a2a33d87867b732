// marking{}: how a marker's file weighs the camera tests, and what it forbids. It has no effect in
// a scene that is not the file of --expect.
#pragma once

#include "base/option.h"
#include "script/sandbox/restrictions.h"
#include "script/scene.h"

#include <lua.h>

enum { MARKING_TEST_LIMIT = 16, WITHHELD_LIMIT = 64, POINTS_LIMIT = 1000000 };

typedef struct TestPoints {
    char name[32]; // As the file wrote it; the checker knows which exist.
    double points;
} TestPoints;

// A plain value.
typedef struct Marking {
    int line; // Of the call; 0 if there is none.
    char title[128];
    bool chooses_tests;
    TestPoints tests[MARKING_TEST_LIMIT];
    int test_count;
    bool built_in, must_move;
    FunctionName withheld[WITHHELD_LIMIT];
    int withheld_count;
} Marking;

extern const OptionTable marking_options;

// The Lua function `marking`.
int marking_declare(lua_State *L);

// What a loaded file declared, or else the defaults.
Marking marking_of(Scene *marker);

// Adds to scene_files those that its text gives to `read` or `require`, since a `check` may do
// that only when it runs.
void marking_find_files(Scene *marker);

// Replaces the withheld functions in a new state, before its file runs.
void marking_withhold(lua_State *L, const Restrictions *restrictions);
