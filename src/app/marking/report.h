// How `vantage check` prints what it found, on standard output. Each takes an stb_ds array of
// scenes that has at least one.
#pragma once

#include "app/marking/marks.h"

// report.c. One scene that was named gets a line for each result. Otherwise a table has a row for
// each scene, and a list of the faults follows it.
void report_print_text(const CheckedScene *scenes);
void report_print_json(const CheckedScene *scenes);

// gradebook.c. The CSV has a column for each of `blanks` that is worth points: see rubric.h.
void report_print_csv(const CheckedScene *scenes, const CheckResult *blanks);
void report_print_junit(const CheckedScene *scenes);

// Gradescope's results.json is for one student, so of several scenes it reports the best.
void report_print_gradescope(const CheckedScene *scenes);
