// Merges the faults of many episodes by place, and keeps the best few takes of each place. Each
// function takes an stb_ds array of Places, which owns all that is in it.
#pragma once

#include "check/survey/episode.h"

enum { SIGHTING_LIMIT = 4 };

// A fault, and a take that should show it.
typedef struct Sighting {
    Fault fault;
    Take take;
} Sighting;

typedef struct Place {
    FaultKind kind;
    Vec3 *spots;                        // Each is within FAULT_REACH of another: an stb_ds array.
    int count;                          // Of the faults that were seen here.
    Sighting sightings[SIGHTING_LIMIT]; // The worst first.
    int sighting_count;
} Place;

void places_add_episode(Place **places, const Episode *episode);
void places_free(Place **places);
