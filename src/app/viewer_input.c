// Sends each event and request to the interface, the outside view or the session.
#include "app/viewer_state.h"

#include "app/open_line.h"
#include "app/starter.h"
#include "base/text.h"
#include "system/path.h"
#include "ui/shortcuts.h"
#include "world/import/import.h"

static void open_selected_line(Viewer *viewer) {
    if (!session_selected_line(viewer->session, viewer->opened_file, &viewer->opened_line)) return;
    viewer->opened_count++;
#ifndef __EMSCRIPTEN__
    char path[PATH_CAPACITY];
    Error error;
    if (text_starts_with(viewer->opened_file, BUILTIN_PREFIX))
        session_notify(viewer->session, true,
                       "This scene is built into the program, and has no file");
    else if (!open_line(path_on_disk(path, viewer->base_folder, viewer->opened_file),
                        viewer->opened_line, &error))
        session_notify(viewer->session, true, "Not opened: %s", error.message);
#endif
}

void viewer_answer(Viewer *viewer, const Request *request) {
    viewer->needs_frame = true;
    switch (request->kind) {
    case REQUEST_TOGGLE_OUTSIDE_VIEW: outside_view_toggle_outside(viewer->outside_view); break;
    case REQUEST_TOGGLE_DEPTH_VIEW: outside_view_toggle_depth(viewer->outside_view); break;
    case REQUEST_TOGGLE_WIREFRAME: viewer->wireframe = !viewer->wireframe; break;
    case REQUEST_SCREENSHOT: viewer->wants_screenshot = true; break;
    case REQUEST_OPEN_LINE: open_selected_line(viewer); break;
    case REQUEST_QUIT: viewer->quitting = true; break;
    default:
        if (viewer->ui && ui_request(viewer->ui, request)) {
            window_key_labels(&viewer->key_labels); // The user may have switched layout.
        } else {
            session_request(viewer->session, request);
        }
    }
}

static bool answer_shortcut(Viewer *viewer, const WindowEvent *input) {
    if (input->event.kind != EVENT_DOWN) return false;
    RequestKind kind = (session_is_editing(viewer->session)
                            ? shortcut_request_while_editing
                            : shortcut_request)(input->event.key, input->letter, input->ctrl);
    if (kind != REQUEST_NONE) viewer_answer(viewer, &(Request){.kind = kind});
    return kind != REQUEST_NONE;
}

static void route_event(Viewer *viewer, WindowEvent input) {
    if (input.typed[0]) {
        if (viewer->ui) ui_type(viewer->ui, input.typed);
        return;
    }
    Event *event = &input.event;
    if (event->kind == EVENT_DOWN && (key_is_mouse(event->key) || event->key == KEY_ENTER))
        session_end_gesture(viewer->session);
    if (viewer->ui && !ui_filter_event(viewer->ui, &input.event, input.letter, viewer->captured))
        return;
    if (answer_shortcut(viewer, &input) || session_edit_event(viewer->session, *event)) return;

    const World *world = scene_world(session_scene(viewer->session));
    Routed routed = outside_view_route(viewer->outside_view, input.event, world, viewer->captured);
    for (int i = 0; i < routed.count; i++) session_event(viewer->session, routed.events[i]);
    viewer->needs_frame |= routed.changed;
}

static void open_dropped_file(Viewer *viewer, const char *path) {
    char found[PATH_CAPACITY];
    path = starter_scene_in(path, found);
    Request request = {.kind = REQUEST_NONE};
    if (path_has_extension(path, ".lua") || model_has_extension(path)) request.kind = REQUEST_OPEN;
    if (path_has_extension(path, ".take")) request.kind = REQUEST_OPEN_TAKE;
    if (request.kind == REQUEST_NONE) {
        session_notify(
            viewer->session, true,
            "%s is not a scene (.lua), a model (.glb, .gltf, .obj, .stl) or a take (.take)",
            path_name(path));
        return;
    }
    text_copy(request.text, sizeof request.text, path);
    viewer_answer(viewer, &request);
}

void viewer_handle_poll(Viewer *viewer, WindowPoll polled) {
    for (int i = 0; i < polled.event_count; i++) route_event(viewer, polled.events[i]);
    if (polled.dropped_file) open_dropped_file(viewer, polled.dropped_file);
    viewer->needs_frame |= polled.needs_redraw;
    viewer->quitting |= polled.close_requested;
}
