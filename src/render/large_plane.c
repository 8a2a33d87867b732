#include "render/large_plane.h"

#include "base/memory.h"
#include "math/scalar.h"

enum {
    CORNER_LIMIT = 4 + FRUSTUM_PLANES + 4, // Each cut may add one.
    TILE_ASPECT = 4,                       // A floor's squares look wide and low.
    TILE_LIMIT = 1024,
};

typedef struct Corner {
    Vec3 position;
    Vec4 clip;
    double place[2];
} Corner;

typedef struct Polygon {
    Corner corners[CORNER_LIMIT];
    int count;
} Polygon;

typedef struct Cutter {
    SheetCorners *out;
    const Frustum *sight;
    SheetPlan plan;
    Record model;    // What all corners share.
    double shift[2]; // Whole turns of the pattern, dropped so that numbers near the eye are small.
    Vec3 slopes[2];  // place / w across the screen: see find_slopes.
    Vec3 nearness;   // 1 / w likewise.
} Cutter;

static void outline(Polygon *polygon, const Frustum *sight, const Shape *shape, double turns) {
    static const double steps[4][2] = {{-0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}, {0.5, -0.5}};
    Vec3 center = vec3_sub(shape->position, sight->eye);
    bool grid = shape->kind == SHAPE_GRID;
    polygon->count = 4;
    for (int i = 0; i < 4; i++) {
        Vec3 local = {steps[i][0] * shape->size.x, 0, steps[i][1] * shape->size.z};
        Vec3 p = vec3_add(center, shape_turn(shape, local));
        polygon->corners[i] =
            (Corner){p,
                     matrix_apply(&sight->to_clip, (Vec4){p.x, p.y, p.z, 1}),
                     {grid ? local.x / shape->spacing : (steps[i][0] + 0.5) * turns,
                      grid ? local.z / shape->spacing : (steps[i][1] + 0.5) * turns}};
    }
}

static Corner between(const Corner *a, const Corner *b, double t) {
    return (Corner){vec3_lerp(a->position, b->position, t),
                    {lerp(a->clip.x, b->clip.x, t), lerp(a->clip.y, b->clip.y, t),
                     lerp(a->clip.z, b->clip.z, t), lerp(a->clip.w, b->clip.w, t)},
                    {lerp(a->place[0], b->place[0], t), lerp(a->place[1], b->place[1], t)}};
}

static double beyond(const Corner *corner, int axis, double ndc) {
    Vec4 clip = corner->clip;
    return (axis == 0 ? clip.x : axis == 1 ? clip.y : clip.z) - ndc * clip.w;
}

static void add_corner(Polygon *polygon, Corner corner) {
    if (polygon->count < CORNER_LIMIT) polygon->corners[polygon->count++] = corner;
}

// Moves to `low` the part of `high` whose normalised device coordinate is below `ndc`.
static void split(Polygon *high, int axis, double ndc, Polygon *low) {
    Polygon whole;
    int count = high->count;
    memcpy(whole.corners, high->corners, (size_t)count * sizeof(Corner));
    high->count = low->count = 0;
    for (int i = 0; i < count; i++) {
        const Corner *from = &whole.corners[i], *to = &whole.corners[i + 1 < count ? i + 1 : 0];
        double a = beyond(from, axis, ndc), b = beyond(to, axis, ndc);
        add_corner(a < 0 ? low : high, *from);
        if ((a < 0) == (b < 0)) continue;
        Corner crossing = between(from, to, a / (a - b));
        add_corner(low, crossing);
        add_corner(high, crossing);
    }
}

static void crop(Polygon *polygon) {
    for (int axis = 2; axis >= 0; axis--) {
        Polygon low = {0};
        split(polygon, axis, -1, &low);
        split(polygon, axis, 1, &low);
        *polygon = low;
    }
}

static const Corner *nearest_corner(const Polygon *polygon) {
    const Corner *nearest = polygon->corners;
    for (const Corner *corner = nearest; corner < polygon->corners + polygon->count; corner++)
        if (vec3_length(corner->position) < vec3_length(nearest->position)) nearest = corner;
    return nearest;
}

static Vec3 on_screen(const Frustum *sight, const Corner *corner) {
    return (Vec3){corner->clip.x * sight->width / 2, corner->clip.y * sight->height / 2,
                  corner->clip.w};
}

// On a plane, whatever is linear in space becomes linear in the pixel's coordinates when divided by
// w. Its slopes are the vector whose dot product with (x, y, 1) gives that, times a common factor.
static void find_slopes(Cutter *cutter, const Polygon *outline) {
    for (int i = 0; i < 3; i++) {
        Vec3 opposite = vec3_cross(on_screen(cutter->sight, &outline->corners[(i + 1) % 3]),
                                   on_screen(cutter->sight, &outline->corners[(i + 2) % 3]));
        cutter->nearness = vec3_add(cutter->nearness, opposite);
        for (int axis = 0; axis < 2; axis++)
            cutter->slopes[axis] =
                vec3_add_scaled(cutter->slopes[axis], opposite, outline->corners[i].place[axis]);
    }
}

// Sets each corner's distance from the one edge of the checker that is near the tile along an axis,
// which is positive in a square of even number. Fails if a second edge may touch the tile.
static bool measure_edge(const Cutter *cutter, const Polygon *tile, int axis, Record *records) {
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < tile->count; i++) {
        const Corner *corner = &tile->corners[i];
        double place = corner->place[axis];
        Vec3 line = vec3_add_scaled(cutter->slopes[axis], cutter->nearness, -place);
        double pixel = (fabs(line.x) + fabs(line.y)) * corner->clip.w /
                       fabs(vec3_dot(cutter->nearness, on_screen(cutter->sight, corner)));
        if (!(pixel < 1)) return false;
        if (place - pixel < low) low = place - pixel;
        if (place + pixel > high) high = place + pixel;
    }
    double edge = floor(low + high + 0.5); // In squares, of which a turn has two.
    if (2 * low < edge - 1 || 2 * high > edge + 1) return false;

    Vec3 line = vec3_add_scaled(cutter->slopes[axis], cutter->nearness, -edge / 2);
    double rate = ((long long)edge % 2 ? -2 : 2) / (fabs(line.x) + fabs(line.y) + 1e-300);
    for (int i = 0; i < tile->count; i++) {
        const Corner *corner = &tile->corners[i];
        double scale = fabs(vec3_dot(cutter->nearness, on_screen(cutter->sight, corner)));
        double distance = (corner->place[axis] - edge / 2) * scale / corner->clip.w * rate;
        records[i].size.raw[axis] = (float)clamp(distance, -1e9, 1e9);
    }
    return true;
}

static void add_tile(const Cutter *cutter, const Polygon *tile) {
    if (tile->count < 3) return;
    Record records[CORNER_LIMIT];
    for (int i = 0; i < tile->count; i++) {
        records[i] = cutter->model;
        records[i].position = vec3_to_floats(tile->corners[i].position);
    }
    bool edged = cutter->plan.tiled && cutter->plan.checkered &&
                 measure_edge(cutter, tile, 0, records) && measure_edge(cutter, tile, 1, records);
    for (int i = 0; !edged && i < tile->count; i++)
        for (int axis = 0; axis < 2; axis++)
            records[i].size.raw[axis] = (float)(tile->corners[i].place[axis] - cutter->shift[axis]);

    Record **array = edged ? &cutter->out->edged : &cutter->out->patterned;
    for (int i = 2; i < tile->count; i++) {
        Record *triangle = arraddnptr(*array, 3);
        triangle[0] = records[0];
        triangle[1] = records[i - 1];
        triangle[2] = records[i];
    }
}

// About ten degrees wide. Tiles meet between pixels, so rounding can open no crack at their
// corners.
static int tile_height(const Frustum *sight) {
    return 4 * (int)fmin(sight->focal / (6 * TILE_ASPECT * 4), 64);
}

bool sheet_can_tile(const Frustum *sight) {
    double height = tile_height(sight);
    return height * height * TILE_ASPECT * TILE_LIMIT > sight->width * sight->height;
}

static void add_tiles(const Cutter *cutter, Polygon *rest) {
    const Frustum *sight = cutter->sight;
    int height = tile_height(sight), width = TILE_ASPECT * height;
    Polygon row, tile;
    for (int y = height; rest->count > 0; y += height) {
        split(rest, 1, y < sight->height ? 2 * y / sight->height - 1 : 2, &row);
        for (int x = width; row.count > 0; x += width) {
            split(&row, 0, x < sight->width ? 2 * x / sight->width - 1 : 2, &tile);
            add_tile(cutter, &tile);
            if (x >= sight->width) break;
        }
        if (y >= sight->height) break;
    }
}

void sheet_cut(SheetCorners *corners, const Frustum *sight, const Shape *shape, SheetPlan plan) {
    arrclear(corners->patterned);
    arrclear(corners->edged);
    Cutter cutter = {corners, sight, plan, .model.color = shape->color};
    Polygon polygon;
    outline(&polygon, sight, shape, plan.turns);
    find_slopes(&cutter, &polygon);
    crop(&polygon);
    if (polygon.count < 3) return;

    const Corner *nearest = nearest_corner(&polygon);
    for (int axis = 0; axis < 2; axis++) cutter.shift[axis] = floor(nearest->place[axis]);
    Vec3 normal = shape_turn(shape, (Vec3){0, 1, 0});
    if (vec3_dot(normal, frustum_to_viewer(sight, nearest->position)) < 0)
        normal = vec3_scale(normal, -1);
    cutter.model.rotation = (Quat){{(float)normal.x, (float)normal.y, (float)normal.z, 0}};
    if (plan.tiled)
        add_tiles(&cutter, &polygon);
    else
        add_tile(&cutter, &polygon);
}
