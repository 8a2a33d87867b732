// Solids are matched in rounds. Each new solid bids for the unmatched old one that differs least
// from it, and each old one goes to its best bidder.
#include "world/collide/motion.h"

#include "base/memory.h"
#include "math/scalar.h"
#include "world/bvh_walk.h"

// These limits keep the time linear where thousands of solids crowd together.
enum { MATCH_ROUNDS = 4, LEAVES_SEARCHED = 32 };

// Solids that differ by less than this are interchangeable, so no better match is looked for.
#define CLOSE_MATCH 0.05

// A change of colour or size multiplies the distance between two solids by up to this.
#define UNLIKE_FACTOR 20.0

struct TrackedSolid {
    Shape shape;
    Vec3 velocity;
    TrackedSolid *match;  // In the other frame; valid only while a frame is being tracked.
    TrackedSolid *bidder; // The new solid that differs least from this old one, and by how much.
    double bid;
};

static Vec3 size_change(const Shape *a, const Shape *b) {
    return vec3_sub(vec3_from_floats(a->size), vec3_from_floats(b->size));
}

// About the angle between two rotations in radians, when it is small, and never more than that.
static double rotation_chord(Quat a, Quat b) {
    if (quat_dot(a, b) < 0) b = quat_negate(b);
    double x = a.x - b.x, y = a.y - b.y, z = a.z - b.z, w = a.w - b.w;
    return 2 * sqrt(x * x + y * y + z * z + w * w);
}

// From 0, for solids that look the same, to 1.
static double unlikeness(const Shape *a, const Shape *b, double resized) {
    if (a->kind == SHAPE_MESH && a->mesh != b->mesh) return 1;
    int color =
        abs(a->color.r - b->color.r) + abs(a->color.g - b->color.g) + abs(a->color.b - b->color.b);
    double unlike = color / 255.0;
    if (resized > 0) unlike += 10 * resized / vec3_length(vec3_from_floats(a->size));
    return unlike < 1 ? unlike : 1;
}

static Vec3 expected_position(const TrackedSolid *old, double dt) {
    return vec3_add_scaled(old->shape.position, old->velocity, dt);
}

// How badly a solid matches an old one, in metres. The old one may have kept going or stopped.
static double difference(const TrackedSolid *old, const Shape *shape, double dt) {
    double moved = vec3_distance(old->shape.position, shape->position);
    if (old->shape.kind != shape->kind || moved > MOTION_JUMP_SPEED * dt) return INFINITY;
    double strayed = vec3_distance(expected_position(old, dt), shape->position);
    double resized = vec3_length(size_change(&old->shape, shape));
    double distance = (strayed < moved ? strayed : moved) + resized / 2 +
                      rotation_chord(old->shape.rotation, shape->rotation);
    return distance * (1 + (UNLIKE_FACTOR - 1) * unlikeness(&old->shape, shape, resized));
}

static void pair(TrackedSolid *a, TrackedSolid *b) {
    a->match = b;
    b->match = a;
}

static bool describe_unmatched(const void *context, const void *item, Box *bounds) {
    const MotionTracker *tracker = context;
    const TrackedSolid *old = &tracker->previous[*(const uint32_t *)item];
    *bounds = box_union(box_around(old->shape.position, (Vec3){0}),
                        box_around(expected_position(old, tracker->dt), (Vec3){0}));
    return true;
}

static void place_bid(MotionTracker *tracker, TrackedSolid *solid) {
    TrackedSolid *best = NULL;
    double least = MOTION_JUMP_SPEED * tracker->dt;
    BvhWalk walk;
    bvh_walk_start(&walk, &tracker->bvh,
                   bvh_probe(solid->shape.position, (Vec3){0}, 0, (Vec3){1, 1, 1}), false);
    const BvhNode *leaf;
    for (int n = 0; n < LEAVES_SEARCHED && (leaf = bvh_walk_next(&walk, least)); n++) {
        for (uint32_t i = leaf->first; i < leaf->first + leaf->count; i++) {
            TrackedSolid *old = &tracker->previous[tracker->unmatched[i]];
            double apart = difference(old, &solid->shape, tracker->dt);
            if (apart >= least) continue;
            least = apart;
            best = old;
        }
    }
    if (!best || (best->bidder && best->bid <= least)) return;
    best->bidder = solid;
    best->bid = least;
}

// One round of bids. False if it matched no solids.
static bool match_round(MotionTracker *tracker) {
    arrclear(tracker->unmatched);
    for (uint32_t i = 0; i < arrlenu(tracker->previous); i++)
        if (!tracker->previous[i].match) arrput(tracker->unmatched, i);
    size_t count = arrlenu(tracker->unmatched);
    if (count == 0) return false;
    bvh_build(&tracker->bvh,
              (BvhItems){tracker->unmatched, count, sizeof(uint32_t), describe_unmatched, tracker});
    for (ptrdiff_t i = 0; i < arrlen(tracker->current); i++)
        if (!tracker->current[i].match) place_bid(tracker, &tracker->current[i]);
    bool matched = false;
    for (size_t i = 0; i < count; i++) {
        TrackedSolid *old = &tracker->previous[tracker->unmatched[i]];
        if (!old->bidder) continue;
        pair(old, old->bidder);
        matched = true;
    }
    return matched;
}

// Most scenes draw in the same order on every frame, so that is tried before any search.
static void match_solids(MotionTracker *tracker) {
    for (ptrdiff_t i = 0; i < arrlen(tracker->previous); i++) {
        TrackedSolid *old = &tracker->previous[i];
        old->match = NULL;
        if (i < arrlen(tracker->current) &&
            difference(old, &tracker->current[i].shape, tracker->dt) < CLOSE_MATCH)
            pair(old, &tracker->current[i]);
    }
    for (int round = 0; round < MATCH_ROUNDS; round++)
        if (!match_round(tracker)) break;
}

// How far a shape of size 1 reaches from its position, along each of its axes.
static Vec3 unit_extent(const Shape *shape, const Mesh *meshes) {
    if (shape->kind != SHAPE_MESH) return (Vec3){0.5, 0.5, 0.5};
    Vec3 low = box_min(meshes[shape->mesh].bounds), high = box_max(meshes[shape->mesh].bounds);
    return (Vec3){fmax(-low.x, high.x), fmax(-low.y, high.y), fmax(-low.z, high.z)};
}

static void note_motion(MotionTracker *tracker, const Shape *old, Shape *shape,
                        const Mesh *meshes) {
    double chord = rotation_chord(old->rotation, shape->rotation);
    Vec3 extent = unit_extent(shape, meshes);
    double growth = vec3_length(vec3_mul(size_change(old, shape), extent));
    if (chord == 0 && growth == 0 && vec3_equal(old->position, shape->position)) return;
    shape->flags |= SHAPE_MOVED;
    Mover *mover = arraddnptr(tracker->movers, 1);
    *mover = (Mover){*shape, *shape, .turn = 4 * asin(chord / 4), .growth = growth};
    mover->before.position = old->position;
    mover->before.size = old->size;
    shape_set_rotation(&mover->before, old->rotation);
    mover->radius = vec3_length(vec3_mul(vec3_from_floats(shape->size), extent)) + growth;
}

void motion_track(MotionTracker *tracker, Shape *solids, size_t count, const Mesh *meshes,
                  double dt) {
    TrackedSolid *spare = tracker->previous;
    tracker->previous = tracker->current;
    tracker->current = spare;
    tracker->dt = dt;
    tracker->frame++;
    tracker->solid_count = count;
    arrclear(tracker->current);
    arrclear(tracker->movers);
    for (size_t i = 0; i < count; i++) arrput(tracker->current, (TrackedSolid){.shape = solids[i]});
    if (dt <= 0) return;

    match_solids(tracker);
    for (size_t i = 0; i < count; i++) {
        TrackedSolid *solid = &tracker->current[i];
        if (!solid->match) continue;
        const Shape *old = &solid->match->shape;
        solid->velocity = vec3_scale(vec3_sub(solids[i].position, old->position), 1 / dt);
        note_motion(tracker, old, &solids[i], meshes);
    }
}

void motion_free(MotionTracker *tracker) {
    arrfree(tracker->movers);
    arrfree(tracker->current);
    arrfree(tracker->previous);
    arrfree(tracker->unmatched);
    bvh_free(&tracker->bvh);
}

Vec3 motion_velocity(const MotionTracker *tracker, const Shape *shape, Vec3 point) {
    const Mover *movers = tracker->movers;
    size_t low = 0, count = arrlenu(tracker->movers);
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        if (movers[middle].after.id < shape->id)
            low = middle + 1;
        else
            high = middle;
    }
    // The parts of an arrow share one id.
    for (; low < count && movers[low].after.id == shape->id; low++) {
        if (!vec3_equal(movers[low].after.position, shape->position)) continue;
        Vec3 move = vec3_sub(point, motion_map_point(shape, &movers[low].before, point));
        if (!motion_is_jump(tracker, move)) return vec3_scale(move, 1 / tracker->dt);
    }
    return (Vec3){0};
}

Shape mover_at(const Mover *mover, double share) {
    const Shape *before = &mover->before, *after = &mover->after;
    if (share >= 1) return *after;
    Shape shape = *before;
    shape.position = vec3_lerp(before->position, after->position, share);
    shape.size = vec3_to_floats(
        vec3_lerp(vec3_from_floats(before->size), vec3_from_floats(after->size), share));
    if (mover->turn > 0)
        shape_set_rotation(&shape, quat_slerp(before->rotation, after->rotation, share));
    return shape;
}

Vec3 motion_map_point(const Shape *from, const Shape *to, Vec3 point) {
    Vec3 local = shape_unturn(from, vec3_sub(point, from->position));
    if (from->size.x != 0) local.x *= (double)to->size.x / from->size.x;
    if (from->size.y != 0) local.y *= (double)to->size.y / from->size.y;
    if (from->size.z != 0) local.z *= (double)to->size.z / from->size.z;
    return vec3_add(to->position, shape_turn(to, local));
}
