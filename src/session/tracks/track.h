// What a camera did over time: its path, the numbers to plot, and its score. A Track owns its
// arrays, and {0} is an empty one. Metres, seconds and degrees.
#pragma once

#include "check/score.h"
#include "session/status.h"

enum { TRACK_COLUMN_LIMIT = 32 };

// How much of the user's driving is plotted.
#define RECENT_SECONDS 10.0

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

// Leaves the track empty and ready for use.
void track_clear(Track *track);

// Measures the step that a scene has just taken.
void track_measure(Track *track, const Scene *scene, double dt);

// Appends the measured step, as the one at `time`.
void track_keep(Track *track, const Scene *scene, double time);

// Finds the ground below the last waypoint, by a cast against every shape that was drawn.
void track_find_ground(Track *track, const Scene *scene);

// Does those three for a track that holds only the last RECENT_SECONDS or so.
void track_add_recent(Track *track, const Scene *scene, double dt, bool with_ground);

// The waypoint nearest to `time`; NULL if there is none.
const Waypoint *track_at(const Track *track, double time);

// The column of that name; it has no points if there is none.
Curve track_curve(const Track *track, const char *name);
