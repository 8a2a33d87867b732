#include "render/sheet.h"

#include "base/scalar.h"

typedef struct Corner {
    Vec3 position;
    double u, v;
} Corner;

typedef struct Polygon {
    Corner corners[SHEET_CORNER_LIMIT];
    int count;
} Polygon;

static Polygon outline(const Sight *sight, const Shape *shape, double repeats) {
    static const double steps[4][2] = {{-0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}, {0.5, -0.5}};
    Polygon polygon = {.count = 4};
    Vec3 center = vec3_sub(shape->position, sight->eye);
    bool grid = shape->kind == SHAPE_GRID;
    for (int i = 0; i < 4; i++) {
        Vec3 local = {steps[i][0] * shape->size.x, 0, steps[i][1] * shape->size.z};
        polygon.corners[i] =
            (Corner){vec3_add(center, shape_turn(shape, local)),
                     grid ? local.x / shape->spacing : (steps[i][0] + 0.5) * repeats,
                     grid ? local.z / shape->spacing : (steps[i][1] + 0.5) * repeats};
    }
    return polygon;
}

// How far inside one of the frustum's planes a point is, in clip units.
static double inside(const Sight *sight, int plane, Vec3 p) {
    Vec4 clip = matrix_apply(&sight->to_clip, (Vec4){p.x, p.y, p.z, 1});
    double coordinate = (const double[]){clip.x, clip.y, clip.z}[plane / 2];
    return plane % 2 ? clip.w - coordinate : clip.w + coordinate;
}

static Polygon cut(const Sight *sight, const Polygon *polygon, int plane) {
    Polygon kept = {0};
    for (int i = 0; i < polygon->count; i++) {
        Corner from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        double a = inside(sight, plane, from.position), b = inside(sight, plane, to.position);
        if (a >= 0 && kept.count < SHEET_CORNER_LIMIT) kept.corners[kept.count++] = from;
        if ((a >= 0) == (b >= 0) || kept.count == SHEET_CORNER_LIMIT) continue;
        double t = a / (a - b);
        kept.corners[kept.count++] = (Corner){vec3_lerp(from.position, to.position, t),
                                              lerp(from.u, to.u, t), lerp(from.v, to.v, t)};
    }
    return kept;
}

static Corner nearest_corner(const Polygon *polygon) {
    Corner nearest = polygon->corners[0];
    for (int i = 1; i < polygon->count; i++)
        if (vec3_length(polygon->corners[i].position) < vec3_length(nearest.position))
            nearest = polygon->corners[i];
    return nearest;
}

int sheet_crop(const Sight *sight, const Shape *shape, double repeats,
               Record corners[SHEET_CORNER_LIMIT]) {
    Polygon polygon = outline(sight, shape, repeats);
    for (int plane = 0; plane < FRUSTUM_PLANES; plane++) polygon = cut(sight, &polygon, plane);
    if (polygon.count < 3) return 0;

    // Whole turns of the pattern are dropped, so that the numbers near the eye are small.
    Corner nearest = nearest_corner(&polygon);
    double u = floor(nearest.u), v = floor(nearest.v);
    Vec3 normal = shape_turn(shape, (Vec3){0, 1, 0});
    if (vec3_dot(normal, sight_to_viewer(sight, nearest.position)) < 0)
        normal = vec3_scale(normal, -1);
    for (int i = 0; i < polygon.count; i++) {
        const Corner *corner = &polygon.corners[i];
        corners[i] = (Record){.position = vec3_to_floats(corner->position),
                              .color = shape->color,
                              .size = {{(float)(corner->u - u), (float)(corner->v - v), 0}},
                              .rotation = {{(float)normal.x, (float)normal.y, (float)normal.z, 0}}};
    }
    return polygon.count;
}
