// Runs the renderer's collecting stage on a world, with no GL, and looks shapes up in its draw
// list. The view is from the origin along -z. Its picture is 1000 pixels square with a field of
// view of 90 degrees, so a metre at distance d covers 500 / d pixels. It sees from 1 m to 1000 m.
#pragma once

#include "render/collect/collect.h"
#include "support/testing.h"

typedef struct Collected {
    World *world;
    Framebuffer framebuffer;
    RenderPass pass;
    StaticBatches statics;
    Instance *static_instances; // An array: what GL would hold.
    DrawList list;
    int shape_count;
} Collected;

// A test's setup and teardown. Its `*state` is a Collected with an empty world.
int collected_open(void **state);
int collected_close(void **state);

#define COLLECT_TEST(name) cmocka_unit_test_setup_teardown(name, collected_open, collected_close)

// An opaque, lit shape that fills a cube.
Shape shape_at(ShapeKind kind, Vec3 position, float size);

// Adds a static shape and returns its number, which replaces its red and green.
int collected_add(Collected *collected, Shape shape);

// Seals the world if need be, and fills the list.
void collected_run(Collected *collected);

typedef struct Drawn {
    int count; // How many instances the shape has in the list; the rest is of the last one.
    BatchKey key;
    bool is_static; // In a static batch.
    int order;      // Its place among the blended instances.
} Drawn;

Drawn collected_find(const Collected *collected, int number);
