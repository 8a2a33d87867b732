// The unlit shapes that stand for a zone in the outside view: its edges, and a tinted floor.
#pragma once

#include "camera/zone.h"
#include "world/shape.h"

enum { ZONE_GUIDE_COUNT = 13 };

// The zone that `wins`, and so has chosen the camera, is the brightest.
void zone_guides_make(Shape guides[ZONE_GUIDE_COUNT], const Zone *zone, bool wins);
