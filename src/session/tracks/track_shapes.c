#include "session/tracks/track_shapes.h"

#include "world/box.h"
#include "world/figure.h"

// However long the take, a path has about this many lines at most.
enum { LINE_LIMIT = 2000, BEAD_LIMIT = 200 };

static const double BEAD_SECONDS = 0.5;
static const double SHORTEST_LINE = 0.02;
static const double GROUND_CLEARANCE = 0.02, LAYER_GAP = 0.02;

static void add_line(Shape **shapes, PathStyle style, float width, Vec3 from, Vec3 to) {
    Shape line = {.rotation = QUAT_IDENTITY,
                  .color = rgba_from_color(style.color),
                  .width = style.beneath ? 0.8f * width : width};
    Figure figure;
    figure.count = 0;
    figure_line(&figure, &line, from, to);
    arrput(*shapes, figure.parts[0]);
}

static int stride_of(const Track *track) {
    return 1 + (int)arrlen(track->times) / LINE_LIMIT;
}

// Half the diagonal of the box that holds the eye's path and the ground below it.
static double measure(const Track *track, Vec3 *center) {
    Vec3 start =
        track->waypoints[0].view.eye; // A Box has only floats, so it is measured from here.
    Box box = BOX_EMPTY;
    for (int i = 0; i < arrlen(track->times); i += stride_of(track)) {
        const Waypoint *point = &track->waypoints[i];
        box = box_union(box, box_at(vec3_to_floats(vec3_sub(point->view.eye, start))));
        if (point->has_ground)
            box = box_union(box, box_at(vec3_to_floats(vec3_sub(point->ground, start))));
    }
    *center = vec3_add(start, box_center(box));
    return fmax(vec3_length(box_size(box)) / 2, 3);
}

static Shape make_ball(Vec3 center, float size, Color color) {
    return (Shape){.kind = SHAPE_SPHERE,
                   .position = center,
                   .rotation = QUAT_IDENTITY,
                   .size = {{size, size, size}},
                   .color = rgba_from_color(color)};
}

static void add_beads(Shape **shapes, const Track *track, Color color) {
    Vec3 center;
    float size = (float)(0.025 * measure(track, &center));
    double first = track->times[0], last = arrlast(track->times);
    double period = fmax(BEAD_SECONDS, (last - first) / BEAD_LIMIT);
    double start = ceil(first / period) * period;
    for (int i = 0; i <= BEAD_LIMIT && start + i * period <= last; i++)
        arrput(*shapes, make_ball(track_at(track, start + i * period)->view.eye, size, color));
}

void track_add_flight(Shape **shapes, const Track *track, PathStyle style) {
    if (arrlen(track->times) == 0) return;
    Vec3 center, drop = {0, style.beneath ? 0.005 * measure(track, &center) : 0, 0};
    Vec3 from = vec3_sub(track->waypoints[0].view.eye, drop);
    for (int i = 0; i < arrlen(track->times); i += stride_of(track)) {
        Vec3 to = vec3_sub(track->waypoints[i].view.eye, drop);
        if (vec3_distance(from, to) < SHORTEST_LINE) continue;
        add_line(shapes, style, 3, from, to);
        from = to;
    }
    add_beads(shapes, track, style.color);
}

void track_add_footprints(Shape **shapes, const Track *track, PathStyle style) {
    bool started = false;
    Vec3 from = {0};
    double height = GROUND_CLEARANCE + (style.beneath ? 0 : LAYER_GAP);
    for (int i = 0; i < arrlen(track->times); i += stride_of(track)) {
        const Waypoint *point = &track->waypoints[i];
        Vec3 up = vec3_normalize_or(vec3_sub(point->view.eye, point->ground), (Vec3){0});
        Vec3 to = vec3_add_scaled(point->ground, up, height);
        if (started && point->has_ground) {
            if (vec3_distance(from, to) < SHORTEST_LINE) continue;
            add_line(shapes, style, 2, from, to);
        }
        started = point->has_ground;
        from = to;
    }
}

Overview track_overview(const Track *track) {
    if (arrlen(track->times) == 0) return (Overview){0};
    Vec3 center;
    double radius = measure(track, &center);
    double heading = quat_to_angles(track->waypoints[0].view.rotation).yaw;
    Quat looking = quat_from_angles((Angles){heading + 35, -60, 0});
    return (Overview){true, vec3_add(center, quat_rotate(looking, (Vec3){0, 0, 3 * radius})),
                      center};
}
