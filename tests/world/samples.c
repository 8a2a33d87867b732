#include "world/samples.h"

#include "world/terrain.h"

Shape solid_shape(ShapeKind kind, Vec3 position, Vec3 size) {
    return (Shape){.kind = kind,
                   .position = position,
                   .size = vec3_to_floats(size),
                   .rotation = QUAT_IDENTITY,
                   .flags = SHAPE_SOLID};
}

Shape random_shape(Random *random, Vec3 center, double spread) {
    ShapeKind kind = random_below(random, SHAPE_SPHERE + 1);
    Vec3 size = vec3_add(random_point(random, 1.4), (Vec3){1.6, 1.6, 1.6});
    bool squeezed = random_below(random, 4) == 0;
    if (kind <= SHAPE_GRID) size.y = 0;
    if (kind >= SHAPE_CYLINDER && !squeezed) size.z = size.x;
    if (kind == SHAPE_SPHERE && !squeezed) size.y = size.x;
    Shape shape = solid_shape(kind, vec3_add(center, random_point(random, spread)), size);
    Vec3 axis = random_direction(random);
    if (random_below(random, 2))
        shape_set_rotation(&shape, quat_from_axis(axis, random_between(random, 0, 360)));
    return shape;
}

uint32_t add_shape(World *world, Shape shape) {
    Error error;
    uint32_t id = world_add(world, &shape, 1, NULL, &error);
    assert_ok(id != 0, &error);
    return id;
}

World *world_of(const Shape *shapes, int count) {
    World *world = world_create();
    for (int i = 0; i < count; i++) add_shape(world, shapes[i]);
    world_seal(world);
    return world;
}

void add_terrain(World *world, Shape place, double (*height)(double x, double z)) {
    Terrain terrain = terrain_plan((Vec3){40, 0, 40}, 40);
    Vertex *vertices = memory_new(terrain_vertex_count(&terrain), sizeof *vertices);
    terrain_lay_out(&terrain, vertices);
    for (size_t i = 0; i < terrain_vertex_count(&terrain); i++)
        vertices[i].position.y = (float)height(vertices[i].position.x, vertices[i].position.z);
    MeshSource source = terrain_source(&terrain, vertices, true);
    Error error;
    assert_ok(world_add_mesh(world, &source, mesh_source_hash(&source), &place.mesh, &error),
              &error);
    add_shape(world, place);
    free(vertices);
}

bool shape_holds(const Shape *shape, Vec3 point, double slack) {
    Vec3 p = shape_unturn(shape, vec3_sub(point, shape->position));
    Vec3 half = vec3_scale(vec3_from_floats(shape->size), 0.5);
    if (fabs(p.x) > half.x + slack || fabs(p.y) > half.y + slack || fabs(p.z) > half.z + slack)
        return false;
    if (shape->kind <= SHAPE_CUBE) return true;
    double across = hypot(p.x / half.x, p.z / half.z), y = p.y / half.y;
    double limit = 1 + 20 * slack; // No half size is under 0.1.
    if (shape->kind == SHAPE_SPHERE) return hypot(across, y) <= limit;
    return across + (shape->kind == SHAPE_CONE ? (y + 1) / 2 : 0) <= limit;
}

double shape_reach(const Shape *shape, Vec3 direction) {
    Vec3 d =
        vec3_mul(shape_unturn(shape, direction), vec3_scale(vec3_from_floats(shape->size), 0.5));
    switch (shape->kind) {
    case SHAPE_SPHERE: return vec3_length(d);
    case SHAPE_CYLINDER: return hypot(d.x, d.z) + fabs(d.y);
    case SHAPE_CONE: return fmax(d.y, hypot(d.x, d.z) - d.y);
    default: return fabs(d.x) + fabs(d.y) + fabs(d.z);
    }
}

double level_ground(double x, double z) {
    (void)x, (void)z;
    return 0;
}
