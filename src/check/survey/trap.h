// Tells a pit from a way down, by a flood fill over the solids. Metres.
#pragma once

#include "check/survey/avatar.h"

// A region that reaches this far from where the body landed is no trap.
#define TRAP_REACH 7.0

// Whether a body that came down from `ledge` to `feet` is in a small region with no way back up.
// It errs towards no: the fill passes through any gap, and stops at anything that moves.
bool trap_holds(const Avatar *avatar, const Collider *collider, Vec3 feet, Vec3 ledge);
