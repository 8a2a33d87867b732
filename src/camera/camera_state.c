#include "camera/camera_state.h"

#include "camera/controller.h"
#include "camera/pose.h"

#include <string.h>

#define ANCHOR ";anchored"

// Options write a rotation as angles, which would not read back exactly.
static const Option rotation_axis = {"rotation_xyz", OPTION_POINT, .range = {-1.001, 1.001}};
static const Option rotation_w = {"rotation_w", OPTION_NUMBER, .range = {-1.001, 1.001}};

static const OptionTable *state_of(const Camera *camera) {
    return camera->controller->state ? camera->controller->state : &pose_state;
}

static void write_value(char *text, const char *prefix, const Option *field, OptionValue value) {
    char formatted[OPTION_TEXT_CAPACITY];
    text_append(text, CAMERA_STATE_CAPACITY, ";%s%s=%s", prefix, field->name,
                option_format(field, value, formatted));
}

void camera_save(const Camera *camera, const Camera *start, char text[CAMERA_STATE_CAPACITY]) {
    // A Lua controller may work out its next matrix from the pose that the last one implied.
    Camera shown = camera_as_shown(camera);
    if (camera->controller->scripted && camera_is_matrix_driven(camera)) camera = &shown;
    Quat q = camera->view.rotation;
    text_format(text, CAMERA_STATE_CAPACITY, ";controller=%s", camera->controller->name);
    write_value(text, "", &rotation_axis, (OptionValue){.vector = {q.x, q.y, q.z}});
    write_value(text, "", &rotation_w, (OptionValue){.number = q.w});
    const Option *field;
    for (int i = 0; (field = options_at(state_of(camera), i)); i++)
        write_value(text, "", field, option_get(field, camera));
    text_append(text, CAMERA_STATE_CAPACITY, ";start.controller=%s", start->controller->name);
    for (int i = 0; (field = options_at(state_of(start), i)); i++)
        if (camera_option(start, field->name, NULL))
            write_value(text, "start.", field, option_get(field, start));
}

void camera_anchor(char text[CAMERA_STATE_CAPACITY]) {
    text_append(text, CAMERA_STATE_CAPACITY, ANCHOR);
}

static bool read_text(const char *text, const char *prefix, const char *name,
                      char value[OPTION_TEXT_CAPACITY]) {
    char key[OPTION_TEXT_CAPACITY];
    text_format(key, sizeof key, ";%s%s=", prefix, name);
    const char *found = strstr(text, key);
    value[0] = '\0';
    if (!found) return false;
    found += strlen(key);
    return text_copy_part(value, OPTION_TEXT_CAPACITY, found, strcspn(found, ";"));
}

static bool read_value(const char *text, const char *prefix, const Option *field,
                       OptionValue *value) {
    char found[OPTION_TEXT_CAPACITY];
    return read_text(text, prefix, field->name, found) &&
           option_parse(field, found, value, IGNORE_ERROR);
}

// Whether the scene now declares another value for this part of the state.
static bool was_edited(const char *text, const Camera *start, const char *name) {
    const Option *field = options_find(state_of(start), name, NULL);
    OptionValue saved;
    return field && read_value(text, "start.", field, &saved) &&
           !option_equal(field, saved, option_get(field, start));
}

static bool is_held_by_anchor(const char *text, const Camera *start, const Option *field) {
    const Option *option = camera_option(start, field->name, NULL);
    return option && option->role & (ROLE_EYE | ROLE_TARGET | ROLE_YAW) && strstr(text, ANCHOR);
}

// A new `distance` or `up_axis` is applied where the camera stands, and so is not counted here.
static bool pose_was_edited(const char *text, const Camera *start, bool same_controller) {
    if (strstr(text, ANCHOR)) return false;
    const Controller *controller = same_controller ? start->controller : &fixed_controller;
    const Option *option;
    for (int i = 0; (option = options_at(controller->options, i)); i++)
        if (controller_saves(controller, option) &&
            !(option->role & (ROLE_DISTANCE | ROLE_UP_AXIS)) &&
            was_edited(text, start, option->name))
            return true;
    return false;
}

// Takes the exact rotation only if it agrees with the angles, which in damaged text it may not.
static void read_rotation(Camera *camera, const char *text) {
    pose_set_angles(camera, camera->angles);
    OptionValue axis, w;
    if (!read_value(text, "", &rotation_axis, &axis) || !read_value(text, "", &rotation_w, &w))
        return;
    Quat q = {{(float)axis.vector.x, (float)axis.vector.y, (float)axis.vector.z, (float)w.number}};
    bool is_unit = fabs(hypot(vec3_length(axis.vector), w.number) - 1) < 1e-5;
    if (is_unit && quat_angle_between(q, camera->view.rotation) < 0.1) camera->view.rotation = q;
}

// Each field comes from the text, unless it is missing there or was edited: then from `start`.
static void read_state(Camera *camera, const Camera *start, const char *text) {
    bool alike = camera->controller == start->controller;
    const Option *field;
    for (int i = 0; (field = options_at(state_of(camera), i)); i++) {
        OptionValue value;
        bool edited =
            alike && was_edited(text, start, field->name) && !is_held_by_anchor(text, start, field);
        if (!edited && read_value(text, "", field, &value))
            option_put(field, camera, value);
        else if (alike)
            option_put(field, camera, option_get(field, start));
    }
    read_rotation(camera, text);
    if (!camera->controller->place) return;

    // The saved eye allows for walls, so it is worked out afresh only after an edit has moved it.
    Vec3 eye = camera->view.eye;
    camera->controller->place(camera);
    if (!was_edited(text, start, "eye")) camera->view.eye = eye;
}

bool camera_restore(Camera *camera, const Camera *start, const char *text,
                    const Collider *collider) {
    char declared[OPTION_TEXT_CAPACITY], running[OPTION_TEXT_CAPACITY];
    read_text(text, "start.", "controller", declared);
    read_text(text, "", "controller", running);
    bool resumes = text_equal(running, camera->controller->name);
    bool takes_over = running[0] && camera_takes_input(camera);
    if (pose_was_edited(text, start, text_equal(declared, start->controller->name)) ||
        !(resumes || takes_over)) {
        if (camera->controller == start->controller)
            read_state(camera, start, "");
        else
            camera_take_over(camera, start, collider);
        return false;
    }
    if (resumes) {
        read_state(camera, start, text);
        return true;
    }
    Camera saved = camera_create(&fixed_controller);
    saved.view.lens = camera->view.lens;
    read_state(&saved, start, text);
    saved.inherited_roll = start->angles.roll == 0;
    camera_take_over(camera, &saved, collider);
    return false;
}
