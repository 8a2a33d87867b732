#include "panes/outside_view.h"

#include "math/scalar.h"
#include "panes/guides.h"
#include "panes/outside_view_state.h"

#include <assert.h>

// The outside view is 40 degrees high, unless that would make it very narrow or very wide.
#define OUTSIDE_FOV 40.0
#define OUTSIDE_WIDEST 2.0 // As an aspect.

OutsideView *outside_view_create(void) {
    OutsideView *outside_view = memory_new(1, sizeof *outside_view);
    outside_view->orbit_input = input_create(DEFAULT_VIEWPORT);
    outside_view->mouse = input_state_at_rest(DEFAULT_VIEWPORT);
    outside_view_reset(outside_view);
    return outside_view;
}

void outside_view_destroy(OutsideView *outside_view) {
    if (!outside_view) return;
    input_free(&outside_view->orbit_input);
    arrfree(outside_view->guides);
    free(outside_view);
}

void outside_view_reset(OutsideView *outside_view) {
    outside_view->asked = outside_view->now = INSPECTION_DEFAULT;
    outside_view->chosen = -1;
    outside_view->orbit_placed = false;
}

void outside_view_toggle_outside(OutsideView *outside_view) {
    outside_view->now.outside = !outside_view->now.outside;
    outside_view->orbit_placed = false;
}

void outside_view_toggle_depth(OutsideView *outside_view) {
    outside_view->now.depth = !outside_view->now.depth;
}

// The user can change only a few of the switches; of those, the latest change wins.
static void adopt_request(OutsideView *outside_view, const Inspection *asked) {
    const Inspection *before = &outside_view->asked;
    Inspection next = *asked;
    if (asked->outside == before->outside) next.outside = outside_view->now.outside;
    if (asked->depth == before->depth) next.depth = outside_view->now.depth;
    if (asked->has_point == before->has_point && vec3_equal(asked->point, before->point)) {
        next.has_point = outside_view->now.has_point;
        next.point = outside_view->now.point;
    }
    if (asked->placed != before->placed || !vec3_equal(asked->eye, before->eye) ||
        !vec3_equal(asked->look_at, before->look_at))
        outside_view->orbit_placed = false;
    outside_view->asked = *asked;
    outside_view->now = next;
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

static void place_orbit(OutsideView *outside_view, const Pane *pane, double reach) {
    const Inspection *asked = &outside_view->now;
    Camera *orbit = &outside_view->orbit;
    *orbit = camera_create(controller_find("orbit", NULL));
    orbit_set(orbit, "max_distance", (OptionValue){.number = 1e6});
    if (asked->placed) {
        Vec3 sight = vec3_sub(asked->look_at, asked->eye);
        Angles angles = quat_to_angles(quat_looking(sight, (Vec3){0, 1, 0}));
        Vec3 origin = asked->follow ? outside_view->anchor : (Vec3){0};
        orbit_aim(orbit, vec3_add(origin, asked->look_at), angles, vec3_length(sight));
    } else {
        Angles over_the_shoulder = {quat_to_angles(pane->view.rotation).yaw + 50, -35, 0};
        orbit_aim(orbit, outside_view->anchor, over_the_shoulder,
                  distance_to_fit(pane, outside_view->anchor, reach));
    }
    outside_view->orbit_placed = true;
}

static View make_view(OutsideView *outside_view, const Pane *inspected, Area area) {
    double reach = guides_reach(inspected, outside_view->now.reach);
    Vec3 anchor = anchor_of(inspected, reach, outside_view->now.placed);
    Vec3 moved = vec3_sub(anchor, outside_view->anchor), target;
    outside_view->anchor = anchor;
    Camera *orbit = &outside_view->orbit;
    bool follows = outside_view->orbit_placed && outside_view->now.follow;
    if (!outside_view->orbit_placed) place_orbit(outside_view, inspected, reach);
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

static void make_guides(OutsideView *outside_view, const PaneLayout *pane_layout, Pane *outside) {
    const Inspection *now = &outside_view->now;
    const Pane *inspected = &pane_layout->panes[pane_layout->inspected];
    Shape **guides = &outside_view->guides;
    arrclear(*guides);
    for (const Pane *pane = pane_layout->panes; pane < outside; pane++)
        guides_add_camera(guides, pane, guides_reach(pane, now->reach),
                          pane == inspected && pane_layout_shows_axes(pane_layout));
    if (now->has_point) guides_add_sight(guides, inspected, now->point);
    outside->see_through_count = (int)arrlen(*guides);
    for (const Pane *pane = pane_layout->panes; now->trail && pane < outside; pane++)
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

static void lay_out(const OutsideView *outside_view, PaneLayout *pane_layout, int width,
                    int height) {
    pane_layout_arrange(pane_layout, width, height);
    for (int i = 0; i < pane_layout->pane_count; i++) {
        Pane *pane = &pane_layout->panes[i];
        // A script's own projection is for the shape of picture that the script knows of.
        bool has_own_shape = pane->view.has_projection_matrix && !pane->view.fits_aspect;
        // A pane that the viewer added, such as a ghost's, has the shape of the first.
        Area known = outside_view->scene_areas[outside_view->scene_areas[i].width > 0 ? i : 0];
        if (!pane->outside && (pane->view.letterboxed || has_own_shape) && known.width > 0)
            letterbox(&pane->area, known);
    }
}

static void add_outside_pane(OutsideView *outside_view, PaneLayout *pane_layout, int width,
                             int height) {
    const Pane *inspected = &pane_layout->panes[pane_layout->inspected];
    Pane *pane = pane_layout_add_pane(pane_layout, &(View){0}, "From outside");
    pane->outside = true;
    pane->color = (Color){0.65, 0.69, 0.75, 1};
    pane->layer = outside_view->now.drawn ? PANE_LAYOUT_OUTSIDE_LAYER : inspected->layer;
    lay_out(outside_view, pane_layout, width, height);

    pane->view = make_view(outside_view, inspected, pane->area);
    make_guides(outside_view, pane_layout, pane);
}

void outside_view_show(OutsideView *outside_view, PaneLayout *pane_layout, int width, int height) {
    adopt_request(outside_view, &pane_layout->inspection);
    pane_layout->inspection = outside_view->now;
    if (outside_view->chosen >= 0 && outside_view->chosen < pane_layout->pane_count)
        pane_layout->inspected = outside_view->chosen;
    for (int i = 0; i < pane_layout->pane_count; i++) {
        outside_view->scene_areas[i] = pane_layout->panes[i].area;
        pane_layout->panes[i].depth |= outside_view->now.depth;
    }
    if (outside_view->now.outside)
        add_outside_pane(outside_view, pane_layout, width, height);
    else
        lay_out(outside_view, pane_layout, width, height);
    outside_view->shown = *pane_layout;
}
