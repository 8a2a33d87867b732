#include "render/gl/primitives.h"

#include "base/memory.h"
#include "math/scalar.h"

enum { PLANE_WIRE_CELLS = 8, RING_LIMIT = 64 };

typedef struct PrimitiveBuilder {
    Primitives *out;
    uint32_t *edges; // An array: those of the shape being built.
} PrimitiveBuilder;

// One circle of a shape that is turned about y.
typedef struct LatheRing {
    double radius, y;
    double outward, upward; // Its normal.
} LatheRing;

static uint32_t add_vertex(PrimitiveBuilder *builder, Vec3 position, Vec3 normal, double u,
                           double v) {
    Vertex vertex = {vec3_to_floats(position), vec3_to_floats(normal), (float)u, (float)v,
                     .color = {255, 255, 255, 255}};
    arrput(builder->out->vertices, vertex);
    return (uint32_t)arrlen(builder->out->vertices) - 1;
}

static void add_triangle(PrimitiveBuilder *builder, uint32_t a, uint32_t b, uint32_t c) {
    arrput(builder->out->indices, a);
    arrput(builder->out->indices, b);
    arrput(builder->out->indices, c);
}

static void add_edge(PrimitiveBuilder *builder, uint32_t a, uint32_t b) {
    arrput(builder->edges, a);
    arrput(builder->edges, b);
}

// A square whose picture is upright when `down` points down. Returns its first vertex; they run
// top left, top right, bottom left, bottom right.
static uint32_t add_face(PrimitiveBuilder *builder, Vec3 center, Vec3 normal, Vec3 down) {
    Vec3 right = vec3_cross(normal, down);
    uint32_t first = (uint32_t)arrlen(builder->out->vertices);
    for (int v = 0; v < 2; v++) {
        for (int u = 0; u < 2; u++) {
            Vec3 corner = vec3_add_scaled(vec3_add_scaled(center, right, u - 0.5), down, v - 0.5);
            add_vertex(builder, corner, normal, u, v);
        }
    }
    add_triangle(builder, first, first + 2, first + 1);
    add_triangle(builder, first + 1, first + 2, first + 3);
    return first;
}

static void add_plane(PrimitiveBuilder *builder) {
    Vec3 up = {0, 1, 0};
    add_face(builder, (Vec3){0, 0, 0}, up, (Vec3){0, 0, 1});
    for (int i = 0; i <= PLANE_WIRE_CELLS; i++) {
        double t = (double)i / PLANE_WIRE_CELLS;
        uint32_t first = add_vertex(builder, (Vec3){t - 0.5, 0, -0.5}, up, t, 0);
        add_vertex(builder, (Vec3){t - 0.5, 0, 0.5}, up, t, 1);
        add_vertex(builder, (Vec3){-0.5, 0, t - 0.5}, up, 0, t);
        add_vertex(builder, (Vec3){0.5, 0, t - 0.5}, up, 1, t);
        add_edge(builder, first, first + 1);
        add_edge(builder, first + 2, first + 3);
    }
}

static void add_cube(PrimitiveBuilder *builder) {
    static const Vec3 normals[] = {{1, 0, 0},  {0, 0, 1}, {-1, 0, 0},
                                   {0, 0, -1}, {0, 1, 0}, {0, -1, 0}};
    for (int i = 0; i < COUNT_OF(normals); i++) {
        Vec3 normal = normals[i], down = {0, fabs(normal.y) - 1, normal.y};
        uint32_t first = add_face(builder, vec3_scale(normal, 0.5), normal, down);
        if (normal.y != 0) continue;
        add_edge(builder, first, first + 1);
        add_edge(builder, first, first + 2);
        add_edge(builder, first + 2, first + 3);
    }
}

// The coarsest polygon is drawn around its circle, so that a shape of a pixel or two is not lost.
static double polygon_scale(int sides) {
    return sides == level_sides[0] ? 1 / cos(PI / sides) : 1;
}

// The seam is at the back, so that the middle of a picture faces +z.
static Vec3 around(int side, int sides) {
    double angle = side < sides ? 2 * PI * side / sides : 0;
    return (Vec3){-sin(angle), 0, -cos(angle)};
}

// Rings run from the top down.
static void add_lathe(PrimitiveBuilder *builder, const LatheRing *rings, int ring_count,
                      int sides) {
    uint32_t row = (uint32_t)sides + 1;
    for (int r = 0; r < ring_count; r++) {
        const LatheRing *ring = &rings[r];
        for (int side = 0; side <= sides; side++) {
            Vec3 position = vec3_scale(around(side, sides), ring->radius * polygon_scale(sides));
            Vec3 normal = vec3_scale(around(side, sides), ring->outward);
            position.y = ring->y;
            normal.y = ring->upward;
            uint32_t here = add_vertex(builder, position, normal, (double)side / sides,
                                       (double)r / (ring_count - 1));
            if (side == sides) continue;
            if (ring->radius > 0) add_edge(builder, here, here + 1);
            if (r == 0) continue;
            add_edge(builder, here - row, here);
            if (ring->radius > 0) add_triangle(builder, here - row, here, here + 1);
            if (rings[r - 1].radius > 0)
                add_triangle(builder, here - row, here + 1, here - row + 1);
        }
    }
}

static void add_cap(PrimitiveBuilder *builder, double facing, int sides) {
    uint32_t first = (uint32_t)arrlen(builder->out->vertices);
    for (int side = 0; side < sides; side++) {
        Vec3 p = vec3_scale(around(side, sides), polygon_scale(sides) / 2);
        p.y = facing / 2;
        add_vertex(builder, p, (Vec3){0, facing, 0}, p.x + 0.5, p.z * facing + 0.5);
    }
    // Ears are cut off round by round, which gives fatter triangles than a fan does.
    for (int step = 1; step < sides; step *= 2) {
        for (int side = 0; side + step < sides; side += 2 * step) {
            uint32_t a = first + side, b = a + step;
            uint32_t c = side + 2 * step < sides ? b + step : first;
            if (c != a) add_triangle(builder, a, facing > 0 ? b : c, facing > 0 ? c : b);
        }
    }
}

static void add_sphere(PrimitiveBuilder *builder, int sides) {
    LatheRing rings[RING_LIMIT];
    int bands = sides / 2;
    for (int r = 0; r <= bands; r++) {
        double outward = r % bands ? sin(PI * r / bands) : 0, upward = cos(PI * r / bands);
        double half = polygon_scale(sides) / 2;
        rings[r] = (LatheRing){outward * half, upward * half, outward, upward};
    }
    add_lathe(builder, rings, bands + 1, sides);
}

static void add_shape(PrimitiveBuilder *builder, ShapeKind kind, int sides) {
    // A tip with next to no normal of its own takes its neighbours', so the cone shades smoothly.
    static const LatheRing cone[] = {{0, 0.5, 0, 1e-4}, {0.5, -0.5, 1, 0.5}};
    static const LatheRing tube[] = {{0.5, 0.5, 1, 0}, {0.5, -0.5, 1, 0}};
    switch (kind) {
    case SHAPE_CUBE: add_cube(builder); break;
    case SHAPE_SPHERE: add_sphere(builder, sides); break;
    case SHAPE_CYLINDER:
        add_lathe(builder, tube, 2, sides);
        add_cap(builder, 1, sides);
        add_cap(builder, -1, sides);
        break;
    case SHAPE_CONE:
        add_lathe(builder, cone, 2, sides);
        add_cap(builder, -1, sides);
        break;
    default: add_plane(builder); break;
    }
}

static DrawRange indices_since(const Primitives *primitives, size_t first) {
    return (DrawRange){(uint32_t)first, (uint32_t)(arrlenu(primitives->indices) - first)};
}

void primitives_build(Primitives *primitives) {
    PrimitiveBuilder builder = {primitives, NULL};
    for (ShapeKind kind = SHAPE_PLANE; kind <= SHAPE_SPHERE; kind++) {
        for (int level = 0; level < (kind <= SHAPE_CUBE ? 1 : LEVEL_COUNT); level++) {
            Primitive *primitive = &primitives->shapes[kind][level];
            size_t first = arrlenu(primitives->indices);
            arrclear(builder.edges);
            add_shape(&builder, kind, level_sides[level]);
            primitive->triangles = indices_since(primitives, first);

            first = arrlenu(primitives->indices);
            for (ptrdiff_t i = 0; i < arrlen(builder.edges); i++)
                arrput(primitives->indices, builder.edges[i]);
            primitive->edges = indices_since(primitives, first);
        }
    }
    arrfree(builder.edges);
}

void primitives_free(Primitives *primitives) {
    arrfree(primitives->vertices);
    arrfree(primitives->indices);
}
