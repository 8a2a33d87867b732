#include "session/tracks/track.h"

#include "base/text.h"
#include "world/collide/cast.h"

void track_clear(Track *track) {
    arrfree(track->times);
    arrfree(track->waypoints);
    for (int i = 0; i < track->column_count; i++) arrfree(track->columns[i].values);
    *track = (Track){0};
}

void track_measure(Track *track, const Scene *scene, double dt) {
    track->motion = motion_measure(&track->motion, scene, arrlen(track->times) > 0 ? dt : 0);
}

static int column_index(const Track *track, const char *name) {
    int index = 0;
    while (index < track->column_count && !text_equal(track->columns[index].name, name)) index++;
    return index;
}

// Sets a column's value at the latest time. A script's own replaces one of ours of the same name.
static void put(Track *track, const char *name, const char *unit, double value) {
    int index = column_index(track, name);
    if (index == TRACK_COLUMN_LIMIT) return;

    Column *column = &track->columns[index];
    if (index == track->column_count) {
        track->column_count++;
        text_copy(column->name, sizeof column->name, name);
        while (arrlen(column->values) < arrlen(track->times)) arrput(column->values, NAN);
    }
    column->unit = unit;
    arrlast(column->values) = fabs(value) < 1e30 ? (float)value : NAN;
}

void track_find_ground(Track *track, const Scene *scene) {
    const Motion *motion = &track->motion;
    Cast drop = {.origin = motion->has_target ? motion->target : motion->view.eye,
                 .direction = vec3_scale(camera_up_axis(scene_camera(scene)), -1),
                 .distance = 1000,
                 .all = true};
    Hit hit = {0};
    arrlast(track->waypoints).has_ground = world_cast(scene_world(scene), drop, &hit);
    arrlast(track->waypoints).ground = hit.point;
}

void track_keep(Track *track, const Scene *scene, double time) {
    const Motion *motion = &track->motion;
    arrput(track->times, (float)time);
    arrput(track->waypoints, ((Waypoint){.view = motion->view}));
    for (int i = 0; i < track->column_count; i++) arrput(track->columns[i].values, NAN);

    put(track, "speed", "m/s", motion->speed);
    put(track, "turn rate", "°/s", motion->turn_rate);
    if (motion->has_target)
        put(track, "distance", "m", vec3_distance(motion->view.eye, motion->target));

    int count;
    const ScenePlot *plots = scene_plots(scene, &count);
    for (int i = 0; i < count; i++) put(track, plots[i].name, "", plots[i].value);
}

static int count_before(const Track *track, double time) {
    int low = 0, high = (int)arrlen(track->times);
    while (low < high) {
        int middle = (low + high) / 2;
        if (track->times[middle] < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void forget_before(Track *track, double time) {
    int count = count_before(track, time);
    if (count == 0) return;
    arrdeln(track->times, 0, count);
    arrdeln(track->waypoints, 0, count);
    for (int i = 0; i < track->column_count; i++) arrdeln(track->columns[i].values, 0, count);
}

void track_add_recent(Track *track, const Scene *scene, double dt, bool with_ground) {
    if (scene_has_failed(scene)) return; // Its time stands still.
    double now = scene_time(scene);
    track_measure(track, scene, dt);
    track_keep(track, scene, now);
    if (with_ground) track_find_ground(track, scene);
    if (track->times[0] < now - 1.2 * RECENT_SECONDS) forget_before(track, now - RECENT_SECONDS);
}

const Waypoint *track_at(const Track *track, double time) {
    int count = (int)arrlen(track->times);
    if (count == 0) return NULL;
    int index = count_before(track, time);
    if (index == count ||
        (index > 0 && time - track->times[index - 1] < track->times[index] - time))
        index--;
    return &track->waypoints[index];
}

Curve track_curve(const Track *track, const char *name) {
    int index = column_index(track, name);
    if (index == track->column_count) return (Curve){0};
    return (Curve){track->times, track->columns[index].values, (int)arrlen(track->times)};
}
