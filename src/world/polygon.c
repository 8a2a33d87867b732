// Ear clipping. An ear is a convex corner whose triangle with its two neighbours holds no other
// corner, so it can be cut off. Only corners that are not convex need testing against it, and a
// k-d tree finds those.
#include "world/polygon.h"

// One pass clips a simple polygon. Repeated points can need a few more.
enum { PASS_LIMIT = 16 };

typedef struct PlanePoint {
    float xy[2];
} PlanePoint;

typedef struct OutlineCorner {
    PlanePoint at;
    uint32_t previous, next; // Along what is left of the outline.
    uint32_t node;           // Its place in the tree.
    bool is_obstacle;        // It is on the outline and not convex, so it can spoil an ear.
    bool is_queued, is_postponed;
} OutlineCorner;

// A rectangle at any angle. One along the axes would be loose round a slanting row of corners.
typedef struct Rectangle {
    double center[2], half_length[2], half_width[2];
} Rectangle;

// A tree is implicit: the root of a range of nodes is the middle one.
typedef struct TreeNode {
    uint32_t corner;
    uint32_t obstacles; // How many its subtree holds.
    Rectangle bounds;   // Of its subtree.
} TreeNode;

typedef struct Clipper {
    FacePolygon polygon;
    OutlineCorner *corners;
    TreeNode *nodes; // Two trees: of the corners that began as obstacles, and of the rest.
    uint32_t second_tree;
    uint32_t *queue; // A ring of the corners that may be ears.
    uint32_t queue_start, queue_length;
    uint32_t remaining, survivor; // How many corners are left, and one of them.
    Triangle *triangles;          // Where the next one goes.
} Clipper;

size_t polygon_scratch_size(size_t count) {
    return count * (sizeof(TreeNode) + sizeof(OutlineCorner) + sizeof(uint32_t));
}

// Positive where the way from a through b to c turns left.
static double turn(PlanePoint a, PlanePoint b, PlanePoint c) {
    return ((double)b.xy[0] - a.xy[0]) * ((double)c.xy[1] - a.xy[1]) -
           ((double)b.xy[1] - a.xy[1]) * ((double)c.xy[0] - a.xy[0]);
}

static bool is_convex(const Clipper *clipper, const OutlineCorner *corner) {
    return turn(clipper->corners[corner->previous].at, corner->at,
                clipper->corners[corner->next].at) > 0;
}

// ---- The trees

static float coordinate(const Clipper *clipper, int64_t node, int axis) {
    return clipper->corners[clipper->nodes[node].corner].at.xy[axis];
}

// Quickselect: moves the median of the nodes from `low` to `high` to `middle`.
static void split_at_median(Clipper *clipper, int64_t low, int64_t middle, int64_t high, int axis) {
    for (uint64_t random = 1; low < high;) {
        // Outlines are often the worst case for a fixed pivot.
        random = random * 6364136223846793005u + 1;
        float pivot = coordinate(clipper, low + (int64_t)(random >> 33) % (high - low + 1), axis);
        int64_t left = low, right = high;
        while (left <= right) {
            while (coordinate(clipper, left, axis) < pivot) left++;
            while (coordinate(clipper, right, axis) > pivot) right--;
            if (left > right) break;
            uint32_t swapped = clipper->nodes[left].corner;
            clipper->nodes[left++].corner = clipper->nodes[right].corner;
            clipper->nodes[right--].corner = swapped;
        }
        if (right < middle) low = left;
        if (middle < left) high = right;
    }
}

// It lies along the corners' principal axis, and is padded against rounding.
static Rectangle bounds_of(const Clipper *clipper, uint32_t start, uint32_t end) {
    double x0 = coordinate(clipper, start, 0), y0 = coordinate(clipper, start, 1);
    double sum_x = 0, sum_y = 0, xx = 0, xy = 0, yy = 0, count = end - start;
    for (uint32_t node = start; node < end; node++) {
        double x = coordinate(clipper, node, 0) - x0, y = coordinate(clipper, node, 1) - y0;
        sum_x += x, sum_y += y, xx += x * x, xy += x * y, yy += y * y;
    }
    double angle =
        atan2(2 * (count * xy - sum_x * sum_y), count * (xx - yy) - sum_x * sum_x + sum_y * sum_y) /
        2;
    double c = cos(angle), s = sin(angle), min[2] = {0, 0}, max[2] = {0, 0};
    for (uint32_t node = start; node < end; node++) {
        double x = coordinate(clipper, node, 0) - x0, y = coordinate(clipper, node, 1) - y0;
        const double turned[2] = {c * x + s * y, c * y - s * x};
        for (int i = 0; i < 2; i++) {
            if (turned[i] < min[i]) min[i] = turned[i];
            if (turned[i] > max[i]) max[i] = turned[i];
        }
    }
    double u = (min[0] + max[0]) / 2, v = (min[1] + max[1]) / 2;
    double padding = 1e-10 * (fabs(x0) + fabs(y0) + max[0] - min[0]);
    double length = max[0] - u + padding, width = max[1] - v + padding;
    return (Rectangle){{x0 + c * u - s * v, y0 + s * u + c * v},
                       {c * length, s * length},
                       {-s * width, c * width}};
}

static void build_tree(Clipper *clipper, uint32_t start, uint32_t end) {
    if (start == end) return;
    uint32_t middle = (start + end) / 2;
    Rectangle bounds = bounds_of(clipper, start, end);
    int long_axis = fabs(bounds.half_length[1]) > fabs(bounds.half_length[0]);
    split_at_median(clipper, start, middle, end - 1, long_axis);
    clipper->nodes[middle].bounds = bounds;
    clipper->corners[clipper->nodes[middle].corner].node = middle;
    build_tree(clipper, start, middle);
    build_tree(clipper, middle + 1, end);
}

// A convex corner rarely becomes an obstacle, and would only loosen the bounds of those that are.
static void build_trees(Clipper *clipper) {
    uint32_t count = clipper->polygon.count, last = count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t node = is_convex(clipper, &clipper->corners[i]) ? --last : clipper->second_tree++;
        clipper->nodes[node] = (TreeNode){.corner = i};
    }
    build_tree(clipper, 0, clipper->second_tree);
    build_tree(clipper, clipper->second_tree, count);
}

static void set_obstacle(Clipper *clipper, OutlineCorner *corner, bool is_obstacle) {
    if (corner->is_obstacle == is_obstacle) return;
    corner->is_obstacle = is_obstacle;
    uint32_t start = 0, end = clipper->polygon.count;
    *(corner->node < clipper->second_tree ? &end : &start) = clipper->second_tree;
    while (start < end) {
        uint32_t middle = (start + end) / 2;
        clipper->nodes[middle].obstacles += is_obstacle ? 1 : -1;
        if (corner->node <= middle) end = middle;
        if (corner->node >= middle) start = middle + 1;
    }
}

// False if an axis, or a side of the anticlockwise ear, separates the two.
static bool may_touch(const Rectangle *bounds, const PlanePoint ear[3]) {
    const double *center = bounds->center, *u = bounds->half_length, *v = bounds->half_width;
    for (int i = 0; i < 2; i++) {
        double a = ear[0].xy[i] - center[i], b = ear[1].xy[i] - center[i],
               c = ear[2].xy[i] - center[i];
        double reach = fabs(u[i]) + fabs(v[i]);
        if ((a > reach && b > reach && c > reach) || (a < -reach && b < -reach && c < -reach))
            return false;
    }
    for (int i = 0; i < 3; i++) {
        const float *from = ear[i].xy, *to = ear[(i + 1) % 3].xy;
        double x = (double)to[0] - from[0], y = (double)to[1] - from[1];
        double reach = fabs(x * u[1] - y * u[0]) + fabs(x * v[1] - y * v[0]);
        if (x * (center[1] - from[1]) - y * (center[0] - from[0]) < -reach) return false;
    }
    return true;
}

// Whether a point is in or on the ear, and not at one of its corners.
static bool spoils(PlanePoint at, const PlanePoint ear[3]) {
    for (int i = 0; i < 3; i++)
        if (turn(ear[i], ear[(i + 1) % 3], at) < 0 ||
            (at.xy[0] == ear[i].xy[0] && at.xy[1] == ear[i].xy[1]))
            return false;
    return true;
}

static bool holds_obstacle(const Clipper *clipper, uint32_t start, uint32_t end,
                           const PlanePoint ear[3]) {
    if (start == end) return false;
    uint32_t middle = (start + end) / 2;
    const TreeNode *root = &clipper->nodes[middle];
    if (root->obstacles == 0 || !may_touch(&root->bounds, ear)) return false;
    const OutlineCorner *corner = &clipper->corners[root->corner];
    if (corner->is_obstacle && spoils(corner->at, ear)) return true;
    return holds_obstacle(clipper, start, middle, ear) ||
           holds_obstacle(clipper, middle + 1, end, ear);
}

// ---- Clipping

// A corner with no area is an ear if it repeats a point or doubles back. One in the middle of a
// straight edge is not, as a neighbouring face may meet it there and would leave a crack.
static bool is_ear(const Clipper *clipper, const OutlineCorner *corner) {
    PlanePoint a = clipper->corners[corner->previous].at, b = corner->at;
    PlanePoint c = clipper->corners[corner->next].at;
    double area = turn(a, b, c);
    const PlanePoint ear[3] = {a, b, c};
    if (area != 0)
        return area > 0 && !holds_obstacle(clipper, 0, clipper->second_tree, ear) &&
               !holds_obstacle(clipper, clipper->second_tree, clipper->polygon.count, ear);
    return ((double)b.xy[0] - a.xy[0]) * ((double)c.xy[0] - b.xy[0]) +
               ((double)b.xy[1] - a.xy[1]) * ((double)c.xy[1] - b.xy[1]) <=
           0;
}

// Takes note of a corner's present angle, and queues it to be tried as an ear.
static void review(Clipper *clipper, uint32_t index) {
    OutlineCorner *corner = &clipper->corners[index];
    set_obstacle(clipper, corner, !is_convex(clipper, corner));
    // Ears that are clipped one beside another make a fan of long slivers, which are slow to test.
    corner->is_postponed = corner->is_queued;
    if (corner->is_queued) return;
    corner->is_queued = true;
    uint32_t place = clipper->queue_start + clipper->queue_length++;
    clipper->queue[place % clipper->polygon.count] = index;
}

static void clip(Clipper *clipper, uint32_t index) {
    OutlineCorner *corner = &clipper->corners[index];
    const uint32_t *vertex = clipper->polygon.corners;
    *clipper->triangles++ =
        (Triangle){{vertex[corner->previous], vertex[index], vertex[corner->next]}};
    clipper->corners[corner->previous].next = corner->next;
    clipper->corners[corner->next].previous = corner->previous;
    clipper->remaining--;
    clipper->survivor = corner->next;
    set_obstacle(clipper, corner, false);
    review(clipper, corner->previous);
    review(clipper, corner->next);
}

static void clip_ears(Clipper *clipper) {
    for (uint32_t i = 0, index = clipper->survivor; i < clipper->remaining; i++) {
        review(clipper, index);
        index = clipper->corners[index].next;
    }
    while (clipper->queue_length > 0 && clipper->remaining > 3) {
        uint32_t index = clipper->queue[clipper->queue_start];
        clipper->queue_start = (clipper->queue_start + 1) % clipper->polygon.count;
        clipper->queue_length--;
        OutlineCorner *corner = &clipper->corners[index];
        corner->is_queued = false;
        if (corner->is_postponed)
            review(clipper, index);
        else if (is_ear(clipper, corner))
            clip(clipper, index);
    }
}

// Drops the axis that the polygon faces most, which rounds nothing, and makes it anticlockwise.
static void flatten(Clipper *clipper, Vec3 normal) {
    const double facing[3] = {normal.x, normal.y, normal.z};
    int axis = fabs(facing[0]) > fabs(facing[1]) ? 0 : 1;
    if (fabs(facing[2]) > fabs(facing[axis])) axis = 2;
    FacePolygon polygon = clipper->polygon;
    for (uint32_t i = 0; i < polygon.count; i++) {
        const float *position = polygon.vertices[polygon.corners[i]].position.raw;
        float x = position[(axis + 1) % 3], y = position[(axis + 2) % 3];
        clipper->corners[i] = (OutlineCorner){.at = {{facing[axis] < 0 ? -x : x, y}},
                                              .previous = (i + polygon.count - 1) % polygon.count,
                                              .next = (i + 1) % polygon.count};
    }
}

// ---- Fans

static Triangle fan_triangle(FacePolygon polygon, uint32_t index) {
    return (Triangle){{polygon.corners[0], polygon.corners[index + 1], polygon.corners[index + 2]}};
}

// A fan from the first corner is exact unless one of its triangles faces backwards.
static bool make_fan(FacePolygon polygon, Triangle *triangles, Vec3 *normal) {
    *normal = (Vec3){0};
    for (uint32_t i = 0; i < polygon.count - 2; i++) {
        triangles[i] = fan_triangle(polygon, i);
        *normal = vec3_add(*normal, triangle_normal(polygon.vertices, triangles[i]));
    }
    for (uint32_t i = 0; i < polygon.count - 2; i++)
        if (vec3_dot(*normal, triangle_normal(polygon.vertices, triangles[i])) < 0) return false;
    return true;
}

void polygon_triangulate(FacePolygon polygon, void *scratch, Triangle *triangles) {
    Vec3 normal;
    if (make_fan(polygon, triangles, &normal)) return;

    Clipper clipper = {polygon, .nodes = scratch, .remaining = polygon.count,
                       .triangles = triangles};
    clipper.corners = (OutlineCorner *)(clipper.nodes + polygon.count);
    clipper.queue = (uint32_t *)(clipper.corners + polygon.count);
    flatten(&clipper, normal);
    build_trees(&clipper);
    for (int pass = 0; pass < PASS_LIMIT && clipper.remaining > 3; pass++) clip_ears(&clipper);
    // One triangle is left, or else an outline that crosses itself.
    while (clipper.remaining > 2) clip(&clipper, clipper.survivor);
}
