#include "world/samples.h"

#include "world/collide/convex.h"

static const Vec3 origin = {0}, down = {0, -1, 0}, east = {1, 0, 0}, far_away = {1e4, -1e4, 1e4};

static Hit cast_at(Shape shape, Vec3 from, Vec3 direction, double radius) {
    World *world = world_of(&shape, 1);
    Hit hit = {.distance = -1};
    world_cast(world, (Cast){from, vec3_normalize_or(direction, down), INFINITY, .radius = radius},
               &hit);
    world_destroy(world);
    return hit;
}

TEST(rays_and_spheres_stop_where_geometry_says) {
    Vec3 two = {2, 2, 2}, west = {-5, 0, 0};
    assert_true(cast_at(solid_shape(SHAPE_CUBE, origin, two), west, east, 0).distance == 4);
    assert_near(cast_at(solid_shape(SHAPE_CUBE, origin, two), west, east, 0.5).distance, 3.5,
                1e-12);

    // Past an edge, by the 3-4-5 triangle.
    Hit hit = cast_at(solid_shape(SHAPE_CUBE, origin, two), (Vec3){-5, 1.3, 0}, east, 0.5);
    assert_near(hit.distance, 3.6, 1e-9);
    assert_vec3_near(hit.point, -1, 1, 0, 1e-8);
    assert_vec3_near(hit.normal, -0.8, 0.6, 0, 1e-8);

    hit = cast_at(solid_shape(SHAPE_CYLINDER, origin, two), (Vec3){-5, 0, 0.6}, east, 0);
    assert_vec3_near(hit.point, -0.8, 0, 0.6, 1e-9);
    hit = cast_at(solid_shape(SHAPE_SPHERE, origin, two), (Vec3){-5, 1.2, 0}, east, 1);
    assert_near(hit.distance, 3.4, 1e-9);
    hit = cast_at(solid_shape(SHAPE_CONE, origin, two), west, east, 0);
    assert_near(hit.distance, 4.5, 1e-9);
    assert_vec3_near(hit.normal, -2 / sqrt(5), 1 / sqrt(5), 0, 1e-9);
    hit = cast_at(solid_shape(SHAPE_CONE, origin, two), (Vec3){0, 5, 0}, down, 0.25);
    assert_near(hit.distance, 3.75, 1e-9);
    hit = cast_at(solid_shape(SHAPE_LINE, origin, (Vec3){0, -2, 0}), (Vec3){-5, 0, 0.3}, east, 0.5);
    assert_near(hit.distance, 4.6, 1e-9);
}

TEST(a_plane_stops_things_from_both_sides_and_ends_at_its_edge) {
    Shape plane = solid_shape(SHAPE_PLANE, origin, (Vec3){4, 0, 4});
    assert_vec3_near(cast_at(plane, (Vec3){1, 3, 1}, down, 0).normal, 0, 1, 0, 0);
    assert_vec3_near(cast_at(plane, (Vec3){1, -3, 1}, (Vec3){0, 1, 0}, 0).normal, 0, -1, 0, 0);
    assert_true(cast_at(plane, (Vec3){2.001, 3, 0}, down, 0).distance < 0);
    assert_near(cast_at(plane, (Vec3){0, 1e11, 0}, down, 0).distance, 1e11, 1e-3);
}

TEST(grazing_is_decided_to_a_micrometre) {
    for (ShapeKind kind = SHAPE_CUBE; kind <= SHAPE_SPHERE; kind++) {
        Shape shape = solid_shape(kind, far_away, (Vec3){2, 2, 2});
        for (int i = 0; i < 2; i++) {
            double radius = 0.5 * i;
            Vec3 above = vec3_add(far_away, (Vec3){-9, 1 + radius + 1e-6, 0});
            Vec3 below = vec3_add(far_away, (Vec3){-9, 1 + radius - 1e-6, 0});
            assert_true(cast_at(shape, above, east, radius).distance < 0);
            assert_near(cast_at(shape, below, east, radius).distance,
                        kind <= SHAPE_CYLINDER ? 8 : 9, 0.002);
        }
    }
}

TEST(a_touching_sphere_can_slide_and_leave_but_not_sink) {
    Shape cube = solid_shape(SHAPE_CUBE, origin, (Vec3){2, 2, 2});
    for (int i = 0; i < 2; i++) {
        Vec3 start = {0, i ? 1.2 : 1.5, 0};
        assert_true(cast_at(cube, start, east, 0.5).distance < 0);
        assert_true(cast_at(cube, start, (Vec3){1, 1, 0}, 0.5).distance < 0);
        Hit hit = cast_at(cube, start, (Vec3){1, -0.01, 0}, 0.5);
        assert_near(hit.distance, 0, 1e-12);
        assert_vec3_near(hit.point, 0, 1, 0, 1e-9);
    }
    assert_true(cast_at(cube, (Vec3){0, 0.9, 0}, down, 0).distance < 0);
}

TEST(a_resting_sphere_does_not_catch_on_seams) {
    World *world = world_create();
    add_terrain(world, solid_shape(SHAPE_MESH, origin, (Vec3){1, 1, 1}), level_ground);
    for (int x = -20; x < 30; x++)
        add_shape(world, solid_shape(SHAPE_CUBE, (Vec3){x, -0.5, 0}, (Vec3){1, 1, 1}));
    world_seal(world);
    Hit hit;
    assert_true(world_cast(world, (Cast){{-19.3, 2, 0.1}, down, 9, .radius = 0.3}, &hit));
    assert_false(
        world_cast(world, (Cast){{-19.3, 2 - hit.distance, 0.1}, east, 99, .radius = 0.3}, &hit));
    world_destroy(world);
}

// A point of a convex shape, with a plane through it that has the whole shape behind it, is the
// nearest point to anything along that plane's normal. So this proves a hit with no second solver.
static void assert_nearest_point(const Shape *shape, Hit hit, Vec3 center, double gap) {
    assert_near(vec3_length(hit.normal), 1, 1e-9);
    assert_true(shape_holds(shape, hit.point, 1e-5));
    assert_near(vec3_dot(vec3_sub(hit.point, shape->position), hit.normal),
                shape_reach(shape, hit.normal), 1e-6);
    assert_near(vec3_distance(vec3_add_scaled(hit.point, hit.normal, gap), center), 0, 1e-7);
}

static Vec3 random_point_in(Random *random, const Shape *shape) {
    for (;;) {
        Vec3 local = vec3_mul(random_point(random, 0.5), vec3_from_floats(shape->size));
        Vec3 point = vec3_add(shape->position, shape_turn(shape, local));
        if (shape_holds(shape, point, 1e-10)) return point;
    }
}

TEST(a_cast_that_must_touch_a_shape_stops_at_its_first_contact) {
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        Shape shape = random_shape(&random, i % 2 ? far_away : origin, 5);
        double radius = i % 3 ? random_between(&random, 0.01, 2) : 0;
        Vec3 through = random_point_in(&random, &shape);
        through = vec3_add_scaled(through, random_direction(&random), radius * 0.999);
        Vec3 direction = random_direction(&random), from = vec3_add_scaled(through, direction, -20);
        Hit hit = cast_at(shape, from, direction, radius);
        assert_true(hit.distance > 0 && hit.distance <= 20 + 1e-7);
        assert_true(vec3_dot(hit.normal, direction) < 0);
        assert_nearest_point(&shape, hit, vec3_add_scaled(from, direction, hit.distance), radius);
    }
}

TEST(a_cast_beyond_a_tangent_plane_misses) {
    Random random = {2};
    for (int i = 0; i < 20000; i++) {
        Shape shape = random_shape(&random, i % 2 ? far_away : origin, 5);
        double radius = i % 3 ? random_between(&random, 0.01, 2) : 0;
        Vec3 normal = random_direction(&random);
        Vec3 along = vec3_normalize_or(vec3_flatten(random_direction(&random), normal), east);
        Vec3 past =
            vec3_add_scaled(shape.position, normal, shape_reach(&shape, normal) + radius + 1e-6);
        assert_true(cast_at(shape, vec3_add_scaled(past, along, -20), along, radius).distance < 0);
    }
}

TEST(the_nearest_surface_is_signed_and_exact) {
    Random random = {3};
    for (int i = 0; i < 20000; i++) {
        Shape shape = random_shape(&random, far_away, 1);
        World *world = world_of(&shape, 1);
        Vec3 point = vec3_add(shape.position, random_point(&random, 1.5));
        Hit hit;
        assert_true(collider_nearest(&world->collider, point, 10, &hit));
        assert_int_equal(hit.distance < 0, shape_holds(&shape, point, 0));
        if (hit.distance > 0) assert_nearest_point(&shape, hit, point, hit.distance);
        assert_near(vec3_dot(vec3_sub(point, shape.position), hit.normal) - hit.distance,
                    shape_reach(&shape, hit.normal), 1e-6);
        assert_false(collider_nearest(&world->collider, point, hit.distance - 1e-6, &hit));
        world_destroy(world);
    }
}

enum { CROWD = 300 };

// Asks each shape alone, in a world of its own.
static uint32_t first_of_all(World *const alone[CROWD], Cast cast, bool moving, double *distance) {
    uint32_t id = 0;
    *distance = INFINITY;
    for (uint32_t i = 0; i < CROWD; i++) {
        Hit hit;
        bool found = moving
                         ? world_cast(alone[i], cast, &hit)
                         : collider_nearest(&alone[i]->collider, cast.origin, cast.distance, &hit);
        if (!found || hit.distance >= *distance) continue;
        *distance = hit.distance;
        id = i + 1;
    }
    return id;
}

// A point on the normal of a convex surface is nearest to that normal's foot.
TEST(flattened_spheres_and_cylinders_have_exact_gaps) {
    const Vec3 half = {9, 40, 0.01};
    const double gaps[] = {1e-6, 0.25, 300};
    for (int i = 0; i < 360; i++) {
        Convex convex = {i % 2 ? SHAPE_SPHERE : SHAPE_CYLINDER, .half = half};
        double around = i, above = i % 2 ? sin(7.0 * i) : 0, gap = gaps[i % 3];
        Vec3 unit = {cos(around) * cos(above), sin(above), sin(around) * cos(above)};
        Vec3 normal =
            vec3_normalize_or((Vec3){unit.x / half.x, unit.y / half.y, unit.z / half.z}, unit);
        Gap found = convex_gap(&convex, vec3_add_scaled(vec3_mul(unit, half), normal, gap));
        assert_near(found.distance, gap, 1e-10);
        assert_near(vec3_distance(found.normal, normal), 0, 1e-6);
    }
}

TEST(static_loading_and_drawn_worlds_agree_with_brute_force) {
    Random random = {4};
    World *alone[CROWD], *worlds[] = {world_create(), world_create(), world_of(NULL, 0)};
    world_begin_frame(worlds[2]);
    for (int i = 0; i < CROWD; i++) {
        Shape shape = random_shape(&random, far_away, i % 50 ? 15 : 1e6);
        if (i % 3 == 0) shape.flags &= ~SHAPE_SOLID;
        alone[i] = world_of(&shape, 1);
        for (int w = 0; w < 3; w++) add_shape(worlds[w], shape);
        world_index_loaded(worlds[1]);
    }
    world_seal(worlds[0]);
    world_end_frame(worlds[2], 0);
    int hits = 0;
    for (int i = 0; i < 3000; i++) {
        Cast cast = {.origin = vec3_add(far_away, random_point(&random, 18)), .all = i % 5 == 0};
        cast.direction = i % 7 ? random_direction(&random) : down;
        cast.distance = random_between(&random, 0, 20);
        cast.radius = i % 2 ? random_between(&random, 0, 1) : 0;
        bool moving = i % 3;
        double distance;
        uint32_t id = first_of_all(alone, cast, moving, &distance);
        hits += id != 0;
        for (int w = 0; w < 3; w++) {
            Hit hit;
            assert_int_equal(id != 0, moving ? world_cast(worlds[w], cast, &hit)
                                             : collider_nearest(&worlds[w]->collider, cast.origin,
                                                                cast.distance, &hit));
            if (id) assert_near(hit.distance, distance, 1e-9);
            if (id && distance > 0) assert_int_equal(hit.shape->id, id);
        }
    }
    assert_in_range(hits, 1000, 2700);
    for (int i = 0; i < CROWD; i++) world_destroy(alone[i]);
    for (int w = 0; w < 3; w++) world_destroy(worlds[w]);
}

static double bumps(double x, double z) {
    return round(8 * sin(x) * cos(0.7 * z)) / 8;
}

// The height of the terrain's triangles, as terrain.h says that they are cut.
static double bumps_between(double x, double z) {
    double left = floor(x), back = floor(z), u = x - left, v = z - back;
    double right = bumps(left + 1, back), front = bumps(left, back + 1);
    if (u + v <= 1) return bumps(left, back) * (1 - u - v) + right * u + front * v;
    return bumps(left + 1, back + 1) * (u + v - 1) + right * (1 - v) + front * (1 - u);
}

TEST(no_ray_slips_through_a_turned_and_scaled_terrain) {
    Random random = {5};
    Vec3 scale = {2, 3, 0.5};
    Shape place = solid_shape(SHAPE_MESH, far_away, scale);
    shape_set_rotation(&place, quat_from_angles((Angles){30, 20, 10}));
    World *world = world_create();
    add_terrain(world, place, bumps);
    world_seal(world);
    for (int i = 0; i < 20000; i++) {
        Vec3 aim = random_point(&random, 18);
        if (i % 2) aim.x = round(aim.x); // On an edge, and then on a corner.
        if (i % 4 == 1) aim.z = round(aim.z);
        aim.y = bumps_between(aim.x, aim.z);
        aim = vec3_add(far_away, shape_turn(&place, vec3_mul(aim, scale)));
        Vec3 direction = shape_turn(&place, i % 3 ? down : vec3_scale(down, -1));
        Hit hit;
        assert_true(world_cast(
            world, (Cast){vec3_add_scaled(aim, direction, -50), direction, 99, .radius = 0}, &hit));
        assert_near(hit.distance, 50, 1e-6);
    }
    world_destroy(world);
}

TEST(a_sphere_lands_on_a_terrain_without_entering_it) {
    Random random = {6};
    World *world = world_create();
    add_terrain(world, solid_shape(SHAPE_MESH, origin, (Vec3){1, 1, 1}), bumps);
    world_seal(world);
    for (int i = 0; i < 1000; i++) {
        Cast cast = {.origin = random_point(&random, 8), .distance = INFINITY};
        cast.origin.y = 4;
        cast.direction = vec3_normalize_or(vec3_add(random_point(&random, 0.5), down), down);
        cast.radius = random_between(&random, 0.05, 2);
        Hit hit;
        assert_true(world_cast(world, cast, &hit));
        Vec3 center = vec3_add_scaled(cast.origin, cast.direction, hit.distance);
        assert_near(hit.point.y, bumps_between(hit.point.x, hit.point.z), 1e-7);
        assert_near(vec3_distance(center, hit.point), cast.radius, 1e-7);
        for (int sample = 0; sample < 200; sample++) {
            Vec3 ground = vec3_add(center, random_point(&random, cast.radius));
            ground.y = bumps_between(ground.x, ground.z);
            assert_true(vec3_distance(center, ground) > cast.radius - 1e-7);
        }
    }
    world_destroy(world);
}

TEST(shapes_of_no_size_give_finite_answers) {
    Vec3 sizes[] = {{0, 0, 0}, {0, 2, 0}, {2, 0, 2}};
    for (ShapeKind kind = SHAPE_CUBE; kind <= SHAPE_SPHERE; kind++) {
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            Hit hit = cast_at(solid_shape(kind, origin, sizes[i]), (Vec3){0, 5, 0}, down, 0.5);
            assert_near(hit.distance, 4.5 - sizes[i].y / 2, 1e-6);
            assert_vec3_near(hit.normal, 0, 1, 0, 1e-6);
        }
    }
}

TEST(a_buried_sphere_always_gets_out) {
    Random random = {7};
    Shape shapes[CROWD];
    for (int i = 0; i < CROWD; i++) shapes[i] = random_shape(&random, origin, 5);
    World *world = world_of(shapes, CROWD);
    for (int i = 0; i < 200; i++) {
        Vec3 start = random_point(&random, 5);
        Hit hit;
        if (!collider_nearest(&world->collider, start, 0, &hit)) continue;
        assert_false(collider_nearest(&world->collider,
                                      collider_escape(&world->collider, start, 0.3), 0.2999, &hit));
    }
    world_destroy(world);
}

TEST(escape_goes_neither_through_the_floor_nor_through_a_wall) {
    Shape shapes[] = {solid_shape(SHAPE_PLANE, origin, (Vec3){99, 0, 99}),
                      solid_shape(SHAPE_CUBE, (Vec3){0, 2, 0}, (Vec3){4, 4, 4}),
                      solid_shape(SHAPE_CUBE, (Vec3){19.7, 20, 0}, (Vec3){0.2, 40, 40}),
                      solid_shape(SHAPE_CUBE, (Vec3){20.3, 20, 0}, (Vec3){0.2, 40, 40})};
    World *world = world_of(shapes, COUNT_OF(shapes));
    assert_vec3_near(collider_escape(&world->collider, (Vec3){1.9, 2, 0}, 0.3), 2.3, 2, 0, 1e-5);
    Vec3 out = collider_escape(&world->collider, (Vec3){0, 0.5, 0}, 0.3);
    assert_true(out.y >= 0.3 && !shape_holds(&shapes[1], out, 0.2));
    assert_vec3_near(collider_escape(&world->collider, (Vec3){20, 20, 0}, 0.3), 20, 20, 0, 0);
    assert_vec3_near(collider_escape(&world->collider, (Vec3){9, 9, 9}, 0.3), 9, 9, 9, 0);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_and_spheres_stop_where_geometry_says),
        cmocka_unit_test(a_plane_stops_things_from_both_sides_and_ends_at_its_edge),
        cmocka_unit_test(grazing_is_decided_to_a_micrometre),
        cmocka_unit_test(a_touching_sphere_can_slide_and_leave_but_not_sink),
        cmocka_unit_test(a_resting_sphere_does_not_catch_on_seams),
        cmocka_unit_test(a_cast_that_must_touch_a_shape_stops_at_its_first_contact),
        cmocka_unit_test(a_cast_beyond_a_tangent_plane_misses),
        cmocka_unit_test(the_nearest_surface_is_signed_and_exact),
        cmocka_unit_test(flattened_spheres_and_cylinders_have_exact_gaps),
        cmocka_unit_test(static_loading_and_drawn_worlds_agree_with_brute_force),
        cmocka_unit_test(no_ray_slips_through_a_turned_and_scaled_terrain),
        cmocka_unit_test(a_sphere_lands_on_a_terrain_without_entering_it),
        cmocka_unit_test(shapes_of_no_size_give_finite_answers),
        cmocka_unit_test(a_buried_sphere_always_gets_out),
        cmocka_unit_test(escape_goes_neither_through_the_floor_nor_through_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
