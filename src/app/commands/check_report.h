// How `vantage check` prints what it found, on standard output.
#pragma once

#include "check/checker.h"

typedef struct CheckedScene {
    char *path;
    bool named;        // It was an operand, and not found in a folder.
    Finding *findings; // An stb_ds array, with none of FINDING_MODULE.
} CheckedScene;

bool checked_scene_passed(const CheckedScene *scene);

// Every finding, a line each.
void check_print_details(const CheckedScene *scene);

// These two take an stb_ds array. The table has a row a scene, and then lists the faults.
void check_print_table(const CheckedScene *scenes);
void check_print_json(const CheckedScene *scenes);
