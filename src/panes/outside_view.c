#include "panes/outside_view.h"

#include "math/scalar.h"
#include "panes/guides.h"
#include "panes/morph.h"
#include "panes/outside_view_state.h"

// The outside view is 40 degrees high, unless that would make it very narrow or very wide.
#define OUTSIDE_FOV 40.0
#define OUTSIDE_WIDEST 2.0 // Width over height.

OutsideView *outside_view_create(void) {
    OutsideView *outside = memory_new(1, sizeof *outside);
    outside->orbit_input = input_create(DEFAULT_VIEWPORT);
    outside->mouse = input_state_at_rest(DEFAULT_VIEWPORT);
    outside_view_reset(outside);
    return outside;
}

void outside_view_destroy(OutsideView *outside) {
    if (!outside) return;
    input_free(&outside->orbit_input);
    arrfree(outside->guides);
    free(outside);
}

void outside_view_reset(OutsideView *outside) {
    outside->asked = outside->now = INSPECTION_DEFAULT;
    outside->chosen = -1;
    outside->orbit_placed = false;
}

void outside_view_toggle_outside(OutsideView *outside) {
    outside->now.outside = !outside->now.outside;
    outside->orbit_placed = false;
}

void outside_view_toggle_depth(OutsideView *outside) {
    Inspection *now = &outside->now;
    now->raw = now->depth && !now->raw;
    now->depth = !now->depth || now->raw;
}

// Merges the scene's request with the user's toggles. For each switch, the latest change wins.
static void adopt_request(OutsideView *outside, const Inspection *asked) {
    const Inspection *before = &outside->asked;
    Inspection next = *asked;
    if (asked->outside == before->outside) next.outside = outside->now.outside;
    if (asked->depth == before->depth) next.depth = outside->now.depth;
    if (asked->raw == before->raw) next.raw = outside->now.raw;
    if (asked->morph == before->morph) next.morph = outside->now.morph;
    if (asked->has_point == before->has_point && vec3_equal(asked->point, before->point)) {
        next.has_point = outside->now.has_point;
        next.point = outside->now.point;
    }
    if (asked->placed != before->placed || !vec3_equal(asked->eye, before->eye) ||
        !vec3_equal(asked->look_at, before->look_at))
        outside->orbit_placed = false;
    outside->asked = *asked;
    outside->now = next;
}

static void orbit_aim(Camera *orbit, Vec3 target, Angles angles, double distance) {
    camera_try_set(orbit, "target", (OptionValue){.vector = target});
    camera_try_set(orbit, "distance", (OptionValue){.number = distance});
    camera_set_rotation(orbit, quat_from_angles(angles));
}

// The point to follow: the target, else the eye, or the frustum's middle if the scene gave no
// place.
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

static void place_orbit(OutsideView *outside, const Pane *pane, double reach) {
    const Inspection *asked = &outside->now;
    Camera *orbit = &outside->orbit;
    *orbit = camera_create(controller_find("orbit", NULL));
    camera_try_set(orbit, "max_distance", (OptionValue){.number = 1e6});
    if (asked->placed) {
        Vec3 sight = vec3_sub(asked->look_at, asked->eye);
        Angles angles = quat_to_angles(quat_looking(sight, (Vec3){0, 1, 0}));
        Vec3 origin = asked->follow ? outside->anchor : (Vec3){0};
        orbit_aim(orbit, vec3_add(origin, asked->look_at), angles, vec3_length(sight));
    } else {
        Angles over_the_shoulder = {quat_to_angles(pane->view.rotation).yaw + 50, -35, 0};
        orbit_aim(orbit, outside->anchor, over_the_shoulder,
                  distance_to_fit(pane, outside->anchor, reach));
    }
    outside->orbit_placed = true;
}

static View make_view(OutsideView *outside, const Pane *inspected, Area area) {
    double reach = guides_reach(inspected, outside->now.reach);
    Vec3 anchor = anchor_of(inspected, reach, outside->now.placed);
    Vec3 moved = vec3_sub(anchor, outside->anchor), target;
    outside->anchor = anchor;
    Camera *orbit = &outside->orbit;
    bool follows = outside->orbit_placed && outside->now.follow;
    bool places = !outside->orbit_placed;
    if (places) place_orbit(outside, inspected, reach);
    camera_try_set(orbit, "fov", (OptionValue){.number = outside_fov(area_aspect(area))});

    camera_target(orbit, &target);
    double distance = vec3_distance(orbit->view.eye, target);
    if (places) outside->placed_distance = distance;
    if (follows && vec3_length(moved) > 0)
        orbit_aim(orbit, vec3_add(target, moved), orbit->angles, distance);

    View view = camera_view(orbit);
    view.lens.near = distance / 20;
    view.lens.far = fmax(distance * 200, fmin(2 * inspected->view.lens.far, distance * 2000));
    if (outside->now.morph == 0) return view;
    MorphViewpoint viewpoint = {view, area_aspect(area), distance,
                                distance / outside->placed_distance, guides_reach(inspected, 0)};
    return morph_view(inspected, outside->now.morph, &viewpoint);
}

static void make_guides(OutsideView *outside, const PaneLayout *layout, Pane *outside_pane) {
    const Inspection *now = &outside->now;
    const Pane *inspected = &layout->panes[layout->inspected];
    Shape **guides = &outside->guides;
    arrclear(*guides);
    if (now->morph > MORPH_EYE) { // What is at the eye or behind it has no place in NDC.
        guides_add_clip_volume(guides, inspected);
        return;
    }
    for (const Pane *pane = layout->panes; pane < outside_pane; pane++)
        guides_add_camera(guides, pane, guides_reach(pane, now->reach),
                          pane == inspected && pane_layout_shows_axes(layout));
    if (now->has_point) guides_add_line_of_sight(guides, inspected, now->point);
    outside_pane->see_through_count = now->morph > 0 ? 0 : (int)arrlen(*guides);
    for (const Pane *pane = layout->panes; now->trail && pane < outside_pane; pane++)
        guides_add_trail(guides, pane);
    for (int i = 0; i < inspected->guide_count + inspected->outside_guide_count; i++)
        arrput(*guides, inspected->guides[i]);
}

// Shrinks an area about its middle to the shape of another.
static void letterbox(Area *area, Area known) {
    int width = (int)fmin(area->width, round(area->height * area_aspect(known)));
    int height = (int)fmin(area->height, round(area->width / area_aspect(known)));
    *area = (Area){area->x + (area->width - width) / 2, area->y + (area->height - height) / 2,
                   width, height};
}

static void lay_out(const OutsideView *outside, PaneLayout *layout, int width, int height) {
    pane_layout_arrange(layout, width, height);
    for (int i = 0; i < layout->pane_count; i++) {
        Pane *pane = &layout->panes[i];
        // A script's own projection is for the shape of picture that the script knows of.
        bool has_own_shape = pane->view.has_projection_matrix && !pane->view.fits_aspect;
        // A pane that the viewer added, such as a ghost's, has the shape of the first.
        Area known = outside->scene_areas[outside->scene_areas[i].width > 0 ? i : 0];
        if (!pane->outside && (layout->letterboxed || has_own_shape) && known.width > 0)
            letterbox(&pane->area, known);
    }
}

static void add_outside_pane(OutsideView *outside, PaneLayout *layout, int width, int height) {
    const Pane *inspected = &layout->panes[layout->inspected];
    Pane *pane = pane_layout_add_pane(layout, &(View){0}, "From outside");
    pane->outside = true;
    pane->morph = outside->now.morph;
    pane->color = (Color){0.65, 0.69, 0.75, 1};
    pane->layer = outside->now.drawn ? PANE_OUTSIDE_LAYER : inspected->layer;
    lay_out(outside, layout, width, height);

    pane->view = make_view(outside, inspected, pane->area);
    make_guides(outside, layout, pane);
    pane->guides = outside->guides;
    pane->guide_count = (int)arrlen(outside->guides);
}

void outside_view_show(OutsideView *outside, PaneLayout *layout, int width, int height) {
    adopt_request(outside, &layout->inspection);
    layout->inspection = outside->now;
    if (outside->chosen >= 0 && outside->chosen < layout->pane_count)
        layout->inspected = outside->chosen;
    for (int i = 0; i < layout->pane_count; i++) {
        outside->scene_areas[i] = layout->panes[i].area;
        layout->panes[i].depth |= outside->now.depth;
        if (outside->now.depth) layout->panes[i].raw = outside->now.raw;
    }
    if (outside->now.outside)
        add_outside_pane(outside, layout, width, height);
    else
        lay_out(outside, layout, width, height);
    outside->shown = *layout;
}
