#include "panes/path_guides.h"

#include "base/memory.h"
#include "math/scalar.h"
#include "world/figure.h"

#define PATH_COLOR ((Rgba){255, 159, 67, 255})

// The points of a longer path than this would only hide its curve.
enum { LINE_COUNT = 256, POINT_LIMIT = 256 };

void path_guides_add(Shape **guides, const Spline *curve, bool with_points) {
    Shape style = {.rotation = QUAT_IDENTITY, .color = PATH_COLOR, .width = 2.5F};
    double length = spline_length(curve);
    Vec3 from = spline_at(curve, 0);
    for (int i = 1; i <= LINE_COUNT; i++) {
        Vec3 to = spline_at(curve, length * i / LINE_COUNT);
        arrput(*guides, line_shape(&style, from, to));
        from = to;
    }
    if (!with_points || spline_distance_to(curve, POINT_LIMIT) < length) return;
    float width = (float)clamp(length / 60, 0.2, 10);
    style.kind = SHAPE_SPHERE;
    style.size = (vec3s){{width, width, width}};
    double distance = -1;
    for (int leg = 0; distance < length; leg++) {
        distance = spline_distance_to(curve, leg);
        style.position = spline_at(curve, distance);
        arrput(*guides, style);
    }
}
