// What a camera did over time: its path, the numbers to plot, and its score. A Track owns its
// arrays, and {0} is an empty one. Metres, seconds and degrees.
#pragma once

#include "session/score.h"

enum { TRACK_COLUMN_LIMIT = 32 };

typedef struct Waypoint {
    View view;
    Vec3 ground; // What lies below the target, or below the eye if there is no target.
    bool has_ground;
} Waypoint;

typedef struct Column {
    char name[SERIES_NAME_CAPACITY];
    const char *unit;
    float *values; // One for each time; NaN where there was none.
} Column;

typedef struct Track {
    float *times; // These and the columns' values are stb_ds arrays of one length.
    Waypoint *waypoints;
    Column columns[TRACK_COLUMN_LIMIT];
    int column_count;
    Motion motion; // Of the last step.
    Scorer scorer;
} Track;

// Whether two views have exactly the same eye and rotation.
bool view_is_placed_as(const View *a, const View *b);

// Leaves it empty and ready for use.
void track_clear(Track *track);

// Measures the step that a scene has just taken.
void track_measure(Track *track, const Scene *scene, double dt);

// Keeps that step, as the one at `time`.
void track_keep(Track *track, const Scene *scene, double time);

// Gives the last step that was kept its ground. That costs a look at every shape that was drawn.
void track_find_ground(Track *track, const Scene *scene);

// Drops what is older than `time`.
void track_forget_before(Track *track, double time);

// The waypoint nearest to `time`; NULL if there is none.
const Waypoint *track_at(const Track *track, double time);

// The column of that name; it has no points if there is none.
Curve track_curve(const Track *track, const char *name);
