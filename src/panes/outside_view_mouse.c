// Shares the mouse between the scene and the outside view, and picks the point that is clicked.
#include "math/scalar.h"
#include "panes/morph.h"
#include "panes/outside_view_state.h"
#include "world/collide/cast.h"

#define CLICK_TOLERANCE 4.0 // Pixels that the mouse may travel in a click.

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

static void steer_orbit(OutsideView *outside, Event event) {
    Area area = outside->shown.panes[outside->shown.pane_count - 1].area;
    Input *input = &outside->orbit_input;
    input_begin_step(input);
    Pixels cursor = pixel_in(area, outside->mouse.cursor);
    input_apply(input, (Event){EVENT_SIZE, .viewport = {area.width, area.height}});
    input_apply(input, (Event){EVENT_SCALE, .amount = outside->mouse.pixel_ratio});
    input_apply(input, (Event){EVENT_CURSOR, .pixels = cursor});
    input_apply(input, event);
    if (!outside->orbit_placed) return;
    double dt = 1.0 / 60; // Arbitrary: the orbit has no smoothing, and gets no keys.
    Command command = command_from_input(input, &outside->orbit.controls, &(Bindings){0}, dt);
    camera_step(&outside->orbit, &command, NULL, dt);
}

static void pick(OutsideView *outside, int index, const World *world) {
    const Pane *pane = &outside->shown.panes[index];
    Pixels pixel = pixel_in(pane->area, outside->mouse.cursor);
    Ray ray = view_ray(&pane->view, pixel.x, pixel.y, pane->area.width, pane->area.height);
    // What the near plane has cut away cannot be clicked.
    double to_near =
        pane->view.lens.near / vec3_dot(ray.direction, quat_forward(pane->view.rotation));
    Vec3 start = vec3_add_scaled(ray.origin, ray.direction, to_near);
    Hit hit;
    outside->now.has_point =
        vec3_is_finite(start) &&
        world_cast_in_layer(world, (Cast){start, ray.direction, INFINITY, .all = true}, pane->layer,
                            &hit);
    if (outside->now.has_point) outside->now.point = hit.point;
    if (!pane->outside) outside->chosen = index;
}

// Where the cursor would be, over the same spot of the same camera's picture, in the layout that
// the scene knows of. A pane that the viewer added counts as the first.
static Pixels cursor_for_scene(const OutsideView *outside, int index) {
    Area from = outside->shown.panes[index].area, to = outside->scene_areas[index];
    if (to.width == 0) to = outside->scene_areas[0];
    Pixels pixel = pixel_in(from, outside->mouse.cursor);
    double scale = (double)to.height / from.height; // A lens fixes what is seen from top to bottom.
    double x = to.width / 2.0 + (pixel.x - from.width / 2.0) * scale;
    return (Pixels){to.x + clamp(x, 0, fmax(0, to.width - 1)), to.y + pixel.y * scale};
}

static void route_to_scene(const OutsideView *outside, Event event, int index, Routed *routed) {
    routed->events[routed->count++] = event;
    bool moves = event.kind == EVENT_MOVE || event.kind == EVENT_CURSOR;
    if (!moves || index < 0 || outside->shown.panes[index].outside) return;
    Pixels cursor = cursor_for_scene(outside, index), real = outside->mouse.cursor;
    // The scene missed whatever moves were made over the outside view.
    if (outside->shown.inspection.outside || cursor.x != real.x || cursor.y != real.y)
        routed->events[routed->count++] = (Event){EVENT_CURSOR, .pixels = cursor};
}

static MouseOwner owner_under(const PaneLayout *shown, int index, Pixels cursor) {
    if (!shown->inspection.outside) return OWNER_SCENE;
    if (index < 0) return OWNER_NOBODY;
    if (!shown->panes[index].outside) return OWNER_SCENE;
    Area track = morph_slider_area(shown, &shown->panes[index]);
    Pixels at = pixel_in(track, cursor);
    bool on_slider = at.y >= 0 && at.y < track.height && at.x >= -track.height &&
                     at.x < track.width + track.height;
    return on_slider ? OWNER_MORPH_SLIDER : OWNER_OUTSIDE_VIEW;
}

Routed outside_view_route(OutsideView *outside, Event event, const World *world, bool captured) {
    bool dragging = any_button_held(&outside->mouse);
    input_state_apply(&outside->mouse, event);
    if (event.kind == EVENT_BLUR) input_apply(&outside->orbit_input, event);
    bool of_mouse = is_button(event) || event.kind == EVENT_MOVE || event.kind == EVENT_CURSOR ||
                    event.kind == EVENT_WHEEL;
    if (!of_mouse) return (Routed){{event}, .count = 1};

    const PaneLayout *shown = &outside->shown;
    int index = captured ? -1 : pane_layout_pane_at(shown, outside->mouse.cursor);
    bool was_with_scene = outside->owner == OWNER_SCENE;
    if (!dragging) {
        outside->owner = captured ? OWNER_SCENE : owner_under(shown, index, outside->mouse.cursor);
        outside->travel = 0;
    }
    if (event.kind == EVENT_MOVE) outside->travel += hypot(event.pixels.x, event.pixels.y);

    Routed routed = {0};
    if (was_with_scene && outside->owner != OWNER_SCENE)
        routed.events[routed.count++] = (Event){.kind = EVENT_LEAVE};
    if (outside->owner == OWNER_MORPH_SLIDER) {
        Area track = morph_slider_area(shown, &shown->panes[shown->pane_count - 1]);
        routed.changed = keys_have(outside->mouse.held, KEY_MOUSE_LEFT);
        if (routed.changed)
            outside->now.morph = morph_slider_amount(track, outside->mouse.cursor.x);
        return routed;
    }
    if (outside->owner == OWNER_SCENE) route_to_scene(outside, event, index, &routed);
    if (outside->owner == OWNER_OUTSIDE_VIEW) {
        steer_orbit(outside, event);
        routed.changed = dragging || event.kind == EVENT_WHEEL;
    }
    bool clicked = dragging && event.kind == EVENT_UP && event.key == KEY_MOUSE_LEFT &&
                   outside->travel <= CLICK_TOLERANCE;
    if (clicked && shown->inspection.outside && index >= 0 && shown->panes[index].morph == 0) {
        pick(outside, index, world);
        routed.changed = true;
    }
    return routed;
}
