// Matches a scene's cameras across an edit that may have added, removed, reordered or changed
// some. Cameras are numbered from 1 in the order that their file makes them. All are plain values.
#pragma once

enum { ROSTER_CAPACITY = 256 };

typedef struct CameraRoster {
    int count;
    int fingerprints[ROSTER_CAPACITY]; // Equal for cameras that were declared alike.
} CameraRoster;

typedef struct Renumbering {
    int numbers[ROSTER_CAPACITY];
} Renumbering;

// A camera that is declared as before is found wherever it now stands. Any other is taken to have
// been edited in its place.
Renumbering camera_match(const CameraRoster *before, const CameraRoster *after);

// The new number of the camera that had this one; 0 if it is gone, or there was none.
int renumbered(const Renumbering *renumbering, int number);
