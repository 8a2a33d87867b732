#include "check/survey/places.h"

static const double LEAD = 1.5;       // How long a take runs before its fault.
static const double SPOT_SPACING = 1; // Nearer ones would add nothing to a place's outline.

static double distance_to(const Place *place, Vec3 point) {
    double nearest = INFINITY;
    for (int i = 0; i < arrlen(place->spots); i++)
        nearest = fmin(nearest, vec3_distance(place->spots[i], point));
    return nearest;
}

static void add_spot(Place *place, Vec3 spot) {
    if (distance_to(place, spot) > SPOT_SPACING) arrput(place->spots, spot);
}

// A fault that was there from an episode's start has no lead-up to show.
static double merit(const Fault *fault) {
    return (1 + fault->size) * (fault->began < LEAD ? 0.1 : 1);
}

// It takes over the sighting's take.
static void add_sighting(Place *place, Sighting sighting) {
    int at = place->sighting_count;
    while (at > 0 && merit(&place->sightings[at - 1].fault) < merit(&sighting.fault)) at--;
    if (at == SIGHTING_LIMIT) {
        take_free(&sighting.take);
        return;
    }
    if (place->sighting_count == SIGHTING_LIMIT)
        take_free(&place->sightings[--place->sighting_count].take);
    for (int i = place->sighting_count++; i > at; i--)
        place->sightings[i] = place->sightings[i - 1];
    place->sightings[at] = sighting;
}

static void absorb(Place *place, Place *other) {
    arrappend(place->spots, other->spots, arrlen(other->spots));
    arrfree(other->spots);
    place->count += other->count;
    for (int i = 0; i < other->sighting_count; i++) add_sighting(place, other->sightings[i]);
}

// The place of a fault, which joins all those that it is near.
static Place *find_place(Place **places, const Fault *fault) {
    int first = -1;
    for (int i = 0; i < arrlen(*places); i++) {
        Place *place = &(*places)[i];
        if (place->kind != fault->kind ||
            fmin(distance_to(place, fault->at), distance_to(place, fault->ended_at)) > FAULT_REACH)
            continue;
        if (first < 0) {
            first = i;
        } else {
            absorb(&(*places)[first], place);
            arrdel(*places, i);
            i--;
        }
    }
    if (first >= 0) return &(*places)[first];
    arrput(*places, (Place){.kind = fault->kind});
    return &arrlast(*places);
}

void places_add_episode(Place **places, const Episode *episode) {
    for (int i = 0; i < arrlen(episode->watch.faults); i++) {
        const Fault *fault = &episode->watch.faults[i];
        Place *place = find_place(places, fault);
        add_spot(place, fault->at);
        add_spot(place, fault->ended_at);
        add_sighting(place, (Sighting){*fault, episode_cut(episode, fault, LEAD)});
        // A saved state lacks a script's local variables, which a longer lead-up may set right.
        if (place->count++ == 0)
            add_sighting(place, (Sighting){*fault, episode_cut(episode, fault, INFINITY)});
    }
}

void places_free(Place **places) {
    for (int i = 0; i < arrlen(*places); i++) {
        Place *place = &(*places)[i];
        arrfree(place->spots);
        for (int j = 0; j < place->sighting_count; j++) take_free(&place->sightings[j].take);
    }
    arrfree(*places);
}
