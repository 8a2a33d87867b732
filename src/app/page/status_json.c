#include "app/page/status_json.h"

static void write_error(Json *json, const Error *error) {
    if (!error) {
        json_null(json, "error");
        return;
    }
    json_begin_object(json, "error");
    json_string(json, "file", error->file);
    json_number(json, "line", error->line);
    json_string(json, "message", error->message);
    json_end_object(json);
}

static void write_exercise(Json *json, const Exercise *exercise) {
    static const char *const states[] = {[EXERCISE_NONE] = "none",
                                         [EXERCISE_CHECKING] = "checking",
                                         [EXERCISE_UNSOLVED] = "unsolved",
                                         [EXERCISE_SOLVED] = "solved"};
    json_begin_object(json, "exercise");
    json_string(json, "state", states[exercise->state]);
    json_string(json, "failedCase", exercise->failed_case);
    json_string(json, "reason", exercise->reason);
    json_end_object(json);
}

static bool answers_left_stick(const Scene *scene) {
    return camera_obeys(scene_camera(scene), ACTION_FORWARD) ||
           scene_input_use(scene).axes >> AXIS_LEFT_Y & 1;
}

void status_json_write(Json *json, const Viewer *viewer) {
    static const char *const take_modes[] = {[TAKE_NONE] = "none",
                                             [TAKE_RECORDING] = "recording",
                                             [TAKE_REPLAYING] = "replaying",
                                             [TAKE_SHELVED] = "shelved"};
    const Status *status = session_status(viewer->session);
    const Scene *scene = session_scene(viewer->session);
    json_begin_object(json, NULL);
    json_string(json, "path", status->path);
    json_string(json, "title", status->title);
    write_error(json, status->error);
    write_exercise(json, &status->exercise);
    json_number(json, "unsaved", status->unsaved_count);
    json_boolean(json, "paused", status->paused);
    json_string(json, "take", take_modes[status->take_mode]);
    json_boolean(json, "takeSaved", status->take_saved);
    json_boolean(json, "ghost", status->has_ghost);
    json_boolean(json, "outsideView", viewer->shows_outside);
    json_boolean(json, "editing", session_is_editing(viewer->session));
    json_begin_object(json, "opened");
    json_string(json, "file", viewer->opened_file);
    json_number(json, "line", viewer->opened_line);
    json_number(json, "count", viewer->opened_count);
    json_end_object(json);
    json_boolean(json, "wireframe", viewer->wireframe);
    json_boolean(json, "help", viewer->ui && ui_shows_help(viewer->ui));
    json_boolean(json, "walks", answers_left_stick(scene));
    json_boolean(json, "jumps", status->players[0].name != NULL);
    json_begin_object(json, "picture");
    json_number(json, "width", viewer->picture_size.width);
    json_number(json, "height", viewer->picture_size.height);
    float height = (float)viewer->picture_size.height;
    UiClearance clear = viewer->ui ? ui_clearance(viewer->ui) : (UiClearance){0, height, height};
    json_number(json, "ceiling", clear.ceiling);
    json_number(json, "floor", clear.floor);
    json_number(json, "bottom", clear.bottom);
    json_end_object(json);
    json_end_object(json);
}
