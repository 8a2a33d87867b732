// Which controls a camera obeys, for a marker who wants no points given to one that stands still.
#pragma once

#include "check/probe.h"

// A set of these is an unsigned.
typedef enum TestedControl {
    CONTROL_ANY = 1 << 0, // A key, a stick, the wheel or a drag moves, turns or zooms it.
    CONTROL_AHEAD = 1 << 1,
    CONTROL_SIDEWAYS = 1 << 2,
    CONTROL_DRAG_ACROSS = 1 << 3,
    CONTROL_DRAG_DOWN = 1 << 4,
    CONTROL_TRAVEL = 1 << 5, // Some control moves its eye.
} TestedControl;

// It needs probe_find_controls to have run.
unsigned controls_obeyed(Prober *prober);

// Describes the first of a set of controls as being ignored, and makes its input the prober's
// `latest`.
const char *controls_complain(Prober *prober, unsigned ignored);
