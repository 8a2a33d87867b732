// What a survey reports, as plain data. Metres and seconds.
#pragma once

#include "math/vec3.h"

// The worst first.
typedef enum FaultKind {
    FAULT_FELL,
    FAULT_STUCK,
    FAULT_HIDDEN,
    FAULT_CLIPPED,
    FAULT_JOLT,
    FAULT_KIND_COUNT
} FaultKind;

typedef struct Fault {
    FaultKind kind;
    Vec3 at;
    Vec3 ended_at; // Where the body then was, or where it went down; this too is part of its place.
    double size;   // Seconds, or the metres of a jolt. Of two at one place, the larger is shown.
    double began, shown; // When it began, and when it is best seen.
} Fault;

// As the command prints it, such as "fell".
const char *fault_name(FaultKind kind);

enum { FAULT_TEXT_CAPACITY = 64 };

// Such as "the target is out of sight for 2.0 s". Returns `text`.
const char *fault_describe(const Fault *fault, char text[FAULT_TEXT_CAPACITY]);

// Two faults of one kind that are nearer than this are at one place.
#define FAULT_REACH 4.5
