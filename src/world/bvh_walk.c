#include "world/bvh_walk.h"

#include "base/memory.h"

// Large enough to stand for infinity, without making NaN of a box's side that the probe lies in.
static double inverse_of(double speed) {
    return fabs(speed) > 1e-200 ? 1 / speed : 1e200;
}

BvhProbe bvh_probe(Vec3 origin, Vec3 direction, double margin, Vec3 scale) {
    return (BvhProbe){
        .origin = {origin.x, origin.y, origin.z},
        .inverse = {inverse_of(direction.x), inverse_of(direction.y), inverse_of(direction.z)},
        .scale = {scale.x, scale.y, scale.z},
        .margin = margin,
        .moving = !vec3_equal(direction, (Vec3){0}),
    };
}

static inline double distance_moving(const BvhProbe *probe, const Box *box) {
    double enters = 0, leaves = INFINITY;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        double low = box->min[axis] * probe->scale[axis] - probe->origin[axis] - probe->margin;
        double high = box->max[axis] * probe->scale[axis] - probe->origin[axis] + probe->margin;
        double a = low * probe->inverse[axis], b = high * probe->inverse[axis];
        double sooner = a < b ? a : b, later = a > b ? a : b;
        enters = sooner > enters ? sooner : enters;
        leaves = later < leaves ? later : leaves;
    }
    return enters <= leaves ? enters : INFINITY;
}

static inline double distance_still(const BvhProbe *probe, const Box *box) {
    double squared = 0;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        double below = box->min[axis] * probe->scale[axis] - probe->origin[axis];
        double above = probe->origin[axis] - box->max[axis] * probe->scale[axis];
        double outside = below > above ? below : above;
        squared += outside > 0 ? outside * outside : 0;
    }
    return sqrt(squared);
}

double bvh_probe_distance(const BvhProbe *probe, const Box *box) {
    return probe->moving ? distance_moving(probe, box) : distance_still(probe, box);
}

static inline double node_distance(const BvhWalk *walk, uint32_t index) {
    const BvhNode *node = &walk->nodes[index];
    if (walk->only_solid && !node->solid) return INFINITY;
    return walk->probe.moving ? distance_moving(&walk->probe, &node->bounds)
                              : distance_still(&walk->probe, &node->bounds);
}

static inline void push_node(BvhWalk *walk, uint32_t node, double distance) {
    walk->stack[walk->count].node = node;
    walk->stack[walk->count++].distance = distance;
}

void bvh_walk_start(BvhWalk *walk, const Bvh *bvh, BvhProbe probe, bool only_solid) {
    walk->nodes = bvh->nodes;
    walk->probe = probe;
    walk->only_solid = only_solid;
    walk->count = 0;
    if (arrlen(bvh->nodes) > 0) push_node(walk, 0, node_distance(walk, 0));
}

const BvhNode *bvh_walk_next(BvhWalk *walk, double limit) {
    while (walk->count > 0) {
        uint32_t index = walk->stack[--walk->count].node;
        double distance = walk->stack[walk->count].distance;
        while (distance <= limit) {
            uint32_t first = index + 1, second = walk->nodes[index].second;
            if (!second) return &walk->nodes[index];
            double to_first = node_distance(walk, first), to_second = node_distance(walk, second);
            bool first_is_nearer = to_first <= to_second;
            double to_other = first_is_nearer ? to_second : to_first;
            if (to_other <= limit) push_node(walk, first_is_nearer ? second : first, to_other);
            index = first_is_nearer ? first : second;
            distance = first_is_nearer ? to_first : to_second;
        }
    }
    return NULL;
}
