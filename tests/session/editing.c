#include "session/editing.h"

#include "base/text.h"
#include "session/session_state.h"

Driver editing_start(const char *scene) {
    Driver driver = driver_start(scene);
    driver_ask(&driver, REQUEST_TOGGLE_EDITING);
    return driver;
}

const EditStatus *editing_status(Driver *driver) {
    driver_settle(driver);
    driver_await(driver, 0, driver->session->wanted_save == REQUEST_NONE);
    driver_settle(driver);
    PaneLayout layout = session_pane_layout(driver->session);
    pane_layout_arrange(&layout, 640, 360);
    return session_edit_status(driver->session, &layout);
}

static const Pane *pane_of(Driver *driver) {
    return &driver->session->editor.panes[0];
}

static void point_at(Driver *driver, Vec3 point) {
    Event event = {.kind = EVENT_CURSOR};
    assert_true(pane_pixel(pane_of(driver), point, &event.pixels));
    session_edit_event(driver->session, event);
}

void editing_drag(Driver *driver, Vec3 from, Vec3 to, int moves) {
    editing_status(driver);
    point_at(driver, from);
    session_end_gesture(driver->session);
    session_edit_event(driver->session, (Event){EVENT_DOWN, .key = KEY_MOUSE_LEFT});
    for (int i = 1; i <= moves; i++) {
        point_at(driver, vec3_lerp(from, to, (double)i / moves));
        if (i % 3 == 0) session_advance(driver->session, 0);
    }
    session_edit_event(driver->session, (Event){EVENT_UP, .key = KEY_MOUSE_LEFT});
}

const EditStatus *editing_click(Driver *driver, Vec3 point) {
    editing_drag(driver, point, point, 0);
    return editing_status(driver);
}

void editing_drag_axis(Driver *driver, Vec3 anchor, int axis, double metres, int moves) {
    editing_status(driver);
    const Pane *pane = pane_of(driver);
    double reach = 0.25 * lens_half_height(&pane->view.lens, -pane_project(pane, anchor).in_eye.z);
    Vec3 direction = {axis == 0, axis == 1, axis == 2};
    editing_drag(driver, vec3_add_scaled(anchor, direction, reach),
                 vec3_add_scaled(anchor, direction, reach + metres), moves);
}

void editing_set(Driver *driver, const char *option, const char *value) {
    editing_status(driver);
    const EditRow *row = selection_row(&driver->session->editor.selection, option);
    assert_non_null(row);
    Request request = {.kind = REQUEST_EDIT_OPTION};
    text_copy(request.text, sizeof request.text, option);
    Error error;
    assert_ok(option_parse(&row->option, value, &request.value, &error), &error);
    session_end_gesture(driver->session);
    session_request(driver->session, &request);
}

const char *editing_save(Driver *driver) {
    driver_post(driver, REQUEST_SAVE, "", 0);
    editing_status(driver);
    driver_sit_out(driver);
    return scratch_read(driver->scratch, "scene.lua");
}
