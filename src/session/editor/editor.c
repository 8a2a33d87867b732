#include "session/editor/editor.h"

#include "camera/controller.h"
#include "camera/pose.h"
#include "math/scalar.h"
#include "world/collide/cast.h"

#define CLICK_TOLERANCE 4.0 // Pixels that the mouse may travel in a click.
#define MARKER_REACH 12.0   // Pixels.
#define LABEL_HEIGHT 18.0   // Pixels at size 1, about; a letter is half as wide.
#define FIGURE_MARGIN 0.25  // Metres that a character's figure may reach beyond its body.
#define WHEEL_STEP 0.75     // Metres a notch.
#define PAN_STEP 0.015      // Metres a unit of mouse movement.

void editor_init(Editor *editor) {
    editor->grid = 0.25;
    editor->input = input_create(DEFAULT_VIEWPORT);
    editor->mouse = editor->input.now;
}

void editor_free(Editor *editor) {
    selection_clear(&editor->selection);
    input_free(&editor->input);
    arrfree(editor->strokes);
}

// ---- The camera

static void start_camera(Editor *editor, const LiveScene *live) {
    View view = scene_view(live->scene);
    Angles angles = quat_to_angles(view.rotation);
    Camera *camera = &editor->camera;
    *camera = camera_create(&fly_controller);
    // The defaults are valid.
    camera_begin(camera, (Declared){0}, IGNORE_ERROR);
    camera->view.eye = view.eye;
    camera->view.lens.fov = view.lens.fov;
    camera->view.lens.far = fmax(camera->view.lens.far, view.lens.far);
    pose_set_angles(camera, (Angles){angles.yaw, clamp(angles.pitch, -89, 89), 0});
    input_reset(&editor->input, input_state_at_rest(live->viewport));
}

void editor_toggle(Editor *editor, LiveScene *live) {
    live->editing = !live->editing;
    selection_clear(&editor->selection);
    editor->dragging = editor->clicking = editor->has_first_point = editor->through_scene = false;
    start_camera(editor, live);
}

bool editor_is_flying(const Editor *editor, const LiveScene *live) {
    return live->editing && !editor->through_scene;
}

void editor_fly(Editor *editor, LiveScene *live, double dt) {
    if (!editor_is_flying(editor, live)) return;
    Camera *camera = &editor->camera;
    View before = camera->view;
    Bindings keys = bindings_default();
    editor->input.now.capture = CAPTURE_REFUSED;
    Command command = command_from_input(&editor->input, &camera->controls, &keys, dt);
    Pixels pan = {command.right_drag.x + command.middle_drag.x,
                  command.right_drag.y + command.middle_drag.y};
    Vec3 shift = {-pan.x * PAN_STEP, pan.y * PAN_STEP, -command.zoom * WHEEL_STEP};
    command.zoom = command.steady_zoom = 0;
    camera_step(camera, &command, NULL, dt);
    camera->view.eye = vec3_add(camera->view.eye, quat_rotate(camera->view.rotation, shift));
    live->changed |= !input_is_idle(&editor->input) || !vec3_equal(before.eye, camera->view.eye);
    input_begin_step(&editor->input);
}

// ---- The mouse

static const Origin *marker_under(const Scene *scene, const Pane *pane, Pixels cursor) {
    int count;
    const Origin *origins = scene_origins(scene, &count), *found = NULL;
    double least = MARKER_REACH;
    for (int i = 0; i < count; i++) {
        Vec3 at;
        Pixels pixel;
        if (!origin_marker(&origins[i], &at) || !pane_pixel(pane, at, &pixel)) continue;
        double distance = hypot(pixel.x - cursor.x, pixel.y - cursor.y);
        if (distance < least) least = distance, found = &origins[i];
    }
    return found;
}

// The nearest label whose text is under the cursor. Sets `*index` to that label's.
static const Origin *label_under(const Editor *editor, const Scene *scene, const Pane *pane,
                                 uint32_t *index) {
    const Origin *found = NULL;
    const Label *label;
    const char *text;
    double nearest = INFINITY;
    for (uint32_t i = 0; (label = label_at(scene_world(scene), i, &text)); i++) {
        Pixels center, cursor = editor->mouse.cursor;
        double reach = LABEL_HEIGHT * editor->mouse.pixel_ratio * label->size / 2;
        double distance = vec3_distance(label->position, pane->view.eye);
        if ((label->layer != 0 && label->layer != pane->layer) || distance > nearest ||
            !pane_pixel(pane, label->position, &center) || fabs(cursor.y - center.y) > reach ||
            fabs(cursor.x - center.x) > reach * (double)(strlen(text) + 1) / 2)
            continue;
        found = scene_origin_of_label(scene, *index = i);
        nearest = distance;
    }
    return found;
}

// A character has no shape of its own, so it is picked by whatever is drawn in its place.
static const Origin *character_at(const Scene *scene, Vec3 point) {
    int count;
    const Origin *origins = scene_origins(scene, &count);
    for (int i = 0; i < count; i++) {
        if (origins[i].kind != ORIGIN_CHARACTER) continue;
        Outline body = origin_outline(&origins[i]);
        Vec3 offset = vec3_sub(point, body.center);
        if (hypot(offset.x, offset.z) < body.size.x / 2 + FIGURE_MARGIN &&
            fabs(offset.y - FIGURE_MARGIN) < body.size.y / 2 + FIGURE_MARGIN - 0.01)
            return &origins[i];
    }
    return NULL;
}

static void pick(Editor *editor, LiveScene *live, const Pane *pane) {
    const Scene *scene = live->scene;
    const Origin *origin = marker_under(scene, pane, editor->mouse.cursor);
    uint32_t id = 0;
    if (!origin) origin = label_under(editor, scene, pane, &id);
    Ray ray = pane_ray(pane, editor->mouse.cursor);
    Cast cast = {ray.origin, ray.direction, INFINITY, .all = true};
    Hit hit;
    if (!origin && vec3_is_finite(ray.direction) &&
        world_cast_in_layer(scene_world(scene), cast, pane->layer, &hit)) {
        // A second click goes through the character, to the shape that is drawn there.
        if (editor->selection.origin.kind != ORIGIN_CHARACTER)
            origin = character_at(scene, hit.point);
        if (!origin) origin = scene_origin_of(scene, id = hit.shape->id);
    }
    if (origin)
        selection_choose(&editor->selection, live, origin, id);
    else
        selection_clear(&editor->selection);
}

static bool grab(Editor *editor, const Pane *pane) {
    Handle handles[HANDLE_LIMIT];
    int count = handles_make(&editor->selection, editor->tool, pane, handles);
    int found = handles_find(handles, count, pane, editor->mouse.cursor);
    return found >= 0 && drag_begin(&editor->drag, &editor->selection, &handles[found], pane,
                                    editor->mouse.cursor);
}

static void drag(Editor *editor, LiveScene *live) {
    Selection *selection = &editor->selection;
    double grid = keys_have(editor->mouse.held, KEY_SHIFT) ? 0 : editor->grid;
    OptionValue value;
    Outline outline;
    // A value that is out of range leaves the last good one.
    if (drag_follow(&editor->drag, selection, editor->mouse.cursor, grid, &value, &outline) &&
        selection_set(selection, live, selection_row(selection, editor->drag.handle.option), value,
                      IGNORE_ERROR))
        selection->outline = outline;
}

bool editor_mouse(Editor *editor, LiveScene *live, Event event) {
    input_state_apply(&editor->mouse, event);
    if (!live->editing) return false;
    live->changed = true;
    selection_update(&editor->selection, live);
    const Pane *pane = editor_pane_under_cursor(editor);
    Pixels cursor = editor->mouse.cursor;
    if (event.kind == EVENT_DOWN && event.key == KEY_MOUSE_LEFT && pane) {
        editor->dragging = grab(editor, pane);
        editor->clicking = !editor->dragging;
        editor->pressed_at = cursor;
        return editor->dragging;
    }
    if (editor->dragging && (event.kind == EVENT_MOVE || event.kind == EVENT_CURSOR))
        drag(editor, live);
    editor->clicking &=
        hypot(cursor.x - editor->pressed_at.x, cursor.y - editor->pressed_at.y) <= CLICK_TOLERANCE;
    if (keys_have(editor->mouse.held, KEY_MOUSE_LEFT)) return false;
    if (editor->clicking && pane && event.kind == EVENT_UP) pick(editor, live, pane);
    editor->clicking = editor->dragging = false;
    return false;
}

// ---- Requests

static bool set_option(Editor *editor, LiveScene *live, const Request *request, Error *error) {
    EditRow *row = selection_row(&editor->selection, request->text);
    return row ? selection_set(&editor->selection, live, row, request->value, error)
               : error_set(error, "nothing with the option '%s' is selected", request->text);
}

bool editor_request(Editor *editor, LiveScene *live, const Request *request) {
    if (!request_needs_edit_mode(request->kind)) return false;
    if (!live->editing) console_notify(live->context->console, false, "That needs edit mode (F10)");
    if (!live->editing || live->blank) return true;
    selection_update(&editor->selection, live);
    editor->dragging = false;
    Error error;
    bool ok = true;
    switch (request->kind) {
    case REQUEST_TOOL_MOVE: editor->tool = TOOL_MOVE; break;
    case REQUEST_TOOL_TURN: editor->tool = TOOL_TURN; break;
    case REQUEST_TOOL_SIZE: editor->tool = TOOL_SIZE; break;
    case REQUEST_SET_GRID: editor->grid = request->value.number; break;
    case REQUEST_SET_EDITOR_FOV: editor->camera.view.lens.fov = request->value.number; break;
    case REQUEST_TOGGLE_SCENE_CAMERA:
        editor->through_scene = !editor->through_scene;
        input_reset(&editor->input, input_state_at_rest(live->viewport));
        break;
    case REQUEST_EDIT_OPTION: ok = set_option(editor, live, request, &error); break;
    case REQUEST_ADD_SHAPE: ok = editor_add_shape(editor, live, request->text, &error); break;
    case REQUEST_ADD_POINT: ok = editor_add_point(editor, live, &error); break;
    case REQUEST_COPY: ok = editor_copy(editor, live, &error); break;
    case REQUEST_DELETE: ok = editor_delete(editor, live, &error); break;
    default: break;
    }
    if (!ok) console_notify(live->context->console, true, "Not changed: %s", error.message);
    return true;
}
