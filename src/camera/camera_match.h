// Matches a scene's cameras across an edit that may have added, removed, reordered or changed
// some. Cameras are numbered from 1 in the order that their file makes them. All are plain values.
#pragma once

enum { CAMERA_MATCH_CAPACITY = 256 };

typedef struct CameraFingerprints {
    int count;
    int of[CAMERA_MATCH_CAPACITY]; // Equal for cameras that were declared alike.
} CameraFingerprints;

typedef struct Renumbering {
    int numbers[CAMERA_MATCH_CAPACITY];
} Renumbering;

// A camera that is declared as before is found wherever it now stands. Any other is taken to have
// been edited in its place.
Renumbering camera_match(const CameraFingerprints *before, const CameraFingerprints *after);

// The new number of the camera that had this one; 0 if it is gone, or there was none.
int renumbered(const Renumbering *renumbering, int number);
