// A box that chooses the camera while a target is in it. A Zone is a plain value. Metres and
// seconds.
#pragma once

#include "camera/blend.h"
#include "camera/target.h"

typedef struct Zone {
    Vec3 at, size;
    double margin, blend;
    Easing easing;
    int priority;
    Target watch;
    int entry;       // 0 while the target is outside; otherwise larger for a later entry.
    Vec3 offset;     // From `at` to the target, at the last update.
    double crossing; // The share of the last step before the target entered or left; else 0.
    Vec3 overshoot;  // How far it went in the rest of that step.
} Zone;

extern const OptionTable zone_options;

// Notes whether the target has entered or left. `latest_entry` is shared by a scene's zones.
void zone_update(Zone *zone, int *latest_entry);

// Whether the target is in the zone, and it wins over another, which may be NULL: by priority, and
// then by being entered later.
bool zone_outranks(const Zone *zone, const Zone *other);
