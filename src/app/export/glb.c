#include "app/export/glb.h"

#include "app/export/glb_shapes.h"
#include "base/embedded.h"
#include "base/text.h"
#include "math/scalar.h"

#include <cglm/struct/quat.h>

#define GLB_MARK "GLB_AS_BASE64"

extern const EmbeddedFile embedded_blender[];

enum { CAMERA_NODE = 0 };

// What changes from key to key. glTF has no shift, and no camera that changes its projection.
typedef enum GlbChannel {
    CHANNEL_TIME,
    CHANNEL_EYE,
    CHANNEL_ROTATION,
    CHANNEL_YFOV,
    CHANNEL_XMAG,
    CHANNEL_YMAG,
    CHANNEL_NEAR,
    CHANNEL_FAR,
    CHANNEL_SHIFT_X,
    CHANNEL_SHIFT_Y,
    CHANNEL_ORTHOGRAPHIC,
    CHANNEL_COUNT
} GlbChannel;

static const char *const channel_names[CHANNEL_COUNT] = {
    "time",  "translation", "rotation", "yfov",    "xmag",        "ymag",
    "znear", "zfar",        "shift_x",  "shift_y", "orthographic"};

typedef struct CameraKeys {
    float *channels[CHANNEL_COUNT]; // stb_ds arrays.
    size_t count;
} CameraKeys;

static int channel_width(GlbChannel channel) {
    return channel == CHANNEL_EYE ? 3 : channel == CHANNEL_ROTATION ? 4 : 1;
}

// Times start at 0 and must rise, so a frame that is no later as a float is left out.
static CameraKeys keys_from_log(const CameraLog *log, double aspect) {
    CameraKeys keys = {0};
    Quat rotation = log->frames[0].rotation;
    const LoggedFrame *frame = log->frames;
    do {
        float time = (float)(frame->time - log->frames[0].time);
        if (keys.count > 0 && time <= arrlast(keys.channels[CHANNEL_TIME])) continue;
        // Some importers interpolate the parts one by one, which needs the nearer sign.
        bool flips = quat_dot(rotation, frame->rotation) < 0;
        rotation = glms_quat_normalize(flips ? quat_negate(frame->rotation) : frame->rotation);
        vec3s eye = vec3_to_floats(frame->eye);
        const Lens *lens = &frame->lens;
        const double numbers[CHANNEL_COUNT] = {
            [CHANNEL_TIME] = time,
            [CHANNEL_YFOV] = radians(lens->fov),
            [CHANNEL_XMAG] = aspect * lens->height / 2,
            [CHANNEL_YMAG] = lens->height / 2,
            [CHANNEL_NEAR] = lens->near,
            [CHANNEL_FAR] = fmax(lens->far, 1.000001 * lens->near),
            [CHANNEL_SHIFT_X] = lens->shift.x,
            [CHANNEL_SHIFT_Y] = lens->shift.z,
            [CHANNEL_ORTHOGRAPHIC] = lens->projection == PROJECTION_ORTHOGRAPHIC,
        };
        arrappend(keys.channels[CHANNEL_EYE], eye.raw, 3);
        arrappend(keys.channels[CHANNEL_ROTATION], rotation.raw, 4);
        for (GlbChannel channel = 0; channel < CHANNEL_COUNT; channel++)
            if (channel_width(channel) == 1)
                arrput(keys.channels[channel], (float)numbers[channel]);
        keys.count++;
    } while (frame++ < &arrlast(log->frames));
    return keys;
}

static bool channel_changes(const CameraKeys *keys, GlbChannel channel) {
    for (size_t i = 1; i < keys->count; i++)
        if (keys->channels[channel][i] != keys->channels[channel][0]) return true;
    return false;
}

static const char *camera_type(const CameraKeys *keys) {
    return keys->channels[CHANNEL_ORTHOGRAPHIC][0] ? "orthographic" : "perspective";
}

// Whether the channel is a property of the glTF camera, whose type is that of the first key.
static bool camera_has(const CameraKeys *keys, GlbChannel channel) {
    if (channel == CHANNEL_NEAR || channel == CHANNEL_FAR) return true;
    return keys->channels[CHANNEL_ORTHOGRAPHIC][0]
               ? channel == CHANNEL_XMAG || channel == CHANNEL_YMAG
               : channel == CHANNEL_YFOV;
}

static void write_linear(Json *json, const char *key, Color color, double scale) {
    Vec3 c = {color_to_linear(color.r), color_to_linear(color.g), color_to_linear(color.b)};
    json_floats(json, key, vec3_to_floats(vec3_scale(c, scale)).raw, 3);
}

// What scripts/blender/import_scene.py reads. A channel that never changes has one key.
static void write_extras(Json *json, const GlbScene *scene, const CameraKeys *keys) {
    json_begin_object(json, "extras");
    json_begin_object(json, "vantage");
    json_numbers(json, "size", (double[]){scene->size.width, scene->size.height}, 2);
    json_number(json, "rate", scene->rate);
    write_linear(json, "background", scene->world->sky.horizon, 1);
    json_begin_array(json, "lights");
    for (int i = 0; i < scene->world->light_count; i++) {
        const Light *light = &scene->world->lights[i];
        json_begin_object(json, NULL);
        write_linear(json, "ambient", light->color, light->intensity * light->ambient);
        write_linear(json, "direct", light->color, light->intensity * (1 - light->ambient));
        json_boolean(json, "shadows", light->shadows);
        if (light->kind == LIGHT_SUN)
            json_floats(json, "direction", vec3_to_floats(light->direction).raw, 3);
        if (light->kind == LIGHT_POINT)
            json_floats(json, "position", vec3_to_floats(light->position).raw, 3);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_object(json, "keys");
    for (GlbChannel channel = 0; channel < CHANNEL_COUNT; channel++)
        if (channel_width(channel) == 1)
            json_floats(json, channel_names[channel], keys->channels[channel],
                        channel_changes(keys, channel) ? (int)keys->count : 1);
    json_end_object(json);
    json_end_object(json);
    json_end_object(json);
}

static void add_camera(GlbFile *file, const GlbScene *scene, const CameraKeys *keys) {
    const char *name = scene->log->frames[0].camera;
    Json *camera = glb_begin(file, GLB_CAMERAS);
    json_string(camera, "name", name);
    json_string(camera, "type", camera_type(keys));
    json_begin_object(camera, camera_type(keys));
    for (GlbChannel channel = 0; channel < CHANNEL_COUNT; channel++)
        if (camera_has(keys, channel))
            json_float(camera, channel_names[channel], keys->channels[channel][0]);
    if (camera_has(keys, CHANNEL_YFOV))
        json_number(camera, "aspectRatio", view_aspect(scene->size.width, scene->size.height));
    json_end_object(camera);
    write_extras(camera, scene, keys);

    Json *node = glb_begin(file, GLB_NODES);
    json_string(node, "name", name);
    json_number(node, "camera", glb_end(file, GLB_CAMERAS));
    json_floats(node, "translation", keys->channels[CHANNEL_EYE], 3);
    json_floats(node, "rotation", keys->channels[CHANNEL_ROTATION], 4);
    glb_end(file, GLB_NODES);
}

static void write_target(GlbFile *file, Json *json, const CameraKeys *keys, GlbChannel channel) {
    json_begin_object(json, "target");
    if (camera_has(keys, channel)) {
        char pointer[64];
        text_format(pointer, sizeof pointer, "/cameras/0/%s/%s", camera_type(keys),
                    channel_names[channel]);
        json_string(json, "path", "pointer");
        json_begin_object(json, "extensions");
        glb_begin_extension(file, json, GLB_ANIMATION_POINTER);
        json_string(json, "pointer", pointer);
        json_end_object(json);
        json_end_object(json);
    } else {
        json_number(json, "node", CAMERA_NODE);
        json_string(json, "path", channel_names[channel]);
    }
    json_end_object(json);
}

static void add_animation(GlbFile *file, const CameraKeys *keys) {
    GlbChannel animated[CHANNEL_COUNT] = {CHANNEL_EYE, CHANNEL_ROTATION};
    int count = 2;
    for (GlbChannel channel = 0; channel < CHANNEL_COUNT; channel++)
        if (camera_has(keys, channel) && channel_changes(keys, channel))
            animated[count++] = channel;

    int times = glb_add_floats(file, keys->channels[CHANNEL_TIME], keys->count, 1, GLB_OTHER);
    Json *json = glb_begin(file, GLB_ANIMATIONS);
    json_string(json, "name", "camera");
    json_begin_array(json, "samplers");
    for (int i = 0; i < count; i++) {
        json_begin_object(json, NULL);
        json_number(json, "input", times);
        json_number(json, "output",
                    glb_add_floats(file, keys->channels[animated[i]], keys->count,
                                   channel_width(animated[i]), GLB_OTHER));
        json_string(json, "interpolation", "LINEAR");
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "channels");
    for (int i = 0; i < count; i++) {
        json_begin_object(json, NULL);
        json_number(json, "sampler", i);
        write_target(file, json, keys, animated[i]);
        json_end_object(json);
    }
    json_end_array(json);
    glb_end(file, GLB_ANIMATIONS);
}

static void keys_free(CameraKeys *keys) {
    for (GlbChannel channel = 0; channel < CHANNEL_COUNT; channel++)
        arrfree(keys->channels[channel]);
}

char *glb_encode(const GlbScene *scene, Error *error) {
    GlbFile file = {0};
    CameraKeys keys = keys_from_log(scene->log, view_aspect(scene->size.width, scene->size.height));
    add_camera(&file, scene, &keys);
    add_animation(&file, &keys);
    keys_free(&keys);
    glb_add_shapes(&file, scene->world);

    Json *json = glb_begin(&file, GLB_SCENES);
    json_string(json, "name", scene->title);
    json_begin_array(json, "nodes");
    for (int i = 0; i < file.counts[GLB_NODES]; i++) json_number(json, NULL, i);
    json_end_array(json);
    glb_end(&file, GLB_SCENES);
    return glb_file_finish(&file, error);
}

bool glb_needs_blender_script(const CameraLog *log) {
    const Lens *first = &log->frames[0].lens;
    for (ptrdiff_t i = 0; i < arrlen(log->frames); i++) {
        const Lens *lens = &log->frames[i].lens;
        if (lens->projection != first->projection || lens->shift.x != 0 || lens->shift.z != 0 ||
            fabs(lens_half_height(lens, 1) / lens_half_height(first, 1) - 1) > 1e-6)
            return true;
    }
    return false;
}

char *glb_wrap_for_blender(const char *glb) {
    const char *script = embedded_blender->bytes;
    const char *mark = strstr(script, GLB_MARK), *rest = mark + strlen(GLB_MARK);
    char *text = NULL, *encoded = text_base64(glb, arrlenu(glb));
    arrappend(text, script, (size_t)(mark - script));
    text_push(&text, encoded);
    text_push(&text, rest);
    free(encoded);
    return text;
}
