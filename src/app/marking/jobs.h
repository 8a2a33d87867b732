// Runs each scene in a process of its own, so that one that hangs or crashes costs only its own
// row. This file has both ends of the pipe.
#pragma once

#include "app/arguments.h"
#include "app/marking/submissions.h"
#include "check/checker.h"

// In the child: these write the results, or a PNG of the first frame, to standard output. There is
// no picture if the scene fails, or the machine cannot draw.
void job_send_results(Checker *checker);
void job_send_picture(const Checker *checker, const Arguments *arguments);

typedef struct Jobs {
    const Arguments *arguments; // Each child gets these flags.
    const char *command;
    double seconds; // For each child.
} Jobs;

// Gives each scene its results.
bool jobs_check(const Jobs *jobs, Submissions *submissions, Error *error);

// Fills in the picture of each of an stb_ds array of scenes whose page wants one. Release their
// bytes with free.
bool jobs_draw(const Jobs *jobs, const CheckedScene *scenes, FileText *pictures, Error *error);
