#include "camera/camera_match.h"

#include <stdbool.h>

// Ways in which two cameras match, most reliable first: by declaration, by position or by both.
typedef enum MatchKind { ALIKE_IN_PLACE, ALIKE, IN_PLACE, MATCH_KIND_COUNT } MatchKind;

Renumbering camera_match(const CameraFingerprints *before, const CameraFingerprints *after) {
    Renumbering renumbering = {0};
    bool taken[CAMERA_MATCH_CAPACITY] = {0};
    for (MatchKind kind = 0; kind < MATCH_KIND_COUNT; kind++) {
        for (int was = 0; was < before->count; was++) {
            for (int now = 0; now < after->count && !renumbering.numbers[was]; now++) {
                if (taken[now] || (kind != ALIKE && now != was)) continue;
                if (kind != IN_PLACE && before->of[was] != after->of[now]) continue;
                taken[now] = true;
                renumbering.numbers[was] = now + 1;
            }
        }
    }
    return renumbering;
}

int renumbered(const Renumbering *renumbering, int number) {
    return number >= 1 && number <= CAMERA_MATCH_CAPACITY ? renumbering->numbers[number - 1] : 0;
}
