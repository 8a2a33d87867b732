#include "world/figure.h"
#include "world/samples.h"
#include "world/terrain.h"
#include "world/transform.h"

static const Vec3 origin = {0}, one = {1, 1, 1};

static bool box_holds(Box outer, Box inner) {
    Box both = box_union(outer, inner);
    return vec3_equal(box_min(both), box_min(outer)) && vec3_equal(box_max(both), box_max(outer));
}

// Returns the node's depth.
static int check_node(const World *world, uint32_t place) {
    const BvhNode *node = &world->bvh.nodes[place];
    bool solid = false;
    for (uint32_t i = node->first; i < node->first + node->count; i++) {
        assert_true(box_holds(node->bounds, world_shape_bounds(world, &world->statics.shapes[i])));
        solid |= (world->statics.shapes[i].flags & SHAPE_SOLID) != 0;
    }
    assert_int_equal(node->solid, solid);
    if (!node->second) {
        assert_in_range(node->count, 1, BVH_LEAF_CAPACITY);
        return 1;
    }
    const BvhNode *a = node + 1, *b = &world->bvh.nodes[node->second];
    assert_true(a->first == node->first && b->first == a->first + a->count);
    assert_int_equal(a->count + b->count, node->count);
    int first = check_node(world, place + 1), second = check_node(world, node->second);
    return 1 + (first > second ? first : second);
}

TEST(the_bvh_covers_every_shape_once_however_they_lie) {
    enum { COUNT = 5000 };
    Random random = {1};
    for (int layout = 0; layout < 4; layout++) {
        World *world = world_create();
        for (int i = 0; i < COUNT; i++) {
            double spreads[] = {100, 0, i ? 10 : 1e11, pow(2, 39 - i / 30.0)};
            Shape shape = random_shape(&random, origin, spreads[layout]);
            if (i % 9) shape.flags &= ~SHAPE_SOLID;
            add_shape(world, shape);
        }
        world_seal(world);
        assert_int_equal(world->bvh.nodes[0].count, COUNT);
        assert_in_range(check_node(world, 0), 10, BVH_DEPTH_LIMIT);
        bool seen[COUNT + 1] = {false};
        for (int i = 0; i < COUNT; i++) seen[world->statics.shapes[i].id] = true;
        for (int id = 1; id <= COUNT; id++) assert_true(seen[id]);
        world_destroy(world);
    }
}

TEST(one_far_shape_does_not_spoil_the_bvh) {
    Random random = {2};
    World *world = world_create();
    add_shape(world, solid_shape(SHAPE_CUBE, (Vec3){1e9, 0, 0}, one));
    for (int i = 0; i < 8000; i++)
        add_shape(world, solid_shape(SHAPE_CUBE, random_point(&random, 100), one));
    world_seal(world);
    double volume = 0;
    for (ptrdiff_t i = 0; i < arrlen(world->bvh.nodes); i++) {
        Vec3 size = box_size(world->bvh.nodes[i].bounds);
        if (!world->bvh.nodes[i].second) volume += size.x * size.y * size.z;
    }
    assert_true(volume < 200 * 200 * 200); // Leaves hardly overlap.
    world_destroy(world);
}

TEST(bounds_hold_the_shape) {
    Random random = {3};
    for (int i = 0; i < 5000; i++) {
        Shape shape = random_shape(&random, origin, 1e4);
        Box bounds = world_shape_bounds(NULL, &shape);
        assert_true(bounds.max[0] >= shape.position.x + shape_reach(&shape, (Vec3){1, 0, 0}));
        assert_true(bounds.min[1] <= shape.position.y - shape_reach(&shape, (Vec3){0, -1, 0}));
        assert_true(bounds.max[2] >= shape.position.z + shape_reach(&shape, (Vec3){0, 0, 1}));
    }
}

static double distance_east(const World *world) {
    Hit hit = {.distance = -1};
    world_cast(world, (Cast){origin, {1, 0, 0}, 99, .radius = 0}, &hit);
    return hit.distance;
}

TEST(drawn_solids_stand_where_the_last_whole_frame_left_them) {
    World *world = world_of(NULL, 0);
    world_begin_frame(world);
    add_shape(world, solid_shape(SHAPE_CUBE, (Vec3){5, 0, 0}, one));
    assert_false(collider_has_solids(&world->collider));
    world_end_frame(world, 0);

    world_begin_frame(world); // This one fails, and is never ended.
    add_shape(world, solid_shape(SHAPE_CUBE, (Vec3){2, 0, 0}, one));
    assert_near(distance_east(world), 4.5, 1e-12);
    world_begin_frame(world);
    add_shape(world, solid_shape(SHAPE_CUBE, (Vec3){7, 0, 0}, one));
    assert_near(world->drawn.shapes[0].position.x, 5, 0);
    world_end_frame(world, 0);
    assert_int_equal(arrlen(world->drawn.shapes), 1);
    assert_near(distance_east(world), 6.5, 1e-12);

    world->intangible = true;
    assert_true(distance_east(world) < 0 && !collider_has_solids(&world->collider));
    world_destroy(world);
}

static uint32_t add_triangle(World *world, float height) {
    Vertex vertices[] = {{.position = {{0, height, 0}}},
                         {.position = {{0, height, 1}}},
                         {.position = {{1, height, 0}}}};
    MeshSource source = {vertices, &(Triangle){{0, 1, 2}}, 3, 1, .columns = 0};
    uint32_t slot = 0;
    Error error;
    assert_ok(world_add_mesh(world, &source, mesh_source_hash(&source), &slot, &error), &error);
    return slot;
}

TEST(meshes_are_shared_and_their_slots_are_used_again) {
    World *world = world_create();
    uint32_t lasting = add_triangle(world, -1);
    assert_int_equal(add_triangle(world, -1), lasting);
    world_seal(world);
    uint32_t previous = lasting;
    for (int frame = 0; frame < 100; frame++) {
        world_begin_frame(world);
        uint32_t slot = add_triangle(world, (float)frame);
        assert_near(world->meshes[previous].vertices[0].position.y, frame - 1, 0);
        assert_true(world->meshes[slot].revision != world->meshes[previous].revision);
        world_end_frame(world, 0);
        previous = slot;
    }
    assert_int_equal(arrlen(world->meshes), 3);
    assert_int_equal(world->triangle_count, 2);
    assert_vec3_near(vec3_from_floats(world->meshes[lasting].vertices[0].normal), 0, 1, 0, 0);
    world_destroy(world);
}

TEST(every_world_has_its_own_serial) {
    World *first = world_create();
    uint64_t serial = first->serial;
    world_destroy(first);
    World *second = world_create();
    assert_true(serial != 0 && second->serial != serial);
    world_destroy(second);
}

static double ramp(double x, double z) {
    return x + 0 * z;
}

TEST(a_terrain_has_the_normals_of_its_surface) {
    World *world = world_create();
    add_terrain(world, solid_shape(SHAPE_MESH, origin, one), ramp);
    const Mesh *mesh = &world->meshes[0];
    assert_int_equal(mesh->columns, 41);
    for (ptrdiff_t i = 0; i < arrlen(mesh->vertices); i++) {
        assert_vec3_near(vec3_from_floats(mesh->vertices[i].normal), -sqrt(0.5), sqrt(0.5), 0,
                         1e-6);
    }
    assert_int_equal(terrain_plan((Vec3){100, 0, 25}, 40).rows, 11);
    world_destroy(world);
}

TEST(a_terrain_of_any_proportions_is_covered_once_by_its_bvh) {
    for (uint32_t i = 0; i < 2 * 12 * 12; i++) {
        uint32_t across = 1 + i % 12, down = 1 + i / 12 % 12;
        Terrain terrain = {{across, 0, down}, across + 1, down + 1};
        Vertex vertices[13 * 13];
        terrain_lay_out(&terrain, vertices);
        MeshSource source = terrain_source(&terrain, vertices, i < 12 * 12);
        Mesh mesh = {0};
        mesh_build(&mesh, &source);

        int halves[12][12] = {0};
        for (const BvhNode *node = mesh.bvh.nodes; node <= &arrlast(mesh.bvh.nodes); node++) {
            for (uint32_t t = node->first; t < node->first + node->count; t++) {
                Box cell = triangle_bounds(mesh.vertices, &mesh.triangles[t]);
                Box both = box_union(cell, node->bounds);
                assert_memory_equal(&both, &node->bounds, sizeof both);
                Vec3 place = vec3_add_scaled(box_center(cell), terrain.size, 0.5);
                halves[(int)place.x][(int)place.z] += !node->second;
            }
        }
        for (uint32_t cell = 0; cell < across * down; cell++)
            assert_int_equal(halves[cell % across][cell / across], 2);
        mesh_free(&mesh);
    }
}

TEST(an_arrow_reaches_from_its_tail_to_its_tip) {
    Random random = {4};
    for (int i = 0; i < 100; i++) {
        Vec3 from = random_point(&random, 5);
        Vec3 direction = i ? random_direction(&random) : (Vec3){0, -1, 0};
        Vec3 to = vec3_add_scaled(from, direction, 3);
        Figure figure = {0};
        figure_arrow(&figure, &(Shape){0}, from, to, 0.1);
        const Shape *shaft = &figure.parts[0], *head = &figure.parts[1];
        Vec3 tail = vec3_add(shaft->position, shape_turn(shaft, (Vec3){0, -shaft->size.y / 2, 0}));
        Vec3 tip = vec3_add(head->position, shape_turn(head, (Vec3){0, head->size.y / 2, 0}));
        assert_near(vec3_distance(tail, from) + vec3_distance(tip, to), 0, 1e-5);
    }
}

static Matrix scaling(Vec3 scale) {
    return (Matrix){{[0] = scale.x, [5] = scale.y, [10] = scale.z, [15] = 1}};
}

TEST(a_transformed_shape_holds_the_transformed_points) {
    Random random = {5};
    Error error;
    for (int i = 0; i < 2000; i++) {
        Shape shape = random_shape(&random, origin, 3), moved = shape;
        Vec3 scale = shape.flags & SHAPE_ROTATED ? (Vec3){2, 2, 2} : (Vec3){2, 0.75, 3};
        if (i % 2) scale.y = -scale.y;
        Vec3 place = random_point(&random, 1e4), axis = random_direction(&random);
        Matrix pose = matrix_from_pose(place, quat_from_axis(axis, i)), stretch = scaling(scale);
        Matrix matrix = matrix_multiply(&pose, &stretch);
        Transform transform;
        assert_ok(transform_nest_matrix(&transform, NULL, matrix, &error), &error);
        assert_ok(transform_shape(&transform, &moved, &error), &error);
        for (int sample = 0; sample < 20; sample++) {
            Vec3 local = vec3_mul(random_point(&random, 0.6), vec3_from_floats(shape.size));
            Vec3 p = vec3_add(shape.position, shape_turn(&shape, local));
            Vec4 q = matrix_apply(&matrix, (Vec4){p.x, p.y, p.z, 1});
            bool held = shape_holds(&moved, (Vec3){q.x, q.y, q.z}, 1e-5);
            if (shape_holds(&shape, p, 1e-9)) assert_true(held);
            if (!shape_holds(&shape, p, 1e-3)) assert_false(held);
        }
    }
}

TEST(nested_placements_agree_with_the_product_of_their_matrices) {
    Random random = {11};
    Error error;
    for (int trial = 0; trial < 200; trial++) {
        Transform placed[4], multiplied[4];
        for (int i = 0; i < 4; i++) {
            double scale = random_between(&random, -0.3, 2);
            Angles angles = {random_between(&random, -180, 180), random_between(&random, -90, 90),
                             20};
            Placement change = {{i, 2, -3}, quat_from_angles(angles), {scale, scale, scale}};
            Transform alone;
            assert_ok(transform_nest(&alone, NULL, change, &error), &error);
            assert_ok(transform_nest(&placed[i], i ? &placed[i - 1] : NULL, change, &error),
                      &error);
            assert_ok(transform_nest_matrix(&multiplied[i], i ? &multiplied[i - 1] : NULL,
                                            alone.matrix, &error),
                      &error);
        }
        Shape a = solid_shape(SHAPE_CUBE, one, one), b = a;
        assert_ok(transform_shape(&placed[3], &a, &error), &error);
        assert_ok(transform_shape(&multiplied[3], &b, &error), &error);
        assert_near(vec3_distance(a.position, b.position), 0, 1e-4);
        assert_near(vec3_distance(shape_turn(&a, one), shape_turn(&b, one)), 0, 1e-4);
        assert_near(a.size.x, b.size.x, 1e-4);
    }
}

TEST(a_transform_refuses_to_slant_or_project) {
    Error error;
    Transform transform;
    Matrix matrix = matrix_perspective(60, 1, 1, 10);
    assert_false(transform_nest_matrix(&transform, NULL, matrix, &error));
    matrix = scaling((Vec3){2, 1, 1});
    assert_ok(transform_nest_matrix(&transform, NULL, matrix, &error), &error);
    Shape cube = solid_shape(SHAPE_CUBE, origin, one);
    shape_set_rotation(&cube, quat_from_angles((Angles){30, 0, 0}));
    assert_false(transform_shape(&transform, &cube, &error));
    assert_contains(error.message, "slant");
}

TEST(a_point_is_under_a_terrain_whether_it_is_smooth_or_flat) {
    for (int smooth = 0; smooth < 2; smooth++) {
        Terrain terrain = {{2, 0, 2}, 2, 2};
        Vertex vertices[4];
        terrain_lay_out(&terrain, vertices);
        MeshSource source = terrain_source(&terrain, vertices, smooth);
        World *world = world_create();
        Shape ground = solid_shape(SHAPE_MESH, (Vec3){0, 5, 0}, one);
        Error error;
        assert_ok(world_add_mesh(world, &source, mesh_source_hash(&source), &ground.mesh, &error),
                  &error);
        add_shape(world, ground);
        world_seal(world);
        assert_near(collider_depth_under_terrain(&world->collider, origin, (Vec3){0, 1, 0}, 9), 5,
                    1e-6);
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bvh_covers_every_shape_once_however_they_lie),
        cmocka_unit_test(one_far_shape_does_not_spoil_the_bvh),
        cmocka_unit_test(bounds_hold_the_shape),
        cmocka_unit_test(drawn_solids_stand_where_the_last_whole_frame_left_them),
        cmocka_unit_test(meshes_are_shared_and_their_slots_are_used_again),
        cmocka_unit_test(every_world_has_its_own_serial),
        cmocka_unit_test(a_terrain_has_the_normals_of_its_surface),
        cmocka_unit_test(a_terrain_of_any_proportions_is_covered_once_by_its_bvh),
        cmocka_unit_test(an_arrow_reaches_from_its_tail_to_its_tip),
        cmocka_unit_test(a_transformed_shape_holds_the_transformed_points),
        cmocka_unit_test(nested_placements_agree_with_the_product_of_their_matrices),
        cmocka_unit_test(a_transform_refuses_to_slant_or_project),
        cmocka_unit_test(a_point_is_under_a_terrain_whether_it_is_smooth_or_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
