// Plays a scene as a tester would, by choosing which actions to hold. A Pilot is a plain value that
// starts as {seed}. Metres, seconds and degrees.
#pragma once

#include "check/survey/fault_watch.h"
#include "check/survey/ground_map.h"

// The pilot changes its keys only once in this many steps.
enum { PILOT_PERIOD = 6 };

typedef enum Manoeuvre {
    MANOEUVRE_EXPLORE,  // Towards ground that has been seen the least.
    MANOEUVRE_HUG,      // Along a wall, leaning on it.
    MANOEUVRE_BACK_UP,  // Backwards into a wall, and along it into a corner.
    MANOEUVRE_SWING,    // Standing, with the camera going round.
    MANOEUVRE_STRUGGLE, // Each way in turn, to get free.
} Manoeuvre;

typedef struct Pilot {
    uint64_t random;
    Manoeuvre manoeuvre;
    double seconds_left, seconds_done;
    double heading; // The yaw to move along.
    int swing;      // 1 to turn the camera left, -1 right, 0 to face the heading.
    double pitch;   // To bring the view to.
    bool runs, has_plan, is_near_wall, nears_drop;
    double jump_seconds; // Since the jump key went down; 0 after it has long been up.
    int blocked_periods;
    Vec3 last_feet;
} Pilot;

// From 0 up to 1.
double pilot_random(uint64_t *state);

// The ACTION_BITs to hold for the next period. `known` is where earlier play has been, and `own`
// where this has: the pilot adds the places that it has tried to reach and could not.
unsigned pilot_choose(Pilot *pilot, const FaultWatch *watch, const Scene *scene,
                      const GroundMap *known, GroundMap *own);
