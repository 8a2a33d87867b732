#include "camera/inspector.h"

#include "base/scalar.h"
#include "camera/camera.h"
#include "camera/guides.h"
#include "world/cast.h"

#include <assert.h>

#define CLICK_SLACK 4.0 // Pixels that the mouse may travel in a click.

// The outside view is 40 degrees high, unless that would make it narrower than a square or too
// wide.
#define OUTSIDE_FOV 40.0
#define OUTSIDE_WIDEST 2.0 // As an aspect.

// Who has the mouse from when a button goes down until all are up.
typedef enum Owner { OWNER_NOBODY, OWNER_SCENE, OWNER_INSPECTOR } Owner;

struct Inspector {
    Inspection asked; // By the scene, when it was last shown.
    Inspection now;
    int chosen; // The pane that the user last clicked in, or -1.

    Camera orbit;
    bool orbit_placed;
    Vec3 anchor; // What the orbit follows, where it last was.
    Input orbit_input;

    Area scene_areas[STAGE_PANE_LIMIT]; // The scene's own layout.
    Stage shown;
    Shape *guides; // An array.

    InputState mouse;
    Owner owner;
    double travel; // Of the mouse since a button went down.
};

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

// ---- The outside camera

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

// A script's own projection is for the shape of picture that the script knows of.
static void keep_shape(Pane *pane, Area known) {
    if (!pane->view.has_projection_matrix || pane->view.fits_aspect || known.width == 0) return;
    Area *area = &pane->area;
    int width = (int)fmin(area->width, round(area->height * area_aspect(known)));
    int height = (int)fmin(area->height, round(area->width / area_aspect(known)));
    *area = (Area){area->x + (area->width - width) / 2, area->y + (area->height - height) / 2,
                   width, height};
}

static void lay_out(const Inspector *inspector, Stage *stage, int width, int height) {
    stage_layout(stage, width, height);
    for (int i = 0; i < stage->pane_count; i++)
        keep_shape(&stage->panes[i], inspector->scene_areas[i]);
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

// ---- The mouse

static bool is_button(Event event) {
    return (event.kind == EVENT_DOWN || event.kind == EVENT_UP) && key_is_mouse(event.key);
}

static bool any_button_held(const InputState *mouse) {
    return keys_have(mouse->held, KEY_MOUSE_LEFT) || keys_have(mouse->held, KEY_MOUSE_RIGHT) ||
           keys_have(mouse->held, KEY_MOUSE_MIDDLE);
}

static Pixels pixel_in(Area area, Pixels pixel) {
    return (Pixels){pixel.x - area.x, pixel.y - area.y};
}

static void steer_orbit(Inspector *inspector, Event event) {
    Area area = inspector->shown.panes[inspector->shown.pane_count - 1].area;
    Input *input = &inspector->orbit_input;
    input_begin_step(input);
    Pixels cursor = pixel_in(area, inspector->mouse.cursor);
    input_apply(input, (Event){EVENT_SIZE, .viewport = {area.width, area.height}});
    input_apply(input, (Event){EVENT_CURSOR, .pixels = cursor});
    input_apply(input, event);
    if (!inspector->orbit_placed) return;
    double dt = 1.0 / 60; // Any will do: the orbit has no smoothing, and gets no keys.
    Command command = camera_command(&inspector->orbit, input, dt);
    camera_step(&inspector->orbit, &command, NULL, dt);
}

static void pick(Inspector *inspector, int index, const World *world) {
    const Pane *pane = &inspector->shown.panes[index];
    Pixels pixel = pixel_in(pane->area, inspector->mouse.cursor);
    Ray ray = view_ray(&pane->view, pixel.x, pixel.y, pane->area.width, pane->area.height);
    // What the near plane has cut away cannot be clicked.
    double to_near =
        pane->view.lens.near / vec3_dot(ray.direction, quat_forward(pane->view.rotation));
    Vec3 start = vec3_add_scaled(ray.origin, ray.direction, to_near);
    Hit hit;
    inspector->now.has_point =
        vec3_is_finite(start) &&
        world_cast_in_layer(world, (Cast){start, ray.direction, INFINITY, .all = true}, pane->layer,
                            &hit);
    if (inspector->now.has_point) inspector->now.point = hit.point;
    if (!pane->outside) inspector->chosen = index;
}

// Where the cursor would be, over the same spot of the same camera's picture, in the layout that
// the scene knows of. A pane that the viewer added counts as the first.
static Pixels cursor_for_scene(const Inspector *inspector, int index) {
    Area from = inspector->shown.panes[index].area, to = inspector->scene_areas[index];
    if (to.width == 0) to = inspector->scene_areas[0];
    Pixels pixel = pixel_in(from, inspector->mouse.cursor);
    double scale = (double)to.height / from.height; // A lens fixes what is seen from top to bottom.
    double x = to.width / 2.0 + (pixel.x - from.width / 2.0) * scale;
    return (Pixels){to.x + clamp(x, 0, fmax(0, to.width - 1)), to.y + pixel.y * scale};
}

static void route_to_scene(const Inspector *inspector, Event event, int index, Routed *routed) {
    routed->events[routed->count++] = event;
    bool moves = event.kind == EVENT_MOVE || event.kind == EVENT_CURSOR;
    if (!moves || index < 0 || inspector->shown.panes[index].outside) return;
    Pixels cursor = cursor_for_scene(inspector, index), real = inspector->mouse.cursor;
    // The scene missed whatever moves were made over the outside view.
    if (inspector->shown.inspection.outside || cursor.x != real.x || cursor.y != real.y)
        routed->events[routed->count++] = (Event){EVENT_CURSOR, .pixels = cursor};
}

static Owner owner_under(const Stage *shown, int index) {
    if (!shown->inspection.outside) return OWNER_SCENE;
    if (index < 0) return OWNER_NOBODY;
    return shown->panes[index].outside ? OWNER_INSPECTOR : OWNER_SCENE;
}

Routed inspector_route(Inspector *inspector, Event event, const World *world, bool captured) {
    bool dragging = any_button_held(&inspector->mouse);
    input_state_apply(&inspector->mouse, event);
    if (event.kind == EVENT_BLUR) input_apply(&inspector->orbit_input, event);
    bool of_mouse = is_button(event) || event.kind == EVENT_MOVE || event.kind == EVENT_CURSOR ||
                    event.kind == EVENT_WHEEL;
    if (!of_mouse) return (Routed){{event}, .count = 1};

    const Stage *shown = &inspector->shown;
    int index = captured ? -1 : stage_pane_at(shown, inspector->mouse.cursor);
    if (!dragging) {
        inspector->owner = captured ? OWNER_SCENE : owner_under(shown, index);
        inspector->travel = 0;
    }
    if (event.kind == EVENT_MOVE) inspector->travel += hypot(event.pixels.x, event.pixels.y);

    Routed routed = {0};
    if (inspector->owner == OWNER_SCENE) route_to_scene(inspector, event, index, &routed);
    if (inspector->owner == OWNER_INSPECTOR) {
        steer_orbit(inspector, event);
        routed.changed = dragging || event.kind == EVENT_WHEEL;
    }
    bool clicked = dragging && event.kind == EVENT_UP && event.key == KEY_MOUSE_LEFT &&
                   inspector->travel <= CLICK_SLACK;
    if (clicked && shown->inspection.outside && index >= 0) {
        pick(inspector, index, world);
        routed.changed = true;
    }
    return routed;
}
