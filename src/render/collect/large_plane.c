#include "render/collect/large_plane.h"

#include "base/memory.h"
#include "math/scalar.h"

enum {
    CORNER_LIMIT = 4 + FRUSTUM_PLANES + 4, // Each cut may add one.
    TILE_ASPECT = 4,                       // A floor's squares look wide and low.
    TILE_LIMIT = 1024,                     // In one picture.
};

typedef struct ClipVertex {
    Vec3 position;
    Vec4 clip;
    double uv[2];
} ClipVertex;

typedef struct ClipPolygon {
    ClipVertex corners[CORNER_LIMIT];
    int count;
} ClipPolygon;

typedef struct PlaneCutter {
    LargePlaneCorners *out;
    const Frustum *frustum;
    LargePlaneOptions options;
    Instance shared; // What all corners share.
    double shift[2]; // Whole periods taken off uv, so that it is small near the eye.
    Vec3 slopes[2];  // uv / w across the screen: see find_slopes.
    Vec3 inverse_w;  // 1 / w likewise.
} PlaneCutter;

static void outline(ClipPolygon *polygon, const Frustum *frustum, const Shape *shape,
                    double periods) {
    static const double steps[4][2] = {{-0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}, {0.5, -0.5}};
    Vec3 center = vec3_sub(shape->position, frustum->eye);
    bool grid = shape->kind == SHAPE_GRID;
    polygon->count = 4;
    for (int i = 0; i < 4; i++) {
        Vec3 local = {steps[i][0] * shape->size.x, 0, steps[i][1] * shape->size.z};
        Vec3 p = vec3_add(center, shape_turn(shape, local));
        polygon->corners[i] =
            (ClipVertex){p,
                         matrix_apply(&frustum->to_clip, (Vec4){p.x, p.y, p.z, 1}),
                         {grid ? local.x / shape->spacing : (steps[i][0] + 0.5) * periods,
                          grid ? local.z / shape->spacing : (steps[i][1] + 0.5) * periods}};
    }
}

static ClipVertex between(const ClipVertex *a, const ClipVertex *b, double t) {
    return (ClipVertex){vec3_lerp(a->position, b->position, t),
                        {lerp(a->clip.x, b->clip.x, t), lerp(a->clip.y, b->clip.y, t),
                         lerp(a->clip.z, b->clip.z, t), lerp(a->clip.w, b->clip.w, t)},
                        {lerp(a->uv[0], b->uv[0], t), lerp(a->uv[1], b->uv[1], t)}};
}

static double beyond(const ClipVertex *corner, int axis, double ndc) {
    Vec4 clip = corner->clip;
    return (axis == 0 ? clip.x : axis == 1 ? clip.y : clip.z) - ndc * clip.w;
}

static void add_corner(ClipPolygon *polygon, ClipVertex corner) {
    if (polygon->count < CORNER_LIMIT) polygon->corners[polygon->count++] = corner;
}

// Moves to `low` the part of `high` whose normalised device coordinate is below `ndc`.
static void split(ClipPolygon *high, int axis, double ndc, ClipPolygon *low) {
    ClipPolygon whole;
    int count = high->count;
    memcpy(whole.corners, high->corners, (size_t)count * sizeof(ClipVertex));
    high->count = low->count = 0;
    for (int i = 0; i < count; i++) {
        const ClipVertex *from = &whole.corners[i], *to = &whole.corners[i + 1 < count ? i + 1 : 0];
        double a = beyond(from, axis, ndc), b = beyond(to, axis, ndc);
        add_corner(a < 0 ? low : high, *from);
        if ((a < 0) == (b < 0)) continue;
        ClipVertex crossing = between(from, to, a / (a - b));
        add_corner(low, crossing);
        add_corner(high, crossing);
    }
}

static void crop(ClipPolygon *polygon) {
    for (int axis = 2; axis >= 0; axis--) {
        ClipPolygon low = {0};
        split(polygon, axis, -1, &low);
        split(polygon, axis, 1, &low);
        *polygon = low;
    }
}

static ScreenBounds corner_bounds(const ClipVertex *corner) {
    vec2s at = {
        {(float)(corner->clip.x / corner->clip.w), (float)(corner->clip.y / corner->clip.w)}};
    return (ScreenBounds){at, at};
}

static void find_bounds(LargePlaneCorners *out, const ClipPolygon *cropped) {
    for (int i = 0; i < cropped->count; i++) {
        ScreenBounds side =
            screen_bounds_union(corner_bounds(&cropped->corners[i]),
                                corner_bounds(&cropped->corners[(i + 1) % cropped->count]));
        bool is_on_border =
            fmaxf(fmaxf(side.low.x, side.low.y), -fminf(side.high.x, side.high.y)) > 1 - 1e-5f;
        out->whole = screen_bounds_union(out->whole, side);
        if (!is_on_border) out->rim = screen_bounds_union(out->rim, side);
    }
}

static const ClipVertex *nearest_corner(const ClipPolygon *polygon) {
    const ClipVertex *nearest = polygon->corners;
    for (const ClipVertex *corner = nearest; corner < polygon->corners + polygon->count; corner++)
        if (vec3_length(corner->position) < vec3_length(nearest->position)) nearest = corner;
    return nearest;
}

static Vec3 on_screen(const Frustum *frustum, const ClipVertex *corner) {
    return (Vec3){corner->clip.x * frustum->width / 2, corner->clip.y * frustum->height / 2,
                  corner->clip.w};
}

// On a plane, whatever is linear in space becomes linear in the pixel's coordinates when divided by
// w. Its slopes are the vector whose dot product with (x, y, 1) gives that, times a common factor.
static void find_slopes(PlaneCutter *cutter, const ClipPolygon *outline) {
    for (int i = 0; i < 3; i++) {
        Vec3 opposite = vec3_cross(on_screen(cutter->frustum, &outline->corners[(i + 1) % 3]),
                                   on_screen(cutter->frustum, &outline->corners[(i + 2) % 3]));
        cutter->inverse_w = vec3_add(cutter->inverse_w, opposite);
        for (int axis = 0; axis < 2; axis++)
            cutter->slopes[axis] =
                vec3_add_scaled(cutter->slopes[axis], opposite, outline->corners[i].uv[axis]);
    }
}

// Sets each corner's distance from the one edge of the checker that is near the tile along an axis,
// which is positive in a square of even number. Fails if a second edge may touch the tile.
static bool measure_edge(const PlaneCutter *cutter, const ClipPolygon *tile, int axis,
                         Instance *instances) {
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < tile->count; i++) {
        const ClipVertex *corner = &tile->corners[i];
        double uv = corner->uv[axis];
        Vec3 line = vec3_add_scaled(cutter->slopes[axis], cutter->inverse_w, -uv);
        double pixel = (fabs(line.x) + fabs(line.y)) * corner->clip.w /
                       fabs(vec3_dot(cutter->inverse_w, on_screen(cutter->frustum, corner)));
        if (!(pixel < 1)) return false;
        if (uv - pixel < low) low = uv - pixel;
        if (uv + pixel > high) high = uv + pixel;
    }
    double edge = floor(low + high + 0.5); // In squares, of which a period has two.
    if (2 * low < edge - 1 || 2 * high > edge + 1) return false;

    Vec3 line = vec3_add_scaled(cutter->slopes[axis], cutter->inverse_w, -edge / 2);
    double rate = ((long long)edge % 2 ? -2 : 2) / (fabs(line.x) + fabs(line.y) + 1e-300);
    for (int i = 0; i < tile->count; i++) {
        const ClipVertex *corner = &tile->corners[i];
        double scale = fabs(vec3_dot(cutter->inverse_w, on_screen(cutter->frustum, corner)));
        double distance = (corner->uv[axis] - edge / 2) * scale / corner->clip.w * rate;
        instances[i].size.raw[axis] = (float)clamp(distance, -1e9, 1e9);
    }
    return true;
}

static void add_tile(const PlaneCutter *cutter, const ClipPolygon *tile) {
    if (tile->count < 3) return;
    Instance instances[CORNER_LIMIT];
    Vec3 corners[CORNER_LIMIT];
    for (int i = 0; i < tile->count; i++) {
        corners[i] = tile->corners[i].position;
        instances[i] = cutter->shared;
        instances[i].position = vec3_to_floats(corners[i]);
    }
    bool is_simple = cutter->options.tiled && cutter->options.checkered &&
                     measure_edge(cutter, tile, 0, instances) &&
                     measure_edge(cutter, tile, 1, instances);
    for (int i = 0; !is_simple && i < tile->count; i++)
        for (int axis = 0; axis < 2; axis++)
            instances[i].size.raw[axis] = (float)(tile->corners[i].uv[axis] - cutter->shift[axis]);

    bool sunlit = cutter->options.floor && sunlit_test(cutter->options.floor, corners, tile->count);
    Instance **array = &(is_simple ? cutter->out->checker_tiles : cutter->out->patterned)[sunlit];
    for (int i = 2; i < tile->count; i++) {
        Instance *triangle = arraddnptr(*array, 3);
        triangle[0] = instances[0];
        triangle[1] = instances[i - 1];
        triangle[2] = instances[i];
    }
}

// In pixels, for a tile about ten degrees wide. Tiles meet between pixels, so that rounding opens
// no crack at their corners.
static int tile_height(const Frustum *frustum) {
    return 4 * (int)fmin(frustum->focal / (6 * TILE_ASPECT * 4), 64);
}

bool large_plane_can_tile(const Frustum *frustum) {
    double height = tile_height(frustum);
    return height * height * TILE_ASPECT * TILE_LIMIT > frustum->width * frustum->height;
}

static void add_tiles(const PlaneCutter *cutter, ClipPolygon *rest) {
    const Frustum *frustum = cutter->frustum;
    int height = tile_height(frustum), width = TILE_ASPECT * height;
    ClipPolygon row, tile;
    for (int y = height; rest->count > 0; y += height) {
        split(rest, 1, y < frustum->height ? 2 * y / frustum->height - 1 : 2, &row);
        for (int x = width; row.count > 0; x += width) {
            split(&row, 0, x < frustum->width ? 2 * x / frustum->width - 1 : 2, &tile);
            add_tile(cutter, &tile);
            if (x >= frustum->width) break;
        }
        if (y >= frustum->height) break;
    }
}

void large_plane_cut(LargePlaneCorners *corners, const Frustum *frustum, const Shape *shape,
                     LargePlaneOptions options) {
    for (int i = 0; i < 2; i++) {
        arrclear(corners->patterned[i]);
        arrclear(corners->checker_tiles[i]);
    }
    corners->whole = corners->rim = SCREEN_BOUNDS_EMPTY;
    PlaneCutter cutter = {corners, frustum, options, .shared.color = shape->color};
    ClipPolygon polygon;
    outline(&polygon, frustum, shape, options.periods);
    find_slopes(&cutter, &polygon);
    crop(&polygon);
    if (polygon.count < 3) return;
    find_bounds(corners, &polygon);

    const ClipVertex *nearest = nearest_corner(&polygon);
    for (int axis = 0; axis < 2; axis++) cutter.shift[axis] = floor(nearest->uv[axis]);
    Vec3 normal = shape_turn(shape, (Vec3){0, 1, 0});
    if (vec3_dot(normal, frustum_to_viewer(frustum, nearest->position)) < 0)
        normal = vec3_scale(normal, -1);
    cutter.shared.rotation = (Quat){{(float)normal.x, (float)normal.y, (float)normal.z, 0}};
    if (options.tiled)
        add_tiles(&cutter, &polygon);
    else
        add_tile(&cutter, &polygon);
}
