#include "camera/inspector.h"

#include "base/scalar.h"
#include "camera/guides.h"
#include "camera/inspector_state.h"

#include <assert.h>

// The outside view is 40 degrees high, unless that would make it very narrow or very wide.
#define OUTSIDE_FOV 40.0
#define OUTSIDE_WIDEST 2.0 // As an aspect.

Inspector *inspector_create(void) {
    Inspector *inspector = memory_new(1, sizeof *inspector);
    inspector->orbit_input = input_create(DEFAULT_VIEWPORT);
    inspector->mouse = input_state_at_rest(DEFAULT_VIEWPORT);
    inspector_reset(inspector);
    return inspector;
}

void inspector_destroy(Inspector *inspector) {
    if (!inspector) return;
    input_free(&inspector->orbit_input);
    arrfree(inspector->guides);
    free(inspector);
}

void inspector_reset(Inspector *inspector) {
    inspector->asked = inspector->now = INSPECTION_DEFAULT;
    inspector->chosen = -1;
    inspector->orbit_placed = false;
}

void inspector_toggle_outside(Inspector *inspector) {
    inspector->now.outside = !inspector->now.outside;
    inspector->orbit_placed = false;
}

void inspector_toggle_depth(Inspector *inspector) {
    inspector->now.depth = !inspector->now.depth;
}

// The user can change only a few of the switches; of those, the latest change wins.
static void adopt_request(Inspector *inspector, const Inspection *asked) {
    const Inspection *before = &inspector->asked;
    Inspection next = *asked;
    if (asked->outside == before->outside) next.outside = inspector->now.outside;
    if (asked->depth == before->depth) next.depth = inspector->now.depth;
    if (asked->has_point == before->has_point && vec3_equal(asked->point, before->point)) {
        next.has_point = inspector->now.has_point;
        next.point = inspector->now.point;
    }
    if (asked->placed != before->placed || !vec3_equal(asked->eye, before->eye) ||
        !vec3_equal(asked->look_at, before->look_at))
        inspector->orbit_placed = false;
    inspector->asked = *asked;
    inspector->now = next;
}

// A value that is out of range leaves the orbit as it was, which is all that could be done.
static void orbit_set(Camera *orbit, const char *name, OptionValue value) {
    Error ignored;
    const Option *option = camera_option(orbit, name, NULL);
    assert(option);
    camera_set(orbit, option, value, &ignored);
}

static void orbit_aim(Camera *orbit, Vec3 target, Angles angles, double distance) {
    orbit_set(orbit, "target", (OptionValue){.vector = target});
    orbit_set(orbit, "distance", (OptionValue){.number = distance});
    camera_set_rotation(orbit, quat_from_angles(angles));
}

// A view that has found its own place is centred on the frustum.
static Vec3 anchor_of(const Pane *pane, double reach, bool placed) {
    if (pane->has_target) return pane->target;
    return vec3_add_scaled(pane->view.eye, quat_forward(pane->view.rotation),
                           placed ? 0 : 0.5 * reach);
}

// How far from the anchor the outside view must stand to hold the camera and its frustum.
static double distance_to_fit(const Pane *pane, Vec3 anchor, double reach) {
    Vec3 corners[4];
    view_corners(&pane->view, area_aspect(pane->area), reach, corners);
    double radius = fmax(vec3_distance(anchor, pane->view.eye), vec3_distance(anchor, corners[0]));
    return 1.3 * radius / tan(radians(OUTSIDE_FOV / 2));
}

static double outside_fov(double aspect) {
    double stretch = clamp(aspect, 1, OUTSIDE_WIDEST) / aspect;
    return clamp(2 * degrees(atan(tan(radians(OUTSIDE_FOV / 2)) * stretch)), 10, 120);
}

static void place_orbit(Inspector *inspector, const Pane *pane, double reach) {
    const Inspection *asked = &inspector->now;
    Camera *orbit = &inspector->orbit;
    *orbit = camera_create(controller_find("orbit", NULL));
    orbit_set(orbit, "max_distance", (OptionValue){.number = 1e6});
    if (asked->placed) {
        Vec3 sight = vec3_sub(asked->look_at, asked->eye);
        Angles angles = quat_to_angles(quat_looking(sight, (Vec3){0, 1, 0}));
        Vec3 origin = asked->follow ? inspector->anchor : (Vec3){0};
        orbit_aim(orbit, vec3_add(origin, asked->look_at), angles, vec3_length(sight));
    } else {
        Angles over_the_shoulder = {quat_to_angles(pane->view.rotation).yaw + 50, -35, 0};
        orbit_aim(orbit, inspector->anchor, over_the_shoulder,
                  distance_to_fit(pane, inspector->anchor, reach));
    }
    inspector->orbit_placed = true;
}

static View outside_view(Inspector *inspector, const Pane *inspected, Area area) {
    double reach = guides_reach(inspected, inspector->now.reach);
    Vec3 anchor = anchor_of(inspected, reach, inspector->now.placed);
    Vec3 moved = vec3_sub(anchor, inspector->anchor), target;
    inspector->anchor = anchor;
    Camera *orbit = &inspector->orbit;
    bool follows = inspector->orbit_placed && inspector->now.follow;
    if (!inspector->orbit_placed) place_orbit(inspector, inspected, reach);
    orbit_set(orbit, "fov", (OptionValue){.number = outside_fov(area_aspect(area))});

    camera_target(orbit, &target);
    double distance = vec3_distance(orbit->view.eye, target);
    if (follows && vec3_length(moved) > 0)
        orbit_aim(orbit, vec3_add(target, moved), orbit->angles, distance);

    View view = camera_view(orbit);
    view.lens.near = distance / 20;
    view.lens.far = fmax(distance * 200, fmin(2 * inspected->view.lens.far, distance * 2000));
    return view;
}

static void make_guides(Inspector *inspector, const Stage *stage, Pane *outside) {
    const Inspection *now = &inspector->now;
    const Pane *inspected = &stage->panes[stage->inspected];
    Shape **guides = &inspector->guides;
    arrclear(*guides);
    for (const Pane *pane = stage->panes; pane < outside; pane++)
        guides_add_camera(guides, pane, guides_reach(pane, now->reach),
                          pane == inspected && stage_shows_axes(stage));
    if (now->has_point) guides_add_sight(guides, inspected, now->point);
    outside->see_through_count = (int)arrlen(*guides);
    for (const Pane *pane = stage->panes; now->trail && pane < outside; pane++)
        guides_add_trail(guides, pane);
    for (int i = 0; i < inspected->guide_count + inspected->outside_guide_count; i++)
        arrput(*guides, inspected->guides[i]);
    outside->guides = *guides;
    outside->guide_count = (int)arrlen(*guides);
}

// Shrinks an area about its middle to the shape of another.
static void letterbox(Area *area, Area known) {
    int width = (int)fmin(area->width, round(area->height * area_aspect(known)));
    int height = (int)fmin(area->height, round(area->width / area_aspect(known)));
    *area = (Area){area->x + (area->width - width) / 2, area->y + (area->height - height) / 2,
                   width, height};
}

static void lay_out(const Inspector *inspector, Stage *stage, int width, int height) {
    stage_layout(stage, width, height);
    for (int i = 0; i < stage->pane_count; i++) {
        Pane *pane = &stage->panes[i];
        // A script's own projection is for the shape of picture that the script knows of.
        bool has_own_shape = pane->view.has_projection_matrix && !pane->view.fits_aspect;
        // A pane that the viewer added, such as a ghost's, has the shape of the first.
        Area known = inspector->scene_areas[inspector->scene_areas[i].width > 0 ? i : 0];
        if (!pane->outside && (pane->view.letterboxed || has_own_shape) && known.width > 0)
            letterbox(&pane->area, known);
    }
}

static void add_outside_pane(Inspector *inspector, Stage *stage, int width, int height) {
    const Pane *inspected = &stage->panes[stage->inspected];
    Pane *pane = stage_add_pane(stage, &(View){0}, "From outside");
    pane->outside = true;
    pane->color = (Color){0.65, 0.69, 0.75, 1};
    pane->layer = inspector->now.drawn ? STAGE_OUTSIDE_LAYER : inspected->layer;
    lay_out(inspector, stage, width, height);

    pane->view = outside_view(inspector, inspected, pane->area);
    make_guides(inspector, stage, pane);
}

void inspector_show(Inspector *inspector, Stage *stage, int width, int height) {
    adopt_request(inspector, &stage->inspection);
    stage->inspection = inspector->now;
    if (inspector->chosen >= 0 && inspector->chosen < stage->pane_count)
        stage->inspected = inspector->chosen;
    for (int i = 0; i < stage->pane_count; i++) {
        inspector->scene_areas[i] = stage->panes[i].area;
        stage->panes[i].depth |= inspector->now.depth;
    }
    if (inspector->now.outside)
        add_outside_pane(inspector, stage, width, height);
    else
        lay_out(inspector, stage, width, height);
    inspector->shown = *stage;
}
