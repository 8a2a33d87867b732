#include "panes/zone_guides.h"

#include "world/figure.h"

#define WINNER_COLOR ((Rgba){116, 255, 160, 255})
#define OTHER_COLOR ((Rgba){90, 200, 255, 230})
#define FLOOR_OPACITY 50
#define FLOOR_LIFT 0.02 // Metres, so that ground at the same level does not flicker through.

void zone_guides_make(Shape guides[ZONE_GUIDE_COUNT], const Zone *zone, bool wins) {
    static const Vec3 around[4] = {
        {-0.5, -0.5, -0.5}, {0.5, -0.5, -0.5}, {0.5, -0.5, 0.5}, {-0.5, -0.5, 0.5}};
    Vec3 bottom[4], top[4];
    for (int i = 0; i < 4; i++) {
        bottom[i] = vec3_add(zone->at, vec3_mul(zone->size, around[i]));
        top[i] = vec3_add(bottom[i], (Vec3){0, zone->size.y, 0});
    }
    Shape style = {.rotation = QUAT_IDENTITY,
                   .color = wins ? WINNER_COLOR : OTHER_COLOR,
                   .width = wins ? 3 : 1.5F};
    Figure edges;
    edges.count = 0;
    figure_frustum(&edges, &style, bottom, top);
    for (int i = 0; i < edges.count; i++) guides[i] = edges.parts[i];

    style.kind = SHAPE_PLANE;
    style.color.a = FLOOR_OPACITY;
    style.position = vec3_add(zone->at, (Vec3){0, FLOOR_LIFT - zone->size.y / 2, 0});
    style.size = vec3_to_floats((Vec3){zone->size.x, 0, zone->size.z});
    guides[ZONE_GUIDE_COUNT - 1] = style;
}
