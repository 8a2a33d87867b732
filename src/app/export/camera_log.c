#include "app/export/camera_log.h"

#include "base/json.h"
#include "base/text.h"
#include "math/scalar.h"

// A script's own projection matrix overrides the lens's options, so it is read back into them.
static Lens shown_lens(View view) {
    if (!view.has_projection_matrix || view.fits_aspect) return view.lens;
    Pane pane;
    pane_set_view(&pane, view);
    Lens lens = pane.view.lens;
    const double *m = view.projection_matrix.at;
    bool parallel = m[11] == 0;
    double w = parallel ? m[15] : -m[11], half = fabs(w / m[5]);
    if (!(half > 0 && isfinite(half))) return lens;
    lens.projection = parallel ? PROJECTION_ORTHOGRAPHIC : PROJECTION_PERSPECTIVE;
    if (parallel)
        lens.height = 2 * half;
    else
        lens.fov = degrees(2 * atan(half));
    lens.shift = vec3_scale(parallel ? (Vec3){-m[12], 0, -m[13]} : (Vec3){m[8], 0, m[9]}, 0.5 / w);
    return lens;
}

bool camera_log_check_count(double frame_count, Error *error) {
    return frame_count <= CAMERA_LOG_FRAME_LIMIT ||
           error_set(error, "an export holds at most %d frames; lower --time or --rate",
                     CAMERA_LOG_FRAME_LIMIT);
}

bool camera_log_add(CameraLog *log, Scene *scene, Error *error) {
    if (!camera_log_check_count((double)arrlen(log->frames) + 1, error)) return false;
    if (!log->frames) {
        int count;
        const Knob *knobs = scene_knobs(scene, &count);
        arrappend(log->first_knobs, knobs, (size_t)count);
        log->first_camera = scene_camera_number(scene);
    }
    const char *name = scene_camera_name(scene, 0);
    if (!log->names || !text_equal(arrlast(log->names), name)) arrput(log->names, text_clone(name));
    View view = scene_view(scene);
    LoggedFrame frame = {scene_time(scene), view.eye, view.rotation, shown_lens(view),
                         arrlast(log->names)};
    arrput(log->frames, frame);
    return true;
}

static void write_value(Json *json, const char *name, const Knob *knob) {
    OptionValue value = knob->value;
    Vec3 v = value.vector;
    switch (knob->option->type) {
    case OPTION_NUMBER: json_number(json, name, value.number); break;
    case OPTION_INTEGER: json_number(json, name, value.integer); break;
    case OPTION_BOOLEAN: json_boolean(json, name, value.boolean); break;
    case OPTION_CHOICE: json_string(json, name, knob->option->choices[value.integer]); break;
    case OPTION_SIZE:
    case OPTION_POINT:
    case OPTION_DIRECTION:
        if (knob->option->parts && v.x == v.y && v.x == v.z)
            json_number(json, name, v.x);
        else
            json_numbers(json, name, (double[]){v.x, v.y, v.z}, 3);
        break;
    case OPTION_AREA: json_numbers(json, name, (double[]){v.x, v.z}, 2); break;
    case OPTION_COLOR: {
        Color c = value.color;
        json_numbers(json, name, (double[]){c.r, c.g, c.b, c.a}, 4);
        break;
    }
    case OPTION_ROTATION: json_floats(json, name, value.rotation.raw, 4); break;
    case OPTION_CUSTOM: break;
    }
}

// Of the knobs that share a name, the one with the lowest `order` gives the value.
typedef struct Candidate {
    const Knob *knob;
    ptrdiff_t order;
    char name[KNOB_NAME_CAPACITY]; // As --set takes it.
} Candidate;

static int compare_candidates(const void *a, const void *b) {
    const Candidate *first = a, *second = b;
    int by_name = strcmp(first->name, second->name);
    return by_name ? by_name : (first->order > second->order) - (first->order < second->order);
}

// Values are those of the first frame, where "camera" is the camera that was active. The scene's
// present knobs add the ones that appeared later, such as a `tune` in a branch.
static void write_values(Json *json, const CameraLog *log, Scene *scene) {
    int count;
    const Knob *knobs = scene_knobs(scene, &count);
    Candidate *all = NULL;
    for (ptrdiff_t i = 0, first = arrlen(log->first_knobs); i < first + count; i++) {
        Candidate candidate = {i < first ? &log->first_knobs[i] : &knobs[i - first], .order = i};
        knob_setting_name(candidate.knob, log->first_camera, candidate.name);
        arrput(all, candidate);
    }
    if (all) qsort(all, arrlenu(all), sizeof *all, compare_candidates);

    json_begin_object(json, "values");
    for (ptrdiff_t i = 0; i < arrlen(all); i++)
        if (i == 0 || !text_equal(all[i].name, all[i - 1].name))
            write_value(json, all[i].name, all[i].knob);
    json_end_object(json);
    arrfree(all);
}

static void write_frame(Json *json, const LoggedFrame *frame) {
    const Lens *lens = &frame->lens;
    json_begin_object(json, NULL);
    json_number(json, "t", frame->time);
    json_numbers(json, "eye", (double[]){frame->eye.x, frame->eye.y, frame->eye.z}, 3);
    json_floats(json, "rotation", frame->rotation.raw, 4);
    json_number(json, "fov", lens->fov);
    if (lens->projection == PROJECTION_ORTHOGRAPHIC) json_number(json, "height", lens->height);
    if (lens->shift.x != 0 || lens->shift.z != 0)
        json_numbers(json, "shift", (double[]){lens->shift.x, lens->shift.z}, 2);
    json_string(json, "camera", frame->camera);
    json_end_object(json);
}

char *camera_log_json(const CameraLog *log, Scene *scene) {
    Json json = {0};
    json_begin_object(&json, NULL);
    write_values(&json, log, scene);
    json_begin_array(&json, "frames");
    for (ptrdiff_t i = 0; i < arrlen(log->frames); i++) write_frame(&json, &log->frames[i]);
    json_end_array(&json);
    json_end_object(&json);
    arrput(json.text, '\n');
    return json.text;
}

void camera_log_free(CameraLog *log) {
    text_list_free(log->names);
    arrfree(log->first_knobs);
    arrfree(log->frames);
}
