#include "camera/camera_match.h"

#include <stdbool.h>

// In order of trust.
typedef enum Likeness { ALIKE_IN_PLACE, ALIKE, IN_PLACE, LIKENESS_COUNT } Likeness;

Renumbering camera_match(const CameraRoster *before, const CameraRoster *after) {
    Renumbering renumbering = {0};
    bool taken[ROSTER_CAPACITY] = {0};
    for (Likeness likeness = 0; likeness < LIKENESS_COUNT; likeness++) {
        for (int was = 0; was < before->count; was++) {
            for (int now = 0; now < after->count && !renumbering.numbers[was]; now++) {
                if (taken[now] || (likeness != ALIKE && now != was)) continue;
                if (likeness != IN_PLACE && before->fingerprints[was] != after->fingerprints[now])
                    continue;
                taken[now] = true;
                renumbering.numbers[was] = now + 1;
            }
        }
    }
    return renumbering;
}

int renumbered(const Renumbering *renumbering, int number) {
    return number >= 1 && number <= ROSTER_CAPACITY ? renumbering->numbers[number - 1] : 0;
}
